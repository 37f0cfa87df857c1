//! `supercard rank`.

use std::path::PathBuf;

use cli_common::display::{count, counted, table as render};
use cli_common::{Status, file, output};
use serde_json::{Value, json};
use supercard::{Card, Ranking};

use crate::cards::describe;
use crate::table::Files;

/// A wider matrix does not fit a terminal.
const MOST_IN_MATRIX: usize = 60;

#[derive(clap::Args)]
pub struct Rank {
    /// Put every card at this category and level
    #[arg(long, value_name = "CATEGORY[:LEVEL]")]
    at: Option<String>,
    /// Draw who beats whom in this SVG file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    files: Files,
}

impl Rank {
    pub fn run(self) -> anyhow::Result<Status> {
        let cards = self.files.load()?.pool(self.at.as_deref())?;
        file::check(&self.svg, self.files.json)?;
        let ranking = Ranking::new(&cards)?;
        self.svg.iter().try_for_each(|path| file::write(path, supercard::render::svg(&ranking)))?;
        let named = |ranks: &[usize]| ranks.iter().map(|&rank| ranking.cards()[rank].0.name()).collect::<Vec<_>>();
        let cycles: Vec<_> = ranking
            .tangles()
            .iter()
            .map(|tangle| (named(tangle), named(&ranking.cycle(tangle[0]).unwrap_or_default())))
            .collect();
        let unbeaten = named(&ranking.unbeaten());
        if self.files.json {
            let entry = |(rank, (card, record)): (usize, &(&Card, supercard::Record))| {
                json!({
                    "card": describe(card),
                    "wins": record.wins,
                    "losses": ranking.losses(rank),
                    "margin": record.margin,
                    "results": results(&ranking, rank),
                })
            };
            let cycles: Value =
                cycles.iter().map(|(cards, example)| json!({ "cards": cards, "example": example })).collect();
            output::json(&json!({
                "ranking": ranking.cards().iter().enumerate().map(entry).collect::<Value>(),
                "unbeaten": unbeaten,
                "cycles": cycles,
            }))?;
        } else if self.svg.as_ref().is_none_or(|path| path.as_os_str() != "-") {
            output::line(standings(&ranking))?;
            output::line(format_args!(
                "\nUnbeaten: {}.",
                if unbeaten.is_empty() { "none".to_owned() } else { unbeaten.join(", ") }
            ))?;
            for (cards, example) in &cycles {
                output::line(format_args!(
                    "Cycles join {}, such as: {} beats {}.",
                    counted(cards.len(), "card"),
                    example.join(" beats "),
                    example[0]
                ))?;
            }
            cycles.is_empty().then(|| output::line("There are no cycles.")).transpose()?;
        }
        Ok(Status::Answered)
    }
}

/// A sign for each card, by rank.
fn results(ranking: &Ranking<'_>, rank: usize) -> String {
    let sign = |other| match (ranking.beats(rank, other), ranking.beats(other, rank)) {
        _ if other == rank => '\\',
        (true, _) => '+',
        (_, true) => '-',
        _ => '=',
    };
    (0..ranking.cards().len()).map(sign).collect()
}

fn standings(ranking: &Ranking<'_>) -> String {
    let has_matrix = ranking.cards().len() <= MOST_IN_MATRIX;
    let row = |(rank, (card, record)): (usize, &(&Card, supercard::Record))| {
        let figures = [
            count(rank + 1),
            card.to_string(),
            count(record.wins),
            count(ranking.losses(rank)),
            format!("{:+}", record.margin),
        ];
        figures.into_iter().chain(has_matrix.then(|| results(ranking, rank)))
    };
    let header = [">#", "Card", ">Wins", ">Losses", ">Margin", "Against 1, 2, 3... (+ wins, - loses)"];
    render(&header[..header.len() - usize::from(!has_matrix)], ranking.cards().iter().enumerate().map(row))
}
