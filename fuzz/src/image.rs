//! Any bytes are refused, or are the one encoding of an image that disassembles and runs.

use std::io;

use ecc19_emulator::Interpreter;
use ecc19_isa::{
    Core, Engine, EngineError, Image, Op, Request,
    image::{HeaderField, View},
};

use crate::{Target, ZLIB_CRC, assembler};

pub const TARGET: Target = Target { name: "image", check, seeds, dictionary };

const BUDGET: u32 = 200;
const ENTRIES_RUN: usize = 4;

fn check(bytes: &[u8]) -> bool {
    let sealed = sealed(bytes);
    assert!(sealed == bytes || View::parse(bytes).is_err(), "a wrong checksum or length passed");
    let Ok(image) = Image::from_bytes(&sealed) else { return false };
    assert_eq!(image.to_bytes(), sealed);
    let view = View::parse(&sealed).expect("an image has a view");
    assert_eq!((view.needs(), view.layout()), (image.needs(), image.layout()));
    assembler::assert_disassembles(&image);
    run(&image);
    true
}

/// `bytes` with the right length and checksum, which a fuzzer would never find.
fn sealed(bytes: &[u8]) -> Vec<u8> {
    let mut limbs = bytes.as_chunks::<4>().0.to_vec();
    let length = 4 * limbs.len() as u32;
    if let Some(field) = limbs.get_mut(HeaderField::Length as usize) {
        *field = length.to_le_bytes();
    }
    if let Some((checksum, content)) = limbs.split_last_mut() {
        *checksum = ZLIB_CRC.checksum(content.as_flattened()).to_le_bytes();
    }
    limbs.into_flattened()
}

fn run(image: &Image) {
    let Ok(core) = Core::first_fit(image.needs()) else { return };
    let mut engine = Interpreter::new(core);
    engine.load(image).expect("the core has room");
    for entry in image.entries().iter().take(ENTRIES_RUN) {
        let ending = engine.run(&Request { entry: &entry.name, inputs: &[], budget: BUDGET });
        assert!(matches!(ending, Ok(_) | Err(EngineError::Unreduced { .. })), "{ending:?}");
    }
}

fn seeds() -> io::Result<Vec<Vec<u8>>> {
    let sources = assembler::seeds()?;
    let assemblies = sources.iter().filter_map(|source| assembler::assemble_files(source).ok());
    Ok(assemblies.map(|assembly| assembly.image.to_bytes()).collect())
}

fn dictionary() -> Vec<Vec<u8>> {
    Op::ALL.iter().map(|op| op.spec().pattern.to_le_bytes().into()).collect()
}
