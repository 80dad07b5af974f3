//! The embedded microcode, and its assembly for a curve.

use ecc19_assembler::{Assembly, Curve, Includes, Source, assemble, definition};
use ecc19_isa::FieldKind;

use crate::{Error, Refusal};

macro_rules! embed {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/microcode/", $name)))),*] };
}

/// The files written by hand, by name.
const FILES: &[(&str, &str)] = embed![
    "base.e19",
    "binary.e19",
    "binary_field.e19",
    "binary_ladder.e19",
    "binary_point.e19",
    "comb.e19",
    "comb_shape.e19",
    "common.e19",
    "double_scalar.e19",
    "ecdh.e19",
    "ecdsa.e19",
    "ecdsa_checks.e19",
    "ecdsa_sign.e19",
    "ecdsa_verify.e19",
    "ed25519.e19",
    "ed25519_hash.e19",
    "ed25519_verify.e19",
    "ed448.e19",
    "edwards.e19",
    "edwards_base.e19",
    "edwards_comb.e19",
    "edwards_point.e19",
    "edwards_verify.e19",
    "edwards_window.e19",
    "even_y.e19",
    "forget.e19",
    "glv.e19",
    "glv_chain.e19",
    "goldilocks.e19",
    "goldilocks_multiples.e19",
    "goldilocks_point.e19",
    "jacobian.e19",
    "jacobian_to_affine.e19",
    "key_checks.e19",
    "keys.e19",
    "known_key.e19",
    "montgomery.e19",
    "montgomery_comb.e19",
    "odd_multiples.e19",
    "point.e19",
    "point_tests.e19",
    "ports.e19",
    "projective.e19",
    "projective_law.e19",
    "public_ports.e19",
    "recovery.e19",
    "require.e19",
    "schnorr.e19",
    "schnorr_verify.e19",
    "secure_boot.e19",
    "shifts.e19",
    "signs.e19",
    "sqrt.e19",
    "subgroup.e19",
    "vault.e19",
    "vault_base.e19",
    "vault_checks.e19",
    "vault_comb.e19",
    "vault_derive.e19",
    "vault_ecdh.e19",
    "vault_ecdsa.e19",
    "vault_ed25519.e19",
    "vault_edwards.e19",
    "vault_keys.e19",
    "vault_ladder.e19",
    "vault_masks.e19",
    "vault_passes.e19",
    "vault_projective.e19",
    "vault_public_sum.e19",
    "vault_scalars.e19",
    "vault_schnorr.e19",
    "vault_seal.e19",
    "vault_secret.e19",
    "vault_signing.e19",
    "vault_strings.e19",
    "vault_weierstrass.e19",
    "vault_x25519.e19",
    "weierstrass.e19",
    "window.e19",
    "wnaf.e19",
    "x25519.e19",
    "x448.e19"
];

/// The file of the microcode library that `.include` knows by this name.
pub fn library(name: &str) -> Option<Source> {
    let generated = ("refusals.e19", Refusal::INCLUDE);
    let (name, text) = FILES.iter().copied().chain([generated]).find(|&(file, _)| file == name)?;
    Some(Source { name: name.into(), text: text.into() })
}

/// Resolves `.include` from [`library`] alone.
#[derive(Clone, Copy, Debug)]
pub struct Library;

impl Includes for Library {
    fn include(&self, name: &str, _from: &str) -> Result<Source, String> {
        library(name).ok_or_else(|| format!("the firmware library has no file `{name}`"))
    }
}

/// How much of data memory a firmware's multiples of the generator take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tables {
    /// Most of the 512 words that a core has by default.
    Full,
    /// So little that the firmware fits 128 words. Public keys and signatures take twice as long or more.
    Small,
}

impl Tables {
    pub(crate) fn switch(self) -> (&'static str, bool) {
        ("SMALL_TABLES", self == Self::Small)
    }
}

/// Assembles a file of the library for `curve`, with each of `switches` defined as 0 or 1.
pub fn assemble_for(
    curve: &Curve,
    file: &str,
    switches: &[(&str, bool)],
) -> Result<Assembly, Error> {
    assemble_with(curve, "", &format!(".include \"{file}\""), switches)
}

/// The same for the built-in curve of this name.
pub fn assemble_builtin(curve: &str, file: &str, tables: Tables) -> Result<Assembly, Error> {
    assemble_for(Curve::builtin(curve).expect("the curve is built in"), file, &[tables.switch()])
}

/// Assembles a program for `curve`, in the words of 256 bits that the vault's units take.
pub fn assemble_widened(curve: &Curve, program: &str) -> Result<Assembly, Error> {
    assemble_with(curve, ", 256", program, &[])
}

fn assemble_with(
    curve: &Curve,
    width: &str,
    program: &str,
    switches: &[(&str, bool)],
) -> Result<Assembly, Error> {
    let name = curve.name();
    // A built-in curve needs no definition, which the assembler would check all over again.
    let is_builtin = Curve::builtin(name) == Some(curve);
    let definition = if is_builtin { String::new() } else { definition(curve) };
    // Each binary field needs a core of its own, so whether there is one is for the engine to say.
    let waiver = if curve.moduli().field() == FieldKind::Binary { ".unchecked" } else { "" };
    let text = format!("{waiver}\n{definition}\n.curve {name}{width}\n{program}\n");
    let source = Source { name: format!("firmware for {name}"), text };
    let defines: Vec<_> = switches.iter().map(|&(name, on)| (name.into(), on.into())).collect();
    Ok(assemble(&source, &Library, &defines)?)
}

/// Gives access to the `assembly` field of a firmware type, also to the table of schemes.
macro_rules! assembly_accessors {
    ($firmware:ty) => {
        assembly_accessors!($firmware, in no scheme);

        impl $firmware {
            pub(crate) fn into_assembly(self) -> std::sync::Arc<ecc19_assembler::Assembly> {
                self.assembly
            }

            /// The firmware whose assembly [`Self::into_assembly`] gave.
            pub(crate) fn of(assembly: &std::sync::Arc<ecc19_assembler::Assembly>) -> Self {
                Self { assembly: assembly.clone() }
            }
        }
    };
    ($firmware:ty, in no scheme) => {
        impl $firmware {
            /// The curve.
            pub fn curve(&self) -> &ecc19_assembler::Curve {
                &self.assembly.curve
            }

            /// The image to load into an engine.
            pub fn image(&self) -> &ecc19_isa::Image {
                &self.assembly.image
            }

            /// The image with its debugging information.
            pub fn assembly(&self) -> &ecc19_assembler::Assembly {
                &self.assembly
            }
        }

        impl AsRef<ecc19_isa::Image> for $firmware {
            fn as_ref(&self) -> &ecc19_isa::Image {
                self.image()
            }
        }
    };
}
pub(crate) use assembly_accessors;
