package ecc19.arithmetic

import ecc19.{Cycles, Slices}
import spinal.core._
import spinal.lib._

/** A Montgomery multiplier from LUTs and carry chains.
  *
  * With k = `digitBits`, each cycle takes the next digit aᵢ of a and does
  *
  * {{{ T ← (T + aᵢ·b·2^2k + qᵢ·m) / 2^k }}}
  *
  * where the quotient digit qᵢ makes the division exact. Because b enters two digits up, the low two
  * digits of T do not depend on aᵢ. They give qᵢ₊₁, as the second digit of −T/m mod 2^2k, a cycle
  * before it is needed: no path runs through both the quotient and the wide products. The price is
  * two more steps. At the end T = (a·b + Q·m)/R for some Q < R, so T < 2m.
  *
  * T is in carry-save form of a high radix. It is cut into blocks of w bits, and each keeps what
  * overflows it, so no carry travels further than a block. The result is the blocks and the overflows,
  * as two terms that the modular adder sums and reduces.
  *
  * The next product may start in the cycle of the last step.
  */
abstract class FabricMultiplier(width: Int, digitBits: Int, minBlockBits: Int, sharesModulus: Boolean = false)
    extends MontgomeryMultiplier(width, digitBits, sharesModulus = sharesModulus) {
  protected val k: Int = digitBits
  final def interval: Cycles = digitCount + 2

  // With w ≥ 3k, the two digits that decide the quotient lie in block 0 alone.
  protected val blockCount: Int = ((width + 2 * k) / (minBlockBits max 3 * k)) max 1
  protected val w: Int = ((width + 2 * k + blockCount - 1) / blockCount) max 3 * k

  protected def held[T <: Data](value: T, from: Bool = io.start): T = {
    val register = RegNextWhen(value, from)
    when(!io.active)(register.clearAll())
    register
  }
  protected def blocksOf(word: Bits): Seq[UInt] = word.resize(blockCount * w).asUInt.subdivideIn(w bits).toSeq

  /** T. Its signals have no prefix, since the laboratory's record is of `vault`'s Verilog as it stands, names and order included. */
  protected final class Accumulator extends Area {
    setName("")

    /** Each block's last sum, before the division: below 2^(w + k + 2). */
    val sums: Vec[UInt] = Vec.fill(blockCount)(Reg(UInt(w + k + 2 bits)))

    // Dividing by 2^k moves each block's low digit to the top of the block below.
    private val handedDown = sums.tail.map(_.resize(k)) :+ U(0, k bits)
    private val blocks = sums.zip(handedDown).map { case (sum, digit) => digit @@ sum(k until w) }
    private val overflows = sums.map(_.above(w))

    /** Block j with its overflow. */
    def carried(j: Int): UInt = (overflows(j) + blocks(j)(w - k until w)) @@ blocks(j).resize(w - k)
    def lowDigits: UInt = blocks.head.resize(2 * k)

    def show(result: Unreduced): Unit = {
      result.a := blocks.asBits().resized
      result.b := (overflows.map(_.resize(w)).asBits() << (w - k)).resized
      result.subtract := False
    }
  }
}

/** Does a whole step in one cycle, by trees of adders. */
final class TreeMultiplier(width: Int, digitBits: Int, minBlockBits: Int = 32) extends FabricMultiplier(width, digitBits, minBlockBits) {
  def latency: Cycles = interval + 1

  private val chosen = io.moduli(io.choice)
  private val factor = held(Vec(blocksOf(io.b << 2 * k).map(Multiples.of)))
  private val modulus = held(Vec(blocksOf(chosen.modulus).map(Multiples.of)))
  private val negatedInverse = held(Multiples.of(chosen.negatedInverse.asUInt.resize(2 * k)))
  private val firstStep = RegNext(io.start)

  private val digits = Reg(UInt(width max k bits))
  private val quotient = Reg(UInt(k bits))
  private val total = new Accumulator

  for (j <- 0 until blockCount) {
    val carried = total.carried(j)
    val products = factor(j).times(digits.resize(k)) +^ modulus(j).times(quotient)
    total.sums(j) := products +^ carried.andMask(!firstStep)
  }
  digits := Mux(io.start, io.a.asUInt.resized, digits |>> k)
  quotient := negatedInverse.times(total.lowDigits)(k until 2 * k)

  when(io.start || firstStep || !io.active)(quotient.clearAll())
  when(!io.active) {
    digits.clearAll()
    total.sums.foreach(_.clearAll())
  }
  total.show(io.result)
}
