//! OpenSSL and RustCrypto, which judge all that a sealed key gives.

use k256::ecdsa::signature::{Verifier, hazmat::PrehashVerifier};

use crate::sandbox::Sandbox;

/// A sealed key's file, and the options that name its device.
pub struct Token<'a> {
    pub sandbox: &'a Sandbox,
    pub curve: &'a str,
    pub key: &'a str,
    pub device: &'a str,
}

/// ECDSA and ECDH in one of RustCrypto's curve crates.
macro_rules! weierstrass {
    ($library:ident, $token:ident) => {{
        use $library::{PublicKey, SecretKey, ecdh, ecdsa};
        let point = PublicKey::from_sec1_bytes(&$token.point(65)).unwrap();
        let signature = ecdsa::Signature::from_slice(&$token.sign("--format raw message")).unwrap();
        let message = $token.sandbox.read("message");
        ecdsa::VerifyingKey::from(&point).verify(&message, &signature).unwrap();
        let shared = $token.agree();
        let peer = SecretKey::from_sec1_der(&$token.der("ec -in peer")).unwrap();
        let theirs = ecdh::diffie_hellman(peer.to_nonzero_scalar(), point.as_affine());
        assert_eq!(shared, theirs.raw_secret_bytes().as_slice());
    }};
}

impl Sandbox {
    /// Has OpenSSL make a private key.
    pub fn plain_key(&self, curve: &str, name: &str) {
        let algorithm = match curve {
            "Ed25519" | "X25519" => curve.into(),
            _ => format!("EC -pkeyopt ec_paramgen_curve:{curve}"),
        };
        self.openssl(&format!("genpkey -algorithm {algorithm} -out {name}"));
    }
}

impl Token<'_> {
    /// Uses the key once in each of its schemes. Its public key is left in `public`.
    pub fn judge(&self) {
        self.run("pubkey -o public");
        self.sandbox.openssl("pkey -pubin -in public -pubcheck");
        match self.curve {
            "secp256k1" => {
                self.ecdsa("sha256");
                weierstrass!(k256, self);
                self.bip340();
            }
            "P-256" => {
                self.ecdsa("sha256");
                weierstrass!(p256, self);
            }
            "Ed25519" => self.ed25519(),
            "X25519" => {
                let shared = self.agree();
                let peer = *self.der("pkey -in peer").last_chunk().unwrap();
                assert_eq!(shared, x25519_dalek::x25519(peer, self.point(32).try_into().unwrap()));
            }
            _ => {
                self.ecdsa("sha256");
                self.agree();
            }
        }
    }

    /// What a successful command with this key prints.
    #[track_caller]
    pub fn run(&self, arguments: &str) -> String {
        self.sandbox.ok(&format!("{arguments} --key {} {}", self.key, self.device))
    }

    /// The signature is left in `signature`.
    pub fn sign(&self, arguments: &str) -> Vec<u8> {
        self.run(&format!("sign {arguments} -o signature"));
        self.sandbox.read("signature")
    }

    pub fn ecdsa(&self, hash: &str) {
        self.sign(&format!("--hash {hash} message"));
        self.sandbox.openssl(&format!("dgst -{hash} -verify public -signature signature message"));
    }

    fn bip340(&self) {
        use k256::schnorr::{Signature, VerifyingKey};
        let key = VerifyingKey::from_slice(&self.point(64)[..32]).unwrap();
        let sign = |what| Signature::try_from(&*self.sign(&format!("--scheme bip340 {what}")));
        key.verify(&self.sandbox.read("message"), &sign("message").unwrap()).unwrap();
        // Longer than one piece on the bus.
        let bytes = [0x80; 300];
        self.sandbox.write("bytes", bytes);
        key.verify_prehash(&bytes, &sign("--prehashed bytes").unwrap()).unwrap();
    }

    fn ed25519(&self) {
        let signature = self.sign("message").as_slice().try_into().unwrap();
        self.sandbox
            .openssl("pkeyutl -verify -rawin -pubin -inkey public -in message -sigfile signature");
        let key = ed25519_dalek::VerifyingKey::try_from(&*self.point(32)).unwrap();
        key.verify_strict(&self.sandbox.read("message"), &signature).unwrap();
    }

    /// The secret shared with a new key `peer`, which OpenSSL derives too.
    fn agree(&self) -> Vec<u8> {
        self.sandbox.plain_key(self.curve, "peer");
        self.sandbox.openssl("pkey -in peer -pubout -out peer.pub");
        let shared = hex::decode(self.run("ecdh --peer peer.pub").trim()).unwrap();
        self.sandbox.openssl("pkeyutl -derive -inkey peer -peerkey public -out shared");
        assert_eq!(shared, self.sandbox.read("shared"));
        shared
    }

    /// The end of the public key's SPKI.
    fn point(&self, length: usize) -> Vec<u8> {
        let der = self.der("pkey -pubin -in public");
        der[der.len() - length..].into()
    }

    fn der(&self, arguments: &str) -> Vec<u8> {
        self.sandbox.openssl(&format!("{arguments} -outform DER -out der"));
        self.sandbox.read("der")
    }
}
