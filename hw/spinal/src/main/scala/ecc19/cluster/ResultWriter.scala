package ecc19.cluster

import ecc19.generated.RegisterMap.{Cluster, Command, Register, Status}
import ecc19.processor.{Ending, Types}
import spinal.core._
import spinal.lib._

/** Waits for the oldest job's end, and sends its result as a packet.
  *
  * The verdict comes last. So a packet that a wipe cuts short can still be ended, and never passes for a success.
  */
final class ResultWriter extends Component {
  val io = new Bundle {
    val results: Stream[Fragment[Bits]] = master(Stream(Fragment(Bits(32 bits))))
    val ring: Ring = in(Ring())
    val limbs: UInt = in(UInt(Cursor.LimbBits bits))
    val accesses: Accesses = master(Accesses())

    /** The oldest job's. */
    val wish: Wish = in(Wish())
  }
  import io.accesses.{request, response}
  import io.results

  private object Step extends SpinalEnum {
    val Poll, Tag, Limb, Cycles, TrapAddress, TrapCode, TrapCause, Release, Cut = newElement()
  }
  import Step._
  private val step = RegInit(Poll)
  private def isAt(steps: Step.E*): Bool = steps.map(step === _).orR

  private val cursor = new Cursor(io.limbs)
  private val wordsLeft = Reg(Types.dataAddress)
  private val isMalformed = Reg(Bool())
  private val cause = Reg(cloneOf(Ending().cause))

  // Polling rests between its reads, to leave the dispatcher to the jobs that come in.
  private val rest = Reg(UInt(4 bits)) init 0
  when(rest =/= 0 || response.valid && isAt(Poll))(rest := rest + 1)

  request.valid := io.ring.streams && io.ring.hasJob && !results.valid && !isAt(Cut) && !(isAt(Poll) && rest =/= 0)
  request.write := isAt(Release)
  request.partial := False
  request.data := Command.Acknowledge
  request.address := cursor.busAddress
  private val registers = Seq(
    Poll -> Register.Status,
    Tag -> Cluster.Register.Tag,
    Cycles -> Register.Cycles,
    TrapAddress -> Register.TrapAddress,
    TrapCode -> Register.TrapCode,
    TrapCause -> Register.TrapCause,
    Release -> Register.Command
  )
  for ((at, register) <- registers) when(isAt(at))(request.address := register.address)

  results.valid.setAsReg().init(False)
  results.payload.setAsReg()
  when(results.fire) {
    results.valid := False
    results.fragment := 0
  }
  private def send(limb: Bits, last: Boolean): Unit = {
    results.valid := True
    results.fragment := limb
    results.last := Bool(last)
  }

  when(response.valid) {
    when(isAt(Tag, Limb, Cycles, TrapAddress, TrapCode))(send(response.data, last = false))
    for ((from, to) <- Seq(Cycles -> TrapAddress, TrapAddress -> TrapCode, TrapCode -> TrapCause, TrapCause -> Release)) when(isAt(from))(step := to)
    when(isAt(Poll) && response.data(Status.Done)) {
      step := Tag
      cursor.moveTo(io.wish.first)
      wordsLeft := io.wish.count.andMask(!io.wish.isMalformed)
      isMalformed := io.wish.isMalformed
    }
    when(isAt(Tag))(step := Mux(wordsLeft === 0, Cycles(), Limb()))
    when(isAt(Limb)) {
      cursor.advance()
      isMalformed.setWhen(response.error || cursor.isBeyondMemory)
      when(cursor.isAtLastLimb) {
        wordsLeft := wordsLeft - 1
        when(wordsLeft === 1)(step := Cycles)
      }
    }
    when(isAt(TrapCause))(cause := response.data.asUInt.resized)
    when(isAt(Release)) {
      send(Mux(isMalformed, B(Cluster.Verdict.Malformed, 32 bits), cause.asBits.resize(32)), last = true)
      step := Poll
    }
  }

  when(!io.ring.streams)(step := Mux(isAt(Poll, Tag), Poll(), Cut()))
  when(isAt(Cut) && !results.valid) {
    send(B(Cluster.Verdict.Wiped, 32 bits), last = true)
    step := Poll
  }
}
