//! Which inputs a run must be given, and which number its entry has.
//!
//! The driver keeps no reference to an image and has no allocator. So it notes at a load which
//! inputs each entry reads, in a table of fixed size.

use core::ops::Range;

use ecc19_isa::{
    CodeAddress, DataAddress,
    image::{OPTIONAL_INPUT, Outline, SymbolKind},
};

/// Room for 64 entries of an image with up to 32 inputs, or for fewer entries with more inputs.
const TABLE_LIMBS: usize = 128;

/// Fills the rows that no entry has.
const NO_ENTRY: u32 = u32::MAX;

pub(crate) struct NeededInputs {
    addresses: Range<u32>,
    optional: Option<u32>,
    /// A row for each entry: its address, then one bit for each input, set if the entry reads it.
    table: [u32; TABLE_LIMBS],
}

impl NeededInputs {
    pub fn of(image: &Outline<'_>) -> Self {
        let addresses = image.layout().constant_end..image.layout().input_end;
        let optional = image.symbols().find(|symbol| {
            matches!(symbol.kind, SymbolKind::Input | SymbolKind::SecretInput)
                && symbol.name == OPTIONAL_INPUT
        });
        let mut table = [NO_ENTRY; TABLE_LIMBS];
        for (row, (entry, reads)) in
            table.chunks_exact_mut(row_limbs(&addresses)).zip(image.entries())
        {
            row.fill(0);
            row[0] = entry.0;
            for (place, address) in addresses.clone().enumerate() {
                let (limb, bit) = position(place);
                row[limb] |= u32::from(reads(DataAddress(address))) << bit;
            }
        }
        Self { addresses, optional: optional.map(|symbol| symbol.address), table }
    }

    /// The place among the image's entries of the one at `start`, if it has a row.
    pub fn entry_number(&self, start: CodeAddress) -> Option<usize> {
        self.table.chunks_exact(row_limbs(&self.addresses)).position(|row| row[0] == start.0)
    }

    /// The inputs that a run from `start` needs. Without a row for `start`, that is all of them.
    pub fn at(&self, start: CodeAddress) -> impl Iterator<Item = DataAddress> {
        let row = self.table.chunks_exact(row_limbs(&self.addresses)).find(|row| row[0] == start.0);
        let is_needed = move |&(place, address): &(usize, u32)| {
            let (limb, bit) = position(place);
            Some(address) != self.optional && row.is_none_or(|row| row[limb] >> bit & 1 == 1)
        };
        let needed = self.addresses.clone().enumerate().filter(is_needed);
        needed.map(|(_, address)| DataAddress(address))
    }
}

fn row_limbs(addresses: &Range<u32>) -> usize {
    1 + addresses.len().div_ceil(u32::BITS as usize)
}

/// The limb of a row, and the bit of that limb, for the input at this place among the inputs.
const fn position(place: usize) -> (usize, usize) {
    (1 + place / u32::BITS as usize, place % u32::BITS as usize)
}
