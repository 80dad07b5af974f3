//! What the host can do with the bus and the reset line.

use std::iter;

use ecc19_emulator::{Interpreter, RootSecret, Wiring};
use ecc19_isa::{
    CodeAddress, DEFAULT_BUDGET, DataAddress, Engine, Op, Request, Slot, TrapCause, Word,
    registers::{Access, Command, Register, Status, code_address, data_address, slot_address},
};

use crate::{
    host::{Host, Input, ROOT, core, input, stream},
    keys::{P256, SIGNERS, after_reset, device},
    reference::word,
};

const SIGNED: &[u8; 32] = b"thirty-two bytes, to be attacked";

/// Tries all that would load a program into another core.
fn try_to_load(host: &mut Host) {
    let (layout, code_words) = (host.image().layout(), core().code_words);
    let code = (0..code_words).step_by(61).map(|it| code_address(CodeAddress(it)));
    let constants = (0..layout.constant_end).step_by(7).chain(layout.input_end..layout.data_end);
    let sizes = Register::ALL.iter().filter(|it| it.access() == Access::WriteLoading);
    let addresses = code
        .chain(constants.map(|it| data_address(DataAddress(it))))
        .chain(Slot::OF_IMAGE.map(slot_address))
        .chain(sizes.map(|&it| it as u32));
    assert!(!host.command(Command::BeginLoad));
    for address in addresses {
        assert!(!host.write(address, 1), "{address:#x}");
    }
    assert!(!host.write(code_address(CodeAddress(0)), Op::Halt.spec().pattern));
    assert!(!host.command(Command::Commit));
}

#[test]
fn it_cannot_write_code_or_constants_in_any_state() {
    let (mut host, signer, source) = (Host::new(), SIGNERS[1], &mut after_reset());
    try_to_load(&mut host);
    host.wait();
    assert!(host.command(Command::Select) && host.is(Status::Loading));
    try_to_load(&mut host);
    host.wait();
    let key = host.generate(1);
    try_to_load(&mut host);

    host.restart(stream());
    let nonce = host.foresee(signer, &key, SIGNED, source);
    host.start(signer.entry, &key.to_sign(signer, SIGNED), DEFAULT_BUDGET);
    assert!(host.is(Status::Working));
    try_to_load(&mut host);
    host.wait();
    assert!(host.is(Status::Hungry));
    try_to_load(&mut host);
    host.finish(&[SIGNED]).unwrap();
    host.assert_signed_with(signer, &nonce);
}

#[test]
fn it_cannot_start_inside_a_routine_or_in_half_an_image() {
    let mut host = Host::new();
    host.wait();
    assert!(!host.command(Command::Start));
    host.select(P256);
    let (entries, code_words) = (host.image().entries().len(), host.image().needs().code_words);
    for address in entries as u32..code_words {
        host.set(Register::Entry, address);
        assert!(!host.command(Command::Start), "{address}");
    }
    // A budget of 0 shows where a number leads. Another image's table must not count.
    host.set(Register::Image, 0);
    for entry in host.image().entries() {
        host.start(&entry.name, &[], 0);
        assert_eq!(host.finish(&[]).unwrap_err().address, entry.address);
    }
    for cycles in [0, 600, 3_000, 12_000] {
        assert!(host.command(Command::Select));
        host.simulation.idle(cycles).unwrap();
        assert!(host.is(Status::Loading) && host.command(Command::Wipe));
        host.wait();
        assert!(!host.command(Command::Start), "{cycles}");
    }
}

/// The instructions that a run carries out before its `HALT`.
fn length(host: &Host, entry: &str, inputs: &[Input]) -> u32 {
    let mut interpreter = Interpreter::wired(core(), Wiring::from(RootSecret::new(ROOT)));
    interpreter.load(host.image()).unwrap();
    let words: Vec<_> = inputs.iter().map(|it| Word::from_be_bytes(&it.1).unwrap()).collect();
    let inputs: Vec<_> = inputs.iter().map(|it| it.0.as_str()).zip(&words).collect();
    let request = Request { message: SIGNED, ..Request::new(entry, &inputs) };
    let mut run = interpreter.start(&request).unwrap();
    iter::from_fn(|| run.step()).count() as u32
}

#[test]
fn a_run_that_its_budget_stops_leaves_nothing() {
    let mut host = Host::new();
    for signer in SIGNERS {
        host.select(signer.image);
        let key = host.generate(2);
        let signing = (signer.entry, key.to_sign(signer, SIGNED));
        let sealing = ("generate", vec![input("host_random", &[3; 32])]);
        for (entry, inputs) in [signing, sealing] {
            // Amid the first derivations, and with some or all of the outputs stored.
            let length = length(&host, entry, &inputs);
            for budget in [10, 30, 50, 70, length - 1, length] {
                host.start(entry, &inputs, budget);
                assert_eq!(host.finish(&[SIGNED]).unwrap_err().cause, TrapCause::Budget);
            }
        }
        host.read_every_row();
    }
}

#[test]
fn a_run_that_a_reset_or_a_wipe_stops_leaves_nothing() {
    let (mut host, signer) = (Host::new(), SIGNERS[2]);
    host.select(signer.image);
    let key = host.generate(4);
    let inputs = key.to_sign(signer, SIGNED);
    host.restart(stream());
    let nonce = host.foresee(signer, &key, SIGNED, &mut after_reset());
    host.run(signer.entry, &inputs, &[]).unwrap();
    host.assert_signed_with(signer, &nonce);
    let cycles = host.get(Register::Cycles) + host.get(Register::Waited);

    for (turn, cycles) in (1..=6).map(|sixths| cycles * sixths / 6).enumerate() {
        host.restart(stream());
        host.assert_no_output();
        host.start(signer.entry, &inputs, DEFAULT_BUDGET);
        host.simulation.idle(cycles).unwrap();
        assert!(host.is(Status::Busy));
        if turn % 2 == 0 {
            assert!(host.command(Command::Wipe));
            host.wait();
            host.assert_no_output();
        } else {
            host.simulation.reset().unwrap();
        }
        host.read_every_row();
    }
    host.restart(stream());
    host.assert_no_output();
}

#[test]
fn no_address_returns_a_secret_during_or_after_a_run() {
    let (mut host, signer) = (Host::new(), SIGNERS[1]);
    host.select(signer.image);
    let key = host.generate(5);
    host.restart(stream());
    let nonce = host.foresee(signer, &key, SIGNED, &mut after_reset());
    host.start(signer.entry, &key.to_sign(signer, SIGNED), DEFAULT_BUDGET);
    host.wait();
    host.feed(SIGNED);
    // The run waits for its second pass, with the key and the nonce in its registers.
    assert!(host.is(Status::Hungry));
    host.read_every_address();
    host.finish(&[SIGNED]).unwrap();
    host.assert_signed_with(signer, &nonce);

    // The control: the same sweep does find a shared secret, which is the host's to have.
    let device = device(signer.image);
    let [x, y] = device.curve.times_g(&7u8.into()).unwrap();
    host.run("ecdh", &key.with(&[("key_x", &word(&x)), ("key_y", &word(&y))]), &[]).unwrap();
    let [shared, _] = device.curve.times(&device.scalar(&key.open.secret), &[x, y]).unwrap();
    assert!(!host.has_seen(&word(&shared)));
    host.read_every_address();
    assert!(host.has_seen(&word(&shared)));
}
