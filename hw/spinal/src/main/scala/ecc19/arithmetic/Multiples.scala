package ecc19.arithmetic

import ecc19.Slices
import spinal.core._

/** A short factor x with 3x beside it, so that a product takes one row for every two bits of the other. */
final case class Multiples(width: Int) extends Bundle {
  val once: UInt = UInt(width bits)
  val thrice: UInt = UInt(width + 2 bits)

  /** digit·x, by a tree of carry-chain adders. Each leaf is a chain of rows, for up to `chainBits` bits of the digit. */
  def times(digit: UInt, chainBits: Int = 2): UInt = digit.getWidth match {
    case 1 => once.andMask(digit.lsb).resize(width + 1)
    case 2 => digit.mux(0 -> U(0, width + 2 bits), 1 -> once.resize(width + 2), 2 -> (once << 1).resize(width + 2), 3 -> thrice)
    case digitBits if digitBits <= chainBits => accumulate(times(digit.resize(2)), digit.above(2), place = 2).resize(width + digitBits)
    case digitBits =>
      val lowBits = 1 << (log2Up(digitBits) - 1)
      val low = times(digit.resize(lowBits), chainBits)
      val high = times(digit.above(lowBits), chainBits)
      (high + low.above(lowBits)) @@ low.resize(lowBits)
  }

  /** sum + digit·x·2^place, by a chain of adders. One LUT of six inputs both picks a row's bit and adds it. */
  def accumulate(sum: UInt, digit: UInt, place: Int = 0): UInt =
    digit.subdivideIn(2 bits, strict = false).zipWithIndex.foldLeft(sum) { case (before, (pair, i)) =>
      val bits = (widthOf(sum) max width + place + 2 * i + widthOf(pair)) + 1
      Multiples.addRow(before, times(pair), place + 2 * i).resize(bits)
    }
}

object Multiples {
  def of(x: UInt): Multiples = {
    val multiples = Multiples(x.getWidth)
    multiples.once := x
    multiples.thrice := (x +^ x.above(1)) @@ x.lsb
    multiples
  }

  /** sum + row·2^place. A carry chain takes one term past its LUTs, and that must be `sum`, or the row needs LUTs of its own.
    * Synthesis may swap the terms of an addition, so this subtracts: 2s − (2·¬r + 1) = 2(s + r) + 1.
    */
  private def addRow(sum: UInt, row: UInt, place: Int): UInt = {
    val bits = ((widthOf(sum) - place) max widthOf(row)) + 1
    val difference = (sum.above(place).resize(bits) @@ False) - (~row.resize(bits) @@ True)
    if (place == 0) difference.above(1) else difference.above(1) @@ sum.resize(place)
  }
}
