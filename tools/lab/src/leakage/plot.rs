//! t against time, as SVG.

use std::fmt::Write;

use ecc19_program::Routines;

use super::{Report, THRESHOLD, campaign::Campaign, tally::Tally};

const COLUMNS: usize = 1000;
const LEFT: usize = 50;
const PANEL: usize = 260;
/// From the top of a panel: its title, its plot, and the band of routines under it.
const TOP: f64 = 30.0;
const BOTTOM: f64 = 190.0;
const LETTER_WIDTH: usize = 6;

/// One run, in as many columns of time as the picture has.
#[derive(Clone, Debug)]
pub struct Profile {
    cycles: u32,
    /// The greatest t that both sets show: of the tested points, and of the exempt ones.
    columns: Vec<[f64; 2]>,
    /// The routine that the entry has called, from a column on.
    routines: Vec<(usize, String)>,
}

impl Campaign<'_> {
    pub(super) fn profile(&self, tally: &Tally, by_group: &[super::tally::Pair]) -> Profile {
        let points = &self.layout.points;
        let cycles = points.last().map_or(0, |point| point.cycle) + 1;
        let column = |cycle: u32| (cycle as usize * COLUMNS / cycles as usize).min(COLUMNS - 1);
        let mut columns = vec![[0.0f64; 2]; COLUMNS];
        let exempt = points.iter().zip(by_group).filter(|(point, _)| point.is_exempt);
        let exempt = exempt.map(|(point, &t)| (point, super::tally::weaker(t)));
        for (point, t) in self.tested(tally, by_group).map(|(_, point, t)| (point, t)).chain(exempt)
        {
            let greatest = &mut columns[column(point.cycle)][usize::from(point.is_exempt)];
            *greatest = greatest.max(t);
        }
        let (names, mut routines) =
            (Routines::new(self.subject.program), Vec::<(usize, String)>::new());
        for point in points.iter().filter(|point| point.channel == 0) {
            let name = names.name(self.survey.steps[point.step as usize].outermost_routine);
            if routines.last().is_none_or(|last| last.1 != name) {
                routines.pop_if(|last| last.0 == column(point.cycle));
                routines.push((column(point.cycle), name.into()));
            }
        }
        Profile { cycles, columns, routines }
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace(char::is_control, " ")
}

/// A panel for each report.
pub fn svg(reports: &[Report]) -> String {
    let (width, height) = (LEFT + COLUMNS + 20, PANEL * reports.len());
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' font-family='sans-serif' \
         font-size='11'>\n<rect width='{width}' height='{height}' fill='white'/>\n"
    );
    for (number, report) in reports.iter().enumerate() {
        let _ = writeln!(
            svg,
            "<g transform='translate({LEFT} {})'>\n{}</g>",
            number * PANEL,
            panel(report)
        );
    }
    svg + "</svg>\n"
}

fn panel(Report { entry, traces, profile, .. }: &Report) -> String {
    let Profile { cycles, columns, routines } = profile;
    let most =
        columns.iter().fold(2.0 * THRESHOLD, |most, it| most.max(it[0])).min(10.0 * THRESHOLD);
    let y = |t: f64| BOTTOM - (BOTTOM - TOP) * t.min(most) / most;
    let bars = |kind: usize, colour: &str, is_shown: fn(f64) -> bool| {
        let shown =
            columns.iter().enumerate().filter(|(_, it)| it[kind] > 0.0 && is_shown(it[kind]));
        let path: String =
            shown.map(|(x, it)| format!("M{x}.5 {BOTTOM}V{:.1}", y(it[kind]))).collect();
        format!("<path d='{path}' stroke='{colour}'/>\n")
    };
    let mut panel = format!(
        "<text y='20' font-size='13'>{}: the lesser |t| of two sets, from {traces} traces. Grey is exempt.</text>\n",
        escaped(entry)
    );
    panel += &bars(1, "#ddd", |_| true);
    panel += &bars(0, "#2b6cb0", |t| t <= THRESHOLD);
    panel += &bars(0, "#c53030", |t| t > THRESHOLD);
    let _ = writeln!(
        panel,
        "<path d='M0 {:.1}H{COLUMNS}' stroke='#c53030' stroke-dasharray='4'/>",
        y(THRESHOLD)
    );
    for t in [0.0, THRESHOLD, most] {
        let _ =
            writeln!(panel, "<text x='-6' y='{:.1}' text-anchor='end'>{t:.1}</text>", y(t) + 4.0);
    }
    let ends = routines.iter().skip(1).map(|it| it.0).chain([COLUMNS]);
    for (number, ((start, name), end)) in routines.iter().zip(ends).enumerate() {
        let (width, fill, shown) = (end - start, ["#e2e8f0", "#cbd5e0"][number % 2], escaped(name));
        let _ = writeln!(
            panel,
            "<rect x='{start}' y='194' width='{width}' height='18' fill='{fill}'><title>{shown}</title></rect>"
        );
        if name.len() * LETTER_WIDTH + 4 < width {
            let _ = writeln!(panel, "<text x='{}' y='207'>{shown}</text>", start + 3);
        }
    }
    let _ = writeln!(
        panel,
        "<text y='228'>0</text><text x='{COLUMNS}' y='228' text-anchor='end'>{cycles} cycles</text>"
    );
    panel
}
