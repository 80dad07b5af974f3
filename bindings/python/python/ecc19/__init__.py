"""Assemble ecc19 microcode, run it on any engine, and sign and verify with the firmware."""

from ecc19._native import (
    CORES,
    CURVES,
    SCHEMES,
    Engine,
    Entry,
    Finding,
    Outcome,
    PrivateKey,
    Program,
    PublicKey,
    SealedKey,
    __version__,
    assemble,
    assemble_file,
    read_key,
    read_public_key,
)
from ecc19.bus import Bus
from ecc19.errors import AssemblyError, Error, RunError, Trap, UnreducedOperand

__all__ = [
    "CORES",
    "CURVES",
    "SCHEMES",
    "AssemblyError",
    "Bus",
    "Engine",
    "Entry",
    "Error",
    "Finding",
    "Outcome",
    "PrivateKey",
    "Program",
    "PublicKey",
    "RunError",
    "SealedKey",
    "Trap",
    "UnreducedOperand",
    "__version__",
    "assemble",
    "assemble_file",
    "read_key",
    "read_public_key",
]
