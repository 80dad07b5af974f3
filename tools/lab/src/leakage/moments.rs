//! Welch's t-test, from sums that take the same memory for any number of traces.

use std::ops::Sub;

/// Stands for the t of two sets that differ and have no spread.
const GREATEST_T: f64 = 9999.0;

/// The sum of one point's samples, and that of their squares.
#[derive(Clone, Copy, Default)]
pub struct Sums([u64; 2]);

impl Sums {
    pub fn add(&mut self, sample: u16) {
        let sample = u64::from(sample);
        self.0 = [self.0[0] + sample, self.0[1] + sample * sample];
    }

    pub fn joined(self, other: Self) -> Self {
        Self([0, 1].map(|power| self.0[power] + other.0[power]))
    }

    /// The mean of `count` samples, and the variance of that mean.
    fn estimate(self, count: u64) -> (f64, f64) {
        let [sum, squares, n] = [self.0[0], self.0[1], count].map(u128::from);
        (sum as f64 / n as f64, (n * squares - sum * sum) as f64 / (n * n * (n - 1)) as f64)
    }
}

impl Sub for Sums {
    type Output = Self;

    fn sub(self, part: Self) -> Self {
        Self([0, 1].map(|power| self.0[power] - part.0[power]))
    }
}

/// The t of two sets, each with its number of samples. It is 0 if either has fewer than two.
pub fn welch(first: (Sums, u64), second: (Sums, u64)) -> f64 {
    if first.1.min(second.1) < 2 {
        return 0.0;
    }
    let [(mean, spread), (other_mean, other_spread)] =
        [first, second].map(|it| it.0.estimate(it.1));
    let t = (mean - other_mean) / (spread + other_spread).sqrt();
    if t.is_nan() { 0.0 } else { t.clamp(-GREATEST_T, GREATEST_T) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(samples: &[u16]) -> (Sums, u64) {
        let mut sums = Sums::default();
        samples.iter().for_each(|&sample| sums.add(sample));
        (sums, samples.len() as u64)
    }

    #[test]
    fn t_is_the_difference_over_its_standard_error() {
        // The means are 2 and 7, and the variances 1 and 20/3.
        let t = welch(set(&[1, 2, 3]), set(&[4, 6, 8, 10]));
        assert!((t + 5.0 / (1.0 / 3.0 + 20.0 / 12.0f64).sqrt()).abs() < 1e-12, "{t}");
    }

    #[test]
    fn sets_without_spread_differ_wholly_or_not_at_all() {
        assert_eq!(welch(set(&[5, 5]), set(&[5, 5])), 0.0);
        assert_eq!(welch(set(&[5, 5]), set(&[4, 4])), GREATEST_T);
        assert_eq!(welch(set(&[5]), set(&[4, 4])), 0.0);
    }
}
