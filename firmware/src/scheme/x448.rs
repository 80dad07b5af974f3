//! X448 (RFC 7748).

use super::{Curves, KeyForm, Scheme, row::fixed};
use crate::{curve448::x448, library::assemble_builtin, run::Runner};

pub const ROW: Scheme = Scheme {
    name: "x448",
    title: "X448",
    summary: "RFC 7748",
    curves: Curves::Only("X448"),
    keys: KeyForm::Strings { length: size_of::<x448::Key>(), public_name: "u" },
    is_x_only: false,
    assemble: |_, tables| Ok(assemble_builtin("X448", "x448.e19", tables)?.into()),
    public_key: |(_, engine), secret| {
        Runner::time(engine, |runner| x448::public_key(runner, fixed(secret)?))
    },
    validate: Err("any 56 bytes are an X448 key"),
    signing: Err(
        "X448 keys do not sign: they are for key agreement, and Ed448 keys for signatures",
    ),
    // Clamping has made the scalar a multiple of the cofactor already.
    agree: Ok(|(_, engine), secret, peer, _cofactor| {
        Runner::time(engine, |runner| x448::agree(runner, fixed(secret)?, fixed(peer)?))
    }),
    sealing: Err("it has more than 256 bits"),
};
