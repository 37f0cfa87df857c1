//! The changes that are tried.
//!
//! The classic ones keep a round robin whole, and so move four games or more. Where breaks are dear, nearly
//! all of those fail. So most tries change one round alone, and leave a game missing for later ones to place.

use search_core::local::Random;

use super::grid::{Change, Grid, Match, Seat};
use super::meetings::Meetings;
use super::rounds::Rounds;

/// A longer chain is given up: it takes long to price, and almost never pays.
const LONGEST: usize = 8;

#[derive(Clone, Copy)]
pub enum Move {
    /// Plays a missing game in place of a spare one.
    Mend,
    /// Plays a missing game in a round where its host is at home and its guest away.
    Fit,
    /// Both of those at once.
    MendAndFit,
    /// Plays a missing game anywhere.
    Force,
    /// Two hosts exchange guests.
    Guests,
    /// Two teams exchange places in one round.
    Places,
    /// The same for a host and a guest that each have a break there, which then moves by a round.
    Shift,
    /// One game changes its host.
    Flip,
    /// Both games of a pair do.
    Homes,
    /// Two rounds exchange a cycle of games.
    PartialRounds,
    /// Two teams exchange opponents around a cycle of rounds, and each game keeps its host.
    Opponents,
    /// Two teams exchange places around a cycle of rounds.
    PartialTeams,
    /// The same in both halves, so that a phased season stays whole.
    BothLegs,
    Teams,
    Rounds,
}

/// A table in which each move has its share of the places.
pub fn mix<const N: usize>(shares: &[(Move, f64)]) -> [Move; N] {
    let total: f64 = shares.iter().map(|&(_, share)| share).sum();
    std::array::from_fn(|place| {
        let mut left = (place as f64 + 0.5) / N as f64 * total;
        let found = shares.iter().find(|&&(_, share)| {
            left -= share;
            left < 0.0
        });
        found.map_or(Move::Homes, |&(kind, _)| kind)
    })
}

pub struct Mover<'a, R> {
    pub grid: &'a Grid<R>,
    pub meetings: &'a Meetings<R>,
    pub is_phased: bool,
    pub change: &'a mut Change,
    pub random: &'a mut Random,
}

impl<R: Rounds> Mover<'_, R> {
    /// Fills in the change; `None` if this try comes to nothing.
    #[inline(always)]
    pub fn propose(&mut self, kind: Move) -> Option<()> {
        self.change.clear();
        if let Move::Mend | Move::Fit | Move::MendAndFit | Move::Force = kind {
            return self.place_missing(kind);
        }
        let (grid, round, team) = (self.grid, self.random.below(self.grid.rounds), self.random.below(self.grid.teams));
        let (own, other) = (grid.game(round, team), self.another(team, grid.teams));
        match kind {
            Move::Flip | Move::Homes => {
                self.change.push(own.flipped(), own);
                let rematch = grid.hosted(own.away(), own.home()).iter().next().filter(|_| matches!(kind, Move::Homes));
                if let Some(rematch) = rematch {
                    self.change.push(own.in_round(rematch), own.flipped().in_round(rematch));
                }
                Some(())
            }
            Move::Guests => {
                let theirs = Some(grid.game(round, other)).filter(|&theirs| theirs != own)?;
                self.change.push(Match::new(round, own.home(), theirs.away()), own);
                self.change.push(Match::new(round, theirs.home(), own.away()), theirs);
                Some(())
            }
            Move::Places => self.exchange_places(R::only(round), team, other),
            Move::Shift => {
                let (hosts, [before, after]) = (
                    grid.round_hosts(round),
                    [round.saturating_sub(1), round + 1].map(|it| grid.round_hosts(it.min(grid.rounds - 1))),
                );
                let at_break = (!(hosts ^ before) | !(hosts ^ after)) & u64::before(grid.teams);
                let host = (at_break & hosts).any_quickly(self.random, grid.teams)?;
                let guest = (at_break & !hosts).any_quickly(self.random, grid.teams)?;
                self.exchange_places(R::only(round), host, guest)
            }
            Move::Teams => self.exchange_places(grid.season(), team, other),
            Move::PartialRounds | Move::Rounds => self.exchange_rounds(round, team, matches!(kind, Move::Rounds)),
            Move::Opponents => self.opponent_chain(round, team, other),
            _ => self.partial_teams(round, team, other, matches!(kind, Move::BothLegs)),
        }
    }

    /// A number below `count` that is not `taken`.
    #[inline(always)]
    fn another(&mut self, taken: usize, count: usize) -> usize {
        let drawn = self.random.below(count - 1);
        drawn + usize::from(drawn >= taken)
    }

    /// The first of the rounds in which a game of `round` may be played, and their number.
    #[inline(always)]
    fn span(&self, round: usize) -> (usize, usize) {
        let half = self.grid.half;
        if self.is_phased { (half * usize::from(round >= half), half) } else { (0, self.grid.rounds) }
    }

    #[inline(always)]
    fn place_missing(&mut self, kind: Move) -> Option<()> {
        let (grid, meetings) = (self.grid, self.meetings);
        let missing = meetings.missing.get(self.random.below(meetings.missing.len()))?;
        let (mut a, mut b) = (missing.game.home(), missing.game.away());
        let allowed = R::before(missing.rounds.into()) << missing.game.round();
        let fitting =
            if missing.is_either_way { grid.hosts[a] ^ grid.hosts[b] } else { grid.hosts[a] & !grid.hosts[b] };
        let round = match kind {
            Move::Mend => (allowed & (meetings.spare[a] | meetings.spare[b])).any(self.random)?,
            Move::MendAndFit => (allowed & fitting & (meetings.spare[a] | meetings.spare[b])).any(self.random)?,
            Move::Fit => (allowed & fitting).any_quickly(self.random, grid.rounds)?,
            _ => missing.game.round() + self.random.below(missing.rounds.into()),
        };
        let coins = self.random.bits();
        if missing.is_either_way && if fitting.has(round) { grid.hosts[b].has(round) } else { coins & 1 == 1 } {
            (a, b) = (b, a);
        }
        let (of_a, of_b) = (grid.seat(round, a), grid.seat(round, b));
        self.change.push(Match::new(round, a, b), Match::of(round, a, of_a));
        if of_a.opponent() != b {
            // Their opponents meet, and keep their venues if they can.
            let at_home = if of_a.at_home() == of_b.at_home() { coins & 2 == 2 } else { of_b.at_home() };
            self.change.push(
                Match::of(round, of_a.opponent(), Seat::new(of_b.opponent(), at_home)),
                Match::of(round, b, of_b),
            );
        }
        Some(())
    }

    #[inline(always)]
    fn exchange_places(&mut self, rounds: R, a: usize, b: usize) -> Option<()> {
        for round in rounds.iter() {
            let (of_a, of_b) = (self.grid.seat(round, a), self.grid.seat(round, b));
            if of_a.opponent() == b {
                self.change.push(Match::of(round, a, of_a).flipped(), Match::of(round, a, of_a));
            } else {
                self.change.push(Match::of(round, a, of_b), Match::of(round, a, of_a));
                self.change.push(Match::of(round, b, of_a), Match::of(round, b, of_b));
            }
        }
        Some(())
    }

    #[inline(always)]
    fn exchange_rounds(&mut self, round: usize, team: usize, are_whole: bool) -> Option<()> {
        let (grid, (first, count)) = (self.grid, self.span(round));
        let other = first + self.another(round - first, count);
        // One team of each game that moves from `round`, and one of each that moves from `other`.
        let (mut leaders, mut next) = ([0_u64; 2], team);
        while !are_whole && !leaders[0].has(next) {
            let opponent = grid.seat(round, next).opponent();
            (leaders[0], leaders[1]) = (leaders[0] | u64::only(next), leaders[1] | u64::only(opponent));
            next = grid.seat(other, opponent).opponent();
            (2 * leaders[0].count() as usize <= LONGEST).then_some(())?;
        }
        if are_whole {
            leaders = [round, other].map(|round| grid.round_hosts(round));
        }
        for (to, from, [leaving, coming]) in [(round, other, leaders), (other, round, [leaders[1], leaders[0]])] {
            for (leaving, coming) in leaving.iter().zip(coming.iter()) {
                self.change.push(grid.game(from, coming).in_round(to), grid.game(to, leaving));
            }
        }
        Some(())
    }

    #[inline(always)]
    fn opponent_chain(&mut self, start: usize, a: usize, b: usize) -> Option<()> {
        let (grid, (first, count)) = (self.grid, self.span(start));
        let (allowed, last) = (R::before(count) << first, grid.seat(start, a).opponent());
        let (mut chain, mut length, mut seen) = ([start; LONGEST / 2], 1, R::only(start));
        while grid.seat(chain[length - 1], b).opponent() != last {
            let next = (grid.met(a, grid.seat(chain[length - 1], b).opponent()) & allowed & !seen).any(self.random);
            *chain.get_mut(length)? = next?;
            (seen, length) = (seen | R::only(chain[length]), length + 1);
        }
        (last != b).then_some(())?;
        for (at, &round) in chain[..length].iter().enumerate() {
            let (after, before) =
                (chain[if at + 1 == length { 0 } else { at + 1 }], chain[at.checked_sub(1).unwrap_or(length - 1)]);
            self.change.push(grid.game(after, a).in_round(round), grid.game(round, a));
            self.change.push(grid.game(before, b).in_round(round), grid.game(round, b));
        }
        Some(())
    }

    #[inline(always)]
    fn partial_teams(&mut self, start: usize, a: usize, b: usize, has_both_legs: bool) -> Option<()> {
        let (grid, mut rounds, mut open) = (self.grid, R::only(start), R::only(start));
        while open != R::NONE {
            let theirs = grid.game(open.first(), b);
            let opponent = grid.seat(open.first(), b).opponent();
            let next = match has_both_legs || grid.rounds == grid.half {
                true => grid.met(a, opponent),
                false if theirs.home() == b => grid.hosted(a, opponent),
                false => grid.hosted(opponent, a),
            };
            (open, rounds) = (open.without_first() | next & !rounds, rounds | next);
            (opponent != a && rounds.count() as usize <= LONGEST).then_some(())?;
        }
        self.exchange_places(rounds, a, b)
    }
}
