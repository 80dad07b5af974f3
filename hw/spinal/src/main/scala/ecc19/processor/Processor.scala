package ecc19.processor

import ecc19.Profile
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
  val write: DirectWrite = DirectWrite(profile.wordBits)
  val readAddress: UInt = Types.dataAddress
  val readData: Bits = Bits(profile.wordBits bits)

  override def asMaster(): Unit = {
    out(settings, running, codeWrite, write, readAddress)
    in(finished, ending, cycles, readData)
  }
}

/** Runs programs: the front end, the issue stage with its scoreboard, and the datapath. */
final class Processor(profile: Profile) extends Component {
  val io = new Bundle {
    val host: ProcessorPort = slave(ProcessorPort(profile))
    val retired: Flow[Retirement] = master(Flow(Retirement(profile.wordBits)))
  }
  import io.host
  import host.{running, settings}

  private val frontend = new Frontend(profile)
  private val sequencer = new Sequencer
  private val scoreboard = new Scoreboard(profile)
  private val datapath = new Datapath(profile)

  frontend.io.write := host.codeWrite
  frontend.io.codeEnd := settings.sizes.codeEnd
  frontend.io.redirect := sequencer.io.redirect

  sequencer.io.running := running
  sequencer.io.entry := settings.entry
  sequencer.io.budget := settings.budget
  sequencer.io.sizes := settings.sizes
  sequencer.io.flag := datapath.io.flag
  sequencer.io.index := datapath.io.index
  sequencer.io.ops << frontend.io.ops
  sequencer.io.mayIssue := scoreboard.io.mayIssue

  scoreboard.io.running := running
  scoreboard.io.grains := settings.grains
  scoreboard.io.op := frontend.io.ops.payload
  scoreboard.io.commits := sequencer.io.committed.valid
  scoreboard.io.written := datapath.io.retired.map(_.register)

  datapath.io.running := running
  datapath.io.sources := frontend.io.ops.sources
  datapath.io.committed := sequencer.io.committed
  datapath.io.multiplier := scoreboard.io.multiplier
  datapath.io.inverter := scoreboard.io.inverter
  datapath.io.directWrite := host.write
  datapath.io.directAddress := host.readAddress
  host.readData := datapath.io.directData
  io.retired := datapath.io.retired

  // The last operation takes as long to retire as any other, though nothing enters the pipeline for it.
  private val lastRetired = History(sequencer.io.stopped, profile.timing.register).andR
  private val unitsIdle = !scoreboard.io.multiplier.active && !scoreboard.io.inverter.active
  host.finished := lastRetired && unitsIdle && datapath.io.empty
  host.ending := sequencer.io.ending

  // Cycle 0 is the one in which the first instruction leaves the front end.
  host.cycles.setAsReg()
  host.cycles := Mux(running, host.cycles + 1, S(1 - profile.timing.redirect, 32 bits).asUInt)
}
