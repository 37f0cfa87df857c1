//! `wordle score`.

use cli_common::{Status, output};
use serde_json::json;

use crate::lists::Lists;
use crate::tiles;

#[derive(clap::Args)]
pub struct Score {
    /// Any word of 4 to 11 letters
    guess: String,
    /// Another of the same length
    answer: String,
    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    lists: Lists,
}

impl Score {
    pub fn run(self) -> anyhow::Result<Status> {
        let row = wordle::score(&self.guess, &self.answer, self.lists.accents())?;
        if self.json {
            output::json(&json!({ "feedback": row.pattern().to_string(), "remarks": row.remarks() }))?;
        } else {
            output::line(format_args!("{}  {}", tiles::row(&row), row.pattern()))?;
            row.remarks().iter().try_for_each(output::line)?;
        }
        Ok(Status::Answered)
    }
}
