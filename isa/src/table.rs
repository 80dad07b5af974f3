//! The instruction table.
//!
//! A row gives, in this order: the name in Rust, the mnemonic, the encoding, the operands, the
//! [`Action`](crate::Action), the [`Unit`], the [`Feature`], the [`Taint`], the [`Flow`]s in braces,
//! and a line for the manual. The flow `A B -> Rd` says that rd is written, with a value that
//! depends on a and b. A test of the interpreter holds each row's flows to what its action does.

use crate::{
    Action::*, Addend::*, Addressing::*, BitUse::*, Condition::*, Feature, FieldKind, Flow,
    Location, Logic::*, Modulus::*, Operand, Port::*, Slot::*, Spec, Taint, Unit,
};

macro_rules! instructions {
    ($(
        $op:ident $mnemonic:literal $pattern:literal [$($operand:ident),*] $action:expr,
        $unit:ident $feature:ident $taint:ident {$($($from:ident)* -> $to:ident),*}
        $description:literal;
    )*) => {
        /// An instruction, apart from its operands.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Op {
            $(#[doc = $description] $op,)*
        }

        impl Op {
            /// Every instruction, in the manual's order.
            pub const ALL: &[Self] = &[$(Self::$op),*];

            /// The instruction's row of the table.
            // The digits of a pattern are grouped by field: opcode, rd, rs1, rs2.
            #[allow(clippy::unusual_byte_groupings)]
            pub const fn spec(self) -> &'static Spec {
                match self {
                    $(Self::$op => &const {
                        Spec {
                            mnemonic: $mnemonic,
                            pattern: $pattern,
                            operands: &[$(Operand::$operand),*],
                            action: $action,
                            unit: Unit::$unit,
                            feature: Feature::$feature,
                            taint: Taint::$taint,
                            flows: &[$(Flow { from: &[$(Location::$from),*], to: Location::$to }),*],
                            description: $description,
                            operand_bits: 0 $(| Operand::$operand.field().mask())*,
                            read: 0 $($(| Location::$from.bit())*)*,
                            written: 0 $(| Location::$to.bit())*,
                        }
                    },)*
                }
            }
        }
    };
}

// Opcode 0 and the upper half of opcode 15 are unassigned, so blank and erased memory both trap.
// Function code 1 moves to a port and 8 from one, and the port's number stands in the place of a.
instructions! {
    AddP       "ADDP"         0b0001_00000_00000_00000 [Rd, A, B]      Add(P),                   Adder      Base      Inherited {A B -> Rd}
        "rd ← a + b mod p";
    SubP       "SUBP"         0b0010_00000_00000_00000 [Rd, A, B]      Subtract(P),              Adder      Base      Inherited {A B -> Rd}
        "rd ← a − b mod p";
    MulP       "MULP"         0b0011_00000_00000_00000 [Rd, A, B]      Multiply(P),              Multiplier Base      Inherited {A B -> Rd}
        "rd ← a·b·R⁻¹ mod p";
    AddN       "ADDN"         0b0100_00000_00000_00000 [Rd, A, B]      Add(N),                   Adder      Order     Inherited {A B -> Rd}
        "rd ← a + b mod n";
    SubN       "SUBN"         0b0101_00000_00000_00000 [Rd, A, B]      Subtract(N),              Adder      Order     Inherited {A B -> Rd}
        "rd ← a − b mod n";
    MulN       "MULN"         0b0110_00000_00000_00000 [Rd, A, B]      Multiply(N),              Multiplier Order     Inherited {A B -> Rd}
        "rd ← a·b·R⁻¹ mod n";
    MulCnst    "MUL_CNST"     0b0111_00000_00000_00000 [Rd, A, Factor] Scale,                    Adder      Multiples Inherited {A -> Rd}
        "rd ← c·a mod p";
    MacP       "MACP"         0b0100_00000_00000_00000 [Rd, A, B]      Fused(Destination, 0),    Multiplier Fused     Inherited {A B Rd -> Rd}
        "rd ← rd + a·b";
    MulSqr     "MULSQR"       0b0101_00000_00000_00000 [Rd, A, B]      Fused(Zero, 1),           Multiplier Fused     Inherited {A B -> Rd}
        "rd ← (a·b)²";
    MacSqr     "MACSQR"       0b0110_00000_00000_00000 [Rd, A, B]      Fused(Destination, 1),    Multiplier Fused     Inherited {A B Rd -> Rd}
        "rd ← (rd + a·b)²";
    MacQuad    "MACQUAD"      0b0111_00000_00000_00000 [Rd, A, B]      Fused(Destination, 2),    Multiplier Fused     Inherited {A B Rd -> Rd}
        "rd ← (rd + a·b)⁴";
    Mov        "MOV"          0b1000_00000_00000_00000 [Rd, A]         Move,                     Adder      Base      Inherited {A -> Rd}
        "rd ← a, for any word";
    MulPRSqr   "MULP_R_SQR"   0b1000_00000_00000_00010 [Rd, A]         MultiplyBy(P, RSquaredP), Multiplier Base      Inherited {A -> Rd}
        "rd ← a·R mod p: reduces a and enters Montgomery form";
    MulNRSqr   "MULN_R_SQR"   0b1000_00000_00000_00011 [Rd, A]         MultiplyBy(N, RSquaredN), Multiplier Order     Inherited {A -> Rd}
        "rd ← a·R mod n: reduces a and enters Montgomery form";
    MulPreInvP "MUL_PRE_INVP" 0b1000_00000_00000_00100 [Rd, A]         MultiplyBy(P, RInverseP), Multiplier Base      Inherited {A -> Rd}
        "rd ← a·R⁻² mod p: an inversion after it is in Montgomery form again";
    MulPreInvN "MUL_PRE_INVN" 0b1000_00000_00000_00101 [Rd, A]         MultiplyBy(N, RInverseN), Multiplier Order     Inherited {A -> Rd}
        "rd ← a·R⁻² mod n: an inversion after it is in Montgomery form again";
    InvP       "INVP"         0b1000_00000_00000_00110 [Rd, A]         Invert(P),                Inverter   Base      Inherited {A -> Rd}
        "rd ← a⁻¹ mod p; 0 gives 0";
    InvN       "INVN"         0b1000_00000_00000_00111 [Rd, A]         Invert(N),                Inverter   Order     Inherited {A -> Rd}
        "rd ← a⁻¹ mod n; 0 gives 0";
    MulPrvKey  "MUL_PRV_KEY"  0b1000_00000_00000_01001 [Rd, A]         MultiplyBy(N, Key),       Multiplier Order     Secret    {A Key -> Rd}
        "rd ← a·d·R⁻¹ mod n, where d is the key slot";
    Sel        "SEL"          0b1001_00000_00000_00000 [Rd, A, B]      Select,                   Adder      Base      Inherited {A B Flag -> Rd}
        "rd ← a if the flag is set, else b, for any words";
    Load       "LOAD"         0b1010_00000_00000_00000 [Rd, Address]   Load(Direct),             Memory     Base      Inherited {Data -> Rd}
        "rd ← the data word at address";
    Store      "STORE"        0b1011_00000_00000_00000 [Rs, Address]   Store(Direct),            Memory     Base      Inherited {Rs -> Data}
        "the data word at address ← rs";
    LoadX      "LOADX"        0b1100_00000_00000_00000 [Rd, Base]      Load(Indexed),            Memory     Base      Inherited {Index Data -> Rd}
        "rd ← the data word at base + X";
    StoreX     "STOREX"       0b1100_00000_10000_00000 [Rs, Base]      Store(Indexed),           Memory     Base      Inherited {Rs Index -> Data}
        "the data word at base + X ← rs";
    Eq         "EQ"           0b1101_00000_00000_00000 [A, B]          Equal,                    Adder      Base      Inherited {A B -> Flag}
        "flag ← a = b, for any words";
    Lt         "LT"           0b1101_00001_00000_00000 [A, B]          Less,                     Adder      Base      Inherited {A B -> Flag}
        "flag ← a < b, for any words, as integers";
    Bit        "BIT"          0b1101_00100_00000_00000 [A, Step]       Bit(ToFlag),              Bits       Base      Inherited {A Pointer -> Flag, Pointer -> Pointer}
        "flag ← the bit of a at the pointer (0 beyond the word); then pointer ← pointer + step";
    XorBit     "XORBIT"       0b1101_00101_00000_00000 [A, Step]       Bit(XorFlag),             Bits       Base      Inherited {A Pointer Flag -> Flag, Pointer -> Pointer}
        "flag ← flag ⊕ the bit of a at the pointer; then pointer ← pointer + step";
    ShiftBit   "SHIFTBIT"     0b1101_00110_00000_00000 [A, Step]       Bit(IntoIndex),           Bits       Base      Inherited {A Pointer Flag Index -> Index, Pointer -> Pointer}
        "X ← 2X + (flag ⊕ the bit of a at the pointer); then pointer ← pointer + step";
    SetPtr     "SETPTR"       0b1101_01000_00000_00000 [Position]      SetPointer,               Bits       Base      Inherited {-> Pointer}
        "pointer ← position";
    AddPtr     "ADDPTR"       0b1101_01001_00000_00000 [Offset]        AddPointer,               Bits       Base      Inherited {Pointer -> Pointer}
        "pointer ← pointer + offset";
    SetX       "SETX"         0b1101_01010_00000_00000 [Position]      SetIndex,                 Bits       Base      Inherited {-> Index}
        "X ← position";
    AddX       "ADDX"         0b1101_01011_00000_00000 [Offset]        AddIndex,                 Bits       Base      Inherited {Index -> Index}
        "X ← X + offset";
    Ret        "RET"          0b1101_10000_00000_00000 []              Return,                   Control    Base      Inherited {-> Pc}
        "return from the latest call";
    Halt       "HALT"         0b1101_10001_00000_00000 []              Halt,                     Control    Base      Inherited {}
        "end the run with success";
    Fail       "FAIL"         0b1101_10010_00000_00000 [Code]          Fail,                     Control    Base      Inherited {}
        "end the run with a trap that reports code";
    Jmp        "JMP"          0b1110_00000_00000_00000 [Target]        Jump(Always),             Control    Base      Inherited {-> Pc}
        "jump to label";
    Call       "CALL"         0b1110_01000_00000_00000 [Target]        Call,                     Control    Base      Inherited {-> Pc}
        "call the routine at label";
    Bt         "BT"           0b1110_10000_00000_00000 [Target]        Jump(IfSet),              Control    Base      Inherited {Flag -> Pc}
        "jump to label if the flag is set";
    Bf         "BF"           0b1110_11000_00000_00000 [Target]        Jump(IfClear),            Control    Base      Inherited {Flag -> Pc}
        "jump to label if the flag is clear";
    Loop       "LOOP"         0b1111_00000_00000_00000 [Turns]         Loop,                     Control    Base      Inherited {}
        "run the instructions up to the matching ENDLOOP this many times";
    EndLoop    "ENDLOOP"      0b1111_01000_00000_00000 [LoopStart]     EndLoop,                  Control    Base      Inherited {-> Pc}
        "count one turn of the innermost loop, and jump to its start unless that was the last";
    Xor        "XOR"          0b1000_00000_00000_10000 [Rd, A]         Logic(Xor),               Adder      Logic     Inherited {A Rd -> Rd}
        "rd ← rd ⊕ a";
    And        "AND"          0b1000_00000_00000_10001 [Rd, A]         Logic(And),               Adder      Logic     Inherited {A Rd -> Rd}
        "rd ← rd ∧ a, bit by bit";
    Sum        "ADD"          0b1000_00000_00000_10010 [Rd, A]         Logic(Sum),               Adder      Logic     Inherited {A Rd -> Rd}
        "rd ← rd + a mod 2²⁵⁶";
    Difference "SUB"          0b1000_00000_00000_10011 [Rd, A]         Logic(Difference),        Adder      Logic     Inherited {A Rd -> Rd}
        "rd ← rd − a mod 2²⁵⁶";
    Shl        "SHL"          0b1000_00000_00000_10100 [Rd, A]         Logic(ShiftLeft(1)),      Adder      Logic     Inherited {A -> Rd}
        "rd ← a shifted up by a bit";
    Shr        "SHR"          0b1000_00000_00000_10101 [Rd, A]         Logic(ShiftRight(1)),     Adder      Logic     Inherited {A -> Rd}
        "rd ← a shifted down by a bit";
    Shl8       "SHL8"         0b1000_00000_00000_10110 [Rd, A]         Logic(ShiftLeft(8)),      Adder      Logic     Inherited {A -> Rd}
        "rd ← a shifted up by a byte";
    Shr8       "SHR8"         0b1000_00000_00000_10111 [Rd, A]         Logic(ShiftRight(8)),     Adder      Logic     Inherited {A -> Rd}
        "rd ← a shifted down by a byte";
    Bswap      "BSWAP"        0b1000_00000_00000_11000 [Rd, A]         Logic(Reverse),           Adder      Logic     Inherited {A -> Rd}
        "rd ← the 32 bytes of a in reverse order";
    Mask       "MASK"         0b1000_00000_00000_00001 [Rs]            Port(Mask),               Secret     Ports     Inherited {Rs Sponge -> Sponge}
        "mask ← rs: the second share of the secret unit's next word";
    Xof        "XOF"          0b1000_00000_00001_00001 []              Port(Xof),                Secret     Ports     Inherited {-> Sponge}
        "begin Ascon-XOF128";
    XofRoot    "XOF_ROOT"     0b1000_00000_00010_00001 []              Port(XofRoot),            Secret     Ports     Secret    {-> Sponge}
        "begin Ascon-XOF128, and absorb the root secret";
    Absorb     "ABSORB"       0b1000_00000_00011_00001 [Rs]            Port(Absorb),             Secret     Ports     Inherited {Rs Sponge -> Sponge}
        "the XOF absorbs rs ⊕ mask";
    Squeeze    "SQUEEZE"      0b1000_00000_00100_00001 []              Port(Squeeze),            Secret     Ports     Inherited {Sponge -> Sponge}
        "yield the XOF's next word ⊕ mask";
    Aead       "AEAD"         0b1000_00000_00101_00001 [Rs]            Port(Aead),               Secret     Ports     Inherited {Rs Sponge -> Sponge}
        "begin Ascon-AEAD128, with key ‖ nonce = rs ⊕ mask";
    Associate  "ASSOCIATE"    0b1000_00000_00110_00001 [Rs]            Port(Associate),          Secret     Ports     Inherited {Rs Sponge -> Sponge}
        "rs ⊕ mask is associated data";
    Encrypt    "ENCRYPT"      0b1000_00000_00111_00001 [Rs]            Port(Encrypt),            Secret     Ports     Inherited {Rs Sponge -> Sponge}
        "yield the ciphertext of rs ⊕ mask";
    Decrypt    "DECRYPT"      0b1000_00000_01000_00001 [Rs]            Port(Decrypt),            Secret     Ports     Inherited {Rs Sponge -> Sponge}
        "yield the plaintext of rs, ⊕ mask";
    Tag        "TAG"          0b1000_00000_01001_00001 [Rs]            Port(Tag),                Secret     Ports     Inherited {Rs Sponge -> Sponge}
        "with the key in the high half of rs ⊕ mask, yield the tag ⊕ the low half of the mask";
    Take       "TAKE"         0b1000_00000_00000_01000 [Rd]            Port(Take),               Secret     Ports     Secret    {Sponge -> Rd, Sponge -> Sponge}
        "rd ← the word that the secret unit yielded";
    Sha256     "SHA256"       0b1000_00000_10000_00001 []              Port(Sha256),             Hash       Ports     Inherited {-> Hash}
        "begin SHA-256";
    Sha512     "SHA512"       0b1000_00000_10001_00001 []              Port(Sha512),             Hash       Ports     Inherited {-> Hash}
        "begin SHA-512";
    Hash       "HASH"         0b1000_00000_10010_00001 [Rs]            Port(Hash),               Hash       Ports     Inherited {Rs Hash -> Hash}
        "the hash absorbs rs";
    HashEnd    "HASH_END"     0b1000_00000_10011_00001 []              Port(HashEnd),            Hash       Ports     Inherited {Hash -> Hash}
        "finish the hash";
    Message    "MESSAGE"      0b1000_00000_10100_00001 []              Port(Message),            Hash       Ports     Inherited {Hash -> Hash, Sponge -> Sponge}
        "the hash and the XOF, if open, absorb the host's message; that finishes the hash";
    Digest     "DIGEST"       0b1000_00000_10000_01000 [Rd]            Port(Digest),             Hash       Ports     Inherited {Hash -> Rd, Hash -> Hash}
        "rd ← the next word of the digest";
    Gather     "GATHER"       0b1000_00000_11000_00001 []              Port(Gather),             Entropy    Ports     Inherited {}
        "wait for a word of raw entropy";
    Entropy    "ENTROPY"      0b1000_00000_11000_01000 [Rd]            Port(Entropy),            Entropy    Ports     Secret    {-> Rd}
        "rd ← the gathered word";
}

impl Op {
    /// The instructions of programs over this kind of field.
    pub fn of_field(field: FieldKind) -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(move |op| op.spec().feature.exists_in(field))
    }

    /// The instruction with this mnemonic, in any letter case.
    pub fn from_mnemonic(mnemonic: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|op| op.spec().mnemonic.eq_ignore_ascii_case(mnemonic))
    }
}
