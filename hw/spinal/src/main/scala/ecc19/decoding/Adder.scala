package ecc19.decoding

import ecc19.Action._
import ecc19.Logic.{Difference, ShiftLeft, Sum}
import ecc19.{Action, Modulus}

/** Sums, moves, comparisons and word logic. With no line raised, the adder passes a on. */
object Adder extends Decoding {
  case object Subtracts extends Line
  case object Selects extends Line
  case object TestsEqual extends Line
  case object TestsLess extends Line

  /** The second operand is a as well. */
  case object Doubles extends Line

  /** The result comes from the word logic beside the adder. */
  final case class Computes(function: ecc19.Logic) extends Line

  val lines: PartialFunction[Action, Set[Line]] = {
    case Add(modulus)      => Set(Uses(modulus))
    case Subtract(modulus) => Set(Uses(modulus), Subtracts)
    case Scale             => Set(Uses(Modulus.P))
    case Move              => Set()
    case Select            => Set(Selects)
    case Equal             => Set(Subtracts, TestsEqual)
    case Less              => Set(Subtracts, TestsLess)

    case Logic(Sum)          => Set()
    case Logic(Difference)   => Set(Subtracts)
    case Logic(ShiftLeft(1)) => Set(Doubles)
    case Logic(function)     => Set(Computes(function))
  }
}
