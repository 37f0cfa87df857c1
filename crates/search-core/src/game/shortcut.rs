//! The ways to settle a node without searching its moves.

use super::node::{Best, Common, Nodes, Place, Window};
use super::{Evaluator, Game, Round, score};
use crate::Stop;

impl<G: Game, E: Evaluator<G>> Nodes<'_, G, E> {
    /// The value from the evaluator's exact solver.
    #[inline(always)]
    pub fn solved(&mut self, state: &G::State, place: Place, (alpha, beta): Window) -> Option<Result<i32, Stop>> {
        let units = E::UNITS_A_POINT?;
        let points = |value: i32| value.div_euclid(units).clamp(-i32::from(i16::MAX), i16::MAX.into()) as i16;
        let window = (points(alpha), -points(-beta));
        let margin = self.evaluator.solve(self.common.game, state, place.depth, window, &mut self.budget)?;
        Some(margin.map(|margin| i32::from(margin) * units))
    }

    /// The side of the window that a probe is far beyond.
    #[inline(always)]
    pub fn probed(&mut self, state: &G::State, place: Place, (alpha, beta): Window) -> Result<Option<i32>, Stop> {
        let (game, round) = (self.common.game, Round { depth: place.depth, caution: self.caution });
        let is_scout = beta - alpha <= Self::grain(place) && !score::is_decisive(beta);
        let probe = if is_scout { self.evaluator.probe(game, state, round) } else { None };
        let Some(probe) = probe.filter(|probe| probe.depth < place.depth) else { return Ok(None) };
        // Only the side that the position looks to be on is worth the probe.
        let (estimate, middle) = (score::of_estimate(self.evaluator.evaluate(game, state)), alpha.midpoint(beta));
        let (is_high, lead) = (estimate > middle, (estimate - middle).abs());
        let side = if is_high { beta } else { alpha };
        let margin = score::of_estimate(probe.margin).max(0);
        if lead >= probe.sure_lead || probe.depth == 0 {
            return Ok((lead >= probe.sure_lead || probe.depth == 0 && lead >= margin).then_some(side));
        }
        let bar = if is_high { middle + margin } else { middle - margin };
        let before = (self.doubts, std::mem::take(&mut self.caution));
        let value = self.inner_value(state, place.ply, probe.depth, (bar, bar + 1))?;
        (self.doubts, self.caution) = before;
        Ok(((value > bar) == is_high).then_some(side))
    }

    /// A move, of those on the stack from `first` on, that the table knows to refute.
    #[inline(always)]
    pub fn transposed(&mut self, state: &G::State, place: Place, beta: i32, first: usize) -> Option<Best<G::Move>> {
        let Common { game, table, .. } = *self.common;
        if !self.evaluator.seeks_transpositions(game, state, place.depth) {
            return None;
        }
        for &chosen in &self.stack[first..] {
            table.prefetch(&game.key(&game.play(state, chosen)));
        }
        for &chosen in &self.stack[first..] {
            let next = game.play(state, chosen);
            let round = Round { depth: Place::new(game, &next, 0, place.next_depth()).depth, caution: self.caution };
            let (sign, window) = match game.to_move(&next) == game.to_move(state) {
                true => (1, (-score::INFINITE, beta)),
                false => (-1, (-beta, score::INFINITE)),
            };
            let settled = table.get(&game.key(&next), place.ply + 1, round, window).settled;
            if let Some((value, is_proved)) = settled.filter(|(value, _)| sign * value >= beta) {
                return Some(Best { value: sign * value, chosen: Some(chosen), is_doubted: !is_proved });
            }
        }
        None
    }
}
