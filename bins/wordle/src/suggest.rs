//! `wordle suggest`.

use std::time::Duration;

use anyhow::{Context, anyhow};
use cli_common::progress::Progress;
use cli_common::{Status, Watchdog, arguments, display, output};
use serde_json::json;
use wordle::chain::Chain;
use wordle::guess::Greedy;
use wordle::{Assistant, Game, Limits, Outcome, Row, Suggestion, suggest_for_boards};

use crate::lists::Lists;
use crate::tiles;

pub const EXAMPLES: &str = "\
Examples:
  wordle suggest                              an opener
  wordle suggest crane=BBBBB moist=BGBBY      G green, Y yellow, B grey
  wordle suggest salet=⬛🟨⬛⬛🟩 --mode hard --rule optimal";

const MOST_WORDS_SHOWN: usize = 40;

#[derive(clap::Args)]
pub struct Ranking {
    /// How to rank guesses; optimal searches for the fewest guesses on average
    #[arg(long, default_value = "parts", ignore_case = true, value_parser = rule_names())]
    rule: String,
    /// How many guesses to show
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    top: u32,
    /// Stop ranking after this long; the rule optimal then gives way to parts
    #[arg(long, value_name = "SECONDS", default_value = "10")]
    #[arg(value_parser = arguments::seconds, allow_negative_numbers = true)]
    pub time_limit: Duration,
}

fn rule_names() -> Vec<&'static str> {
    Chain::RULES.iter().map(|(name, _)| *name).chain(["optimal"]).collect()
}

impl Ranking {
    fn top(&self) -> usize {
        self.top as usize
    }

    /// The best guesses for `boards`, and whether every guess was judged before `limits` ended.
    pub fn suggest<'g>(&self, boards: &[Assistant<'g>], limits: Limits) -> (Vec<Suggestion<'g>>, bool) {
        let deadline = limits.deadline();
        let progress = Progress::spinner("ranking guesses");
        let boards: Vec<_> = boards.iter().map(|board| board.clone().until(&deadline)).collect();
        let rule = Chain::RULES.iter().find(|(name, _)| name.eq_ignore_ascii_case(&self.rule)).map(|&(_, rule)| rule);
        let ranked = match &boards[..] {
            [only] => only.suggest(rule.unwrap_or(Greedy::MostParts), self.top()),
            several => suggest_for_boards(several, self.top()),
        };
        let notice = match (deadline.reached(), rule, &boards[..]) {
            (Some(stop), ..) => {
                drop(progress);
                output::notice(format_args!("these are the best of the guesses that were judged before {stop}"));
                return (ranked, false);
            }
            (None, None, [only]) => match only.suggest_best(6, self.top(), &limits.until(&deadline)) {
                Outcome::Solved(suggestions) => return (suggestions, true),
                Outcome::Unsolvable => "no strategy is sure to win in six from here",
                Outcome::Stopped(_) => "the search for the best guess did not finish",
            },
            _ => return (ranked, true),
        };
        drop(progress);
        output::notice(format_args!("{notice}, so these are ranked by the rule parts"));
        (ranked, true)
    }
}

#[derive(clap::Args)]
pub struct Suggest {
    /// Each guess so far, with its colours as letters or emoji
    #[arg(value_name = "GUESS=FEEDBACK")]
    rows: Vec<String>,
    #[command(flatten)]
    ranking: Ranking,
    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    lists: Lists,
}

impl Suggest {
    pub fn run(self) -> anyhow::Result<Status> {
        let watchdog = Watchdog::start(self.ranking.time_limit);
        let game = self.lists.load()?;
        let rows = (1..).zip(&self.rows).map(|(number, text)| read_row(&game, text).context(format!("row {number}")));
        let (rows, mut assistant) = (rows.collect::<Result<Vec<_>, _>>()?, Assistant::new(&game));
        if let Err(conflict) = rows.into_iter().try_for_each(|row| assistant.add(row)) {
            drop(watchdog);
            if self.json {
                output::json(&json!({
                    "outcome": "unsolvable",
                    "candidates": 0,
                    "words": [],
                    "less_likely": [],
                    "suggestions": [],
                    "reason": conflict.to_string(),
                }))?;
                output::notice(conflict);
            } else {
                output::line(format_args!("No word fits: {conflict}."))?;
            }
            return Ok(Status::Refuted);
        }
        let (suggestions, is_complete) = self.ranking.suggest(std::slice::from_ref(&assistant), watchdog.into_limits());
        if self.json {
            let describe = |guess: &Suggestion<'_>| {
                json!({
                    "word": guess.word,
                    "can_win": guess.can_win,
                    "groups": guess.groups,
                    "worst": guess.worst,
                    "expected_left": guess.expected_left,
                    "bits": guess.bits,
                    "expected_guesses": guess.expected_guesses,
                })
            };
            let (words, suggestions) = (assistant.candidates(), suggestions.iter().map(describe).collect::<Vec<_>>());
            output::json(&json!({
                "outcome": "solved",
                "complete": is_complete,
                "candidates": words.len(),
                "words": words,
                "less_likely": assistant.less_likely(),
                "suggestions": suggestions,
            }))?;
        } else {
            let board = tiles::boards(&[assistant.rows()], game.word_length());
            output::print(format_args!("{board}{}{}", words_left(&assistant), table_of(&suggestions)))?;
        }
        Ok(Status::Answered)
    }
}

fn read_row(game: &Game, text: &str) -> anyhow::Result<Row> {
    let (guess, colours) =
        text.split_once(['=', ':']).ok_or_else(|| anyhow!("`{text}` has no colours; write a row as crane=BBYBG"))?;
    Ok(game.row(guess, colours)?)
}

pub fn words_left(assistant: &Assistant<'_>) -> String {
    let list = |words: &[&str]| match words.len().saturating_sub(MOST_WORDS_SHOWN) {
        _ if assistant.rows().is_empty() => ".".to_owned(),
        0 => format!(": {}", words.join(" ")),
        more => format!(": {} and {} more", words[..MOST_WORDS_SHOWN].join(" "), display::count(more)),
    };
    let (likely, others) = (assistant.candidates(), assistant.less_likely());
    let main = match likely.len() {
        _ if assistant.is_won() => return format!("Solved in {}.\n", assistant.rows().len()),
        0 => "No word of the answer list fits.\n".to_owned(),
        count => format!("{} left{}\n", display::counted(count, "answer"), list(&likely)),
    };
    if others.is_empty() || assistant.rows().is_empty() {
        return main;
    }
    format!("{main}Less likely, from the guess list{}\n", list(&others))
}

pub fn table_of(suggestions: &[Suggestion<'_>]) -> String {
    let Some(first) = suggestions.first() else { return String::new() };
    let mut header = vec!["Guess", "Can win", ">Groups", ">Left on average", ">At worst", ">Bits"];
    header.extend(first.expected_guesses.map(|_| ">Guesses to go, proved"));
    let row = |guess: &Suggestion<'_>| {
        let can_win = if guess.can_win { "yes" } else { "no" }.to_owned();
        let cells = [
            guess.word.to_owned(),
            can_win,
            guess.groups.to_string(),
            format!("{:.1}", guess.expected_left),
            guess.worst.to_string(),
            format!("{:.2}", guess.bits),
        ];
        cells.into_iter().chain(guess.expected_guesses.map(|guesses| format!("{guesses:.3}")))
    };
    format!("\n{}\n", display::table(&header, suggestions.iter().map(row)))
}
