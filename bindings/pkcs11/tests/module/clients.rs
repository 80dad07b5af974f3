//! `pkcs11-tool`, OpenSSL and `ssh-keygen`, which load the shared library.

use std::{
    env::{self, consts},
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    thread,
};

use ecc19_firmware::vault::default_rom;
use ecc19_hw::{Builder, SimulatedBoard};
use ecc19_isa::Core;

use crate::sandbox::{ROOT, Sandbox, VARIABLES};

const TOOL: &str = "pkcs11-tool --module \"$PKCS11_MODULE_PATH\"";

/// What `ecc19 board --core vault` runs.
pub struct Board(Child);

impl Board {
    /// The board, and its port.
    pub fn plug_in() -> (Self, String) {
        let (core, rom) = (Core::named("vault").unwrap(), default_rom().unwrap());
        let board = SimulatedBoard::wired(core, &rom, ROOT.parse().unwrap()).unwrap();
        let command = board.command(&Builder::from_env().unwrap(), SimulatedBoard::PORT, &|_| ());
        let mut board = Self(command.unwrap().stdout(Stdio::piped()).spawn().unwrap());
        let port = BufReader::new(board.0.stdout.take().unwrap()).lines().next();
        (board, port.expect("the board did not start").unwrap())
    }
}

impl Drop for Board {
    fn drop(&mut self) {
        // Either call fails only if the board has already ended.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Whether a command succeeds under these settings, with its output and its errors.
fn run(sandbox: &Sandbox, settings: &str, command: &str) -> (bool, String, String) {
    let library = format!("{}ecc19_pkcs11{}", consts::DLL_PREFIX, consts::DLL_SUFFIX);
    let output = Command::new("sh")
        .args(["-c", &format!("export ECC19_KEYS=keys {settings}; {command}")])
        .envs(VARIABLES.map(|name| (name, "")))
        .env("PKCS11_MODULE_PATH", env::current_exe().unwrap().with_file_name(library))
        .current_dir(sandbox.path(""))
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8_lossy(bytes).into();
    (output.status.success(), text(&output.stdout), text(&output.stderr))
}

#[test]
fn three_clients_use_keys_on_a_board() {
    let (sandbox, (_board, port)) = (Sandbox::new(), Board::plug_in());
    let ok = |command: &str| {
        let (succeeded, output, errors) = run(&sandbox, &format!("ECC19_PORT={port}"), command);
        assert!(succeeded, "{command}\n{output}{errors}");
        output
    };
    sandbox.write("message", "hello");
    ok(&format!("{TOOL} --keypairgen --key-type EC:prime256v1 --label web --id 01"));

    // These two queue for the port.
    thread::scope(|scope| {
        scope.spawn(|| {
            ok(&format!("{TOOL} --sign --id 01 -m ECDSA-SHA256 -f openssl -i message -o signature"))
        });
        ok("openssl req -engine pkcs11 -keyform engine -key 'pkcs11:object=web;type=private' \
            -new -x509 -subj /CN=web -out web.crt");
    });
    ok("openssl verify -check_ss_sig -CAfile web.crt web.crt");
    ok("openssl x509 -in web.crt -pubkey -noout > web.pem");
    ok("openssl dgst -sha256 -verify web.pem -signature signature message");
    let expected = format!("{} web\n", ok("ssh-keygen -i -m PKCS8 -f web.pem").trim());
    assert_eq!(ok("ssh-keygen -D \"$PKCS11_MODULE_PATH\""), expected);

    ok("openssl genpkey -algorithm EC -pkeyopt ec_paramgen_curve:P-256 -out peer.pem");
    ok("openssl pkey -in peer.pem -pubout -outform DER -out peer.der");
    ok("openssl pkeyutl -derive -inkey peer.pem -peerkey web.pem -out theirs");
    ok(&format!("{TOOL} --derive --id 01 -m ECDH1-DERIVE -i peer.der -o ours"));
    assert_eq!(sandbox.read("ours"), sandbox.read("theirs"));

    ok(&format!("{TOOL} --keypairgen --key-type EC:edwards25519 --id 02"));
    ok(&format!("{TOOL} --sign --id 02 -m EDDSA -i message -o signature"));
    ok(&format!("{TOOL} --read-object --type pubkey --id 02 -o edwards.key"));
    ok("openssl pkeyutl -verify -rawin -pubin -inkey edwards.key -in message -sigfile signature");

    let made = ok(&format!("{TOOL} --keypairgen --key-type EC:curve25519"));
    assert!(made.contains("EC_MONTGOMERY"), "{made}");

    let (_, _, errors) = run(
        &sandbox,
        &format!("ECC19_PORT={port}"),
        &format!("{TOOL} --keypairgen --key-type EC:secp224r1"),
    );
    assert!(errors.contains("has none for P-224"), "{errors}");
    ok(&format!("{TOOL} --delete-object --type privkey --id 01"));
    assert_eq!(sandbox.key_files().len(), 2);
}

#[test]
fn a_wrong_setting_gets_one_line_that_names_it() {
    let sandbox = Sandbox::new();
    sandbox.write("short", &ROOT[1..]);
    sandbox.write("blank", "0".repeat(64));
    for (settings, cause) in [
        ("", "set ECC19_PORT for a board"),
        ("ECC19_PORT=absent ECC19_ROOT_SECRET=root", "unset one"),
        ("ECC19_PORT=absent ECC19_BAUD=fast", "ECC19_BAUD"),
        ("ECC19_PORT=absent", "absent"),
        ("ECC19_ROOT_SECRET=short", "63 hex digits"),
        ("ECC19_ROOT_SECRET=blank", "all zeros"),
        (&format!("ECC19_ROOT_SECRET={ROOT}"), "cannot read the file"),
        ("ECC19_ROOT_SECRET=root ECC19_KEYS=root", "cannot write"),
    ] {
        let command = format!("{TOOL} --keypairgen --key-type EC:prime256v1");
        let (succeeded, _, errors) = run(&sandbox, settings, &command);
        let lines: Vec<_> = errors.lines().filter(|it| it.starts_with("ecc19-pkcs11: ")).collect();
        assert!(matches!(lines[..], [line] if line.contains(cause)), "{settings}: {errors}");
        assert!(
            !succeeded && errors.contains("CKR_") && !errors.contains(&ROOT[8..24]),
            "{errors}"
        );
    }
}
