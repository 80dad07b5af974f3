//! The same programs on the JIT engine.

use std::{ops::Range, sync::atomic::Ordering};

use ecc19_emulator::Interpreter;
use ecc19_isa::{CORES, Core, Engine, FieldKind, Image};
use ecc19_jit::Jit;

use crate::{
    case::{AMPLE_BUDGET, Case},
    chosen_cores, chosen_seeds,
    coverage::Missing,
    outside::wiring,
};

const SEEDS: Range<u64> = 0..300;

#[test]
fn random_programs_agree_as_native_code() {
    for (seed, core, case) in cases(chosen_cores(), chosen_seeds(SEEDS)) {
        let [(first, by_first), (second, by_second)] = [seed; 2].map(wiring);
        let mut engines: [(Box<dyn Engine>, _); 2] = [
            (Box::new(Interpreter::wired(core, first)), by_first),
            (Box::new(Jit::wired(core, second).unwrap()), by_second),
        ];
        engines.iter_mut().for_each(|(engine, _)| engine.load(&case.image).unwrap());
        for run in &case.runs {
            if let Some(key) = &run.key {
                engines.iter_mut().for_each(|(engine, _)| engine.set_key(key).unwrap());
            }
            for budget in [run.budget, AMPLE_BUDGET].into_iter().chain(0..60) {
                // Entropy drawn and passes made show even where a trap hides all else.
                let [expected, found] = engines.each_mut().map(|(engine, drawn)| {
                    let ending = run.submit(budget, |it| engine.run(it));
                    let traces = (drawn.load(Ordering::Relaxed), run.message.passes.take());
                    (ending.map_err(|error| error.to_string()), traces)
                });
                let place = format!("ECC19_CORE={core} ECC19_SEEDS={seed}, budget {budget}");
                assert!(expected == found, "{case}\n{place}: {expected:?}, but found {found:?}");
            }
        }
    }
}

#[test]
fn the_native_programs_reach_every_instruction_and_trap() {
    for field in FieldKind::ALL {
        let cores: Vec<_> = CORES.iter().filter(|core| core.field == field).collect();
        let mut missing = Missing::everything(&cores);
        for (seed, core, case) in cases(CORES, SEEDS).filter(|(_, core, _)| core.field == field) {
            missing.strike(&mut Interpreter::wired(core, wiring(seed).0), &case);
        }
        assert!(missing.is_empty(), "{field} fields: {missing:?}");
    }
}

/// Compiling takes longer than simulating, so the cores share the seeds among them. One with ports
/// has nearly twice the instructions, and takes three shares.
fn cases(cores: &[Core], seeds: Range<u64>) -> impl Iterator<Item = (u64, &Core, Case)> {
    let shares = cores.iter().flat_map(|core| vec![core; if core.is_vault() { 3 } else { 1 }]);
    seeds.zip(shares.cycle()).map(|(seed, core)| {
        let mut case = Case::new(core, seed);
        if seed % 3 == 0 {
            case.image = scrambled(&case.image, core, seed);
        }
        (seed, core, case)
    })
}

/// The image with some operands changed at random. Unlike hardware, both engines must notice an
/// operand that is not reduced.
fn scrambled(image: &Image, core: &Core, seed: u64) -> Image {
    let (mut program, mut rng) = (image.program().clone(), fastrand::Rng::with_seed(seed));
    for word in &mut program.code {
        if rng.u32(..10) == 0 {
            let changed = *word ^ 1 << rng.u32(..10);
            let feature = image.moduli().decode(changed).map(|it| it.spec().feature);
            if feature.is_none_or(|it| core.features.contains(it)) {
                *word = changed;
            }
        }
    }
    Image::new(program).unwrap()
}
