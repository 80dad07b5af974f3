package ecc19.compact

import ecc19.arithmetic.Inverter
import spinal.core._
import spinal.lib._

/** Computes x⁻¹ mod m for x < m, and 0 for 0, short of a final correction.
  *
  * It takes the division steps that [[ecc19.arithmetic.Inverter]] explains, one in each turn. A step
  * is decided by the lowest bits, which come first, and by the sign of e. That comes last from the step
  * before, just in time for the second of e's two additions.
  */
final class SerialInverter(digits: Digits) extends Component {
  val io = new Bundle {
    val first: Bool = in(Bool())

    /** High for one turn for each step. Three turns after that, the unit holds only zeros. */
    val active: Bool = in(Bool())

    /** High in the first of those turns, in which x passes. */
    val start: Bool = in(Bool())
    val x, modulus = in(digits.digit)

    /** In the turn after the last, the result is a − b. */
    val a, b = out(digits.digit)
  }

  private val place = Reg(UInt(log2Up(digits.turn) bits)) init 0
  place := place + 1

  /** One of f, g, d and e. Its digits show on `entering` from cycle 0, and on `value` from cycle 1. */
  private final class Ring(initial: UInt) extends Area {
    val returning: UInt = digits.digit
    val entering: UInt = Mux(io.start, initial, returning).andMask(io.active)
    val value: UInt = RegNext(entering)

    /** The ring is a RAM, since an iCE40 has no shift registers in its LUTs, and few flip-flops. */
    def becomes(next: UInt, fromCycle: Int): Unit = {
      val memory = Mem(digits.digit, 1 << widthOf(place)).setCompositeName(this, "memory")
      memory.write(place, next)
      returning := memory.readSync(place - (digits.turn - fromCycle - 1))
    }
  }
  private val f = new Ring(io.modulus)
  private val g = new Ring(io.x)
  private val d = new Ring(U(0, digits.width bits))
  private val e = new Ring(io.first.asUInt.resize(digits.width))
  private val inCycle = History(io.first, digits.turn)

  private val delta = Reg(Inverter.deltaType(digits.wordBits))
  private val swaps = g.entering.lsb && !delta.msb
  private val odd = RegNextWhen(g.entering.lsb, io.first)
  private val swap = RegNextWhen(swaps, io.first)
  when(io.first)(delta := Mux(swaps, -delta, delta + 1))
  when(!io.active)(delta.clearAll())

  private val twiceG = Digits.sum(g.value, f.value.andMask(odd), swap, inCycle(1))
  private val eWithD = Digits.sum(e.value, d.value.andMask(odd), swap, inCycle(1))

  private val twiceE = digits.digit
  private val needsModulus = e.value.lsb ^ (odd && d.value.lsb)
  private val addsModulus = RegNextWhen(needsModulus, inCycle(1))
  private val subtractsModulus = RegNextWhen(needsModulus && !twiceE.msb, inCycle(1))
  twiceE := Digits.sum(eWithD, Delay(io.modulus, 2).andMask(addsModulus), subtractsModulus, inCycle(2))

  private val nextF = Mux(swap, g.value, f.value)
  f.becomes(nextF, fromCycle = 1)
  d.becomes(Mux(swap, e.value, d.value), fromCycle = 1)
  g.becomes(Digits.half(twiceG, inCycle(2)), fromCycle = 3)
  e.becomes(Digits.half(twiceE, inCycle(3)), fromCycle = 4)

  private val negative = RegNextWhen(nextF.msb, inCycle.last)
  io.a := d.returning.andMask(!negative)
  io.b := d.returning.andMask(negative)
}
