//! The constants of the C driver.

use std::fmt::Debug;

use ecc19_firmware::Refusal;
use ecc19_isa::{
    CodeAddress, DEFAULT_BUDGET, FieldKind, INSTRUCTION_BITS, MAX_CODE_WORDS, MAX_DATA_WORDS, Op,
    Operand, Precision, Slot, Trap, TrapCause, UNIT_BYTES,
    cluster::{ClusterRegister, MAX_CORES, QueueState, Verdict},
    image::{
        Format, HeaderField, MAGIC, OPTIONAL_INPUT, OUTLINE_MAGIC, OUTLINE_VERSION, SymbolKind,
    },
    registers::{
        ADDRESS_BITS, Command, IDENTITY, PIECE_BYTES, Register, Status, VAULT_VERSION, VERSION,
        WORD_STRIDE, Window,
    },
};

use super::{lines, slots};

/// The text of `ecc19_map.h`.
pub fn map() -> String {
    let sections = [
        "#ifndef ECC19_MAP_H\n#define ECC19_MAP_H".into(),
        register_map(),
        image_format(),
        instructions(),
        vault(),
        cluster(),
        endings(),
        "#endif\n".into(),
    ];
    // Not every C compiler reads UTF-8.
    let text = sections.join("\n\n").replace('−', "-").replace("³²", "^32");
    text.replace(|letter: char| !letter.is_ascii(), "?")
}

fn register_map() -> String {
    [
        section(
            "The register port. Addresses count bytes.",
            [
                hexadecimal("PORT_BYTES", 1 << ADDRESS_BITS),
                hexadecimal("IDENTITY", IDENTITY),
                decimal("MAP_VERSION", VERSION),
                decimal("WORD_STRIDE", WORD_STRIDE),
                decimal("DEFAULT_BUDGET", DEFAULT_BUDGET),
            ],
        ),
        section(
            "Registers, by address.",
            Register::ALL.iter().map(|&register| {
                noted(
                    hexadecimal(&name("REGISTER", register), register as u32),
                    register.description(),
                )
            }),
        ),
        section(
            "Values for the command register.",
            Command::ALL.iter().map(|&command| {
                noted(decimal(&name("COMMAND", command), command as u32), command.description())
            }),
        ),
        section(
            "Masks of the status register.",
            Status::ALL.iter().map(|&bit| {
                noted(hexadecimal(&name("STATUS", bit), 1 << bit as u32), bit.description())
            }),
        ),
        section(
            "Windows, by first address.",
            Window::ALL.iter().map(|&window| {
                noted(hexadecimal(&name("WINDOW", window), window as u32), window.description())
            }),
        ),
        section(
            "Words of the slot window.",
            slots().map(|slot| decimal(&name("SLOT", slot), slot as u32)),
        ),
    ]
    .join("\n\n")
}

fn cluster() -> String {
    let registers = ClusterRegister::ALL.iter().map(|&register| {
        noted(hexadecimal(&name("REGISTER", register), register as u32), register.description())
    });
    let states = (QueueState::ALL.iter())
        .map(|&state| noted(decimal(&name("QUEUE", state), state as u32), state.description()));
    let verdicts = (Verdict::ALL.iter())
        .map(|&it| noted(decimal(&name("VERDICT", it), it as u32), it.description()));
    [
        section("A cluster's registers, by address.", registers),
        section("States of its queue.", states),
        section(
            "Its limit, and the verdicts of its streams.",
            [decimal("MAX_CORES", MAX_CORES)].into_iter().chain(verdicts),
        ),
    ]
    .join("\n\n")
}

fn image_format() -> String {
    [
        section(
            "The image format, and its limits.",
            [
                hexadecimal("IMAGE_MAGIC", u32::from_le_bytes(MAGIC)),
                decimal("IMAGE_VERSION", Format::One as u32),
                hexadecimal("OUTLINE_MAGIC", u32::from_le_bytes(OUTLINE_MAGIC)),
                decimal("OUTLINE_VERSION", OUTLINE_VERSION),
                decimal("IMAGE_HEADER_LIMBS", HeaderField::ALL.len() as u32),
                decimal("IMAGE_SLOTS", Slot::OF_IMAGE.len() as u32),
                decimal("GRAIN_BITS", Precision::GRAIN_BITS),
                decimal("INSTRUCTION_BITS", INSTRUCTION_BITS),
                decimal("MAX_BITS", Precision::MAX.bits()),
                decimal("MAX_CODE_WORDS", MAX_CODE_WORDS),
                decimal("MAX_DATA_WORDS", MAX_DATA_WORDS),
            ],
        ),
        section(
            "Limbs of an image's header, by position.",
            HeaderField::ALL.map(|field| decimal(&name("HEADER", field), field as u32)),
        ),
        section(
            "Kinds of field, in an image's header and in the core's register.",
            FieldKind::ALL.map(|kind| decimal(&name("FIELD", kind), kind as u32)),
        ),
        section(
            "Kinds of symbol in an image.",
            SymbolKind::ALL.map(|kind| decimal(&name("SYMBOL", kind), kind as u32)),
        ),
    ]
    .join("\n\n")
}

/// What the driver needs to find the inputs that an entry reads.
fn instructions() -> String {
    use Op::*;
    let ops =
        [Load, Store, LoadX, ShiftBit, SetX, AddX, Ret, Halt, Fail, Jmp, Call, Bt, Bf, EndLoop];
    let test = |op: Op| {
        let name = format!("IS_{}(word)", op.spec().mnemonic);
        format!("#define ECC19_{name:<26} {}", encodes(op))
    };
    let operands =
        [Operand::Address, Operand::Base, Operand::Target, Operand::Position, Operand::Offset];
    [
        section("The instructions that decide which inputs an entry reads.", ops.map(test)),
        section(
            "Masks of their operands.",
            operands.map(|operand| hexadecimal(&name("OPERAND", operand), operand.field().mask())),
        ),
        section(
            "The one input that a run may leave out although its entry reads it.",
            [format!("#define ECC19_{:<26} {OPTIONAL_INPUT:?}", "OPTIONAL_INPUT")],
        ),
    ]
    .join("\n\n")
}

/// An expression that tells whether `word` is this instruction.
fn encodes(op: Op) -> String {
    format!("(((word) & {:#x}u) == {:#x}u)", op.spec().mask(), op.spec().pattern)
}

fn vault() -> String {
    let newer = Op::ALL.iter().filter(|&&op| Format::of(op) == Format::Two);
    let tests = Vec::from_iter(newer.map(|&op| encodes(op))).join(" || \\\n    ");
    section(
        "The core `vault`, and the images and instructions that need it.",
        [
            decimal("VAULT_MAP_VERSION", VAULT_VERSION),
            hexadecimal("ROM_BYTES", Window::Rom.size()),
            decimal("PIECE_BYTES", PIECE_BYTES),
            decimal("VAULT_IMAGE_VERSION", Format::Two as u32),
            decimal("VAULT_WORD_BYTES", UNIT_BYTES as u32),
            format!("#define ECC19_NEEDS_VAULT(word) ( \\\n    {tests})"),
        ],
    )
}

fn endings() -> String {
    let fail = |code| Trap { cause: TrapCause::Fail, address: CodeAddress(0), code };
    let refusals = (0..1 << Operand::Code.field().width)
        .filter_map(|code| Refusal::from_trap(fail(code)))
        .map(|refusal| (name("FAIL", refusal), refusal as u32, refusal.to_string()));
    let causes =
        TrapCause::ALL.map(|cause| (name("TRAP", cause), cause as u32, cause.description().into()));
    [
        codes("Causes of a trap.", "TRAP", &causes),
        codes("Operands of FAIL in the built-in firmware.", "FAIL", &Vec::from_iter(refusals)),
    ]
    .join("\n\n")
}

/// A constant for each code, and a macro that applies `X` to each code and its message.
fn codes(title: &str, family: &str, codes: &[(String, u32, String)]) -> String {
    let constants = section(title, codes.iter().map(|(name, value, _)| decimal(name, *value)));
    let messages =
        codes.iter().map(|(name, _, text)| format!(" \\\n    X(ECC19_{name}, {text:?})"));
    format!("{constants}\n#define ECC19_{family}_MESSAGES(X){}", messages.collect::<String>())
}

fn section(title: &str, definitions: impl IntoIterator<Item = String>) -> String {
    format!("/* {title} */\n{}", lines(definitions, |line| line))
}

fn decimal(name: &str, value: u32) -> String {
    format!("#define ECC19_{name:<26} {value}u")
}

fn hexadecimal(name: &str, value: u32) -> String {
    format!("#define ECC19_{name:<26} {value:#04x}u")
}

fn noted(definition: String, note: &str) -> String {
    format!("{definition} /* {note} */")
}

/// `REGISTER_MAX_BITS` for the family `REGISTER` and the variant `MaxBits`.
fn name(family: &str, variant: impl Debug) -> String {
    format!("{variant:?}").chars().fold(family.into(), |mut name: String, letter| {
        name.extend(letter.is_ascii_uppercase().then_some('_'));
        name.push(letter.to_ascii_uppercase());
        name
    })
}
