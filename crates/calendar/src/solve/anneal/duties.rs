//! What makes a grid a round robin: each game is played once, and in a phased season each pair meets once in each half.

use super::grid::{Change, Grid, TEAMS, Tie};
use super::prices::{Kind, Price, Visitor};
use super::rounds::Rounds;
use crate::League;

#[derive(Clone, Copy)]
struct Duty {
    /// The games that fulfil it.
    count: i16,
    /// What it costs to have none, and each beyond the first.
    prices: [i16; 2],
    /// Its place among the missing, if it is.
    place: u16,
}

/// A duty that no game fulfils.
#[derive(Clone, Copy)]
pub struct Want {
    duty: u16,
    /// A game that would, in the first round that it could.
    pub tie: Tie,
    /// How many rounds from there it could be played in.
    pub rounds: u8,
    pub is_either_way: bool,
}

pub struct Duties<R> {
    teams: usize,
    half: usize,
    is_phased: bool,
    has_two_legs: bool,
    /// By host and guest; then, if the season is phased, by pair for the first half and its reverse for the second.
    all: Vec<Duty>,
    wants: Vec<Option<Want>>,
    pub missing: Vec<Want>,
    /// For each team, the rounds in which its game fulfils a duty that another game does too.
    pub spare: [R; TEAMS],
}

impl<R: Rounds> Duties<R> {
    pub fn new(league: &League, grid: &Grid<R>) -> Self {
        let (teams, size) = (grid.teams, grid.teams * grid.teams * (1 + usize::from(league.phased)));
        let (all, wants) = (vec![Duty { count: 0, prices: [1; 2], place: 0 }; size], vec![None; size]);
        let (is_phased, has_two_legs) = (league.phased, league.legs == 2);
        let mut duties = Self {
            teams,
            half: grid.half,
            is_phased,
            has_two_legs,
            all,
            wants,
            missing: Vec::new(),
            spare: [R::NONE; TEAMS],
        };
        for (home, away) in (0..teams * teams).map(|at| (at / teams, at % teams)).filter(|(home, away)| home != away) {
            let tie = Tie::new(0, home, away);
            let duty = duties.of_game(tie);
            duties.wants[duty] =
                Some(Want { duty: duty as u16, tie, rounds: grid.rounds as u8, is_either_way: !has_two_legs });
            for tie in [tie, tie.in_round(grid.half)].into_iter().filter(|_| is_phased) {
                let duty = duties.of_half(tie);
                duties.wants[duty] =
                    Some(Want { duty: duty as u16, tie, rounds: grid.half as u8, is_either_way: true });
            }
        }
        (0..size).for_each(|duty| duties.note_missing(duty));
        for tie in grid.ties() {
            duties.each(tie, |duties, duty| duties.fulfil(duty));
        }
        grid.ties().for_each(|tie| duties.note_spares(grid, tie));
        duties
    }

    #[inline(always)]
    fn of_game(&self, tie: Tie) -> usize {
        match self.has_two_legs {
            true => tie.home() * self.teams + tie.away(),
            false => tie.home().min(tie.away()) * self.teams + tie.home().max(tie.away()),
        }
    }

    #[inline(always)]
    fn of_half(&self, tie: Tie) -> usize {
        let swap = (tie.home() ^ tie.away()) * usize::from((tie.home() > tie.away()) == (tie.round() < self.half));
        (self.teams + (tie.home() ^ swap)) * self.teams + (tie.away() ^ swap)
    }

    #[inline(always)]
    fn each(&mut self, tie: Tie, mut work: impl FnMut(&mut Self, usize)) {
        work(self, self.of_game(tie));
        if self.is_phased {
            work(self, self.of_half(tie));
        }
    }

    /// Counts one game more or fewer, and gives the rise in cost.
    #[inline(always)]
    fn step(&mut self, tie: Tie, step: i16) -> i32 {
        let mut rise = 0;
        self.each(
            tie,
            #[inline(always)]
            |duties, duty| {
                let duty = &mut duties.all[duty];
                let is_only = 2 * duty.count + step == 1;
                rise += i32::from(step * std::hint::select_unpredictable(is_only, -duty.prices[0], duty.prices[1]));
                duty.count += step;
            },
        );
        rise
    }

    #[inline(always)]
    pub fn price(&mut self, change: &Change) -> i32 {
        let mut rise = 0;
        for (&added, &removed) in change.added().iter().zip(change.removed()) {
            rise += self.step(added, 1) + self.step(removed, -1);
        }
        for (&added, &removed) in change.added().iter().zip(change.removed()) {
            self.step(added, -1);
            self.step(removed, 1);
        }
        rise
    }

    /// `grid` has been changed already.
    #[inline(always)]
    pub fn apply(&mut self, grid: &Grid<R>, change: &Change) {
        for (&added, &removed) in change.added().iter().zip(change.removed()) {
            self.each(added, |duties, duty| duties.fulfil(duty));
            self.each(removed, |duties, duty| {
                duties.all[duty].count -= 1;
                duties.note_missing(duty);
            });
        }
        for (&added, &removed) in change.added().iter().zip(change.removed()) {
            self.note_spares(grid, added);
            self.note_spares(grid, removed);
        }
    }

    #[inline(always)]
    fn fulfil(&mut self, duty: usize) {
        let Duty { count, place, .. } = self.all[duty];
        self.all[duty].count += 1;
        if count == 0 {
            self.missing.swap_remove(place.into());
            if let Some(moved) = self.missing.get(usize::from(place)) {
                self.all[usize::from(moved.duty)].place = place;
            }
        }
    }

    #[inline(always)]
    fn note_missing(&mut self, duty: usize) {
        if self.all[duty].count == 0 {
            self.all[duty].place = self.missing.len() as u16;
            self.missing.extend(self.wants[duty]);
        }
    }

    #[inline(always)]
    fn note_spares(&mut self, grid: &Grid<R>, tie: Tie) {
        let (there, back) = (grid.hosted(tie.home(), tie.away()), grid.hosted(tie.away(), tie.home()));
        let if_several =
            |rounds: R| std::hint::select_unpredictable(rounds.without_first() == R::NONE, R::NONE, rounds);
        let (met, first_half) = (there | back, R::before(self.half));
        let spare = match (self.has_two_legs, self.is_phased) {
            (false, _) => if_several(met),
            (true, false) => if_several(there) | if_several(back),
            (true, true) => {
                if_several(there) | if_several(back) | if_several(met & first_half) | if_several(met & !first_half)
            }
        };
        for team in [tie.home(), tie.away()] {
            self.spare[team] = self.spare[team] & !met | spare;
        }
    }

    #[inline(always)]
    pub fn visit(&mut self, visitor: &mut impl Visitor) {
        for (duty, _) in self.all.iter_mut().zip(&self.wants).filter(|(_, want)| want.is_some()) {
            for (amount, deviation) in duty.prices.iter_mut().zip([1 - duty.count, duty.count - 1]) {
                let mut price = Price { amount: *amount, is_hard: true };
                visitor(Kind::Duty, &mut price, deviation.max(0).into());
                *amount = price.amount;
            }
        }
    }
}
