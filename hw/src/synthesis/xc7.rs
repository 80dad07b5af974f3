//! Area in the Xilinx 7-series, counted in Yosys's netlist.

use std::collections::BTreeMap;

use serde::{Deserialize, de::IgnoredAny};

use super::{Area, Figures, Flow, Source, SynthesisError, tools::YOSYS};

const SYNTHESIS: &str = "synth_xilinx -family xc7 -flatten -noiopad";

impl Flow<'_> {
    /// The area of `source` in the Xilinx 7-series.
    pub fn xc7(&self, source: Source<'_>) -> Result<Figures, SynthesisError> {
        let yosys = self.tools.find(&YOSYS)?;
        let job = self.start()?;
        job.synthesise(&yosys, source, SYNTHESIS, "tee -o cells.json stat -json")?;
        let area = area(&job.read("cells.json")?)?;
        Ok(Figures {
            device: "xc7",
            area,
            mhz: None,
            placer: None,
            versions: [yosys.identity()].into(),
        })
    }
}

/// What `stat -json` prints.
#[derive(Deserialize)]
struct Statistics {
    /// Each name begins with a backslash.
    #[serde(default)]
    modules: BTreeMap<String, IgnoredAny>,
    design: Totals,
}

#[derive(Deserialize)]
struct Totals {
    num_cells_by_type: BTreeMap<String, u64>,
}

fn area(statistics: &[u8]) -> Result<Area, SynthesisError> {
    let Statistics { modules, design } =
        serde_json::from_slice(statistics).map_err(|reason| YOSYS.bad_report(reason))?;
    let mut area = Area::default();
    for (cell, count) in design.num_cells_by_type {
        // The suffix marks a cell that works on the falling edge.
        match cell.trim_end_matches("_1") {
            "INV" | "LUT1" | "LUT2" | "LUT3" | "LUT4" | "LUT5" | "LUT6" | "LUT6_2" | "SRL16E"
            | "SRLC16E" | "SRLC32E" | "RAM32X1S" | "RAM64X1S" => area.luts += count,
            "RAM32X1D" | "RAM64X1D" | "RAM128X1S" => area.luts += 2 * count,
            "RAM32M" | "RAM64M" | "RAM128X1D" | "RAM256X1S" => area.luts += 4 * count,
            "FDRE" | "FDSE" | "FDCE" | "FDPE" | "LDCE" | "LDPE" => area.flip_flops += count,
            "DSP48E1" => area.dsps += count,
            "RAMB18E1" => area.brams += count as f64 / 2.0,
            "RAMB36E1" => area.brams += count as f64,
            // A slice has its carry chain and its wide multiplexers beside its LUTs.
            "CARRY4" | "MUXF7" | "MUXF8" | "BUFG" | "GND" | "VCC" | "$scopeinfo" => {}
            // A module that is mapped apart counts as a cell, and so does each cell in it.
            _ if modules.contains_key(&format!("\\{cell}")) => {}
            _ => return Err(SynthesisError::UnknownCell(cell)),
        }
    }
    Ok(area)
}

#[cfg(test)]
mod tests {
    use super::*;

    const STATISTICS: &str = include_str!("samples/cells.json");

    #[test]
    fn memories_count_as_the_luts_that_they_take() {
        let expected = Area { luts: 4 + 1, flip_flops: 0, dsps: 1, brams: 0.5 };
        assert_eq!(area(STATISTICS.as_bytes()).unwrap(), expected);
    }

    #[test]
    fn inverters_count_as_luts_and_carry_chains_and_modules_do_not() {
        let cells =
            r#""INV": 87, "LUT2": 3779, "CARRY4": 2646, "FDRE": 12457, "FDSE": 65, "RAMB36E1": 2"#;
        let design = format!(r#"{{"num_cells_by_type": {{{cells}, "join": 2}}}}"#);
        let statistics = format!(r#"{{"modules": {{"\\join": {{}}}}, "design": {design}}}"#);
        let expected = Area { luts: 87 + 3779, flip_flops: 12457 + 65, dsps: 0, brams: 2.0 };
        assert_eq!(area(statistics.as_bytes()).unwrap(), expected);
    }

    #[test]
    fn an_unknown_cell_or_a_cut_report_is_an_error() {
        let error = area(STATISTICS.replace("RAM32M", "RAM32M16").as_bytes()).unwrap_err();
        assert!(error.to_string().contains("unknown type `RAM32M16`"), "{error}");
        let error = area(&STATISTICS.as_bytes()[..100]).unwrap_err();
        assert!(error.to_string().starts_with("cannot read the report of yosys"), "{error}");
    }
}
