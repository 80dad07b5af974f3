//! The driver against a mock that misbehaves in ways that a working core cannot.

mod starting;

use std::collections::BTreeMap;

use ecc19_driver::{Bus, Completion, Driver, Error};
use ecc19_isa::{
    CORES, CodeAddress, DataAddress, Image, Op, Word,
    image::{Entry, Moduli, Port, Program, View},
    registers::{Command, IDENTITY, Register, Status, VAULT_VERSION, VERSION},
};

const ORDER: u32 = 199;
const INPUT: DataAddress = DataAddress(1);
const OUTPUT: DataAddress = DataAddress(2);
const START: CodeAddress = CodeAddress(0);

#[derive(Debug, PartialEq)]
struct Glitch;

/// A core that ends every run at once, and like many buses never reports a refused access.
struct Mock {
    limbs: BTreeMap<u32, u32>,
    state: Vec<Status>,
    claimed: bool,
    commands: Vec<Command>,
    accesses: u64,
    /// The number of the access that fails.
    glitch_at: Option<u64>,
    /// The number of the access before which the core is reset.
    reset_at: Option<u64>,
    /// The writes that are acknowledged, but never arrive.
    lost: Vec<(Register, u32)>,
    /// The command after which the core stays busy.
    hang_after: Option<Command>,
}

impl Mock {
    fn new() -> Self {
        let core = &CORES[0];
        let limbs = [
            (Register::Identity, IDENTITY),
            (Register::Version, VERSION),
            (Register::Core, core.id),
            (Register::Field, core.field as u32),
            (Register::MaxBits, core.max_bits),
            (Register::CodeCapacity, core.code_words),
            (Register::DataCapacity, core.data_words),
        ];
        Self {
            limbs: limbs.map(|(register, value)| (register as u32, value)).into(),
            state: Vec::new(),
            claimed: false,
            commands: Vec::new(),
            accesses: 0,
            glitch_at: None,
            reset_at: None,
            lost: Vec::new(),
            hang_after: None,
        }
    }

    fn with(mut self, register: Register, value: u32) -> Self {
        self.limbs.insert(register as u32, value);
        self
    }

    fn begin_access(&mut self) -> Result<(), Glitch> {
        let number = Some(self.accesses);
        self.accesses += 1;
        if number == self.reset_at {
            self.state.clear();
            self.claimed = false;
        }
        if number == self.glitch_at { Err(Glitch) } else { Ok(()) }
    }

    fn obey(&mut self, command: Command) {
        use Status::{Busy, Done, Loaded, Loading};
        self.commands.push(command);
        match command {
            _ if self.hang_after == Some(command) => self.state = vec![Busy],
            Command::BeginLoad => self.state = vec![Loading],
            Command::Commit if self.state == [Loading] => self.state = vec![Loaded],
            Command::Start if self.state.contains(&Loaded) => self.state = vec![Loaded, Done],
            Command::Commit | Command::Start => {}
            Command::Claim => self.claimed = true,
            Command::Wipe | Command::Acknowledge => self.state.retain(|&bit| bit == Loaded),
            Command::Select => panic!("this core has no ROM"),
        }
    }
}

impl Bus for Mock {
    type Error = Glitch;

    fn read(&mut self, address: u32) -> Result<u32, Glitch> {
        self.begin_access()?;
        if address == Register::Status as u32 {
            return Ok(self
                .state
                .iter()
                .chain(self.claimed.then_some(&Status::Claimed))
                .map(|&bit| 1 << bit as u32)
                .sum());
        }
        Ok(self.limbs.get(&address).copied().unwrap_or(0))
    }

    fn write(&mut self, address: u32, value: u32) -> Result<(), Glitch> {
        self.begin_access()?;
        if self.lost.iter().any(|&(register, lost)| (register as u32, lost) == (address, value)) {
            return Ok(());
        }
        if address == Register::Entry as u32 {
            self.limbs.insert(address, value);
        }
        if address == Register::Command as u32 {
            self.obey(*Command::ALL.iter().find(|&&command| command as u32 == value).unwrap());
        }
        Ok(())
    }
}

fn image(scratch_words: u32) -> Vec<u8> {
    let port = |name: &str, address| Port { name: name.into(), address, secret: false };
    let program = Program {
        curve: "toy".into(),
        moduli: Moduli::new(211u32.into(), ORDER.into()).unwrap(),
        code: vec![Op::Halt.spec().pattern],
        constants: vec![1u32.into()],
        inputs: vec![port("x", INPUT)],
        scratch_words,
        outputs: vec![port("y", DataAddress(OUTPUT.0 + scratch_words))],
        entries: vec![Entry { name: "main".into(), address: START }],
    };
    Image::new(program).unwrap().to_bytes()
}

fn load(driver: &mut Driver<Mock>) -> Result<(), Error<Glitch>> {
    driver.load(&View::parse(&image(0)).unwrap())
}

fn run(driver: &mut Driver<Mock>) -> Result<Completion, Error<Glitch>> {
    driver.run(START, &[(INPUT, &Word::from(5))], 10)
}

fn whole_job(driver: &mut Driver<Mock>) -> Result<Word, Error<Glitch>> {
    load(driver)?;
    driver.set_key(&Word::from(7))?;
    run(driver)?.result.unwrap();
    driver.output(OUTPUT)
}

/// A driver whose mock counts accesses from now on.
fn driver() -> Driver<Mock> {
    let mut driver = Driver::new(Mock::new()).unwrap();
    driver.bus_mut().accesses = 0;
    driver
}

/// Checks that a fault was followed by a wipe, that nothing runs after it, and that a load helps.
fn assert_recovers(driver: &mut Driver<Mock>) {
    assert_eq!(driver.bus_mut().commands.last(), Some(&Command::Wipe));
    assert_eq!(run(driver), Err(Error::NotLoaded));
    driver.bus_mut().hang_after = None;
    assert_eq!(whole_job(driver), Ok(Word::from(0)));
}

fn accesses_of_whole_job() -> u64 {
    let mut driver = driver();
    whole_job(&mut driver).unwrap();
    driver.bus_mut().accesses
}

#[test]
fn another_device_is_refused_and_left_alone() {
    let id = CORES[0].id;
    for (register, value, expected) in [
        (Register::Identity, u32::MAX, Error::NotACore(u32::MAX)),
        (Register::Version, VAULT_VERSION + 1, Error::Version(VAULT_VERSION + 1)),
        (Register::Version, 0, Error::Version(0)),
        (Register::Version, VAULT_VERSION, Error::UnknownCore(id)),
        (Register::Core, 999, Error::UnknownCore(999)),
        (Register::Field, 0, Error::UnknownCore(id)),
        (Register::MaxBits, 8, Error::UnknownCore(id)),
        (Register::CodeCapacity, 1, Error::UnknownCore(id)),
        (Register::DataCapacity, u32::MAX, Error::UnknownCore(id)),
    ] {
        let mut mock = Mock::new().with(register, value);
        assert_eq!(Driver::new(&mut mock).err(), Some(expected));
        assert_eq!(mock.commands, []);
    }
}

#[test]
fn a_refusal_touches_no_register_and_keeps_the_image() {
    let mut driver = driver();
    assert_eq!(driver.set_key(&Word::from(1)), Err(Error::NotLoaded));
    load(&mut driver).unwrap();
    let accesses = driver.bus_mut().accesses;

    let too_large = image(CORES[0].data_words);
    assert!(matches!(driver.load(&View::parse(&too_large).unwrap()), Err(Error::Misfit(_))));
    assert_eq!(driver.set_key(&Word::from(ORDER)), Err(Error::KeyOutOfRange));
    assert_eq!(driver.run(CodeAddress(1), &[], 1), Err(Error::NoEntry(CodeAddress(1))));
    let (narrow, wide) = (Word::from(255), Word::from(256));
    for address in [DataAddress(0), OUTPUT] {
        assert_eq!(driver.run(START, &[(address, &narrow)], 1), Err(Error::NoInput(address)));
    }
    let inputs = [(INPUT, &narrow), (INPUT, &wide)];
    assert_eq!(driver.run(START, &inputs, 1), Err(Error::InputTooWide(INPUT)));
    for address in [INPUT, DataAddress(OUTPUT.0 + 1)] {
        assert_eq!(driver.output(address), Err(Error::NoOutput(address)));
    }
    assert_eq!(driver.finish(), Err(Error::NotRunning));
    assert_eq!(driver.bus_mut().accesses, accesses);

    assert_eq!(driver.set_key(&Word::from(ORDER - 1)), Ok(()));
    driver.start(START, &[], 1).unwrap();
    assert_eq!(run(&mut driver), Err(Error::Running));
    assert_eq!(driver.output(OUTPUT), Err(Error::Running));
    assert!(matches!(driver.finish(), Ok(Completion { cycles: 0, result: Ok(()), .. })));
}

#[test]
fn a_core_that_stays_busy_times_out() {
    for command in [Command::BeginLoad, Command::Commit, Command::Start] {
        let mut driver = driver();
        driver.bus_mut().hang_after = Some(command);
        let Err(Error::Timeout(cycles)) = whole_job(&mut driver) else { panic!("{command:?}") };
        assert!(driver.bus_mut().accesses > cycles);
        assert_recovers(&mut driver);
    }
}

#[test]
fn the_host_may_shorten_the_wait() {
    let mut driver = driver();
    driver.set_timeout(100);
    load(&mut driver).unwrap();
    driver.bus_mut().hang_after = Some(Command::Start);
    assert_eq!(driver.run(START, &[], u32::MAX), Err(Error::Timeout(100)));
    assert_recovers(&mut driver);
}

#[test]
fn a_glitch_at_any_access_is_reported() {
    for access in 0..accesses_of_whole_job() {
        let mut driver = driver();
        driver.bus_mut().glitch_at = Some(access);
        assert_eq!(whole_job(&mut driver), Err(Error::Bus(Glitch)));
        assert_recovers(&mut driver);
    }
}

#[test]
fn a_reset_at_any_access_is_noticed() {
    for access in 1..accesses_of_whole_job() {
        let mut driver = driver();
        driver.bus_mut().reset_at = Some(access);
        assert_eq!(whole_job(&mut driver), Err(Error::Disturbed), "access {access}");
        assert_recovers(&mut driver);
    }
}

#[test]
fn an_unknown_trap_is_no_success() {
    let mut driver = Driver::new(Mock::new().with(Register::TrapCause, 99)).unwrap();
    assert_eq!(whole_job(&mut driver), Err(Error::Garbled(Register::TrapCause)));
}
