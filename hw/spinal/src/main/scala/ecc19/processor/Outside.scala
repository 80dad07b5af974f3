package ecc19.processor

import spinal.core._
import spinal.lib._

/** What the integrator wires to a vault. The directions are the processor's. */
final case class VaultPins() extends Bundle {
  val rootSecret: Bits = in(Bits(256 bits))

  /** Raw bits, which are taken only on demand. */
  val entropy: Stream[Bool] = slave(Stream(Bool()))
}

/** A write of four bytes to the message buffer. The first byte is in the low bits. */
final case class MessageLimb() extends Bundle {
  val address: UInt = UInt(5 bits)
  val data: Bits = Bits(Types.LimbBits bits)
}

/** What only a vault's processor shows its host. */
final case class VaultPort() extends Bundle with IMasterSlave {
  val messageLimb: Flow[MessageLimb] = Flow(MessageLimb())

  /** Hands over this many bytes of the buffer. Less than a full buffer ends the message. */
  val piece: Flow[UInt] = Flow(UInt(8 bits))

  /** The buffer holds zeros and awaits a piece. This falls in the cycle after `piece`. */
  val hungry: Bool = Bool()

  /** The processor awaits entropy. */
  val starved: Bool = Bool()

  /** The start-up test has ended, and a health test has failed. Each lasts until reset. */
  val tested, unhealthy = Bool()

  /** The cycles in which the run has awaited entropy or the message. Valid when it has finished. */
  val waited: UInt = UInt(32 bits)

  /** A check of the processor's state has just failed. */
  val alarm: Bool = Bool()

  override def asMaster(): Unit = {
    out(messageLimb, piece)
    in(hungry, starved, tested, unhealthy, waited, alarm)
  }
}
