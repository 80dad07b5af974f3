//! The ROM of a core that runs only its own images.

use ecc19_isa::{
    image::{HeaderField, View},
    registers::{Command, Register, Status, Window},
};

use crate::{
    Bus, Driver, Error, Operation,
    link::{Link, command, confirm, read, read_all, write},
};

/// The limbs that the window onto an image shows.
pub(crate) const WINDOW_LIMBS: usize = Window::Rom.size() as usize / 4;
/// The most limbs that are read in one go. With the checks, they fill a request on a serial line.
pub(crate) const CHUNK_LIMBS: usize = 126;
/// A generous bound on the cycles in which a core loads an image by itself.
const SELECT_CYCLES: u64 = 16 * WINDOW_LIMBS as u64;

impl<B: Bus> Driver<B> {
    /// The number of images in the core's ROM. A core that the host loads has none.
    pub fn rom_images(&mut self) -> Result<u32, Error<B::Error>> {
        if self.core().is_vault() { self.access(Link::rom_images) } else { Ok(0) }
    }

    /// The length in bytes of image `number`'s file. See [`read_rom`](Self::read_rom).
    pub fn rom_length(&mut self, number: u32) -> Result<usize, Error<B::Error>> {
        if number >= self.rom_images()? {
            return Err(Error::NoImage(number));
        }
        let mut length = [0];
        self.read_rom_parts(number, [(HeaderField::Length as usize, &mut length)])?;
        let length = length[0] as usize;
        let is_possible = (1..=4 * WINDOW_LIMBS).contains(&length) && length.is_multiple_of(4);
        is_possible.then_some(length).ok_or(Error::GarbledRom(number))
    }

    /// Copies the file of image `number` to the start of `buffer`, and gives that part.
    ///
    /// The ROM can be read only while the core is idle. So unless this driver has an image loaded,
    /// it first claims and wipes the core.
    pub fn read_rom<'a>(
        &mut self,
        number: u32,
        buffer: &'a mut [u8],
    ) -> Result<&'a [u8], Error<B::Error>> {
        let length = self.rom_length(number)?;
        let file = buffer.get_mut(..length).ok_or(Error::BufferTooShort(length))?;
        let chunks = file.as_chunks_mut().0.chunks_mut(CHUNK_LIMBS);
        for (chunk, first) in chunks.zip((0..).step_by(CHUNK_LIMBS)) {
            let limbs = &mut [0; CHUNK_LIMBS][..chunk.len()];
            self.read_rom_parts(number, [(first, limbs)])?;
            chunk.iter_mut().zip(limbs).for_each(|(bytes, limb)| *bytes = limb.to_le_bytes());
        }
        Ok(file)
    }

    /// Fills each part from its place in image `number`, which counts limbs.
    pub(crate) fn read_rom_parts<const N: usize>(
        &mut self,
        number: u32,
        parts: [(usize, &mut [u32]); N],
    ) -> Result<(), Error<B::Error>> {
        if parts.iter().any(|(first, limbs)| first + limbs.len() > WINDOW_LIMBS) {
            return Err(Error::GarbledRom(number));
        }
        let takes_over = match self.idle() {
            Ok(_) => false,
            Err(Error::NotLoaded) => true,
            Err(running) => return Err(running),
        };
        self.access(|link| link.read_rom(takes_over, number, parts))
    }
}

impl<B: Bus> Link<B> {
    /// Claims the core, and has it load the image of its ROM that has this length and checksum.
    pub fn select(&mut self, image: &View<'_>) -> Result<(), Error<B::Error>> {
        let images = self.rom_images()?;
        let number = self.find(image, images)?.ok_or(Error::NotInRom { images })?;
        let (mut checksum, mut status) = (0, 0);
        self.perform([
            write(Register::Image, number),
            command(Command::Select),
            self.settle(SELECT_CYCLES, &[Status::Claimed, Status::Loaded], &[]),
            read(Register::Checksum, &mut checksum),
            read(Register::Status, &mut status),
        ])?;
        confirm(status, Status::Loaded)?;
        // Had `Select` been lost, the image before would still be loaded.
        (checksum == image.checksum()).then_some(()).ok_or(Error::Disturbed)
    }

    fn rom_images(&mut self) -> Result<u32, Error<B::Error>> {
        read_all(&mut self.bus, [Register::Images]).map(|[count]| count)
    }

    /// Unless the ROM is empty or the image too long for any, this claims and wipes the core.
    fn find(&mut self, image: &View<'_>, images: u32) -> Result<Option<u32>, Error<B::Error>> {
        // A file ends with its checksum.
        let last = image.length() / 4 - 1;
        for number in (0..images).filter(|_| last < WINDOW_LIMBS) {
            let (mut length, mut checksum) = ([0], [0]);
            let parts = [(HeaderField::Length as usize, &mut length[..]), (last, &mut checksum)];
            self.read_rom(number == 0, number, parts)?;
            if (length[0] as usize, checksum[0]) == (image.length(), image.checksum()) {
                return Ok(Some(number));
            }
        }
        Ok(None)
    }

    fn read_rom<const N: usize>(
        &mut self,
        takes_over: bool,
        number: u32,
        parts: [(usize, &mut [u32]); N],
    ) -> Result<(), Error<B::Error>> {
        let (mut shown, mut status) = (0, 0);
        let taking = [Command::Claim, Command::Wipe].into_iter().filter(|_| takes_over);
        let choosing = [self.settle(0, &[Status::Claimed], &[]), write(Register::Image, number)];
        let reading = parts
            .into_iter()
            .map(|(first, limbs)| Operation::Read(Window::Rom as u32 + 4 * first as u32, limbs));
        let checking = [read(Register::Image, &mut shown), read(Register::Status, &mut status)];
        self.perform(taking.map(command).chain(choosing).chain(reading).chain(checking))?;
        confirm(status, Status::Claimed)?;
        (shown == number && !Status::Busy.is_set(status)).then_some(()).ok_or(Error::Disturbed)
    }
}
