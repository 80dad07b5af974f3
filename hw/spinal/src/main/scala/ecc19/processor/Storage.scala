package ecc19.processor

import ecc19.generated.Isa
import ecc19.{Profile, ignoreCollisions}
import spinal.core._
import spinal.lib._

import scala.collection.mutable

/** Where a word goes: to any of a register, a slot and a data word at once. */
final case class Destination(wordBits: Int) extends Bundle {
  val register: Flow[UInt] = Flow(Types.register)
  val slot: Flow[UInt] = Flow(Types.slot)
  val data: Flow[UInt] = Flow(Types.dataAddress)

  /** The limbs that change. A core of whole words writes all those of a register. */
  val limbs: Bits = Bits(Types.limbCount(wordBits) bits)

  /** Names the words that an operation's result goes to. */
  def aimAt(operation: Operation, valid: Bool, writesRegister: Bool): Unit = {
    import operation.effect
    register.valid := valid && writesRegister
    register.payload := effect.rd
    slot.valid := valid && effect.keeps
    slot.payload := Mux(effect.keepsPower, U(Types.PowerSlot), U(Types.KeptSlot))
    data.valid := valid && effect.stores
    data.payload := operation.argument.resized
  }
}

/** Every word that the core holds, behind one write port that the pipeline, the host and the wiper share.
  *
  * Registers and slots are LUT RAM, read in the cycle of their address. Data memory is block RAM, read
  * a cycle later. The moduli are flip-flops, since every operation needs one beside its operands.
  *
  * On `vault` each register, and each limb of every other word, has a parity bit. It is checked whenever the word is
  * read, and for the moduli in every cycle.
  */
final class Storage(profile: Profile) extends Component {
  private val width = profile.wordBits

  val io = new Bundle {
    val destination: Destination = in(Destination(width))
    val value: Bits = in(Bits(width bits))

    val registerA, registerB = in(Types.register)

    /** A third read port, for the fused operations of a binary field. */
    val registerC: UInt = profile.isBinary generate in(Types.register)
    val c: Bits = profile.isBinary generate out(Bits(width bits))
    val slot: UInt = in(Types.slot)
    val dataAddress: UInt = in(Types.dataAddress)
    val a, b, slotValue, data = out(Bits(width bits))
    val p, n, negatedInverseP, negatedInverseN = out(Bits(width bits))

    /** `data` is a word that the run has asked for. */
    val running, loads = profile.isVault generate in(Bool())
    val alarm: Bool = profile.isVault generate out(Bool())
  }
  import io.destination

  private def guarded(bits: Bits): Bits = if (profile.isVault) Guard.withParity(bits) else bits
  private val failures = mutable.Buffer[Bool]()

  /** The word in its stored parts. The parity of the first `count` must be right, if the word is wanted. */
  private def checked(parts: Seq[Bits], count: Int, isWanted: Option[Bool] = None): Bits = if (profile.isVault) {
    failures += isWanted.foldLeft(parts.take(count).map(_.xorR).orR)(_ && _)
    parts.map(_.dropHigh(1)).asBits()
  } else parts.asBits()
  private def checked(word: Bits): Bits = if (profile.isVault) checked(Seq(word), 1) else word

  private val limbs = io.value.subdivideIn(Types.LimbBits bits, strict = false).map(guarded).zip(destination.limbs.asBools)

  /** One memory for each limb, each with its own write enable. */
  private def limbMemories(depth: Int, target: Flow[UInt]): Seq[Mem[Bits]] = limbs.toSeq.map { case (limb, enabled) =>
    val memory = Mem(cloneOf(limb), depth)
    memory.write(target.payload.resized, limb, target.valid && enabled)
    memory
  }

  private def flipFlopSlot(slot: Int, checkedLimbs: Int = limbs.size): Bits = {
    val selected = destination.slot.valid && destination.slot.payload === slot
    checked(limbs.toSeq.map { case (limb, enabled) => RegNextWhen(limb, selected && enabled) }, checkedLimbs)
  }

  private val registers = Mem(Bits(width + (if (profile.isVault) 1 else 0) bits), Isa.RegisterCount)
  registers.write(destination.register.payload, if (profile.isVault) limbs.map(_._1.msb).xorR ## io.value else io.value, destination.register.valid)
  io.a := checked(registers.readAsync(io.registerA, writeFirst))
  io.b := checked(registers.readAsync(io.registerB, writeFirst))
  if (profile.isBinary) io.c := registers.readAsync(io.registerC, writeFirst)

  private val slots = limbMemories(1 << widthOf(Types.slot), destination.slot)
  io.slotValue := checked(slots.map(_.readAsync(io.slot, writeFirst)), limbs.size)

  private val data = limbMemories(profile.dataWords, destination.data)
  // The scoreboard holds a load until a store has landed, and the core stays busy until a sweep's last word has.
  if (profile.forwards) data.foreach(ignoreCollisions)
  io.data := checked(data.map(_.readSync(io.dataAddress.resized)), limbs.size, Option(io.loads))

  io.p := flipFlopSlot(Isa.Slot.ModulusP)
  io.n := flipFlopSlot(Isa.Slot.ModulusN)
  // Of a negated inverse, the multiplier needs only the lowest limb.
  io.negatedInverseP := flipFlopSlot(Isa.Slot.NegatedInverseP, checkedLimbs = 1)
  io.negatedInverseN := flipFlopSlot(Isa.Slot.NegatedInverseN, checkedLimbs = 1)

  if (profile.isVault) io.alarm := Guard.alarm(io.running, failures.toSeq: _*)
}
