//! The curves over binary fields, against OpenSSL.

use ecc19_assembler::Curve;
use ecc19_isa::BinaryField;
use num_bigint::BigUint;

use crate::sandbox::Sandbox;

/// Each curve's name in SEC 2, its name at NIST, and its core.
pub const CURVES: [[&str; 3]; 6] = [
    ["sect163k1", "K-163", "gf163"],
    ["sect163r2", "B-163", "gf163"],
    ["sect233k1", "K-233", "gf233"],
    ["sect233r1", "B-233", "gf233"],
    ["sect283k1", "K-283", "gf283"],
    ["sect283r1", "B-283", "gf283"],
];

const RTL: &str = "--engine rtl";

/// With random keys from both sides. OpenSSL gets the curve's first name, and `ecc19` the second.
fn with_keys(theirs: &str, ours: &str, options: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.make_keys(&format!("EC -pkeyopt ec_paramgen_curve:{theirs}"), ours, options);
    sandbox
}

fn parameter(curve: &str, name: &str) -> &'static BigUint {
    Curve::builtin(curve).unwrap().parameter(name).unwrap()
}

impl Sandbox {
    /// Makes `ours` the key with this scalar.
    fn choose_scalar(&self, curve: &str, scalar: &BigUint) {
        let fields = format!("v=INT:1\nd=FORMAT:HEX,OCT:{}", hex::encode(scalar.to_bytes_be()));
        self.write("recipe", format!("asn1=SEQ:key\n[key]\n{fields}\nc=EXP:0,OID:{curve}\n"));
        self.openssl("asn1parse -genconf recipe -out ours.der");
        self.openssl("ec -inform DER -in ours.der -out ours");
        self.openssl("pkey -in ours -pubout -out ours.pub");
    }

    /// Makes `peer` a public key with this tag and these coordinates, whatever they are.
    fn choose_peer(&self, curve: &str, tag: u8, coordinates: &[&BigUint]) {
        let width = 2 * parameter(curve, "p").bits().div_ceil(8) as usize;
        let point: String = coordinates.iter().map(|it| format!("{it:0width$x}")).collect();
        let key = format!("[key]\na=SEQ:algorithm\np=FORMAT:HEX,BITSTR:{tag:02x}{point}");
        let algorithm = format!("[algorithm]\nk=OID:id-ecPublicKey\nc=OID:{curve}");
        self.write("recipe", format!("asn1=SEQ:key\n{key}\n{algorithm}\n"));
        self.openssl("asn1parse -genconf recipe -out peer");
    }

    /// Like [`Self::agree`], with and without the cofactor. Gives the cycles of each.
    fn agree_both_ways(&self, options: &str) -> [u64; 2] {
        [(0, ""), (1, "--cofactor")].map(|(mode, flag)| {
            let derive = "pkeyutl -derive -inkey theirs -peerkey ours.pub -out secret";
            self.openssl(&format!("{derive} -pkeyopt ecdh_cofactor_mode:{mode}"));
            let report =
                self.json(0, &format!("ecdh --key ours --peer theirs.pub {flag} {options}"));
            assert_eq!(report["secret"], hex::encode(self.read("secret")), "{flag}");
            report["cycles"].as_u64().unwrap()
        })
    }
}

#[test]
fn the_rtl_agrees_with_openssl_for_random_and_extreme_scalars_in_equal_time() {
    for [curve, nist, core] in CURVES {
        let sandbox = with_keys(curve, nist, RTL);
        let cycles = sandbox.agree_both_ways(RTL);
        let n = parameter(curve, "n");
        for scalar in [1u8.into(), 2u8.into(), n - 2u8, n - 1u8] {
            sandbox.choose_scalar(curve, &scalar);
            assert_eq!(sandbox.agree_both_ways(RTL), cycles, "{curve}, {scalar:#x}");
            let report = sandbox.json(0, &format!("pubkey --key ours -o found {RTL}"));
            assert_eq!(sandbox.text("found"), sandbox.text("ours.pub"), "{curve}, {scalar:#x}");
            assert_eq!(report["core"], core);
        }
    }
}

#[test]
fn a_peer_may_be_compressed_or_hybrid() {
    for [curve, ..] in CURVES {
        let sandbox = with_keys(curve, curve, "");
        // G and −G have the two values of the bit that stands for y.
        for scalar in [BigUint::ONE, parameter(curve, "n") - 1u8] {
            sandbox.choose_scalar(curve, &scalar);
            sandbox.openssl("pkeyutl -derive -inkey theirs -peerkey ours.pub -out secret");
            for (form, options) in [("compressed", RTL), ("hybrid", "")] {
                sandbox.openssl(&format!("ec -in ours -pubout -conv_form {form} -out peer"));
                let report = sandbox.json(0, &format!("ecdh --key theirs --peer peer {options}"));
                assert_eq!(
                    report["secret"],
                    hex::encode(sandbox.read("secret")),
                    "{curve}, {form}"
                );
            }
        }
    }
}

#[test]
fn a_peer_off_the_curve_or_outside_the_subgroup_gets_no_secret() {
    for [curve, ..] in CURVES {
        let sandbox = with_keys(curve, curve, "");
        let [p, b, gx, gy] = ["p", "b", "gx", "gy"].map(|name| parameter(curve, name));
        let field = BinaryField::new(p.clone());
        // T = (0, √b) has order 2, so G + T, whose x is √b/gx, has order 2n.
        let root = (1..field.degree()).fold(b.clone(), |power, _| field.multiply(&power, &power));
        let shifted = field.multiply(&root, &field.invert(gx));
        for (tag, coordinates, cause) in [
            (4, &[gx, &(gy ^ BigUint::ONE)][..], "not on the curve"),
            (4, &[&(gx ^ p), gy], "coordinate"),
            (4, &[&BigUint::ZERO, &root], "subgroup"),
            (2, &[&shifted], "subgroup"),
        ] {
            sandbox.choose_peer(curve, tag, coordinates);
            for options in [RTL, "--cofactor"] {
                let report = sandbox.json(1, &format!("ecdh --key ours --peer peer {options}"));
                assert!(report["error"].as_str().unwrap().contains(cause), "{curve}: {report}");
                assert!(report.get("secret").is_none());
            }
        }
    }
}

#[test]
fn signatures_and_the_key_slot_are_refused_with_the_reason() {
    let sandbox = with_keys("K-233", "k-233", "");
    sandbox.openssl("dgst -sha256 -sign theirs -out sig message");
    for command in ["sign --key ours message -o out", "verify --key theirs.pub --sig sig message"] {
        sandbox.refuses(2, command, "NIST has deprecated these curves, and signing is not offered");
    }
    assert!(!sandbox.path("out").exists());

    sandbox.write("binary.e19", ".curve K-233\n.entry main\nHALT\n");
    sandbox.refuses(2, "run binary.e19 --key ours", "a binary field lacks");
    sandbox.write("prime.e19", ".curve P-256\n.entry main\nHALT\n");
    sandbox.refuses(2, "run prime.e19 --key ours", "the program is for P-256");
    sandbox.refuses(2, "pubkey --key ours --core gf163", "core `gf233` fits");
}

#[test]
fn explicit_parameters_of_a_built_in_curve_are_recognised() {
    for curve in ["sect163k1", "sect233r1"] {
        let sandbox = with_keys(curve, curve, "");
        for form in ["uncompressed", "compressed", "hybrid"] {
            sandbox
                .openssl(&format!("ec -in ours -param_enc explicit -conv_form {form} -out form"));
            assert_eq!(sandbox.ok("pubkey --key form"), sandbox.text("ours.pub"), "{form}");
        }
    }
}

/// sect163r1 is not NIST's, but has the field of core `gf163`.
#[test]
fn explicit_parameters_may_give_another_curve_over_a_cores_field() {
    let sandbox = Sandbox::new();
    for key in ["ours", "theirs"] {
        sandbox.openssl(&format!("ecparam -name sect163r1 -genkey -param_enc explicit -out {key}"));
        sandbox.ok(&format!("pubkey --key {key} -o {key}.pub"));
    }
    sandbox.agree_both_ways("");
}
