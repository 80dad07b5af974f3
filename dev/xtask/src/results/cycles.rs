//! Counting cycles on the interpreter: by `ecc19 bench`, and of the programs that it does not run.

use std::{collections::BTreeMap, env, process::Command, slice, time::Duration};

use anyhow::{Context, Result, anyhow, ensure};
use ecc19_assembler::{Curve, Source, assemble};
use ecc19_bench::{OPERATIONS, Workload, sample};
use ecc19_emulator::Interpreter;
use ecc19_firmware::{Hash, KnownKeys, Library, SecretKey, Weierstrass, binary::Binary};
use ecc19_isa::{Core, Engine, FieldKind, Image, Request, Word};
use serde::Deserialize;

use super::designs::{Kind, SMALL, Subject};

pub const SECP256K1: &str = "secp256k1";
pub const P256: &str = "P-256";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Operation {
    Pubkey,
    Sign,
    Verify,
    Ecdh,
    /// `examples/sign.e19`.
    PaperSign,
    /// `examples/ladder.e19`.
    PaperLadder,
    /// On a binary curve, key agreement with a compressed peer.
    CompressedEcdh,
    /// On a binary curve, the firmware's ladder alone.
    Ladder,
    /// `examples/binary_edwards.e19`.
    EdwardsLadder,
    /// On P-256, verification from a key's table.
    KnownVerify,
    /// The making of that table.
    PrepareKey,
}

/// What [`OPERATIONS`] are called here.
const COLUMNS: [Operation; OPERATIONS.len()] =
    [Operation::Pubkey, Operation::Sign, Operation::Verify, Operation::Ecdh];

/// The cycles of one curve on one design.
pub struct Counts {
    pub design: String,
    pub curve: String,
    pub cycles: BTreeMap<Operation, u64>,
}

/// Every count. The `ecc19` command must have been built.
pub fn count() -> Result<Vec<Counts>> {
    let mut all = bench(&[])?;
    for variant in Subject::sweep().filter(|subject| subject.kind == Kind::Variant) {
        let bits = variant.core.digit_bits.to_string();
        all.extend(bench(&["--digit-bits", &bits, "--curve", SECP256K1])?);
    }
    for Counts { design, curve, cycles } in &mut all {
        let core = Subject::named(design)?.core;
        if core.field == FieldKind::Binary {
            cycles.extend(binary_programs(&core, curve)?);
        } else if curve == SECP256K1 {
            cycles.extend(paper_programs(&core)?);
        } else if curve == P256 && !core.is_vault() {
            cycles.extend(known_key(&core)?);
        }
    }
    for curve in [SECP256K1, P256] {
        all.push(small_firmware(curve)?);
    }
    Ok(all)
}

/// The command's engines have the default memories, and so never take this firmware.
fn small_firmware(curve: &str) -> Result<Counts> {
    let workloads =
        Workload::all(slice::from_ref(Curve::builtin(curve).context("no such curve")?))?;
    let engine = &mut Interpreter::new(&Subject::named(SMALL)?.core);
    workloads[0].firmware.attach(engine)?;
    let samples = COLUMNS.into_iter().zip(sample::take(&workloads[0], engine, Duration::ZERO)?);
    let cycles =
        samples.filter_map(|(operation, sample)| Some((operation, sample?.cycles))).collect();
    Ok(Counts { design: SMALL.into(), curve: curve.into(), cycles })
}

/// What `ecc19 bench --json` prints.
#[derive(Deserialize)]
struct Report {
    table: Vec<Row>,
}

#[derive(Deserialize)]
struct Row {
    curve: String,
    core: String,
    #[serde(flatten)]
    operations: BTreeMap<String, Sample>,
}

#[derive(Deserialize)]
struct Sample {
    cycles: u64,
}

fn bench(options: &[&str]) -> Result<Vec<Counts>> {
    let program = env::current_exe()?.with_file_name("ecc19");
    let output = Command::new(&program).args(["bench", "--json"]).args(options).output();
    let output = output.with_context(|| format!("cannot start {}", program.display()))?;
    let text = String::from_utf8_lossy(&output.stdout);
    ensure!(output.status.success(), "`ecc19 bench` failed: {text}");
    let Report { table } = serde_json::from_str(&text)?;
    let counts = |Row { curve, core, operations }| {
        let keys = OPERATIONS.into_iter().zip(COLUMNS);
        let found = |(key, operation)| Some((operation, operations.get(key)?.cycles));
        Counts { design: core, curve, cycles: keys.filter_map(found).collect() }
    };
    Ok(table.into_iter().map(counts).collect())
}

/// One signature stands for all: only a rare case of the group law would change the count.
fn known_key(core: &Core) -> Result<[(Operation, u64); 2]> {
    let curve = Curve::builtin(P256).context("P-256 is not built in")?;
    let (signer, known) = (Weierstrass::new(curve)?, KnownKeys::new(curve)?);
    let (key, digest) = (SecretKey::from_bytes(curve, &[19; 32])?, [7; 32]);
    let engine = &mut load(core, signer.image())?;
    let point = signer.public_key(engine, &key)?.value;
    let signature = signer.sign(engine, &key, Hash::Sha256, &digest)?.value;
    engine.load(known.image())?;
    let table = known.prepare(engine, &point)?;
    let verdict = known.verify(engine, &table.value, &digest, &signature, false)?;
    ensure!(verdict.value.is_valid(), "a signature under a known key was refused");
    Ok([(Operation::KnownVerify, verdict.cycles), (Operation::PrepareKey, table.cycles)])
}

// The programs below take the same cycles for every valid input, so small numbers serve.

fn paper_programs(core: &Core) -> Result<[(Operation, u64); 2]> {
    let curve = Curve::builtin(SECP256K1).context("secp256k1 is not built in")?;
    let parameter = |name| curve.parameter(name).and_then(Word::from_biguint).context("no G");
    let (k, x, y) = (Word::from(19), parameter("gx")?, parameter("gy")?);

    let mut signer = load(core, &example("sign.e19", &[])?)?;
    signer.set_key(&k)?;
    let sign = run(&mut signer, "sign", &[("digest", &k), ("nonce", &k)])?;
    let mut ladder = load(core, &example("ladder.e19", &[])?)?;
    let ladder = run(&mut ladder, "multiply", &[("k", &k), ("x", &x), ("y", &y)])?;
    Ok([(Operation::PaperSign, sign), (Operation::PaperLadder, ladder)])
}

fn binary_programs(core: &Core, name: &str) -> Result<Vec<(Operation, u64)>> {
    let curve = Curve::builtin(name).with_context(|| format!("{name} is not built in"))?;
    let firmware = Binary::new(curve)?;
    let engine = &mut load(core, firmware.as_ref())?;
    let key = SecretKey::from_bytes(curve, &[19])?;
    let peer = firmware.public_key(engine, &key)?.value.compress();
    let compressed = firmware.ecdh(engine, &key, &peer, false)?.cycles;

    let entry = ".entry ladder\nCALL binary_ladder\nHALT";
    let text = format!(".curve {name}\n.include \"binary_ladder.e19\"\n{entry}\n");
    let image = assemble(&Source { name: name.into(), text }, &Library, &[])?.image;
    let ladder = run(&mut load(core, &image)?, "ladder", &[])?;

    let mut counts = vec![(Operation::CompressedEcdh, compressed), (Operation::Ladder, ladder)];
    if let Some(koblitz) = ["sect233r1", "sect233k1"].iter().position(|it| *it == name) {
        let mut engine = load(core, &example("binary_edwards.e19", &[("KOBLITZ", koblitz)])?)?;
        let k = Word::from(19);
        let cycles = run(&mut engine, "multiply", &[("k", &k), ("w", &k)])?;
        counts.push((Operation::EdwardsLadder, cycles));
    }
    Ok(counts)
}

fn example(name: &str, defines: &[(&str, usize)]) -> Result<Image> {
    let source = ecc19_examples::source(name).with_context(|| format!("no example {name}"))?;
    let defines: Vec<_> = defines.iter().map(|&(name, it)| (name.into(), it.into())).collect();
    Ok(assemble(&source, &ecc19_examples::include, &defines)?.image)
}

fn load(core: &Core, image: &Image) -> Result<Interpreter> {
    let mut engine = Interpreter::new(core);
    engine.load(image)?;
    Ok(engine)
}

fn run(engine: &mut Interpreter, entry: &str, inputs: &[(&str, &Word)]) -> Result<u64> {
    let outcome = engine.run(&Request::new(entry, inputs))?;
    outcome.result.map_err(|trap| anyhow!("the entry `{entry}` trapped: {trap}"))?;
    Ok(outcome.cycles)
}
