//! The other end of `calls.c`: it makes calls, and has the checks that each of them must pass.

mod requests;

use std::{
    fs,
    io::{BufRead, BufReader, Lines},
    path::{Path, PathBuf},
    process::{Child, ChildStdout, Command, Stdio},
    sync::LazyLock,
};

use ecc19_emulator::{Entropy, Wiring};
use ecc19_firmware::Hash;
use ecc19_hw::Simulation;
use ecc19_isa::{
    Core, Image,
    registers::{self, Window},
};

pub use self::requests::Mishap;
use self::requests::spell;
use crate::{all_sources, compile_with, model};

pub const RAW: u32 = 1;
pub const PREHASHED: u32 = 2;
pub const LOW_S: u32 = 4;
pub const COMPRESSED: u32 = 8;

const UNWRITTEN: u8 = 0xaa;

static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("c_driver");
    fs::create_dir_all(&folder).unwrap();
    compile_with(&folder, "calls", &all_sources());
    folder.join("calls")
});

/// The output, or the error's name without `ECC19_ERROR_`.
pub type Reply = Result<Vec<u8>, &'static str>;

pub struct Host {
    child: Child,
    requests: Lines<BufReader<ChildStdout>>,
    core: &'static Core,
    pub bus: Simulation,
    pub hash: Option<Hash>,
    pub mishap: Option<Mishap>,
    /// What the bus shows in the window `Rom`, as a preloaded core does.
    pub outline: Option<Vec<u8>>,
    /// Of the last call: the FAIL code, the length that it reported, and the runs that it started.
    pub fail_code: u32,
    pub length: usize,
    pub runs: usize,
    /// The input and the digest of each of its hashes.
    pub hashed: Vec<[Vec<u8>; 2]>,
    ends_with_wipe: bool,
}

impl Host {
    /// An accelerator that has no image yet.
    pub fn bare(core: &str) -> Self {
        Self::wired(core, "19", &[])
    }

    /// `root` is each byte of a vault's root secret.
    pub fn wired(core: &str, root: &str, rom: &[Image]) -> Self {
        let core = Core::named(core).unwrap();
        let wiring = Wiring { root: root.repeat(32).parse().unwrap(), entropy: Entropy::seeded(1) };
        let mut program = Command::new(&*PROGRAM);
        let mut child = program.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut host = Self {
            requests: BufReader::new(child.stdout.take().unwrap()).lines(),
            child,
            core,
            bus: Simulation::wired(&model(core), 1, wiring).unwrap(),
            hash: Some(Hash::Sha256),
            mishap: None,
            outline: None,
            fail_code: 0,
            length: 0,
            runs: 0,
            hashed: Vec::new(),
            ends_with_wipe: false,
        };
        if core.is_vault() {
            host.bus.fill_rom(rom).unwrap();
        }
        host.serve_until("ready");
        host
    }

    pub fn new(core: &str, image: &Image) -> Self {
        let mut host = Self::bare(core);
        host.attach(image);
        host
    }

    pub fn attach(&mut self, image: &Image) {
        self.drive("parse", &[&image.to_bytes()], 0).unwrap();
        self.drive("attach", &[], 0).unwrap();
    }

    /// Makes a call of `ecc19.h`.
    pub fn drive(&mut self, name: &str, arguments: &[&[u8]], capacity: usize) -> Reply {
        let (error, output, _) = self.exchange(name, arguments, 0, capacity);
        error.map_or_else(|| Ok(output[..self.length].into()), Err)
    }

    /// Starts an entry with zeros for `inputs`. The error is the name of the first one that it lacks.
    pub fn start(&mut self, entry: &str, inputs: &str) -> Result<(), String> {
        match self.exchange("start", &[entry.as_bytes(), inputs.as_bytes()], 0, 255) {
            (None, ..) => Ok(()),
            (error, name, _) => {
                assert_eq!(error, Some("MISSING_INPUT"));
                Err(String::from_utf8_lossy(&name[..self.length]).into())
            }
        }
    }

    pub fn verify(&mut self, name: &str, arguments: [&[u8]; 3], flags: u32) -> Result<(), &str> {
        self.exchange(name, &arguments, flags, 0).0.map_or(Ok(()), Err)
    }

    /// Makes a call that has a key, and requires that it leaves no secret behind.
    pub fn call(&mut self, name: &str, arguments: &[&[u8]], flags: u32, capacity: usize) -> Reply {
        let (error, output, stack) = self.exchange(name, arguments, flags, capacity);
        assert_eq!(self.ends_with_wipe, error != Some("RUNNING"), "{name} and the wipe");

        // The only public digests are ECDSA's of the message, and Ed25519's of R, A and the message.
        let message = arguments.get(1).map_or(0, |it| it.len());
        let is_secret = |it: &&[Vec<u8>; 2]| ![message, 64 + message].contains(&it[0].len());
        let digests = self.hashed.iter().filter(is_secret).map(|it| &it[1][..]);
        let shared = (["ecdh", "x25519"].contains(&name) && error.is_none()).then_some(&output[..]);
        for secret in digests.chain([arguments[0]]).chain(shared) {
            let Some(part) = secret.get(4..20).filter(|part| part[0] != part[1]) else { continue };
            let is_copy = |it: &[u8]| it == part || it.iter().rev().eq(part);
            assert!(!stack.windows(16).any(is_copy), "{name} left a secret on the stack");
        }

        let Some(error) = error else { return Ok(output[..self.length].into()) };
        assert!(output.iter().all(|&byte| byte == 0), "{name} left an output after {error}");
        assert!(self.length == 0 || !name.starts_with("ec"), "{name} left a length after {error}");
        Err(error)
    }

    /// The error, the output's whole buffer, and the stack that the call has left.
    fn exchange(
        &mut self,
        name: &str,
        arguments: &[&[u8]],
        flags: u32,
        capacity: usize,
    ) -> (Option<&'static str>, Vec<u8>, Vec<u8>) {
        (self.runs, self.ends_with_wipe) = (0, false);
        self.hashed.clear();
        let digest = self.hash.map_or(0, Hash::length);
        let block = if matches!(self.hash, Some(Hash::Sha224 | Hash::Sha256)) { 64 } else { 128 };
        let bytes = [0, 1, 2].map(|it| spell(arguments.get(it).unwrap_or(&&[][..]))).join(" ");
        self.send(&format!("{name} {flags} {digest} {block} {capacity} {bytes}\n"));
        let line = self.serve_until("done");
        self.mishap = None;

        let words: Vec<_> = line.split(' ').collect();
        (self.fail_code, self.length) = (words[2].parse().unwrap(), words[3].parse().unwrap());
        let [mut output, stack] = [4, 5].map(|index| hex::decode(words[index]).unwrap());
        assert_eq!(output.pop(), Some(UNWRITTEN), "{name} overran its buffer");
        (error_name(words[1].parse().unwrap()), output, stack)
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        // This closes the program's input, at which it ends.
        let _ = self.child.wait();
    }
}

/// The address on the bus of an output's lowest limb.
pub fn output_address(image: &Image, name: &str) -> u32 {
    let port = image.outputs().iter().find(|port| port.name == name).unwrap();
    Window::Data as u32 + registers::WORD_STRIDE * port.address.0
}

/// Bytes that are the same in every run, and look like nothing else on a stack.
pub fn toy_bytes(seed: u64, length: usize) -> Vec<u8> {
    let mut rng = fastrand::Rng::with_seed(seed);
    (0..length).map(|_| rng.u8(..)).collect()
}

/// The errors are numbered from 1 in the order of the header's enum.
fn error_name(number: usize) -> Option<&'static str> {
    let lines = include_str!("../../../../driver/c/ecc19.h").lines();
    let mut names = lines.filter_map(|line| line.strip_prefix("    ECC19_ERROR_"));
    Some(names.nth(number.checked_sub(1)?).unwrap().trim_end_matches(','))
}
