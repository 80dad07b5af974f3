//! A flipped flip-flop that `vault`'s microcode could not notice is caught by the core.

use ecc19_assembler::{Source, assemble};
use ecc19_emulator::{Entropy, Wiring};
use ecc19_firmware::Library;
use ecc19_hw::{Flip, Instrumented, Phase};
use ecc19_isa::{Core, Request, TrapCause, Word};

/// Its result depends on a constant, a modulus, an input, the entropy and the secret unit.
const PROGRAM: &str = "
    .curve P-256
    .const first, 2 ** 255 - 19, 7
    .input given
    .scratch hidden
    .output result
    .entry main
    GATHER
    ENTROPY r1
    STORE r1, hidden
    LOAD r2, first
    LOAD r3, given
    MULP_R_SQR r2, r2
    XOF
    ABSORB r1
    ABSORB r2
    ABSORB r3
    SQUEEZE
    TAKE r1
    STORE r1, result
    HALT";

#[test]
fn each_guard_traps_and_no_flip_that_it_guards_gives_a_wrong_result() {
    use Phase::*;

    let image = assemble(&Source::new("guards.e19", PROGRAM), &Library, &[]).unwrap().image;
    let model = Instrumented::model(Core::named("vault").unwrap(), true, &|_| ()).unwrap();
    let start = || {
        let wiring = Wiring { root: "19".repeat(32).parse().unwrap(), entropy: Entropy::seeded(1) };
        Instrumented::new(&model, &image, wiring).unwrap()
    };
    let given = Word::from_fn(|limb| u32::from(limb < 8) * 0x1234_5678);
    let inputs = [("given", &given)];
    let request = Request::new("main", &inputs);
    // The image is copied in the last cycles of loading, and the input is written in the first that follow.
    let (right, loading) = start().measure(&request, None, Loading).unwrap();
    let (copying, ending) = (loading - 440..loading, loading - 60..loading);
    let (writing, running) = (0..100, 0..400);
    for (phase, cycles, signal) in [
        (Loading, &copying, ".rom_loader.io_position"),
        (Loading, &copying, ".rom_loader.io_placement_item"),
        (Loading, &copying, ".sizes_scratchEnd"),
        (Loading, &copying, "_io_commands_start"),
        (Loading, &copying, ".second_value_regNext"),
        (Loading, &ending, ".rom_loader.stage"),
        (Loaded, &writing, ".rom_selected"),
        (Loaded, &writing, ".rom_entryCount"),
        (Loaded, &writing, ".rom.limb"),
        (Loaded, &writing, ".supervisor.address"),
        (Loaded, &writing, ".second_destination_regNext_data_payload"),
        (Loaded, &writing, ".windows_writesSlot"),
        (Running, &running, ".entropy.wanted"),
        (Running, &running, ".entropy.io_tested"),
        (Running, &running, ".intake.io_toXof_valid"),
    ] {
        // Some of these matter in only one cycle.
        let step = if *cycles == ending || signal == ".rom.limb" { 1 } else { cycles.len() / 20 };
        let mut traps = 0;
        for cycle in cycles.clone().step_by(step) {
            let flip = Flip { phase, cycle, signal: Some(signal), seed: cycle };
            let mut core = start();
            let flipped = core.flip(&request, None, flip, loading).unwrap();
            let result = flipped.outcome.map(|it| it.result);
            let is_right = |it: &(_, Word)| right.result.as_ref().unwrap()["result"] == it.1;
            assert!(flipped.readable.iter().all(is_right), "{flip:?}");
            assert!(
                result.as_ref().is_none_or(|it| it.is_err() || *it == right.result),
                "{flip:?}"
            );
            if flipped.has_raised_alarm {
                traps += 1;
                core.engine().attach(&image).unwrap();
                let again =
                    core.engine().run(&request).unwrap().result.map_err(|trap| trap.cause).err();
                assert_eq!(
                    again,
                    signal.contains(".entropy.").then_some(TrapCause::Entropy),
                    "{flip:?}"
                );
            }
        }
        assert!(traps > 0, "{signal}");
    }
}
