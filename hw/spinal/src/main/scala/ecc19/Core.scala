package ecc19

import ecc19.bus.{RegisterPort, Rom, Transfer}
import ecc19.processor.{Processor, Types, VaultPins}
import spinal.core._
import spinal.lib._

/** Wires that a simulation watches, to compare each register write with the interpreter's. They reach
  * no port of a top level, so synthesis removes them.
  */
final case class Probe(wordBits: Int) extends Bundle {
  val valid: Bool = Bool()
  val register: UInt = Types.register
  val value: Bits = Bits(wordBits bits)

  /** The first cycle of the run in which the value can be used. */
  val cycle: UInt = UInt(32 bits)
}

/** What a top level connects to its bridge. These ports are the same for every core and every bus. */
class HostPorts extends Bundle {
  val transfer: Transfer = slave(Transfer())
  val interrupt: Bool = out(Bool())
}

/** The ports of a core: those for its host, and the probe, which is as wide as its words. */
final class CorePorts(val profile: Profile) extends HostPorts {
  val probe: Probe = out(Probe(profile.wordBits))
  val pins: VaultPins = profile.isVault generate VaultPins()

  /** The status bit `Working`, which a simulated board watches as it does the probe. */
  val working: Bool = profile.isVault generate out(Bool())
}

/** A processor behind its register port. */
final class Core(profile: Profile) extends Component {
  val io: CorePorts = new CorePorts(profile)

  private val port = new RegisterPort(profile)
  private val processor = new Processor(profile)
  port.io.transfer <> io.transfer
  port.io.processor <> processor.io.host
  io.interrupt := port.io.interrupt

  if (profile.isVault) {
    new Rom(profile).setName("rom").io <> port.io.rom
    processor.io.pins <> io.pins
    io.working := port.io.working
  }

  import processor.io.retired
  io.probe.valid := retired.valid && retired.last
  io.probe.register := retired.register
  io.probe.value := retired.value
  io.probe.cycle := processor.io.host.cycles + 1 - processor.backend.retirementLag
}

/** An instance of a `Core` whose Verilog is in another file, so that all top levels share one copy. */
final class CoreInstance(profile: Profile) extends BlackBox {
  val io: CorePorts = new CorePorts(profile)
  val clk, reset = in(Bool())
  mapCurrentClockDomain(clk, reset)
  setDefinitionName(s"${profile.prefix}_Core")
}
