//! Driving the image of a preloaded core, of which the host has no copy.

use ecc19_isa::{
    image::{HeaderField, Outline},
    registers::{Register, Window},
};

use crate::{
    Bus, Driver, Error, Operation,
    link::{Link, read_all},
    rom::CHUNK_LIMBS,
};

impl<B: Bus> Driver<B> {
    /// Like [`attach`](Self::attach), for the image that a preloaded core has loaded by itself. The
    /// core shows that image's names, which go into `buffer`; 1 KiB holds those of any built-in firmware.
    pub fn adopt<'a>(&mut self, buffer: &'a mut [u8]) -> Result<Outline<'a>, Error<B::Error>> {
        let length = self.access(Link::outline_length)?.ok_or(Error::NotPreloaded)?;
        if length > Window::Rom.size() as usize {
            return Err(Error::GarbledRom(0));
        }
        let bytes = buffer.get_mut(..length).ok_or(Error::BufferTooShort(length))?;
        self.access(|link| link.read_outline(bytes.as_chunks_mut().0))?;
        let outline = Outline::parse(bytes).map_err(Error::Outline)?;
        self.take_over(&outline, |link| {
            link.wipe_and_recognise(outline.checksum())?.then_some(()).ok_or(Error::Replaced)
        })?;
        Ok(outline)
    }
}

impl<B: Bus> Link<B> {
    fn outline_length(&mut self) -> Result<Option<usize>, Error<B::Error>> {
        // Any other core would refuse the window, and a refusal may stop a processor.
        if self.core.is_vault() || read_all(&mut self.bus, [Register::Images])? == [0] {
            return Ok(None);
        }
        let (address, mut length) = (Window::Rom as u32 + 4 * HeaderField::Length as u32, [0]);
        self.perform([Operation::Read(address, &mut length)]).map(|()| Some(length[0] as usize))
    }

    fn read_outline(&mut self, outline: &mut [[u8; 4]]) -> Result<(), Error<B::Error>> {
        let addresses = (Window::Rom as u32..).step_by(4 * CHUNK_LIMBS);
        outline.chunks_mut(CHUNK_LIMBS).zip(addresses).try_for_each(|(chunk, address)| {
            let limbs = &mut [0; CHUNK_LIMBS][..chunk.len()];
            self.perform([Operation::Read(address, limbs)])?;
            chunk.iter_mut().zip(limbs).for_each(|(bytes, limb)| *bytes = limb.to_le_bytes());
            Ok(())
        })
    }
}
