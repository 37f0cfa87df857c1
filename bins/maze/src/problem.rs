//! The arguments that say what to search and how, which several commands share.

use std::path::Path;

use anyhow::anyhow;
use cli_common::input::Input;
use cli_common::{arguments, output};
use maze::format::{self, Format};
use maze::{Algorithm, Cell, Limits, Maze, Moves, Options, RulesError};

/// Room for the largest grid in UTF-16, with its line ends.
pub const MAX_FILE_BYTES: u64 = 1 << 30;

#[derive(clap::Args)]
pub struct Rules {
    /// Also move diagonally, at a cost of √2, without cutting corners
    #[arg(long, short)]
    diagonal: bool,
    /// Start here instead: column and row, from 0 at the top left
    #[arg(long, value_name = "X,Y", value_parser = cell)]
    start: Option<Cell>,
    /// Use this exit instead of the file's; may be repeated
    #[arg(long = "exit", visible_alias = "goal", value_name = "X,Y", value_parser = cell)]
    exits: Vec<Cell>,
}

impl Rules {
    pub fn moves(&self) -> Moves {
        if self.diagonal { Moves::Eight } else { Moves::Four }
    }

    /// The maze in `file`, or the built-in one, and its name.
    pub fn load(&self, file: Option<&Path>) -> anyhow::Result<(String, Maze)> {
        let input = Input::read_or(file, MAX_FILE_BYTES, maze::EXAMPLE)?;
        let mut document = input.parse(format::read)?;
        document.start = self.start.or(document.start);
        if !self.exits.is_empty() {
            document.exits.clone_from(&self.exits);
        }
        let format = document.format;
        let maze =
            document.into_maze().map_err(|error| anyhow!("{}: {error}{}", input.name, advice(&error, format)))?;
        Ok((input.name, maze))
    }
}

fn advice(error: &RulesError, format: Format) -> &'static str {
    match (error, format) {
        (RulesError::NoStart, Format::Text) => "; mark a cell `S`, or give --start X,Y",
        (RulesError::NoExit, Format::Text) => "; mark a cell `E`, or give --exit X,Y",
        (RulesError::NoStart, Format::Prolog) => "; add `iniziale(pos(R,C)).`, or give --start X,Y",
        (RulesError::NoExit, Format::Prolog) => "; add `finale(pos(R,C)).`, or give --exit X,Y",
        (RulesError::NoStart | RulesError::NoExit, _) => "; a map needs --start X,Y and --exit X,Y, or use `maze scen`",
        _ => "",
    }
}

fn cell(text: &str) -> Result<Cell, &'static str> {
    let parse = |(x, y): (&str, &str)| Some(Cell::new(x.trim().parse().ok()?, y.trim().parse().ok()?));
    text.split_once(',').and_then(parse).ok_or("expected a column and a row from 0, such as 12,7")
}

#[derive(clap::Args)]
pub struct Tuning {
    /// For wastar: how much to inflate the heuristic, from 1 [default: 2]
    #[arg(long, value_name = "W", value_parser = weight, allow_negative_numbers = true)]
    weight: Option<f64>,
    /// For beam: the cells kept in each layer [default: 10]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    beam_width: Option<u32>,
}

impl Tuning {
    /// Warns about each setting that none of `algorithms` uses.
    pub fn notice_unused(&self, algorithms: &[Algorithm]) {
        if self.weight.is_some() && !algorithms.contains(&Algorithm::WeightedAStar) {
            output::notice("--weight has no effect without --algorithm wastar");
        }
        if self.beam_width.is_some() && !algorithms.contains(&Algorithm::Beam) {
            output::notice("--beam-width has no effect without --algorithm beam");
        }
    }

    pub fn options(&self, limits: Limits) -> Options {
        let mut options = Options::default().limits(limits);
        if let Some(weight) = self.weight {
            options = options.weight(weight);
        }
        if let Some(width) = self.beam_width {
            options = options.beam_width(width as usize);
        }
        options
    }
}

fn weight(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|weight: &f64| weight.is_finite() && *weight >= 1.0)
        .ok_or("expected a number from 1, such as 1.5")
}

pub fn algorithm() -> impl clap::builder::TypedValueParser<Value = Algorithm> {
    arguments::one_of(Algorithm::ALL, Algorithm::name)
}
