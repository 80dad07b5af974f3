package ecc19

import ecc19.generated.Cores
import spinal.core._

import java.nio.file.{Files, Path}

/** Writes the Verilog of every core and bus, or of the sweep over bits per cycle. `hw/src/verilog.rs` lists the files. */
object Generate {
  val config: SpinalConfig = SpinalConfig(
    defaultConfigForClockDomains = ClockDomainConfig(resetKind = SYNC),
    headerWithRepoHash = false,
    // Names made from line numbers would change the Verilog with every edit of a comment.
    nameWhenByFile = false,
    inlineConditionalExpression = true,
    withTimescale = false
  )

  /** Opens each file. Verilator stops at a design in which only some modules have a time scale, whichever
    * those are. A core has no delays, so there it takes the scale of its neighbours.
    */
  private val Timescale =
    """`ifdef VERILATOR
      |/* verilator lint_off TIMESCALEMOD */
      |`else
      |`timescale 1ns / 1ps
      |`endif
      |""".stripMargin

  /** The prefix of the modules that belong to no one core. */
  private val Shared = "ecc19_shared"

  /** A way to reach a core. Each ending follows a prefix: one in the top level's name, the other in those of the bridge's modules. */
  private final class Bus(val name: String, topEnding: String, bridgeEnding: String, top: (=> HostPorts) => Component) {

    /** The top level's module, and then the bridge's modules. */
    def verilog(prefix: String, bridgePrefix: String)(core: => HostPorts): (String, String) = {
      val text = elaborate(prefix + topEnding, bridgePrefix + bridgeEnding)(top(core))
      text.splitAt(text.indexOf("\nmodule ", text.indexOf("\nendmodule")))
    }
  }

  private val Axi = new Bus("axi", "", "", new AxiTop(_))
  private val Buses = Seq(
    Axi,
    new Bus("wishbone", "_wishbone", "", new WishboneTop(_)),
    new Bus("uart", "_uart", "_uart", new UartTop(_))
  )
  private val Measured = new Bus("measured", "", "", new AxiTop(_, shiftsRoot = true))

  /** The Verilog of `top` as the module `name`, followed by the modules below it. Those start with `prefix`, so
    * that several cores and buses can share a design.
    */
  private def elaborate(name: String, prefix: String)(top: => Component): String = {
    val file = Files.createTempFile("ecc19", ".v")
    try {
      config.copy(targetDirectory = file.getParent.toString, netlistFileName = file.getFileName.toString).generateVerilog {
        val component = top
        component.walkComponents {
          case _: BlackBox => ()
          case part        => part.setDefinitionName(s"${prefix}_${part.getClass.getSimpleName}", noMerge = false)
        }
        component.setDefinitionName(name)
      }
      Files.readString(file)
    } finally Files.delete(file)
  }

  private def write(folder: Path, name: String, verilog: String): Unit = {
    val _ = Files.writeString(Files.createDirectories(folder).resolve(s"$name.v"), Timescale + verilog)
  }

  private def core(profile: Profile): String = elaborate(s"${profile.prefix}_Core", profile.prefix)(new Core(profile))

  private def coreInstance(profile: Profile): HostPorts = new CoreInstance(profile).setName("core").io

  private def writeShared(folder: Path): Unit = for (bus <- Buses) {
    val (top, bridge) = bus.verilog(Shared, Shared)(new PreloadedInstance(Shared).setName("core").io)
    write(folder, s"${bus.name}_preloaded", top)
    write(folder, s"${bus.name}_bridge", bridge)
  }

  private def writeCore(folder: Path, profile: Profile): Unit = {
    import profile.prefix
    write(folder, "core", core(profile))
    if (!profile.isVault) write(folder, "preloaded", elaborate(s"${prefix}_Preloaded", prefix)(new Preloaded(profile)))
    for (bus <- if (profile.isVault) Buses :+ Measured else Buses) {
      val (top, _) = bus.verilog(prefix, Shared)(coreInstance(profile))
      write(folder, bus.name, top)
    }
  }

  /** A variant is only measured, on AXI4-Lite, so its two files are a whole design. */
  private def writeVariant(folder: Path, profile: Profile): Unit = {
    val (top, bridge) = Axi.verilog(profile.prefix, profile.prefix)(coreInstance(profile))
    write(folder, Axi.name, top + bridge)
    write(folder, "core", core(profile))
  }

  def main(arguments: Array[String]): Unit = arguments match {
    case Array(folder) =>
      writeShared(Path.of(folder, "shared"))
      Cores.All.foreach(profile => writeCore(Path.of(folder, profile.name), profile))
    case Array(folder, "sweep") => Cores.Sweep.foreach(profile => writeVariant(Path.of(folder, s"${profile.digitBits}"), profile))
    case _                      => sys.error("usage: Generate FOLDER [sweep]")
  }
}
