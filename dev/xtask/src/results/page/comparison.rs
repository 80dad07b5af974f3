//! Our cores beside the published designs.

use super::{
    published::{
        self, ABEBE, AWALUDIN, HE, KIEU, KIEU_FOUR_CURVES, Logic, NGUYEN, OTBN, OTBN_X25519,
        Published, SAJID, ZCASH, ZCASH_GLV,
    },
    text::{NOT_MEASURED, Unit, clock, code, cost, count, factor, ours, table, time},
};
use crate::results::{
    cycles::{Operation, Operation::*, SECP256K1},
    designs::{SMALL, Target, VAULT},
    figures::Figures,
};

/// Our rows: the core and the curve.
const OURS: &[(&str, &str)] = &[
    ("standard", SECP256K1),
    ("standard", "P-256"),
    ("standard", "Ed25519"),
    ("standard", "X25519"),
    ("fast", SECP256K1),
    ("fast", "P-256"),
    ("compact", SECP256K1),
    ("compact", "P-256"),
    (SMALL, "P-256"),
    ("wide", "P-384"),
    ("wide", "P-521"),
    ("gf233", "sect233r1"),
];

pub fn side_by_side(figures: &Figures) -> String {
    let our_rows = OURS.iter().map(|&(core, curve)| {
        let [sign, verify, multiply] = [Sign, Verify, Ecdh]
            .map(|it| cost(figures.cycles(core, curve, it), figures.ms(core, curve, it)));
        let area = figures.area(core, Target::Xc7).map_or(NOT_MEASURED.into(), |it| {
            area(Some(Logic::Luts(it.luts as f64)), Some(it.dsps as f64), Some(it.brams))
        });
        let (mhz, tools) = match (figures.mhz(core), figures.unfit(core, Target::Ecp5)) {
            (Some(mhz), _) => (clock(mhz), "Yosys, 7-series; clock: nextpnr, ECP5"),
            (None, Some(_)) => ("does not fit the ECP5".into(), "Yosys, 7-series"),
            (None, None) => (NOT_MEASURED.into(), "Yosys, 7-series"),
        };
        [code(core), curve.into(), sign, verify, multiply, mhz, area, tools.into()]
    });
    let their_rows = published::ALL.iter().map(|it| {
        let [sign, verify, multiply] = it.costs().map(|(cycles, ms)| cost(cycles, ms));
        let (mhz, area) =
            (it.mhz.map(clock).unwrap_or_default(), area(it.logic, it.dsps, it.brams));
        [
            it.name.into(),
            it.curve.into(),
            sign,
            verify,
            multiply,
            mhz,
            area,
            it.tool_and_device.into(),
        ]
    });
    let head = ["Design", "Curve", "Sign", "Verify", "k·P", "Clock", "Area", "Tool and device"];
    table(head, our_rows.chain(their_rows))
}

pub fn hardened(figures: &Figures) -> String {
    let our_rows = [SECP256K1, "P-256", "Ed25519", "X25519"].map(|curve| {
        (code(VAULT), curve, [Sign, Verify, Ecdh].map(|it| figures.cycles(VAULT, curve, it)))
    });
    let their_rows =
        published::HARDENED.map(|it| (it.name.into(), it.curve, [it.sign, it.verify, it.multiply]));
    let rows = our_rows.into_iter().chain(their_rows).map(|(name, curve, cycles)| {
        let [sign, verify, multiply] = cycles.map(|it| cost(it, None));
        [name, curve.into(), sign, verify, multiply]
    });
    table(["Design", "Curve", "Sign", "Verify", "k·P"], rows)
}

fn area(logic: Option<Logic>, dsps: Option<f64>, brams: Option<f64>) -> String {
    let logic = logic.map(|logic| match logic {
        Logic::Luts(luts) => (luts, "LUTs"),
        Logic::Slices(slices) => (slices, "slices"),
    });
    let parts = [logic, dsps.map(|it| (it, "DSP")), brams.map(|it| (it, "BRAM"))];
    let parts =
        parts.into_iter().flatten().map(|(amount, unit)| format!("{} {unit}", count(amount)));
    parts.collect::<Vec<_>>().join(", ")
}

/// A published design and one of our cores, by one measure.
struct Contest {
    rival: Published,
    core: &'static str,
    measure: String,
    theirs: Option<f64>,
    ours: Option<f64>,
    unit: Unit,
    more_is_better: bool,
}

impl Contest {
    /// The factor by which the rival is better.
    fn lead(&self) -> Option<f64> {
        let ratio = self.ours? / self.theirs?;
        Some(if self.more_is_better { ratio.recip() } else { ratio })
    }
}

/// By every measure that both have: `rival`, and `core` doing the same operations on `curve`.
fn contests(
    figures: &Figures,
    rival: Published,
    (core, curve): (&'static str, &str),
    multiply: Operation,
) -> Vec<Contest> {
    let contest = |measure: &str, theirs, ours, unit: Unit| Contest {
        rival,
        core,
        measure: measure.into(),
        theirs,
        ours,
        unit,
        more_is_better: false,
    };
    let multiplication = match multiply {
        Pubkey => "k·G",
        Ladder => "Ladder alone",
        EdwardsLadder => "Edwards ladder",
        _ => "k·P",
    };
    let mut contests = Vec::new();
    let operations = [("Sign", Sign), ("Verify", Verify), (multiplication, multiply)];
    for ((title, operation), (theirs, their_ms)) in operations.into_iter().zip(rival.costs()) {
        let (cycles, ms) =
            (figures.cycles(core, curve, operation), figures.ms(core, curve, operation));
        contests.push(contest(&format!("{title} on {curve}, cycles"), theirs, cycles, count));
        contests.push(contest(&format!("{title} on {curve}, time"), their_ms, ms, time));
    }
    let area = figures.area(core, Target::Xc7);
    let their_luts = rival.luts().filter(|_| matches!(rival.logic, Some(Logic::Luts(_))));
    contests.extend([
        Contest { more_is_better: true, ..contest("Clock", rival.mhz, figures.mhz(core), clock) },
        contest("LUTs", their_luts, figures.luts(core), count),
        contest("Block RAMs", rival.brams, area.map(|it| it.brams), count),
    ]);
    contests.retain(|contest| contest.theirs.is_some());
    contests
}

/// The contests that our core loses, and those that it may lose because it lacks a figure.
pub fn still_ahead(figures: &Figures) -> String {
    let pairings = [
        (ZCASH, ("fast", SECP256K1), Ecdh),
        (ZCASH_GLV, ("fast", SECP256K1), Ecdh),
        (AWALUDIN, ("fast", "P-256"), Ecdh),
        (NGUYEN, ("standard", SECP256K1), Ecdh),
        (KIEU, ("standard", "P-256"), Ecdh),
        (KIEU_FOUR_CURVES, ("wide", "P-384"), Ecdh),
        (HE, (SMALL, "P-256"), Pubkey),
        (OTBN, (VAULT, "P-256"), Ecdh),
        (OTBN_X25519, (VAULT, "X25519"), Ecdh),
        (SAJID, ("gf233", "sect233r1"), EdwardsLadder),
        (ABEBE[1].1, ("gf233", "sect233r1"), Ladder),
    ];
    let all = pairings.into_iter().flat_map(|(rival, ours, it)| contests(figures, rival, ours, it));
    let rows = all.filter(|contest| contest.lead().is_none_or(|lead| lead > 1.0)).map(|it| {
        let [theirs, our] = [it.theirs, it.ours].map(|figure| ours(figure, it.unit));
        let lead = it.lead().map(factor).unwrap_or_default();
        [it.rival.name.into(), code(it.core), it.measure, theirs, our, lead]
    });
    table(["Design", "Our core", "Measure", "Theirs", "Ours", "Ahead by"], rows)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rival_is_listed_where_it_wins_and_only_there() {
        let table = |cycles, mhz| still_ahead(&Figures::of_signer("standard", cycles, 1, mhz));
        let row = |rest| format!("| Nguyen et al. (2025) | `standard` | {rest}");
        assert!(
            table(1_308_000, None)
                .contains(&row("Sign on secp256k1, cycles | 654,000 | 1,308,000 | 2.00×"))
        );
        assert!(!table(654_000, None).contains(&row("Sign on secp256k1, cycles")));
        assert!(table(1, Some(55.22)).contains(&row("Clock | 110.4 MHz | 55.2 MHz | 2.00×")));
        assert!(!table(1, Some(111.0)).contains(&row("Clock")));
        assert!(table(1, None).contains(&row("Clock | 110.4 MHz | not measured")));
    }
}
