//! The ROM, its loader and its table of entries.

use ecc19_driver::Bus;
use ecc19_emulator::Interpreter;
use ecc19_hw::{Design, Interface};
use ecc19_isa::{
    CORES, CodeAddress, DataAddress, Image, Slot,
    image::{Entry, HeaderField},
    registers::{Command, Register, Status, Window, code_address, data_address, slot_address},
};

use crate::{Host, expected, image, vault};

/// Its outputs depend on every slot, on each limb of a constant, and on the entry.
fn program(curve: &str, padding: usize) -> Image {
    image(&format!(
        "{curve}
        .const top, curve.p - 2, curve.n - 3
        .output field
        .output order
        {}
        .entry twice
            LOAD r1, top
            ADDP r1, r1, r1
            JMP rest
        .entry once
            LOAD r1, top
        rest:
            MULP_R_SQR r1, r1
            MUL_PRE_INVP r1, r1
            STORE r1, field
            LOAD r2, top + 1
            MULN_R_SQR r2, r2
            MUL_PRE_INVN r2, r2
            STORE r2, order
            HALT",
        "FAIL 1\n".repeat(padding)
    ))
}

/// Images with words of 8, 2, 6 and 4 limbs, and one with no constant, no output and one entry.
fn images() -> Vec<Image> {
    let short = |p, n| format!(".defcurve short\np = {p}\nn = {n}\n.enddefcurve\n.curve short");
    vec![
        program(".curve P-256", 0),
        program(&short("2**61 - 1", "2**64 - 59"), 3),
        program(&short("2**130 - 5", "2**127 - 1"), 1),
        program(&short("2**127 - 1", "2**89 - 1"), 2),
        image(".curve P-256\n.entry main\nHALT"),
    ]
}

#[track_caller]
fn assert_runs(host: &mut Host, image: &Image) {
    let bytes = image.to_bytes();
    let limb = |place: usize| u32::from_le_bytes(bytes.as_chunks().0[place]);
    assert_eq!(host.read(Register::Bits), limb(HeaderField::Bits as usize));
    assert_eq!(host.read(Register::Checksum), limb(bytes.len() / 4 - 1));
    for entry in 0..image.entries().len() {
        host.start(entry as u32);
        assert_eq!(
            host.outputs(image),
            expected(&mut Interpreter::new(vault()), image, entry, b"")
        );
    }
    host.write(Register::Entry, image.entries().len() as u32);
    assert!(host.refuses(Command::Start));
}

#[test]
fn the_window_shows_each_file_and_then_zeros() {
    let images = images();
    let mut host = Host::new(&images);
    assert_eq!(host.read(Register::Images), 5);
    for (image, number) in images.iter().zip(0..) {
        host.write(Register::Image, number);
        let mut limbs = vec![1; Window::Rom.size() as usize / 4];
        host.0.read_burst(Window::Rom as u32, &mut limbs).unwrap();
        let mut file = image.to_bytes();
        file.resize(Window::Rom.size() as usize, 0);
        assert!(limbs.into_iter().flat_map(u32::to_le_bytes).eq(file), "image {number}");
    }
    for number in [5, 16, 1 << 31] {
        assert!(host.is_refused(Register::Image as u32, number));
    }
    host.command(Command::Select);
    assert!(host.0.read(Window::Rom as u32).is_err() && host.is_refused(Register::Image as u32, 0));
}

#[test]
fn nothing_of_one_image_is_left_in_the_next_whatever_the_window_shows() {
    let images = images();
    let mut host = Host::new(&images);
    assert!(!host.shows(Status::Loaded) && host.refuses(Command::Start));
    for number in [0, 1, 0, 2, 3, 4, 1] {
        host.select(number);
        for shown in [number, (number + 1) % 5] {
            host.write(Register::Image, shown);
            assert_runs(&mut host, &images[number as usize]);
        }
    }
}

#[test]
fn the_host_can_load_nothing() {
    let images = images();
    let mut host = Host::new(&images);
    let states: [fn(&mut Host); 3] =
        [|_| (), |host| host.command(Command::Select), |host| host.settle()];
    for reach in states {
        reach(&mut host);
        assert!(host.refuses(Command::BeginLoad) && host.refuses(Command::Commit));
        let sizes = (Register::Bits as u32..=Register::Checksum as u32).step_by(4);
        let memories =
            [code_address(CodeAddress(0)), data_address(DataAddress(0)), Window::Rom as u32];
        for address in sizes.chain(Slot::OF_IMAGE.map(slot_address)).chain(memories) {
            assert!(host.is_refused(address, 3), "{address:#x}");
        }
    }
    assert_runs(&mut host, &images[0]);
}

#[test]
fn an_interrupted_load_leaves_a_whole_image_or_none() {
    let images = images();
    let mut host = Host::new(&images);
    host.write(Register::Image, 1);
    host.command(Command::Select);
    let mut polls = 0..;
    while host.shows(Status::Busy) {
        polls.next();
    }
    // A poll takes 4 cycles. Each cycle about the load's end is tried, and some before.
    let end = 4 * polls.start;
    let mut outcomes = Vec::new();
    for delay in (0..end).step_by(97).chain(end - 12..end + 4) {
        let stops: [fn(&mut Host); 3] = [
            |host| host.command(Command::Wipe),
            |host| host.command(Command::Select),
            |host| host.0.reset().unwrap(),
        ];
        outcomes.push(stops.map(|stop| {
            host.select(0);
            host.write(Register::Image, 1);
            host.command(Command::Select);
            host.0.idle(delay).unwrap();
            stop(&mut host);
            host.settle();
            let is_loaded = host.shows(Status::Loaded);
            if is_loaded {
                assert_runs(&mut host, &images[1]);
            } else {
                host.write(Register::Entry, 0);
                assert!(host.refuses(Command::Start));
            }
            is_loaded
        }));
    }
    // The last cycles lie on both sides of the end: only a wipe that comes late keeps the image.
    assert_eq!(outcomes[outcomes.len() - 16], [false, true, false]);
    outcomes.dedup();
    assert_eq!(outcomes, [[false, true, false], [true, true, false]]);
}

#[test]
fn a_rom_refuses_what_it_could_not_serve() {
    let refusal = |core, images: &[Image]| {
        Design::new(core, Interface::Axi).with_rom(images).unwrap_err().to_string()
    };
    let [first, second] = [0, 1].map(|padding| program(".curve P-256", padding));
    let mut wordy = first.program().clone();
    let named = |number| Entry { name: format!("entry_{number:0>240}"), address: CodeAddress(0) };
    wordy.entries.extend((0..256).map(named));
    let many: Vec<_> = (0..17).map(|padding| program(".curve P-256", padding)).collect();
    let xof_root = image(".curve P-256, 256\n.entry main\nXOF_ROOT\nHALT").program().code[0];
    let dormant = image(&format!(".curve P-256\n.entry main\nHALT\n.word {xof_root}"));
    for (error, words) in [
        (refusal(vault(), &[dormant]), "the word at code address 1 is illegal"),
        (refusal(&CORES[0], &many[..1]), "core `standard` has neither a ROM"),
        (refusal(vault(), &[]), "at least one image"),
        (refusal(vault(), &many), "at most 16 images, not 17"),
        (
            refusal(vault(), &[first.clone(), program(".curve P-384", 0)]),
            "image 1 of the ROM, for P-384",
        ),
        (refusal(vault(), &[Image::new(wordy).unwrap()]), "shows at most 65536"),
        (refusal(vault(), &[first.clone(), second, first]), "images 0 and 2"),
    ] {
        assert!(error.contains(words), "{error}");
    }

    let mut host = Host::new(&many[..16]);
    host.select(15);
    assert_runs(&mut host, &many[15]);
}
