package ecc19.arithmetic

import ecc19.MappedApart
import spinal.core._
import spinal.lib._

/** An addition that is half done: each block is summed, but no carry has crossed between blocks. */
final case class BlockSums(blockWidths: Seq[Int]) extends Bundle {
  val sums: Vec[UInt] = Vec(blockWidths.map(width => UInt(width bits)))

  /** Bit i: block i carries out by itself. */
  val generates: Bits = Bits(blockWidths.size bits)

  /** Bit i: block i carries out if a carry comes in. */
  val propagates: Bits = Bits(blockWidths.size bits)
  val carryIn: Bool = Bool()
}

/** A high-radix Kogge-Stone adder: the FPGA's carry chains add within blocks, and the prefix network
  * finds the carries between them.
  *
  * It comes in two halves of about equal delay, so that a register can stand between them. The sum
  * is taken modulo 2^width. The top bit is a block of its own, which makes the sign of a two's
  * complement sum known as soon as the carries are.
  */
object KoggeStone {
  val DefaultBlockBits: Int = 32

  /** The first half of a + b + carryIn. */
  def begin(a: Bits, b: Bits, carryIn: Bool, blockBits: Int): BlockSums = {
    def split(word: Bits): Seq[UInt] =
      word.dropHigh(1).subdivideIn(blockBits bits, strict = false).map(_.asUInt).toSeq :+ word.msb.asUInt
    val blocks = split(a).zip(split(b))
    val half = BlockSums(blocks.map(_._1.getWidth))
    for (((x, y), i) <- blocks.zipWithIndex) {
      val sum = x +^ y
      half.sums(i) := sum.resized
      half.generates(i) := sum.msb
      half.propagates(i) := (x ^ y).andR
    }
    half.carryIn := carryIn
    half
  }

  /** The second half: the sum. An urgent one has its prefix network mapped apart. */
  def finish(half: BlockSums, isUrgent: Boolean = false): Bits = {
    val carries = if (isUrgent) {
      val network = new PrefixNetwork(half.blockWidths)
      network.half := half
      network.carries
    } else carriesInto(half)
    half.sums.zip(carries.asBools).map { case (sum, carry) => sum + carry.asUInt }.asBits()
  }

  private final class PrefixNetwork(blockWidths: Seq[Int]) extends Component with MappedApart {
    val half: BlockSums = in(BlockSums(blockWidths))
    val carries: Bits = out(Bits(blockWidths.size bits))
    carries := carriesInto(half)
  }

  /** Bit i: the carry into block i. After the round of distance d, each position has combined the
    * 2d positions that end at it. The carry in is position 0, which generates and never propagates.
    */
  private def carriesInto(half: BlockSums): Bits = {
    val distances = Iterator.iterate(1)(_ * 2).takeWhile(_ < half.blockWidths.size)
    val start = (half.generates.dropHigh(1) ## half.carryIn, half.propagates |<< 1)
    distances.foldLeft(start) { case ((generates, propagates), distance) =>
      (generates | propagates & (generates |<< distance), propagates & (propagates |<< distance))
    }._1
  }

  /** The first half of a + b + c + two carries, through one row of full adders. */
  def begin(a: Bits, b: Bits, c: Bits, carries: (Bool, Bool), blockBits: Int): BlockSums = {
    val (parity, majority) = fullAdders(a, b, c)
    begin(parity, majority.dropHigh(1) ## carries._1, carries._2, blockBits)
  }

  /** The words s and t with s + 2t = a + b + c. */
  def fullAdders(a: Bits, b: Bits, c: Bits): (Bits, Bits) = (a ^ b ^ c, a & b | a & c | b & c)

  /** The word, or its one's complement. With `negate` as a carry in, that is its negative. */
  def complementIf(negate: Bool, word: Bits): Bits = Mux(negate, ~word, word)
}
