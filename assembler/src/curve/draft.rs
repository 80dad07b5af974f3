//! From the lines of a `.defcurve` to a curve whose parameters are all present and in range.

use std::collections::BTreeMap;

use ecc19_isa::{Modulus, Precision, image::Moduli};
use num_bigint::{BigInt, BigUint};
use num_traits::Signed;

use super::{Curve, Edwards, Endomorphism, Flaw, Montgomery, Shape, Weierstrass, ensure, lattice};

/// What a `.defcurve` says.
#[derive(Default)]
pub struct Draft {
    pub name: String,
    pub aliases: Vec<String>,
    pub oid: Option<String>,
    pub shape: Option<String>,
    pub numbers: BTreeMap<&'static str, BigInt>,
}

impl Draft {
    pub fn finish(self) -> Result<Curve, Flaw> {
        let moduli = Moduli::new(self.modulus("p")?, self.modulus("n")?)
            .map_err(|error| Flaw { parameter: "p", message: error.to_string() })?;
        let is_arc = |arc: &str| !arc.is_empty() && arc.bytes().all(|byte| byte.is_ascii_digit());
        let is_oid = |oid: &str| oid.contains('.') && oid.split('.').all(is_arc);
        ensure(self.oid.as_deref().is_none_or(is_oid), "oid", "an oid is numbers joined by dots")?;
        let shape = self.shape(&moduli)?;
        let is_foreign = |name| !["p", "n"].contains(&name) && shape.parameter(name).is_none();
        if let Some(parameter) = self.numbers.keys().copied().find(|&name| is_foreign(name)) {
            let shape = shape.name().unwrap_or_default();
            let message = format!("a curve of shape \"{shape}\" has no `{parameter}`");
            return Err(Flaw { parameter, message });
        }
        Ok(Curve { name: self.name, aliases: self.aliases, oid: self.oid, moduli, shape })
    }

    fn shape(&self, moduli: &Moduli) -> Result<Shape, Flaw> {
        let name = match &self.shape {
            Some(name) => name.to_ascii_lowercase(),
            None if self.numbers.contains_key("d") => {
                let message = format!("`d` needs shape = \"{}\"", Shape::EDWARDS);
                return Err(Flaw { parameter: "d", message });
            }
            None if self.numbers.keys().all(|name| ["p", "n"].contains(name)) => {
                return Ok(Shape::Unspecified);
            }
            None => Shape::WEIERSTRASS.into(),
        };
        let element = |name| self.residue(name, moduli, Modulus::P);
        match name.as_str() {
            Shape::WEIERSTRASS => Ok(Shape::Weierstrass(Box::new(self.weierstrass(moduli)?))),
            Shape::EDWARDS => {
                let (a, d, gx, gy) = (element("a")?, element("d")?, element("gx")?, element("gy")?);
                Ok(Shape::Edwards(Box::new(Edwards { a, d, gx, gy, h: self.cofactor()? })))
            }
            Shape::MONTGOMERY => {
                let (a, b, gx, gy) = (element("a")?, element("b")?, element("gx")?, element("gy")?);
                Ok(Shape::Montgomery(Box::new(Montgomery { a, b, gx, gy, h: self.cofactor()? })))
            }
            _ => {
                let known = Shape::NAMES.join(", ");
                let message = format!("there is no shape \"{name}\"; the shapes are {known}");
                Err(Flaw { parameter: "shape", message })
            }
        }
    }

    fn weierstrass(&self, moduli: &Moduli) -> Result<Weierstrass, Flaw> {
        let element = |name| self.residue(name, moduli, Modulus::P);
        let (a, b, gx, gy) = (element("a")?, element("b")?, element("gx")?, element("gy")?);
        let mut endomorphism = None;
        if self.numbers.contains_key("beta") || self.numbers.contains_key("lambda") {
            let (beta, lambda) = (element("beta")?, self.residue("lambda", moduli, Modulus::N)?);
            let basis = lattice::reduced_basis(moduli.get(Modulus::N), &lambda);
            endomorphism = Some(Endomorphism { beta, lambda, basis });
        }
        Ok(Weierstrass { a, b, gx, gy, h: self.cofactor()?, endomorphism })
    }

    fn cofactor(&self) -> Result<BigUint, Flaw> {
        let h = self.numbers.get("h").unwrap_or(&BigInt::ONE);
        ensure(h.is_positive(), "h", "the cofactor `h` must be positive")?;
        Ok(h.magnitude().clone())
    }

    fn required(&self, name: &'static str) -> Result<&BigInt, Flaw> {
        let missing = || Flaw { parameter: name, message: format!("the curve lacks `{name}`") };
        self.numbers.get(name).ok_or_else(missing)
    }

    fn modulus(&self, name: &'static str) -> Result<BigUint, Flaw> {
        let (modulus, most) = (self.required(name)?, Precision::MAX.bits());
        let is_odd = *modulus > BigInt::ONE && modulus.bit(0);
        ensure(is_odd, name, format!("`{name}` must be an odd prime"))?;
        ensure(modulus.bits() <= most.into(), name, format!("`{name}` has more than {most} bits"))?;
        Ok(modulus.magnitude().clone())
    }

    /// A number that counts back from the modulus if it is negative, as in `a = -3`.
    fn residue(
        &self,
        name: &'static str,
        moduli: &Moduli,
        modulus: Modulus,
    ) -> Result<BigUint, Flaw> {
        let (number, m) = (self.required(name)?, moduli.get(modulus));
        let size = number.magnitude();
        ensure(size < m, name, format!("`{name}` must lie between -{modulus} and {modulus}"))?;
        Ok(if number.is_negative() { m - size } else { size.clone() })
    }
}
