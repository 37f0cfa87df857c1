//! `supercard counter` and `best-duo`: the best sides against a field.

use std::num::NonZeroUsize;

use anyhow::ensure;
use cli_common::display::{count, table as render};
use cli_common::progress::Progress;
use cli_common::{Status, output};
use serde_json::{Value, json};
use supercard::{Card, Record, advice};

use crate::cards::describe;
use crate::table::{self, Files, Opponents, Patience, names};

#[derive(clap::Args)]
struct Shortlist {
    #[command(flatten)]
    opponents: Opponents,
    /// How many of the best to list
    #[arg(long, value_name = "N", default_value = "5")]
    top: NonZeroUsize,
}

/// Prints the best sides against this many opponents.
fn print(sides: &[(Vec<&Card>, Record)], opponents: usize, optimal: bool, json: bool) -> anyhow::Result<Status> {
    if json {
        let side = |(cards, record): &(Vec<&Card>, Record)| {
            json!({
                "cards": cards.iter().copied().map(describe).collect::<Value>(),
                "wins": record.wins,
                "margin": record.margin,
            })
        };
        output::json(&json!({
            "outcome": "solved",
            "optimal": optimal,
            "opponents": opponents,
            "best": sides.iter().map(side).collect::<Value>(),
        }))?;
        return Ok(Status::Answered);
    }
    let row = |(cards, record): &(Vec<&Card>, Record)| {
        [
            names(cards.iter().copied()),
            format!("{} of {}", count(record.wins), count(opponents)),
            format!("{:+}", record.margin),
        ]
    };
    let standing =
        if optimal { "Checked, and proved best" } else { "Checked, but stopped before they were proved best" };
    let hint =
        if sides.iter().all(|(_, record)| record.wins == 0) { " None wins; see `supercard upgrade`." } else { "" };
    let rows = render(&["Play", ">Beats", ">Margin"], sides.iter().map(row));
    output::line(format_args!("{rows}\n\n{standing}: by wins, and then by contests taken less those lost.{hint}"))?;
    Ok(Status::Answered)
}

#[derive(clap::Args)]
pub struct Counter {
    #[command(flatten)]
    shortlist: Shortlist,
    #[command(flatten)]
    files: Files,
}

impl Counter {
    pub fn run(self) -> anyhow::Result<Status> {
        let table = self.files.load()?;
        let (cards, field): (_, Vec<_>) =
            (table.pool(None)?, self.shortlist.opponents.or_example(&table, 1)?.iter().map(Card::stats).collect());
        let best = advice::counters(&cards, &field).into_iter().take(self.shortlist.top.get());
        print(
            &best.map(|(at, record)| (vec![&cards[at]], record)).collect::<Vec<_>>(),
            field.len(),
            true,
            self.files.json,
        )
    }
}

#[derive(clap::Args)]
pub struct BestDuo {
    #[command(flatten)]
    shortlist: Shortlist,
    #[command(flatten)]
    patience: Patience,
    #[command(flatten)]
    files: Files,
}

impl BestDuo {
    pub fn run(self) -> anyhow::Result<Status> {
        const MOST_LISTED: usize = 100_000;
        let watchdog = self.patience.watchdog();
        let table = self.files.load()?;
        let (cards, field) = (table.pool(None)?, table::duos(&self.shortlist.opponents.or_example(&table, 2)?)?);
        ensure!(cards.len() >= 2, "a duo takes two cards, and there is only one");
        ensure!(self.shortlist.top.get() <= MOST_LISTED, "--top is at most {}", count(MOST_LISTED));
        let progress = Progress::spinner("trying duos");
        let duos = advice::best_duos(&cards, &field, self.shortlist.top.get(), &watchdog.into_limits())?;
        drop(progress);
        let sides: Vec<_> =
            duos.best.into_iter().map(|(pair, record)| (pair.map(|at| &cards[at]).to_vec(), record)).collect();
        print(&sides, field.len(), duos.is_optimal, self.files.json)
    }
}
