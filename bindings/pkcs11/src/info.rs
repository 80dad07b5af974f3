//! How the module, its one slot and its token describe themselves.

use cryptoki_sys::*;

pub const SLOT: CK_SLOT_ID = 0;
/// That of the function list. The Edwards and Montgomery mechanisms are 3.0's.
pub const CRYPTOKI_VERSION: CK_VERSION = CK_VERSION { major: 2, minor: 40 };
const NAME: &str = "ecc19";

pub fn module() -> CK_INFO {
    CK_INFO {
        cryptokiVersion: CRYPTOKI_VERSION,
        manufacturerID: padded(NAME),
        flags: 0,
        libraryDescription: padded("Sealed keys of an ecc19 vault"),
        libraryVersion: CK_VERSION {
            major: env!("CARGO_PKG_VERSION_MAJOR").parse().unwrap_or_default(),
            minor: env!("CARGO_PKG_VERSION_MINOR").parse().unwrap_or_default(),
        },
    }
}

pub fn slot(is_board: bool) -> CK_SLOT_INFO {
    CK_SLOT_INFO {
        slotDescription: padded("ecc19 vault"),
        manufacturerID: padded(NAME),
        flags: CKF_TOKEN_PRESENT | if is_board { CKF_HW_SLOT } else { 0 },
        ..CK_SLOT_INFO::default()
    }
}

/// No name depends on the device, so a `pkcs11:` URI works on a board and on its emulator alike.
pub fn token(sessions: usize, writing_sessions: usize) -> CK_TOKEN_INFO {
    CK_TOKEN_INFO {
        label: padded(NAME),
        manufacturerID: padded(NAME),
        model: padded("vault"),
        serialNumber: padded("0"),
        // The second flag tells a client that it need not set a PIN before it logs in.
        flags: CKF_TOKEN_INITIALIZED | CKF_USER_PIN_INITIALIZED,
        ulMaxSessionCount: CK_EFFECTIVELY_INFINITE,
        ulSessionCount: sessions as CK_ULONG,
        ulMaxRwSessionCount: CK_EFFECTIVELY_INFINITE,
        ulRwSessionCount: writing_sessions as CK_ULONG,
        ulMaxPinLen: 255,
        ulMinPinLen: 0,
        ulTotalPublicMemory: CK_UNAVAILABLE_INFORMATION,
        ulFreePublicMemory: CK_UNAVAILABLE_INFORMATION,
        ulTotalPrivateMemory: CK_UNAVAILABLE_INFORMATION,
        ulFreePrivateMemory: CK_UNAVAILABLE_INFORMATION,
        utcTime: padded(""),
        ..CK_TOKEN_INFO::default()
    }
}

fn padded<const LENGTH: usize>(text: &str) -> [u8; LENGTH] {
    std::array::from_fn(|index| text.as_bytes().get(index).copied().unwrap_or(b' '))
}
