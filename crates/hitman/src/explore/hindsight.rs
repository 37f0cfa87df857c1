//! The features from which training predicts the penalty that is still to come.
//!
//! The critic, unlike the policy, is shown the true map (an asymmetric actor-critic: Pinto and others, 2018). A guard
//! around the next corner is then no surprise to it, so less of the luck of a map is credited to Hitman's choices.

use super::agent::Agent;
use super::cost_map::CostMap;
use super::critic::{CELL_FEATURES, NEIGHBOUR_COUNTS, SCALE, SUMS};
use super::density::RANGES;
use super::views::{SUMMARY_FEATURES, Survey, View};
use crate::grid::Grid;
use crate::rules::SIGHT_RANGE;
use crate::{Content, Facing, Map};

/// For each cell that Hitman can see, how hard that is. It is all zero for the others.
pub struct Hindsight(Vec<[f32; CELL_FEATURES]>);

impl Hindsight {
    pub fn new(map: &Map) -> Self {
        let grid = Grid { width: map.width(), height: map.height() };
        let contents = grid.surround(Content::Wall, map.contents.iter().copied());
        let is_reached = grid.flood(grid.at(map.start().cell), |at| contents[at].is_open());
        let guards = |at: usize| grid.watchers(at, |at| contents[at]).guards as f32;
        let mut cells = vec![[0.0; CELL_FEATURES]; grid.len()];
        for at in grid.inside() {
            // The guards who watch each cell from which `at` can be seen.
            let mut viewpoints = Vec::new();
            for direction in Facing::ALL {
                let mut from = at;
                for _ in 0..SIGHT_RANGE {
                    from = grid.next(from, direction);
                    viewpoints.extend(is_reached[from].then(|| guards(from)));
                    if contents[from] != Content::Empty {
                        break;
                    }
                }
            }
            if let Some(exposure) = viewpoints.iter().copied().reduce(f32::min) {
                cells[at] = [
                    1.0,
                    2.0 * exposure,
                    (viewpoints.len() as f32).recip(),
                    if is_reached[at] { 2.0 * guards(at) } else { 0.0 },
                    contents[at].is_guard().into(),
                    (contents[at] == Content::Wall).into(),
                    contents[at].is_civilian().into(),
                ];
            }
        }
        Self(cells)
    }

    /// The features of the agent's situation, in which the policy likes `favourite` best.
    pub fn features(&self, agent: &Agent, cost_map: &CostMap, survey: &Survey, favourite: &View) -> Vec<f32> {
        let grid = agent.memory.grid;
        let mut features = vec![0.0; SUMS];
        for &at in cost_map.wanted.iter().filter(|&&at| self.0[at][0] > 0.0) {
            let (own, rest) = features.split_at_mut(CELL_FEATURES);
            let (neighbours, rest) = rest.split_at_mut(NEIGHBOUR_COUNTS);
            own.iter_mut().zip(self.0[at]).for_each(|(sum, feature)| *sum += feature);
            neighbours[grid.beside(at).iter().filter(|&&next| cost_map.cells[next].unseen > 0.0).count()] += 1.0;
            // A tour through points of density d takes about 1 / √d for each (Beardwood, Halton and Hammersley).
            for (range, density) in agent.densities.at(at).into_iter().enumerate() {
                rest[range] += (density.sqrt().recip() - 1.0) / 2.0;
                rest[RANGES + range] += (density.recip() - 1.0) / 10.0;
            }
            rest[2 * RANGES] += 2.0 * cost_map.cells[at].watchers;
        }
        let remoteness = survey.remoteness;
        let cost = favourite.route.cost() as f32 / super::routes::COST_SCALE as f32;
        let sealed = cost_map.wanted.len() as f32 - features[0];
        features.extend([remoteness.tour, remoteness.mean, remoteness.eccentricity, cost, sealed / 4.0]);
        features.iter_mut().for_each(|feature| *feature /= SCALE);
        features.extend(favourite.features[..SUMMARY_FEATURES].iter().map(|feature| feature / 10.0));
        features
    }
}
