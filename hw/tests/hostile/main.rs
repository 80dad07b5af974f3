//! The promise of `vault`, tried on its Verilog by a host that wants the keys.
//!
//! The tests know the root secret and the entropy, and so every secret, from a reference that shares
//! no code with the core. The host checks all that it ever reads against those.

mod bus;
mod host;
mod inputs;
mod keys;
#[path = "../../../firmware/tests/vault/reference.rs"]
mod reference;
mod source;
