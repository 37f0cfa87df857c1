//! The trait that describes a guessing game.

/// A code, by its number from 0. Where guesses tie, the lowest number wins, so number them in the
/// order that ties should go.
pub type Code = u32;

/// An answer to a guess, by its number from 0.
pub type Feedback = u32;

/// Codes, and the feedback that a guess gets from a secret. The first three methods define a game;
/// the others make it narrower or faster.
pub trait GuessingGame: Sync {
    /// The number of codes that can be guessed.
    fn code_count(&self) -> u32;

    /// One more than the greatest feedback. Some numbers may be unused.
    fn feedback_count(&self) -> u32;

    /// It need not be symmetric. A guess wins exactly when it is the secret, and the feedback that
    /// it then gets must be one that it gets from no other secret.
    fn feedback(&self, guess: Code, secret: Code) -> Feedback;

    /// The codes that can be the secret, in ascending order; by default, all.
    fn secrets(&self) -> Vec<Code> {
        (0..self.code_count()).collect()
    }

    /// Calls `row` for each of `secrets` in turn, with its feedback to each of `guesses`.
    ///
    /// Nearly all feedback is asked for here, so this is the method to vectorise.
    fn rows(&self, secrets: &[Code], guesses: &[Code], mut row: impl FnMut(&[Feedback])) {
        let mut feedbacks = Vec::with_capacity(guesses.len());
        for &secret in secrets {
            feedbacks.clear();
            feedbacks.extend(guesses.iter().map(|&guess| self.feedback(guess, secret)));
            row(&feedbacks);
        }
    }

    /// Those of `legal`, in order, that may still be guessed after `guess` got `feedback`; or `None`,
    /// the default, in a game that restricts nothing. A code that could be the secret must stay.
    fn restrict(&self, guess: Code, feedback: Feedback, legal: &[Code]) -> Option<Vec<Code>> {
        let _ = (guess, feedback, legal);
        None
    }

    /// Removes from `guesses` any that a symmetry of the position makes no better than a lower one
    /// that stays, keeping the order. The position is `history` from the start of the game, which leaves `candidates`.
    fn drop_symmetric(&self, history: &[(Code, Feedback)], candidates: &[Code], guesses: &mut Vec<Code>) {
        let _ = (history, candidates, guesses);
    }

    /// A total that finding each of `candidates` cannot beat, or `None` if they cannot all be found
    /// in `guesses_left`. The exact search already knows what follows from their number alone.
    fn least_total(&self, candidates: &[Code], guesses_left: u32) -> Option<u32> {
        let _ = (candidates, guesses_left);
        Some(0)
    }
}
