package ecc19.arithmetic

import ecc19.Cycles
import spinal.core._
import spinal.lib._

/** Takes the division steps that [[Inverter]] explains, one in each cycle.
  *
  * A step looks only at the lowest bits, so no carry needs to cross a word. Each of f, g, d and e is
  * Σ Bⱼ·2^(jw), with signed blocks Bⱼ that have room for all that they will ever overflow. To halve,
  * each block hands its lowest bit to the one below.
  *
  * The sign of e is then unknown, so an odd e ± d always has m added, and grows by up to m/2 in a step.
  * H more halvings take that growth out again, and e starts at 2^H to make up for them. The last
  * one subtracts m. With N steps and 2^H > 3N, what remains is below
  *
  * {{{ (2^H + N·m/2)/2^H + m/2 < m }}}
  *
  * in size, for every m ≥ 3.
  */
final class CarrySaveInverter(width: Int, blockBits: Int = 64) extends Inversion(width, countsSteps = true) {
  import CarrySaveInverter.{Bias, Halvings}
  def cycles: Cycles = Cycles(fixed = Halvings, perGrain = Inverter.StepsPerGrain)

  private val maxSteps = Inverter.StepsPerGrain * maxGrains
  require(3 * maxSteps < (1 << Halvings))

  // A step adds at most 2^w to the size of the largest block.
  private val roomyBits = blockBits + Halvings + 1
  private val blockCount = (width - 1) / blockBits + 1
  private def blocksOf(word: Bits): Vec[SInt] =
    Vec(word.resize(blockCount * blockBits).subdivideIn(blockBits bits).map(_.resize(roomyBits).asSInt))

  /** g or e. A bit that is handed down waits in a flip-flop, and joins its block while the next step is being decided. */
  private final class Halved extends Area {
    val stored: Vec[SInt] = Vec.fill(blockCount)(Reg(SInt(roomyBits bits)))
    private val handedDown = Reg(Bits(blockCount bits))
    val blocks: Vec[SInt] = Vec(stored.zip(handedDown.asBools.tail :+ False).map { case (block, bit) =>
      (block.dropLow(blockBits - 1).asSInt + bit.asUInt.intoSInt) @@ block.takeLow(blockBits - 1).asUInt
    })

    /** Becomes half of its sum with one or two terms, where each block has a carry in. Tells whether that half is odd. */
    def step(terms: Seq[Seq[SInt]], carry: Bool): Bool = {
      val sums = blocks.indices.map(sumOf(_, terms, carry))
      stored := Vec(sums.map(_.dropLow(1).asSInt))
      handedDown := sums.map(_.lsb).asBits()
      sums.head(1)
    }

    private def sumOf(j: Int, terms: Seq[Seq[SInt]], carry: Bool): Bits = {
      val (first, second) = terms.map(_(j).expand.asBits) match {
        case Seq(one, other) => KoggeStone.fullAdders(blocks(j).expand.asBits, one, other) match { case (s, t) => (s, t |<< 1) }
        case others          => (blocks(j).expand.asBits, others.head)
      }
      // A place below the lowest passes the carry in, so that one carry chain does all.
      ((first ## carry).asUInt + (second ## carry).asUInt).dropLow(1)
    }

    def set(value: Vec[SInt]): Unit = {
      stored := value
      handedDown := 0
    }
    def clear(): Unit = set(blocksOf(B(0, width bits)))
  }
  private def term(number: Vec[SInt], present: Bool, negated: Bool): Seq[SInt] =
    number.toSeq.map(block => KoggeStone.complementIf(negated, block.asBits.andMask(present)).asSInt)

  private val f, d = Vec.fill(blockCount)(Reg(SInt(roomyBits bits)))
  private val g, e = new Halved
  private val modulus = RegNextWhen(io.modulus, io.start)
  private val delta = Reg(Inverter.deltaType(width))

  private val stepsLeft = Reg(UInt(log2Up(maxSteps + 1) bits))

  /** Bit 0 marks the last division step, and the others each halving. */
  private val ending = Reg(Bits(Halvings + 1 bits))
  private val (endsDivision, isLast) = (ending.lsb, ending.msb)

  // These reach every bit of a word, so each step decides them for the next.
  private val swap, addsD, negatesD, addsModulus = Reg(Bool())

  private val gWillBeOdd = g.step(Seq(term(f, g.blocks.head.lsb, swap)), swap)
  // The last halving has no use for d, and adds `Bias` to every block but the lowest in its place.
  private val dOrBias = term(d, addsD, negatesD).zipWithIndex.map { case (block, j) =>
    if (j == 0) block else block | S(2 * Bias, roomyBits bits).andMask(isLast)
  }
  private val eWillBeOdd = e.step(Seq(dOrBias, term(blocksOf(modulus), addsModulus, isLast)), negatesD || isLast)
  private val nextDelta = Mux(swap, -delta, delta + 1)
  private def afterSwap(own: Vec[SInt], other: Halved, bit: Int): Bool = Mux(swap, other.blocks.head(bit), own.head(bit))

  // After the division steps g = 0, and f = ±1 shows its sign in bit 1. The first halving sets e to f·d.
  private val willSwap = gWillBeOdd && !nextDelta.msb
  private val willAddD = gWillBeOdd || endsDivision
  swap := willSwap
  addsD := willAddD
  negatesD := willSwap || endsDivision && afterSwap(f, g, 1)
  addsModulus := (eWillBeOdd && !endsDivision) ^ (willAddD && afterSwap(d, e, 0))
  delta := nextDelta
  when(swap) {
    f := g.blocks
    d := e.blocks
  }
  stepsLeft := stepsLeft - 1
  ending := ending.dropHigh(1) ## (stepsLeft === 2)

  when(io.start) {
    f := blocksOf(io.modulus)
    g.set(blocksOf(io.x))
    stepsLeft := io.grains.muxListDc((1 to maxGrains).map(it => it -> U(Inverter.StepsPerGrain * it, widthOf(stepsLeft) bits)))
  }
  when(io.start || !io.active)(Seq(d, delta, ending, addsModulus).foreach(_.clearAll()))
  when(io.start || !io.active)(Seq(swap, addsD, negatesD).foreach(_ := io.active && io.x.lsb))
  when(io.start || !io.active || endsDivision)(e.clear())
  when(io.start)(e.stored.head(Halvings) := True)
  when(!io.active) {
    Seq(f, stepsLeft).foreach(_.clearAll())
    g.clear()
  }

  // The halvings have left each block between −2^w and 2·2^w + Bias, so its overflow o fits three bits. The second
  // term takes back Bias − o from the block above. That is never negative, so no borrow crosses the word.
  require(blockBits >= 3)
  private val takenBack = B(0, 3 bits) +: e.blocks.toSeq.init.map(_.asBits(blockBits, 3 bits) ^ B(Bias, 3 bits))
  private def joined(blocks: Seq[Bits]): Bits = (blocks.init.map(_.resize(blockBits)) :+ blocks.last).asBits().resize(width + 1)
  io.result.a := joined(e.blocks.toSeq.map(_.asBits))
  io.result.b := joined(takenBack)
  io.result.subtract := True
}

object CarrySaveInverter {
  val Halvings: Int = 11

  /** For every o of three signed bits, 3 − o is the unsigned number o XOR 3. No other bias needs so little logic. */
  private val Bias = 3
}
