//! Placing and routing, and packing a bitstream.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{
    Area, BoardDesign, Family, Figures, Flow, Job, Measured, Placer, Source, SynthesisError, clock,
    family::Recipe,
    floorplan,
    tools::{Program, YOSYS},
};
use crate::Design;

const NETLIST: &str = "netlist.json";

/// What steers the placer and the router.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Routing {
    /// The clock to aim for.
    pub mhz: f64,
    /// How to place.
    pub placement: Placement,
}

impl Default for Routing {
    fn default() -> Self {
        Self { mhz: 50.0, placement: Placement::default() }
    }
}

/// What decides where the cells go. One choice always gives one result.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// `None` stands for the [default](Family::default_placer).
    pub placer: Option<Placer>,
    /// The start of its random choices.
    pub seed: u32,
}

impl Default for Placement {
    fn default() -> Self {
        Self { placer: None, seed: 1 }
    }
}

impl Flow<'_> {
    /// The area and the clock of `design` on its family's part. To miss the clock that `routing` aims
    /// for is no error.
    pub fn route(&self, design: &Measured, routing: Routing) -> Result<Figures, SynthesisError> {
        clock::admit(routing.mhz)?;
        let (router, job) =
            (Router::find(self, design.family, &design.design, routing.placement)?, self.start()?);
        design.pins.into_iter().try_for_each(|(name, text)| job.write(name, text))?;
        let pins = design.pins.map(|(name, _)| format!("{} {name}", router.recipe.pins_option));
        let options = pins.unwrap_or_default();
        router.route(&job, design.source(), routing.mhz, &options)
    }

    /// The figures and the bitstream of a board design, if it meets its clock.
    pub fn bitstream(
        &self,
        design: &BoardDesign,
        placement: Placement,
    ) -> Result<(Figures, Vec<u8>), SynthesisError> {
        let (board, pins) = (design.board(), design.board().pins_file());
        let Some((family, packing)) =
            board.family().and_then(|it| Some((it, it.recipe().packing?)))
        else {
            return Err(SynthesisError::NeedsVivado(board.name()));
        };
        let (router, packer) = (
            Router::find(self, family, &design.design, placement)?,
            self.tools.find(packing.tool)?,
        );
        let mut job = self.start()?;
        let mut options =
            format!("{} {pins} {} routed.config", router.recipe.pins_option, packing.routed_option);
        if design.is_secret() {
            job.conceal()?;
            // Its ring oscillators are loops that no clock times.
            options += " --ignore-loops";
        }
        design.files().try_for_each(|(name, text)| job.write(name, text))?;

        let required = design.mhz();
        let mut figures = router.route(&job, design.source(), required, &options)?;
        let achieved =
            figures.mhz.ok_or_else(|| router.recipe.nextpnr.bad_report("it names no clock"))?;
        if achieved < required {
            return Err(SynthesisError::TooSlow { achieved, required });
        }

        (self.progress)("packing the bitstream");
        packer.run(&job, &[packing.options, &["routed.config", "design.bit"]].concat())?;
        figures.versions.extend([packer.identity()]);
        Ok((figures, job.read("design.bit")?))
    }
}

/// The tools that lead from Verilog to a routed design. All are found before the first one runs.
struct Router {
    recipe: Recipe,
    has_floorplan: bool,
    placer: Placer,
    seed: u32,
    yosys: Program,
    nextpnr: Program,
}

impl Router {
    fn find(
        flow: &Flow<'_>,
        family: Family,
        design: &Design,
        Placement { placer, seed }: Placement,
    ) -> Result<Self, SynthesisError> {
        let (recipe, placer) =
            (family.recipe(), placer.unwrap_or(family.default_placer(design.core())));
        if !recipe.placers.contains(&placer) {
            return Err(SynthesisError::NoSuchPlacer {
                device: recipe.device,
                placer: placer.name(),
            });
        }
        Ok(Self {
            yosys: flow.tools.find(&YOSYS)?,
            nextpnr: flow.tools.find(recipe.nextpnr)?,
            recipe,
            has_floorplan: floorplan::suits(design, family),
            placer,
            seed,
        })
    }

    fn route(
        &self,
        job: &Job<'_>,
        source: Source<'_>,
        mhz: f64,
        options: &str,
    ) -> Result<Figures, SynthesisError> {
        let Self {
            recipe: recipe @ Recipe { synthesis, device, device_options, .. },
            has_floorplan,
            placer,
            seed,
            yosys,
            nextpnr,
        } = self;
        job.synthesise(yosys, source, &format!("{synthesis} -json {NETLIST}"), "")?;
        if *has_floorplan {
            let mut netlist = serde_json::from_slice(&job.read(NETLIST)?)
                .map_err(|reason| YOSYS.bad_report(reason))?;
            floorplan::apply(&mut netlist, source.top)?;
            job.write(NETLIST, &netlist.to_string())?;
        }

        (job.progress)(&format!("placing with nextpnr {}; this takes minutes", nextpnr.version));
        let options = format!(
            "{device_options} --json {NETLIST} --report report.json --freq {mhz} --seed {seed} \
             --placer {} --timing-allow-fail {options}",
            placer.name()
        );
        if let Err(failure) = nextpnr.run(job, &options.split_whitespace().collect::<Vec<_>>()) {
            let log = job.read(&recipe.nextpnr.log_file()).unwrap_or_default();
            return Err(misfit(device, &String::from_utf8_lossy(&log)).unwrap_or(failure));
        }
        let (area, mhz) = read_report(recipe, &job.read("report.json")?)?;
        let versions = [yosys.identity(), nextpnr.identity()].into();
        Ok(Figures { device, area, mhz, placer: Some(*placer), versions })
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
fn read_report(recipe: &Recipe, report: &[u8]) -> Result<(Area, Option<f64>), SynthesisError> {
    let Report { fmax, utilization } =
        serde_json::from_slice(report).map_err(|reason| recipe.nextpnr.bad_report(reason))?;
    let used = |name: &str| {
        let resource = utilization.get(name).map(|resource| resource.used);
        resource.ok_or_else(|| recipe.nextpnr.bad_report(format!("it does not count {name}")))
    };
    let [luts, flip_flops, dsps, brams] = recipe.cells.map(used);
    let area = Area { luts: luts?, flip_flops: flip_flops?, dsps: dsps?, brams: brams? as f64 };
    Ok((area, fmax.values().map(|clock| clock.achieved).reduce(f64::min)))
}

/// The error for a log with lines such as `Info: DP16KD: 256/ 208 123%`.
fn misfit(device: &'static str, log: &str) -> Option<SynthesisError> {
    let shortage = |line: &str| {
        let (resource, amounts) = line.strip_prefix("Info:")?.split_once(':')?;
        let (needed, rest) = amounts.split_once('/')?;
        let needed: u64 = needed.trim().parse().ok()?;
        let present: u64 = rest.split_whitespace().next()?.parse().ok()?;
        (needed > present).then(|| format!("{needed} {} of {present}", resource.trim()))
    };
    let shortages = log.lines().filter_map(shortage).collect::<Vec<_>>().join(", ");
    (!shortages.is_empty()).then_some(SynthesisError::DoesNotFit { device, shortages })
}

#[cfg(test)]
mod tests {
    use ecc19_isa::Core;

    use super::*;

    const ECP5: Recipe = Family::Ecp5.recipe();
    const REPORT: &str = include_str!("samples/report.json");

    #[test]
    fn vault_is_placed_as_it_was_routed() {
        let placer = |name| Family::Ecp5.default_placer(Core::named(name).unwrap());
        assert_eq!(["vault", "fast"].map(placer), [Placer::Heap, Placer::Static]);
    }

    #[test]
    fn a_report_gives_the_area_and_the_clock() {
        let area = Area { luts: 21375, flip_flops: 7204, dsps: 0, brams: 13.0 };
        assert_eq!(
            read_report(&ECP5, REPORT.as_bytes()).unwrap(),
            (area, Some(61.323360443115234))
        );
    }

    #[test]
    fn a_resource_that_is_not_reported_is_not_taken_for_zero() {
        let error =
            read_report(&ECP5, REPORT.replace("TRELLIS_COMB", "SLICE").as_bytes()).unwrap_err();
        assert!(error.to_string().ends_with("does not count TRELLIS_COMB"), "{error}");
    }

    #[test]
    fn a_full_part_is_told_from_other_failures() {
        let log = include_str!("samples/too_large.txt");
        let error = misfit(ECP5.device, log).unwrap().to_string();
        assert!(error.ends_with("it needs 160 MULT18X18D of 156"), "{error}");
        assert!(misfit(ECP5.device, &log.replace(" 160/", " 156/")).is_none());
    }
}
