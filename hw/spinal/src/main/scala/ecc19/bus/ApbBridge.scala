package ecc19.bus

import ecc19.generated.RegisterMap
import spinal.core._
import spinal.lib._
import spinal.lib.bus.amba4.apb.{Apb4, Apb4Config}

/** Serves APB4. An access starts in its setup cycle, and ends after two wait states, or more from a ROM. */
final class ApbBridge extends Component {
  val io = new Bundle {
    val apb: Apb4 = slave(Apb4(Apb4Config(RegisterMap.AddressBits, dataWidth = 32)))
    val transfer: Transfer = master(Transfer())
  }
  import io.apb._
  import io.transfer.response

  private val answers = RegNext(response.valid, init = False)

  /** From the start of an access until the cycle of its answer. */
  private val open = RegInit(False) clearWhen answers
  private val request = Reg(Request())

  private val accepts = PSEL.lsb && !open
  when(accepts) {
    open := True
    request.write := PWRITE
    request.address := PADDR
    request.data := PWDATA
    request.partial := PWRITE && !PSTRB.andR
  }
  io.transfer.request.valid := RegNext(accepts, init = False)
  io.transfer.request.payload := request

  // A wider master's write can arrive with an empty write for each limb beside it. Those are no error.
  private val empty = RegNextWhen(PWRITE && !PSTRB.orR, accepts)
  PREADY := answers
  PSLVERR := RegNext(response.valid && response.error && !empty, init = False)
  PRDATA := RegNext(response.data.andMask(response.valid))

  // The last limb of a key does not linger here.
  when(answers)(request.data.clearAll())
}
