//! Keys and passwords in the wrong place, which no error may repeat.

use std::fs::File;

use crate::sandbox::{Sandbox, finish};

const JWK: &str =
    r#"{"kty": "EC", "crv": "P-256", "d": "c9afc9afc9afc9afc9afc9afc9afc9afc9afc9afc9a"}"#;

/// The private key of [`Sandbox::with_key`] in each form of text, and a JSON Web Key.
fn texts(sandbox: &Sandbox) -> [String; 5] {
    sandbox.made_by("pkey -in key.pem -outform DER");
    let (base64, dump) = ("base64 -A -in made", "pkey -in key.pem -text -noout");
    let [base64, dump] = [base64, dump].map(|arguments| sandbox.openssl(arguments));
    [base64, dump, sandbox.text("key.pem"), hex::encode(sandbox.scalar()), JWK.into()]
}

#[test]
fn a_key_in_the_place_of_a_name_is_not_repeated() {
    let sandbox = Sandbox::with_key();
    for text in texts(&sandbox) {
        for (command, option, message) in [
            ("pubkey", "--key", "an option for a key takes a file, not the key's value"),
            ("keygen -o out", "--curve", "the value of `--curve` looks like a key"),
            ("verify --key pub.pem message", "--sig", "an argument that looks like a key"),
        ] {
            let output = finish(2, sandbox.command(command).arg(format!("{option}={text}")));
            let error = String::from_utf8(output.stderr).unwrap();
            assert!(error.contains(message) && !error.contains(&text[30..50]), "{error}");
        }
    }
    let digits = hex::encode(sandbox.scalar());
    assert!(
        !sandbox.refuses(2, &format!("import {digits} -o out"), "takes a file").contains(&digits)
    );
    let unpadded = "Zz+9".repeat(19);
    for command in [
        format!("import {unpadded} -o out"),
        format!("sign --key key.pem message -o out --hash {digits}"),
    ] {
        let error = sandbox.refuses(2, &command, "error");
        assert!(!error.contains(&unpadded) && !error.contains(&digits), "{error}");
    }
    // A path can resemble Base64.
    sandbox.refuses(2, "pubkey --key Mail/keys/production/signing/primary/current", "`Mail/");
}

#[test]
fn a_key_in_the_place_of_a_source_is_named_but_not_shown() {
    let sandbox = Sandbox::with_key();
    sandbox.write("main.e19", ".curve P-256\n.include \"file\"\n");
    let der = sandbox.made_by("pkey -in key.pem -outform DER");
    for file in texts(&sandbox).map(Vec::from).into_iter().chain([der]) {
        sandbox.write("file", file);
        for command in
            ["pubkey --key key.pem --curve file", "run file", "check file", "run main.e19"]
        {
            let message = sandbox.refuses(2, command, "");
            assert_eq!(message, "error: `file` looks like a key, not a source\n");
        }
    }
    // A label can resemble a dump.
    sandbox.write("file", ".curve P-256\npriv:\nNONSENSE\n");
    sandbox.refuses(2, "asm file -o out", "NONSENSE");
}

#[test]
fn a_password_in_the_place_of_a_source_or_a_script_is_not_shown() {
    let sandbox = Sandbox::with_key();
    sandbox.write("main.e19", ".curve P-256\n.entry main\nHALT\n");
    for secret in
        ["Tr0ub4dor&3", "call Tr0ub", "watch Tr0ub", "break Tr0ub", ".Tr0ub", "Tr0ub:", "a`Tr0ub`b"]
    {
        sandbox.write("file", format!("{secret}\n"));
        for command in [
            "keygen --curve file -o out",
            "check file",
            "check - --json",
            "debug main.e19 --batch -x file",
            "debug main.e19",
        ] {
            let input = File::open(sandbox.path("file")).unwrap();
            let output = finish(2, sandbox.command(command).stdin(input));
            let shown = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
            assert!(shown.contains("error") && !shown.to_lowercase().contains("tr0ub"), "{shown}");
        }
    }
}

#[test]
fn a_key_in_the_place_of_a_script_is_not_shown() {
    let sandbox = Sandbox::with_key();
    sandbox.write("main.e19", ".curve P-256\n.entry main\nHALT\n");
    for text in texts(&sandbox) {
        sandbox.write("file", text);
        let message = sandbox.refuses(2, "debug main.e19 --batch -x file", "");
        assert_eq!(message, "error: `file`, line 1: there is no command `…`; try `help`\n");
    }
}
