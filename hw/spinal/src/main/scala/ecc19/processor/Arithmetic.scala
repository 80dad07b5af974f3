package ecc19.processor

import ecc19.arithmetic._
import ecc19.{Cycles, LongUnit, Profile, UnitKind}
import spinal.core._
import spinal.lib._

/** What the issue stage hands to the arithmetic. An operand that is not read is zero.
  * A core that forwards has already put any delivery in their place.
  */
final case class Issued(running: Bool, committed: Flow[Operation], modulus: ModulusChoice, a: Bits, b: Bits) {

  /** A pipeline register that holds zeros between runs. */
  def staged[T <: Data](value: T): T = {
    val register = RegNext(value)
    when(!running)(register.clearAll())
    register
  }
}

/** The part of the datapath that depends on the kind of field. */
sealed trait Arithmetic extends Area {

  /** What enters the pipeline in this cycle. */
  def operation: Flow[Operation]

  /** The results of the long units, as they enter it. */
  def deliveries: Seq[Flow[Unreduced]]

  /** Operands a and b, in the first stage. */
  def word: Bits
  def otherWord: Bits

  // In the second stage.
  def result: Bits
  def equal: Bool
  def less: Bool
}

/** The units of a prime field. A product or an inverse passes the pipeline a second time, to be reduced
  * and written. So one adder and one write port serve all.
  */
final class PrimeArithmetic(profile: Profile, issued: Issued, storage: Storage, products: UnitControl, inverses: UnitControl, ahead: Option[Lookahead])
    extends Arithmetic {
  private val width = profile.wordBits

  // Where the second half goes on into the operands, longer blocks leave it fewer carries to find.
  private val adder = new ModularAdder(width, KoggeStone.DefaultBlockBits * (if (profile.forwards) 2 else 1), profile.forwards)
  private val multiplier = MontgomeryMultiplier.of(profile)
  private val inverter = Inversion.of(profile)
  profile.timing.requireUnits(
    LongUnit(UnitKind.Multiplier, count = 1, multiplier.interval, multiplier.latency + 1),
    LongUnit(UnitKind.Inverter, count = 1, inverter.cycles + 2, inverter.cycles + 2)
  )

  val operation: Flow[Operation] = CombInit(issued.committed)
  private val choice = CombInit(issued.modulus)
  private val chosen = Unreduced(width)
  chosen.a := issued.a.resized
  chosen.b := issued.b.resized
  chosen.subtract := issued.committed.effect.subtracts

  private val longUnits = Seq(products -> multiplier.io.result, inverses -> inverter.io.result)
  def deliveries: Seq[Flow[Unreduced]] = longUnits.map { case (unit, result) => unit.delivery.translateWith(result) }

  for ((unit, result) <- longUnits) {
    when(unit.delivery.valid) {
      operation.valid := True
      operation.effect.clearAll()
      operation.effect.allowOverride()
      operation.effect.rd := unit.delivery.rd
      operation.effect.writesRegister := True
      operation.effect.last := True
      choice := unit.delivery.modulus
      if (profile.forwards) chosen.subtract := result.subtract else chosen := result
    }
  }

  private val terms = issued.staged(chosen)
  private val modulus = RegNext(storage.io.p.andMask(choice.p) | storage.io.n.andMask(choice.n))
  private def starts(wanted: Bool): Bool = RegNext(issued.committed.valid && wanted)
  val word: Bits = terms.a.resize(width)
  def otherWord: Bits = terms.b.resize(width)

  adder.io.terms := terms
  adder.io.modulus := modulus

  multiplier.io.active := products.active
  multiplier.io.start := starts(issued.committed.effect.multiplies)
  multiplier.io.a := (if (ahead.isDefined) issued.a.resized else word)
  multiplier.io.b := (if (ahead.isDefined) issued.b.resized else terms.b.resized)
  multiplier.io.moduli := Vec(Montgomery(storage.io.p, storage.io.negatedInverseP), Montgomery(storage.io.n, storage.io.negatedInverseN))
  multiplier.io.choice := (if (ahead.isDefined) issued.modulus.n else RegNext(choice.n)).asUInt
  Option(multiplier.io.chosenModulus).foreach(_ := modulus)

  inverter.io.active := inverses.active
  inverter.io.start := starts(issued.committed.effect.inverts)
  inverter.io.x := word
  inverter.io.modulus := modulus

  for (known <- ahead) {
    multiplier.io.load := known.productIsNext
    inverter.io.grains := known.grains
  }

  def result: Bits = adder.io.result
  def equal: Bool = adder.io.equal
  def less: Bool = adder.io.less
}

/** The one unit of a binary field, in which every operation takes two stages. */
final class BinaryArithmetic(profile: Profile, polynomial: BigInt, issued: Issued, storage: Storage) extends Arithmetic {
  private def everyCycle(kind: UnitKind) = LongUnit(kind, count = 1, interval = Cycles(1, 0), delivery = Cycles(0, 0))
  profile.timing.requireUnits(everyCycle(UnitKind.Multiplier), everyCycle(UnitKind.Inverter))

  val operation: Flow[Operation] = issued.committed
  def deliveries: Seq[Flow[Unreduced]] = Nil
  private val effect = operation.effect
  val word: Bits = issued.staged(issued.a)

  private val unit = new BinaryUnit(profile.wordBits, polynomial)
  storage.io.registerC := effect.rd
  unit.io.a := word
  unit.io.b := issued.staged(issued.b)
  unit.io.c := issued.staged(storage.io.c.andMask(effect.accumulates))
  unit.io.multiplies := RegNext(effect.multiplies)
  unit.io.squarings := RegNext(effect.squarings)

  def otherWord: Bits = unit.io.b
  def result: Bits = unit.io.result
  def equal: Bool = unit.io.equal
  def less: Bool = unit.io.less
}
