//! Time against area, as an SVG image with a panel for each operation.

use std::iter;

use super::{
    published::{HE, KIEU, LUTS_PER_SLICE, Logic, NGUYEN, Published, ZCASH, ZCASH_GLV},
    text::count,
};
use crate::results::{
    cycles::{Operation, SECP256K1},
    designs::{Kind, Subject},
    figures::Figures,
};

// The background is the reader's, so each colour has a contrast of 3.5 or more on white and black.
const INK: &str = "#7a828c";
const OUR_COLOUR: &str = "#2f81f7";
const THEIR_COLOUR: &str = "#d0681c";

const PANEL_WIDTH: f64 = 480.0;
const HEIGHT: f64 = 440.0;
const FONT_SIZE: f64 = 13.0;

/// A logarithmic axis.
struct Axis {
    values: [f64; 2],
    pixels: [f64; 2],
    ticks: &'static [f64],
}

const LUTS: Axis = Axis {
    values: [1_000.0, 200_000.0],
    pixels: [62.0, PANEL_WIDTH - 14.0],
    ticks: &[1_000.0, 3_000.0, 10_000.0, 30_000.0, 100_000.0],
};
const MILLISECONDS: Axis = Axis {
    values: [0.03, 40.0],
    pixels: [HEIGHT - 76.0, 32.0],
    ticks: &[0.03, 0.1, 0.3, 1.0, 3.0, 10.0, 30.0],
};

impl Axis {
    fn at(&self, value: f64) -> f64 {
        let ([least, most], [start, end]) = (self.values, self.pixels);
        start + (end - start) * (value / least).log(most / least)
    }
}

struct Point {
    label: String,
    at: (f64, f64),
    colour: &'static str,
    radius: f64,
    /// Its LUTs are only a bound.
    is_hollow: bool,
}

impl Point {
    fn new(
        label: String,
        luts: Option<f64>,
        ms: Option<f64>,
        colour: &'static str,
    ) -> Option<Self> {
        let at = (LUTS.at(luts?), MILLISECONDS.at(ms?));
        Some(Self { label, at, colour, radius: 5.0, is_hollow: false })
    }
}

pub fn svg(figures: &Figures) -> String {
    let (width, baseline) = (2.0 * PANEL_WIDTH, HEIGHT - 10.0);
    let panels = [("Signing", Operation::Sign), ("Verification", Operation::Verify)];
    let panels = panels.into_iter().zip([0.0, PANEL_WIDTH]).map(|((title, operation), x)| {
        let parts = [frame(title), marks(figures, operation)].concat().join("\n");
        format!("<g transform=\"translate({x})\">\n{parts}\n</g>\n")
    });
    let legend = [
        (LUTS.pixels[0], OUR_COLOUR, "ecc19: Yosys's LUTs, ECP5 clock. Numbers are bits a cycle."),
        (
            PANEL_WIDTH + LUTS.pixels[0],
            THEIR_COLOUR,
            &format!("Published: Xilinx parts. Hollow: {LUTS_PER_SLICE} LUTs for each slice."),
        ),
    ];
    let legend =
        legend.map(|(x, colour, words)| text((x, baseline), "start", colour, words) + "\n");
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {HEIGHT}\" \
         font-family=\"sans-serif\" font-size=\"{FONT_SIZE}\">\n\
         <title>Time against area</title>\n{}</svg>\n",
        panels.chain(legend).collect::<String>()
    )
}

fn frame(title: &str) -> Vec<String> {
    let ([left, right], [bottom, top]) = (LUTS.pixels, MILLISECONDS.pixels);
    let centre = (left + right) / 2.0;
    let mut parts = vec![
        text((centre, top - 12.0), "middle", INK, title),
        text((centre, bottom + 38.0), "middle", INK, "Six-input LUTs"),
    ];
    for &luts in LUTS.ticks {
        let x = LUTS.at(luts);
        parts.push(line(&[(x, top), (x, bottom)], INK, 0.3));
        parts.push(text((x, bottom + 18.0), "middle", INK, &count(luts)));
    }
    for &ms in MILLISECONDS.ticks {
        let y = MILLISECONDS.at(ms);
        parts.push(line(&[(left, y), (right, y)], INK, 0.3));
        parts.push(text((left - 6.0, y + 4.0), "end", INK, &format!("{ms} ms")));
    }
    parts
}

fn marks(figures: &Figures, operation: Operation) -> Vec<String> {
    let ours = |Subject { name, core, kind, .. }| {
        let (luts, ms) = (figures.luts(&name), figures.ms(&name, SECP256K1, operation));
        let point = Point::new(name, luts, ms, OUR_COLOUR)?;
        Some(match kind {
            Kind::Variant => Point { label: core.digit_bits.to_string(), radius: 3.0, ..point },
            _ => point,
        })
    };
    let theirs = [
        ("Nguyen", NGUYEN),
        ("Kieu-Do-Nguyen (P-256)", KIEU),
        ("He (k·G)", Published { sign: HE.multiply, ..HE }),
        ("zcash-fpga", ZCASH),
        ("with GLV", ZCASH_GLV),
    ];
    let theirs = theirs.into_iter().filter_map(|(label, design)| {
        let cycles = if operation == Operation::Sign { design.sign } else { design.verify };
        let point = Point::new(label.into(), design.luts(), design.ms(cycles), THEIR_COLOUR)?;
        Some(Point { is_hollow: matches!(design.logic, Some(Logic::Slices(_))), ..point })
    });
    let points: Vec<_> = Subject::all().into_iter().filter_map(ours).chain(theirs).collect();
    let sweep: Vec<_> = Subject::sweep().filter_map(ours).map(|point| point.at).collect();

    let mut taken: Vec<_> =
        points.iter().map(|it| Region::around(it.at, 2.0 * it.radius)).collect();
    let marks = points.iter().map(|Point { label, at: (x, y), colour, radius, is_hollow }| {
        let fill = if *is_hollow { "none" } else { colour };
        let region = Region::for_label(label, (*x, *y), &taken);
        taken.push(region);
        format!(
            r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius}" fill="{fill}" stroke="{colour}" stroke-width="1.5"/>{}"#,
            text((region.centre.0, region.centre.1 + FONT_SIZE / 3.0), "middle", colour, label)
        )
    });
    iter::once(line(&sweep, OUR_COLOUR, 0.7)).chain(marks).collect()
}

/// The room that a mark or a label takes. It is one line high.
#[derive(Clone, Copy)]
struct Region {
    centre: (f64, f64),
    width: f64,
}

impl Region {
    fn around(centre: (f64, f64), width: f64) -> Self {
        Self { centre, width }
    }

    /// The first side of a mark on which its label stays in the panel and covers nothing.
    fn for_label(label: &str, (x, y): (f64, f64), taken: &[Self]) -> Self {
        let width = 0.62 * FONT_SIZE * label.chars().count() as f64;
        let (across, up) = (width / 2.0 + 9.0, FONT_SIZE + 1.0);
        let sides = [(x + across, y), (x - across, y), (x, y - up), (x, y + up)];
        let sides = sides.map(|centre| Self::around(centre, width));
        let is_free = |side: &Self| {
            side.centre.0 + width / 2.0 < PANEL_WIDTH && !taken.iter().any(|it| it.overlaps(side))
        };
        sides.into_iter().find(is_free).unwrap_or(sides[0])
    }

    fn overlaps(&self, other: &Self) -> bool {
        2.0 * (self.centre.0 - other.centre.0).abs() < self.width + other.width
            && (self.centre.1 - other.centre.1).abs() < FONT_SIZE
    }
}

fn line(points: &[(f64, f64)], colour: &str, opacity: f64) -> String {
    let points = points.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect::<Vec<_>>().join(" ");
    format!(r#"<polyline points="{points}" fill="none" stroke="{colour}" opacity="{opacity}"/>"#)
}

fn text((x, y): (f64, f64), anchor: &str, colour: &str, words: &str) -> String {
    format!(r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}" fill="{colour}">{words}</text>"#)
}
