//! Small ecc19 programs to copy from.
