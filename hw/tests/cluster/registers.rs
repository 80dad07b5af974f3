//! The queue through the registers.

use ecc19_driver::Error;
use ecc19_isa::{
    Slot,
    cluster::{ClusterRegister, QueueState},
    registers::{Command, Register, Status, data_address, slot_address},
};

use super::*;

const COMMAND: u32 = Register::Command as u32;
const QUEUE: u32 = ClusterRegister::Queue as u32;

fn refuses(bus: &mut Simulation, address: u32, value: u32) -> bool {
    let jobs = bus.read(ClusterRegister::Jobs as u32).unwrap();
    let is_refused = matches!(bus.write(address, value), Err(SimulationError::Refused(_)));
    is_refused && bus.read(ClusterRegister::Jobs as u32).unwrap() == jobs
}

fn product_of_two(driver: &mut Driver<Simulation>) -> Word {
    driver.run(MAIN, &[(X, &2.into()), (TURNS, &0.into())], 100).unwrap().result.unwrap();
    driver.output(PRODUCT).unwrap()
}

#[test]
fn a_refusal_leaves_the_queue_as_it_was() {
    let mut driver = driver();
    let mut queue = driver.queue().unwrap();
    assert!(matches!(queue.collect(&mut []), Err(Error::NotRunning)));
    assert!(matches!(queue.submit(0, MAIN, &[], 100), Err(Error::MissingInput(X))));
    for tag in 1..=CORES + 1 {
        let submitted = queue.submit(!tag, MAIN, &[(X, &tag.into()), (TURNS, &5.into())], 100);
        assert_eq!(matches!(submitted, Err(Error::QueueFull)), tag > CORES);
    }
    assert!(matches!(queue.collect(&mut [(X, 0.into())]), Err(Error::NoOutput(X))));
    for tag in 1..=CORES {
        let mut outputs = [(PRODUCT, 0.into())];
        assert_eq!(queue.collect(&mut outputs).unwrap().0, !tag);
        assert_eq!(outputs[0].1, (tag * KEY).into());
    }
    queue.close().unwrap();
    assert!(matches!(driver.output(PRODUCT), Err(Error::NoResult)));
    assert_eq!(product_of_two(&mut driver), (2 * KEY).into());
}

#[test]
fn a_queue_that_is_dropped_ends_its_jobs_and_clears_the_key_of_every_core() {
    let mut driver = driver();
    let inputs = [(X, &2.into()), (TURNS, &u32::MAX.into())];
    driver.queue().unwrap().submit(0, MAIN, &inputs, u32::MAX).unwrap();
    assert_eq!(product_of_two(&mut driver), 0.into());
    let mut queue = driver.queue().unwrap();
    for _ in 0..CORES {
        let mut outputs = [(PRODUCT, 1.into())];
        queue.submit(0, MAIN, &[(X, &2.into()), (TURNS, &0.into())], 100).unwrap();
        queue.collect(&mut outputs).unwrap().1.result.unwrap();
        assert_eq!(outputs[0].1, 0.into());
    }
}

/// A bus that loses every write which would close the queue.
struct NeverCloses(Simulation);

impl Bus for NeverCloses {
    type Error = SimulationError;

    fn read(&mut self, address: u32) -> Result<u32, SimulationError> {
        self.0.read(address)
    }

    fn write(&mut self, address: u32, value: u32) -> Result<(), SimulationError> {
        let closes = (address, value) == (QUEUE, QueueState::Closed as u32);
        if closes { Ok(()) } else { self.0.write(address, value) }
    }
}

#[test]
fn a_queue_that_fails_to_close_is_wiped() {
    let mut driver = driver_on(NeverCloses(simulation()));
    assert!(matches!(driver.queue().unwrap().close(), Err(Error::Disturbed)));
    // Only a wipe can have closed it.
    assert_eq!(driver.bus_mut().read(QUEUE).unwrap(), QueueState::Closed as u32);
}

#[test]
fn the_front_refuses_what_would_spoil_a_job() {
    let mut driver = driver();
    driver.enable_interrupt(true).unwrap();
    let bus = driver.bus_mut();
    let settle =
        |bus: &mut Simulation| bus.wait_clear(Register::Status as u32, 1, 1 << 16).unwrap();
    assert!(refuses(bus, ClusterRegister::Tag as u32, 1) && refuses(bus, QUEUE, 3));
    bus.write(COMMAND, Command::Start as u32).unwrap();
    assert!(refuses(bus, QUEUE, QueueState::Registers as u32), "while the cores run");
    assert!(Status::Done.is_set(settle(bus)));

    bus.write(QUEUE, QueueState::Registers as u32).unwrap();
    assert!(
        refuses(bus, slot_address(Slot::Key), 1) && refuses(bus, QUEUE, QueueState::Streams as u32)
    );
    assert!(refuses(bus, COMMAND, Command::Acknowledge as u32) && !bus.interrupt().unwrap());
    bus.write(data_address(X), 1).unwrap();
    assert!(refuses(bus, QUEUE, QueueState::Closed as u32), "with half a job");
    (0..CORES).for_each(|_| bus.write(COMMAND, Command::Start as u32).unwrap());
    assert!(refuses(bus, COMMAND, Command::Start as u32) && refuses(bus, data_address(X), 1));
    assert!(refuses(bus, COMMAND, Command::Acknowledge as u32), "before the job's end");
    for _ in 0..CORES {
        assert!(refuses(bus, QUEUE, QueueState::Closed as u32));
        assert!(Status::Done.is_set(settle(bus)) && bus.interrupt().unwrap());
        bus.write(COMMAND, Command::Acknowledge as u32).unwrap();
    }
    bus.write(QUEUE, QueueState::Closed as u32).unwrap();

    bus.write(QUEUE, QueueState::Streams as u32).unwrap();
    assert!(refuses(bus, COMMAND, Command::Start as u32) && refuses(bus, data_address(X), 1));
    bus.write(COMMAND, Command::BeginLoad as u32).unwrap();
    assert!(Status::Loading.is_set(settle(bus)));
    assert!(refuses(bus, QUEUE, QueueState::Streams as u32), "without an image");
}

#[test]
fn the_cluster_is_busy_while_any_core_is() {
    let mut driver = driver();
    let mut queue = driver.queue().unwrap();
    for budget in [0, 100, 100] {
        queue.submit(0, MAIN, &[(X, &2.into()), (TURNS, &0.into())], budget).unwrap();
    }
    drop(queue);
    // Only the first core has kept a budget of 0, and so ends at once.
    let bus = driver.bus_mut();
    bus.write(data_address(X), 2).unwrap();
    bus.write(COMMAND, Command::Start as u32).unwrap();
    bus.wait_clear(Register::Status as u32, 1, 1 << 16).unwrap();
    bus.write(slot_address(Slot::Key), 0).unwrap();
}
