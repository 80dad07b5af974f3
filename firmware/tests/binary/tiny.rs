//! Every encoding and every scalar on the curves of `tiny.e19`.

use ecc19_assembler::{Source, assemble};
use ecc19_firmware::{Library, Refusal};
use num_bigint::BigUint;

use crate::{
    Bench,
    reference::{Affine, Reference},
};

fn benches() -> [(Bench, Reference); 4] {
    ["m5_h2", "m5_h4", "m7_h2", "m7_h4"].map(|name| {
        let text =
            format!(".unchecked\n{}.curve {name}\n.entry e\nHALT\n", include_str!("tiny.e19"));
        let assembly = assemble(&Source { name: name.into(), text }, &Library, &[]);
        let curve = assembly.unwrap_or_else(|error| panic!("{error}")).curve;
        (Bench::new(&curve), Reference::new(&curve))
    })
}

fn below(limit: &BigUint) -> impl Iterator<Item = BigUint> + use<> {
    (0..u32::try_from(limit).unwrap()).map(BigUint::from)
}

#[test]
fn every_scalar_multiplies_every_point() {
    for (mut bench, reference) in benches() {
        let Reference { n, h, g, .. } = &reference;
        let multiples: Vec<_> = below(n).map(|k| reference.multiply(&k, g)).collect();
        let times_g = |k: BigUint| multiples[usize::try_from(k % n).unwrap()].clone().unwrap();
        for e in below(n).skip(1) {
            let peer = bench.public_key(&e).value;
            assert_eq!(peer, reference.key(&times_g(e.clone())));
            for d in below(n).skip(1) {
                let [plain, with_h] =
                    [&d * &e, &d * &e * h].map(|k| reference.bytes(&times_g(k).0));
                assert_eq!(bench.ecdh(&d, &peer, false).value, plain);
                assert_eq!(bench.ecdh(&d, &peer.compress(), true).value, with_h);
            }
        }
    }
}

#[test]
fn just_the_points_of_order_n_are_accepted() {
    for (mut bench, reference) in benches() {
        let size = BigUint::from(1u8) << reference.field.degree();
        let verdict = |point: Affine| match point {
            (x, y) if x >= size || y >= size => Err(Refusal::FieldRange),
            _ if !reference.contains(&point) => Err(Refusal::OffCurve),
            _ if reference.multiply(&reference.n, &point).is_some() => {
                Err(Refusal::OutsideSubgroup)
            }
            _ => Ok(reference.key(&point)),
        };
        let mut accepted = 0u32;
        for x in below(&(&size + 2u8)) {
            for y in below(&(&size + 2u8)) {
                let point = (x.clone(), y);
                let found = bench.validate(&reference.key(&point));
                accepted += u32::from(found.is_ok());
                assert_eq!(found, verdict(point));
            }
            for odd in [false, true] {
                let mut points = below(&size).map(|y| (x.clone(), y));
                let fits = |(x, y): &Affine| x.bits() == 0 || reference.divide(y, x).bit(0) == odd;
                // If no y fits, any y gives the reason.
                let point = points.find(|it| reference.contains(it) && fits(it));
                let expected = verdict(point.unwrap_or((x.clone(), BigUint::ZERO)));
                assert_eq!(bench.validate(&reference.compressed_key(&x, odd)), expected);
            }
        }
        assert_eq!(BigUint::from(accepted + 1), reference.n);
    }
}
