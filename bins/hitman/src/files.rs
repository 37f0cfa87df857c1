//! Reading maps and weights; `hitman generate` and `hitman pddl`.

use std::path::{Path, PathBuf};

use cli_common::input::Input;
use cli_common::{Status, file, output};
use hitman::explore::Weights;
use hitman::generate::Recipe;
use hitman::{Map, pddl};

pub const MOST_BYTES: u64 = 4 << 20;

/// The map in `path`, or the example.
pub fn read_map(path: Option<&Path>) -> anyhow::Result<Map> {
    Input::read_or(path, MOST_BYTES, hitman::EXAMPLE)?.parse(str::parse)
}

pub fn read_weights(path: Option<&Path>) -> anyhow::Result<Weights> {
    path.map_or_else(|| Ok(Weights::default()), |path| Input::read(path, MOST_BYTES)?.parse(str::parse))
}

#[derive(clap::Args)]
pub struct Generate {
    /// The columns
    #[arg(long, value_name = "N", default_value_t = 12)]
    width: usize,
    /// The rows
    #[arg(long, value_name = "N", default_value_t = 9)]
    height: usize,
    /// The number of walls [default: 16% of the cells]
    #[arg(long, value_name = "N")]
    walls: Option<usize>,
    /// The number of guards [default: 7% of the cells]
    #[arg(long, value_name = "N")]
    guards: Option<usize>,
    /// The number of civilians [default: 6% of the cells]
    #[arg(long, value_name = "N")]
    civilians: Option<usize>,
    /// One seed gives one map
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Write the map to this file
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
}

impl Generate {
    pub fn run(self) -> anyhow::Result<Status> {
        file::check_standard_output(&self.output, self.json)?;
        file::check_outputs(&self.output, [])?;
        let recipe = self.walls.into_iter().fold(Recipe::new(self.width, self.height).seed(self.seed), Recipe::walls);
        let recipe =
            self.civilians.into_iter().fold(self.guards.into_iter().fold(recipe, Recipe::guards), Recipe::civilians);
        let text = recipe.generate()?.to_string();
        if self.output.is_some() || !self.json {
            file::write(&self.output.unwrap_or("-".into()), &text)?;
        }
        if self.json {
            output::json(&serde_json::json!({ "width": self.width, "height": self.height, "map": text }))?;
        }
        Ok(Status::Answered)
    }
}

#[derive(clap::Args)]
pub struct Pddl {
    /// A map; - is standard input
    map: Option<PathBuf>,
    /// Write the domain to this file [default, with no --problem: print both]
    #[arg(long, value_name = "FILE")]
    domain: Option<PathBuf>,
    /// Write the problem to this file
    #[arg(long, value_name = "FILE")]
    problem: Option<PathBuf>,
}

impl Pddl {
    pub fn run(self) -> anyhow::Result<Status> {
        file::check_outputs(self.domain.iter().chain(&self.problem), &self.map)?;
        let problem = pddl::problem(&read_map(self.map.as_deref())?);
        if self.domain.is_none() && self.problem.is_none() {
            output::print(format_args!("{}\n{problem}", pddl::DOMAIN))?;
        }
        self.domain.iter().try_for_each(|path| file::write(path, pddl::DOMAIN))?;
        self.problem.iter().try_for_each(|path| file::write(path, &problem))?;
        Ok(Status::Answered)
    }
}
