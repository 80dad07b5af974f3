package ecc19.processor

import ecc19.Logic
import spinal.core._
import spinal.lib._

/** An operation of the word logic, by its number in `WordLogic.Functions`. */
final case class LogicChoice() extends Bundle {
  val valid: Bool = Bool()
  val function: UInt = UInt(log2Up(WordLogic.Functions.size) bits)
}

object WordLogic {

  /** What the adder cannot do, as functions of the operands a and b. */
  val Functions: Seq[(Logic, (Bits, Bits) => Bits)] = Seq(
    Logic.ShiftRight(1) -> ((a, _) => a |>> 1),
    Logic.ShiftRight(8) -> ((a, _) => a |>> 8),
    Logic.ShiftLeft(8) -> ((a, _) => a |<< 8),
    Logic.Reverse -> ((a, _) => EndiannessSwap(a)),
    Logic.Xor -> (_ ^ _),
    Logic.And -> (_ & _)
  )
}

/** The way around the adder, for word logic and for words from ports. Its inputs belong to the first stage. */
final class WordLogic(choice: LogicChoice, a: Bits, b: Bits, fromPort: Option[Flow[Bits]]) extends Area {
  private val computed = choice.function.muxListDc(WordLogic.Functions.map(_._2(a, b)).zipWithIndex.map(_.swap))

  /** In the second stage. It is zero unless it is valid, so that no other operation's operands meet in it. */
  val result: Flow[Bits] = Reg(Flow(cloneOf(a)))
  private val valid = fromPort.foldLeft(choice.valid)(_ || _.valid)
  result.valid := valid
  result.payload := fromPort.foldLeft(computed)((own, port) => Mux(choice.valid, own, port.payload))
  when(!valid)(result.payload.clearAll())
}
