//! Reinforcement learning of the [`Policy`], on generated maps that are each played once.

use std::num::NonZeroUsize;
use std::sync::Arc;

use search_core::local::Random;
use search_core::threads::map_until;
use search_core::{Deadline, Limits, Stop};

use super::agent::Agent;
use super::critic;
use super::hindsight::Hindsight;
use super::options::Options;
use super::policy::Policy;
use super::ppo::{self, Decision, Optimiser};
use crate::referee::Referee;
use crate::{Map, Progress, SolveError, generate};

/// The maps that are played with one policy, before it is updated.
const BATCH_MAPS: usize = 50;

/// Trains a [`Policy`] by proximal policy optimisation.
///
/// ```
/// use hitman::explore::{Options, Policy, Trainer, explore};
///
/// let trained = Trainer::new(Policy::untrained(0), 3).run(|_| {})?;
/// let exploration = explore(&hitman::EXAMPLE.parse()?, &Options::default().policy(trained.policy))?;
/// assert_eq!(exploration.cells_right, 42);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Trainer {
    start: Policy,
    maps: usize,
    seed: u64,
    threads: NonZeroUsize,
    limits: Limits,
}

/// The state of a training run.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trained {
    /// The policy so far.
    pub policy: Policy,
    /// The maps that it has learnt from, out of those asked for.
    pub maps: Progress,
    /// The penalty for each cell of the last maps, as a moving average. The policy plays those with some randomness.
    pub penalty_per_cell: f64,
    /// The limit that cut the run short, if one did.
    pub stopped: Option<Stop>,
}

struct Episode {
    decisions: Vec<Decision>,
    penalty: u64,
    cells: usize,
}

impl Trainer {
    /// Improves `start` on this many `maps`, with one thread and seed 0.
    pub fn new(start: Policy, maps: usize) -> Self {
        Self { start, maps, seed: 0, threads: NonZeroUsize::MIN, limits: Limits::none() }
    }

    /// Sets the seed, which decides the result whatever the threads.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the threads.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Makes it stop, with the policy so far, at the time limit or the token of `limits`.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Trains, and calls `progress` after each batch of maps.
    ///
    /// # Errors
    /// If the referee refuses an action, which would be a fault in this crate.
    pub fn run(&self, mut progress: impl FnMut(&Trained)) -> Result<Trained, SolveError> {
        /// The share of the moving average that is kept from one batch to the next.
        const SMOOTHING: f64 = 0.98;
        let deadline = self.limits.deadline();
        let mut random = Random::new(self.seed);
        let mut optimiser = Optimiser::new(&self.start.0);
        let maps = Progress::new(0, self.maps);
        let mut trained = Trained { policy: self.start.clone(), maps, penalty_per_cell: 0.0, stopped: None };
        let mut recent_penalty = 0.0;
        let mut recent_cells = 0.0;
        while trained.maps.done < self.maps {
            let seeds: Vec<u64> = (0..BATCH_MAPS.min(self.maps - trained.maps.done)).map(|_| random.bits()).collect();
            let episodes = self.play_batch(&trained.policy, &seeds, &deadline)?;
            if episodes.len() < seeds.len() {
                trained.stopped = deadline.reached();
                break;
            }
            recent_penalty = SMOOTHING * recent_penalty + episodes.iter().map(|one| one.penalty as f64).sum::<f64>();
            recent_cells = SMOOTHING * recent_cells + episodes.iter().map(|one| one.cells as f64).sum::<f64>();
            let mut batch: Vec<Decision> = episodes.into_iter().flat_map(|episode| episode.decisions).collect();
            let annealing = 1.0 - trained.maps.done as f32 / self.maps as f32;
            optimiser.update(Arc::make_mut(&mut trained.policy.0), &mut batch, annealing, &mut random);
            trained.maps = Progress::new(trained.maps.done + seeds.len(), self.maps);
            trained.penalty_per_cell = recent_penalty / recent_cells;
            progress(&trained);
        }
        Ok(trained)
    }

    /// The episodes of `seeds`, in their order. There are fewer if the deadline passes.
    fn play_batch(&self, policy: &Policy, seeds: &[u64], deadline: &Deadline) -> Result<Vec<Episode>, SolveError> {
        let options = Options::default().policy(policy.clone());
        let episode = |number: u64| {
            let mut random = Random::new(seeds[number as usize]);
            play(&generate::for_training(&mut random), &options, &mut random)
        };
        let is_late = || deadline.reached().is_some();
        map_until(0..seeds.len() as u64, self.threads.get(), is_late, || {}, || &episode).into_iter().collect()
    }
}

/// Explores `map`, and draws each view with the probability that the policy gives it.
fn play(map: &Map, options: &Options, random: &mut Random) -> Result<Episode, SolveError> {
    let hindsight = Hindsight::new(map);
    let mut referee = Referee::new(map.clone());
    let mut agent = Agent::new(&referee.start_phase1().map_err(SolveError::refused)?, options);
    let mut decisions = Vec::new();
    loop {
        let cost_map = agent.cost_map();
        let survey = agent.survey(&cost_map);
        let probabilities = ppo::softmax(&options.policy.logits(&survey.views));
        let Some((favourite, _)) = survey.views.iter().zip(&probabilities).max_by(|a, b| a.1.total_cmp(b.1)) else {
            break;
        };
        let critic_features = hindsight.features(&agent, &cost_map, &survey, favourite);
        let chosen = draw(&probabilities, random);
        let before = agent.memory.penalty;
        agent.plan = survey.views[chosen].route.actions().iter().copied().collect();
        while let Some(action) = agent.plan.pop_front() {
            agent.observe(&referee.act(action).map_err(SolveError::refused)?);
        }
        decisions.push(Decision {
            views: survey.views.into_iter().map(|view| view.features).collect(),
            chosen,
            probability: probabilities[chosen],
            predicted: critic::SCALE * options.policy.0.critic.forward(&critic_features).output,
            critic_features,
            penalty: (agent.memory.penalty - before) as f32,
        });
    }
    ppo::estimate_returns(&mut decisions);
    Ok(Episode { decisions, penalty: agent.memory.penalty, cells: map.width() * map.height() })
}

fn draw(probabilities: &[f32], random: &mut Random) -> usize {
    let mut left = random.fraction() as f32;
    let is_drawn = |probability: &f32| {
        left -= probability;
        left < 0.0
    };
    probabilities.iter().position(is_drawn).unwrap_or(0)
}
