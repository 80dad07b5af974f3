//! Public keys, and their encoding in SEC 1 (section 2.3.3).

use ecc19_assembler::Curve;
use ecc19_isa::{BinaryField, Word};
use ecc19_schemes::steps::ecdsa::UNCOMPRESSED_TAG;

use crate::{Error, encoding};

const EVEN_TAG: u8 = 2;
const ODD_TAG: u8 = 3;
/// The hybrid form of ANSI X9.62 holds y, and gives its parity too.
const HYBRID_EVEN_TAG: u8 = 6;
const HYBRID_ODD_TAG: u8 = 7;

/// A well-formed encoding of a point. Whether that is on the curve is for the core to check, which
/// it does each time that it uses the key.
///
/// The parity that tells a point from its negative is that of y in a prime field, and that of y/x
/// in a binary field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicKey {
    pub(crate) x: Word,
    pub(crate) y: Ordinate,
    /// The number of bytes of a coordinate.
    length: usize,
    binary_field: Option<BinaryField>,
}

/// What a key holds of its y coordinate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ordinate {
    Whole(Word),
    Parity { odd: bool },
}

impl PublicKey {
    pub(crate) fn new(curve: &Curve, x: Word, y: Word) -> Self {
        let length = curve.element_length();
        Self { x, y: Ordinate::Whole(y), length, binary_field: encoding::binary_field(curve) }
    }

    /// Reads a compressed, an uncompressed or a hybrid point. A hybrid one becomes uncompressed.
    pub fn from_sec1(curve: &Curve, bytes: &[u8]) -> Result<Self, Error> {
        let length = curve.element_length();
        let malformed = |fault: String| Err(Error::PointEncoding(fault));
        let expected = match bytes {
            [] => return malformed("it is empty".into()),
            [0] => return malformed("it is the point at infinity".into()),
            [EVEN_TAG | ODD_TAG, ..] => 1 + length,
            [UNCOMPRESSED_TAG | HYBRID_EVEN_TAG | HYBRID_ODD_TAG, ..] => 1 + 2 * length,
            [tag, ..] => {
                return malformed(format!("it starts with {tag:02x}, not 02, 03, 04, 06 or 07"));
            }
        };
        if bytes.len() != expected {
            let (found, name) = (bytes.len(), curve.name());
            return malformed(format!(
                "it has {found} bytes, but its form takes {expected} on {name}"
            ));
        }
        let word = |bytes| Word::from_be_bytes(bytes).expect("a word has room for a coordinate");
        let (x, y) = bytes[1..].split_at(length);
        let key = Self::new(curve, word(x), word(y));
        match bytes[0] {
            tag @ (EVEN_TAG | ODD_TAG) => {
                Ok(Self { y: Ordinate::Parity { odd: tag == ODD_TAG }, ..key })
            }
            tag @ (HYBRID_EVEN_TAG | HYBRID_ODD_TAG) if (tag == HYBRID_ODD_TAG) != key.is_odd() => {
                malformed(format!("it starts with {tag:02x}, but y has the other parity"))
            }
            _ => Ok(key),
        }
    }

    /// Reads an x coordinate, which stands for the point with an even y, as in BIP-340.
    pub fn from_x_only(curve: &Curve, bytes: &[u8]) -> Result<Self, Error> {
        let (expected, found) = (curve.element_length(), bytes.len());
        if found != expected {
            return Err(Error::XOnlyLength { expected, found });
        }
        Self::from_sec1(curve, &[&[EVEN_TAG], bytes].concat())
    }

    /// The x coordinate alone.
    pub fn to_x_only(&self) -> Vec<u8> {
        encoding::to_bytes(&self.x, self.length)
    }

    /// The point's encoding, compressed if the key is.
    pub fn to_sec1(&self) -> Vec<u8> {
        let bytes = |word| encoding::to_bytes(word, self.length);
        match &self.y {
            Ordinate::Whole(y) => [vec![UNCOMPRESSED_TAG], bytes(&self.x), bytes(y)].concat(),
            Ordinate::Parity { odd: false } => [vec![EVEN_TAG], bytes(&self.x)].concat(),
            Ordinate::Parity { odd: true } => [vec![ODD_TAG], bytes(&self.x)].concat(),
        }
    }

    /// Whether the key holds only the parity of y.
    pub const fn is_compressed(&self) -> bool {
        matches!(self.y, Ordinate::Parity { .. })
    }

    /// The key with only the parity of y. The firmware's `decompress` undoes it.
    pub fn compress(&self) -> Self {
        Self { y: Ordinate::Parity { odd: self.is_odd() }, ..self.clone() }
    }

    fn is_odd(&self) -> bool {
        match (&self.y, &self.binary_field) {
            (Ordinate::Parity { odd }, _) => *odd,
            (Ordinate::Whole(y), None) => y.limbs()[0] & 1 == 1,
            (Ordinate::Whole(y), Some(field)) => {
                field.multiply(&y.to_biguint(), &field.invert(&self.x.to_biguint())).bit(0)
            }
        }
    }
}
