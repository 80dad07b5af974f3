//! Why there is no such design.

use ecc19_isa::{Misfit, cluster::MAX_CORES};

use crate::{NameFault, RomFault, rom::MAX_IMAGES};

/// Why there is no such design.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DesignError {
    /// The core has no room for the image that it is to preload.
    #[error(transparent)]
    Misfit(#[from] Misfit),
    /// The top module cannot have this name.
    #[error("the top module cannot be called {0:?}: {1}")]
    Name(String, NameFault),
    /// A cluster cannot have this many cores.
    #[error("a cluster has from 1 to {MAX_CORES} cores, not {0}")]
    Cores(u32),
    /// The core takes messages and entropy, which a queue does not carry.
    #[error("core `{0}` forms no cluster: its runs wait for messages and for entropy")]
    NoCluster(&'static str),
    /// The core runs from a ROM.
    #[error(
        "core `{0}` preloads no image: it runs only those in its ROM, which `--rom IMAGE` fills"
    )]
    NoPreload(&'static str),
    /// The core does not.
    #[error("core `{0}` has neither a ROM nor a root secret; only `vault` has")]
    NoRom(&'static str),
    /// A board for the core was given no root secret.
    #[error("a board with core `{0}` needs a root secret, and there is no default")]
    NoRoot(&'static str),
    /// The core would refuse this root secret in every run.
    #[error("a root secret of all zeros or all ones is refused")]
    BlankRoot,
    /// A ROM was given no image.
    #[error("a ROM needs at least one image")]
    NoImage,
    /// A ROM was given this many.
    #[error("a ROM holds at most {MAX_IMAGES} images, not {0}")]
    TooManyImages(usize),
    /// An image cannot go into the ROM.
    #[error("image {number} of the ROM, for {curve}, is refused: {reason}")]
    Image {
        /// Its place, from 0.
        number: usize,
        /// The name of its curve.
        curve: String,
        /// What is wrong with it.
        reason: Box<RomFault>,
    },
    /// The images at these places cannot be told apart.
    #[error(
        "images {0} and {1} of the ROM have the same checksum, by which a host tells them apart; \
         leave one out"
    )]
    SameChecksum(usize, usize),
}
