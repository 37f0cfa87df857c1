//! The deviation of a whole round robin from a constraint, on bit sets.

use super::constraint::Constraint;
use super::round_robin::RoundRobin;
use super::set::Set;
use crate::model::{Bounds, Game, Side};

/// A round robin in which no team hosts another twice.
pub struct Table<'a> {
    league: &'a RoundRobin,
    /// For each team, the rounds in which it is away, and at home.
    venues: Vec<[u128; 2]>,
    /// By host and guest, the bit of their round.
    hosted: Vec<u128>,
}

fn beyond(count: u32, bounds: Bounds) -> usize {
    bounds.deviation(count as usize)
}

impl<'a> Table<'a> {
    pub fn new(league: &'a RoundRobin, games: impl IntoIterator<Item = Game>) -> Self {
        let teams = league.teams.len();
        let mut table = Self { league, venues: vec![[0; 2]; teams], hosted: vec![0; teams * teams] };
        for Game { round, home, away } in games {
            table.venues[home][1] |= 1 << round;
            table.venues[away][0] |= 1 << round;
            table.hosted[home * teams + away] = 1 << round;
        }
        table
    }

    fn hosted(&self, home: usize, away: usize) -> u128 {
        self.hosted[home * self.league.teams.len() + away]
    }

    /// The rounds in which `team` meets one of `opponents` on this side.
    fn rounds(&self, team: usize, opponents: Set, side: Side) -> u128 {
        let on_side = |away: u128, home: u128| if side.includes(true) { home } else { 0 } | if side.includes(false) { away } else { 0 };
        match opponents == self.league.everyone() {
            true => on_side(self.venues[team][0], self.venues[team][1]),
            false => opponents.iter().map(|other| on_side(self.hosted(other, team), self.hosted(team, other))).sum(),
        }
    }

    /// The rounds of the games of `team` on this side that follow `length` or more there.
    fn after_run(&self, team: usize, side: Side, length: usize) -> u128 {
        let [away, home] = self.venues[team];
        let byes = !(away | home);
        let on = |venue: u128| {
            let next_game = |rounds: u128| {
                let mut next = rounds << 1;
                for _ in 0..self.league.legs {
                    next = next & !byes | (next & byes) << 1;
                }
                next & venue
            };
            (0..length).fold(venue, |rounds, _| next_game(rounds))
        };
        [(false, away), (true, home)]
            .into_iter()
            .filter(|&(at_home, _)| side.includes(at_home))
            .map(|(_, venue)| on(venue))
            .sum()
    }

    fn pairs(teams: Set) -> impl Iterator<Item = (usize, usize)> {
        teams.iter().flat_map(move |a| teams.iter().filter(move |&b| a < b).map(move |b| (a, b)))
    }

    /// The rounds of the first half, once for each of their games that the second does not mirror.
    fn unmirrored(&self) -> impl Iterator<Item = u128> {
        let half = self.league.half();
        let games = Self::pairs(self.league.everyone()).flat_map(|(a, b)| [(a, b), (b, a)]);
        let unmirrored = games.filter(move |&(home, away)| self.hosted(home, away) << half != self.hosted(away, home));
        unmirrored
            .map(move |(home, away)| self.hosted(home, away) & Set::first(half).bits())
            .filter(|&round| round != 0)
    }

    pub fn deviation(&self, constraint: &Constraint) -> usize {
        let count = |rounds: u128, during: Set| (rounds & during.bits()).count_ones();
        let breaks = |team, rounds, side| count(self.after_run(team, side, 1), rounds) as usize;
        match *constraint {
            Constraint::Venues { teams, rounds, side, range } => teams
                .iter()
                .map(|team| beyond(count(self.rounds(team, self.league.everyone(), side), rounds), range))
                .sum(),
            Constraint::Opponents { teams, opponents, rounds, side, range } => {
                teams.iter().map(|team| beyond(count(self.rounds(team, opponents, side), rounds), range)).sum()
            }
            Constraint::Window { teams, opponents, length, side, range } => {
                let windows = |rounds: u128| {
                    (0..=self.league.rounds() - length)
                        .map(move |start| beyond(count(rounds >> start, Set::first(length)), range))
                };
                teams.iter().flat_map(|team| windows(self.rounds(team, opponents, side))).sum()
            }
            Constraint::Run { teams, longest } => {
                teams.iter().map(|team| self.after_run(team, Side::Either, longest).count_ones() as usize).sum()
            }
            Constraint::EachRound { teams, opponents, rounds, side, range } => {
                let hosted_by = |host: usize| {
                    let as_team = if side.includes(true) && teams.contains(host) {
                        self.rounds(host, opponents, Side::Home)
                    } else {
                        0
                    };
                    as_team
                        | if side.includes(false) && opponents.contains(host) {
                            self.rounds(host, teams, Side::Home)
                        } else {
                            0
                        }
                };
                let hosts = if side == Side::Home { teams } else { self.league.everyone() };
                let hosted: Vec<u128> = hosts.iter().map(hosted_by).collect();
                rounds
                    .iter()
                    .map(|round| beyond(hosted.iter().map(|rounds| (rounds >> round) as u32 & 1).sum(), range))
                    .sum()
            }
            Constraint::Games { ref games, rounds, range } => {
                beyond(games.iter().map(|&(home, away)| count(self.hosted(home, away), rounds)).sum(), range)
            }
            Constraint::Breaks { teams, rounds, side, most } => {
                teams.iter().map(|team| breaks(team, rounds, side).saturating_sub(most)).sum()
            }
            Constraint::TotalBreaks { teams, rounds, most } => {
                teams.iter().map(|team| breaks(team, rounds, Side::Either)).sum::<usize>().saturating_sub(most)
            }
            Constraint::Balance { teams, rounds, most } => {
                let so_far = |team: usize, round: usize| count(self.venues[team][1], Set::first(round + 1));
                let worst =
                    |(a, b)| rounds.iter().map(|round| so_far(a, round).abs_diff(so_far(b, round)) as usize).max();
                Self::pairs(teams).filter_map(worst).map(|worst| worst.saturating_sub(most)).sum()
            }
            Constraint::Separation { teams, least } => {
                let rematches = Self::pairs(teams)
                    .map(|(a, b)| [self.hosted(a, b), self.hosted(b, a)])
                    .filter(|rounds| !rounds.contains(&0));
                rematches
                    .map(|[one, other]| (least + 1).saturating_sub(one.ilog2().abs_diff(other.ilog2()) as usize))
                    .sum()
            }
            Constraint::Mirrored => self.unmirrored().count(),
            Constraint::Unmirrored => {
                self.league.half() - self.unmirrored().fold(0, |all, round| all | round).count_ones() as usize
            }
        }
    }
}
