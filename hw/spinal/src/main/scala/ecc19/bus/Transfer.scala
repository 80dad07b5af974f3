package ecc19.bus

import ecc19.generated.RegisterMap
import spinal.core._
import spinal.lib._

/** One access to the register map, whichever bus carried it. */
final case class Request() extends Bundle {
  val write: Bool = Bool()
  val address: UInt = UInt(RegisterMap.AddressBits bits)
  val data: Bits = Bits(32 bits)

  /** A write that leaves out some of the four bytes. */
  val partial: Bool = Bool()
}

/** The answer to a request. Its data are zero unless a read succeeded. */
final case class Response() extends Bundle {
  val error: Bool = Bool()
  val data: Bits = Bits(32 bits)
}

/** A request is valid for one cycle, and its payload stays until the response. One is open at a time. */
final case class Transfer() extends Bundle with IMasterSlave {
  val request: Flow[Request] = Flow(Request())
  val response: Flow[Response] = Flow(Response())

  override def asMaster(): Unit = {
    master(request)
    slave(response)
  }
}
