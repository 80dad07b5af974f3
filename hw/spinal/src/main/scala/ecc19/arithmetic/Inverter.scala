package ecc19.arithmetic

import ecc19.Cycles
import ecc19.generated.Isa
import spinal.core._

/** Inverts by the division steps of Bernstein and Yang, from (δ, f, g) = (1/2, m, x):
  *
  * {{{
  * (δ, f, g) ← (1 − δ, g, (g − f)/2)     if g is odd and δ > 0
  *             (1 + δ, f, (g + f)/2)     if g is odd and δ < 0
  *             (1 + δ, f, g/2)           if g is even
  * }}}
  *
  * A step looks only at one bit of g and at the sign of δ, so it needs no comparison. After
  * ⌊(45907·bits + 26313)/19929⌋ steps (Wuille's bound for this start), g = 0 and f = ±gcd(m, x), and
  * further steps leave f alone. 148 steps for every 64 bits meet that bound.
  *
  * d and e follow f and g modulo m, with d·x ≡ f and e·x ≡ g, so in the end the inverse is f·d. Both
  * stay in (−m, m): an odd e ± d is made even by adding m with the sign opposite to that of e, which
  * keeps it in (−2m, 2m).
  *
  * A step takes two cycles, one for each half of the Kogge-Stone adders.
  */
final class Inverter(width: Int, blockBits: Int = KoggeStone.DefaultBlockBits) extends Inversion(width, countsSteps = false) {
  def cycles: Cycles = Cycles(fixed = 0, perGrain = 2 * Inverter.StepsPerGrain)

  private val f, g, d, e = Reg(Bits(width + 1 bits))
  private val modulus = RegNextWhen(io.modulus, io.start)
  private val finishing = Reg(Bool())

  private val delta = Reg(Inverter.deltaType(width))

  private val odd = g.lsb
  private val swap = odd && !delta.msb
  private val addsModulus = e.lsb ^ (odd && d.lsb)
  private val subtractsModulus = addsModulus && !e.msb

  private def widened(value: Bits): Bits = value.msb ## value
  private def term(value: Bits, present: Bool, negated: Bool): Bits =
    KoggeStone.complementIf(negated, widened(value).andMask(present))

  private val twiceG = RegNext(KoggeStone.begin(widened(g), term(f, odd, swap), swap, blockBits))
  private val twiceE = RegNext(
    KoggeStone.begin(
      widened(e),
      term(d, odd, swap),
      term(modulus.resize(width + 1), addsModulus, subtractsModulus),
      (swap, subtractsModulus),
      blockBits
    )
  )

  finishing := !finishing
  when(finishing) {
    g := KoggeStone.finish(twiceG).dropLow(1)
    e := KoggeStone.finish(twiceE).dropLow(1)
  } otherwise {
    delta := Mux(swap, -delta, delta + 1)
    when(swap) {
      f := g
      d := e
    }
  }
  when(io.start) {
    f := io.modulus.resized
    g := io.x.resized
    e := 1
  }
  when(io.start || !io.active) {
    d.clearAll()
    delta.clearAll()
    finishing.clear()
  }
  when(!io.active)(Seq(f, g, e).foreach(_.clearAll()))

  io.result.a := d.andMask(!f.msb)
  io.result.b := d.andMask(f.msb)
  io.result.subtract := True
}

object Inverter {
  val StepsPerGrain: Int = 148

  /** Room for δ − 1/2, whose magnitude grows by at most 1 in a step. */
  def deltaType(width: Int): SInt = SInt(log2Up(StepsPerGrain * (width / Isa.GrainBits + 1) + 1) + 1 bits)
}
