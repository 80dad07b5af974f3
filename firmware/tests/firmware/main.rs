//! The firmware on the interpreter, against RustCrypto and against plain big-integer arithmetic.

mod batches;
mod bench;
#[path = "../common/mod.rs"]
mod common;
mod eddsa;
mod group_law;
mod host;
mod known_keys;
mod large_curves;
mod own_tests;
mod recovery;
mod reference;
mod rust_crypto;
mod schemes;
mod schnorr;
mod secp256k1;
mod tiny_curves;
mod verdicts;
