//! The trials of a tuning run so far, from which a stopped run goes on.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::InputError;

const VERSION: u32 = 1;

/// What a [`Tuner`](super::Tuner) has measured. The seed decides all the rest, so a run that is
/// [resumed](super::Tuner::resume) from this ends as it would have without the stop.
///
/// It parses from and prints as TOML.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TrialLog {
    version: u32,
    /// The settings that the penalties hold for, as a phrase.
    pub(super) run: String,
    /// The file of the first weights.
    pub(super) start: String,
    /// The total penalty of the first weights, and then that of each trial.
    pub(super) penalties: Vec<u64>,
}

impl TrialLog {
    pub(super) fn new(run: String, start: String) -> Self {
        Self { version: VERSION, run, start, penalties: Vec::new() }
    }
}

impl FromStr for TrialLog {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let unreadable =
            |error: toml::de::Error| InputError::new(format!("this is no log of trials: {}", error.message()));
        let log: Self = toml::from_str(text).map_err(unreadable)?;
        let is_known = log.version == VERSION;
        is_known
            .then_some(log)
            .ok_or(InputError::new(format!("this release reads version {VERSION} of the log of trials")))
    }
}

impl fmt::Display for TrialLog {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&toml::to_string(self).map_err(|_| fmt::Error)?)
    }
}
