//! The writes that load an image.

use ecc19_isa::{
    CodeAddress, Core, DataAddress,
    image::View,
    registers::{Register, code_address, data_address, slot_address},
};

/// The most instructions in one burst, which is gathered on the stack.
const CODE_BURST: usize = 32;

/// Gives `write` the address and the limbs of each burst that belongs between the commands
/// `BeginLoad` and `Commit`. The driver sends them to a bus; a preloaded core has them in a ROM.
pub fn image_bursts<E>(
    core: &Core,
    image: &View<'_>,
    mut write: impl FnMut(u32, &[u32]) -> Result<(), E>,
) -> Result<(), E> {
    let (needs, layout) = (image.needs(), image.layout());
    for (register, value) in [
        (Register::Bits, needs.precision.bits()),
        (Register::CodeEnd, needs.code_words),
        (Register::ConstantEnd, layout.constant_end),
        (Register::InputEnd, layout.input_end),
        (Register::ScratchEnd, layout.scratch_end),
        (Register::DataEnd, layout.data_end),
        (Register::Checksum, image.checksum()),
    ] {
        write(register as u32, &[value])?;
    }

    let slots = image.slots().map(|(slot, word)| (slot_address(slot), word));
    let constants = (0..).map(DataAddress).map(data_address).zip(image.constants());
    for (address, word) in slots.chain(constants) {
        write(address, &word.limbs()[..core.limbs()])?;
    }

    let mut code = image.code();
    for start in (0..needs.code_words).step_by(CODE_BURST) {
        let mut burst = [0; CODE_BURST];
        let filled = burst.iter_mut().zip(&mut code).map(|(limb, word)| *limb = word).count();
        write(code_address(CodeAddress(start)), &burst[..filled])?;
    }
    Ok(())
}
