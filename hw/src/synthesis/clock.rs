//! The settings of a board's PLL.

use std::ops::RangeInclusive;

use super::SynthesisError;

/// What the phase detector of every board's PLL compares.
const REFERENCE_MHZ: f64 = 25.0;
/// The clocks that one may ask for.
const RANGE_MHZ: RangeInclusive<f64> = 10.0..=200.0;
const MAX_DIVIDE: u32 = 128;

pub(super) fn admit(mhz: f64) -> Result<(), SynthesisError> {
    RANGE_MHZ.contains(&mhz).then_some(()).ok_or(SynthesisError::Clock { mhz, range: RANGE_MHZ })
}

/// A PLL whose oscillator runs at a multiple of the reference, and is then divided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pll {
    pub multiply: u32,
    pub divide: u32,
}

impl Pll {
    /// The fastest clock up to `mhz`, from an oscillator that has the range `vco_mhz`. Among
    /// equals, it takes the one whose oscillator is farthest from its limits.
    pub fn up_to(mhz: f64, vco_mhz: RangeInclusive<f64>) -> Result<Self, SynthesisError> {
        admit(mhz)?;
        let [least, most] =
            [vco_mhz.start(), vco_mhz.end()].map(|limit| (limit / REFERENCE_MHZ) as u32);
        let margin = |pll: &Self| (pll.multiply - least).min(most - pll.multiply);
        (least..=most)
            .flat_map(|multiply| (1..=MAX_DIVIDE).map(move |divide| Self { multiply, divide }))
            .filter(|pll| pll.mhz() <= mhz)
            .max_by(|a, b| a.mhz().total_cmp(&b.mhz()).then(margin(a).cmp(&margin(b))))
            .ok_or(SynthesisError::Clock { mhz, range: RANGE_MHZ })
    }

    pub fn mhz(self) -> f64 {
        REFERENCE_MHZ * f64::from(self.multiply) / f64::from(self.divide)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_clock_in_range_is_met_closely_and_from_below() {
        for vco in [400.0..=800.0, 800.0..=1600.0] {
            for mhz in (10..=200).map(f64::from) {
                let pll = Pll::up_to(mhz, vco.clone()).unwrap();
                assert!((0.96 * mhz..=mhz).contains(&pll.mhz()), "{mhz}: {pll:?}");
                assert!(vco.contains(&(pll.mhz() * f64::from(pll.divide)).round()), "{pll:?}");
            }
        }
        assert_eq!(Pll::up_to(50.0, 400.0..=800.0).unwrap(), Pll { multiply: 24, divide: 12 });
    }

    #[test]
    fn other_clocks_are_refused() {
        for mhz in [0.0, -50.0, 9.9, 200.1, f64::NAN, f64::INFINITY] {
            assert!(Pll::up_to(mhz, 400.0..=800.0).is_err(), "{mhz}");
        }
    }
}
