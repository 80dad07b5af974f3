package ecc19.ports

import ecc19.ports.Recipes._
import spinal.core._
import spinal.lib._

/** A step of a recipe, as control lines. All are low between recipes. */
final case class StepLines() extends Bundle {
  val valid, last = Bool()
  val clears, permutes = Bool()
  val takesOperand, takesMask, takesRoot, takesMessage = Bool()
  val takesState: Bits = Bits(MaskedAscon.Lanes bits)
  val constant: Bits = Bits(LaneBits bits)
  val lane: UInt = UInt(log2Up(LanesInWord) bits)
  val addsTo: Bits = Bits(MaskedAscon.Lanes bits)
  val gives: Bool = Bool()
}

/** Follows the secret unit's recipes. The first step is on `io.step` two cycles after the command. */
final class RecipeReader extends Component {
  val io = new Bundle {
    val running: Bool = in(Bool())
    val command: PortLines = in(PortLines())

    /** A lane of the message is there. The first of a word starts its recipe, and a step waits for each other. */
    val hasMessage: Bool = in(Bool())
    val step: StepLines = out(Reg(StepLines()))

    /** This is the step's last cycle. */
    val proceeds: Bool = out(Bool())

    /** Twice the number of the round, and 1 more in its second half. */
    val halfRound: UInt = out(Reg(UInt(log2Up(2 * MaskedAscon.MostRounds) bits)))
    val busy: Bool = out(Bool())
  }
  import io.{halfRound, step}

  // All recipes stand in one list, after the place at which the reader rests.
  private val recipes = OfPorts.map(_._2) :+ OfMessage
  private val steps = Rest +: recipes.flatMap(_.steps)
  private val starts = recipes.scanLeft(1)(_ + _.steps.size)
  private val place = Reg(UInt(log2Up(steps.size) bits))

  private def at(places: Seq[Int]): Bool =
    if (places.isEmpty) False else B(places.map(BigInt(1) << _).sum, 1 << widthOf(place) bits)(place)
  private def where(test: Step => Boolean): Bool = at(steps.indices.filter(index => test(steps(index))))
  private def whereSum(test: Sum => Boolean): Bool = where(PartialFunction.cond(_) { case sum: Sum => test(sum) })
  private def takes(term: Term): Bool = whereSum(_.terms(term))

  private val next = StepLines()
  next.valid := place =/= 0
  next.last := at(starts.tail.map(_ - 1))
  next.clears := where(_ == Clear)
  next.permutes := where(PartialFunction.cond(_) { case Permute(_) => true })
  next.takesOperand := takes(Operand)
  next.takesMask := takes(Mask)
  next.takesRoot := takes(Root)
  next.takesMessage := takes(Message)
  next.takesState := StateLanes.map(lane => takes(State(lane))).asBits()
  next.constant := (0 until LaneBits).map { bit =>
    whereSum(_.terms.exists(PartialFunction.cond(_) { case Constant(value) => value.testBit(bit) }))
  }.asBits()
  next.lane := Seq(1, 2).map(weight => whereSum(sum => (sum.lane & weight) != 0)).asBits().asUInt
  next.addsTo := StateLanes.map(lane => whereSum(_.to.contains(lane))).asBits()
  next.gives := whereSum(_.to.isEmpty)

  io.proceeds := Mux(step.permutes, halfRound === 2 * MaskedAscon.MostRounds - 1, !step.takesMessage || io.hasMessage)
  io.busy := next.valid || step.valid

  when(step.permutes)(halfRound := halfRound + 1)
  when(io.proceeds) {
    step := next
    when(next.valid)(place := (place + 1).andMask(!next.last))
    halfRound := 0
    for (rounds <- steps.collect { case Permute(rounds) => rounds }.distinct)
      when(where(_ == Permute(rounds)))(halfRound := 2 * (MaskedAscon.MostRounds - rounds))
  }

  /** The last recipe had an opening, so one that follows it goes on without. */
  private val opened = Reg(Bool())
  // No command cuts a recipe short, so the root secret always passes a whole permutation, whatever the issue stage does.
  for (((port, recipe), start) <- OfPorts.zip(starts)) when(io.command(port) && !io.busy) {
    place := start
    if (recipe.opening.nonEmpty) when(opened)(place := start + recipe.bodyStart)
    opened := Bool(recipe.opening.nonEmpty)
  }
  when(io.hasMessage && !io.busy)(place := starts(OfPorts.size))

  when(!io.running)(Seq(place, step, halfRound, opened).foreach(_.clearAll()))
}
