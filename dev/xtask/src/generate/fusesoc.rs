//! The FuseSoC core file, in which flags choose a core and a bus.

use ecc19_hw::{Design, Interface};
use ecc19_isa::{CORES, Core};

use super::{VERILOG_FOLDER, lines};
use crate::test::VERILOG_WARNINGS;

/// The whole design of `vault`, beside the core file. The user writes it, since it holds their ROM.
pub const VAULT_FILE: &str = "ecc19_vault.v";

pub fn core_file(notice: &str) -> String {
    let version = env!("CARGO_PKG_VERSION");
    let cores: Vec<_> = CORES.iter().map(|core| core.name).collect();
    let buses = Interface::ALL.map(Interface::name);

    let filesets = lines(CORES, |core @ Core { name, .. }| {
        let head = format!("  {name}:\n    file_type: verilogSource\n    files:");
        if core.is_vault() {
            return format!("{head}\n      - {VAULT_FILE}");
        }
        let file = |stem| format!("{VERILOG_FOLDER}/{name}/{stem}.v");
        let tops = lines(buses, |bus| format!("      - \"{}\"", when(bus, &buses, file(bus))));
        let core = file("core");
        format!("{head}\n      - {core}\n{tops}")
    });
    let bridges = lines(buses, |bus| {
        let file = format!("{VERILOG_FOLDER}/shared/{bus}_bridge.v");
        format!("      - \"{}\"", when(bus, &buses, file))
    });
    let chosen =
        lines(&cores, |core| format!("      - \"{}\"", when(core, &cores, (*core).into())));
    let toplevels = lines(CORES, |core| {
        lines(Interface::ALL, |interface| {
            let top = when(interface.name(), &buses, Design::new(core, interface).top_module());
            format!("      - \"{}\"", when(core.name, &cores, top))
        })
    });
    let [core_flags, bus_flags] = [&cores[..], &buses].map(|names| {
        let others: Vec<_> = names[1..].iter().map(|name| flag(name)).collect();
        format!("{}, unless one of these flags is set: {}", names[0], others.join(", "))
    });
    // The design of `vault` has its bridge in it.
    let vault = flag("vault");
    let warnings = VERILOG_WARNINGS.join(", ");

    format!(
        "\
CAPI=2:
# {notice}
#
# The core is {core_flags}.
# The bus is {bus_flags}.
# For vault, first write its ROM and all: ecc19 verilog --core vault --bus BUS -o {VAULT_FILE}

name: ::ecc19:{version}
description: A programmable elliptic-curve processor

filesets:
  bridge:
    file_type: verilogSource
    files:
{bridges}
{filesets}

targets:
  default: &default
    filesets:
      - \"!{vault} ? (bridge)\"
{chosen}
    toplevel:
{toplevels}

  lint:
    <<: *default
    description: Lint the chosen design with Verilator
    flow: lint
    flow_options:
      tool: verilator
      verilator_options: [{warnings}]
"
    )
}

/// The flag that chooses a core or a bus.
pub fn flag(name: &str) -> String {
    format!("ecc19_{name}")
}

/// An expression that gives `value` if `name` is the choice among `names`. The first of them is
/// chosen when no other is.
fn when(name: &str, names: &[&str], value: String) -> String {
    if name == names[0] {
        names[1..].iter().rfold(value, |inner, other| format!("!{} ? ({inner})", flag(other)))
    } else {
        format!("{} ? ({value})", flag(name))
    }
}
