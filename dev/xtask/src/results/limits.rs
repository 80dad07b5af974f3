//! What the designs and the JIT promise.

use ecc19_hw::synthesis::Area;

use self::Limit::{Clock, Cycles, Linear, Rate, Routes, Size, Sustained, Time};
use super::{
    cycles::{
        Operation::{self, Ecdh, Sign, Verify},
        P256, SECP256K1,
    },
    designs::{BOARD_MHZ, SMALL, Subject, Target, VAULT, VAULT_BOARD, WHOLE_PART},
    figures::Figures,
    host::{INTERPRETER, OPENSSL},
};

const NO_DSP: Area = Area { luts: u64::MAX, flip_flops: u64::MAX, dsps: 0, brams: f64::INFINITY };

#[derive(Clone, Copy)]
enum Limit {
    /// The most that it takes of a 7-series part.
    Size(Area),
    /// The least clock on the ECP5, in MHz.
    Clock(f64),
    /// The most cycles for an operation on a curve.
    Cycles(&'static str, Operation, f64),
    /// The most milliseconds for an operation on secp256k1, at the routed clock.
    Time(Operation, f64),
    /// It fits this family's part, and on a board meets its clock.
    Routes(Target),
    /// The most cycles from one verification on secp256k1 to the next, in a cluster.
    Sustained(f64),
    /// The fewest such verifications a second, at the routed clock.
    Rate(f64),
    /// The least share of linear growth in their rate.
    Linear(f64),
}

const LIMITS: &[(&str, Limit)] = &[
    ("standard", Size(Area { luts: 12_500, flip_flops: 12_878, brams: 8.0, ..NO_DSP })),
    ("standard", Clock(45.0)),
    ("standard", Time(Sign, 0.55)),
    ("standard", Time(Verify, 0.85)),
    ("standard", Time(Ecdh, 1.45)),
    ("standard", Cycles("X25519", Operation::Pubkey, 20_000.0)),
    ("standard", Cycles(P256, Operation::KnownVerify, 45_000.0)),
    ("ulx3s", Clock(BOARD_MHZ)),
    ("fast", Size(Area { luts: 20_000, dsps: 144, ..NO_DSP })),
    ("fast", Cycles(SECP256K1, Sign, 5_500.0)),
    ("fast", Cycles(SECP256K1, Verify, 18_000.0)),
    ("fast", Cycles(P256, Verify, 30_000.0)),
    ("fast", Time(Sign, 0.101)),
    ("fast", Time(Verify, 0.345)),
    (WHOLE_PART, Size(Area { luts: 50_000, dsps: 144, ..NO_DSP })),
    (WHOLE_PART, Sustained(10_000.0)),
    (WHOLE_PART, Rate(7_000.0)),
    ("standard-x2", Linear(0.9)),
    ("standard-x4", Linear(0.9)),
    ("standard-x8", Linear(0.9)),
    ("compact", Size(Area { luts: 4_000, dsps: 2, brams: 8.0, ..NO_DSP })),
    ("compact", Cycles(SECP256K1, Sign, 450_000.0)),
    ("compact", Time(Sign, 5.0)),
    (SMALL, Size(Area { luts: 2_500, dsps: 2, brams: 2.0, ..NO_DSP })),
    (SMALL, Cycles(SECP256K1, Sign, 500_000.0)),
    (SMALL, Routes(Target::Ice40)),
    ("icebreaker", Routes(Target::Ice40)),
    ("wide", Size(Area { luts: 45_000, ..NO_DSP })),
    ("gf233", Size(Area { luts: 24_533, ..NO_DSP })),
    (VAULT, Size(Area { luts: 23_187, ..NO_DSP })),
    (VAULT_BOARD, Clock(BOARD_MHZ)),
];

/// The least rate of the JIT's verification on P-256, as a multiple of each peer's.
const JIT_LEADS: [(&str, f64); 2] = [(INTERPRETER, 20.0), (OPENSSL, 0.25)];
/// Every built-in image compiles in less.
const COMPILE_SECONDS: f64 = 2.0;

/// How the JIT breaks its limits, if it has been measured.
pub fn broken_by_host(figures: &Figures) -> Vec<String> {
    let Some(host) = &figures.host else { return Vec::new() };
    let slow = JIT_LEADS.into_iter().filter_map(|(peer, least)| match host.lead_over(P256, peer) {
        None => Some(format!("it has not been measured beside `{peer}`")),
        Some(lead) => (lead < least).then(|| {
            format!("it verifies at {lead:.3} times the rate of `{peer}`, less than {least}")
        }),
    });
    let slowest = &host.slowest_compilation;
    let (seconds, curve) = (slowest.compile_seconds, &slowest.curve);
    let late = (seconds >= COMPILE_SECONDS)
        .then(|| format!("{seconds:.2} s to compile {curve}, not under {COMPILE_SECONDS}"));
    slow.chain(late).map(|breach| format!("the JIT breaks a limit: {breach}")).collect()
}

/// How the design `name` breaks its limits, as far as it has been measured.
pub fn broken_by(name: &str, figures: &Figures) -> Vec<String> {
    broken(figures, |design| design == name)
}

/// How any design or the JIT breaks its limits, as far as it has been measured.
pub fn broken_by_any(figures: &Figures) -> Vec<String> {
    [broken(figures, |_| true), broken_by_host(figures)].concat()
}

fn broken(figures: &Figures, is_chosen: impl Fn(&str) -> bool) -> Vec<String> {
    let chosen = LIMITS.iter().filter(|(design, _)| is_chosen(design));
    let breach = |&(design, limit): &(&str, Limit)| {
        Some(format!("`{design}` breaks a limit: {}", limit.breach(design, figures)?))
    };
    chosen.filter_map(breach).collect()
}

impl Limit {
    fn breach(self, design: &str, figures: &Figures) -> Option<String> {
        if let (Clock(_) | Time(..) | Rate(_), Some(unfit)) =
            (self, figures.unfit(design, Target::Ecp5))
        {
            return Some(unfit.into());
        }
        match self {
            Size(most) => {
                let excess = (figures.area(design, Target::Xc7)?.excess_over(most))
                    .map(|(unit, used, most)| format!("{used} {unit}, more than {most}"));
                excess.reduce(|one, other| format!("{one}; {other}"))
            }
            Clock(least) => {
                let mhz = figures.mhz(design).filter(|&mhz| mhz < least)?;
                Some(format!("{mhz:.2} MHz, less than {least}"))
            }
            Cycles(curve, operation, most) => match figures.cycles(design, curve, operation) {
                None => Some(format!("it does not run {operation:?} on {curve}")),
                Some(cycles) => (cycles > most).then(|| {
                    format!("{cycles} cycles for {operation:?} on {curve}, more than {most}")
                }),
            },
            Time(operation, most) => {
                let ms = figures.ms(design, SECP256K1, operation).filter(|&ms| ms > most)?;
                Some(format!("{ms:.3} ms for {operation:?}, more than {most}"))
            }
            Routes(target) => figures.unfit(design, target).map(String::from),
            Sustained(most) => {
                let cycles =
                    figures.sustained(design, SECP256K1, "verify").filter(|&it| it > most)?;
                Some(format!("a verification every {cycles} cycles, more than {most}"))
            }
            Rate(least) => {
                let rate =
                    figures.per_second(design, SECP256K1, "verify").filter(|&it| it < least)?;
                Some(format!("{rate:.0} verifications a second, fewer than {least}"))
            }
            Linear(least) => {
                let share = figures
                    .share_of_linear(&Subject::named(design).ok()?)
                    .filter(|&it| it < least)?;
                Some(format!("{share:.3} of linear growth, less than {least}"))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{super::host::Host, *};

    #[test]
    fn every_limit_is_on_a_design_that_is_measured() {
        for (design, _) in LIMITS {
            assert_eq!(&Subject::named(design).unwrap().name, design);
        }
    }

    #[test]
    fn a_limit_is_broken_just_beyond_its_value() {
        let broken = |design, cycles, luts, mhz| {
            broken_by(design, &Figures::of_signer(design, cycles, luts, Some(mhz))).concat()
        };
        assert_eq!(broken("compact", 450_000, 4_000, 90.0), "");
        assert!(broken("compact", 450_001, 4_000, 99.0).contains("450001 cycles for Sign"));
        assert!(broken("compact", 450_000, 4_001, 90.0).ends_with("4001 LUTs, more than 4000"));
        assert!(broken("compact", 450_000, 4_000, 89.9).contains("5.006 ms for Sign"));
        let slow = broken_by("standard", &Figures::of_signer("standard", 1, 1, Some(44.9)));
        assert_eq!(slow[0], "`standard` breaks a limit: 44.90 MHz, less than 45");
    }

    #[test]
    fn a_limit_of_the_jit_is_broken_just_beyond_its_value() {
        let broken = |interpreter, openssl, seconds| {
            let host = Some(Host::verifying(4_000.0, interpreter, openssl, seconds));
            let mut all = broken_by_any(&Figures { host, ..Figures::default() });
            all.retain(|breach| breach.starts_with("the JIT"));
            all.concat()
        };
        assert_eq!(broken(200.0, 16_000.0, 1.99), "");
        assert!(broken(201.0, 16_000.0, 1.99).ends_with("`interp`, less than 20"));
        assert!(broken(200.0, 16_100.0, 1.99).ends_with("`openssl`, less than 0.25"));
        assert!(broken(200.0, 16_000.0, 2.0).contains("2.00 s to compile"));
    }

    #[test]
    fn a_missing_count_of_cycles_passes_no_limit() {
        assert!(broken_by("compact", &Figures::default())[0].contains("does not run Sign"));
    }
}
