package ecc19.processor

import ecc19.ports.PortLink
import ecc19.{Profile, UnitKind}
import spinal.core._
import spinal.lib._

/** The way to registers, slots and data memory from outside a run, by limbs. */
final case class DirectPort(wordBits: Int) extends Bundle with IMasterSlave {
  val destination: Destination = Destination(wordBits)
  val writeData: Bits = Bits(Types.LimbBits bits)

  /** The address stays for two cycles, and the limb of that data word comes in the second. */
  val readAddress: UInt = Types.dataAddress
  val readLimb: UInt = UInt(log2Up(Types.limbCount(wordBits)) bits)
  val readData: Bits = Bits(Types.LimbBits bits)

  override def asMaster(): Unit = {
    out(destination, writeData, readAddress, readLimb)
    in(readData)
  }
}

/** An instruction's result, as it is written. */
final case class Retirement(wordBits: Int) extends Bundle {
  val register: UInt = Types.register
  val value: Bits = Bits(wordBits bits)

  /** This is no intermediate value of an instruction with several steps. */
  val last: Bool = Bool()
}

final case class BackendPorts(profile: Profile) extends Bundle {

  /** While this is low, only zeros enter the arithmetic, and the direct port is served. */
  val running: Bool = in(Bool())
  val grains: UInt = in(UInt(log2Up(profile.maxGrains + 1) bits))
  val direct: DirectPort = slave(DirectPort(profile.wordBits))

  /** The operation that is next to issue. */
  val op: MicroOp = in(MicroOp(profile))
  val mayIssue: Bool = out(Bool())

  /** It issues, with the effect that the sequencer allows it. */
  val committed: Flow[Operation] = slave(Flow(Operation()))
  val flag: Bool = out(Bool())
  val index: UInt = out(Types.pointer)
  val retired: Flow[Retirement] = master(Flow(Retirement(profile.wordBits)))

  /** Nothing is under way. */
  val empty: Bool = out(Bool())
  val ports: PortLink = profile.isVault generate master(PortLink())
  val alarm: Bool = profile.isVault generate out(Bool())
}

/** What holds the words and computes on them. It decides when an operation may issue. */
abstract class Backend(profile: Profile) extends Component {
  val io: BackendPorts = BackendPorts(profile)

  /** How long after the last cycle in which a result cannot be used it shows on `retired`. */
  def retirementLag: Int
}

/** A pipeline of whole words, which a scoreboard keeps free of hazards. */
final class OverlappedBackend(profile: Profile) extends Backend(profile) {
  require(profile.timing.overlaps)
  def retirementLag: Int = Datapath.Depth - profile.timing.register

  private val scoreboard = new Scoreboard(profile)
  private val datapath = new Datapath(profile)

  scoreboard.io.running := io.running
  scoreboard.io.grains := io.grains
  scoreboard.io.op := io.op
  scoreboard.io.commits := io.committed.valid
  scoreboard.io.written := (if (profile.forwards) datapath.io.promised else datapath.io.retired.map(_.register))
  io.mayIssue := scoreboard.io.mayIssue

  datapath.io.running := io.running
  datapath.io.sources := io.op.sources
  datapath.io.committed := io.committed
  datapath.io.multiplier := scoreboard.control(UnitKind.Multiplier)
  datapath.io.inverter := scoreboard.control(UnitKind.Inverter)
  datapath.io.direct <> io.direct
  io.flag := datapath.io.flag
  io.index := datapath.io.index
  io.retired := datapath.io.retired
  io.empty := scoreboard.io.units.foldLeft(datapath.io.empty)(_ && !_.active)

  if (profile.isDsp) datapath.io.ahead := scoreboard.io.ahead
  if (profile.hasWordLogic) datapath.io.logic := io.op.logic
  if (profile.isVault) {
    io.ports.hasRoom := scoreboard.io.hasRoom
    io.ports.operand := datapath.io.toPort
    datapath.io.fromPort := io.ports.result
    io.alarm := datapath.io.alarm
  }
}
