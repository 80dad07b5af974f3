package ecc19.arithmetic

import ecc19.{Cycles, Slices}
import spinal.core._
import spinal.lib._

/** Spreads a step of [[FabricMultiplier]] over three cycles, for digits that are too wide for one.
  *
  * A chain of adders takes two thirds of the LUTs of a tree, but is slower. So no chain is longer than half a digit.
  * With aᵢ cut into a′ + a″ and qᵢ into q′ + q″ + q‴, from the lowest bits, the cycles compute
  *
  * {{{
  * P′ = a′·b        P = P′ + a″·b        (T + q′·m) + ((P + q″·m) + q‴·m)
  * }}}
  *
  * T enters only the last, so a step still begins in every cycle. At 16 bits, no path across a word passes more than four adders.
  */
final class ChainMultiplier(width: Int, digitBits: Int, minBlockBits: Int = 56)
    extends FabricMultiplier(width, digitBits, minBlockBits, sharesModulus = true) {
  def latency: Cycles = interval + 3
  private val h = k / 2
  private val (firstCut, secondCut) = (3 * k / 8, 5 * k / 8)

  /** A new product takes its first step on T in the next cycle. */
  private val reachesT = Delay(io.start, 2)

  // A word that stands still takes fewer LUTs than one that is loaded and shifted. The digits that
  // come round again when `position` wraps are too late to reach any result.
  private val laterDigits = held(io.a.resize(roundUp(width, k).toInt).asUInt.subdivideIn(k bits).drop(1).asBits()).subdivideIn(k bits)
  private val position = Reg(UInt(log2Up(laterDigits.size + 2) bits))
  position := (position + 1).andMask(io.active && !io.start)
  private val digit = RegNext(Mux(io.start, io.a.resize(k), position.muxList(B(0, k bits), laterDigits.indices.zip(laterDigits))).asUInt)
  private val highHalf = RegNext(digit(h until k))

  private val factor = held(Vec(blocksOf(io.b << 2 * k).map(Multiples.of)))
  private val lowProducts = RegNext(Vec(factor.map(_.times(digit.resize(h), chainBits = h))))
  private val products = RegNext(Vec(RegNext(factor).zip(lowProducts).map { case (block, low) => block.accumulate(low, highHalf, h).resize(w + k) }))

  // These wait for two cycles, in which the product before still needs its own.
  private val chosenModulus = held(io.chosenModulus)
  private val modulus = held(Vec(blocksOf(chosenModulus).map(Multiples.of)), from = reachesT)
  private val negatedInverse = held(Multiples.of(io.moduli(held(io.choice)).negatedInverse.asUInt.resize(2 * k)), from = reachesT)
  private val quotient = Reg(UInt(k bits))

  // A product's last sums go only to the second copy, so that the next begins from 0 without a gate in the loop.
  private val total, shown = new Accumulator
  for (j <- 0 until blockCount) {
    val low = modulus(j).accumulate(total.carried(j), quotient.resize(firstCut))
    val middle = modulus(j).accumulate(products(j), quotient(firstCut until secondCut), firstCut)
    val high = modulus(j).times(quotient(secondCut until k), chainBits = h)
    val sum = (((middle.above(secondCut) +^ high) @@ middle.resize(secondCut)) +^ low).resize(w + k + 2)
    Seq(total, shown).foreach(_.sums(j) := sum)
  }
  quotient := negatedInverse.times(total.lowDigits, chainBits = h)(k until 2 * k)

  when(reachesT || !io.active)((quotient +: total.sums).foreach(_.clearAll()))
  when(!io.active)(shown.sums.foreach(_.clearAll()))
  shown.show(io.result)
}
