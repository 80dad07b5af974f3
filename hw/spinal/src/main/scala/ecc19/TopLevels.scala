package ecc19

import ecc19.bus.{AhbLiteBridge, ApbBridge, AxiLiteBridge, WishboneBridge}
import ecc19.cluster.ClusterPorts
import ecc19.uart.UartBridge
import spinal.core._
import spinal.lib._
import spinal.lib.bus.amba3.ahblite.AhbLite3
import spinal.lib.bus.amba4.apb.Apb4
import spinal.lib.bus.amba4.axilite.{AxiLite4, AxiLite4SpecRenamer}
import spinal.lib.bus.wishbone.Wishbone

import java.util.Locale.ROOT

/** The ports that `vault` adds to every top level, and those of a cluster's two AXI4-Streams. */
private object ExtraPorts {
  def expose(core: HostPorts, shiftsRoot: Boolean = false): Unit = core match {
    case ports: CorePorts if ports.profile.isVault =>
      import ports.pins.{entropy, rootSecret}
      val root = cloneOf(rootSecret).setName("root_secret")
      if (shiftsRoot) root.setAsReg() := root.dropHigh(1) ## in(Bool()).setName("root_bit") else in(root)
      rootSecret := root
      entropy.valid := in(Bool()).setName("entropy_valid")
      entropy.payload := in(Bool()).setName("entropy_bit")
      out(Bool()).setName("entropy_ready") := entropy.ready
      Bool().setName("probe_working") := ports.working
    case ports: ClusterPorts =>
      for ((name, stream, side) <- Seq(("s_axis", ports.jobs, slave), ("m_axis", ports.results, master))) {
        val pins = side(Stream(Fragment(Bits(32 bits))))
        for ((pin, ending) <- Seq(pins.valid -> "tvalid", pins.ready -> "tready", pins.fragment -> "tdata", pins.last -> "tlast"))
          pin.setName(s"${name}_$ending")
        pins <> stream
      }
    case _ => ()
  }
}

/** A core on AXI4-Lite.
  *
  * With `shiftsRoot`, the root secret comes from one pin through a shift register. That is only for measuring
  * `vault`: no FPGA at hand has pins for all its bits, and synthesis would fold a constant into the logic.
  */
final class AxiTop(makeCore: => HostPorts, shiftsRoot: Boolean = false) extends Component {
  private val bridge = new AxiLiteBridge
  private val core = makeCore

  val axi: AxiLite4 = slave(AxiLite4(bridge.io.axi.config)).setName("s_axi")
  val irq: Bool = out(Bool())
  AxiLite4SpecRenamer(axi)

  axi <> bridge.io.axi
  bridge.io.transfer <> core.transfer
  irq := core.interrupt
  ExtraPorts.expose(core, shiftsRoot)

  // The simulation's harness reads these wires. A preloaded core has no probe.
  core match {
    case ports: CorePorts => Probe(ports.probe.wordBits).setName("probe") := ports.probe
    case _                => ()
  }
}

/** A core on Wishbone. */
final class WishboneTop(makeCore: => HostPorts) extends Component {
  private val bridge = new WishboneBridge
  private val core = makeCore

  val wb: Wishbone = slave(Wishbone(bridge.io.wishbone.config))
  val irq: Bool = out(Bool())
  for ((name, port) <- wb.elements) port.setName("wb_" + name.toLowerCase.replace("mosi", "w").replace("miso", "r"))

  wb <> bridge.io.wishbone
  bridge.io.transfer <> core.transfer
  irq := core.interrupt
  ExtraPorts.expose(core)
}

/** A core on APB. */
final class ApbTop(makeCore: => HostPorts) extends Component {
  private val bridge = new ApbBridge
  private val core = makeCore

  val apb: Apb4 = slave(cloneOf(bridge.io.apb))
  val irq: Bool = out(Bool())
  for ((name, port) <- apb.elements) port.setName("s_apb_" + name.toLowerCase(ROOT))

  apb <> bridge.io.apb
  bridge.io.transfer <> core.transfer
  irq := core.interrupt
  ExtraPorts.expose(core)
}

/** A core on AHB-Lite. */
final class AhbTop(makeCore: => HostPorts) extends Component {
  private val bridge = new AhbLiteBridge
  private val core = makeCore

  val ahb: AhbLite3 = slave(cloneOf(bridge.io.ahb))
  val irq: Bool = out(Bool())
  for ((name, port) <- ahb.elements) port.setName("s_ahb_" + name.toLowerCase(ROOT))

  ahb <> bridge.io.ahb
  bridge.io.transfer <> core.transfer
  irq := core.interrupt
  ExtraPorts.expose(core)
}

/** A core on a serial line. A cluster has no streams here. */
final class UartTop(makeCore: => HostPorts) extends Component {
  private val bridge = new UartBridge
  private val core = makeCore

  bridge.io.rx := in(Bool()).setName("uart_rx")
  out(Bool()).setName("uart_tx") := bridge.io.tx
  bridge.io.cyclesPerBit := in(cloneOf(bridge.io.cyclesPerBit)).setName("cycles_per_bit")
  bridge.io.transfer <> core.transfer
  core match {
    case ports: ClusterPorts =>
      ports.jobs.valid := False
      ports.jobs.payload.clearAll()
      ports.results.ready := True
    case _ => ExtraPorts.expose(core)
  }
}
