//! What is known of a word's value.

use std::{fmt, rc::Rc};

use ecc19_isa::Modulus;
use num_bigint::BigUint;

/// The powers of R that a value may carry, one bit for each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Powers(u32);

impl Powers {
    /// Of 0, which is the same in every form, and of everything in a binary field, where R is 1.
    pub const ANY: Self = Self(0);
    /// Of a value whose power has drifted out of range, or that a fault has already spoilt.
    pub const UNKNOWN: Self = Self(u32::MAX);
    const LEAST: i32 = -15;
    const GREATEST: i32 = 15;

    pub fn only(power: i32) -> Self {
        match power {
            Self::LEAST..=Self::GREATEST => Self(1 << (power - Self::LEAST)),
            _ => Self::UNKNOWN,
        }
    }

    pub fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    fn each(self) -> impl Iterator<Item = i32> {
        (Self::LEAST..=Self::GREATEST).filter(move |power| self.0 >> (power - Self::LEAST) & 1 == 1)
    }

    fn map(self, change: impl Fn(i32) -> Self) -> Self {
        if self == Self::UNKNOWN { self } else { self.each().map(change).fold(Self::ANY, Self::or) }
    }

    /// Of a·b·R⁻¹.
    pub fn product(self, other: Self) -> Self {
        self.map(|a| other.map(|b| Self::only(a + b - 1)))
    }

    pub fn inverse(self) -> Self {
        self.map(|power| Self::only(-power))
    }

    pub fn conflicts_with(self, other: Self) -> bool {
        let is_definite = |it| it != Self::ANY && it != Self::UNKNOWN;
        is_definite(self) && is_definite(other) && self != other
    }
}

impl fmt::Display for Powers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |power| match power {
            0 => "no R".into(),
            1 => "R".into(),
            _ => format!("R^{power}"),
        };
        f.write_str(&self.each().map(name).collect::<Vec<String>>().join(" or "))
    }
}

#[derive(Clone, PartialEq)]
pub struct Number {
    /// It is no greater than this.
    pub greatest: Rc<BigUint>,
    /// For p and for n: whether it may be a residue modulo that.
    pub moduli: [bool; 2],
    pub powers: Powers,
    /// The systems of coordinates in which a routine may have left it, one bit for each. A copy keeps
    /// them, and a result of arithmetic has none.
    pub systems: u32,
}

impl Number {
    pub fn zero() -> Self {
        Self { greatest: Rc::default(), moduli: [false; 2], powers: Powers::ANY, systems: 0 }
    }

    pub fn only(modulus: Option<Modulus>) -> [bool; 2] {
        [Modulus::P, Modulus::N].map(|it| Some(it) == modulus)
    }

    /// What holds of a number that is this one or the other.
    pub fn or(&self, other: &Self) -> Self {
        Self {
            greatest: Rc::clone((&self.greatest).max(&other.greatest)),
            moduli: [0, 1].map(|it| self.moduli[it] || other.moduli[it]),
            powers: self.powers.or(other.powers),
            systems: self.systems | other.systems,
        }
    }

    /// The number, now known to be less than `limit`. A program that compares it with a modulus
    /// means to use it under that one.
    pub fn below(&self, limit: &Self) -> Self {
        let greatest = (*limit.greatest).clone().max(1u8.into()) - 1u8;
        let greatest = Rc::new(greatest).min(self.greatest.clone());
        Self { greatest, moduli: limit.moduli, ..self.clone() }
    }
}
