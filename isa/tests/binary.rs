//! Binary fields: their arithmetic, the inversion chain, and their images.

use ecc19_isa::{
    BinaryField, Core, Image, Slot, Step,
    image::{Moduli, Program, View},
};
use num_bigint::BigUint;

fn polynomial(terms: &[u32]) -> BigUint {
    terms.iter().map(|&term| BigUint::from(1u8) << term).sum()
}

fn image(terms: &[u32]) -> Image {
    let program = Program {
        curve: "field".into(),
        moduli: Moduli::binary(polynomial(terms), 7u8.into()).unwrap(),
        code: Vec::new(),
        constants: Vec::new(),
        inputs: Vec::new(),
        scratch_words: 0,
        outputs: Vec::new(),
        entries: Vec::new(),
    };
    Image::new(program).unwrap()
}

#[test]
fn the_field_of_aes_multiplies_and_inverts() {
    let field = BinaryField::new(polynomial(&[8, 4, 3, 1, 0]));
    // The worked example of FIPS 197.
    assert_eq!(field.multiply(&0x57u8.into(), &0x83u8.into()), 0xc1u8.into());
    assert_eq!(field.invert(&BigUint::ZERO), BigUint::ZERO);
    for a in (1..=u8::MAX).map(BigUint::from) {
        assert_eq!(field.multiply(&a, &field.invert(&a)), 1u8.into());
    }
}

#[test]
fn inversion_steps_raise_to_the_inverse_s_exponent_at_every_degree() {
    for degree in 2..=521 {
        // Each register holds a power of the operand; these are the exponents.
        let [mut rd, mut kept, mut power] = [BigUint::ZERO; 3];
        for step in Step::inversion(degree) {
            match step {
                Step::Keep => kept = 1u8.into(),
                Step::Copy => rd = 1u8.into(),
                Step::KeepPower => power = rd.clone(),
                Step::Square(times @ 1..=3) => rd <<= times,
                Step::MultiplyByKept => rd += &kept,
                Step::MultiplyByPower => rd += &power,
                other => panic!("{other:?} is no step of an inversion"),
            }
        }
        assert_eq!(rd, polynomial(&[degree]) - 2u8);
    }
}

#[test]
fn an_image_fits_only_the_core_of_its_polynomial() {
    let nist = image(&[233, 74, 0]);
    let bytes = nist.to_bytes();
    assert_eq!(Image::from_bytes(&bytes).unwrap(), nist);
    assert_eq!(View::parse(&bytes).unwrap().needs(), nist.needs());
    assert_eq!(nist.moduli().slot(Slot::RSquaredP), 1u8.into());
    assert_eq!(Core::first_fit(nist.needs()).unwrap().name, "gf233");

    let refusal = Core::named("gf163").unwrap().admit(nist.needs()).unwrap_err().to_string();
    assert!(refusal.contains("x^233 + x^74 + 1") && refusal.contains("`gf233` fits"), "{refusal}");
    for other in [&[233, 73, 0][..], &[231, 74, 0], &[7, 1, 0]] {
        assert!(Core::first_fit(image(other).needs()).is_err());
    }
}
