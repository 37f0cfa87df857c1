//! `wordle review`.

use std::num::NonZeroUsize;
use std::time::Duration;

use cli_common::progress::Progress;
use cli_common::{Status, arguments, outcome_name, output, table};
use serde_json::json;
use wordle::{Limits, Outcome, Verdict};

use crate::lists::Lists;

#[derive(clap::Args)]
pub struct Review {
    /// The guesses, of which the last is the answer
    #[arg(value_name = "GUESS", required = true, value_delimiter = ',')]
    words: Vec<String>,
    /// [default: one for each core]
    #[arg(long, value_name = "N", value_parser = arguments::threads)]
    threads: Option<NonZeroUsize>,
    /// Give each search this long
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    lists: Lists,
}

impl Review {
    pub fn run(self) -> anyhow::Result<Status> {
        let game = self.lists.load()?;
        let limits =
            self.time_limit.into_iter().fold(Limits::none().cancel_on(cli_common::cancel_on_ctrl_c()), Limits::timeout);
        let progress = Progress::spinner("searching for the best play");
        let outcome = wordle::review(&game, &self.words, arguments::threads_or_all(self.threads), &limits)?;
        drop(progress);
        match &outcome {
            _ if self.json => {
                let describe = |turn: &Verdict| {
                    json!({
                        "guess": turn.row.guess(), "feedback": turn.row.pattern().to_string(), "before": turn.before, "after": turn.after,
                        "best": turn.best, "best_guesses": turn.best_guesses, "inaccuracy": turn.inaccuracy, "luck": turn.luck, "proved": turn.proved,
                    })
                };
                let turns: Vec<_> = outcome.as_ref().solved().into_iter().flatten().map(describe).collect();
                output::json(&json!({ "outcome": outcome_name(&outcome), "turns": turns }))?;
            }
            Outcome::Solved(turns) => output::line(report(turns))?,
            _ => output::line("Stopped before the review was done.")?,
        }
        Ok(Status::from(&outcome))
    }
}

fn report(turns: &[Verdict]) -> String {
    let row = |turn: &Verdict| {
        let best = format!("{}{}", turn.best, if turn.proved { "" } else { " (best found, not proved)" });
        [
            turn.row.guess(),
            turn.row.pattern().to_string(),
            format!("{} to {}", turn.before, turn.after),
            format!("{:.3}", turn.inaccuracy),
            format!("{:+.3}", turn.luck),
            best,
        ]
    };
    let (inaccuracy, luck) =
        (turns.iter().map(|turn| turn.inaccuracy).sum::<f64>(), turns.iter().map(|turn| turn.luck).sum::<f64>());
    format!(
        "{}\n\nBest play needs {:.3} guesses on average. Your choices added {inaccuracy:.3}, and {} {:.3}: {} in all.",
        table::render(&["Guess", "Colours", ">Answers", ">Inaccuracy", ">Luck", "Best guess"], turns.iter().map(row)),
        turns[0].best_guesses,
        if luck < 0.0 { "bad luck added" } else { "luck saved" },
        luck.abs(),
        turns.len(),
    )
}
