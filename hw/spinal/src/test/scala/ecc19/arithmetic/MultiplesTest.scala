package ecc19.arithmetic

import spinal.core._
import spinal.core.sim._

final class MultiplesTest extends UnitSuite {
  private final class Products extends Component {
    val x: UInt = in(UInt(3 bits))
    val digit: UInt = in(UInt(8 bits))
    val sum: UInt = in(UInt(4 bits))
    private val multiples = Multiples.of(x)
    val products: Vec[UInt] = out(Vec(Seq(2, 4, 8).map(multiples.times(digit, _))))
    val shifted: UInt = out(multiples.accumulate(sum, digit, 2))
    val longSum: UInt = out(multiples.accumulate(sum @@ sum @@ sum, digit))
  }

  test("trees and chains give every product and sum of small numbers") {
    simulate(new Products) { unit =>
      for (x <- 0 until 8; digit <- 0 until 256; sum <- 0 until 16) {
        unit.x #= x
        unit.digit #= digit
        unit.sum #= sum
        sleep(1)
        assert(unit.products.map(_.toInt).toSet == Set(x * digit))
        assert((unit.shifted.toInt, unit.longSum.toInt) == (sum + 4 * x * digit, 0x111 * sum + x * digit))
      }
    }
  }
}
