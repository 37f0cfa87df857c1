//! What a player can learn from many games: where the discs are lost, and the worst positions as puzzles.
//!
//! ```
//! use reversi::coach::Coach;
//! use reversi::{Engine, Limits, Options, format};
//!
//! let games = format::read("black,white,moves\nAnn,Bob,f5d6c3d3c4\nBob,Ann,f5f6e6f4g5")?;
//! let mut engine = Engine::new(Options::default().depth(4));
//! let study = Coach::new(&games, Some("ann"))?.study(&mut engine, &Limits::none(), |_| {});
//! assert_eq!((study.games, study.phases[0].moves), (2, 5));
//! # Ok::<(), reversi::InputError>(())
//! ```

mod openings;
mod seat;
mod study;

use std::collections::BTreeMap;

use common::{Progress, words};
use search_core::Limits;

use crate::{Colour, Engine, InputError, Move, Record, review};
pub use openings::opening_name;
use seat::{Seat, seats};
pub use study::{OpeningLosses, Phase, PhaseLosses, Puzzle, Study};

const DEFAULT_PUZZLES: usize = 10;

/// One player's side of some games.
#[derive(Clone, Debug)]
#[must_use]
pub struct Coach<'a> {
    player: String,
    seats: Vec<Seat<'a>>,
    puzzles: usize,
}

impl<'a> Coach<'a> {
    /// Takes the games of `player`, in any letter case. With no name, it is the only one who plays in every game.
    ///
    /// # Errors
    /// If the player has no game, or no name is given and the games do not tell.
    pub fn new(games: &'a [Record], player: Option<&str>) -> Result<Self, InputError> {
        let mut by_name: BTreeMap<String, Vec<Seat<'a>>> = BTreeMap::new();
        for colour in [Colour::Black, Colour::White] {
            for seat in seats(games, colour) {
                by_name.entry(words::key(&seat.record.players[colour as usize])).or_default().push(seat);
            }
        }
        by_name.remove("");
        let name = |seats: &[Seat<'a>]| seats[0].record.players[seats[0].colour as usize].as_str();
        let mut seats = match player {
            _ if by_name.is_empty() => {
                let message =
                    "the games name no players, which a .wtb file does only with WTHOR.JOU beside it; choose a colour";
                return Err(InputError::invalid(message));
            }
            Some(player) => by_name.get(&words::key(player)).cloned().ok_or_else(|| {
                let hint = words::suggestion(player, by_name.values().map(|seats| name(seats)));
                InputError::unknown_name(format!("no game has the player {}{hint}", words::quote(player)))
            })?,
            None => {
                let in_all: Vec<_> = by_name.values().filter(|seats| seats.len() >= games.len()).collect();
                let [only] = in_all[..] else {
                    return Err(InputError::invalid("the games do not tell whom to coach; name the player"));
                };
                only.clone()
            }
        };
        seats.sort_by_key(|seat| seat.number);
        Ok(Self { player: words::tidy(name(&seats)), seats, puzzles: DEFAULT_PUZZLES })
    }

    /// Takes the moves of one `colour` in all the games, whoever played them.
    pub fn of_colour(games: &'a [Record], colour: Colour) -> Self {
        Self { player: colour.name().to_owned(), seats: seats(games, colour).collect(), puzzles: DEFAULT_PUZZLES }
    }

    /// Sets the greatest number of puzzles. The default is 10.
    pub fn puzzles(self, puzzles: usize) -> Self {
        Self { puzzles, ..self }
    }

    /// The number of the player's games.
    pub fn games(&self) -> usize {
        self.seats.len()
    }

    /// Judges each of the player's moves, and calls `progress` after each game.
    ///
    /// At the time limit or the token of `limits`, the result has only the games that were finished.
    pub fn study(&self, engine: &mut Engine, limits: &Limits, mut progress: impl FnMut(Progress)) -> Study {
        let deadline = limits.deadline();
        let mut reviewed = Vec::new();
        for &seat in &self.seats {
            let own_moves =
                seat.record.turns().filter(|(board, played)| board.to_move() == seat.colour && *played != Move::Pass);
            let limits = limits.clone().until(&deadline);
            let verdicts = review::review_sides(seat.record, &[seat.colour], engine, &limits, |_| {});
            if verdicts.len() < own_moves.count() {
                break;
            }
            reviewed.push((seat, verdicts));
            progress(Progress::new(reviewed.len(), self.seats.len()));
        }
        Study::new(&self.player, &reviewed, self.seats.len(), self.puzzles)
    }
}
