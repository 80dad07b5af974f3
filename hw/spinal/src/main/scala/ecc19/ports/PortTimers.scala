package ecc19.ports

import ecc19.generated.Isa
import ecc19.{Action, Port, UnitKind}
import spinal.core._
import spinal.lib._

/** The part of the scoreboard for ports: the cycle model's rules on their units, and on waits.
  *
  * The timers follow the table and not the units, which may finish sooner. Only a wait looks at `unitsAreBusy`.
  */
final class PortTimers(running: Bool, next: PortLines, commits: Bool, arithmeticHasRoom: Bool, unitsAreBusy: Bool) extends Area {
  private def portsOf(unit: UnitKind) = {
    val actions = Isa.Encodings.filter(_.unit == unit).map(_.action)
    Isa.Ports.filter(row => actions.contains(Action.Port(row.port)))
  }

  /** Once one of these ports has issued, it is occupied for that port's cycles, and for as long after as it `stays`. */
  private final class Timer(cycles: Seq[(Port, Int)], stays: Bool) extends Area {
    private val long = cycles.filter(_._2 > 1)
    private val remaining = Reg(UInt(log2Up(long.map(_._2).max) bits))
    val occupied: Bool = Reg(Bool())
    val ending: Bool = occupied && remaining === 1

    when(!occupied) {
      remaining := long.map { case (port, count) => U(count - 1, widthOf(remaining) bits).andMask(next(port)) }.reduce(_ | _)
      occupied := commits && next.any(long.map(_._1): _*)
    } elsewhen (!ending) {
      remaining := remaining - 1
    }
    occupied.clearWhen(ending && !stays || !running)
  }

  private def timerOf(unit: UnitKind) = new Timer(portsOf(unit).map(row => row.port -> row.cycles), stays = False)
  private def goesTo(unit: UnitKind): Bool = next.any(portsOf(unit).map(_.port): _*)
  private val secret = timerOf(UnitKind.Secret)
  private val hash = timerOf(UnitKind.Hash)
  require(portsOf(UnitKind.Entropy).forall(_.cycles == 1), "the entropy unit has no timer")

  private val waiting = Isa.Ports.filter(_.waits).map(_.port)
  private val drain = new Timer(waiting.map(_ -> Isa.Drain), stays = unitsAreBusy)

  /** This cycle does not count. */
  val paused: Bool = drain.ending && unitsAreBusy

  val mayIssue: Bool = !Seq(
    goesTo(UnitKind.Secret) && secret.occupied,
    goesTo(UnitKind.Hash) && hash.occupied,
    next.any(waiting: _*) && (secret.occupied || hash.occupied || !arithmeticHasRoom),
    drain.occupied
  ).orR
}
