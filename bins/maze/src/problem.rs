//! The arguments that say what to search and how, which several commands share.

use std::path::Path;

use anyhow::{Context, anyhow};
use cli_common::{arguments, output};
use maze::format::{Document, Format};
use maze::{Algorithm, Cell, Grid, Limits, Map, Maze, Moves, Options, RulesError};

use crate::ground::{Ground, cell, leave_out_exits};

/// How the unit moves.
#[derive(clap::Args)]
pub struct Walker {
    /// Also move diagonally, at a cost of √2, without cutting corners
    #[arg(long, short)]
    diagonal: bool,
    /// Move a unit of N by N cells, which is placed by its top left one
    #[arg(long, value_name = "N", default_value_t = 1)]
    size: u32,
}

impl Walker {
    pub fn moves(&self) -> Moves {
        if self.diagonal { Moves::Eight } else { Moves::Four }
    }

    pub fn map(&self, document: &Document) -> Result<Map, RulesError> {
        Map::for_unit(document.grid.clone(), self.moves(), self.size)
    }

    pub fn leave_out_narrow_exits(&self, name: &str, document: &mut Document) {
        let is_narrow = |grid: &Grid, exit| grid.is_free(exit) && grid.clearance(exit) < self.size;
        if self.size > 1 {
            leave_out_exits(name, document, "too narrow for the unit", is_narrow);
        }
    }

    /// The maze of `document` for this unit.
    pub fn maze(&self, name: &str, mut document: Document) -> anyhow::Result<Maze> {
        self.leave_out_narrow_exits(name, &mut document);
        into_maze(name, document)?.for_unit(self.size).with_context(|| name.to_owned())
    }
}

/// A maze file, and the end points that replace its own.
#[derive(clap::Args)]
pub struct Source {
    /// Start here instead: column and row, from 0 at the top left
    #[arg(long, value_name = "X,Y", value_parser = cell)]
    start: Option<Cell>,
    /// Use this exit instead of the file's; may be repeated
    #[arg(long = "exit", visible_alias = "goal", value_name = "X,Y", value_parser = cell)]
    exits: Vec<Cell>,
    #[command(flatten)]
    ground: Ground,
}

impl Source {
    /// What is in `file`, or in the built-in maze, and its name.
    pub fn load(&self, file: Option<&Path>) -> anyhow::Result<(String, Document)> {
        self.ground.load(file, self.start, &self.exits)
    }
}

pub fn into_maze(name: &str, document: Document) -> anyhow::Result<Maze> {
    let format = document.format;
    document.into_maze().map_err(|error| explain(name, &error, format))
}

pub fn explain(name: &str, error: &RulesError, format: Format) -> anyhow::Error {
    anyhow!("{name}: {error}{}", advice(error, format))
}

fn advice(error: &RulesError, format: Format) -> &'static str {
    match (error, format) {
        (RulesError::NoStart | RulesError::NoExit, Format::Image) => "; give --start X,Y and --exit X,Y, in pixels",
        (RulesError::Blocked { .. }, Format::Image) => "; a light pixel is free, or with --invert a dark one",
        (RulesError::NoStart, Format::Text | Format::ThinWalls) => "; mark a cell `S`, or give --start X,Y",
        (RulesError::NoExit, Format::Text | Format::ThinWalls) => "; mark a cell `E`, or give --exit X,Y",
        (RulesError::NoStart, Format::Prolog) => "; add `iniziale(pos(R,C)).`, or give --start X,Y",
        (RulesError::NoExit, Format::Prolog) => "; add `finale(pos(R,C)).`, or give --exit X,Y",
        (RulesError::NoStart | RulesError::NoExit, _) => "; a map needs --start X,Y and --exit X,Y, or use `maze scen`",
        _ => "",
    }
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
