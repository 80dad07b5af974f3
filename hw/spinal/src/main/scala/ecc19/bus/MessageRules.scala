package ecc19.bus

import ecc19.BusRegister
import ecc19.generated.RegisterMap.{Register, Status, Window}
import ecc19.processor.ProcessorPort
import spinal.core._

/** What `vault` waits for in a run: the pieces of the host's message, and entropy.
  *
  * Only the host ends the core's hunger, by a piece or by stopping the run. So here too a verdict still
  * holds in the cycle after it.
  */
final class MessageRules(judge: Judge, processor: ProcessorPort, supervisor: Supervisor) extends Area {
  import judge.{at, grant, position, request, within}
  import processor.vault
  import supervisor.io.{commands, report, running}

  private val hungry = running && vault.hungry
  val working: Bool = report.busy && !hungry
  val status: Seq[(Int, Bool)] =
    Seq(Status.Hungry -> hungry, Status.Working -> working, Status.Starved -> vault.starved, Status.Unhealthy -> vault.unhealthy)

  private val writesLimb = grant(write = true, within(Window.Message) && hungry)
  private val writesPiece = grant(write = true, at(Register.Piece) && request.data.asUInt <= Window.Message.size && hungry)
  val writes: Seq[Bool] = Seq(writesLimb, writesPiece)

  vault.messageLimb.valid := writesLimb
  vault.messageLimb.address := position(Window.Message, 4)
  vault.messageLimb.data := request.data
  vault.piece.valid := writesPiece
  vault.piece.payload := request.data.asUInt.resized

  private val pieces = Reg(UInt(8 bits)) init 0
  when(writesPiece)(pieces := pieces + 1)
  when(commands.start)(pieces := 0)
  private val waited = RegNextWhen(vault.waited, running && processor.finished) init 0
  val contents: Seq[(BusRegister, UInt)] = Seq(Register.Waited -> waited, Register.Pieces -> pieces)
}
