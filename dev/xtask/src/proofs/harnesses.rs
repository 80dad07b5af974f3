//! The harnesses in `hw/formal`: how each is proved, and the faults that it must find.

use super::claims::Fault;

pub struct Harness {
    /// Its SystemVerilog file.
    pub name: &'static str,
    /// The Yosys script that prepares the design for it.
    pub script: &'static str,
    pub method: Method,
    /// Whether it restricts its inputs, and so must show by a `cover` that traffic remains.
    pub has_assumptions: bool,
    pub faults: &'static [Fault],
}

/// How ABC settles a question. Each method's proof holds for all time.
#[derive(Clone, Copy)]
pub enum Method {
    /// SAT, on so many cycles from an arbitrary state: enough for a value to pass a pipeline.
    FromAnyState { cycles: u32 },
    /// Property-directed reachability, under the harness's assumptions.
    Reachability,
    /// Induction over so many cycles, with lemmas. A trace must start from reset, so it is sought
    /// without them, by bounded model checking.
    Induction { cycles: u32 },
    /// Induction that merges the equal signals of two copies, and then reachability.
    Twins,
}

pub static MODULAR_ADDER: Harness = Harness {
    name: "modular_adder",
    script: "unit",
    method: Method::FromAnyState { cycles: 2 },
    has_assumptions: false,
    faults: &[
        Fault {
            meaning: "a carry cannot cross all 256 bits of the plain sum",
            top_module: "ecc19_standard",
            right: "(_zz_plain_6 | ((_zz_plain_5 & _zz__zz_plain_7) & _zz__zz_plain_7_1))",
            wrong: "_zz_plain_6",
        },
        Fault {
            meaning: "the corrected sum lacks a round of the prefix network",
            top_module: "ecc19_wide",
            right: "(_zz_corrected_4 | (_zz_corrected_5 & _zz__zz_corrected_6))",
            wrong: "_zz_corrected_4",
        },
        Fault {
            meaning: "a difference is corrected as a sum is",
            top_module: "ecc19_fast",
            right: "outOfRange = (plainHalf_carryIn ?",
            wrong: "outOfRange = (1'b0 ?",
        },
    ],
};

pub static INVERTER: Harness = Harness {
    name: "inverter",
    script: "unit",
    method: Method::FromAnyState { cycles: 3 },
    has_assumptions: false,
    faults: &[
        Fault {
            meaning: "g lacks the last round of the prefix network",
            top_module: "ecc19_standard",
            right: "(_zz_g_6 | ((_zz_g_5 & _zz__zz_g_7) & _zz__zz_g_7_1))",
            wrong: "_zz_g_6",
        },
        Fault {
            meaning: "e lacks its carry in",
            top_module: "ecc19_standard",
            right: "twiceE_carryIn <= subtractsModulus;",
            wrong: "twiceE_carryIn <= 1'b0;",
        },
    ],
};

pub static DSP_MULTIPLIER: Harness = Harness {
    name: "dsp_multiplier",
    script: "dsp_multiplier",
    method: Method::FromAnyState { cycles: 5 },
    has_assumptions: false,
    faults: &[Fault {
        meaning: "a carry cannot cross all 255 bits",
        top_module: "ecc19_fast",
        right: "(_zz_ceiling_6 | ((_zz_ceiling_5 & _zz__zz_ceiling_7) & _zz__zz_ceiling_7_1))",
        wrong: "_zz_ceiling_6",
    }],
};

pub static BINARY_UNIT: Harness = Harness {
    name: "binary_unit",
    script: "unit",
    method: Method::FromAnyState { cycles: 2 },
    has_assumptions: false,
    faults: &[Fault {
        meaning: "the last round of the prefix network is missing",
        top_module: "ecc19_gf163",
        right: "(_zz_io_less_4 | ((_zz_io_less_3 & _zz__zz_io_less_5) & _zz__zz_io_less_5_1))",
        wrong: "_zz_io_less_4",
    }],
};

pub static KEY_IN_WORDS: Harness = Harness {
    name: "key",
    script: "key_words",
    method: Method::Twins,
    has_assumptions: false,
    faults: &[
        Fault {
            meaning: "the slots' read port ignores its address",
            top_module: "ecc19_standard",
            right: "slots_7[io_slot]",
            wrong: "slots_7[4'b1000]",
        },
        Fault {
            meaning: "a limb of the key also goes to data memory",
            top_module: "ecc19_standard_wishbone",
            right: "io_processor_direct_destination_data_valid = windows_writesWord;",
            wrong: "io_processor_direct_destination_data_valid = windows_writesWord || windows_writesSlot;",
        },
    ],
};

pub static KEY_IN_DIGITS: Harness = Harness {
    name: "key",
    script: "key_digits",
    method: Method::Twins,
    has_assumptions: false,
    faults: &[
        Fault {
            meaning: "a response shows the data last written",
            top_module: "ecc19_compact",
            right: "(registers_data | windows_data)",
            wrong: "(registers_data | windows_data | io_transfer_request_payload_data)",
        },
        Fault {
            meaning: "another instruction reads the key",
            top_module: "ecc19_compact",
            right: "decoder_op_sources_slot = 4'b0101;",
            wrong: "decoder_op_sources_slot = 4'b1000;",
        },
        Fault {
            meaning: "the key also lands in the RAM of the moduli",
            top_module: "ecc19_compact_wishbone",
            right: "(io_destination_slot_payload <= 4'b0001)",
            wrong: "(io_destination_slot_payload[2:0] <= 3'b001)",
        },
    ],
};

pub static OUTPUTS: Harness = Harness {
    name: "outputs",
    script: "outputs",
    method: Method::Reachability,
    has_assumptions: false,
    faults: &[
        Fault {
            meaning: "scratch words can be read",
            top_module: "ecc19_standard",
            right: "(sizes_scratchEnd <= _zz_windows_isOutput)",
            wrong: "(sizes_inputEnd <= _zz_windows_isOutput)",
        },
        Fault {
            meaning: "outputs can be read during a run",
            top_module: "ecc19_compact",
            right: "(idle && supervisor_io_report_loaded)",
            wrong: "supervisor_io_report_loaded",
        },
    ],
};
