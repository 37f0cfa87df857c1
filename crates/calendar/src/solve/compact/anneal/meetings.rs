//! What makes a grid a round robin: each game is played once, and in a phased season each pair meets once in each half.

use super::grid::{Change, Grid, Match, TEAMS};
use super::prices::{Kind, Price, Visitor};
use super::rounds::Rounds;
use crate::solve::compact::round_robin::RoundRobin;

#[derive(Clone, Copy)]
struct Meeting {
    /// The games that fulfil it.
    count: i16,
    /// What it costs to have none, and each beyond the first.
    prices: [i16; 2],
    /// Its place among the missing, if it is.
    place: u16,
}

/// A required meeting that no game fulfils.
#[derive(Clone, Copy)]
pub struct Missing {
    meeting: u16,
    /// A game that would, in the first round that it could.
    pub game: Match,
    /// How many rounds from there it could be played in.
    pub rounds: u8,
    pub is_either_way: bool,
}

pub struct Meetings<R> {
    teams: usize,
    half: usize,
    is_phased: bool,
    has_two_legs: bool,
    /// By host and guest; then, if the season is phased, by pair for the first half and its reverse for the second.
    all: Vec<Meeting>,
    if_missing: Vec<Option<Missing>>,
    pub missing: Vec<Missing>,
    /// For each team, the rounds in which its game fulfils a meeting that another game does too.
    pub spare: [R; TEAMS],
}

impl<R: Rounds> Meetings<R> {
    pub fn new(league: &RoundRobin, grid: &Grid<R>) -> Self {
        let (teams, size) = (grid.teams, grid.teams * grid.teams * (1 + usize::from(league.phased)));
        let (all, if_missing) = (vec![Meeting { count: 0, prices: [1; 2], place: 0 }; size], vec![None; size]);
        let (is_phased, has_two_legs) = (league.phased, league.legs == 2);
        let mut meetings = Self {
            teams,
            half: grid.half,
            is_phased,
            has_two_legs,
            all,
            if_missing,
            missing: Vec::new(),
            spare: [R::NONE; TEAMS],
        };
        for (home, away) in (0..teams * teams).map(|at| (at / teams, at % teams)).filter(|(home, away)| home != away) {
            let game = Match::new(0, home, away);
            let meeting = meetings.of_game(game);
            meetings.if_missing[meeting] = Some(Missing {
                meeting: meeting as u16,
                game,
                rounds: grid.rounds as u8,
                is_either_way: !has_two_legs,
            });
            for game in [game, game.in_round(grid.half)].into_iter().filter(|_| is_phased) {
                let meeting = meetings.of_half(game);
                meetings.if_missing[meeting] =
                    Some(Missing { meeting: meeting as u16, game, rounds: grid.half as u8, is_either_way: true });
            }
        }
        (0..size).for_each(|meeting| meetings.note_missing(meeting));
        for game in grid.matches() {
            meetings.each(game, |meetings, meeting| meetings.fulfil(meeting));
        }
        grid.matches().for_each(|game| meetings.note_spares(grid, game));
        meetings
    }

    #[inline(always)]
    fn of_game(&self, game: Match) -> usize {
        match self.has_two_legs {
            true => game.home() * self.teams + game.away(),
            false => game.home().min(game.away()) * self.teams + game.home().max(game.away()),
        }
    }

    #[inline(always)]
    fn of_half(&self, game: Match) -> usize {
        let swap = (game.home() ^ game.away()) * usize::from((game.home() > game.away()) == (game.round() < self.half));
        (self.teams + (game.home() ^ swap)) * self.teams + (game.away() ^ swap)
    }

    #[inline(always)]
    fn each(&mut self, game: Match, mut work: impl FnMut(&mut Self, usize)) {
        work(self, self.of_game(game));
        if self.is_phased {
            work(self, self.of_half(game));
        }
    }

    /// Counts one game more or fewer, and gives the rise in cost.
    #[inline(always)]
    fn step(&mut self, game: Match, step: i16) -> i32 {
        let mut rise = 0;
        self.each(
            game,
            #[inline(always)]
            |meetings, meeting| {
                let meeting = &mut meetings.all[meeting];
                let is_only = 2 * meeting.count + step == 1;
                rise +=
                    i32::from(step * std::hint::select_unpredictable(is_only, -meeting.prices[0], meeting.prices[1]));
                meeting.count += step;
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
            self.each(added, |meetings, meeting| meetings.fulfil(meeting));
            self.each(removed, |meetings, meeting| {
                meetings.all[meeting].count -= 1;
                meetings.note_missing(meeting);
            });
        }
        for (&added, &removed) in change.added().iter().zip(change.removed()) {
            self.note_spares(grid, added);
            self.note_spares(grid, removed);
        }
    }

    #[inline(always)]
    fn fulfil(&mut self, meeting: usize) {
        let Meeting { count, place, .. } = self.all[meeting];
        self.all[meeting].count += 1;
        if count == 0 {
            self.missing.swap_remove(place.into());
            if let Some(moved) = self.missing.get(usize::from(place)) {
                self.all[usize::from(moved.meeting)].place = place;
            }
        }
    }

    #[inline(always)]
    fn note_missing(&mut self, meeting: usize) {
        if self.all[meeting].count == 0 {
            self.all[meeting].place = self.missing.len() as u16;
            self.missing.extend(self.if_missing[meeting]);
        }
    }

    #[inline(always)]
    fn note_spares(&mut self, grid: &Grid<R>, game: Match) {
        let (there, back) = (grid.hosted(game.home(), game.away()), grid.hosted(game.away(), game.home()));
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
        for team in [game.home(), game.away()] {
            self.spare[team] = self.spare[team] & !met | spare;
        }
    }

    #[inline(always)]
    pub fn visit(&mut self, visitor: &mut impl Visitor) {
        for (meeting, _) in self.all.iter_mut().zip(&self.if_missing).filter(|(_, missing)| missing.is_some()) {
            for (amount, deviation) in meeting.prices.iter_mut().zip([1 - meeting.count, meeting.count - 1]) {
                let mut price = Price { amount: *amount, is_hard: true };
                visitor(Kind::Meeting, &mut price, deviation.max(0).into());
                *amount = price.amount;
            }
        }
    }
}
