//! `wordle review` and `wordle score`, which judge guesses against a known answer.

use cli_common::arguments::{Json, Threads, TimeLimit};
use cli_common::progress::Progress;
use cli_common::{Status, display, output};
use wordle::report;

use crate::lists::Lists;
use crate::terminal::screen;

#[derive(clap::Args)]
#[command(mut_arg("time_limit", |flag| flag.help("Stop after this long, with the last turns, which are the quickest")))]
pub struct Review {
    /// The guesses, of which the last is the answer
    #[arg(value_name = "GUESS", required = true, value_delimiter = ',')]
    words: Vec<String>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    time: TimeLimit,
    #[command(flatten)]
    json: Json,
    #[command(flatten)]
    lists: Lists,
}

impl Review {
    pub fn run(self) -> anyhow::Result<Status> {
        let watchdog = self.time.watchdog();
        let game = self.lists.load()?;
        let limits = watchdog.into_limits();
        let progress = Progress::spinner("searching for the best play");
        let outcome = wordle::review(&game, &self.words, self.threads.get(), &limits)?;
        drop(progress);
        let status = Status::from(&outcome);
        let review = report::Review::new(outcome, self.words.len());
        if !review.complete && !review.turns.is_empty() {
            let turns = display::counted(review.turns.len(), "turn");
            output::notice(format_args!("stopped with only the last {turns} reviewed"));
        }
        self.json.print(&review)?;
        Ok(status)
    }
}

#[derive(clap::Args)]
pub struct Score {
    /// Any word of 4 to 11 letters
    guess: String,
    /// Another of the same length
    answer: String,
    #[command(flatten)]
    json: Json,
    #[command(flatten)]
    lists: Lists,
}

impl Score {
    pub fn run(self) -> anyhow::Result<Status> {
        let row = wordle::score(&self.guess, &self.answer, self.lists.accents())?;
        self.json.print(&report::Score::new(&row, screen()))?;
        Ok(Status::Answered)
    }
}
