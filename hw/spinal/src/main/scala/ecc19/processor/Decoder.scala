package ecc19.processor

import ecc19.decoding.{Adder, Decoding, Line, Multiplier, Ports, Uses, Bits => BitLines, Control => ControlLines}
import ecc19.generated.Isa
import ecc19.generated.Isa.Operand
import ecc19.{Action, Encoding, Location, MappedApart, Modulus, Profile, Step, UnitKind}
import spinal.core._
import spinal.lib._

/** Turns a word into its `step`th operation, from the generated instruction table and each unit's
  * `Decoding`. Once a step has written rd, which `rdIsWritten` tells, those after it read rd in place of a.
  *
  * A word that matches no row, or lies beyond the code, becomes an operation that reads and does nothing.
  */
final class Decoder(profile: Profile, word: Bits, address: UInt, beyondCode: Bool, step: UInt, rdIsWritten: Bool, wordIsLate: Boolean) extends Area {
  private val expansion = Expansion.of(profile)
  private val rows = Isa.Encodings.filter(row => profile.features(row.feature))
  private val matches = rows.map(row => row -> (word === row.bits && !beyondCode).setName(s"is_${row.mnemonic}"))

  private def where(test: Encoding => Boolean): Bool = matches.collect { case (row, hit) if test(row) => hit }.orR
  private def isInstruction: Bool = if (wordIsLate) Recogniser.knows(rows, word) && !beyondCode else where(_ => true)
  private def raises(line: Line): Bool = where(Decoding.lines(_)(line))
  private def factorSlot(row: Encoding): Option[Int] = Decoding.lines(row).collectFirst { case Multiplier.BySlot(slot) => slot }

  /** The bit unit finds the flag and X in order. Any other must wait for them. */
  private def awaits(state: Location): Bool = where(row => row.reads(state) && row.unit != UnitKind.Bits)

  private val expands = where(_.action == expansion.action)

  /** A word that comes straight from block RAM is too late for the whole table of steps. Only its first step needs it so:
    * for any later one the word has stood still, and is known to expand.
    */
  private val heldFactor = Option.when(wordIsLate)(RegNext(Operand.Factor.of(word)).setName("heldFactor"))

  /** Whether this is one of an instruction's several steps, and `test` holds for those from it on. */
  private def stepping(test: Seq[Step] => Boolean): Bool = {
    val verdicts = expansion.variants.map(_.tails.filter(_.nonEmpty).zipWithIndex.collect {
      case (rest, position) if test(rest) => BigInt(1) << position
    }.sum)
    // One flat constant. Synthesis would take a table of tables for a ROM, and move it ahead of the word's register.
    val table = verdicts.map(B(_, 1 << widthOf(step) bits)).asBits()
    def ofFirstStep = verdicts.map(it => Bool(it.testBit(0))).asBits()
    if (verdicts.forall(_ == 0)) False
    else
      heldFactor.fold(expands && table((Operand.Factor.of(word) @@ step).resized)) { held =>
        Mux(step === 0, expands && ofFirstStep(Operand.Factor.of(word)), table(held @@ step))
      }
  }
  private def stepIs(kinds: Step*): Bool = stepping(rest => kinds.contains(rest.head))
  private def squares(test: Int => Boolean): Bool = stepping(_.head match {
    case Step.Square(times) => test(times)
    case _                  => false
  })

  val op: MicroOp = MicroOp(profile)
  op.address := address
  op.word := word
  op.hasDestination := where(_.writes(Location.Rd))
  op.readsFlag := awaits(Location.Flag)
  op.indexed := awaits(Location.Index)

  locally {
    import op.sources._
    val source = Mux(rdIsWritten, Operand.Rd.of(word), Operand.A.of(word))
    a := Mux(where(_.reads(Location.Rs)), Operand.Rs.of(word), source)
    b := Mux(expands, source, Operand.B.of(word))
    readsA := where(row => row.reads(Location.A) || row.reads(Location.Rs))
    // Clearing is a − a.
    readsB := where(_.reads(Location.B)) || stepIs(Step.Clear, Step.DoubleSource, Step.Double) || squares(_ => true)
    if (profile.hasWordLogic) {
      // The form rd ← rd op a has its first operand in rd, and its second where others have their first.
      val updates = where(_.reads(Location.Rd))
      when(updates)(a := Operand.Rd.of(word))
      when(updates || raises(Adder.Doubles)) {
        b := Operand.A.of(word)
        readsB := True
      }
    }
    readsSlot := where(factorSlot(_).isDefined) || stepIs(Step.AddKept, Step.MultiplyByKept, Step.MultiplyByPower)
    slot := Mux(stepIs(Step.MultiplyByPower), U(Types.PowerSlot), U(Types.KeptSlot))
    for ((row, hit) <- matches; factor <- factorSlot(row)) when(hit)(slot := factor)
    selects := raises(Adder.Selects)
    modulus.p := raises(Uses(Modulus.P))
    modulus.n := raises(Uses(Modulus.N))
  }

  locally {
    import op.effect._
    rd := Operand.Rd.of(word)
    writesRegister := op.hasDestination && !keeps && !(Bool(profile.hasLongUnits) && (multiplies || inverts))
    last := !stepping(_.size > 1)
    keeps := stepIs(Step.Keep, Step.KeepPower)
    keepsPower := stepIs(Step.KeepPower)
    loads := where(_.reads(Location.Data))
    stores := where(_.writes(Location.Data))
    subtracts := raises(Adder.Subtracts) || stepIs(Step.Clear)
    multiplies := where(_.unit == UnitKind.Multiplier) || stepIs(Step.MultiplyByKept, Step.MultiplyByPower) || squares(_ => true)
    inverts := where(_.unit == UnitKind.Inverter && profile.hasLongUnits)
    accumulates := where(_.reads(Location.Rd))
    // A step's first squaring is the product of rd with itself.
    squarings := 0
    for (times <- 1 to Multiplier.MostSquarings) when(raises(Multiplier.Squares(times)) || squares(_ == times + 1))(squarings := times)
    testsEqual := raises(Adder.TestsEqual)
    testsLess := raises(Adder.TestsLess)
    bitToFlag := raises(BitLines.ToFlag)
    bitXorFlag := raises(BitLines.XorFlag)
    bitIntoIndex := raises(BitLines.IntoIndex)
    setsPointer := raises(BitLines.SetsPointer)
    addsPointer := raises(BitLines.AddsPointer)
    setsIndex := raises(BitLines.SetsIndex)
    addsIndex := raises(BitLines.AddsIndex)
  }

  locally {
    import op.control._
    jumpsIfSet := raises(ControlLines.JumpsIfSet)
    jumpsIfClear := raises(ControlLines.JumpsIfClear)
    calls := raises(ControlLines.Calls)
    returns := raises(ControlLines.Returns)
    loops := raises(ControlLines.Loops)
    endsLoop := raises(ControlLines.EndsLoop)
    halts := raises(ControlLines.Halts)
    fails := raises(ControlLines.Fails)
    illegal := !isInstruction
  }
  op.control.beyondCode := beyondCode

  if (profile.hasWordLogic) {
    val lines = WordLogic.Functions.map { case (function, _) => Adder.Computes(function) }
    val wanted = Isa.Encodings.flatMap(Decoding.lines).collect { case line: Adder.Computes => line }
    require(wanted.forall(lines.contains), s"the word logic lacks one of $wanted")
    op.logic.valid := lines.map(raises).orR
    op.logic.function := OHToUInt(lines.map(raises))
  }
  if (profile.isVault) for (row <- Isa.Ports) op.port(row.port) := raises(Ports.Reaches(row.port))
}

/** Tells whether a word matches any row, which is the deepest part of decoding. */
final class Recogniser(rows: Seq[Encoding]) extends Component with MappedApart {
  val io = new Bundle {
    val word: Bits = in(Bits(Isa.InstructionBits bits))
    val isKnown: Bool = out(Bool())
  }
  io.isKnown := rows.map(io.word === _.bits).reduceBalancedTree(_ || _)
}

object Recogniser {
  def knows(rows: Seq[Encoding], word: Bits): Bool = {
    val recogniser = new Recogniser(rows).setName("recogniser")
    recogniser.io.word := word
    recogniser.io.isKnown
  }
}

/** The instruction that a core carries out in several steps, and its steps for each value of its factor. */
final case class Expansion(action: Action, variants: Seq[Seq[Step]])

object Expansion {
  def of(profile: Profile): Expansion =
    if (profile.isBinary) Expansion(Action.Invert(Modulus.P), Seq(profile.inversion)) else Expansion(Action.Scale, Isa.ScaleSteps)
}
