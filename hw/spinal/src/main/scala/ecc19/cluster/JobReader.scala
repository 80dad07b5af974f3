package ecc19.cluster

import ecc19.generated.RegisterMap.{Cluster, Command, Register}
import ecc19.processor.Types
import spinal.core._
import spinal.lib._

/** Which outputs a job wants in its result. */
final case class Wish() extends Bundle {
  val first, count = Types.dataAddress
  val isMalformed: Bool = Bool()
}

/** Turns each packet of the stream of jobs into the writes that submit it.
  *
  * A malformed job still runs, but from beyond all code. So it traps at once, which wipes what it has
  * written and leaves the key, and it keeps its place among the results.
  */
final class JobReader extends Component {
  val io = new Bundle {
    val jobs: Stream[Fragment[Bits]] = slave(Stream(Fragment(Bits(32 bits))))
    val ring: Ring = in(Ring())
    val limbs: UInt = in(UInt(Cursor.LimbBits bits))
    val accesses: Accesses = master(Accesses())
    val wish: Flow[Wish] = master(Flow(Wish()))

    /** The host is making an access, which may close the queue. No job begins meanwhile. */
    val yields: Bool = in(Bool())
    val reading: Bool = out(Bool())
  }
  import io.accesses.{request, response}
  import io.wish

  /** What the next beat is; and after the last, what is written. `Discard` is the rest of a job that a wipe has cut. */
  private object Step extends SpinalEnum {
    val Tag, Entry, Budget, Outputs, Address, Limb, Spoil, Start, Discard = newElement()
  }
  import Step._
  private val step = RegInit(Tag)
  private def isAt(steps: Step.E*): Bool = steps.map(step === _).orR

  private val beat = cloneOf(io.jobs)
  private val isOver = isAt(Spoil, Start)
  beat.valid.setAsReg().init(False).setWhen(io.jobs.fire).clearWhen(beat.fire)
  beat.payload.setAsReg()
  io.jobs.ready := !beat.valid && Mux(isAt(Tag), io.ring.streams && io.ring.hasRoom && !io.yields, !isOver)
  io.reading := !isAt(Discard) && (beat.valid || !isAt(Tag))
  when(io.jobs.fire)(beat.payload := io.jobs.payload)

  private val cursor = new Cursor(io.limbs)
  wish.payload.setAsReg()

  request.valid := io.ring.streams && (isOver || beat.valid && isAt(Tag, Entry, Budget, Limb))
  request.write := True
  request.partial := False
  request.address := cursor.busAddress
  request.data := beat.fragment
  when(isAt(Tag))(request.address := Cluster.Register.Tag.address)
  when(isAt(Entry, Spoil))(request.address := Register.Entry.address)
  when(isAt(Budget))(request.address := Register.Budget.address)
  when(isAt(Spoil))(request.data := (1 << widthOf(Types.codeAddress)) - 1)
  when(isAt(Start)) {
    request.address := Register.Command.address
    request.data := Command.Start
  }

  private val halves = beat.fragment.asUInt.subdivideIn(2 slices)
  private def isTooWide(value: UInt): Bool = value.dropLow(widthOf(Types.dataAddress)).orR
  private val mayEnd = isAt(Outputs) || isAt(Limb) && cursor.isAtLastLimb
  private val isWrong = response.valid && response.error || beat.last && !mayEnd ||
    isAt(Outputs) && halves.map(isTooWide).orR || isAt(Address) && isTooWide(beat.fragment.asUInt) || isAt(Limb) && cursor.isBeyondMemory
  private val isMalformed = isWrong || wish.isMalformed && !isAt(Tag)

  beat.ready := response.valid && !isOver || isAt(Outputs, Address, Discard)
  // The last limb of a secret does not linger here.
  when(beat.fire)(beat.fragment := 0)
  private val next = CombInit(step)
  when(beat.fire) {
    wish.isMalformed := isMalformed
    for ((from, to) <- Seq(Tag -> Entry, Entry -> Budget, Budget -> Outputs, Address -> Limb)) when(isAt(from))(next := to)
    when(mayEnd)(next := Address)
    when(isAt(Outputs)) {
      wish.first := halves(0).resized
      wish.count := halves(1).resized
    }
    when(isAt(Address))(cursor.moveTo(beat.fragment.asUInt.resize(widthOf(cursor.word))))
    when(isAt(Limb))(cursor.advance())
    when(beat.last)(next := Mux(isAt(Discard), Tag(), Mux(isMalformed, Spoil(), Start())))
  }
  when(response.valid && isOver)(next := Mux(isAt(Spoil), Start(), Tag()))
  wish.valid := response.valid && isAt(Start)

  step := next
  when(!io.ring.streams && io.reading)(step := Mux(isOver || beat.fire && beat.last, Tag(), Discard()))
}
