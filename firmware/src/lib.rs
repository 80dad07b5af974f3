//! Elliptic-curve microcode for ecc19, with a typed API.
