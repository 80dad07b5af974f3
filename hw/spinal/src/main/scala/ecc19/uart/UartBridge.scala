package ecc19.uart

import ecc19.bus.Transfer
import spinal.core._
import spinal.lib._

/** The ports of the serial bridge. It does not answer yet. */
final class UartBridge extends Component {
  val io = new Bundle {
    val rx: Bool = in(Bool())
    val tx: Bool = out(Bool())
    val cyclesPerBit: UInt = in(UInt(16 bits))
    val transfer: Transfer = master(Transfer())
  }
  io.tx := True
  io.transfer.request.clearAll()
}
