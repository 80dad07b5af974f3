//! The files of sealed keys and of root secrets.

use ecc19_firmware::Hash;

use crate::{DEVICE, ROOT, sandbox::Sandbox};

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

impl Sandbox {
    /// The bytes in the PEM block of `sealed`.
    fn sealed_bytes(&self) -> Vec<u8> {
        self.openssl("base64 -d -in sealed -out bytes");
        self.read("bytes")
    }
}

#[test]
fn a_sealed_key_is_its_owners_and_nothing_replaces_it_or_the_root() {
    let sandbox = Sandbox::with_sealed_key();
    let (pem, bytes) = (sandbox.text("sealed"), sandbox.sealed_bytes());
    assert!(pem.starts_with("-----BEGIN ECC19 SEALED KEY-----\n") && sandbox.is_private("sealed"));
    for command in ["keygen --sealed --curve P-256", "import --sealed key.pem"] {
        sandbox.refuses(2, &format!("{command} -o message {DEVICE}"), "never replaces a file");
    }
    sandbox.write("wide", utf16(&format!("\u{feff}{pem}")));
    sandbox.write("cut", &pem[..200]);
    sandbox.write("hex", hex::encode(&bytes));
    sandbox.write("cut_hex", &hex::encode(bytes)[..301]);
    sandbox.write("setting", format!("TOKEN={}", &pem.lines().nth(1).unwrap()[..61]));
    sandbox.write("literal", format!("256'h{}_{}\n", &ROOT[..32], &ROOT[32..]));
    sandbox.ok("pubkey --key sealed --root-secret literal");
    for name in ["sealed", "bytes", "wide", "cut", "hex", "cut_hex", "setting", "other", "literal"]
    {
        sandbox.refuses(2, &format!("pubkey --key key.pem -o {name}"), "never replaced");
    }
    sandbox.refuses(2, &format!("pubkey --key sealed -o root {DEVICE}"), "is an input");
    assert_eq!(sandbox.text("sealed"), pem);
}

#[test]
fn a_sealed_key_is_read_as_people_keep_it() {
    let sandbox = Sandbox::with_sealed_key();
    let (pem, public) = (sandbox.text("sealed"), sandbox.text("pub.pem"));
    let body: String = pem.lines().filter(|line| !line.starts_with('-')).collect();
    let texts = [
        pem.replace('\n', "\r\n"),
        pem.replace('\n', " "),
        format!("\u{feff}The token on my desk\n\n{public}{pem}{pem}"),
        hex::encode(sandbox.sealed_bytes()),
        body,
    ];
    let others = [utf16(&format!("\u{feff}{pem}")), sandbox.sealed_bytes()];
    for form in texts.map(Vec::from).into_iter().chain(others) {
        sandbox.write("form", form);
        assert_eq!(sandbox.ok(&format!("pubkey --key form {DEVICE}")), public);
    }
}

#[test]
fn a_sealed_key_that_will_not_open_is_named_for_its_cause() {
    let sandbox = Sandbox::with_sealed_key();
    let (pem, bytes) = (sandbox.text("sealed"), sandbox.sealed_bytes());
    let changed = |at: usize, change: u8| {
        let mut bytes = bytes.clone();
        bytes[at] ^= change;
        bytes
    };
    // With its checksum made good, a file is a later release's, or one that only the core can refuse.
    let rewritten = |at, change| {
        let body = &changed(at, change)[..bytes.len() - 32];
        [body, &Hash::Sha256.digest(body)].concat()
    };
    sandbox.ok(&format!("import --sealed key.pem -o again {DEVICE}"));
    let mut cases = vec![
        (rewritten(16, 3), DEVICE, "version 2"),
        (rewritten(17, b'G' ^ b'I'), DEVICE, "damaged: the vault finds its tag wrong"),
        (bytes[..bytes.len() - 1].into(), DEVICE, "damaged"),
        (pem[..300].into(), DEVICE, "the END line is missing"),
        (pem[40..].into(), DEVICE, "the BEGIN line is missing"),
        ((pem.clone() + &sandbox.text("again")).into(), DEVICE, "several keys"),
        ((pem.clone() + &sandbox.text("key.pem")).into(), DEVICE, "several keys"),
        (bytes.clone(), "--root-secret other", "another device"),
        (bytes.clone(), "--root-secret root --curve P-256", "on secp256k1, not on P-256"),
    ];
    cases.extend((16..bytes.len()).step_by(32).map(|at| (changed(at, 1), DEVICE, "damaged")));
    for (file, device, cause) in cases {
        sandbox.write("bad", file);
        for command in ["pubkey -o out", "sign message -o out", "ecdh --peer pub.pem"] {
            let message = sandbox.refuses(2, &format!("{command} --key bad {device}"), cause);
            assert!(message.contains("cannot use the key in `bad`"), "{message}");
            assert!(!sandbox.path("out").exists());
        }
    }
}

#[test]
fn a_root_secret_is_read_as_people_save_it() {
    let sandbox = Sandbox::with_sealed_key();
    let texts = [
        ROOT.into(),
        format!("\u{feff}  0x{} \r\n\r\n", ROOT.to_uppercase()),
        format!("# the token on my desk\n{}\n{}\n", &ROOT[..60], &ROOT[60..]),
        ROOT.replace("19", " 19 "),
    ];
    for form in texts.map(Vec::from).into_iter().chain([utf16(&format!("\u{feff}{ROOT}\r\n"))]) {
        sandbox.write("form", form);
        sandbox.ok("pubkey --key sealed --root-secret form");
    }
}

#[test]
fn a_bad_root_secret_is_named_for_its_cause_and_never_shown() {
    let sandbox = Sandbox::with_sealed_key();
    let cases: [(Vec<u8>, &str); 10] = [
        (ROOT[1..].into(), "it has 63 hex digits, but a root secret has 64"),
        (format!("{ROOT}00").into(), "it has 66 hex digits"),
        ("0".repeat(64).into(), "all zeros or all ones"),
        ("F".repeat(64).into(), "all zeros or all ones"),
        ("\n".into(), "the file is empty"),
        (format!("# mine\r\n{}O\r\n", &ROOT[..63]).into(), "line 2 has a character that is no hex"),
        (format!("{}:{}", &ROOT[..31], &ROOT[31..]).into(), "not whole bytes"),
        (hex::decode(ROOT).unwrap(), "`xxd -p FILE` makes hex"),
        (utf16(ROOT), "UTF-16 without a byte order mark"),
        (sandbox.read("sealed"), "it is PEM"),
    ];
    for (file, cause) in cases {
        sandbox.write("bad", file);
        for command in ["pubkey --key sealed", "board"] {
            let message = sandbox.refuses(2, &format!("{command} --root-secret bad"), cause);
            assert!(message.contains("root secret in `bad`") && !message.contains(&ROOT[8..16]));
        }
    }
    for option in ["--root-secret", "--core vault"] {
        let message = sandbox.refuses(2, &format!("board {option} {ROOT}"), "file");
        assert!(!message.contains(&ROOT[8..16]), "{message}");
    }
    for place in [
        "rom ",
        "demo ",
        "keygen --sealed=",
        "run --entropy-seed ",
        "board --root-secret 256'h",
        "board --root-secret ROOT=256'h",
        "",
    ] {
        let message = sandbox.refuses(2, &format!("{place}{ROOT}"), "");
        assert!(!message.contains(&ROOT[8..16]), "{message}");
    }
    let import = format!("import --sealed root --curve P-256 -o out {DEVICE}");
    sandbox.refuses(2, &import, "the root secret itself");
    sandbox.refuses(2, "pubkey --key sealed --root-secret /dev/zero", "the limit is 64 KiB");
}
