//! A message crosses a bad line to a `vault` unchanged, in few round trips.

use std::{
    collections::BTreeSet,
    io::{self, BufRead, BufReader, ErrorKind, Read, Write},
    process::{Child, Stdio},
    sync::{Arc, Mutex},
    time::Duration,
};

use ecc19_assembler::{Source, assemble};
use ecc19_driver::{
    BusEngine, Driver,
    serial::{Line, SerialBus},
};
use ecc19_firmware::Library;
use ecc19_fuzz::frame;
use ecc19_hw::{Builder, SimulatedBoard};
use ecc19_isa::{Core, Engine, Image, Request, Word, serial::DEFAULT_BAUD};
use k256::sha2::{Digest, Sha256};
use serialport::SerialPort;

const PROBE: &str = include_str!("../../../hw/tests/vault_driver/probe.e19");

struct Board(Child);

impl Board {
    /// The board, and its port.
    fn start(image: &Image) -> (Self, Box<dyn SerialPort>) {
        let (core, root) = (Core::named("vault").unwrap(), "19".repeat(32).parse().unwrap());
        let board = SimulatedBoard::wired(core, std::slice::from_ref(image), root).unwrap();
        let command = board.command(&Builder::from_env().unwrap(), SimulatedBoard::PORT, &|_| ());
        let mut board = Self(command.unwrap().stdout(Stdio::piped()).spawn().unwrap());
        let name = BufReader::new(board.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        (board, serialport::new(name, DEFAULT_BAUD).open().unwrap())
    }
}

impl Drop for Board {
    fn drop(&mut self) {
        // Either call fails only if the board has already ended.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// What befalls the first try of a request.
#[derive(Clone, Copy, PartialEq)]
enum Mishap {
    RequestLost,
    RequestDoubled,
    ReplyLost,
}

/// A line on which the first try of every request goes wrong.
struct BadLine {
    port: Box<dyn SerialPort>,
    tags: Arc<Mutex<BTreeSet<u32>>>,
    mishap: Option<Mishap>,
}

impl Write for BadLine {
    fn write(&mut self, request: &[u8]) -> io::Result<usize> {
        use Mishap::*;
        let (mut tags, (limbs, _)) =
            (self.tags.lock().unwrap(), frame::decode(request).next().unwrap());
        let mishap = [RequestLost, RequestDoubled, ReplyLost][tags.len() % 3];
        self.mishap = tags.insert(limbs[0]).then_some(mishap);
        let copies = match self.mishap {
            Some(RequestLost) => 0,
            Some(RequestDoubled) => 2,
            Some(ReplyLost) | None => 1,
        };
        self.port.write_all(&request.repeat(copies)).map(|()| request.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.port.flush()
    }
}

impl Read for BadLine {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        match self.mishap {
            Some(Mishap::RequestLost) => Err(ErrorKind::TimedOut.into()),
            // The host repeats the request as soon as the bridge has begun to answer or to wait.
            Some(Mishap::ReplyLost) => self.port.read(bytes).and(Err(ErrorKind::TimedOut.into())),
            Some(Mishap::RequestDoubled) | None => self.port.read(bytes),
        }
    }
}

impl Line for BadLine {
    fn set_timeout(&mut self, limit: Duration) -> io::Result<()> {
        Line::set_timeout(&mut self.port, limit)
    }
}

#[test]
fn lost_and_repeated_requests_do_not_change_the_message() {
    let source = Source { name: "probe".into(), text: format!(".curve P-256\n{PROBE}") };
    let image = assemble(&source, &Library, &[]).unwrap().image;
    let (_board, port) = Board::start(&image);
    let tags = Arc::new(Mutex::new(BTreeSet::new()));
    let mut bus = SerialBus::over(BadLine { port, tags: tags.clone(), mishap: None }, DEFAULT_BAUD);
    bus.patience.tries = 8;
    let mut engine = BusEngine::new(Driver::new(bus).unwrap());
    engine.load(&image).unwrap();

    let message: Vec<u8> = (0..500u32).flat_map(u32::to_be_bytes).collect();
    let before = tags.lock().unwrap().len();
    let outcome = engine.run(&Request { message: &message, ..Request::new("hash", &[]) }).unwrap();
    let digest = Word::from_be_bytes(&Sha256::digest(&message)).unwrap();
    assert_eq!(outcome.result.unwrap()["first"], digest);
    // The start and the end, a wait before each of those two passes and after them, and their pieces.
    assert_eq!(tags.lock().unwrap().len() - before, 2 + 3 + 2 * message.len().div_ceil(384));
}
