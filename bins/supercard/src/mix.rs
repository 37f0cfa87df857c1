//! `supercard mix`.

use cli_common::display::table as render;
use cli_common::progress::Progress;
use cli_common::{Status, output};
use serde_json::{Value, json};
use supercard::{Mix, Payoff};

use crate::cards::describe;
use crate::table::{Files, Opponents, Patience};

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
        let watchdog = self.patience.watchdog();
        let table = self.files.load()?;
        let (ours, given) = (table.pool(None)?, self.opponents.given(&table)?);
        let theirs = if given.is_empty() { &ours } else { &given };
        let (progress, payoff) =
            (Progress::spinner("solving"), [Payoff::Contests, Payoff::Duels][self.payoff as usize]);
        let mix = Mix::between(&ours, theirs, payoff, &watchdog.into_limits())?;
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
            output::json(&json!({
                "outcome": "solved",
                "optimal": optimal,
                "value": value,
                "exploitability": exploitability,
                "mix": ours,
                "opponent_mix": theirs,
            }))?;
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
