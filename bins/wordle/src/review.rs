//! `wordle review`.

use std::time::Duration;

use cli_common::progress::Progress;
use cli_common::{Status, Watchdog, arguments, display, output};
use serde_json::json;
use wordle::{Outcome, Verdict};

use crate::lists::Lists;

#[derive(clap::Args)]
pub struct Review {
    /// The guesses, of which the last is the answer
    #[arg(value_name = "GUESS", required = true, value_delimiter = ',')]
    words: Vec<String>,
    #[command(flatten)]
    threads: arguments::Threads,
    /// Stop after this long, with the last turns, which are the quickest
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
        let watchdog = Watchdog::start(self.time_limit);
        let game = self.lists.load()?;
        let limits = watchdog.into_limits();
        let progress = Progress::spinner("searching for the best play");
        let outcome = wordle::review(&game, &self.words, self.threads.get(), &limits)?;
        drop(progress);
        let reviewed = outcome.as_ref().solved().map_or(0, Vec::len);
        let is_whole = reviewed == self.words.len();
        if !is_whole && reviewed > 0 {
            output::notice(format_args!("stopped with only the last {} reviewed", display::counted(reviewed, "turn")));
        }
        match &outcome {
            _ if self.json => {
                let describe = |turn: &Verdict| {
                    json!({
                        "guess": turn.row.guess(),
                        "feedback": turn.row.pattern().to_string(),
                        "before": turn.before,
                        "after": turn.after,
                        "best": turn.best,
                        "best_guesses": turn.best_guesses,
                        "inaccuracy": turn.inaccuracy,
                        "luck": turn.luck,
                        "exact": turn.is_exact,
                    })
                };
                let turns: Vec<_> = outcome.as_ref().solved().into_iter().flatten().map(describe).collect();
                output::json(&json!({ "outcome": outcome.name(), "complete": is_whole, "turns": turns }))?;
            }
            Outcome::Solved(turns) => output::line(report(turns, is_whole))?,
            _ => output::line("Stopped before the review was done.")?,
        }
        Ok(Status::from(&outcome))
    }
}

fn report(turns: &[Verdict], is_whole: bool) -> String {
    let row = |turn: &Verdict| {
        let best = format!("{}{}", turn.best, if turn.is_exact { "" } else { " (best found, not proved)" });
        [
            turn.row.guess(),
            turn.row.pattern().to_string(),
            format!("{} to {}", turn.before, turn.after),
            format!("{:.3}", turn.inaccuracy),
            format!("{:+.3}", turn.luck),
            best,
        ]
    };
    let table =
        display::table(&["Guess", "Colours", ">Answers", ">Inaccuracy", ">Luck", "Best guess"], turns.iter().map(row));
    if !is_whole {
        return table;
    }
    let (inaccuracy, luck) =
        (turns.iter().map(|turn| turn.inaccuracy).sum::<f64>(), turns.iter().map(|turn| turn.luck).sum::<f64>());
    format!(
        "{table}\n\nBest play needs {:.3} guesses on average. Your choices added {inaccuracy:.3}, and {} {:.3}: \
         {} in all.",
        turns[0].best_guesses,
        if luck < 0.0 { "bad luck added" } else { "luck saved" },
        luck.abs(),
        turns.len(),
    )
}
