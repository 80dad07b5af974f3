//! From an image back to a source that assembles to it.

use std::{
    collections::{BTreeMap, HashSet},
    fmt,
};

use ecc19_isa::{
    Action, CodeAddress, Core, Image, Instruction, Operand, Role,
    image::{Port, Program},
};

use crate::{Curve, definition, link::loops, parse::is_name};

/// A source that assembles to `image`, except that its entries come in order of address.
///
/// What the language forbids is written with `.word` and `.unchecked`.
pub fn disassemble(image: &Image) -> String {
    Listing::new(image).to_string()
}

struct Listing<'a> {
    image: &'a Image,
    /// The instructions, with `None` for those that must be written as raw words.
    code: Vec<Option<Instruction>>,
    /// By address, the lines that define entries and labels.
    headings: BTreeMap<u32, Vec<String>>,
    /// By address, the names that operands can use.
    labels: BTreeMap<u32, String>,
    data: BTreeMap<u32, String>,
}

impl<'a> Listing<'a> {
    fn new(image: &'a Image) -> Self {
        let program = image.program();
        let mut names = Names::default();
        let (mut headings, mut labels) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::new());
        let mut data = BTreeMap::new();

        for port in program.inputs.iter().chain(&program.outputs) {
            data.extend(names.claim(&port.name).map(|name| (port.address.0, name)));
        }
        for entry in &program.entries {
            let name = names.claim(&entry.name);
            let heading = format!("\n.entry {}", spelling(&entry.name, name.is_some()));
            headings.entry(entry.address.0).or_default().push(heading);
            labels.extend(name.map(|name| (entry.address.0, name)));
        }
        let layout = image.layout();
        for address in 0..layout.constant_end {
            data.insert(address, names.invent("constant", address));
        }
        for address in layout.input_end..layout.scratch_end {
            data.insert(address, names.invent("scratch", address));
        }

        let code = writable_code(program);
        let operands = code.iter().flatten().flat_map(|instruction| instruction.operands());
        for (_, target) in operands.filter(|&(operand, _)| operand == Operand::Target) {
            let target = target.cast_unsigned();
            if (target as usize) < code.len() && !labels.contains_key(&target) {
                let label = names.invent("label", target);
                headings.entry(target).or_default().push(format!("{label}:"));
                labels.insert(target, label);
            }
        }
        Self { image, code, headings, labels, data }
    }

    fn write_curve(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Program { curve: name, moduli, .. } = self.image.program();
        let is_builtin =
            Curve::builtin(name).is_some_and(|c| c.name() == name && c.moduli().is_same(moduli));
        let own = (!is_builtin).then(|| Curve::bare(name, moduli));
        let is_sound = own.as_ref().is_none_or(|curve| curve.check().is_ok());
        if !is_sound || Core::first_fit(self.image.needs()).is_err() {
            writeln!(f, ".unchecked")?;
        }
        write!(f, "{}", own.as_ref().map(definition).unwrap_or_default())?;
        if moduli.has_wider_words() {
            writeln!(f, ".curve {name}, {}", moduli.precision().word_bits())
        } else {
            writeln!(f, ".curve {name}")
        }
    }

    fn write_data(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (program, layout) = (self.image.program(), self.image.layout());
        let port = |port: &Port| spelling(&port.name, self.data.contains_key(&port.address.0));
        if layout.data_end > 0 {
            writeln!(f)?;
        }
        for (address, value) in (0..).zip(&program.constants) {
            writeln!(f, ".const {}, {value:#x}", self.data[&address])?;
        }
        for input in &program.inputs {
            writeln!(f, ".input {}{}", port(input), if input.secret { ", secret" } else { "" })?;
        }
        for address in layout.input_end..layout.scratch_end {
            writeln!(f, ".scratch {}", self.data[&address])?;
        }
        program.outputs.iter().try_for_each(|output| writeln!(f, ".output {}", port(output)))
    }

    fn write_code(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (address, (&word, instruction)) in
            (0..).zip(self.image.program().code.iter().zip(&self.code))
        {
            for heading in self.headings.get(&address).into_iter().flatten() {
                writeln!(f, "{heading}")?;
            }
            let (text, remark) = match (instruction, self.image.instruction(CodeAddress(address))) {
                (Some(instruction), _) => (self.instruction(*instruction), format!("{word:05x}")),
                (None, Some(meaning)) => {
                    (format!("{:<13}{word:#07x}", ".word"), meaning.to_string())
                }
                (None, None) => (format!("{:<13}{word:#07x}", ".word"), "illegal".into()),
            };
            writeln!(f, "    {text:<39} ; {address:>4}: {remark}")?;
        }
        Ok(())
    }

    fn instruction(&self, instruction: Instruction) -> String {
        let written = instruction.operands().filter(|(operand, _)| operand.is_written());
        let operands = written.map(|(operand, value)| {
            let name = match operand {
                _ if operand.role() != Role::Immediate => return format!("r{value}"),
                Operand::Address | Operand::Base => self.data.get(&value.cast_unsigned()),
                Operand::Target => self.labels.get(&value.cast_unsigned()),
                _ => None,
            };
            name.cloned().unwrap_or_else(|| value.to_string())
        });
        format!(
            "{:<12} {}",
            instruction.op().spec().mnemonic,
            operands.collect::<Vec<_>>().join(", ")
        )
    }
}

impl fmt::Display for Listing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_curve(f)?;
        self.write_data(f)?;
        self.write_code(f)
    }
}

/// Decodes the code. If its loops break a rule, they are all left as raw words, which have none.
fn writable_code(program: &Program) -> Vec<Option<Instruction>> {
    let decode = |&word| program.moduli.decode(word);
    let mut code: Vec<_> = program.code.iter().map(decode).collect();
    if loops::check(&code, &program.entries).is_err() {
        for slot in &mut code {
            slot.take_if(|instruction| {
                matches!(instruction.action(), Action::Loop | Action::EndLoop)
            });
        }
    }
    code
}

/// An image's name, in quotes unless the listing defines it as a symbol.
fn spelling(name: &str, is_symbol: bool) -> String {
    if is_symbol { name.into() } else { format!("\"{name}\"") }
}

/// The symbols that the listing defines.
#[derive(Default)]
struct Names(HashSet<String>);

impl Names {
    /// Takes `name`, if it is free and the language allows it.
    fn claim(&mut self, name: &str) -> Option<String> {
        (is_name(name) && self.0.insert(name.into())).then(|| name.into())
    }

    fn invent(&mut self, prefix: &str, address: u32) -> String {
        let stem = format!("{prefix}_{address}");
        let mut variants = (2u64..).map(|variant| format!("{stem}_{variant}"));
        self.claim(&stem)
            .or_else(|| variants.find_map(|name| self.claim(&name)))
            .expect("finitely many names are taken")
    }
}
