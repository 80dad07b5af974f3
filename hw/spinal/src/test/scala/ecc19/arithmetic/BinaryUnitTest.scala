package ecc19.arithmetic

import spinal.core.Component
import spinal.core.sim._

final class BinaryUnitTest extends UnitSuite {

  /** x⁵ + x² + 1, in words that are wider than an element. */
  private val (polynomial, degree, wordBits) = (BigInt(0x25), 5, 6)

  /** So small a field needs no Karatsuba step. This width takes two, and each has halves of unequal length. */
  private val factorBits = 2 * Karatsuba.MostRows + 3

  private final class Units extends Component {
    val field = new BinaryUnit(wordBits, polynomial).io.toIo()
    val karatsuba = new Karatsuba(factorBits).io.toIo()
  }

  private def product(a: BigInt, b: BigInt): BigInt = (0 until b.bitLength).filter(b.testBit).map(a << _).fold(BigInt(0))(_ ^ _)
  private def remainder(a: BigInt): BigInt = if (a.bitLength <= degree) a else remainder(a ^ (polynomial << (a.bitLength - 1 - degree)))

  private def checkField(units: Units): Unit = {
    import units.field
    def result(a: BigInt, b: BigInt, c: BigInt, multiplies: Boolean, squarings: Int): BigInt = {
      field.a #= a
      field.b #= b
      field.c #= c
      field.multiplies #= multiplies
      field.squarings #= squarings
      tick(units)
      field.result.toBigInt
    }
    val (elements, words) = (below(power(degree)), below(power(wordBits)))
    for (a <- elements; b <- elements; c <- elements) {
      val powers = Seq.iterate(c ^ remainder(product(a, b)), 3)(x => remainder(product(x, x)))
      assert(powers.indices.map(result(a, b, c, multiplies = true, _)) == powers, (a, b, c))
    }
    for (a <- words; b <- words) {
      assert(result(a, b, c = 1, multiplies = false, squarings = 0) == (a ^ b), (a, b))
      assert((field.less.toBoolean, field.equal.toBoolean) == ((a < b, a == b)), (a, b))
    }
  }

  /** The circuit is linear in each factor, so the products of single terms decide all others. */
  private def checkKaratsuba(units: Units): Unit = {
    val factors = Seq.tabulate(factorBits)(power) ++ corners(power(factorBits))
    for (a <- factors; b <- factors) {
      units.karatsuba.a #= a
      units.karatsuba.b #= b
      tick(units)
      assert(units.karatsuba.product.toBigInt == product(a, b), (a, b))
    }
  }

  test(s"every operation of GF(2^$degree), and every pair of terms of $factorBits bits") {
    simulate(new Units) { units =>
      checkField(units)
      checkKaratsuba(units)
    }
  }
}
