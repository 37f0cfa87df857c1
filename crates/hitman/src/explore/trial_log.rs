//! The trials of a tuning run so far, from which a stopped run goes on.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::weights::Weights;
use crate::InputError;

const VERSION: u32 = 1;

/// What a [`Tuner`](super::Tuner) has measured. Everything else follows from the seed, so a run that is
/// [resumed](super::Tuner::resume) from this ends as it would have without the stop.
///
/// It parses from and prints as TOML.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TrialLog {
    version: u32,
    /// The run's settings, as a phrase. A run with other settings cannot use the log.
    pub(super) run: String,
    /// The starting weights, as the text of their file.
    pub(super) start: String,
    /// The total penalty of the first weights, and then that of each trial.
    pub(super) penalties: Vec<u64>,
}

impl TrialLog {
    pub(super) fn new(run: String, start: String) -> Self {
        Self { version: VERSION, run, start, penalties: Vec::new() }
    }

    /// Whether the run began with these `weights`.
    pub fn starts_from(&self, weights: &Weights) -> bool {
        self.start.parse::<Weights>().is_ok_and(|start| start == *weights)
    }
}

impl FromStr for TrialLog {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let unreadable =
            |error: toml::de::Error| InputError::new(format!("this is no log of trials: {}", error.message()));
        let log: Self = toml::from_str(text).map_err(unreadable)?;
        if log.version != VERSION {
            return Err(InputError::unsupported_version(format!(
                "this release reads version {VERSION} of the log of trials"
            )));
        }
        Ok(log)
    }
}

impl fmt::Display for TrialLog {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&toml::to_string(self).map_err(|_| fmt::Error)?)
    }
}
