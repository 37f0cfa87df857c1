//! The players, and their records over all secrets.

use std::num::NonZeroUsize;

use search_core::guess::{Code, Greedy, Knowledge, Strategy, Tally, Transcript, Tree, play_all};
use search_core::{Limits, Outcome};

use crate::Game;
use crate::expert::{Firing, System};

/// Any way to choose guesses.
#[derive(Debug)]
#[non_exhaustive]
pub enum Player {
    /// An expert system. It is shown the rows, and nothing of the list of codes.
    Reasoning(System),
    /// A one-step rule.
    OneStep(Greedy),
    /// A tree, such as one from [`optimal::search`](crate::optimal::search).
    Tree(Tree),
}

impl Player {
    /// The next guess, with the rules that fired for it if there are any.
    pub fn explain(&self, knowledge: &Knowledge<'_, Game>) -> (Option<Code>, Vec<Firing>) {
        let Self::Reasoning(system) = self else { return (self.choose(knowledge), Vec::new()) };
        let game = knowledge.game();
        let reasoning =
            system.reason(game.rules(), &knowledge.history().iter().map(|&turn| game.row_of(turn)).collect::<Vec<_>>());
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

/// A loss is longer than any win.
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

    /// The secrets that this player finds sooner than `other` does.
    pub fn beats(&self, other: &Self) -> usize {
        self.0.iter().zip(&other.0).filter(|(own, other)| length(own) < length(other)).count()
    }
}
