//! Sealed keys to order.

use ecc19_curves::Curve;
use ecc19_emulator::{
    Entropy, RootSecret, Wiring,
    probe::{Fate, Probe, Probed, State},
};
use ecc19_firmware::assemble_widened;
use ecc19_isa::{CodeAddress, Image, Request, Word};

use crate::{Error, inputs::SEALED_PREFIX};

pub fn image(curve: &Curve) -> Result<Image, Error> {
    Ok(assemble_widened(curve, include_str!("workshop.e19"))?.image)
}

/// It runs that image.
pub struct Workshop(pub Box<dyn Probed>);

/// The probe that changes nothing.
struct Idle;

impl Probe for Idle {
    fn before(&mut self, _: CodeAddress, _: &mut dyn State) -> Fate {
        Fate::Execute
    }
}

impl Workshop {
    /// The inputs that hold the sealed secret, unless its private key would be 0.
    pub fn seal(
        &self,
        [high, low]: &[Word; 2],
        root: &RootSecret,
        seed: u64,
    ) -> Result<Option<Vec<(String, Word)>>, Error> {
        let wiring = Wiring { root: root.clone(), entropy: Entropy::seeded(seed) };
        let inputs = [("any_high", high), ("any_low", low)];
        let outputs =
            self.0.run(&Request::new("seal_any", &inputs), &Word::default(), wiring, &mut Idle)?;
        let renamed = |(name, word): (String, Word)| (name.replace("result_", SEALED_PREFIX), word);
        Ok(outputs.ok().map(|outputs| outputs.into_iter().map(renamed).collect()))
    }
}
