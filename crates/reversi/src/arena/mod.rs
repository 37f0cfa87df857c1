//! Matches between any two players, each opening played with both colours.

mod outside;
mod player;

use std::borrow::Borrow;
use std::collections::HashMap;
use std::time::{Duration, Instant};

use search_core::local::Random;
use search_core::{Deadline, Limits};

use common::words::excerpt;

use crate::format::plain;
use crate::{Colour, Engine, InputError, Interval, Move, Options, Record};
pub use outside::{Dialect, Outsider};
pub use player::{Mirror, Player, PlayerError};

/// The games of a match, of which there are none by default. The first player is Black in the first game of each pair.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Match {
    /// The games that were finished.
    pub games: Vec<Record>,
    /// Why it ended early, if a player failed.
    pub failure: Option<PlayerError>,
    /// Each player's time, and its moves.
    clocks: [(Duration, u32); 2],
}

impl Match {
    /// The match that these `games` were, or several shards of it one after another. It knows no times.
    ///
    /// # Errors
    /// Unless they are finished games of two players, in pairs with the colours swapped.
    pub fn of(games: Vec<Record>) -> Result<Self, InputError> {
        let names = games.first().map(|first| first.players.clone()).unwrap_or_default();
        for (number, game) in games.iter().enumerate() {
            let fault = match [number % 2, 1 - number % 2].map(|side| &names[side]) {
                _ if game.margin().is_none() => "it is not finished".to_owned(),
                [black, white] if [black, white] != game.players.each_ref() => {
                    format!(
                        "in one match it would have `{}` as Black and `{}` as White",
                        excerpt(black),
                        excerpt(white)
                    )
                }
                _ => continue,
            };
            return Err(InputError::new(fault).within(format_args!("game {}", number + 1)));
        }
        Ok(Self { games, ..Self::default() })
    }

    /// Adds the whole pairs of games of `other`, which is another shard of this match, but for those that this
    /// one has already.
    ///
    /// # Errors
    /// If it has other players.
    pub fn join(self, other: Self) -> Result<Self, InputError> {
        let key = |pair: &[Record; 2]| {
            pair.each_ref().map(|game| (game.start().to_string(), game.transcript(), game.players.clone()))
        };
        let own = self.games.as_chunks().0;
        let mut copies = HashMap::<_, usize>::new();
        own.iter().for_each(|pair| *copies.entry(key(pair)).or_default() += 1);
        let is_new =
            |pair: &&[Record; 2]| copies.get_mut(&key(pair)).filter(|left| **left > 0).map(|left| *left -= 1).is_none();
        let pairs = own.iter().chain(other.games.as_chunks().0.iter().filter(is_new));
        Self::of(pairs.flatten().cloned().collect()).map_err(|_| InputError::new("it is of other players"))
    }

    /// Whether its games are the first that these `players` would play from these `openings`.
    pub fn begins(&self, players: [&str; 2], openings: &[Record]) -> bool {
        let is_opened = |(number, game): (usize, &Record)| {
            openings
                .get(number / 2)
                .is_some_and(|opening| game.start() == opening.start() && game.moves().starts_with(opening.moves()))
        };
        self.games.first().is_none_or(|first| first.players.each_ref().map(|name| plain(name)) == players.map(plain))
            && self.games.iter().enumerate().all(is_opened)
    }

    /// Plays each of `openings` twice, but for as many games as it has [already](Self::begins), and shows the
    /// match to `progress` after each game. The time limit or the token of `limits` ends it at once.
    #[must_use]
    pub fn play(
        self,
        mut players: [(&str, &mut dyn Player); 2],
        openings: impl IntoIterator<Item = impl Borrow<Record>>,
        limits: &Limits,
        mut progress: impl FnMut(&Self),
    ) -> Self {
        let deadline = &limits.deadline();
        let (played, mut result) = (self.games.len(), self);
        for (opening, black) in
            openings.into_iter().flat_map(|opening| [0, 1].map(|black| (opening.borrow().clone(), black))).skip(played)
        {
            let mut record = Record::new(opening.start());
            record.players = [black, 1 - black].map(|side| players[side].0.to_owned());
            players.iter_mut().for_each(|(_, player)| player.new_game());
            let opened = opening.moves().iter().try_for_each(|&played| record.play(played));
            result.failure = opened
                .map_err(PlayerError::from)
                .and_then(|()| result.finish(&mut record, &mut players, black, deadline))
                .err()
                .filter(|_| deadline.reached().is_none());
            if record.margin().is_none() {
                break;
            }
            result.games.push(record);
            progress(&result);
        }
        result
    }

    fn finish(
        &mut self,
        record: &mut Record,
        players: &mut [(&str, &mut dyn Player); 2],
        black: usize,
        deadline: &Deadline,
    ) -> Result<(), PlayerError> {
        while let Some(first) = record.board().moves().next().filter(|_| deadline.reached().is_none()) {
            if first == Move::Pass {
                record.play(first)?;
                continue;
            }
            let side = black ^ usize::from(record.board().to_move() == Colour::White);
            let ((name, player), started) = (&mut players[side], Instant::now());
            let chosen = player.choose_until(record, self.pace(1 - side), deadline);
            if deadline.reached().is_some() {
                break;
            }
            self.clocks[side] = (self.clocks[side].0 + started.elapsed(), self.clocks[side].1 + 1);
            chosen
                .and_then(|chosen| Ok(record.play(chosen)?))
                .map_err(|error| PlayerError::new(format!("{name}, after {}: {error}", record.transcript())))?;
        }
        Ok(())
    }

    /// The mean time of a move of the player 0 or 1.
    pub fn pace(&self, player: usize) -> Option<Duration> {
        self.clocks.get(player).and_then(|&(time, moves)| time.checked_div(moves))
    }

    /// The first player's margin in each game.
    pub fn margins(&self) -> impl Iterator<Item = i32> {
        self.games.iter().zip([1, -1].into_iter().cycle()).map(|(game, sign)| sign * game.margin().unwrap_or(0))
    }

    /// The first player's wins, draws and losses.
    pub fn tally(&self) -> [usize; 3] {
        [1, 0, -1].map(|sign| self.margins().filter(|margin| margin.signum() == sign).count())
    }

    /// The first player's share of the points. The games of a pair are not independent, so the interval
    /// is over pairs, and at least as wide as the rule of three demands.
    pub fn score(&self) -> Interval {
        let points: Vec<_> = self.margins().map(|margin| f64::from(margin.signum() + 1) / 2.0).collect();
        let pairs: Vec<_> = points.chunks(2).map(|pair| pair.iter().sum::<f64>() / pair.len() as f64).collect();
        let (Interval { low, high, .. }, unseen) = (Interval::of(&pairs), 3.0 / points.len().max(1) as f64);
        let mean = points.iter().sum::<f64>() / points.len().max(1) as f64;
        Interval { mean, low: low.min(mean - unseen).max(0.0), high: high.max(mean + unseen).min(1.0) }
    }

    /// The same as a difference in Elo, which is infinite for all the points or none.
    pub fn elo(&self) -> Interval {
        let (Interval { mean, low, high }, elo) = (self.score(), |share: f64| 400.0 * (share / (1.0 - share)).log10());
        Interval { mean: elo(mean), low: elo(low), high: elo(high) }
    }
}

pub(crate) fn random_openings(count: usize, plies: usize, seed: u64) -> impl Iterator<Item = Record> {
    let mut random = Random::new(seed);
    let draw = move || {
        (0..plies).try_fold(Record::default(), |mut record, _| {
            let moves: Vec<_> = record.board().moves().collect();
            record.play(*moves.get(random.below(moves.len().max(1)))?).ok().map(|()| record)
        })
    };
    std::iter::repeat_with(draw).flatten().take(count)
}

/// `count` openings of eight random moves that a short search finds within two discs of even.
pub fn even_openings(count: usize, seed: u64) -> Vec<Record> {
    even_openings_lazily(seed).take(count).collect()
}

/// The [`even_openings`] without end, each found when it is asked for.
pub fn even_openings_lazily(seed: u64) -> impl Iterator<Item = Record> {
    let mut engine = Engine::new(Options::default().depth(6).table_bytes(1 << 20));
    let is_even =
        move |opening: &Record| engine.analyse(&opening.board(), 1, &Limits::none(), |_| {}).discs.abs() <= 2.0;
    random_openings(usize::MAX, 8, seed).filter(is_even)
}
