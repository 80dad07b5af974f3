package ecc19.processor

import ecc19.Action._
import ecc19.Addressing.Indexed
import ecc19.BitUse._
import ecc19.Condition._
import ecc19.generated.Isa
import ecc19.generated.Isa.Operand
import ecc19.{Action, Encoding, Modulus, ScaleStep}
import spinal.core.{Select => _, _}
import spinal.lib._

/** Turns a word into its `step`th operation, from the generated instruction table alone.
  *
  * A word that matches no row, or lies beyond the code, becomes an operation that reads and does nothing.
  */
final class Decoder(word: Bits, address: UInt, beyondCode: Bool, step: UInt) extends Area {
  private val matches = Isa.Encodings.map(row => row -> (word === row.bits && !beyondCode).setName(s"is_${row.mnemonic}"))

  private def where(test: Encoding => Boolean): Bool = matches.collect { case (row, hit) if test(row) => hit }.orR
  private def does(actions: Action*): Bool = where(row => actions.contains(row.action))
  private def doesLike(test: PartialFunction[Action, Unit]): Bool = where(row => test.isDefinedAt(row.action))

  private def uses(modulus: Modulus): Bool = doesLike {
    case Add(`modulus`) | Subtract(`modulus`) | Multiply(`modulus`) | MultiplyBy(`modulus`, _) | Invert(`modulus`) => ()
    case Scale if modulus == Modulus.P => ()
  }

  /** Whether this is a step of `MUL_CNST` for which `test`, given the steps from this one on, holds. */
  private def scaling(test: Seq[ScaleStep] => Boolean): Bool = {
    val byFactor = Isa.ScaleSteps.map(steps => B(steps.tails.filter(_.nonEmpty).map(rest => Bool(test(rest))).toSeq).resize(1 << step.getWidth))
    does(Scale) && Vec(byFactor)(Operand.Factor.of(word))(step)
  }
  private def scalesBy(kinds: ScaleStep*): Bool = scaling(rest => kinds.contains(rest.head))

  val op: MicroOp = MicroOp()
  op.address := address
  op.word := word
  op.hasDestination := where(_.operands.contains(Operand.Rd))
  op.readsFlag := does(Select, Jump(IfSet), Jump(IfClear))
  op.indexed := does(Load(Indexed), Store(Indexed))

  locally {
    import op.sources._
    val accumulates = scalesBy(ScaleStep.Double, ScaleStep.AddKept)
    a := Operand.A.of(word)
    when(where(_.operands.contains(Operand.Rs)))(a := Operand.Rs.of(word))
    when(accumulates)(a := Operand.Rd.of(word))
    b := Mux(does(Scale), a, Operand.B.of(word))
    readsA := where(_.operands.exists(Set(Operand.A, Operand.Rs)))
    // Clearing is a − a.
    readsB := where(_.operands.contains(Operand.B)) || scalesBy(ScaleStep.Clear, ScaleStep.DoubleSource, ScaleStep.Double)
    readsSlot := doesLike { case _: MultiplyBy => () } || scalesBy(ScaleStep.AddKept)
    slot := Types.KeptSlot
    for ((Encoding(_, _, _, MultiplyBy(_, factor)), hit) <- matches) when(hit)(slot := factor)
    selects := does(Select)
    modulus.p := uses(Modulus.P)
    modulus.n := uses(Modulus.N)
  }

  locally {
    import op.effect._
    rd := Operand.Rd.of(word)
    writesRegister := op.hasDestination && !(multiplies || inverts || keeps)
    last := !scaling(_.size > 1)
    keeps := scalesBy(ScaleStep.Keep)
    loads := doesLike { case _: Load => () }
    stores := doesLike { case _: Store => () }
    subtracts := doesLike { case _: Subtract | Equal | Less => () } || scalesBy(ScaleStep.Clear)
    multiplies := doesLike { case _: Multiply | _: MultiplyBy => () }
    inverts := doesLike { case _: Invert => () }
    testsEqual := does(Equal)
    testsLess := does(Less)
    bitToFlag := does(Bit(ToFlag))
    bitXorFlag := does(Bit(XorFlag))
    bitIntoIndex := does(Bit(IntoIndex))
    setsPointer := does(SetPointer)
    addsPointer := doesLike { case AddPointer | _: Bit => () }
    setsIndex := does(SetIndex)
    addsIndex := does(AddIndex)
  }

  locally {
    import op.control._
    jumpsIfSet := does(Jump(Always), Jump(IfSet), Call)
    jumpsIfClear := does(Jump(Always), Jump(IfClear), Call)
    calls := does(Call)
    returns := does(Return)
    loops := does(Loop)
    endsLoop := does(EndLoop)
    halts := does(Halt)
    fails := does(Fail)
    illegal := !where(_ => true)
  }
  op.control.beyondCode := beyondCode
}
