//! The generated Verilog, and the names of its modules.
//!
//! | File under `verilog` | Holds |
//! |---|---|
//! | `CORE/core.v` | The core, which knows no bus |
//! | `CORE/sizes.txt` | Its lines that depend on the sizes of memory |
//! | `CORE/VARIANT.v` | Its modules that a variant replaces |
//! | `CORE/BUS.v` | A top level: the wires between that core and a bridge |
//! | `CORE/preloaded.v` | That core behind the loader, which replays a script. `vault` has none |
//! | `vault/measured.v` | The top level for AXI4-Lite, with a shift register for the root secret |
//! | `shared/BUS_bridge.v` | The bridge |
//! | `shared/BUS_preloaded.v` | A top level: the wires between any preloaded core and that bridge |
//! | `shared/BUS_cluster.v` | A top level: the wires between any cluster and that bridge |
//! | `shared/front.v` | All of a cluster but its cores |
//!
//! The names of a folder's modules start with its [`prefix`].

use ecc19_isa::{Core, Datapath};

use crate::sizes;

const IN_LUTS: &str = r#"(* ram_style = "distributed" *) "#;
const MODULE: &str = "\nmodule ";

/// The folder of what belongs to no one core.
pub(crate) const SHARED: &str = "shared";

/// Each file's text, by its folder and its stem.
static FILES: &[((&str, &str), &str)] = include!(concat!(env!("OUT_DIR"), "/verilog.rs"));

/// The text of the file with this stem in `verilog/FOLDER`.
pub(crate) fn file(folder: &str, stem: &str) -> &'static str {
    match FILES.iter().find(|(name, _)| *name == (folder, stem)) {
        Some((_, text)) => text,
        None => panic!("hw/verilog/{folder}/{stem}.* is missing: run `cargo xtask generate`"),
    }
}

/// The modules of a core or a variant, at its sizes of memory.
pub(crate) fn core(core: &Core) -> String {
    let folder = core.original().name;
    let verilog = sizes::resized(file(folder, "core"), file(folder, "sizes"), core);
    if keeps_registers_in_luts(core) {
        let hint = |text: String, name| {
            let declaration = format!("reg [31:0] {name} [");
            text.replace(&declaration, &format!("{IN_LUTS}{declaration}"))
        };
        return ["registers", "slots"].into_iter().fold(verilog, hint);
    } else if core.name == folder {
        return verilog;
    }
    let name = |module: &'_ str| module.split_once(' ').map(|(name, _)| name.to_owned());
    let own = || file(folder, core.name).split(MODULE).skip(1);
    let modules =
        verilog.split(MODULE).map(|it| own().find(|own| name(own) == name(it)).unwrap_or(it));
    modules.collect::<Vec<_>>().join(MODULE)
}

/// Whether the core is `compact`, with code and data that take one block RAM of 36 Kbit each. Its
/// registers and slots would then take three more of half that size, and leave them nearly empty.
fn keeps_registers_in_luts(core: &Core) -> bool {
    core.datapath == Datapath::DigitSerial && core.code_words <= 1024 && core.data_words <= 128
}

/// The same design for a family that has no RAM in its LUTs, where Yosys refuses to be asked for it.
pub(crate) fn without_lut_ram(verilog: &str) -> String {
    verilog.replace(IN_LUTS, "")
}

/// The declarations of the ports of a file's first module.
pub(crate) fn ports_of(file: &str) -> &str {
    modules_of(file).split(['(', ')']).nth(1).unwrap_or_default()
}

/// A file without the time scale and the comments that open it.
pub(crate) fn modules_of(file: &str) -> &str {
    &file[file.find(MODULE).expect("a generated file holds a module")..]
}

/// The statements that give a memory named `limbs` its contents.
pub(crate) fn initial_limbs(limbs: &[u32]) -> String {
    (limbs.iter().enumerate())
        .map(|(position, limb)| format!("  initial limbs[{position}] = 32'h{limb:08x};\n"))
        .collect()
}

/// What the names of a folder's modules start with.
pub(crate) fn prefix(folder: &str) -> String {
    format!("ecc19_{folder}")
}

/// Gives the modules that have the prefix `old` the prefix `new`, where they are defined and where
/// they are used. A name has a prefix if it is that prefix, or goes on from it with `_`.
///
/// Verilog has one space of names for all modules, so this is what lets designs stand side by side.
pub(crate) fn change_prefix(verilog: &str, old: &str, new: &str) -> String {
    let is_in_name =
        |character: char| character.is_ascii_alphanumeric() || "_$".contains(character);
    // Each piece is a name, or nothing, with the character that ends it.
    let pieces = verilog.split_inclusive(|character| !is_in_name(character));
    pieces
        .flat_map(|piece| match piece.strip_prefix(old) {
            Some(rest) if rest.starts_with('_') || !rest.starts_with(is_in_name) => [new, rest],
            _ => ["", piece],
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_prefix_changes_in_whole_names_only() {
        for (before, after) in [
            ("module old (\n  old_Core core (", "module new (\n  new_Core core ("),
            ("//old_Crc_1 replaced by old_Crc", "//new_Crc_1 replaced by new_Crc"),
            ("old_old old", "new_old new"),
            ("older old2 old$ bold _old_Core a$old", "older old2 old$ bold _old_Core a$old"),
        ] {
            assert_eq!(change_prefix(before, "old", "new"), after);
        }
    }
}
