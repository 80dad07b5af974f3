//! The mathematical checks of a curve's parameters.

use ecc19_isa::Modulus;
use num_bigint::{BigInt, BigUint};
use num_traits::{One, Zero};

use super::{
    Curve, Endomorphism, Flaw, Multiples, Point, Shape, Weierstrass, ensure, prime::is_prime,
};

impl Curve {
    pub(crate) fn check(&self) -> Result<(), Flaw> {
        let (p, n) = (self.moduli.get(Modulus::P), self.moduli.get(Modulus::N));
        ensure(is_prime(p), "p", "`p` is not prime")?;
        ensure(is_prime(n), "n", "`n` is not prime")?;
        match &self.shape {
            Shape::Unspecified => Ok(()),
            Shape::Weierstrass(curve) => curve.check(p, n),
        }
    }
}

impl Weierstrass {
    fn check(&self, p: &BigUint, n: &BigUint) -> Result<(), Flaw> {
        let Self { a, b, gx, gy, h, endomorphism } = self;
        let discriminant = (a.pow(3) * 4u8 + b.pow(2) * 27u8) % p;
        ensure(!discriminant.is_zero(), "b", "the curve is singular: 4a³ + 27b² = 0")?;
        let on_curve = gy.pow(2) % p == (gx.pow(3) + a * gx + b) % p;
        ensure(on_curve, "gy", "the generator (gx, gy) is not on the curve")?;

        let multiples = Multiples::of_weierstrass(self, p, n);
        ensure(multiples.multiply(n).is_none(), "n", "`n` is not the order of the generator")?;
        // Hasse: the number of points is within 2√p of p + 1.
        let trace = BigInt::from(p + 1u8) - BigInt::from(h * n);
        let message = "the cofactor `h` is wrong: h·n is outside the Hasse bound";
        ensure(trace.magnitude().pow(2) <= p * 4u8, "h", message)?;

        let Some(Endomorphism { beta, lambda, .. }) = endomorphism else { return Ok(()) };
        ensure(a.is_zero(), "beta", "an endomorphism needs a = 0")?;
        let is_cube_root = !beta.is_one() && (beta.pow(3) % p).is_one();
        ensure(is_cube_root, "beta", "`beta` is not a primitive cube root of 1 modulo p")?;
        let image = Point { x: beta * gx % p, y: gy.clone() };
        let agrees = multiples.multiply(lambda) == Some(image);
        ensure(agrees, "lambda", "`lambda` does not match `beta`: lambda·G is not (beta·gx, gy)")
    }
}
