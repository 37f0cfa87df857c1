//! Retrograde analysis: solves a game with repetitions, if all the positions that can still arise fit in memory.
//!
//! Every position starts as a draw, and wins and losses spread back from the ends of the game until nothing changes.
//! What neither side can force stays a draw, which is what endless play is worth.

use foldhash::fast::FixedState;
use hashbrown::HashMap;

use super::analysis::Line;
use super::budget::Budget;
use super::rules::Game;
use super::score::{self, Score};
use crate::Stop;

/// A mate score has room for about twice as many plies.
const MAX_WIN_PLIES: u32 = 2000;

struct Edge<M> {
    chosen: M,
    to: u32,
    moves_again: bool,
}

/// Every position that can be reached, the root first.
pub struct Positions<M> {
    /// By position, where its edges begin. One more marks the end.
    offsets: Vec<u32>,
    edges: Vec<Edge<M>>,
    /// As mate scores, which count plies from the position itself.
    values: Vec<i32>,
}

impl<M: Copy> Positions<M> {
    /// Lists the positions, of which those in `history` end the game. `None` if that takes more than `max_bytes`.
    pub fn reachable<G: Game<Move = M>>(
        game: &G,
        root: &G::State,
        history: &[G::Key],
        max_bytes: usize,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Stop> {
        let mut numbers = HashMap::with_hasher(FixedState::default());
        if !history.contains(&game.key(root)) {
            numbers.insert(game.key(root), 0);
        }
        let mut states = vec![root.clone()];
        let mut positions = Self { offsets: vec![0], edges: Vec::new(), values: Vec::new() };
        while let Some(state) = states.get(positions.values.len()).cloned() {
            budget.spend()?;
            let is_repeated = !positions.values.is_empty() && history.contains(&game.key(&state));
            let result = game.result(&state).or(is_repeated.then_some(0));
            let start = positions.edges.len();
            if result.is_none() {
                game.moves(&state, |chosen| {
                    let next = game.play(&state, chosen);
                    let moves_again = game.to_move(&next) == game.to_move(&state);
                    let to = *numbers.entry(game.key(&next)).or_insert_with(|| {
                        states.push(next);
                        states.len() as u32 - 1
                    });
                    positions.edges.push(Edge { chosen, to, moves_again });
                });
                if positions.edges.len() == start {
                    return Err(Stop::SpaceChanged);
                }
            }
            // Lists double as they grow.
            let position_bytes = size_of::<G::State>() + 2 * size_of::<(G::Key, u32)>() + 2 * size_of::<u32>();
            let bytes = 2 * (states.len() * position_bytes + size_of_val(positions.edges.as_slice()));
            if bytes > max_bytes || positions.edges.len() > i32::MAX as usize {
                return Ok(None);
            }
            positions.values.push(score::of_result(result.unwrap_or(0), 0, None));
            positions.offsets.push(positions.edges.len() as u32);
        }
        Ok(Some(positions))
    }

    /// Brings every value to its fixed point, and returns whether each win is short enough to be scored.
    pub fn solve(&mut self, budget: &mut Budget) -> Result<bool, Stop> {
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for position in (0..self.values.len()).rev() {
                budget.spend()?;
                let Some(value) = self.edges_of(position).iter().map(|edge| self.value_of(edge)).max() else {
                    continue;
                };
                if Score::new(value, None, true).plies() > Some(MAX_WIN_PLIES) {
                    return Ok(false);
                }
                has_changed |= std::mem::replace(&mut self.values[position], value) != value;
            }
        }
        Ok(true)
    }

    /// The root's best `count` lines, with scores on this `scale`. A win is followed to its end, and a draw for `depth`.
    pub fn lines(&self, count: usize, depth: u32, scale: Option<i32>) -> Vec<Line<M>> {
        let mut firsts: Vec<_> = self.edges_of(0).iter().collect();
        firsts.sort_by_key(|edge| -self.value_of(edge));
        let line = |first: &Edge<M>| {
            let mate = Score::new(self.value_of(first), None, true);
            let best_reply =
                |last: &&Edge<M>| self.edges_of(last.to as usize).iter().min_by_key(|edge| -self.value_of(edge));
            let edges = std::iter::successors(Some(first), best_reply).take(mate.plies().unwrap_or(depth) as usize);
            let value = scale.map_or(mate.value, |_| score::of_result(mate.margin().unwrap_or(0), 0, scale));
            Line { moves: edges.map(|edge| edge.chosen).collect(), score: Score::new(value, scale, true) }
        };
        firsts.into_iter().take(count).map(line).collect()
    }

    fn edges_of(&self, position: usize) -> &[Edge<M>] {
        &self.edges[self.offsets[position] as usize..self.offsets[position + 1] as usize]
    }

    /// For the side that makes the move.
    fn value_of(&self, edge: &Edge<M>) -> i32 {
        let value = score::adjust_mate(self.values[edge.to as usize], -1);
        if edge.moves_again { value } else { -value }
    }
}
