package ecc19.arithmetic

import ecc19.generated.Isa
import ecc19.{Cycles, Profile}
import spinal.core._

/** A modulus m, with −m⁻¹ mod R. */
final case class Montgomery(width: Int) extends Bundle {
  val modulus, negatedInverse = Bits(width bits)
}

object Montgomery {
  def apply(modulus: Bits, negatedInverse: Bits): Montgomery = {
    val both = Montgomery(widthOf(modulus))
    both.modulus := modulus
    both.negatedInverse := negatedInverse
    both
  }
}

final case class MultiplierPorts(width: Int, loadsEarly: Boolean, sharesModulus: Boolean) extends Bundle {

  /** High from a start to its result. While it is low, the unit holds nothing of its operands. */
  val active: Bool = in(Bool())
  val start: Bool = in(Bool())

  /** If the unit has this, it takes a, b and `choice` now and not at `start`, which may follow in the next cycle. */
  val load: Bool = loadsEarly generate in(Bool())
  val a, b = in(Bits(width bits))

  /** They stay while the unit is active. Each start chooses one. */
  val moduli: Vec[Montgomery] = in(Vec.fill(2)(Montgomery(width)))
  val choice: UInt = in(UInt(1 bits))

  /** If the unit has this, it is `moduli(choice).modulus` at `start`, from the adder's multiplexer. That saves a LUT for each bit. */
  val chosenModulus: Bits = sharesModulus generate in(Bits(width bits))
  val result: Unreduced = out(Unreduced(width))
}

/** Computes a·b·R⁻¹ mod m, short of its final addition, for any word a and any b < m. It takes one
  * digit of a in each cycle and need not know R: the time at which its result is taken decides that.
  */
abstract class MontgomeryMultiplier(width: Int, digitBits: Int, loadsEarly: Boolean = false, sharesModulus: Boolean = false) extends Component {
  require(Isa.GrainBits % digitBits == 0, "a digit must divide R")
  val io: MultiplierPorts = MultiplierPorts(width, loadsEarly, sharesModulus)

  /** The digits in R. */
  protected def digitCount: Cycles = Cycles(fixed = 0, perGrain = Isa.GrainBits / digitBits)

  /** From one start to the earliest next. */
  def interval: Cycles

  /** From a start to the one cycle in which its result is valid. */
  def latency: Cycles
}

object MontgomeryMultiplier {
  def of(profile: Profile): MontgomeryMultiplier =
    if (profile.isDsp) new DspMultiplier(profile.wordBits, profile.digitBits)
    else if (profile.digitBits > Isa.TreeDigitBits) new ChainMultiplier(profile.wordBits, profile.digitBits)
    else new TreeMultiplier(profile.wordBits, profile.digitBits)
}
