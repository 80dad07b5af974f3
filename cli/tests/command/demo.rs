//! `demo`. That a disagreement makes it fail is tested beside its code.

use ecc19_assembler::Curve;

use crate::sandbox::{ENGINES, Sandbox};

#[test]
fn every_curve_is_shown_with_its_oracle() {
    let report = Sandbox::new().json(0, "demo");
    assert_eq!(report["valid"], true);
    assert!(report["core"].is_string() && report["cycles"].is_u64());
    let rows = report["table"].as_array().unwrap();
    for curve in Curve::builtins() {
        assert!(rows.iter().any(|row| row["curve"] == curve.name() && row["valid"] == true));
    }
    assert!(rows.iter().all(|row| row["pubkey"]["cycles"].is_u64()));
    let mut oracles: Vec<_> = rows.iter().filter_map(|row| row["oracle"].as_str()).collect();
    oracles.sort_unstable();
    let counts: Vec<_> = oracles.chunk_by(PartialEq::eq).map(|it| (it[0], it.len())).collect();
    let curves = [("k256", 3), ("p256", 2), ("p384", 2), ("p521", 2), ("x25519-dalek", 1)];
    assert_eq!(counts, [&[("ed25519-dalek", 2), ("ed448-goldilocks", 3)], &curves[..]].concat());
}

#[test]
fn the_table_says_what_has_no_room_and_what_has_no_oracle() {
    let table = Sandbox::new().ok("demo --core standard");
    for (curve, result) in
        [("P-256", "agrees with p256"), ("P-224", "no oracle"), ("P-521", "no room")]
    {
        let row = table.lines().find(|row| row.starts_with(curve));
        assert!(row.is_some_and(|row| row.contains(result)), "{table}");
    }
}

#[test]
fn one_curve_gives_the_same_result_on_every_engine() {
    let sandbox = Sandbox::new();
    let [interp, jit, rtl] =
        ENGINES.map(|engine| sandbox.json(0, &format!("demo --curve ed25519 --engine {engine}")));
    assert_eq!(interp["table"].as_array().unwrap().len(), 2);
    assert_eq!(interp, jit);
    assert_eq!(interp, rtl);
}
