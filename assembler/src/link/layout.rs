//! Giving addresses to data.

use std::ops::Range;

use ecc19_isa::{
    DataAddress,
    image::{Port, Program},
};

use crate::expand::{Contents, Declaration};

/// Adds the declarations to `program`, and returns the words that each one got.
pub fn lay_out(declarations: &[Declaration], program: &mut Program) -> Vec<Range<DataAddress>> {
    let mut order: Vec<_> = declarations.iter().enumerate().collect();
    order.sort_by_key(|(_, declaration)| match declaration.contents {
        Contents::Constants(_) => 0,
        Contents::Input { .. } => 1,
        Contents::Scratch => 2,
        Contents::Output { .. } => 3,
    });
    let mut address = DataAddress(0);
    let mut placed = vec![address..address; declarations.len()];
    for (index, Declaration { contents, words, .. }) in order {
        let ports = |names: &[String], secret| -> Vec<_> {
            let port = |(name, at): (&String, u32)| Port {
                name: name.clone(),
                address: DataAddress(at),
                secret,
            };
            names.iter().zip(address.0..).map(port).collect()
        };
        match contents {
            Contents::Constants(values) => program.constants.extend_from_slice(values),
            Contents::Input { names, secret } => program.inputs.extend(ports(names, *secret)),
            Contents::Scratch => program.scratch_words += words,
            // An image cannot say that an output is secret. Only the checker needs to know.
            Contents::Output { names, .. } => program.outputs.extend(ports(names, false)),
        }
        placed[index] = address..DataAddress(address.0 + words);
        address = placed[index].end;
    }
    placed
}
