//! The annealer's games, as each team, pair and counter sees them.
//!
//! Each team always has its number of games, but not always against the right opponents: a pair may meet too often or
//! too seldom, at a price. That lets a move be as small as two games, where one that kept the round robin whole would
//! shift many.

use super::tables::{Counter, PartId, Tables};
use crate::lower::{Penalty, SlotId};
use crate::model::{Bounds, Entry};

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
    pub opponent: u16,
    pub at_home: bool,
}

impl Visit {
    /// Games that clash are ordered by their slots, venues and opponents, so that a team's deviations depend on nothing else.
    #[inline]
    fn order(&self) -> (i32, SlotId, bool, u16, GameId) {
        (self.turn, self.slot, self.at_home, self.opponent, self.game)
    }
}

/// What a move needs of a counter, in a quarter of a cache line.
#[derive(Clone, Copy)]
pub struct Tally {
    pub count: i32,
    /// Counts from `least` to `least + slack` cost nothing.
    least: i32,
    slack: u32,
    /// The number of the last attempt that touched it.
    pub stamp: u32,
}

impl Tally {
    fn of(counter: &Counter) -> Self {
        let (least, slack) = match counter.penalty {
            Penalty::Beyond(Bounds { least, most }) => (least as i32, (most - least).min(i32::MAX as usize) as u32),
            Penalty::Forgone(..) | Penalty::Convex => (-1, 0),
        };
        Self { count: 0, least, slack, stamp: 0 }
    }

    /// Whether it may cost something else than it did at the count `old`.
    #[inline(always)]
    pub fn matters(self, old: i32) -> bool {
        let highest = (old.wrapping_sub(self.least) as u32).max(self.count.wrapping_sub(self.least) as u32);
        (highest > self.slack) & (old != self.count)
    }
}

pub struct Season<'a> {
    pub tables: &'a Tables<'a>,
    pub games: Vec<Match>,
    /// For each team, its games by turn.
    pub agendas: Vec<Vec<Visit>>,
    /// For each pair, its games by turn.
    pub meetings: Vec<Vec<Visit>>,
    /// By counter.
    pub tallies: Vec<Tally>,
    /// For each team, the periods of its away breaks and of its home breaks, where those are counted by bits.
    pub breaks: Vec<[u128; 2]>,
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
            tallies: tables.counters.iter().map(Tally::of).collect(),
            breaks: vec![[0; 2]; league.teams.len()],
            leg_ends: vec![Vec::new(); league.divisions.len()],
        };
        for id in 0..season.games.len() as GameId {
            let game = season.games[id as usize];
            tables.count(game, |part, amount| {
                season.tallies.get_mut(part as usize).into_iter().for_each(|tally| tally.count += amount)
            });
            season.count_seats(game, 1);
            season.enter_pair(id, game);
            season.enter(id, game);
        }
        (0..league.teams.len()).for_each(|team| season.mark_breaks(team));
        season
    }

    /// The game as its host sees it, or its guest.
    fn visit(&self, id: GameId, Match { home, away, slot }: Match, at_home: bool) -> Visit {
        let opponent = if at_home { away } else { home };
        Visit { turn: self.tables.problem.slots[slot].turn, slot, game: id, opponent, at_home }
    }

    /// Adds a game to its pair's meetings.
    #[inline]
    pub fn enter_pair(&mut self, id: GameId, game: Match) {
        let visit = self.visit(id, game, game.home < game.away);
        insert(&mut self.meetings[self.tables.pair(game.home(), game.away())], visit);
    }

    #[inline]
    pub fn strike_pair(&mut self, id: GameId, game: Match) {
        let met = &mut self.meetings[self.tables.pair(game.home(), game.away())];
        met.retain(|visit| visit.game != id);
    }

    /// Gives each game of `change` its new entries in its teams' agendas. `old` is what they were.
    #[inline]
    pub fn rewrite_agendas(&mut self, old: &[(GameId, Match)], change: &[(GameId, Match)]) {
        old.iter().for_each(|&(id, game)| self.strike(id, game));
        change.iter().for_each(|&(id, game)| self.enter(id, game));
    }

    /// Brings [`breaks`](Self::breaks) up to date for a team whose agenda has changed.
    #[inline]
    pub fn mark_breaks(&mut self, team: usize) {
        if self.tables.counts_breaks_by_bits {
            let rounds = &self.tables.problem.league.calendar_of(team).rounds;
            let mut breaks = [0; 2];
            for pair in self.agendas[team].windows(2).filter(|pair| pair[0].at_home == pair[1].at_home) {
                breaks[usize::from(pair[1].at_home)] |= 1 << rounds[pair[1].turn as usize].period;
            }
            self.breaks[team] = breaks;
        }
    }

    /// Adds a game to its teams' agendas.
    #[inline]
    fn enter(&mut self, id: GameId, game: Match) {
        for (team, at_home) in game.sides() {
            let visit = self.visit(id, game, at_home);
            insert(&mut self.agendas[team], visit);
        }
    }

    #[inline]
    fn strike(&mut self, id: GameId, game: Match) {
        for (team, at_home) in game.sides() {
            let visit = self.visit(id, game, at_home);
            remove(&mut self.agendas[team], visit);
        }
    }

    /// The game of `team` at this turn; the first, if it has several.
    #[inline]
    pub fn at_turn(&self, team: usize, turn: i32) -> Option<Visit> {
        let agenda = &self.agendas[team];
        // Without byes, a round is its own place.
        let is_first = || turn == 0 || agenda[turn as usize - 1].turn < turn;
        let guess = agenda.get(turn as usize).filter(|visit| visit.turn == turn && is_first());
        guess
            .or_else(|| {
                agenda.get(agenda.partition_point(|visit| visit.turn < turn)).filter(|visit| visit.turn == turn)
            })
            .copied()
    }

    /// Whether `game` could go to another `slot` of its host, as far as its guest and its rematches go.
    pub fn is_open(&self, game: Match, slot: SlotId) -> bool {
        let tables = self.tables;
        let pair = tables.pair(game.home(), game.away());
        let turn = tables.problem.slots[slot].turn;
        let keeps_gap = |visit: &Visit| {
            visit.slot == game.slot || visit.turn.abs_diff(turn) as usize > tables.pairs[pair].least_gap
        };
        slot != game.slot && tables.can_visit(game.away(), slot) && self.meetings[pair].iter().all(keeps_gap)
    }

    /// Adds `step` to the counters of the two seats of `game`.
    pub fn count_seats(&mut self, game: Match, step: i32) {
        for (team, at_home) in game.sides() {
            for &counter in self.tables.seat_counters(team, game.slot, at_home) {
                self.tallies[counter as usize].count += step;
            }
        }
    }

    pub fn game(&self, id: GameId) -> Match {
        self.games[id as usize]
    }
}

impl Tables<'_> {
    /// Shows `each` the counters and groups that `game` bears on, beside its seats' counters, with what it adds to a counter.
    #[inline(always)]
    pub fn count(&self, game: Match, mut each: impl FnMut(PartId, i32)) {
        for (team, at_home) in game.sides() {
            self.watchers(team, game.slot, at_home, game.opponent(team), |part| each(part, 1));
        }
        for till in &self.tills {
            let round = self.problem.slots[game.slot].round;
            each(till.counter as PartId, till.prices[self.fixture(game.home(), game.away()) * self.rounds + round]);
        }
    }
}

pub fn entries(tables: &Tables<'_>, games: &[Match]) -> Vec<Entry> {
    let problem = tables.problem;
    games.iter().map(|game| problem.slots.entry(problem.league, game.home(), game.away(), game.slot)).collect()
}

#[inline]
fn insert(visits: &mut Vec<Visit>, visit: Visit) {
    let first = visits.partition_point(|other| other.turn < visit.turn);
    let alike = visits[first..].iter().take_while(|other| other.turn == visit.turn && other.order() < visit.order());
    visits.insert(first + alike.count(), visit);
}

#[inline]
fn remove(visits: &mut Vec<Visit>, visit: Visit) {
    let first = visits.partition_point(|other| other.turn < visit.turn);
    visits.remove(first + visits[first..].iter().take_while(|other| other.game != visit.game).count());
}
