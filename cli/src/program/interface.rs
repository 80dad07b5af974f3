//! What one entry of an image takes and gives, as its reachable instructions show.

use anyhow::{Context, Result, bail};
use ecc19_isa::{
    Action, Addressing, Image, Instruction, Slot,
    image::{Entry, Port},
};

pub struct Interface<'a> {
    pub entry: &'a str,
    /// The inputs that the entry can read.
    pub inputs: Vec<&'a str>,
    /// The outputs that it can write.
    pub outputs: Vec<&'a str>,
    pub uses_key: bool,
}

impl<'a> Interface<'a> {
    /// The interface of the entry `name` or, without a name, of the only entry.
    pub fn of(image: &'a Image, name: Option<&str>) -> Result<Self> {
        let entry = choose(image.entries(), name)?;
        let code = image.reachable(entry.address);
        let is_keyed = |action| matches!(action, Action::MultiplyBy(_, Slot::Key));
        Ok(Self {
            entry: &entry.name,
            inputs: accessed(image.inputs(), &code, Action::Load),
            outputs: accessed(image.outputs(), &code, Action::Store),
            uses_key: code.iter().map(|instruction| instruction.action()).any(is_keyed),
        })
    }
}

fn choose<'a>(entries: &'a [Entry], name: Option<&str>) -> Result<&'a Entry> {
    let names = entries.iter().map(|entry| entry.name.as_str()).collect::<Vec<_>>().join(", ");
    match (name, entries) {
        (_, []) => bail!("the program has no `.entry`"),
        (None, [only]) => Ok(only),
        (None, _) => bail!("the program has several entries; choose one with `--entry`: {names}"),
        (Some(name), _) => (entries.iter().find(|entry| entry.name == name))
            .with_context(|| format!("the program has no entry `{name}`; it has: {names}")),
    }
}

/// The ports that `code` reaches by one kind of access. An indexed access whose base is a port is
/// taken to reach that port and those after it; one into a table, to stay there.
fn accessed<'a>(
    ports: &'a [Port],
    code: &[Instruction],
    access: fn(Addressing) -> Action,
) -> Vec<&'a str> {
    let is_operand = |port: &Port, addressing| {
        code.iter().any(|instruction| {
            instruction.action() == access(addressing)
                && instruction.immediate() == Some(port.address.0 as i32)
        })
    };
    let first_indexed = ports.iter().position(|port| is_operand(port, Addressing::Indexed));
    let (direct, indexed) = ports.split_at(first_indexed.unwrap_or(ports.len()));
    let direct = direct.iter().filter(|port| is_operand(port, Addressing::Direct));
    direct.chain(indexed).map(|port| port.name.as_str()).collect()
}
