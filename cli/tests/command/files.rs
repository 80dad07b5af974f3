//! Outputs that lose nothing, and streams.
#![cfg(unix)]

use std::{
    fs::{self, File, Permissions},
    io,
    os::unix::fs::{PermissionsExt, symlink},
};

use crate::sandbox::{Sandbox, finish};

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
        let script = format!("umask {umask} && exec \"$0\" keygen --curve P-256 -o {umask}");
        finish(0, sandbox.program("sh", "-c").args([&script, env!("CARGO_BIN_EXE_ecc19")]));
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
fn a_closed_pipe_leaves_the_exit_status_alone() {
    let sandbox = Sandbox::with_key();
    for (status, arguments) in [
        (0, "--help"),
        (0, "verilog -o -"),
        (0, "pubkey --key key.pem"),
        (1, "verify --key pub.pem --sig sig pub.pem --json"),
        (2, "disasm absent"),
    ] {
        let closed = || io::pipe().unwrap().1;
        finish(status, sandbox.command(arguments).stdout(closed()).stderr(closed()));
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
