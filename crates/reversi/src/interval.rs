//! Confidence intervals for a mean.

/// A mean, with its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Interval {
    /// The mean of the sample.
    pub mean: f64,
    /// The lower end.
    pub low: f64,
    /// The upper end.
    pub high: f64,
}

impl Interval {
    /// The interval by Student's t distribution.
    pub(crate) fn of(sample: &[f64]) -> Self {
        let count = sample.len().max(1) as f64;
        let freedom = (sample.len().max(2) - 1) as f64;
        let mean = sample.iter().sum::<f64>() / count;
        let variance = sample.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / freedom;
        let half_width = student_t(freedom) * (variance / count).sqrt();
        Self { mean, low: mean - half_width, high: mean + half_width }
    }
}

/// The 97.5th percentile of Student's t. From three degrees of freedom on, Fisher's expansion is within 0.2%
/// (Abramowitz and Stegun, 26.7.5).
fn student_t(freedom: f64) -> f64 {
    const COEFFICIENTS: [f64; 5] = [1.959_964, 2.372_27, 2.822_5, 2.555_85, 1.589_5];
    match freedom {
        ..=1.0 => 12.706,
        ..=2.0 => 4.303,
        _ => COEFFICIENTS.iter().rev().fold(0.0, |sum, coefficient| sum / freedom + coefficient),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_follow_the_table_of_students_t() {
        assert!((Interval::of(&[-1.0, 1.0]).high - 12.71).abs() < 0.005);
        for (freedom, tabled) in [(2.0, 4.303), (3.0, 3.182), (5.0, 2.571), (30.0, 2.042)] {
            assert!((student_t(freedom) - tabled).abs() < 0.005, "{freedom}");
        }
    }
}
