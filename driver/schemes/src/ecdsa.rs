//! ECDSA and ECDH, on the Weierstrass curve of the image. A point is in SEC 1, compressed or not.

use der::{
    Decode, Reader, SliceReader,
    asn1::{AnyRef, UintRef},
};
use digest::{Digest, block_api::BlockSizeUser};
use ecc19_driver::Bus;
use ecc19_isa::{FieldKind, Modulus, Word, image::SymbolKind};

use crate::{
    Bytes, Device, Error, Refusal,
    device::Runs,
    steps::{
        ecdsa::{self, DIGEST_LENGTHS, UNCOMPRESSED_TAG},
        encoding::{bits, word},
    },
};

/// How ECDSA takes a message and writes a signature. By default it hashes the one, and has the other in
/// strict DER.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// The signature is r and then s, each as long as a private key.
    pub raw: bool,
    /// The message is a digest already, of 20, 28, 32, 48 or 64 bytes.
    pub prehashed: bool,
    /// Signing gives the lower of s and n − s, and verification refuses the other.
    pub low_s: bool,
}

impl<B: Bus> Device<'_, B> {
    /// The public key, uncompressed.
    pub fn ecdsa_public_key(&mut self, key: &[u8]) -> Result<Bytes, Error<B::Error>> {
        self.require_weierstrass()?;
        let point = self.wiping(|it| match it.is_vault() {
            true => it.sealed_point(key),
            false => it.keyed(key)?.run_on(&[], "public_key", [], ["public_x", "public_y"]),
        })?;
        Ok(Bytes::of(&[UNCOMPRESSED_TAG], &point, self.length(Modulus::P)))
    }

    /// Signs a message's hash by `H`, and verifies the signature before it gives that out. An
    /// accelerator gets the nonce of RFC 6979, and `vault` derives its own.
    pub fn ecdsa_sign<H: Digest + BlockSizeUser>(
        &mut self,
        key: &[u8],
        message: &[u8],
        options: Options,
    ) -> Result<Bytes, Error<B::Error>> {
        self.require_weierstrass()?;
        let (order, hashed) = (self.outline.modulus(Modulus::N), hash::<H>(message, options));
        let digest = checked(hashed.as_deref().unwrap_or(message))?;
        let number = [("digest", &ecdsa::truncate(&order, digest))];
        let signature = self.wiping(|it| {
            if it.is_vault() {
                return it.run_sealed((key, &[]), "sign", &number, ["signature_r", "signature_s"]);
            }
            let signature = ecdsa::sign::<H, _>(&mut Runs(it.keyed(key)?), &order, key, digest)?;
            let signature = signature.ok_or(Refusal::NonceRange)?;
            let point = it.run_on(&[], "public_key", [], ["public_x", "public_y"]);
            let verdict = point.and_then(|point| {
                it.check_on(
                    &[],
                    "verify",
                    ecdsa::claim(&point, &signature).into_iter().chain(number),
                )
            });
            verdict.map(|()| signature).map_err(Error::after_signing)
        })?;

        let [r, s] = signature;
        let signature = [r, if options.low_s { lower(s, &order) } else { s }];
        let raw = Bytes::of(&[], &signature, self.length(Modulus::N));
        if options.raw {
            return Ok(raw);
        }
        let (r, s) = raw.split_at(raw.len() / 2);
        let der = || Bytes::encoding(&[UintRef::new(r)?, UintRef::new(s)?]);
        der().or(Err(Error::Malformed("signature")))
    }

    /// Succeeds only if the signature is valid for the message's hash by `H`.
    pub fn ecdsa_verify<H: Digest>(
        &mut self,
        point: &[u8],
        message: &[u8],
        signature: &[u8],
        options: Options,
    ) -> Result<(), Error<B::Error>> {
        let hashed = hash::<H>(message, options);
        let digest = checked(hashed.as_deref().unwrap_or(message))?;
        let number = ecdsa::truncate(&self.outline.modulus(Modulus::N), digest);
        self.verify_by(("verify", &[], Some(&number)), point, signature, options)
    }

    /// The same on `vault`, which itself hashes the whole message by SHA-256.
    pub fn ecdsa_verify_on_core(
        &mut self,
        point: &[u8],
        message: &[u8],
        signature: &[u8],
        options: Options,
    ) -> Result<(), Error<B::Error>> {
        if options.prehashed {
            return Err(Error::Malformed("digest"));
        }
        self.verify_by(("verify_sha256", message, None), point, signature, options)
    }

    /// The x of the key times the peer's point, which should go through a key derivation function.
    /// The core refuses a point that is not on the curve.
    pub fn ecdh(&mut self, key: &[u8], peer: &[u8]) -> Result<Bytes, Error<B::Error>> {
        let [x, y] = self.point(peer)?;
        let (zero, outputs) = (Word::default(), ["secret_result"]);
        let inputs = [("key_x", &x), ("key_y", &y), ("with_cofactor", &zero)];
        let has_cofactor = self.address(&[SymbolKind::Input], inputs[2].0).is_ok();
        let inputs = &inputs[..2 + usize::from(has_cofactor)];
        let secret = self.wiping(|it| match it.is_vault() {
            true => it.run_sealed((key, &[]), "ecdh", inputs, outputs),
            false => it.keyed(key)?.run_on(&[], "ecdh", inputs.iter().copied(), outputs),
        })?;
        Ok(Bytes::of(&[], &secret, self.length(Modulus::P)))
    }

    fn verify_by(
        &mut self,
        (entry, message, digest): (&'static str, &[u8], Option<&Word>),
        point: &[u8],
        signature: &[u8],
        options: Options,
    ) -> Result<(), Error<B::Error>> {
        let point = self.point(point)?;
        let signature = numbers(signature, self.length(Modulus::N), options);
        let signature = signature.ok_or(Error::Malformed("signature"))?;
        let more = [("require_low_s", &Word::from(u32::from(options.low_s)))];
        let inputs = ecdsa::claim(&point, &signature).into_iter().chain(more);
        self.check_on(message, entry, inputs.chain(digest.map(|it| ("digest", it))))
    }

    /// Both coordinates. The core works out the y of a compressed point.
    fn point(&mut self, bytes: &[u8]) -> Result<[Word; 2], Error<B::Error>> {
        self.require_weierstrass()?;
        let length = self.length(Modulus::P);
        match *bytes {
            [tag @ (2 | 3), ref x @ ..] if x.len() == length => {
                let (x, parity) = (word(x), Word::from(u32::from(tag & 1)));
                let inputs = [("key_x", &x), ("key_y", &parity)];
                let [y] = self.run_on(&[], "decompress", inputs, ["public_y"])?;
                Ok([x, y])
            }
            [UNCOMPRESSED_TAG, ref both @ ..] if both.len() == 2 * length => {
                Ok(<[_; 2]>::from(both.split_at(length)).map(word))
            }
            _ => Err(Error::Malformed("public key")),
        }
    }

    /// Fills the key slot.
    fn keyed(&mut self, key: &[u8]) -> Result<&mut Self, Error<B::Error>> {
        self.driver.set_key(&self.scalar(key)?)?;
        Ok(self)
    }

    /// A private key, which has as many bytes as n. On a Weierstrass curve it lies between 1 and n − 1.
    pub(crate) fn scalar(&self, key: &[u8]) -> Result<Word, Error<B::Error>> {
        if key.len() != self.length(Modulus::N) {
            return Err(Error::Malformed("private key"));
        }
        let scalar = word(key);
        let is_in_range = (scalar != Word::default()) & (scalar < self.outline.modulus(Modulus::N));
        if is_in_range || self.require_weierstrass().is_err() {
            Ok(scalar)
        } else {
            Err(Refusal::ScalarRange.into())
        }
    }

    fn length(&self, modulus: Modulus) -> usize {
        bits(&self.outline.modulus(modulus)).div_ceil(8)
    }

    fn require_weierstrass(&self) -> Result<(), Error<B::Error>> {
        let has_points = self.address(&[SymbolKind::Input], "key_x").is_ok();
        let is_prime = self.outline.needs().field == FieldKind::Prime;
        if has_points && is_prime { Ok(()) } else { Err(Error::OtherScheme) }
    }
}

fn hash<H: Digest>(message: &[u8], options: Options) -> Option<digest::Output<H>> {
    (!options.prehashed).then(|| H::digest(message))
}

/// The lower of s and n − s.
fn lower(s: Word, order: &Word) -> Word {
    let mut borrow = false;
    let negated = Word::from_fn(|place| {
        let limb;
        (limb, borrow) = order.limbs()[place].borrowing_sub(s.limbs()[place], borrow);
        limb
    });
    negated.min(s)
}

fn checked<E>(digest: &[u8]) -> Result<&[u8], Error<E>> {
    DIGEST_LENGTHS.contains(&digest.len()).then_some(digest).ok_or(Error::Malformed("digest"))
}

/// r and s, if each fits `length` bytes.
fn numbers<'a>(signature: &'a [u8], length: usize, options: Options) -> Option<[Word; 2]> {
    let halves = if options.raw {
        (signature.len() == 2 * length).then(|| signature.split_at(length).into())?
    } else {
        let pair = |it: &mut SliceReader<'a>| der::Result::Ok([UintRef::decode(it)?, it.decode()?]);
        AnyRef::from_der(signature).and_then(|it| it.sequence(pair)).ok()?.map(|it| it.as_bytes())
    };
    halves.iter().all(|half| half.len() <= length).then(|| halves.map(word))
}
