//! Register map 1, as plain numbers that owe nothing to today's tables.

use ecc19_driver::Bus;
use ecc19_hw::{Builder, Design, Interface, Simulation, SimulationError};
use ecc19_isa::Core;

use crate::{lines, lists};

#[test]
fn a_recorded_host_gets_the_same_answers_from_the_core() {
    let standard = Core::named("standard").unwrap();
    let verilog = Design::new(standard, Interface::Axi).verilog();
    let model = Builder::from_env().unwrap().build(standard, &verilog, &|_| {}).unwrap();
    let mut core = Simulation::start(&model, 1).unwrap();
    for line in lines(include_str!("1/bus.txt")) {
        let mut words = line.split('#').next().unwrap().split_whitespace();
        let verb = words.next().unwrap();
        let numbers: Vec<_> = words.map(|word| u32::from_str_radix(word, 16).unwrap()).collect();
        let (&address, values) = numbers.split_first().unwrap();
        let is_refused = |error| matches!(error, Some(SimulationError::Refused(_)));
        let holds = match verb {
            "write" => core.write_burst(address, values).is_ok(),
            "read" => {
                let mut found = vec![0; values.len()];
                core.read_burst(address, &mut found).is_ok() && found == values
            }
            "wait" => core.wait_clear(address, values[0], 1 << 20).unwrap() & values[0] == 0,
            "no-write" => is_refused(core.write(address, values[0]).err()),
            "no-read" => is_refused(core.read(address).err()),
            _ => false,
        };
        assert!(holds, "{line}");
    }
}

#[test]
fn the_c_header_keeps_every_number() {
    let header = include_str!("../../../driver/c/ecc19_map.h");
    let today: Vec<Vec<_>> =
        header.lines().map(|line| line.split_whitespace().skip(1).take(2).collect()).collect();
    for line in lists("numbers.txt").iter().flat_map(|(_, list)| lines(list)) {
        assert!(today.contains(&line.split(' ').collect()), "{line}");
    }
}
