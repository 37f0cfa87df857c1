//! The arguments that say which game is meant, and who plays it.

use std::num::NonZeroUsize;
use std::time::Duration;

use clap::ValueEnum;
use cli_common::progress::Progress;
use cli_common::{arguments, output};
use mastermind::expert::System;
use mastermind::guess::{Greedy, Plan};
use mastermind::optimal::{self, Options};
use mastermind::{Game, Limits, Outcome, Player, Rules};

const SEARCH_TIME: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
#[command(next_help_heading = "Game")]
pub struct Size {
    /// The pegs of a code
    #[arg(long, value_name = "N", default_value_t = 4)]
    pegs: usize,
    /// The colours to choose from
    #[arg(long, visible_alias = "colors", value_name = "N", default_value_t = 8)]
    colours: usize,
    /// Let a colour appear twice, in secrets and in guesses
    #[arg(long)]
    repeats: bool,
}

impl Size {
    pub fn game(&self) -> anyhow::Result<Game> {
        Ok(Game::new(Rules::new(self.pegs, self.colours, self.repeats)?)?)
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Name {
    /// Rules, and a memory of two rows
    Novice,
    /// Rules, and notes of every row
    Expert,
    /// The first code that fits
    Consistent,
    /// The smallest largest group
    Knuth,
    /// The fewest codes left on average
    #[value(alias = "irving")]
    ExpectedSize,
    /// The most information
    Entropy,
    /// The most groups
    Parts,
    /// The fewest guesses in total, by search
    Optimal,
}

impl Name {
    pub fn text(self) -> String {
        self.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
    }
}

/// The time limit of a game with a person, who may take any time.
#[derive(clap::Args)]
pub struct Thinking {
    /// The most time to think about one guess [default: 30 for the optimal player's search, and otherwise any]
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
}

impl Thinking {
    pub fn limits(&self) -> Limits {
        self.time_limit.into_iter().fold(Limits::none(), Limits::timeout)
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Players")]
pub struct Casting {
    /// The guesses after which a game is lost
    #[arg(long, visible_alias = "max-guesses", value_name = "N", default_value_t = 10)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=250))]
    tries: u8,
    /// Switch off a rule of the novice and the expert; may be repeated
    #[arg(long, value_name = "RULE", value_delimiter = ',')]
    without: Vec<String>,
    #[command(flatten)]
    threads: arguments::Threads,
}

impl Casting {
    pub fn tries(&self) -> usize {
        self.tries.into()
    }

    pub fn threads(&self) -> NonZeroUsize {
        self.threads.get()
    }

    /// `None`, after a notice, if the optimal player's search proves no tree the best within `limits`.
    pub fn player(&self, name: Name, game: &Game, seed: u64, limits: Limits) -> anyhow::Result<Option<Player>> {
        // The expert has every rule, so it knows a misspelt one; the novice just lacks some.
        self.without.iter().try_for_each(|rule| System::expert().without(rule).map(drop))?;
        let weakened = |mut system: System| {
            for rule in &self.without {
                if system.rules().any(|own| own.name().eq_ignore_ascii_case(rule.trim())) {
                    system = system.without(rule)?;
                }
            }
            anyhow::Ok(Player::Reasoning(system.seed(seed)))
        };
        Ok(Some(match name {
            Name::Novice => weakened(System::novice())?,
            Name::Expert => weakened(System::expert())?,
            Name::Consistent => Player::OneStep(Greedy::FirstCandidate),
            Name::Knuth => Player::OneStep(Greedy::WorstCase),
            Name::ExpectedSize => Player::OneStep(Greedy::ExpectedSize),
            Name::Entropy => Player::OneStep(Greedy::Entropy),
            Name::Parts => Player::OneStep(Greedy::MostParts),
            Name::Optimal => return Ok(self.optimal(game, limits)),
        }))
    }

    fn optimal(&self, game: &Game, limits: Limits) -> Option<Player> {
        let progress = Progress::spinner("searching for the optimal strategy");
        let options = Options::default().max_guesses(self.tries.into()).threads(self.threads());
        let time = limits.deadline().time_left().unwrap_or(SEARCH_TIME);
        let outcome = optimal::search(game, &options.limits(limits.timeout(time)), |_| ()).outcome;
        drop(progress);
        let reason = match outcome {
            Outcome::Solved(Plan { stopped: Some(stop), .. }) | Outcome::Stopped(stop) => stop.to_string(),
            Outcome::Solved(plan) => return Some(Player::Tree(plan.tree)),
            Outcome::Unsolvable => format!("no strategy always wins in {} tries", self.tries),
        };
        output::notice(format_args!("the optimal player cannot play: {reason}"));
        None
    }
}
