//! `supercard rank` and `supercard mix`.

use std::path::PathBuf;

use cli_common::progress::Progress;
use cli_common::table::{count, counted, render};
use cli_common::{Status, file, output};
use serde_json::{Value, json};
use supercard::{Card, Mix, Payoff, Ranking};

use crate::cards::describe;
use crate::table::{Files, Opponents, Patience};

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
        file::check_standard_output(&self.svg, self.files.json)?;
        file::check_outputs(&self.svg, self.files.paths())?;
        let cards = self.files.load()?.pool(self.at.as_deref())?;
        let ranking = Ranking::new(&cards)?;
        self.svg.iter().try_for_each(|path| file::write(path, supercard::render::matrix(&ranking)))?;
        let named = |ranks: &[usize]| ranks.iter().map(|&rank| ranking.cards()[rank].0.name()).collect::<Vec<_>>();
        let cycles: Vec<_> = ranking
            .tangles()
            .iter()
            .map(|tangle| (named(tangle), named(&ranking.cycle(tangle[0]).unwrap_or_default())))
            .collect();
        let unbeaten = named(&ranking.unbeaten());
        if self.files.json {
            let entry = |(rank, (card, record)): (usize, &(&Card, supercard::Record))| json!({ "card": describe(card), "wins": record.wins, "losses": ranking.losses(rank), "margin": record.margin, "results": results(&ranking, rank) });
            let cycles: Value =
                cycles.iter().map(|(cards, example)| json!({ "cards": cards, "example": example })).collect();
            output::json(
                &json!({ "ranking": ranking.cards().iter().enumerate().map(entry).collect::<Value>(), "unbeaten": unbeaten, "cycles": cycles }),
            )?;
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

#[derive(Clone, Copy, clap::ValueEnum)]
enum Stakes {
    /// The contests taken, less those lost
    Contests,
    /// 1 for a win, -1 for a loss
    Duels,
}

#[derive(clap::Args)]
pub struct Equilibrium {
    #[command(flatten)]
    opponents: Opponents,
    /// What a duel is worth
    #[arg(long, value_enum, default_value = "contests", ignore_case = true)]
    payoff: Stakes,
    #[command(flatten)]
    patience: Patience,
    #[command(flatten)]
    files: Files,
}

impl Equilibrium {
    pub fn run(self) -> anyhow::Result<Status> {
        let table = self.files.load()?;
        let (ours, given) = (table.pool(None)?, self.opponents.given(&table)?);
        let theirs = if given.is_empty() { &ours } else { &given };
        let (progress, payoff) =
            (Progress::spinner("solving"), [Payoff::Contests, Payoff::Duels][self.payoff as usize]);
        let mix = Mix::between(&ours, theirs, payoff, &self.patience.token())?;
        drop(progress);
        let sides = [(&mix.ours, &ours, "You play"), (&mix.theirs, theirs, "They play")];
        if self.files.json {
            let [ours, theirs] = sides.map(|(picks, cards, _)| {
                picks
                    .iter()
                    .map(|&(at, chance)| json!({ "card": describe(&cards[at]), "probability": chance }))
                    .collect::<Value>()
            });
            let (optimal, Mix { value, exploitability, .. }) = (mix.is_optimal(), &mix);
            output::json(
                &json!({ "outcome": "solved", "optimal": optimal, "value": value, "exploitability": exploitability, "mix": ours, "opponent_mix": theirs }),
            )?;
            return Ok(Status::Answered);
        }
        for (picks, cards, title) in sides.into_iter().take(if given.is_empty() { 1 } else { 2 }) {
            let rows = picks.iter().map(|&(at, chance)| [cards[at].to_string(), format!("{:.1}%", 100.0 * chance)]);
            output::line(format_args!("{}\n", render(&[title, ">Chance"], rows)))?;
        }
        let standing =
            if mix.is_optimal() { "an equilibrium, checked against every card" } else { "not yet an equilibrium" };
        let whose = if given.is_empty() { "of the same cards" } else { "of theirs" };
        output::line(format_args!(
            "Whichever {whose} is played, you gain {:+.3} or more on average.\nExploitability {:.6}: {standing}.",
            mix.value, mix.exploitability
        ))?;
        Ok(Status::Answered)
    }
}
