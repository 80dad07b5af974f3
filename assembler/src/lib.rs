//! Assembler and disassembler for ecc19 microcode.
