//! The tables of our own figures.

use ecc19_hw::synthesis::Gates;
use ecc19_isa::{CORES, Core, FieldKind};

use super::{
    published::{ABEBE, KIEU_GATES, NGUYEN},
    text::{NOT_MEASURED, clock, code, cost, count, factor, ours, rounded, table},
};
use crate::results::{
    cycles::{Counts, Operation, Operation::*, SECP256K1},
    designs::{Kind, Subject, Target},
    figures::Figures,
    record::Finding,
};

/// The counts on the cores of one kind of field. The sweep's variants are not among those.
fn counts_in(figures: &Figures, field: FieldKind) -> impl Iterator<Item = &Counts> {
    let has_field = move |core: &Core| core.field == field;
    figures.counts.iter().filter(move |counts| {
        CORES.iter().find(|it| it.name == counts.design).is_some_and(has_field)
    })
}

fn cell(counts: &Counts, operation: Operation) -> String {
    counts.cycles.get(&operation).map_or_else(String::new, |&cycles| count(cycles as f64))
}

pub fn prime_cycles(figures: &Figures) -> String {
    let rows = counts_in(figures, FieldKind::Prime).map(|counts| {
        let [pubkey, sign, verify, ecdh] = [Pubkey, Sign, Verify, Ecdh].map(|it| cell(counts, it));
        [counts.curve.clone(), code(&counts.design), pubkey, sign, verify, ecdh]
    });
    table(["Curve", "Core", "Public key", "Sign", "Verify", "Key agreement"], rows)
}

pub fn known_keys(figures: &Figures) -> String {
    let counts =
        counts_in(figures, FieldKind::Prime).filter(|it| it.cycles.contains_key(&KnownVerify));
    let rows = counts.map(|counts| {
        let [verify, known, prepare] = [Verify, KnownVerify, PrepareKey].map(|it| cell(counts, it));
        [code(&counts.design), verify, known, prepare]
    });
    table(["Core", "Verify", "Under a known key", "Making its table, once"], rows)
}

pub fn binary_cycles(figures: &Figures) -> String {
    let rows = counts_in(figures, FieldKind::Binary).map(|counts| {
        let [pubkey, ecdh, compressed, ladder, edwards] =
            [Pubkey, Ecdh, CompressedEcdh, Ladder, EdwardsLadder].map(|it| cell(counts, it));
        let abebe = ABEBE.iter().find(|(core, _)| *core == counts.design);
        let abebe = cost(abebe.and_then(|(_, design)| design.multiply), None);
        [
            counts.curve.clone(),
            code(&counts.design),
            pubkey,
            ecdh,
            compressed,
            ladder,
            abebe,
            edwards,
        ]
    });
    let head = [
        "Curve",
        "Core",
        "Public key",
        "Key agreement",
        "With a compressed peer",
        "Ladder alone",
        "Abebe's ladder",
        "Edwards ladder",
    ];
    table(head, rows)
}

/// The cycles and the time of an operation on secp256k1.
fn cost_of(figures: &Figures, design: &str, operation: Operation) -> String {
    cost(figures.cycles(design, SECP256K1, operation), figures.ms(design, SECP256K1, operation))
}

pub fn sweep(figures: &Figures) -> String {
    let rows = Subject::sweep().map(|Subject { name, core, kind, .. }| {
        let bits =
            core.digit_bits.to_string() + if kind == Kind::Core { " (`standard`)" } else { "" };
        let (luts, ms) = (figures.luts(&name), figures.ms(&name, SECP256K1, Sign));
        let [sign, verify, ecdh] = [Sign, Verify, Ecdh].map(|it| cost_of(figures, &name, it));
        let product = ours(luts.zip(ms).map(|(luts, ms)| luts * ms), rounded);
        [bits, ours(luts, count), ours(figures.mhz(&name), clock), sign, verify, ecdh, product]
    });
    let head =
        ["Bits a cycle", "LUTs", "Clock", "Sign", "Verify", "Key agreement", "Sign, ms × LUTs"];
    table(head, rows)
}

/// From the paper's design to ours: each step's title, its design, and how it signs and multiplies.
const STEPS: [(&str, &str, [Operation; 2]); 3] = [
    ("The paper's method, at 1 bit a cycle", "standard-1", [PaperSign, PaperLadder]),
    ("The paper's method, on `standard`", "standard", [PaperSign, PaperLadder]),
    ("The firmware, on `standard`", "standard", [Sign, Ecdh]),
];

pub fn steps(figures: &Figures) -> String {
    let [sign, multiply] = [NGUYEN.sign, NGUYEN.multiply].map(|it| cost(it, NGUYEN.ms(it)));
    let name = format!("{}: {}", NGUYEN.name, NGUYEN.tool_and_device);
    let paper = [name, sign, multiply, ours(NGUYEN.mhz, clock), ours(NGUYEN.luts(), count)];
    let steps = STEPS.map(|(title, design, operations)| {
        let [sign, multiply] = operations.map(|it| cost_of(figures, design, it));
        let (mhz, luts) = (figures.mhz(design), figures.luts(design));
        [title.into(), sign, multiply, ours(mhz, clock), ours(luts, count)]
    });
    table(["", "Sign", "k·P", "Clock", "LUTs"], [paper].into_iter().chain(steps))
}

pub fn gains(figures: &Figures) -> String {
    let rows = [("The multiplier", 0, 1), ("The firmware", 1, 2), ("Both", 0, 2)];
    let rows = rows.map(|(title, from, to)| {
        let gain = |column: usize, figure: fn(&Figures, &str, &str, Operation) -> Option<f64>| {
            let at = |step: usize| figure(figures, STEPS[step].1, SECP256K1, STEPS[step].2[column]);
            ours(at(from).zip(at(to)).map(|(before, after)| before / after), factor)
        };
        let (cycles, ms) = (Figures::cycles, Figures::ms);
        [title.into(), gain(0, cycles), gain(0, ms), gain(1, cycles), gain(1, ms)]
    });
    table(["Gain from", "Sign, in cycles", "Sign, in time", "k·P, in cycles", "k·P, in time"], rows)
}

pub fn gates(figures: &Figures) -> String {
    let measurement = figures.measurement("gates", Target::Asic);
    let figure = |part: fn(Gates) -> u64| match measurement.map(|it| &it.finding) {
        Some(&Finding::Asic(gates)) => count(part(gates) as f64),
        _ => NOT_MEASURED.into(),
    };
    let rows = [
        [
            code("standard"),
            figure(|it| it.gates),
            figure(|it| it.flip_flop_gates),
            figure(|it| it.memory_bits),
            "Yosys, OSU's 180 nm cells; not placed".into(),
        ],
        [
            "Kieu-Do-Nguyen et al., four curves".into(),
            count(KIEU_GATES),
            "not given".into(),
            "none given".into(),
            "Genus and Innovus, ROHM's 180 nm cells; placed and routed".into(),
        ],
    ];
    table(
        ["Design", "Gates", "Of those, flip-flops", "Bits of RAM besides", "Tools and library"],
        rows,
    )
}

fn area_cells(figures: &Figures, design: &str, target: Target) -> [String; 4] {
    match figures.area(design, target) {
        Some(it) => [it.luts as f64, it.flip_flops as f64, it.brams, it.dsps as f64].map(count),
        None => Default::default(),
    }
}

pub fn xc7(figures: &Figures) -> String {
    let cores = Subject::all()
        .into_iter()
        .filter(|it| matches!(it.kind, Kind::Core | Kind::Small | Kind::Cluster));
    let rows = cores.map(|Subject { name, .. }| {
        let [_, flip_flops, brams, dsps] = area_cells(figures, &name, Target::Xc7);
        [code(&name), ours(figures.luts(&name), count), flip_flops, brams, dsps]
    });
    table(["Core", "LUTs", "Flip-flops", "BRAM36", "DSP"], rows)
}

pub fn routed(figures: &Figures, targets: &[Target]) -> String {
    let subjects = Subject::all().into_iter().filter(|it| it.kind != Kind::Variant);
    let runs = subjects.flat_map(|it| it.targets().iter().map(move |&target| (it.clone(), target)));
    let rows = runs.filter(|(_, target)| targets.contains(target)).map(
        |(Subject { name, core, kind, .. }, target)| {
            let title = match (kind, target) {
                (Kind::Board(board), _) => {
                    format!(
                        "`{core}` on the board `{}`, constrained to {} MHz",
                        board.name(),
                        board.default_mhz()
                    )
                }
                (_, Target::Ecp5) => code(&name),
                _ => format!("`{name}` on `{}`", target.name()),
            };
            let [luts, flip_flops, brams, dsps] = area_cells(figures, &name, target);
            let mhz = ours(figures.mhz_on(&name, target), clock);
            [
                title,
                luts,
                flip_flops,
                brams,
                dsps,
                figures.unfit(&name, target).map_or(mhz, String::from),
            ]
        },
    );
    table(["Design", "LUT4s", "Flip-flops", "Block RAMs", "Multipliers", "Clock"], rows)
}

/// Each version of each tool that is behind a figure.
pub fn tools(figures: &Figures) -> String {
    let tools = figures.measurements.values().flat_map(|measurement| &measurement.tools);
    let mut tools: Vec<_> = tools.map(|(tool, version)| format!("{tool} {version}")).collect();
    tools.sort();
    tools.dedup();
    if tools.is_empty() { "none yet".into() } else { tools.join(", ") }
}
