//! Proximal policy optimisation (Schulman and others, 2017), with generalised advantage estimation and Adam.

use search_core::local::Random;

use super::critic;
use super::network::Network;
use super::policy::Networks;

/// The λ of the advantage estimate, and of the critic's TD(λ) target.
const LAMBDA: f32 = 0.95;
/// An update gains nothing by changing a choice's probability by more than this share.
const CLIP: f32 = 0.2;
/// The passes over each batch, and the decisions in one step of Adam.
const EPOCHS: usize = 2;
const MINIBATCH: usize = 2048;
/// The first learning rates.
const ACTOR_RATE: f32 = 7e-4;
const CRITIC_RATE: f32 = 1e-3;
/// The first bonus for a nat of entropy, in penalty points. It keeps the policy trying its second choices.
const ENTROPY_BONUS: f32 = 0.6;
/// A logit whose gradient is smaller than this is not worth a backward pass.
const MIN_GRADIENT: f32 = 0.01;

/// One choice of a view in an episode.
pub struct Decision {
    /// The features of each view.
    pub views: Vec<Vec<f32>>,
    pub chosen: usize,
    /// The probability that the policy gave that choice.
    pub probability: f32,
    pub critic_features: Vec<f32>,
    /// The penalty still to come, as the critic predicted it.
    pub predicted: f32,
    /// The penalty until the next decision. [`estimate_returns`] turns it into the λ-return.
    pub penalty: f32,
}

/// Replaces each penalty of a whole `episode` by the λ-return from that decision.
pub fn estimate_returns(episode: &mut [Decision]) {
    let mut later = 0.0;
    for decision in episode.iter_mut().rev() {
        decision.penalty += later;
        later = LAMBDA * decision.penalty + (1.0 - LAMBDA) * decision.predicted;
    }
}

pub fn softmax(logits: &[f32]) -> Vec<f32> {
    let highest = logits.iter().copied().fold(f32::MIN, f32::max);
    let weights: Vec<f32> = logits.iter().map(|logit| (logit - highest).max(-30.0).exp()).collect();
    let total: f32 = weights.iter().sum();
    weights.into_iter().map(|weight| weight / total).collect()
}

pub struct Optimiser {
    actor: Adam,
    critic: Adam,
}

impl Optimiser {
    pub fn new(networks: &Networks) -> Self {
        Self { actor: Adam::new(&networks.actor), critic: Adam::new(&networks.critic) }
    }

    /// Learns from `batch`. The learning rates and the entropy bonus are scaled by `annealing`, from 1 down to 0.
    pub fn update(&mut self, networks: &mut Networks, batch: &mut [Decision], annealing: f32, random: &mut Random) {
        let advantage = |decision: &Decision| decision.predicted - decision.penalty;
        let mean_advantage = batch.iter().map(advantage).sum::<f32>() / batch.len().max(1) as f32;
        let entropy_bonus = ENTROPY_BONUS * (0.2 + 0.8 * annealing);
        for _ in 0..EPOCHS {
            random.shuffle(batch);
            for minibatch in batch.chunks(batch.len().div_ceil(batch.len().div_ceil(MINIBATCH).max(1)).max(1)) {
                let mut actor_gradient = networks.actor.zeroed();
                let mut critic_gradient = networks.critic.zeroed();
                for decision in minibatch {
                    let advantage = advantage(decision) - mean_advantage;
                    add_policy_gradient(&networks.actor, decision, advantage, entropy_bonus, &mut actor_gradient);
                    let activations = networks.critic.forward(&decision.critic_features);
                    let error = decision.penalty / critic::SCALE - activations.output;
                    networks.critic.backward(&decision.critic_features, &activations, error, &mut critic_gradient);
                }
                self.actor.ascend(&mut networks.actor, &actor_gradient, ACTOR_RATE * annealing);
                self.critic.ascend(&mut networks.critic, &critic_gradient, CRITIC_RATE * annealing);
            }
        }
    }
}

/// Adds the gradient of the clipped surrogate objective, and of the entropy bonus, for one decision.
fn add_policy_gradient(actor: &Network, decision: &Decision, advantage: f32, bonus: f32, gradient: &mut Network) {
    let activations: Vec<_> = decision.views.iter().map(|features| actor.forward(features)).collect();
    let probabilities = softmax(&activations.iter().map(|activations| activations.output).collect::<Vec<_>>());
    let ratio = probabilities[decision.chosen] / decision.probability;
    let is_clipped = if advantage > 0.0 { ratio > 1.0 + CLIP } else { ratio < 1.0 - CLIP };
    let pull = if is_clipped { 0.0 } else { advantage * ratio.min(1.0 + 5.0 * CLIP) };
    let entropy: f32 = probabilities.iter().map(|probability| -probability * probability.ln()).sum();
    for (view, &probability) in probabilities.iter().enumerate() {
        let factor = pull * (f32::from(view == decision.chosen) - probability)
            - bonus * probability * (probability.ln() + entropy);
        if factor.abs() > MIN_GRADIENT {
            actor.backward(&decision.views[view], &activations[view], factor, gradient);
        }
    }
}

/// Kingma and Ba's optimiser, with their default constants.
struct Adam {
    /// For each parameter, the moving averages of its gradient and of that gradient's square.
    moments: Vec<(f32, f32)>,
    steps: i32,
}

impl Adam {
    const DECAYS: (f32, f32) = (0.9, 0.999);

    fn new(network: &Network) -> Self {
        Self { moments: vec![(0.0, 0.0); network.0.len()], steps: 0 }
    }

    fn ascend(&mut self, network: &mut Network, gradient: &Network, rate: f32) {
        /// Keeps the moments of a dead neuron from becoming subnormal, where arithmetic is very slow.
        const FLOOR: f32 = 1e-12;
        let (first, second) = Self::DECAYS;
        self.steps = self.steps.saturating_add(1);
        let rate = rate * (1.0 - second.powi(self.steps)).sqrt() / (1.0 - first.powi(self.steps));
        for ((parameter, (mean, square)), slope) in network.0.iter_mut().zip(&mut self.moments).zip(&gradient.0) {
            *mean = first * *mean + (1.0 - first) * slope + FLOOR;
            *square = second * *square + (1.0 - second) * slope * slope + FLOOR;
            *parameter += rate * *mean / square.sqrt();
        }
    }
}
