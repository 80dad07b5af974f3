//! The keys and signatures of other worlds than OpenSSL's: OpenSSH, JOSE and WireGuard.

use serde_json::json;

use crate::{
    key_forms::spellings,
    sandbox::{Sandbox, finish},
};

impl Sandbox {
    fn ssh_keygen(&self, arguments: &str, password: &str) -> String {
        let output = finish(0, self.program("ssh-keygen", arguments).args(["-N", password]));
        String::from_utf8(output.stdout).unwrap()
    }

    /// In the usual alphabet with padding, and in that of URLs without.
    fn base64(&self, bytes: &[u8]) -> [String; 2] {
        self.write("plain", bytes);
        let usual = self.openssl("base64 -A -in plain");
        [usual.clone(), usual.replace('+', "-").replace('/', "_").replace('=', "")]
    }
}

#[test]
fn openssh_keys_are_read_private_encrypted_and_public() {
    for kind in ["ecdsa -b 256", "ecdsa -b 384", "ecdsa -b 521", "ed25519"] {
        let sandbox = Sandbox::with_key();
        sandbox.ssh_keygen(&format!("-q -t {kind} -f id"), "");
        let public = sandbox.ok("pubkey --key id");
        sandbox.write("id.spki", &public);
        // Both files end in the point, and OpenSSH's has no other encoding of it.
        sandbox.write("blob", sandbox.text("id.pub").split(' ').nth(1).unwrap());
        let blob = sandbox.made_by("base64 -d -A -in blob");
        assert!(blob.ends_with(&sandbox.tail("pkey -pubin -in id.spki", 32)), "{kind}");

        sandbox.ok("sign --key id message -o sig");
        let line = sandbox.text("id.pub");
        for form in
            [line.replace(' ', "  "), format!("# mine\r\n\r\nno-pty,command=\"a b\" {line}")]
        {
            sandbox.write("form", form);
            sandbox.ok("verify --key form --sig sig message");
        }
        sandbox.refuses(2, "pubkey --key id.pub", "holds a public key");

        sandbox.ssh_keygen("-p -a 2 -f id", "correct horse");
        sandbox.write("password", "correct horse\n");
        assert_eq!(sandbox.ok("pubkey --key id --password-file password"), public);
        sandbox.refuses(2, "pubkey --key id --password-file message", "password is wrong");
    }
}

#[test]
fn an_openssh_key_is_spelt_as_freely_as_any_and_alone() {
    let sandbox = Sandbox::with_key();
    sandbox.ssh_keygen("-q -t ed25519 -f one", "");
    sandbox.ssh_keygen("-q -t ed25519 -f two", "");
    sandbox.ssh_keygen("-q -t rsa -b 1024 -f rsa", "");
    let public = sandbox.ok("pubkey --key one");
    for form in spellings(&sandbox.text("one")) {
        sandbox.write("form", form);
        assert_eq!(sandbox.ok("pubkey --key form"), public);
    }
    sandbox.ssh_keygen("-p -a 2 -Z 3des-cbc -f one", "word");
    sandbox.write("password", "word");
    assert_eq!(sandbox.ok("pubkey --key one --password-file password"), public);
    sandbox.write("both", sandbox.text("one.pub") + &sandbox.text("two.pub"));
    for (key, cause) in [("both", "several keys"), ("rsa", "RSA"), ("rsa.pub", "RSA")] {
        sandbox.refuses(2, &format!("verify --key {key} --sig sig message"), cause);
    }
}

#[test]
fn a_json_web_key_is_read_alone_or_in_a_set() {
    let sandbox = Sandbox::with_key();
    let point = sandbox.tail("pkey -in key.pem -pubout", 64);
    let [[_, x], [_, y], [_, d]] =
        [&point[..32], &point[32..], &sandbox.scalar()].map(|it| sandbox.base64(it));
    let public =
        json!({ "kty": "EC", "crv": "secp256k1", "x": x, "y": y, "kid": "one", "alg": "ECDH-ES" });
    let mut private = public.clone();
    private["d"] = d.into();
    for form in [
        format!("{private}"),
        format!("\u{feff}{private:#}\r\n"),
        json!({ "keys": [private] }).to_string(),
    ] {
        sandbox.write("jwk", form);
        assert_eq!(sandbox.ok("pubkey --key jwk"), sandbox.text("pub.pem"));
    }
    sandbox.write("jwk", public.to_string());
    sandbox.ok("verify --key jwk --sig sig message");
    private["d"] = x.into();
    sandbox.write("jwk", private.to_string());
    sandbox.refuses(2, "sign --key jwk message -o out", "damaged");

    for (curve, length) in [("Ed25519", 32), ("X25519", 32), ("Ed448", 57), ("X448", 56)] {
        sandbox.openssl(&format!("genpkey -algorithm {curve} -out okp"));
        let [[_, d], [_, x]] = ["", "-pubout"]
            .map(|side| sandbox.base64(&sandbox.tail(&format!("pkey -in okp {side}"), length)));
        sandbox.write(
            "jwk",
            json!({ "kty": "OKP", "alg": curve, "crv": curve, "x": x, "d": d }).to_string(),
        );
        assert_eq!(sandbox.ok("pubkey --key jwk"), sandbox.openssl("pkey -in okp -pubout"));
    }
}

#[test]
fn keys_of_448_bits_are_imported_from_bare_digits_and_from_a_dump() {
    for (curve, length) in [("Ed448", 57), ("X448", 56)] {
        let sandbox = Sandbox::new();
        sandbox.openssl(&format!("genpkey -algorithm {curve} -out theirs"));
        let secret = sandbox.tail("pkey -in theirs", length);
        let ([base64, _], dump) =
            (sandbox.base64(&secret), sandbox.openssl("pkey -in theirs -text -noout"));
        for (name, form) in [("hex", hex::encode(&secret)), ("base64", base64), ("dump", dump)] {
            sandbox.write("form", form);
            sandbox.ok(&format!("import form --curve {curve} -o {name}"));
            assert_eq!(sandbox.openssl(&format!("pkey -in {name}")), sandbox.text("theirs"));
        }
        sandbox.write("form", hex::encode(&secret[1..]));
        sandbox.refuses(2, &format!("import form --curve {curve} -o short"), "cut short");
    }
}

#[test]
fn x25519_keys_may_be_base64_as_wireguards_are() {
    let sandbox = Sandbox::new();
    sandbox.make_keys("X25519", "X25519", "");
    let secret = sandbox.ok("ecdh --key ours --peer theirs.pub");
    for form in sandbox.base64(&sandbox.tail("pkey -in theirs -pubout", 32)) {
        sandbox.write("peer", form + "\n");
        for curve in ["", "--curve X25519"] {
            assert_eq!(sandbox.ok(&format!("ecdh --key ours --peer peer {curve}")), secret);
        }
    }
    let [private, _] = sandbox.base64(&sandbox.tail("pkey -in theirs", 32));
    assert_eq!(sandbox.import(private, "--curve X25519"), sandbox.text("theirs.pub"));
    sandbox.refuses(2, "ecdh --key bare --curve X25519 --peer ours.pub", "`ecc19 import");
}

#[test]
fn a_signature_may_be_written_raw_and_read_in_base64() {
    let sandbox = Sandbox::with_key();
    sandbox.openssl("genpkey -algorithm ED25519 -out ed");
    let sign = |options: &str| sandbox.expect(0, &format!("sign {options} message -o -")).stdout;
    let (der, raw) = (sign("--key key.pem --format der"), sign("--key key.pem --format raw"));
    assert_eq!(raw, k256::ecdsa::Signature::from_der(&der).unwrap().to_vec());
    assert_eq!(sign("--key ed --format raw"), sign("--key ed"));
    sandbox.refuses(2, "sign --key ed --format der message -o out", "no signatures in DER");

    for (key, signature) in [("key.pem", der), ("key.pem", raw), ("ed", sign("--key ed"))] {
        let [usual, url] = sandbox.base64(&signature);
        for form in [format!("{}\r\n{}\r\n", &usual[..64], &usual[64..]), usual, url] {
            sandbox.write("sig", form);
            sandbox.ok(&format!("verify --key {key} --sig sig message"));
            sandbox.expect(1, &format!("verify --key {key} --sig sig pub.pem"));
        }
    }
}
