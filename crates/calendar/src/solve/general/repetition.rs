//! Rounds that must repeat each other, as in a mirrored season. A move then changes one leg, and the others follow.

use super::moves::Mover;
use super::season::{GameId, Match};
use crate::lower::{Kind, Meetings, Problem, Tier};
use crate::model::{Calendar, Game};

/// One calendar's rounds, in columns of those that have the same pairs.
#[derive(Clone)]
pub struct Repetition {
    /// Each column's rounds, in order. A round's place there is its leg.
    columns: Vec<Vec<usize>>,
    /// By round, its column and its leg.
    places: Vec<(usize, usize)>,
}

impl Repetition {
    /// What the hard terms demand of all the teams of `calendar`.
    pub fn of(problem: &Problem<'_>, calendar: &Calendar) -> Option<Self> {
        let count = calendar.rounds.len();
        let partners = problem.terms_of(Tier::Hard).find_map(|term| match &term.kind {
            Kind::Meetings(teams, Meetings::Mirrored(division)) if *teams == calendar.teams => {
                let length = problem.league.divisions[*division].leg_length();
                Some((0..count).map(|round| (round + length..count).take(1).collect()).collect())
            }
            Kind::Meetings(teams, Meetings::Repeated { partners, .. }) if calendar.teams.is_subset(teams) => {
                Some(partners.clone())
            }
            _ => None,
        })?;
        let mut places = vec![None; count];
        let mut columns = Vec::new();
        for first in 0..count {
            let mut column = Vec::new();
            let mut next = Some(first);
            while let Some(round) = next.filter(|&round| places[round].is_none()) {
                places[round] = Some((columns.len(), column.len()));
                column.push(round);
                next = partners[round].iter().copied().filter(|&later| later > round).min();
            }
            columns.extend((!column.is_empty()).then_some(column));
        }
        Some(Self { columns, places: places.into_iter().flatten().collect() })
    }

    /// The round's leg, and the number of legs that it has a part in.
    fn leg(&self, round: usize) -> (usize, usize) {
        let (column, leg) = self.places[round];
        (leg, self.columns[column].len())
    }

    fn image(&self, round: usize, leg: usize) -> usize {
        self.columns[self.places[round].0][leg]
    }

    /// `game` in every leg, if it is in the first.
    pub fn images(&self, game: Game) -> impl Iterator<Item = Game> {
        let (own, legs) = self.leg(game.round);
        (0..if own == 0 { legs } else { 0 }).map(move |leg| {
            let (home, away) = if leg % 2 == 0 { (game.home, game.away) } else { (game.away, game.home) };
            Game { round: self.image(game.round, leg), home, away }
        })
    }
}

impl Mover<'_, '_> {
    /// Keeps what the change does to one leg, and has the other legs follow.
    pub fn repeat(&mut self, repetition: &Repetition) -> Option<()> {
        let season = self.season;
        let slots = &season.tables.problem.slots;
        let leg_of = |game: Match| repetition.leg(slots[game.slot].round);
        let (leg, legs) = leg_of(self.change[0].1);
        let is_within =
            |&(id, new): &(GameId, Match)| leg_of(season.game(id)) == (leg, legs) && leg_of(new) == (leg, legs);
        let is_retiming = |&(id, new): &(GameId, Match)| {
            let old = season.game(id);
            (old.home, old.away, slots[old.slot].round) == (new.home, new.away, slots[new.slot].round)
        };
        if self.change.iter().all(is_retiming) {
            return Some(());
        }
        let is_repeated = |&(id, _): &(GameId, Match)| {
            let old = season.game(id);
            let column = &repetition.columns[repetition.places[slots[old.slot].round].0];
            column
                .iter()
                .all(|&round| season.at_turn(old.home(), round as i32).is_some_and(|twin| twin.opponent == old.away))
        };
        // What is not repeated yet is moved by itself, so that it can come to be.
        if !self.change.iter().all(is_repeated) {
            return Some(());
        }
        self.change.iter().all(|entry| leg_of(season.game(entry.0)) == leg_of(entry.1)).then_some(())?;
        let whole = self.change.len();
        self.change.retain(is_within);
        let teams_in = |game_of: &dyn Fn(&(GameId, Match)) -> Match| {
            let mut teams: Vec<u16> = self.change.iter().map(game_of).flat_map(|game| [game.home, game.away]).collect();
            teams.sort_unstable();
            teams
        };
        // What is left must still keep each team's number of games.
        (self.change.len() == whole || teams_in(&|&(id, _)| season.game(id)) == teams_in(&|&(_, new)| new))
            .then_some(())?;
        for at in 0..self.change.len() {
            let (id, new) = self.change[at];
            let old = season.game(id);
            for other in (0..legs).filter(|&other| other != leg) {
                let shifted = |game: Match| repetition.image(slots[game.slot].round, other);
                let twin = season.at_turn(old.home(), shifted(old) as i32).filter(|twin| !self.has(twin.game))?;
                let (home, away) =
                    if other % 2 == leg % 2 { (new.home(), new.away()) } else { (new.away(), new.home()) };
                let slot = self.slot_in(home, shifted(new), Some(twin.slot))?;
                self.change.push((twin.game, Match::new(home, away, slot)));
            }
        }
        Some(())
    }
}
