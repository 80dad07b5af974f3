//! The vault's firmware, against RustCrypto, dalek and a reference of its own.

mod bench;
mod library;
mod oracles;
mod predictions;
mod reference;
mod refusals;
mod small_curves;
