//! Messages that arrive in pieces.

use std::{
    cell::{Cell, RefCell},
    io::{self, Write},
};

use ecc19_isa::{EngineError, Message};

use crate::{Error, Hash};

/// Writes a message to a sink, as often as it is called.
pub type Feed<'a> = dyn FnMut(&mut dyn Write) -> io::Result<()> + 'a;

/// Hands `absorb` each piece of the message that `feed` writes to its sink.
pub fn read(
    feed: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    mut absorb: impl FnMut(&[u8]),
) -> Result<(), Error> {
    let infallible = |piece: &[u8]| {
        absorb(piece);
        Ok(())
    };
    feed(&mut Sink(infallible)).map_err(Error::Message)
}

/// The digest that `feed` writes to its sink. Anything longer is refused without being kept.
pub fn digest(feed: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<Vec<u8>, Error> {
    let [.., longest] = Hash::DIGEST_LENGTHS;
    let (mut digest, mut length) = (Vec::new(), 0);
    read(feed, |piece| {
        length += piece.len();
        digest.extend(piece.iter().take(longest - digest.len()));
    })?;
    if length > longest {
        return Err(Error::DigestLength(length));
    }
    Hash::check_length(&digest).map(|()| digest)
}

/// A feed as an engine reads it. Each piece goes straight on to the core, so none is kept.
pub struct Passes<'a, 'f> {
    feed: RefCell<&'a mut Feed<'f>>,
    unreadable: Cell<Option<io::Error>>,
}

impl<'a, 'f> Passes<'a, 'f> {
    pub const fn new(feed: &'a mut Feed<'f>) -> Self {
        Self { feed: RefCell::new(feed), unreadable: Cell::new(None) }
    }

    /// The feed's own error, if that is what has stopped the engine.
    pub fn finish(self) -> Result<(), Error> {
        self.unreadable.into_inner().map_or(Ok(()), |error| Err(Error::Message(error)))
    }
}

impl Message for Passes<'_, '_> {
    fn feed(&self, sink: &mut ecc19_isa::Sink<'_>) -> Result<(), EngineError> {
        let mut taken = Ok(());
        let fed = self.feed.borrow_mut()(&mut Sink(|piece: &[u8]| {
            if taken.is_ok() {
                taken = sink(piece);
            }
            taken.as_ref().copied().map_err(|_| io::Error::other("the engine has stopped"))
        }));
        taken?;
        fed.map_err(|error| {
            self.unreadable.set(Some(error));
            EngineError::Backend("the message cannot be read".into())
        })
    }
}

struct Sink<F>(F);

impl<F: FnMut(&[u8]) -> io::Result<()>> Write for Sink<F> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0(bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
