package ecc19.processor

import ecc19.MappedApart
import ecc19.arithmetic.Unreduced
import spinal.core._
import spinal.lib._

/** Where the newest value of an operand is. At most one of these holds, and none if the operand is not read. */
final case class Origin() extends Bundle {

  /** In its register, or in the write stage. */
  val stored, written = Bool()

  /** It leaves the second stage, from data memory or from the adder. */
  val loaded, computed = Bool()
}

/** The results that have not reached storage. */
final case class Underway() extends Bundle {

  /** The register of the one that leaves the second stage, and whether that is a load's. */
  val leaving: Flow[UInt] = Flow(Types.register)
  val loads: Bool = Bool()

  /** The register that the write stage writes, and whether it writes the kept slot. */
  val register: Flow[UInt] = Flow(Types.register)
  val keeps: Bool = Bool()

  /** A long unit's result takes the place of the operands. */
  val isDelivered: Bool = Bool()
}

/** Compares an operation's sources with the results under way. */
final class OriginFinder extends Component with MappedApart {
  val io = new Bundle {
    val sources: Sources = in(Sources())
    val flag: Bool = in(Bool())
    val underway: Underway = in(Underway())
    val a, b = out(Origin())

    /** b is in its slot. */
    val takesSlot: Bool = out(Bool())
  }
  import io.{sources, underway}

  private def names(target: Flow[UInt], address: UInt): Bool = target.valid && target.payload === address

  private def find(origin: Origin, isRead: Bool, register: UInt): Unit = {
    val isTaken = isRead && !underway.isDelivered
    val (isLeaving, isWritten) = (names(underway.leaving, register), names(underway.register, register))
    origin.stored := isTaken && !isLeaving && !isWritten
    origin.written := isTaken && !isLeaving && isWritten
    origin.loaded := isTaken && isLeaving && underway.loads
    origin.computed := isTaken && isLeaving && !underway.loads
  }
  find(io.a, sources.takesA(io.flag), sources.a)
  find(io.b, sources.takesB(io.flag), sources.b)

  // A run writes no other slot, and so the key never passes the write stage on its way to an operand.
  private val slotIsWritten = underway.keeps && sources.slot === Types.KeptSlot
  private val wantsSlot = sources.readsSlot && !underway.isDelivered
  io.b.written.setWhen(wantsSlot && slotIsWritten)
  io.takesSlot := wantsSlot && !slotIsWritten
}

/** Gives the issue stage the newest value of each operand, also one that has not reached storage. While a long unit
  * delivers, it gives that unit's terms.
  */
private final class Forwarding(sources: Sources, flag: Bool, storage: Storage) extends Area {
  private val width = widthOf(storage.io.value)
  val underway: Underway = Underway()
  val computed: Bits = Bits(width bits)
  val deliveries: Vec[Flow[Unreduced]] = Vec.fill(2)(Flow(Unreduced(width)))

  private val origins = new OriginFinder
  origins.io.sources := sources
  origins.io.flag := flag
  origins.io.underway := underway
  underway.register := storage.io.destination.register

  private def newest(origin: Origin, term: Unreduced => Bits, stored: (Bool, Bits)*): Bits = {
    val onTheirWay = Seq(origin.written -> storage.io.value, origin.loaded -> storage.io.data, origin.computed -> computed)
    val delivered = deliveries.map(delivery => delivery.valid -> term(delivery.payload))
    Choice(stored ++ onTheirWay ++ delivered)
  }

  val a: Bits = newest(origins.io.a, _.a, origins.io.a.stored -> storage.io.a)
  val b: Bits = newest(origins.io.b, _.b, origins.io.b.stored -> storage.io.b, origins.io.takesSlot -> storage.io.slotValue)
}
