//! The five neighbourhoods of Anagnostopoulos, Michel, Van Hentenryck and Vergados (2006). Each keeps the round robin
//! whole, and edits no cell twice. In a mirrored season they work on the first half, and the second follows.

use search_core::local::Random;

use super::grid::{Edit, Grid};

#[derive(Clone, Copy)]
pub enum Move {
    SwapHomes,
    SwapRounds,
    SwapTeams,
    PartialSwapRounds,
    PartialSwapTeams,
}

pub struct Mover<'m, 'a> {
    pub grid: &'m Grid<'a>,
    pub edits: &'m mut Vec<Edit>,
    /// A partial swap that runs through more teams or rounds than this is given up.
    pub longest_chain: usize,
}

impl Mover<'_, '_> {
    #[inline(always)]
    pub fn propose(&mut self, kind: Move, random: &mut Random) -> Option<()> {
        let grid = self.grid;
        let teams = grid.tournament.teams;
        let is_mirrored = grid.tournament.is_mirrored;
        let rounds = if is_mirrored { teams - 1 } else { grid.tournament.rounds() };
        let mut two = |count: usize| {
            let first = random.below(count);
            let second = random.below(count - 1);
            (first as u8, (second + usize::from(second >= first)) as u8)
        };
        let (team, other) = two(teams);
        let (round, later) = two(rounds);
        let (round, later) = (round + 1, later + 1);
        self.edits.clear();
        match kind {
            Move::SwapHomes => {
                self.reverse(team, round);
                if !is_mirrored {
                    self.reverse(team, grid.round_of(team, grid.cell(team, round).reversed()));
                }
            }
            Move::SwapRounds => (0..teams as u8).for_each(|team| self.swap_cells(team, round, later)),
            Move::SwapTeams => (1..=rounds as u8).for_each(|round| self.swap_games(team, other, round)),
            Move::PartialSwapRounds => self.partial_swap_rounds(team, round, later)?,
            Move::PartialSwapTeams => self.partial_swap_teams(team, other, round)?,
        }
        for at in (0..self.edits.len()).filter(|_| is_mirrored) {
            let Edit { team, round, cell } = self.edits[at];
            self.edits.push(Edit { team, round: round + rounds as u8, cell: cell.reversed() });
        }
        Some(())
    }

    #[inline(always)]
    fn reverse(&mut self, team: u8, round: u8) {
        for team in [team, self.grid.cell(team, round).opponent()] {
            self.edits.push(Edit { team, round, cell: self.grid.cell(team, round).reversed() });
        }
    }

    #[inline(always)]
    fn swap_cells(&mut self, team: u8, round: u8, other: u8) {
        self.edits.extend([(round, other), (other, round)].map(|(round, from)| Edit {
            team,
            round,
            cell: self.grid.cell(team, from),
        }));
    }

    /// Two teams take each other's place in one round.
    #[inline(always)]
    fn swap_games(&mut self, a: u8, b: u8, round: u8) {
        for (team, other) in [(a, b), (b, a)] {
            let cell = self.grid.cell(other, round);
            if cell.opponent() == team {
                self.edits.push(Edit { team, round, cell: cell.against(other) });
            } else {
                let answer = Edit { team: cell.opponent(), round, cell: cell.reversed().against(team) };
                self.edits.extend([Edit { team, round, cell }, answer]);
            }
        }
    }

    /// The games of two rounds form cycles, and one of them changes rounds: a Kempe chain.
    #[inline(always)]
    fn partial_swap_rounds(&mut self, first: u8, round: u8, other: u8) -> Option<()> {
        let grid = self.grid;
        let next = |&team: &u8| {
            Some(grid.cell(grid.cell(team, round).opponent(), other).opponent()).filter(|&next| next != first)
        };
        let chain = || std::iter::successors(Some(first), next);
        chain().nth(self.longest_chain).is_none().then_some(())?;
        for team in chain() {
            self.swap_cells(team, round, other);
            self.swap_cells(grid.cell(team, round).opponent(), round, other);
        }
        Some(())
    }

    /// Two teams exchange their games of one round, and of each round in which one would then have a game twice.
    #[inline(always)]
    fn partial_swap_teams(&mut self, a: u8, b: u8, first: u8) -> Option<()> {
        let grid = self.grid;
        (grid.cell(a, first).opponent() != b).then_some(())?;
        let half = if grid.tournament.is_mirrored { grid.tournament.teams as u8 - 1 } else { u8::MAX };
        let next = |&round: &u8| {
            let next = grid.round_of(a, grid.cell(b, round));
            Some(if next > half { next - half } else { next }).filter(|&next| next != first)
        };
        let chain = || std::iter::successors(Some(first), next);
        chain().nth(self.longest_chain).is_none().then_some(())?;
        chain().for_each(|round| self.swap_games(a, b, round));
        Some(())
    }
}
