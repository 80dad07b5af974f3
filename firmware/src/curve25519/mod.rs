//! Ed25519 and X25519.

/// The microcode files of these schemes, by name.
pub(crate) const FILES: &[(&str, &str)] = crate::library::embed![];
