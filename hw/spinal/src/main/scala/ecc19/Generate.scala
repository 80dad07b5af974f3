package ecc19

import ecc19.arithmetic.FabricMultiplier
import ecc19.cluster.{ClusterInstance, Front}
import ecc19.generated.Cores
import spinal.core._

import java.nio.file.{Files, Path}

/** Writes the Verilog of every core and bus. `hw/src/verilog.rs` lists the files. */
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

  private val Buses = Seq(
    new Bus("axi", "", "", new AxiTop(_)),
    new Bus("wishbone", "_wishbone", "", new WishboneTop(_)),
    new Bus("apb", "_apb", "", new ApbTop(_)),
    new Bus("ahb", "_ahb", "", new AhbTop(_)),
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
          // A variant replaces modules by their names.
          case part: FabricMultiplier => part.setDefinitionName(s"${prefix}_FabricMultiplier", noMerge = false)
          case part                   => part.setDefinitionName(s"${prefix}_${part.getClass.getSimpleName}", noMerge = false)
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

  private def writeShared(folder: Path): Unit = {
    for (bus <- Buses) {
      val (top, bridge) = bus.verilog(Shared, Shared)(new PreloadedInstance(Shared).setName("core").io)
      write(folder, s"${bus.name}_preloaded", top)
      write(folder, s"${bus.name}_cluster", bus.verilog(Shared, Shared)(new ClusterInstance(Shared).setName("cluster").io)._1)
      write(folder, s"${bus.name}_bridge", bridge)
    }
    write(folder, "front", elaborate(s"${Shared}_Front", Shared)(new Front))
  }

  /** Lists the lines that differ at other sizes of memory. `hw/src/sizes.rs` makes any size from those, and needs sizes
    * here at which all its terms differ.
    */
  private def writeSizes(folder: Path, profile: Profile, verilog: String): Unit = {
    val probe = profile.copy(codeWords = 1500, dataWords = 100)
    val Seq(own, probed) = Seq(verilog, core(probe)).map(text => (Timescale + text).linesIterator.toSeq): @unchecked
    require(own.size == probed.size, "the sizes of memory must change only numbers")
    val differences = for (((ours, theirs), index) <- own.zip(probed).zipWithIndex if ours != theirs) yield s"${index + 1} $theirs\n"
    val head = s"// The lines of core.v that differ at these sizes.\n${probe.codeWords} instructions, ${probe.dataWords} data words\n"
    val _ = Files.writeString(folder.resolve("sizes.txt"), head + differences.mkString)
  }

  /** Writes the modules in which a variant differs from its core. */
  private def writeVariant(folder: Path, profile: Profile, variant: Profile, verilog: String): Unit = {
    def modules(text: String) = text.split("(?=\nmodule )").toSeq
    val differing = modules(core(variant.copy(name = profile.name))).diff(modules(verilog))
    write(folder, variant.name, differing.mkString)
  }

  private def writeCore(folder: Path, profile: Profile): Unit = {
    import profile.prefix
    val verilog = core(profile)
    write(folder, "core", verilog)
    writeSizes(folder, profile, verilog)
    for (variant <- Cores.Variants if variant.id == profile.id) writeVariant(folder, profile, variant, verilog)
    if (!profile.isVault) write(folder, "preloaded", elaborate(s"${prefix}_Preloaded", prefix)(new Preloaded(profile)))
    for (bus <- if (profile.isVault) Buses :+ Measured else Buses) {
      val (top, _) = bus.verilog(prefix, Shared)(coreInstance(profile))
      write(folder, bus.name, top)
    }
  }

  def main(arguments: Array[String]): Unit = arguments match {
    case Array(folder) =>
      writeShared(Path.of(folder, "shared"))
      Cores.All.foreach(profile => writeCore(Path.of(folder, profile.name), profile))
    case _ => sys.error("usage: Generate FOLDER")
  }
}
