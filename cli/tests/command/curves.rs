//! Every built-in prime curve and operation on the RTL, against OpenSSL in both directions.

use ecc19_assembler::Curve;

use crate::{binary, sandbox::Sandbox};

impl Sandbox {
    /// Has OpenSSL make the keys `theirs` and `theirs.pub`, and `ecc19` make `ours` and `ours.pub`.
    pub fn make_keys(&self, algorithm: &str, curve: &str, options: &str) {
        self.write("message", "attack at dawn");
        self.openssl(&format!("genpkey -algorithm {algorithm} -out theirs"));
        self.openssl("pkey -in theirs -pubout -out theirs.pub");
        self.ok(&format!("keygen --curve {curve} -o ours {options}"));
        self.openssl("pkey -in ours -check -noout");
        assert_eq!(self.openssl("pkey -in ours"), self.text("ours"));
        self.ok(&format!("pubkey --key ours -o ours.pub {options}"));
        assert_eq!(self.openssl("pkey -in ours -pubout"), self.text("ours.pub"));
    }

    /// Each side verifies the other's signature. `digest` is OpenSSL's option for the hash.
    pub fn exchange_signatures(&self, digest: &str, options: &str) {
        let pkeyutl = format!("pkeyutl -rawin {digest} -in message");
        self.ok(&format!("sign --key ours message -o sig {options}"));
        self.openssl(&format!("{pkeyutl} -verify -pubin -inkey ours.pub -sigfile sig"));
        self.openssl(&format!("{pkeyutl} -sign -inkey theirs -out sig"));
        self.ok(&format!("verify --key theirs.pub --sig sig message {options}"));
    }

    /// Each side derives the secret from its own key and the other's public key.
    pub fn agree(&self, options: &str) {
        self.openssl("pkeyutl -derive -inkey theirs -peerkey ours.pub -out secret");
        let report = self.json(0, &format!("ecdh --key ours --peer theirs.pub {options}"));
        assert_eq!(report["secret"], hex::encode(self.read("secret")));
    }
}

const RTL: &str = "--engine rtl";

fn weierstrass(curve: &str, hash: &str) {
    let sandbox = Sandbox::new();
    sandbox.make_keys(&format!("EC -pkeyopt ec_paramgen_curve:{curve}"), curve, RTL);
    sandbox.exchange_signatures(&format!("-digest {hash}"), RTL);
    sandbox.openssl("ec -in theirs -pubout -conv_form compressed -out theirs.pub");
    sandbox.agree(RTL);
}

macro_rules! weierstrass_tests {
    ($($test:ident: $curve:literal, $hash:literal;)*) => {
        $(#[test] fn $test() { weierstrass($curve, $hash); })*

        #[test]
        fn no_built_in_curve_is_left_out() {
            let tested = [&[$($curve,)* "Ed25519", "X25519", "Ed448", "X448"][..], &binary::CURVES.map(|it| it[0])].concat();
            for curve in Curve::builtins() {
                assert!(tested.iter().any(|name| curve.is_called(name)), "{}", curve.name());
            }
        }
    };
}

weierstrass_tests! {
    secp256k1: "secp256k1", "sha256";
    p224: "secp224r1", "sha256";
    p256: "prime256v1", "sha256";
    p384: "secp384r1", "sha384";
    p521: "secp521r1", "sha512";
    brainpool256: "brainpoolP256r1", "sha256";
    brainpool384: "brainpoolP384r1", "sha384";
    brainpool512: "brainpoolP512r1", "sha512";
}

#[test]
fn ed25519() {
    let sandbox = Sandbox::new();
    sandbox.make_keys("ED25519", "ed25519", RTL);
    sandbox.exchange_signatures("", RTL);
    sandbox.ok("sign --key theirs message -o again");
    assert_eq!(sandbox.read("again"), sandbox.read("sig"));
}

#[test]
fn x25519() {
    let sandbox = Sandbox::new();
    sandbox.make_keys("X25519", "x25519", RTL);
    sandbox.agree(RTL);
}

#[test]
fn ed448() {
    let sandbox = Sandbox::new();
    sandbox.make_keys("ED448", "ed448", "");
    sandbox.exchange_signatures("", "");
    sandbox.ok(&format!("sign --key theirs message -o again --verify-after=false {RTL}"));
    assert_eq!(sandbox.read("again"), sandbox.read("sig"));
    sandbox.ok(&format!("verify --key theirs.pub --sig sig message {RTL}"));
}

#[test]
fn x448() {
    let sandbox = Sandbox::new();
    sandbox.make_keys("X448", "x448", "");
    sandbox.agree(RTL);
}

#[test]
fn one_secp256k1_image_gives_the_same_results_on_both_cores() {
    let sandbox = Sandbox::with_key();
    sandbox.write("main.e19", ".curve secp256k1\n.include \"weierstrass.e19\"\n");
    sandbox.ok("asm main.e19 -o image");
    let run = "run image --entry sign --key key.pem --in digest=0x1234 --in nonce=5678";
    let [standard, wide] = ["standard", "wide"].map(|core| {
        let report = sandbox.json(0, &format!("{run} --core {core} {RTL}"));
        assert_eq!(report["core"], core);
        report["outputs"].clone()
    });
    assert!(standard["signature_s"].as_str().unwrap().len() > 50);
    assert_eq!(standard, wide);
}

#[test]
fn p384_on_the_standard_core_is_refused_with_a_core_that_fits() {
    let sandbox = Sandbox::new();
    sandbox.write("main.e19", ".curve P-384\n.entry main\nHALT\n");
    sandbox.ok("asm main.e19 -o image");
    assert_eq!(sandbox.json(0, "run image")["core"], "wide");
    for command in ["run image", "keygen --curve P-384 -o key", "demo --curve P-384"] {
        sandbox.refuses(2, &format!("{command} --core standard {RTL}"), "core `wide` fits");
    }
}
