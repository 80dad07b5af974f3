//! The image format: what is written is read back, and nothing else is.

use ecc19_isa::{
    CORES, CodeAddress, DataAddress, Image, MAX_CODE_WORDS, MAX_DATA_WORDS, Modulus, Op, Slot,
    image::{
        Entry, Format, HeaderField, ImageError, Moduli, Outline, Port, Program, SymbolKind, View,
    },
};
use num_bigint::BigUint;

/// A program whose p has `bits` bits, and whose n is shorter.
fn program(bits: u32) -> Program {
    let port = |name: &str, address, secret| Port {
        name: name.into(),
        address: DataAddress(address),
        secret,
    };
    let p = (BigUint::from(1u8) << bits) - 1u8;
    Program {
        curve: "toy-1".into(),
        moduli: Moduli::new(p.clone(), 3u8.into()).unwrap(),
        code: vec![Op::Ret.spec().pattern, Op::Halt.spec().pattern, 0],
        constants: vec![BigUint::ZERO, p],
        inputs: vec![port("x", 2, false), port("nonce", 3, true)],
        scratch_words: 3,
        outputs: vec![port("four", 7, false)],
        entries: vec![Entry { name: "main".into(), address: CodeAddress(1) }],
    }
}

fn bytes() -> Vec<u8> {
    Image::new(program(65)).unwrap().to_bytes()
}

/// Puts the checksum right after a change, as a faulty writer would.
fn sealed(mut bytes: Vec<u8>) -> Vec<u8> {
    let (content, checksum) = bytes.split_last_chunk_mut().unwrap();
    *checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(content).to_le_bytes();
    bytes
}

fn with_each_bit_flipped(bytes: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    (0..8 * bytes.len()).map(|bit| {
        let mut bytes = bytes.to_vec();
        bytes[bit / 8] ^= 1 << (bit % 8);
        bytes
    })
}

#[test]
fn an_image_of_any_precision_is_read_back() {
    for bits in [2, 8, 9, 63, 64, 65, 255, 256, 521] {
        let image = Image::new(program(bits)).unwrap();
        assert_eq!(Image::from_bytes(&image.to_bytes()), Ok(image));
    }
}

#[test]
fn a_view_shows_what_the_image_holds() {
    let (image, bytes) = (Image::new(program(65)).unwrap(), bytes());
    let view = View::parse(&bytes).unwrap();
    assert_eq!((view.needs(), view.layout()), (image.needs(), image.layout()));
    assert!(view.code().eq(image.program().code.clone()));
    assert!(view.constants().map(|word| word.to_biguint()).eq(image.program().constants.clone()));
    let symbols: Vec<_> = view.symbols().map(|it| (it.kind, it.address, it.name)).collect();
    let expected = [
        (SymbolKind::Curve, 0, "toy-1"),
        (SymbolKind::Entry, 1, "main"),
        (SymbolKind::Input, 2, "x"),
        (SymbolKind::SecretInput, 3, "nonce"),
        (SymbolKind::Output, 7, "four"),
    ];
    assert_eq!(symbols, expected);
}

#[test]
fn slots_hold_the_montgomery_constants() {
    use Slot::*;
    for (bits, radix_bits) in [(8, 64u32), (64, 64), (65, 128), (521, 576)] {
        let (moduli, r) = (program(bits).moduli, BigUint::from(1u8) << radix_bits);
        for (modulus, slots) in [
            (Modulus::P, [ModulusP, RSquaredP, RInverseP, NegatedInverseP]),
            (Modulus::N, [ModulusN, RSquaredN, RInverseN, NegatedInverseN]),
        ] {
            let [m, squared, inverse, negated] = slots.map(|slot| moduli.slot(slot));
            assert_eq!(&m, moduli.get(modulus));
            assert_eq!(squared, &r * &r % &m);
            assert_eq!(Some(inverse), r.modinv(&m));
            assert_eq!(negated, &r - m.modinv(&r).unwrap());
        }
    }
}

#[test]
fn every_cut_and_any_added_byte_is_refused() {
    let bytes = bytes();
    for length in (0..bytes.len() + 9).filter(|&length| length != bytes.len()) {
        let mut resized = bytes.clone();
        resized.resize(length, 0);
        let expected =
            if length == 0 { ImageError::NotAnImage } else { ImageError::Length(length) };
        assert_eq!(View::parse(&resized).err(), Some(expected));
    }
}

#[test]
fn every_flipped_bit_is_refused() {
    for (bit, flipped) in with_each_bit_flipped(&bytes()).enumerate() {
        let error = View::parse(&flipped).unwrap_err();
        let as_expected = match HeaderField::ALL.get(bit / 32) {
            Some(HeaderField::Length) => matches!(error, ImageError::Length(_)),
            _ => error == ImageError::Checksum,
        };
        assert!(as_expected, "bit {bit}: {error}");
    }
}

#[test]
fn a_newer_format_is_told_from_damage() {
    let mut newer = bytes();
    newer[4 * HeaderField::Version as usize] = 3;
    assert_eq!(View::parse(&sealed(newer)).err(), Some(ImageError::Version(3)));
}

/// A program in 256-bit words whose code ends in `op`.
fn widened(bits: u32, op: Op) -> Image {
    let mut program = program(bits);
    program.moduli = program.moduli.widened().unwrap();
    program.code.push(op.spec().pattern);
    Image::new(program).unwrap()
}

#[test]
fn only_widened_words_or_a_new_instruction_make_format_2() {
    for (bits, op, format, stored_bits) in [
        (65, Op::Mov, Format::Two, 256),
        (248, Op::Mov, Format::Two, 256),
        (249, Op::Mov, Format::One, 249),
        (249, Op::Xor, Format::Two, 249),
        (256, Op::Xor, Format::Two, 256),
    ] {
        let image = widened(bits, op);
        let bytes = image.to_bytes();
        let view = View::parse(&bytes).unwrap();
        assert_eq!((view.format(), view.needs().precision.bits()), (format, stored_bits));
        assert_eq!((view.needs(), image.dormant_word()), (image.needs(), None));
        assert_eq!(image.moduli().radix(), BigUint::from(1u8) << 256u32);
        assert_eq!(Image::from_bytes(&bytes), Ok(image));
    }
    assert!(program(257).moduli.widened().is_err());
}

#[test]
fn in_format_1_a_later_instruction_stays_illegal() {
    let mut program = program(256);
    let load = Op::Load.spec().pattern | 2;
    program.code = vec![0, Op::Xor.spec().pattern, load];
    let image = Image::new(program).unwrap();
    let bytes = image.to_bytes();
    let view = View::parse(&bytes).unwrap();
    assert_eq!((image.format(), image.instruction(CodeAddress(1))), (Format::One, None));
    assert_eq!(image.dormant_word(), Some(CodeAddress(1)));
    assert_eq!([view.needs(), image.needs()].map(|it| CORES[0].admit(it)), [Ok(()); 2]);
    assert!(!view.footprint(CodeAddress(1)).reads(DataAddress(2)));
    assert_eq!(image.needed_inputs("main").count(), 0);
}

#[test]
fn the_other_format_s_number_is_damage_or_a_contradiction() {
    let plain = |bits| Image::new(program(bits)).unwrap();
    for image in [plain(65), plain(256), widened(65, Op::Mov)] {
        let mut bytes = image.to_bytes();
        bytes[4 * HeaderField::Version as usize] ^= 3;
        assert_eq!(Image::from_bytes(&bytes), Err(ImageError::Checksum));
        assert!(matches!(Image::from_bytes(&sealed(bytes)), Err(ImageError::Malformed(_))));
    }
}

#[test]
fn under_a_right_checksum_a_flipped_bit_is_refused_or_makes_another_sound_image() {
    let original = bytes();
    let word_bytes = 4 * View::parse(&original).unwrap().needs().precision.limbs();
    let slot = |index: usize| 4 * HeaderField::ALL.len() + index * word_bytes;
    let derived = slot(Slot::RSquaredP as usize)..slot(Slot::OF_IMAGE.len());
    for (bit, flipped) in with_each_bit_flipped(&original).map(sealed).enumerate() {
        if let Ok(image) = Image::from_bytes(&flipped) {
            assert_eq!(image.to_bytes(), flipped);
            assert!(!derived.contains(&(bit / 8)), "bit {bit} of a Montgomery constant is free");
        }
    }
}

#[test]
fn a_program_that_contradicts_itself_is_refused() {
    type Change = fn(&mut Program);
    let faults: [(Change, &str); 11] = [
        (|it| it.code.resize(MAX_CODE_WORDS as usize + 1, 0), "too many instructions"),
        (|it| it.code[0] = 1 << 19, "an instruction is too wide"),
        (|it| it.scratch_words = MAX_DATA_WORDS, "too many data words"),
        (|it| it.scratch_words = u32::MAX, "too many data words"),
        (|it| it.constants[0] = 256u32.into(), "a constant is too wide"),
        (|it| it.inputs.swap(0, 1), "an input is out of place"),
        (|it| it.scratch_words = 0, "an output is out of place"),
        (|it| it.entries[0].address = CodeAddress(3), "an entry lies beyond the code"),
        (|it| it.outputs[0].name = "x".into(), "a name is used twice"),
        (|it| it.curve = "a;b".into(), "a name holds more than"),
        (|it| it.entries[0].name.clear(), "a name is empty or too long"),
    ];
    for (change, expected) in faults {
        let mut program = program(8);
        change(&mut program);
        let error = Image::new(program).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
    for p in [BigUint::ZERO, 1u8.into(), 4u8.into(), (BigUint::from(1u8) << 521u32) + 1u8] {
        assert!(Moduli::new(p, 3u8.into()).is_err());
    }
}

#[test]
fn a_core_admits_a_program_up_to_its_last_word() {
    for core in CORES {
        let mut full = Image::new(program(core.max_bits)).unwrap().needs();
        (full.field, full.polynomial) = (core.field, core.polynomial);
        (full.code_words, full.data_words) = (core.code_words, core.data_words);
        assert_eq!(core.admit(full), Ok(()));
        let (mut more_code, mut more_data) = (full, full);
        more_code.code_words += 1;
        more_data.data_words += 1;
        for (needs, resource) in [(more_code, "instructions"), (more_data, "data words")] {
            let error = core.admit(needs).unwrap_err().to_string();
            assert!(error.contains(resource) && error.contains(core.name), "{error}");
        }
    }
}

/// A bitstream holds its outline for good, so these limbs must never change their meaning.
#[test]
fn an_outline_has_the_limbs_that_the_manual_lists() {
    let mut program = program(65);
    program.code[1] = ecc19_isa::Instruction::new(Op::Load, &[1, 3]).unwrap().word();
    let image = Image::new(program).unwrap().to_bytes();
    let view = View::parse(&image).unwrap();
    let bytes = view.outline_bytes();
    let limbs: Vec<_> = bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect();
    let header = [0x4f31_4589, 1, bytes.len() as u32, 1, 65, 3, 2, 4, 7, 8, view.checksum(), 1];
    let (p, n, reads) = ([u32::MAX, u32::MAX, 1, 0], [3, 0, 0, 0], [0b10]);
    assert!(limbs.starts_with(&[&header[..], &p, &n, &reads].concat()), "{limbs:x?}");

    let outline = Outline::parse(&bytes).unwrap();
    assert!(outline.symbols().eq(view.symbols()));
    assert_eq!((outline.layout(), outline.modulus(Modulus::N)), (view.layout(), 3.into()));
    let (entry, reads) = outline.entries().next().unwrap();
    assert_eq!(
        (entry.0, [1, 2, 3, 35].map(DataAddress).map(reads)),
        (1, [false, false, true, false])
    );
}

#[test]
fn a_damaged_outline_is_refused_and_none_causes_a_panic() {
    let bytes = View::parse(&bytes()).unwrap().outline_bytes();
    assert!((0..bytes.len()).all(|length| Outline::parse(&bytes[..length]).is_err()));
    for damaged in with_each_bit_flipped(&bytes) {
        assert!(Outline::parse(&damaged).is_err());
        let resealed = sealed(damaged);
        let read = |it: Outline| it.entries().filter(|(_, reads)| reads(DataAddress(3))).count();
        assert!(Outline::parse(&resealed).map_or(0, read) <= 1);
    }
}
