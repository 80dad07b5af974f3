package ecc19.compact

import ecc19.Slices
import spinal.core._

/** How a word is cut up for a digit-serial unit.
  *
  * A number passes a wire in one turn: a digit in each cycle from the lowest, then two guard digits,
  * which take carries and the sign. Beside it, a signal `first` marks the lowest digit. A unit keeps a
  * number in a ring that is one turn long, and so needs no address for it.
  */
final case class Digits(wordBits: Int, width: Int) {
  require(wordBits % width == 0)
  val count: Int = wordBits / width
  val turn: Int = count + 2

  def digit: UInt = UInt(width bits)
}

object Digits {

  /** The digits of a + b or a − b in two's complement, one cycle after those of a and b. */
  def sum(a: UInt, b: UInt, subtract: Bool, first: Bool): UInt = {
    val width = widthOf(a)
    val total = Reg(UInt(width + 1 bits))
    // A place below the lowest passes the carry in, so that one carry chain does all.
    val carry = Mux(first, subtract, total.msb)
    total := ((a @@ carry) +^ (Mux(subtract, ~b, b) @@ carry)).above(1)
    total.resize(width)
  }

  /** The digits of half an even number, one cycle after its own. `first` marks the number's lowest. */
  def half(number: UInt, first: Bool): UInt = {
    val below = RegNext(number)
    Mux(first, below.msb, number.lsb).asUInt @@ below.above(1)
  }
}
