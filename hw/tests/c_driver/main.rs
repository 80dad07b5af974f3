//! The C driver, against each core's Verilog.
//!
//! `scenarios.c` holds the checks. It runs as a child process, and its bus is a pipe to this test,
//! which passes each access on to a simulation. The calls of `ecc19_schemes.h` are checked from this
//! side instead, where the oracles are, through [`host`].

mod curve25519;
mod ecdsa;
mod host;
mod inputs;
mod preloaded;
mod refusals;
mod sealed;
mod vault;

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use ecc19_assembler::{Source, assemble};
use ecc19_driver::{Bus, image_bursts};
use ecc19_firmware::Library;
use ecc19_hw::{Builder, Design, Interface, Model, Simulation, SimulationError};
use ecc19_isa::{
    CORES, CodeAddress, Core, DataAddress, Image, Instruction, Op,
    image::{Entry, Moduli, Port, Program, View},
    registers::{self, Register, Status},
};
use num_bigint::BigUint;
use p256::ecdsa::{Signature, SigningKey, signature::Signer};
use sha2::{Digest, Sha256};
use tempfile::TempDir;

const STRICT: [&str; 6] = ["-Wall", "-Wextra", "-Werror", "-pedantic", "-Wconversion", "-O2"];
const DRIVER: [&str; 3] = ["ecc19.c", "ecc19_image.c", "ecc19_messages.c"];

/// RFC 6979, section A.2.5: a key on P-256, and its nonce for "sample" with SHA-256.
const KEY: &str = "c9afa9d845ba75166b5c215767b1d6934e50c3db36e89b127b8a622b120f6721";
const NONCE: &str = "a6e3c57dd01abe90086538398355dd4c3b17aa873382b0f24d6129493d8aad60";

/// How long a read of a busy status may take, so that a signature needs few trips through the pipes.
const POLL_CYCLES: u64 = 256;

fn path(from_crate: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(from_crate)
}

fn driver_sources() -> [PathBuf; 3] {
    DRIVER.map(|file| path("../driver/c").join(file))
}

/// Those three, and the files that a program may leave out.
fn all_sources() -> Vec<PathBuf> {
    let files = fs::read_dir(path("../driver/c")).unwrap().map(|entry| entry.unwrap().path());
    files.filter(|file| file.extension().is_some_and(|it| it == "c")).collect()
}

fn compiler(name: &str, folder: &Path) -> Command {
    let mut command = Command::new(name);
    command.current_dir(folder).args(STRICT).arg("-I").arg(path("../driver/c"));
    command
}

fn succeed(command: &mut Command) {
    assert!(command.status().unwrap().success(), "{command:?} failed");
}

fn image(curve: &str, text: &str) -> Image {
    let source = Source { name: "test".into(), text: format!(".curve {curve}\n{text}") };
    assemble(&source, &Library, &[]).unwrap().image
}

fn probe(curve: &str) -> Image {
    image(curve, include_str!("probe.e19"))
}

/// A program that squares `x` modulo x^`degree` plus the lower terms.
fn squaring(degree: u32, lower_terms: u128) -> Vec<u8> {
    let code: [(Op, &[i32]); 4] =
        [(Op::Load, &[0, 0]), (Op::MulP, &[0, 0, 0]), (Op::Store, &[0, 1]), (Op::Halt, &[])];
    let port = |name: &str, at| Port { name: name.into(), address: DataAddress(at), secret: false };
    let polynomial = (BigUint::from(1u8) << degree) + lower_terms;
    let program = Program {
        curve: "field".into(),
        moduli: Moduli::binary(polynomial, 3u8.into()).unwrap(),
        code: code.map(|(op, operands)| Instruction::new(op, operands).unwrap().word()).into(),
        constants: Vec::new(),
        inputs: vec![port("x", 0)],
        scratch_words: 0,
        outputs: vec![port("square", 1)],
        entries: vec![Entry { name: "main".into(), address: CodeAddress(0) }],
    };
    Image::new(program).unwrap().to_bytes()
}

fn compile_checked(folder: &Path, program: &str) {
    compile_with(folder, program, &driver_sources());
}

/// Builds `program`.c with the bench and these files of the driver, under the sanitizer.
fn compile_with(folder: &Path, program: &str, driver: &[PathBuf]) {
    let checked = ["-std=c99", "-fsanitize=undefined", "-fno-sanitize-recover", "-o", program];
    let sources = [program, "bench"].map(|file| path(&format!("tests/c_driver/{file}.c")));
    succeed(compiler("cc", folder).args(checked).args(sources).args(driver));
}

/// A folder with the compiled scenarios and the files that they read.
fn prepare() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    compile_checked(folder.path(), "scenarios");

    let key = hex::decode(KEY).unwrap();
    let expected: Signature = SigningKey::from_slice(&key).unwrap().sign(b"sample");
    for (name, bytes) in [
        ("ecdsa", image("P-256", ".include \"ecdsa.e19\"").to_bytes()),
        ("released", fs::read(path("../cli/tests/frozen/1/ecdsa.bin")).unwrap()),
        ("probe", probe("P-256").to_bytes()),
        ("probe521", probe("P-521").to_bytes()),
        ("degree127", squaring(127, 0b11)),
        ("degree163", squaring(163, 0xc9)),
        ("other163", squaring(163, 0x107)),
        ("degree233", squaring(233, 1 << 74 | 1)),
        ("key", key),
        ("nonce", hex::decode(NONCE).unwrap()),
        ("digest", Sha256::digest("sample").to_vec()),
        ("signature", expected.to_bytes().to_vec()),
    ] {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    folder
}

/// Loads the probe as a preloaded core does after a reset: without a claim.
fn preload(core: &Core, bus: &mut Simulation) -> Result<(), SimulationError> {
    let bytes = probe("P-256").to_bytes();
    bus.write(Register::Command as u32, registers::Command::BeginLoad as u32)?;
    bus.wait_clear(Register::Status as u32, 1 << Status::Busy as u32, 1 << 16)?;
    let view = View::parse(&bytes).unwrap();
    image_bursts(core, &view, |address, limbs| bus.write_burst(address, limbs))?;
    bus.write(Register::Command as u32, registers::Command::Commit as u32)
}

/// Carries out one line from `bench.c`.
fn serve(core: &Core, bus: &mut Simulation, line: &str) -> Result<u32, SimulationError> {
    let words: Vec<_> = line.split(' ').collect();
    let [address, value] = [1, 2].map(|index| words[index].parse::<u32>().unwrap());
    match words[0] {
        "read" if address == Register::Status as u32 => {
            bus.wait_clear(address, 1 << Status::Busy as u32, POLL_CYCLES)
        }
        "read" => bus.read(address),
        "write" => bus.write(address, value).map(|()| 0),
        "reset" => bus.reset().map(|()| 0),
        "preload" => preload(core, bus).map(|()| 0),
        "starve" => bus.starve(true).map(|()| 0),
        "interrupt" => bus.interrupt().map(u32::from),
        other => panic!("unknown request {other}"),
    }
}

/// The line that `bench.c` awaits after a request.
fn answer(result: Result<u32, SimulationError>) -> String {
    match result {
        Ok(value) => format!("1 {value}\n"),
        Err(SimulationError::Refused(_)) => "0 0\n".into(),
        Err(error) => panic!("{error}"),
    }
}

fn model(core: &Core) -> Model {
    let verilog = Design::new(core, Interface::Axi).verilog();
    Builder::from_env().unwrap().build(core, &verilog, &|_| ()).unwrap()
}

fn play(folder: &Path, core: &Core, scenarios: &str) {
    converse(Command::new(folder.join("scenarios")).arg(scenarios).current_dir(folder), core);
}

/// Runs a program whose bus is the pipe, to its end.
fn converse(program: &mut Command, core: &Core) {
    converse_over(Simulation::start(&model(core), 1).unwrap(), program, core);
}

fn converse_over(mut bus: Simulation, program: &mut Command, core: &Core) {
    let mut child = program.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = child.stdin.take().unwrap();
    for line in BufReader::new(child.stdout.take().unwrap()).lines() {
        answers.write_all(answer(serve(core, &mut bus, &line.unwrap())).as_bytes()).unwrap();
    }
    assert!(child.wait().unwrap().success(), "{program:?} failed on {}", core.name);
}

#[test]
fn signs_and_recovers_from_every_error_on_each_prime_core() {
    let folder = prepare();
    let needs = probe("P-256").needs();
    let loads = |core: &&Core| core.admit(needs).is_ok() && !core.is_vault();
    let cores: Vec<_> = CORES.iter().filter(loads).collect();
    for core in &cores {
        play(folder.path(), core, "common");
    }
    play(folder.path(), cores[0], "exhaustive");
}

#[test]
fn says_valid_only_after_a_whole_verification() {
    let folder = prepare();
    compile_checked(folder.path(), "verdicts");
    converse(Command::new(folder.path().join("verdicts")).current_dir(&folder), &CORES[0]);
}

#[test]
fn feeds_the_queue_of_a_cluster() {
    let (folder, core) = (prepare(), Core::named("compact").unwrap());
    compile_with(
        folder.path(),
        "queue",
        &[&driver_sources()[..], &[path("../driver/c/ecc19_queue.c")]].concat(),
    );
    let verilog = Design::new(core, Interface::Axi).clustered(3).unwrap().verilog();
    let cluster = Builder::from_env().unwrap().build_cluster(core, &verilog, &|_| ()).unwrap();
    let mut program = Command::new(folder.path().join("queue"));
    converse_over(Simulation::start(&cluster, 1).unwrap(), program.current_dir(&folder), core);
    converse(program.arg("single"), core);
}

#[test]
fn a_binary_core_takes_only_images_of_its_own_field() {
    play(prepare().path(), Core::named("gf163").unwrap(), "binary");
}

#[test]
fn links_without_a_library_and_from_cpp() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let freestanding = ["-std=c99", "-ffreestanding", "-fno-stack-protector", "-nostdlib", "-r"];
    succeed(compiler("cc", folder).args(freestanding).args(all_sources()).args(["-o", "all.o"]));
    let listing = Command::new("nm").arg("-u").arg(folder.join("all.o")).output().unwrap();
    assert!(listing.status.success());
    assert_eq!(String::from_utf8_lossy(&listing.stdout), "", "symbols that the driver lacks");

    let user = path("tests/c_driver/user.cpp");
    succeed(compiler("c++", folder).arg(user).args(["all.o", "-o", "user"]));
    succeed(&mut Command::new(folder.join("user")));
}
