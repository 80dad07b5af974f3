//! Where the multipliers and the code of two `fast` stand on the ECP5 85F.
//!
//! They take 144 of its 156 multipliers. Left to itself, the placer scatters both over the whole
//! part, and the wires grow by half. So each core gets one side, where each of its three products
//! fills a row in the order of its digits. Its code memory stands in the middle of that side, and
//! draws the control there. The logic follows these.

use std::collections::BTreeMap;

use ecc19_isa::Datapath;
use serde_json::Value;

use super::{Family, SynthesisError, tools::YOSYS};
use crate::Design;

/// The row of each product, in the order of the Verilog. The quotient exchanges only digits with
/// the others, so it has the row that is farthest from the rest of the core.
const PRODUCT_ROWS: [u32; 3] = [58, 10, 34];
const CODE_ROW: u32 = 82;
/// The first column of each side. From there, every ninth begins a group of four blocks.
const SIDES: [u32; 2] = [4, 69];
const GROUP_PITCH: u32 = 9;
const GROUPS: u32 = 6;
/// The multipliers of a group, and its block RAMs, by their distance from its first column.
const MULTIPLIERS: [u32; 4] = [0, 1, 4, 5];
const RAMS: [u32; 4] = [0, 2, 4, 6];

/// One core has room to spare, and three do not fit.
pub(super) fn suits(design: &Design, family: Family) -> bool {
    family == Family::Ecp5
        && design.core().datapath == Datapath::Dsp
        && design.cores() == Some(SIDES.len() as u32)
}

/// Gives those cells of Yosys's netlist their sites.
pub(super) fn apply(netlist: &mut Value, top: &str) -> Result<(), SynthesisError> {
    let cells = &mut netlist["modules"][top]["cells"];
    // A very small code memory takes no block RAM.
    pin(cells, "DP16KD", "frontend.code", code_sites);
    match pin(cells, "MULT18X18D", "", multiplier_sites) {
        pinned if pinned == SIDES.len() * multiplier_sites(0).len() => Ok(()),
        pinned => Err(YOSYS.bad_report(format!("only {pinned} multipliers suit the floorplan"))),
    }
}

/// Pins the cells of one type whose names in their processor begin with `part`, and counts them.
fn pin(cells: &mut Value, kind: &str, part: &str, sites: fn(usize) -> Vec<String>) -> usize {
    let mut cores = BTreeMap::<_, Vec<_>>::new();
    for (name, cell) in cells.as_object_mut().into_iter().flatten() {
        if let Some((core, inner)) = name.split_once(".processor.")
            && inner.starts_with(part)
            && cell["type"] == kind
        {
            cores.entry(core).or_default().push(cell);
        }
    }
    let mut pinned = 0;
    for (side, mut cells) in (0..SIDES.len()).zip(cores.into_values()) {
        cells.sort_by_key(|cell| source_line(cell));
        for (cell, site) in cells.into_iter().zip(sites(side)) {
            cell["attributes"]["BEL"] = site.into();
            pinned += 1;
        }
    }
    pinned
}

/// From an attribute such as `design.v:7140.35-7140.92`.
fn source_line(cell: &Value) -> Option<u32> {
    cell["attributes"]["src"].as_str()?.split_once(':')?.1.split('.').next()?.parse().ok()
}

/// The column of each block, and its distance from its group's first. The sides mirror each other,
/// and begin at the edges.
fn columns(side: usize, group: [u32; 4]) -> Vec<(u32, u32)> {
    let firsts = (0..GROUPS).map(|number| SIDES[side] + GROUP_PITCH * number);
    let mut columns: Vec<_> = firsts.flat_map(|first| group.map(|it| (first + it, it))).collect();
    if side == 1 {
        columns.reverse();
    }
    columns
}

fn multiplier_sites(side: usize) -> Vec<String> {
    let row = |y| {
        let site = move |(x, place)| format!("X{x}/Y{y}/MULT18_{place}");
        columns(side, MULTIPLIERS).into_iter().map(site)
    };
    PRODUCT_ROWS.into_iter().flat_map(row).collect()
}

/// The whole code takes five block RAMs.
fn code_sites(side: usize) -> Vec<String> {
    let columns = columns(side, RAMS);
    let site = |(x, place): &(u32, u32)| format!("X{x}/Y{CODE_ROW}/EBR{}", place / 2);
    columns[columns.len() / 2 - 2..].iter().map(site).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use ecc19_isa::Core;
    use serde_json::json;

    use super::*;
    use crate::{Interface, verilog};

    #[test]
    fn only_two_fast_on_the_ecp5_are_planned() {
        let is_planned = |name, cores, family| {
            let design = Design::new(Core::named(name).unwrap(), Interface::Axi);
            suits(&design.clustered(cores).unwrap(), family)
        };
        assert!(is_planned("fast", 2, Family::Ecp5));
        assert!(!is_planned("fast", 1, Family::Ecp5));
        assert!(!is_planned("fast", 2, Family::Nexus));
        assert!(!is_planned("compact", 2, Family::Ecp5));
    }

    #[test]
    fn a_side_has_a_site_of_its_own_for_each_product_in_the_verilog() {
        let verilog = verilog::core(Core::named("fast").unwrap());
        assert!([" processor (", " frontend (", " code ["].iter().all(|it| verilog.contains(it)));
        let products = verilog.matches(" * ").count();
        let sides = [0, 1].map(multiplier_sites);
        assert_eq!(sides[0].len(), products);
        assert_eq!(BTreeSet::from_iter(sides.concat()).len(), 2 * products);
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
            "one.processor.data": cell("DP16KD", 1),
            "one.processor.frontend.code.0": cell("DP16KD", 1),
            "two.processor.a": cell("MULT18X18D", 999),
        }}}});
        let error = apply(&mut netlist, "top").unwrap_err().to_string();
        assert!(error.ends_with("only 3 multipliers suit the floorplan"), "{error}");
        let cells = netlist["modules"]["top"]["cells"].as_object().unwrap();
        let sites = cells.values().map(|it| it["attributes"]["BEL"].as_str().unwrap_or("free"));
        assert_eq!(
            sites.collect::<Vec<_>>().join(" "),
            "X5/Y58/MULT18_1 X4/Y58/MULT18_0 free free X26/Y82/EBR2 X119/Y58/MULT18_5"
        );
    }

    #[test]
    fn code_that_takes_no_block_ram_is_no_error() {
        let names = (0..144).map(|number| format!("{}.processor.{number}", number % 2));
        let cells: BTreeMap<_, _> = names.map(|it| (it, json!({"type": "MULT18X18D"}))).collect();
        apply(&mut json!({"modules": {"top": {"cells": cells}}}), "top").unwrap();
    }
}
