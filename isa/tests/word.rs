//! `Word` against big integers, around every power of two.

use ecc19_isa::Word;
use num_bigint::BigUint;

const BITS: u32 = 8 * Word::BYTES as u32;

fn corners() -> Vec<(BigUint, Word)> {
    let powers = (0..=BITS).map(|exponent| BigUint::from(1u8) << exponent);
    let values = powers.flat_map(|power| [&power - 1u8, &power + 1u8, power]);
    let fitting = values.filter(|value| value.bits() <= BITS.into());
    fitting.map(|value| (value.clone(), Word::from_biguint(&value).unwrap())).collect()
}

#[test]
fn conversions_keep_the_value() {
    for (value, word) in corners() {
        assert_eq!(word.to_biguint(), value);
        assert_eq!(Word::from_be_bytes(&value.to_bytes_be()).as_ref(), Some(&word));
        assert_eq!(format!("{word:x} {word:#x}"), format!("{value:x} {value:#x}"));
        for length in [0, 1, 5, 32, Word::BYTES, Word::BYTES + 3] {
            let mut bytes = vec![0xff; length];
            word.write_be_bytes(&mut bytes);
            let low = &value % (BigUint::from(1u8) << (8 * length));
            assert_eq!(BigUint::from_bytes_be(&bytes), low);
        }
    }
}

#[test]
fn a_value_too_large_is_refused_but_leading_zeros_are_not() {
    let too_large = BigUint::from(1u8) << BITS;
    assert_eq!(Word::from_biguint(&too_large), None);
    assert_eq!(Word::from_be_bytes(&too_large.to_bytes_be()), None);
    let padded = [vec![0; 2 * Word::BYTES], vec![7]].concat();
    assert_eq!(Word::from_be_bytes(&padded), Some(Word::from(7)));
    assert_eq!(Word::from_be_bytes(&[]), Some(Word::default()));
}

#[test]
fn words_compare_as_integers() {
    let corners = corners();
    for (a, a_word) in &corners {
        for (b, b_word) in corners.iter().step_by(7) {
            assert_eq!((a_word.cmp(b_word), a_word == b_word), (a.cmp(b), a == b));
        }
    }
}

#[test]
fn a_word_fits_from_its_own_length_on() {
    for (value, word) in corners() {
        for bits in 0..=BITS + 33 {
            assert_eq!(word.fits(bits), value.bits() <= bits.into(), "{value:#x} in {bits} bits");
        }
    }
}
