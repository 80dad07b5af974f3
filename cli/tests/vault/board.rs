//! A token: `ecc19 board --core vault`.

use crate::{
    CURVES, DEVICE,
    bench::Bench,
    designs::curves,
    judges::Token,
    programs::{CHILD, CHILD_KEY},
    sandbox::Sandbox,
};

/// A board with these options, whose files are in `sandbox`, and the option that names its port.
fn plug_in(sandbox: &Sandbox, options: &str) -> (Bench, String) {
    let placed = |word: &str| match sandbox.path(word) {
        path if path.exists() => path.display().to_string(),
        _ => word.into(),
    };
    let bench = Bench::start(&options.split(' ').map(placed).collect::<Vec<_>>().join(" "));
    let port = bench.on_port("");
    (bench, port)
}

#[test]
fn keys_work_after_a_restart_and_on_the_emulator_but_on_no_other_board() {
    let sandbox = &Sandbox::with_roots();
    let (board, port) = plug_in(sandbox, "--core vault --root-secret root");
    let points = CURVES.map(|curve| {
        sandbox.plain_key(curve, "plain");
        let public = sandbox.ok(&format!("import --sealed plain -o {curve}.imported {port}"));
        assert_eq!(public, sandbox.openssl("pkey -in plain -pubout"));
        let made = sandbox.json(0, &format!("keygen --sealed --curve {curve} -o {curve} {port}"));
        (public, made["outputs"].clone())
    });
    drop(board);

    let (_board, port) = plug_in(sandbox, "--core vault --root-secret root");
    for (curve, (imported, made)) in CURVES.into_iter().zip(points) {
        for device in [&port, DEVICE] {
            assert_eq!(sandbox.json(0, &format!("pubkey --key {curve} {device}"))["outputs"], made);
            Token { sandbox, curve, key: curve, device }.judge();
            Token { sandbox, curve, key: &format!("{curve}.imported"), device }.judge();
            assert_eq!(sandbox.text("public"), imported);
        }
    }

    let (_board, port) = plug_in(sandbox, "--root-secret other");
    sandbox.refuses(2, &format!("sign --key P-256 message -o out {port}"), "another device");
}

#[test]
fn a_board_verifies_lists_its_rom_and_says_what_it_lacks() {
    let sandbox = &Sandbox::with_sealed_key();
    let (board, port) = plug_in(sandbox, DEVICE);
    let verify = format!("verify --key pub.pem --sig sig {port}");
    assert_eq!(sandbox.json(0, &format!("{verify} message"))["core"], "vault");
    sandbox.expect(1, &format!("{verify} root"));
    board.reset();
    sandbox.ok(&format!("sign --key sealed message -o sig {port}"));
    sandbox.openssl("dgst -sha256 -verify pub.pem -signature sig message");
    assert_eq!(sandbox.json(0, &format!("rom {port}")), sandbox.json(0, "rom"));

    for (arguments, cause) in [
        ("sign --key key.pem message -o out", "`ecc19 import --sealed FILE -o KEY` seals a plain"),
        ("keygen --curve P-256 -o out", "`ecc19 keygen --sealed` makes one"),
        ("keygen --sealed --curve P-224 -o out", "has none for P-224"),
        ("bench --curve P-224", "`--rom IMAGE` builds an image in"),
    ] {
        sandbox.refuses(2, &format!("{arguments} {port}"), cause);
        assert!(!sandbox.path("out").exists());
    }
    let (_board, port) = plug_in(sandbox, "--core standard");
    sandbox.refuses(2, &format!("pubkey --key sealed {port}"), "needs one with core `vault`");
    sandbox.refuses(2, &format!("rom {port}"), "has no ROM");
}

#[test]
fn a_users_image_in_the_rom_derives_a_child_key() {
    let sandbox = &Sandbox::with_sealed_key();
    sandbox.write("child.e19", CHILD_KEY);
    sandbox.ok("asm child.e19 -o child.bin");
    sandbox.ok("rom --curve X25519 -o .");
    let (_board, port) = plug_in(sandbox, "--root-secret root --rom 0-X25519.bin child.bin");
    assert_eq!(curves(&sandbox.json(0, &format!("rom -o copy {port}"))), ["X25519", "secp256k1"]);
    assert!(sandbox.read("copy/1-secp256k1.bin") == sandbox.read("child.bin"));

    // The image includes the vault's firmware, so the commands take it in the place of their own.
    let [ours, emulated] = [("ours", &*port), ("emulated", DEVICE)].map(|(key, device)| {
        sandbox.ok(&format!("run child.bin {CHILD}7 --sealed-output {key} {device}"));
        let token = Token { sandbox, curve: "secp256k1", key, device: &port };
        token.run("pubkey -o public");
        token.ecdsa("sha256");
        sandbox.text("public")
    });
    assert_eq!(ours, emulated);

    sandbox.write("other.e19", ".curve secp256k1\n.entry main\nHALT");
    sandbox.refuses(2, &format!("run other.e19 {port}"), "`--rom IMAGE` builds an image in");
}

#[test]
fn demo_and_bench_run_what_the_rom_has() {
    let sandbox = &Sandbox::with_roots();
    sandbox.ok("rom --curve X25519 -o .");
    let (_board, port) = plug_in(sandbox, "--root-secret root --rom 0-X25519.bin");
    let table = sandbox.ok(&format!("demo {port}"));
    for (curve, result) in [("X25519", "agrees with x25519-dalek"), ("P-256", "not in this board")]
    {
        assert!(table.lines().any(|row| row.starts_with(curve) && row.contains(result)), "{table}");
    }
    let [board, emulated] = [&port, "--curve X25519 --core vault"].map(|options| {
        let report = sandbox.json(0, &format!("bench {options}"));
        (report["table"].as_array().unwrap().len(), report["ecdh"]["cycles"].as_u64().unwrap())
    });
    assert_eq!(board, emulated);
}
