//! The arguments that say which game is meant, and who plays it.

use anyhow::Context;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use cli_common::arguments::Threads;
use cli_common::output;
use cli_common::progress::Progress;
use mastermind::compare::Stage;
use mastermind::{Game, InputError, Limits, Player, PlayerKind, Rules, Setup};

#[derive(clap::Args)]
#[command(next_help_heading = "Game")]
pub struct Size {
    /// The pegs of a code
    #[arg(long, value_name = "N", default_value_t = 4)]
    pegs: usize,
    /// The number of colours to choose from, or their names, such as red,white,black,yellow,blue,green
    #[arg(long, visible_alias = "colors", value_name = "N|NAMES", default_value = "8")]
    colours: String,
    /// Let a colour appear twice, in secrets and in guesses
    #[arg(long)]
    repeats: bool,
}

impl Size {
    pub fn game(&self) -> anyhow::Result<Game> {
        self.game_with("")
    }

    /// The game, which takes on the colours that `secret` names, unless the flag names them all.
    pub fn game_with(&self, secret: &str) -> anyhow::Result<Game> {
        let names: Vec<&str> = self
            .colours
            .split(if self.colours.contains(',') { ',' } else { ' ' })
            .map(str::trim)
            .filter(|name| !name.is_empty())
            .collect();
        let rules = match names[..] {
            [count] if !count.starts_with(char::is_alphabetic) => {
                let count = count.parse().context("--colours takes a number, or names with commas between them")?;
                Rules::new(self.pegs, count, self.repeats)?.adopting(secret, &[])
            }
            _ => Rules::new(self.pegs, names.len(), self.repeats)?.with_names(names).context("--colours")?,
        };
        Ok(Game::new(rules)?)
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Players")]
pub struct PlayerFlags {
    /// The guesses after which a game is lost
    #[arg(long, visible_alias = "max-guesses", value_name = "N", default_value_t = Setup::DEFAULT_TRIES)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=250))]
    pub tries: u8,
    /// Switch off a rule of the novice and the expert; may be repeated
    #[arg(long, value_name = "RULE", value_delimiter = ',')]
    without: Vec<String>,
    #[command(flatten)]
    threads: Threads,
}

impl PlayerFlags {
    pub fn setup(&self) -> Result<Setup, InputError> {
        let mut setup = Setup::default().tries(self.tries.into()).threads(self.threads.get());
        for rule in &self.without {
            setup = setup.without(rule)?;
        }
        Ok(setup)
    }
}

pub fn player_parser() -> impl TypedValueParser<Value = PlayerKind> {
    let value = |kind: &PlayerKind| PossibleValue::new(kind.name()).aliases(kind.alias()).help(kind.description());
    PossibleValuesParser::new(PlayerKind::ALL.iter().map(value)).try_map(|name| name.parse::<PlayerKind>())
}

/// Makes a player, or says why the optimal one cannot be made.
pub fn player(setup: &Setup, kind: PlayerKind, game: &Game, limits: &Limits) -> Option<Player> {
    // Only the optimal player takes long enough for the spinner to appear.
    let progress = Progress::spinner(Stage::Searching.to_string());
    let player = setup.player(kind, game, limits);
    drop(progress);
    player.map_err(output::notice).ok()
}
