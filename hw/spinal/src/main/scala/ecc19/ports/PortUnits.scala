package ecc19.ports

import ecc19.Port
import ecc19.generated.Isa
import ecc19.processor.{VaultPins, VaultPort}
import spinal.core._
import spinal.lib._

/** Why the next operation would trap. */
final case class PortFaults() extends Bundle {
  val unitOrder, entropy, rootSecret = Bool()
}

/** What the back end and the units exchange. The directions are the back end's. */
final case class PortLink() extends Bundle with IMasterSlave {

  /** The multiplier and the inverter would both accept an operation. */
  val hasRoom: Bool = Bool()

  /** Operand a of the operation in the first stage, and the word that it reads from a port, if it does. */
  val operand: Bits = word
  val result: Flow[Bits] = Flow(word)

  override def asMaster(): Unit = {
    out(hasRoom, operand)
    in(result)
  }
}

/** All that lies behind a vault's ports. A unit gets its command in the cycle after issue, with the operand. */
final class PortUnits extends Component {
  val io = new Bundle {
    /** The host has started a run. It may go on once the start-up test has ended. */
    val started: Bool = in(Bool())
    val host: VaultPort = slave(VaultPort())
    val alarm: Bool = in(Bool())
    val pins: VaultPins = VaultPins()
    val backend: PortLink = slave(PortLink())

    /** The port of the operation that is next to issue. */
    val next: PortLines = in(PortLines())
    val mayIssue: Bool = out(Bool())
    val faults: PortFaults = out(PortFaults())

    /** It issues, and does not trap. */
    val commits: Bool = in(Bool())

    /** The run waits, and its cycles are not counted. */
    val paused: Bool = out(Bool())
  }
  import io.{host, next}

  private val needed = SecretUnit.cycles ++ HashUnit.cycles ++ EntropyUnit.cycles
  for (row <- Isa.Ports if !row.waits)
    require(row.cycles >= needed(row.port), s"the table gives ${row.port} ${row.cycles} cycles, but it needs ${needed(row.port)}")

  // A cycle late, since it reaches thousands of flip-flops. No operation issues that early in a run.
  private val running = RegNext(io.started && host.tested)
  private val command = RegNext(next)
  when(!io.commits)(command.clearAll())

  private val secret = new SecretUnit
  private val hash = new HashUnit
  private val entropy = new EntropyUnit
  private val intake = new MessageIntake
  Seq(secret.io.running, hash.io.running, entropy.io.running, intake.io.running).foreach(_ := running)
  Seq(secret.io.command, hash.io.command, entropy.io.command).foreach(_ := command)
  Seq(secret.io.operand, hash.io.operand).foreach(_ := io.backend.operand)

  private val results = Seq(Port.Take -> secret.io.result, Port.Digest -> hash.io.result, Port.Entropy -> entropy.io.result)
  io.backend.result.valid := command.any(results.map(_._1): _*)
  io.backend.result.payload := results.map { case (port, result) => result.andMask(command(port)) }.reduce(_ | _)

  private val phases = new Phases(running, next, io.commits)
  io.faults.unitOrder := phases.outOfOrder
  io.faults.entropy := next.any(Port.XofRoot, Port.Entropy) && entropy.io.failed
  io.faults.rootSecret := next(Port.XofRoot) && secret.io.rootIsBlank

  secret.io.rootSecret := io.pins.rootSecret
  secret.io.seed := entropy.io.seed
  entropy.io.source << io.pins.entropy
  host.tested := entropy.io.tested
  host.unhealthy := entropy.io.failed
  // A unit that a fault has left waiting would ignore every command, and so spoil a result and its check alike.
  private def isOverrun(unit: Map[Port, Int], isBusy: Bool): Bool = command.any(Isa.Ports.map(_.port).filter(unit.contains): _*) && isBusy
  private val overrun = RegNext(running && (isOverrun(SecretUnit.cycles, secret.io.busy) || isOverrun(HashUnit.cycles, hash.io.busy)))
  host.alarm := io.alarm || entropy.io.alarm || overrun
  host.starved := entropy.io.busy

  intake.io.begins := command(Port.Message)
  intake.io.hashIsOpen := RegNext(phases.hashIsOpen)
  intake.io.xofIsOpen := phases.absorbing
  intake.io.limb := host.messageLimb
  intake.io.piece := host.piece
  hash.io.message << intake.io.toHash
  secret.io.message << intake.io.toXof
  host.hungry := intake.io.hungry

  private val busy = RegNext(secret.io.busy || hash.io.busy || entropy.io.busy || intake.io.busy)
  private val timers = new PortTimers(running, next, io.commits, io.backend.hasRoom, busy)
  io.mayIssue := timers.mayIssue
  io.paused := timers.paused

  // A slow host could make it overflow, so it stops at its greatest value.
  host.waited.setAsReg()
  when((timers.paused || !host.tested) && !host.waited.andR)(host.waited := host.waited + 1)
  when(!io.started)(host.waited := 0)
}
