package ecc19

import ecc19.bus.{AxiLiteBridge, RegisterPort}
import ecc19.processor.Processor
import spinal.core._
import spinal.lib._
import spinal.lib.bus.amba4.axilite.{AxiLite4, AxiLite4SpecRenamer}

/** The top level: a processor behind its register port, on AXI4-Lite. */
final class Core(profile: Profile) extends Component {
  private val bridge = new AxiLiteBridge
  private val port = new RegisterPort(profile)
  private val processor = new Processor(profile)

  val axi: AxiLite4 = slave(AxiLite4(bridge.io.axi.config)).setName("s_axi")
  val irq: Bool = out(Bool())
  AxiLite4SpecRenamer(axi)

  axi <> bridge.io.axi
  bridge.io.transfer <> port.io.transfer
  port.io.processor <> processor.io.host
  irq := port.io.interrupt

  /** Wires that a simulation watches, to compare each register write with the interpreter's. They
    * drive nothing, so synthesis removes them.
    */
  val probe = new Area {
    import processor.io.retired
    val valid: Bool = retired.valid && retired.last
    val register: UInt = CombInit(retired.register)
    val value: Bits = CombInit(retired.value)
    val cycle: UInt = processor.io.host.cycles + 1
  }
}
