//! A programmable elliptic-curve processor for FPGAs: the command.
fn main() {}
