package ecc19

import spinal.core._

// The types of the tables in `ecc19.generated`. The `isa` crate defines and documents their values.

sealed trait Modulus
object Modulus {
  case object P extends Modulus
  case object N extends Modulus
}

sealed trait Addend
object Addend {
  case object Zero extends Addend
  case object Destination extends Addend
}

sealed trait Addressing
object Addressing {
  case object Direct extends Addressing
  case object Indexed extends Addressing
}

sealed trait BitUse
object BitUse {
  case object ToFlag extends BitUse
  case object XorFlag extends BitUse
  case object IntoIndex extends BitUse
}

sealed trait Condition
object Condition {
  case object Always extends Condition
  case object IfSet extends Condition
  case object IfClear extends Condition
}

sealed trait Logic
object Logic {
  case object Xor extends Logic
  case object And extends Logic
  case object Sum extends Logic
  case object Difference extends Logic
  final case class ShiftLeft(bits: Int) extends Logic
  final case class ShiftRight(bits: Int) extends Logic
  case object Reverse extends Logic
}

sealed trait Port
object Port {
  case object Mask extends Port
  case object Xof extends Port
  case object XofRoot extends Port
  case object Absorb extends Port
  case object Squeeze extends Port
  case object Aead extends Port
  case object Associate extends Port
  case object Encrypt extends Port
  case object Decrypt extends Port
  case object Tag extends Port
  case object Take extends Port
  case object Sha256 extends Port
  case object Sha512 extends Port
  case object Hash extends Port
  case object HashEnd extends Port
  case object Message extends Port
  case object Digest extends Port
  case object Gather extends Port
  case object Entropy extends Port
}

sealed trait Action
object Action {
  final case class Add(modulus: Modulus) extends Action
  final case class Subtract(modulus: Modulus) extends Action
  final case class Multiply(modulus: Modulus) extends Action
  final case class MultiplyBy(modulus: Modulus, slot: Int) extends Action
  final case class Fused(addend: Addend, squarings: Int) extends Action
  final case class Invert(modulus: Modulus) extends Action
  final case class Load(addressing: Addressing) extends Action
  final case class Store(addressing: Addressing) extends Action
  final case class Bit(use: BitUse) extends Action
  final case class Jump(condition: Condition) extends Action
  final case class Logic(function: ecc19.Logic) extends Action
  final case class Port(port: ecc19.Port) extends Action
  case object Scale extends Action
  case object Move extends Action
  case object Select extends Action
  case object Equal extends Action
  case object Less extends Action
  case object SetPointer extends Action
  case object AddPointer extends Action
  case object SetIndex extends Action
  case object AddIndex extends Action
  case object Call extends Action
  case object Return extends Action
  case object Loop extends Action
  case object EndLoop extends Action
  case object Halt extends Action
  case object Fail extends Action
}

sealed trait UnitKind
object UnitKind {
  case object Multiplier extends UnitKind
  case object Inverter extends UnitKind
  case object Adder extends UnitKind
  case object Memory extends UnitKind
  case object Bits extends UnitKind
  case object Control extends UnitKind
  case object Secret extends UnitKind
  case object Hash extends UnitKind
  case object Entropy extends UnitKind
}

sealed trait Location
object Location {
  case object A extends Location
  case object B extends Location
  case object Rs extends Location
  case object Rd extends Location
  case object Pointer extends Location
  case object Flag extends Location
  case object Index extends Location
  case object Data extends Location
  case object Key extends Location
  case object Pc extends Location
  case object Sponge extends Location
  case object Hash extends Location
}

sealed trait Step
object Step {
  case object Clear extends Step
  case object Copy extends Step
  case object Keep extends Step
  case object DoubleSource extends Step
  case object Double extends Step
  case object AddKept extends Step
  case object KeepPower extends Step
  final case class Square(times: Int) extends Step
  case object MultiplyByKept extends Step
  case object MultiplyByPower extends Step
}

sealed trait Access
object Access {
  case object Read extends Access
  case object Write extends Access
  case object ReadWrite extends Access
  case object WriteIdle extends Access
  case object WriteLoading extends Access
}

sealed trait DatapathKind
object DatapathKind {
  case object Fabric extends DatapathKind
  case object Dsp extends DatapathKind
  case object DigitSerial extends DatapathKind
}

/** A kind of operand, and its bits in an instruction. */
final case class OperandField(name: String, offset: Int, width: Int) {
  def of(word: Bits): UInt = word(offset, width bits).asUInt
}

/** A row of the instruction table. */
final case class Encoding(
    mnemonic: String,
    bits: MaskedLiteral,
    operands: Seq[OperandField],
    action: Action,
    unit: UnitKind,
    feature: String,
    reads: Set[Location],
    writes: Set[Location]
)

/** For how long a port occupies its unit, and whether the run then waits. */
final case class PortTiming(port: Port, cycles: Int, waits: Boolean)

/** A control register of the bus port, and the first version of the map that has it. */
final case class BusRegister(address: Int, access: Access, since: Int)

/** A range of bus addresses, aligned to its size. */
final case class BusWindow(base: Int, size: Int)

/** A number of cycles that grows with the number of 64-bit grains in R. */
final case class Cycles(fixed: Int, perGrain: Int) {
  def at(grains: Int): Int = fixed + perGrain * grains
  def +(cycles: Int): Cycles = copy(fixed = fixed + cycles)
}

/** A row of a core's list of long units. */
final case class LongUnit(kind: UnitKind, count: Int, interval: Cycles, delivery: Cycles) {
  def name: String = kind.toString.toLowerCase(java.util.Locale.ROOT)
}

final case class Timing(overlaps: Boolean, register: Int, state: Int, redirect: Int, longUnits: Seq[LongUnit]) {
  def of(kind: UnitKind): LongUnit = longUnits.find(_.kind == kind).get

  /** Stops the generator unless the table lists just the units that a datapath builds. */
  def requireUnits(built: LongUnit*): Unit = require(longUnits == built, s"the table lists $longUnits, but the datapath has $built")
}

/** A row of the table of cores. */
final case class Profile(
    name: String,
    id: Int,
    mapVersion: Int,
    field: Int,
    features: Set[String],
    polynomial: Option[BigInt],
    inversion: Seq[Step],
    maxBits: Int,
    wordBits: Int,
    maxGrains: Int,
    codeWords: Int,
    dataWords: Int,
    datapath: DatapathKind,
    digitBits: Int,
    timing: Timing
) {
  def isBinary: Boolean = polynomial.isDefined
  def hasWordLogic: Boolean = features("logic")
  def isVault: Boolean = features("ports")
  def isDsp: Boolean = datapath == DatapathKind.Dsp
  def isDigitSerial: Boolean = datapath == DatapathKind.DigitSerial

  /** Whether a result serves as an operand before it has been written. */
  def forwards: Boolean = timing.register == 2

  /** Whether products and inverses come from units of their own, later than sums. */
  def hasLongUnits: Boolean = timing.longUnits.exists(_.delivery != Cycles(0, 0))

  /** What the names of all its Verilog modules start with. */
  def prefix: String = s"ecc19_$name"
}
