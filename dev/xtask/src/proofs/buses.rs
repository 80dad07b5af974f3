//! The harnesses for the buses' protocols.

use super::{
    claims::Fault,
    harnesses::{Harness, Method},
};

pub static AXI: Harness = Harness {
    name: "axi",
    script: "bus",
    method: Method::Reachability,
    has_assumptions: true,
    faults: &[
        Fault {
            meaning: "RVALID does not wait for RREADY",
            top_module: "ecc19_standard",
            right: "(io_axi_r_valid && io_axi_r_ready)",
            wrong: "io_axi_r_valid",
        },
        Fault {
            meaning: "read data do not stay",
            top_module: "ecc19_standard",
            right: "response_data <= io_transfer_response_payload_data;\n    end",
            wrong: "response_data <= io_transfer_response_payload_data;\n    end else response_data <= 0;",
        },
        Fault {
            meaning: "writes can starve a read",
            top_module: "ecc19_standard",
            right: "(writeWaits && (! (io_axi_ar_valid && request_write)))",
            wrong: "writeWaits",
        },
        Fault {
            meaning: "a read also gets a write response",
            top_module: "ecc19_standard",
            right: "(io_transfer_response_valid && request_write)",
            wrong: "io_transfer_response_valid",
        },
    ],
};

pub static WISHBONE: Harness = Harness {
    name: "wishbone",
    script: "bus",
    method: Method::Reachability,
    has_assumptions: true,
    faults: &[
        Fault {
            meaning: "an abandoned access answers the next",
            top_module: "ecc19_standard_wishbone",
            right: "awaited <= 1'b0;",
            wrong: "awaited <= 1'b1;",
        },
        Fault {
            meaning: "ACK comes with ERR",
            top_module: "ecc19_standard_wishbone",
            right: "strobed) && (! response_error))",
            wrong: "strobed) && 1'b1)",
        },
        Fault {
            meaning: "a refused access is never answered",
            top_module: "ecc19_standard_wishbone",
            right: "strobed) && response_error)",
            wrong: "strobed) && 1'b0)",
        },
    ],
};

pub static APB: Harness = Harness {
    name: "apb",
    script: "bus",
    method: Method::Reachability,
    has_assumptions: true,
    faults: &[
        Fault {
            meaning: "a transfer reaches the port twice",
            top_module: "ecc19_standard_apb",
            right: "(io_apb_PSEL[0] && (! open_1))",
            wrong: "io_apb_PSEL[0]",
        },
        Fault {
            meaning: "another slave's transfer reaches the port",
            top_module: "ecc19_standard_apb",
            right: "(io_apb_PSEL[0] && (! open_1))",
            wrong: "((io_apb_PSEL[0] || io_apb_PENABLE) && (! open_1))",
        },
        Fault {
            meaning: "an empty write is an error",
            top_module: "ecc19_standard_apb",
            right: "&& (! empty))",
            wrong: "&& 1'b1)",
        },
    ],
};

pub static AHB: Harness = Harness {
    name: "ahb",
    script: "bus",
    method: Method::Reachability,
    has_assumptions: true,
    faults: &[
        Fault {
            meaning: "a transfer starts while another slave waits",
            top_module: "ecc19_standard_ahb",
            right: "(io_ahb_HSEL && io_ahb_HREADY)",
            wrong: "io_ahb_HSEL",
        },
        Fault {
            meaning: "BUSY starts a transfer",
            top_module: "ecc19_standard_ahb",
            right: "io_ahb_HTRANS[1]",
            wrong: "(|io_ahb_HTRANS)",
        },
        Fault {
            meaning: "an error takes one cycle",
            top_module: "ecc19_standard_ahb",
            right: "(warns || warns_regNext)",
            wrong: "warns_regNext",
        },
        Fault {
            meaning: "a write takes its data in the address phase",
            top_module: "ecc19_standard_ahb",
            right: "if(takesData)",
            wrong: "if(accepts)",
        },
    ],
};
