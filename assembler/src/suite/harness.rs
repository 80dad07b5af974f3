//! The entries through which tests reach routines, and the inputs and outputs that they share.

use ecc19_isa::{
    CodeAddress, Image, Instruction, MAX_CODE_WORDS, Op,
    image::{Entry, Port},
};

use super::script::{Callee, Place, Script};
use crate::{
    Assembly, Error,
    error::Result,
    expand::{Contents, Declaration, Expansion},
};

/// The input that is always 1.
pub const ONE: &str = "test-one";
/// The output that is 1 once the last routine has returned.
pub const RETURNED: &str = "test-returned";

/// No name that a source writes without quotes has a `-`.
pub fn entry_name(test: usize) -> String {
    format!("test-entry{test}")
}

pub fn input_name(slot: usize) -> String {
    format!("test-given{slot}")
}

pub fn output_name(slot: usize) -> String {
    format!("test-found{slot}")
}

/// The most values that one test of routines gives and reads, if there is such a test.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Slots(Option<(usize, usize)>);

impl Slots {
    pub fn of(scripts: &[Script]) -> Self {
        let tests = scripts.iter().filter(|it| matches!(it.callee, Callee::Routines(_)));
        let counts = tests.map(|script| (script.given.len(), script.read.len()));
        Self(counts.reduce(|most, it| (most.0.max(it.0), most.1.max(it.1))))
    }

    /// The names of the inputs.
    pub fn inputs(self) -> impl Iterator<Item = String> {
        self.0.into_iter().flat_map(|(count, _)| (0..count).map(input_name).chain([ONE.into()]))
    }

    pub fn declare(self, expansion: &mut Expansion) {
        let (Some((_, count)), Some(origin)) = (self.0, &expansion.curve_origin) else { return };
        let inputs = self.inputs().map(|name| Contents::Input { names: vec![name], secret: false });
        let outputs = (0..count).map(output_name).chain([RETURNED.into()]);
        let outputs = outputs.map(|name| Contents::Output { names: vec![name], secret: false });
        expansion.added_outputs = count as u32 + 1;
        let declare = |contents| Declaration { contents, words: 1, origin: origin.clone() };
        expansion.data.extend(inputs.chain(outputs).map(declare));
    }
}

pub fn append(Assembly { image, debug, .. }: &mut Assembly, scripts: &[Script]) -> Result<()> {
    let mut program = image.program().clone();
    for (index, script) in scripts.iter().enumerate() {
        let Callee::Routines(routines) = &script.callee else { continue };
        // An illegal word stops a program that runs off its end, as the end itself would have.
        program.code.push(0);
        let address = CodeAddress(program.code.len() as u32);
        program.entries.push(Entry { name: entry_name(index), address });
        let code = entry(image, script, routines, address);
        if program.code.len() + code.len() > MAX_CODE_WORDS as usize {
            let message = format!("with this test there are over {MAX_CODE_WORDS} instructions");
            return Err(Error::at(&script.test.origin, message));
        }
        let encode = |(op, operands): (Op, Vec<u32>)| {
            let operands: Vec<_> = operands.into_iter().map(u32::cast_signed).collect();
            Instruction::new(op, &operands).expect("the places are the image's").word()
        };
        program.code.extend(code.into_iter().map(encode));
        debug.code.resize(program.code.len(), script.test.origin.clone());
    }
    let refusal = |error| Error::at(&scripts[0].test.origin, format!("{error}"));
    *image = Image::new(program).map_err(refusal)?;
    Ok(())
}

fn entry(
    image: &Image,
    Script { given, read, .. }: &Script,
    routines: &[CodeAddress],
    start: CodeAddress,
) -> Vec<(Op, Vec<u32>)> {
    // A run starts with zeros, and no register is given or read while these two are at work.
    const ZERO: u32 = 0;
    const WORK: u32 = 1;
    let address = |ports: &[Port], name: &str| {
        ports.iter().rfind(|port| port.name == name).expect("the slots are declared").address.0
    };
    let load = |register, name: &str| (Op::Load, vec![register, address(image.inputs(), name)]);
    let store = |register, name: &str| (Op::Store, vec![register, address(image.outputs(), name)]);

    let (mut code, mut loads) = (Vec::new(), Vec::new());
    for (slot, place) in (0..).map(input_name).zip(given) {
        match *place {
            Place::Register(register) => loads.push(load(register.index() as u32, &slot)),
            Place::Data(to) => code.extend([load(WORK, &slot), (Op::Store, vec![WORK, to.0])]),
            Place::Flag => code.extend([load(WORK, &slot), (Op::Lt, vec![ZERO, WORK])]),
            Place::Key => {}
        }
    }
    code.push((Op::Mov, vec![WORK, ZERO]));
    code.extend(loads);
    code.extend(routines.iter().map(|routine| (Op::Call, vec![routine.0])));

    let (mut copies, mut flag) = (Vec::new(), None);
    for (slot, place) in (0..).map(output_name).zip(read) {
        match *place {
            Place::Register(register) => code.push(store(register.index() as u32, &slot)),
            Place::Data(from) => {
                copies.extend([(Op::Load, vec![WORK, from.0]), store(WORK, &slot)])
            }
            Place::Flag => flag = Some(slot),
            Place::Key => {}
        }
    }
    code.extend(copies);
    code.extend([load(WORK, ONE), store(WORK, RETURNED)]);
    if let Some(slot) = flag {
        let halt = start.0 + code.len() as u32 + 2;
        code.extend([(Op::Bf, vec![halt]), store(WORK, &slot)]);
    }
    code.push((Op::Halt, Vec::new()));
    code
}
