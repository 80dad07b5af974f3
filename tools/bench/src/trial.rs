//! Every operation of one curve, run once and checked.

use ecc19_firmware::Timed;
use ecc19_isa::Engine;

use crate::{
    error::{Result, library},
    oracles::{Oracle, Results},
    workload::{MESSAGES, OPERATIONS, Workload},
};

const MESSAGE: &[u8] = MESSAGES[0].as_bytes();
const TAMPERED: &[u8] = MESSAGES[1].as_bytes();

/// What one run of a workload has shown.
#[derive(Default)]
#[non_exhaustive]
pub struct Trial {
    /// The name of the engine's core.
    pub core: &'static str,
    /// The library that it was compared with, if one has the curve.
    pub oracle: Option<&'static str>,
    /// For each of [`OPERATIONS`] that the scheme has.
    pub cycles: [Option<u64>; OPERATIONS.len()],
    /// With the runs that only served a check.
    pub total_cycles: u64,
    /// Each check that did not hold.
    pub failures: Vec<String>,
}

impl Trial {
    /// Runs every operation on an engine that holds the workload's image.
    pub fn run(engine: &mut dyn Engine, workload: &Workload) -> Result<Self> {
        Self::against(Oracle::of(&workload.firmware), engine, workload)
    }

    fn against(
        oracle: Option<Oracle>,
        engine: &mut dyn Engine,
        workload: &Workload,
    ) -> Result<Self> {
        let Workload { firmware, key, peer_key } = workload;
        let mut trial = Self { core: engine.core().name, ..Self::default() };

        let held = trial.show("pubkey", workload.hold(engine, key)?);
        let point = &held.point;
        let mut results = Results { point: point.as_bytes().into(), signature: None, shared: None };
        if firmware.scheme().signs() {
            let scheme = workload.signatures()?;
            let signature =
                trial.show("sign", scheme.sign(engine, held.key(), &mut scheme.message(MESSAGE)?)?);
            let mut verify =
                |text| scheme.verify(engine, point, &mut scheme.message(text)?, &signature);
            let genuine = trial.show("verify", verify(MESSAGE)?);
            trial.check(genuine.is_valid(), "its own signature is refused");
            let forged = trial.count(verify(TAMPERED)?);
            trial.check(!forged.is_valid(), "a changed message is accepted");
            results.signature = Some(signature);
        }
        if firmware.scheme().agrees() {
            let peer = trial.count(workload.hold(engine, peer_key)?);
            let ours = trial.show("ecdh", firmware.agree(engine, held.key(), &peer.point, false)?);
            let theirs = trial.count(firmware.agree(engine, peer.key(), point, false)?);
            trial
                .check(ours.as_bytes() == theirs.as_bytes(), "the two sides get different secrets");
            results.shared = Some(ours.as_bytes().into());
        }
        if let Some(Oracle { name, compute, verify }) = oracle {
            let mut expected =
                compute(key.secret(), peer_key.secret(), MESSAGE).map_err(library)?;
            // A vault's nonces are fresh, so the library can only verify its signature.
            if firmware.vault().is_some()
                && let Some(signature) = results.signature.take()
            {
                let is_valid =
                    verify.is_some_and(|it| it(&expected.point, MESSAGE, &signature).is_ok());
                trial.check(is_valid, &format!("{name} refuses the signature"));
                expected.signature = None;
            }
            trial.compare(&results, &expected, name);
        }
        Ok(trial)
    }

    fn compare(&mut self, found: &Results, expected: &Results, oracle: &'static str) {
        self.oracle = Some(oracle);
        for (result, agrees) in [
            ("public key", found.point == expected.point),
            ("signature", found.signature == expected.signature),
            ("shared secret", found.shared == expected.shared),
        ] {
            self.check(agrees, &format!("the {result} is not {oracle}'s"));
        }
    }

    /// Counts a run, and gives it its column.
    fn show<T>(&mut self, operation: &str, run: Timed<T>) -> T {
        let column = OPERATIONS.iter().position(|name| *name == operation);
        self.cycles[column.expect("one of the operations")] = Some(run.cycles);
        self.count(run)
    }

    fn count<T>(&mut self, run: Timed<T>) -> T {
        self.total_cycles += run.cycles;
        run.value
    }

    fn check(&mut self, holds: bool, failure: &str) {
        self.failures.extend((!holds).then(|| failure.into()));
    }
}

#[cfg(test)]
mod tests {
    use ecc19_curves::Curve;
    use ecc19_emulator::Interpreter;
    use ecc19_isa::{CORES, Core};

    use super::*;
    use crate::public_root;

    fn workload() -> Workload {
        Workload::all(&Curve::builtins()[..1]).unwrap().remove(0)
    }

    /// k256, but with one bit of its `WHICH`th result flipped.
    fn spoilt<const WHICH: usize>() -> Oracle {
        let compute = |secret: &[u8], peer: &[u8], message: &[u8]| {
            let k256 = Oracle::of(&workload().firmware).unwrap();
            let mut results = (k256.compute)(secret, peer, message)?;
            let Results { point, signature, shared } = &mut results;
            [Some(point), signature.as_mut(), shared.as_mut()][WHICH].as_mut().unwrap()[9] ^= 1;
            Ok(results)
        };
        Oracle { compute, ..Oracle::of(&workload().firmware).unwrap() }
    }

    #[test]
    fn any_disagreement_with_the_oracle_is_a_failure() {
        let (workload, engine) = (workload(), &mut Interpreter::new(&CORES[0]));
        engine.load(workload.firmware.image()).unwrap();
        for (oracle, result) in [
            (spoilt::<0>(), "public key"),
            (spoilt::<1>(), "signature"),
            (spoilt::<2>(), "shared secret"),
        ] {
            let trial = Trial::against(Some(oracle), engine, &workload).unwrap();
            assert_eq!(trial.failures, [format!("the {result} is not k256's")]);
        }
    }

    #[test]
    fn a_core_with_small_memories_gets_firmware_to_match() {
        let compact = Core::named("compact").unwrap();
        let small = compact.with_memories(1024, 128).unwrap();
        let workloads = Workload::all(Curve::builtins()).unwrap();
        for workload in
            workloads.iter().filter(|it| compact.admit(it.firmware.image().needs()).is_ok())
        {
            let engine = &mut Interpreter::new(&small);
            assert!(workload.firmware.attach(engine).is_ok(), "{}", workload.name());
            assert_eq!(
                Trial::run(engine, workload).unwrap().failures,
                [""; 0],
                "{}",
                workload.name()
            );
        }
    }

    #[test]
    fn the_oracle_judges_the_signature_of_a_vault() {
        let workload = workload().on_vault().unwrap();
        let engine = &mut Interpreter::wired(Core::named("vault").unwrap(), public_root().into());
        workload.firmware.attach(engine).unwrap();
        let k256 = Oracle::of(&workload.firmware).unwrap();
        assert_eq!(Trial::against(Some(k256), engine, &workload).unwrap().failures, [""; 0]);

        let verify = |point: &[u8], _: &[u8], signature: &[u8]| {
            (Oracle::of(&self::workload().firmware).unwrap().verify.unwrap())(
                point, TAMPERED, signature,
            )
        };
        let trial =
            Trial::against(Some(Oracle { verify: Some(verify), ..k256 }), engine, &workload)
                .unwrap();
        assert_eq!(trial.failures, ["k256 refuses the signature"]);
    }
}
