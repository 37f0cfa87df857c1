//! The annealer's games, as each team, pair and counter sees them.
//!
//! Each team always has its number of games, but not always against the right opponents: a pair may meet too often or
//! too seldom, at a price. That lets a move be as small as two games, where one that kept the round robin whole would
//! shift many.

use super::tables::{Part, PartId, Tables};
use crate::lower::SlotId;
use crate::model::Entry;

pub type GameId = u32;

/// A game in a slot of its host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Match {
    pub home: u16,
    pub away: u16,
    pub slot: SlotId,
}

impl Match {
    pub fn new(home: usize, away: usize, slot: SlotId) -> Self {
        Self { home: home as u16, away: away as u16, slot }
    }

    pub fn home(self) -> usize {
        self.home.into()
    }

    pub fn away(self) -> usize {
        self.away.into()
    }

    /// Each team, and whether it is at home.
    pub fn sides(self) -> [(usize, bool); 2] {
        [(self.home(), true), (self.away(), false)]
    }

    pub fn opponent(self, team: usize) -> usize {
        self.home() + self.away() - team
    }
}

/// One game of one team.
#[derive(Clone, Copy)]
pub struct Visit {
    pub turn: i32,
    pub slot: SlotId,
    pub game: GameId,
    pub at_home: bool,
}

impl Visit {
    /// Games that clash are ordered by their slots and venues, so that a team's deviations depend on nothing else.
    #[inline]
    fn order(&self) -> (i32, SlotId, bool, GameId) {
        (self.turn, self.slot, self.at_home, self.game)
    }
}

pub struct Season<'a> {
    pub tables: &'a Tables<'a>,
    pub games: Vec<Match>,
    /// For each team, its games by turn.
    pub agendas: Vec<Vec<Visit>>,
    /// For each pair, its games by turn.
    pub meetings: Vec<Vec<Visit>>,
    pub counts: Vec<i32>,
    /// For each division whose legs must not overlap and have no fixed rounds, the last turn of each leg but the last.
    pub leg_ends: Vec<Vec<i32>>,
}

impl<'a> Season<'a> {
    pub fn new(tables: &'a Tables<'a>, games: Vec<Match>) -> Self {
        let league = tables.problem.league;
        let mut season = Self {
            tables,
            games,
            agendas: vec![Vec::new(); league.teams.len()],
            meetings: vec![Vec::new(); tables.pairs.len()],
            counts: vec![0; tables.counters.len()],
            leg_ends: vec![Vec::new(); league.divisions.len()],
        };
        for id in 0..season.games.len() as GameId {
            let game = season.games[id as usize];
            season.count(id, game, 1, |_| ());
            season.enter(id, game);
        }
        season
    }

    fn visit(&self, game: GameId, slot: SlotId, at_home: bool) -> Visit {
        Visit { turn: self.tables.problem.slots[slot].turn, slot, game, at_home }
    }

    /// Adds a game to its counters and its pair, or with a `step` of -1 takes it away. `touch` is shown those parts,
    /// and the groups that watch the game.
    #[inline]
    pub fn count(&mut self, id: GameId, game: Match, step: i32, mut touch: impl FnMut(PartId)) {
        let tables = self.tables;
        for (team, at_home) in game.sides() {
            for watcher in tables.watchers(team, game.slot, at_home) {
                if tables.admits(watcher.opponents, game.opponent(team)) {
                    self.counts.get_mut(watcher.part as usize).into_iter().for_each(|count| *count += step);
                    touch(watcher.part);
                }
            }
        }
        let pair = tables.pair(game.home(), game.away());
        let visit = self.visit(id, game.slot, game.home < game.away);
        if step > 0 {
            insert(&mut self.meetings[pair], visit)
        } else {
            remove(&mut self.meetings[pair], visit)
        }
        touch(tables.id(Part::Pair(pair)));
    }

    /// Adds a game to its teams' agendas.
    #[inline]
    pub fn enter(&mut self, id: GameId, game: Match) {
        for (team, at_home) in game.sides() {
            let visit = self.visit(id, game.slot, at_home);
            insert(&mut self.agendas[team], visit);
        }
    }

    #[inline]
    pub fn strike(&mut self, id: GameId, game: Match) {
        for (team, at_home) in game.sides() {
            let visit = self.visit(id, game.slot, at_home);
            remove(&mut self.agendas[team], visit);
        }
    }

    /// The game of `team` at this turn, if it has one.
    #[inline]
    pub fn at_turn(&self, team: usize, turn: i32) -> Option<Visit> {
        let agenda = &self.agendas[team];
        // Without byes, a round is its own place.
        let guess = agenda.get(turn as usize).filter(|visit| visit.turn == turn);
        guess
            .or_else(|| {
                agenda.get(agenda.partition_point(|visit| visit.turn < turn)).filter(|visit| visit.turn == turn)
            })
            .copied()
    }

    pub fn game(&self, id: GameId) -> Match {
        self.games[id as usize]
    }
}

pub fn entries(tables: &Tables<'_>, games: &[Match]) -> Vec<Entry> {
    let problem = tables.problem;
    games.iter().map(|game| problem.slots.entry(problem.league, game.home(), game.away(), game.slot)).collect()
}

#[inline]
fn insert(visits: &mut Vec<Visit>, visit: Visit) {
    visits.insert(visits.partition_point(|other| other.order() < visit.order()), visit);
}

#[inline]
fn remove(visits: &mut Vec<Visit>, visit: Visit) {
    visits.remove(visits.partition_point(|other| other.order() < visit.order()));
}
