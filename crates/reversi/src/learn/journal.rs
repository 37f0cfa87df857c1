//! Self-play that is kept in files, so that several machines can share it and a kill loses little.
//!
//! A file is a row of parcels, each two [sealed](crate::sealed) parts. The first is the length of the second, so
//! that damage is never taken for a file cut short. The second has the run's
//! fingerprint and the parcel's number (8 bytes each), and games. A game is its number of turns in a byte, and
//! for each the square (64 for a pass) and the worth in 2 bytes (the least value for none).

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::ops::Range;

use search_core::{Limits, Shard};

use super::fingerprint;
use super::selfplay::{Batch, Game};
use crate::eval::Weights;
use crate::rules::{PASS, move_of};
use crate::{Board, InputError, Move, sealed};

const MAGIC: &[u8; 8] = b"SLOTHGAM";
const WHAT: &str = "file of self-play";
const PARCEL: u64 = 100;
const HEAD_BYTES: usize = 20;

/// Games of self-play, with what their positions are worth. The default has none.
#[derive(Clone, Default)]
pub struct Games {
    /// By run and number, the games as they are in the file.
    parcels: BTreeMap<(u64, u64), Vec<Vec<u8>>>,
}

impl Games {
    /// Adds the games of a file, unless they are here already, and says how many of its bytes are whole
    /// parcels. A kill may have cut the last one short.
    ///
    /// # Errors
    /// If it is something else, damaged, or of a later version.
    pub fn read(&mut self, bytes: &[u8]) -> Result<usize, InputError> {
        let mut rest = bytes;
        loop {
            if !rest.iter().zip(MAGIC).all(|(found, wanted)| found == wanted) {
                return Err(InputError::new(format!("this is not a Searchlight {WHAT}, or it is damaged")));
            }
            let Some((head, body)) = rest.split_at_checked(HEAD_BYTES) else { return Ok(bytes.len() - rest.len()) };
            let size = sealed::open(MAGIC, head, WHAT)?.first_chunk().map_or(0, |&size| u32::from_le_bytes(size));
            let Some((parcel, after)) = body.split_at_checked(size as usize) else {
                return Ok(bytes.len() - rest.len());
            };
            let damaged = || InputError::new(format!("this {WHAT} is damaged: one of its moves is illegal"));
            let (name, games) = unpacked(sealed::open(MAGIC, parcel, WHAT)?).ok_or_else(damaged)?;
            self.parcels.insert(name, games);
            rest = after;
        }
    }

    /// The games.
    pub fn len(&self) -> usize {
        self.parcels.values().map(Vec::len).sum()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub(super) fn checksum(&self) -> u64 {
        fingerprint(None, &self.parcels.keys().flat_map(|&(run, number)| [run, number]).collect::<Vec<_>>())
    }

    pub(super) fn games(&self, numbers: Range<u64>) -> Vec<Game> {
        let games = self.parcels.values().flatten().skip(numbers.start as usize);
        games.take(numbers.count()).filter_map(|bytes| game_of(bytes)).collect()
    }
}

impl std::fmt::Debug for Games {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Games").field("len", &self.len()).finish()
    }
}

/// A run's fingerprint, and a number within the run.
type ParcelName = (u64, u64);

fn unpacked(contents: &[u8]) -> Option<(ParcelName, Vec<Vec<u8>>)> {
    let (run, rest) = contents.split_first_chunk()?;
    let ((number, mut rest), mut games) = (rest.split_first_chunk()?, Vec::new());
    while let Some((&turns, after)) = rest.split_first() {
        let (game, after) = after.split_at_checked(3 * usize::from(turns))?;
        game_of(game)?;
        games.push(game.to_vec());
        rest = after;
    }
    Some(((u64::from_le_bytes(*run), u64::from_le_bytes(*number)), games))
}

fn game_of(bytes: &[u8]) -> Option<Game> {
    let mut board = Board::default();
    let turn = |&[square, low, high]: &[u8; 3]| {
        let played = move_of(square);
        board = board.play(played).ok()?;
        Some((played, Some(i16::from_le_bytes([low, high])).filter(|&worth| worth != i16::MIN)))
    };
    bytes.as_chunks().0.iter().map(turn).collect()
}

fn bytes_of(game: Game) -> impl Iterator<Item = u8> {
    let turn = |(played, worth): (Move, Option<i16>)| {
        let [low, high] = worth.unwrap_or(i16::MIN).to_le_bytes();
        [if let Move::Place(square) = played { square.0 } else { PASS }, low, high]
    };
    [game.len() as u8].into_iter().chain(game.into_iter().flat_map(turn))
}

/// The settings of a run of self-play.
#[derive(Clone, Debug)]
#[must_use]
pub struct SelfPlay {
    weights: Weights,
    games: u64,
    depth: u32,
    seed: u64,
    shard: Shard,
    threads: NonZeroUsize,
}

impl SelfPlay {
    /// So many `games` by `weights`, searched as a [`Trainer`](super::Trainer) does to `depth`.
    pub fn new(weights: Weights, games: u64, depth: u32) -> Self {
        Self { weights, games, depth: depth.clamp(1, 60), seed: 0, shard: Shard::default(), threads: NonZeroUsize::MIN }
    }

    /// Sets the seed, which decides the games whatever the threads and the shards.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Plays only this part of the games, which are dealt out by the hundred.
    pub fn shard(self, shard: Shard) -> Self {
        Self { shard, ..self }
    }

    /// Sets the threads.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// How many of its games are not among those `done`.
    pub fn missing(&self, done: &Games) -> u64 {
        self.parcels(self.fingerprint(), done).map(|(_, numbers)| numbers.end - numbers.start).sum()
    }

    /// Plays the games that are not `done`, until the time limit or the token of `limits`. It gives each parcel to
    /// `keep`, with
    /// its number of games, to be added to a file.
    ///
    /// # Errors
    /// The first from `keep`.
    pub fn run<E>(
        &self,
        done: &Games,
        limits: &Limits,
        mut keep: impl FnMut(&[u8], u64) -> Result<(), E>,
    ) -> Result<(), E> {
        let deadline = &limits.deadline();
        let (Self { weights, depth, seed, .. }, run) = (self, self.fingerprint());
        for (parcel, numbers) in self.parcels(run, done) {
            let batch = Batch { weights, depth: *depth, seed: *seed, numbers, deadline };
            let Some(games) = batch.play(self.threads.get(), || {}) else { break };
            let (count, name) = (games.len() as u64, [run, parcel].into_iter().flat_map(u64::to_le_bytes));
            let sealed = sealed::seal(MAGIC, name.chain(games.into_iter().flat_map(bytes_of)));
            keep(&[sealed::seal(MAGIC, (sealed.len() as u32).to_le_bytes()), sealed].concat(), count)?;
        }
        Ok(())
    }

    /// The number of games is left out, so that a run can be made longer.
    fn fingerprint(&self) -> u64 {
        fingerprint(Some(&self.weights), &[self.depth.into(), self.seed])
    }

    fn parcels(&self, run: u64, done: &Games) -> impl Iterator<Item = (u64, Range<u64>)> {
        let own = (0..self.games.div_ceil(PARCEL)).filter(|&parcel| self.shard.contains(parcel));
        own.map(|parcel| (parcel, parcel * PARCEL..self.games.min((parcel + 1).saturating_mul(PARCEL)))).filter(
            move |(parcel, numbers)| {
                done.parcels.get(&(run, *parcel)).is_none_or(|games| (games.len() as u64) < numbers.end - numbers.start)
            },
        )
    }
}
