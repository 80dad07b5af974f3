package ecc19.bus

import ecc19.{BusRegister, BusWindow, Slices}
import spinal.core._

/** The terms in which the rules of the register map are written. */
final class Judge(val request: Request, wellFormed: Bool) {

  /** High in the second cycle of a read or a write for which `condition` held in the first. */
  def grant(write: Boolean, condition: Bool): Bool =
    RegNext(wellFormed && request.write === Bool(write) && condition, init = False)

  def at(register: BusRegister): Bool = request.address === register.address
  def within(window: BusWindow): Bool = request.address.above(log2Up(window.size)) === window.base / window.size

  /** Which of a window's items of `stride` bytes is meant. */
  def position(window: BusWindow, stride: Int): UInt = request.address(log2Up(stride) until log2Up(window.size))
}
