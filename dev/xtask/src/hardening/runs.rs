//! The long runs of `ecc19 leakage` and `ecc19 faults`.

use anyhow::{Context, Result};
use ecc19_assembler::Curve;
use ecc19_hw::{Design, Interface};
use ecc19_isa::Core;

use crate::results::sha256;

/// Counts the changes to the laboratory that outdate its figures.
const METHOD: u8 = 1;

const SECRET_UNIT: &str = "dev/xtask/src/hardening/secret_unit.e19";
const SECRET_UNIT_INPUTS: &str = "--xor-shares key_a,key_b --mask first_mask --mask second_mask";

/// Each entry that touches a secret, on the curves of the default ROM.
const ENTRIES: [(&str, &str); 4] = [
    ("P-256", "fingerprint generate import public_key sign ecdh"),
    ("secp256k1", "fingerprint generate import public_key sign schnorr_sign ecdh"),
    ("Ed25519", "fingerprint generate import public_key sign"),
    ("X25519", "fingerprint generate import public_key agree"),
];
/// Its only secret is the root, which no emulator shows.
const INSIDE_THE_UNIT: &str = "fingerprint";
/// These take no key that could be given a low weight.
const KEYLESS: [&str; 2] = [INSIDE_THE_UNIT, "generate"];

#[derive(Clone, Copy, PartialEq)]
pub enum Test {
    Leakage,
    Faults,
}

#[derive(Clone, Copy)]
pub struct Run {
    pub test: Test,
    pub core: &'static str,
    /// Without one, the program is the secret unit's.
    pub curve: Option<&'static str>,
    pub entry: &'static str,
    pub engine: &'static str,
    pub has_low_weight: bool,
    /// Traces, or flips.
    pub count: u64,
}

/// In the order of the page. A run on `standard` is a control, and must find something.
pub fn all() -> Vec<Run> {
    use Test::{Faults, Leakage};

    let mut runs = Vec::new();
    let (core, curve, entry) = ("vault", Some("P-256"), "sign");
    let signing =
        Run { test: Leakage, core, curve, entry, engine: "jit", has_low_weight: false, count: 0 };
    for (name, entries) in ENTRIES {
        for entry in entries.split(' ') {
            let run = Run { curve: Some(name), entry, ..signing };
            let is_foremost = (run.curve, entry) == (signing.curve, signing.entry);
            runs.push(Run { test: Faults, count: 20_000, ..run });
            runs.extend(is_foremost.then_some(Run {
                test: Faults,
                engine: "rtl",
                count: 2_000,
                ..run
            }));
            if Curve::builtin(name)
                .is_some_and(|curve| ecc19_lab::exception(curve, entry).is_some())
            {
                continue;
            }
            for has_low_weight in
                [false, true].into_iter().filter(|&it| !(it && KEYLESS.contains(&entry)))
            {
                let factor = if is_foremost && !has_low_weight { 10 } else { 1 };
                let sized = |(engine, count): (_, u64)| Run {
                    engine,
                    has_low_weight,
                    count: factor * count,
                    ..run
                };
                runs.extend((entry != INSIDE_THE_UNIT).then_some(("jit", 10_000)).map(sized));
                runs.push(sized(("rtl", 100)));
            }
        }
    }
    runs.push(Run { curve: None, entry: "main", engine: "rtl", count: 1_000_000, ..signing });
    for (test, engine, count) in [
        (Leakage, "jit", 1_000),
        (Leakage, "rtl", 100),
        (Faults, "jit", 2_000),
        (Faults, "rtl", 200),
    ] {
        runs.push(Run { test, core: "standard", engine, count, ..signing });
    }
    runs
}

impl Run {
    /// The arguments of `ecc19`, which also name the run in the record.
    pub fn arguments(&self) -> String {
        let Self { core, entry, engine, count, .. } = self;
        let (command, size) =
            if self.test == Test::Leakage { ("leakage", "traces") } else { ("faults", "count") };
        let program = self
            .curve
            .map_or(format!("{SECRET_UNIT} {SECRET_UNIT_INPUTS}"), |it| format!("--curve {it}"));
        let weight = if self.has_low_weight { " --low-weight" } else { "" };
        format!(
            "{command} {program} --core {core} --entry {entry} --engine {engine} --{size} {count}{weight}"
        )
    }

    pub fn is_control(&self) -> bool {
        self.core != "vault"
    }

    /// What its result depends on.
    pub fn subject(&self) -> (&'static str, Option<&'static str>, bool) {
        (self.core, self.curve, self.engine == "rtl")
    }

    /// The hash of the method, of the program with what it declassifies and, on the RTL, of the Verilog.
    pub fn fingerprint(&self) -> Result<String> {
        let core = Core::named(self.core).context("there is no such core")?;
        let mut bytes = match self.curve.and_then(Curve::builtin) {
            Some(curve) => {
                let program = ecc19_lab::built_in(curve, core)?;
                let released = program.debug.iter().flat_map(|debug| debug.declassified());
                let released: String =
                    released.map(|it| format!("{} {:?};", it.address.0, it.place)).collect();
                [program.image.to_bytes(), released.into()].concat()
            }
            None => include_bytes!("secret_unit.e19").into(),
        };
        bytes.push(METHOD);
        if self.engine == "rtl" {
            bytes.extend(Design::new(core, Interface::Axi).verilog().bytes());
        }
        Ok(sha256(bytes))
    }
}
