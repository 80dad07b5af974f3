//! The register map of a core's bus port.
//!
//! Addresses count bytes, and every access is one aligned 32-bit limb. An access that the map does
//! not allow in the core's present state gets an error response and changes nothing.
//!
//! A master with a wider bus reads the neighbours of the limb that it wants. So the first
//! [`WORD_STRIDE`] bytes, and those of an output, read as zero wherever they hold nothing readable.

use crate::{CodeAddress, DataAddress, MAX_CODE_WORDS, MAX_DATA_WORDS, Slot};

/// The width of a bus address.
pub const ADDRESS_BITS: u32 = 18;
/// The value of [`Register::Identity`]: "EC19" in ASCII.
pub const IDENTITY: u32 = 0x4543_3139;
/// The value of [`Register::Version`] on a core that its host loads.
pub const VERSION: u32 = 1;
/// Its value on a core that runs from a ROM. What version 2 adds, no other core has.
pub const VAULT_VERSION: u32 = 2;
/// The size of [`Window::Message`]. A shorter piece is the last of its pass.
pub const PIECE_BYTES: u32 = 128;
/// The distance between words in the slot and data windows. Limb 0 is the least significant. A
/// core has only the limbs that its width needs, and a word is written or read limb by limb.
pub const WORD_STRIDE: u32 = 128;

/// Who may touch a register, and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// Read at any time.
    Read,
    /// Written only. It reads as zero.
    Write,
    /// Read and written at any time.
    ReadWrite,
    /// Read at any time; written while the core is not busy.
    WriteIdle,
    /// Read at any time; written while an image is loading and the core is not busy.
    WriteLoading,
}

/// Declares an enum whose variants carry a number, a line of the manual and, optionally, an access.
macro_rules! documented {
    ($(#[$meta:meta])* $name:ident { $($variant:ident = $value:literal $($access:ident)?, $text:literal;)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name {
            $(#[doc = $text] $variant = $value,)*
        }

        impl $name {
            /// Every variant, in ascending order.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The variant's line in the manual.
            pub const fn description(self) -> &'static str {
                match self {
                    $(Self::$variant => $text,)*
                }
            }
        }

        documented!(@access $name $($variant $($access)?,)*);
    };
    (@access $name:ident $($variant:ident $access:ident,)*) => {
        impl $name {
            /// Who may touch the register, and when.
            pub const fn access(self) -> Access {
                match self {
                    $(Self::$variant => Access::$access,)*
                }
            }
        }
    };
    (@access $name:ident $($variant:ident,)*) => {};
}
pub(crate) use documented;

documented! {
    /// A control register. The discriminant is its address.
    Register {
        Identity        = 0x00 Read,         "0x45433139, \"EC19\" in ASCII";
        Version         = 0x04 Read,         "The version of this register map";
        Core            = 0x08 Read,         "The number of the core's profile";
        Field           = 0x0c Read,         "The kind of field: 1 for prime, 2 for binary";
        MaxBits         = 0x10 Read,         "The length of the longest modulus, or the degree of a binary core's field";
        CodeCapacity    = 0x14 Read,         "The size of code memory, in instructions";
        DataCapacity    = 0x18 Read,         "The size of data memory, in words";
        Images          = 0x1c Read,         "The number of images in the ROM";
        Command         = 0x20 Write,        "Takes one command";
        Status          = 0x24 Read,         "The status bits";
        InterruptEnable = 0x28 ReadWrite,    "If bit 0 is set, the interrupt line follows the status bit `Done`";
        Entry           = 0x2c WriteIdle,    "The code address at which the next run starts. In version 2, the number of a declared entry, counted from 0 in the image's order";
        Budget          = 0x30 WriteIdle,    "The most instructions that a run may execute";
        Cycles          = 0x34 Read,         "The cycles that the last run took, modulo 2³²";
        TrapCause       = 0x38 Read,         "Why the last run trapped, or 0 if it did not";
        TrapAddress     = 0x3c Read,         "The code address at which the last run trapped, or 0";
        TrapCode        = 0x40 Read,         "The operand of the `FAIL` that ended the last run, or 0";
        Waited          = 0x44 Read,         "The cycles for which the last run also waited for the message or for entropy. It stops at 2³² − 1";
        Image           = 0x48 WriteIdle,    "The number of the image that the window `Rom` shows and `Select` loads, below `Images`";
        Piece           = 0x4c Write,        "While `Hungry`: the number of bytes that the window `Message` holds. Fewer than 128 end the message";
        Bits            = 0x50 WriteLoading, "The length of the image's longer modulus, from 1 to `MaxBits`";
        CodeEnd         = 0x54 WriteLoading, "The image's number of instructions, at most `CodeCapacity`";
        ConstantEnd     = 0x58 WriteLoading, "The data address at which constants end and inputs begin";
        InputEnd        = 0x5c WriteLoading, "The data address at which inputs end and scratch words begin";
        ScratchEnd      = 0x60 WriteLoading, "The data address at which scratch words end and outputs begin";
        DataEnd         = 0x64 WriteLoading, "The data address at which outputs end, at most `DataCapacity`";
        Checksum        = 0x68 WriteLoading, "The image's checksum, by which a host recognises it later. `vault` clears it when it detects a fault";
        Pieces          = 0x6c Read,         "The number of pieces that the core has taken since `Start`, modulo 256";
    }
}

documented! {
    /// A value for [`Register::Command`].
    Command {
        BeginLoad   = 1, "At any time: stops a run, forgets the image, clears the key and all data memory, and starts loading";
        Commit      = 2, "While loading and not busy: ends loading. Refused if the image's sizes are out of order or beyond the core's, or if a binary core was given another polynomial than its own";
        Start       = 3, "With an image loaded and not busy: clears the outputs and runs from `Entry`";
        Wipe        = 4, "At any time: stops a run and clears the key, registers, inputs, scratch words and outputs. A loaded image stays; a load is abandoned";
        Acknowledge = 5, "At any time: clears `Done`";
        Claim       = 6, "At any time: sets `Claimed`";
        Select      = 7, "At any time: clears all that `BeginLoad` would, and loads the image `Image` from the ROM. The core is busy meanwhile";
    }
}

documented! {
    /// A bit of [`Register::Status`]. The discriminant is its position.
    Status {
        Busy    = 0, "The core is running or wiping, as it also does after reset";
        Loading = 1, "An image is being loaded";
        Loaded  = 2, "An image has been committed";
        Done    = 3, "A run has ended and its state is wiped. Every command but `Commit` and `Claim` clears it";
        Claimed = 4, "`Claim` has been given since the last reset. A host that finds it clear again knows that its key and inputs are lost";
        Hungry  = 5, "The run awaits a piece of the message";
        Working = 6, "`Busy`, and not `Hungry`";
        Starved = 7, "The core awaits entropy";
        Unhealthy = 8, "The entropy source has failed a health test since reset";
        Clustered = 9, "This is a cluster of cores, with a queue of jobs";
    }
}

impl Status {
    /// Whether the bit is set in a value of the status register.
    pub const fn is_set(self, status: u32) -> bool {
        status >> self as u32 & 1 == 1
    }
}

documented! {
    /// A range of addresses that opens onto a memory: the message's while the core is hungry, the
    /// others while it is not busy. The discriminant is its first address.
    Window {
        Message = 0x00800, "Write only, while `Hungry`: a piece of the message, with its first byte in the low bits of the first limb";
        Slots = 0x01000, "Write only: the curve's constants while loading, the key once loaded";
        Code  = 0x08000, "Write only, while loading: one instruction in each limb";
        Rom   = 0x10000, "Read only: the file of the image `Image`, and zeros after it";
        Data  = 0x20000, "Constants are written while loading. Once loaded, inputs are written and outputs are read";
    }
}

impl Window {
    /// The number of addresses that the window reserves.
    pub const fn size(self) -> u32 {
        match self {
            Self::Message => PIECE_BYTES,
            Self::Rom => 0x10000,
            Self::Slots => 16 * WORD_STRIDE,
            Self::Code => 4 * MAX_CODE_WORDS,
            Self::Data => MAX_DATA_WORDS * WORD_STRIDE,
        }
    }
}

/// Gives the rows of a table the version of the map that first had them.
macro_rules! added_for_vault {
    ($($name:ident: $rows:pat),*) => {$(
        impl $name {
            /// The first version of the map that has it.
            pub const fn since(self) -> u32 {
                if matches!(self, $rows) { VAULT_VERSION } else { VERSION }
            }
        }
    )*};
}

added_for_vault! {
    Register: Self::Images | Self::Waited | Self::Image | Self::Piece | Self::Pieces,
    Command: Self::Select,
    Status: Self::Hungry | Self::Working | Self::Starved | Self::Unhealthy,
    Window: Self::Message | Self::Rom
}

/// The bus address of a slot's first limb.
pub const fn slot_address(slot: Slot) -> u32 {
    Window::Slots as u32 + slot as u32 * WORD_STRIDE
}

/// The bus address of an instruction.
pub const fn code_address(address: CodeAddress) -> u32 {
    Window::Code as u32 + 4 * address.0
}

/// The bus address of a data word's first limb.
pub const fn data_address(address: DataAddress) -> u32 {
    Window::Data as u32 + address.0 * WORD_STRIDE
}
