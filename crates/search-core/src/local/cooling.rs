//! The geometric cooling schedule of one round, paced by its attempts or by the clock.

use std::time::Duration;

/// The share of the time in which the clock has no say. A round that has time to spare then keeps to its
/// attempts however unevenly it starts, and so a seed repeats it.
const GRACE_FRACTION: f64 = 0.05;

pub struct Cooling {
    hot: f64,
    cold: f64,
    /// The time that was left when the round began.
    time: Option<Duration>,
    /// What each attempt multiplies `by_attempts` by.
    factor: f64,
    by_attempts: f64,
    by_clock: f64,
}

impl Cooling {
    pub fn new((hot, cold): (f64, f64), attempts: u64, time: Option<Duration>) -> Self {
        let factor = (cold / hot).powf(1.0 / attempts as f64);
        Self { hot, cold, time, factor, by_attempts: hot, by_clock: f64::INFINITY }
    }

    /// The temperature of the next attempt: that of whichever schedule is further on.
    #[inline(always)]
    pub fn step(&mut self) -> f64 {
        self.by_attempts *= self.factor;
        if self.by_clock < self.by_attempts { self.by_clock } else { self.by_attempts }
    }

    pub fn keep_pace(&mut self, time_left: Option<Duration>) {
        let Some((left, time)) = time_left.zip(self.time) else { return };
        let progress = (1.0 - left.div_duration_f64(time) - GRACE_FRACTION) / (1.0 - GRACE_FRACTION);
        if progress > 0.0 {
            self.by_clock = self.hot * (self.cold / self.hot).powf(progress);
        }
    }
}
