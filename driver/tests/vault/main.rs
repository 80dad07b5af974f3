//! The driver against a mock of `vault`, which also misbehaves in ways that a working core cannot.

mod mock;

use std::sync::LazyLock;

use ecc19_driver::{Completion, Driver, Error};
use ecc19_isa::{
    CodeAddress, DataAddress, Image, Op,
    image::{Entry, Moduli, Port, Program, View},
    registers::Command,
};

use self::mock::{Glitch, Mishap, Mock};

/// The entries are not in the order of their addresses.
const ENTRIES: [CodeAddress; 2] = [CodeAddress(2), CodeAddress(0)];
const OUTPUT: DataAddress = DataAddress(0);

fn image(curve: &str, instructions: usize) -> Vec<u8> {
    let entry = |address: CodeAddress| Entry { name: format!("e{}", address.0), address };
    let program = Program {
        curve: curve.into(),
        moduli: Moduli::new(211u32.into(), 199u32.into()).unwrap(),
        code: vec![Op::Halt.spec().pattern; instructions],
        constants: Vec::new(),
        inputs: Vec::new(),
        scratch_words: 0,
        outputs: vec![Port { name: "y".into(), address: OUTPUT, secret: false }],
        entries: ENTRIES.map(entry).into(),
    };
    Image::new(program).unwrap().to_bytes()
}

/// The last two are equally long.
static ROM: LazyLock<[Vec<u8>; 3]> =
    LazyLock::new(|| [image("long", 300), image("one", 3), image("two", 3)]);

fn load(driver: &mut Driver<Mock>, file: &[u8]) -> Result<(), Error<Glitch>> {
    driver.load(&View::parse(file).unwrap())
}

/// A driver with image 1 loaded, whose runs ask for the message `passes` times.
fn driver(passes: usize) -> Driver<Mock> {
    let mut driver = Driver::new(Mock::new(ROM.to_vec())).unwrap();
    load(&mut driver, &ROM[1]).unwrap();
    driver.bus_mut().passes = passes;
    driver
}

/// No stretch of it equals another.
fn message(length: usize) -> Vec<u8> {
    (0..u32::MAX).flat_map(u32::to_be_bytes).take(length).collect()
}

fn stream(driver: &mut Driver<Mock>, bytes: &[u8], by: usize) -> Result<Completion, Error<Glitch>> {
    driver.run_with_message(ENTRIES[1], &[], 10, &mut |pass| {
        bytes.chunks(by).try_for_each(|chunk| pass.write(chunk))
    })
}

#[test]
fn a_load_selects_the_very_image_and_a_run_names_its_entry_by_number() {
    let mut driver = driver(0);
    for (number, file) in ROM.iter().enumerate() {
        load(&mut driver, file).unwrap();
        for (entry, address) in (0..).zip(ENTRIES) {
            assert_eq!(driver.run(address, &[], 10).unwrap().result, Ok(()));
            assert_eq!(driver.bus_mut().run, Some((number, entry)));
        }
    }
    assert_eq!(driver.run(CodeAddress(1), &[], 10), Err(Error::NotAnEntry(CodeAddress(1))));
    assert_eq!(load(&mut driver, &image("six", 3)), Err(Error::NotInRom { images: 3 }));
    assert_eq!(driver.run(ENTRIES[0], &[], 10), Err(Error::NotLoaded));
}

#[test]
fn the_rom_is_read_whatever_an_earlier_host_left_running() {
    let mut earlier = driver(1);
    earlier.start(ENTRIES[0], &[], 10).unwrap();
    assert_eq!(earlier.rom_length(0), Err(Error::Running));

    let mut driver = Driver::new(earlier.bus_mut()).unwrap();
    let mut buffer = [0; 2000];
    for (number, file) in (0..).zip(&*ROM) {
        assert_eq!(driver.read_rom(number, &mut buffer), Ok(&file[..]));
        let too_short = &mut buffer[..file.len() - 1];
        assert_eq!(driver.read_rom(number, too_short), Err(Error::BufferTooShort(file.len())));
    }
    assert_eq!(driver.rom_images(), Ok(3));
    assert_eq!(driver.read_rom(3, &mut buffer), Err(Error::NoImage(3)));
    driver.bus_mut().rom[0][8..12].fill(0xff);
    assert_eq!(driver.read_rom(0, &mut buffer), Err(Error::GarbledRom(0)));
}

#[test]
fn each_pass_gets_the_whole_message() {
    let mut driver = driver(2);
    // The longest has more pieces than the core can count.
    for length in (0..=5).chain(126..=130).chain(382..=386).chain([512, 768, 40_000]) {
        for by in [1, 100, 128, 1000] {
            let message = message(length);
            assert_eq!(stream(&mut driver, &message, by).unwrap().result, Ok(()));
            assert_eq!(driver.bus_mut().messages, [&message[..]; 2], "{length} bytes by {by}");
        }
    }
}

#[test]
fn a_run_without_its_message_is_wiped_and_the_image_stays() {
    let mut driver = driver(1);
    let cut_short = driver.run_with_message(ENTRIES[0], &[], 10, &mut |pass| {
        pass.write(&message(1000)).and(Err(Error::Unreadable))
    });
    assert_eq!(cut_short, Err(Error::Unreadable));
    assert_eq!(driver.bus_mut().last_command, Some(Command::Wipe));
    assert_eq!(driver.output(OUTPUT), Err(Error::NoResult));
    assert_eq!(driver.run(ENTRIES[0], &[], 10), Err(Error::MissingMessage));
    assert_eq!(stream(&mut driver, b"whole", 9).unwrap().result, Ok(()));
    assert_eq!(driver.bus_mut().messages, [b"whole"]);
}

#[test]
fn no_mishap_changes_the_image_the_entry_or_the_message_in_silence() {
    let message = message(700);
    let job = |mishap: Option<(u64, Mishap)>, heeds_errors: bool| {
        let mut driver = driver(2);
        (driver.bus_mut().accesses, driver.bus_mut().mishap) = (0, mishap);
        let result = load(&mut driver, &ROM[2]).and_then(|()| {
            driver.run_with_message(ENTRIES[1], &[], 10, &mut |pass| {
                pass.write(&message).or_else(|it| if heeds_errors { Err(it) } else { Ok(()) })
            })
        });
        (result, driver)
    };
    let accesses = job(None, true).1.bus_mut().accesses;
    for mishap in [Mishap::Fails, Mishap::Reset, Mishap::Lost, Mishap::Doubled] {
        let mut noticed = 0;
        for (access, heeds_errors) in (0..accesses).flat_map(|it| [(it, true), (it, false)]) {
            let (result, mut driver) = job(Some((access, mishap)), heeds_errors);
            let mock = driver.bus_mut();
            if result.is_ok() {
                assert_eq!(mock.run, Some((2, 1)), "{mishap:?} at {access}");
                assert_eq!(mock.messages, [&message[..]; 2], "{mishap:?} at {access}");
            } else {
                assert_eq!(mock.last_command, Some(Command::Wipe), "{mishap:?} at {access}");
                noticed += 1;
            }
        }
        assert!(noticed > 0, "{mishap:?}");
    }
}

#[test]
fn a_dead_source_is_named_soon_and_a_slow_one_is_awaited() {
    let run = |delays, budget| {
        let mut driver = driver(0);
        driver.bus_mut().delays = delays;
        (driver.run(ENTRIES[0], &[], budget).map(|end| end.waited), driver.bus_mut().cycles)
    };
    let (result, cycles) = run([u64::MAX, 0], u32::MAX);
    assert_eq!(result, Err(Error::Starved(1 << 25)));
    assert!(cycles < 1 << 26);
    assert_eq!(run([30_000_000, 0], 1).0, Ok(30_000_000));
    assert_eq!(run([5, 300_000_000], u32::MAX).0, Ok(5), "a long run that has its entropy");
    assert!(matches!(run([5, u64::MAX], 1).0, Err(Error::Timeout(_))));

    let mut driver = driver(0);
    driver.bus_mut().delays = [100_000_000, 0];
    driver.set_entropy_timeout(u64::MAX);
    assert_eq!(driver.run(ENTRIES[0], &[], 1).unwrap().result, Ok(()));
    driver.set_timeout(50_000);
    assert_eq!(driver.run(ENTRIES[0], &[], 1), Err(Error::Starved(50_000)));
}
