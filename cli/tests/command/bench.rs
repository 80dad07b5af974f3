//! `bench`.

use ecc19_assembler::Curve;
use ecc19_isa::CORES;
use serde_json::Value;

use crate::sandbox::{ENGINES, Sandbox, finish};

const OPERATIONS: [&str; 4] = ["pubkey", "sign", "verify", "ecdh"];

fn cycles(row: &Value) -> [Option<u64>; 4] {
    OPERATIONS.map(|operation| row[operation]["cycles"].as_u64())
}

#[test]
fn the_table_has_every_curve_and_core_with_secp256k1_on_top() {
    let sandbox = Sandbox::new();
    let report = sandbox.json(0, "bench");
    let rows = report["table"].as_array().unwrap();
    let cores_of = |curve: &str| -> Vec<_> {
        rows.iter().filter(|row| row["curve"] == curve).map(|row| &row["core"]).collect()
    };
    assert!(Curve::builtins().iter().all(|curve| !cores_of(curve.name()).is_empty()));
    assert!(CORES.iter().all(|core| rows.iter().any(|row| row["core"] == core.name)));
    assert!(["standard", "wide"].iter().all(|core| cores_of("P-256").contains(&&(*core).into())));
    assert_eq!(cores_of("P-521"), ["wide"]);

    assert_eq!([&report["curve"], &report["core"]], ["secp256k1", "standard"]);
    assert!(OPERATIONS.iter().all(|name| report[name]["per_second"].as_f64().unwrap() > 0.0));
    // One curve is repeated for longer, which must not change its counts.
    assert_eq!(cycles(&report), cycles(&sandbox.json(0, "bench --curve secp256k1")));
}

#[test]
fn the_cycles_are_those_that_the_other_commands_take() {
    let sandbox = Sandbox::with_key();
    let report = sandbox.json(0, "bench --curve secp256k1");
    let [pubkey, sign, verify, ecdh] = cycles(&report).map(Option::unwrap);
    let count = |command| sandbox.json(0, command)["cycles"].as_u64().unwrap();
    assert_eq!(pubkey, count("pubkey --key key.pem"));
    assert_eq!(sign, count("sign --key key.pem message -o ours"));
    assert_eq!(ecdh, count("ecdh --key key.pem --peer pub.pem"));
    assert!(verify.abs_diff(count("verify --key pub.pem --sig sig message")) < verify / 10);
}

#[test]
fn every_engine_counts_alike_and_leaves_out_what_the_curve_lacks() {
    let sandbox = Sandbox::new();
    let [interp, jit, rtl] =
        ENGINES.map(|engine| sandbox.json(0, &format!("bench --curve x25519 --engine {engine}")));
    assert_eq!([cycles(&jit), cycles(&rtl)], [cycles(&interp); 2]);
    let compiles = |report: &Value| report["table"][0]["compile_seconds"].is_f64();
    assert_eq!([&interp, &jit, &rtl].map(compiles), [false, true, false]);
    assert_eq!(cycles(&interp).map(|count| count.is_some()), [true, false, false, true]);
}

#[test]
fn a_named_core_shows_its_own_curves_and_refuses_others() {
    let sandbox = Sandbox::new();
    let table = sandbox.ok("bench --core gf163");
    let curves: Vec<_> = table.lines().skip(2).filter_map(|row| row.split(' ').next()).collect();
    assert_eq!(curves, ["sect163k1", "sect163r2"]);
    sandbox.refuses(2, "bench --core standard --curve P-521", "core `wide` fits");
}

#[test]
fn a_narrower_multiplier_takes_more_cycles() {
    let sandbox = Sandbox::new();
    let ecdh = |option| cycles(&sandbox.json(0, &format!("bench --curve x25519 {option}")))[3];
    assert!(ecdh("--digit-bits 1").unwrap() > 4 * ecdh("").unwrap());
    sandbox.refuses(2, "bench --digit-bits 3", "one of [1, 2, 4, 8, 16]");
    sandbox.refuses(2, "bench --digit-bits 4 --core fast", "cannot be used with");
}

#[test]
fn one_run_measures_the_jit_and_all_its_peers() {
    let report = Sandbox::new().json(0, "bench --engine jit --curve P-256 --compare");
    let is_positive = |figure: &Value| figure.as_f64().is_some_and(|figure| figure > 0.0);
    assert!(
        is_positive(&report["verify"]["per_second"]) && is_positive(&report["compile_seconds"])
    );
    let peers =
        [("interp", "P-256"), ("k256", "secp256k1"), ("p256", "P-256"), ("openssl", "P-256")];
    for (name, curve) in peers {
        let peer = &report["peers"][name];
        assert_eq!(peer["curve"], curve);
        assert!(is_positive(&peer["sign"]) && is_positive(&peer["verify"]), "{name}: {peer}");
    }
    assert!(report["llvm"].is_string() && report["openssl"].is_string());
}

#[test]
fn a_comparison_needs_openssl_and_a_curve_that_signs() {
    let sandbox = Sandbox::new();
    sandbox.refuses(2, "bench --compare", "--curve");
    sandbox.refuses(2, "bench --compare --curve x25519", "X25519 keys do not sign");
    let mut command = sandbox.command("bench --compare --curve P-256");
    let message = finish(2, command.env("PATH", sandbox.path("empty"))).stderr;
    assert!(String::from_utf8(message).unwrap().contains("install OpenSSL"));
}

#[test]
fn a_cluster_sustains_more_than_one_core_and_less_than_all_would_without_transfers() {
    let sandbox = Sandbox::new();
    sandbox.write("toy.e19", include_str!("../frozen/1/toy.e19"));
    let report = sandbox.json(0, "bench --core compact --cores 3 --curve toy.e19");
    assert_eq!(report["cores"], 3);
    for name in OPERATIONS {
        let [alone, sustained] =
            ["cycles", "sustained_cycles"].map(|it| report[name][it].as_u64().unwrap());
        assert!((alone / 3 + 1..alone / 2).contains(&sustained), "{name}: {alone}, {sustained}");
    }
}
