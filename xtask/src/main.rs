//! Set-up, code generation and tests for the ecc19 workspace.
fn main() {}
