package ecc19

import ecc19.generated.RegisterMap._
import ecc19.generated.{Cores, Isa}
import org.scalatest.funsuite.AnyFunSuite
import spinal.core.sim._
import spinal.core.{BaseType, Data, Mem}
import spinal.lib.bus.amba4.axilite.sim.AxiLite4Driver

import scala.collection.mutable
import scala.util.Random

/** However a run ends, no flip-flop and no memory word still depends on its secrets.
  *
  * Each case runs twice from the same initial state, with different secrets, and compares all state.
  */
abstract class WipeSuite(coreName: String) extends AnyFunSuite {
  protected val profile: Profile = Cores.All.find(_.name == coreName).get
  protected val modulus: BigInt = BigInt.probablePrime(profile.maxBits, new Random(1))
  protected val (input, scratch) = (0, 1)

  /** The Verilog of the core's black boxes. */
  protected def sources: Seq[String] = Seq()

  private val flipFlops = mutable.Buffer[BaseType]()
  private val memories = mutable.Buffer[Mem[Data]]()
  private lazy val model = sources.foldLeft(SimConfig.withConfig(Generate.config))(_.addRtl(_)).workspacePath("target/simulation").compile {
    val core = new AxiTop(new Core(profile).io)
    core.walkComponents(_.dslBody.walkDeclarations {
      case signal: BaseType if signal.isReg => flipFlops += signal.simPublic()
      case memory: Mem[Data @unchecked]     => memories += memory.simPublic()
      case _                                => ()
    })
    core
  }

  protected def encode(mnemonic: String, values: Int*): BigInt = {
    val row = Isa.Encodings.find(_.mnemonic == mnemonic).get
    row.bits.value + row.operands.zip(values).map { case (field, value) => value << field.offset }.sum
  }

  /** Sends a secret through every unit and into every kind of storage. */
  protected def spreadSecrets: Seq[BigInt] = Seq(
    encode("LOAD", 1, input),
    encode("MUL_PRV_KEY", 3, 1),
    encode("MUL_CNST", 4, 3, 7),
    encode("STORE", 4, scratch),
    encode("LOAD", 31, scratch),
    encode("LT", 1, 4)
  ) ++ Seq.fill(Isa.PointerBits)(encode("SHIFTBIT", 1, 1)) ++ Seq(encode("INVP", 2, 1), encode("MULP", 5, 1, 1))

  /** A run has then reached the middle of its inversion. */
  private val midway = profile.timing.of(UnitKind.Inverter).delivery.at(profile.maxGrains) / 2

  protected class Host(val core: AxiTop) {
    val bus: AxiLite4Driver = AxiLite4Driver(core.axi, core.clockDomain)
    bus.reset()

    def command(code: Int): Unit = bus.write(Register.Command.address, code)
    def settle(): Unit = Iterator.continually(bus.read(Register.Status.address)).find(!_.testBit(Status.Busy))
    def writeWord(window: BusWindow, index: Int, value: BigInt): Unit =
      for (limb <- 0 until profile.wordBits / 32) bus.write(window.base + index * WordStride + 4 * limb, value >> 32 * limb & 0xffffffffL)

    def load(program: Seq[BigInt]): Unit = {
      command(Command.BeginLoad)
      settle()
      import Register.{Bits, CodeEnd, DataEnd, InputEnd, ScratchEnd}
      val sizes = Seq(Bits -> profile.maxBits, CodeEnd -> program.size, InputEnd -> 1, ScratchEnd -> 2, DataEnd -> 2)
      for ((register, value) <- sizes) bus.write(register.address, value)
      for (slot <- Seq(Isa.Slot.ModulusP, Isa.Slot.ModulusN)) writeWord(Window.Slots, slot, modulus)
      for ((word, address) <- program.zipWithIndex) bus.write(Window.Code.base + 4 * address, word)
      command(Command.Commit)
    }
  }

  /** A host for a core that is about to leave reset. */
  protected def attach(core: AxiTop, secrets: Random): Host = new Host(core)

  /** The command that clears the core for another image. */
  protected def unload: (String, Int) = "BeginLoad" -> Command.BeginLoad

  /** All state, by name, after `program` has run for a while and after whatever `end` does. */
  private def stateAfter(program: Seq[BigInt], secretSeed: Int)(end: (AxiTop, Host) => Unit): Map[String, BigInt] = {
    val state = mutable.Map[String, BigInt]()
    model.doSim(seed = 19) { core =>
      core.clockDomain.forkStimulus(period = 2)
      val secrets = new Random(secretSeed)
      val host = attach(core, secrets)
      core.clockDomain.waitSampling()
      host.load(program)
      host.writeWord(Window.Slots, Isa.Slot.Key, BigInt(profile.maxBits - 1, secrets))
      host.writeWord(Window.Data, input, BigInt(profile.maxBits - 1, secrets))
      host.command(Command.Start)
      core.clockDomain.waitSampling(midway)
      end(core, host)
      for (signal <- flipFlops) state(signal.getRtlPath()) = signal.toBigInt
      for (memory <- memories; word <- 0 until memory.wordCount) state(s"${memory.getName()}[$word]") = getBigInt(memory, word)
    }
    state.toMap
  }

  protected def remnants(program: Seq[BigInt])(end: (AxiTop, Host) => Unit): Set[String] = {
    val (one, other) = (stateAfter(program, secretSeed = 1)(end), stateAfter(program, secretSeed = 2)(end))
    one.keySet.filter(name => one(name) != other(name))
  }

  private val keyCells = {
    val cellsPerWord = if (profile.isDigitSerial) profile.wordBits / 32 else 1
    Seq.tabulate(cellsPerWord)(Isa.Slot.Key * cellsPerWord + _)
  }
  protected def spin: Seq[BigInt] = spreadSecrets :+ encode("JMP", spreadSecrets.size)
  protected def products: Seq[BigInt] = encode("LOAD", 1, input) +: Seq.tabulate(8)(rd => encode("MUL_PRV_KEY", 2 + rd, 1)) :+ encode("JMP", 1)

  test("during a run, the comparison sees the secrets") {
    val seen = remnants(spin)((_, _) => ())
    for (place <- Seq("inverter", "registers", "slots", "data")) assert(seen.exists(_.contains(place)), place)
  }

  // No sweep reaches a word beyond the data.
  protected def endings: Seq[(String, BigInt)] =
    Seq("HALT" -> encode("HALT"), "FAIL" -> encode("FAIL"), "a store beyond the data" -> encode("STORE", 4, scratch + 1))
  for ((name, last) <- endings) test(s"after $name, only the key slot differs") {
    val seen = remnants(spreadSecrets :+ last)((_, host) => host.settle())
    assert(seen.nonEmpty && seen.forall(name => name.contains("slots") && keyCells.exists(cell => name.endsWith(s"[$cell]"))), seen)
  }

  for ((name, code) <- Seq("Wipe" -> Command.Wipe, unload)) test(s"after $name in a run, nothing differs") {
    assert(remnants(spin) { (_, host) => host.command(code); host.settle() }.isEmpty)
  }

  test("after Wipe among products, nothing differs") {
    assert(remnants(products)((_, _) => ()).exists(_.contains("multiplier")))
    assert(remnants(products) { (_, host) => host.command(Command.Wipe); host.settle() }.isEmpty)
  }

  test("after a reset in a run, nothing differs") {
    val seen = remnants(spin) { (core, host) =>
      core.clockDomain.assertReset()
      core.clockDomain.waitRisingEdge(2)
      core.clockDomain.deassertReset()
      host.settle()
    }
    assert(seen.isEmpty)
  }
}

final class StandardWipeTest extends WipeSuite("standard")
final class FastWipeTest extends WipeSuite("fast")
final class CompactWipeTest extends WipeSuite("compact")
