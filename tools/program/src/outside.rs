//! What a run finds behind the ports.

use ecc19_emulator::{Entropy, RootSecret, Wiring};

/// The device and the host's message, for a core that has ports.
#[derive(Clone, Default)]
pub struct Outside {
    /// The root secret. Without one it is zeros, which a core refuses to use.
    pub root: Option<RootSecret>,
    /// What each `MESSAGE` reads.
    pub message: Vec<u8>,
    /// Makes every run draw the same entropy. Without one, that is the operating system's.
    pub entropy_seed: Option<u64>,
}

impl Outside {
    /// The wiring of a device that has just been reset.
    pub fn wiring(&self) -> Wiring {
        let entropy = self.entropy_seed.map_or_else(Entropy::system, Entropy::seeded);
        Wiring { root: self.root.clone().unwrap_or_default(), entropy }
    }
}
