//! OpenSSL's libcrypto as an oracle, with its own copy of each curve's parameters.

use anyhow::{Context, Result};
use openssl::{
    asn1::Asn1Object,
    bn::{BigNum, BigNumContext},
    ec::{EcGroup, EcKey, EcPoint, PointConversionForm},
    ecdsa::EcdsaSig,
};

use super::{Oracle, recoverable::Ecdsa};

pub struct OpenSsl {
    group: EcGroup,
    n: BigNum,
    h: BigNum,
}

impl OpenSsl {
    pub fn new(name: &str) -> Result<Self> {
        let group = Asn1Object::from_str(name).and_then(|it| EcGroup::from_curve_name(it.nid()));
        let group = group.with_context(|| format!("this OpenSSL lacks the curve {name}"))?;
        let (mut n, mut h, context) = (BigNum::new()?, BigNum::new()?, &mut BigNumContext::new()?);
        group.order(&mut n, context)?;
        group.cofactor(&mut h, context)?;
        Ok(Self { group, n, h })
    }

    /// The point with this encoding, if there is one and its order is n.
    fn decode(&self, bytes: &[u8]) -> Result<Option<EcPoint>> {
        let Ok(point) = EcPoint::from_bytes(&self.group, bytes, &mut *BigNumContext::new()?) else {
            return Ok(None);
        };
        let has_order_n = self.h == BigNum::from_u32(1)?
            || self.multiply(&self.n, &point)?.is_infinity(&self.group);
        Ok(has_order_n.then_some(point))
    }

    fn encode(&self, point: &EcPoint, compressed: bool) -> Result<Vec<u8>> {
        let form = match compressed {
            true => PointConversionForm::COMPRESSED,
            false => PointConversionForm::UNCOMPRESSED,
        };
        Ok(point.to_bytes(&self.group, form, &mut *BigNumContext::new()?)?)
    }

    /// As many of a digest's leading bits as n has.
    fn truncate(&self, digest: &[u8]) -> Result<BigNum> {
        Ok(&BigNum::from_slice(digest)? >> (8 * digest.len() as i32 - self.n.num_bits()).max(0))
    }

    fn multiply(&self, k: &BigNum, point: &EcPoint) -> Result<EcPoint> {
        let mut product = EcPoint::new(&self.group)?;
        product.mul2(&self.group, point, k, &mut *BigNumContext::new()?)?;
        Ok(product)
    }
}

impl Oracle for OpenSsl {
    fn public_key(&self, key: &[u8], compressed: bool) -> Result<Vec<u8>> {
        let (mut point, key) = (EcPoint::new(&self.group)?, BigNum::from_slice(key)?);
        point.mul_generator2(&self.group, &key, &mut *BigNumContext::new()?)?;
        self.encode(&point, compressed)
    }

    fn ecdh(&self, key: &[u8], peer: &[u8], cofactor: bool) -> Result<Option<Vec<u8>>> {
        let Some(peer) = self.decode(peer)? else { return Ok(None) };
        let key = BigNum::from_slice(key)?;
        let k = if cofactor { &(&key * &self.h) % &self.n } else { key };
        Ok(Some(self.encode(&self.multiply(&k, &peer)?, true)?.split_off(1)))
    }

    /// OpenSSL's signing takes no nonce, so this is SEC 1's formula on its points and numbers.
    fn sign(&self, key: &[u8], digest: &[u8], nonce: Option<&[u8]>) -> Result<Option<Vec<u8>>> {
        let Some(nonce) = nonce else { return Ok(None) };
        let n = &self.n;
        let (d, k) = (BigNum::from_slice(key)?, BigNum::from_slice(nonce)?);
        let z = self.truncate(digest)?;
        let r = &BigNum::from_slice(&self.public_key(nonce, true)?[1..])? % n;
        let mut k_inverse = BigNum::new()?;
        k_inverse.mod_inverse(&k, n, &mut *BigNumContext::new()?)?;
        let s = &(&(&z + &(&r * &d)) * &k_inverse) % n;
        Ok(Some([r.to_vec_padded(n.num_bytes())?, s.to_vec_padded(n.num_bytes())?].concat()))
    }

    fn verify(&self, key: &[u8], digest: &[u8], signature: &[u8]) -> Result<bool> {
        let Some(point) = self.decode(key)? else { return Ok(false) };
        let key = EcKey::from_public_key(&self.group, &point)?;
        let (r, s) = signature.split_at(signature.len() / 2);
        let (r, s) = (BigNum::from_slice(r)?, BigNum::from_slice(s)?);
        // OpenSSL reports a sum at infinity as an error, although it is a refusal.
        Ok(EcdsaSig::from_private_components(r, s)?.verify(digest, &key).unwrap_or(false))
    }
}

impl Ecdsa for OpenSsl {
    /// OpenSSL recovers no keys, so this asks whether s·R = z·G + r·Q for the R that the id names.
    fn recovers(&self, key: &[u8], digest: &[u8], signature: &[u8], id: u8) -> Result<bool> {
        let (r, s) = signature.split_at(signature.len() / 2);
        let (r, s) = (BigNum::from_slice(r)?, BigNum::from_slice(s)?);
        let x = &r + &(&self.n * &BigNum::from_u32(u32::from(id >> 1))?);
        let x = x.to_vec_padded(x.num_bytes().max(self.group.degree().div_ceil(8) as i32))?;
        let points = (self.decode(&[vec![2 + (id & 1)], x].concat())?, self.decode(key)?);
        let (Some(nonce_point), Some(key)) = points else { return Ok(false) };
        let (mut sum, context) = (EcPoint::new(&self.group)?, &mut BigNumContext::new()?);
        sum.mul_full(&self.group, &*self.truncate(digest)?, &key, &r, context)?;
        Ok(sum.eq(&self.group, &*self.multiply(&s, &nonce_point)?, context)?)
    }
}
