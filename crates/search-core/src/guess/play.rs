//! Playing a strategy against one secret, or against all.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::{Code, Feedback, GuessingGame, Knowledge};
use crate::threads::on_threads;
use crate::{Limits, Outcome};

/// A way to choose guesses. It never sees the secret, and must choose alike in like positions; derive
/// any randomness from the history.
pub trait Strategy<G>: Sync {
    /// The next guess; `None` gives the game up.
    fn choose(&self, knowledge: &Knowledge<'_, G>) -> Option<Code>;
}

/// One game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Transcript {
    /// The secret.
    pub secret: Code,
    /// Each guess and its feedback.
    pub turns: Vec<(Code, Feedback)>,
}

impl Transcript {
    /// Whether the last guess was the secret.
    pub fn is_won(&self) -> bool {
        self.turns.last().is_some_and(|&(guess, _)| guess == self.secret)
    }
}

/// The results of many games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// How many games were won in 1, 2, 3, … guesses, up to the most that any took.
    pub histogram: Vec<usize>,
    /// How many were not won.
    pub lost: usize,
}

impl Tally {
    /// The games won.
    pub fn wins(&self) -> usize {
        self.histogram.iter().sum()
    }

    /// The guesses of all the games won.
    pub fn total(&self) -> usize {
        (1..).zip(&self.histogram).map(|(guesses, games)| guesses * games).sum()
    }

    /// The most guesses that a win took.
    pub fn worst(&self) -> usize {
        self.histogram.len()
    }
}

/// From each game's number of guesses, or `None` for a loss.
impl FromIterator<Option<NonZeroUsize>> for Tally {
    fn from_iter<I: IntoIterator<Item = Option<NonZeroUsize>>>(games: I) -> Self {
        let mut tally = Self::default();
        for game in games {
            let Some(guesses) = game else {
                tally.lost += 1;
                continue;
            };
            tally.histogram.resize(tally.histogram.len().max(guesses.get()), 0);
            tally.histogram[guesses.get() - 1] += 1;
        }
        tally
    }
}

impl<'a> FromIterator<&'a Transcript> for Tally {
    fn from_iter<I: IntoIterator<Item = &'a Transcript>>(games: I) -> Self {
        games.into_iter().map(|game| NonZeroUsize::new(game.turns.len()).filter(|_| game.is_won())).collect()
    }
}

/// Plays on from `start` until `secret` is guessed, the strategy gives up, or the game has had
/// `max_guesses`. A secret that is not a candidate ends the game once no candidate fits.
pub fn play<G: GuessingGame>(
    start: &Knowledge<'_, G>,
    strategy: &(impl Strategy<G> + ?Sized),
    secret: Code,
    max_guesses: usize,
) -> Transcript {
    let mut knowledge = start.clone();
    let mut game = Transcript { secret, turns: start.history().to_vec() };
    while game.turns.len() < max_guesses && !game.is_won() {
        let Some(guess) = strategy.choose(&knowledge) else { break };
        let feedback = knowledge.game().feedback(guess, secret);
        game.turns.push((guess, feedback));
        if knowledge.observe(guess, feedback).is_err() {
            break;
        }
    }
    game
}

/// What [`play`] gives for each candidate, in their order. Games share their work for as long as
/// they go alike, so the strategy is asked once in each position. The time limit and the token of
/// `limits` are looked at between two guesses, and are the [deadline](Knowledge::until) of each position.
pub fn play_all<G: GuessingGame>(
    start: &Knowledge<'_, G>,
    strategy: &(impl Strategy<G> + ?Sized),
    max_guesses: usize,
    threads: NonZeroUsize,
    limits: &Limits,
) -> Outcome<Vec<Transcript>> {
    let deadline = limits.deadline();
    if let Some(stop) = deadline.reached() {
        return Outcome::Stopped(stop);
    }
    let mut games = Vec::new();
    let mut branches = Vec::new();
    expand(&start.clone().until(&deadline), strategy, max_guesses, &mut games, &mut branches);
    branches.sort_by_key(|branch| std::cmp::Reverse(branch.candidates().len()));
    let next = AtomicUsize::new(0);
    let work = || {
        let mut games = Vec::new();
        let mut open = Vec::new();
        while let Some(position) = open.pop().or_else(|| branches.get(next.fetch_add(1, Ordering::Relaxed)).cloned()) {
            deadline.reached().map_or(Ok(()), Err)?;
            expand(&position, strategy, max_guesses, &mut games, &mut open);
        }
        Ok(games)
    };
    for part in on_threads(threads.get().min(branches.len()), work) {
        match part {
            Ok(part) => games.extend(part),
            Err(stop) => return Outcome::Stopped(stop),
        }
    }
    // The last guesses may have been chosen in haste.
    if let Some(stop) = deadline.reached() {
        return Outcome::Stopped(stop);
    }
    games.sort_by_key(|game| game.secret);
    Outcome::Solved(games)
}

/// Plays one guess, and sorts the candidates into games that have `ended` and positions still `open`.
fn expand<'g, G: GuessingGame>(
    position: &Knowledge<'g, G>,
    strategy: &(impl Strategy<G> + ?Sized),
    max_guesses: usize,
    ended: &mut Vec<Transcript>,
    open: &mut Vec<Knowledge<'g, G>>,
) {
    let history = position.history();
    let Some(guess) = (history.len() < max_guesses).then(|| strategy.choose(position)).flatten() else {
        return ended
            .extend(position.candidates().iter().map(|&secret| Transcript { secret, turns: history.to_vec() }));
    };
    for (feedback, group) in position.split(guess) {
        if group == [guess] {
            ended.push(Transcript { secret: guess, turns: [history, &[(guess, feedback)]].concat() });
        } else {
            open.push(position.branch(guess, feedback, &group));
        }
    }
}
