//! The reference pages of the manual.

use ecc19_isa::{
    CALL_DEPTH, CORES, Core, Cycles, DEFAULT_BUDGET, Feature, FieldKind, INSTRUCTION_BITS,
    LOOP_DEPTH, Op, Operand, POINTER_BITS, Precision, REGISTER_COUNT, Role, Step, TrapCause, Unit,
    registers::{self, Access, Command, Register, Status, Window},
};

use super::{fields_of, lines, list, pattern_bit, slots};

pub fn instruction_set() -> String {
    let instructions = lines(Op::ALL, |&op| {
        let spec = op.spec();
        let written = spec.operands.iter().filter(|operand| operand.is_written());
        let syntax =
            format!("{} {}", spec.mnemonic, list(written, |operand| operand.name().into()));
        let (unit, feature) = (spec.unit.name(), spec.feature.name());
        let fields = list(fields_of(spec), |field| field.to_string());
        format!(
            "| `{}` | {} | {fields} | {feature} | {unit} | `{}` |",
            syntax.trim_end(),
            spec.description,
            encoding(op)
        )
    });
    let operands = lines(Operand::ALL, |operand| {
        let (field, range) = (operand.field(), operand.range());
        let prefix = if operand.role() == Role::Immediate { "" } else { "r" };
        let (name, top) = (operand.name(), field.offset + field.width - 1);
        format!(
            "| {name} | {top}..{} | {prefix}{} to {prefix}{} |",
            field.offset,
            range.start(),
            range.end()
        )
    });
    let traps =
        lines(TrapCause::ALL, |cause| format!("| {} | {} |", cause as u32, cause.description()));
    let features = lines(Feature::ALL, |it| format!("| {} | {} |", it.name(), it.description()));
    let (cores, latencies) = (lines(CORES, core_row), lines(CORES, latency_row));
    let (grain, max_bits) = (Precision::GRAIN_BITS, Precision::MAX.bits());
    let ports = super::ports::section();
    format!(
        "# The instruction set

Instructions have {INSTRUCTION_BITS} bits. A program has {REGISTER_COUNT} general registers, a flag, a bit pointer and an index
register X of {POINTER_BITS} bits each, which wrap around, a call stack {CALL_DEPTH} deep and a loop stack {LOOP_DEPTH} deep.

A program names its curve, which gives the moduli p and n. Let *bits* be the length of the longer, at most {max_bits}.
A word is *bits* rounded up to whole bytes. R is 2 to the power of *bits* rounded up to a multiple of {grain}.
Neither depends on the core, so an image gives the same results on every core that has room for it.
Word logic and the ports need [256-bit words](assembly.md#256-bit-words), for which a program on a shorter curve can ask.
Their operands may be any words.

Results are fully reduced. Operand a of a Montgomery product (every instruction of the multiplier) may be any word.
Every other arithmetic operand must be below its modulus. The interpreter stops with an error when one is not, and
the hardware does not notice, so check each untrusted input with `LT` first.

In a binary field GF(2^m), p is the reduction polynomial, *bits* is m and R is 1. Sums and differences are XOR, and
every arithmetic operand must be below 2^m. A binary core has one polynomial, which the image must match.

Data memory holds constants, inputs, scratch words and outputs. A run starts with zeros in everything but the
constants, the inputs that the host wrote and the key slot. At its end the core wipes all but the constants, the
outputs and the key slot. Loading an image clears the key slot too.

## Instructions

In the encodings, `-` is a bit of an operand. Every word that matches no row of its field is illegal. So is word logic or a
port in an image of [format 1](image.md#the-two-formats).

| Instruction | Effect | Fields | Feature | Unit | Encoding |
|---|---|---|---|---|---|
{instructions}

| Operand | Bits | Values |
|---|---|---|
{operands}

`turns` is stored less one. `start` is the address of the loop's first instruction, which the assembler fills in.

{ports}
## Traps

A trap ends the run, clears the outputs, and reports its cause and the instruction's address. If several causes
apply, the first in this table is reported. The host sets the budget; the default is {DEFAULT_BUDGET} instructions.

| Code | Cause |
|---|---|
{traps}

## Cores

| Core | For | Features | Longest modulus | Instructions | Data words |
|---|---|---|---|---|---|
{cores}

A feature is a group of instructions that a core has or lacks as a whole. An image needs the feature of every
instruction in its code. An engine refuses an image whose field, features or size its core cannot serve, and says what
is missing. An illegal word needs no feature, and traps when a run reaches it.

| Feature | Instructions for |
|---|---|
{features}

## Timing

Timing depends on the core, the instructions and *bits*, never on data. A core issues one instruction a cycle at
most, in order, and goes on issuing while the multiplier and the inverter work. The table gives the cycles from an
instruction's issue until its result can be used, where g is the number of {grain}-bit groups in R (4 at 256 bits).
`MUL_CNST` is a chain of additions, by doubling and adding. On a binary core `INVP` is a chain of products.
Nothing else issues during either. `compact` finishes each instruction before it issues the next, and those of
the pointer take as long there as an addition. [The cycle model](../emulator/src/timing/mod.rs) states the
exact rules.

| Core | Addition, move, load | Flag, X, store | Jump, taken or not | Product | Between products | Inverse |
|---|---|---|---|---|---|---|
{latencies}
"
    )
}

/// The bits of an encoding, grouped as opcode, rd, rs1 and rs2.
fn encoding(op: Op) -> String {
    let spec = op.spec();
    let mut text = String::new();
    for position in (0..INSTRUCTION_BITS).rev() {
        text.push(pattern_bit(spec, position));
        if position > 0 && position % Operand::Rd.field().width == 0 {
            text.push(' ');
        }
    }
    text
}

fn core_row(core: &Core) -> String {
    let Core { name, summary, max_bits, code_words, data_words, .. } = core;
    let features = list(core.features.iter(), |feature| feature.name().into());
    format!("| `{name}` | {summary} | {features} | {max_bits} | {code_words} | {data_words} |")
}

fn latency_row(core: &Core) -> String {
    let timing = core.timing();
    let [multiplier, inverter] = [Unit::Multiplier, Unit::Inverter]
        .map(|kind| timing.long_unit(kind).expect("every core multiplies and inverts"));
    let formula = |cycles: Cycles, extra: u32| match (cycles.per_grain, cycles.fixed + extra) {
        (0, fixed) => fixed.to_string(),
        (per_grain, 0) => format!("{per_grain}g"),
        (per_grain, fixed) => format!("{per_grain}g + {fixed}"),
    };
    let inversion = match core.field {
        FieldKind::Prime => timing.register,
        FieldKind::Binary => Step::inversion(core.max_bits)
            .map(|step| if step.writes_register() { timing.register } else { 1 })
            .sum(),
    };
    format!(
        "| `{}` | {} | {} | {} | {} | {} | {} |",
        core.name,
        timing.register,
        timing.state,
        timing.redirect,
        formula(multiplier.delivery, timing.register),
        formula(multiplier.interval, 0),
        formula(inverter.delivery, inversion),
    )
}

pub fn register_map() -> String {
    use ecc19_isa::cluster::{ClusterRegister, QueueState, Verdict};
    use registers::{ADDRESS_BITS, PIECE_BYTES, VAULT_VERSION, VERSION, WORD_STRIDE};
    let mark = |since| if since == VAULT_VERSION { " †" } else { "" };
    let access = |access| match access {
        Access::Read => "read",
        Access::Write => "write",
        Access::ReadWrite => "read, write",
        Access::WriteIdle => "read; write if not busy",
        Access::WriteLoading => "read; write while loading",
    };
    let cluster = lines(ClusterRegister::ALL, |&it| {
        format!(
            "| {:#04x} | `{it:?}` | {} | {} |",
            it as u32,
            access(it.access()),
            it.description()
        )
    });
    let queue = lines(QueueState::ALL, |&it| {
        format!("| {} | `{it:?}` | {} |", it as u32, it.description())
    });
    let verdicts =
        lines(Verdict::ALL, |&it| format!("| {} | `{it:?}` | {} |", it as u32, it.description()));
    let registers = lines(Register::ALL, |&register| {
        let access = access(register.access());
        format!(
            "| {:#04x} | `{register:?}`{} | {access} | {} |",
            register as u32,
            mark(register.since()),
            register.description()
        )
    });
    let commands = lines(Command::ALL, |&it| {
        format!("| {} | `{it:?}`{} | {} |", it as u32, mark(it.since()), it.description())
    });
    let status = lines(Status::ALL, |&it| {
        format!("| {} | `{it:?}`{} | {} |", it as u32, mark(it.since()), it.description())
    });
    let windows = lines(Window::ALL, |&it| {
        let (first, last) = (it as u32, it as u32 + it.size() - 1);
        format!(
            "| {first:#07x} to {last:#07x} | `{it:?}`{} | {} |",
            mark(it.since()),
            it.description()
        )
    });
    let slots =
        lines(slots(), |slot| format!("| {:#07x} | `{slot:?}` |", registers::slot_address(slot)));
    format!(
        "# The register map

The core `vault` has [version {VAULT_VERSION}](#version-{VAULT_VERSION}) of the map, and every other core version {VERSION}. What is marked † exists only in
version {VAULT_VERSION}, but that a preloaded core reads 1 in `Images`, and shows its image's [outline](image.md#outlines) in `Rom`.

Addresses have {ADDRESS_BITS} bits and count bytes. Every access is one aligned 32-bit limb. An unmapped address, a partial
write, a value too wide for its register, and an access that the core's state does not allow all get an error
response and change nothing. The bus reads registers, declared outputs and the ROM of `vault`, and nothing else.

A master with a wider bus reaches the neighbours of the limb that it wants, and these give no error. The first {WORD_STRIDE}
bytes, and the {WORD_STRIDE} bytes of an output, read as zero wherever they hold nothing readable. A write that selects no
byte succeeds at any address, and changes nothing.

## Registers

| Address | Name | Access | Contents |
|---|---|---|---|
{registers}

| Value | Command | When, and what it does |
|---|---|---|
{commands}

| Bit | Status | Meaning |
|---|---|---|
{status}

The [instruction set](isa.md#traps) lists the values of `TrapCause`.

## Windows

All windows but `Message` open only while the core is not busy. Slots and data words are {WORD_STRIDE} bytes apart, least significant limb
first. A core has as many limbs as `MaxBits` needs. Write all of them, with zeros above the curve's own width.

| Addresses | Window | Use |
|---|---|---|
{windows}

| Address | Slot |
|---|---|
{slots}

## Clusters

[A cluster](cluster.md) has version {VERSION} of the map, and these registers besides. Read them only if the status shows `Clustered`.

| Address | Name | Access | Contents |
|---|---|---|---|
{cluster}

| Value | State of the queue | Meaning |
|---|---|---|
{queue}

The last limb of a result on the stream is 0, a value of `TrapCause`, or one of these.

| Value | Verdict | Meaning |
|---|---|---|
{verdicts}

## Version {VAULT_VERSION}

A `vault` runs only the images in its ROM. It refuses `BeginLoad`, `Commit`, and every write of code, constants, moduli
or sizes. After reset nothing is loaded.

| To | Do this |
|---|---|
| Read an image | Write its number to `Image`, and read its [file](image.md) in the window `Rom`. The image that is loaded stays. |
| Load an image | Write its number to `Image`, give `Select`, and wait until `Busy` is clear. `Bits` to `Checksum` then describe the image. |
| Start a run | Write the inputs, write the entry's number to `Entry`, and give `Start`. That is refused if the image has no such entry. |
| End a run | Wait until `Working` is clear. If `Hungry` is set, give a piece of the message and wait again. Otherwise `Done` is set. |
| Give a piece | Write the message's next {PIECE_BYTES} bytes, or all that are left, to the window `Message`. Then write their number to `Piece`. |

A piece of fewer than {PIECE_BYTES} bytes ends a pass over the message. So if the message's length is a multiple of {PIECE_BYTES}, the last
piece is empty. If the core is `Hungry` again after that, it wants the message again from its start. The interrupt line
follows `Done` alone.

While a run waits for its source of entropy, `Working` and `Starved` are both set, and the budget does not run out. Give
`Wipe` if that lasts too long.
"
    )
}
