//! Area, clock and bitstream of a design, from Yosys and nextpnr.
//!
//! A [`Flow`] counts the cells of any [`Source`], and routes a design as it is [`Measured`] on a
//! [`Family`]. A [`BoardDesign`] is a core with the clock, the reset and the pins of a [`Board`].

mod artix;
mod board;
mod clock;
mod error;
mod family;
mod floorplan;
mod gates;
mod measured;
mod routing;
mod tools;
mod xc7;

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use self::tools::Program;
pub use self::{
    board::{Board, BoardDesign},
    error::SynthesisError,
    family::{Family, Placer},
    gates::{CellLibrary, Gates},
    measured::Measured,
    routing::{Placement, Routing},
    tools::{NEXTPNR_VERSION, Tools, YOSYS_VERSION},
};
use crate::children::Warden;

/// The name under which the tools see the Verilog.
const DESIGN_FILE: &str = "design.v";

/// A whole design.
#[derive(Clone, Copy, Debug)]
pub struct Source<'a> {
    /// The text of all its modules.
    pub verilog: &'a str,
    /// The name of the top one.
    pub top: &'a str,
}

/// What a design takes of an FPGA, in the units of its family.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Area {
    /// Look-up tables, as logic or as memory: of six inputs in the 7-series, of four in Lattice's.
    pub luts: u64,
    /// Flip-flops.
    pub flip_flops: u64,
    /// DSP48E1 blocks, or Lattice's multipliers: of 16 bits in the iCE40, else of 18.
    pub dsps: u64,
    /// Block RAMs: of 36 Kbit in the 7-series, which can be half used; of 4 Kbit in the iCE40; else of 18.
    pub brams: f64,
}

impl Area {
    /// Each resource of which this is more than `most`: its name, this amount, and that one.
    pub fn excess_over(self, most: Self) -> impl Iterator<Item = (&'static str, f64, f64)> {
        let units = ["LUTs", "flip-flops", "DSP blocks", "block RAMs"];
        (units.into_iter().zip(self.amounts()).zip(most.amounts()))
            .filter_map(|((unit, used), most)| (used > most).then_some((unit, used, most)))
    }

    fn amounts(self) -> [f64; 4] {
        [self.luts as f64, self.flip_flops as f64, self.dsps as f64, self.brams]
    }
}

/// What the tools found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Figures {
    /// The part, or the family if no part was chosen.
    pub device: &'static str,
    /// The area.
    pub area: Area,
    /// The fastest clock, if the design was routed.
    pub mhz: Option<f64>,
    /// The placer that led to it.
    pub placer: Option<Placer>,
    /// The version of each tool that ran, by its name.
    pub versions: BTreeMap<&'static str, String>,
}

/// The way in which designs are put through the tools.
#[derive(Clone, Copy)]
pub struct Flow<'a> {
    /// Where the tools are.
    pub tools: &'a Tools,
    /// A new or empty folder in which to work, and to leave the logs. `None` leaves nothing.
    pub keep: Option<&'a Path>,
    /// Hears of each step.
    pub progress: &'a dyn Fn(&str),
}

impl<'a> Flow<'a> {
    fn start(&self) -> Result<Job<'a>, SynthesisError> {
        let (warden, temporary) =
            Warden::with_folder().map_err(SynthesisError::file(&std::env::temp_dir()))?;
        let folder = match self.keep {
            Some(folder) => claim(folder).map_err(SynthesisError::file(folder))?,
            None => temporary,
        };
        Ok(Job { folder, is_secret: false, progress: self.progress, warden })
    }
}

/// Makes sure that `folder` exists and is empty, so that no file is lost and no result is stale.
fn claim(folder: &Path) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    match fs::read_dir(folder)?.next() {
        None => Ok(folder.into()),
        Some(_) => Err(io::Error::other("the folder is not empty")),
    }
}

/// One design's folder. Tools run inside it and are given bare file names, since those built for
/// WebAssembly may see nothing else.
struct Job<'a> {
    folder: PathBuf,
    is_secret: bool,
    progress: &'a dyn Fn(&str),
    warden: Warden,
}

impl Job<'_> {
    /// Makes this the job of a design that holds a secret. Its folder is closed to other users now,
    /// and so is each file when the job ends, since the tools choose the modes of theirs.
    fn conceal(&mut self) -> Result<(), SynthesisError> {
        self.is_secret = true;
        close_to_others(&self.folder).map_err(SynthesisError::file(&self.folder))
    }

    /// Has Yosys run `synthesis` on `source`, and then `output`.
    fn synthesise(
        &self,
        yosys: &Program,
        Source { verilog, top }: Source<'_>,
        synthesis: &str,
        output: &str,
    ) -> Result<(), SynthesisError> {
        // The name becomes part of a script.
        if !is_identifier(top) {
            return Err(SynthesisError::TopName(top.into()));
        }
        self.write(DESIGN_FILE, verilog)?;
        (self.progress)(&format!("synthesising `{top}` with Yosys {}", yosys.version));
        let script = format!("read_verilog {DESIGN_FILE}; {synthesis} -top {top}; {output}");
        // A full log tells of constants, and counts the LUTs that hold ones.
        let quiet = self.is_secret.then_some("-q");
        yosys.run(self, &Vec::from_iter(quiet.into_iter().chain(["-p", &script])))
    }

    fn write(&self, name: &str, text: &str) -> Result<(), SynthesisError> {
        let path = self.folder.join(name);
        fs::write(&path, text).map_err(SynthesisError::file(&path))
    }

    fn read(&self, name: &str) -> Result<Vec<u8>, SynthesisError> {
        let path = self.folder.join(name);
        fs::read(&path).map_err(SynthesisError::file(&path))
    }
}

impl Drop for Job<'_> {
    fn drop(&mut self) {
        if self.is_secret {
            // A file that this misses is still in the closed folder.
            for file in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
                let _ = close_to_others(&file.path());
            }
        }
    }
}

#[cfg(unix)]
fn close_to_others(path: &Path) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;

    let mode = fs::metadata(path)?.permissions().mode();
    fs::set_permissions(path, fs::Permissions::from_mode(mode & 0o700))
}

/// Elsewhere a file has the permissions of the folder in which its user put it.
#[cfg(not(unix))]
fn close_to_others(_: &Path) -> io::Result<()> {
    Ok(())
}

fn is_identifier(name: &str) -> bool {
    name.starts_with(|first: char| !first.is_ascii_digit())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `echo` stands in for Yosys, so that the log shows its arguments.
    #[cfg(unix)]
    #[test]
    fn a_secret_job_is_quiet_and_leaves_nothing_for_other_users() {
        use std::os::unix::fs::PermissionsExt;

        let folder = tempfile::tempdir().unwrap();
        let is_closed = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o77 == 0;
        fs::set_permissions(&folder, fs::Permissions::from_mode(0o755)).unwrap();
        let flow = Flow { tools: &Tools::pinned(), keep: Some(folder.path()), progress: &|_| () };
        let mut job = flow.start().unwrap();
        job.conceal().unwrap();
        assert!(is_closed(folder.path()));
        let echo = Program::probe(&tools::YOSYS, &which::which("echo").unwrap()).unwrap();
        job.synthesise(&echo, Source { verilog: "secret", top: "top" }, "", "").unwrap();
        assert!(job.read("yosys.log").unwrap().starts_with(b"-q -p"));

        let design = folder.path().join(DESIGN_FILE);
        fs::set_permissions(&design, fs::Permissions::from_mode(0o644)).unwrap();
        drop(job);
        assert!(is_closed(&design));
    }

    #[test]
    fn only_a_plain_identifier_names_a_top_module() {
        assert!(["ecc19_wide", "_adder2"].into_iter().all(is_identifier));
        assert!(!["", "2x", "top; stat", "-flatten"].into_iter().any(is_identifier));
    }
}
