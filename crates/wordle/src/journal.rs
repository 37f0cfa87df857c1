//! The record of a survey of openers. Its file is in JSON Lines, so that a killed run loses one line at most.

use std::collections::BTreeMap;
use std::fmt;

use common::InputError;
use common::display::count;
use common::words::{numbered_lines, quote};
use search_core::Shard;
use search_core::guess::{Code, GuessingGame};
use serde::{Deserialize, Serialize};

use crate::rules::Game;

const VERSION: u32 = 1;
const KIND: &str = "wordle openers";
/// The exact search reports that the total exceeds this when an opener cannot win within the guess limit.
const IMPOSSIBLE: usize = u32::MAX as usize - 1;

/// What a survey has proved about an opener's total.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Bound {
    Exact(usize),
    /// The total is greater than this.
    Over(usize),
}

impl Bound {
    fn exact(self) -> Option<usize> {
        if let Self::Exact(total) = self { Some(total) } else { None }
    }

    fn over(self) -> Option<usize> {
        if let Self::Over(bound) = self { Some(bound) } else { None }
    }

    fn is_tighter_than(self, other: Self) -> bool {
        match (self, other) {
            (_, Self::Exact(_)) => false,
            (Self::Exact(_), Self::Over(_)) => true,
            (Self::Over(new), Self::Over(old)) => new > old,
        }
    }
}

/// What is known of each opener of one game.
#[derive(Clone, Debug)]
pub struct Journal<'g> {
    pub(crate) game: &'g Game,
    pub(crate) max_guesses: usize,
    results: BTreeMap<Code, Bound>,
}

/// How far a survey has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// The number of openers in the journal.
    pub settled: usize,
    /// The number of openers in the game.
    pub openers: usize,
    /// The best opener in the journal, and its total.
    pub best: Option<(Code, usize)>,
    /// Whether every opener is shown to be no better or, if there is no best, to be impossible.
    pub is_optimal: bool,
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {} openers are settled", count(self.settled), count(self.openers))
    }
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
        let lists = self.game.fingerprint();
        let mode = self.game.mode().name().to_owned();
        Header { journal: KIND.to_owned(), version: VERSION, lists, mode, max_guesses: self.max_guesses }
    }

    /// Whether `text` begins as the file of a journal does, of any game.
    pub fn is_journal(text: &str) -> bool {
        let first = text.trim_start().lines().next().unwrap_or_default();
        serde_json::from_str::<Header>(first).is_ok_and(|header| header.journal == KIND)
    }

    /// The first line of its file.
    pub fn header(&self) -> String {
        serde_json::to_string(&self.expected_header()).unwrap_or_default()
    }

    /// Adds what a journal's file says. A line that a kill cut short is skipped.
    ///
    /// # Errors
    /// If it is not a journal, or is of another game or a later version.
    pub fn merge(&mut self, text: &str) -> Result<(), InputError> {
        let mut lines = numbered_lines(text);
        let header: Option<Header> = lines.next().and_then(|(_, line)| serde_json::from_str(line).ok());
        let header = header
            .filter(|header| header.journal == KIND)
            .ok_or(InputError::new("this is not a journal of openers"))?;
        self.check_header(&header)?;
        let own_header = self.header();
        for (number, line) in lines {
            // Journals that were joined into one file repeat the header.
            if !line.trim_end().ends_with('}') || line.trim() == own_header {
                continue;
            }
            let malformed = || InputError::new(format!("{} is not an entry of a journal", quote(line))).on_line(number);
            let entry: Entry = serde_json::from_str(line).map_err(|_| malformed())?;
            let bound = entry.total.map(Bound::Exact).or(entry.over.map(Bound::Over)).ok_or_else(malformed)?;
            let opener = self.game.code(&entry.opener).map_err(|error| error.on_line(number))?;
            self.tighten(opener, bound);
        }
        Ok(())
    }

    fn check_header(&self, header: &Header) -> Result<(), InputError> {
        let expected = self.expected_header();
        let Header { version, mode, max_guesses, .. } = header;
        if *version != VERSION {
            let message = format!("this journal is of version {version}, which this release does not read");
            return Err(InputError::unsupported_version(message));
        }
        if header.lists != expected.lists {
            return Err(InputError::invalid("this journal is for other word lists"));
        }
        if *header != expected {
            return Err(InputError::invalid(format!("this journal is for {mode} mode with {max_guesses} guesses")));
        }
        Ok(())
    }

    /// The openers of `shard` that are not in it yet.
    pub fn missing(&self, shard: Shard) -> Vec<Code> {
        (0..self.game.code_count())
            .filter(|&opener| shard.contains(opener.into()) && !self.results.contains_key(&opener))
            .collect()
    }

    /// The best opener so far, and whether it is proved to be the best of all.
    pub fn standing(&self) -> Standing {
        let totals = self.results.iter().filter_map(|(&opener, bound)| Some((opener, bound.exact()?)));
        let best = totals.min_by_key(|&(_, total)| total);
        let settled = self.results.len();
        let openers = self.game.code_count() as usize;
        // An opener is no better than the best if its total is over the best total less one.
        let needed_bound = best.map_or(IMPOSSIBLE, |(_, total)| total.saturating_sub(1));
        let others_are_no_better =
            self.results.values().filter_map(|bound| bound.over()).all(|over| over >= needed_bound);
        Standing { settled, openers, best, is_optimal: settled == openers && others_are_no_better }
    }

    /// Keeps a result, and returns its line for the file.
    pub(crate) fn record(&mut self, opener: Code, bound: Bound) -> String {
        self.tighten(opener, bound);
        let entry = Entry { opener: self.game.word(opener).to_owned(), total: bound.exact(), over: bound.over() };
        // The line is escaped to ASCII, so that a kill cannot cut it in the middle of a character.
        let escaped = |unit: u16| {
            char::from_u32(unit.into()).filter(char::is_ascii).map_or(format!("\\u{unit:04x}"), String::from)
        };
        serde_json::to_string(&entry).unwrap_or_default().encode_utf16().map(escaped).collect()
    }

    fn tighten(&mut self, opener: Code, bound: Bound) {
        let known = self.results.entry(opener).or_insert(bound);
        if bound.is_tighter_than(*known) {
            *known = bound;
        }
    }
}
