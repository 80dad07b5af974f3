//! Key files that could pass for another key.

use crate::sandbox::Sandbox;

const DAMAGED: &str = "either the key file is damaged or the engine is faulty";
const DUMP: &str = "pkey -in key.pem -text -noout";

#[test]
fn a_secret_that_does_not_give_its_stored_point_is_refused() {
    let sandbox = Sandbox::with_key();
    let scalar = sandbox.scalar();
    let flipped = |conversion: &str| {
        let mut der = sandbox.made_by(&format!("{conversion} -in key.pem -outform DER"));
        let at = der.windows(scalar.len()).position(|bytes| bytes == scalar).unwrap();
        der[at + 20] ^= 1;
        der
    };
    let dump = sandbox.openssl(DUMP);
    let other = format!("priv:\n{}\n{}", "07".repeat(32), &dump[dump.find("pub:").unwrap()..]);
    let forms = ["ec", "ec -conv_form compressed", "ec -conv_form hybrid", "pkcs8 -topk8 -nocrypt"];
    sandbox.write("short", flipped("ec -no_public"));
    let short = sandbox.openssl("ec -inform DER -in short -no_public");
    let certificate = sandbox.openssl("req -new -x509 -key key.pem -subj /CN=x");
    let texts = [other, format!("{short}{}", sandbox.text("pub.pem")), certificate + &short];
    sandbox.write("main.e19", ".curve secp256k1\n.entry main\nHALT\n");
    for file in forms.map(flipped).into_iter().chain(texts.map(Vec::from)) {
        sandbox.write("bad", file);
        for command in [
            "pubkey --key bad -o out",
            "import bad -o out",
            "sign --key bad message -o out",
            "sign --key bad --verify-after=false message -o out",
            "sign --key bad --scheme bip340 --verify-after=false message -o out",
            "ecdh --key bad --peer pub.pem",
            "run main.e19 --key bad",
            "profile main.e19 --key bad",
            "debug main.e19 --key bad --batch",
            "verify --key bad --sig sig message",
            "ecdh --key key.pem --peer bad",
        ] {
            sandbox.refuses(2, command, DAMAGED);
            assert!(!sandbox.path("out").exists());
        }
    }
}

#[test]
fn a_stored_point_may_have_any_encoding_on_a_binary_curve() {
    let sandbox = Sandbox::new();
    sandbox.openssl("ecparam -name sect233k1 -genkey -out key.pem");
    let public = sandbox.openssl("pkey -in key.pem -pubout");
    sandbox.openssl("ec -in key.pem -conv_form hybrid -out hybrid");
    let mut der = sandbox.made_by("ec -in key.pem -conv_form compressed -outform DER");
    for key in ["hybrid", "made"] {
        assert_eq!(sandbox.ok(&format!("pubkey --key {key}")), public);
    }
    // The other tag is that of the point's negative.
    der.last_chunk_mut::<31>().unwrap()[0] ^= 1;
    sandbox.write("bad", der);
    sandbox.refuses(2, "pubkey --key bad", DAMAGED);
}

#[test]
fn ed25519_checks_the_stored_point_whenever_it_signs() {
    let sandbox = Sandbox::new();
    sandbox.openssl("genpkey -algorithm ED25519 -out key.pem");
    let [seed, point] = ["", "-pubout"]
        .map(|side| hex::encode(sandbox.tail(&format!("pkey -in key.pem {side}"), 32)));
    let version_2 = |seed: &str| format!("3051020101300506032b657004220420{seed}812100{point}");
    sandbox.write("bad", version_2(&"07".repeat(32)));
    sandbox.refuses(2, "sign --key bad key.pem -o out", DAMAGED);
    assert!(!sandbox.path("out").exists());

    sandbox.write("good", version_2(&seed));
    sandbox.ok("sign --key good key.pem -o out");
    assert_eq!(
        sandbox.read("out"),
        sandbox.made_by("pkeyutl -sign -rawin -inkey key.pem -in key.pem")
    );
}

#[test]
fn a_dump_is_read_on_no_curve_but_its_own() {
    let sandbox = Sandbox::new();
    for (maker, cause) in [
        ("ecparam -genkey -name SM2", "its curve, SM2, is not built in"),
        ("ecparam -genkey -name brainpoolP256t1", "its curve, brainpoolP256t1, is not"),
        ("ecparam -genkey -name secp256k1 -param_enc explicit", "explicit parameters"),
    ] {
        sandbox.openssl(&format!("{maker} -out key.pem"));
        sandbox.write("dump", sandbox.openssl(DUMP));
        for curve in ["", "--curve P-256"] {
            sandbox.refuses(2, &format!("pubkey --key dump {curve}"), cause);
        }
    }
    // Beside PEM, such a dump does no harm.
    sandbox.openssl("pkey -in key.pem -text -out both");
    assert_eq!(sandbox.ok("pubkey --key both"), sandbox.ok("pubkey --key key.pem"));

    sandbox.openssl("ecparam -genkey -name secp256k1 -out key.pem");
    sandbox.write("dump", sandbox.openssl(DUMP).replace("secp256k1", "mine"));
    let curve = ecc19_assembler::Curve::builtin("secp256k1").unwrap();
    let numbers = ["p", "n", "a", "b", "gx", "gy", "h"]
        .map(|name| format!("{name} = {:#x}\n", curve.parameter(name).unwrap()));
    sandbox.write("mine.e19", format!(".defcurve mine\n{}.enddefcurve\n", numbers.concat()));
    assert_eq!(
        sandbox.ok("pubkey --key dump --curve mine.e19"),
        sandbox.openssl("pkey -in key.pem -pubout")
    );
}

#[test]
fn a_private_dump_comes_before_a_certificate_and_beside_no_other_key() {
    let sandbox = Sandbox::with_key();
    let dump = sandbox.openssl(DUMP);
    sandbox.openssl("ecparam -name secp256k1 -genkey -out other");
    sandbox.write("both", dump.clone() + &sandbox.openssl("req -new -x509 -key other -subj /CN=x"));
    assert_eq!(sandbox.ok("pubkey --key both"), sandbox.text("pub.pem"));
    assert_eq!(sandbox.ok("verify --key both --sig sig message"), "valid\n");

    let [private, public] = ["-text", "-text_pub"]
        .map(|part| sandbox.openssl(&format!("pkey -in other -noout {part}")));
    for (text, cause) in [
        (format!("{dump}{private}"), "several dumps"),
        (format!("{public}{dump}"), "several dumps"),
        (format!("priv:\n{}\n{public}", "07".repeat(32)), "several dumps"),
        (dump + &sandbox.text("other"), "several keys"),
    ] {
        sandbox.write("both", text);
        sandbox.refuses(2, "verify --key both --sig sig message", cause);
    }
}
