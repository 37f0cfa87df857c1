//! A player that knows nothing but the rules.

use std::num::NonZeroUsize;
use std::time::Duration;

use search_core::game::{Mcts, TwoPlayers};
use search_core::{Deadline, Limits};

use super::player::{FIRST_MIRROR_TIME, Player, PlayerError};
use crate::{Move, Record, Reversi};

/// What a [`MonteCarlo`] player spends on a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effort {
    /// This many random games, which a seed repeats.
    Playouts(u64),
    /// This much time.
    Time(Duration),
    /// The mean time of its opponent's moves.
    Mirror,
}

/// Monte Carlo tree search with random playouts. It plays to win, by any margin.
///
/// ```
/// use reversi::arena::{Effort, Match, MonteCarlo, even_openings};
/// use reversi::Limits;
/// use std::num::NonZeroUsize;
///
/// let [mut long, mut short] = [1000, 5].map(|playouts| MonteCarlo::new(Effort::Playouts(playouts), NonZeroUsize::MIN, 0));
/// let players = [("long", &mut long as _), ("short", &mut short as _)];
/// assert!(Match::default().play(players, even_openings(2, 0), &Limits::none(), |_| {}).score().mean > 0.7);
/// ```
#[doc(alias = "mcts")]
#[derive(Debug)]
pub struct MonteCarlo {
    search: Mcts<TwoPlayers<Reversi>>,
    effort: Effort,
}

impl MonteCarlo {
    /// A player that spends this `effort` on each move.
    pub fn new(effort: Effort, threads: NonZeroUsize, seed: u64) -> Self {
        Self { search: Mcts::new(TwoPlayers(Reversi)).threads(threads).seed(seed), effort }
    }
}

impl Player for MonteCarlo {
    fn choose(&mut self, record: &Record, pace: Option<Duration>, deadline: &Deadline) -> Result<Move, PlayerError> {
        let limits = Limits::none().until(deadline);
        let within = |time: Duration| limits.clone().timeout(deadline.time_left().map_or(time, |left| left.min(time)));
        let limits = match self.effort {
            Effort::Playouts(playouts) => limits.max_expansions(playouts),
            Effort::Time(time) => within(time),
            Effort::Mirror => within(pace.unwrap_or(FIRST_MIRROR_TIME)),
        };
        let decision =
            self.search.search(&record.board(), &limits).map_err(|error| PlayerError::new(error.to_string()))?;
        Ok(decision.best_move().unwrap_or(Move::Pass))
    }

    fn new_game(&mut self) {
        self.search.clear();
    }
}
