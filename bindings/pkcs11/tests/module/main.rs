//! The module through its function list, on the emulator, and under real clients, on a board.

#![cfg(unix)]
#![allow(unsafe_code, reason = "the tests are a C caller")]

#[macro_use]
mod caller;
mod arguments;
mod clients;
mod concurrency;
mod files;
mod operations;
mod sandbox;
mod templates;
