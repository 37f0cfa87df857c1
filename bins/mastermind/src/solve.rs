//! `mastermind solve`.

use std::time::Duration;

use cli_common::{Status, Watchdog, arguments, display, output};
use mastermind::{Notes, Row};
use serde_json::json;

use crate::games::{Move, indented, next_move, secret};
use crate::setup::{Casting, Name, Size};

#[derive(clap::Args)]
pub struct Solve {
    /// Colours by name or by digit [default: one drawn by the seed]
    secret: Vec<String>,
    /// Who guesses
    #[arg(long, value_enum, default_value = "expert", ignore_case = true)]
    player: Name,
    /// Decides the novice's hunches, and the secret if none is given
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Stop after this long [default: 30 for the optimal player's search, and otherwise any]
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    size: Size,
    #[command(flatten)]
    casting: Casting,
}

impl Solve {
    pub fn run(self) -> anyhow::Result<Status> {
        let watchdog = Watchdog::start(self.time_limit);
        let game = self.size.game()?;
        let (rules, mut notes, mut turns) = (game.rules(), Notes::new(&game), Vec::<(Row, Vec<String>)>::new());
        let secret =
            if self.secret.is_empty() { game.drawn(self.seed) } else { secret(&game, &self.secret.join(" "))? };
        if self.secret.is_empty() {
            output::notice(format_args!("no secret was given, so this is an example: {}", rules.names(secret)));
        }
        let limits = watchdog.into_limits();
        let (deadline, player) =
            (limits.deadline(), self.casting.player(self.player, &game, self.seed, limits.clone())?);
        let mut is_won = false;
        while let Some(Move { guess, reasons }) = player
            .as_ref()
            .filter(|_| !is_won && turns.len() < self.casting.tries())
            .and_then(|player| next_move(player, &notes, &limits.clone().until(&deadline)))
            .filter(|_| deadline.reached().is_none())
        {
            let row = Row { guess, score: guess.score(secret) };
            notes.add(row)?;
            turns.push((row, reasons));
            is_won = guess == secret;
        }
        if self.json {
            let describe = |(row, reasons): &(Row, Vec<String>)| {
                json!({
                    "guess": rules.signs(row.guess),
                    "right": row.score.right,
                    "misplaced": row.score.misplaced,
                    "reasons": reasons,
                })
            };
            output::json(&json!({
                "outcome": if is_won { "solved" } else { "stopped" },
                "secret": rules.signs(secret),
                "turns": turns.iter().map(describe).collect::<Vec<_>>(),
            }))?;
        } else {
            for (at, (row, reasons)) in turns.iter().enumerate() {
                // Each turn reasons from the rows afresh, and what it said last time need not be said again.
                let is_new =
                    |reason: &&String| at == 0 || !turns[at - 1].1.contains(reason) || Some(*reason) == reasons.last();
                output::line(format_args!(
                    "{}{}. {}: {}",
                    indented(reasons.iter().filter(is_new)),
                    at + 1,
                    rules.names(row.guess),
                    row.score
                ))?;
            }
            output::line(format_args!(
                "{} after {}.",
                if is_won { "Found" } else { "Not found" },
                display::counted(turns.len(), "row")
            ))?;
        }
        Ok(if is_won { Status::Answered } else { Status::Stopped })
    }
}
