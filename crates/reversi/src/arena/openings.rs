//! The openings from which the games of a match start.

use search_core::local::Random;
use search_core::{Deadline, Limits, Shard};

use crate::{Engine, InputError, Options, Record};

/// As in the XOT list, a balanced opening is eight random moves.
const OPENING_PLIES: usize = 8;
/// The depth of the search that decides whether an opening is balanced.
const BALANCE_DEPTH: u32 = 6;
/// In discs. A larger advantage would let the opening decide the game.
const MAX_IMBALANCE: f64 = 2.0;

/// An endless supply of games of `plies` random moves.
pub fn random_openings(plies: usize, seed: u64) -> impl Iterator<Item = Record> {
    let mut random = Random::new(seed);
    // A game that ends too soon gives `None`, and is skipped.
    let draw = move || {
        let mut record = Record::default();
        for _ in 0..plies {
            let moves: Vec<_> = record.board().moves().collect();
            record.play(*moves.get(random.below(moves.len().max(1)))?).ok()?;
        }
        Some(record)
    };
    std::iter::repeat_with(draw).flatten()
}

/// `count` balanced openings: eight random moves that a short search scores within two discs of even. Each is found
/// only when it is asked for, so a long match starts at once.
#[doc(alias("balanced openings", "XOT"))]
pub fn even_openings(count: usize, seed: u64) -> impl Iterator<Item = Record> {
    let mut engine = Engine::new(Options::default().depth(BALANCE_DEPTH).table_bytes(1 << 20));
    let is_balanced = move |opening: &Record| {
        engine.analyse(&opening.board(), 1, &Limits::none(), |_| {}).discs.abs() <= MAX_IMBALANCE
    };
    random_openings(OPENING_PLIES, seed).filter(is_balanced).take(count)
}

/// `count` of the openings in `all`, at even intervals. The `seed` decides the first.
///
/// # Errors
/// If there are fewer than `count`.
pub fn spread_openings(all: Vec<Record>, count: usize, seed: u64) -> Result<impl Iterator<Item = Record>, InputError> {
    if all.len() < count {
        let games = count.saturating_mul(2);
        return Err(InputError::invalid(format!(
            "{games} games need {count} openings, and the file has {}",
            all.len()
        )));
    }
    let first = (seed % all.len().max(1) as u64) as usize;
    Ok((0..count).map(move |index| all[(index * all.len() / count + first) % all.len()].clone()))
}

/// The `openings` that belong to `shard`. They end at the `deadline`, since those of the other shards take time to
/// find too.
pub fn openings_of_shard(
    openings: impl Iterator<Item = Record>,
    shard: Shard,
    deadline: &Deadline,
) -> impl Iterator<Item = Record> {
    let numbers = (0..).take_while(|_| deadline.reached().is_none());
    numbers.zip(openings).filter(move |&(number, _)| shard.contains(number)).map(|(_, opening)| opening)
}
