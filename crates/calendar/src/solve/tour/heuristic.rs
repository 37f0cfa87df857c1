//! The least that a team has still to travel, from any point of its season.

use super::tournament::Tournament;
use crate::solve::trips::{MAX_TRIP, Routes, Trips, members};

/// Above any sum of real estimates, and safe to add up.
pub const DEAD_END: i32 = 1 << 29;
/// The entries of a cache. The teams of a beam's seasons are in far fewer states than there are seasons.
const CACHE_BITS: u32 = 18;

/// A team's season so far, as far as the rest depends on it: the hosts still to visit, its last opponent, whether
/// that was at home, and the length of its run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Progress(u32);

impl Progress {
    pub const MAX_TEAMS: usize = 20;
    const OPPONENT: u32 = 20;
    const AT_HOME: u32 = 25;
    const RUN: u32 = 26;

    /// Before the first game, a team is at home and has met only itself.
    pub fn start(team: usize, teams: usize) -> Self {
        Self(((1 << teams) - 1) ^ 1 << team | (team as u32) << Self::OPPONENT | 1 << Self::AT_HOME)
    }

    #[inline(always)]
    pub fn unvisited(self) -> u64 {
        u64::from(self.0) % (1 << Self::OPPONENT)
    }

    #[inline(always)]
    pub fn opponent(self) -> usize {
        (self.0 >> Self::OPPONENT) as usize % 32
    }

    #[inline(always)]
    pub fn at_home(self) -> bool {
        self.0 >> Self::AT_HOME & 1 == 1
    }

    #[inline(always)]
    pub fn run(self) -> usize {
        (self.0 >> Self::RUN) as usize
    }

    #[inline(always)]
    pub fn site(self, team: usize) -> u8 {
        (if self.at_home() { team } else { self.opponent() }) as u8
    }

    #[inline(always)]
    pub fn after(self, opponent: usize, at_home: bool) -> Self {
        let run = if at_home == self.at_home() { self.run() as u32 + 1 } else { 1 };
        let unvisited = self.unvisited() as u32 & !(u32::from(!at_home) << opponent);
        Self(unvisited | (opponent as u32) << Self::OPPONENT | u32::from(at_home) << Self::AT_HOME | run << Self::RUN)
    }

    /// Without the last opponent, where that does not tell the site.
    #[inline(always)]
    fn essence(self) -> u32 {
        if self.at_home() { self.0 & !(31 << Self::OPPONENT) } else { self.0 }
    }
}

/// The routes of `team`, in which the other teams are numbered without it.
pub fn routes(tournament: &Tournament, team: usize) -> Routes {
    let venues = tournament.teams - 1;
    let site = |at: usize| (if at == venues { team } else { at + usize::from(at >= team) }) as u8;
    let longest = tournament.longest_runs[0].min(MAX_TRIP);
    let trips = Trips::new(venues, longest, |from, to| tournament.fare(site(from), site(to)) as u32);
    Routes::new(&trips, Routes::unit_for(&trips))
}

/// One thread's view of each team's routes.
pub struct Heuristic<'a> {
    tournament: &'a Tournament,
    routes: &'a [Routes],
    cache: Vec<(u64, i32)>,
}

impl<'a> Heuristic<'a> {
    pub const BYTES: usize = size_of::<(u64, i32)>() << CACHE_BITS;

    pub fn new(tournament: &'a Tournament, routes: &'a [Routes]) -> Self {
        Self { tournament, routes, cache: vec![(u64::MAX, 0); 1 << CACHE_BITS] }
    }

    /// For a team that has so many games left; [`DEAD_END`] or more if its runs cannot hold.
    #[inline(always)]
    pub fn estimate(&mut self, team: usize, progress: Progress, games_left: usize) -> i32 {
        let key = u64::from(progress.essence()) | (team as u64) << 32 | (games_left as u64) << 40;
        let at = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - CACHE_BITS)) as usize;
        if self.cache[at].0 != key {
            self.cache[at] = (key, self.work_out(team, progress, games_left));
        }
        self.cache[at].1
    }

    /// Home games come in runs too, so they set a least and a most to the trips between them.
    fn work_out(&mut self, team: usize, progress: Progress, games_left: usize) -> i32 {
        let [longest_away, longest_home] = self.tournament.longest_runs;
        let unvisited = progress.unvisited();
        let Some(home_games) = games_left.checked_sub(unvisited.count_ones() as usize) else { return DEAD_END };
        let at_home = progress.at_home();
        let first_stand = if at_home { longest_home - progress.run() } else { longest_home };
        let fewest = home_games.saturating_sub(first_stand).div_ceil(longest_home);
        let most = (home_games + usize::from(at_home)).min(unvisited.count_ones() as usize);
        let routes = &self.routes[team];
        let without_team = unvisited & ((1 << team) - 1) | unvisited >> (team + 1) << team;
        let site = progress.site(team);
        let mut least = DEAD_END;
        if fewest.max(routes.fewest_trips(unvisited)) <= most {
            least = self.tournament.fare(site, team as u8) + routes.least(without_team, fewest) as i32;
        }
        for host in members(if !at_home && progress.run() < longest_away { unvisited } else { 0 }) {
            let onward = self.estimate(team, progress.after(host, false), games_left - 1);
            least = least.min(self.tournament.fare(site, host as u8) + onward);
        }
        least
    }
}
