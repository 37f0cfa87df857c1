//! A double round robin as each team's row of opponents, with the delta evaluation of a change to it.

use super::tournament::Tournament;
use crate::model::Game;
use crate::solve::trips::members;

/// A row has a cell before the first round and one after the last, in which the team is at home.
const WIDTH: usize = 128;
const TEAMS: usize = Tournament::MAX_TEAMS;

/// A team's opponent in one round, and its venue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(u8);

impl Cell {
    const AT_HOME: u8 = 64;

    pub fn new(opponent: u8, at_home: bool) -> Self {
        Self(opponent | (Self::AT_HOME * u8::from(at_home)))
    }

    #[inline(always)]
    pub fn opponent(self) -> u8 {
        self.0 % Self::AT_HOME
    }

    #[inline(always)]
    pub fn at_home(self) -> bool {
        self.0 & Self::AT_HOME != 0
    }

    #[inline(always)]
    pub fn reversed(self) -> Self {
        Self(self.0 ^ Self::AT_HOME)
    }

    /// The same venue, against another team.
    #[inline(always)]
    pub fn against(self, opponent: u8) -> Self {
        Self(self.0 & Self::AT_HOME | opponent)
    }

    #[inline(always)]
    fn host(self, team: u8) -> u8 {
        if self.at_home() { team } else { self.opponent() }
    }
}

/// A new cell for a team and a round. Rounds count from 1.
#[derive(Clone, Copy)]
pub struct Edit {
    pub team: u8,
    pub round: u8,
    pub cell: Cell,
}

#[derive(Clone)]
pub struct Grid<'a> {
    pub tournament: &'a Tournament,
    cells: Box<[Cell; TEAMS * WIDTH]>,
    /// For each team and cell, the round that has it.
    rounds: Box<[u8; TEAMS * WIDTH]>,
    /// For each team, a bit for each round in which it is at home.
    patterns: [u128; TEAMS],
    /// For each team, its games beyond the longest runs allowed.
    overruns: [i32; TEAMS],
    pub travel: i64,
    /// The games in too long a run, and the rematches that follow at once, for each of their teams.
    pub faults: i32,
    undo: Vec<Edit>,
}

#[inline(always)]
fn place(team: u8, column: u8) -> usize {
    usize::from(team) % TEAMS * WIDTH + usize::from(column) % WIDTH
}

impl<'a> Grid<'a> {
    /// `games` are a whole double round robin.
    pub fn new(tournament: &'a Tournament, games: &[Game]) -> Self {
        let mut grid = Self {
            tournament,
            cells: Box::new(std::array::from_fn(|at| Cell::new((at / WIDTH) as u8, true))),
            rounds: Box::new([0; _]),
            patterns: [0; TEAMS],
            overruns: [0; TEAMS],
            travel: 0,
            faults: 0,
            undo: Vec::new(),
        };
        for &Game { round, home, away } in games {
            for (team, cell) in [(home, Cell::new(away as u8, true)), (away, Cell::new(home as u8, false))] {
                grid.cells[place(team as u8, round as u8 + 1)] = cell;
                grid.rounds[place(team as u8, cell.0)] = round as u8 + 1;
            }
            grid.patterns[home] |= 2 << round;
        }
        for team in 0..tournament.teams as u8 {
            grid.overruns[usize::from(team)] = grid.overrun(grid.patterns[usize::from(team)]);
            grid.faults += grid.overruns[usize::from(team)];
            for round in 0..=tournament.rounds() as u8 {
                let [one, next] = [round, round + 1].map(|round| grid.cell(team, round));
                grid.travel += i64::from(tournament.fare(one.host(team), next.host(team)));
                grid.faults += i32::from(tournament.bans_repeaters && one.opponent() == next.opponent());
            }
        }
        grid
    }

    pub fn games(&self) -> Vec<Game> {
        let teams = self.tournament.teams as u8;
        let places = (1..=self.tournament.rounds() as u8).flat_map(|round| (0..teams).map(move |team| (team, round)));
        let game = |(team, round): (u8, u8)| {
            let cell = self.cell(team, round);
            cell.at_home().then_some(Game {
                round: usize::from(round) - 1,
                home: team.into(),
                away: cell.opponent().into(),
            })
        };
        places.filter_map(game).collect()
    }

    #[inline(always)]
    pub fn cell(&self, team: u8, round: u8) -> Cell {
        self.cells[place(team, round)]
    }

    #[inline(always)]
    pub fn round_of(&self, team: u8, cell: Cell) -> u8 {
        self.rounds[place(team, cell.0)]
    }

    #[inline(always)]
    fn overrun(&self, pattern: u128) -> i32 {
        let season = (u128::MAX >> (WIDTH - self.tournament.rounds())) << 1;
        let mut overrun = 0;
        for (mut ends, longest) in [!pattern & season, pattern].into_iter().zip(self.tournament.longest_runs) {
            (0..longest).for_each(|_| ends &= ends << 1);
            overrun += ends.count_ones() as i32;
        }
        overrun
    }

    /// Makes `edits` if that raises the travel, with each fault at `price`, by `most` or less. Returns the rise.
    ///
    /// The runs are quick to count, so they come first, and the travel is taken to give back `margin` at most.
    #[inline(always)]
    pub fn attempt(&mut self, edits: &[Edit], price: i64, most: i64, margin: i64) -> Option<i64> {
        let mut flipped = 0_u64;
        self.flip_venues(edits, |team| flipped |= 1 << team);
        let teams = || members(flipped).map(|team| team % TEAMS);
        let mut faults: i32 = teams().map(|team| self.overrun(self.patterns[team]) - self.overruns[team]).sum();
        if price * i64::from(faults) > most + margin {
            self.flip_venues(edits, |_| ());
            return None;
        }
        let mut travel = 0;
        let mut repeaters = 0;
        self.undo.clear();
        for &Edit { team, round, cell } in edits {
            let old = std::mem::replace(&mut self.cells[place(team, round)], cell);
            let [before, after] = [round - 1, round + 1].map(|round| self.cell(team, round));
            let fares = |cell: Cell| {
                self.tournament.fare(before.host(team), cell.host(team))
                    + self.tournament.fare(cell.host(team), after.host(team))
            };
            let rematches = |cell: Cell| {
                i32::from(cell.opponent() == before.opponent()) + i32::from(cell.opponent() == after.opponent())
            };
            travel += i64::from(fares(cell) - fares(old));
            repeaters += rematches(cell) - rematches(old);
            self.undo.push(Edit { team, round, cell: old });
        }
        faults += repeaters * i32::from(self.tournament.bans_repeaters);
        let rise = travel + price * i64::from(faults);
        if rise > most {
            self.undo.iter().for_each(|edit| self.cells[place(edit.team, edit.round)] = edit.cell);
            self.flip_venues(edits, |_| ());
            return None;
        }
        edits.iter().for_each(|edit| self.rounds[place(edit.team, edit.cell.0)] = edit.round);
        teams().for_each(|team| self.overruns[team] = self.overrun(self.patterns[team]));
        self.travel += travel;
        self.faults += faults;
        Some(rise)
    }

    /// Flips the bit of each venue that `edits` would change, and shows `flipped` its team.
    #[inline(always)]
    fn flip_venues(&mut self, edits: &[Edit], mut flipped: impl FnMut(u8)) {
        for &Edit { team, round, cell } in edits {
            if cell.at_home() != self.cell(team, round).at_home() {
                self.patterns[usize::from(team) % TEAMS] ^= 1 << (round % 128);
                flipped(team % 64);
            }
        }
    }
}
