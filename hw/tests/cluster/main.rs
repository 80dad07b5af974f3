//! A cluster of three cores, against the interpreter.

mod registers;
mod streams;

use ecc19_assembler::{Source, assemble};
use ecc19_driver::{Bus, Driver};
use ecc19_emulator::Interpreter;
use ecc19_firmware::{Claim, Hash, Library, SecretKey, Weierstrass};
use ecc19_hw::{
    Builder, Design, DesignError, Interface, Rtl, Simulation, SimulationError, Traffic,
};
use ecc19_isa::{CodeAddress, Core, DataAddress, Engine, Image, Request, Word, image::View};

const CORES: u32 = 3;
const KEY: u32 = 19;
// The addresses in jobs.e19.
const MAIN: CodeAddress = CodeAddress(0);
const X: DataAddress = DataAddress(1);
const TURNS: DataAddress = DataAddress(2);
const PRODUCT: DataAddress = DataAddress(3);
const ECHO: DataAddress = DataAddress(4);

fn core() -> &'static Core {
    Core::named("compact").unwrap()
}

fn image() -> Image {
    assemble(&Source::new("jobs.e19", include_str!("jobs.e19")), &Library, &[]).unwrap().image
}

fn simulation() -> Simulation {
    let verilog = Design::new(core(), Interface::Axi).clustered(CORES).unwrap().verilog();
    let model = Builder::from_env().unwrap().build_cluster(core(), &verilog, &|_| ()).unwrap();
    Simulation::start(&model, 1).unwrap()
}

/// A cluster that holds the image and the key.
fn driver() -> Driver<Simulation> {
    driver_on(simulation())
}

fn driver_on<B: Bus<Error = SimulationError>>(bus: B) -> Driver<B> {
    let mut driver = Driver::new(bus).unwrap();
    driver.load(&View::parse(&image().to_bytes()).unwrap()).unwrap();
    driver.set_key(&KEY.into()).unwrap();
    driver
}

#[test]
fn no_job_is_lost_or_swapped_and_a_trap_fails_its_own_job_alone() {
    let (mut cluster, mut interpreter) =
        (Rtl::cluster(core(), CORES, &|_| ()).unwrap(), Interpreter::new(core()));
    for engine in [&mut cluster as &mut dyn Engine, &mut interpreter] {
        engine.load(&image()).unwrap();
        engine.set_key(&KEY.into()).unwrap();
    }
    let mut random = fastrand::Rng::with_seed(20);
    for (seed, stalls) in (0..).zip([0, 30, 90]) {
        let words: Vec<_> = (0..40)
            .map(|_| {
                let is_zero = random.u8(..5) == 0;
                let x = Word::from_fn(|limb| if is_zero || limb >= 7 { 0 } else { random.u32(..) });
                (x, Word::from(random.u32(..40)))
            })
            .collect();
        let inputs: Vec<_> = words.iter().map(|(x, turns)| [("x", x), ("turns", turns)]).collect();
        let job = |inputs| Request { budget: random.u32(60..200), ..Request::new("main", inputs) };
        let requests: Vec<_> = inputs.iter().map(|it| &it[..]).map(job).collect();

        let expected = interpreter.run_batch(&requests).unwrap();
        assert!((5..35).contains(&expected.iter().filter(|it| it.result.is_err()).count()));
        assert_eq!(cluster.run_batch(&requests).unwrap(), expected);
        let (outcomes, cycles) = cluster.stream(&requests, Traffic { stalls, seed }).unwrap();
        assert_eq!(outcomes, expected);
        assert!(stalls > 0 || cycles < expected.iter().map(|it| it.cycles).sum::<u64>() * 2 / 3);
        let echoes = cluster.stream_wanting(&requests, Traffic::default(), |_, it| it == ECHO);
        for (outcome, whole) in echoes.unwrap().0.iter().zip(&expected) {
            if let (Ok(some), Ok(all)) = (&outcome.result, &whole.result) {
                assert_eq!([&some["product"], &some["echo"]], [&Word::default(), &all["echo"]]);
            }
            assert_eq!(outcome.cycles, whole.cycles);
        }
        // With the queue closed, the cluster is one core again.
        assert_eq!(cluster.run(&requests[0]).unwrap(), expected[0]);
    }
}

#[test]
fn a_batch_of_signatures_gets_the_interpreters_verdicts() {
    let toy = ".defcurve toy\np = 211\nn = 199\na = 0\nb = 2\ngx = 4\ngy = 53\n.enddefcurve";
    let source = Source::new("toy.e19", format!("{toy}\n.curve toy\n.entry main\nHALT"));
    let firmware = Weierstrass::new(&assemble(&source, &Library, &[]).unwrap().curve).unwrap();
    let (cluster, interpreter) =
        (&mut Rtl::cluster(core(), CORES, &|_| ()).unwrap(), &mut Interpreter::new(core()));
    cluster.load(firmware.image()).and_then(|()| interpreter.load(firmware.image())).unwrap();
    let (secret, digests) = (
        SecretKey::from_bytes(firmware.curve(), &[19]).unwrap(),
        [9, 90, 9, 40, 9].map(|it| [it; 32]),
    );
    let key = &firmware.public_key(cluster, &secret).unwrap().value.compress();
    let signature = &firmware.sign(cluster, &secret, Hash::Sha256, &digests[0]).unwrap().value;
    let claims = digests.each_ref().map(|digest| Claim { key, digest, signature });
    let verdicts = firmware.verify_batch(cluster, &claims, false).unwrap();
    assert!(verdicts.iter().map(|it| it.value.is_valid()).eq([true, false, true, false, true]));
    assert_eq!(verdicts, firmware.verify_batch(interpreter, &claims, false).unwrap());
}

#[test]
fn what_cannot_be_a_cluster_is_named() {
    let design = |name| Design::new(Core::named(name).unwrap(), Interface::Axi);
    assert_eq!(design("vault").clustered(2).unwrap_err(), DesignError::NoCluster("vault"));
    for cores in [0, 17] {
        assert_eq!(design("fast").clustered(cores).unwrap_err(), DesignError::Cores(cores));
    }
    let named = design("fast").named("s_axis_tlast").unwrap();
    assert!(matches!(named.clustered(2), Err(DesignError::Name(..))));
}
