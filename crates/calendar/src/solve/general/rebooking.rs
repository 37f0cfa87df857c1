//! A large move for sparse seasons: some home games of one host take the best of its open slots together, as in the tabu
//! search of Van Bulck, Goossens and Spieksma (2019). That finds the long cycles which single moves seldom do.

use search_core::local::Random;

use super::assignment;
use super::season::{GameId, Match, Season};
use super::timetable::Change;
use crate::lower::{SlotId, Tier};

/// The most games and slots of one move.
const MAX_GAMES: usize = 12;
const MAX_SLOTS: usize = 24;
/// The cost of what a hard term forbids.
const FORBIDDEN: f64 = 1e9;

impl Season<'_> {
    /// Each game is priced in each slot by the counters of `aim`, with up to `noise` added. What the games do to each
    /// other is left to the evaluation of the change.
    pub fn rebook(
        &mut self,
        host: usize,
        aim: Tier,
        noise: f64,
        random: &mut Random,
        change: &mut Change,
    ) -> Option<()> {
        let tables = self.tables;
        let mut games: Vec<GameId> =
            self.agendas[host].iter().filter(|visit| visit.at_home).map(|visit| visit.game).collect();
        random.shuffle(&mut games);
        games.truncate(MAX_GAMES);
        let is_free = |&slot: &SlotId| self.at_turn(host, tables.problem.slots[slot].turn).is_none();
        let mut slots: Vec<SlotId> = tables.domains.home[host].iter().copied().filter(is_free).collect();
        random.shuffle(&mut slots);
        slots.truncate(MAX_SLOTS - games.len());
        slots.extend(games.iter().map(|&id| self.game(id).slot));
        (!games.is_empty()).then_some(())?;

        games.iter().for_each(|&id| self.count_seats(self.game(id), -1));
        let hosting: Vec<f64> = slots.iter().map(|&slot| self.seat_price(host, slot, true, aim)).collect();
        let mut costs = Vec::with_capacity(games.len() * slots.len());
        for &id in &games {
            let game = self.game(id);
            for (&slot, hosting) in slots.iter().zip(&hosting) {
                let is_free = || self.at_turn(game.away(), tables.problem.slots[slot].turn).is_none();
                costs.push(match slot == game.slot || (self.is_open(game, slot) && is_free()) {
                    true => hosting + self.seat_price(game.away(), slot, false, aim) + noise * random.fraction(),
                    false => FORBIDDEN,
                });
            }
        }
        games.iter().for_each(|&id| self.count_seats(self.game(id), 1));

        for (id, column) in games.into_iter().zip(assignment::solve(&costs, slots.len())) {
            let game = self.game(id);
            change.extend((slots[column] != game.slot).then_some((id, Match { slot: slots[column], ..game })));
        }
        (!change.is_empty()).then_some(())
    }

    /// What one more game of `team` in this seat would add.
    fn seat_price(&self, team: usize, slot: SlotId, at_home: bool, aim: Tier) -> f64 {
        let mut price = 0.0;
        for &at in self.tables.seat_counters(team, slot, at_home) {
            let tally = self.tallies[at as usize];
            if tally.matters(tally.count + 1) {
                let counter = &self.tables.counters[at as usize];
                let rise = f64::from(counter.cost(tally.count + 1) - counter.cost(tally.count));
                price += if counter.tier < aim {
                    FORBIDDEN / 1e3 * rise
                } else if counter.tier == aim {
                    rise
                } else {
                    0.0
                };
            }
        }
        price
    }
}
