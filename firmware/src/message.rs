//! Messages that arrive in pieces.

use std::io::{self, Write};

use crate::Error;

/// Hands `absorb` each piece of the message that `feed` writes to its sink.
pub fn read(
    feed: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    absorb: impl FnMut(&[u8]),
) -> Result<(), Error> {
    feed(&mut Sink(absorb)).map_err(Error::Message)
}

struct Sink<F>(F);

impl<F: FnMut(&[u8])> Write for Sink<F> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
