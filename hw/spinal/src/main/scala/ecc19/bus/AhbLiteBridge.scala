package ecc19.bus

import ecc19.generated.RegisterMap
import spinal.core._
import spinal.lib._
import spinal.lib.bus.amba3.ahblite.{AhbLite3, AhbLite3Config}

/** Serves AHB-Lite. A burst is a row of single transfers, and a write of less than a limb is refused. */
final class AhbLiteBridge extends Component {
  val io = new Bundle {
    val ahb: AhbLite3 = slave(AhbLite3(AhbLite3Config(RegisterMap.AddressBits, dataWidth = 32)))
    val transfer: Transfer = master(Transfer())
  }
  import io.ahb._
  import io.transfer.response

  /** The data phase waits. */
  private val open = RegInit(False)
  private val request = Reg(Request())

  // The high bit of HTRANS tells NONSEQ and SEQ from IDLE and BUSY.
  private val accepts = HSEL && HREADY && HTRANS.msb && !open
  when(accepts) {
    open := True
    request.write := HWRITE
    request.address := HADDR
    request.partial := HWRITE && HSIZE =/= log2Up(widthOf(HWDATA) / 8)
  }
  private val takesData = RegNext(accepts, init = False)
  when(takesData)(request.data := HWDATA)
  io.transfer.request.valid := RegNext(takesData, init = False)
  io.transfer.request.payload := request

  // An error takes two cycles, so that the master can withdraw its next transfer.
  private val warns = RegNext(response.valid && response.error, init = False)
  open.clearWhen(response.valid && !response.error || warns)
  HREADYOUT := !open
  HRESP := warns || RegNext(warns, init = False)
  HRDATA := RegNext(response.data.andMask(response.valid), init = B(0))

  // The last limb of a key does not linger here.
  when(response.valid)(request.data.clearAll())
}
