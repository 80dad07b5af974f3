//! Register-level driver for ecc19 cores.
