//! A random image, and several runs of it.

use std::fmt;

use ecc19_isa::{
    CodeAddress, Core, DataAddress, Image, Modulus, Op, Request, Word,
    image::{Entry, Layout, Moduli, Port, Program},
};
use fastrand::Rng;
use num_bigint::BigUint;

use crate::{
    numbers,
    outside::Text,
    phrases::Phrases,
    writer::{Writer, kind_at},
};

const ENTRIES: usize = 3;
const RUNS: usize = 5;
/// Enough for most entries, and few enough that an endless loop costs little.
pub const AMPLE_BUDGET: u32 = 2000;

/// Everything that follows from one seed.
pub struct Case {
    pub image: Image,
    pub runs: Vec<Run>,
}

/// One run. It shows what earlier runs, and earlier images, left behind.
pub struct Run {
    /// A key to set first. Without one, the slot stays as it is.
    pub key: Option<Word>,
    pub budget: u32,
    pub message: Text,
    entry: String,
    inputs: Vec<(String, Word)>,
}

impl Case {
    pub fn new(core: &Core, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let image = image(&mut rng, core);
        let runs = (0..RUNS).map(|_| Run::new(&mut rng, &image)).collect();
        Self { image, runs }
    }
}

impl Run {
    fn new(rng: &mut Rng, image: &Image) -> Self {
        let to_word = |value| Word::from_biguint(&value).unwrap();
        let moduli = image.moduli();
        let entry = rng.choice(image.entries()).unwrap().name.clone();
        let mut inputs = Vec::new();
        for port in image.inputs() {
            if rng.u32(..4) != 0 || image.needed_inputs(&entry).any(|needed| needed == port) {
                inputs.push((port.name.clone(), to_word(numbers::word(rng, moduli))));
            }
        }
        Self {
            key: rng.bool().then(|| to_word(numbers::residue(rng, moduli, Modulus::N))),
            budget: match rng.u32(..16) {
                0 => rng.u32(..3),
                1 | 2 => rng.u32(..150),
                _ => AMPLE_BUDGET,
            },
            message: Text::new(rng),
            entry,
            inputs,
        }
    }

    /// Calls `engine` with the run's request, under any budget.
    pub fn submit<T>(&self, budget: u32, engine: impl FnOnce(&Request<'_>) -> T) -> T {
        let inputs: Vec<_> = self.inputs.iter().map(|(name, value)| (&**name, value)).collect();
        engine(&Request { entry: &self.entry, inputs: &inputs, budget, message: &self.message })
    }
}

fn image(rng: &mut Rng, core: &Core) -> Image {
    let moduli = numbers::moduli(rng, core);
    let layout = layout(rng, core);
    let (code, entries) = code(rng, core, &moduli, layout);
    let constant = |address| match kind_at(address, layout) {
        Some(modulus) => numbers::residue(rng, &moduli, modulus),
        None => numbers::word(rng, &moduli),
    };
    let constants: Vec<BigUint> = (0..layout.constant_end).map(constant).collect();
    let port = |prefix: &str, address: u32, secret| Port {
        name: format!("{prefix}{address}"),
        address: DataAddress(address),
        secret,
    };
    let inputs = (layout.constant_end..layout.input_end).map(|a| port("in", a, rng.bool()));
    let program = Program {
        curve: "random".into(),
        moduli,
        code,
        constants,
        inputs: inputs.collect(),
        scratch_words: layout.scratch_end - layout.input_end,
        outputs: (layout.scratch_end..layout.data_end).map(|a| port("out", a, false)).collect(),
        entries,
    };
    Image::new(program).unwrap()
}

/// Regions that are mostly small, sometimes empty, and sometimes fill the core.
fn layout(rng: &mut Rng, core: &Core) -> Layout {
    let (mut constants, inputs) = (rng.u32(8..48), rng.u32(..5));
    let outputs = rng.u32(..5);
    let mut scratch = rng.u32(u32::from(inputs + outputs == 0)..8);
    let spare = core.data_words - (constants + inputs + scratch + outputs);
    match rng.u32(..12) {
        0 => constants += spare,
        1 => scratch += spare,
        _ => {}
    }
    let input_end = constants + inputs;
    let scratch_end = input_end + scratch;
    Layout { constant_end: constants, input_end, scratch_end, data_end: scratch_end + outputs }
}

fn code(rng: &mut Rng, core: &Core, moduli: &Moduli, layout: Layout) -> (Vec<u32>, Vec<Entry>) {
    let (precision, seed) = (moduli.precision(), rng.u64(..));
    let write_from = |start: usize| {
        let mut writer = Writer::new(Rng::with_seed(seed), layout, core, moduli);
        writer.code.resize(start, 0);
        let mut entries = Vec::new();
        for number in 0..ENTRIES {
            let address = CodeAddress(writer.here() as u32);
            entries.push(Entry { name: format!("entry{number}"), address });
            writer.instruction(Op::Sel);
            Phrases { core, precision }.body(&mut writer);
            // Without a `HALT`, an entry runs into the next, or off the end of the code.
            if writer.rng.u32(..6) != 0 {
                writer.emit(Op::Halt, &[]);
            }
        }
        (writer.code, entries)
    };
    // The same code, written again further up, ends at the very end of the core's memory.
    let low = write_from(0);
    if rng.u32(..8) == 0 { write_from(core.code_words as usize - low.0.len()) } else { low }
}

/// A listing.
impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Program { moduli, code, constants, entries, .. } = self.image.program();
        writeln!(f, "p = {:#x}\nn = {:#x}", moduli.get(Modulus::P), moduli.get(Modulus::N))?;
        writeln!(f, "{:?}, {:?}", moduli.precision(), self.image.layout())?;
        for (address, constant) in constants.iter().enumerate() {
            writeln!(f, "[{address}] = {constant:#x}")?;
        }
        for (address, &word) in (0..).zip(code).skip(entries[0].address.0 as usize) {
            if let Some(entry) = entries.iter().find(|entry| entry.address.0 == address) {
                writeln!(f, "{}:", entry.name)?;
            }
            match self.image.instruction(CodeAddress(address)) {
                Some(instruction) => writeln!(f, "{address:6}  {instruction}")?,
                None => writeln!(f, "{address:6}  .word {word:#07x}")?,
            }
        }
        for (number, Run { key, budget, message, entry, inputs }) in self.runs.iter().enumerate() {
            writeln!(f, "run {number}: {entry}, budget {budget}, key {key:?}, inputs {inputs:?}")?;
            writeln!(f, "    message of {} bytes", message.bytes.len())?;
        }
        Ok(())
    }
}
