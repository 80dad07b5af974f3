//! The root secret, the entropy source and the message.

use ecc19_driver::Bus;
use ecc19_emulator::{Entropy, Interpreter, Wiring};
use ecc19_hw::Rtl;
use ecc19_isa::{
    Engine, EngineError, Image, Request, TrapCause,
    entropy::STARTUP_BITS,
    registers::{Command, PIECE_BYTES, Register, Status, Window},
};

use crate::{Host, expected, image, vault, wiring};

const DRAW: u32 = 0;
const DIGEST: u32 = 1;

fn program(curve: &str) -> Image {
    image(&format!(
        ".curve {curve}, 256
        .output result
        .entry draw
            GATHER
            ENTROPY r1
            XOF_ROOT
            ABSORB r1
            SQUEEZE
            TAKE r1
            STORE r1, result
            HALT
        .entry digest
            SHA256
            MESSAGE
            DIGEST r1
            STORE r1, result
            HALT"
    ))
}

fn host() -> (Host, Image) {
    let rom = [program("P-256")];
    let mut host = Host::new(&rom);
    host.select(0);
    let [image] = rom;
    (host, image)
}

#[test]
fn the_engine_changes_images_without_a_reset_and_draws_what_the_interpreter_does() {
    let mut rtl = Rtl::wired(vault(), wiring(7), &|_| ()).unwrap();
    let mut interpreter = Interpreter::wired(vault(), wiring(7));
    let draws = ["P-256", "secp256k1", "P-256"].map(|curve| {
        let drawn = expected(&mut rtl, &program(curve), DRAW as usize, b"");
        assert_eq!(drawn, expected(&mut interpreter, &program(curve), DRAW as usize, b""));
        drawn
    });
    assert_ne!(draws[0], draws[2]);
}

#[test]
fn the_engine_names_a_source_that_has_ended() {
    let entropy = Entropy::from_bytes(Entropy::seeded(1).take(STARTUP_BITS as usize / 8 + 31));
    let mut rtl = Rtl::wired(vault(), Wiring { entropy, ..wiring(1) }, &|_| ()).unwrap();
    rtl.load(&program("P-256")).unwrap();
    assert!(matches!(rtl.run(&Request::new("draw", &[])), Err(EngineError::NoEntropy)));
}

#[test]
fn the_status_shows_a_slow_source_and_a_failed_one_until_reset() {
    let (mut host, image) = host();
    let mut reference = Interpreter::wired(vault(), wiring(1));
    let first = expected(&mut reference, &image, DRAW as usize, b"");
    host.0.idle(2 * STARTUP_BITS).unwrap();
    assert!(!host.shows(Status::Starved));
    host.0.starve(true).unwrap();
    host.start(DRAW);
    host.0.idle(5_000).unwrap();
    assert!(host.shows(Status::Starved) && host.shows(Status::Working));
    host.0.starve(false).unwrap();
    assert_eq!(host.outputs(&image), first);
    assert!((5_000..5_500).contains(&host.read(Register::Waited)));

    host.0.reset_with(Entropy::from_bytes(std::iter::repeat(0))).unwrap();
    host.settle();
    host.select(0);
    host.start(DRAW);
    host.settle();
    assert_eq!(host.read(Register::TrapCause), TrapCause::Entropy as u32);
    assert!(host.shows(Status::Unhealthy));

    host.0.reset_with(wiring(1).entropy).unwrap();
    host.settle();
    assert!(!host.shows(Status::Unhealthy));
    host.select(0);
    host.start(DRAW);
    assert_eq!(host.outputs(&image), first);
}

#[test]
fn the_message_is_taken_only_while_the_core_is_hungry() {
    let (mut host, image) = host();
    let is_closed = |host: &mut Host| {
        !host.shows(Status::Hungry)
            && host.is_refused(Window::Message as u32, 1)
            && host.is_refused(Register::Piece as u32, 1)
    };
    let message: Vec<_> = (0..PIECE_BYTES as u8 + 8).collect();
    assert!(is_closed(&mut host));
    for is_abandoned in [true, false] {
        host.start(DIGEST);
        for (piece, taken) in message.chunks(PIECE_BYTES as usize).zip(0..) {
            host.settle();
            assert!(host.shows(Status::Hungry) && host.shows(Status::Busy));
            assert_eq!(host.read(Register::Pieces), taken);
            assert!(host.0.read(Window::Message as u32).is_err());
            assert!(host.is_refused(Register::Piece as u32, PIECE_BYTES + 1));
            let limbs = Vec::from_iter(piece.as_chunks().0.iter().copied().map(u32::from_le_bytes));
            host.0.write_burst(Window::Message as u32, &limbs).unwrap();
            match is_abandoned && taken == 1 {
                true => host.command(Command::Wipe),
                false => host.write(Register::Piece, piece.len() as u32),
            }
        }
        assert!(is_closed(&mut host));
        host.settle();
    }
    let digest = expected(&mut Interpreter::new(vault()), &image, DIGEST as usize, &message);
    assert_eq!(host.outputs(&image), digest);
}
