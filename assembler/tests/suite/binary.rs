//! Binary fields and curves, exhaustively where they are small.

use crate::{assemble, assert_refused};

fn bare_field(p: impl std::fmt::Display) -> String {
    format!(".defcurve bare\nshape = \"binary\"\np = {p}\nn = 3\n.enddefcurve\n")
}

#[test]
fn the_irreducible_polynomials_are_as_many_as_gauss_counted() {
    let is_accepted = |p: &u32| assemble(&format!("{}.curve K-163", bare_field(p))).is_ok();
    let counts = (2..=10).map(|m| (1 << m..2 << m).filter(is_accepted).count());
    assert_eq!(counts.collect::<Vec<_>>(), [1, 2, 3, 6, 9, 18, 30, 56, 99]);
}

/// On tiny curves the precomputed points include infinity, and additions meet equal points.
#[test]
fn every_point_of_tiny_curves_obeys_the_chord_law() {
    let curves = [
        [0xb, 7, 1, 1, 3, 0, 2],
        [0x13, 11, 8, 9, 8, 1, 2],
        [0x25, 11, 0, 1, 2, 29, 4],
        [0x83, 71, 1, 1, 3, 85, 2],
    ];
    for [p, n, a, b, gx, gy, h] in curves {
        let text = format!(
            ".unchecked
             .defcurve tiny
             shape=\"binary\"\np={p}\nn={n}\na={a}\nb={b}\ngx={gx}\ngy={gy}\nh={h}
             .enddefcurve
             .curve tiny
             .assert point_x(1) == gx && point_y(1) == gy
             .repeat n - 2, i
                 .equ x, point_x(i + 1)
                 .equ y, point_y(i + 1)
                 .equ slope, i ? gf_mul(y ^ gy, gf_inv(x ^ gx)) : x ^ gf_mul(y, gf_inv(x))
                 .equ next, gf_mul(slope, slope ^ 1) ^ x ^ gx ^ a
                 .assert point_x(i + 2) == next
                 .assert point_y(i + 2 + n) == (gf_mul(slope, x ^ next) ^ next ^ y)
                 .assert point_x(-1 - i) == x && point_y(-1 - i) == (x ^ y)
             .endrepeat"
        );
        assemble(&text).unwrap_or_else(|error| panic!("p = {p:#x}: {error}"));
    }
}

#[test]
fn field_arithmetic_counts_towards_the_limit_on_work() {
    // Reducing modulo this polynomial gains one bit at a time.
    let dense = format!(".unchecked\n{}.curve bare", bare_field("2**127 - 1"));
    for (curve, term) in [(".curve K-283", "gf_pow(gx, 2**4000 - i)"), (&dense, "mont(3**2500)")] {
        assert_refused(assemble(&format!("{curve}\n.const c, sum(i, 10000, {term})")), "steps");
    }
}
