//! A curve's two moduli, and the Montgomery constants that follow from them.

use num_bigint::BigUint;

use super::{Format, ImageError, Needs, ensure, lower_terms};
use crate::{Features, FieldKind, Instruction, Modulus, Precision, Slot, UNIT_BITS};

/// The moduli p and n, both odd and of a supported length, and the words that hold their residues.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moduli {
    field: FieldKind,
    p: BigUint,
    n: BigUint,
    precision: Precision,
    format: Format,
}

impl Moduli {
    /// Checks that Montgomery arithmetic works for both moduli. Whether they are prime is the
    /// assembler's concern.
    pub fn new(p: BigUint, n: BigUint) -> Result<Self, ImageError> {
        ensure([&p, &n].iter().all(|m| m.bit(0) && m.bits() > 1), "a modulus is even or 1")?;
        let precision = u32::try_from(p.bits().max(n.bits())).ok().and_then(Precision::new);
        let precision = precision.ok_or(ImageError::Malformed("a modulus is too long"))?;
        Ok(Self { field: FieldKind::Prime, p, n, precision, format: Format::One })
    }

    /// The moduli of a curve over GF(2^m), where p is the reduction polynomial with its leading
    /// term. Whether it is irreducible is the assembler's concern.
    pub fn binary(p: BigUint, n: BigUint) -> Result<Self, ImageError> {
        ensure(p.bit(0) && n.bit(0) && n.bits() > 1, "a modulus is even or 1")?;
        let degree = p.bits() - 1;
        let precision = u32::try_from(degree).ok().and_then(Precision::new);
        let precision = precision.filter(|it| it.bits() < it.radix_bits());
        let precision =
            precision.ok_or(ImageError::Malformed("the polynomial's degree is unsupported"))?;
        let sparse = !(u128::BITS.into()..degree).any(|term| p.bit(term));
        ensure(sparse, "the polynomial has a second term at or above x^128")?;
        ensure(n.bits() <= degree, "the order is longer than the field's elements")?;
        Ok(Self { field: FieldKind::Binary, p, n, precision, format: Format::One })
    }

    /// The same moduli in [`Format::Two`], with its words and its R.
    pub fn widened(&self) -> Result<Self, ImageError> {
        ensure(self.field == FieldKind::Prime, "format 2 has no binary fields")?;
        let word_bits = self.precision.word_bits();
        ensure(word_bits <= UNIT_BITS, "a modulus is too long for format 2")?;
        let wider = Precision::new(UNIT_BITS).filter(|_| word_bits < UNIT_BITS);
        Ok(Self { precision: wider.unwrap_or(self.precision), format: Format::Two, ..self.clone() })
    }

    /// Whether the words are longer than the moduli need.
    pub fn has_wider_words(&self) -> bool {
        self.p.bits().max(self.n.bits()) < self.precision.bits().into()
    }

    /// Whether both have the same field, p and n, whatever their words.
    pub fn is_same(&self, other: &Self) -> bool {
        (self.field, &self.p, &self.n) == (other.field, &other.p, &other.n)
    }

    /// The format of a program over these moduli.
    pub const fn format(&self) -> Format {
        self.format
    }

    /// The instruction that `word` encodes in such a program, or `None` if it is illegal.
    pub fn decode(&self, word: u32) -> Option<Instruction> {
        self.format.decode(word, self.field)
    }

    /// Falls back to format 1 if that gives `code` the same meaning, so that older hosts load it.
    pub(super) fn choose_oldest_format(&mut self, code: &[u32]) {
        let is_alike = |&word: &u32| self.decode(word) == Format::One.decode(word, self.field);
        if self.format > Format::One && !self.has_wider_words() && code.iter().all(is_alike) {
            self.format = Format::One;
        }
    }

    /// The kind of field that p defines.
    pub const fn field(&self) -> FieldKind {
        self.field
    }

    /// What a program of this size over these moduli needs of a core, apart from the features of its
    /// instructions.
    pub fn needs(&self, code_words: u32, data_words: u32) -> Needs {
        let Self { field, precision, .. } = *self;
        let polynomial = lower_terms(field, precision, self.p.iter_u32_digits());
        Needs { field, polynomial, features: Features::NONE, precision, code_words, data_words }
    }

    /// p or n.
    pub const fn get(&self, modulus: Modulus) -> &BigUint {
        match modulus {
            Modulus::P => &self.p,
            Modulus::N => &self.n,
        }
    }

    /// The length from which the size of a word and R follow.
    pub const fn precision(&self) -> Precision {
        self.precision
    }

    /// The Montgomery radix R.
    pub fn radix(&self) -> BigUint {
        BigUint::from(1u8) << self.radix_bits()
    }

    fn radix_bits(&self) -> u32 {
        match self.field {
            FieldKind::Prime => self.precision.radix_bits(),
            FieldKind::Binary => 0,
        }
    }

    /// R⁻¹ modulo p or n.
    pub fn radix_inverse(&self, modulus: Modulus) -> BigUint {
        // For an odd m, the inverse of 2 is (m + 1)/2.
        let m = self.get(modulus);
        ((m + 1u8) >> 1u8).modpow(&self.radix_bits().into(), m)
    }

    /// What a slot holds once an image with these moduli is loaded.
    pub fn slot(&self, slot: Slot) -> BigUint {
        let radix_squared = |modulus| self.radix().pow(2) % self.get(modulus);
        // R·R⁻¹ = 1 + m·m′, so that m·m′ ≡ −1 (mod R).
        let negated_inverse =
            |modulus| self.radix() * self.radix_inverse(modulus) / self.get(modulus);
        match slot {
            Slot::ModulusP => self.p.clone(),
            Slot::ModulusN => self.n.clone(),
            Slot::RSquaredP => radix_squared(Modulus::P),
            Slot::RSquaredN => radix_squared(Modulus::N),
            Slot::RInverseP => self.radix_inverse(Modulus::P),
            Slot::RInverseN => self.radix_inverse(Modulus::N),
            Slot::NegatedInverseP => negated_inverse(Modulus::P),
            Slot::NegatedInverseN => negated_inverse(Modulus::N),
            Slot::Key => BigUint::ZERO,
        }
    }
}
