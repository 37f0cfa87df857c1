//! `hitman generate`.

use std::path::PathBuf;

use cli_common::{Status, file, output};
use hitman::generate::Recipe;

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
        file::check(&self.output, self.json)?;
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
