//! The built-in players by name, and the settings that they are made with.

use std::fmt;
use std::num::NonZeroUsize;
use std::str::FromStr;
use std::time::Duration;

use common::InputError;
use common::words::{quote, suggestion};
use search_core::guess::{Greedy, Plan};
use search_core::{Limits, Outcome, Stop};

use crate::expert::System;
use crate::game::Game;
use crate::optimal;
use crate::player::Player;

/// The time for the optimal player's search when no limit is given. Its time grows so fast with the size of the game
/// that a comparison of all the players might otherwise never end.
const DEFAULT_SEARCH_TIME: Duration = Duration::from_secs(30);

/// A built-in player. It prints as its name, and parses from its name or an alias in any letter case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PlayerKind {
    /// The expert system with its plainest rules, and a memory of two rows.
    Novice,
    /// The expert system with all its rules, and a memory of every row.
    Expert,
    /// Plays the first consistent code (Shapiro, 1983).
    Consistent,
    /// Minimises the size of the largest part (Knuth, 1977).
    Knuth,
    /// Minimises the expected number of codes left (Irving, 1979).
    ExpectedSize,
    /// Maximises the entropy of the score (Neuwirth, 1982).
    Entropy,
    /// Maximises the number of parts (Kooi, 2005).
    Parts,
    /// Follows a decision tree with the fewest guesses in total, which it searches for first.
    Optimal,
}

impl PlayerKind {
    /// Every built-in player.
    pub const ALL: &[Self] = &[
        Self::Novice,
        Self::Expert,
        Self::Consistent,
        Self::Knuth,
        Self::ExpectedSize,
        Self::Entropy,
        Self::Parts,
        Self::Optimal,
    ];

    /// Its name on the command line and in reports.
    pub fn name(self) -> &'static str {
        match self {
            Self::Novice => "novice",
            Self::Expert => "expert",
            Self::Consistent => "consistent",
            Self::Knuth => "knuth",
            Self::ExpectedSize => "expected-size",
            Self::Entropy => "entropy",
            Self::Parts => "parts",
            Self::Optimal => "optimal",
        }
    }

    /// Another name that it is known by.
    pub fn alias(self) -> Option<&'static str> {
        (self == Self::ExpectedSize).then_some("irving")
    }

    /// How it chooses, in a few words for a menu.
    pub fn description(self) -> &'static str {
        match self {
            Self::Novice => "Rules, and a memory of two rows",
            Self::Expert => "Rules, and notes of every row",
            Self::Consistent => "The first code that fits",
            Self::Knuth => "The smallest largest group",
            Self::ExpectedSize => "The fewest codes left on average",
            Self::Entropy => "The most information",
            Self::Parts => "The most groups",
            Self::Optimal => "The fewest guesses in total, by search",
        }
    }
}

impl fmt::Display for PlayerKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for PlayerKind {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let name = text.trim().to_lowercase();
        Self::ALL.iter().copied().find(|kind| kind.name() == name || kind.alias() == Some(&name)).ok_or_else(|| {
            let hint = suggestion(&name, Self::ALL.iter().map(|kind| kind.name()));
            InputError::unknown_name(format!("there is no player {}{hint}", quote(text)))
        })
    }
}

/// Why the optimal player could not be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoOptimalPlayer {
    /// The search was stopped before it proved a tree the best.
    #[error("the optimal player cannot play: {0}")]
    Stopped(Stop),
    /// It is proved that no tree wins every game in this many tries.
    #[error("the optimal player cannot play: no strategy always wins in {0} tries")]
    TooFewTries(usize),
}

/// The settings that players are made with. By default: ten tries, one thread, the seed 0, and every rule.
///
/// ```
/// use mastermind::{Game, Limits, Notes, Rules, Setup};
///
/// let game = Game::new(Rules::CLASSIC)?;
/// let knuth = Setup::default().player("knuth".parse()?, &game, &Limits::none())?;
/// let opening = knuth.next_move(&Notes::new(&game), &Limits::none()).unwrap();
/// assert_eq!(game.rules().signs(opening.guess), "1122");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Setup {
    pub(crate) tries: usize,
    pub(crate) threads: NonZeroUsize,
    seed: u64,
    disabled_rules: Vec<String>,
}

impl Default for Setup {
    fn default() -> Self {
        Self { tries: Self::DEFAULT_TRIES.into(), threads: NonZeroUsize::MIN, seed: 0, disabled_rules: Vec::new() }
    }
}

impl Setup {
    /// The tries of the assignment's game.
    pub const DEFAULT_TRIES: u8 = 10;

    /// Sets the number of guesses after which a game is lost.
    pub fn tries(self, tries: usize) -> Self {
        Self { tries, ..self }
    }

    /// Sets the number of threads for the optimal player's search, and for comparisons.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Sets the seed of the hunches.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Switches off a rule of the expert, and of the novice if it has that rule.
    ///
    /// # Errors
    /// If there is no built-in rule of that name.
    pub fn without(mut self, rule: &str) -> Result<Self, InputError> {
        // The expert has every built-in rule, so it can tell a misspelt name.
        let _ = System::expert().without(rule)?;
        self.disabled_rules.push(rule.trim().to_lowercase());
        Ok(self)
    }

    /// Makes a player for `game`. Only the optimal player needs `limits`, for its search, which gets 30 seconds if
    /// they have no time limit.
    ///
    /// # Errors
    /// If that search does not prove a tree the best.
    pub fn player(&self, kind: PlayerKind, game: &Game, limits: &Limits) -> Result<Player, NoOptimalPlayer> {
        Ok(match kind {
            PlayerKind::Novice => self.reasoning_player(System::novice()),
            PlayerKind::Expert => self.reasoning_player(System::expert()),
            PlayerKind::Consistent => Player::OneStep(Greedy::FirstCandidate),
            PlayerKind::Knuth => Player::OneStep(Greedy::WorstCase),
            PlayerKind::ExpectedSize => Player::OneStep(Greedy::ExpectedSize),
            PlayerKind::Entropy => Player::OneStep(Greedy::Entropy),
            PlayerKind::Parts => Player::OneStep(Greedy::MostParts),
            PlayerKind::Optimal => self.optimal_player(game, limits)?,
        })
    }

    pub(crate) fn reasoning_player(&self, mut system: System) -> Player {
        for rule in &self.disabled_rules {
            system.remove_rule(rule);
        }
        Player::Reasoning(system.seed(self.seed))
    }

    fn optimal_player(&self, game: &Game, limits: &Limits) -> Result<Player, NoOptimalPlayer> {
        let time = limits.deadline().time_left().unwrap_or(DEFAULT_SEARCH_TIME);
        let options = optimal::Options::default().max_guesses(self.tries).threads(self.threads);
        match optimal::search(game, &options.limits(limits.clone().timeout(time)), |_| ()).outcome {
            Outcome::Solved(Plan { stopped: Some(stop), .. }) | Outcome::Stopped(stop) => {
                Err(NoOptimalPlayer::Stopped(stop))
            }
            Outcome::Solved(plan) => Ok(Player::Tree(plan.tree)),
            Outcome::Unsolvable => Err(NoOptimalPlayer::TooFewTries(self.tries)),
        }
    }
}
