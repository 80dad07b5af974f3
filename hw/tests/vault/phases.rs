//! The order of ports. It alone keeps the cipher, which shows more lanes than the XOF does, away
//! from a state that holds the root secret.

use ecc19_emulator::Interpreter;
use ecc19_hw::Rtl;
use ecc19_isa::{Action, Engine, Op, Request, TrapCause};

use crate::{image, vault, wiring};

/// A way into each phase of each unit.
const APPROACHES: [&str; 16] = [
    "",
    "XOF",
    "XOF_ROOT",
    "XOF_ROOT, MASK r1, MESSAGE",
    "XOF_ROOT, SQUEEZE",
    "XOF_ROOT, SQUEEZE, TAKE r1",
    "AEAD r1",
    "AEAD r1, ASSOCIATE r1",
    "AEAD r1, ASSOCIATE r1, ENCRYPT r1",
    "AEAD r1, ASSOCIATE r1, DECRYPT r1, XOF_ROOT",
    "AEAD r1, ASSOCIATE r1, DECRYPT r1, TAG r1",
    "SHA256",
    "SHA256, HASH_END, DIGEST r1",
    "SHA512, HASH_END, DIGEST r1",
    "GATHER",
    "GATHER, ENTROPY r1",
];

#[test]
fn every_port_in_every_phase_traps_just_where_the_interpreter_does() {
    let mut rtl = Rtl::wired(vault(), wiring(7), &|_| ()).unwrap();
    let mut interpreter = Interpreter::wired(vault(), wiring(7));
    let ports = Op::ALL.iter().map(|op| op.spec());
    let ports: Vec<_> = ports.filter(|spec| matches!(spec.action, Action::Port(_))).collect();
    let mut refusals = 0;
    for approach in APPROACHES {
        let steps = approach.replace(", ", "\n");
        let entries = ports.iter().map(|spec| {
            let operand = if spec.operands.is_empty() { "" } else { "r1" };
            format!(".entry try_{0}\n{steps}\n{0} {operand}\nHALT\n", spec.mnemonic)
        });
        let image = image(&format!(".curve P-256, 256\n{}", String::from_iter(entries)));
        rtl.load(&image).and_then(|()| interpreter.load(&image)).unwrap();
        for entry in image.entries() {
            let request = Request::new(&entry.name, &[]);
            let outcome = rtl.run(&request).unwrap();
            assert_eq!(outcome, interpreter.run(&request).unwrap(), "{approach}: {}", entry.name);
            refusals +=
                usize::from(outcome.result.is_err_and(|it| it.cause == TrapCause::UnitOrder));
        }
    }
    assert!(refusals > 100, "{refusals}");
}
