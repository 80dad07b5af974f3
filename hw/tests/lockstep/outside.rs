//! What random programs find behind the ports: a root secret, an entropy source and a message.

use std::{
    cell::Cell,
    iter,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
};

use ecc19_emulator::{Entropy, RootSecret, Wiring};
use ecc19_isa::{
    EngineError, Message, Sink, UNIT_BYTES,
    entropy::{REPETITION_CUTOFF, STARTUP_BITS, WINDOW_BITS},
};
use fastrand::Rng;

/// A device that is mostly sound. The number counts the bytes that its source has given.
pub fn wiring(seed: u64) -> (Wiring, Arc<AtomicUsize>) {
    let mut rng = Rng::with_seed(!seed);
    let root = RootSecret::new(match rng.u32(..16) {
        0 => [0; _],
        1 => [u8::MAX; _],
        _ => std::array::from_fn(|_| rng.u8(..)),
    });
    let ailment = match rng.u32(..8) {
        // With the equal bits on either side, a run ends near the cut-off.
        0 | 1 => vec![[0, u8::MAX][rng.usize(..2)]; REPETITION_CUTOFF as usize / 8],
        // No run is long, but some window has too many zeros.
        2 => vec![1; 2 * WINDOW_BITS as usize / 8],
        _ => Vec::new(),
    };
    let onset = rng.usize(..STARTUP_BITS as usize / 8 + 16 * UNIT_BYTES);
    let (before, after) = (Entropy::seeded(seed).take(onset), Entropy::seeded(!seed));
    let drawn = Arc::new(AtomicUsize::new(0));
    let counter = drawn.clone();
    let bytes = before.chain(ailment).chain(after).inspect(move |_| {
        counter.fetch_add(1, Ordering::Relaxed);
    });
    (Wiring { root, entropy: Entropy::from_bytes(bytes) }, drawn)
}

/// A message that comes in uneven pieces, and counts the passes over it.
pub struct Text {
    pub bytes: Vec<u8>,
    pub passes: Cell<u32>,
}

impl Text {
    /// Most lengths are at an edge of a word, of a piece, or of the room that SHA-2's padding leaves.
    pub fn new(rng: &mut Rng) -> Self {
        let edges = [0, 0, 1, 15, 16, 23, 24, 31, rng.usize(..UNIT_BYTES), rng.usize(..UNIT_BYTES)];
        let length = UNIT_BYTES * rng.usize(..10).saturating_sub(1) + rng.choice(edges).unwrap();
        Self { bytes: iter::repeat_with(|| rng.u8(..)).take(length).collect(), passes: 0.into() }
    }
}

impl Message for Text {
    fn feed(&self, sink: &mut Sink<'_>) -> Result<(), EngineError> {
        self.passes.update(|passes| passes + 1);
        self.bytes.chunks(1 + self.bytes.len() % 199 / 2).try_for_each(sink)
    }
}
