//! One duel, contest by contest.

use std::cmp::Ordering;
use std::fmt;

use common::display::{count, table};
use serde::Serialize;

use crate::{Card, Duel, InputError, card};

/// The side that wins a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Winner {
    /// The side that was named first.
    First,
    /// The side that was named second.
    Second,
}

impl Winner {
    pub(super) fn of(duel: Duel) -> Option<Self> {
        duel.winner().map(|side| [Self::First, Self::Second][side])
    }
}

/// One of the ten contests of a duel.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Contest {
    /// Its name in [`CONTESTS`](crate::CONTESTS).
    pub contest: &'static str,
    /// The value of each side.
    pub values: [u64; 2],
    /// The first side's value minus the second's.
    pub margin: i64,
}

/// A duel between two cards or two duos.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct DuelReport {
    /// The number of contests that each side takes.
    pub wins: [u32; 2],
    /// The side that takes six or more, if either does.
    pub winner: Option<Winner>,
    /// The cards of the first side.
    pub first: Vec<Card>,
    /// The cards of the second side.
    pub second: Vec<Card>,
    /// The ten contests.
    pub contests: Vec<Contest>,
}

impl DuelReport {
    /// Plays a duel. Each side must have one card or two.
    pub(super) fn new(first: Vec<Card>, second: Vec<Card>) -> Result<Self, InputError> {
        let stats = |side: &[Card]| if let [lead, partner] = side { lead.duo(partner) } else { Ok(side[0].stats()) };
        let duel = Duel::between(stats(&first)?, stats(&second)?);
        let contests = duel
            .rows()
            .map(|(contest, values)| Contest { contest, values, margin: values[0] as i64 - values[1] as i64 })
            .collect();
        Ok(Self { wins: duel.wins(), winner: Winner::of(duel), first, second, contests })
    }
}

impl fmt::Display for DuelReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = |contest: &Contest| {
            let (sign, taker) = match contest.margin.cmp(&0) {
                Ordering::Greater => ("+", "first"),
                Ordering::Equal => ("", "nobody"),
                Ordering::Less => ("-", "second"),
            };
            let [first, second] = contest.values.map(count);
            let margin = format!("{sign}{}", count(contest.margin.abs()));
            [contest.contest.to_owned(), first, second, margin, taker.to_owned()]
        };
        let first = card::join(&self.first);
        let second = card::join(&self.second);
        let rows = table(&["Contest", ">First", ">Second", ">Margin", "Taken by"], self.contests.iter().map(row));
        write!(f, "First:  {first}\nSecond: {second}\n\n{rows}\n\n")?;

        let verb = if self.first.len() == 1 { "wins" } else { "win" };
        let [taken, lost] = self.wins;
        match self.winner {
            Some(Winner::First) => write!(f, "{first} {verb} {taken}-{lost}."),
            Some(Winner::Second) => write!(f, "{second} {verb} {lost}-{taken}."),
            None => write!(f, "Neither wins: {taken}-{lost}, and a win takes six contests."),
        }
    }
}

/// The contests that each side takes, as in `6-4`.
pub(super) fn score([first, second]: [u32; 2]) -> String {
    format!("{first}-{second}")
}
