//! Retrograde analysis: solves a game with repetitions, if all the positions that can still arise fit in memory.
//!
//! Every position starts as a draw, and wins and losses spread back from the ends of the game until nothing changes.
//! What neither side can force stays a draw, which is what endless play is worth.

use std::hash::Hash;

use foldhash::fast::FixedState;
use hashbrown::HashMap;

use super::analysis::Line;
use super::budget::Budget;
use super::rules::Game;
use super::score::{self, Score};
use crate::Stop;

/// A mate score has room for about twice as many plies.
const MAX_WIN_PLIES: u32 = 2000;

struct Edge {
    to: u32,
    moves_again: bool,
}

/// Every position that can be reached, the root first.
pub struct Positions<K> {
    numbers: HashMap<K, u32, FixedState>,
    /// By position, where its edges begin. One more marks the end.
    offsets: Vec<u32>,
    edges: Vec<Edge>,
    /// As mate scores, which count plies from the position itself.
    values: Vec<i32>,
}

impl<K: Eq + Hash> Positions<K> {
    /// Lists the positions, of which those in `history` end the game. `None` if that takes more than `max_bytes`.
    pub fn reachable<G: Game<Key = K>>(
        game: &G,
        root: &G::State,
        history: &[K],
        max_bytes: usize,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Stop> {
        let mut states = vec![root.clone()];
        let mut positions =
            Self { numbers: HashMap::default(), offsets: vec![0], edges: Vec::new(), values: Vec::new() };
        if !history.contains(&game.key(root)) {
            positions.numbers.insert(game.key(root), 0);
        }
        while let Some(state) = states.get(positions.values.len()).cloned() {
            budget.spend()?;
            let is_repeated = !positions.values.is_empty() && history.contains(&game.key(&state));
            let result = game.result(&state).or(is_repeated.then_some(0));
            let start = positions.edges.len();
            if result.is_none() {
                game.moves(&state, |chosen| {
                    let next = game.play(&state, chosen);
                    let moves_again = game.to_move(&next) == game.to_move(&state);
                    let to = *positions.numbers.entry(game.key(&next)).or_insert_with(|| {
                        states.push(next);
                        states.len() as u32 - 1
                    });
                    positions.edges.push(Edge { to, moves_again });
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
    pub fn lines<G: Game<Key = K>>(
        &self,
        game: &G,
        root: &G::State,
        count: usize,
        depth: u32,
        scale: Option<i32>,
    ) -> Vec<Line<G::Move>> {
        let line = |(value, first, mut state): (i32, G::Move, G::State)| {
            let mate = Score::new(value, None, true);
            let mut moves = vec![first];
            let is_open = |state: &G::State| {
                self.numbers.get(&game.key(state)).is_some_and(|&at| !self.edges_of(at as usize).is_empty())
            };
            while moves.len() < mate.plies().unwrap_or(depth) as usize
                && is_open(&state)
                && let Some((_, best, next)) = self.ranked_moves(game, &state).into_iter().next()
            {
                moves.push(best);
                state = next;
            }
            let value = scale.map_or(value, |_| score::of_result(mate.margin().unwrap_or(0), 0, scale));
            Line { moves, score: Score::new(value, scale, true) }
        };
        self.ranked_moves(game, root).into_iter().take(count).map(line).collect()
    }

    /// The moves of `state`, the best first, each with its value and its position. They are asked of the game again,
    /// since a key may stand for symmetric positions, whose moves differ.
    fn ranked_moves<G: Game<Key = K>>(&self, game: &G, state: &G::State) -> Vec<(i32, G::Move, G::State)> {
        let mut ranked = Vec::new();
        game.moves(state, |chosen| {
            let next = game.play(state, chosen);
            if let Some(&to) = self.numbers.get(&game.key(&next)) {
                ranked.push((
                    self.value_of(&Edge { to, moves_again: game.to_move(&next) == game.to_move(state) }),
                    chosen,
                    next,
                ));
            }
        });
        ranked.sort_by_key(|&(value, ..)| -value);
        ranked
    }

    fn edges_of(&self, position: usize) -> &[Edge] {
        &self.edges[self.offsets[position] as usize..self.offsets[position + 1] as usize]
    }

    /// For the side that makes the move.
    fn value_of(&self, edge: &Edge) -> i32 {
        let value = score::adjust_mate(self.values[edge.to as usize], -1);
        if edge.moves_again { value } else { -value }
    }
}
