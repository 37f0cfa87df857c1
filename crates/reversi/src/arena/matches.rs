//! The games of a match, and their score.

use std::borrow::Borrow;
use std::collections::{HashMap, HashSet};
use std::time::Duration;

use common::words::quote;
use search_core::{Deadline, Limits};
use web_time::Instant;

use super::player::{Player, PlayerError};
use crate::format::sanitised;
use crate::{Colour, InputError, Interval, Move, Record};

/// The time that one player has used.
#[derive(Clone, Copy, Debug, Default)]
struct Clock {
    time: Duration,
    moves: u32,
}

/// The games of a match. The default has none. The first player is Black in the first game of each pair.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Match {
    /// The games that were finished.
    pub games: Vec<Record>,
    /// Why it ended early, if a player failed.
    pub failure: Option<PlayerError>,
    clocks: [Clock; 2],
}

impl Match {
    /// Rebuilds a match from its saved `games`, or from several shards one after another. The times are unknown.
    ///
    /// # Errors
    /// Unless they are finished games of two players, in pairs with the colours swapped.
    pub fn of(games: Vec<Record>) -> Result<Self, InputError> {
        let names = games.first().map(|first| first.players.clone()).unwrap_or_default();
        for (number, game) in games.iter().enumerate() {
            let fault = match [number % 2, 1 - number % 2].map(|side| &names[side]) {
                _ if game.margin().is_none() => "it is not finished".to_owned(),
                [black, white] if [black, white] != game.players.each_ref() => {
                    format!("in one match it would have {} as Black and {} as White", quote(black), quote(white))
                }
                _ => continue,
            };
            return Err(InputError::invalid(fault).within(format_args!("game {}", number + 1)));
        }
        Ok(Self { games, ..Self::default() })
    }

    /// Adds the whole pairs of games of `other`, another shard of this match. Pairs that are here already are skipped.
    ///
    /// # Errors
    /// If it has other players.
    pub fn join(self, other: Self) -> Result<Self, InputError> {
        let key = |pair: &[Record; 2]| {
            pair.each_ref().map(|game| (game.start().to_string(), game.transcript(), game.players.clone()))
        };
        let own = self.games.as_chunks().0;
        // One match may hold equal pairs, so each of ours cancels only one of theirs.
        let mut copies = HashMap::<_, usize>::new();
        for pair in own {
            *copies.entry(key(pair)).or_default() += 1;
        }
        let mut games = own.as_flattened().to_vec();
        for pair in other.games.as_chunks().0 {
            match copies.get_mut(&key(pair)) {
                Some(left) if *left > 0 => *left -= 1,
                _ => games.extend_from_slice(pair),
            }
        }
        Self::of(games).map_err(|_| InputError::invalid("it is of other players"))
    }

    /// Whether writing `games` over the file of this match would lose the moves of a game, or the names of its
    /// players. A single game, or a list of positions, does not count as a match.
    pub fn would_be_lost_to(&self, games: &[Record]) -> bool {
        let has_names = self.players().is_ok();
        let key = |game: &Record| {
            let names = has_names.then(|| game.players.each_ref().map(|name| sanitised(name)));
            (game.start().to_string(), game.transcript(), names)
        };
        let kept: HashSet<_> = games.iter().map(key).collect();
        self.games.len() > 1 && self.games.iter().any(|game| !game.moves().is_empty() && !kept.contains(&key(game)))
    }

    /// The names of the first and the second player.
    ///
    /// # Errors
    /// If there are no games, or they do not name their players.
    pub fn players(&self) -> Result<[&str; 2], InputError> {
        let first = self.games.first().ok_or(InputError::invalid("those files have no pair of games"))?;
        if first.players.iter().any(String::is_empty) {
            return Err(InputError::invalid("those games name no players; save a match as .ggf or .pgn"));
        }
        Ok(first.players.each_ref().map(String::as_str))
    }

    /// Whether its games are the first that these `players` would play from these `openings`. Transcripts name no
    /// players, and so fit any.
    pub fn begins(&self, players: [&str; 2], openings: &[Record]) -> bool {
        self.mismatch(players, openings).is_none()
    }

    /// Takes these saved games as the first of the match of `players` from `openings`, so that [`play`](Self::play)
    /// can continue it.
    ///
    /// # Errors
    /// Unless it [begins](Self::begins) that match. The message says what differs.
    pub fn resume(mut self, players: [&str; 2], openings: &[Record]) -> Result<Self, InputError> {
        if let Some(mismatch) = self.mismatch(players, openings) {
            return Err(InputError::invalid(mismatch));
        }
        for (game, black) in self.games.iter_mut().zip([0, 1].into_iter().cycle()) {
            game.players = [black, 1 - black].map(|side| players[side].to_owned());
        }
        Ok(self)
    }

    fn mismatch(&self, players: [&str; 2], openings: &[Record]) -> Option<String> {
        if let Ok(saved) = self.players()
            && saved.map(sanitised) != players.map(sanitised)
        {
            return Some(format!("its players are {} and {}, in that order", quote(saved[0]), quote(saved[1])));
        }
        let planned = 2 * openings.len();
        if self.games.len() > planned {
            return Some(format!("it has {} games, and this match has only {planned}", self.games.len()));
        }
        let follows = |game: &Record, opening: &Record| {
            game.start() == opening.start() && game.moves().starts_with(opening.moves())
        };
        let other = (0..self.games.len()).find(|&index| !follows(&self.games[index], &openings[index / 2]))?;
        Some(format!(
            "game {} has another opening, so the seed, the shard or the choice of openings has changed",
            other + 1
        ))
    }

    /// Plays each of `openings` with both colours, skipping as many games as it [already has](Self::begins). It calls
    /// `progress` after each game. The time limit or the token of `limits` ends it at once.
    #[must_use]
    pub fn play(
        mut self,
        mut players: [(&str, &mut dyn Player); 2],
        openings: impl IntoIterator<Item = impl Borrow<Record>>,
        limits: &Limits,
        mut progress: impl FnMut(&Self),
    ) -> Self {
        let deadline = &limits.deadline();
        // Each opening comes twice, with the index of the player who has Black.
        let schedule = openings.into_iter().flat_map(|opening| [0, 1].map(|black| (opening.borrow().clone(), black)));
        for (opening, black) in schedule.skip(self.games.len()) {
            let mut record = Record::new(opening.start());
            record.players = [black, 1 - black].map(|side| players[side].0.to_owned());
            for (_, player) in &mut players {
                player.new_game();
            }
            let played = self.play_out(&mut record, &opening, &mut players, black, deadline);
            // A player that was stopped by the deadline has not failed.
            self.failure = played.err().filter(|_| deadline.reached().is_none());
            if record.margin().is_none() {
                break;
            }
            self.games.push(record);
            progress(&self);
        }
        self
    }

    fn play_out(
        &mut self,
        record: &mut Record,
        opening: &Record,
        players: &mut [(&str, &mut dyn Player); 2],
        black: usize,
        deadline: &Deadline,
    ) -> Result<(), PlayerError> {
        for &played in opening.moves() {
            record.play(played)?;
        }
        while let Some(first) = record.board().moves().next().filter(|_| deadline.reached().is_none()) {
            if first == Move::Pass {
                record.play(first)?;
                continue;
            }
            let side = black ^ usize::from(record.board().to_move() == Colour::White);
            let (name, player) = &mut players[side];
            let started = Instant::now();
            let chosen = player.choose(record, self.pace(1 - side), deadline);
            if deadline.reached().is_some() {
                break;
            }
            self.clocks[side].time += started.elapsed();
            self.clocks[side].moves += 1;
            chosen
                .and_then(|chosen| Ok(record.play(chosen)?))
                .map_err(|error| PlayerError::new(format!("{name}, after {}: {error}", record.transcript())))?;
        }
        Ok(())
    }

    /// The mean time for a move of player 0 or 1.
    pub fn pace(&self, player: usize) -> Option<Duration> {
        self.clocks.get(player).and_then(|clock| clock.time.checked_div(clock.moves))
    }

    /// The first player's margin in each game.
    pub fn margins(&self) -> impl Iterator<Item = i32> {
        self.games.iter().zip([1, -1].into_iter().cycle()).map(|(game, sign)| sign * game.margin().unwrap_or(0))
    }

    /// The first player's wins, draws and losses.
    pub fn tally(&self) -> [usize; 3] {
        [1, 0, -1].map(|sign| self.margins().filter(|margin| margin.signum() == sign).count())
    }

    /// The first player's share of the points.
    ///
    /// The two games of an opening are not independent, so the interval is computed over pairs. It is at least as wide
    /// as the rule of three gives for a result that never occurred.
    pub fn score(&self) -> Interval {
        let points: Vec<_> = self.margins().map(|margin| f64::from(margin.signum() + 1) / 2.0).collect();
        let pairs: Vec<_> = points.chunks(2).map(|pair| pair.iter().sum::<f64>() / pair.len() as f64).collect();
        let Interval { low, high, .. } = Interval::of(&pairs);
        let min_half_width = 3.0 / points.len().max(1) as f64;
        let mean = points.iter().sum::<f64>() / points.len().max(1) as f64;
        Interval { mean, low: low.min(mean - min_half_width).max(0.0), high: high.max(mean + min_half_width).min(1.0) }
    }

    /// The [score](Self::score) as an Elo difference, which is infinite for all the points or none.
    pub fn elo(&self) -> Interval {
        let Interval { mean, low, high } = self.score();
        let elo = |share: f64| 400.0 * (share / (1.0 - share)).log10();
        Interval { mean: elo(mean), low: elo(low), high: elo(high) }
    }
}
