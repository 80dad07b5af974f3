package ecc19.decoding

import ecc19.{Action, Port}

/** Moves to and from the secret unit, the hash unit and the entropy source. Each port has a line. */
object Ports extends Decoding {
  final case class Reaches(port: Port) extends Line

  val lines: PartialFunction[Action, Set[Line]] = {
    case Action.Port(port) => Set(Reaches(port))
  }
}
