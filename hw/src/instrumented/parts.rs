//! The parts of a core, as a measurement tells them apart.

/// A group of flip-flops and memory ports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// Fetching, issuing and the register port.
    Control,
    /// The read ports of the registers and the slots, and the pipeline's first stage.
    Operands,
    /// The rest of the pipeline: the adder, the word logic, the bit unit and the write port.
    Pipeline,
    /// The contents of the registers and the slots.
    Registers,
    /// The read port of data memory.
    Memory,
    /// The multiplier.
    Multiplier,
    /// The inverter.
    Inverter,
    /// The secret unit's masked state, with the generator of its masks.
    SecretState,
    /// The words on their way into the secret unit and out of it.
    SecretWords,
    /// The hash unit, and the buffer of the message.
    Hash,
    /// The entropy unit.
    Entropy,
}

use Part::*;

/// The first of these texts that a signal's path holds decides its part.
const PATHS: [(&str, Part); 17] = [
    (".secret.operand", SecretWords),
    (".secret.result", SecretWords),
    (".secret.", SecretState),
    (".hash.", Hash),
    (".intake.", Hash),
    (".entropy.", Entropy),
    (".frontend.", Control),
    ("multiplier.", Multiplier),
    ("inverter.", Inverter),
    (".storage.data", Memory),
    ("_spinal_port", Operands),
    (".storage.", Registers),
    ("_terms_", Operands),
    (".scoreboard.", Control),
    (".backend.", Pipeline),
    (".core.port", Control),
    (".core.processor.", Control),
];

impl Part {
    /// Every part.
    pub const ALL: [Self; 11] = [
        Control,
        Operands,
        Pipeline,
        Registers,
        Memory,
        Multiplier,
        Inverter,
        SecretState,
        SecretWords,
        Hash,
        Entropy,
    ];

    /// Its name in a report.
    pub const fn name(self) -> &'static str {
        match self {
            Control => "control",
            Operands => "operands",
            Pipeline => "pipeline",
            Registers => "registers",
            Memory => "data memory",
            Multiplier => "multiplier",
            Inverter => "inverter",
            SecretState => "secret unit's state",
            SecretWords => "secret unit's words",
            Hash => "hash unit",
            Entropy => "entropy unit",
        }
    }

    /// `None` for the bus's bridge and the ROM, which take no part in a run.
    pub(super) fn of(path: &str) -> Option<Self> {
        PATHS.into_iter().find(|(text, _)| path.contains(text)).map(|(_, part)| part)
    }
}
