//! `supercard lineup`.

use cli_common::display::{counted, table as render};
use cli_common::{Status, output};
use serde_json::{Value, json};
use supercard::{Card, Duel, advice};

use crate::cards::describe;
use crate::duel::score;
use crate::table::{Files, Opponents};

#[derive(clap::Args)]
pub struct LineUp {
    #[command(flatten)]
    opponents: Opponents,
    #[command(flatten)]
    files: Files,
}

impl LineUp {
    pub fn run(self) -> anyhow::Result<Status> {
        let table = self.files.load()?;
        let (cards, opponents) = (table.pool(None)?, self.opponents.or_example(&table, 3)?);
        let (chosen, record) = advice::line_up(&cards, &opponents.iter().map(Card::stats).collect::<Vec<_>>())?;
        let duels = chosen
            .iter()
            .zip(&opponents)
            .map(|(&at, opponent)| (&cards[at], opponent, Duel::between(cards[at].stats(), opponent.stats())));
        if self.files.json {
            let duels: Value = duels
                .map(|(card, opponent, duel)| {
                    json!({
                        "card": describe(card),
                        "opponent": describe(opponent),
                        "wins": duel.wins(),
                    })
                })
                .collect();
            output::json(&json!({
                "outcome": "solved",
                "optimal": true,
                "wins": record.wins,
                "margin": record.margin,
                "duels": duels,
            }))?;
        } else {
            let result = |duel: Duel| duel.winner().map_or("undecided", |side| ["win", "loss"][side]).to_owned();
            let rows =
                duels.map(|(card, opponent, duel)| [opponent.to_string(), card.to_string(), score(duel), result(duel)]);
            let rows = render(&["Against", "Play", ">Contests", "Result"], rows);
            output::line(format_args!(
                "{rows}\n\n{} of {}: checked, and proved the most.",
                counted(record.wins, "win"),
                opponents.len()
            ))?;
        }
        Ok(Status::Answered)
    }
}
