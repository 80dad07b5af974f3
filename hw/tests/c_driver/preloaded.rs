//! `ecc19_adopt`. The test's bus shows the outline, so that it can also show a damaged one. The LiteX
//! example runs on the Verilog of a preloaded core.

use ecc19_assembler::Curve;
use ecc19_firmware::Weierstrass;
use ecc19_isa::{
    Image,
    image::{HeaderField, View},
    registers::Register,
};
use p256::ecdsa::{Signature, signature::Signer};

use crate::{
    ecdsa::{WEIERSTRASS, p256_key},
    host::{Host, Mishap, RAW},
    image, probe,
};

/// `ECC19_OUTLINE_BYTES`.
const ROOM: usize = 1024;

fn outline(image: &Image) -> Vec<u8> {
    View::parse(&image.to_bytes()).unwrap().outline_bytes()
}

/// A core that holds `image`, and a driver that has forgotten it.
fn preloaded(image: &Image) -> Host {
    let mut host = Host::new("standard", image);
    assert_eq!(host.drive("parse", &[b"none"], 0), Err("NOT_AN_IMAGE"));
    host.outline = Some(outline(image));
    host
}

#[test]
fn an_adopted_image_serves_until_it_is_replaced() {
    let firmware = image("P-256", WEIERSTRASS);
    let (host, length) = (&mut preloaded(&firmware), outline(&firmware).len());
    assert_eq!(host.drive("adopt", &[], length - 1), Err("BUFFER_TOO_SHORT"));
    assert_eq!(host.length, length);
    assert_eq!(host.drive("adopt", &[], length), Ok(outline(&firmware)));
    assert_eq!(host.drive("load", &[], 0), Err("ONLY_OUTLINE"));

    for entry in firmware.entries() {
        let mut given = String::new();
        for port in firmware.needed_inputs(&entry.name) {
            assert_eq!(host.start(&entry.name, &given), Err(port.name.clone()));
            given += &format!("{} ", port.name);
        }
        assert_eq!(host.start(&entry.name, &given), Ok(()));
        host.drive("attach", &[], 0).unwrap();
    }

    let (key, oracle) = p256_key(17);
    assert_eq!(host.call("ecdsa_sign", &[&[0xff; 32], b"text"], RAW, 64), Err("KEY_RANGE"));
    host.mishap = Some(Mishap::BusFails(Register::Budget as u32));
    assert_eq!(host.call("ecdsa_sign", &[&key, b"text"], RAW, 64), Err("BUS"));
    host.drive("attach", &[], 0).unwrap();
    let expected: Signature = oracle.sign(b"text");
    assert_eq!(
        host.call("ecdsa_sign", &[&key, b"text"], RAW, 64).unwrap(),
        expected.to_bytes()[..]
    );

    host.bus.reset().unwrap(); // This core has no ROM to bring the image back.
    assert_eq!(host.drive("attach", &[], 0), Err("IMAGE_REPLACED"));
    host.attach(&probe("P-256"));
    assert_eq!(host.drive("adopt", &[], ROOM), Err("IMAGE_REPLACED"));
    assert_eq!(host.call("ecdsa_sign", &[&key, b"text"], RAW, 64), Err("NOT_LOADED"));
}

#[test]
fn a_missing_or_damaged_outline_is_refused() {
    let firmware = probe("P-256");
    for mut host in [Host::bare("standard"), Host::wired("vault", "19", &[probe("P-256")])] {
        assert_eq!(host.drive("adopt", &[], ROOM), Err("NO_OUTLINE"));
    }
    let host = &mut preloaded(&firmware);
    let entry_count = HeaderField::ALL.len() + 1;
    for (limb, mends_checksum, error) in [
        (HeaderField::Magic as usize, true, "NOT_AN_IMAGE"),
        (HeaderField::Version as usize, true, "IMAGE_VERSION"),
        (HeaderField::Length as usize, true, "IMAGE_LENGTH"),
        (entry_count, false, "IMAGE_CHECKSUM"),
        (entry_count, true, "IMAGE_MALFORMED"),
    ] {
        let mut bytes = outline(&firmware);
        bytes[4 * limb] += 1;
        let (body, checksum) = bytes.split_last_chunk_mut().unwrap();
        if mends_checksum {
            *checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(body).to_le_bytes();
        }
        host.outline = Some(bytes);
        assert_eq!(host.drive("adopt", &[], ROOM), Err(error));
        assert_eq!(host.drive("attach", &[], 0), Err("NOT_AN_IMAGE"));
    }
}

/// P-521 has the longest moduli, and secp256k1 the most entries.
#[test]
fn the_header_names_room_for_the_longest_built_in_outlines() {
    let header = include_str!("../../../driver/c/ecc19.h");
    assert!(header.contains(&format!("#define ECC19_OUTLINE_BYTES {ROOM}u")));
    for curve in ["P-521", "secp256k1"] {
        let firmware = Weierstrass::new(Curve::builtin(curve).unwrap()).unwrap();
        assert!(outline(firmware.image()).len() <= ROOM, "{curve}");
    }
}
