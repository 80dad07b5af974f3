//! Which cores fit which Artix-7. No open tool routes for these parts, so the counts of Yosys decide.

use ecc19_isa::Core;

use super::{Area, SynthesisError};

/// An FPGA, with the capacity that its data sheet gives.
#[derive(Clone, Copy)]
pub(super) struct Part {
    /// As Vivado knows it.
    pub name: &'static str,
    capacity: Area,
}

pub(super) const ARTIX_35T: Part =
    Part { name: "xc7a35ticsg324-1L", capacity: area(20_800, 41_600, 90, 50.0) };
pub(super) const ARTIX_100T: Part =
    Part { name: "xc7a100tcsg324-1", capacity: area(63_400, 126_800, 240, 135.0) };

/// What each core that has an Arty design takes: the figures of `docs/results.json`, rounded.
const NEEDS: [(&str, Area); 11] = [
    ("standard", area(12_400, 8_600, 0, 6.5)),
    ("standard-1", area(8_100, 6_000, 0, 6.5)),
    ("standard-2", area(8_600, 6_600, 0, 6.5)),
    ("standard-4", area(9_500, 6_600, 0, 6.5)),
    ("standard-8", area(11_300, 6_700, 0, 6.5)),
    ("wide", area(21_800, 12_600, 0, 11.0)),
    ("fast", area(14_800, 7_900, 72, 6.5)),
    ("compact", area(1_700, 1_500, 2, 8.0)),
    ("gf163", area(11_000, 2_900, 0, 5.5)),
    ("gf233", area(17_000, 4_500, 0, 6.5)),
    ("gf283", area(23_600, 5_200, 0, 7.0)),
];

const fn area(luts: u64, flip_flops: u64, dsps: u64, brams: f64) -> Area {
    Area { luts, flip_flops, dsps, brams }
}

fn needs(core: &Core) -> Area {
    let (_, needs) =
        NEEDS.iter().find(|(name, _)| *name == core.name).expect("every core has a row");
    *needs
}

impl Part {
    /// Refuses so many of a core if they are too large.
    pub fn admit(&self, core: &Core, count: u32) -> Result<(), SynthesisError> {
        let (one, count) = (needs(core), u64::from(count));
        let all = area(
            one.luts * count,
            one.flip_flops * count,
            one.dsps * count,
            one.brams * count as f64,
        );
        let shortages = (all.excess_over(self.capacity))
            .map(|(unit, needed, present)| format!("about {needed} {unit} of {present}"))
            .reduce(|one, other| format!("{one}, {other}"));
        shortages.map_or(Ok(()), |shortages| {
            Err(SynthesisError::DoesNotFit { device: self.name, shortages })
        })
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use ecc19_isa::CORES;
    use serde_json::Value;

    use super::*;

    fn checkout(path: &str) -> String {
        fs::read_to_string(format!("{}/../{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
    }

    fn cores() -> impl Iterator<Item = &'static Core> {
        CORES.iter().filter(|core| !core.is_vault())
    }

    #[test]
    fn the_needs_are_those_that_were_measured() {
        let record: Value = serde_json::from_str(&checkout("docs/results.json")).unwrap();
        for core in cores() {
            let measured: Area = serde_json::from_value(record[core.name]["xc7"].clone()).unwrap();
            // Any change to the Verilog moves the counts of Yosys a little.
            for (stated, found) in needs(core).amounts().into_iter().zip(measured.amounts()) {
                assert!((stated - found).abs() <= 0.05 * found, "{}: {measured:?}", core.name);
            }
            for part in [ARTIX_35T, ARTIX_100T] {
                let fits = measured.excess_over(part.capacity).next().is_none();
                assert_eq!(part.admit(core, 1).is_ok(), fits, "{} on {}", core.name, part.name);
            }
        }
    }

    #[test]
    fn the_readme_lists_the_cores_that_fit() {
        let readme = checkout("README.md");
        for (part, title) in [(ARTIX_35T, "| Artix-7 35T"), (ARTIX_100T, "| Artix-7 100T")] {
            let row = readme.lines().find(|line| line.starts_with(title)).unwrap();
            for core in cores() {
                let is_listed =
                    row.contains(&format!("`{}`", core.name)) || row.ends_with(" all |");
                assert_eq!(part.admit(core, 1).is_ok(), is_listed, "{}: {row}", core.name);
            }
        }
    }
}
