package ecc19.arithmetic

import ecc19.Slices
import spinal.core._

/** A short factor x with 3x beside it, so that a product takes one row for every two bits of the other. */
final case class Multiples(width: Int) extends Bundle {
  val once: UInt = UInt(width bits)
  val thrice: UInt = UInt(width + 2 bits)

  /** digit·x, by a tree of carry-chain adders. */
  def times(digit: UInt): UInt = digit.getWidth match {
    case 1 => once.andMask(digit.lsb).resize(width + 1)
    case 2 => digit.mux(0 -> U(0, width + 2 bits), 1 -> once.resize(width + 2), 2 -> (once << 1).resize(width + 2), 3 -> thrice)
    case digitBits =>
      val lowBits = 1 << (log2Up(digitBits) - 1)
      val low = times(digit.resize(lowBits))
      val high = times(digit.above(lowBits))
      (high + low.above(lowBits)) @@ low.resize(lowBits)
  }

  /** digit·x, by a chain of adders. */
  def chainedTimes(digit: UInt): UInt =
    if (widthOf(digit) <= 2) times(digit) else accumulate(times(digit.resize(2)), digit.above(2), 2).resize(width + widthOf(digit))

  /** digit·x, by a tree of chains of two rows: as quick as `times`, in fewer LUTs. */
  def pairedTimes(digit: UInt): UInt = if (widthOf(digit) <= 4) chainedTimes(digit) else {
    val Seq(low, high) = digit.subdivideIn(2 slices).map(pairedTimes).toSeq: @unchecked
    Multiples.add(low, high, widthOf(digit) / 2).resize(width + widthOf(digit))
  }

  /** sum + digit·x·2^place, by a chain of adders. One LUT of six inputs both picks a row's bit and adds it. */
  def accumulate(sum: UInt, digit: UInt, place: Int = 0): UInt =
    digit.subdivideIn(2 bits, strict = false).zipWithIndex.foldLeft(sum) { case (before, (pair, i)) =>
      val bits = (widthOf(sum) max width + place + 2 * i + widthOf(pair)) + 1
      Multiples.add(before, times(pair), place + 2 * i).resize(bits)
    }
}

object Multiples {
  def of(x: UInt): Multiples = {
    val multiples = Multiples(x.getWidth)
    multiples.once := x
    multiples.thrice := (x +^ x.above(1)) @@ x.lsb
    multiples
  }

  /** ready + late·2^place. A carry chain takes one term past its LUTs, and that must be `ready`, or `late` needs LUTs of its own.
    * Synthesis may swap the terms of a sum, so this takes a difference: 2r − (2·¬l + 1) = 2(r + l) + 1.
    */
  def add(ready: UInt, late: UInt, place: Int = 0): UInt = {
    val bits = ((widthOf(ready) - place) max widthOf(late)) + 1
    val difference = (ready.above(place).resize(bits) @@ False) - (~late.resize(bits) @@ True)
    if (place == 0) difference.above(1) else difference.above(1) @@ ready.resize(place)
  }
}
