//! Which cases run, and on which curves.

use std::ops::Range;

use ecc19_curves::Curve;

/// How many of every hundred consecutive cases each curve gets. Slow curves get few.
const SHARES: &[(&str, usize)] = &[
    ("secp256k1", 23),
    ("P-224", 7),
    ("P-256", 19),
    ("P-384", 2),
    ("P-521", 1),
    ("brainpoolP256r1", 4),
    ("brainpoolP384r1", 1),
    ("brainpoolP512r1", 1),
    ("Ed25519", 16),
    ("X25519", 13),
    ("Ed448", 2),
    ("X448", 1),
    ("sect163k1", 2),
    ("sect163r2", 2),
    ("sect233k1", 2),
    ("sect233r1", 2),
    ("sect283k1", 1),
    ("sect283r1", 1),
];

/// The cases of a run.
pub struct Plan {
    pub(crate) seed: u64,
    pub(crate) cases: Range<u64>,
    /// The curves that consecutive cases take in turn.
    round: Vec<&'static Curve>,
}

impl Plan {
    /// The cases with these numbers, on one curve or shared among all that are built in.
    pub fn new(seed: u64, cases: Range<u64>, only: Option<&'static Curve>) -> Self {
        let turns = |&(name, share)| vec![Curve::builtin(name).expect("a built-in curve"); share];
        let round = only.map_or_else(|| SHARES.iter().flat_map(turns).collect(), |it| vec![it]);
        Self { seed, cases, round }
    }

    pub(crate) fn curve_of(&self, number: u64) -> &'static Curve {
        self.round[(number % self.round.len() as u64) as usize]
    }
}
