//! The message that a host streams to a run.

use crate::EngineError;

/// Takes the pieces of a message, in order.
pub type Sink<'a> = dyn FnMut(&[u8]) -> Result<(), EngineError> + 'a;

/// Bytes of any length, which a run may ask for more than once.
pub trait Message {
    /// One pass: gives `sink` the whole message from its start, in pieces of any lengths.
    fn feed(&self, sink: &mut Sink<'_>) -> Result<(), EngineError>;
}

impl<Bytes: AsRef<[u8]>> Message for Bytes {
    fn feed(&self, sink: &mut Sink<'_>) -> Result<(), EngineError> {
        sink(self.as_ref())
    }
}
