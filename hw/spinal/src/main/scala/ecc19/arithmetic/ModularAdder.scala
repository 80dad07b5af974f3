package ecc19.arithmetic

import ecc19.MappedApart
import spinal.core._

/** The value a + b or a − b, which one addition or subtraction of the modulus m would reduce.
  *
  * A sum is in [0, 2m) and a difference in (−m, m). The terms have one bit more than a word, and
  * are taken modulo 2^(width + 1).
  */
final case class Unreduced(width: Int) extends Bundle {
  val a: Bits = Bits(width + 1 bits)
  val b: Bits = Bits(width + 1 bits)
  val subtract: Bool = Bool()
}

/** Finds whether a value needs its correction. That chooses every bit of the result, so it has its own carry logic. */
final class RangeCheck(blockWidths: Seq[Int]) extends Component with MappedApart {
  val io = new Bundle {
    val plain, corrected = in(BlockSums(blockWidths))
    val outOfRange: Bool = out(Bool())
  }
  io.outOfRange := RangeCheck.ofSigns(io.plain.carryIn, KoggeStone.sign(io.plain), KoggeStone.sign(io.corrected))
}

object RangeCheck {
  def ofSigns(subtracted: Bool, plain: Bool, corrected: Bool): Bool = Mux(subtracted, plain, !corrected)

  def apply(plain: BlockSums, corrected: BlockSums): Bool = {
    val check = new RangeCheck(plain.blockWidths).setName("check")
    check.io.plain := plain
    check.io.corrected := corrected
    check.io.outOfRange
  }
}

/** Computes a ± b mod m, with one register in the middle: the outputs belong to the last cycle's inputs.
  *
  * Two Kogge-Stone adders work side by side, on the plain value and on the value corrected by m, and
  * a sign picks one. With m = 0 nothing is corrected, which serves to move and to compare any words.
  *
  * @param isForwarded the result goes on into the next operands within its cycle, and so needs a [[RangeCheck]]
  */
final class ModularAdder(width: Int, blockBits: Int = KoggeStone.DefaultBlockBits, isForwarded: Boolean = false) extends Component {
  val io = new Bundle {
    val terms: Unreduced = in(Unreduced(width))
    val modulus: Bits = in(Bits(width bits))
    val result: Bits = out(Bits(width bits))

    /** After a subtraction: a < b. */
    val less: Bool = out(Bool())

    /** After a subtraction: a = b. */
    val equal: Bool = out(Bool())
  }
  import io.terms.{a, subtract}

  private val signedB = KoggeStone.complementIf(subtract, io.terms.b)
  private val correction = KoggeStone.complementIf(!subtract, io.modulus.resize(width + 1))

  private val plainHalf = RegNext(KoggeStone.begin(a, signedB, subtract, blockBits))
  // Exactly one of b and m is negated, so there is always one carry in.
  private val correctedHalf = RegNext(KoggeStone.begin(a, signedB, correction, (True, False), blockBits))
  private val subtracted = plainHalf.carryIn

  private val plain = KoggeStone.finish(plainHalf)
  private val corrected = KoggeStone.finish(correctedHalf)
  private val outOfRange =
    if (isForwarded) RangeCheck(plainHalf, correctedHalf) else RangeCheck.ofSigns(subtracted, plain.msb, corrected.msb)

  io.result := Mux(outOfRange, corrected, plain).resized
  io.less := plain.msb
  // a + ~b propagates in every position exactly when a = b.
  io.equal := plainHalf.propagates.andR
}
