//! The words that are left, and what to guess next.

use std::fmt;

use common::display;
use search_core::Outcome;
use serde::Serialize;

use crate::assistant::{Assistant, Caveat, Conflict, Likely, Ranking, Suggestion};
use crate::render::Screen;
use crate::rules::Row;

/// A longer list of words is cut short in text, to keep it to about three lines.
const MAX_WORDS_SHOWN: usize = 40;
/// The words whose chances are shown, and the least chance that is worth showing.
const MAX_CHANCES_SHOWN: usize = 12;
const MIN_CHANCE_SHOWN: f64 = 0.001;

/// The words that fit the rows of one board, and the best guesses.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Advice<'g> {
    /// `solved`, or `unsolvable` if no word fits.
    pub outcome: &'static str,
    /// Whether the ranking, with any search, ran to its end. It is absent if no word fits.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub complete: Option<bool>,
    /// The number of `words`.
    pub candidates: usize,
    /// The words that fit and can be the answer.
    pub words: Vec<&'g str>,
    /// The other words of the guess list that fit.
    pub less_likely: Vec<&'g str>,
    /// The words that fit, with their chances, the likeliest first.
    pub likely: Vec<Likely<'g>>,
    /// The guesses, best first.
    pub suggestions: Vec<Suggestion<'g>>,
    /// Why no word fits, if none does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    #[serde(skip)]
    rows: Vec<Row>,
    #[serde(skip)]
    words_left: String,
    #[serde(skip)]
    screen: Screen,
}

impl<'g> Advice<'g> {
    /// The report on `board` and its `ranking`, whose tiles are drawn for `screen`.
    pub fn new(board: &Assistant<'g>, ranking: Ranking<'g>, screen: Screen) -> Self {
        let words = board.candidates();
        Self {
            outcome: Outcome::Solved(()).name(),
            complete: Some(!matches!(ranking.caveat, Some(Caveat::Incomplete(_) | Caveat::SearchStopped))),
            candidates: words.len(),
            words,
            less_likely: board.less_likely(),
            likely: board.likely(),
            words_left: words_left(board),
            suggestions: ranking.suggestions,
            reason: None,
            rows: board.rows().to_vec(),
            screen,
        }
    }

    /// The report on rows that no word fits.
    pub fn from_conflict(conflict: &Conflict) -> Self {
        Self {
            outcome: Outcome::<()>::Unsolvable.name(),
            complete: None,
            candidates: 0,
            words: Vec::new(),
            less_likely: Vec::new(),
            likely: Vec::new(),
            words_left: String::new(),
            suggestions: Vec::new(),
            reason: Some(conflict.to_string()),
            rows: Vec::new(),
            screen: Screen::default(),
        }
    }
}

impl fmt::Display for Advice<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(reason) = &self.reason {
            return write!(f, "No word fits: {reason}.");
        }
        f.write_str(&self.screen.boards(&[&self.rows]))?;
        f.write_str(&self.words_left)?;
        match suggestion_table(&self.suggestions) {
            Some(table) => write!(f, "\n{table}"),
            None => Ok(()),
        }
    }
}

/// Says which words fit on `board`, or that it is won.
pub fn words_left(board: &Assistant<'_>) -> String {
    let rows = board.rows();
    if board.is_won() {
        return format!("Solved in {}.", rows.len());
    }
    let candidates = &board.candidates();
    let less_likely = &board.less_likely();
    if board.game().is_weighted() && !candidates.is_empty() {
        let words = display::counted(candidates.len(), "word");
        return if rows.is_empty() {
            format!("{words} left.")
        } else {
            format!("{words} left: {}", with_chances(&board.likely()))
        };
    }
    let answers = display::counted(candidates.len(), "answer");
    if rows.is_empty() {
        return format!("{answers} left.");
    }
    let mut text = if candidates.is_empty() {
        "No word of the answer list fits.".to_owned()
    } else {
        format!("{answers} left: {}", abridged(candidates))
    };
    if !less_likely.is_empty() {
        text += &format!("\nLess likely, from the guess list: {}", abridged(less_likely));
    }
    text
}

fn with_chances(likely: &[Likely<'_>]) -> String {
    let worth_showing = likely.iter().take(MAX_CHANCES_SHOWN).filter(|word| word.chance >= MIN_CHANCE_SHOWN).count();
    let (shown, others) = likely.split_at(worth_showing.max(1));
    let shown: Vec<String> =
        shown.iter().map(|Likely { word, chance }| format!("{word} {}", percent(*chance))).collect();
    if others.is_empty() {
        return shown.join(", ");
    }
    let together = percent(others.iter().map(|word| word.chance).sum());
    format!("{}, and {} more with {together} in all", shown.join(", "), display::count(others.len()))
}

/// Only a certainty is shown as 0% or 100%.
fn percent(chance: f64) -> String {
    match 100.0 * chance {
        0.0 | 100.0.. => format!("{:.0}%", 100.0 * chance),
        ..0.1 => "<0.1%".to_owned(),
        99.9.. => ">99.9%".to_owned(),
        share @ 9.95..99.5 => format!("{share:.0}%"),
        share => format!("{share:.1}%"),
    }
}

fn abridged(words: &[&str]) -> String {
    if words.len() <= MAX_WORDS_SHOWN {
        return words.join(" ");
    }
    let (shown, others) = words.split_at(MAX_WORDS_SHOWN);
    format!("{} and {} more", shown.join(" "), display::count(others.len()))
}

/// A blank line and a table, or `None` if there are no suggestions.
pub fn suggestion_table(suggestions: &[Suggestion<'_>]) -> Option<String> {
    if suggestions.first()?.loss_chance.is_some() {
        let header = ["Guess", ">Wins now", ">Bits", ">Guesses to go, estimated", ">Risk of losing"];
        let row = |guess: &Suggestion<'_>| {
            let expected_guesses = format!("{:.2}", guess.expected_guesses.unwrap_or_default());
            let risk = percent(guess.loss_chance.unwrap_or_default().max(f64::MIN_POSITIVE));
            [guess.word.to_owned(), percent(guess.win_chance), format!("{:.2}", guess.bits), expected_guesses, risk]
        };
        return Some(format!("\n{}", display::table(&header, suggestions.iter().map(row))));
    }
    let mut header = vec!["Guess", "Can win", ">Groups", ">Left on average", ">At worst", ">Bits"];
    if suggestions.first()?.expected_guesses.is_some() {
        header.push(">Guesses to go, proved");
    }
    let row = |guess: &Suggestion<'_>| {
        let mut cells = vec![
            guess.word.to_owned(),
            if guess.can_win { "yes" } else { "no" }.to_owned(),
            guess.groups.to_string(),
            format!("{:.1}", guess.expected_left),
            guess.worst.to_string(),
            format!("{:.2}", guess.bits),
        ];
        cells.extend(guess.expected_guesses.map(|guesses| format!("{guesses:.3}")));
        cells
    };
    Some(format!("\n{}", display::table(&header, suggestions.iter().map(row))))
}
