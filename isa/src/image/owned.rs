//! An image in memory.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    string::String,
    vec::Vec,
};

use num_bigint::BigUint;

use super::{
    Footprint, Format, ImageError, Layout, MAX_NAME_BYTES, Moduli, Needs, OPTIONAL_INPUT, array,
    ensure, footprint,
};
use crate::{
    CodeAddress, DataAddress, Features, INSTRUCTION_BITS, Instruction, MAX_CODE_WORDS, Precision,
};

/// A place at which a run can start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Its name.
    pub name: String,
    /// Its first instruction.
    pub address: CodeAddress,
}

/// An input or an output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Port {
    /// Its name.
    pub name: String,
    /// Its word in data memory.
    pub address: DataAddress,
    /// Whether it is a secret input.
    pub secret: bool,
}

/// The contents of an image, not yet checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    /// The name of the curve.
    pub curve: String,
    /// The curve's moduli.
    pub moduli: Moduli,
    /// The instruction words, from address 0. Illegal ones trap when they are reached.
    pub code: Vec<u32>,
    /// The constants, from data address 0.
    pub constants: Vec<BigUint>,
    /// The inputs, whose addresses follow the constants' without a gap.
    pub inputs: Vec<Port>,
    /// The number of scratch words, which follow the inputs.
    pub scratch_words: u32,
    /// The outputs, whose addresses follow the scratch words' without a gap.
    pub outputs: Vec<Port>,
    /// The entries.
    pub entries: Vec<Entry>,
}

impl Program {
    fn layout(&self) -> Layout {
        let after = |start: u32, words: usize| start.saturating_add(words as u32);
        let constant_end = after(0, self.constants.len());
        let input_end = after(constant_end, self.inputs.len());
        let scratch_end = input_end.saturating_add(self.scratch_words);
        Layout {
            constant_end,
            input_end,
            scratch_end,
            data_end: after(scratch_end, self.outputs.len()),
        }
    }

    fn footprints(&self) -> BTreeMap<CodeAddress, Footprint> {
        let decode = |&word| self.moduli.decode(word).map(footprint::decoded);
        let code: Vec<_> = self.code.iter().map(decode).collect();
        let ports = self.inputs.iter().chain(&self.outputs).map(|it| (it.address.0, &*it.name));
        let array_end = |address| array::end(ports.clone(), address);
        let footprint =
            |entry| Footprint::of(entry, self.layout(), |address| *code.get(address)?, &array_end);
        let entries: BTreeSet<_> = self.entries.iter().map(|entry| entry.address).collect();
        entries.into_iter().map(|entry| (entry, footprint(entry))).collect()
    }
}

/// A program that any engine with enough room can load.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    program: Program,
    /// Worked out once for each entry, so that no run pays for it.
    footprints: BTreeMap<CodeAddress, Footprint>,
    features: Features,
}

impl Image {
    /// Checks that the parts of `program` agree with each other and with the instruction set.
    /// The image gets the oldest format that keeps the program's meaning.
    pub fn new(mut program: Program) -> Result<Self, ImageError> {
        program.moduli.choose_oldest_format(&program.code);
        let Program { curve, moduli, code, constants, inputs, outputs, entries, .. } = &program;
        let layout = program.layout();
        let word_bits = u64::from(moduli.precision().word_bits());
        let in_sequence = |ports: &[Port], start: u32| {
            ports.iter().zip(start..).all(|(port, address)| port.address.0 == address)
        };
        ensure(code.len() <= MAX_CODE_WORDS as usize, "it has too many instructions")?;
        ensure(
            code.iter().all(|word| word >> INSTRUCTION_BITS == 0),
            "an instruction is too wide",
        )?;
        ensure(layout.is_valid(), "it has too many data words")?;
        ensure(constants.iter().all(|word| word.bits() <= word_bits), "a constant is too wide")?;
        ensure(in_sequence(inputs, layout.constant_end), "an input is out of place")?;
        ensure(in_sequence(outputs, layout.scratch_end), "an output is out of place")?;
        ensure(outputs.iter().all(|port| !port.secret), "an output is marked secret")?;
        let in_code = |entry: &Entry| (entry.address.0 as usize) < code.len();
        ensure(entries.iter().all(in_code), "an entry lies beyond the code")?;
        check_names([curve])?;
        check_names(entries.iter().map(|entry| &entry.name))?;
        check_names(inputs.iter().chain(outputs).map(|port| &port.name))?;
        let features = Features::of_code(code.iter().filter_map(|&word| moduli.decode(word)));
        Ok(Self { footprints: program.footprints(), features, program })
    }

    /// All that the image holds.
    pub const fn program(&self) -> &Program {
        &self.program
    }

    /// The curve's moduli.
    pub const fn moduli(&self) -> &Moduli {
        &self.program.moduli
    }

    /// The version of its file.
    pub const fn format(&self) -> Format {
        self.program.moduli.format()
    }

    /// The first word that is illegal in this image's format, but an instruction in a later one.
    /// Hardware knows no formats, so a core that has that instruction must not be given the image.
    pub fn dormant_word(&self) -> Option<CodeAddress> {
        let Program { moduli, code, .. } = &self.program;
        let differs =
            |&word: &u32| moduli.decode(word) != Instruction::decode(word, moduli.field());
        code.iter().position(differs).map(|address| CodeAddress(address as u32))
    }

    /// The length from which the size of a word and R follow.
    pub const fn precision(&self) -> Precision {
        self.program.moduli.precision()
    }

    /// The entries.
    pub fn entries(&self) -> &[Entry] {
        &self.program.entries
    }

    /// The inputs, in order of address.
    pub fn inputs(&self) -> &[Port] {
        &self.program.inputs
    }

    /// The outputs, in order of address.
    pub fn outputs(&self) -> &[Port] {
        &self.program.outputs
    }

    /// The regions of data memory.
    pub fn layout(&self) -> Layout {
        self.program.layout()
    }

    /// What the program needs of a core.
    pub fn needs(&self) -> Needs {
        let room = self.moduli().needs(self.program.code.len() as u32, self.layout().data_end);
        Needs { features: self.features, ..room }
    }

    /// The instruction at an address, or `None` if the word is illegal or beyond the code.
    pub fn instruction(&self, address: CodeAddress) -> Option<Instruction> {
        self.moduli().decode(*self.program.code.get(address.0 as usize)?)
    }

    /// What a run of the entry of this name may touch.
    pub fn footprint(&self, entry: &str) -> Option<&Footprint> {
        let entry = self.entries().iter().find(|candidate| candidate.name == entry)?;
        self.footprints.get(&entry.address)
    }

    /// The inputs without which the entry of this name must not run: all that it can read, but
    /// for [`OPTIONAL_INPUT`].
    pub fn needed_inputs(&self, entry: &str) -> impl Iterator<Item = &Port> {
        let footprint = self.footprint(entry);
        self.inputs().iter().filter(move |port| {
            footprint.is_some_and(|it| it.reads(port.address)) && port.name != OPTIONAL_INPUT
        })
    }
}

/// Names end up in listings and generated code, so they hold nothing that could be taken for syntax.
fn check_names<'a>(names: impl IntoIterator<Item = &'a String>) -> Result<(), ImageError> {
    let mut seen = BTreeSet::new();
    names.into_iter().try_for_each(|name| {
        let plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte));
        ensure(plain, "a name holds more than letters, digits, `_` and `-`")?;
        ensure((1..=MAX_NAME_BYTES).contains(&name.len()), "a name is empty or too long")?;
        ensure(seen.insert(name), "a name is used twice")
    })
}
