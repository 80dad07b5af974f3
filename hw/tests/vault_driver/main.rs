//! The Rust driver and its engine, against the Verilog of `vault`.

use std::cell::Cell;

use ecc19_assembler::{Source, assemble};
use ecc19_driver::{BusEngine, Driver, Error, NotInRom};
use ecc19_emulator::{Entropy, Wiring};
use ecc19_firmware::Library;
use ecc19_hw::{Builder, Design, Interface, Simulation};
use ecc19_isa::{
    Core, Engine, EngineError, Image, Message, Request, Sink, Word,
    image::{Program, View},
};
use sha2::{Digest, Sha256, Sha512};

const PROBE: &str = include_str!("probe.e19");

fn image(curve: &str, text: &str) -> Image {
    let source = Source { name: "test".into(), text: format!(".curve {curve}, 256\n{text}") };
    assemble(&source, &Library, &[]).unwrap().image
}

fn engine(rom: &[Image]) -> BusEngine<Simulation> {
    let core = Core::named("vault").unwrap();
    let verilog = Design::new(core, Interface::Axi).verilog();
    let model = Builder::from_env().unwrap().build(core, &verilog, &|_| ()).unwrap();
    let wiring = Wiring { root: "19".repeat(32).parse().unwrap(), entropy: Entropy::seeded(1) };
    let mut bus = Simulation::wired(&model, 1, wiring).unwrap();
    bus.fill_rom(rom).unwrap();
    BusEngine::new(Driver::new(bus).unwrap())
}

/// An engine that has loaded the probe.
fn probe() -> BusEngine<Simulation> {
    let probe = image("P-256", PROBE);
    let mut engine = engine(&[image("secp256k1", PROBE), probe.clone()]);
    engine.load(&probe).unwrap();
    engine
}

fn hash(engine: &mut dyn Engine, message: &dyn Message) -> Result<[Word; 2], EngineError> {
    let outputs = engine.run(&Request { message, ..Request::new("hash", &[]) })?.result.unwrap();
    Ok(["first", "second"].map(|name| outputs[name].clone()))
}

fn digests(message: &[u8]) -> [Word; 2] {
    [&Sha256::digest(message)[..], &Sha512::digest(message)[..32]]
        .map(|bytes| Word::from_be_bytes(bytes).unwrap())
}

fn absence(result: Result<(), EngineError>) -> NotInRom {
    let Err(EngineError::Backend(error)) = result else { panic!("{result:?}") };
    *error.downcast().unwrap()
}

#[test]
fn the_rom_is_listed_and_read_back_and_the_loaded_image_stays() {
    let rom = [image("P-256", PROBE), image("P-224", ".entry hash\nHALT"), image("X25519", PROBE)];
    let mut engine = engine(&rom);
    engine.load(&rom[0]).unwrap();
    let listing = engine.driver_mut().list_rom().unwrap();
    assert_eq!(listing.len(), rom.len());
    for (listed, image) in listing.iter().zip(&rom) {
        let file = image.to_bytes();
        assert_eq!(listed.curve.as_ref(), Some(&image.program().curve));
        assert_eq!(listed.checksum, View::parse(&file).unwrap().checksum());
        assert_eq!(engine.driver_mut().rom_file(listed.number).unwrap(), file);
    }
    assert_eq!(hash(&mut engine, b"abc").unwrap(), digests(b"abc"));
}

#[test]
fn a_newer_host_attaches_to_the_device_s_own_image_for_the_curve() {
    let own = image("P-256", PROBE);
    // Each of the others has what the newer image has, but for one thing.
    let newer = |curve| image(curve, &format!(".entry added\nHALT\n{PROBE}"));
    let renamed = |curve: &str, image: Image| {
        Image::new(Program { curve: curve.into(), ..image.program().clone() }).unwrap()
    };
    let mut engine = engine(&[
        image("P-256", ".entry hash\nFAIL 1"),
        renamed("P-256", newer("secp256k1")),
        renamed("alias", newer("P-256")),
        own,
    ]);
    let text = absence(engine.load(&newer("P-256"))).to_string();
    assert!(text.contains("this one for P-256") && text.contains(", alias (checksum "), "{text}");
    assert!(matches!(hash(&mut engine, b""), Err(EngineError::NotLoaded)));

    for _ in 0..2 {
        engine.attach(&newer("P-256")).unwrap();
        assert_eq!(hash(&mut engine, b"abc").unwrap(), digests(b"abc"));
        assert!(matches!(engine.run(&Request::new("added", &[])), Err(EngineError::NoEntry(_))));
    }
    let text = absence(engine.attach(&newer("P-224"))).to_string();
    assert!(text.contains("has none for P-224; the ROM holds P-256 (checksum "), "{text}");
    absence(engine.attach(&image("P-256", ".entry unrelated\nHALT")));
}

#[test]
fn messages_of_any_length_are_hashed_in_each_pass() {
    let (mut engine, mut rng) = (probe(), fastrand::Rng::with_seed(16));
    for length in [0, 1, 3, 127, 128, 129, 383, 384, 385, 40_000] {
        let message: Vec<u8> = (0..length).map(|_| rng.u8(..)).collect();
        assert_eq!(hash(&mut engine, &message).unwrap(), digests(&message), "{length} bytes");
    }
}

#[test]
#[expect(clippy::result_large_err, reason = "the driver has no allocator to box its error with")]
fn waiting_is_counted_apart() {
    let mut engine = probe();
    let entry = image("P-256", PROBE).entries()[1].address;
    let [short, long] = [0, 4096].map(|length| {
        let feed = &mut |pass: &mut ecc19_driver::Pass<'_, _>| pass.write(&vec![7; length]);
        engine.driver_mut().run_with_message(entry, &[], 100, feed).unwrap()
    });
    assert_eq!((short.result, short.cycles), (Ok(()), long.cycles));
    assert!(long.waited > short.waited + 4096 / 4, "{short:?} {long:?}");
    assert!(matches!(engine.driver_mut().run(entry, &[], 100), Err(Error::MissingMessage)));
}

#[test]
fn a_message_that_fails_in_its_second_pass_stops_the_run_with_its_own_error() {
    struct Fading(Cell<u32>);

    impl Message for Fading {
        fn feed(&self, sink: &mut Sink<'_>) -> Result<(), EngineError> {
            sink(&[1; 1000])?;
            let is_first = self.0.replace(1) == 0;
            if is_first { Ok(()) } else { Err(EngineError::Backend("the disk is gone".into())) }
        }
    }

    let mut engine = probe();
    let error = hash(&mut engine, &Fading(Cell::new(0))).unwrap_err();
    assert_eq!(error.to_string(), "the disk is gone");
    assert_eq!(hash(&mut engine, b"abc").unwrap(), digests(b"abc"));
}

#[test]
fn a_source_that_gives_no_bits_is_named() {
    let mut engine = probe();
    let gather = Request::new("gather", &[]);
    engine.driver_mut().set_entropy_timeout(5000);
    assert!(engine.run(&gather).unwrap().result.is_ok());
    engine.driver_mut().bus_mut().starve(true).unwrap();
    assert!(matches!(engine.run(&gather), Err(EngineError::NoEntropy)));

    engine.driver_mut().bus_mut().starve(false).unwrap();
    engine.load(&image("P-256", PROBE)).unwrap();
    assert!(engine.run(&gather).unwrap().result.is_ok());
}
