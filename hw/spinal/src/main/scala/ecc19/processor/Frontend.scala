package ecc19.processor

import ecc19.Profile
import ecc19.generated.Isa
import spinal.core._
import spinal.lib._

/** A write of one instruction by the host. */
final case class CodeWrite() extends Bundle {
  val address: UInt = Types.codeAddress
  val word: Bits = Bits(Isa.InstructionBits bits)
}

/** Code memory, fetch and decode: a stream of operations in program order. */
final class Frontend(profile: Profile) extends Component {
  require(profile.timing.redirect == 3, "a redirect passes the program counter, code memory and the decoder")

  val io = new Bundle {
    val write: Flow[CodeWrite] = slave(Flow(CodeWrite()))
    val codeEnd: UInt = in(Types.codeAddress)

    /** Drops what has been fetched, and continues at another address. */
    val redirect: Flow[UInt] = slave(Flow(Types.codeAddress))
    val ops: Stream[MicroOp] = master(Stream(MicroOp()))
  }

  private val code = Mem(Bits(Isa.InstructionBits bits), profile.codeWords)
  code.write(io.write.address.resized, io.write.word, io.write.valid)

  private val fetches = Bool()
  private val pc = Reg(Types.codeAddress)

  private val fetched = new Area {
    val valid: Bool = Reg(Bool()) setWhen fetches
    val word: Bits = code.readSync(pc.resized, enable = fetches)
    val address: UInt = RegNextWhen(pc, fetches)
    val beyondCode: Bool = RegNextWhen(pc >= io.codeEnd, fetches)
    val step: UInt = Reg(UInt(log2Up(Decoder.expansions(profile).map(_.size).max) bits))
  }
  private val decoder = new Decoder(profile, fetched.word, fetched.address, fetched.beyondCode, fetched.step)

  private val decodes = io.ops.ready || !io.ops.valid
  private val decodedValid = RegNextWhen(fetched.valid, decodes)
  io.ops.valid := decodedValid
  io.ops.payload := RegNextWhen(decoder.op, decodes)

  fetches := !fetched.valid || decodes && decoder.op.effect.last
  when(decodes)(fetched.step := fetched.step + 1)
  when(fetches) {
    pc := pc + 1
    fetched.step := 0
  }
  when(io.redirect.valid) {
    pc := io.redirect.payload
    fetched.valid := False
    decodedValid := False
  }
}
