//! Lower bounds on a position's total, from the cheapest to compute to the dearest.
//!
//! They rest on one fact. A group of k secrets takes at least 2k - 1 guesses, since at most one secret is found by
//! the next guess. So a guess that splits n secrets into g groups has a total of at least n + (2n - g), and one
//! less if it can be the secret itself.

use super::cache::Bound;
use super::worker::{INFEASIBLE, Position, Worker};
use crate::Stop;
use crate::guess::game::GuessingGame;
use crate::guess::matrix::Element;

impl<G: GuessingGame, T: Element> Worker<'_, G, T> {
    /// The bound from the number of secrets alone. The tree can hold one secret at depth 1, one for each feedback
    /// but the winning one at depth 2, and so on.
    #[inline]
    pub fn counting_bound(&self, size: u32, guesses_left: u32) -> u32 {
        let branching_factor = (self.counts.len() as u32).saturating_sub(1);
        let mut total = 0_u32;
        let mut unplaced = size;
        let mut width = 1_u32;
        for _ in 0..guesses_left {
            total = total.saturating_add(unplaced);
            unplaced = unplaced.saturating_sub(width);
            if unplaced == 0 {
                return total;
            }
            width = width.saturating_mul(branching_factor);
        }
        INFEASIBLE
    }

    /// The bound from trying only the candidates as guesses, which is exact if one of them separates all the secrets
    /// or all but one pair. Also returns the most groups that a candidate makes, or 0 if none was tried.
    pub fn candidate_bound(&mut self, Position { matrix, set, guesses_left }: Position<'_, T>) -> (Bound, u32) {
        let size = set.len() as u32;
        let first = matrix.secrets[set[0] as usize];
        let counting_bound = self.counting_bound(size, guesses_left);
        if counting_bound == INFEASIBLE || size as usize > self.counts.len() {
            return (Bound::at_least(counting_bound), 0);
        }
        let mut max_groups = size.min(2);
        let mut best_guess = first;
        for &guess in set.iter().take_while(|_| size > 2) {
            let column = matrix.own_columns[guess as usize];
            let feedbacks = || set.iter().map(|&row| matrix.feedback(row, column) as usize);
            let groups = feedbacks().map(|feedback| 1 - std::mem::replace(&mut self.counts[feedback], 1)).sum();
            feedbacks().for_each(|feedback| self.counts[feedback] = 0);
            if groups > max_groups {
                max_groups = groups;
                best_guess = matrix.secrets[guess as usize];
            }
            if groups == size {
                break;
            }
        }
        let bound = match size - max_groups {
            0 => Bound::exactly(2 * size - 1, best_guess),
            1 if guesses_left > 2 => Bound::exactly(2 * size, best_guess),
            _ => Bound::at_least(2 * size),
        };
        (bound, max_groups)
    }

    /// The bound from the most groups that any guess of the matrix makes. In hard mode the matrix has guesses that
    /// are no longer legal here, so the result is then never exact.
    pub fn scan_bound(&mut self, position: Position<'_, T>) -> Result<Bound, Stop> {
        let size = position.set.len() as u32;
        let (known, candidate_groups) = self.candidate_bound(position);
        if known.guess.is_some() || known.total == INFEASIBLE {
            return Ok(known);
        }
        self.stats.evaluated += 1;
        // Only a guess with more groups than this can lower the bound. A candidate is worth one more, since it may
        // win. With two guesses left, the next one must separate all the secrets.
        let threshold = if position.guesses_left <= 2 { size - 1 } else { candidate_groups + 1 };
        Ok(match self.scanner.max_groups(position.matrix, position.set, threshold, &self.meter.deadline)? {
            Some((groups, column)) if groups == size && !self.is_restricted => {
                Bound::exactly(2 * size, position.matrix.guesses[column as usize])
            }
            None if position.guesses_left <= 2 => Bound::at_least(INFEASIBLE),
            found => {
                let max_groups = found.map_or(threshold, |(groups, _)| groups);
                // With too many secrets the candidates were not tried, so the best guess may be one, and may win.
                let may_win = u32::from(candidate_groups == 0);
                Bound::at_least(known.total.max(3 * size - max_groups - may_win))
            }
        })
    }
}
