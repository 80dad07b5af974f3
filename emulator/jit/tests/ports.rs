//! What random programs cannot show of the ports: failures outside the core, and models for C.

use std::{
    io,
    panic::{self, AssertUnwindSafe},
};

use ecc19_assembler::{NoIncludes, Source, assemble};
use ecc19_emulator::{Entropy, Wiring};
use ecc19_isa::{Core, Engine, EngineError, Image, Message, Request, Sink};
use ecc19_jit::{Jit, Model, ModelError};

fn image(code: &str) -> Image {
    let text = format!(".curve P-256\n.entry main\n{code}\nHALT");
    assemble(&Source::new("test", text), &NoIncludes, &[]).unwrap().image
}

fn vault() -> &'static Core {
    Core::named("vault").unwrap()
}

struct Broken(fn() -> EngineError);

impl Message for Broken {
    fn feed(&self, _: &mut Sink<'_>) -> Result<(), EngineError> {
        Err(self.0())
    }
}

#[test]
fn a_dead_source_and_a_broken_message_reach_the_caller() {
    let wiring = Wiring { entropy: Entropy::from_bytes([]), ..Wiring::default() };
    let mut jit = Jit::wired(vault(), wiring).unwrap();
    jit.load(&image("SHA256\nMESSAGE\nGATHER")).unwrap();
    let mut run =
        |message: &dyn Message| jit.run(&Request { message, ..Request::new("main", &[]) });

    let unreadable = Broken(|| EngineError::Backend(io::Error::other("unreadable").into()));
    assert_eq!(run(&unreadable).unwrap_err().to_string(), "unreadable");
    let payload = panic::catch_unwind(AssertUnwindSafe(|| run(&Broken(|| panic!("on purpose")))));
    assert_eq!(payload.unwrap_err().downcast_ref(), Some(&"on purpose"));
    assert!(matches!(run(b"sound"), Err(EngineError::NoEntropy)));
}

#[test]
fn a_model_for_c_has_word_logic_but_no_ports() {
    assert_eq!(Model::new(&image("GATHER"), vault(), "m").err(), Some(ModelError::Ports));
    let logic = image("BSWAP r1, r2");
    let model = Model::new(&logic, vault(), "m").unwrap();
    assert!(model.ir().contains("@llvm.bswap.i256") && !model.ir().contains("%Ports"));
    assert!(model.header().contains("#define ECC19_MODEL_UNREDUCED 11u"));
}
