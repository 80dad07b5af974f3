package ecc19.ports

import ecc19.Port
import ecc19.generated.Isa.Entropy
import spinal.core._
import spinal.lib._

/** The two continuous health tests of NIST SP 800-90B, section 4.4. A failure lasts until reset. */
final class HealthTests(bits: Flow[Bool]) extends Area {
  require(isPow2(Entropy.Window))
  val failed: Bool = RegInit(False)

  /** Counts the copies of a bit, which is chosen anew whenever `restarts`. */
  private final class Tally(cutOff: Int, restarts: Bool => Bool) extends Area {
    private val chosen = RegInit(False)
    private val copies = Reg(UInt(log2Up(cutOff) bits)) init 0
    private val isCopy = bits.payload === chosen
    when(bits.valid) {
      when(restarts(isCopy)) {
        chosen := bits.payload
        copies := 1
      } elsewhen (isCopy) {
        copies := copies + 1
        failed.setWhen(copies === cutOff - 1)
      }
    }
  }

  private val position = Counter(Entropy.Window, bits.valid)
  new Tally(Entropy.RepetitionCutOff, isCopy => !isCopy).setCompositeName(this, "repetition")
  new Tally(Entropy.ProportionCutOff, _ => position.value === 0).setCompositeName(this, "proportion")
}

object EntropyUnit {
  val cycles: Map[Port, Int] = Map(Port.Gather -> 1, Port.Entropy -> 1)
}

/** Takes raw bits on demand: those of the start-up test after each reset, and then a word for each `GATHER`. */
final class EntropyUnit extends Component {
  val io = new Bundle {
    /** While this is low, the word is zero and none is gathered. */
    val running: Bool = in(Bool())
    val command: PortLines = in(PortLines())
    val source: Stream[Bool] = slave(Stream(Bool()))
    val result: Bits = out(Reg(word))

    /** The bits of the start-up test. */
    val seed: Flow[Bool] = master(Flow(Bool()))
    val tested: Bool = out(RegInit(False))
    val failed, busy = out(Bool())

    /** A bit has flipped that could cut a word short. */
    val alarm: Bool = out(Bool())
  }
  import io.{command, source, tested}

  private val wanted = Reg(UInt(log2Up(Entropy.StartUpBits + 1) bits)) init Entropy.StartUpBits
  private val nextWanted = CombInit(wanted)
  wanted := nextWanted
  when(source.fire)(nextWanted := wanted - 1)
  // A command that was under way at a reset must not shorten the start-up test.
  when(command(Port.Gather) && tested)(nextWanted := WordBits)

  // Low during reset, so that the source loses no bit then.
  source.ready.setAsReg().init(False)
  source.ready := wanted =/= 0 && !(wanted === 1 && source.fire)
  when(tested && !io.running) {
    nextWanted := 0
    source.ready := False
  }

  private val taken = Flow(Bool())
  taken.valid := RegNext(source.fire, False)
  taken.payload := RegNext(source.fire && source.payload)
  private val health = new HealthTests(taken)
  io.failed := health.failed
  io.seed := taken.throwWhen(tested)

  io.busy := wanted =/= 0 || taken.valid
  tested.setWhen(!io.busy)

  private val parity = RegNext(nextWanted.xorR ^ (tested || !io.busy), init = Bool(BigInt(Entropy.StartUpBits).bitCount % 2 == 1))
  io.alarm := RegNext(wanted.xorR ^ tested ^ parity, init = False)
  // It could as well have cut the start-up test short, which only a reset repeats.
  health.failed.setWhen(io.alarm)

  when(taken.valid)(io.result := io.result.dropHigh(1) ## taken.payload)
  when(command(Port.Entropy) || !io.running)(io.result.clearAll())
}
