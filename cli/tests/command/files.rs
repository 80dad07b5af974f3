//! Outputs that lose nothing, and streams.
#![cfg(unix)]

use std::{
    fs::{self, File, Permissions},
    io::{self, Write},
    os::unix::{
        fs::{PermissionsExt, symlink},
        process::ExitStatusExt,
    },
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use rustix::process::{Pid, Signal, kill_process};

use crate::{
    key_forms::{spellings, unmarked},
    sandbox::{Sandbox, finish},
};

fn shell(sandbox: &Sandbox, script: &str) -> Command {
    let mut shell = sandbox.program("sh", "-c");
    shell.args([&script.replace("ecc19", "exec \"$0\""), env!("CARGO_BIN_EXE_ecc19")]);
    shell
}

fn mode(sandbox: &Sandbox, name: &str) -> u32 {
    sandbox.path(name).metadata().unwrap().permissions().mode() & 0o777
}

#[test]
fn keygen_writes_for_the_owner_only_and_replaces_nothing() {
    let sandbox = Sandbox::new();
    sandbox.ok("keygen --curve secp256k1 -o key");
    assert_eq!(mode(&sandbox, "key"), 0o600);

    let key = sandbox.read("key");
    symlink("nowhere", sandbox.path("dangling")).unwrap();
    for name in ["key", "dangling"] {
        sandbox.refuses(2, &format!("keygen --curve secp256k1 -o {name}"), "exists");
    }
    assert_eq!(sandbox.read("key"), key);
}

#[test]
fn the_mode_of_a_key_does_not_depend_on_the_umask() {
    let sandbox = Sandbox::new();
    for umask in ["000", "277", "777"] {
        finish(
            0,
            &mut shell(&sandbox, &format!("umask {umask}; ecc19 keygen --curve P-256 -o {umask}")),
        );
        assert_eq!(mode(&sandbox, umask), 0o600);
    }
}

#[test]
fn an_output_never_replaces_an_input_under_any_name() {
    let sandbox = Sandbox::with_key();
    sandbox.write("main.e19", ".curve secp256k1\n.include \"part.e19\"\n");
    sandbox.write("part.e19", ".entry main\nHALT\n");
    symlink("key.pem", sandbox.path("link")).unwrap();
    let contents = || ["key.pem", "message", "main.e19", "part.e19"].map(|name| sandbox.read(name));
    let before = contents();
    for command in [
        "sign --key key.pem message -o ./key.pem",
        "sign --key key.pem message -o message",
        "sign --key link message -o key.pem",
        "pubkey --key key.pem -o link",
        "asm main.e19 -o main.e19",
        "asm main.e19 -o part.e19",
    ] {
        sandbox.refuses(2, command, "is an input");
    }
    let key = File::open(sandbox.path("key.pem")).unwrap();
    finish(2, sandbox.command("pubkey --key - -o key.pem").stdin(key));
    assert_eq!(contents(), before);
}

#[test]
fn an_output_is_replaced_only_on_success_and_keeps_its_mode_and_links() {
    let sandbox = Sandbox::with_key();
    sandbox.write("out", "old");
    fs::set_permissions(sandbox.path("out"), Permissions::from_mode(0o640)).unwrap();
    symlink("out", sandbox.path("link")).unwrap();
    sandbox.expect(2, "sign --key key.pem absent -o link");
    assert_eq!(sandbox.text("out"), "old");

    sandbox.ok("pubkey --key key.pem -o link");
    assert_eq!(sandbox.read("out"), sandbox.read("pub.pem"));
    assert_eq!(mode(&sandbox, "out"), 0o640);
    assert!(sandbox.path("link").is_symlink());

    sandbox.refuses(2, "pubkey --key key.pem -o absent/out", "no such folder");
    sandbox.refuses(2, "pubkey --key key.pem -o .", "is a folder");
}

#[test]
fn an_output_may_be_a_stream() {
    let sandbox = Sandbox::with_key();
    let sign = "sign --key key.pem message -o";
    sandbox.ok(&format!("{sign} ours"));
    for name in ["-", "/dev/stdout"] {
        assert_eq!(sandbox.expect(0, &format!("{sign} {name}")).stdout, sandbox.read("ours"));
        assert!(sandbox.json(2, &format!("{sign} {name}"))["error"].is_string());
    }
    let output = sandbox.expect(0, &format!("{sign} /dev/fd/2"));
    assert!(output.stderr.starts_with(&sandbox.read("ours")));
}

#[test]
fn any_one_input_may_be_standard_input() {
    let sandbox = Sandbox::with_key();
    sandbox.write("password", "word\n");
    sandbox.openssl("pkcs8 -topk8 -in key.pem -passout file:password -out locked");
    let inputs = ["locked", "password", "pub.pem", "sig", "message"];
    for command in [
        "pubkey --key locked --password-file password",
        "sign --key locked --password-file password --verify-after message -o /dev/stdout",
        "verify --key pub.pem --sig sig message",
        "ecdh --key locked --password-file password --peer pub.pem",
    ] {
        let dashed = |command: &str, name: &str| command.replace(&format!(" {name}"), " -");
        let expected = sandbox.expect(0, command).stdout;
        let used: Vec<_> = inputs.iter().filter(|name| dashed(command, name) != command).collect();
        for name in &used {
            let file = File::open(sandbox.path(name)).unwrap();
            assert_eq!(
                finish(0, sandbox.command(&dashed(command, name)).stdin(file)).stdout,
                expected
            );
        }
        for pair in used.windows(2) {
            sandbox.refuses(2, &dashed(&dashed(command, pair[0]), pair[1]), "only one input");
        }
    }
    sandbox.refuses(2, "run - --key -", "only one input");
}

#[test]
fn output_that_cannot_be_delivered_is_a_failure() {
    let sandbox = Sandbox::with_key();
    for arguments in [
        "--help",
        "keygen --curve P-256 -o -",
        "pubkey --key key.pem",
        "sign --key key.pem message -o /dev/stdout",
        "verify --key pub.pem --sig sig message --json",
    ] {
        let (_, unread) = io::pipe().unwrap();
        finish(2, sandbox.command(arguments).stdout(unread));
        for closed in [">&-", "1</dev/null"] {
            let error = finish(2, &mut shell(&sandbox, &format!("ecc19 {arguments} {closed}")));
            assert!(String::from_utf8(error.stderr).unwrap().contains("it is closed"));
        }
        finish(0, &mut shell(&sandbox, &format!("ecc19 {arguments} 1<>/dev/null")));
    }
    finish(0, &mut shell(&sandbox, "ecc19 sign --key key.pem message -o out >&- 2>&-"));
    finish(2, &mut shell(&sandbox, "ecc19 keygen --curve P-256 -o /dev/stderr 2>&-"));
}

#[test]
fn a_closed_standard_input_is_no_empty_message() {
    let sandbox = Sandbox::with_key();
    for input in ["- <&-", "/dev/stdin <&-", "- 0>/dev/null"] {
        let error =
            finish(2, &mut shell(&sandbox, &format!("ecc19 sign --key key.pem -o out {input}")));
        assert!(String::from_utf8(error.stderr).unwrap().contains("standard input: it is closed"));
    }
    assert!(!sandbox.path("out").exists());
    finish(0, &mut shell(&sandbox, "ecc19 sign --key key.pem -o out - <>/dev/null"));
}

#[test]
fn a_secret_that_the_shell_sends_to_a_file_is_its_owners_alone() {
    let sandbox = Sandbox::with_key();
    sandbox.write("main.e19", ".curve secp256k1\n.entry main\nHALT\n");
    for (expected, command) in [
        (0o600, "keygen --curve P-256 -o - >"),
        (0o600, "keygen --curve P-256 -o /dev/fd/3 3>"),
        (0o600, "import key.pem -o /dev/stdout >"),
        (0o600, "ecdh --key key.pem --peer pub.pem >"),
        (0o600, "run main.e19 --trace >"),
        (0o600, "run main.e19 --key key.pem >"),
        (0o644, "run main.e19 >"),
        (0o644, "pubkey --key key.pem -o - >"),
    ] {
        finish(0, &mut shell(&sandbox, &format!("umask 022; rm -f out; ecc19 {command}out")));
        assert_eq!(mode(&sandbox, "out"), expected, "{command}");
    }
}

#[test]
fn no_output_replaces_a_private_key_in_any_form() {
    let sandbox = Sandbox::with_key();
    sandbox.write("main.e19", ".curve P-256\n.entry main\nHALT\n");
    let made = [
        "pkey -in key.pem",
        "pkey -in key.pem -text -noout",
        "ec -in key.pem -outform DER",
        "base64 -in made.der",
        "ec -in key.pem -aes128 -passout pass:word",
        "pkcs8 -topk8 -in key.pem -passout pass:word -outform DER",
        "pkcs12 -export -inkey key.pem -nocerts -passout pass:word",
        "genpkey -algorithm ED25519 -outform DER",
    ];
    sandbox.openssl("pkey -in key.pem -outform DER -out made.der");
    let (scalar, key) = (sandbox.scalar(), sandbox.text("key.pem"));
    sandbox.write("raw", &scalar);
    let texts = [
        hex::encode(&scalar),
        hex::encode(sandbox.read("made.der")),
        sandbox.openssl("base64 -in raw"),
        key.replace("PRIVATE", "OPENSSH PRIVATE"),
        sandbox.text("pub.pem").repeat(1000) + &key,
        r#"{"kty": "OKP", "d": "AA"}"#.into(),
        format!("HOST=here\nPRIVATE_KEY={}\n", hex::encode(&scalar)),
        format!(r#"{{"id": 1, "privateKey": "0x{}"}}"#, hex::encode(&scalar)),
        format!("\"{}\"\n", hex::encode(&scalar)).repeat(3),
        "Zz-_".repeat(11)[..43].into(),
        "Zz+9".repeat(19) + "\n",
        format!("SECRET={}=\n", &"Zz+9".repeat(19)[1..]),
        sandbox.openssl("base64 -in key.pem"),
        format!("data:\n  tls: {}\n", sandbox.openssl("base64 -A -in key.pem")),
    ];
    let keys = made.map(|maker| sandbox.made_by(maker)).into_iter().chain(texts.map(Vec::from));
    let wide = [unmarked(&key), unmarked(&hex::encode(&scalar))];
    for key in keys.chain(wide).chain(spellings(&key)).chain([
        [&scalar[..], b"\n"].concat(),
        scalar,
        vec![0x91; 57],
    ]) {
        sandbox.write("old", &key);
        sandbox.refuses(2, "pubkey --key key.pem -o old", "looks like a private key");
        assert_eq!(sandbox.read("old"), key);
    }
    symlink("key.pem", sandbox.path("link")).unwrap();
    for command in
        ["asm main.e19 -o", "verilog -o", "run main.e19 --trace", "profile main.e19 --flame"]
    {
        sandbox.refuses(2, &format!("{command} link"), "looks like a private key");
    }
    assert_eq!(sandbox.text("key.pem"), key);
}

#[test]
fn every_output_replaces_its_own_kind() {
    let sandbox = Sandbox::with_key();
    sandbox.write("main.e19", ".curve P-256\n.entry main\nHALT\n");
    let formats = ["bin", "memh", "coe", "mif", "c", "llvm"]
        .map(|it| format!("asm main.e19 --format {it} -o"));
    let others = [
        "pubkey --key key.pem -o",
        "sign --key key.pem message -o",
        "sign --key key.pem --scheme bip340 message -o",
        "verilog -o",
        "run main.e19 --trace",
        "profile main.e19 --flame",
    ];
    for command in formats.iter().map(String::as_str).chain(others).chain(["verilog -o"]) {
        sandbox.ok(&format!("{command} out"));
    }
}

#[test]
fn a_message_that_a_signal_has_cut_short_is_not_signed() {
    let sandbox = Sandbox::with_key();
    let old = sandbox.read("sig");
    for _ in 0..10 {
        let mut sign = sandbox.command("sign --key key.pem --verify-after=false - -o sig");
        let mut child = sign.stdin(Stdio::piped()).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        // More than a pipe holds, so the command has begun to read.
        input.write_all(&[0; 1 << 18]).unwrap();
        kill_process(Pid::from_child(&child), Signal::INT).unwrap();
        drop(input);
        assert!(child.wait().unwrap().signal().is_some());
        assert_eq!(sandbox.read("sig"), old);
    }
}

#[test]
fn an_interrupted_trace_leaves_no_file() {
    let sandbox = Sandbox::new();
    sandbox.write("main.e19", ".curve P-256\n.entry main\nagain: JMP again\n");
    let files = || fs::read_dir(sandbox.path("")).unwrap().count();
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        // The tests themselves may run under `nohup`.
        let mut run = sandbox.program("env", "--default-signal");
        run.arg(env!("CARGO_BIN_EXE_ecc19"))
            .args("run main.e19 --budget 2000000 --trace out".split(' '));
        let mut child = run.spawn().unwrap();
        while files() == 1 {
            assert!(child.try_wait().unwrap().is_none());
            thread::sleep(Duration::from_millis(5));
        }
        kill_process(Pid::from_child(&child), signal).unwrap();
        assert_eq!(child.wait().unwrap().signal(), Some(signal.as_raw()));
        assert_eq!(files(), 1);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn standard_input_is_not_claimed_twice_under_two_names() {
    let sandbox = Sandbox::with_key();
    symlink("/dev/stdin", sandbox.path("link")).unwrap();
    for name in ["/dev/stdin", "/dev/fd/0", "/proc/self/fd/0", "link"] {
        let piped = |status, arguments: String| {
            let (reader, mut writer) = io::pipe().unwrap();
            io::Write::write_all(&mut writer, &sandbox.read("key.pem")).unwrap();
            drop(writer);
            finish(status, sandbox.command(&arguments).stdin(reader))
        };
        let refusal = piped(2, format!("sign --key {name} - -o out")).stderr;
        assert!(String::from_utf8(refusal).unwrap().contains("only one input"));
        assert!(!sandbox.path("out").exists());
        assert_eq!(piped(0, format!("pubkey --key {name}")).stdout, sandbox.read("pub.pem"));
    }
}
