//! NIST's short messages, through the hash unit.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use ecc19_assembler::{Source, assemble};
use ecc19_firmware::Library;
use ecc19_isa::{Core, Engine, Request, UNIT_BYTES};

use super::{engines, read};

/// Each file, and the entry of `hashes.e19` for it.
const FILES: [(&str, &str); 2] =
    [("nist-SHA256ShortMsg.rsp", "sha256"), ("nist-SHA512ShortMsg.rsp", "sha512")];

struct Case {
    message: Vec<u8>,
    digest: Vec<u8>,
}

/// Runs every case on every engine, and gives the number of failures.
pub fn run(folder: &Path) -> Result<usize> {
    let source = Source { name: "hashes.e19".into(), text: include_str!("hashes.e19").into() };
    let image = assemble(&source, &Library, &[])?.image;
    let mut engines = engines(Core::first_fit(image.needs())?)?;
    let mut failures = 0;
    for (file, entry) in FILES {
        let cases = read(&folder.join(file), parse)?;
        println!("{file}: {} run", cases.len());
        for (label, engine) in &mut engines {
            engine.load(&image)?;
            let mut failed = 0;
            for Case { message, digest } in &cases {
                if !hash(engine, entry, message)?.starts_with(digest) {
                    println!("  FAILED on the {label}: {file}: {} bytes", message.len());
                    failed += 1;
                }
            }
            println!("  {:>5} ran on the {label}, {failed} failed", cases.len());
            failures += failed;
        }
    }
    Ok(failures)
}

fn hash(engine: &mut dyn Engine, entry: &str, message: &[u8]) -> Result<Vec<u8>> {
    let outputs = engine.run(&Request { message: &message, ..Request::new(entry, &[]) })?.result?;
    let mut digest = vec![0; 2 * UNIT_BYTES];
    for (bytes, name) in digest.chunks_mut(UNIT_BYTES).zip(["first", "second"]) {
        outputs[name].write_be_bytes(bytes);
    }
    Ok(digest)
}

/// Records of `Len` in bits, `Msg` and `MD`. The empty message is written as one byte.
fn parse(text: &str) -> Result<Vec<Case>> {
    let values = |name: &'static str| text.lines().filter_map(move |it| it.strip_prefix(name));
    let case = |((bits, message), digest): ((&str, &str), &str)| {
        let (message, digest) = (hex::decode(message)?, hex::decode(digest)?);
        let message = message.get(..bits.parse::<usize>()? / 8).context("a message is cut")?;
        ensure!(digest.len() >= UNIT_BYTES, "a digest is cut");
        Ok(Case { message: message.into(), digest })
    };
    values("Len = ").zip(values("Msg = ")).zip(values("MD = ")).map(case).collect()
}
