//! Between an owned image and its bytes.

use alloc::vec::Vec;

use num_bigint::BigUint;

use super::{
    CHECKSUM, Entry, Format, HeaderField, Image, ImageError, Layout, MAGIC, Moduli, Needs, Port,
    Program, Symbol, SymbolKind, View, ensure,
};
use crate::{CodeAddress, DataAddress, FieldKind, Slot};

impl Image {
    /// Reads an image. Only the very bytes that [`Image::to_bytes`] writes are accepted.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ImageError> {
        let view = View::parse(bytes)?;
        let slot = |wanted: Slot| {
            let found = view.slots().find(|&(slot, _)| slot == wanted);
            found.map(|(_, word)| word.to_biguint()).unwrap_or_default()
        };
        let moduli = match view.needs().field {
            FieldKind::Prime => Moduli::new,
            FieldKind::Binary => Moduli::binary,
        };
        let moduli = moduli(slot(Slot::ModulusP), slot(Slot::ModulusN))?;
        let layout = view.layout();
        let mut program = Program {
            curve: Default::default(),
            moduli: match view.format() {
                Format::One => moduli,
                Format::Two => moduli.widened()?,
            },
            code: view.code().collect(),
            constants: view.constants().map(|word| word.to_biguint()).collect(),
            inputs: Vec::new(),
            scratch_words: layout.scratch_end - layout.input_end,
            outputs: Vec::new(),
            entries: Vec::new(),
        };
        for Symbol { kind, address, name } in view.symbols() {
            let port = |secret| Port { name: name.into(), address: DataAddress(address), secret };
            match kind {
                SymbolKind::Curve => program.curve = name.into(),
                SymbolKind::Entry => {
                    program
                        .entries
                        .push(Entry { name: name.into(), address: CodeAddress(address) });
                }
                SymbolKind::Input => program.inputs.push(port(false)),
                SymbolKind::SecretInput => program.inputs.push(port(true)),
                SymbolKind::Output => program.outputs.push(port(false)),
            }
        }
        let image = Self::new(program)?;
        ensure(image.format() == view.format(), "it has format 2, but needs only format 1")?;
        // Emulators derive the sizes and Montgomery constants that a core takes from the bytes.
        ensure(image.to_bytes() == bytes, "its sizes or constants contradict its contents")?;
        Ok(image)
    }

    /// The image's file.
    pub fn to_bytes(&self) -> Vec<u8> {
        framed((MAGIC, self.format() as u32), self.needs(), self.layout(), self.body())
    }

    fn body(&self) -> Vec<u32> {
        let program = self.program();
        let padded = |value: &BigUint| {
            let mut limbs = value.to_u32_digits();
            limbs.resize(self.precision().limbs(), 0);
            limbs
        };
        let mut limbs = Vec::new();
        limbs.extend(Slot::OF_IMAGE.iter().flat_map(|&slot| padded(&program.moduli.slot(slot))));
        limbs.extend(&program.code);
        limbs.extend(program.constants.iter().flat_map(padded));
        for Symbol { kind, address, name } in self.symbols() {
            limbs.extend([kind as u32, address, name.len() as u32]);
            limbs.extend(name.as_bytes().chunks(4).map(|bytes| {
                bytes.iter().rev().fold(0, |limb, &byte| limb << 8 | u32::from(byte))
            }));
        }
        limbs
    }

    fn symbols(&self) -> impl Iterator<Item = Symbol<'_>> {
        let curve = Symbol { kind: SymbolKind::Curve, address: 0, name: &self.program().curve };
        let entries = self.entries().iter().map(|Entry { name, address }| Symbol {
            kind: SymbolKind::Entry,
            address: address.0,
            name,
        });
        let inputs = self.inputs().iter().map(|port| {
            (if port.secret { SymbolKind::SecretInput } else { SymbolKind::Input }, port)
        });
        let outputs = self.outputs().iter().map(|port| (SymbolKind::Output, port));
        let ports = inputs.chain(outputs).map(|(kind, port)| Symbol {
            kind,
            address: port.address.0,
            name: &port.name,
        });
        core::iter::once(curve).chain(entries).chain(ports)
    }
}

/// A header, `body` and the checksum of both.
pub(super) fn framed(
    (magic, version): ([u8; 4], u32),
    needs: Needs,
    layout: Layout,
    body: Vec<u32>,
) -> Vec<u8> {
    let header = HeaderField::ALL.map(|field| match field {
        HeaderField::Magic => u32::from_le_bytes(magic),
        HeaderField::Version => version,
        HeaderField::Length => 4 * (HeaderField::ALL.len() + body.len() + 1) as u32,
        HeaderField::Field => needs.field as u32,
        HeaderField::Bits => needs.precision.bits(),
        HeaderField::CodeEnd => needs.code_words,
        HeaderField::ConstantEnd => layout.constant_end,
        HeaderField::InputEnd => layout.input_end,
        HeaderField::ScratchEnd => layout.scratch_end,
        HeaderField::DataEnd => layout.data_end,
    });
    let mut bytes: Vec<u8> = header.into_iter().chain(body).flat_map(u32::to_le_bytes).collect();
    bytes.extend(CHECKSUM.checksum(&bytes).to_le_bytes());
    bytes
}
