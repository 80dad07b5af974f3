package ecc19.processor

import ecc19.Profile
import ecc19.compact.SerialBackend
import ecc19.ports.PortUnits
import spinal.core._
import spinal.lib._

/** What the host sets before a run. */
final case class RunSettings(profile: Profile) extends Bundle {
  val sizes: ImageSizes = ImageSizes()

  /** The number of 64-bit grains in R. */
  val grains: UInt = UInt(log2Up(profile.maxGrains + 1) bits)
  val entry: UInt = Types.codeAddress
  val budget: UInt = UInt(32 bits)
}

/** The processor as its host sees it. */
final case class ProcessorPort(profile: Profile) extends Bundle with IMasterSlave {
  val settings: RunSettings = RunSettings(profile)

  /** Rises to start a run. Falls once the run has finished, or to abandon it. */
  val running: Bool = Bool()
  val finished: Bool = Bool()

  /** Valid when the run has finished. */
  val ending: Ending = Ending()
  val cycles: UInt = UInt(32 bits)

  // The memories, between runs.
  val codeWrite: Flow[CodeWrite] = Flow(CodeWrite())
  val direct: DirectPort = DirectPort(profile.wordBits)

  val vault: VaultPort = profile.isVault generate VaultPort()

  override def asMaster(): Unit = {
    out(settings, running, codeWrite)
    in(finished, ending, cycles)
    master(direct)
    if (profile.isVault) master(vault)
  }
}

/** Runs programs: the front end, the issue stage, and the back end that the profile chooses. */
final class Processor(profile: Profile) extends Component {
  val io = new Bundle {
    val host: ProcessorPort = slave(ProcessorPort(profile))
    val retired: Flow[Retirement] = master(Flow(Retirement(profile.wordBits)))
    val pins: VaultPins = profile.isVault generate VaultPins()
  }
  import io.host
  import host.settings

  /** A vault's run begins only once the start-up test has ended. */
  private val running = if (profile.isVault) host.running && host.vault.tested else host.running

  private val frontend = new Frontend(profile)
  private val sequencer = new Sequencer(profile)
  val backend: Backend = if (profile.isDigitSerial) new SerialBackend(profile) else new OverlappedBackend(profile)

  frontend.io.running := running
  frontend.io.write := host.codeWrite
  frontend.io.codeEnd := settings.sizes.codeEnd
  frontend.io.redirect := sequencer.io.redirect

  sequencer.io.running := running
  sequencer.io.entry := settings.entry
  sequencer.io.budget := settings.budget
  sequencer.io.sizes := settings.sizes
  sequencer.io.flag := backend.io.flag
  sequencer.io.index := backend.io.index
  sequencer.io.ops << frontend.io.ops
  sequencer.io.mayIssue := backend.io.mayIssue

  backend.io.running := running
  backend.io.grains := settings.grains
  backend.io.op := frontend.io.ops.payload
  backend.io.committed := sequencer.io.committed
  backend.io.direct <> host.direct
  io.retired := backend.io.retired

  // The last operation takes as long to retire as any other, though it has no effect.
  private val lastRetired = History(sequencer.io.stopped, profile.timing.register).andR
  host.finished := lastRetired && backend.io.empty
  host.ending := sequencer.io.ending

  // Cycle 0 is the one in which the first instruction leaves the front end.
  host.cycles.setAsReg()
  host.cycles := Mux(running, host.cycles + 1, S(1 - profile.timing.redirect, 32 bits).asUInt)

  if (profile.isVault) {
    val ports = new PortUnits().setName("ports")
    ports.io.started := host.running
    ports.io.host <> host.vault
    ports.io.alarm := RegNext(frontend.io.alarm || sequencer.io.alarm || backend.io.alarm, init = False)
    ports.io.pins <> io.pins
    ports.io.backend <> backend.io.ports
    ports.io.next := frontend.io.ops.port
    ports.io.commits := sequencer.io.committed.valid
    sequencer.io.portFaults := ports.io.faults
    sequencer.io.mayIssue.clearWhen(!ports.io.mayIssue)
    when(ports.io.paused && running)(host.cycles := host.cycles)
  }
}
