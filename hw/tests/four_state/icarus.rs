//! A design under Icarus Verilog, as a bus. `bench.sv` is the other end, and describes the lines.

use std::{
    fs,
    io::{self, BufRead, BufReader, Write},
    iter,
    process::{Child, ChildStdout, Command, Stdio},
};

use ecc19_driver::Bus;
use ecc19_emulator::{Entropy, RootSecret, Wiring};
use ecc19_hw::{Design, Interface};
use ecc19_isa::serial::{ESCAPE, ESCAPE_MASK, FLAG};
use tempfile::TempDir;

use crate::frame::frame;

/// In the header of a serial request. With no other bit but the address's, it asks for one access.
const WRITE: u32 = 1 << 31;

const ROOT_SECRET: [u8; 32] = *b"the root secret of the x's bench";
const STEP: u8 = 37;

/// What the bench wires to `vault`.
pub fn wiring() -> Wiring {
    let multiples = iter::successors(Some(0), |it: &u8| Some(it.wrapping_add(STEP)));
    Wiring { root: RootSecret::new(ROOT_SECRET), entropy: Entropy::from_bytes(multiples) }
}

pub struct Icarus {
    interface: Interface,
    child: Child,
    answers: BufReader<ChildStdout>,
    tag: u32,
    _folder: TempDir,
}

impl Icarus {
    pub fn power_up(design: &Design, interface: Interface) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("design.v"), design.verilog()).unwrap();
        fs::write(folder.path().join("bench.sv"), include_str!("bench.sv")).unwrap();
        let wiring =
            [format!("-DROOT_SECRET=256'h{}", hex::encode(ROOT_SECRET)), format!("-DSTEP={STEP}")];
        let compiled = Command::new("iverilog")
            .args(["-g2012", "design.v", "bench.sv"])
            .args([format!("-DTOP={}", design.top_module()), format!("-D{}", interface.name())])
            .args(wiring.iter().filter(|_| design.core().is_vault()))
            .current_dir(&folder)
            .status();
        assert!(compiled.expect("Icarus Verilog is installed").success());
        let mut child = (Command::new("vvp").arg("a.out").current_dir(&folder))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let answers = BufReader::new(child.stdout.take().unwrap());
        Self { interface, child, answers, tag: 0, _folder: folder }
    }

    /// Writes the value, or reads if there is none.
    fn access(&mut self, address: u32, value: Option<u32>) -> io::Result<u32> {
        let answer = match self.interface {
            Interface::Uart => self.on_serial_line(address, value)?,
            _ => match self.exchange(&[value.is_some().into(), address, value.unwrap_or(0)])?[..] {
                [0, data] => Some(data),
                _ => None,
            },
        };
        answer.ok_or_else(|| io::Error::other(format!("{address:#x} was refused")))
    }

    fn on_serial_line(&mut self, address: u32, value: Option<u32>) -> io::Result<Option<u32>> {
        self.tag += 1;
        let request = match value {
            Some(value) => frame(&[self.tag, WRITE | address, value], 0),
            None => frame(&[self.tag, address], 0),
        };
        let line = [request.len() as u32].into_iter().chain(request.into_iter().map(u32::from));
        let reply = self.exchange(&Vec::from_iter(line))?;
        let reply = Vec::from_iter(reply.into_iter().map(|byte| byte as u8));

        let unescaped = reply.windows(2).filter_map(|pair| match *pair {
            [_, ESCAPE | FLAG] => None,
            [ESCAPE, byte] => Some(byte ^ ESCAPE_MASK),
            _ => Some(pair[1]),
        });
        let data = u32::from_le_bytes(Vec::from_iter(unescaped)[4..8].try_into().unwrap());
        let success: &[u32] = if value.is_some() { &[self.tag, 1] } else { &[self.tag, data, 1] };
        Ok((reply == frame(success, !0)).then_some(data))
    }

    /// An answer with an x in it is an error, as is the bench's last word.
    fn exchange(&mut self, numbers: &[u32]) -> io::Result<Vec<u32>> {
        let line: String = numbers.iter().map(|number| format!(" {number:x}")).collect();
        self.child.stdin.as_ref().unwrap().write_all((line + "\n").as_bytes())?;
        let mut answer = String::new();
        self.answers.read_line(&mut answer)?;
        let numbers = answer.split_whitespace().map(|number| u32::from_str_radix(number, 16));
        numbers.collect::<Result<_, _>>().map_err(|_| io::Error::other(format!("got {answer}")))
    }
}

impl Bus for Icarus {
    type Error = io::Error;

    fn read(&mut self, address: u32) -> io::Result<u32> {
        self.access(address, None)
    }

    fn write(&mut self, address: u32, value: u32) -> io::Result<()> {
        self.access(address, Some(value)).map(drop)
    }
}

impl Drop for Icarus {
    fn drop(&mut self) {
        // This closes the bench's input, which ends it.
        let _ = self.child.wait();
    }
}
