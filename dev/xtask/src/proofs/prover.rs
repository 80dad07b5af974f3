//! Putting one question to Yosys and ABC.

use std::{
    fmt,
    fs::{self, File},
    path::{Path, PathBuf},
    process, thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use ecc19_isa::{
    Datapath, Op, Slot,
    image::HeaderField,
    registers::{Command, Register, slot_address},
};

use super::{claims::Claim, harnesses::Method};
use crate::shell::root;

const HARNESSES: &str = "hw/formal";
/// For each run of a tool.
const TIME_LIMIT: Duration = Duration::from_secs(600);
/// In cycles.
const LONGEST_TRACE: u32 = 1000;
/// The cycles by which a read of the window `Rom` is slower than any other.
const ROM_DELAY: u32 = 2;

/// What the prover is to look for a trace against.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    /// The harness's assertions.
    Assertions,
    /// The same, in a design that is known to break them.
    Fault,
    /// The denial of its `cover` statement.
    Traffic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Proof,
    Trace,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Proof => "no trace, where there must be one",
            Self::Trace => "a counterexample",
        })
    }
}

pub struct Prover {
    /// The folder of `yosys` and `yosys-abc`.
    programs: PathBuf,
}

impl Prover {
    pub fn new(programs: PathBuf) -> Self {
        Self { programs }
    }

    /// Asks about `verilog`, in a fresh `folder`.
    pub fn ask(
        &self,
        claim: &Claim,
        verilog: &str,
        question: Question,
        folder: &Path,
    ) -> Result<Verdict> {
        if folder.exists() {
            fs::remove_dir_all(folder)?;
        }
        fs::create_dir_all(folder)?;
        for file in fs::read_dir(root().join(HARNESSES))? {
            let file = file?;
            fs::copy(file.path(), folder.join(file.file_name()))?;
        }
        fs::write(folder.join("design.v"), verilog)?;
        fs::write(folder.join("defines.vh"), defines(claim, question))?;
        fs::write(folder.join("question.ys"), yosys_script(claim, question))?;
        fs::write(folder.join("question.abc"), abc_script(claim.harness.method, question))?;

        self.run("yosys", ["-s", "question.ys"], folder)?;
        verdict(&self.run("yosys-abc", ["-f", "question.abc"], folder)?)
    }

    /// Runs a tool within the time limit, and returns its log.
    fn run(&self, program: &str, arguments: [&str; 2], folder: &Path) -> Result<String> {
        let path = folder.join(program).with_extension("log");
        let log = File::create(&path)?;
        let mut command = process::Command::new(self.programs.join(program));
        command.args(arguments).current_dir(folder).stdout(log.try_clone()?).stderr(log);
        let mut child = command.spawn().with_context(|| format!("cannot start {program}"))?;

        let start = Instant::now();
        while start.elapsed() < TIME_LIMIT {
            if let Some(status) = child.try_wait()? {
                ensure!(status.success(), "{program} failed ({status})");
                return Ok(fs::read_to_string(path)?);
            }
            thread::sleep(Duration::from_millis(20));
        }
        child.kill()?;
        child.wait()?;
        bail!("{program} took more than {} s", TIME_LIMIT.as_secs())
    }
}

/// The macros by which a harness knows its design and the instruction set.
fn defines(claim: &Claim, question: Question) -> String {
    let (core, key_product) = (claim.core, Op::MulPrvKey.spec());
    let mut macros = vec![
        format!("TOP {}", claim.design().top_module()),
        format!("MODULE(name) ecc19_{}_``name", core.name),
        format!("WIDTH {}", core.word_bits()),
        claim.interface.name().to_uppercase(),
        format!("KEY_SLOT {}", Slot::Key as u32),
        format!("KEY_ADDRESS {}", slot_address(Slot::Key)),
        format!("MUL_PRV_KEY {}", key_product.pattern),
        format!("MUL_PRV_KEY_MASK {}", key_product.mask()),
        format!("CODE_WORDS {}", core.code_words),
        format!("DATA_WORDS {}", core.data_words),
        format!("COMMAND_ADDRESS {}", Register::Command as u32),
        format!("SELECT {}", Command::Select as u32),
        format!("ROM_DELAY {}", if core.is_vault() { ROM_DELAY } else { 0 }),
        format!("HEADER_LIMBS {}", HeaderField::ALL.len()),
    ];
    macros.extend(HeaderField::ALL.map(|field| format!("HEADER_{field:?} {}", field as u32)));
    let flags = [
        ("DIGIT_SERIAL", core.datapath == Datapath::DigitSerial),
        ("VAULT", core.is_vault()),
        ("INDUCTION", question == Question::Assertions),
    ];
    macros.extend(flags.into_iter().filter(|(_, is_set)| *is_set).map(|(name, _)| name.into()));
    macros.iter().map(|text| format!("`define {text}\n")).collect()
}

fn yosys_script(claim: &Claim, question: Question) -> String {
    let traffic = match question {
        Question::Assertions | Question::Fault => "",
        Question::Traffic => "script traffic.ys\n",
    };
    format!(
        "read_verilog -defer design.v\n\
         read_verilog -formal -sv defines.vh {}.sv\n\
         hierarchy -check -top harness\n\
         setattr -unset keep_hierarchy\n\
         script {}.ys\n\
         {traffic}\
         script aiger.ys\n",
        claim.harness.name, claim.harness.script
    )
}

fn abc_script(method: Method, question: Question) -> String {
    let steps = match method {
        Method::FromAnyState { cycles } => &format!("frames -F {cycles} -i; orpos; &get; &kissat"),
        Method::Reachability if question == Question::Assertions => "fold; strash; pdr",
        // A bounded search finds a short trace at once, where PDR can take minutes.
        Method::Reachability => &format!("fold; strash; bmc3 -F {LONGEST_TRACE}"),
        Method::Induction { cycles } if question == Question::Assertions => {
            &format!("orpos; bmc3 -F {cycles}; ind -F {cycles}")
        }
        Method::Induction { .. } => &format!("orpos; bmc3 -F {LONGEST_TRACE}"),
        // One property for each compared bit is far easier than their conjunction.
        Method::Twins => "orpos; orpos -r; scorr; pdr",
    };
    format!("read problem.aig; {steps}\n")
}

/// ABC exits with success whatever it finds, so its log must give exactly one answer.
fn verdict(log: &str) -> Result<Verdict> {
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| log.contains(phrase));
    let proof = says(&["Property proved.", "Result: Unsatisfiable.", "Networks are equivalent."]);
    let trace = says(&["was asserted in frame", "Result: Satisfiable."]);
    ensure!(proof != trace, "ABC gave no verdict");
    Ok(if proof { Verdict::Proof } else { Verdict::Trace })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_clear_answer_is_a_verdict() {
        assert_eq!(verdict("Property proved.  Time = 1 sec").unwrap(), Verdict::Proof);
        assert_eq!(verdict("Result: Unsatisfiable.").unwrap(), Verdict::Proof);
        assert_eq!(verdict("Result: Satisfiable.").unwrap(), Verdict::Trace);
        for log in ["", "Property UNDECIDED.", "Property proved. Result: Satisfiable."] {
            assert!(verdict(log).is_err(), "{log}");
        }
    }
}
