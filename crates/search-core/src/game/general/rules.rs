//! The trait that describes a general game, and the checks of what it says.

use std::error::Error;
use std::fmt;
use std::hash::Hash;
use std::ops::RangeInclusive;

use crate::game::{Game, Player};

/// Chances may miss a sum of 1 by this much, which allows for those that were computed as `f32`.
const CHANCE_TOLERANCE: f64 = 1e-6;

/// What happens next in a [`GeneralGame`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// This player, counted from 0, chooses a move.
    Player(usize),
    /// A move is drawn at random, as by a die.
    Chance,
    /// The game is over.
    Over,
}

/// The rules of a game of perfect information, in which any number of players each seek the greatest payoff for
/// themselves, and chance may move too. [`Expectimax`](super::Expectimax) has an example.
#[doc(alias = "multiplayer", alias = "stochastic")]
pub trait GeneralGame {
    /// A position, with whose turn it is.
    type State: Clone + Eq + Hash;
    /// A player's move, or an outcome of chance.
    type Move: Copy + Eq;

    /// The number of players.
    fn players(&self) -> usize;

    /// What happens next.
    fn turn(&self, state: &Self::State) -> Turn;

    /// At a player's turn, calls `emit` with each move: at least one, if only a pass.
    fn moves(&self, state: &Self::State, emit: impl FnMut(Self::Move));

    /// At a turn of chance, calls `emit` with each outcome and its probability. Those must add up to 1.
    fn chances(&self, state: &Self::State, emit: impl FnMut(Self::Move, f64)) {
        let _ = (state, emit);
    }

    /// The state after one of those moves or outcomes.
    fn play(&self, state: &Self::State, chosen: Self::Move) -> Self::State;

    /// What `player` gets of a game that is over, such as 1 for a win, 0.5 for a draw and 0 for a loss.
    fn payoff(&self, state: &Self::State, player: usize) -> f64;

    /// The least and the greatest payoff. Only [`Mcts`](super::Mcts) needs them, and takes the greatest for a win.
    fn payoff_range(&self) -> RangeInclusive<f64> {
        0.0..=1.0
    }

    /// Whether a player's wins all pay the others alike, as where one player or one team wins and the rest lose. Only
    /// then can [`Mcts`](super::Mcts) prove a position by one winning move, without trying the others.
    fn are_wins_alike(&self) -> bool {
        self.players() == 1
    }
}

/// A [`Game`] as a [`GeneralGame`]. A win by any margin pays 1, a draw 0.5 and a loss 0.
///
/// [`Player::First`] is player 0. [Repetitions](Game::DRAWS_BY_REPETITION) are not looked for.
#[derive(Clone, Copy, Debug, Default)]
pub struct TwoPlayers<G>(pub G);

impl<G: Game<State: Eq + Hash>> GeneralGame for TwoPlayers<G> {
    type State = G::State;
    type Move = G::Move;

    fn players(&self) -> usize {
        2
    }

    #[inline(always)]
    fn turn(&self, state: &G::State) -> Turn {
        match self.0.result(state) {
            Some(_) => Turn::Over,
            None => Turn::Player(usize::from(self.0.to_move(state) == Player::Second)),
        }
    }

    #[inline(always)]
    fn moves(&self, state: &G::State, emit: impl FnMut(G::Move)) {
        self.0.moves(state, emit);
    }

    #[inline(always)]
    fn play(&self, state: &G::State, chosen: G::Move) -> G::State {
        self.0.play(state, chosen)
    }

    #[inline]
    fn payoff(&self, state: &G::State, player: usize) -> f64 {
        let lead = f64::from(self.0.result(state).unwrap_or(0).signum());
        let is_to_move = (self.0.to_move(state) == Player::Second) == (player == 1);
        (1.0 + if is_to_move { lead } else { -lead }) / 2.0
    }

    fn are_wins_alike(&self) -> bool {
        true
    }
}

/// A way in which a [`GeneralGame`] broke its contract, so that no answer would mean anything.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum GameError {
    /// The chances of one turn add up to this, rather than to 1.
    ChanceSum(f64),
    /// This chance is negative or not a number.
    Chance(f64),
    /// This payoff, evaluation or end of the payoff range is not finite, or is outside that range.
    Payoff(f64),
    /// It is this player's turn, but the game has too few players.
    NoSuchPlayer(usize),
    /// It is this player's turn, but there is no move.
    NoMove(usize),
}

impl fmt::Display for GameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ChanceSum(sum) => write!(f, "the chances of a turn add up to {sum}, and not to 1"),
            Self::Chance(chance) => write!(f, "{chance} is not a probability"),
            Self::Payoff(payoff) => write!(f, "the payoff {payoff} is not a finite number in the game's range"),
            Self::NoSuchPlayer(player) => {
                write!(f, "it is the turn of player {player}, but the game has too few players")
            }
            Self::NoMove(player) => write!(f, "player {player} has no move, though the game is not over"),
        }
    }
}

impl Error for GameError {}

/// Appends the moves of `player`, each through `wrap`.
#[inline(always)]
pub fn list_moves<G: GeneralGame, T>(
    game: &G,
    state: &G::State,
    player: usize,
    list: &mut Vec<T>,
    wrap: impl Fn(G::Move) -> T,
) -> Result<(), GameError> {
    if player >= game.players() {
        return Err(GameError::NoSuchPlayer(player));
    }
    let start = list.len();
    game.moves(state, |found| list.push(wrap(found)));
    if list.len() > start { Ok(()) } else { Err(GameError::NoMove(player)) }
}

/// Appends the outcomes that can happen, with their chances.
#[inline]
pub fn list_chances<G: GeneralGame>(
    game: &G,
    state: &G::State,
    list: &mut Vec<(G::Move, f64)>,
) -> Result<(), GameError> {
    let mut sum = 0.0;
    let mut invalid = None;
    game.chances(state, |outcome, chance| {
        sum += chance;
        if chance > 0.0 {
            list.push((outcome, chance));
        } else if chance != 0.0 {
            invalid = Some(GameError::Chance(chance));
        }
    });
    invalid.or(((sum - 1.0).abs() > CHANCE_TOLERANCE).then_some(GameError::ChanceSum(sum))).map_or(Ok(()), Err)
}

/// Fills `payoffs` by player, with values that must be in `range`.
#[inline(always)]
pub fn fill_payoffs(
    payoffs: &mut [f64],
    range: &RangeInclusive<f64>,
    mut payoff_of: impl FnMut(usize) -> f64,
) -> Result<(), GameError> {
    for (player, payoff) in payoffs.iter_mut().enumerate() {
        *payoff = payoff_of(player);
        if !range.contains(payoff) {
            return Err(GameError::Payoff(*payoff));
        }
    }
    Ok(())
}
