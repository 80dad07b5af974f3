//! Sealed keys on the three engines.

use std::fs::File;

use crate::{
    CURVES, DEVICE,
    judges::Token,
    sandbox::{ENGINES, Sandbox, finish},
};

#[test]
fn made_and_imported_keys_work_on_every_curve() {
    for curve in CURVES.into_iter().chain(["P-224", "brainpoolP256r1"]) {
        let sandbox = &Sandbox::with_roots();
        let made = sandbox.json(0, &format!("keygen --sealed --curve {curve} -o made {DEVICE}"));
        Token { sandbox, curve, key: "made", device: DEVICE }.judge();
        let opened = sandbox.json(0, &format!("pubkey --key made {DEVICE}"));
        assert_eq!(made["outputs"], opened["outputs"]);
        assert_eq!([&opened["core"], &opened["origin"]], ["vault", "generated"]);
        assert!(made["cycles"].as_u64() > opened["cycles"].as_u64());

        sandbox.plain_key(curve, "plain");
        let printed = sandbox.ok(&format!("import --sealed plain -o imported {DEVICE}"));
        Token { sandbox, curve, key: "imported", device: DEVICE }.judge();
        assert_eq!(printed, sandbox.openssl("pkey -in plain -pubout"));
        assert_eq!(printed, sandbox.text("public"));
        assert_eq!(
            sandbox.json(0, &format!("pubkey --key imported {DEVICE}"))["origin"],
            "imported"
        );
    }
}

#[test]
fn each_engine_opens_what_another_has_sealed_and_counts_alike() {
    let sandbox = &Sandbox::with_roots();
    let cycles = [0, 1, 2].map(|turn| {
        let [maker, user] =
            [turn, turn + 1].map(|it| format!("--engine {} {DEVICE}", ENGINES[it % 3]));
        let key = &format!("key{turn}");
        sandbox.ok(&format!("keygen --sealed --curve Ed25519 -o {key} {maker}"));
        Token { sandbox, curve: "Ed25519", key, device: &user }.judge();
        sandbox.json(0, &format!("sign --key {key} message -o out {user}"))["cycles"].as_u64()
    });
    assert_eq!(cycles, [Some(cycles[0].unwrap()); 3]);
}

#[test]
fn no_two_keys_and_no_two_signatures_are_the_same() {
    let sandbox = &Sandbox::with_sealed_key();
    let make = |name| sandbox.json(0, &format!("keygen --sealed --curve P-256 -o {name} {DEVICE}"));
    assert_ne!(make("first")["outputs"], make("second")["outputs"]);
    let token = Token { sandbox, curve: "secp256k1", key: "sealed", device: DEVICE };
    assert_ne!(token.sign("message"), token.sign("message"));
}

#[test]
fn signing_takes_the_options_of_a_plain_key() {
    let sandbox = &Sandbox::with_sealed_key();
    let token = Token { sandbox, curve: "secp256k1", key: "sealed", device: DEVICE };
    token.run("pubkey --curve secp256k1 -o public");
    ["sha224", "sha384", "sha512"].into_iter().for_each(|hash| token.ecdsa(hash));
    sandbox.openssl("dgst -sha256 -out digest message");
    for options in ["--prehashed digest", "--verify-after=false message"] {
        token.sign(options);
        sandbox.ok("verify --key pub.pem --sig signature --low-s message");
    }
    let report =
        sandbox.json(0, &format!("sign --key sealed --format raw message -o raw {DEVICE}"));
    let s = hex::encode(&sandbox.read("raw")[32..]);
    assert_eq!(report["outputs"]["s"], format!("0x{}", s.trim_start_matches('0')));

    sandbox.ok(&format!("keygen --sealed --curve Ed25519 -o edwards {DEVICE}"));
    sandbox.ok(&format!("keygen --sealed --curve X25519 -o montgomery {DEVICE}"));
    for (arguments, cause) in [
        ("sign --key edwards --hash sha256 message -o out", "hashes the message itself"),
        ("sign --key edwards --format der message -o out", "no signatures in DER"),
        ("sign --key edwards --scheme bip340 message -o out", "needs a key on secp256k1"),
        ("sign --key montgomery message -o out", "X25519 keys do not sign"),
        ("ecdh --key edwards --peer edwards", "Ed25519 keys only sign"),
        ("ecdh --key montgomery --peer pub.pem", "different curves"),
        ("keygen --sealed --curve P-384 -o out", "P-384"),
        ("keygen --sealed --curve K-163 -o out", "sect163k1"),
    ] {
        sandbox.refuses(2, &format!("{arguments} {DEVICE}"), cause);
        assert!(!sandbox.path("out").exists());
    }
}

#[test]
fn a_message_in_a_pipe_is_signed_and_verified() {
    let sandbox = Sandbox::with_roots();
    sandbox.write("long", "a line of a long message\n".repeat(9000));
    for curve in ["Ed25519", "P-256"] {
        sandbox.ok(&format!("keygen --sealed --curve {curve} -o {curve} {DEVICE}"));
        for verb in [format!("sign -o out {DEVICE}"), "verify --sig out --core vault".into()] {
            let mut command = sandbox.command(&format!("{verb} --key {curve} -"));
            finish(0, command.stdin(File::open(sandbox.path("long")).unwrap()));
        }
        sandbox.ok(&format!("verify --key {curve} --sig out long"));
    }
}

#[test]
fn a_vault_verifies_under_any_key_and_hash_with_no_root_secret() {
    let sandbox = Sandbox::with_sealed_key();
    sandbox.openssl("ec -in key.pem -pubout -conv_form compressed -out short");
    for hash in ["sha256", "sha384", "sha512"] {
        sandbox.openssl(&format!("dgst -{hash} -sign key.pem -out sig message"));
        for key in ["pub.pem", "short", "key.pem", "sealed"] {
            let verify = format!("verify --core vault --hash {hash} --key {key} --sig sig");
            assert_eq!(sandbox.json(0, &format!("{verify} message"))["core"], "vault");
            assert_eq!(sandbox.json(1, &format!("{verify} root"))["valid"], false);
        }
    }
    // Only the core's own hashing makes the two differ.
    sandbox.openssl("dgst -sha512 -out digest message");
    let cycles = |what| {
        let verify = "verify --core vault --hash sha512 --key pub.pem --sig sig";
        sandbox.json(0, &format!("{verify} {what}"))["cycles"].as_u64().unwrap()
    };
    assert!(cycles("message") > cycles("--prehashed digest"));
}

#[test]
fn a_peer_may_be_any_key_but_not_a_point_off_the_curve() {
    let sandbox = Sandbox::with_sealed_key();
    let shared = sandbox.ok("ecdh --key key.pem --peer sealed");
    for peer in ["pub.pem", "key.pem", "sealed", "sealed --cofactor"] {
        assert_eq!(sandbox.ok(&format!("ecdh --key sealed --peer {peer} {DEVICE}")), shared);
    }
    sandbox.write("off", "01".repeat(64));
    sandbox.refuses(1, &format!("ecdh --key sealed --peer off {DEVICE}"), "peer's key is refused");
}

#[test]
fn a_key_on_a_curve_of_ones_own_needs_no_second_file() {
    let sandbox = Sandbox::with_roots();
    sandbox.write("own.e19", include_str!("../../../examples/secp224k1.e19"));
    sandbox.ok(&format!("keygen --sealed --curve own.e19 -o own {DEVICE}"));
    let token = Token { sandbox: &sandbox, curve: "secp224k1", key: "own", device: DEVICE };
    token.run("pubkey -o public");
    token.ecdsa("sha256");
    sandbox.refuses(2, "verify --key own --sig signature message", "if you trust that curve");
    sandbox.ok("verify --key own --curve own.e19 --sig signature message");
}

#[test]
fn demo_and_bench_seal_their_keys() {
    let sandbox = Sandbox::with_sealed_key();
    let table = sandbox.ok("demo --core vault");
    for (curve, result) in [
        ("secp256k1 BIP-340", "agrees with k256"),
        ("Ed25519", "agrees with ed25519-dalek"),
        ("P-384", "no room"),
        ("sect163k1", "no room"),
    ] {
        assert!(table.lines().any(|row| row.starts_with(curve) && row.contains(result)), "{table}");
    }
    sandbox.refuses(2, "demo --core vault --curve P-521", "P-521");

    let cycles = |arguments: &str| {
        let report = sandbox.json(0, &format!("bench --curve secp256k1 {arguments}"));
        ["pubkey", "sign", "verify", "ecdh"].map(|it| report[it]["cycles"].as_u64().unwrap())
    };
    let [pubkey, sign, verify, ecdh] = cycles("--core vault");
    assert_eq!(cycles(DEVICE), [pubkey, sign, verify, ecdh]);
    let count = |it| sandbox.json(0, &format!("{it} {DEVICE}"))["cycles"].as_u64().unwrap();
    assert_eq!(pubkey, count("import --sealed key.pem -o again"));
    assert_eq!(sign, count("sign --key sealed message -o out"));
    assert_eq!(ecdh, count("ecdh --key sealed --peer pub.pem"));
}

#[test]
fn a_key_and_a_device_that_do_not_go_together_are_told_what_to_do() {
    let sandbox = Sandbox::with_sealed_key();
    let sealed = [
        "keygen --sealed --curve P-256 -o out",
        "import --sealed key.pem -o out",
        "pubkey --key sealed -o out",
        "sign --key sealed message -o out",
        "ecdh --key sealed --peer pub.pem",
    ];
    for command in sealed {
        let plain = command.replace("--sealed ", "").replace("sealed", "key.pem");
        for (command, options, cause) in [
            (command, "", "`--root-secret FILE` for an emulated vault"),
            (command, "--core vault --engine rtl", "`--port PORT`"),
            (command, "--root-secret root --core wide", "is for core `vault`, not for `wide`"),
            (command, "--root-secret root --port none", "a board has its own root secret"),
            (&plain, "--core vault", "`ecc19 import --sealed FILE -o KEY` seals a plain one"),
            (&plain, DEVICE, "takes only sealed keys"),
        ] {
            sandbox.refuses(2, &format!("{command} {options}"), cause);
            assert!(!sandbox.path("out").exists());
        }
    }
    for options in ["", "--sealed --root-secret other"] {
        sandbox.refuses(2, &format!("import sealed -o out {options}"), "never leaves its device");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn entropy_that_is_stuck_or_absent_is_named_and_gives_nothing() {
    let sandbox = Sandbox::with_sealed_key();
    sandbox.write("source.c", include_str!("source.c"));
    for (is_dead, cause) in [(0, "health test"), (1, "gives no bits")] {
        let build = format!("-shared -fPIC -DIS_DEAD={is_dead} source.c -o source.so");
        finish(0, &mut sandbox.program("cc", &build));
        for arguments in ["keygen --sealed --curve P-256", "sign --key sealed message"] {
            let mut command = sandbox.command(&format!("{arguments} -o out {DEVICE}"));
            let output = finish(2, command.env("LD_PRELOAD", sandbox.path("source.so")));
            assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
            assert!(!sandbox.path("out").exists());
        }
    }
}

#[test]
fn a_signature_on_a_curve_with_a_cofactor_verifies_without_options() {
    let sandbox = Sandbox::with_roots();
    let curves = include_str!("../../../firmware/tests/vault/curves.e19");
    sandbox.write("w.e19", &curves[curves.find(".defcurve W-25519").unwrap()..]);
    sandbox.ok(&format!("keygen --sealed --curve w.e19 -o key {DEVICE}"));
    sandbox.ok(&format!("sign --key key message -o signature {DEVICE}"));
    assert_eq!(sandbox.ok("verify --key key --curve w.e19 --sig signature message"), "valid\n");
}
