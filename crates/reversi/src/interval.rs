//! Means with their uncertainty.

/// A mean, and the range in which the true one lies with a confidence of 95%.
#[derive(Clone, Copy, Debug, PartialEq)]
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
    /// By Student's t, in an approximation that is close from three values on.
    pub(crate) fn of(sample: &[f64]) -> Self {
        let (count, freedom) = (sample.len().max(1) as f64, (sample.len().max(2) - 1) as f64);
        let mean = sample.iter().sum::<f64>() / count;
        let variance = sample.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / freedom;
        let half = (1.96 + 2.37 / freedom + 4.0 / freedom.powi(2)) * (variance / count).sqrt();
        Self { mean, low: mean - half, high: mean + half }
    }
}
