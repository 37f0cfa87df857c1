//! The rules that look only at where each team plays: breaks, runs and balance.

use super::grid::{Change, Grid, TEAMS};
use super::prices::{Kind, Price, Scale, Visitor};
use super::rounds::Rounds;
use crate::model::{Bounds, Side};
use crate::solve::compact::constraint::Constraint;
use crate::solve::compact::round_robin::RoundRobin;
use crate::solve::compact::set::Set;

/// Whether `constraint` is priced here. Some that could be counted as games are quicker as runs.
pub fn takes(league: &RoundRobin, constraint: &Constraint) -> bool {
    match *constraint {
        Constraint::Window { opponents, length, side, range, .. } => {
            let is_run = length > 1 && side != Side::Either && range == Bounds::at_most(length - 1);
            is_run && opponents == league.everyone() && !league.is_odd()
        }
        Constraint::Run { .. }
        | Constraint::Breaks { .. }
        | Constraint::TotalBreaks { .. }
        | Constraint::Balance { .. } => true,
        _ => false,
    }
}

/// One team's season.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Pattern<R> {
    home: R,
    byes: R,
}

impl<R: Rounds> Pattern<R> {
    /// The later game of each break.
    #[inline(always)]
    fn breaks(self, season: R) -> R {
        let (games, mut lately_at_home) = (season & !self.byes, self.home);
        for rest in self.byes.iter() {
            lately_at_home ^= (lately_at_home << 1) & R::only(rest);
        }
        !(self.home ^ (lately_at_home << 1)) & games.without_first()
    }

    /// `rounds` with the byes cut out, so that neighbouring bits are neighbouring games.
    #[inline(always)]
    fn by_game(self, mut rounds: R) -> R {
        for (cut, rest) in self.byes.iter().enumerate() {
            let before = R::before(rest - cut);
            rounds = rounds & before | (rounds >> 1) & !before;
        }
        rounds
    }
}

/// A bound on a team's breaks, of which `running` in a row count as one. A run of games is a run of breaks.
struct Limit<R> {
    at_home: R,
    away: R,
    running: usize,
    most: i32,
    price: Price,
}

impl<R: Rounds> Limit<R> {
    #[inline(always)]
    fn deviation(&self, pattern: Pattern<R>, breaks: R) -> i32 {
        let mut counted = breaks & (pattern.home & self.at_home | !pattern.home & self.away);
        if self.running > 1 {
            counted = pattern.by_game(counted);
            for _ in 1..self.running {
                counted = counted & (counted >> 1);
            }
        }
        (counted.count() - self.most).max(0)
    }
}

/// A bound on the breaks of several teams together.
struct Total<R> {
    teams: Set,
    rounds: R,
    excess: i32,
    price: Price,
}

/// A bound on how far two teams' home games so far may differ.
struct Balance<R> {
    teams: Set,
    rounds: R,
    most: i32,
    price: Price,
}

pub struct Venues<R> {
    teams: usize,
    season: R,
    patterns: [Pattern<R>; TEAMS],
    /// The same after the change that was last looked at, and the teams for which they differ.
    next: [Pattern<R>; TEAMS],
    changed: u64,
    limits: Vec<Vec<Limit<R>>>,
    /// The home games that are due to each team, if that is fixed, and its price for having others. Missing games
    /// imply this, but a price of its own lets the patterns settle while the opponents are still in flux.
    shares: Option<(i32, [Price; TEAMS])>,
    totals: Vec<Total<R>>,
    balances: Vec<Balance<R>>,
    /// The most that each team's home games so far are ever ahead of half the rounds, and behind, doubled.
    swings: [(i32, i32); TEAMS],
}

impl<R: Rounds> Venues<R> {
    pub fn new(league: &RoundRobin, scale: Scale, grid: &Grid<R>) -> Self {
        let (teams, season) = (league.teams.len(), grid.season());
        let patterns = std::array::from_fn(|team| {
            let byes = if team < teams && league.is_odd() { grid.met(team, teams) } else { R::NONE };
            Pattern { home: grid.hosts[team] & !byes, byes }
        });
        let (limits, swings) = ((0..teams).map(|_| Vec::new()).collect(), patterns.map(|it| swing(it.home, season)));
        let shares = (league.legs == 2).then_some((teams as i32 - 1, [Price::HARD; TEAMS]));
        let mut venues = Self {
            teams,
            season,
            patterns,
            next: patterns,
            changed: 0,
            limits,
            shares,
            totals: Vec::new(),
            balances: Vec::new(),
            swings,
        };
        let all_breaks = Constraint::TotalBreaks { teams: league.everyone(), rounds: league.all_rounds(), most: 0 };
        if league.break_weight > 0 {
            venues.add(league, &all_breaks, scale.wish(league.break_weight));
        }
        for rule in &league.rules {
            rule.constraints
                .iter()
                .filter(|it| takes(league, it))
                .for_each(|it| venues.add(league, it, scale.price(rule)));
        }
        venues
    }

    fn add(&mut self, league: &RoundRobin, constraint: &Constraint, price: Price) {
        let mut limit = |teams: Set, rounds: Set, side: Side, running: usize, most: usize| {
            let [at_home, away] =
                [true, false].map(|at_home| if side.includes(at_home) { R::of(rounds) } else { R::NONE });
            teams
                .iter()
                .for_each(|team| self.limits[team].push(Limit { at_home, away, running, most: most as i32, price }));
        };
        match *constraint {
            Constraint::Window { teams, length, side, .. } => limit(teams, league.all_rounds(), side, length - 1, 0),
            Constraint::Run { teams, longest } => limit(teams, league.all_rounds(), Side::Either, longest, 0),
            Constraint::Breaks { teams, rounds, side, most } => limit(teams, rounds, side, 1, most),
            Constraint::TotalBreaks { teams, rounds, most } => {
                let count: i32 =
                    teams.iter().map(|team| (self.patterns[team].breaks(self.season) & R::of(rounds)).count()).sum();
                self.totals.push(Total { teams, rounds: R::of(rounds), excess: count - most as i32, price });
            }
            Constraint::Balance { teams, rounds, most } => {
                self.balances.push(Balance { teams, rounds: R::of(rounds), most: most as i32, price })
            }
            _ => {}
        }
    }

    /// The rise in what breaks and runs cost. The other methods about a change rely on this one.
    #[inline(always)]
    pub fn price(&mut self, change: &Change) -> i32 {
        for team in self.changed.iter() {
            self.next[team % TEAMS] = self.patterns[team % TEAMS];
        }
        self.changed = 0;
        for game in change.added() {
            let (round, is_bye) = (R::only(game.round()), game.home().max(game.away()) == self.teams);
            for (team, at_home) in [(game.home(), !is_bye), (game.away(), false)] {
                let next = &mut self.next[team];
                next.home = next.home & !round | R::from(at_home) << game.round();
                next.byes = next.byes & !round | R::from(is_bye) << game.round();
                self.changed |= u64::from(*next != self.patterns[team]) << team;
            }
        }
        self.changed &= u64::before(self.teams);
        let mut rise = 0;
        if self.changed == 0 {
            return rise;
        }
        for team in self.changed.iter() {
            let (old, new) = (self.patterns[team % TEAMS], self.next[team % TEAMS]);
            let (old_breaks, new_breaks) = (old.breaks(self.season), new.breaks(self.season));
            if let Some((due, prices)) = &self.shares {
                rise += prices[team % TEAMS].times((new.home.count() - due).abs() - (old.home.count() - due).abs());
            }
            for limit in &self.limits[team] {
                rise += limit.price.times(limit.deviation(new, new_breaks) - limit.deviation(old, old_breaks));
            }
        }
        for total in &self.totals {
            rise += total.price.times(self.next_excess(total).max(0) - total.excess.max(0));
        }
        rise
    }

    #[inline(always)]
    fn next_excess(&self, total: &Total<R>) -> i32 {
        let (count, mut excess) =
            (|pattern: Pattern<R>| (pattern.breaks(self.season) & total.rounds).count(), total.excess);
        for team in (self.changed & u64::of(total.teams)).iter() {
            excess += count(self.next[team % TEAMS]) - count(self.patterns[team % TEAMS]);
        }
        excess
    }

    #[inline(always)]
    pub fn price_balance(&self) -> i32 {
        if self.changed == 0 || self.balances.is_empty() {
            return 0;
        }
        let (swings, mut rise) = (self.next_swings(), 0);
        for balance in &self.balances {
            let after = balance.deviation(self.changed, &self.next, &swings);
            rise += balance.price.times(after - balance.deviation(self.changed, &self.patterns, &self.swings));
        }
        rise
    }

    #[inline(always)]
    fn next_swings(&self) -> [(i32, i32); TEAMS] {
        let mut swings = self.swings;
        for team in self.changed.iter() {
            swings[team % TEAMS] = swing(self.next[team % TEAMS].home, self.season);
        }
        swings
    }

    #[inline(always)]
    pub fn apply(&mut self) {
        if self.changed == 0 {
            return;
        }
        for at in 0..self.totals.len() {
            self.totals[at].excess = self.next_excess(&self.totals[at]);
        }
        if !self.balances.is_empty() {
            self.swings = self.next_swings();
        }
        for team in self.changed.iter() {
            self.patterns[team % TEAMS] = self.next[team % TEAMS];
        }
    }

    #[inline(always)]
    pub fn visit(&mut self, visitor: &mut impl Visitor) {
        for (limits, &pattern) in self.limits.iter_mut().zip(&self.patterns) {
            let breaks = pattern.breaks(self.season);
            for limit in limits {
                let deviation = limit.deviation(pattern, breaks);
                visitor(Kind::Rule, &mut limit.price, deviation);
            }
        }
        if let Some((due, prices)) = &mut self.shares {
            for (price, pattern) in prices.iter_mut().zip(&self.patterns[..self.teams]) {
                visitor(Kind::Share, price, (pattern.home.count() - *due).abs());
            }
        }
        for total in &mut self.totals {
            visitor(Kind::Total, &mut total.price, total.excess.max(0));
        }
        for balance in &mut self.balances {
            let deviation = balance.deviation(!0, &self.patterns, &self.swings);
            visitor(Kind::Rule, &mut balance.price, deviation);
        }
    }
}

/// The lead changes direction only at a break or at the start, so only those rounds are looked at.
#[inline(always)]
fn swing<R: Rounds>(home: R, season: R) -> (i32, i32) {
    let (mut ahead, mut behind) = (0, 0);
    for round in (!(home ^ (home << 1)) & season | R::only(0)).iter() {
        let lead = 2 * (home & R::before(round + 1)).count() - round as i32 - 1;
        (ahead, behind) = (ahead.max(lead), behind.max(-lead));
    }
    (ahead, behind)
}

impl<R: Rounds> Balance<R> {
    /// That of the pairs with a team in `among`.
    #[inline(always)]
    fn deviation(&self, among: u64, patterns: &[Pattern<R>; TEAMS], swings: &[(i32, i32); TEAMS]) -> i32 {
        let (mut others, mut deviation) = (u64::of(self.teams), 0);
        for team in (among & others).iter() {
            others &= !u64::only(team);
            let ((ahead, behind), mut far) = (swings[team % TEAMS], 0);
            for (other, swing) in swings[..others.end()].iter().enumerate() {
                far |= u64::from((ahead + swing.1).max(behind + swing.0) > 2 * self.most + 1) << other;
            }
            for other in (far & others).iter() {
                deviation += (self.worst(patterns[team % TEAMS].home, patterns[other % TEAMS].home) - self.most).max(0);
            }
        }
        deviation
    }

    #[inline(always)]
    fn worst(&self, a: R, b: R) -> i32 {
        let mut worst = 0;
        // The difference stays as it was in a round where both play at the same venue.
        for round in (self.rounds & (a ^ b | !(self.rounds << 1))).iter() {
            let so_far = R::before(round + 1);
            worst = worst.max(((a & so_far).count() - (b & so_far).count()).abs());
        }
        worst
    }
}
