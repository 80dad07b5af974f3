//! Small ecc19 programs to copy from, embedded so that tests can run them on any engine.

use ecc19_assembler::{Assembly, Error, Source};

macro_rules! embed {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("../", $name)))),*] };
}

/// The name and text of each program.
pub const PROGRAMS: &[(&str, &str)] =
    embed!["multiply.e19", "point_add.e19", "ladder.e19", "sign.e19", "binary_edwards.e19"];

const INCLUDES: &[(&str, &str)] = embed!["checks.e19", "co_z.e19"];

/// The program or included file with this name.
pub fn source(name: &str) -> Option<Source> {
    let (name, text) = PROGRAMS.iter().chain(INCLUDES).find(|(file, _)| *file == name)?;
    Some(Source { name: (*name).into(), text: (*text).into() })
}

/// Serves an `.include` of one of the examples' files.
pub fn include(name: &str, _from: &str) -> Result<Source, String> {
    source(name).ok_or_else(|| "no such example".to_owned())
}

/// Assembles a program that may include the examples' files.
pub fn assemble(program: &Source) -> Result<Assembly, Error> {
    ecc19_assembler::assemble(program, &include, &[])
}

/// The manual's Rust, as doctests.
#[cfg(doctest)]
mod manual {
    #[doc = include_str!("../../docs/binary.md")]
    mod binary {}
    #[doc = include_str!("../../docs/cluster.md")]
    mod cluster {}
    #[doc = include_str!("../../docs/curve25519.md")]
    mod curve25519 {}
    #[doc = include_str!("../../docs/curve448.md")]
    mod curve448 {}
    #[doc = include_str!("../../docs/drivers.md")]
    mod drivers {}
    #[doc = include_str!("../../docs/firmware.md")]
    mod firmware {}
    #[doc = include_str!("../../docs/keys.md")]
    mod keys {}
    #[doc = include_str!("../../docs/signing.md")]
    mod signing {}
}
