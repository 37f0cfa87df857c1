//! The arguments that several commands share.

use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::builder::TypedValueParser;
use cli_common::input::Input;
use cli_common::{arguments, output};
use portal::{Aim, Algorithm, Board, InputError, Limits, Rules, Switch};

const MOST_BYTES: u64 = 1 << 20;
/// About 60 million positions. Only `objects=all` and boards full of ice come near it.
const MOST_MEMORY: usize = 2 << 30;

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
pub struct Reading {
    /// Take the rival off the board
    #[arg(long)]
    no_rival: bool,
    #[command(flatten)]
    pub switches: Switches,
}

impl Reading {
    /// The board in `file`, or the example, with its name.
    pub fn load(&self, file: Option<&Path>) -> anyhow::Result<(String, Board)> {
        let input = Input::read_or(file, MOST_BYTES, portal::EXAMPLE)?;
        let board = input.parse(str::parse)?;
        Ok((input.name, self.adjust(board)))
    }

    /// The built-in `level` if one is named, and otherwise as [`load`](Self::load).
    fn choose(&self, file: Option<&Path>, level: Option<usize>) -> anyhow::Result<Board> {
        let Some(number) = level else { return Ok(self.load(file)?.1) };
        let levels = portal::levels();
        let board = levels.get(number.wrapping_sub(1));
        let board =
            board.with_context(|| format!("there is no level {number}: they run from 1 to {}", levels.len()))?;
        Ok(self.adjust(*board))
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
    reading: Reading,
}

impl Problem {
    pub fn load(&self) -> anyhow::Result<(Board, Rules)> {
        let rules = self.reading.switches.rules()?;
        Ok((self.reading.choose(self.file.as_deref(), self.level)?, rules))
    }
}

#[derive(clap::Args)]
pub struct Wish {
    /// Count only a win with the three gems in a chain
    #[arg(long)]
    bonus: bool,
}

impl Wish {
    pub fn aim(&self, board: &Board) -> Aim {
        if self.bonus && board.gems() < 3 {
            output::notice(format_args!("the bonus takes three gems, and the board has {}", board.gems()));
        }
        if self.bonus { Aim::Bonus } else { Aim::Portal }
    }
}

/// What to add to "win" in a sentence.
pub fn manner(aim: Aim) -> &'static str {
    if aim == Aim::Bonus { " with the bonus" } else { "" }
}

pub fn algorithm() -> impl TypedValueParser<Value = Algorithm> {
    arguments::one_of(Algorithm::ALL, Algorithm::name)
}

pub fn within_memory(limits: Limits) -> Limits {
    limits.max_memory(MOST_MEMORY)
}
