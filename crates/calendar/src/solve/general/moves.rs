//! The neighbourhoods of one game. Each keeps every team's number of games.

use search_core::local::Random;

use super::season::{GameId, Match, Season, Visit};
use super::timetable::Change;
use crate::lower::{SlotId, TimeSlot};

/// A longer Kempe chain is seldom accepted, and slow to evaluate.
const MAX_CHAIN: usize = 24;
/// In a sparse season each further game of a chain lands at random, so chains of more games than this seldom pay.
const MAX_EJECTIONS: usize = 3;
/// One in this many games of a sparse season goes to a slot that is not open to it, so that none is ever trapped.
const RASHNESS: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Move {
    /// Swaps a game's host and guest.
    Flip,
    /// Does so for two meetings of a pair.
    SwapHomes,
    /// Two games exchange guests, which keeps every venue.
    SwapGuests,
    /// The host of one game and the guest of another exchange places.
    SwapPlaces,
    /// Another slot in the same round.
    Retime,
    /// Two games exchange slots.
    SwapSlots,
    /// Another round or day, with the games that are in the way moved back: a Kempe chain.
    Relocate,
    /// Two teams exchange their whole seasons.
    SwapTeams,
    /// They do so for some turns only.
    PartialSwapTeams,
}

/// Draws changes.
pub struct Mover<'m, 'a> {
    pub season: &'m Season<'a>,
    pub change: &'m mut Change,
    pub random: &'m mut Random,
}

impl Mover<'_, '_> {
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.random.below(items.len())])
    }

    pub fn time(&self, slot: SlotId) -> &TimeSlot {
        &self.season.tables.problem.slots[slot]
    }

    pub fn is_by_date(&self, team: usize) -> bool {
        self.season.tables.problem.league.calendar_of(team).is_by_date
    }

    /// A slot of `host` in `round`: mostly one that no hard term bars, and if it can be, at the time of `like`.
    pub fn slot_in(&mut self, host: usize, round: usize, like: Option<SlotId>) -> Option<SlotId> {
        let tables = self.season.tables;
        let slots = &tables.problem.slots;
        let offered = slots.offered(host);
        if let Some(&only) = offered.get(round).filter(|_| tables.has_one_slot_a_round[host]) {
            return Some(only);
        }
        let open = slots.in_round(&tables.domains.home[host], round);
        let choice = if open.is_empty() { slots.in_round(offered, round) } else { open };
        let is_alike = |&slot: &SlotId| {
            like.is_some_and(|like| {
                let (one, other) = (slots[slot].slot, slots[like].slot);
                slot == like
                    || (slots[like].round != round
                        && (one.kick_off, one.kind) == (other.kick_off, other.kind)
                        && !self.is_by_date(host))
            })
        };
        choice.iter().copied().find(is_alike).or_else(|| self.pick(choice))
    }

    /// Makes a game one of these teams, in or like `slot`.
    pub fn place(&mut self, id: GameId, home: usize, away: usize, slot: SlotId) -> Option<()> {
        (home != away).then_some(())?;
        let slot = self.slot_in(home, self.time(slot).round, Some(slot))?;
        self.change.push((id, Match::new(home, away, slot)));
        Some(())
    }

    pub fn flip(&mut self, id: GameId) -> Option<()> {
        let game = self.season.game(id);
        self.place(id, game.away(), game.home(), game.slot)
    }

    /// Another team of the same calendar.
    fn rival(&mut self, team: usize) -> Option<usize> {
        let tables = self.season.tables;
        self.pick(&tables.calendar_teams[tables.calendar_of(team)]).filter(|&rival| rival != team)
    }

    /// Another game of the same calendar: of the same round if the team drawn has one, and else of any.
    fn other_game(&mut self, id: GameId) -> Option<(GameId, Match)> {
        let season = self.season;
        let game = season.game(id);
        let rival = self.rival(game.home())?;
        let visit = season.at_turn(rival, self.time(game.slot).turn).or_else(|| self.pick(&season.agendas[rival]))?;
        (visit.game != id).then(|| (visit.game, season.game(visit.game)))
    }

    pub fn propose(&mut self, kind: Move, id: GameId) -> Option<()> {
        let season = self.season;
        let game = season.game(id);
        match kind {
            Move::Flip => self.flip(id),
            Move::SwapHomes => {
                let met = &season.meetings[season.tables.pair(game.home(), game.away())];
                let first = self.random.below(met.len());
                let other = met[first..].iter().chain(met).find(|visit| season.game(visit.game).home != game.home);
                self.flip(id)?;
                other.map_or(Some(()), |other| self.flip(other.game))
            }
            Move::SwapGuests => {
                let (other_id, other) = self.other_game(id)?;
                self.place(id, game.home(), other.away(), game.slot)?;
                self.place(other_id, other.home(), game.away(), other.slot)
            }
            Move::SwapPlaces => {
                let mut both = [(id, game), self.other_game(id)?];
                both.swap(0, self.random.below(2));
                let [(id, game), (other_id, other)] = both;
                self.place(id, other.away(), game.away(), game.slot)?;
                self.place(other_id, other.home(), game.home(), other.slot)
            }
            Move::Retime => {
                let slot =
                    self.slot_in(game.home(), self.time(game.slot).round, None).filter(|&slot| slot != game.slot)?;
                self.change.push((id, Match { slot, ..game }));
                if self.random.below(2) == 0 { self.displace(id, slot) } else { Some(()) }
            }
            Move::SwapSlots => {
                let (other_id, other) = self.other_game(id).filter(|(_, other)| other.slot != game.slot)?;
                self.place(id, game.home(), game.away(), other.slot)?;
                self.place(other_id, other.home(), other.away(), game.slot)
            }
            Move::Relocate => {
                let slot = self.new_slot(game)?;
                self.relocate(id, Match { slot, ..game })
            }
            Move::SwapTeams | Move::PartialSwapTeams => {
                let team = game.sides()[self.random.below(2)].0;
                let rival = self.rival(team)?;
                match kind {
                    Move::SwapTeams => self.swap_teams(team, rival),
                    _ => self.partial_swap_teams(team, rival, self.time(game.slot).turn),
                }
            }
        }
    }

    /// A slot of the host: as often as not near the game, or in the same leg, where it is likelier to fit.
    fn new_slot(&mut self, game: Match) -> Option<SlotId> {
        /// How many rounds away a near slot may be.
        const REACH: usize = 2;
        let tables = self.season.tables;
        let round = self.time(game.slot).round;
        let round = match tables.pairs[tables.pair(game.home(), game.away())].leg_length {
            Some(length) => round / length * length + self.random.below(length),
            None if tables.is_sparse[game.home()] => {
                let slot = self.pick(&tables.domains.home[game.home()])?;
                return Some(slot).filter(|&slot| {
                    self.season.is_open(game, slot) || (slot != game.slot && self.random.below(RASHNESS) == 0)
                });
            }
            None if self.random.below(2) == 0 => (round + self.random.below(2 * REACH + 1)).checked_sub(REACH)?,
            None => return self.pick(&tables.domains.home[game.home()]),
        };
        let like = (self.random.below(2) == 0).then_some(game.slot);
        self.slot_in(game.home(), round, like).filter(|&slot| slot != game.slot)
    }

    /// Gives a game that the ground has at the time of `slot` the old time of game `id`.
    fn displace(&mut self, id: GameId, slot: SlotId) -> Option<()> {
        let season = self.season;
        let problem = season.tables.problem;
        let game = season.game(id);
        let ground = problem.league.teams[game.home()].ground?;
        let tenants = &season.tables.tenants[ground.0];
        let first = self.random.below(tenants.len());
        let (old, new) = (problem.slots[game.slot], problem.slots[slot]);
        let is_there = |visit: &Visit| visit.at_home && visit.game != id && season.slot(visit).slot == new.slot;
        let other = tenants[first..]
            .iter()
            .chain(&tenants[..first])
            .find_map(|&host| season.at_turn(host, new.turn).filter(is_there))?;
        let other_game = season.game(other.game);
        let offered = problem.slots.offered_in(other_game.home(), season.slot(&other).round);
        let slot = offered.iter().copied().find(|&slot| problem.slots[slot].slot == old.slot)?;
        self.change.push((other.game, Match { slot, ..other_game }));
        Some(())
    }

    /// Puts a game where `new` says, and moves its teams' games that are in the way to where it was.
    pub fn relocate(&mut self, id: GameId, new: Match) -> Option<()> {
        let season = self.season;
        let old = season.game(id);
        let rounds = [self.time(old.slot).round, self.time(new.slot).round];
        self.change.push((id, new));
        if self.is_by_date(new.home()) {
            let day = self.time(new.slot).span.day();
            for (team, _) in new.sides() {
                let agenda = &season.agendas[team];
                let that_day = agenda.get(agenda.partition_point(|visit| season.slot(visit).span.day() < day));
                let in_the_way = that_day.filter(|visit| season.slot(visit).span.day() == day && !self.has(visit.game));
                if let Some(visit) = in_the_way.filter(|_| self.random.below(4) > 0) {
                    let other = season.game(visit.game);
                    self.place(visit.game, other.home(), other.away(), old.slot)?;
                }
            }
            return Some(());
        }
        let mut next = 0;
        while let Some(&(_, moved)) = self.change.get(next).filter(|_| rounds[0] != rounds[1]) {
            let arrival = self.time(moved.slot).round;
            for (team, _) in moved.sides() {
                if let Some(visit) = season.at_turn(team, arrival as i32).filter(|visit| !self.has(visit.game)) {
                    let other = season.game(visit.game);
                    let slot = match season.tables.is_sparse[team] {
                        true => self.refuge(other, old.slot)?,
                        false => self.slot_in(other.home(), rounds[0] + rounds[1] - arrival, Some(other.slot))?,
                    };
                    self.change.push((visit.game, Match { slot, ..other }));
                }
            }
            next += 1;
            (self.change.len() <= if season.tables.is_sparse[moved.home()] { MAX_EJECTIONS } else { MAX_CHAIN })
                .then_some(())?;
        }
        Some(())
    }

    /// Where a game that is in the way goes in a sparse season: mostly to the round of the slot that was `vacated`, or
    /// else to any that is open to it. It may be in the way there too, so that an ejection chain forms.
    fn refuge(&mut self, game: Match, vacated: SlotId) -> Option<SlotId> {
        /// The slots that are tried for one in which both teams are free.
        const SAMPLES: usize = 4;
        let season = self.season;
        let tables = season.tables;
        let open = &tables.domains.home[game.home()];
        let back = tables.problem.slots.in_round(open, self.time(vacated).round);
        let mut refuge = self.pick(back).filter(|&slot| self.season.is_open(game, slot) && self.random.below(4) > 0);
        for _ in 0..if refuge.is_some() { 0 } else { SAMPLES } {
            let Some(slot) = self.pick(open).filter(|&slot| self.season.is_open(game, slot)) else { continue };
            refuge = Some(slot);
            if game
                .sides()
                .iter()
                .all(|&(team, _)| season.at_turn(team, self.time(slot).turn).is_none_or(|visit| self.has(visit.game)))
            {
                break;
            }
        }
        refuge
    }

    pub fn has(&self, id: GameId) -> bool {
        self.change.iter().any(|&(changed, _)| changed == id)
    }

    fn swap_teams(&mut self, a: usize, b: usize) -> Option<()> {
        let season = self.season;
        let teams = &season.tables.problem.league.teams;
        (teams[a].division == teams[b].division && teams[a].all_games() == teams[b].all_games()).then_some(())?;
        let swapped = |team: usize| if team == a || team == b { a + b - team } else { team };
        let of_b = season.agendas[b].iter().filter(|visit| season.game(visit.game).opponent(b) != a);
        for visit in season.agendas[a].iter().chain(of_b) {
            let game = season.game(visit.game);
            self.place(visit.game, swapped(game.home()), swapped(game.away()), game.slot)?;
        }
        Some(())
    }

    /// Two teams exchange their games of one turn, and of each turn in which one would then have a game too often.
    fn partial_swap_teams(&mut self, a: usize, b: usize, turn: i32) -> Option<()> {
        let season = self.season;
        let first = season.at_turn(a, turn)?;
        let mut own = first;
        loop {
            let other = season.at_turn(b, own.turn).filter(|other| other.game != own.game && !self.has(other.game))?;
            for (visit, team) in [(own, b), (other, a)] {
                let (home, away) =
                    if visit.at_home { (team, visit.opponent.into()) } else { (visit.opponent.into(), team) };
                self.place(visit.game, home, away, visit.slot)?;
            }
            // Where a pair meets once in a leg, that is the game which the new one replaces, whoever hosts it.
            let pair = season.tables.pair(a, other.opponent.into());
            let leg = |visit: &Visit| season.tables.pairs[pair].leg_length.map(|length| visit.turn as usize / length);
            let is_same = |visit: &Visit| {
                let is_host_fixed = leg(visit).is_none() && season.meetings[pair].len() > 1;
                visit.opponent == other.opponent
                    && leg(visit) == leg(&first)
                    && (visit.at_home == other.at_home || !is_host_fixed)
            };
            if is_same(&first) {
                return Some(());
            }
            own = *season.agendas[a].iter().find(|visit| is_same(visit) && !self.has(visit.game))?;
            (self.change.len() < MAX_CHAIN).then_some(())?;
        }
    }
}
