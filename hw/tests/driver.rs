//! The driver and the register port, against each core's Verilog.

use ecc19_driver::{Bus, Driver, Error, image_bursts};
use ecc19_hw::{Builder, Design, Interface, Rtl, Simulation, SimulationError};
use ecc19_isa::{
    CORES, CodeAddress, Core, DataAddress, Engine, EngineError, FieldKind, Image, Instruction,
    Modulus, Op, Request, Slot, Trap, TrapCause, Word,
    image::{Entry, Moduli, Port, Program, View},
    registers::{
        ADDRESS_BITS, Access, Command, Register, Status, VERSION, WORD_STRIDE, Window,
        code_address, data_address, slot_address,
    },
};
use num_bigint::BigUint;

const ORDER: u32 = 199;
const INPUT: DataAddress = DataAddress(1);
const SUM: DataAddress = DataAddress(3);
const KEY: DataAddress = DataAddress(4);
const MAIN: CodeAddress = CodeAddress(0);
const FAIL: CodeAddress = CodeAddress(9);
const SPIN: CodeAddress = CodeAddress(11);

/// `main` gives x + 1 and the key, and leaves x in a scratch word. A binary core cannot read the key
/// slot, and gives 0 for it.
fn image(core: &Core) -> Image {
    let (moduli, get_key): (_, [(Op, &[i32]); 2]) = match core.field {
        FieldKind::Prime => (
            Moduli::new(211u32.into(), ORDER.into()),
            [(Op::MulNRSqr, &[3, 0]), (Op::MulPrvKey, &[3, 3])],
        ),
        FieldKind::Binary => (
            Moduli::binary((BigUint::from(1u8) << core.max_bits) + core.polynomial, ORDER.into()),
            [(Op::Mov, &[3, 0]), (Op::AddP, &[3, 3, 0])],
        ),
    };
    let code: [(Op, &[i32]); 12] = [
        (Op::Load, &[0, 0]),
        (Op::Load, &[1, 1]),
        (Op::Store, &[1, 2]),
        (Op::AddP, &[2, 0, 1]),
        (Op::Store, &[2, 3]),
        get_key[0],
        get_key[1],
        (Op::Store, &[3, 4]),
        (Op::Halt, &[]),
        (Op::Load, &[0, 0]),
        (Op::Fail, &[9]),
        (Op::Jmp, &[11]),
    ];
    let port = |name: &str, address| Port { name: name.into(), address, secret: false };
    let entry = |name: &str, address| Entry { name: name.into(), address };
    let program = Program {
        curve: "toy".into(),
        moduli: moduli.unwrap(),
        code: code.map(|(op, operands)| Instruction::new(op, operands).unwrap().word()).into(),
        constants: vec![1u32.into()],
        inputs: vec![port("x", INPUT)],
        scratch_words: 1,
        outputs: vec![port("sum", SUM), port("key", KEY)],
        entries: vec![entry("main", MAIN), entry("fail", FAIL), entry("spin", SPIN)],
    };
    Image::new(program).unwrap()
}

fn load(driver: &mut Driver<Simulation>) {
    driver.load(&View::parse(&image(driver.core()).to_bytes()).unwrap()).unwrap();
}

/// A driver for each core, with the image loaded and the key set to 7.
fn drivers() -> impl Iterator<Item = Driver<Simulation>> {
    CORES.iter().map(|core| {
        let model = Builder::from_env()
            .unwrap()
            .build(core, &Design::new(core, Interface::Axi).verilog(), &|_| ())
            .unwrap();
        let mut simulation = Simulation::start(&model, 1).unwrap();
        if core.is_vault() {
            simulation.fill_rom(&[image(core)]).unwrap();
        }
        let mut driver = Driver::new(simulation).unwrap();
        assert_eq!(driver.core(), core);
        load(&mut driver);
        driver.set_key(&Word::from(7)).unwrap();
        driver
    })
}

fn outputs(driver: &mut Driver<Simulation>) -> [Word; 2] {
    [SUM, KEY].map(|address| driver.output(address).unwrap())
}

/// What `main` gives for the key.
fn visible_key(core: &Core, key: u32) -> u32 {
    if core.field == FieldKind::Prime { key } else { 0 }
}

/// Runs `main`, and checks its outputs. For an even x, every field has the same x + 1.
#[track_caller]
fn assert_main(driver: &mut Driver<Simulation>, x: u32, [sum, key]: [u32; 2]) {
    let expected = [sum, visible_key(driver.core(), key)];
    assert_eq!(driver.run(MAIN, &[(INPUT, &Word::from(x))], 100).unwrap().result, Ok(()));
    assert_eq!(outputs(driver), expected.map(Word::from));
}

/// The same with no input written, which only a host without the driver can do.
#[track_caller]
fn assert_bare_main(driver: &mut Driver<Simulation>, key: u32) {
    let bus = driver.bus_mut();
    bus.write(Register::Entry as u32, MAIN.0).unwrap();
    bus.write(Register::Command as u32, Command::Start as u32).unwrap();
    bus.wait_clear(Register::Status as u32, 1 << Status::Busy as u32, 100_000).unwrap();
    bus.write(Register::Command as u32, Command::Acknowledge as u32).unwrap();
    assert_eq!(outputs(driver), [1, visible_key(driver.core(), key)].map(Word::from));
    assert!(matches!(driver.run(MAIN, &[], 100), Err(Error::MissingInput(INPUT))));
}

fn is_refused<T>(access: Result<T, SimulationError>) -> bool {
    matches!(access, Err(SimulationError::Refused(_)))
}

#[test]
fn the_key_outlasts_a_run_and_inputs_do_not() {
    for mut driver in drivers() {
        assert_main(&mut driver, 4, [5, 7]);
        assert_bare_main(&mut driver, 7);
    }
}

#[test]
fn a_trap_is_reported_and_clears_the_outputs() {
    for mut driver in drivers() {
        assert_main(&mut driver, 4, [5, 7]);
        let failed = Trap { cause: TrapCause::Fail, address: CodeAddress(FAIL.0 + 1), code: 9 };
        assert_eq!(driver.run(FAIL, &[], 100).unwrap().result, Err(failed));
        assert_eq!(outputs(&mut driver), [0, 0].map(Word::from));

        // Both outputs have been stored when the budget runs out.
        let exhausted = Trap { cause: TrapCause::Budget, address: CodeAddress(8), code: 0 };
        assert_eq!(driver.run(MAIN, &[(INPUT, &Word::from(4))], 8).unwrap().result, Err(exhausted));
        assert_eq!(outputs(&mut driver), [0, 0].map(Word::from));
        assert_main(&mut driver, 4, [5, 7]);
    }
}

#[test]
fn a_load_or_a_wipe_stops_a_run_and_clears_the_key() {
    for mut driver in drivers() {
        for stop in [load, |driver: &mut Driver<Simulation>| driver.wipe().unwrap()] {
            driver.set_key(&Word::from(ORDER - 1)).unwrap();
            assert_main(&mut driver, 4, [5, ORDER - 1]);
            driver.start(SPIN, &[(INPUT, &Word::from(5))], u32::MAX).unwrap();
            stop(&mut driver);
            assert_eq!(outputs(&mut driver), [0, 0].map(Word::from));
            assert_bare_main(&mut driver, 0);
        }
    }
}

/// `Start` clears the outputs too, so no run may come between.
#[test]
fn a_load_a_wipe_and_a_reset_each_leave_zeros_in_the_outputs() {
    let wipe = |driver: &mut Driver<Simulation>| driver.wipe().unwrap();
    let reset = |driver: &mut Driver<Simulation>| {
        driver.bus_mut().reset().unwrap();
        load(driver);
    };
    for mut driver in drivers() {
        assert_eq!(outputs(&mut driver), [0, 0].map(Word::from), "after power-up");
        for clear in [load, wipe, reset] {
            driver.set_key(&Word::from(7)).unwrap();
            assert_main(&mut driver, 4, [5, 7]);
            clear(&mut driver);
            assert_eq!(outputs(&mut driver), [0, 0].map(Word::from));
        }
    }
}

#[test]
fn after_a_time_out_the_next_load_works() {
    for mut driver in drivers() {
        driver.set_timeout(20_000);
        assert!(matches!(driver.run(SPIN, &[], u32::MAX), Err(Error::Timeout(20_000))));
        assert!(matches!(driver.run(MAIN, &[(INPUT, &Word::from(4))], 100), Err(Error::NotLoaded)));
        load(&mut driver);
        assert_main(&mut driver, 4, [5, 0]);
    }
}

#[test]
fn a_reset_during_or_between_runs_is_noticed() {
    for mut driver in drivers() {
        driver.start(SPIN, &[], u32::MAX).unwrap();
        driver.bus_mut().reset().unwrap();
        assert!(matches!(driver.finish(), Err(Error::Disturbed)));
        load(&mut driver);
        driver.bus_mut().reset().unwrap();
        assert!(matches!(driver.run(MAIN, &[(INPUT, &Word::from(4))], 100), Err(Error::Disturbed)));
        load(&mut driver);
        assert_main(&mut driver, 4, [5, 0]);
    }
}

#[test]
fn the_interrupt_follows_the_end_of_a_run_if_enabled() {
    for mut driver in drivers() {
        for enable in [true, false] {
            driver.enable_interrupt(enable).unwrap();
            driver.start(MAIN, &[(INPUT, &Word::from(4))], 100).unwrap();
            let bus = driver.bus_mut();
            assert!(!bus.interrupt().unwrap());
            bus.wait_clear(Register::Status as u32, 1 << Status::Busy as u32, 100_000).unwrap();
            bus.read(Register::Status as u32).unwrap();
            assert_eq!(bus.interrupt().unwrap(), enable);
            assert_eq!(driver.finish().unwrap().result, Ok(()));
            driver.bus_mut().read(Register::Status as u32).unwrap();
            assert!(!driver.bus_mut().interrupt().unwrap());
        }
    }
}

#[test]
fn only_registers_outputs_and_a_rom_can_be_read() {
    for mut driver in drivers() {
        assert_main(&mut driver, 4, [5, 7]);
        let is_vault = driver.core().is_vault();
        let rom = (Window::Rom as u32, if is_vault { Window::Rom.size() } else { 0 });
        let [registers, sum, key] =
            [0, data_address(SUM), data_address(KEY)].map(|it| (it, WORD_STRIDE));
        let ranges = [registers, rom, sum, key].into_iter();
        let expected = ranges.flat_map(|(start, size)| (start..start + size).step_by(4));

        let bus = driver.bus_mut();
        let readable = (0..1 << ADDRESS_BITS).step_by(4).filter(|&it| !is_refused(bus.read(it)));
        assert_eq!(Vec::from_iter(readable), Vec::from_iter(expected));

        // A wider master reads these along with their neighbours.
        let readable = (Register::ALL.iter())
            .filter(|it| it.access() != Access::Write && (is_vault || it.since() == VERSION));
        let gaps =
            (0..WORD_STRIDE).step_by(4).filter(|&at| readable.clone().all(|&it| it as u32 != at));
        let limbs = driver.core().limbs() as u32;
        let above_sum = (limbs..WORD_STRIDE / 4).map(|limb| data_address(SUM) + 4 * limb);
        for address in gaps.chain(above_sum) {
            assert_eq!(driver.bus_mut().read(address).unwrap(), 0, "{address:#x}");
        }
        driver.start(SPIN, &[], u32::MAX).unwrap();
        assert!(is_refused(driver.bus_mut().read(data_address(SUM))));
    }
}

#[test]
fn a_loaded_image_cannot_be_changed_and_a_half_loaded_one_cannot_run() {
    for mut driver in drivers() {
        for address in [
            Register::CodeEnd as u32,
            code_address(MAIN),
            slot_address(Slot::ModulusP),
            slot_address(Slot::Key) + 4 * driver.core().limbs() as u32,
            data_address(DataAddress(0)),
            data_address(DataAddress(2)),
            data_address(SUM),
        ] {
            assert!(is_refused(driver.bus_mut().write(address, 3)), "{address:#x}");
        }
        assert_main(&mut driver, 4, [5, 7]);

        let abandoned = [Command::Select, Command::Wipe];
        let commands =
            if driver.core().is_vault() { &abandoned[..] } else { &[Command::BeginLoad] };
        let bus = driver.bus_mut();
        for &command in commands {
            bus.write(Register::Command as u32, command as u32).unwrap();
        }
        bus.wait_clear(Register::Status as u32, 1 << Status::Busy as u32, 100_000).unwrap();
        assert!(is_refused(bus.write(Register::Command as u32, Command::Start as u32)));
        assert!(matches!(driver.run(MAIN, &[(INPUT, &Word::from(4))], 100), Err(Error::Disturbed)));
    }
}

/// Loads the image by hand, writes `value` at `address`, and tells whether the core then commits.
fn commits_with(driver: &mut Driver<Simulation>, address: u32, value: u32) -> bool {
    let core = driver.core().original();
    let (bytes, bus) = (image(core).to_bytes(), driver.bus_mut());
    bus.write(Register::Command as u32, Command::BeginLoad as u32).unwrap();
    bus.wait_clear(Register::Status as u32, 1 << Status::Busy as u32, 100_000).unwrap();
    let view = View::parse(&bytes).unwrap();
    image_bursts(core, &view, |address, limbs| bus.write_burst(address, limbs)).unwrap();
    bus.write(address, value).unwrap();
    let committed = !is_refused(bus.write(Register::Command as u32, Command::Commit as u32));
    let status = bus.read(Register::Status as u32).unwrap();
    assert_eq!(status >> Status::Loaded as u32 & 1 == 1, committed);
    committed
}

#[test]
fn a_binary_core_commits_only_its_own_degree_and_polynomial() {
    for mut driver in drivers().filter(|driver| driver.core().field == FieldKind::Binary) {
        let core = driver.core().original();
        for bits in [core.max_bits - 1, core.max_bits + 1, core.max_bits] {
            let committed = commits_with(&mut driver, Register::Bits as u32, bits);
            assert_eq!(committed, bits == core.max_bits, "{bits} bits on {}", core.name);
        }
        let polynomial = image(core).moduli().get(Modulus::P).to_u32_digits();
        for (address, limb) in (slot_address(Slot::ModulusP)..).step_by(4).zip(polynomial) {
            assert!(!commits_with(&mut driver, address, limb ^ 2), "{address:#x} on {}", core.name);
            assert!(commits_with(&mut driver, address, limb), "{address:#x} on {}", core.name);
        }
    }
}

#[test]
fn the_engine_names_what_is_wrong_and_goes_on() {
    for core in CORES {
        let mut rtl = Rtl::new(core, &|_| ()).unwrap();
        let [four, five] = [4, 5].map(Word::from);
        let wide = BigUint::from(1u8) << image(core).precision().word_bits();
        let wide = Word::from_biguint(&wide).unwrap();
        assert!(matches!(rtl.run(&Request::new("main", &[])), Err(EngineError::NotLoaded)));
        assert!(matches!(rtl.set_key(&five), Err(EngineError::NotLoaded)));
        rtl.load(&image(core)).unwrap();
        rtl.set_key(&five).unwrap();
        assert!(matches!(rtl.set_key(&Word::from(ORDER)), Err(EngineError::KeyOutOfRange)));
        let lacking = rtl.run(&Request::new("main", &[]));
        assert!(matches!(lacking, Err(EngineError::MissingInput { name, .. }) if name == "x"));
        let mut run = |entry, name, value| rtl.trace(&Request::new(entry, &[(name, value)]));
        assert!(matches!(run("other", "x", &five), Err(EngineError::NoEntry(_))));
        assert!(matches!(run("main", "y", &five), Err(EngineError::NoInput(_))));
        assert!(matches!(run("main", "x", &wide), Err(EngineError::InputTooWide { .. })));

        let (outcome, writes) = run("main", "x", &four).unwrap();
        let key = visible_key(core, 5).into();
        assert_eq!(outcome.result, Ok([("sum".into(), five), ("key".into(), key)].into()));
        assert_eq!(writes.len(), 5);
    }
}
