// Generated from the isa crate by `cargo xtask generate`. Do not edit.
package ecc19.generated

import ecc19.Action._
import ecc19.Addend._
import ecc19.Addressing._
import ecc19.BitUse._
import ecc19.Condition._
import ecc19.Location._
import ecc19.Modulus._
import ecc19.Step._
import ecc19.{Encoding, OperandField, PortTiming, Step, UnitKind}
import spinal.core.MaskedLiteral

object Isa {
  val InstructionBits: Int = 19
  val RegisterCount: Int = 32
  val PointerBits: Int = 10
  val CallDepth: Int = 8
  val LoopDepth: Int = 4
  val GrainBits: Int = 64
  val DefaultBudget: Int = 10000000
  val Drain: Int = 8
  val TreeDigitBits: Int = 8

  object Entropy {
    val StartUpBits: Int = 1024
    val RepetitionCutOff: Int = 51
    val Window: Int = 1024
    val ProportionCutOff: Int = 840
  }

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
    val UnitOrder: Int = 11
    val Entropy: Int = 12
    val RootSecret: Int = 13
    val Fault: Int = 14
  }

  val Encodings: Seq[Encoding] = Seq(
    Encoding("ADDP", MaskedLiteral("0001---------------"), Seq(Operand.Rd, Operand.A, Operand.B), Add(P), UnitKind.Adder, "base", reads = Set(A, B), writes = Set(Rd)),
    Encoding("SUBP", MaskedLiteral("0010---------------"), Seq(Operand.Rd, Operand.A, Operand.B), Subtract(P), UnitKind.Adder, "base", reads = Set(A, B), writes = Set(Rd)),
    Encoding("MULP", MaskedLiteral("0011---------------"), Seq(Operand.Rd, Operand.A, Operand.B), Multiply(P), UnitKind.Multiplier, "base", reads = Set(A, B), writes = Set(Rd)),
    Encoding("ADDN", MaskedLiteral("0100---------------"), Seq(Operand.Rd, Operand.A, Operand.B), Add(N), UnitKind.Adder, "order", reads = Set(A, B), writes = Set(Rd)),
    Encoding("SUBN", MaskedLiteral("0101---------------"), Seq(Operand.Rd, Operand.A, Operand.B), Subtract(N), UnitKind.Adder, "order", reads = Set(A, B), writes = Set(Rd)),
    Encoding("MULN", MaskedLiteral("0110---------------"), Seq(Operand.Rd, Operand.A, Operand.B), Multiply(N), UnitKind.Multiplier, "order", reads = Set(A, B), writes = Set(Rd)),
    Encoding("MUL_CNST", MaskedLiteral("0111---------------"), Seq(Operand.Rd, Operand.A, Operand.Factor), Scale, UnitKind.Adder, "multiples", reads = Set(A), writes = Set(Rd)),
    Encoding("MACP", MaskedLiteral("0100---------------"), Seq(Operand.Rd, Operand.A, Operand.B), Fused(Destination, 0), UnitKind.Multiplier, "fused", reads = Set(A, B, Rd), writes = Set(Rd)),
    Encoding("MULSQR", MaskedLiteral("0101---------------"), Seq(Operand.Rd, Operand.A, Operand.B), Fused(Zero, 1), UnitKind.Multiplier, "fused", reads = Set(A, B), writes = Set(Rd)),
    Encoding("MACSQR", MaskedLiteral("0110---------------"), Seq(Operand.Rd, Operand.A, Operand.B), Fused(Destination, 1), UnitKind.Multiplier, "fused", reads = Set(A, B, Rd), writes = Set(Rd)),
    Encoding("MACQUAD", MaskedLiteral("0111---------------"), Seq(Operand.Rd, Operand.A, Operand.B), Fused(Destination, 2), UnitKind.Multiplier, "fused", reads = Set(A, B, Rd), writes = Set(Rd)),
    Encoding("MOV", MaskedLiteral("1000----------00000"), Seq(Operand.Rd, Operand.A), Move, UnitKind.Adder, "base", reads = Set(A), writes = Set(Rd)),
    Encoding("MULP_R_SQR", MaskedLiteral("1000----------00010"), Seq(Operand.Rd, Operand.A), MultiplyBy(P, Slot.RSquaredP), UnitKind.Multiplier, "base", reads = Set(A), writes = Set(Rd)),
    Encoding("MULN_R_SQR", MaskedLiteral("1000----------00011"), Seq(Operand.Rd, Operand.A), MultiplyBy(N, Slot.RSquaredN), UnitKind.Multiplier, "order", reads = Set(A), writes = Set(Rd)),
    Encoding("MUL_PRE_INVP", MaskedLiteral("1000----------00100"), Seq(Operand.Rd, Operand.A), MultiplyBy(P, Slot.RInverseP), UnitKind.Multiplier, "base", reads = Set(A), writes = Set(Rd)),
    Encoding("MUL_PRE_INVN", MaskedLiteral("1000----------00101"), Seq(Operand.Rd, Operand.A), MultiplyBy(N, Slot.RInverseN), UnitKind.Multiplier, "order", reads = Set(A), writes = Set(Rd)),
    Encoding("INVP", MaskedLiteral("1000----------00110"), Seq(Operand.Rd, Operand.A), Invert(P), UnitKind.Inverter, "base", reads = Set(A), writes = Set(Rd)),
    Encoding("INVN", MaskedLiteral("1000----------00111"), Seq(Operand.Rd, Operand.A), Invert(N), UnitKind.Inverter, "order", reads = Set(A), writes = Set(Rd)),
    Encoding("MUL_PRV_KEY", MaskedLiteral("1000----------01001"), Seq(Operand.Rd, Operand.A), MultiplyBy(N, Slot.Key), UnitKind.Multiplier, "order", reads = Set(A, Key), writes = Set(Rd)),
    Encoding("SEL", MaskedLiteral("1001---------------"), Seq(Operand.Rd, Operand.A, Operand.B), Select, UnitKind.Adder, "base", reads = Set(A, B, Flag), writes = Set(Rd)),
    Encoding("LOAD", MaskedLiteral("1010---------------"), Seq(Operand.Rd, Operand.Address), Load(Direct), UnitKind.Memory, "base", reads = Set(Data), writes = Set(Rd)),
    Encoding("STORE", MaskedLiteral("1011---------------"), Seq(Operand.Rs, Operand.Address), Store(Direct), UnitKind.Memory, "base", reads = Set(Rs), writes = Set(Data)),
    Encoding("LOADX", MaskedLiteral("1100-----0---------"), Seq(Operand.Rd, Operand.Base), Load(Indexed), UnitKind.Memory, "base", reads = Set(Index, Data), writes = Set(Rd)),
    Encoding("STOREX", MaskedLiteral("1100-----1---------"), Seq(Operand.Rs, Operand.Base), Store(Indexed), UnitKind.Memory, "base", reads = Set(Rs, Index), writes = Set(Data)),
    Encoding("EQ", MaskedLiteral("110100000----------"), Seq(Operand.A, Operand.B), Equal, UnitKind.Adder, "base", reads = Set(A, B), writes = Set(Flag)),
    Encoding("LT", MaskedLiteral("110100001----------"), Seq(Operand.A, Operand.B), Less, UnitKind.Adder, "base", reads = Set(A, B), writes = Set(Flag)),
    Encoding("BIT", MaskedLiteral("110100100----------"), Seq(Operand.A, Operand.Step), Bit(ToFlag), UnitKind.Bits, "base", reads = Set(A, Pointer), writes = Set(Pointer, Flag)),
    Encoding("XORBIT", MaskedLiteral("110100101----------"), Seq(Operand.A, Operand.Step), Bit(XorFlag), UnitKind.Bits, "base", reads = Set(A, Pointer, Flag), writes = Set(Pointer, Flag)),
    Encoding("SHIFTBIT", MaskedLiteral("110100110----------"), Seq(Operand.A, Operand.Step), Bit(IntoIndex), UnitKind.Bits, "base", reads = Set(A, Pointer, Flag, Index), writes = Set(Pointer, Index)),
    Encoding("SETPTR", MaskedLiteral("110101000----------"), Seq(Operand.Position), SetPointer, UnitKind.Bits, "base", reads = Set(), writes = Set(Pointer)),
    Encoding("ADDPTR", MaskedLiteral("110101001----------"), Seq(Operand.Offset), AddPointer, UnitKind.Bits, "base", reads = Set(Pointer), writes = Set(Pointer)),
    Encoding("SETX", MaskedLiteral("110101010----------"), Seq(Operand.Position), SetIndex, UnitKind.Bits, "base", reads = Set(), writes = Set(Index)),
    Encoding("ADDX", MaskedLiteral("110101011----------"), Seq(Operand.Offset), AddIndex, UnitKind.Bits, "base", reads = Set(Index), writes = Set(Index)),
    Encoding("RET", MaskedLiteral("1101100000000000000"), Seq(), Return, UnitKind.Control, "base", reads = Set(), writes = Set(Pc)),
    Encoding("HALT", MaskedLiteral("1101100010000000000"), Seq(), Halt, UnitKind.Control, "base", reads = Set(), writes = Set()),
    Encoding("FAIL", MaskedLiteral("110110010----------"), Seq(Operand.Code), Fail, UnitKind.Control, "base", reads = Set(), writes = Set()),
    Encoding("JMP", MaskedLiteral("111000-------------"), Seq(Operand.Target), Jump(Always), UnitKind.Control, "base", reads = Set(), writes = Set(Pc)),
    Encoding("CALL", MaskedLiteral("111001-------------"), Seq(Operand.Target), Call, UnitKind.Control, "base", reads = Set(), writes = Set(Pc)),
    Encoding("BT", MaskedLiteral("111010-------------"), Seq(Operand.Target), Jump(IfSet), UnitKind.Control, "base", reads = Set(Flag), writes = Set(Pc)),
    Encoding("BF", MaskedLiteral("111011-------------"), Seq(Operand.Target), Jump(IfClear), UnitKind.Control, "base", reads = Set(Flag), writes = Set(Pc)),
    Encoding("LOOP", MaskedLiteral("111100000----------"), Seq(Operand.Turns), Loop, UnitKind.Control, "base", reads = Set(), writes = Set()),
    Encoding("ENDLOOP", MaskedLiteral("111101-------------"), Seq(Operand.LoopStart), EndLoop, UnitKind.Control, "base", reads = Set(), writes = Set(Pc)),
    Encoding("XOR", MaskedLiteral("1000----------10000"), Seq(Operand.Rd, Operand.A), Logic(ecc19.Logic.Xor), UnitKind.Adder, "logic", reads = Set(A, Rd), writes = Set(Rd)),
    Encoding("AND", MaskedLiteral("1000----------10001"), Seq(Operand.Rd, Operand.A), Logic(ecc19.Logic.And), UnitKind.Adder, "logic", reads = Set(A, Rd), writes = Set(Rd)),
    Encoding("ADD", MaskedLiteral("1000----------10010"), Seq(Operand.Rd, Operand.A), Logic(ecc19.Logic.Sum), UnitKind.Adder, "logic", reads = Set(A, Rd), writes = Set(Rd)),
    Encoding("SUB", MaskedLiteral("1000----------10011"), Seq(Operand.Rd, Operand.A), Logic(ecc19.Logic.Difference), UnitKind.Adder, "logic", reads = Set(A, Rd), writes = Set(Rd)),
    Encoding("SHL", MaskedLiteral("1000----------10100"), Seq(Operand.Rd, Operand.A), Logic(ecc19.Logic.ShiftLeft(1)), UnitKind.Adder, "logic", reads = Set(A), writes = Set(Rd)),
    Encoding("SHR", MaskedLiteral("1000----------10101"), Seq(Operand.Rd, Operand.A), Logic(ecc19.Logic.ShiftRight(1)), UnitKind.Adder, "logic", reads = Set(A), writes = Set(Rd)),
    Encoding("SHL8", MaskedLiteral("1000----------10110"), Seq(Operand.Rd, Operand.A), Logic(ecc19.Logic.ShiftLeft(8)), UnitKind.Adder, "logic", reads = Set(A), writes = Set(Rd)),
    Encoding("SHR8", MaskedLiteral("1000----------10111"), Seq(Operand.Rd, Operand.A), Logic(ecc19.Logic.ShiftRight(8)), UnitKind.Adder, "logic", reads = Set(A), writes = Set(Rd)),
    Encoding("BSWAP", MaskedLiteral("1000----------11000"), Seq(Operand.Rd, Operand.A), Logic(ecc19.Logic.Reverse), UnitKind.Adder, "logic", reads = Set(A), writes = Set(Rd)),
    Encoding("MASK", MaskedLiteral("1000-----0000000001"), Seq(Operand.Rs), Port(ecc19.Port.Mask), UnitKind.Secret, "ports", reads = Set(Rs, Sponge), writes = Set(Sponge)),
    Encoding("XOF", MaskedLiteral("1000000000000100001"), Seq(), Port(ecc19.Port.Xof), UnitKind.Secret, "ports", reads = Set(), writes = Set(Sponge)),
    Encoding("XOF_ROOT", MaskedLiteral("1000000000001000001"), Seq(), Port(ecc19.Port.XofRoot), UnitKind.Secret, "ports", reads = Set(), writes = Set(Sponge)),
    Encoding("ABSORB", MaskedLiteral("1000-----0001100001"), Seq(Operand.Rs), Port(ecc19.Port.Absorb), UnitKind.Secret, "ports", reads = Set(Rs, Sponge), writes = Set(Sponge)),
    Encoding("SQUEEZE", MaskedLiteral("1000000000010000001"), Seq(), Port(ecc19.Port.Squeeze), UnitKind.Secret, "ports", reads = Set(Sponge), writes = Set(Sponge)),
    Encoding("AEAD", MaskedLiteral("1000-----0010100001"), Seq(Operand.Rs), Port(ecc19.Port.Aead), UnitKind.Secret, "ports", reads = Set(Rs, Sponge), writes = Set(Sponge)),
    Encoding("ASSOCIATE", MaskedLiteral("1000-----0011000001"), Seq(Operand.Rs), Port(ecc19.Port.Associate), UnitKind.Secret, "ports", reads = Set(Rs, Sponge), writes = Set(Sponge)),
    Encoding("ENCRYPT", MaskedLiteral("1000-----0011100001"), Seq(Operand.Rs), Port(ecc19.Port.Encrypt), UnitKind.Secret, "ports", reads = Set(Rs, Sponge), writes = Set(Sponge)),
    Encoding("DECRYPT", MaskedLiteral("1000-----0100000001"), Seq(Operand.Rs), Port(ecc19.Port.Decrypt), UnitKind.Secret, "ports", reads = Set(Rs, Sponge), writes = Set(Sponge)),
    Encoding("TAG", MaskedLiteral("1000-----0100100001"), Seq(Operand.Rs), Port(ecc19.Port.Tag), UnitKind.Secret, "ports", reads = Set(Rs, Sponge), writes = Set(Sponge)),
    Encoding("TAKE", MaskedLiteral("1000-----0000001000"), Seq(Operand.Rd), Port(ecc19.Port.Take), UnitKind.Secret, "ports", reads = Set(Sponge), writes = Set(Rd, Sponge)),
    Encoding("SHA256", MaskedLiteral("1000000001000000001"), Seq(), Port(ecc19.Port.Sha256), UnitKind.Hash, "ports", reads = Set(), writes = Set(Hash)),
    Encoding("SHA512", MaskedLiteral("1000000001000100001"), Seq(), Port(ecc19.Port.Sha512), UnitKind.Hash, "ports", reads = Set(), writes = Set(Hash)),
    Encoding("HASH", MaskedLiteral("1000-----1001000001"), Seq(Operand.Rs), Port(ecc19.Port.Hash), UnitKind.Hash, "ports", reads = Set(Rs, Hash), writes = Set(Hash)),
    Encoding("HASH_END", MaskedLiteral("1000000001001100001"), Seq(), Port(ecc19.Port.HashEnd), UnitKind.Hash, "ports", reads = Set(Hash), writes = Set(Hash)),
    Encoding("MESSAGE", MaskedLiteral("1000000001010000001"), Seq(), Port(ecc19.Port.Message), UnitKind.Hash, "ports", reads = Set(Sponge, Hash), writes = Set(Sponge, Hash)),
    Encoding("DIGEST", MaskedLiteral("1000-----1000001000"), Seq(Operand.Rd), Port(ecc19.Port.Digest), UnitKind.Hash, "ports", reads = Set(Hash), writes = Set(Rd, Hash)),
    Encoding("GATHER", MaskedLiteral("1000000001100000001"), Seq(), Port(ecc19.Port.Gather), UnitKind.Entropy, "ports", reads = Set(), writes = Set()),
    Encoding("ENTROPY", MaskedLiteral("1000-----1100001000"), Seq(Operand.Rd), Port(ecc19.Port.Entropy), UnitKind.Entropy, "ports", reads = Set(), writes = Set(Rd)),
  )

  val Ports: Seq[PortTiming] = Seq(
    PortTiming(ecc19.Port.Mask, cycles = 1, waits = false),
    PortTiming(ecc19.Port.Xof, cycles = 33, waits = false),
    PortTiming(ecc19.Port.XofRoot, cycles = 133, waits = false),
    PortTiming(ecc19.Port.Absorb, cycles = 103, waits = false),
    PortTiming(ecc19.Port.Squeeze, cycles = 108, waits = false),
    PortTiming(ecc19.Port.Aead, cycles = 35, waits = false),
    PortTiming(ecc19.Port.Associate, cycles = 39, waits = false),
    PortTiming(ecc19.Port.Encrypt, cycles = 62, waits = false),
    PortTiming(ecc19.Port.Decrypt, cycles = 62, waits = false),
    PortTiming(ecc19.Port.Tag, cycles = 34, waits = false),
    PortTiming(ecc19.Port.Take, cycles = 1, waits = false),
    PortTiming(ecc19.Port.Sha256, cycles = 1, waits = false),
    PortTiming(ecc19.Port.Sha512, cycles = 1, waits = false),
    PortTiming(ecc19.Port.Hash, cycles = 75, waits = false),
    PortTiming(ecc19.Port.HashEnd, cycles = 87, waits = false),
    PortTiming(ecc19.Port.Message, cycles = 1, waits = true),
    PortTiming(ecc19.Port.Digest, cycles = 1, waits = false),
    PortTiming(ecc19.Port.Gather, cycles = 1, waits = true),
    PortTiming(ecc19.Port.Entropy, cycles = 1, waits = false),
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
