//! The harnesses that are about `vault` alone.

use super::{
    claims::Fault,
    harnesses::{Harness, Method},
};

pub static ROM: Harness = Harness {
    name: "rom",
    script: "rom",
    method: Method::Induction { cycles: 8 },
    has_assumptions: true,
    faults: &[
        Fault {
            meaning: "the host can write a constant",
            top_module: "ecc19_vault",
            right: "(idleLoading && windows_isConstant)",
            wrong: "(idleLoaded && windows_isConstant)",
        },
        Fault {
            meaning: "the host can write a modulus",
            top_module: "ecc19_vault",
            right: "(idleLoading && windows_isImageSlot)",
            wrong: "(idleLoaded && windows_isImageSlot)",
        },
        Fault {
            meaning: "an entry may lie beyond the table",
            top_module: "ecc19_vault",
            right: "idleLoaded && (entry < rom_entryCount)",
            wrong: "idleLoaded && (entry <= rom_entryCount)",
        },
        Fault {
            meaning: "the host names an address, and not an entry",
            top_module: "ecc19_vault",
            right: "_zz_io_processor_settings_entry = io_rom_limb;",
            wrong: "_zz_io_processor_settings_entry = entry;",
        },
        Fault {
            meaning: "another image's table gives the entry",
            top_module: "ecc19_vault",
            right: "(supervisor_io_report_busy ? rom_selected : rom_image)",
            wrong: "(supervisor_io_report_loading ? rom_selected : rom_image)",
        },
        Fault {
            meaning: "the loader leaves out the code",
            top_module: "ecc19_vault",
            right: "((steps && (! stageIsOver)) && stage[2])",
            wrong: "1'b0",
        },
    ],
};

pub static BRIDGE: Harness = Harness {
    name: "bridge",
    script: "bridge",
    method: Method::Reachability,
    has_assumptions: false,
    faults: &[Fault {
        meaning: "the bridge takes a request while one is open",
        top_module: "ecc19_vault",
        right: "((! open_1) && (writeWaits || io_axi_ar_valid))",
        wrong: "(writeWaits || io_axi_ar_valid)",
    }],
};

pub static ROOT: Harness = Harness {
    name: "root",
    script: "root",
    method: Method::Twins,
    has_assumptions: false,
    faults: &[
        Fault {
            meaning: "the root secret is wired to the bus",
            top_module: "ecc19_vault",
            right: "assign irq = core_io_interrupt;",
            wrong: "assign irq = core_io_interrupt ^ root_secret[0];",
        },
        Fault {
            meaning: "a trap depends on one of its bits",
            top_module: "ecc19_vault_wishbone",
            right: "(io_rootSecret[254 : 0] == io_rootSecret[255 : 1])",
            wrong: "io_rootSecret[7]",
        },
        Fault {
            meaning: "an encryption can cut its absorption short",
            top_module: "ecc19_vault",
            right: "(io_command_lines[7] && (! io_busy))",
            wrong: "io_command_lines[7]",
        },
        Fault {
            meaning: "a lane of it stands in every sum",
            top_module: "ecc19_vault_uart",
            right: "(reader_io_step_takesRoot ? _zz_outside_0_4 : 64'h0)",
            wrong: "_zz_outside_0_4",
        },
    ],
};
