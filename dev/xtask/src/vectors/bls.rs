//! EIP-2537's multiples in G1 of BLS12-381, by the example for that curve.

use std::path::Path;

use anyhow::{Context, Result};
use ecc19_assembler::{Source, assemble};
use ecc19_firmware::Library;
use ecc19_isa::{Core, Engine, Request, Word};
use serde::Deserialize;

use super::{case::Hex, engines, read};

const FILE: &str = "bls12-381-mul_G1.json";
const EXAMPLE: &str = include_str!("../../../../examples/bls12_381.e19");
const COORDINATE_BYTES: usize = 64;

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Case {
    name: String,
    /// x, y and the scalar.
    input: Hex,
    /// x and y.
    expected: Hex,
}

/// Runs every case on every engine, and gives the number of failures.
pub fn run(folder: &Path) -> Result<usize> {
    let cases: Vec<Case> = read(&folder.join(FILE), |text| Ok(serde_json::from_str(text)?))?;
    let image = assemble(&Source::new("bls12_381.e19", EXAMPLE), &Library, &[])?.image;
    println!("{FILE}: {} run", cases.len());
    let mut failures = 0;
    for (label, mut engine) in engines(Core::first_fit(image.needs())?)? {
        engine.load(&image)?;
        let mut failed = 0;
        for Case { name, input, expected } in &cases {
            let [x, y, k] = words(input).with_context(|| format!("{name} is malformed"))?;
            let inputs = [("point-0", &x), ("point-1", &y), ("k", &k)];
            let outputs = engine.run(&Request::new("multiply", &inputs))?.result;
            let product = outputs.map(|it| ["product-0", "product-1"].map(|name| it[name].clone()));
            if product != Ok(words(expected).with_context(|| format!("{name} is malformed"))?) {
                println!("  FAILED on the {label}: {FILE}: {name}");
                failed += 1;
            }
        }
        println!("  {:>5} ran on the {label}, {failed} failed", cases.len());
        failures += failed;
    }
    Ok(failures)
}

fn words<const COUNT: usize>(Hex(bytes): &Hex) -> Option<[Word; COUNT]> {
    let words: Option<Vec<_>> = bytes.chunks(COORDINATE_BYTES).map(Word::from_be_bytes).collect();
    words?.try_into().ok()
}
