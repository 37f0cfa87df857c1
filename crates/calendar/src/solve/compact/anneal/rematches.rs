//! The rules about the two meetings of a pair: the gap between them, and that no round mirrors its twin.

use super::grid::{Change, Grid, Match, Seat};
use super::prices::{Kind, Price, Scale, Visitor};
use super::rounds::Rounds;
use crate::solve::compact::constraint::Constraint;
use crate::solve::compact::round_robin::RoundRobin;

struct Gap {
    teams: u64,
    least: i32,
    deviation: i32,
    price: Price,
}

impl Gap {
    /// Of more than two meetings, only the first and the last count.
    #[inline(always)]
    fn shortfall(&self, met: impl Rounds) -> i32 {
        let between = met.end() as i32 - met.first() as i32 - 2;
        std::hint::select_unpredictable(between < 0, 0, (self.least - between).max(0))
    }

    #[inline(always)]
    fn covers(&self, game: Match) -> bool {
        self.teams.has(game.home()) & self.teams.has(game.away())
    }
}

pub struct Rematches<R> {
    teams: usize,
    gaps: Vec<Gap>,
    /// By pair, the rounds in which it meets.
    met: Vec<R>,
    unmirrored: Option<Price>,
}

impl<R: Rounds> Rematches<R> {
    pub fn new(league: &RoundRobin, scale: Scale, grid: &Grid<R>) -> Self {
        let mut rematches =
            Self { teams: grid.teams, gaps: Vec::new(), met: vec![R::NONE; grid.teams * grid.teams], unmirrored: None };
        for (constraint, price) in
            league.rules.iter().flat_map(|rule| rule.constraints.iter().map(|it| (it, scale.price(rule))))
        {
            match *constraint {
                Constraint::Separation { teams, least } => {
                    rematches.gaps.push(Gap { teams: u64::of(teams), least: least as i32, deviation: 0, price })
                }
                Constraint::Unmirrored => rematches.unmirrored = Some(price),
                _ => {}
            }
        }
        for game in grid.matches() {
            rematches.toggle::<true>(game);
        }
        rematches
    }

    #[inline(always)]
    fn met(&mut self, game: Match) -> &mut R {
        &mut self.met[game.home().min(game.away()) * self.teams + game.home().max(game.away())]
    }

    #[inline(always)]
    fn toggle<const KEEPS: bool>(&mut self, game: Match) -> i32 {
        let (old, mut rise) = (*self.met(game), 0);
        let new = old ^ R::only(game.round());
        *self.met(game) = new;
        for gap in &mut self.gaps {
            let more = (gap.shortfall(new) - gap.shortfall(old)) * i32::from(gap.covers(game));
            rise += gap.price.times(more);
            gap.deviation += if KEEPS { more } else { 0 };
        }
        rise
    }

    #[inline(always)]
    pub fn price_gaps(&mut self, change: &Change) -> i32 {
        let mut rise = 0;
        if !self.gaps.is_empty() {
            for (&added, &removed) in change.added().iter().zip(change.removed()) {
                rise += self.toggle::<false>(added) + self.toggle::<false>(removed);
            }
            for (&added, &removed) in change.added().iter().zip(change.removed()) {
                *self.met(added) ^= R::only(added.round());
                *self.met(removed) ^= R::only(removed.round());
            }
        }
        rise
    }

    #[inline(always)]
    pub fn price_mirrors(&self, grid: &Grid<R>, change: &Change) -> i32 {
        let Some(price) = self.unmirrored else { return 0 };
        let touched = change.added().iter().fold(R::NONE, |touched, game| touched | R::only(game.round() % grid.half));
        let seat_after = |round: usize, team: usize| {
            let mut seats = change.added().iter().filter(|game| game.round() == round).flat_map(|game| game.seats());
            seats.find(|&(seated, _)| seated == team).map_or(grid.seat(round, team), |(_, seat)| seat)
        };
        price.times(mirrors(grid, touched, seat_after) - mirrors(grid, touched, |round, team| grid.seat(round, team)))
    }

    #[inline(always)]
    pub fn apply(&mut self, change: &Change) {
        if !self.gaps.is_empty() {
            for (&added, &removed) in change.added().iter().zip(change.removed()) {
                self.toggle::<true>(added);
                self.toggle::<true>(removed);
            }
        }
    }

    #[inline(always)]
    pub fn visit(&mut self, grid: &Grid<R>, visitor: &mut impl Visitor) {
        for gap in &mut self.gaps {
            visitor(Kind::Rule, &mut gap.price, gap.deviation);
        }
        if let Some(price) = &mut self.unmirrored {
            visitor(Kind::Rule, price, mirrors(grid, R::before(grid.half), |round, team| grid.seat(round, team)));
        }
    }
}

/// How many of these rounds of the first half are mirrored in the second.
#[inline(always)]
fn mirrors<R: Rounds>(grid: &Grid<R>, rounds: R, seat: impl Fn(usize, usize) -> Seat) -> i32 {
    let is_mirrored = |round: usize, team: usize| {
        let (first, second) = (seat(round, team), seat(round + grid.half, team));
        first.opponent() == second.opponent() && (first != second || first.opponent() == grid.real_teams)
    };
    rounds.iter().filter(|&round| (0..grid.real_teams).all(|team| is_mirrored(round, team))).count() as i32
}
