//! The `ecc19` binary, run as a user runs it.

mod bench;
mod binary;
mod check;
mod completions;
mod curves;
mod debug;
mod demo;
mod exports;
mod files;
mod jit;
mod keys;
mod lsp;
mod own_curve;
mod profiler;
mod programs;
mod sandbox;
mod schemes;
mod signatures;
mod synth;
