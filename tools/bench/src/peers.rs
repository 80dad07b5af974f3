//! What is timed beside an engine, in the same run and on one thread.

use std::{hint::black_box, time::Duration};

use ecc19_emulator::Interpreter;
use ecc19_firmware::signature::{Signer, Verifier};
use ecc19_isa::Core;

use crate::{
    error::{Result, library},
    openssl, sample,
    workload::{MESSAGES, Workload, public_root},
};

/// How long each operation is repeated. `openssl speed` takes no less.
pub const PATIENCE: Duration = Duration::from_secs(1);

/// Operations a second.
#[derive(Clone, Copy)]
pub struct Rates {
    /// Signatures.
    pub sign: f64,
    /// Verifications.
    pub verify: f64,
}

/// The rates of one of RustCrypto's curve crates.
macro_rules! rust_crypto {
    ($library:ident) => {{
        let key = $library::ecdsa::SigningKey::from_slice(&[19; 32]).map_err(library)?;
        rates_of::<$library::ecdsa::Signature>(&key, key.verifying_key())?
    }};
}

/// A comparison that has what it needs, so that a lack shows before anything is measured.
pub struct Comparison<'a> {
    workload: &'a Workload,
    /// OpenSSL's name and version.
    pub openssl: String,
}

impl<'a> Comparison<'a> {
    /// Fails unless the workload has signatures, and OpenSSL is there.
    pub fn new(workload: &'a Workload) -> Result<Self> {
        workload.signatures()?;
        Ok(Self { workload, openssl: openssl::version()? })
    }

    /// The name, the curve and the rates of each peer. The first is the interpreter for `core`.
    pub fn run(&self, core: &Core) -> Result<[(&'static str, String, Rates); 4]> {
        Ok([
            ("interp", self.workload.name(), self.interpreter(core)?),
            ("openssl", "P-256".into(), openssl::rates()?),
            ("p256", "P-256".into(), rust_crypto!(p256)),
            ("k256", "secp256k1".into(), rust_crypto!(k256)),
        ])
    }

    fn interpreter(&self, core: &Core) -> Result<Rates> {
        let (workload, engine) =
            (self.workload, &mut Interpreter::wired(core, public_root().into()));
        workload.firmware.attach(engine)?;
        let ours = workload.hold(engine, &workload.key)?.value;
        let [sign, verify] = sample::signatures(workload, engine, &ours, PATIENCE)?;
        Ok(Rates { sign: sign.per_second, verify: verify.per_second })
    }
}

/// A library hashes and signs the engines' messages. Its keys and signatures are already parsed.
fn rates_of<S>(signer: &impl Signer<S>, verifier: &impl Verifier<S>) -> Result<Rates> {
    let mut cases = MESSAGES.map(str::as_bytes).map(|message| (message, signer.sign(message)));
    let sign = sample::repeat(&mut cases, PATIENCE, |(message, signature)| {
        *signature = black_box(signer.try_sign(black_box(message)).map_err(library)?);
        Ok(0)
    })?;
    let verify = sample::repeat(&mut cases, PATIENCE, |(message, signature)| {
        verifier.verify(black_box(message), signature).map(|()| 0).map_err(library)
    })?;
    Ok(Rates { sign: sign.per_second, verify: verify.per_second })
}
