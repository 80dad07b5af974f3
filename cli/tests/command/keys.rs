//! `keygen`, `pubkey`, and the files that are no usable key.

use crate::sandbox::{ENGINES, Sandbox, finish};

#[test]
fn keygen_writes_fresh_keys_that_openssl_accepts() {
    let sandbox = Sandbox::new();
    let [first, second, third] = ENGINES.map(|engine| {
        sandbox.ok(&format!("keygen --curve SECP256K1 --engine {engine} -o {engine}"));
        sandbox.openssl(&format!("pkey -in {engine} -check -noout"));
        assert_eq!(sandbox.openssl(&format!("pkey -in {engine}")), sandbox.text(engine));
        let public = sandbox.ok(&format!("pubkey --engine {engine} --key {engine}"));
        assert_eq!(public, sandbox.openssl(&format!("pkey -in {engine} -pubout")));
        public
    });
    assert!(first != second && second != third && third != first);
    sandbox.refuses(2, "keygen --curve secp256k2 -o key", "secp256k1");
}

#[test]
fn an_unusable_key_is_refused_with_the_cause() {
    let sandbox = Sandbox::with_key();
    sandbox.openssl("genrsa -out rsa 1024");
    sandbox.openssl("req -new -x509 -key key.pem -subj /CN=test -out certificate");
    for (maker, cause) in [
        ("pkey -in key.pem -pubout", "public key"),
        ("ec -in key.pem -aes128 -passout pass:word", "`Proc-Type: 4,ENCRYPTED`): `openssl pkcs8"),
        ("pkcs8 -topk8 -in key.pem -v1 PBE-SHA1-3DES -passout pass:word", "`openssl pkcs8"),
        ("pkcs12 -export -inkey key.pem -nocerts -passout pass:word", "`openssl pkcs12"),
        ("req -new -key key.pem -subj /CN=test", "`openssl req"),
        ("req -new -key key.pem -subj /CN=test -outform DER", "`openssl req"),
        ("crl2pkcs7 -nocrl -certfile certificate", "`openssl pkcs7"),
        ("crl2pkcs7 -nocrl -certfile certificate -outform DER", "`openssl pkcs7"),
        ("x509 -in certificate -trustout", "`openssl x509"),
        ("pkeyutl -sign -inkey key.pem -in message", "an ECDSA signature"),
        ("pkey -in rsa", "an RSA key"),
        ("rsa -in rsa -traditional", "an RSA key"),
        ("rsa -in rsa -traditional -outform DER", "an RSA key"),
        ("rsa -in rsa -RSAPublicKey_out -outform DER", "an RSA key"),
        ("req -new -x509 -key rsa -subj /CN=test", "an RSA key"),
        ("ecparam -name secp256k1 -outform DER", "EC PARAMETERS"),
        ("ecparam -name secp256k1 -outform DER -param_enc explicit", "EC PARAMETERS"),
        ("ecparam -name sect113r1 -genkey -param_enc explicit", "no core fits"),
        ("ecparam -name sect571k1 -genkey -param_enc explicit", "more than 521 bits"),
        ("ecparam -name secp112r2 -genkey -param_enc explicit", "prime order"),
        ("req -new -x509 -key key.pem -subj /CN=test", "holds a public key"),
        ("ecparam -name secp256k1", "EC PARAMETERS"),
        ("ecparam -name secp112r1 -genkey", "1.3.132.0.6"),
    ] {
        sandbox.openssl(&format!("{maker} -out bad"));
        sandbox.refuses(2, "pubkey --key bad", cause);
    }

    let key = sandbox.text("key.pem");
    let other = sandbox.openssl("ecparam -name secp256k1 -genkey");
    for (text, cause) in [
        ("", "empty"),
        ("hello", "no key in any form"),
        (&key[30..], "the BEGIN line is missing"),
        (&key.replace("PRIVATE", "OPENSSH PRIVATE"), "damaged OpenSSH private key"),
        (&key.replace("PRIVATE KEY", "DH PARAMETERS"), "DH PARAMETERS"),
        ("ecdsa-sha2-nistp256 AAAAE2VjZHNh me@here", "damaged OpenSSH public key"),
        (r#"{"kty": "EC"}"#, "JSON Web Key"),
        ("0\x04\x02\x01", "begins like DER"),
        ("\x01\x02", "`xxd -p FILE`"),
        (&key[..100], "cut short"),
        (&key.replace("\nM", "\n!"), "damaged"),
        (&format!("{key}{other}"), "several keys"),
        (&key.repeat(10_000), "too long"),
    ] {
        sandbox.write("bad", text);
        sandbox.refuses(2, "pubkey --key bad", cause);
    }
}

#[test]
fn hex_that_is_no_public_key_is_refused_without_being_shown() {
    let sandbox = Sandbox::with_key();
    for (bytes, cause) in
        [(32, "could be a private key or an x coordinate"), (33, "no public key on secp256k1")]
    {
        sandbox.write("bad", "7a".repeat(bytes));
        let verify = "verify --key bad --sig sig message --curve secp256k1";
        assert!(!sandbox.refuses(2, verify, cause).contains("7a"));
    }
}

#[test]
fn a_key_in_the_place_of_its_file_is_not_repeated() {
    let sandbox = Sandbox::with_key();
    for value in ["7a".repeat(32), "7a:".repeat(32), sandbox.text("key.pem")] {
        let output = finish(2, sandbox.command("pubkey --key").arg(value));
        assert_eq!(
            output.stderr,
            b"error: an option for a key takes a file, not the key's value\n"
        );
    }
}

#[test]
fn a_private_key_outside_the_group_is_refused() {
    let sandbox = Sandbox::with_key();
    sandbox.openssl("ec -in key.pem -no_public -outform DER -out key.der");
    for byte in [0, 0xff] {
        let mut key = sandbox.read("key.der");
        key[7..39].fill(byte);
        sandbox.write("bad", key);
        sandbox.refuses(2, "sign --key bad message -o out", "cannot use the key in `bad`");
    }
}

#[test]
fn a_key_that_is_given_as_a_stray_argument_is_not_repeated() {
    let (sandbox, key) = (Sandbox::new(), "c9af".repeat(16));
    for command in ["keygen", "pubkey", "ecdh", "sign message", "verify message", "profile a.e19"] {
        let message = sandbox.refuses(2, &format!("{command} {key}"), "unexpected argument");
        assert!(!message.contains(&key), "{message}");
    }
}
