//! The `ecc19` binary, run as a user runs it.

mod files;
mod keys;
mod programs;
mod sandbox;
mod signatures;
