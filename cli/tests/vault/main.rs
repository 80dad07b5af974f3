//! `ecc19` with sealed keys, on emulated vaults and on `ecc19 board --core vault`.

#![cfg(unix)]

#[expect(dead_code, reason = "another suite uses the rest")]
#[path = "../board/bench.rs"]
mod bench;
mod board;
mod designs;
mod emulated;
mod files;
mod judges;
mod programs;
#[path = "../command/sandbox.rs"]
mod sandbox;

use std::os::unix::fs::PermissionsExt;

use crate::sandbox::Sandbox;

/// The curves of the default ROM.
const CURVES: [&str; 4] = ["secp256k1", "P-256", "Ed25519", "X25519"];
const ROOT: &str = "c0de19ec5a17b3f4e8d2096c7b1fa45e3d80c62b97f1e04a5bd3286f19ac7e50";
/// The options for an emulated vault with that root secret.
const DEVICE: &str = "--root-secret root";

impl Sandbox {
    /// As [`Self::with_key`], with [`ROOT`] in `root` and another root secret in `other`.
    fn with_roots() -> Self {
        let sandbox = Self::with_key();
        sandbox.write("root", format!("{ROOT}\n"));
        sandbox.write("other", ROOT.replace("c0de", "c0df"));
        sandbox
    }

    /// As [`Self::with_roots`], with `key.pem` sealed as `sealed`.
    fn with_sealed_key() -> Self {
        let sandbox = Self::with_roots();
        sandbox.ok(&format!("import --sealed key.pem -o sealed {DEVICE}"));
        sandbox
    }

    fn is_private(&self, name: &str) -> bool {
        self.path(name).metadata().unwrap().permissions().mode() & 0o777 == 0o600
    }
}
