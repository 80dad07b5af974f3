package ecc19.processor

import ecc19.generated.Isa
import ecc19.ports.PortLines
import ecc19.{Profile, UnitKind}
import spinal.core._

/** The widths that the instruction set fixes. */
object Types {
  def register: UInt = UInt(log2Up(Isa.RegisterCount) bits)
  def pointer: UInt = UInt(Isa.PointerBits bits)
  def slot: UInt = UInt(log2Up(PowerSlot + 1) bits)

  /** One bit more than a jump's target, so that running off the last instruction can be seen. */
  def codeAddress: UInt = UInt(Isa.Operand.Target.width + 1 bits)

  /** Wide enough for base + X, and for the end of the largest memory. */
  def dataAddress: UInt = UInt(Isa.Operand.Address.width + 1 bits)

  /** The slots, after the key's, in which an instruction of several steps keeps its operand and a power of it. */
  val KeptSlot: Int = Isa.Slot.Key + 1
  val PowerSlot: Int = KeptSlot + 1
  val LimbBits: Int = 32

  def limbCount(wordBits: Int): Int = (wordBits + LimbBits - 1) / LimbBits
}

/** Which modulus an operation uses. With neither, the adder only moves or compares. */
final case class ModulusChoice() extends Bundle {
  val p, n = Bool()
}

/** Where an operation's operands come from. */
final case class Sources() extends Bundle {
  val a, b = Types.register
  val readsA, readsB = Bool()

  /** b is a slot, not a register. */
  val readsSlot: Bool = Bool()
  val slot: UInt = Types.slot

  /** The flag lets one of a and b through, and the other counts as 0. */
  val selects: Bool = Bool()
  val modulus: ModulusChoice = ModulusChoice()

  def takesA(flag: Bool): Bool = readsA && (!selects || flag)
  def takesB(flag: Bool): Bool = readsB && !(selects && flag)
}

/** What an operation does once it has issued. */
final case class Effect() extends Bundle {
  val rd: UInt = Types.register

  /** The word at the end of the pipeline goes to rd. A product or an inverse arrives there later. */
  val writesRegister: Bool = Bool()

  /** No more operations follow for the same instruction. */
  val last: Bool = Bool()
  val keeps, keepsPower, loads, stores = Bool()
  val subtracts, multiplies, inverts = Bool()

  /** In a binary field: rd is added to the product, and the sum is squared this many times. */
  val accumulates: Bool = Bool()
  val squarings: UInt = UInt(2 bits)
  val testsEqual, testsLess = Bool()
  val bitToFlag, bitXorFlag, bitIntoIndex = Bool()
  val setsPointer, addsPointer, setsIndex, addsIndex = Bool()

  /** Whether the operation goes to a long unit of this kind. */
  def starts(kind: UnitKind): Bool = kind match {
    case UnitKind.Multiplier                                                 => multiplies
    case UnitKind.Inverter                                                   => inverts
    case UnitKind.Adder | UnitKind.Memory | UnitKind.Bits | UnitKind.Control => sys.error(s"$kind is no long unit")
    case UnitKind.Secret | UnitKind.Hash | UnitKind.Entropy                  => sys.error(s"$kind is timed by its ports")
  }

  def readsBit: Bool = bitToFlag || bitXorFlag || bitIntoIndex
  def changesFlag: Bool = testsEqual || testsLess || bitToFlag || bitXorFlag
  def changesIndex: Bool = bitIntoIndex || setsIndex || addsIndex
}

/** An effect on its way down the pipeline, with its data address or its value for the pointer or X. */
final case class Operation() extends Bundle {
  val effect: Effect = Effect()
  val argument: UInt = Types.pointer
}

/** What an operation does to the flow of control. */
final case class Control() extends Bundle {
  val jumpsIfSet, jumpsIfClear = Bool()
  val calls, returns, loops, endsLoop = Bool()
  val halts, fails = Bool()
  val beyondCode, illegal = Bool()

  def redirects: Bool = jumpsIfSet || jumpsIfClear || returns || endsLoop
}

/** A decoded instruction, or one step of it: what issues in one cycle. */
final case class MicroOp(profile: Profile) extends Bundle {
  val address: UInt = Types.codeAddress
  val word: Bits = Bits(Isa.InstructionBits bits)
  val sources: Sources = Sources()
  val effect: Effect = Effect()
  val control: Control = Control()
  val hasDestination, readsFlag, indexed = Bool()
  val logic: LogicChoice = profile.hasWordLogic generate LogicChoice()
  val port: PortLines = profile.isVault generate PortLines()
}

/** The sizes of the loaded image. */
final case class ImageSizes() extends Bundle {
  val codeEnd: UInt = Types.codeAddress
  val constantEnd, inputEnd, scratchEnd, dataEnd = Types.dataAddress
}
