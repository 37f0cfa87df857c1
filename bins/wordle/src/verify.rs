//! `wordle verify`.

use std::path::PathBuf;

use cli_common::input::Input;
use cli_common::{Status, output};
use serde_json::json;
use wordle::format;
use wordle::guess::Knowledge;

use crate::delivery::summary;
use crate::lists::{Lists, MOST_BYTES};

#[derive(clap::Args)]
pub struct Verify {
    /// A tree in Selby's format, or a path a line; - is standard input
    file: PathBuf,
    /// The most guesses that any answer may take
    #[arg(long, value_name = "N", default_value_t = 6)]
    max_guesses: usize,
    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    lists: Lists,
}

impl Verify {
    pub fn run(self) -> anyhow::Result<Status> {
        let (game, input) = (self.lists.load()?, Input::read(&self.file, MOST_BYTES)?);
        let checked = format::read_tree(&game, &input.text).map_err(|error| error.to_string()).and_then(|tree| {
            tree.check(&Knowledge::new(&game), self.max_guesses)
                .map_err(|error| error.describe(|code| game.word(code).to_owned()))?;
            Ok(tree)
        });
        match &checked {
            Ok(tree) if self.json => {
                let tally = tree.tally();
                output::json(&json!({
                    "valid": true,
                    "opener": game.word(tree.opener()),
                    "total": tally.total(),
                    "worst": tally.worst(),
                    "histogram": tally.histogram,
                }))
            }
            Err(reason) if self.json => output::json(&json!({ "valid": false, "reason": reason })),
            Ok(tree) => output::line(format_args!(
                "{}\nValid in {} mode. That does not show it to be the best.",
                summary(&game, tree),
                game.mode().name()
            )),
            Err(reason) => {
                output::line(format_args!("Not valid: {}: {}.", input.name, reason.replace(char::is_control, " ")))
            }
        }?;
        Ok(if checked.is_ok() { Status::Answered } else { Status::Refuted })
    }
}
