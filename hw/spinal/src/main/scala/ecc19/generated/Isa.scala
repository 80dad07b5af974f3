// Generated from the isa crate by `cargo xtask generate`. Do not edit.
package ecc19.generated

import ecc19.Action._
import ecc19.Addend._
import ecc19.Addressing._
import ecc19.BitUse._
import ecc19.Condition._
import ecc19.Modulus._
import ecc19.Step._
import ecc19.{Encoding, OperandField, Step}
import spinal.core.MaskedLiteral

object Isa {
  val InstructionBits: Int = 19
  val RegisterCount: Int = 32
  val PointerBits: Int = 10
  val CallDepth: Int = 8
  val LoopDepth: Int = 4
  val GrainBits: Int = 64
  val DefaultBudget: Int = 10000000

  object Operand {
    val Rd: OperandField = OperandField("Rd", 10, 5)
    val A: OperandField = OperandField("A", 5, 5)
    val B: OperandField = OperandField("B", 0, 5)
    val Rs: OperandField = OperandField("Rs", 10, 5)
    val Factor: OperandField = OperandField("Factor", 0, 5)
    val Address: OperandField = OperandField("Address", 0, 10)
    val Base: OperandField = OperandField("Base", 0, 9)
    val Target: OperandField = OperandField("Target", 0, 13)
    val LoopStart: OperandField = OperandField("LoopStart", 0, 13)
    val Turns: OperandField = OperandField("Turns", 0, 10)
    val Position: OperandField = OperandField("Position", 0, 10)
    val Offset: OperandField = OperandField("Offset", 0, 10)
    val Step: OperandField = OperandField("Step", 0, 5)
    val Code: OperandField = OperandField("Code", 0, 10)
  }

  object Slot {
    val ModulusP: Int = 0
    val ModulusN: Int = 1
    val RSquaredP: Int = 2
    val RSquaredN: Int = 3
    val RInverseP: Int = 4
    val RInverseN: Int = 5
    val NegatedInverseP: Int = 6
    val NegatedInverseN: Int = 7
    val Key: Int = 8
  }

  object TrapCause {
    val Budget: Int = 1
    val CodeAddress: Int = 2
    val IllegalInstruction: Int = 3
    val DataAddress: Int = 4
    val StoreToConstant: Int = 5
    val CallOverflow: Int = 6
    val CallUnderflow: Int = 7
    val LoopOverflow: Int = 8
    val LoopUnderflow: Int = 9
    val Fail: Int = 10
  }

  val Encodings: Seq[Encoding] = Seq(
    Encoding("ADDP", MaskedLiteral("0001---------------"), Seq(Operand.Rd, Operand.A, Operand.B), Add(P), Set(1, 2)),
    Encoding("SUBP", MaskedLiteral("0010---------------"), Seq(Operand.Rd, Operand.A, Operand.B), Subtract(P), Set(1, 2)),
    Encoding("MULP", MaskedLiteral("0011---------------"), Seq(Operand.Rd, Operand.A, Operand.B), Multiply(P), Set(1, 2)),
    Encoding("ADDN", MaskedLiteral("0100---------------"), Seq(Operand.Rd, Operand.A, Operand.B), Add(N), Set(1)),
    Encoding("SUBN", MaskedLiteral("0101---------------"), Seq(Operand.Rd, Operand.A, Operand.B), Subtract(N), Set(1)),
    Encoding("MULN", MaskedLiteral("0110---------------"), Seq(Operand.Rd, Operand.A, Operand.B), Multiply(N), Set(1)),
    Encoding("MUL_CNST", MaskedLiteral("0111---------------"), Seq(Operand.Rd, Operand.A, Operand.Factor), Scale, Set(1)),
    Encoding("MACP", MaskedLiteral("0100---------------"), Seq(Operand.Rd, Operand.A, Operand.B), Fused(Destination, 0), Set(2)),
    Encoding("MULSQR", MaskedLiteral("0101---------------"), Seq(Operand.Rd, Operand.A, Operand.B), Fused(Zero, 1), Set(2)),
    Encoding("MACSQR", MaskedLiteral("0110---------------"), Seq(Operand.Rd, Operand.A, Operand.B), Fused(Destination, 1), Set(2)),
    Encoding("MACQUAD", MaskedLiteral("0111---------------"), Seq(Operand.Rd, Operand.A, Operand.B), Fused(Destination, 2), Set(2)),
    Encoding("MOV", MaskedLiteral("1000----------00000"), Seq(Operand.Rd, Operand.A), Move, Set(1, 2)),
    Encoding("MULP_R_SQR", MaskedLiteral("1000----------00010"), Seq(Operand.Rd, Operand.A), MultiplyBy(P, Slot.RSquaredP), Set(1, 2)),
    Encoding("MULN_R_SQR", MaskedLiteral("1000----------00011"), Seq(Operand.Rd, Operand.A), MultiplyBy(N, Slot.RSquaredN), Set(1)),
    Encoding("MUL_PRE_INVP", MaskedLiteral("1000----------00100"), Seq(Operand.Rd, Operand.A), MultiplyBy(P, Slot.RInverseP), Set(1, 2)),
    Encoding("MUL_PRE_INVN", MaskedLiteral("1000----------00101"), Seq(Operand.Rd, Operand.A), MultiplyBy(N, Slot.RInverseN), Set(1)),
    Encoding("INVP", MaskedLiteral("1000----------00110"), Seq(Operand.Rd, Operand.A), Invert(P), Set(1, 2)),
    Encoding("INVN", MaskedLiteral("1000----------00111"), Seq(Operand.Rd, Operand.A), Invert(N), Set(1)),
    Encoding("MUL_PRV_KEY", MaskedLiteral("1000----------01001"), Seq(Operand.Rd, Operand.A), MultiplyBy(N, Slot.Key), Set(1)),
    Encoding("SEL", MaskedLiteral("1001---------------"), Seq(Operand.Rd, Operand.A, Operand.B), Select, Set(1, 2)),
    Encoding("LOAD", MaskedLiteral("1010---------------"), Seq(Operand.Rd, Operand.Address), Load(Direct), Set(1, 2)),
    Encoding("STORE", MaskedLiteral("1011---------------"), Seq(Operand.Rs, Operand.Address), Store(Direct), Set(1, 2)),
    Encoding("LOADX", MaskedLiteral("1100-----0---------"), Seq(Operand.Rd, Operand.Base), Load(Indexed), Set(1, 2)),
    Encoding("STOREX", MaskedLiteral("1100-----1---------"), Seq(Operand.Rs, Operand.Base), Store(Indexed), Set(1, 2)),
    Encoding("EQ", MaskedLiteral("110100000----------"), Seq(Operand.A, Operand.B), Equal, Set(1, 2)),
    Encoding("LT", MaskedLiteral("110100001----------"), Seq(Operand.A, Operand.B), Less, Set(1, 2)),
    Encoding("BIT", MaskedLiteral("110100100----------"), Seq(Operand.A, Operand.Step), Bit(ToFlag), Set(1, 2)),
    Encoding("XORBIT", MaskedLiteral("110100101----------"), Seq(Operand.A, Operand.Step), Bit(XorFlag), Set(1, 2)),
    Encoding("SHIFTBIT", MaskedLiteral("110100110----------"), Seq(Operand.A, Operand.Step), Bit(IntoIndex), Set(1, 2)),
    Encoding("SETPTR", MaskedLiteral("110101000----------"), Seq(Operand.Position), SetPointer, Set(1, 2)),
    Encoding("ADDPTR", MaskedLiteral("110101001----------"), Seq(Operand.Offset), AddPointer, Set(1, 2)),
    Encoding("SETX", MaskedLiteral("110101010----------"), Seq(Operand.Position), SetIndex, Set(1, 2)),
    Encoding("ADDX", MaskedLiteral("110101011----------"), Seq(Operand.Offset), AddIndex, Set(1, 2)),
    Encoding("RET", MaskedLiteral("1101100000000000000"), Seq(), Return, Set(1, 2)),
    Encoding("HALT", MaskedLiteral("1101100010000000000"), Seq(), Halt, Set(1, 2)),
    Encoding("FAIL", MaskedLiteral("110110010----------"), Seq(Operand.Code), Fail, Set(1, 2)),
    Encoding("JMP", MaskedLiteral("111000-------------"), Seq(Operand.Target), Jump(Always), Set(1, 2)),
    Encoding("CALL", MaskedLiteral("111001-------------"), Seq(Operand.Target), Call, Set(1, 2)),
    Encoding("BT", MaskedLiteral("111010-------------"), Seq(Operand.Target), Jump(IfSet), Set(1, 2)),
    Encoding("BF", MaskedLiteral("111011-------------"), Seq(Operand.Target), Jump(IfClear), Set(1, 2)),
    Encoding("LOOP", MaskedLiteral("111100000----------"), Seq(Operand.Turns), Loop, Set(1, 2)),
    Encoding("ENDLOOP", MaskedLiteral("111101-------------"), Seq(Operand.LoopStart), EndLoop, Set(1, 2)),
  )

  /** The steps of `MUL_CNST`, by factor. */
  val ScaleSteps: Seq[Seq[Step]] = Seq(
    Seq(Clear),
    Seq(Copy),
    Seq(DoubleSource),
    Seq(Keep, DoubleSource, AddKept),
    Seq(DoubleSource, Double),
    Seq(Keep, DoubleSource, Double, AddKept),
    Seq(Keep, DoubleSource, AddKept, Double),
    Seq(Keep, DoubleSource, AddKept, Double, AddKept),
    Seq(DoubleSource, Double, Double),
    Seq(Keep, DoubleSource, Double, Double, AddKept),
    Seq(Keep, DoubleSource, Double, AddKept, Double),
    Seq(Keep, DoubleSource, Double, AddKept, Double, AddKept),
    Seq(Keep, DoubleSource, AddKept, Double, Double),
    Seq(Keep, DoubleSource, AddKept, Double, Double, AddKept),
    Seq(Keep, DoubleSource, AddKept, Double, AddKept, Double),
    Seq(Keep, DoubleSource, AddKept, Double, AddKept, Double, AddKept),
    Seq(DoubleSource, Double, Double, Double),
    Seq(Keep, DoubleSource, Double, Double, Double, AddKept),
    Seq(Keep, DoubleSource, Double, Double, AddKept, Double),
    Seq(Keep, DoubleSource, Double, Double, AddKept, Double, AddKept),
    Seq(Keep, DoubleSource, Double, AddKept, Double, Double),
    Seq(Keep, DoubleSource, Double, AddKept, Double, Double, AddKept),
    Seq(Keep, DoubleSource, Double, AddKept, Double, AddKept, Double),
    Seq(Keep, DoubleSource, Double, AddKept, Double, AddKept, Double, AddKept),
    Seq(Keep, DoubleSource, AddKept, Double, Double, Double),
    Seq(Keep, DoubleSource, AddKept, Double, Double, Double, AddKept),
    Seq(Keep, DoubleSource, AddKept, Double, Double, AddKept, Double),
    Seq(Keep, DoubleSource, AddKept, Double, Double, AddKept, Double, AddKept),
    Seq(Keep, DoubleSource, AddKept, Double, AddKept, Double, Double),
    Seq(Keep, DoubleSource, AddKept, Double, AddKept, Double, Double, AddKept),
    Seq(Keep, DoubleSource, AddKept, Double, AddKept, Double, AddKept, Double),
    Seq(Keep, DoubleSource, AddKept, Double, AddKept, Double, AddKept, Double, AddKept),
  )
}
