package ecc19.arithmetic

import spinal.core._
import spinal.lib._

/** All arithmetic of GF(2^m), with one register in the middle: the outputs belong to the last cycle's inputs.
  *
  * It computes a + b, or (c + a·b) squared up to twice. Squaring is linear over GF(2): it spreads the
  * coefficients apart, and reduces. Sums and comparisons take any words; factors are below 2^m.
  */
final class BinaryUnit(width: Int, polynomial: BigInt) extends Component {
  private val m = polynomial.bitLength - 1

  val io = new Bundle {
    val a, b, c = in(Bits(width bits))
    val multiplies: Bool = in(Bool())

    /** 0 unless it multiplies. */
    val squarings: UInt = in(UInt(2 bits))
    val result: Bits = out(Bits(width bits))
    val less, equal = out(Bool())
  }

  /** x^m is congruent to the polynomial's other terms, so what lies above x^m folds down. */
  private def reduce(value: Bits): Bits =
    if (widthOf(value) <= m) value.resize(m)
    else {
      val terms = value.resize(m) +: (0 until m).filter(polynomial.testBit).map(value.dropLow(m) << _)
      reduce(terms.map(_.resize(terms.map(widthOf(_)).max)).reduceBalancedTree(_ ^ _))
    }
  private def square(value: Bits): Bits = reduce(value.resize(m).asBools.flatMap(Seq(_, False)).init.asBits()).resize(width)

  private val multiplier = new Karatsuba(m)
  multiplier.io.a := io.a.resized
  multiplier.io.b := io.b.resized

  private val addend = RegNext(Mux(io.multiplies, io.c, io.a ^ io.b))
  private val sum = addend ^ reduce(multiplier.io.product).andMask(RegNext(io.multiplies)).resize(width)
  private val squared = square(sum)
  io.result := RegNext(io.squarings).mux(0 -> sum, 1 -> squared, default -> square(squared))

  private val difference = RegNext(KoggeStone.begin(False ## io.a, True ## ~io.b, True, KoggeStone.DefaultBlockBits))
  io.less := KoggeStone.finish(difference).msb
  io.equal := difference.propagates.andR
}
