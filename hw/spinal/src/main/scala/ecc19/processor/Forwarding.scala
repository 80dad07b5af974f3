package ecc19.processor

import spinal.core._
import spinal.lib._

/** Gives the issue stage the newest value of each operand, also one that has not reached storage.
  *
  * The sources are first chosen and then joined by one OR, and not passed through a multiplexer each. So the
  * adder's result, which comes last, has one LUT left to pass.
  */
private final class Forwarding(width: Int) extends Area {

  /** The register of the result that leaves the second stage, and whether that is `loaded` and not `computed`. */
  val leaving: Flow[UInt] = Flow(Types.register)
  val loads: Bool = Bool()
  val computed, loaded = Bits(width bits)

  /** The write stage. */
  val destination: Destination = Destination(width)
  val written: Bits = Bits(width bits)

  def a(sources: Sources, flag: Bool, stored: Bits): Bits = newest(sources.takesA(flag), sources.a, stored, alsoWritten = False)

  def b(sources: Sources, flag: Bool, stored: Bits, storedSlot: Bits): Bits = {
    // A run writes no other slot, and so the key never passes here.
    val slotIsWritten = names(destination.slot, U(Types.KeptSlot)) && sources.slot === Types.KeptSlot
    val others = storedSlot.andMask(sources.readsSlot && !slotIsWritten)
    newest(sources.takesB(flag), sources.b, stored, alsoWritten = sources.readsSlot && slotIsWritten) | others
  }

  private def names(target: Flow[UInt], address: UInt): Bool = target.valid && target.payload === address

  private def newest(isTaken: Bool, register: UInt, stored: Bits, alsoWritten: Bool): Bits = {
    val isLeaving = isTaken && names(leaving, register)
    val isOlder = isTaken && !isLeaving
    val isWritten = names(destination.register, register)
    val fromWrite = written.andMask(isOlder && isWritten || alsoWritten)
    stored.andMask(isOlder && !isWritten) | (fromWrite | loaded.andMask(isLeaving && loads)) | computed.andMask(isLeaving && !loads)
  }
}
