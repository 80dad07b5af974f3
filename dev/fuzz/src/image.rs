//! Any bytes are refused, or are the one encoding of an image that disassembles and runs.

use std::{io, iter};

use ecc19_emulator::Interpreter;
use ecc19_isa::{
    Core, Engine, EngineError, FieldKind, Image, Op, Request, Slot, Word,
    image::{HeaderField, Moduli, View},
};

use crate::{Target, ZLIB_CRC, assembler};

pub const TARGET: Target = Target { name: "image", check, seeds, dictionary };

const BUDGET: u32 = 200;
const ENTRIES_RUN: usize = 4;

fn check(bytes: &[u8]) -> bool {
    let sealed = sealed(bytes);
    assert!(sealed == bytes || View::parse(bytes).is_err(), "a wrong checksum or length passed");
    check_sealed(&sealed) || with_derived_slots(&sealed).is_some_and(|bytes| check_sealed(&bytes))
}

fn check_sealed(bytes: &[u8]) -> bool {
    let Ok(image) = Image::from_bytes(bytes) else { return false };
    assert_eq!(image.to_bytes(), bytes);
    let view = View::parse(bytes).expect("an image has a view");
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

/// `bytes` with the Montgomery constants of their moduli, so that those too can change.
fn with_derived_slots(bytes: &[u8]) -> Option<Vec<u8>> {
    let view = View::parse(bytes).ok()?;
    let mut slots = view.slots().map(|(_, word)| word.to_biguint());
    let moduli = match view.needs().field {
        FieldKind::Prime => Moduli::new(slots.next()?, slots.next()?).ok()?,
        FieldKind::Binary => Moduli::binary(slots.next()?, slots.next()?).ok()?,
    };
    let mut limbs = bytes.as_chunks::<4>().0.to_vec();
    limbs[HeaderField::Bits as usize] = moduli.precision().bits().to_le_bytes();
    let words = limbs[HeaderField::ALL.len()..].chunks_mut(view.needs().precision.limbs());
    for (slot, word) in Slot::OF_IMAGE.into_iter().zip(words) {
        let value = moduli.slot(slot).to_u32_digits().into_iter().chain(iter::repeat(0));
        word.iter_mut().zip(value).for_each(|(limb, value)| *limb = value.to_le_bytes());
    }
    Some(sealed(limbs.as_flattened()))
}

fn run(image: &Image) {
    let Ok(core) = Core::first_fit(image.needs()) else { return };
    let mut engine = Interpreter::new(core);
    engine.load(image).expect("the core has room");
    let zero = Word::default();
    for entry in image.entries().iter().take(ENTRIES_RUN) {
        let needed = image.needed_inputs(&entry.name);
        let inputs: Vec<_> = needed.map(|port| (port.name.as_str(), &zero)).collect();
        let ending = engine.run(&Request { budget: BUDGET, ..Request::new(&entry.name, &inputs) });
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
