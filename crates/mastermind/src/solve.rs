//! One game of a player against a known secret.

use search_core::Limits;

use crate::game::Game;
use crate::notes::Notes;
use crate::player::{Move, Player};
use crate::report::Solution;
use crate::rules::Pegs;

/// Lets `player` guess `secret` in up to `tries` guesses. The time of `limits` is for the whole game.
///
/// ```
/// use mastermind::expert::System;
/// use mastermind::{Game, Limits, Player, Rules};
///
/// let game = Game::new(Rules::COURSE)?;
/// let secret = game.rules().secret_from("red white blue purple")?;
/// let solution = mastermind::solve(&game, secret, &Player::Reasoning(System::expert()), 10, &Limits::none());
/// assert!(solution.is_won());
/// println!("{solution}");
/// # Ok::<(), mastermind::InputError>(())
/// ```
///
/// # Panics
/// If `secret` is not a code of `game`.
pub fn solve(game: &Game, secret: Pegs, player: &Player, tries: usize, limits: &Limits) -> Solution {
    assert!(game.rules().allows(secret), "the secret is not a code of this game");
    let deadline = limits.deadline();
    let mut notes = Notes::new(game);
    let mut solution = Solution::unplayed(game.rules(), secret);
    while !solution.is_won() && solution.turns.len() < tries {
        let Some(Move { guess, reasons }) = player.next_move(&notes, &limits.clone().until(&deadline)) else { break };
        // A guess that the deadline cut short is not the one that this player would make.
        if deadline.reached().is_some() {
            break;
        }
        solution.add_turn(notes.add_scored(guess, secret), reasons);
    }
    solution
}
