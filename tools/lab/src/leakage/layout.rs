//! What each sample of a trace stands for.

use crate::survey::Survey;

/// The bits of a label: those of the last digit that chose a word to load, and above them one of the
/// last that chose a word to store, or the last flag that chose a register.
pub const LABEL_BITS: usize = 8;
/// The steps after such an access in which its digit is looked for.
const REACH: usize = 128;

pub struct Point {
    pub step: u32,
    pub cycle: u32,
    /// Which of the layout's channels it belongs to.
    pub channel: u8,
    /// It is work on public values.
    pub is_exempt: bool,
}

pub struct Layout {
    pub channels: Vec<&'static str>,
    pub points: Vec<Point>,
    /// The points that show a loaded word or a coordinate, each with the number of its label.
    pub sorted: Vec<(u32, u32)>,
}

/// The samples of one run.
#[derive(Default)]
pub struct Trace {
    pub samples: Vec<u16>,
    pub labels: Vec<u8>,
    /// The steps for which the run kept to the survey's path.
    pub aligned: usize,
}

/// Whether a step's address or choice is a digit of a share or of a secret. Each such step starts a label.
pub fn starts_label(step: &crate::survey::Step) -> bool {
    (step.taints.address | step.taints.choice).is_hidden()
}

/// For each step, the number of the label that it is sorted by.
pub fn labels(survey: &Survey) -> Vec<Option<u32>> {
    let (mut count, mut end) = (0, 0);
    let label = |(number, step)| {
        if starts_label(step) {
            (count, end) = (count + 1, number + REACH);
        }
        (number < end).then(|| count - 1)
    };
    survey.steps.iter().enumerate().map(label).collect()
}
