//! The `ecc19` binary, run as a user runs it.

#[cfg(unix)]
mod board;
mod curves;
mod demo;
mod exports;
mod files;
mod keys;
#[cfg(unix)]
mod line;
mod own_curve;
mod programs;
mod sandbox;
mod schemes;
mod signatures;
mod synth;
