//! Results whose length depends on the curve.

use core::{fmt, ops::Deref};

use ecc19_isa::Word;
use zeroize::Zeroizing;

/// Two words, and the heads that DER gives them.
const CAPACITY: usize = 2 * Word::BYTES + 9;

/// A point, a signature or a shared secret. It is zeroized when dropped, and never printed.
#[derive(Clone)]
pub struct Bytes {
    room: Zeroizing<[u8; CAPACITY]>,
    length: usize,
}

impl Bytes {
    /// `head`, and then each word in `width` big-endian bytes.
    pub(crate) fn of(head: &[u8], words: &[Word], width: usize) -> Self {
        let mut room = Zeroizing::new([0; CAPACITY]);
        room[..head.len()].copy_from_slice(head);
        for (word, place) in words.iter().zip(room[head.len()..].chunks_mut(width)) {
            word.write_be_bytes(place);
        }
        Self { room, length: head.len() + words.len() * width }
    }

    pub(crate) fn encoding(value: &impl der::Encode) -> der::Result<Self> {
        let mut room = Zeroizing::new([0; CAPACITY]);
        let length = value.encode_to_slice(&mut *room)?.len();
        Ok(Self { room, length })
    }
}

impl Deref for Bytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.room[..self.length]
    }
}

impl fmt::Debug for Bytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bytes").field("length", &self.length).finish_non_exhaustive()
    }
}
