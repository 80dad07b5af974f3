//! The page of figures.

use super::{
    record::{Control, Finding},
    runs::{Run, Test},
};

pub fn text(rows: &[(Run, String, Option<Finding>)]) -> String {
    let table = |test| {
        let rows = rows.iter().filter(|(run, ..)| run.test == test);
        rows.map(|(run, _, finding)| row(run, finding.as_ref())).collect::<Vec<_>>().join("\n")
    };
    let signing = rows
        .iter()
        .filter(|(run, ..)| run.engine == "jit" && !run.has_low_weight && !run.is_control());
    let exempt = signing.filter_map(|(run, _, finding)| match finding {
        Some(Finding::Leakage { exempt, .. }) if run.entry.ends_with("sign") => {
            let routines: Vec<_> = exempt
                .iter()
                .map(|(name, &points)| format!("`{name}` {}", number(points)))
                .collect();
            Some(format!("| {} | `{}` | {} |", run.curve?, run.entry, routines.join(", ")))
        }
        _ => None,
    });
    include_str!("page.md")
        .replace("{{leakage}}", &table(Test::Leakage))
        .replace("{{exempt}}", &exempt.collect::<Vec<_>>().join("\n"))
        .replace("{{faults}}", &table(Test::Faults))
}

fn row(run: &Run, finding: Option<&Finding>) -> String {
    let subject = match (run.curve, run.is_control()) {
        (None, _) => "The secret unit alone".into(),
        (Some(curve), false) => format!("{curve} `{}`", run.entry),
        (Some(curve), true) => format!("{curve} `{}` on `{}`", run.entry, run.core),
    };
    let weight = if run.has_low_weight { ", low weight" } else { "" };
    let control = |it: Control| format!("{} in {}", number(it.points), number(it.traces));
    let cells = match finding.cloned() {
        None => vec!["not run".into()],
        Some(Finding::Faults { skips, flips, escaped, stopped, harmless, apart, .. }) => {
            [skips, flips, escaped, stopped, harmless, apart].map(number).into()
        }
        Some(Finding::Leakage {
            points,
            leaking_points,
            greatest_t,
            random_against_random,
            zero_masks,
            exempt,
            ..
        }) => {
            let mut cells =
                Vec::from([run.count, points, exempt.values().sum(), leaking_points].map(number));
            cells.extend([format!("{greatest_t:.1}"), control(random_against_random)]);
            cells.extend(zero_masks.map(control));
            cells
        }
    };
    format!("| {subject}{weight} | {} | {} |", run.engine.to_uppercase(), cells.join(" | "))
}

fn number(value: u64) -> String {
    crate::results::count(value as f64)
}
