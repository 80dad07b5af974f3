//! The committed record of what the synthesis tools found.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::ErrorKind,
    path::Path,
};

use anyhow::{Context, Result};
use ecc19_hw::synthesis::{Area, Gates, Placer};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use sha2::{Digest, Sha256};

use super::{
    designs::{Subject, Target},
    replace,
};

/// One run of a flow.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Measurement {
    /// The [`fingerprint`] of the whole design.
    pub verilog_sha256: String,
    /// The part, the family or the cell library.
    pub device: String,
    /// The version of each tool, by its name.
    pub tools: BTreeMap<String, String>,
    /// nextpnr's placer, if the design was routed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub placer: Option<Placer>,
    #[serde(flatten)]
    pub finding: Finding,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Finding {
    Fpga {
        #[serde(flatten)]
        area: Area,
        #[serde(skip_serializing_if = "Option::is_none")]
        mhz: Option<f64>,
    },
    Asic(Gates),
    /// A cluster's cycles from one result to the next, by curve and operation.
    Sustained {
        sustained: BTreeMap<String, u64>,
    },
    /// The design does not fit its part, or misses its board's clock. Another run would too.
    Unfit {
        unfit: String,
    },
}

/// The latest measurement of each design, by its name and its target.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record(BTreeMap<String, BTreeMap<Target, Measurement>>);

impl Record {
    pub fn read(path: &Path) -> Result<Self> {
        read_or_default(path)
    }

    /// Adds one measurement to the file, and keeps those that other runs have added meanwhile.
    pub fn save(path: &Path, name: &str, target: Target, measurement: Measurement) -> Result<()> {
        // The file itself is replaced, so the lock is on its folder.
        let folder = File::open(path.parent().context("the record has no folder")?)?;
        folder.lock()?;
        let mut record = Self::read(path)?;
        record.0.entry(name.into()).or_default().insert(target, measurement);
        replace(path, &(serde_json::to_string_pretty(&record)? + "\n"))
    }

    /// The measurement of `subject`, if there is one of its present Verilog.
    pub fn current(&self, subject: &Subject, target: Target) -> Result<Option<&Measurement>> {
        Ok(self.find(&subject.name, target, &subject.verilog(target)?))
    }

    /// The measurement of the design `name`, if it is one of `verilog`.
    pub fn find(&self, name: &str, target: Target, verilog: &str) -> Option<&Measurement> {
        self.0.get(name)?.get(&target).filter(|it| it.verilog_sha256 == fingerprint(verilog))
    }
}

/// The JSON in a file, or the default if there is no such file.
pub fn read_or_default<T: DeserializeOwned + Default>(path: &Path) -> Result<T> {
    let context = || format!("cannot read {}", path.display());
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(T::default()),
        bytes => serde_json::from_slice(&bytes.with_context(context)?).with_context(context),
    }
}

/// The SHA-256 of a design, in which a ROM counts only by its size, in steps of 4 KiB: one block RAM
/// of the 7-series. Its contents change no cell, so an edit of the firmware need not cost an hour.
pub fn fingerprint(verilog: &str) -> String {
    const LIMB: &str = "  initial limbs[";
    let rom = [LIMB, "{start, length} = {", "(* rom_style"];
    let lines = verilog.split_inclusive('\n');
    let rest: String = lines.filter(|line| !rom.iter().any(|it| line.contains(it))).collect();
    sha256(rest + &LIMB.repeat(verilog.matches(LIMB).count().div_ceil(1024)))
}

pub fn sha256(bytes: impl AsRef<[u8]>) -> String {
    hex::encode(Sha256::digest(bytes))
}

#[cfg(test)]
mod tests {
    use ecc19_assembler::{Source, assemble};
    use ecc19_firmware::Library;

    use super::{super::designs::VAULT, *};

    #[test]
    fn a_rom_counts_by_its_size_in_block_rams() {
        let vault = Subject::named(VAULT).unwrap();
        let with_instructions = |count: usize| {
            let text = format!(".curve P-256\n.entry main\n{}", "HALT\n".repeat(count));
            let image = assemble(&Source::new("rom.e19", text), &Library, &[]).unwrap().image;
            fingerprint(&vault.on_axi().with_rom(&[image]).unwrap().verilog())
        };
        assert_eq!(with_instructions(1100), with_instructions(1900));
        assert_ne!(with_instructions(1900), with_instructions(2100));
    }

    #[test]
    fn the_record_names_the_placer_of_just_the_routed_designs() {
        let record = Record::read(&crate::shell::root().join(super::super::RECORD)).unwrap();
        for (name, measurements) in &record.0 {
            for (target, it) in measurements {
                assert_eq!(it.placer.is_some(), target.family().is_some(), "{name} on {target:?}");
            }
        }
    }

    #[test]
    fn a_saved_measurement_counts_only_for_its_own_verilog() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("record.json");
        let subject = Subject::named("standard").unwrap();
        let of = |verilog: &str, finding| Measurement {
            verilog_sha256: fingerprint(verilog),
            device: "part".into(),
            tools: [("yosys".into(), "1".into())].into(),
            placer: Some(Placer::Heap),
            finding,
        };
        let area = Area { luts: 1, flip_flops: 2, dsps: 3, brams: 4.5 };
        let present = subject.verilog(Target::Xc7).unwrap();
        for finding in [
            Finding::Fpga { area, mhz: None },
            Finding::Fpga { area, mhz: Some(50.25) },
            Finding::Asic(Gates { gates: 3, flip_flop_gates: 2, memory_bits: 1 }),
            Finding::Unfit { unfit: "too large".into() },
        ] {
            let measurement = of(&present, finding.clone());
            Record::save(&path, "standard", Target::Xc7, measurement.clone()).unwrap();
            Record::save(&path, "standard", Target::Ecp5, of("module old;", finding)).unwrap();
            let record = Record::read(&path).unwrap();
            assert_eq!(record.current(&subject, Target::Xc7).unwrap(), Some(&measurement));
            assert_eq!(record.current(&subject, Target::Ecp5).unwrap(), None);
        }
    }
}
