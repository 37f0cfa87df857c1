//! The trials of a tuning run so far, from which a stopped run goes on.

use std::fmt;
use std::str::FromStr;

use common::words::line_and_column;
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
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        common::check_table_count(text)?;
        let unreadable = |error: toml::de::Error| {
            let line = error.span().map(|span| line_and_column(text, span.start).0);
            InputError::at(line, format!("this is no log of trials: {}", error.message()))
        };
        // The version comes first, since a later one may have other fields.
        if toml::from_str::<Header>(text).map_err(unreadable)?.version != VERSION {
            return Err(InputError::unsupported_version(format!(
                "this release reads version {VERSION} of the log of trials"
            )));
        }
        toml::from_str(text).map_err(unreadable)
    }
}

impl fmt::Display for TrialLog {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&toml::to_string(self).map_err(|_| fmt::Error)?)
    }
}
