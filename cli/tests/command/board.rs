//! `--port` against the simulated board, on a good line and on a bad one.

use std::sync::{
    Arc,
    atomic::{AtomicU32, Ordering},
    mpsc,
};

use ecc19_driver::{
    Bus,
    serial::{SerialBus, SerialError},
};
use ecc19_isa::{
    registers::{Command, Register, Status},
    serial::{DEFAULT_BAUD, WRITE_BIT},
};

use crate::{
    line::{Board, Direction, Line},
    sandbox::Sandbox,
};

/// Doubles its input 2¹² times, which takes long enough to be interrupted.
const PROGRAM: &str = "
.curve secp256k1
.input a
.output result
.entry main
    LOAD r1, a
    LOOP 64
    LOOP 64
    ADDP r1, r1, r1
    ENDLOOP
    ENDLOOP
    STORE r1, result
    HALT
";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::with_key();
    sandbox.write("double.e19", PROGRAM);
    sandbox.ok("asm double.e19 -o double.bin");
    sandbox
}

fn run(port: &str) -> String {
    format!("run double.bin --in a=3 --port {port}")
}

#[track_caller]
fn assert_runs(sandbox: &Sandbox, port: &str) {
    assert_eq!(sandbox.json(0, &run(port)), sandbox.json(0, "run double.bin --in a=3"));
}

fn is_start(frame: &[u8]) -> bool {
    let limbs = [1 << WRITE_BIT | Register::Command as u32, Command::Start as u32];
    frame.windows(8).any(|window| window == limbs.map(u32::to_le_bytes).as_flattened())
}

#[test]
fn one_board_signs_on_three_curves_in_turn() {
    let sandbox = sandbox();
    let board = Board::start(&sandbox, "--core standard");
    let port = &board.port;
    for (algorithm, digest) in [
        ("EC -pkeyopt ec_paramgen_curve:secp256k1", "-digest sha256"),
        ("Ed25519", ""),
        ("EC -pkeyopt ec_paramgen_curve:P-256", "-digest sha256"),
    ] {
        sandbox.openssl(&format!("genpkey -algorithm {algorithm} -out key.pem"));
        sandbox.ok(&format!("sign --port {port} --key key.pem message -o sig"));
        sandbox.openssl(&format!(
            "pkeyutl -verify -inkey key.pem -rawin {digest} -in message -sigfile sig"
        ));
    }
    for command in [
        "pubkey --key key.pem",
        "verify --key key.pem --sig sig message",
        "ecdh --key key.pem --peer key.pem",
    ] {
        assert_eq!(sandbox.json(0, &format!("{command} --port {port}")), sandbox.json(0, command));
    }
    sandbox.ok(&format!("load double.bin --port {port}"));
    assert_runs(&sandbox, port);
    sandbox.refuses(2, &format!("{} --core wide", run(port)), "has core `standard`");
    sandbox.ok("keygen --curve P-384 -o large.pem");
    sandbox.refuses(2, &format!("pubkey --key large.pem --port {port}"), "core `wide` fits");
}

#[test]
fn a_dropped_or_corrupted_byte_is_retried() {
    let sandbox = sandbox();
    let board = Board::start(&sandbox, "");
    let line = Line::to(&board);
    let damages: [fn(&mut Vec<u8>); 2] = [|frame| drop(frame.drain(9..10)), |frame| frame[9] ^= 1];
    for direction in [Direction::ToBoard, Direction::ToHost] {
        for damage in damages {
            let frames = Arc::new(AtomicU32::new(0));
            let counter = frames.clone();
            line.tamper(move |way, frame| {
                if way == direction && counter.fetch_add(1, Ordering::Relaxed) % 7 == 3 {
                    damage(frame);
                }
            });
            sandbox.ok(&format!("load double.bin --port {}", line.port));
            assert_runs(&sandbox, &line.port);
            assert!(frames.load(Ordering::Relaxed) > 20);
        }
    }
}

#[test]
fn a_repeated_start_does_not_run_again_on_wiped_inputs() {
    let sandbox = sandbox();
    let board = Board::start(&sandbox, "");
    let line = Line::to(&board);
    let starts = Arc::new(AtomicU32::new(0));
    let counter = starts.clone();
    line.tamper(move |way, frame| match way {
        Direction::ToBoard => drop(counter.fetch_add(is_start(frame).into(), Ordering::Relaxed)),
        Direction::ToHost if counter.load(Ordering::Relaxed) == 1 => frame.clear(),
        Direction::ToHost => {}
    });
    assert_runs(&sandbox, &line.port);
    assert!(starts.load(Ordering::Relaxed) >= 2);
}

#[test]
fn a_host_killed_while_loading_leaves_nothing_that_runs() {
    let sandbox = sandbox();
    let board = Board::start(&sandbox, "");
    let line = Line::to(&board);
    let (halfway, reached) = mpsc::channel();
    let mut requests = 0;
    line.tamper(move |way, frame| {
        requests += u32::from(way == Direction::ToBoard);
        if requests > 100 {
            frame.truncate(5);
            halfway.send(()).ok();
        }
    });
    let sign = format!("sign --port {} --key key.pem message -o sig", line.port);
    let mut host = sandbox.command(&sign).spawn().unwrap();
    reached.recv().unwrap();
    host.kill().unwrap();
    host.wait().unwrap();
    line.mend();

    let mut bus = SerialBus::open(&line.port, DEFAULT_BAUD).unwrap();
    let status = bus.read(Register::Status as u32).unwrap();
    assert!(Status::Loading.is_set(status) && !Status::Loaded.is_set(status));
    let start = bus.write(Register::Command as u32, Command::Start as u32);
    assert!(matches!(start, Err(SerialError::Refused(_))));
    drop(bus);

    sandbox.ok(&sign);
    sandbox.openssl("dgst -sha256 -verify pub.pem -signature sig message");
}

#[test]
fn a_reset_is_reported_even_by_a_core_that_reloads_itself() {
    let sandbox = sandbox();
    for options in ["", "--preload double.bin"] {
        let board = Board::start(&sandbox, options);
        let line = Line::to(&board);
        let mut bus = SerialBus::open(&line.port, DEFAULT_BAUD).unwrap();
        let status = bus.read(Register::Status as u32).unwrap();
        assert_eq!(Status::Loaded.is_set(status), !options.is_empty());
        drop(bus);
        assert_runs(&sandbox, &line.port);

        // Just before the start, when the inputs are in; and just after it.
        for way_of_reset in [Direction::ToBoard, Direction::ToHost] {
            let (mut press, mut started) = (Some(board.reset_button()), false);
            line.tamper(move |way, frame| {
                started |= is_start(frame);
                press.take_if(|_| started && way == way_of_reset).inspect(|press| press());
            });
            sandbox.refuses(2, &run(&line.port), "reset");
            assert_runs(&sandbox, &line.port);
        }
    }
}

#[test]
fn a_silent_or_missing_port_is_named() {
    let sandbox = sandbox();
    let board = Board::start(&sandbox, "");
    let line = Line::to(&board);
    line.tamper(|_, frame| frame.clear());
    sandbox.refuses(2, &run(&line.port), "did not answer");
    line.mend();
    assert_runs(&sandbox, &line.port);
    sandbox.refuses(2, &run("no-such-port"), "cannot open no-such-port");
    sandbox.refuses(2, &run("message"), "cannot open message");
}
