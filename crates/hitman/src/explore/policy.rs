//! The learnt policy, which picks the next view, and its file.

use std::fmt;
use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use search_core::local::Random;
use serde::{Deserialize, Serialize};

use super::critic;
use super::network::Network;
use super::views::{self, View};
use crate::InputError;

const VERSION: u32 = 1;
/// An untrained policy follows the first objective of the lookahead, with this weight on its feature.
const UNTRAINED_TRUST: f32 = 6.0;

/// The neural network by which [`Explorer::Lookahead`](super::Explorer::Lookahead) chooses where to look next. The
/// default was learnt by [`Trainer`](super::Trainer).
///
/// It parses from and prints as JSON. Clones share their memory.
#[derive(Clone, PartialEq)]
pub struct Policy(pub(super) Arc<Networks>);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Networks {
    version: u32,
    /// Gives each view a logit.
    pub actor: Network,
    /// Predicts the penalty that is still to come. Only further training needs it.
    pub critic: Network,
}

impl Policy {
    /// A policy that has learnt nothing yet. The `seed` decides the random weights that it starts from.
    pub fn untrained(seed: u64) -> Self {
        let mut random = Random::new(seed);
        Self(Arc::new(Networks {
            version: VERSION,
            actor: Network::untrained(views::FEATURES, &[UNTRAINED_TRUST], &mut random),
            critic: Network::untrained(critic::FEATURES, &[critic::PENALTY_PER_CELL], &mut random),
        }))
    }

    /// The logit of each of `views`: the higher, the better.
    pub(super) fn logits(&self, views: &[View]) -> Vec<f32> {
        views.iter().map(|view| self.0.actor.forward(&view.features).output).collect()
    }
}

impl Default for Policy {
    fn default() -> Self {
        static BUILT_IN: LazyLock<Policy> =
            LazyLock::new(|| include_str!("../../data/policy.json").parse().expect("the built-in policy is valid"));
        BUILT_IN.clone()
    }
}

impl FromStr for Policy {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        let unreadable = |error: serde_json::Error| InputError::new(format!("this is no policy: {error}"));
        if serde_json::from_str::<Header>(text).map_err(unreadable)?.version != VERSION {
            return Err(InputError::unsupported_version(format!("this release reads version {VERSION} of the policy")));
        }
        let networks: Networks = serde_json::from_str(text).map_err(unreadable)?;
        if !networks.actor.takes(views::FEATURES) || !networks.critic.takes(critic::FEATURES) {
            return Err(InputError::invalid("this policy is damaged: its numbers do not fit"));
        }
        Ok(Self(Arc::new(networks)))
    }
}

impl fmt::Display for Policy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", serde_json::to_string(&*self.0).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Policy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Policy").finish_non_exhaustive()
    }
}
