//! The root: iterative deepening, aspiration windows and several best lines.

use std::fmt;
use std::ops::{ControlFlow, RangeInclusive};

use super::node::{Nodes, Window};
use super::score::{self, INFINITE, MOST_PLIES};
use super::table::Table;
use super::{Budget, Evaluator, Game, Score};
use crate::{Limits, Stop};

/// A move at the root, and its latest value.
type Ranked<G> = (<G as Game>::Move, i32);

/// Alpha-beta search. It owns its game and its evaluator, so that what its table remembers from one
/// search to the next cannot outlive its meaning.
pub struct AlphaBeta<G: Game, E> {
    nodes: Nodes<G, E>,
    depths: RangeInclusive<u32>,
    lines: usize,
    aspiration: Option<i32>,
    interval: u64,
}

/// A move, what it is worth, and how play is expected to go on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line<M> {
    /// The move, and as many after it as the table still holds.
    pub moves: Vec<M>,
    /// Its worth for the side that plays it.
    pub score: Score,
}

/// The last round that a search finished.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Analysis<M> {
    lines: Vec<Line<M>>,
    score: Score,
    is_exact: bool,
    depth: u32,
    nodes: u64,
    stopped: Option<Stop>,
}

impl<M: Copy> Analysis<M> {
    /// `None` only if the game is over.
    pub fn best_move(&self) -> Option<M> {
        self.lines.first()?.moves.first().copied()
    }

    /// The best lines, the best first.
    pub fn lines(&self) -> &[Line<M>] {
        &self.lines
    }

    /// The worth of the position.
    pub fn score(&self) -> Score {
        self.score
    }

    /// Whether the scores are proved, resting on no estimate and no selective pruning.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// The depth of the round; 0 if none was finished, and the move is only the likeliest.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// The positions visited, in all rounds.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// What ended the search before it was exact.
    pub fn stopped(&self) -> Option<Stop> {
        self.stopped
    }
}

impl<G: Game, E: Evaluator<G>> AlphaBeta<G, E> {
    /// A search for one line, to any depth, with a table of 1 MiB.
    pub fn new(game: G, evaluator: E) -> Self {
        let (table, budget) = (Table::new(1 << 20), Budget::new(&Limits::none(), 1));
        let nodes = Nodes { game, evaluator, table, budget, age: 0, doubts: 0, stack: Vec::new(), killers: Vec::new() };
        Self { nodes, depths: 0..=MOST_PLIES, lines: 1, aspiration: None, interval: 256 }
    }

    /// Replaces the table with an empty one of this size; 0 does without.
    #[must_use]
    pub fn table_bytes(mut self, bytes: usize) -> Self {
        self.nodes.table = Table::new(bytes);
        self
    }

    /// Begins each round with a window this far either side of the last score, and widens it as needed.
    #[must_use]
    pub fn aspiration(self, half_width: i32) -> Self {
        Self { aspiration: Some(score::of_estimate(half_width).max(1)), ..self }
    }

    /// Looks at the limits once in this many nodes, rather than in 256.
    #[must_use]
    pub fn poll_every(self, interval: u64) -> Self {
        Self { interval, ..self }
    }

    /// Sets the least depth, which only the token can cut short, and the greatest, at most 250.
    pub fn set_depths(&mut self, depths: RangeInclusive<u32>) {
        self.depths = *depths.start()..=(*depths.end()).clamp(1, MOST_PLIES);
    }

    /// Sets how many of the best moves get a score and a line.
    pub fn set_lines(&mut self, lines: usize) {
        self.lines = lines.max(1);
    }

    /// The game.
    pub fn game(&self) -> &G {
        &self.nodes.game
    }

    /// Forgets all earlier searches.
    pub fn clear(&mut self) {
        self.nodes.table.clear();
    }

    /// Deepens until the position is solved or a limit is reached. A node counts as an expansion.
    pub fn search(&mut self, state: &G::State, limits: &Limits) -> Analysis<G::Move> {
        self.search_with(state, limits, |_| ControlFlow::Continue(()))
    }

    /// As [`search`](Self::search), and shows each finished round to `on_round`, which may end it.
    pub fn search_with(
        &mut self,
        state: &G::State,
        limits: &Limits,
        mut on_round: impl FnMut(&Analysis<G::Move>) -> ControlFlow<()>,
    ) -> Analysis<G::Move> {
        (self.nodes.budget, self.nodes.age) = (Budget::new(limits, self.interval), self.nodes.age.wrapping_add(1));
        self.nodes.forget_path();
        let (mut analysis, mut ranked) = self.first_impression(state);
        while !analysis.is_exact && analysis.stopped.is_none() {
            let Nodes { game, evaluator, budget, .. } = &mut self.nodes;
            let depth =
                evaluator.next_depth(game, state, analysis.depth).max(analysis.depth + 1).min(*self.depths.end());
            budget.is_generous = analysis.depth < *self.depths.start();
            let last = (analysis.depth > 0).then_some(analysis.score.value);
            match budget.look().and_then(|()| self.round(state, depth, last, &mut ranked)) {
                Err(stop) => analysis.stopped = Some(stop),
                Ok(is_exact) => {
                    let line = |&(first, value): &(G::Move, i32)| Line {
                        moves: self.line(state, first, depth),
                        score: Score::new(value, E::UNITS_A_POINT, is_exact),
                    };
                    let lines: Vec<_> = ranked.iter().take(self.lines).map(line).collect();
                    analysis = Analysis {
                        score: lines[0].score,
                        lines,
                        is_exact,
                        depth,
                        nodes: self.nodes.budget.nodes,
                        stopped: None,
                    };
                    let stop = if on_round(&analysis).is_break() {
                        Some(Stop::Observer)
                    } else {
                        (depth == *self.depths.end()).then_some(Stop::Depth)
                    };
                    analysis.stopped = stop.filter(|_| !is_exact);
                }
            }
        }
        Analysis { nodes: self.nodes.budget.nodes, ..analysis }
    }

    /// The answer if no round is finished, and the moves in the order to try them.
    fn first_impression(&mut self, state: &G::State) -> (Analysis<G::Move>, Vec<Ranked<G>>) {
        let (Nodes { game, evaluator, .. }, mut moves) = (&mut self.nodes, Vec::new());
        let result = game.result(state);
        if result.is_none() {
            game.moves(state, |found| moves.push(found));
            evaluator.order(game, state, 1, &mut moves);
        }
        let value = result.map_or_else(
            || score::of_estimate(evaluator.evaluate(game, state)),
            |margin| score::of_result(margin, 0, E::UNITS_A_POINT),
        );
        let score = Score::new(value, E::UNITS_A_POINT, result.is_some());
        let lines = moves.iter().take(1).map(|&first| Line { moves: vec![first], score }).collect();
        let stopped = (result.is_none() && moves.is_empty()).then_some(Stop::SpaceChanged);
        let analysis = Analysis { lines, score, is_exact: result.is_some(), depth: 0, nodes: 0, stopped };
        (analysis, moves.into_iter().map(|first| (first, value)).collect())
    }

    /// Sorts `ranked` by a search of `depth`, and says whether that was exact.
    fn round(
        &mut self,
        state: &G::State,
        depth: u32,
        last: Option<i32>,
        ranked: &mut [Ranked<G>],
    ) -> Result<bool, Stop> {
        let around = last.zip(self.aspiration).filter(|&(last, _)| self.lines == 1 && !score::is_decisive(last));
        let (mut window, mut step) =
            around.map_or(((-INFINITE, INFINITE), 0), |(last, half)| ((last - half, last + half), half));
        loop {
            let doubts = self.nodes.doubts;
            let best = self.rank(state, depth, window, ranked)?;
            step = step.saturating_add(step / 2 + 1).min(INFINITE);
            window = match () {
                () if best > window.0 && best < window.1 || best.abs() == INFINITE => {
                    return Ok(self.nodes.doubts == doubts);
                }
                () if best <= window.0 => ((best - step).max(-INFINITE), best + 1),
                () => (best - 1, (best + step).min(INFINITE)),
            };
        }
    }

    /// Brings the best moves to the front, with their values, and gives the greatest.
    fn rank(
        &mut self,
        state: &G::State,
        depth: u32,
        (alpha, beta): Window,
        ranked: &mut [Ranked<G>],
    ) -> Result<i32, Stop> {
        let mut best = -INFINITE;
        for at in 0..ranked.len() {
            let to_beat = if at < self.lines { alpha } else { alpha.max(ranked[self.lines - 1].1) };
            let value = self.nodes.try_move(state, ranked[at].0, (0, depth), (to_beat, beta), at < self.lines)?;
            (ranked[at].1, best) = (value, best.max(value));
            if value > to_beat {
                let place = ranked[..at.min(self.lines)].partition_point(|&(_, other)| other >= value);
                ranked[place..=at].rotate_right(1);
            }
            if best >= beta {
                break;
            }
        }
        Ok(best)
    }

    fn line(&self, state: &G::State, first: G::Move, depth: u32) -> Vec<G::Move> {
        let Nodes { game, table, .. } = &self.nodes;
        let (mut moves, mut state) = (vec![first], game.play(state, first));
        while let Some(entry) = table.get(&game.key(&state)).filter(|_| moves.len() < depth as usize) {
            // Positions with one key may still name their moves differently.
            let mut is_legal = false;
            game.moves(&state, |found| is_legal |= found == entry.best);
            if !is_legal {
                break;
            }
            moves.push(entry.best);
            state = game.play(&state, entry.best);
        }
        moves
    }
}

impl<G: Game, E> fmt::Debug for AlphaBeta<G, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AlphaBeta").field("depths", &self.depths).field("lines", &self.lines).finish_non_exhaustive()
    }
}
