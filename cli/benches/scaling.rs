//! How the assembler's and the checker's time and memory grow with a source, on Linux.
//!
//! Each measurement has a process of its own, so that the peak of memory is its own.

use std::{env, fs, process::Command};

use anyhow::{Context, Result, ensure};
use ecc19_assembler::{Source, assemble};
use ecc19_firmware::Library;
use ecc19_isa::CORES;

const SCALES: [usize; 4] = [1, 2, 5, 10];
const RUNS: u32 = 5;

/// A name for a source at scale 1, and the source at any scale.
type Shape = (&'static str, fn(usize) -> String);

const SHAPES: [Shape; 8] = [
    ("100 kB of text", |scale| {
        let line = "    MULP r1, r2, t + 1      ; a line of 50 bytes.\n";
        format!(".if 0\n{}.endif", line.repeat(2000 * scale))
    }),
    ("100 kB in one line", |scale| format!(".assert max(1{})", ", 123".repeat(20_000 * scale))),
    ("10,000 names", |scale| {
        let names = numbered(10_000 * scale, |i| format!(".equ x{}, x{i} + 1", i + 1));
        format!(".equ x0, 0\n{names}")
    }),
    ("5,000 macro calls", |scale| {
        let calls = "add 1\n".repeat(5000 * scale);
        format!(".set sum, 0\n.macro add x\n.set sum, sum + x\n.endmacro\n{calls}")
    }),
    ("400 points", |scale| format!(".assert sum(i, {}, point_x(n / (i + 2)))", 400 * scale)),
    ("819 instructions in a row", |scale| {
        format!(
            ".input x\n.entry main\nLOAD r1, x\n{}HALT",
            "ADDP r1, r1, r1\n".repeat(819 * scale - 2)
        )
    }),
    ("819 instructions in routines", |scale| {
        let calls = numbered(273 * scale - 1, |i| format!("CALL f{i}"));
        let routine = |i| format!(".routine f{i}\nADDP r1, r1, r1\nRET\n.endroutine");
        format!(
            ".input x\n.entry main\nLOAD r1, x\n{calls}HALT\n{}",
            numbered(273 * scale - 1, routine)
        )
    }),
    ("819 instructions in loops", |scale| {
        let loops = "LOOP 9\nADDP r1, r1, r1\nENDLOOP\n".repeat(273 * scale - 1);
        format!(".input x\n.entry main\nLOAD r1, x\n{loops}HALT")
    }),
];

fn numbered(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|index| line(index) + "\n").collect()
}

fn main() -> Result<()> {
    let numbers: Vec<usize> = env::args().filter_map(|argument| argument.parse().ok()).collect();
    if let [shape, scale] = numbers[..] {
        return measure(&SHAPES[shape].1(scale));
    }
    for (index, (name, _)) in SHAPES.iter().enumerate() {
        print!("| {name} |");
        for scale in SCALES {
            let arguments = [index, scale].map(|number| number.to_string());
            let output = Command::new(env::current_exe()?).args(arguments).output()?;
            ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
            print!(" {} |", String::from_utf8(output.stdout)?);
        }
        println!();
    }
    Ok(())
}

/// Prints the mean cost of assembling and checking `body`.
fn measure(body: &str) -> Result<()> {
    let source = Source::new("scaling.e19", format!(".unchecked\n.curve secp256k1\n{body}"));
    let start = nanoseconds_on_processor()?;
    for _ in 0..RUNS {
        ecc19_checker::check(&assemble(&source, &Library, &[])?, &CORES[0]);
    }
    let milliseconds = (nanoseconds_on_processor()? - start) / f64::from(RUNS) / 1e6;
    let peak_mebibytes = number_after("/proc/self/status", "VmHWM:")? / 1024.0;
    print!("{milliseconds:.0} ms, {peak_mebibytes:.0} MiB");
    Ok(())
}

fn nanoseconds_on_processor() -> Result<f64> {
    // The kernel brings the count up to date when the thread yields.
    std::thread::yield_now();
    number_after("/proc/self/schedstat", "")
}

fn number_after(file: &str, label: &str) -> Result<f64> {
    let text = fs::read_to_string(file)?;
    let word = text.split_once(label).and_then(|(_, rest)| rest.split_whitespace().next());
    Ok(word.with_context(|| format!("{file} lacks `{label}`"))?.parse()?)
}
