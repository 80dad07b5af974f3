//! The firmware on the interpreter, against k256 and against plain big-integer arithmetic.

mod bench;
mod group_law;
mod host;
mod large_curves;
mod reference;
mod secp256k1;
mod tiny_curves;
