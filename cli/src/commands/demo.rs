use anyhow::Result;
use clap::Args;
use ecc19_firmware::{Hash, SecretKey, Weierstrass};
use k256::ecdsa::{SigningKey, signature::Signer};

use crate::{curves, engine::EngineChoice, report::Report};

const CURVE: &str = "secp256k1";
const HASH: Hash = Hash::Sha256;
const KEY: &[u8; 32] = b"a key for the demo, known to all";
const MESSAGE: &str = "Pay 19 coins to the bearer";
const TAMPERED: &str = "Pay 91 coins to the bearer";

/// Sign and verify built-in input, and compare with RustCrypto's k256
#[derive(Args)]
#[command(after_help = "Examples:\n  ecc19 demo\n  ecc19 demo --engine rtl")]
pub struct Demo {
    #[command(flatten)]
    engine: EngineChoice,
}

/// One operation on the engine, and what must hold of its result.
struct Step {
    operation: &'static str,
    cycles: u64,
    claim: &'static str,
    holds: bool,
}

impl Demo {
    pub fn run(self) -> Result<Report> {
        let curve = curves::named(CURVE)?;
        let ecdsa = Weierstrass::new(curve)?;
        let engine = &mut *self.engine.start(ecdsa.image())?;
        let secret = SecretKey::from_bytes(curve, KEY)?;
        let [digest, tampered] = [MESSAGE, TAMPERED].map(|text| HASH.digest(text.as_bytes()));

        let public = ecdsa.public_key(engine, &secret)?;
        let signature = ecdsa.sign(engine, &secret, HASH, &digest)?;
        let genuine = ecdsa.verify(engine, &public.value, &digest, &signature.value, true)?;
        let forged = ecdsa.verify(engine, &public.value, &tampered, &signature.value, true)?;

        // k256 only checks: nothing that it computes is shown as a result.
        let oracle = SigningKey::from_slice(KEY)?;
        let expected: k256::ecdsa::Signature = oracle.sign(MESSAGE.as_bytes());
        let same_key =
            public.value.to_sec1() == oracle.verifying_key().to_sec1_point(false).as_bytes();
        let same_signature = signature.value.to_bytes(curve) == expected.to_vec();

        let step = |operation, cycles, claim, holds| Step { operation, cycles, claim, holds };
        let steps = [
            step("public key", public.cycles, "agrees with k256", same_key),
            step("sign", signature.cycles, "agrees with k256", same_signature),
            step("verify", genuine.cycles, "accepts the message", genuine.value.is_valid()),
            step("verify", forged.cycles, "refuses a tampered message", !forged.value.is_valid()),
        ];
        let (core, r, s) = (engine.core().name, signature.value.r, signature.value.s);
        let report = Report::default()
            .line(format_args!("ECDSA on {CURVE} with {HASH}, by microcode on core `{core}`"))
            .line("")
            .line(format_args!("message  {MESSAGE:?}\nr        {r:#x}\ns        {s:#x}"))
            .line("")
            .field("core", core)
            .outputs([("r", r), ("s", s)]);
        Ok(judge(report, &steps))
    }
}

/// Adds a line for each step. The answer is no unless every claim holds.
fn judge(mut report: Report, steps: &[Step]) -> Report {
    for Step { operation, cycles, claim, holds } in steps {
        let mark = if *holds { "ok" } else { "FAILED" };
        report = report.line(format_args!("{operation:<10} {cycles:>7} cycles   {mark}: {claim}"));
    }
    let report = report.field("cycles", steps.iter().map(|step| step.cycles).sum::<u64>());
    match steps.iter().find(|step| !step.holds) {
        None => report.field("valid", true),
        Some(Step { operation, claim, .. }) => (report.refuse().field("valid", false))
            .field("error", format!("failed check: {operation} {claim}")),
    }
}
