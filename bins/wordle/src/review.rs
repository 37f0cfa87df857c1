//! `wordle review` and `wordle score`, which judge guesses against a known answer.

use std::path::PathBuf;

use anyhow::{Context, ensure};
use cli_common::arguments::{Json, Threads, TimeLimit};
use cli_common::progress::Progress;
use cli_common::{Status, display, output};
use wordle::{Game, Row, report};

use crate::lists::{Lists, Today, read_share};
use crate::terminal::screen;

#[derive(clap::Args)]
#[command(mut_arg("time_limit", |flag| flag.help("Stop after this long, with the last turns, which are the quickest")))]
pub struct Review {
    /// The guesses, of which the last is the answer if the game was won; each may have its colours, as in crane=BBYBG
    #[arg(value_name = "GUESS", required = true, value_delimiter = ',')]
    words: Vec<String>,
    /// The answer of a game that was lost
    #[arg(long, value_name = "WORD")]
    answer: Option<String>,
    /// Check the guesses against this shared result, and take hard mode from it: a file, - or the text in quotes
    #[arg(long, value_name = "FILE")]
    share: Option<PathBuf>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    time: TimeLimit,
    #[command(flatten)]
    json: Json,
    #[command(flatten)]
    lists: Today,
}

impl Review {
    pub fn run(self) -> anyhow::Result<Status> {
        let watchdog = self.time.watchdog();
        let share = read_share(self.share.as_deref())?;
        let game = self.lists.load_for(share.as_ref())?;
        let (words, rows) = self.guesses(&game)?;
        let answer = self.answer.as_ref().or(words.last()).context("there are no guesses to review")?;
        for row in rows.iter().rev() {
            let right = game.score(&row.guess(), answer)?;
            let hint = if self.answer.is_none() { "; for a game that was lost, give --answer" } else { "" };
            ensure!(*row == right, "{row} would be {right} with the answer {answer}{hint}");
        }
        if let Some(share) = &share {
            ensure!(share.is_won() || self.answer.is_some(), "that game was lost; give its answer with --answer");
            share.check(&game, &words, answer)?;
        }
        let limits = watchdog.into_limits();
        let progress = Progress::spinner("searching for the best play");
        let outcome = wordle::review_against(&game, &words, answer, self.threads.get(), &limits)?;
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

    /// All the guesses, and the rows of those that came with colours.
    fn guesses(&self, game: &Game) -> anyhow::Result<(Vec<String>, Vec<Row>)> {
        let (mut words, mut rows) = (Vec::new(), Vec::new());
        for (number, text) in (1..).zip(&self.words) {
            let has_colours = text.contains(['=', ':']);
            let row = has_colours.then(|| game.read_row(text).context(format!("row {number}"))).transpose()?;
            words.push(row.as_ref().map_or_else(|| text.clone(), Row::guess));
            rows.extend(row);
        }
        Ok((words, rows))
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
