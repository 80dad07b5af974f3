//! Reference interpreter and cycle model for ecc19.
