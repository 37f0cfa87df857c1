//! `hitman generate`.

use std::path::PathBuf;

use cli_common::arguments::{Json, Seed};
use cli_common::file::Force;
use cli_common::{Status, file, output};
use hitman::generate::Recipe;
use hitman::report::MapReport;

use crate::files;

#[derive(clap::Args)]
#[command(mut_arg("seed", |flag| flag.help("One seed gives one map [default: 0]")))]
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
    #[command(flatten)]
    seed: Seed,
    /// Write the map to this file
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    json: Json,
}

impl Generate {
    pub fn run(self) -> anyhow::Result<Status> {
        file::check(&self.output, self.json.get())?;
        self.force.protect(&self.output, files::work_in)?;
        let mut recipe = Recipe::new(self.width, self.height).seed(self.seed.get());
        if let Some(walls) = self.walls {
            recipe = recipe.walls(walls);
        }
        if let Some(guards) = self.guards {
            recipe = recipe.guards(guards);
        }
        if let Some(civilians) = self.civilians {
            recipe = recipe.civilians(civilians);
        }
        let report = MapReport::from(&recipe.generate()?);
        files::write_or_print(self.output.as_deref(), self.json, &report.map)?;
        if self.json.get() {
            output::json(&report)?;
        }
        Ok(Status::Answered)
    }
}
