//! The root: iterative deepening, aspiration windows and several best lines.

use std::ops::{ControlFlow, RangeInclusive};

use super::node::{Common, Nodes, Place, Window};
use super::score::{self, INFINITE};
use super::{Analysis, Evaluator, Game, Line, Round, Score};
use crate::Stop;

/// What is asked of a search.
pub struct Request {
    pub depths: RangeInclusive<u32>,
    pub lines: usize,
    pub aspiration: Option<i32>,
    pub only_winner: bool,
}

pub struct Root<'a, G: Game, E> {
    pub nodes: Nodes<'a, G, E>,
    pub request: &'a Request,
    pub state: &'a G::State,
    /// The moves, the best first, with their latest values.
    pub ranked: Vec<(G::Move, i32)>,
}

impl<G: Game, E: Evaluator<G>> Root<'_, G, E> {
    pub fn deepen(&mut self, mut on_round: impl FnMut(&Analysis<G::Move>) -> ControlFlow<()>) -> Analysis<G::Move> {
        let (mut analysis, mut last) = (self.first_impression(), Round::default());
        let mut next = self.next_round(last);
        while let Some(round) = next.filter(|_| !analysis.is_exact && analysis.stopped.is_none()) {
            self.nodes.budget.is_generous = last.depth < *self.request.depths.start();
            self.nodes.caution = round.caution;
            match self.nodes.budget.look().and_then(|()| self.round(round.depth, last.depth > 0)) {
                Err(stop) => {
                    analysis.stopped = Some(stop);
                    if self.request.lines == 1 && analysis.best_move() != Some(self.ranked[0].0) {
                        analysis.lines[0].moves = self.line(self.ranked[0].0, round.depth);
                    }
                }
                Ok(is_exact) => {
                    (analysis, last, next) = (self.analysis(round.depth, is_exact), round, self.next_round(round));
                    let stop = if on_round(&analysis).is_break() { Some(Stop::Observer) } else { None };
                    analysis.stopped = stop.or(next.is_none().then_some(Stop::Depth)).filter(|_| !is_exact);
                }
            }
        }
        Analysis { nodes: self.nodes.budget.count(), ..analysis }
    }

    fn next_round(&self, last: Round) -> Option<Round> {
        let wanted = self.nodes.evaluator.next_round(self.nodes.common.game, self.state, last);
        let rounds =
            [Round { caution: wanted.caution.min(u8::MAX - 1), ..wanted }, Round { depth: last.depth + 1, ..last }];
        rounds.into_iter().find(|&round| round > last && (1..=*self.request.depths.end()).contains(&round.depth))
    }

    /// The answer if no round is finished. It also lists the moves in the order to try them.
    fn first_impression(&mut self) -> Analysis<G::Move> {
        let (game, state, mut moves) = (self.nodes.common.game, self.state, Vec::new());
        let result = game.result(state);
        if result.is_none() {
            game.moves(state, |found| moves.push(found));
            self.nodes.evaluator.order(game, state, 1, &mut moves);
        }
        let value = match result {
            Some(margin) => score::of_result(margin, 0, E::UNITS_A_POINT),
            None => score::of_estimate(game.enter(
                #[inline(always)]
                || self.nodes.evaluator.evaluate(game, state),
            )),
        };
        let score = Score::new(value, E::UNITS_A_POINT, result.is_some());
        let lines = moves.iter().take(1).map(|&first| Line { moves: vec![first], score }).collect();
        let stopped = (result.is_none() && moves.is_empty()).then_some(Stop::SpaceChanged);
        self.ranked = moves.into_iter().map(|first| (first, value)).collect();
        Analysis { lines, score, is_exact: result.is_some(), depth: 0, nodes: 0, stopped }
    }

    fn analysis(&mut self, depth: u32, is_exact: bool) -> Analysis<G::Move> {
        let line = |&(first, value): &(G::Move, i32)| Line {
            moves: self.line(first, depth),
            score: Score::new(value, E::UNITS_A_POINT, is_exact),
        };
        let lines: Vec<_> = self.ranked.iter().take(self.request.lines).map(line).collect();
        Analysis { score: lines[0].score, lines, is_exact, depth, nodes: self.nodes.budget.count(), stopped: None }
    }

    /// Brings the best moves to the front, with their values, and says whether those are exact.
    fn round(&mut self, depth: u32, has_guesses: bool) -> Result<bool, Stop> {
        let (place, lines) = (Place::new(self.nodes.common.game, self.state, 0, depth), self.request.lines);
        let grain = Nodes::<G, E>::grain(place);
        let range = if self.request.only_winner && place.ends { (-grain, grain) } else { score::ANY };
        let (mut is_exact, mut floor) = (true, range.0);
        for at in 0..self.ranked.len() {
            let (chosen, guess) = self.ranked[at];
            if at >= lines {
                floor = self.ranked[lines - 1].1;
                if floor >= range.1 {
                    break;
                }
                let (value, is_doubted) = self.try_move(chosen, place, (floor, floor + grain))?;
                if value <= floor {
                    is_exact &= !is_doubted;
                    self.ranked[at].1 = value;
                    continue;
                }
                // It is the better move even if the search stops before it knows by how much.
                self.ranked[at].1 = value.min(range.1);
            }
            let now = if at >= lines { self.promote(at) } else { at };
            let guess = if at >= lines { Some(self.ranked[now].1) } else { has_guesses.then_some(guess) };
            let (value, is_doubted) = self.close_in(chosen, place, guess, (range.0.max(floor - grain), range.1))?;
            // Pruning can make the second search contradict the first, and then nothing is proved.
            is_exact &= !is_doubted && (at < lines || value > floor);
            self.ranked[now].1 = value;
            self.ranked[..=at.min(lines)].sort_by_key(|&(_, value)| -value);
        }
        // A game whose own code has failed says so by cancelling, and may have left out moves.
        if self.nodes.budget.is_cancelled() { Err(Stop::Cancelled) } else { Ok(is_exact) }
    }

    /// Moves a move up among the lines, and says to where.
    fn promote(&mut self, at: usize) -> usize {
        let value = self.ranked[at].1;
        let place = self.ranked[..self.request.lines].partition_point(|&(_, other)| other >= value);
        self.ranked[place..=at].rotate_right(1);
        place
    }

    /// The value of a move, clamped to `range`, through ever wider windows around a `guess`.
    fn close_in(
        &mut self,
        chosen: G::Move,
        place: Place,
        guess: Option<i32>,
        range: Window,
    ) -> Result<(i32, bool), Stop> {
        let grain = Nodes::<G, E>::grain(place);
        let around = guess.zip(self.request.aspiration).filter(|&(guess, _)| !score::is_decisive(guess));
        let (mut window, mut step) = around.map_or((range, 0), |(guess, half)| {
            let (middle, half) = ((guess + grain / 2).div_euclid(grain) * grain, (half / grain).max(1) * grain);
            let middle = middle.clamp(range.0, range.1);
            ((middle - half, middle + half), half)
        });
        let (mut failed_low, mut failed_high) = (false, false);
        loop {
            window = (window.0.max(range.0), window.1.min(range.1));
            let (value, is_doubted) = self.try_move(chosen, place, window)?;
            // Pruning can make searches contradict one another for ever, so once they do, the window only grows.
            match value {
                value if value <= window.0 && value > range.0 => {
                    (window, failed_low) = ((value - step, if failed_high { window.1 } else { value + grain }), true);
                }
                value if value >= window.1 && value < range.1 => {
                    (window, failed_high) = ((if failed_low { window.0 } else { value - grain }, value + step), true);
                }
                value => return Ok((value.clamp(range.0, range.1), is_doubted)),
            }
            step = (step + (step / 2 / grain).max(1) * grain).min(INFINITE);
        }
    }

    fn try_move(&mut self, chosen: G::Move, place: Place, window: Window) -> Result<(i32, bool), Stop> {
        self.nodes.common.game.enter(
            #[inline(always)]
            || self.nodes.try_move(self.state, chosen, place, window, true),
        )
    }

    fn line(&self, first: G::Move, depth: u32) -> Vec<G::Move> {
        let Common { game, table, .. } = self.nodes.common;
        let mut moves = vec![first];
        game.enter(
            #[inline(always)]
            || {
                let mut state = game.play(self.state, first);
                while moves.len() < depth as usize
                    && let Some((best, _)) = table.get(&game.key(&state), 0, Round::default(), score::ANY).best
                {
                    // Positions with one key may still name their moves differently.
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
