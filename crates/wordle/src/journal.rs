//! The record of a survey of openers: a JSON object a line, so that a killed run loses one line at most.

use std::collections::BTreeMap;

use search_core::Shard;
use search_core::guess::{Code, GuessingGame};
use serde::{Deserialize, Serialize};

use crate::{Game, InputError};
use common::words::{numbered_lines, quote};

const VERSION: u32 = 1;
const KIND: &str = "wordle openers";
/// An opener whose total exceeds this cannot win within the guess limit.
const IMPOSSIBLE: usize = u32::MAX as usize - 1;

/// What is known of each opener of one game.
#[derive(Clone, Debug)]
pub struct Journal<'g> {
    pub(crate) game: &'g Game,
    pub(crate) max_guesses: usize,
    /// A total, or a number that the total exceeds.
    results: BTreeMap<Code, Result<usize, usize>>,
}

/// How far a survey has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// The openers in the journal.
    pub settled: usize,
    /// The openers of the game.
    pub openers: usize,
    /// The best of them, and its total.
    pub best: Option<(Code, usize)>,
    /// Whether every opener is shown to be no better or, if there is no best, to be impossible.
    pub is_optimal: bool,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Header {
    journal: String,
    version: u32,
    lists: String,
    mode: String,
    max_guesses: usize,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    opener: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    total: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    over: Option<usize>,
}

impl<'g> Journal<'g> {
    /// An empty journal for `game` with at most `max_guesses`.
    pub fn new(game: &'g Game, max_guesses: usize) -> Self {
        Self { game, max_guesses, results: BTreeMap::new() }
    }

    fn expected_header(&self) -> Header {
        let (lists, mode) = (self.game.fingerprint(), self.game.mode().name().to_owned());
        Header { journal: KIND.to_owned(), version: VERSION, lists, mode, max_guesses: self.max_guesses }
    }

    /// The first line of its file.
    pub fn header(&self) -> String {
        serde_json::to_string(&self.expected_header()).unwrap_or_default()
    }

    /// Adds what a journal's file says. A line that a kill cut short is passed over.
    ///
    /// # Errors
    /// If it is not a journal, or is of another game or a later version.
    pub fn merge(&mut self, text: &str) -> Result<(), InputError> {
        let mut lines = numbered_lines(text);
        let header: Option<Header> = lines.next().and_then(|(_, line)| serde_json::from_str(line).ok());
        let header = header
            .filter(|header| header.journal == KIND)
            .ok_or(InputError::new("this is not a journal of openers"))?;
        let expected = self.expected_header();
        if header != expected {
            let difference = match header {
                Header { version, .. } if version != VERSION => {
                    format!("is of version {version}, which this release does not read")
                }
                Header { lists, .. } if lists != expected.lists => "is for other word lists".to_owned(),
                Header { mode, max_guesses, .. } => format!("is for {mode} mode with {max_guesses} guesses"),
            };
            return Err(InputError::new(format!("this journal {difference}")));
        }
        for (number, line) in lines.filter(|(_, line)| {
            line.trim_end().ends_with('}') && line.trim() != serde_json::to_string(&expected).unwrap_or_default()
        }) {
            let malformed = || InputError::new(format!("{} is not an entry of a journal", quote(line))).on_line(number);
            let entry: Entry = serde_json::from_str(line).map_err(|_| malformed())?;
            let result = entry.total.map(Ok).or(entry.over.map(Err)).ok_or_else(malformed)?;
            self.keep(self.game.code(&entry.opener).map_err(|error| error.on_line(number))?, result);
        }
        Ok(())
    }

    /// The openers of `shard` that are not in it yet.
    pub fn missing(&self, shard: Shard) -> Vec<Code> {
        (0..self.game.code_count())
            .filter(|&opener| shard.contains(opener.into()) && !self.results.contains_key(&opener))
            .collect()
    }

    /// What it shows.
    pub fn standing(&self) -> Standing {
        let best = self
            .results
            .iter()
            .filter_map(|(&opener, result)| Some((opener, result.ok()?)))
            .min_by_key(|&(_, total)| total);
        let (settled, openers) = (self.results.len(), self.game.code_count() as usize);
        let bar = best.map_or(IMPOSSIBLE, |(_, total)| total.saturating_sub(1));
        Standing {
            settled,
            openers,
            best,
            is_optimal: settled == openers && self.results.values().all(|result| result.is_ok() || *result >= Err(bar)),
        }
    }

    /// Keeps a result, and gives its line.
    pub(crate) fn note(&mut self, opener: Code, result: Result<usize, usize>) -> String {
        self.keep(opener, result);
        let entry = Entry { opener: self.game.word(opener).to_owned(), total: result.ok(), over: result.err() };
        // In ASCII, a line that a kill cuts short is still text.
        let escaped = |unit: u16| {
            char::from_u32(unit.into()).filter(char::is_ascii).map_or(format!("\\u{unit:04x}"), String::from)
        };
        serde_json::to_string(&entry).unwrap_or_default().encode_utf16().map(escaped).collect()
    }

    fn keep(&mut self, opener: Code, result: Result<usize, usize>) {
        let known = self.results.entry(opener).or_insert(result);
        if known.is_err() && (result.is_ok() || result > *known) {
            *known = result;
        }
    }
}
