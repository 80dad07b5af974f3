//! Where the multipliers of two `fast` stand on the ECP5 85F.
//!
//! They take 144 of its 156. Left to itself, the placer scatters both over the whole part, and
//! the wires grow by half. So each core gets one side, where each of its three products fills a row
//! in the order of its digits. The logic follows the multipliers.

use std::collections::BTreeMap;

use serde_json::Value;

/// What the name of the module that holds these multipliers ends in.
pub(super) const MODULE: &str = "_DspMultiplier";

/// The row of each product, in the order of the Verilog. The quotient exchanges only digits with
/// the others, so it has the row that is farthest from the rest of the core.
const ROWS: [u32; 3] = [58, 10, 34];
/// The first column of each side. From there, every ninth begins a group of multipliers.
const SIDES: [u32; 2] = [4, 69];
const GROUP_PITCH: u32 = 9;
/// The multipliers of a group, by their distance from its first column.
const GROUP: [u32; 4] = [0, 1, 4, 5];
const GROUPS: u32 = 6;

/// Gives each multiplier in Yosys's netlist its site, if there are two cores. One has room to
/// spare, and three do not fit.
pub(super) fn pin_multipliers(netlist: &mut Value, top: &str) {
    let cells = netlist["modules"][top]["cells"].as_object_mut().into_iter().flatten();
    let mut cores = BTreeMap::<_, Vec<_>>::new();
    for (name, cell) in cells.filter(|(_, cell)| cell["type"] == "MULT18X18D") {
        cores.entry(name.split(".processor.").next()).or_default().push(cell);
    }
    if cores.len() != SIDES.len() {
        return;
    }
    for (side, mut multipliers) in cores.into_values().enumerate() {
        multipliers.sort_by_key(|cell| source_line(cell));
        for (cell, site) in multipliers.into_iter().zip(sites(side)) {
            cell["attributes"]["BEL"] = site.into();
        }
    }
}

/// From an attribute such as `design.v:7140.35-7140.92`.
fn source_line(cell: &Value) -> Option<u32> {
    cell["attributes"]["src"].as_str()?.split_once(':')?.1.split('.').next()?.parse().ok()
}

/// The sides mirror each other, with the lowest digits at the edges.
fn sites(side: usize) -> impl Iterator<Item = String> {
    let groups = (0..GROUPS).map(|group| SIDES[side] + GROUP_PITCH * group);
    let mut columns: Vec<_> = groups.flat_map(|first| GROUP.map(|it| (first + it, it))).collect();
    if side == 1 {
        columns.reverse();
    }
    ROWS.into_iter().flat_map(move |row| {
        columns.clone().into_iter().map(move |(x, place)| format!("X{x}/Y{row}/MULT18_{place}"))
    })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use ecc19_isa::Core;
    use serde_json::json;

    use super::*;
    use crate::verilog;

    #[test]
    fn a_side_has_a_site_of_its_own_for_each_product_in_the_verilog() {
        let verilog = verilog::core(Core::named("fast").unwrap());
        assert!(verilog.contains(MODULE));
        let products = verilog.matches(" * ").count();
        assert_eq!(sites(0).count(), products);
        assert_eq!(sites(0).chain(sites(1)).collect::<BTreeSet<_>>().len(), 2 * products);
    }

    #[test]
    fn each_core_gets_a_side_in_the_order_of_its_lines() {
        let cell = |kind, line| {
            let source = format!("design.v:{line}.35-{line}.92|mul2dsp.v:255.6-259.5");
            json!({"type": kind, "attributes": {"src": source}})
        };
        let mut netlist = json!({"modules": {"top": {"cells": {
            "one.processor.a": cell("MULT18X18D", 1000),
            "one.processor.b": cell("MULT18X18D", 999),
            "one.processor.c": cell("LUT4", 1),
            "two.processor.a": cell("MULT18X18D", 999),
        }}}});
        let mut single = netlist.clone();
        single["modules"]["top"]["cells"]["two.processor.a"]["type"] = "LUT4".into();
        pin_multipliers(&mut single, "top");
        assert!(!single.to_string().contains("BEL"));

        pin_multipliers(&mut netlist, "top");
        let cells = netlist["modules"]["top"]["cells"].as_object().unwrap();
        let sites: Vec<_> = cells.values().map(|it| it["attributes"]["BEL"].as_str()).collect();
        let [first, second] = ["X4/Y58/MULT18_0", "X5/Y58/MULT18_1"].map(Some);
        assert_eq!(sites, [second, first, None, Some("X119/Y58/MULT18_5")]);
    }
}
