//! How results become a league table.

use super::amount::Amount;

/// What separates teams that are level on points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TieBreak {
    /// What a team has scored, less what it has conceded.
    Difference,
    /// What it has scored.
    Scored,
    /// Its points in the games among the teams that are still level.
    HeadToHead,
    /// The games that it has won.
    Wins,
}

#[derive(Clone, Debug)]
pub struct Scoring {
    pub win: Amount,
    pub draw: Amount,
    pub loss: Amount,
    pub tie_breaks: Vec<TieBreak>,
}

impl Default for Scoring {
    fn default() -> Self {
        Self { win: 3.into(), draw: 1.into(), loss: 0.into(), tie_breaks: vec![TieBreak::Difference, TieBreak::Scored] }
    }
}

impl Scoring {
    pub fn points(&self, scored: Amount, conceded: Amount) -> Amount {
        match scored.cmp(&conceded) {
            std::cmp::Ordering::Greater => self.win,
            std::cmp::Ordering::Equal => self.draw,
            std::cmp::Ordering::Less => self.loss,
        }
    }
}
