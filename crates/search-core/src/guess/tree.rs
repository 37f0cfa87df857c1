//! Decision trees, and a checker that knows only the rules of the game.

use std::collections::HashMap;
use std::fmt;
use std::num::NonZeroUsize;

use super::{Code, Feedback, GuessingGame, Knowledge, Strategy, Tally};

/// A complete strategy, written out as the guesses that it makes for each secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    /// Never empty, and in order of their secrets.
    paths: Vec<Vec<Code>>,
}

/// Why a [`Tree`] is not a winning strategy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TreeError {
    /// This secret has no path.
    Missing(Code),
    /// This secret has several.
    Repeated(Code),
    /// A path ends in this code, which cannot be the secret.
    NotACandidate(Code),
    /// The path to this secret has too many guesses.
    TooLong(Code),
    /// The path to this secret guesses it before the end.
    WonEarlier(Code),
    /// On the path to `secret`, `guess` is not allowed.
    #[non_exhaustive]
    Illegal {
        /// The secret.
        secret: Code,
        /// The guess.
        guess: Code,
    },
    /// The paths to these secrets go different ways after the same feedback.
    Inconsistent(Code, Code),
}

impl TreeError {
    /// The error in words, with codes called what `name` calls them.
    pub fn describe(self, name: impl Fn(Code) -> String) -> String {
        match self {
            Self::Missing(secret) => format!("there is no line for {}", name(secret)),
            Self::Repeated(secret) => format!("there are several lines for {}", name(secret)),
            Self::NotACandidate(code) => format!("a line ends in {}, which cannot be the secret", name(code)),
            Self::TooLong(secret) => format!("the line for {} has too many guesses", name(secret)),
            Self::WonEarlier(secret) => format!("the line for {} goes on after it has won", name(secret)),
            Self::Illegal { secret, guess } => {
                format!("the line for {} guesses {} where the rules forbid it", name(secret), name(guess))
            }
            Self::Inconsistent(a, b) => {
                format!("the lines for {} and {} guess differently after the same feedback", name(a), name(b))
            }
        }
    }
}

impl fmt::Display for TreeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(|code| format!("code {code}")))
    }
}

impl std::error::Error for TreeError {}

impl Tree {
    /// A tree of `paths`, each of which ends in its secret. `None` if there is none, or one is empty.
    pub fn new(mut paths: Vec<Vec<Code>>) -> Option<Self> {
        paths.sort_by(|a, b| a.last().cmp(&b.last()));
        paths.first().is_some_and(|first| !first.is_empty()).then_some(Self { paths })
    }

    /// The guesses for each secret, ending in it, in ascending order of secrets.
    pub fn paths(&self) -> &[Vec<Code>] {
        &self.paths
    }

    /// The first guess.
    pub fn opener(&self) -> Code {
        self.paths[0][0]
    }

    /// The guesses summed over all secrets.
    pub fn total(&self) -> usize {
        self.paths.iter().map(Vec::len).sum()
    }

    /// How many secrets take each number of guesses.
    pub fn tally(&self) -> Tally {
        self.paths.iter().map(|path| NonZeroUsize::new(path.len())).collect()
    }

    /// Replays every path from `start`, and confirms that a player who sees only the feedback could
    /// follow them all, by legal guesses, and win within `max_guesses` more.
    ///
    /// # Errors
    /// The first fault found.
    pub fn check<G: GuessingGame>(&self, start: &Knowledge<'_, G>, max_guesses: usize) -> Result<(), TreeError> {
        let game = start.game();
        let secrets = self.paths.iter().map(|path| path[path.len() - 1]).collect::<Vec<_>>();
        let stranger =
            secrets.iter().find(|&&secret| !start.is_candidate(secret)).map(|&code| TreeError::NotACandidate(code));
        let repeated = secrets.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| TreeError::Repeated(pair[0]));
        let missing = start
            .candidates()
            .iter()
            .find(|secret| secrets.binary_search(secret).is_err())
            .map(|&secret| TreeError::Missing(secret));
        stranger.or(repeated).or(missing).map_or(Ok(()), Err)?;

        let mut decisions: HashMap<Vec<(Code, Feedback)>, (Code, Code)> = HashMap::new();
        for (path, &secret) in self.paths.iter().zip(&secrets) {
            if path.len() > max_guesses {
                return Err(TreeError::TooLong(secret));
            }
            if path[..path.len() - 1].contains(&secret) {
                return Err(TreeError::WonEarlier(secret));
            }
            let mut seen: Vec<(Code, Feedback)> = Vec::new();
            for &guess in path {
                let forbids = |&(earlier, feedback): &(Code, Feedback)| {
                    game.restrict(earlier, feedback, &[guess]).is_some_and(|legal| legal.is_empty())
                };
                if start.legal().binary_search(&guess).is_err() || seen.iter().any(forbids) {
                    return Err(TreeError::Illegal { secret, guess });
                }
                let &mut (decided, witness) = decisions.entry(seen.clone()).or_insert((guess, secret));
                if decided != guess {
                    return Err(TreeError::Inconsistent(witness, secret));
                }
                seen.push((guess, game.feedback(guess, secret)));
            }
        }
        Ok(())
    }
}

/// A tree made from the start of a game plays it. It gives up in a position that is off its paths.
impl<G: GuessingGame> Strategy<G> for Tree {
    fn choose(&self, knowledge: &Knowledge<'_, G>) -> Option<Code> {
        let at = self.paths.binary_search_by_key(&knowledge.candidates().first(), |path| path.last()).ok()?;
        let mut path = self.paths[at].iter().copied();
        knowledge.history().iter().all(|&(guess, _)| path.next() == Some(guess)).then(|| path.next())?
    }
}
