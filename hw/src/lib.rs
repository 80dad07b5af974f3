//! Verilog of the ecc19 cores, and an engine that simulates it.
