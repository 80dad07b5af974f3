use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use clap::Args;
use ecc19_lab::{
    Error,
    leakage::{self, Control, Leak, THRESHOLD},
};
use serde_json::{Value, json};

use crate::{
    files::{Files, Output},
    lab::{LabChoice, npy},
    report::Report,
};

const FEW_TRACES: u64 = 100;

/// Test microcode for power leakage; the exit status is 1 if it leaks
#[derive(Args)]
#[command(after_help = "Examples:
  ecc19 leakage --curve P-256 --entry sign --traces 1000 --plot t.svg
  ecc19 leakage mine.e19 --xor-shares key_a,key_b --traces 10000 --engine jit")]
pub struct Leakage {
    #[command(flatten)]
    lab: LabChoice,

    /// The traces of each entry, in two independent sets together
    #[arg(long, value_name = "N")]
    traces: u64,

    /// How many of an entry's leaking lines to show; `--json` has them all
    #[arg(long, value_name = "COUNT", default_value_t = 20)]
    lines: usize,

    /// Draw t against time in this SVG file
    #[arg(long, value_name = "OUTPUT")]
    plot: Option<PathBuf>,

    /// Write one entry's traces, their groups and their t to this folder, as NumPy arrays
    #[arg(long, value_name = "FOLDER")]
    save: Option<PathBuf>,
}

impl Leakage {
    pub fn run(self, files: &Files) -> Result<Report> {
        let lab = self.lab.read(files)?;
        ensure!(leakage::TRACES.contains(&self.traces), Error::Traces);
        let ((mut subjects, mut untested), mut report) = (lab.subjects()?, Report::default());
        untested.0.extend(
            subjects.iter().filter_map(|it| Some((it.entry(), lab.exception(it.entry())?))),
        );
        subjects.retain(|it| lab.exception(it.entry()).is_none());
        ensure!(
            self.save.is_none() || subjects.len() == 1,
            "`--save` is for one entry: choose it with `--entry`"
        );
        let is_array = self.plot.as_ref().is_some_and(|it| it.extension() == Some("npy".as_ref()));
        ensure!(!is_array, "`--plot` writes SVG, and only `--save` writes `.npy` files");
        let mut saved =
            self.save.as_ref().map(|folder| Saved::in_folder(files, folder)).transpose()?;
        let plot = self.plot.as_ref().map(|path| files.output(path)).transpose()?;
        ensure!(!plot.as_ref().is_some_and(Output::is_stdout), "`--plot` must name a file");

        let mut results = Vec::new();
        for subject in &subjects {
            let store = saved
                .as_ref()
                .map(|saved| |number, samples: &[u16]| saved.traces.store(number, samples));
            let store = store.as_ref().map(|store| store as leakage::Store);
            let mut result =
                lab.conduct(subject, |bench| leakage::test(subject, bench, self.traces, store))?;
            saved.take().map_or(Ok(()), |saved| saved.write(&result))?;
            result.t = Vec::new();
            report = report.line(self.describe(&result));
            results.push(result);
        }
        plot.map_or(Ok(()), |plot| plot.write(leakage::svg(&results).as_bytes()))?;

        let leaks =
            results.iter().flat_map(|it| it.leaks.iter().map(|leak| leak_json(&it.entry, leak)));
        let report =
            (untested.add_to(report).field("core", lab.core.name).field("seed", self.lab.seed))
                .field("traces", self.traces)
                .field("leaks", leaks.collect::<Value>())
                .field("entries", results.iter().map(entry_json).collect::<Value>());
        let is_clean = results.iter().all(|it| it.leaks.is_empty() && it.is_controlled());
        Ok(if is_clean { report } else { report.refuse() })
    }

    fn describe(&self, result: &leakage::Report) -> String {
        let leakage::Report {
            entry, traces, points, sorted_points, greatest_t, leaks, exempt, ..
        } = result;
        let verdict = match leaks.len() {
            0 => "no point leaks".into(),
            lines => format!(
                "{} points leak, at {lines} lines",
                leaks.iter().map(|it| it.points).sum::<u64>()
            ),
        };
        let mut lines = vec![
            format!("{entry}: {verdict}"),
            format!(
                "  {traces} traces of {points} points, {sorted_points} of them also sorted by digits"
            ),
            format!("  greatest |t| in both sets: {greatest_t:.1}, against {THRESHOLD}"),
        ];
        lines.extend(leaks.iter().take(self.lines).map(
            |Leak { place, text, sorting, channels, t, .. }| {
                let channels = Vec::from_iter(channels.iter().copied()).join(", ");
                format!("  {place}: |t| {t:.1} by {} ({channels})\n      {text}", sorting.name())
            },
        ));
        let is_doubtful = *traces < FEW_TRACES && !leaks.is_empty();
        lines.extend(is_doubtful.then(|| {
            format!("  below {FEW_TRACES} traces, a few points pass the threshold by chance")
        }));
        lines.extend((leaks.len() > self.lines).then(|| "  `--lines` shows more".into()));
        let control = |name, &Control { traces, points, is_right, .. }: &Control| {
            let fault =
                if is_right { "" } else { ". The control has failed, so this is no evidence" };
            format!("  control, {name}: {points} points leak in {traces} traces{fault}")
        };
        lines.push(control("random against random", &result.random_against_random));
        lines.extend(result.zero_masks.as_ref().map(|it| control("masks at zero", it)));
        let routines: Vec<_> =
            exempt.routines.iter().map(|(name, points)| format!("{points} in {name}")).collect();
        lines.extend(
            (!routines.is_empty())
                .then(|| format!("  exempt public work: {}", routines.join(", "))),
        );
        lines.extend(exempt.releases.iter().map(|(place, text)| format!("    {place}: {text}")));
        lines.join("\n")
    }
}

fn leak_json(
    entry: &str,
    Leak { place, text, routine, sorting, channels, points, t, .. }: &Leak,
) -> Value {
    json!({
        "entry": entry, "place": place, "text": text, "routine": routine, "by": sorting.name(),
        "channels": channels, "points": points, "t": t,
    })
}

fn entry_json(result: &leakage::Report) -> Value {
    let control =
        |it: &Control| json!({ "traces": it.traces, "points": it.points, "right": it.is_right });
    let releases =
        result.exempt.releases.iter().map(|(place, text)| json!({ "place": place, "text": text }));
    json!({
        "entry": result.entry, "points": result.points, "sorted_points": result.sorted_points,
        "leaking_points": result.leaks.iter().map(|it| it.points).sum::<u64>(), "greatest_t": result.greatest_t,
        "random_against_random": control(&result.random_against_random),
        "zero_masks": result.zero_masks.as_ref().map(control),
        "exempt": result.exempt.routines, "declassified": releases.collect::<Value>(),
    })
}

/// The files of `--save`.
struct Saved {
    traces: npy::Traces,
    outputs: [Output; 3],
}

impl Saved {
    fn in_folder(files: &Files, folder: &Path) -> Result<Self> {
        ensure!(folder != "-", "`--save` must name a folder");
        let spool = fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder));
        let spool = spool.with_context(|| format!("cannot write in `{}`", folder.display()))?;
        // The fixed secret may be one that the user gave.
        let [traces, groups, t] =
            ["traces.npy", "groups.npy", "t.npy"].map(|it| files.private_output(&folder.join(it)));
        Ok(Self { traces: npy::Traces::new(spool), outputs: [traces?, groups?, t?] })
    }

    fn write(self, result: &leakage::Report) -> Result<()> {
        let ([traces, groups, t], count, points) =
            (self.outputs, result.traces, result.t.len() as u64);
        traces.write_with(|out| self.traces.write([count, points], out))?;
        let rows = (0..count).flat_map(|number| leakage::group_of(number).map(|it| it as u8));
        groups
            .write(&npy::header("|u1", [count, 2]).into_iter().chain(rows).collect::<Vec<_>>())?;
        let numbers = result.t.as_flattened().iter().flat_map(|t| t.to_le_bytes());
        t.write(&npy::header("<f8", [points, 2]).into_iter().chain(numbers).collect::<Vec<_>>())
    }
}
