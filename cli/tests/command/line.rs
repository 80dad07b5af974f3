//! A simulated board, behind a serial line that a test can tamper with.

use std::{
    fs::File,
    io::{BufRead, BufReader, ErrorKind, Read, Write},
    process::{Child, Command, Stdio},
    sync::{Arc, Mutex},
    thread,
};

use ecc19_isa::serial::FLAG;
use serialport::{SerialPort, TTYPort};

use crate::sandbox::{Sandbox, finish};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    ToBoard,
    ToHost,
}

/// Sees the bytes between two flags, and may change them.
type Fault = Box<dyn FnMut(Direction, &mut Vec<u8>) + Send>;

pub struct Board {
    process: Child,
    /// The board's own port.
    pub port: String,
}

impl Board {
    pub fn start(sandbox: &Sandbox, options: &str) -> Self {
        let mut command = sandbox.command(&format!("board {options}"));
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let first_line = BufReader::new(process.stdout.take().unwrap()).lines().next();
        Self { process, port: first_line.expect("the board did not start").unwrap() }
    }

    /// A function that presses the reset button.
    pub fn reset_button(&self) -> impl Fn() + Send + use<> {
        let press = format!("kill -USR1 {}", self.process.id());
        move || drop(finish(0, Command::new("sh").args(["-c", &press])))
    }
}

impl Drop for Board {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

pub struct Line {
    /// The hosts' end.
    pub port: String,
    fault: Arc<Mutex<Fault>>,
    /// Held open, so that a host's leaving does not hang the line up.
    _hosts_end: TTYPort,
}

impl Line {
    pub fn to(board: &Board) -> Self {
        let (host, hosts_end) = TTYPort::pair().unwrap();
        let board = File::options().read(true).write(true).open(&board.port).unwrap();
        let fault: Arc<Mutex<Fault>> = Arc::new(Mutex::new(Box::new(|_, _| ())));
        relay(
            Direction::ToBoard,
            host.try_clone_native().unwrap(),
            board.try_clone().unwrap(),
            fault.clone(),
        );
        relay(Direction::ToHost, board, host, fault.clone());
        Self { port: hosts_end.name().unwrap(), fault, _hosts_end: hosts_end }
    }

    pub fn tamper(&self, fault: impl FnMut(Direction, &mut Vec<u8>) + Send + 'static) {
        *self.fault.lock().unwrap() = Box::new(fault);
    }

    pub fn mend(&self) {
        self.tamper(|_, _| ());
    }
}

/// Passes frames on until either end closes.
fn relay(
    direction: Direction,
    from: impl Read + Send + 'static,
    mut to: impl Write + Send + 'static,
    fault: Arc<Mutex<Fault>>,
) {
    thread::spawn(move || {
        let mut frame = Vec::new();
        for byte in BufReader::new(from).bytes() {
            match byte {
                Ok(FLAG) if frame.is_empty() => {}
                Ok(FLAG) => {
                    fault.lock().unwrap()(direction, &mut frame);
                    if !frame.is_empty()
                        && to.write_all(&[&[FLAG], &frame[..], &[FLAG]].concat()).is_err()
                    {
                        return;
                    }
                    frame.clear();
                }
                Ok(byte) => frame.push(byte),
                Err(error) if error.kind() == ErrorKind::TimedOut => {}
                Err(_) => return,
            }
        }
    });
}
