//! Ranks guesses for any number of boards, within a time limit.

use std::fmt;

use search_core::guess::{Code, Greedy};
use search_core::{Limits, Outcome, Stop};

use super::board::Assistant;
use super::suggestion::Suggestion;
use crate::chain::greedy_name;
use crate::rules::{Game, STANDARD_GUESSES};

/// What a win is worth when it is weighed against information. It saves a whole guess, and late in a game a guess
/// gives about this many bits.
const WIN_BITS: f64 = 3.0;

/// How to rank the guesses for one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// By a heuristic that looks one guess ahead.
    Greedy(Greedy),
    /// By an exact search for the fewest guesses on average, in a game of six.
    Optimal,
    /// By a quick search to the end of a game of six, which weighs the answers by their chances and shuns a loss.
    Lookahead,
}

impl Rule {
    /// Every rule.
    pub const ALL: &[Self] = &[
        Self::Greedy(Greedy::FirstCandidate),
        Self::Greedy(Greedy::WorstCase),
        Self::Greedy(Greedy::ExpectedSize),
        Self::Greedy(Greedy::Entropy),
        Self::Greedy(Greedy::MostParts),
        Self::Optimal,
        Self::Lookahead,
    ];

    /// The rule that the command uses unless it is told otherwise: the lookahead for a game that is
    /// [weighted](Game::is_weighted), and the most parts for any other.
    pub fn usual_for(game: &Game) -> Self {
        if game.is_weighted() { Self::Lookahead } else { Self::Greedy(Greedy::MostParts) }
    }

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Greedy(rule) => greedy_name(rule),
            Self::Optimal => "optimal",
            Self::Lookahead => "lookahead",
        }
    }
}

/// The result of [`rank`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ranking<'g> {
    /// The guesses, best first.
    pub suggestions: Vec<Suggestion<'g>>,
    /// Why this is not the ranking that was asked for, if it is not.
    pub caveat: Option<Caveat>,
}

/// How a [`Ranking`] falls short. It prints as a notice for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Caveat {
    /// A limit was reached before every guess was judged.
    Incomplete(Stop),
    /// No strategy always wins in the guesses that are left, so [`Greedy::MostParts`] was used.
    NoSureWin,
    /// The search did not finish, so [`Greedy::MostParts`] was used.
    SearchStopped,
}

impl fmt::Display for Caveat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reason = match self {
            Self::Incomplete(stop) => {
                return write!(f, "these are the best of the guesses that were judged before {stop}");
            }
            Self::NoSureWin => "no strategy is sure to win in six from here",
            Self::SearchStopped => "the search for the best guess did not finish",
        };
        write!(f, "{reason}, so these are ranked by the rule parts")
    }
}

/// The `count` best guesses that can be found within `limits`. One board is ranked by `rule`, and several by
/// [`suggest_for_boards`].
///
/// ```
/// use wordle::{Assistant, BuiltIn, Game, Limits, Rule};
///
/// let game = Game::built_in(BuiltIn::Original);
/// let mut board = Assistant::new(&game);
/// board.add(game.row("crane", "BBBBB")?)?;
/// board.add(game.row("moist", "BGBBY")?)?;
/// let ranking = wordle::rank(&[board], Rule::Optimal, 1, &Limits::none());
/// assert_eq!(ranking.suggestions[0].expected_guesses, Some(2.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn rank<'g>(boards: &[Assistant<'g>], rule: Rule, count: usize, limits: &Limits) -> Ranking<'g> {
    let deadline = limits.deadline();
    let boards: Vec<_> = boards.iter().map(|board| board.clone().until(&deadline)).collect();
    // The greedy ranking comes first, so that there is one to fall back on if the exact search fails.
    let suggestions = match (&boards[..], rule) {
        ([board], Rule::Greedy(rule)) => board.suggest(rule, count),
        ([board], Rule::Lookahead) => match board.suggest_ahead(STANDARD_GUESSES, count) {
            Ok(suggestions) => suggestions,
            Err(_) => {
                let caveat = deadline.reached().map_or(Caveat::SearchStopped, Caveat::Incomplete);
                return Ranking { suggestions: board.suggest(Greedy::MostParts, count), caveat: Some(caveat) };
            }
        },
        ([board], Rule::Optimal) => board.suggest(Greedy::MostParts, count),
        _ => suggest_for_boards(&boards, count),
    };
    if let Some(stop) = deadline.reached() {
        return Ranking { suggestions, caveat: Some(Caveat::Incomplete(stop)) };
    }
    let ([board], Rule::Optimal) = (&boards[..], rule) else { return Ranking { suggestions, caveat: None } };
    match board.suggest_best(STANDARD_GUESSES, count, &limits.clone().until(&deadline)) {
        Outcome::Solved(suggestions) => Ranking { suggestions, caveat: None },
        Outcome::Unsolvable => Ranking { suggestions, caveat: Some(Caveat::NoSureWin) },
        Outcome::Stopped(_) => Ranking { suggestions, caveat: Some(Caveat::SearchStopped) },
    }
}

/// A guess's merit over several boards.
struct JointScore {
    guess: Code,
    /// Whether it is the only candidate of some board.
    is_sure_win: bool,
    /// The sum of its entropy scores, less a bonus for its chances to win. Lower is better.
    score: f64,
}

/// The `count` best guesses for several boards that all get each guess, as in Quordle.
///
/// A board with one candidate is finished first. Otherwise the best guess gives the most information over all boards.
/// A word that is far less likely than another on its board is not counted.
pub fn suggest_for_boards<'g>(boards: &[Assistant<'g>], count: usize) -> Vec<Suggestion<'g>> {
    let positions: Vec<_> = boards.iter().filter_map(Assistant::likely_position).collect();
    let Some(first) = positions.first() else { return Vec::new() };
    let mut ranked: Vec<JointScore> =
        first.legal().iter().map(|&guess| JointScore { guess, is_sure_win: false, score: 0.0 }).collect();
    for position in &positions {
        let scores = Greedy::Entropy.scores(position);
        let win_bonus = WIN_BITS / position.candidates().len() as f64;
        ranked.retain_mut(|joint| {
            // A guess must be legal on every open board.
            let Ok(index) = position.legal().binary_search(&joint.guess) else { return false };
            joint.score += scores[index] - if position.is_candidate(joint.guess) { win_bonus } else { 0.0 };
            joint.is_sure_win |= position.candidates() == [joint.guess];
            true
        });
    }
    ranked.sort_by(|a, b| b.is_sure_win.cmp(&a.is_sure_win).then(a.score.total_cmp(&b.score)));
    Suggestion::list(ranked.iter().take(count).map(|joint| joint.guess), &positions)
}
