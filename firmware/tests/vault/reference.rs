//! docs/sealed.md once more, on RustCrypto's Ascon and on big integers. Given the root secret and the
//! entropy, it predicts all that a vault derives. It uses no crate of this project, so any test can
//! include it; it needs `ascon-aead`, `ascon-hash`, `num-bigint` and `sha2`.

#![allow(dead_code, reason = "each test that includes this file uses a part of it")]

use ascon_aead::{
    AsconAead128,
    aead::{AeadInOut, KeyInit},
};
use ascon_hash::{AsconXof128, ExtendableOutput, Update, XofReader};
use num_bigint::BigUint;
use sha2::{Digest, Sha256, Sha512};

/// The bytes of the source that the start-up test takes after each reset.
pub const STARTUP_BYTES: usize = 128;

/// The bytes of the entropy source that are still to come.
pub type Source<'a> = &'a mut dyn Iterator<Item = u8>;

pub fn word(number: &BigUint) -> Vec<u8> {
    let digits = number.to_bytes_be();
    [vec![0; 32 - digits.len()], digits].concat()
}

pub fn text(text: &str) -> Vec<u8> {
    format!("{text:\0<32}").into_bytes()
}

/// E of the next run, which first takes as many bytes for its masks.
pub fn entropy(source: Source<'_>) -> Vec<u8> {
    source.skip(64).take(64).collect()
}

fn clamp(number: &BigUint) -> BigUint {
    let top = BigUint::from(1u8) << 254;
    (number % &top) / 8u8 * 8u8 + top
}

/// An affine point; `None` is the neutral element, except on an Edwards curve.
type Point = Option<[BigUint; 2]>;

#[derive(Clone)]
pub struct Curve {
    pub name: String,
    pub shape: String,
    /// p, n, a, b or d, gx, gy and h.
    pub numbers: [BigUint; 7],
}

impl Curve {
    /// The curve that a sealed key spells out.
    pub fn of_sealed(bytes: &[u8]) -> Self {
        let string = |bytes: &[u8]| String::from_utf8_lossy(bytes).replace('\0', "");
        let numbers = std::array::from_fn(|i| BigUint::from_bytes_be(&bytes[320 + 32 * i..][..32]));
        Self {
            name: string(&bytes[544..bytes.len() - 32]),
            shape: string(&bytes[288..320]),
            numbers,
        }
    }

    pub fn order(&self) -> &BigUint {
        &self.numbers[1]
    }

    fn parameters(&self) -> Vec<u8> {
        text(&self.shape).into_iter().chain(self.numbers.iter().flat_map(word)).collect()
    }

    fn add(&self, first: &Point, second: &Point) -> Point {
        let [p, _, a, b, ..] = &self.numbers;
        let (Some([x1, y1]), Some([x2, y2])) = (first, second) else {
            return first.clone().or(second.clone());
        };
        let minus = |x: BigUint| p - x % p;
        let over = |x: BigUint, y: BigUint| Some(x * (y % p).modinv(p)? % p);
        if self.shape == "edwards" {
            let t = b * x1 * x2 * y1 * y2;
            let x = over(x1 * y2 + y1 * x2, &t + 1u8)?;
            return Some([x, over(y1 * y2 + minus(a * x1 * x2), minus(t) + 1u8)?]);
        }
        // Both other shapes are B·y² = x³ + A·x² + C·x + a constant.
        let (one, zero) = (&BigUint::from(1u8), &BigUint::ZERO);
        let (big_b, big_a, c) =
            if self.shape == "montgomery" { (b, a, one) } else { (one, zero, a) };
        let slope = match first == second {
            true => over(x1 * x1 * 3u8 + big_a * x1 * 2u8 + c, big_b * y1 * 2u8)?,
            false => over(y2 + minus(y1.clone()), x2 + minus(x1.clone()))?,
        };
        let x = (big_b * &slope * &slope + minus(big_a + x1 + x2)) % p;
        let y = (slope * (x1 + minus(x.clone())) + minus(y1.clone())) % p;
        Some([x, y])
    }

    pub fn times(&self, k: &BigUint, point: &[BigUint; 2]) -> Point {
        (0..k.bits())
            .rev()
            .fold(None, |sum, i| self.add(&self.add(&sum, &sum), &k.bit(i).then(|| point.clone())))
    }

    pub fn times_g(&self, k: &BigUint) -> Point {
        let [.., gx, gy, _] = &self.numbers;
        self.times(k, &[gx.clone(), gy.clone()])
    }
}

/// What a sealed key holds.
pub struct Open {
    /// `G` or `I`.
    pub origin: u8,
    /// S, in 64 bytes.
    pub secret: Vec<u8>,
    /// x and y, in 64 bytes.
    pub public: Vec<u8>,
}

/// A vault with the image of one curve.
pub struct Device {
    pub root: [u8; 32],
    pub curve: Curve,
}

impl Device {
    /// The first `length` bytes of D(label, inputs).
    pub fn derive(&self, label: &str, inputs: &[&[u8]], length: usize) -> Vec<u8> {
        let mut xof = AsconXof128::default();
        xof.update(&[&self.root[..], &text(label), &self.curve_hash(), &inputs.concat()].concat());
        let mut output = vec![0; length];
        xof.finalize_xof().read(&mut output);
        output
    }

    fn curve_hash(&self) -> Vec<u8> {
        Sha256::digest(self.curve.parameters()).to_vec()
    }

    pub fn fingerprint(&self) -> Vec<u8> {
        self.derive("ecc19 fingerprint", &[], 32)
    }

    /// The private key of a secret.
    pub fn scalar(&self, secret: &[u8]) -> BigUint {
        let number = BigUint::from_bytes_be(secret);
        if self.curve.shape == "montgomery" { clamp(&number) } else { number % self.curve.order() }
    }

    /// The bytes of the key that `generate` makes, unless it refuses a private key of 0.
    pub fn generate(&self, host: &[u8; 32], source: Source<'_>) -> Option<Vec<u8>> {
        let entropy = entropy(source);
        self.seal(b'G', &self.derive("ecc19 new key", &[host, &entropy], 64), &entropy)
    }

    /// The same for `import`, of a big-endian scalar or of 32 bytes.
    pub fn import(&self, key: &[u8], source: Source<'_>) -> Option<Vec<u8>> {
        let number = match self.curve.shape.as_str() {
            "edwards" => clamp(&BigUint::from_bytes_le(&Sha512::digest(key)[..32])),
            "montgomery" => BigUint::from_bytes_le(key),
            _ => BigUint::from_bytes_be(key),
        };
        self.seal(b'I', &[vec![0; 32], word(&number)].concat(), &entropy(source))
    }

    pub fn seal(&self, origin: u8, secret: &[u8], entropy: &[u8]) -> Option<Vec<u8>> {
        let [x, y] = self.curve.times_g(&self.scalar(secret))?;
        let y = if self.curve.shape == "montgomery" { BigUint::ZERO } else { y };
        let public = [word(&x), word(&y)].concat();
        let header = text(&format!("ecc19 sealed key\x01{}", origin as char));
        let inputs = [&header, secret, &public, entropy];
        let nonce = self.derive("ecc19 sealing nonce", &inputs, 32);

        let associated = [header, self.curve_hash(), self.fingerprint(), public].concat();
        let (cipher, iv) = self.cipher(&nonce);
        let mut text = secret.to_vec();
        let tag = cipher.encrypt_inout_detached(&iv.into(), &associated, (&mut text[..]).into());
        let (tag, name) = (tag.unwrap().to_vec(), self.curve.name.clone().into_bytes());
        let body = [associated, nonce, text, vec![0; 16], tag, self.curve.parameters(), name];
        Some([body.concat(), Sha256::digest(body.concat()).to_vec()].concat())
    }

    /// The cipher's key and nonce for a sealing nonce, which decide its keystream.
    pub fn sealing_key(&self, nonce: &[u8]) -> Vec<u8> {
        self.derive("ecc19 sealing key", &[nonce], 32)
    }

    fn cipher(&self, nonce: &[u8]) -> (AsconAead128, [u8; 16]) {
        let key = self.sealing_key(nonce);
        (AsconAead128::new_from_slice(&key[..16]).unwrap(), key[16..].try_into().unwrap())
    }

    /// The contents of a sealed key, if its tag is right. Its first nine words will do.
    pub fn open(&self, bytes: &[u8]) -> Option<Open> {
        let (cipher, iv) = self.cipher(&bytes[160..192]);
        let tag: [u8; 16] = bytes[256..288].strip_prefix(&[0; 16])?.try_into().ok()?;
        let mut secret = bytes[192..256].to_vec();
        let text = (&mut secret[..]).into();
        cipher.decrypt_inout_detached(&iv.into(), &bytes[..160], text, &tag.into()).ok()?;
        Some(Open { origin: bytes[17], secret, public: bytes[96..160].to_vec() })
    }

    /// z: as many leading bits of a digest as n has.
    pub fn leading_bits(&self, digest: &[u8]) -> BigUint {
        let excess = (8 * digest.len() as u64).saturating_sub(self.curve.order().bits());
        BigUint::from_bytes_be(digest) >> excess
    }

    /// The nonce of the scheme "ecdsa" for a digest, or of "bip340" or "ed25519" for a message.
    /// BIP-340 may go on to negate it.
    pub fn nonce(&self, scheme: &str, key: &Open, signed: &[u8], source: Source<'_>) -> BigUint {
        let digest = if scheme == "ecdsa" {
            word(&self.leading_bits(signed))
        } else {
            self.derive("ecc19 message", &[signed, &[0x80], &vec![0; 31 - signed.len() % 32]], 32)
        };
        let inputs = [&key.secret[..], &key.public, &digest, &entropy(source)];
        let wide = self.derive(&format!("ecc19 {scheme} nonce"), &inputs, 64);
        BigUint::from_bytes_be(&wide) % self.curve.order()
    }

    /// The first half of a signature with this nonce, unless the nonce is 0.
    pub fn commitment(&self, scheme: &str, nonce: &BigUint) -> Option<Vec<u8>> {
        let ([x, y], n) = (self.curve.times_g(nonce)?, self.curve.order());
        Some(match scheme {
            "ecdsa" => word(&(x % n)).split_off(32 - n.bits().div_ceil(8) as usize),
            "bip340" => word(&x),
            _ => word(&(y + ((x % 2u8) << 255))).into_iter().rev().collect(),
        })
    }
}
