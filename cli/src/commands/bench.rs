use std::time::Duration;

use anyhow::{Context, Result};
use clap::Args;
use ecc19_bench::{
    OPERATIONS, Workload,
    peers::{self, Comparison, Rates},
    sample::{self, Sample, Samples},
    sustained,
};
use ecc19_hw::{Rtl, Traffic};
use ecc19_isa::{Core, cluster::MAX_CORES};
use serde_json::{Map, Value, json};

use crate::{
    design::size_parser,
    engine::{Compilation, CoreChoice, EngineChoice},
    files::Files,
    report::{self, Report},
    workloads::{self, Stage},
};

/// How long each operation is repeated for its rate: on one curve, and in the table of all.
const PATIENCE_FOR_ONE: Duration = Duration::from_millis(200);
const PATIENCE_FOR_ALL: Duration = Duration::from_millis(2);

const EXAMPLES: &str = "\
Examples:
  ecc19 bench
  ecc19 bench --curve P-256 --json
  ecc19 bench --core fast --cores 2
  ecc19 bench --curve P-256 --engine jit --compare";

/// Count the cycles of each operation, and measure how fast the engine runs it
///
/// Without --curve or --core, every built-in curve runs on every core that has room for it.
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Bench {
    /// Only this curve, on one core: a built-in one, or a file with a `.defcurve`
    #[arg(long, value_name = "NAME|FILE")]
    curve: Option<String>,

    #[command(flatten)]
    engine: EngineChoice,

    /// Core `standard`, with a multiplier that takes this many bits a cycle
    #[arg(long = "digit-bits", value_name = "BITS", value_parser = variant)]
    #[arg(conflicts_with_all = ["core", "port", "root_secret"])]
    variant: Option<&'static Core>,

    /// Also measure a cluster of so many cores on the RTL, fed by its streams. Without --curve, that
    /// is for the first curve that the core has room for
    #[arg(long, value_name = "N", value_parser = size_parser(1..=MAX_CORES))]
    #[arg(conflicts_with_all = ["port", "root_secret"])]
    cores: Option<u32>,

    /// Also time signatures on the interpreter, in RustCrypto's p256 and k256, and in OpenSSL
    #[arg(long, requires = "curve")]
    compare: bool,
}

fn variant(text: &str) -> Result<&'static Core, String> {
    let found = Core::sweep().into_iter().find(|core| text.parse() == Ok(core.digit_bits));
    found.ok_or_else(|| format!("it must be one of {:?}", Core::sweep().map(|it| it.digit_bits)))
}

/// One curve on one core.
struct Row {
    curve: String,
    core: Core,
    samples: Samples,
    compilation: Option<Compilation>,
    /// The size of a cluster, and its cycles from one result to the next.
    cluster: Option<(u32, [Option<u64>; OPERATIONS.len()])>,
}

impl Bench {
    pub fn run(self, files: &Files) -> Result<Report> {
        let is_table = self.curve.is_none();
        let patience = match (is_table, self.compare) {
            (true, _) => PATIENCE_FOR_ALL,
            (false, false) => PATIENCE_FOR_ONE,
            (false, true) => peers::PATIENCE,
        };
        let mut engines = self.engine.read(files)?;
        engines.core = self.variant.map_or(engines.core, CoreChoice::from);
        let engines = if is_table { engines.for_each_core() } else { vec![engines] };
        let stages: Vec<_> = engines.into_iter().map(Stage::new).collect::<Result<_>>()?;
        let workloads = workloads::chosen(files, self.curve.as_deref())?;
        let first = self.compare.then(|| stages[0].adapt(&workloads[0])).transpose()?;
        let comparison = first.as_ref().map(Comparison::new).transpose()?;
        let mut rows = Vec::new();
        'table: for workload in &workloads {
            for stage in stages.iter().filter(|stage| stage.lists(workload)) {
                let (workload, mut engine, compilation) = match stage.start(workload) {
                    Err(error) if is_table && workloads::lack(&error).is_some() => continue,
                    started => started?,
                };
                let (curve, core) = (workload.name(), *engine.core());
                let samples = sample::take(&workload, &mut *engine, patience)
                    .with_context(|| format!("{curve} on core `{core}`"))?;
                let cluster =
                    self.cores.map(|cores| sustain(&workload, &core, cores)).transpose()?;
                rows.push(Row {
                    curve,
                    core,
                    samples,
                    compilation,
                    cluster: self.cores.zip(cluster),
                });
                if cluster.is_some() {
                    break 'table;
                }
            }
        }
        let report = report(&rows)?;
        match comparison.zip(rows[0].rates()) {
            Some((comparison, ours)) => compare(report, &comparison, &rows[0], ours),
            None => Ok(report),
        }
    }
}

fn sustain(
    workload: &Workload,
    core: &Core,
    cores: u32,
) -> Result<[Option<u64>; OPERATIONS.len()]> {
    let cluster = (&mut Rtl::cluster(core, cores, &report::tell)?, cores);
    Ok(sustained::measure(workload, &OPERATIONS, cluster, |rtl, jobs, wanted| {
        rtl.stream_wanting(jobs, Traffic::default(), wanted)
    })?)
}

/// The first row's keys also stand at the top of the JSON object.
fn report(rows: &[Row]) -> Result<Report> {
    let first = rows.first().context("the core has room for no built-in curve")?;
    let names = OPERATIONS.map(String::from);
    let compiling = if first.compilation.is_some() { "  compiling" } else { "" };
    let mut report = Report::default()
        .line(format_args!("{:41}{:<39}runs a second on this engine", "", "clock cycles"))
        .line(line("curve", "core", names.clone(), names) + compiling)
        .field("table", rows.iter().map(Row::json).collect::<Value>());
    if let Some(Compilation { llvm, .. }) = &first.compilation {
        report = report.field("llvm", llvm.as_str());
    }
    let report = rows.iter().fold(report, |report, row| report.line(row.text()));
    Ok(first.json().into_iter().fold(report, |report, (key, value)| report.field(&key, value)))
}

/// Measures the peers, and adds them to `report` beside `ours`, the rates in `row`.
fn compare(report: Report, comparison: &Comparison<'_>, row: &Row, ours: Rates) -> Result<Report> {
    let line = |name: &str, curve: &str, [sign, verify]: [String; 2]| {
        format!("{name:<19}{curve:<19} {sign:>8} {verify:>8}")
    };
    let peers = comparison.run(&row.core)?;
    let json = peers.iter().map(|(name, curve, Rates { sign, verify })| {
        (*name, json!({ "curve": curve, "sign": sign, "verify": verify }))
    });
    let report = report
        .field("peers", json.collect::<Value>())
        .field("openssl", comparison.openssl.as_str())
        .line("")
        .line(line("runs a second", "curve", ["sign", "verify"].map(String::from)));
    let rows = [("this engine", row.curve.clone(), ours)].into_iter().chain(peers);
    Ok(rows.fold(report, |report, (name, curve, Rates { sign, verify })| {
        report.line(line(name, &curve, [sign, verify].map(show_rate)))
    }))
}

fn show_rate(per_second: f64) -> String {
    format!("{per_second:.*}", usize::from(per_second < 100.0))
}

type Cells = [String; OPERATIONS.len()];

fn line(curve: &str, core: &str, cycles: Cells, rates: Cells) -> String {
    let [cycles, rates] = [cycles, rates].map(|all| all.map(|it| format!(" {it:>8}")).concat());
    format!("{curve:<26}{core:<12}{cycles}   {rates}")
}

impl Row {
    fn rates(&self) -> Option<Rates> {
        let [_, sign, verify, _] = self.samples;
        Some(Rates { sign: sign?.per_second, verify: verify?.per_second })
    }

    fn text(&self) -> String {
        let cells = |show: fn(Sample) -> String| self.samples.map(|it| it.map_or("-".into(), show));
        let rates = cells(|it| show_rate(it.per_second));
        let compiling = self.compilation.as_ref().map(|it| format!(" {:>8.2} s", it.seconds));
        let cluster = self.cluster.map(|(cores, cycles)| {
            let cycles = cycles.map(|it| it.map_or("-".into(), |cycles| cycles.to_string()));
            let text =
                line("sustained, with transfers", &format!("× {cores}"), cycles, Cells::default());
            format!("\n{}", text.trim_end())
        });
        line(&self.curve, &self.core.to_string(), cells(|it| it.cycles.to_string()), rates)
            + &compiling.unwrap_or_default()
            + &cluster.unwrap_or_default()
    }

    fn json(&self) -> Map<String, Value> {
        let operations = OPERATIONS.into_iter().enumerate().filter_map(|(column, name)| {
            let Sample { cycles, per_second } = self.samples[column]?;
            let mut figures = json!({ "cycles": cycles, "per_second": per_second });
            if let Some((_, sustained)) = self.cluster {
                figures["sustained_cycles"] = sustained[column].into();
            }
            Some((name, figures))
        });
        let labels = [("curve", json!(self.curve)), ("core", json!(self.core.to_string()))];
        let compiling = self.compilation.as_ref().map(|it| ("compile_seconds", json!(it.seconds)));
        labels
            .into_iter()
            .chain(operations)
            .chain(compiling)
            .chain(self.cluster.map(|(cores, _)| ("cores", json!(cores))))
            .map(|(key, value)| (key.into(), value))
            .collect()
    }
}
