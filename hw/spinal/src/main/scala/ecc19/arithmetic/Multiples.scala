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
}

object Multiples {
  def of(x: UInt): Multiples = {
    val multiples = Multiples(x.getWidth)
    multiples.once := x
    multiples.thrice := (x +^ x.above(1)) @@ x.lsb
    multiples
  }
}
