//! How fast the engines are on a host. Rates differ from run to run, so they have a record too.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    cycles::{P256, SECP256K1},
    record, replace,
};
use crate::shell::{self, command};

/// What `cargo xtask results` calls this measurement.
pub const NAME: &str = "host";

// Who is measured, by the names that `ecc19 bench --compare` uses.
pub const JIT: &str = "jit";
pub const INTERPRETER: &str = "interp";
pub const OPENSSL: &str = "openssl";

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Host {
    pub processor: String,
    /// The library's file name, which has its version.
    pub llvm: String,
    pub openssl: String,
    /// By curve, and then by who is measured. All rates of a curve are from one run.
    pub rates: BTreeMap<String, BTreeMap<String, Rates>>,
    pub slowest_compilation: Compilation,
}

/// Operations a second.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rates {
    pub sign: f64,
    pub verify: f64,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Compilation {
    pub curve: String,
    pub core: String,
    pub compile_seconds: f64,
}

impl Host {
    pub fn read(path: &Path) -> Result<Option<Self>> {
        record::read_or_default(path)
    }

    pub fn save(&self, path: &Path) -> Result<()> {
        replace(path, &(serde_json::to_string_pretty(self)? + "\n"))
    }

    /// Builds the command for release, and runs its benchmarks one after another.
    pub fn measure() -> Result<Self> {
        shell::run(&mut command("cargo", &["build", "--release", "--package", "ecc19"]))?;
        let compare = |curve| bench::<Comparison>(&["--curve", curve, "--compare"]);
        let runs = [compare(P256)?, compare(SECP256K1)?];
        let Table { table } = bench(&[])?;
        let slowest =
            table.into_iter().max_by(|a, b| a.compile_seconds.total_cmp(&b.compile_seconds));
        Ok(Self {
            processor: processor(),
            llvm: runs[0].llvm.rsplit('/').next().unwrap_or_default().into(),
            openssl: runs[0].openssl.clone(),
            rates: runs.iter().map(|run| (run.curve.clone(), run.rates())).collect(),
            slowest_compilation: slowest.context("`ecc19 bench` compiled nothing")?,
        })
    }

    pub fn rates(&self, curve: &str, who: &str) -> Option<Rates> {
        self.rates.get(curve)?.get(who).copied()
    }

    /// The JIT's rate of verification, as a multiple of that of `who`.
    pub fn lead_over(&self, curve: &str, who: &str) -> Option<f64> {
        Some(self.rates(curve, JIT)?.verify / self.rates(curve, who)?.verify)
    }
}

/// What `ecc19 bench --json` prints.
#[derive(Deserialize)]
struct Table {
    table: Vec<Compilation>,
}

/// What it prints with `--compare`.
#[derive(Deserialize)]
struct Comparison {
    curve: String,
    sign: Sample,
    verify: Sample,
    peers: BTreeMap<String, Peer>,
    llvm: String,
    openssl: String,
}

#[derive(Deserialize)]
struct Sample {
    per_second: f64,
}

#[derive(Deserialize)]
struct Peer {
    curve: String,
    #[serde(flatten)]
    rates: Rates,
}

impl Comparison {
    /// Of the JIT and of the peers on its curve, to a tenth.
    fn rates(&self) -> BTreeMap<String, Rates> {
        let jit = Rates { sign: self.sign.per_second, verify: self.verify.per_second };
        let peers = self.peers.iter().filter(|(_, peer)| peer.curve == self.curve);
        let all = peers.map(|(name, peer)| (name.as_str(), peer.rates)).chain([(JIT, jit)]);
        let tenths = |rate: f64| (rate * 10.0).round() / 10.0;
        all.map(|(name, it)| {
            (name.into(), Rates { sign: tenths(it.sign), verify: tenths(it.verify) })
        })
        .collect()
    }
}

fn bench<Report: DeserializeOwned>(options: &[&str]) -> Result<Report> {
    let arguments = [&["bench", "--engine", JIT, "--json"], options].concat();
    eprintln!("$ ecc19 {}", arguments.join(" "));
    let mut ecc19 = command("cargo", &["run", "--quiet", "--release", "--package", "ecc19", "--"]);
    let output = ecc19.args(arguments).output().context("cannot start `cargo`")?;
    let [text, complaint] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    ensure!(output.status.success(), "`ecc19 bench` failed: {text}{complaint}");
    Ok(serde_json::from_str(&text)?)
}

/// The model, where Linux names it, and the architecture.
fn processor() -> String {
    let cpuinfo = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let mut fields = cpuinfo.lines().filter_map(|line| line.split_once(':'));
    let model = fields.find(|(key, _)| key.trim() == "model name").map(|(_, model)| model.trim());
    format!("{} ({})", model.unwrap_or("an unnamed processor"), std::env::consts::ARCH)
}

#[cfg(test)]
impl Host {
    /// A host with these rates of verification on P-256.
    pub fn verifying(jit: f64, interpreter: f64, openssl: f64, compile_seconds: f64) -> Self {
        let rates = [(JIT, jit), (INTERPRETER, interpreter), (OPENSSL, openssl)]
            .map(|(who, verify)| (who.into(), Rates { sign: 1.0, verify }));
        let (processor, llvm, openssl, curve, core) = Default::default();
        let slowest_compilation = Compilation { curve, core, compile_seconds };
        let rates = [(P256.into(), rates.into())].into();
        Self { processor, llvm, openssl, rates, slowest_compilation }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_record_is_absent_until_it_is_saved() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("host.json");
        assert_eq!(Host::read(&path).unwrap(), None);
        let host = Host::verifying(5_000.5, 100.0, 12_000.0, 0.75);
        host.save(&path).unwrap();
        assert_eq!(Host::read(&path).unwrap(), Some(host));
    }
}
