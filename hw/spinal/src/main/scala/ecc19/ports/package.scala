package ecc19

import spinal.core._

/** The units of a vault that programs reach through ports. They take words of 32 bytes, a lane at a time. */
package object ports {
  val WordBits: Int = 256
  val LaneBits: Int = 64
  val LanesInWord: Int = WordBits / LaneBits

  /** The byte that follows a message, for SHA-2 and for the XOF alike. */
  val EndMark: Int = 0x80

  def word: Bits = Bits(WordBits bits)
}
