//! The words that are left, and what to guess next.

use std::fmt;

use common::display;
use search_core::Outcome;
use serde::Serialize;

use crate::assistant::{Assistant, Caveat, Conflict, Ranking, Suggestion};
use crate::render::Screen;
use crate::rules::Row;

/// A longer list of words is cut short in text, to keep it to about three lines.
const MAX_WORDS_SHOWN: usize = 40;

/// The words that fit the rows of one board, and the best guesses.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Advice<'g> {
    /// `solved`, or `unsolvable` if no word fits.
    pub outcome: &'static str,
    /// Whether every guess was judged. It is absent if no word fits.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub complete: Option<bool>,
    /// The number of `words`.
    pub candidates: usize,
    /// The words of the answer list that fit.
    pub words: Vec<&'g str>,
    /// The other words of the guess list that fit.
    pub less_likely: Vec<&'g str>,
    /// The guesses, best first.
    pub suggestions: Vec<Suggestion<'g>>,
    /// Why no word fits, if none does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    #[serde(skip)]
    rows: Vec<Row>,
    #[serde(skip)]
    screen: Screen,
}

impl<'g> Advice<'g> {
    /// The report on `board` and its `ranking`, whose tiles are drawn for `screen`.
    pub fn new(board: &Assistant<'g>, ranking: Ranking<'g>, screen: Screen) -> Self {
        let words = board.candidates();
        Self {
            outcome: Outcome::Solved(()).name(),
            complete: Some(!matches!(ranking.caveat, Some(Caveat::Incomplete(_)))),
            candidates: words.len(),
            words,
            less_likely: board.less_likely(),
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
        f.write_str(&words_left(&self.rows, &self.words, &self.less_likely))?;
        match suggestion_table(&self.suggestions) {
            Some(table) => write!(f, "\n{table}"),
            None => Ok(()),
        }
    }
}

/// Says which words fit after `rows`, or that the board is won.
pub fn words_left(rows: &[Row], candidates: &[&str], less_likely: &[&str]) -> String {
    if rows.iter().any(|row| row.pattern.is_win()) {
        return format!("Solved in {}.", rows.len());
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

fn abridged(words: &[&str]) -> String {
    if words.len() <= MAX_WORDS_SHOWN {
        return words.join(" ");
    }
    let (shown, others) = words.split_at(MAX_WORDS_SHOWN);
    format!("{} and {} more", shown.join(" "), display::count(others.len()))
}

/// A blank line and a table, or `None` if there are no suggestions.
pub fn suggestion_table(suggestions: &[Suggestion<'_>]) -> Option<String> {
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
