package ecc19.ports

import ecc19.Port
import ecc19.generated.Isa
import spinal.core._
import spinal.lib._

/** A line for each port. At most one is high. */
final case class PortLines() extends Bundle {
  val lines: Bits = Bits(Isa.Ports.size bits)

  def apply(port: Port): Bool = lines(Isa.Ports.indexWhere(_.port == port))
  def any(ports: Port*): Bool = ports.map(apply).orR
}
