//! Placing and routing for the ECP5, and packing a bitstream.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{
    Area, BoardDesign, Figures, Flow, Job, Source, SynthesisError, clock,
    tools::{ECPPACK, NEXTPNR, Program, YOSYS},
};

const SYNTHESIS: &str = "synth_ecp5 -nowidelut";
/// The part on the ULX3S 85F, by name and as nextpnr's options.
const DEVICE: &str = "LFE5U-85F-6BG381C";
const DEVICE_OPTIONS: &str = "--85k --package CABGA381 --speed 6";

/// What steers the placer and the router.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Routing {
    /// The clock to aim for.
    pub mhz: f64,
    /// The start of the placer's random choices. One seed always gives one result.
    pub seed: u32,
}

impl Default for Routing {
    fn default() -> Self {
        Self { mhz: 50.0, seed: 1 }
    }
}

impl Flow<'_> {
    /// The area and the clock of `source` on an ECP5 85F, with its ports on any pins. To miss the
    /// clock that `routing` aims for is no error.
    pub fn ecp5(&self, source: Source<'_>, routing: Routing) -> Result<Figures, SynthesisError> {
        clock::admit(routing.mhz)?;
        let router = Router::find(self)?;
        router.route(&self.start()?, source, routing, "")
    }

    /// The figures and the bitstream of a board design, if it meets its clock.
    pub fn bitstream(
        &self,
        design: &BoardDesign,
        seed: u32,
    ) -> Result<(Figures, Vec<u8>), SynthesisError> {
        if design.board().needs_vivado() {
            return Err(SynthesisError::NeedsVivado(design.board().name()));
        }
        let (router, ecppack) = (Router::find(self)?, self.tools.find(&ECPPACK)?);
        let mut job = self.start()?;
        let mut options = String::from("--lpf pins.lpf --textcfg routed.config");
        if design.is_secret() {
            job.conceal()?;
            // Its ring oscillators are loops that no clock times.
            options += " --ignore-loops";
        }
        design.files().try_for_each(|(name, text)| job.write(name, text))?;

        let required = design.mhz();
        let mut figures =
            router.route(&job, design.source(), Routing { mhz: required, seed }, &options)?;
        let achieved = figures.mhz.ok_or_else(|| NEXTPNR.bad_report("it names no clock"))?;
        if achieved < required {
            return Err(SynthesisError::TooSlow { achieved, required });
        }

        (self.progress)("packing the bitstream");
        ecppack.run(&job, &["--compress", "routed.config", "design.bit"])?;
        figures.versions.extend([ecppack.identity()]);
        Ok((figures, job.read("design.bit")?))
    }
}

/// The tools that lead from Verilog to a routed design. All are found before the first one runs.
struct Router {
    yosys: Program,
    nextpnr: Program,
}

impl Router {
    fn find(flow: &Flow<'_>) -> Result<Self, SynthesisError> {
        Ok(Self { yosys: flow.tools.find(&YOSYS)?, nextpnr: flow.tools.find(&NEXTPNR)? })
    }

    fn route(
        &self,
        job: &Job<'_>,
        source: Source<'_>,
        Routing { mhz, seed }: Routing,
        options: &str,
    ) -> Result<Figures, SynthesisError> {
        let Self { yosys, nextpnr } = self;
        job.synthesise(yosys, source, &format!("{SYNTHESIS} -json netlist.json"), "")?;

        (job.progress)(&format!("placing with nextpnr {}; this takes minutes", nextpnr.version));
        let options = format!(
            "{DEVICE_OPTIONS} --json netlist.json --report report.json --freq {mhz} --seed {seed} \
             --timing-allow-fail {options}"
        );
        if let Err(failure) = nextpnr.run(job, &options.split_whitespace().collect::<Vec<_>>()) {
            let log = job.read(&NEXTPNR.log_file()).unwrap_or_default();
            return Err(misfit(&String::from_utf8_lossy(&log)).unwrap_or(failure));
        }
        let (area, mhz) = read_report(&job.read("report.json")?)?;
        let versions = [yosys.identity(), nextpnr.identity()].into();
        Ok(Figures { device: DEVICE, area, mhz, versions })
    }
}

/// What `--report` writes.
#[derive(Deserialize)]
struct Report {
    fmax: BTreeMap<String, Clock>,
    utilization: BTreeMap<String, Resource>,
}

#[derive(Deserialize)]
struct Clock {
    achieved: f64,
}

#[derive(Deserialize)]
struct Resource {
    used: u64,
}

/// The area, and the slowest clock if there is any.
fn read_report(report: &[u8]) -> Result<(Area, Option<f64>), SynthesisError> {
    let Report { fmax, utilization } =
        serde_json::from_slice(report).map_err(|reason| NEXTPNR.bad_report(reason))?;
    let used = |name: &str| {
        let resource = utilization.get(name).map(|resource| resource.used);
        resource.ok_or_else(|| NEXTPNR.bad_report(format!("it does not count {name}")))
    };
    let area = Area {
        // Logic, carry chains and LUT RAM all occupy this one kind of cell.
        luts: used("TRELLIS_COMB")?,
        flip_flops: used("TRELLIS_FF")?,
        dsps: used("MULT18X18D")?,
        brams: used("DP16KD")? as f64,
    };
    Ok((area, fmax.values().map(|clock| clock.achieved).reduce(f64::min)))
}

/// The error for a log with lines such as `Info: DP16KD: 256/ 208 123%`.
fn misfit(log: &str) -> Option<SynthesisError> {
    let shortage = |line: &str| {
        let (resource, amounts) = line.strip_prefix("Info:")?.split_once(':')?;
        let (needed, rest) = amounts.split_once('/')?;
        let needed: u64 = needed.trim().parse().ok()?;
        let present: u64 = rest.split_whitespace().next()?.parse().ok()?;
        (needed > present).then(|| format!("{needed} {} of {present}", resource.trim()))
    };
    let shortages = log.lines().filter_map(shortage).collect::<Vec<_>>().join(", ");
    (!shortages.is_empty()).then_some(SynthesisError::DoesNotFit { device: DEVICE, shortages })
}

#[cfg(test)]
mod tests {
    use super::*;

    const REPORT: &str = include_str!("samples/report.json");

    #[test]
    fn a_report_gives_the_area_and_the_clock() {
        let area = Area { luts: 21375, flip_flops: 7204, dsps: 0, brams: 13.0 };
        assert_eq!(read_report(REPORT.as_bytes()).unwrap(), (area, Some(61.323360443115234)));
    }

    #[test]
    fn a_resource_that_is_not_reported_is_not_taken_for_zero() {
        let error = read_report(REPORT.replace("TRELLIS_COMB", "SLICE").as_bytes()).unwrap_err();
        assert!(error.to_string().ends_with("does not count TRELLIS_COMB"), "{error}");
    }

    #[test]
    fn a_full_part_is_told_from_other_failures() {
        let log = include_str!("samples/too_large.txt");
        let error = misfit(log).unwrap().to_string();
        assert!(error.ends_with("it needs 160 MULT18X18D of 156"), "{error}");
        assert!(misfit(&log.replace(" 160/", " 156/")).is_none());
    }
}
