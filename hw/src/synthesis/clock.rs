//! The settings of a board's PLL.

use std::ops::RangeInclusive;

use super::SynthesisError;

/// The clocks that one may ask for.
const RANGE_MHZ: RangeInclusive<f64> = 10.0..=200.0;

pub(super) fn admit(mhz: f64) -> Result<(), SynthesisError> {
    RANGE_MHZ.contains(&mhz).then_some(()).ok_or(SynthesisError::Clock { mhz, range: RANGE_MHZ })
}

/// What a board's PLL can do.
#[derive(Clone)]
pub(super) struct Limits {
    /// What its phase detector compares.
    pub reference_mhz: f64,
    pub vco_mhz: RangeInclusive<f64>,
    pub divides_by: fn(&u32) -> bool,
}

/// A PLL whose oscillator runs at a multiple of the reference, and is then divided.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pll {
    pub multiply: u32,
    pub divide: u32,
    pub mhz: f64,
}

impl Pll {
    /// The fastest clock up to `mhz`. Among equals, it takes the one whose oscillator is farthest
    /// from its limits.
    pub fn up_to(
        mhz: f64,
        Limits { reference_mhz, vco_mhz, divides_by }: Limits,
    ) -> Result<Self, SynthesisError> {
        admit(mhz)?;
        let least = (vco_mhz.start() / reference_mhz).ceil() as u32;
        let most = (vco_mhz.end() / reference_mhz) as u32;
        let all = (least..=most).flat_map(|multiply| {
            let vco = reference_mhz * f64::from(multiply);
            (1..=128).filter(divides_by).map(move |divide| Self {
                multiply,
                divide,
                mhz: vco / f64::from(divide),
            })
        });
        let slowest = all.clone().map(|pll| pll.mhz).fold(f64::INFINITY, f64::min);
        let margin = |pll: &Self| (pll.multiply - least).min(most - pll.multiply);
        all.filter(|pll| pll.mhz <= mhz)
            .max_by(|a, b| a.mhz.total_cmp(&b.mhz).then(margin(a).cmp(&margin(b))))
            .ok_or(SynthesisError::Clock { mhz, range: slowest..=*RANGE_MHZ.end() })
    }
}

#[cfg(test)]
mod tests {
    use super::{super::Board, *};

    #[test]
    fn every_clock_in_range_is_met_closely_and_from_below() {
        for (board, least) in [(Board::Ulx3s, 10), (Board::ArtyA7, 10), (Board::Icebreaker, 17)] {
            for mhz in (least..=200).map(f64::from) {
                let pll = Pll::up_to(mhz, board.pll()).unwrap();
                assert!((0.96 * mhz..=mhz).contains(&pll.mhz), "{mhz}: {pll:?}");
                assert!(
                    board.pll().vco_mhz.contains(&(pll.mhz * f64::from(pll.divide)).round()),
                    "{pll:?}"
                );
            }
        }
        assert_eq!(
            Pll::up_to(50.0, Board::Ulx3s.pll()).unwrap(),
            Pll { multiply: 24, divide: 12, mhz: 50.0 }
        );
        assert_eq!(
            Pll::up_to(24.0, Board::Icebreaker.pll()).unwrap(),
            Pll { multiply: 64, divide: 32, mhz: 24.0 }
        );
    }

    #[test]
    fn other_clocks_are_refused() {
        for mhz in [0.0, -50.0, 9.9, 200.1, f64::NAN, f64::INFINITY] {
            assert!(Pll::up_to(mhz, Board::Ulx3s.pll()).is_err(), "{mhz}");
        }
        let error = Pll::up_to(12.0, Board::Icebreaker.pll()).unwrap_err().to_string();
        assert!(error.ends_with("16.875 to 200 MHz"), "{error}");
    }
}
