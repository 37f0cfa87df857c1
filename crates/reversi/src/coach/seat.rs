//! One player's side of one game.

use std::cmp::Ordering;

use crate::{Board, Colour, Move, Record, Verdict};

/// A game, and the side that the player had in it.
#[derive(Clone, Copy, Debug)]
pub struct Seat<'a> {
    /// The game's place among all that were given, from 1.
    pub number: usize,
    pub record: &'a Record,
    pub colour: Colour,
}

impl Seat<'_> {
    pub fn result(&self) -> Option<Ordering> {
        let record = self.record;
        // A loss on time stands whatever is on the board.
        let stated = record.stated_margin.or(record.annotations.winner_only());
        let margin = if record.termination.is_some() { stated.or(record.margin()) } else { record.margin().or(stated) };
        Some((margin? * self.colour.sign()).cmp(&0))
    }

    /// Each of `verdicts` with the board before its move.
    pub fn placed(&self, verdicts: &[Verdict]) -> Vec<(Board, Verdict)> {
        let boards: Vec<Board> = self.record.turns().filter(|turn| turn.1 != Move::Pass).map(|turn| turn.0).collect();
        verdicts.iter().map(|&verdict| (boards[verdict.number - 1], verdict)).collect()
    }
}

pub fn seats(games: &[Record], colour: Colour) -> impl Iterator<Item = Seat<'_>> {
    (1..).zip(games).map(move |(number, record)| Seat { number, record, colour })
}
