//! `ecc19` against `ecc19 board`, over good lines and bad ones.

#![cfg(unix)]

mod bench;
mod bridge;
mod faults;
mod fuzz;
mod message;
mod protocol;
mod relay;
#[expect(dead_code, reason = "the other suite uses the rest")]
#[path = "../command/sandbox.rs"]
mod sandbox;
mod signals;
mod speed;
mod steps;
mod usage;
mod wire;
