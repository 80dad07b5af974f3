package ecc19

import ecc19.bus.Request
import ecc19.generated.RegisterMap.{AddressBits, Register, Status, Window}
import spinal.core._

/** The script of a preloaded core. `hw/src/preload.rs` writes this module, and describes its contents. */
final class Script(profile: Profile) extends BlackBox {
  val clk: Bool = in(Bool())
  val position: UInt = in(UInt(16 bits))

  /** The limb at the last cycle's position. */
  val limb: Bits = out(Bits(32 bits))
  mapCurrentClockDomain(clk)
  setDefinitionName(s"${profile.prefix}_Script")
}

/** A core that loads an image by itself after every reset, by replaying a host's writes from a ROM.
  * The host's first access waits until the image is in.
  *
  * The image's outline follows the script in that ROM, and the host reads it in the window `Rom`.
  */
final class Preloaded(profile: Profile) extends Component {
  val io: HostPorts = new HostPorts

  private val core = new CoreInstance(profile)
  private val script = new Script(profile)
  import core.io.transfer.response

  private val loading = RegInit(True)
  private val position = Reg(cloneOf(script.position)) init 0

  // Between bursts, the loader reads the status until the core is not busy.
  private val remaining = Reg(UInt(32 - AddressBits bits)) init 0
  private val address = Reg(UInt(AddressBits bits))
  private val own = Request()
  own.write := remaining =/= 0
  own.address := Mux(own.write, address, U(Register.Status.address, AddressBits bits))
  own.data := script.limb
  own.partial := False

  private val answered = loading && response.valid
  when(answered) {
    when(own.write) {
      position := position + 1
      remaining := remaining - 1
      address := address + 4
    } elsewhen (!response.data(Status.Busy)) {
      position := position + 1
      remaining := script.limb.dropLow(AddressBits).asUInt
      address := script.limb.resize(AddressBits).asUInt
      loading := script.limb =/= 0
    }
  }
  // The script shows its next limb two cycles after an answer.
  private val ownIsReady = RegNext(RegNext(answered, init = True), init = False)

  private val hostWaits = RegInit(False) setWhen io.transfer.request.valid clearWhen !loading
  core.io.transfer.request.valid := RegNext(Mux(loading, ownIsReady, hostWaits || io.transfer.request.valid), init = False)
  core.io.transfer.request.payload := RegNext(Mux(loading, own, io.transfer.request.payload))

  // The core answers these two kinds of read as well, with zeros. The loader has left its position at the outline.
  private val asked = core.io.transfer.request.payload
  private val reads = !asked.write && asked.address(1 downto 0) === 0
  private val windowBits = log2Up(Window.Rom.size)
  private val showsOutline = RegNext(reads && asked.address.above(windowBits) === Window.Rom.base >> windowBits)
  private val countsImages = RegNext(reads && asked.address === Register.Images.address)
  script.position := position + asked.address(2 until windowBits).andMask(!loading)

  io.transfer.response.valid := response.valid && !loading
  io.transfer.response.error := response.error && !showsOutline
  io.transfer.response.data := response.data | script.limb.andMask(showsOutline) | countsImages.asBits.resize(32)
  io.interrupt := core.io.interrupt
}

/** An instance of `Preloaded` for whichever core has this prefix, so that one top level serves them all. */
final class PreloadedInstance(prefix: String) extends BlackBox {
  val io: HostPorts = new HostPorts
  val clk, reset = in(Bool())
  mapCurrentClockDomain(clk, reset)
  setDefinitionName(s"${prefix}_Preloaded")
}
