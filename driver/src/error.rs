//! The ways in which the driver fails.

use ecc19_isa::{
    CodeAddress, DataAddress, Misfit,
    image::ImageError,
    registers::{Register, VAULT_VERSION},
};

/// Why the driver could not do what it was asked; `E` is the bus's own error. No error holds a
/// value that might be secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error<E> {
    /// The identity register holds something else.
    #[error("no ecc19 core is on this bus: the identity register reads {0:#010x}")]
    NotACore(u32),
    /// The register map is one that this release does not know.
    #[error(
        "the core has register map version {0}, but this driver knows those up to {VAULT_VERSION}"
    )]
    Version(u32),
    /// The core's number, or the sizes that it reports, match no profile.
    #[error("the core, number {0}, matches no profile that this driver knows")]
    UnknownCore(u32),

    /// The core has no room for the image.
    #[error(transparent)]
    Misfit(#[from] Misfit),
    /// No image has been loaded since the driver was made, or since the last fault.
    #[error("no image is loaded")]
    NotLoaded,
    /// A run was started and has not been finished.
    #[error("a run is in progress")]
    Running,
    /// There is no run to finish.
    #[error("no run is in progress")]
    NotRunning,
    /// The core is no cluster.
    #[error("only a cluster has a queue: write its Verilog with `--cores N`")]
    NoQueue,
    /// Every core of the cluster holds a job.
    #[error("every core holds a job: collect one first")]
    QueueFull,
    /// The latest run was refused, so the outputs would be an earlier one's.
    #[error("the latest run was refused, and has no outputs")]
    NoResult,
    /// The key is n or more.
    #[error("the key is not below the curve's order n")]
    KeyOutOfRange,
    /// The entry lies beyond the image's code.
    #[error("the image has no instruction at address {}", .0.0)]
    NoEntry(CodeAddress),
    /// The core starts only at declared entries, and the driver has a note of none at this address.
    #[error("the core starts only at declared entries, and the driver knows none at address {}", .0.0)]
    NotAnEntry(CodeAddress),
    /// The address is not one of the image's inputs.
    #[error("the image has no input at address {}", .0.0)]
    NoInput(DataAddress),
    /// The run lacks an input that its entry reads.
    #[error("the entry reads the input at address {}, which was not given", .0.0)]
    MissingInput(DataAddress),
    /// The address is not one of the image's outputs.
    #[error("the image has no output at address {}", .0.0)]
    NoOutput(DataAddress),
    /// An input is wider than the image's words.
    #[error("the input at address {} does not fit the image's words", .0.0)]
    InputTooWide(DataAddress),
    /// The ROM has fewer images.
    #[error("the core has no image number {0} in a ROM")]
    NoImage(u32),
    /// An image of the ROM, or an outline, needs a buffer of this length.
    #[error("the buffer is too short for the image's {0} bytes")]
    BufferTooShort(usize),
    /// The core shows no outline of an image.
    #[error(
        "the core is not preloaded, or its Verilog is older than this driver: attach its image"
    )]
    NotPreloaded,
    /// The outline that a preloaded core shows cannot be used.
    #[error("cannot use the outline that the core shows: {0}")]
    Outline(ImageError),

    /// The core runs only the images of its ROM, and this is none of them. As after a fault, the
    /// core is wiped and the driver has no image.
    #[error("the core runs only the {images} images in its ROM, and this one is not among them")]
    NotInRom {
        /// How many the ROM holds.
        images: u32,
    },
    /// A host has loaded another image into a preloaded core. The core is wiped, and the driver has
    /// no image.
    #[error("the core no longer holds its preloaded image: reset it")]
    Replaced,
    /// The run asked for a message, and was given none. The core is wiped, and the image stays.
    #[error("the entry reads a message, which was not given")]
    MissingMessage,
    /// The host could not read its message. The core is wiped, and the image stays.
    #[error("the message could not be read")]
    Unreadable,

    /// A fault: an access failed.
    #[error(transparent)]
    Bus(E),
    /// A fault: the core stayed busy for too long.
    #[error("the core was still busy after {0} cycles")]
    Timeout(u64),
    /// A fault: the run waited too long for its source of entropy.
    #[error(
        "the core still lacked entropy after {0} cycles: its source is unconnected, stopped or too slow"
    )]
    Starved(u64),
    /// A fault: the core left the state that the driver had put it in.
    #[error(
        "the core lost its image or its run: it was reset, a write was lost, or another host commanded it"
    )]
    Disturbed,
    /// A fault: a register holds a value that no working core gives.
    #[error("the core's register {0:?} holds an impossible value")]
    Garbled(Register),
    /// An image of the ROM has a length that no working core shows.
    #[error("image number {0} of the core's ROM has an impossible length")]
    GarbledRom(u32),
}
