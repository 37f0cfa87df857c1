//! The result of the experiments on the clock.

use std::fmt;

use common::display;
use serde::Serialize;

use crate::Interval;
use crate::calibrate::Calibration;

/// A [`Calibration`], with its advice.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct CalibrationReport {
    /// The measurements and the suggested settings. Times serialise as seconds.
    #[serde(flatten)]
    pub found: Calibration,
    /// Whether the measurements are too noisy for those suggestions to be followed.
    pub too_noisy: bool,
}

impl CalibrationReport {
    /// Describes `found`.
    pub fn new(found: Calibration) -> Self {
        Self { too_noisy: found.is_too_noisy(), found }
    }
}

/// `scale` converts the figure to the unit that `label` names.
fn row(label: &str, Interval { mean, low, high }: Interval, scale: f64) -> [String; 3] {
    let range = if low > 0.0 { format!("{:.2} to {:.2}", low * scale, high * scale) } else { "too noisy".to_owned() };
    [label.to_owned(), format!("{:.2}", mean * scale), range]
}

impl fmt::Display for CalibrationReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let found = &self.found;
        let rows = [
            row("Backing up from a deadline (µs)", found.backing_up, 1e6),
            row("Forward time over that, at 20 ms", found.ratio, 1.0),
            row("Depth 8, never reading the clock (ms)", found.without_clock, 1e3),
            row("Depth 8, reading it at every node (ms)", found.with_clock, 1e3),
            row("One reading (ns)", found.reading, 1e9),
        ];
        writeln!(f, "{}\n", display::table(&["Experiment", ">Mean", ">95% interval"], rows))?;
        if self.too_noisy {
            return f.write_str(
                "These figures are too noisy to give advice from. Give more --runs, while the machine is idle.",
            );
        }
        let flags =
            format!("--poll-interval {} --safety-margin {:.4}", found.poll_interval, found.safety_margin.as_secs_f64());
        writeln!(f, "So on this machine, while it is no busier: {flags}")?;
        f.write_str("The default margin is larger, for a machine that is shared.")
    }
}
