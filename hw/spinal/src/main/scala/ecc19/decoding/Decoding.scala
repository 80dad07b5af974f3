package ecc19.decoding

import ecc19.{Action, Encoding, Modulus, UnitKind}

/** A control line, which some instructions raise. Each unit declares its own. */
trait Line

/** The operation computes below this modulus. Every arithmetic unit raises it. */
final case class Uses(modulus: Modulus) extends Line

/** A unit's part of the decoder. What an instruction reads and writes is no part of it: its row says that. */
trait Decoding {

  /** The lines that the unit needs raised, for each action that it can carry out. */
  def lines: PartialFunction[Action, Set[Line]]
}

object Decoding {
  private def of(unit: UnitKind): Decoding = unit match {
    case UnitKind.Multiplier => Multiplier
    case UnitKind.Inverter   => Inverter
    case UnitKind.Adder      => Adder
    case UnitKind.Memory     => Memory
    case UnitKind.Bits       => Bits
    case UnitKind.Control    => Control

    case UnitKind.Secret | UnitKind.Hash | UnitKind.Entropy => Ports
  }

  /** The lines that an instruction raises. The generator stops at one that its unit does not know. */
  def lines(row: Encoding): Set[Line] =
    of(row.unit).lines.lift(row.action).getOrElse(sys.error(s"the unit ${row.unit} does not decode ${row.action}, for ${row.mnemonic}"))
}
