//! The players, and their records over all secrets.

use std::num::NonZeroUsize;

use common::display::counted;
use search_core::guess::{Code, Greedy, Knowledge, Strategy, Tally, Transcript, Tree, play_all};
use search_core::{Limits, Outcome};

use crate::expert::{Firing, System};
use crate::game::Game;
use crate::notes::Notes;
use crate::rules::{Pegs, Rules};

/// A codebreaker: any way to choose guesses.
///
/// ```
/// use mastermind::guess::Greedy;
/// use mastermind::{Game, Limits, Player, Rules};
///
/// let game = Game::new(Rules::CLASSIC)?;
/// let knuth = Player::OneStep(Greedy::WorstCase);
/// let record = knuth.record(&game, 10, std::num::NonZeroUsize::MIN, &Limits::none()).solved().unwrap();
/// assert_eq!(record.tally().worst(), 5);
/// # Ok::<(), mastermind::InputError>(())
/// ```
#[derive(Debug)]
#[non_exhaustive]
pub enum Player {
    /// An expert system. It is shown the rows, and nothing of the list of codes.
    Reasoning(System),
    /// A greedy rule that looks one guess ahead.
    OneStep(Greedy),
    /// A decision tree, such as one from [`optimal::search`](crate::optimal::search).
    Tree(Tree),
}

/// A player's guess, and its reasons.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// The guess.
    pub guess: Pegs,
    /// The rules that fired, in words. A player without rules says how the guess partitions the candidates.
    pub reasons: Vec<String>,
}

impl Player {
    /// The next guess after `notes`, with its reasons in words; `None` if the player has no guess to make.
    pub fn next_move(&self, notes: &Notes<'_>, limits: &Limits) -> Option<Move> {
        self.next_move_under(notes.knowledge().game().rules(), notes, limits)
    }

    /// The same, with the colours named as `rules` name them.
    pub(crate) fn next_move_under(&self, rules: Rules, notes: &Notes<'_>, limits: &Limits) -> Option<Move> {
        let knowledge = notes.knowledge().clone().until(&limits.deadline());
        let (guess, firings) = self.explain_under(rules, &knowledge);
        let guess = guess?;
        let mut reasons: Vec<String> =
            firings.iter().map(|firing| format!("{}: {}", firing.rule, firing.text)).collect();
        if reasons.is_empty() {
            let kind = if knowledge.is_candidate(guess) { "could win" } else { "is a probe that cannot win" };
            let left = counted(knowledge.candidates().len(), "code");
            let groups = counted(knowledge.split(guess).len(), "group");
            reasons.push(format!("{left} left; this guess {kind}, and makes {groups} of them"));
        }
        Some(Move { guess: knowledge.game().pegs(guess), reasons })
    }

    /// The next guess, with the rules that fired for it if there are any.
    pub fn explain(&self, knowledge: &Knowledge<'_, Game>) -> (Option<Code>, Vec<Firing>) {
        self.explain_under(knowledge.game().rules(), knowledge)
    }

    fn explain_under(&self, rules: Rules, knowledge: &Knowledge<'_, Game>) -> (Option<Code>, Vec<Firing>) {
        let Self::Reasoning(system) = self else { return (self.choose(knowledge), Vec::new()) };
        let game = knowledge.game();
        let reasoning =
            system.reason(rules, &knowledge.history().iter().map(|&turn| game.row_of(turn)).collect::<Vec<_>>());
        (reasoning.guess.and_then(|guess| game.code(guess)), reasoning.firings)
    }

    /// Plays every secret, for up to `max_guesses` guesses, unless the time limit or the token of `limits` comes first.
    pub fn record(&self, game: &Game, max_guesses: usize, threads: NonZeroUsize, limits: &Limits) -> Outcome<Record> {
        play_all(&Knowledge::new(game), self, max_guesses, threads, limits).map(Record)
    }
}

impl Strategy<Game> for Player {
    fn choose(&self, knowledge: &Knowledge<'_, Game>) -> Option<Code> {
        match self {
            Self::Reasoning(_) => self.explain(knowledge).0,
            Self::OneStep(rule) => rule.choose(knowledge),
            Self::Tree(tree) => tree.choose(knowledge),
        }
    }
}

/// One player's games against every secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record(Vec<Transcript>);

/// The guesses of a game, where a loss counts as longer than any win.
fn length(game: &Transcript) -> usize {
    if game.is_won() { game.turns.len() } else { usize::MAX }
}

impl Record {
    /// The games, in the order of their secrets.
    pub fn games(&self) -> &[Transcript] {
        &self.0
    }

    /// The wins by their length, and the losses.
    pub fn tally(&self) -> Tally {
        self.0.iter().collect()
    }

    /// The `count` games that went worst, losses first.
    pub fn hardest(&self, count: usize) -> Vec<&Transcript> {
        let mut games: Vec<_> = self.0.iter().collect();
        games.sort_by_key(|game| std::cmp::Reverse(length(game)));
        games.into_iter().take(count).collect()
    }

    /// The number of secrets that this player finds sooner than `other` does.
    pub fn beats(&self, other: &Self) -> usize {
        self.0.iter().zip(&other.0).filter(|(own, other)| length(own) < length(other)).count()
    }
}
