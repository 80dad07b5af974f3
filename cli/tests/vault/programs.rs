//! A user's own microcode on an emulated vault.

use crate::{
    DEVICE,
    judges::Token,
    sandbox::{ENGINES, Sandbox},
};

pub const CHILD_KEY: &str = include_str!("../../../examples/child_key.e19");
pub const CHILD: &str = "--entry child --key sealed --in index=";

const PORTS: &str = "
.curve P-256, 256
.output word, secret
.entry digest
    SHA256
    MESSAGE
    DIGEST r1
    STORE r1, word
    HALT
.entry random
    GATHER
    ENTROPY r1
    STORE r1, word
    HALT
.entry derived
    XOF_ROOT
    SQUEEZE
    TAKE r1
    STORE r1, word
    HALT
";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::with_sealed_key();
    sandbox.write("ports.e19", PORTS);
    sandbox.write("child.e19", CHILD_KEY);
    sandbox
}

#[test]
fn every_engine_takes_the_message_the_seed_and_the_root() {
    let sandbox = sandbox();
    let run = |options: &str| {
        let [interp, jit, rtl] =
            ENGINES.map(|engine| sandbox.ok(&format!("run ports.e19 --engine {engine} {options}")));
        assert_eq!([&jit, &rtl], [&interp; 2]);
        interp
    };
    let digest = sandbox.openssl("dgst -sha256 -r message");
    assert_eq!(run("--entry digest --message message"), format!("word = 0x{}\n", &digest[..64]));
    let seeded = sandbox.ok("run ports.e19 --entry random --entropy-seed 2");
    assert_ne!(run("--entry random --entropy-seed 1"), seeded);
    let other = sandbox.ok("run ports.e19 --entry derived --root-secret other");
    assert_ne!(run("--entry derived --root-secret root"), other);
    let fresh = || sandbox.ok("run ports.e19 --entry random");
    assert_ne!(fresh(), fresh());
    sandbox.refuses(1, "run ports.e19 --entry derived", "`--root-secret FILE` gives");
}

#[test]
fn a_run_that_is_made_twice_sees_the_same_entropy() {
    let sandbox = sandbox();
    for engine in ["jit", "rtl"] {
        sandbox.ok(&format!("run ports.e19 --entry random --compare --engine {engine}"));
    }
    let word = &sandbox.json(0, "run ports.e19 --entry random --trace trace")["outputs"]["word"];
    assert!(sandbox.text("trace").contains(&word.as_str().unwrap()[2..]));
}

#[test]
fn the_debugger_and_the_profiler_see_the_same_run() {
    let sandbox = sandbox();
    sandbox.write("show", "run\nprint word\n");
    for entry in ["digest --message message", "random --entropy-seed 7", "derived"] {
        let arguments = format!("ports.e19 --entry {entry} {DEVICE}");
        let run = sandbox.json(0, &format!("run {arguments}"));
        assert_eq!(sandbox.json(0, &format!("profile {arguments}"))["cycles"], run["cycles"]);
        let session = sandbox.ok(&format!("debug {arguments} --batch -x show"));
        assert!(session.contains(run["outputs"]["word"].as_str().unwrap()), "{session}");
    }
    sandbox.ok(&format!("profile child.e19 {CHILD}1 {DEVICE}"));
}

#[test]
fn a_child_key_depends_on_its_index_alone_and_signs() {
    let sandbox = &sandbox();
    let derive = |index, key: &str| {
        sandbox.ok(&format!("run child.e19 {CHILD}{index} --sealed-output {key} {DEVICE}"));
        Token { sandbox, curve: "secp256k1", key, device: DEVICE }.judge();
        sandbox.text("public")
    };
    let first = derive(1, "first");
    assert_eq!(derive(1, "again"), first);
    assert_ne!(derive(2, "second"), first);
    assert!(sandbox.is_private("first"));
}

#[test]
fn what_cannot_work_is_told_what_to_do() {
    let sandbox = sandbox();
    sandbox.write("plain.e19", ".curve secp256k1\n.entry main\nHALT");
    sandbox.ok(&format!("keygen --sealed --curve P-256 -o p256 {DEVICE}"));
    let (child, keyless) = (format!("child.e19 {CHILD}1"), "child.e19 --entry child --in index=1");
    for (arguments, cause) in [
        (child.clone(), "belongs to one device"),
        (format!("{keyless} {DEVICE}"), "needs `--key` with one"),
        (format!("{keyless} --key key.pem {DEVICE}"), "opens a sealed key"),
        (format!("{keyless} --key p256 {DEVICE}"), "on P-256, but the program is for secp256k1"),
        (format!("{child} --root-secret other"), "`sealed`: the key was sealed on another device"),
        ("plain.e19 --entropy-seed 1".into(), "no GATHER instruction"),
        (format!("{child} --in sealed_tag=0 {DEVICE}"), "given twice"),
        (format!("{child} --sealed-output sealed {DEVICE}"), "never replaces a file"),
        (format!("{child} --sealed-output out --entropy-seed 1 {DEVICE}"), "cannot be used with"),
        (format!("{child} --sealed-output out --trace {DEVICE}"), "cannot be used with"),
        (format!("plain.e19 --key sealed {DEVICE}"), "opens no sealed key"),
        (format!("plain.e19 --sealed-output out {DEVICE}"), "has sealed no key"),
        ("plain.e19 --message message".into(), "no MESSAGE instruction"),
        ("ports.e19 --entry digest --message /dev/zero".into(), "the limit is 4096 KiB"),
        ("ports.e19 --entry random --entropy-seed 1 --port none".into(), "its own entropy source"),
        ("ports.e19 --entry random --compare --port none".into(), "cannot repeat"),
    ] {
        sandbox.refuses(2, &format!("run {arguments}"), cause);
        assert!(!sandbox.path("out").exists());
    }
    sandbox.refuses(2, &format!("profile {child} --root-secret other"), "sealed on another device");
    for command in ["keygen --sealed --curve P-256", "sign --key sealed message"] {
        let arguments = format!("{command} -o out --entropy-seed 1 {DEVICE}");
        sandbox.refuses(2, &arguments, "unexpected argument '--entropy-seed'");
    }
}
