//! The root: iterative deepening, aspiration windows, and several principal variations (multi-PV).

use std::ops::{ControlFlow, RangeInclusive};

use super::analysis::{Analysis, Line};
use super::evaluator::{Evaluator, Round};
use super::node::{Node, Valued};
use super::retrograde::Positions;
use super::rules::Game;
use super::score::{self, INFINITE, Score, Window};
use super::table::PROVED;
use super::thread::{SearchThread, Shared};
use crate::Stop;

/// Retrograde analysis may fill this much memory for each node of the search, and at first this much in all. A byte
/// then takes it about a hundredth of the time of a node.
const RETROGRADE_BYTES_A_NODE: u64 = 8;
const FREE_RETROGRADE_BYTES: usize = 64 << 10;

/// What is asked of a search.
pub struct Request {
    pub depths: RangeInclusive<u32>,
    /// How many of the best moves get a value and a principal variation.
    pub lines: usize,
    /// Half the width of the first aspiration window.
    pub aspiration: Option<i32>,
    pub only_winner: bool,
}

#[derive(Clone, Copy)]
pub struct RootMove<M> {
    chosen: M,
    /// From the latest search of this move. Outside the best lines, it is only an upper bound.
    value: i32,
}

pub struct Root<'a, G: Game, E> {
    pub thread: SearchThread<'a, G, E>,
    pub request: &'a Request,
    pub state: &'a G::State,
    /// The best first.
    pub moves: Vec<RootMove<G::Move>>,
    /// The memory that the last attempt at retrograde analysis was allowed.
    pub retrograde_bytes: usize,
}

impl<G: Game, E: Evaluator<G>> Root<'_, G, E> {
    pub fn iterative_deepening(
        &mut self,
        mut on_round: impl FnMut(&Analysis<G::Move>) -> ControlFlow<()>,
    ) -> Analysis<G::Move> {
        let mut analysis = self.static_analysis();
        let mut finished = Round::default();
        let mut next = self.next_round(finished);
        while let Some(round) = next.filter(|_| !analysis.is_exact && analysis.stopped.is_none()) {
            self.thread.budget.must_finish = finished.depth < *self.request.depths.start();
            self.thread.selectivity = round.caution;
            match self.thread.budget.poll().and_then(|()| self.search_root(round.depth, finished.depth > 0)) {
                Err(stop) => {
                    analysis.stopped = Some(stop);
                    // A move that has overtaken the best in the unfinished iteration is the better choice.
                    if self.request.lines == 1 && analysis.best_move() != Some(self.moves[0].chosen) {
                        analysis.lines[0].moves = self.principal_variation(self.moves[0].chosen, round.depth);
                    }
                }
                Ok(is_exact) => {
                    analysis = self.analysis(round.depth, is_exact);
                    if G::DRAWS_BY_REPETITION
                        && !is_exact
                        && let Some(lines) = self.retrograde_lines(round.depth)
                    {
                        analysis = Analysis { score: lines[0].score, lines, is_exact: true, ..analysis };
                    }
                    finished = round;
                    next = self.next_round(round);
                    let stop = on_round(&analysis).is_break().then_some(Stop::Observer);
                    analysis.stopped = stop.or(next.is_none().then_some(Stop::Depth)).filter(|_| !analysis.is_exact);
                }
            }
        }
        Analysis { nodes: self.thread.budget.report(), ..analysis }
    }

    /// The exact lines, if the rest of the game is small enough to list. An attempt is made each time that the search
    /// has doubled its work, and does a part of that work at most. A limit that ends it ends the next iteration too.
    fn retrograde_lines(&mut self, depth: u32) -> Option<Vec<Line<G::Move>>> {
        let Shared { game, history_len, .. } = *self.thread.shared;
        let SearchThread { table, budget, line, .. } = &mut self.thread;
        let affordable = usize::try_from(budget.report().saturating_mul(RETROGRADE_BYTES_A_NODE)).unwrap_or(usize::MAX);
        let capacity = table.bytes();
        let max_bytes = affordable.max(FREE_RETROGRADE_BYTES).min(capacity);
        if max_bytes < (2 * self.retrograde_bytes).min(capacity) || max_bytes == self.retrograde_bytes {
            return None;
        }
        self.retrograde_bytes = max_bytes;
        let mut positions = Positions::reachable(game, self.state, &line[..history_len], max_bytes, budget).ok()??;
        let is_solved = positions.solve(budget).ok()? && !budget.deadline.is_cancelled();
        let lines = is_solved.then(|| positions.lines(game, self.state, self.request.lines, depth, E::UNITS_A_POINT));
        lines.filter(|lines| !lines.is_empty())
    }

    /// The iteration that the evaluator wants or, if that is not allowed, one ply deeper.
    fn next_round(&self, last: Round) -> Option<Round> {
        let wanted = self.thread.evaluator.next_round(self.thread.shared.game, self.state, last);
        let wanted = Round { caution: wanted.caution.min(PROVED - 1), ..wanted };
        let deeper = Round { depth: last.depth + 1, ..last };
        [wanted, deeper]
            .into_iter()
            .find(|&round| round > last && (1..=*self.request.depths.end()).contains(&round.depth))
    }

    /// Generates and orders the root moves, and returns the answer to give if no iteration finishes.
    fn static_analysis(&mut self) -> Analysis<G::Move> {
        let game = self.thread.shared.game;
        let state = self.state;
        let result = game.result(state);
        let mut moves = Vec::new();
        if result.is_none() {
            game.moves(state, |found| moves.push(found));
            self.thread.evaluator.order(game, state, 1, &mut moves);
        }
        let value = match result {
            Some(margin) => score::of_result(margin, 0, E::UNITS_A_POINT),
            None => score::of_evaluation(game.enter(
                #[inline(always)]
                || self.thread.evaluator.evaluate(game, state),
            )),
        };
        let score = Score::new(value, E::UNITS_A_POINT, result.is_some());
        let lines = moves.iter().take(1).map(|&first| Line { moves: vec![first], score }).collect();
        let stopped = (result.is_none() && moves.is_empty()).then_some(Stop::SpaceChanged);
        self.moves = moves.into_iter().map(|chosen| RootMove { chosen, value }).collect();
        Analysis { lines, score, is_exact: result.is_some(), depth: 0, nodes: 0, stopped }
    }

    fn analysis(&mut self, depth: u32, is_exact: bool) -> Analysis<G::Move> {
        let lines: Vec<_> = (0..self.moves.len().min(self.request.lines))
            .map(|rank| Line {
                moves: self.principal_variation(self.moves[rank].chosen, depth),
                score: Score::new(self.moves[rank].value, E::UNITS_A_POINT, is_exact),
            })
            .collect();
        Analysis { score: lines[0].score, lines, is_exact, depth, nodes: self.thread.budget.report(), stopped: None }
    }

    /// One iteration. It brings the best moves to the front with their values, and returns whether those are exact.
    fn search_root(&mut self, depth: u32, has_previous_values: bool) -> Result<bool, Stop> {
        let node = Node::new(self.thread.shared.game, self.state, 0, depth);
        let lines = self.request.lines;
        let null_width = SearchThread::<G, E>::null_width(node);
        // To tell a win from a draw and a loss, a window around zero is enough.
        let is_win_loss_draw = self.request.only_winner && node.reaches_end;
        let (min, max) = if is_win_loss_draw { (-null_width, null_width) } else { score::FULL_WINDOW };
        let mut is_exact = true;
        let mut alpha = min;
        for index in 0..self.moves.len() {
            let RootMove { chosen, value: previous_value } = self.moves[index];
            let mut rank = index;
            let mut expected = has_previous_values.then_some(previous_value);
            if index >= lines {
                // A null-window search asks whether this move beats the worst of the best lines.
                alpha = self.moves[lines - 1].value;
                if alpha >= max {
                    break;
                }
                let Valued { value, is_inexact } = self.search_move(chosen, node, (alpha, alpha + null_width))?;
                if value <= alpha {
                    is_exact &= !is_inexact;
                    self.moves[index].value = value;
                    continue;
                }
                // It moves up now, since it is the better move even if the search stops before it knows by how much.
                self.moves[index].value = value.min(max);
                rank = self.promote(index);
                expected = Some(self.moves[rank].value);
            }
            // The window opens one step below alpha, so that a value equal to alpha is exact and not a fail-low.
            let Valued { value, is_inexact } =
                self.aspiration_search(chosen, node, expected, (min.max(alpha - null_width), max))?;
            // With selective pruning the re-search can contradict the null-window search, and then nothing is proved.
            is_exact &= !is_inexact && (index < lines || value > alpha);
            self.moves[rank].value = value;
            // This includes the move that has just been pushed out of the best lines, which may now return.
            self.moves[..=index.min(lines)].sort_by_key(|root_move| -root_move.value);
        }
        // A game whose own code has failed says so by cancelling, and may have left out moves.
        if self.thread.budget.deadline.is_cancelled() { Err(Stop::Cancelled) } else { Ok(is_exact) }
    }

    /// Moves the move at `index` to its rank among the best lines, and returns that rank.
    fn promote(&mut self, index: usize) -> usize {
        let value = self.moves[index].value;
        let rank = self.moves[..self.request.lines].partition_point(|other| other.value >= value);
        self.moves[rank..=index].rotate_right(1);
        rank
    }

    /// The value of a move, clamped to `(min, max)`. The window starts narrow, around the `expected` value, and
    /// widens after each fail-low or fail-high.
    fn aspiration_search(
        &mut self,
        chosen: G::Move,
        node: Node,
        expected: Option<i32>,
        (min, max): Window,
    ) -> Result<Valued, Stop> {
        let null_width = SearchThread::<G, E>::null_width(node);
        let mut alpha = min;
        let mut beta = max;
        let mut delta = 0;
        if let Some((expected, half_width)) = expected.zip(self.request.aspiration)
            && !score::is_mate(expected)
        {
            // Values are multiples of the null width, and so are the edges of the window.
            let middle = ((expected + null_width / 2).div_euclid(null_width) * null_width).clamp(min, max);
            delta = (half_width / null_width).max(1) * null_width;
            (alpha, beta) = (middle - delta, middle + delta);
        }
        let mut has_failed_low = false;
        let mut has_failed_high = false;
        loop {
            (alpha, beta) = (alpha.max(min), beta.min(max));
            let Valued { value, is_inexact } = self.search_move(chosen, node, (alpha, beta))?;
            // The far edge follows the failing one, unless the search has failed both ways. That is search
            // instability, which could go on for ever, so from then on the window only grows.
            if value <= alpha && value > min {
                alpha = value - delta;
                beta = if has_failed_high { beta } else { value + null_width };
                has_failed_low = true;
            } else if value >= beta && value < max {
                alpha = if has_failed_low { alpha } else { value - null_width };
                beta = value + delta;
                has_failed_high = true;
            } else {
                return Ok(Valued { value: value.clamp(min, max), is_inexact });
            }
            delta = (delta + (delta / 2 / null_width).max(1) * null_width).min(INFINITE);
        }
    }

    fn search_move(&mut self, chosen: G::Move, node: Node, window: Window) -> Result<Valued, Stop> {
        self.thread.shared.game.enter(
            #[inline(always)]
            || self.thread.search_move(self.state, chosen, node, window, true),
        )
    }

    /// Follows the hash moves after `first`, for as long as the table has them.
    fn principal_variation(&mut self, first: G::Move, depth: u32) -> Vec<G::Move> {
        let game = self.thread.shared.game;
        let mut moves = vec![first];
        game.enter(
            #[inline(always)]
            || {
                let mut state = game.play(self.state, first);
                while moves.len() < depth as usize
                    && let Some((best, _)) =
                        self.thread.table.probe(&game.key(&state), 0, Round::default(), score::FULL_WINDOW).hash_move
                {
                    // A key may stand for symmetric positions, whose moves differ.
                    let mut is_legal = false;
                    game.moves(&state, |found| is_legal |= found == best);
                    if !is_legal {
                        break;
                    }
                    moves.push(best);
                    state = game.play(&state, best);
                }
            },
        );
        moves
    }
}
