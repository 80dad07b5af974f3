//! The reasons that the firmware gives with `FAIL`, named once for the microcode and the host.

use ecc19_isa::{Trap, TrapCause};

macro_rules! refusals {
    ($($code:literal $variant:ident $symbol:ident $reason:literal;)*) => {
        /// Why the firmware refused its input. The discriminant is the operand of `FAIL`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
        #[non_exhaustive]
        pub enum Refusal {
            $(#[doc = $reason] #[error($reason)] $variant = $code,)*
        }

        impl Refusal {
            /// The text of `refusals.e19`, which gives the microcode a name for each code.
            pub const INCLUDE: &str =
                concat!($(".equ ", stringify!($symbol), ", ", $code, " ; ", $reason, "\n"),*);

            /// The refusal that ended a run of the firmware, if `trap` is one.
            pub fn from_trap(trap: Trap) -> Option<Self> {
                match (trap.cause, trap.code) {
                    $((TrapCause::Fail, $code) => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }
    };
}

refusals! {
    1  NoKey           FAIL_NO_KEY           "the key slot is empty";
    2  NonceRange      FAIL_NONCE_RANGE      "the nonce is not between 1 and n − 1";
    3  ZeroR           FAIL_ZERO_R           "the nonce gives r = 0";
    4  ZeroS           FAIL_ZERO_S           "the nonce gives s = 0";
    5  CoordinateRange FAIL_COORDINATE_RANGE "a coordinate of the public key is not below p";
    6  OffCurve        FAIL_OFF_CURVE        "the public key is not on the curve";
    7  RRange          FAIL_R_RANGE          "the signature's r is not between 1 and n − 1";
    8  SRange          FAIL_S_RANGE          "the signature's s is not between 1 and n − 1";
    9  HighS           FAIL_HIGH_S           "the signature's s is above n/2";
    10 Infinity        FAIL_INFINITY         "the signature leads to the point at infinity";
    11 Mismatch        FAIL_MISMATCH         "the signature does not match the key and the message";
    12 Noncanonical    FAIL_NONCANONICAL     "a point is not in its canonical encoding";
    13 ZeroSecret      FAIL_ZERO_SECRET      "the shared secret is zero: the peer's key has small order";
    14 ResponseRange   FAIL_RESPONSE_RANGE   "the signature's s is not below n";
    15 OutsideSubgroup FAIL_OUTSIDE_SUBGROUP "the public key is not in the subgroup of prime order";
    16 FieldRange      FAIL_FIELD_RANGE      "a coordinate of the public key is not below 2^m";
    17 ScalarRange     FAIL_SCALAR_RANGE     "the private key is not between 1 and n − 1";
    18 SealedFormat    FAIL_SEALED_FORMAT    "the sealed key has a header that this firmware does not know";
    19 OtherCurve      FAIL_OTHER_CURVE      "the key was sealed for another curve";
    20 OtherDevice     FAIL_OTHER_DEVICE     "the key was sealed under another root secret";
    21 BrokenSeal      FAIL_BROKEN_SEAL      "the sealed key's tag is wrong";
    22 MessageChanged  FAIL_MESSAGE_CHANGED  "the message differs between its passes";
    23 Fault           FAIL_FAULT            "the result fails its check: a fault has disturbed the run";
    24 Unprotected     FAIL_UNPROTECTED      "the entry needs masks, but has not called `begin_protection`";
}
