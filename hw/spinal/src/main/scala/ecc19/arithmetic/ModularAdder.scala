package ecc19.arithmetic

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

/** Computes a ± b mod m, with one register in the middle: the outputs belong to the last cycle's inputs.
  *
  * Two Kogge-Stone adders work side by side, on the plain value and on the value corrected by m, and
  * a sign picks one. With m = 0 nothing is corrected, which serves to move and to compare any words.
  *
  * @param isForwarded the result goes on into the next operands within its cycle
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

  private val plain = KoggeStone.finish(plainHalf, isUrgent = isForwarded)
  private val corrected = KoggeStone.finish(correctedHalf, isUrgent = isForwarded)
  private val outOfRange = Mux(subtracted, plain.msb, !corrected.msb)

  io.result := Mux(outOfRange, corrected, plain).resized
  io.less := plain.msb
  // a + ~b propagates in every position exactly when a = b.
  io.equal := plainHalf.propagates.andR
}
