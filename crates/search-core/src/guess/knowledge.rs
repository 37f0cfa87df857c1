//! What is known part of the way through a game.

use std::fmt;
use std::sync::Arc;

use super::{Code, Feedback, GuessingGame};
use crate::{Deadline, Stop};

/// The guesses so far, and the secrets that fit them. It is cheap to clone.
pub struct Knowledge<'g, G> {
    game: &'g G,
    history: Vec<(Code, Feedback)>,
    now: Stage,
    before: Vec<Stage>,
    /// Whether `history` is the whole story, which a game's symmetries rely on.
    pub(super) is_from_start: bool,
    deadline: Option<Deadline>,
}

#[derive(Clone)]
struct Stage {
    candidates: Arc<[Code]>,
    legal: Arc<[Code]>,
}

/// No candidate would give this feedback.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Contradiction;

impl fmt::Display for Contradiction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("no secret fits this feedback and the earlier ones")
    }
}

impl std::error::Error for Contradiction {}

impl<'g, G: GuessingGame> Knowledge<'g, G> {
    /// The start of a game.
    ///
    /// # Panics
    /// If the game has no secrets.
    pub fn new(game: &'g G) -> Self {
        let start = Self::among(game, game.secrets(), (0..game.code_count()).collect()).expect("a game has a secret");
        Self { is_from_start: true, ..start }
    }

    /// A position with no history, in which the secret is one of `candidates`. They may be guessed,
    /// and so may `legal`. Numbers that are not codes of the game are left out.
    ///
    /// # Errors
    /// If there is no candidate.
    pub fn among(game: &'g G, mut candidates: Vec<Code>, mut legal: Vec<Code>) -> Result<Self, Contradiction> {
        legal.extend(&candidates);
        for codes in [&mut candidates, &mut legal] {
            codes.retain(|&code| code < game.code_count());
            codes.sort();
            codes.dedup();
        }
        if candidates.is_empty() {
            return Err(Contradiction);
        }
        let now = Stage { candidates: candidates.into(), legal: legal.into() };
        Ok(Self { game, history: Vec::new(), now, before: Vec::new(), is_from_start: false, deadline: None })
    }

    /// Gives the strategies that choose here, and in the positions that follow, only until `deadline`. After
    /// that, a [`Greedy`](super::Greedy) rule takes the best of the guesses that it has judged.
    #[must_use]
    pub fn until(self, deadline: &Deadline) -> Self {
        Self { deadline: Some(deadline.clone()), ..self }
    }

    /// Why a strategy should choose at once, if its [deadline](Self::until) has passed.
    pub fn overdue(&self) -> Option<Stop> {
        self.deadline.as_ref()?.reached()
    }

    /// The [deadline](Self::until), for a strategy to hand on to positions of its own.
    pub fn deadline(&self) -> Option<&Deadline> {
        self.deadline.as_ref()
    }

    /// The game.
    pub fn game(&self) -> &'g G {
        self.game
    }

    /// Takes in the feedback to a guess, legal or not.
    ///
    /// # Errors
    /// If no candidate fits. Nothing changes then, so a slip can be corrected.
    pub fn observe(&mut self, guess: Code, feedback: Feedback) -> Result<(), Contradiction> {
        let fitting: Vec<Code> =
            self.candidates().iter().copied().filter(|&secret| self.game.feedback(guess, secret) == feedback).collect();
        if fitting.is_empty() {
            return Err(Contradiction);
        }
        self.advance(guess, feedback, &fitting);
        Ok(())
    }

    /// Forgets the last guess, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.history.pop();
        self.before.pop().map(|stage| self.now = stage).is_some()
    }

    /// The secrets that fit, in ascending order. There is always at least one.
    pub fn candidates(&self) -> &[Code] {
        &self.now.candidates
    }

    /// The codes that may be guessed next, in ascending order. The candidates are among them.
    pub fn legal(&self) -> &[Code] {
        &self.now.legal
    }

    /// Each guess so far, and its feedback.
    pub fn history(&self) -> &[(Code, Feedback)] {
        &self.history
    }

    /// Whether `code` could be the secret.
    pub fn is_candidate(&self, code: Code) -> bool {
        self.candidates().binary_search(&code).is_ok()
    }

    /// The candidates grouped by their feedback to `guess`, in ascending order of feedback.
    pub fn split(&self, guess: Code) -> Vec<(Feedback, Vec<Code>)> {
        let mut marked: Vec<_> =
            self.candidates().iter().map(|&secret| (self.game.feedback(guess, secret), secret)).collect();
        marked.sort_unstable();
        marked
            .chunk_by(|a, b| a.0 == b.0)
            .map(|group| (group[0].0, group.iter().map(|&(_, secret)| secret).collect()))
            .collect()
    }

    /// The position in one group of [`split`](Self::split).
    pub(super) fn branch(&self, guess: Code, feedback: Feedback, group: &[Code]) -> Self {
        let mut next = self.clone();
        next.advance(guess, feedback, group);
        next
    }

    fn advance(&mut self, guess: Code, feedback: Feedback, fitting: &[Code]) {
        let legal = self.game.restrict(guess, feedback, self.legal()).map_or_else(|| self.now.legal.clone(), Arc::from);
        self.before.push(std::mem::replace(&mut self.now, Stage { candidates: fitting.into(), legal }));
        self.history.push((guess, feedback));
    }
}

impl<G> Clone for Knowledge<'_, G> {
    fn clone(&self) -> Self {
        Self {
            history: self.history.clone(),
            now: self.now.clone(),
            before: self.before.clone(),
            deadline: self.deadline.clone(),
            ..*self
        }
    }
}

impl<G> fmt::Debug for Knowledge<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let candidates = self.now.candidates.len();
        f.debug_struct("Knowledge")
            .field("history", &self.history)
            .field("candidates", &candidates)
            .finish_non_exhaustive()
    }
}
