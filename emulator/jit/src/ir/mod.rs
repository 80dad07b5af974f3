//! An image as a module of LLVM IR.
//!
//! Each instruction becomes a few calls of small functions, so the time to compile grows slowly with the
//! program. The arithmetic among those functions is made for the image's moduli. The parts that need
//! only numbers filled in are the `.ll` files beside this one. Pointers have types, which every LLVM
//! from 14 on can read.

mod arithmetic;
mod logic;
mod program;
mod stages;
mod text;
mod timing;

use ecc19_emulator::timing::IssueTable;
use ecc19_isa::{CALL_DEPTH, Core, Feature, Image, LOOP_DEPTH, POINTER_BITS, TrapCause};

pub use self::text::Template;

/// The cause with which a run ends at an operand that is not below its modulus. Its code is the
/// register's number, plus [`MODULO_N`] if that modulus is n.
///
/// The headers of all models share this number, so it stays as it was released. The causes from
/// here on are those of the ports, which native code knows only as [`REFUSED`].
pub const UNREDUCED: u32 = TrapCause::Fail as u32 + 1;
pub const MODULO_N: u32 = 0x100;

/// The cause that stands for `HALT` until the run has ended.
const HALTED: u32 = UNREDUCED + 1;

/// The cause with which a run ends at a port. The engine knows why.
pub const REFUSED: u32 = HALTED + 1;

const PORTS: &str =
    "%Ports = type { i32 (%Ports*, i32, {W}*)*, i32 (%Ports*, i32, %Control*, {W}**, {W}*)* }\n";

/// Who calls a module.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Caller {
    /// A user's program, through the header.
    Header,
    /// The engine, which passes its ports as a last argument.
    Engine,
    /// The same, and the ports hear of each instruction.
    Probe,
}

/// The module, whose only public name is `function`.
pub fn module(image: &Image, core: &Core, function: &str, caller: Caller) -> String {
    let for_engine = |text| if caller == Caller::Header { "" } else { text };
    // A run's frame is larger than the stack's guard page, so it is probed page by page. Windows has
    // probes of its own, and there LLVM would take `inline-asm` for the name of a function.
    let probes = if cfg!(windows) { "" } else { r#" "probe-stack"="inline-asm""# };
    let (layout, limbs) = (image.layout(), image.precision().grains());
    let causes = TrapCause::ALL.into_iter();
    let template = causes
        .fold(Template::default(), |all, cause| all.with(format!("{cause:?}"), cause as u32))
        .with("Halted", HALTED)
        .with("Refused", REFUSED)
        .with("Unreduced", UNREDUCED)
        .with("RUN", function)
        .with("ATTRIBUTES", for_engine(probes))
        .with("PORTS", for_engine(", %Ports* %ports"))
        .with("W", format_args!("i{}", 64 * limbs))
        .with("LIMBS", limbs)
        .with("CALL_DEPTH", CALL_DEPTH)
        .with("LOOP_DEPTH", LOOP_DEPTH)
        .with("POINTER_MASK", (1 << POINTER_BITS) - 1)
        .with("CODE_END", image.needs().code_words)
        .with("CONSTANT_END", layout.constant_end)
        .with("INPUT_END", layout.input_end)
        .with("SCRATCH_END", layout.scratch_end)
        .with("DATA_END", layout.data_end)
        .with("DATA_LIMBS", layout.data_end * limbs);
    let constants = image.program().constants.iter().flat_map(|it| text::limbs(it, limbs));
    let (constants, constants_type) = text::table("constants", "i64", constants);
    let issues = IssueTable::new(image, core);
    let timing = timing::Tables::new(image, &issues);
    let template = timing.add_to(template).with("CONSTANTS_TYPE", constants_type);
    let is_probed = caller == Caller::Probe;
    let has = |feature| image.needs().features.contains(feature);
    [
        template.fill(for_engine(PORTS)) + &template.fill(include_str!("run.ll")),
        template.fill(include_str!("control.ll")),
        template.fill(include_str!("words.ll")),
        arithmetic::functions(image.moduli(), &template),
        match is_probed {
            true => template.fill(include_str!("probe.ll")),
            false => template.fill(&timing.functions()) + "\n" + &stages::functions(image, &issues),
        },
        template.fill(&program::function(image, is_probed)),
        constants,
    ]
    .into_iter()
    .chain(has(Feature::Logic).then(|| logic::functions(&template)))
    .chain((is_probed || has(Feature::Ports)).then(|| template.fill(include_str!("port.ll"))))
    .collect::<Vec<_>>()
    .join("\n")
}
