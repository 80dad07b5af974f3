package ecc19.ports

import spinal.core._
import spinal.lib._

object Sha2 {
  private val BlockWords = 16
  private val (narrowRounds, wideRounds) = (64, 80)

  /** After the rounds, each half of the working variables is added to the hash value, a word in a cycle. */
  private val Folds = 4

  /** From the cycle in which word `first` of a SHA-512 block enters to that in which the hash value is new. */
  def cyclesFrom(first: Int): Int = wideRounds + Folds - first + 2

  /** The first 64 bits of the fractions of the first primes' roots. */
  private def rootFractions(degree: Int, count: Int): Seq[Bits] =
    Iterator.from(2).filter(n => (2 until n).forall(n % _ != 0)).take(count).toSeq.map { prime =>
      val radicand = BigInt(prime) << LaneBits * degree
      val root = (radicand.bitLength / degree to 0 by -1).foldLeft(BigInt(0)) { (root, bit) =>
        if (root.setBit(bit).pow(degree) <= radicand) root.setBit(bit) else root
      }
      B(root.mod(BigInt(1) << LaneBits), LaneBits bits)
    }
}

/** The compression functions of SHA-256 and SHA-512 (FIPS 180-4), at a round a cycle: 68 and 84 cycles a block.
  *
  * SHA-256 works in the upper half of each word, since its constants and its initial value are the upper halves of
  * SHA-512's. The lower halves then hold values of no meaning, and no carry leaves them. Each of a block's first
  * 16 rounds runs as its word arrives, so there is no buffer. A round passes three stages: schedule, add K, mix.
  */
final class Sha2 extends Component {
  import Sha2._

  val io = new Bundle {
    /** Returns every register to its initial value. */
    val begins: Bool = in(Bool())

    /** SHA-512, not SHA-256. */
    val wide: Bool = in(Bool())

    /** Eight bytes of the padded message, with the first on top. */
    val lanes: Stream[Bits] = slave(Stream(Bits(LaneBits bits)))

    /** The lane that is due is the last of its block. */
    val closesBlock: Bool = out(Bool())
    val busy: Bool = out(Bool())
    val hash: Vec[Bits] = out(Vec.fill(8)(Reg(Bits(LaneBits bits))))
  }
  import io.{hash, wide}

  private val Half = LaneBits / 2
  private def upper(x: Bits): Bits = x.takeHigh(Half)
  private def lower(x: Bits): Bits = x.takeLow(Half)

  /** One more position between the halves passes a carry on only if it holds a 1. */
  private def plus(x: Bits, y: Bits): Bits = {
    val sum = ((upper(x) ## wide ## lower(x)).asUInt + (upper(y) ## False ## lower(y)).asUInt).asBits
    upper(sum) ## lower(sum)
  }

  private def either(x: Bits)(ifNarrow: Bits => Bits, ifWide: Bits => Bits): Bits = {
    val whole = ifWide(x)
    Mux(wide, upper(whole), ifNarrow(upper(x))) ## lower(whole)
  }
  private def bigSigma(i: Int, j: Int, k: Int)(x: Bits): Bits = x.rotateRight(i) ^ x.rotateRight(j) ^ x.rotateRight(k)
  private def smallSigma(i: Int, j: Int, k: Int)(x: Bits): Bits = x.rotateRight(i) ^ x.rotateRight(j) ^ (x |>> k)

  private val schedule = new Area {
    val round: UInt = Reg(UInt(log2Up(wideRounds + Folds) bits))

    /** Word i is that of i + 1 rounds ago. */
    val w: Vec[Bits] = Vec.fill(BlockWords)(Reg(Bits(LaneBits bits)))
    private val rounds = Mux(wide, U(wideRounds), U(narrowRounds))
    private val takesInput = round < BlockWords
    val folds: Bool = round >= rounds
    val mixes: Bool = Mux(takesInput, io.lanes.valid, !folds)

    io.lanes.ready := takesInput && (wide || round.lsb)
    io.closesBlock := (round | (!wide).asUInt.resized) === BlockWords - 1
    private val input = Mux(wide || !round.lsb, upper(io.lanes.payload), lower(io.lanes.payload)) ## lower(io.lanes.payload)
    private val expanded = plus(
      plus(either(w(1))(smallSigma(17, 19, 10), smallSigma(19, 61, 6)), w(6)),
      plus(either(w(14))(smallSigma(7, 18, 3), smallSigma(1, 8, 7)), w(15))
    )

    when(mixes)(w := Vec(Mux(takesInput, input, expanded) +: w.init))
    when(mixes || folds)(round := round + 1)
    when(folds && round.resize(log2Up(Folds)).andR)(round := 0)
  }

  private val addK = new Area {
    val mixes: Bool = RegNext(schedule.mixes)
    val folds: Bool = RegNext(schedule.folds)
    private val k = RegNext(schedule.round.muxListDc(rootFractions(3, wideRounds).zipWithIndex.map(_.swap)))
    val sum: Bits = RegNextWhen(plus(k, schedule.w.head), mixes)
  }

  private val mix = new Area {
    val mixes: Bool = RegNext(addK.mixes)
    val folds: Bool = RegNext(addK.folds)
    val variables: Vec[Bits] = Vec.fill(8)(Reg(Bits(LaneBits bits)))
    private def variable(name: Char): Bits = variables(name - 'a')
    private val Seq(a, b, c, d, e, f, g, h) = ('a' to 'h').map(variable)

    private val t1 = plus(plus(h, addK.sum), plus(either(e)(bigSigma(6, 11, 25), bigSigma(14, 18, 41)), e & f | ~e & g))
    private val t2 = plus(either(a)(bigSigma(2, 13, 22), bigSigma(28, 34, 39)), a & b | a & c | b & c)

    /** Both halves move on by a word, and take these. */
    private def shift(words: Vec[Bits], heads: Seq[Bits]): Unit =
      words := Vec(words.grouped(Folds).toSeq.zip(heads).flatMap { case (half, head) => head +: half.init })

    private val folded = Seq(plus(d, hash(3)), plus(h, hash(7)))
    when(mixes)(shift(variables, Seq(plus(t1, t2), plus(t1, d))))
    when(folds)(Seq(variables, hash).foreach(shift(_, folded)))
  }

  private val underWay = Seq(addK.mixes, addK.folds, mix.mixes, mix.folds)
  io.busy := schedule.round >= BlockWords || underWay.orR

  when(io.begins) {
    Seq(mix.variables, hash).foreach(_ := Vec(rootFractions(2, hash.size)))
    (underWay ++ Seq(schedule.round, schedule.w, addK.sum)).foreach(_.clearAll())
  }
}
