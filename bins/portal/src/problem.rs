//! The arguments that several commands share.

use std::path::{Path, PathBuf};

use clap::builder::TypedValueParser;
use cli_common::input::Input;
use cli_common::{arguments, output};
use portal::{Aim, Algorithm, Board, InputError, Limits, Rules, Switch};

/// A board takes under 100 bytes, so this leaves ample room for comments.
const MAX_FILE_BYTES: u64 = 1 << 20;
/// Room for about 60 million positions. Only `objects=all` and boards full of ice come near it.
const MAX_MEMORY_BYTES: usize = 2 << 30;

#[derive(clap::Args)]
pub struct Switches {
    /// Depart from the default rules; may be repeated
    #[arg(long = "rule", value_name = "SWITCH", value_delimiter = ',')]
    #[arg(ignore_case = true, value_parser = arguments::one_of(Switch::ALL, Switch::name))]
    pub switches: Vec<Switch>,
}

impl Switches {
    pub fn rules(&self) -> Result<Rules, InputError> {
        Rules::new(self.switches.iter().copied())
    }
}

#[derive(clap::Args)]
pub struct Variant {
    /// Take the rival off the board
    #[arg(long)]
    no_rival: bool,
    #[command(flatten)]
    pub switches: Switches,
}

impl Variant {
    /// The board in `file`, or the example, with its name.
    pub fn load(&self, file: Option<&Path>) -> anyhow::Result<(String, Board)> {
        let input = Input::read_or(file, MAX_FILE_BYTES, portal::EXAMPLE)?;
        let board = input.parse(str::parse)?;
        Ok((input.name, self.adjust(board)))
    }

    fn adjust(&self, board: Board) -> Board {
        if self.no_rival { board.without_rival() } else { board }
    }
}

#[derive(clap::Args)]
pub struct Problem {
    /// A board; - is standard input
    pub file: Option<PathBuf>,
    /// Take this built-in level instead of a file
    #[arg(long, value_name = "N", conflicts_with = "file")]
    level: Option<usize>,
    #[command(flatten)]
    variant: Variant,
}

impl Problem {
    pub fn load(&self) -> anyhow::Result<(Board, Rules)> {
        let rules = self.variant.switches.rules()?;
        let board = match self.level {
            Some(number) => self.variant.adjust(portal::level(number)?),
            None => self.variant.load(self.file.as_deref())?.1,
        };
        Ok((board, rules))
    }
}

#[derive(clap::Args)]
pub struct Goal {
    /// Count only a win with the three gems in a chain
    #[arg(long)]
    bonus: bool,
}

impl Goal {
    pub fn aim(&self) -> Aim {
        if self.bonus { Aim::Bonus } else { Aim::Portal }
    }

    /// Warns if the bonus is wanted on a board that cannot give it.
    pub fn notice_missing_gems(&self, board: &Board) {
        if self.bonus && board.gems() < 3 {
            output::notice(format_args!("the bonus takes three gems, and the board has {}", board.gems()));
        }
    }
}

pub fn algorithm() -> impl TypedValueParser<Value = Algorithm> {
    arguments::one_of(Algorithm::ALL, Algorithm::name)
}

pub fn within_memory(limits: Limits) -> Limits {
    limits.max_memory(MAX_MEMORY_BYTES)
}
