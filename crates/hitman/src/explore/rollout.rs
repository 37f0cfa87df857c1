//! Monte Carlo rollouts, which decide between the views that the policy finds about equally good.
//!
//! A map is sampled from the belief, and explored from each view by a quick greedy policy. All candidates share the
//! sampled maps (common random numbers), and one that has fallen clearly behind is dropped (racing: Maron and Moore,
//! 1994). The policy's logits are the prior, so a few noisy samples cannot overrule it.

use search_core::local::Random;

use super::belief::Belief;
use super::cost_map::CostMap;
use super::greedy::GreedyWalk;
use super::memory::Memory;
use super::routes::Path;
use crate::{Action, Content};

/// Rollouts begin when this many cells are left to see. Before that they are long, and their noise hides the difference.
pub const ENDGAME_CELLS: usize = 100;
/// Only the cells within this distance of Hitman are sampled, so a decision takes as long on any large map.
const SAMPLED_RADIUS: usize = 20;
const SAMPLES_A_ROUND: usize = 24;
const ROUNDS: usize = 8;
/// A view whose logit is this far below the best is not tried.
const MAX_DOUBT: f32 = 4.0;
/// The penalty that one unit of a logit stands for.
const PENALTY_PER_LOGIT: f32 = 0.3;
/// The variance of the true difference between two views, given their logits.
const PRIOR_VARIANCE: f32 = 2.25;
/// The greedy policy is biased, so the logits keep this weight however many samples there are.
const LASTING_TRUST: f32 = 0.3;
/// A view is dropped when it is this many standard errors behind.
const STANDARD_ERRORS: f32 = 1.5;

struct Candidate {
    route: Path,
    /// How far its logit is below the best one.
    doubt: f32,
    /// The sum of its rollouts' penalties.
    total: f32,
}

/// The actions of the best of the `ranked` views, each of which comes with its logit, or `None` if there are none.
pub fn choose(
    memory: &Memory,
    belief: &Belief,
    cost_map: &CostMap,
    ranked: Vec<(f32, Path)>,
    random: &mut Random,
) -> Option<Vec<Action>> {
    let best = ranked.first()?.0;
    let candidate = |(logit, route)| Candidate { route, doubt: best - logit, total: 0.0 };
    let mut candidates: Vec<_> = ranked.into_iter().map(candidate).filter(|it| it.doubt < MAX_DOUBT).collect();
    let sampled: Vec<usize> =
        memory.grid.square(memory.here(), SAMPLED_RADIUS).filter(|&at| cost_map.cells[at].unseen > 0.0).collect();
    let samplers: Vec<_> = sampled.iter().map(|&at| belief.sampler(at)).collect();
    let mut world: Vec<_> = memory.known.iter().map(|known| known.unwrap_or(Content::Wall)).collect();
    let mut known: Vec<_> = world.iter().copied().map(Some).collect();
    sampled.iter().for_each(|&at| known[at] = None);
    let costs = cost_map.routes(memory).costs;
    let mut walk = GreedyWalk::new(memory.grid);
    let (mut squared_differences, mut differences) = (0.0, 0);
    for round in 1..=ROUNDS {
        if candidates.len() < 2 {
            break;
        }
        for _ in 0..SAMPLES_A_ROUND {
            for (&at, sampler) in sampled.iter().zip(&samplers) {
                world[at] = if memory.visits[at].is_some() { Content::Empty } else { sampler.draw(random) };
            }
            let mut leader = None;
            for candidate in &mut candidates {
                walk.restart(&known, costs, sampled.len());
                let penalty = walk.finish(&world, &candidate.route);
                candidate.total += penalty;
                squared_differences += (penalty - *leader.get_or_insert(penalty)).powi(2);
            }
            differences += candidates.len() - 1;
        }
        let samples = (round * SAMPLES_A_ROUND) as f32;
        drop_losers(&mut candidates, samples, squared_differences / differences as f32 / samples);
    }
    Some(candidates.into_iter().next()?.route.into_parts().1)
}

/// Sorts the `candidates` by their posterior penalty, and drops those clearly behind. `variance` is that of the
/// difference between two of their means.
fn drop_losers(candidates: &mut Vec<Candidate>, samples: f32, variance: f32) {
    let believed = PRIOR_VARIANCE / (PRIOR_VARIANCE + variance);
    let trust = (1.0 - believed + LASTING_TRUST) * PENALTY_PER_LOGIT;
    let penalty = |it: &Candidate| believed * it.total / samples + trust * it.doubt;
    candidates.sort_by(|a, b| penalty(a).total_cmp(&penalty(b)));
    let limit = penalty(&candidates[0]) + STANDARD_ERRORS * (believed * variance).sqrt();
    candidates.retain(|it| penalty(it) <= limit);
}
