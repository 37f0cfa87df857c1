//! A grid and all its prices, as a landscape of search-core.

use search_core::local::{Landscape, Random};

use super::grid::{Change, Grid};
use super::meetings::Meetings;
use super::moves::{Move, Mover};
use super::prices::{Price, Scale, Visitor};
use super::rematches::Rematches;
use super::rounds::Rounds;
use super::tallies::Tallies;
use super::venues::Venues;
use crate::model::Game;
use crate::solve::compact::constraint::Constraint;
use crate::solve::compact::round_robin::RoundRobin;

pub struct Timetable<R> {
    pub grid: Grid<R>,
    pub meetings: Meetings<R>,
    venues: Venues<R>,
    rematches: Rematches<R>,
    tallies: Tallies,
    is_phased: bool,
    is_mirrored: bool,
    change: Change,
    pub cost: i64,
    /// The kinds of move, each as often as it is to be tried.
    pub mix: [Move; 256],
    /// The rounds that stay as they are.
    pub played: usize,
    /// What the rules that are not yet priced may give back: before the teams' own counts, and after.
    pub margins: [i32; 2],
    /// A valid schedule is kept if it costs less than this.
    pub record: i64,
    pub best: Option<Vec<Game>>,
}

impl<R: Rounds> Timetable<R> {
    pub fn new(league: &RoundRobin, scale: Scale, games: &[Game], random: &mut Random) -> Self {
        let is_mirrored = league.hard_constraints().any(|constraint| *constraint == Constraint::Mirrored);
        let mut grid = Grid::new(league, games, random);
        if is_mirrored {
            let first = grid.matches().map(Game::from).filter(|game| game.round < grid.half);
            let both =
                first.flat_map(|game| [game, Game { round: game.round + grid.half, home: game.away, away: game.home }]);
            grid = Grid::new(league, &both.collect::<Vec<_>>(), random);
        }
        let mut timetable = Self {
            meetings: Meetings::new(league, &grid),
            venues: Venues::new(league, scale, &grid),
            rematches: Rematches::new(league, scale, &grid),
            tallies: Tallies::new(league, scale, &grid),
            grid,
            is_phased: league.phased,
            is_mirrored,
            change: Change::new(),
            cost: 0,
            mix: [Move::Homes; 256],
            played: 0,
            margins: [i32::MAX; 2],
            record: i64::MAX,
            best: None,
        };
        timetable.reprice(|_, _, _| {});
        timetable
    }

    /// Shows `visitor` the hard prices, always in the same order, and lets it change them.
    #[inline(always)]
    pub fn reprice(&mut self, mut visitor: impl Visitor) {
        self.tallies.visit(&mut visitor);
        let mut cost = self.tallies.cost();
        let mut adding = |kind, price: &mut Price, deviation| {
            if price.is_hard {
                visitor(kind, price, deviation);
            }
            cost += i64::from(price.amount) * i64::from(deviation);
        };
        self.meetings.visit(&mut adding);
        self.venues.visit(&mut adding);
        self.rematches.visit(&self.grid, &mut adding);
        self.cost = cost;
    }

    /// The deviation from the hard rules, the round robin's own aside.
    #[inline(always)]
    pub fn faults(&mut self) -> i32 {
        let mut faults = 0;
        let mut adding = |_, price: &mut Price, deviation| faults += i32::from(price.is_hard) * deviation;
        self.tallies.visit(&mut adding);
        self.venues.visit(&mut adding);
        self.rematches.visit(&self.grid, &mut adding);
        faults
    }

    #[inline(always)]
    pub fn keep_if_best(&mut self) {
        if self.meetings.missing.is_empty() && self.cost < self.record && self.faults() == 0 {
            (self.record, self.best) = (self.cost, Some(self.grid.games()));
        }
    }

    /// Keeps what the change does to one half, and has the other half follow.
    fn mirror(&mut self) {
        let (half, pairs) = (self.grid.half, self.change.added().iter().zip(self.change.removed()));
        let is_first = self.change.added()[0].round() < half;
        let kept: Vec<_> =
            pairs.map(|(&new, &old)| (new, old)).filter(|(new, _)| (new.round() < half) == is_first).collect();
        self.change.clear();
        kept.iter().for_each(|&(new, old)| self.change.push(new, old));
        for (new, old) in kept {
            let twin = (new.round() + half) % self.grid.rounds;
            self.change.push(new.flipped().in_round(twin), old.flipped().in_round(twin));
        }
    }
}

impl<R: Rounds> Landscape for Timetable<R> {
    /// The rise in cost. The change itself is too large to hand around.
    type Move = i32;
    /// The least cost at changing prices means nothing, so it keeps the best valid schedule itself.
    type Solution = ();

    fn cost(&self) -> i64 {
        self.cost
    }

    #[inline(always)]
    fn propose(&mut self, random: &mut Random) -> Option<i32> {
        let Self { grid, meetings, is_phased, change, .. } = self;
        let kind = self.mix[random.bits() as usize % self.mix.len()];
        Mover { grid, meetings, is_phased: *is_phased, change, random }.propose(kind)?;
        if self.is_mirrored {
            self.mirror();
        }
        (self.played == 0 || self.change.added().iter().all(|game| game.round() >= self.played)).then_some(0)
    }

    /// The quickest rules come first.
    #[inline(always)]
    fn price(&mut self, rise: &mut i32, most: i64) -> Option<i64> {
        let (change, margins) = (&self.change, self.margins);
        let mut add = |more: i32, margin: i32| {
            *rise = rise.wrapping_add(more);
            (i64::from(*rise) - i64::from(margin) <= most).then_some(i64::from(*rise))
        };
        add(self.meetings.price(change), margins[0])?;
        add(self.venues.price(change), margins[0])?;
        add(self.rematches.price_gaps(change), margins[0])?;
        add(self.tallies.price_own(&self.grid, change), margins[1])?;
        add(self.tallies.price_shared(change), 0)?;
        add(self.venues.price_balance() + self.rematches.price_mirrors(&self.grid, change), i32::MAX)
    }

    #[inline(always)]
    fn apply(&mut self, rise: i32) {
        self.tallies.apply(&self.grid, &self.change);
        self.grid.apply(&self.change);
        self.meetings.apply(&self.grid, &self.change);
        self.venues.apply();
        self.rematches.apply(&self.change);
        self.cost += i64::from(rise);
        self.keep_if_best();
    }

    fn solution(&self) {}
}

#[cfg(test)]
mod tests;
