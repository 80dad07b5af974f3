package ecc19.processor

import ecc19.generated.Isa
import ecc19.{Profile, ignoreCollisions}
import spinal.core._
import spinal.lib._

/** A write of one instruction by the host. */
final case class CodeWrite() extends Bundle {
  val address: UInt = Types.codeAddress
  val word: Bits = Bits(Isa.InstructionBits bits)
}

/** Code memory, fetch and decode: a stream of operations in program order.
  *
  * Block RAM gives its word late in the cycle, so a register stands between it and the decoder. That
  * costs a jump one cycle, of three: its target goes straight to the memory's address lines. A core
  * whose clock is limited elsewhere does without the register.
  */
final class Frontend(profile: Profile) extends Component {
  private val hasRegister = profile.timing.redirect == 3
  require(hasRegister || profile.timing.redirect == 2, "a redirect passes code memory, its register if any, and the decoder")

  val io = new Bundle {
    val running: Bool = in(Bool())
    val write: Flow[CodeWrite] = slave(Flow(CodeWrite()))
    val codeEnd: UInt = in(Types.codeAddress)

    /** Drops what follows the operation on `ops`. The stream goes on at the last address given here. */
    val redirect: Flow[UInt] = slave(Flow(Types.codeAddress))
    val ops: Stream[MicroOp] = master(Stream(MicroOp(profile)))
    val alarm: Bool = profile.isVault generate out(Bool())
  }

  private val stored = if (profile.isVault) Guard.withParity(io.write.word) else io.write.word
  private val code = Mem(Bits(widthOf(stored) bits), profile.codeWords)
  code.write(io.write.address.resized, stored, io.write.valid)
  // Code is written only between runs, and the first word is fetched again until the run begins.
  if (!hasRegister) ignoreCollisions(code)

  private val fetches = Bool()

  private val read = new Area {
    val address: UInt = Reg(Types.codeAddress)
    private val next = Mux(io.redirect.valid, io.redirect.payload, address + 1)
    private val advances = fetches || io.redirect.valid
    val word: Bits = code.readSync(next.resized, enable = advances)
    when(advances)(address := next)
  }

  private val fetched = new Area {
    private def staged[T <: Data](value: T): T = if (hasRegister) RegNextWhen(value, fetches) else CombInit(value)
    val valid: Bool = if (hasRegister) RegNext(!io.redirect.valid) else True
    val word: Bits = staged(read.word)
    val address: UInt = staged(read.address)
    val beyondCode: Bool = staged(read.address >= io.codeEnd)
    val step: UInt = Reg(UInt(log2Up(Expansion.of(profile).variants.map(_.size).max) bits))
    val rdIsWritten: Bool = Reg(Bool())
  }
  private val instruction = if (profile.isVault) fetched.word.dropHigh(1) else fetched.word
  private val decoder = new Decoder(profile, instruction, fetched.address, fetched.beyondCode, fetched.step, fetched.rdIsWritten, wordIsLate = !hasRegister)

  private val decodes = io.ops.ready || !io.ops.valid
  io.ops.valid := RegNextWhen(fetched.valid && !io.redirect.valid, decodes) clearWhen !io.running
  if (profile.isVault) {
    // The register file shows whatever it is asked for. So that two shares never follow each other there by chance,
    // an operation asks only for what it reads, and one that is dropped asks for r0.
    val op = CombInit(decoder.op).setName("op")
    when(!decoder.op.sources.readsA)(op.sources.a := 0)
    when(!decoder.op.sources.readsB)(op.sources.b := 0)
    val held = RegNextWhen(Guard.withParity(op.asBits), decodes).setName("held")
    when(decodes && (!fetched.valid || io.redirect.valid))(held := 0)
    io.ops.payload.assignFromBits(held.dropHigh(1))
    io.alarm := Guard.alarm(io.running, held.xorR, fetched.valid && !fetched.beyondCode && fetched.word.xorR)
  } else io.ops.payload := RegNextWhen(decoder.op, decodes)

  fetches := !fetched.valid || decodes && decoder.op.effect.last
  when(decodes) {
    fetched.step := fetched.step + 1
    fetched.rdIsWritten.setWhen(!decoder.op.effect.keeps)
  }
  when(if (hasRegister) fetches else fetches || io.redirect.valid) {
    fetched.step := 0
    fetched.rdIsWritten := False
  }
}
