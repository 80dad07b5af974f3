package ecc19.arithmetic

import ecc19.{Cycles, Slices}
import spinal.core._
import spinal.lib._

/** A digit as Karatsuba takes it: its halves, and their sum. */
final case class SplitDigit(low: UInt, high: UInt, sum: UInt) {
  def factors: Seq[UInt] = Seq(low, high, sum)
}

object SplitDigit {
  def of(digit: UInt): SplitDigit = {
    val halves = digit.subdivideIn(2 slices)
    SplitDigit(halves(0), halves(1), halves(0) +^ halves(1))
  }
}

/** Multiplies a word by a number whose k-bit digits arrive one in each cycle, from the lowest.
  *
  * Cell j keeps Sⱼ ← digit·wordⱼ + ⌊Sⱼ/2^k⌋ + (Sⱼ₊₁ mod 2^k). That is at most (2^k − 1)² + 2(2^k − 1),
  * so it fits 2k bits and no carry leaves a cell. A cell's product is three DSP blocks with registers
  * behind them, after Karatsuba: x₀y₁ + x₁y₀ = (x₀ + x₁)(y₀ + y₁) − x₀y₀ − x₁y₁.
  *
  * @param first marks the lowest digit, which begins a new product
  */
final class DigitProduct(digit: SplitDigit, word: Bits, first: Bool, active: Bool) extends Area {
  private val k = 2 * widthOf(digit.low)
  private val blocks = word.asUInt.subdivideIn(k bits)
  private val sums = Vec.fill(blocks.size)(Reg(UInt(2 * k bits)))
  private val lows = sums.tail.map(_.resize(k)) :+ U(0, k bits)
  private val highs = sums.map(_.above(k))
  private val begins = RegNext(first)

  private val nextSums = blocks.indices.map { j =>
    val Seq(low, high, both) = digit.factors.zip(SplitDigit.of(blocks(j)).factors).map { case (x, y) => RegNext(x * y) }: @unchecked
    val middle = both.resize(k + 1) - low - high
    val product = (high @@ low) + (middle << k / 2).resize(2 * k)
    product + (lows(j) +^ highs(j)).andMask(!begins).resize(2 * k)
  }
  sums := Vec(nextSums)
  when(!active)(sums.foreach(_.clearAll()))

  /** The product's digits, each `DigitProduct.Latency` cycles after the digit that completes it. */
  val output: UInt = sums.head.resize(k)

  /** The same for another product. Its DSP blocks lie far apart, which leaves no time to add the halves on the way. */
  def splitOutput: SplitDigit = {
    val sum = RegNext(SplitDigit.of(nextSums.head.resize(k)).sum)
    when(!active)(sum.clearAll())
    SplitDigit(output.resize(k / 2), output.above(k / 2), sum)
  }
  val outputIsFirst: Bool = RegNext(begins)

  /** Two terms whose sum is all of the product so far that lies above `output`. */
  val rest: (Bits, Bits) = (highs.asBits(), lows.asBits())
}

object DigitProduct {
  val Latency: Int = 2
}

/** A Montgomery multiplier from DSP blocks: three products, each fed by the digits of the one before.
  *
  * {{{
  * T = a·b        Q = T·(−m⁻¹) mod R        result = (T + Q·m)/R < 2m
  * }}}
  *
  * The usual form adds each qᵢ·m into T before it can find qᵢ₊₁, and that loop limits the clock. Here
  * nothing feeds back, so registers stand wherever they help, and one product follows another without
  * a gap. It takes its operands straight from the issue stage, a cycle before `start` confirms them.
  * The low halves of T and Q·m are never added: they sum to 0 if that of T is 0, and else to R.
  */
final class DspMultiplier(width: Int, digitBits: Int) extends MontgomeryMultiplier(width, digitBits, loadsEarly = true) {
  import DigitProduct.Latency
  def interval: Cycles = digitCount
  def latency: Cycles = digitCount + (3 * Latency - 1)

  private val digits = Reg(UInt(width bits))
  private val factor = RegNextWhen(io.b, io.load)
  private val choice = RegNextWhen(io.choice, io.load)
  digits := Mux(io.load, io.a.asUInt, digits |>> digitBits)
  when(!io.active && !io.load)(Seq(digits, factor).foreach(_.clearAll()))

  // Each stage changes its constant as a new product reaches it.
  private val negatedInverse = RegNext(io.moduli(Delay(choice, Latency - 1)).negatedInverse)
  private val modulus = RegNext(io.moduli(Delay(choice, 2 * Latency - 1)).modulus)

  private val product = new DigitProduct(SplitDigit.of(digits.resize(digitBits)), factor, io.start, io.active)
  private val quotient = new DigitProduct(product.splitOutput, negatedInverse, product.outputIsFirst, io.active)
  private val multiple = new DigitProduct(quotient.splitOutput, modulus, quotient.outputIsFirst, io.active)

  // ⌈T/R⌉ is summed while it waits for the other two stages.
  private val inexact = Bool()
  inexact := product.output.orR || RegNext(inexact && io.active) && !product.outputIsFirst
  private val halfSummed = RegNext(KoggeStone.begin(product.rest._1, product.rest._2, inexact, KoggeStone.DefaultBlockBits))
  private val ceiling = Delay(KoggeStone.finish(halfSummed), 2 * Latency - 1)

  private val (parity, majority) = KoggeStone.fullAdders(ceiling, multiple.rest._1, multiple.rest._2)
  io.result.a := parity.resized
  io.result.b := majority << 1
  io.result.subtract := False
}
