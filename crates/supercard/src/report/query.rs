//! Duels between cards that are given by name, some of which may be left open.

use std::cmp::Reverse;
use std::fmt;

use common::display::{count, counted, table};
use serde::Serialize;

use super::duel::{DuelReport, score};
use crate::advice::{self, Place};
use crate::{Card, InputError, Table};

const MAX_OPEN_PLACES: usize = 2;
/// A query cannot be interrupted, so the number of duels that it may play is limited.
const MAX_DUELS: usize = 100_000_000;
/// Further answers are counted, but not kept.
const MAX_LISTED: usize = 50_000;
const PLACE_NAMES: [&str; 4] = ["A", "B", "C", "D"];

/// The result of asking about a duel.
///
/// Each place holds a card, written as for [`Table::own`], or is left open with `_` or `?`. An open place ranges over
/// the player's [pool](Table::pool), and `_@CATEGORY[:LEVEL]` puts those cards at a grade.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum DuelQuery {
    /// Every card was named.
    Played(DuelReport),
    /// One or two places were left open.
    Open(Answers),
}

/// The ways to fill the open places so that the first side wins.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Answers {
    /// How many ways there are.
    pub count: usize,
    /// Up to 50,000 of them, with the clearest wins first.
    pub answers: Vec<Answer>,
    /// The indices of the open places.
    #[serde(skip)]
    pub open_places: Vec<usize>,
}

/// One way to fill the open places.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Answer {
    /// The card in each open place.
    pub cards: Vec<Card>,
    /// The number of contests that each side takes.
    pub wins: [u32; 2],
}

impl DuelQuery {
    /// Plays the first card against the second.
    ///
    /// # Errors
    /// If a card cannot be found, or the open places allow more than 100 million duels.
    pub fn single(table: &Table, places: [&str; 2]) -> Result<Self, InputError> {
        Self::new(table, &places)
    }

    /// Plays the first two cards against the last two.
    ///
    /// # Errors
    /// As [`single`](Self::single), or if a duo has one card twice, or more than two places are open.
    pub fn duo(table: &Table, places: [&str; 4]) -> Result<Self, InputError> {
        Self::new(table, &places)
    }

    fn new(table: &Table, texts: &[&str]) -> Result<Self, InputError> {
        let side_size = texts.len() / 2;
        let mut open_places = Vec::new();
        let mut choices = Vec::new();
        for (index, text) in texts.iter().map(|text| text.trim()).enumerate() {
            let (name, grade) = text.split_once('@').map_or((text, None), |(name, grade)| (name, Some(grade)));
            if matches!(name, "_" | "?") {
                open_places.push(index);
                choices.push(table.pool(grade)?);
            } else if index < side_size {
                choices.push(vec![table.own(text)?]);
            } else {
                choices.push(vec![table.opponent(text)?]);
            }
        }
        if open_places.is_empty() {
            let (first, second) = choices.split_at(side_size);
            return DuelReport::new(first.concat(), second.concat()).map(Self::Played);
        }

        let places: Vec<_> = choices
            .iter()
            .enumerate()
            .map(
                |(index, cards)| {
                    if open_places.contains(&index) { Place::Open(cards) } else { Place::Taken(&cards[0]) }
                },
            )
            .collect();
        for side in places.chunks(side_size) {
            if let [Place::Taken(lead), Place::Taken(partner)] = side {
                lead.duo(partner)?;
            }
        }
        if open_places.len() > MAX_OPEN_PLACES {
            return Err(InputError::too_large(format!("at most {MAX_OPEN_PLACES} places can be left open")));
        }
        if choices.iter().map(Vec::len).product::<usize>() > MAX_DUELS {
            return Err(InputError::too_large(format!(
                "that is over {} duels; leave one place open",
                count(MAX_DUELS)
            )));
        }
        let answers = Answers::new(&places, open_places);
        if answers.count > answers.answers.len() {
            table.notice(&format!("only the first {} answers are listed", count(answers.answers.len())));
        }
        Ok(Self::Open(answers))
    }
}

impl Answers {
    fn new(places: &[Place<'_>], open_places: Vec<usize>) -> Self {
        let (first, second) = places.split_at(places.len() / 2);
        let mut all = advice::answers(first, second);
        let mut answers = Vec::new();
        for (cards, duel) in all.by_ref().take(MAX_LISTED) {
            let cards = open_places.iter().map(|&place| cards[place].clone()).collect();
            answers.push(Answer { cards, wins: duel.wins() });
        }
        answers.sort_by_key(|answer| (Reverse(answer.wins[0]), answer.wins[1]));
        Self { count: answers.len() + all.count(), answers, open_places }
    }
}

impl fmt::Display for DuelQuery {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Played(report) => report.fmt(f),
            Self::Open(answers) => answers.fmt(f),
        }
    }
}

impl fmt::Display for Answers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.answers.is_empty() {
            return f.write_str("No choice lets the first side win: all were tried.");
        }
        let header: Vec<_> = self.open_places.iter().map(|&place| PLACE_NAMES[place]).chain([">Contests"]).collect();
        let rows =
            self.answers.iter().map(|answer| answer.cards.iter().map(Card::to_string).chain([score(answer.wins)]));
        write!(f, "{}\n\n{} in which the first side wins.", table(&header, rows), counted(self.count, "answer"))
    }
}
