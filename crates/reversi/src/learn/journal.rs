//! Self-play that is kept in files, so that several machines can share the work and a kill loses little.
//!
//! A file is a sequence of parcels of up to 100 games. A parcel is two [envelopes](crate::envelope). The first holds
//! the length of the second, so that a damaged length is never mistaken for a file that was cut short. The second holds
//! the run's fingerprint and the parcel's number (8 bytes each), and then the games. A game is its number of turns in
//! one byte and then, for each turn, the square (64 for a pass) and the target in 2 bytes (`i16::MIN` for none).

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::ops::Range;

use search_core::local::Random;
use search_core::{Limits, Shard};

use super::fingerprint::fingerprint;
use super::sample::{Game, Turn};
use super::selfplay::Batch;
use crate::envelope::Envelope;
use crate::eval::Weights;
use crate::node::{PASS, move_of};
use crate::{Board, InputError, Move};

const FILE: Envelope = Envelope { magic: b"SLOTHGAM", version: 1, name: "file of self-play" };
/// The unit of saving and of sharding. A kill loses at most this many games.
const PARCEL_GAMES: u64 = 100;
/// The size of the envelope that holds a parcel's length.
const HEADER_BYTES: usize = 20;
const NO_TARGET: i16 = i16::MIN;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct ParcelId {
    /// The fingerprint of the run.
    run: u64,
    number: u64,
}

/// Games of self-play, with the training target of each position. The default has none.
#[derive(Clone, Default)]
pub struct Games {
    /// The games are kept as they are in the file, which takes the least memory.
    parcels: BTreeMap<ParcelId, Vec<Vec<u8>>>,
}

impl Games {
    /// Adds the games of a file, except those that are here already. Returns how many of its bytes are whole parcels,
    /// since a kill may have cut the last one short.
    ///
    /// # Errors
    /// If it is another kind of file, is damaged, or is of a later version.
    pub fn read(&mut self, bytes: &[u8]) -> Result<usize, InputError> {
        let mut rest = bytes;
        loop {
            if !rest.iter().zip(FILE.magic).all(|(found, expected)| found == expected) {
                return Err(InputError::new(format!("this is not a Searchlight {}, or it is damaged", FILE.name)));
            }
            let whole_bytes = bytes.len() - rest.len();
            let Some((header, body)) = rest.split_at_checked(HEADER_BYTES) else { return Ok(whole_bytes) };
            let size = FILE.open(header)?.contents.first_chunk().map_or(0, |&size| u32::from_le_bytes(size));
            let Some((parcel, after)) = body.split_at_checked(size as usize) else { return Ok(whole_bytes) };
            let damaged = || InputError::new(format!("this {} is damaged: one of its moves is illegal", FILE.name));
            let (id, games) = decode_parcel(FILE.open(parcel)?.contents).ok_or_else(damaged)?;
            self.parcels.insert(id, games);
            rest = after;
        }
    }

    /// The number of games.
    pub fn len(&self) -> usize {
        self.parcels.values().map(Vec::len).sum()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub(super) fn checksum(&self) -> u64 {
        fingerprint(None, &self.parcels.keys().flat_map(|id| [id.run, id.number]).collect::<Vec<_>>())
    }

    pub(super) fn shuffled(&self, random: &mut Random) -> Shuffled<'_> {
        let mut games: Vec<_> = self.parcels.values().flatten().map(Vec::as_slice).collect();
        random.shuffle(&mut games);
        Shuffled(games)
    }
}

/// [`Games`] in a random order, which repeats without end.
pub(super) struct Shuffled<'a>(Vec<&'a [u8]>);

impl Shuffled<'_> {
    pub fn games(&self, numbers: Range<u64>) -> impl Iterator<Item = Game> {
        numbers.filter_map(|number| decode_game(self.0[(number % self.0.len() as u64) as usize]))
    }
}

impl std::fmt::Debug for Games {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Games").field("len", &self.len()).finish()
    }
}

fn decode_parcel(contents: &[u8]) -> Option<(ParcelId, Vec<Vec<u8>>)> {
    let (run, rest) = contents.split_first_chunk()?;
    let (number, mut rest) = rest.split_first_chunk()?;
    let mut games = Vec::new();
    while let Some((&turns, after)) = rest.split_first() {
        let (game, after) = after.split_at_checked(3 * usize::from(turns))?;
        decode_game(game)?;
        games.push(game.to_vec());
        rest = after;
    }
    Some((ParcelId { run: u64::from_le_bytes(*run), number: u64::from_le_bytes(*number) }, games))
}

fn decode_game(bytes: &[u8]) -> Option<Game> {
    let mut board = Board::default();
    let turn = |&[square, low, high]: &[u8; 3]| {
        let played = move_of(square);
        board = board.play(played).ok()?;
        let target = i16::from_le_bytes([low, high]);
        Some(Turn { played, target: (target != NO_TARGET).then_some(target) })
    };
    bytes.as_chunks().0.iter().map(turn).collect()
}

fn encode_game(game: Game) -> impl Iterator<Item = u8> {
    let turn = |Turn { played, target }| {
        let [low, high] = target.unwrap_or(NO_TARGET).to_le_bytes();
        [if let Move::Place(square) = played { square.0 } else { PASS }, low, high]
    };
    [game.len() as u8].into_iter().chain(game.into_iter().flat_map(turn))
}

/// Games that a [`SelfPlay`] has finished, ready to be appended to its file.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Parcel<'a> {
    /// The bytes to append.
    pub bytes: &'a [u8],
    /// The number of games in them.
    pub games: u64,
}

/// The settings of a run of self-play.
///
/// ```
/// use reversi::learn::{Games, SelfPlay};
/// use reversi::{Limits, eval::Weights};
///
/// let mut file = Vec::new();
/// let selfplay = SelfPlay::new(Weights::default(), 5, 1);
/// selfplay.run(&Games::default(), &Limits::none(), |parcel| std::io::Write::write_all(&mut file, parcel.bytes))?;
///
/// let mut games = Games::default();
/// games.read(&file)?;
/// assert_eq!((games.len(), selfplay.missing(&games)), (5, 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
    /// A run of this many `games`, played with `weights` and searched to `depth` as a [`Trainer`](super::Trainer) does.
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
        self.missing_parcels(done).map(|(_, numbers)| numbers.end - numbers.start).sum()
    }

    /// Plays the games that are not in `done`, until the time limit or the token of `limits`. It passes each finished
    /// [`Parcel`] to `keep`, which should append it to a file.
    ///
    /// # Errors
    /// The first error of `keep`.
    pub fn run<E>(
        &self,
        done: &Games,
        limits: &Limits,
        mut keep: impl FnMut(Parcel<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        let deadline = &limits.deadline();
        for (id, numbers) in self.missing_parcels(done) {
            let batch = Batch { weights: &self.weights, depth: self.depth, seed: self.seed, numbers, deadline };
            let Some(games) = batch.play(self.threads.get(), || {}) else { break };
            let count = games.len() as u64;
            let id_bytes = [id.run, id.number].into_iter().flat_map(u64::to_le_bytes);
            let body = FILE.seal(id_bytes.chain(games.into_iter().flat_map(encode_game)));
            let header = FILE.seal((body.len() as u32).to_le_bytes());
            keep(Parcel { bytes: &[header, body].concat(), games: count })?;
        }
        Ok(())
    }

    /// The parcels of this shard that `done` lacks or has only in part, each with the numbers of its games.
    fn missing_parcels(&self, done: &Games) -> impl Iterator<Item = (ParcelId, Range<u64>)> {
        // The number of games is not in the fingerprint, so that a run can be made longer.
        let run = fingerprint(Some(&self.weights), &[self.depth.into(), self.seed]);
        let own = (0..self.games.div_ceil(PARCEL_GAMES)).filter(|&number| self.shard.contains(number));
        own.filter_map(move |number| {
            let id = ParcelId { run, number };
            let start = number * PARCEL_GAMES;
            let end = self.games.min(start.saturating_add(PARCEL_GAMES));
            let stored = done.parcels.get(&id).map_or(0, Vec::len);
            ((stored as u64) < end - start).then_some((id, start..end))
        })
    }
}
