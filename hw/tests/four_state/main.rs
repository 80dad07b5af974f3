//! The Verilog in a four-state simulator. Verilator starts a register at random, which hides one
//! whose old value is multiplied by zero or shifted out. Here that value is x, and spreads.

#[path = "../boards/frame.rs"]
mod frame;
mod icarus;

use std::slice;

use ecc19_assembler::{Source, assemble};
use ecc19_driver::{Bus, BusEngine, Driver, Error};
use ecc19_emulator::Interpreter;
use ecc19_firmware::Library;
use ecc19_hw::{Design, Interface};
use ecc19_isa::{
    CORES, Core, Engine, FieldKind, Image, Request, VARIANTS, Word,
    image::{Needs, View},
    registers::Window,
};

use crate::icarus::Icarus;

fn image(arithmetic: &str) -> Image {
    let source = Source::new("program.e19", [arithmetic, include_str!("program.e19")].concat());
    assemble(&source, &Library, &[]).unwrap().image
}

fn field_image(core: &Core) -> Image {
    match core.field {
        FieldKind::Prime => image(include_str!("prime.e19")),
        FieldKind::Binary => {
            image(&format!(".curve K-{}\n{}", core.max_bits, include_str!("binary.e19")))
        }
    }
}

/// With `is_built_in`, the design holds the image, as `vault` always must. Its memories are just
/// large enough, so that it reads x beyond their ends.
#[track_caller]
fn assert_agrees(core: &Core, interface: Interface, image: &Image, is_built_in: bool) {
    let Needs { code_words, data_words, .. } = image.needs();
    let core = &core.with_memories(code_words, data_words).unwrap();
    let design = Design::new(core, interface);
    let design = match (is_built_in, core.is_vault()) {
        (false, _) => design,
        (true, false) => design.preloaded(image.clone()).unwrap(),
        (true, true) => design.with_rom(slice::from_ref(image)).unwrap(),
    };
    let title = design.top_module();
    let mut driver = Driver::new(Icarus::power_up(&design, interface)).expect(&title);
    driver.set_timeout(10_000);
    driver.enable_interrupt(true).expect(&title);
    assert_eq!(
        driver.core().admit(image.needs()).map(|()| driver.core().code_words),
        Ok(code_words)
    );
    assert_eq!(driver.core().data_words, data_words);

    let [a, b, key] = [0x1234_5678, 0x7654_3210, 19].map(Word::from);
    let outcomes = |engine: &mut dyn Engine| {
        engine.load(image).expect(&title);
        engine.set_key(&key).expect(&title);
        ["main", "refuse"].map(|entry| {
            // The message leaves most of its buffer as it was at power-up.
            let request =
                Request { entry, inputs: &[("a", &a), ("b", &b)], budget: 100, message: b"short" };
            engine.run(&request).expect(&title)
        })
    };
    let expected = outcomes(&mut Interpreter::wired(core, icarus::wiring()));
    assert!(expected[0].result.is_ok() && expected[1].result.is_err());
    assert_eq!(outcomes(&mut BusEngine::new(driver)), expected, "{title}");
}

#[test]
fn every_core_computes_from_an_unknown_state() {
    for core in CORES.iter().chain(VARIANTS) {
        assert_agrees(core, Interface::Axi, &field_image(core), core.is_vault());
    }
}

/// All cores share the text of these parts, and `compact` is the quickest to simulate.
#[test]
fn so_does_every_bus_and_a_preloaded_core() {
    let compact = Core::named("compact").unwrap();
    for interface in Interface::ALL {
        assert_agrees(compact, interface, &field_image(compact), true);
    }
}

#[test]
fn so_does_the_queue_of_a_preloaded_cluster() {
    let compact = Core::named("compact").unwrap().with_memories(99, 40).unwrap();
    let (image, words) = (field_image(&compact), [3, 5].map(Word::from));
    let design = Design::new(&compact, Interface::Apb).preloaded(image.clone()).unwrap();
    let driver = Driver::new(Icarus::power_up(&design.clustered(2).unwrap(), Interface::Apb));
    let inputs = [("a", &words[0]), ("b", &words[1])];
    let outcomes = |engine: &mut dyn Engine| {
        engine.load(&image).unwrap();
        engine
            .run_batch(&["refuse", "main", "refuse"].map(|entry| Request::new(entry, &inputs)))
            .unwrap()
    };
    assert_eq!(
        outcomes(&mut BusEngine::new(driver.unwrap())),
        outcomes(&mut Interpreter::new(&compact))
    );
}

/// One function gives every top level its pins, and the proofs cover the ROM's slower answers on each bus.
#[test]
fn so_do_the_units_and_the_pins_of_vault() {
    let image = image(include_str!("ports.e19"));
    for interface in [Interface::Ahb, Interface::Uart] {
        assert_agrees(Core::named("vault").unwrap(), interface, &image, true);
    }
}

#[test]
fn a_driver_adopts_a_preloaded_core_until_its_image_is_replaced() {
    let compact = Core::named("compact").unwrap();
    let (own, other) =
        (field_image(compact), image(&format!("{}\n.const more, 1\n", include_str!("prime.e19"))));
    let start = |design| Driver::new(Icarus::power_up(&design, Interface::Apb)).unwrap();
    let design = Design::new(&compact.with_memories(99, 40).unwrap(), Interface::Apb);
    let mut names = [0; 1024];
    assert!(matches!(start(design.clone()).adopt(&mut names), Err(Error::NotPreloaded)));

    let mut driver = start(design.preloaded(own.clone()).unwrap());
    let Err(Error::BufferTooShort(length)) = driver.adopt(&mut []) else { panic!() };
    let outline = driver.adopt(&mut names[..length]).unwrap();
    assert!(outline.symbols().eq(View::parse(&own.to_bytes()).unwrap().symbols()));
    assert_eq!(driver.bus_mut().read(Window::Rom as u32 + length as u32).unwrap(), 0);
    assert!(driver.bus_mut().write(Window::Rom as u32, 0).is_err());

    let (entry, word) =
        (own.entries().iter().find(|it| it.name == "refuse").unwrap(), Word::from(5));
    let inputs: Vec<_> = own.inputs().iter().map(|port| (port.address, &word)).collect();
    let main = own.entries().iter().find(|it| it.name == "main").unwrap();
    assert!(matches!(driver.run(main.address, &inputs[1..], 100), Err(Error::MissingInput(_))));
    assert!(driver.run(entry.address, &inputs, 100).unwrap().result.is_err());

    driver.load(&View::parse(&other.to_bytes()).unwrap()).unwrap();
    assert!(matches!(driver.adopt(&mut names), Err(Error::Replaced)));
}
