package ecc19.ports

import ecc19.Port

/** What the secret unit does for each port, step by step: the modes Ascon-XOF128 and Ascon-AEAD128 of NIST SP 800-232. */
object Recipes {

  /** A lane that a step sums with others. */
  sealed trait Term
  case object Operand extends Term
  case object Mask extends Term
  case object Root extends Term
  case object Message extends Term
  final case class State(lane: Int) extends Term
  final case class Constant(value: BigInt) extends Term

  sealed trait Step {
    def cycles: Int = 1
  }
  case object Rest extends Step
  case object Clear extends Step
  final case class Permute(rounds: Int) extends Step {
    override def cycles: Int = 2 * rounds
  }

  /** Adds a freshly shared sum to lane `to` of the state or, if there is none, gives it out as a lane of the result.
    * `lane` is the place in the result, and in each of the words among the terms.
    */
  final case class Sum(terms: Set[Term], lane: Int, to: Option[Int]) extends Step

  /** The first step of a squeeze or a text follows `opening`, which ends what was absorbed before it. */
  final case class Recipe(opening: Seq[Step], body: Seq[Step]) {

    /** A step reads the state a cycle before it changes it, so it must not directly follow a change of what it reads. */
    private def spaced(steps: Seq[Step]): Seq[Step] = steps.zip(Rest +: steps).flatMap {
      case (sum: Sum, Sum(_, _, Some(changed))) if sum.terms(State(changed)) => Seq(Rest, sum)
      case (sum: Sum, Permute(_)) if StateLanes.map(State).exists(sum.terms) => Seq(Rest, sum)
      case (step, _)                                                         => Seq(step)
    }

    val steps: Seq[Step] = spaced(opening ++ body)
    val bodyStart: Int = steps.size - spaced(body).size
  }

  val StateLanes: Range = 0 until MaskedAscon.Lanes
  private val WordLanes = 0 until LanesInWord
  private val (long, short) = (Permute(MaskedAscon.MostRounds), Permute(8))
  private val input: Set[Term] = Set(Operand, Mask)

  private def add(terms: Set[Term], lane: Int, to: Int): Step = Sum(terms, lane, Some(to))
  private def give(terms: Set[Term], lane: Int): Step = Sum(terms, lane, None)
  private def addConstant(value: BigInt, to: Int): Step = add(Set(Constant(value)), 0, to)
  private def addKey(to: Int): Seq[Step] = Seq(add(input, 0, to), add(input, 1, to + 1))

  /** All data are whole blocks, so padding is a block of its own. */
  private val pad = addConstant(1, 0)

  /** Every lane gets a sum, even of nothing, so that the whole state is freshly shared. */
  private def begin(initialValue: Long, terms: Set[Term]): Seq[Step] =
    Seq(Clear, addConstant(initialValue, 0)) ++ WordLanes.map(lane => add(terms, lane, lane + 1)) :+ long

  private val beginXof = begin(0x0000080000cc0003L, Set())
  private def absorb(terms: Term*): Seq[Step] = WordLanes.flatMap(lane => Seq(add(terms.toSet, lane, 0), long))

  /** A word is two blocks of the AEAD. `steps` has a lane of the word, and the lane of the state that it meets. */
  private def blocks(steps: (Int, Int) => Seq[Step]): Seq[Step] =
    WordLanes.grouped(2).toSeq.flatMap(_.zipWithIndex.flatMap(steps.tupled) :+ short)

  /** The result is the operand, the mask and the state. The state then takes the plaintext. */
  private def text(plaintext: Int => Set[Term]): Recipe = Recipe(
    opening = Seq(pad, short, addConstant(BigInt(1) << 63, 4)),
    body = blocks((lane, rate) => Seq(give(input + State(rate), lane), add(plaintext(rate), lane, rate)))
  )

  private def plain(steps: Seq[Step]): Recipe = Recipe(Seq(), steps)

  val OfPorts: Seq[(Port, Recipe)] = Seq(
    Port.Xof -> plain(beginXof),
    Port.XofRoot -> plain(beginXof ++ absorb(Root)),
    Port.Absorb -> plain(absorb(Operand, Mask)),
    Port.Squeeze -> Recipe(Seq(pad), WordLanes.flatMap(lane => Seq(long, give(Set(State(0), Mask), lane)))),
    Port.Aead -> plain(begin(0x00001000808c0001L, input) ++ addKey(3)),
    Port.Associate -> plain(blocks((lane, rate) => Seq(add(input, lane, rate)))),
    Port.Encrypt -> text(_ => input),
    Port.Decrypt -> text(rate => Set(Operand, State(rate))),
    Port.Tag -> plain((pad +: addKey(2) :+ long) ++ addKey(3) ++ Seq(2, 3).map(lane => give(Set(State(lane + 1), Mask), lane)))
  )

  /** For each word of the host's message. */
  val OfMessage: Recipe = plain(absorb(Message, Mask))
}
