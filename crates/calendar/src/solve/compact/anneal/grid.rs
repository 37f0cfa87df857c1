//! The schedule that is being annealed. Every round pairs off all the teams, but a game may be missing, or
//! be there twice. An odd league gets one more team, whose opponent byes.

use search_core::local::Random;

use super::rounds::Rounds;
use crate::model::Game;
use crate::solve::compact::round_robin::RoundRobin;
use crate::solve::compact::set::Set;

/// More than any league has teams, or rounds; and a power of two, which spares checks of an index.
pub const TEAMS: usize = 64;
const ROUNDS: usize = 128;

/// A team's game in a round: twice its opponent, plus one at home.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Seat(u8);

impl Seat {
    #[inline(always)]
    pub fn new(opponent: usize, at_home: bool) -> Self {
        Self((opponent as u8) << 1 | u8::from(at_home))
    }

    #[inline(always)]
    pub fn opponent(self) -> usize {
        usize::from(self.0 >> 1) % TEAMS
    }

    #[inline(always)]
    pub fn at_home(self) -> bool {
        self.0 & 1 == 1
    }

    #[inline(always)]
    pub fn number(self) -> usize {
        self.0.into()
    }
}

/// A [`Game`] in three bytes.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(align(4))]
pub struct Match([u8; 3]);

impl Match {
    #[inline(always)]
    pub fn new(round: usize, home: usize, away: usize) -> Self {
        Self([round as u8, home as u8, away as u8])
    }

    /// The game of `team` that `seat` describes.
    #[inline(always)]
    pub fn of(round: usize, team: usize, seat: Seat) -> Self {
        let swap = (team ^ seat.opponent()) * usize::from(!seat.at_home());
        Self::new(round, team ^ swap, seat.opponent() ^ swap)
    }

    #[inline(always)]
    pub fn round(self) -> usize {
        usize::from(self.0[0]) % ROUNDS
    }

    #[inline(always)]
    pub fn home(self) -> usize {
        usize::from(self.0[1]) % TEAMS
    }

    #[inline(always)]
    pub fn away(self) -> usize {
        usize::from(self.0[2]) % TEAMS
    }

    #[inline(always)]
    pub fn flipped(self) -> Self {
        Self([self.0[0], self.0[2], self.0[1]])
    }

    #[inline(always)]
    pub fn in_round(self, round: usize) -> Self {
        Self([round as u8, self.0[1], self.0[2]])
    }

    #[inline(always)]
    pub fn seats(self) -> [(usize, Seat); 2] {
        [(self.home(), Seat::new(self.away(), true)), (self.away(), Seat::new(self.home(), false))]
    }
}

impl From<Match> for Game {
    fn from(game: Match) -> Self {
        Self { round: game.round(), home: game.home(), away: game.away() }
    }
}

/// New games, those of one round together. In each round they pair off anew the teams that they name.
pub struct Change {
    added: [Match; 256],
    /// The games that they replace, in the same order of rounds.
    removed: [Match; 256],
    length: u8,
}

impl Change {
    pub fn new() -> Self {
        Self { added: [Match::default(); 256], removed: [Match::default(); 256], length: 0 }
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.length = 0;
    }

    #[inline(always)]
    pub fn push(&mut self, added: Match, removed: Match) {
        (self.added[usize::from(self.length)], self.removed[usize::from(self.length)]) = (added, removed);
        self.length += 1;
    }

    #[inline(always)]
    pub fn added(&self) -> &[Match] {
        &self.added[..self.length.into()]
    }

    #[inline(always)]
    pub fn removed(&self) -> &[Match] {
        &self.removed[..self.length.into()]
    }

    #[inline(always)]
    pub fn is_in_one_round(&self) -> bool {
        self.added[0].round() == self.added[usize::from(self.length.wrapping_sub(1))].round()
    }
}

#[derive(Clone)]
pub struct Grid<R> {
    /// An even number.
    pub teams: usize,
    /// The league's own, which may be one fewer.
    pub real_teams: usize,
    pub rounds: usize,
    pub half: usize,
    seats: Box<[[Seat; TEAMS]; ROUNDS]>,
    /// For each team, the rounds in which it is the host.
    pub hosts: [R; TEAMS],
    /// The same by round.
    round_hosts: [u64; ROUNDS],
    /// By host and guest, the rounds in which they meet.
    meetings: Vec<R>,
}

impl<R: Rounds> Grid<R> {
    /// Has as many of `games` as fit, and pairs off at random the teams that are left in a round.
    pub fn new(league: &RoundRobin, games: &[Game], random: &mut Random) -> Self {
        let (real_teams, teams) = (league.teams.len(), league.half() + 1);
        let (seats, meetings) = (Box::new([[Seat::default(); TEAMS]; ROUNDS]), vec![R::NONE; teams * teams]);
        let mut grid = Self {
            teams,
            real_teams,
            rounds: league.rounds(),
            half: league.half(),
            seats,
            hosts: [R::NONE; TEAMS],
            round_hosts: [0; ROUNDS],
            meetings,
        };
        for round in 0..grid.rounds {
            let mut idle: Vec<usize> = (0..teams).collect();
            for game in games.iter().filter(|game| game.round == round) {
                if idle.contains(&game.home) && idle.contains(&game.away) {
                    idle.retain(|&team| team != game.home && team != game.away);
                    grid.add(Match::new(round, game.home, game.away));
                }
            }
            random.shuffle(&mut idle);
            for pair in idle.chunks_exact(2) {
                let game = Match::new(round, pair[0], pair[1]);
                grid.add(if grid.hosted(pair[0], pair[1]) == R::NONE { game } else { game.flipped() });
            }
        }
        grid
    }

    #[inline(always)]
    pub fn seat(&self, round: usize, team: usize) -> Seat {
        self.seats[round % ROUNDS][team % TEAMS]
    }

    #[inline(always)]
    pub fn game(&self, round: usize, team: usize) -> Match {
        Match::of(round, team, self.seat(round, team))
    }

    #[inline(always)]
    pub fn hosted(&self, home: usize, away: usize) -> R {
        self.meetings[home * self.teams + away]
    }

    #[inline(always)]
    pub fn met(&self, a: usize, b: usize) -> R {
        self.hosted(a, b) | self.hosted(b, a)
    }

    #[inline(always)]
    pub fn round_hosts(&self, round: usize) -> u64 {
        self.round_hosts[round % ROUNDS]
    }

    pub fn season(&self) -> R {
        R::of(Set::first(self.rounds))
    }

    #[inline(always)]
    fn toggle(&mut self, game: Match) {
        self.hosts[game.home()] ^= R::only(game.round());
        self.round_hosts[game.round()] ^= u64::only(game.home());
        self.meetings[game.home() * self.teams + game.away()] ^= R::only(game.round());
    }

    #[inline(always)]
    fn add(&mut self, game: Match) {
        self.toggle(game);
        for (team, seat) in game.seats() {
            self.seats[game.round()][team] = seat;
        }
    }

    #[inline(always)]
    pub fn apply(&mut self, change: &Change) {
        for (&added, &removed) in change.added().iter().zip(change.removed()) {
            self.toggle(removed);
            self.add(added);
        }
    }

    pub fn matches(&self) -> impl Iterator<Item = Match> {
        (0..self.teams).flat_map(move |team| self.hosts[team].iter().map(move |round| self.game(round, team)))
    }

    pub fn games(&self) -> Vec<Game> {
        let games = self.matches().map(Game::from);
        let mut games: Vec<_> = games.filter(|game| game.home.max(game.away) < self.real_teams).collect();
        games.sort_unstable();
        games
    }
}
