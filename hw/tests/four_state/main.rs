//! The Verilog in a four-state simulator. Verilator starts a register at random, which hides one
//! whose old value is multiplied by zero or shifted out. Here that value is x, and spreads.

#[path = "../boards/frame.rs"]
mod frame;
mod icarus;

use std::slice;

use ecc19_assembler::{Source, assemble};
use ecc19_driver::{BusEngine, Driver};
use ecc19_emulator::Interpreter;
use ecc19_firmware::Library;
use ecc19_hw::{Design, Interface};
use ecc19_isa::{CORES, Core, Engine, FieldKind, Image, Request, Word};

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

/// With `is_built_in`, the design holds the image, as `vault` always must.
#[track_caller]
fn assert_agrees(core: &Core, interface: Interface, image: &Image, is_built_in: bool) {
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
    for core in CORES {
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
fn so_do_the_units_and_the_pins_of_vault_on_every_bus() {
    let image = image(include_str!("ports.e19"));
    for interface in Interface::ALL {
        assert_agrees(Core::named("vault").unwrap(), interface, &image, true);
    }
}
