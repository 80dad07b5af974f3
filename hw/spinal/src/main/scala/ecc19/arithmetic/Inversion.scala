package ecc19.arithmetic

import ecc19.generated.Isa
import ecc19.{Cycles, Profile}
import spinal.core._

/** Computes x⁻¹ mod m for x < m, and 0 for 0, short of a final correction and in a fixed time. */
abstract class Inversion(width: Int, countsSteps: Boolean) extends Component {
  protected val maxGrains: Int = (width - 1) / Isa.GrainBits + 1

  val io = new Bundle {
    /** High from the start to the result. While it is low, the unit holds only zeros. */
    val active: Bool = in(Bool())
    val start: Bool = in(Bool())

    /** The number of 64-bit grains in R, for a unit that must know its last step. */
    val grains: UInt = countsSteps generate in(UInt(log2Up(maxGrains + 1) bits))
    val x: Bits = in(Bits(width bits))
    val modulus: Bits = in(Bits(width bits))
    val result: Unreduced = out(Unreduced(width))
  }

  /** The result is valid one cycle more than this after `start`. */
  def cycles: Cycles
}

object Inversion {
  def of(profile: Profile): Inversion =
    if (profile.isDsp) new CarrySaveInverter(profile.wordBits) else new Inverter(profile.wordBits)
}
