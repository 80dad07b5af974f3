//! Every call of `ecc19-schemes`, linked for a processor with no operating system. The program has
//! no allocator, so it links only while nothing needs one. It is built, and never run.

#![cfg_attr(target_os = "none", no_std, no_main)]
#![expect(unsafe_code, reason = "a bare program names its entry and its device's address")]

use core::{hint::black_box, ptr::NonNull};

use ecc19_driver::{BadAddress, Mmio};
use ecc19_schemes::{Device, Error, Options};
use sha2::{Sha256, Sha512};

fn every_call(bus: Mmio) -> Result<(), Error<BadAddress>> {
    let (mut names, options) = ([0; 1024], Options::default());
    let mut device = Device::adopt(bus, &mut names)?;
    let (key, message) = black_box((&[1; 32], &b"message"[..]));

    let point = device.ecdsa_public_key(key)?;
    let signature = device.ecdsa_sign::<Sha256>(key, message, options)?;
    device.ecdsa_verify::<Sha256>(&point, message, &signature, options)?;
    device.ecdsa_verify_on_core(&point, message, &signature, options)?;
    black_box(device.ecdh(key, &point)?);

    let point = device.ed25519_public_key::<Sha512>(key)?;
    let signature = device.ed25519_sign::<Sha512>(key, message)?;
    device.ed25519_verify::<Sha512>(&point, message, &signature)?;
    let point = device.x25519_public_key(key)?;
    black_box((device.x25519(key, &point)?, device.generate(key)?, device.import(key, key)?));
    Ok(())
}

fn main() {
    // SAFETY: the system maps a core there, and nothing else uses it.
    let bus = NonNull::new(core::ptr::with_exposed_provenance_mut(0x4000_0000))
        .map(|base| unsafe { Mmio::new(base) });
    black_box(bus.map(every_call));
}

#[cfg(target_os = "none")]
#[unsafe(no_mangle)]
extern "C" fn _start() {
    main();
}

#[cfg(target_os = "none")]
#[panic_handler]
fn halt(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
