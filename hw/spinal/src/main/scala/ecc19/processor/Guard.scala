package ecc19.processor

import spinal.core._
import spinal.lib._

/** Collects a component's checks of its own state. Each is a parity bit or a second copy, and so finds any one
  * flipped bit. Only `vault` has them.
  */
object Guard {

  /** High in the cycle after any of the checks has failed during a run. */
  def alarm(running: Bool, failures: Bool*): Bool = failures.map(failure => RegNext(running && failure)).orR

  /** The bits, below their parity. */
  def withParity(bits: Bits): Bits = bits.xorR ## bits
}
