package ecc19.arithmetic

import spinal.core._
import spinal.lib._

/** Multiplies two polynomials over GF(2), one product a cycle. The output belongs to the last cycle's inputs.
  *
  * With a = a₁·xʰ + a₀ and b likewise, three products of half the width suffice:
  *
  * {{{ a·b = a₁b₁·x²ʰ + ((a₁ + a₀)(b₁ + b₀) + a₁b₁ + a₀b₀)·xʰ + a₀b₀ }}}
  *
  * Short factors cost fewer LUTs as plain rows, which end the recursion. The one register stands after
  * them: splitting and rows take one cycle, and recombining part of the next.
  */
final class Karatsuba(width: Int) extends Component {
  val io = new Bundle {
    val a, b = in(Bits(width bits))
    val product: Bits = out(Bits(2 * width - 1 bits))
  }

  private def placed(value: Bits, offset: Int): Bits = (value << offset).resize(widthOf(io.product))

  if (width <= Karatsuba.MostRows) {
    val rows = io.b.asBools.zipWithIndex.map { case (bit, offset) => placed(io.a.andMask(bit), offset) }
    io.product := RegNext(rows.reduceBalancedTree(_ ^ _))
  } else {
    val half = (width + 1) / 2
    def parts(value: Bits): Seq[Bits] = {
      val (low, high) = (value.resize(half), value.dropLow(half).resize(half))
      Seq(low, low ^ high, high)
    }
    val products = parts(io.a).zip(parts(io.b)).map { case (a, b) =>
      val part = new Karatsuba(half)
      part.io.a := a
      part.io.b := b
      part.io.product
    }
    io.product := placed(products.head, 0) ^ placed(products.reduce(_ ^ _), half) ^ placed(products.last, 2 * half)
  }
}

object Karatsuba {
  val MostRows: Int = 21
}
