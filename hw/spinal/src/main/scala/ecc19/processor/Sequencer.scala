package ecc19.processor

import ecc19.Profile
import ecc19.generated.Isa
import ecc19.generated.Isa.{Operand, TrapCause}
import ecc19.ports.PortFaults
import spinal.core._
import spinal.lib._

/** How a run ended. All zeros stand for `HALT`. */
final case class Ending() extends Bundle {
  val cause: UInt = UInt(log2Up(TrapCause.Fault + 1) bits)
  val address: UInt = Types.codeAddress
  val code: UInt = UInt(Operand.Code.width bits)
}

/** A stack in flip-flops, so that its top needs no look-up. */
final class Stack(width: Int, depth: Int) extends Area {
  private val entries = Vec.fill(depth)(Reg(UInt(width bits)))
  private val occupied = Reg(Bits(depth bits))

  def top: UInt = entries.head
  def isEmpty: Bool = !occupied.lsb
  def isFull: Bool = occupied.msb
  def clear(): Unit = occupied.clearAll()

  def push(value: UInt): Unit = {
    entries := Vec(value +: entries.init)
    occupied := occupied.dropHigh(1) ## True
  }

  def pop(): Unit = {
    entries := Vec(entries.tail :+ entries.last)
    occupied := occupied |>> 1
  }
}

/** The issue stage: it follows the flow of control, forms data addresses and detects every trap.
  *
  * An operation that halts or traps issues like any other, but has no effect, and is the last.
  */
final class Sequencer(profile: Profile) extends Component {
  val io = new Bundle {
    /** While this is low, the sequencer waits at `entry`. */
    val running: Bool = in(Bool())
    val entry: UInt = in(Types.codeAddress)
    val budget: UInt = in(UInt(32 bits))
    val sizes: ImageSizes = in(ImageSizes())
    val flag: Bool = in(Bool())
    val index: UInt = in(Types.pointer)

    val ops: Stream[MicroOp] = slave(Stream(MicroOp(profile)))
    val mayIssue: Bool = in(Bool())
    val portFaults: PortFaults = profile.isVault generate in(PortFaults())
    val redirect: Flow[UInt] = master(Flow(Types.codeAddress))

    /** The operation issues. If it halts or traps, it is left out or has no effect. */
    val committed: Flow[Operation] = master(Flow(Operation()))
    val stopped: Bool = out(Reg(Bool()))
    val ending: Ending = out(Reg(Ending()))
    val alarm: Bool = profile.isVault generate out(Bool())
  }
  private val op = io.ops.payload
  import op.{control, effect, word}

  private val returnAddresses = new Stack(widthOf(Types.codeAddress) + (if (profile.isVault) 1 else 0), Isa.CallDepth)
  private def returnAddress = if (profile.isVault) returnAddresses.top.resize(widthOf(Types.codeAddress)) else returnAddresses.top

  /** For each open loop, the turns that follow the present one. */
  private val turns = new Stack(Operand.Turns.width, Isa.LoopDepth)
  private val budget = Reg(UInt(32 bits))
  private val exhausted = Reg(Bool())

  private val dataAddress = Mux(op.indexed, Operand.Base.of(word) +^ io.index, Operand.Address.of(word).resized)
  private def portFaults = Option(io.portFaults).toSeq.flatMap { faults =>
    Seq(TrapCause.UnitOrder -> faults.unitOrder, TrapCause.Entropy -> faults.entropy, TrapCause.RootSecret -> faults.rootSecret)
  }
  private def isOutsideData = (effect.loads || effect.stores) && dataAddress >= io.sizes.dataEnd
  private def overwritesConstant = effect.stores && dataAddress < io.sizes.constantEnd
  private val faults = Seq(
    TrapCause.Budget -> exhausted,
    TrapCause.CodeAddress -> control.beyondCode,
    TrapCause.IllegalInstruction -> control.illegal,
    TrapCause.DataAddress -> isOutsideData,
    TrapCause.StoreToConstant -> overwritesConstant,
    TrapCause.CallOverflow -> (control.calls && returnAddresses.isFull),
    TrapCause.CallUnderflow -> (control.returns && returnAddresses.isEmpty),
    TrapCause.LoopOverflow -> (control.loops && turns.isFull),
    TrapCause.LoopUnderflow -> (control.endsLoop && turns.isEmpty),
    TrapCause.Fail -> control.fails
  ).concat(portFaults).sortBy(_._1)
  private val traps = faults.map(_._2).orR
  private val stops = traps || control.halts

  io.ops.ready := io.mayIssue && !io.stopped
  private val issues = io.ops.fire

  // An address is judged late in the cycle. Where that limits the clock, only the writes of a load or a store wait
  // for the verdict. No other operation that halts or is at fault has an effect to withhold.
  io.committed.valid := issues && !(if (profile.forwards) exhausted else stops)
  io.committed.effect := effect
  if (profile.forwards) {
    require(!profile.isVault, "a port would act in spite of its fault")
    io.committed.effect.writesRegister.clearWhen(isOutsideData)
    io.committed.effect.stores.clearWhen(isOutsideData || overwritesConstant)
  }
  io.committed.argument := dataAddress.resized
  when(effect.readsBit)(io.committed.argument := Operand.Step.of(word).asSInt.resize(Isa.PointerBits).asUInt)

  // Nothing issues after a trap, so the state below may change as if there had been none.
  private val next = op.address + 1
  private val lastTurn = turns.top === 0
  private val taken = Mux(io.flag, control.jumpsIfSet, control.jumpsIfClear) || control.endsLoop && !lastTurn
  // Whatever follows a jump will be dropped, so the front end need not know whether it issues yet.
  io.redirect.valid := !io.running || io.ops.valid && control.redirects
  io.redirect.payload := PriorityMux(
    Seq(
      !io.running -> io.entry,
      control.returns -> returnAddress,
      taken -> Operand.Target.of(word).resize(widthOf(next)),
      True -> next
    )
  )

  when(issues) {
    when(control.calls)(returnAddresses.push(if (profile.isVault) Guard.withParity(next.asBits).asUInt else next))
    when(control.returns)(returnAddresses.pop())
    when(control.loops)(turns.push(Operand.Turns.of(word)))
    when(control.endsLoop) {
      when(lastTurn)(turns.pop()) otherwise (turns.top := turns.top - 1)
    }
    when(effect.last) {
      budget := budget - 1
      exhausted := budget === 1
    }
    io.stopped := stops
  }

  // Until the run stops, this follows whichever operation is next.
  when(!io.stopped) {
    val cause = PriorityMux(faults.map { case (code, fault) => fault -> U(code, widthOf(io.ending.cause) bits) })
    io.ending.cause := cause.andMask(traps)
    io.ending.address := op.address.andMask(traps)
    io.ending.code := Operand.Code.of(word).andMask(control.fails && !exhausted)
  }

  when(!io.running) {
    returnAddresses.clear()
    turns.clear()
    budget := io.budget
    exhausted := io.budget === 0
    io.stopped := False
  }

  if (profile.isVault) {
    // The front end fetches ahead, and could lose its place or an instruction.
    val expected = Reg(Types.codeAddress).setName("expected")
    when(issues && effect.last || !io.running)(expected := Mux(io.redirect.valid, io.redirect.payload, next))
    val going = RegNextWhen(!stops, issues).setName("going") setWhen !io.running
    val isNext = io.ops.valid && !io.stopped
    val returnsAstray = control.returns && !returnAddresses.isEmpty && returnAddresses.top.xorR
    io.alarm := Guard.alarm(io.running, isNext && (op.address =/= expected || returnsAstray), going === io.stopped)
  }
}
