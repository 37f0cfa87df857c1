//! What the commands for one game share.

use anyhow::ensure;
use cli_common::display;
use mastermind::{Game, Limits, Notes, Pegs, Player};

/// A player's guess, and what it has to say for it.
pub struct Move {
    pub guess: Pegs,
    pub reasons: Vec<String>,
}

pub fn next_move(player: &Player, notes: &Notes<'_>, limits: &Limits) -> Option<Move> {
    let knowledge = notes.knowledge().clone().until(&limits.deadline());
    let (guess, firings) = player.explain(&knowledge);
    let (guess, mut reasons): (_, Vec<_>) =
        (guess?, firings.iter().map(|firing| format!("{}: {}", firing.rule, firing.text)).collect());
    if reasons.is_empty() {
        let kind = if knowledge.is_candidate(guess) { "could win" } else { "is a probe that cannot win" };
        let (left, groups) = (
            display::counted(knowledge.candidates().len(), "code"),
            display::counted(knowledge.split(guess).len(), "group"),
        );
        reasons.push(format!("{left} left; this guess {kind}, and makes {groups} of them"));
    }
    Some(Move { guess: knowledge.game().pegs(guess), reasons })
}

pub fn indented<'a>(reasons: impl IntoIterator<Item = &'a String>) -> String {
    reasons.into_iter().map(|reason| format!("    {reason}\n")).collect()
}

pub fn secret(game: &Game, text: &str) -> anyhow::Result<Pegs> {
    let secret = game.rules().pegs_from(text)?;
    ensure!(game.rules().allows(secret), "the secret repeats a colour, which needs --repeats");
    Ok(secret)
}

pub fn introduction(verb: &str, game: &Game) -> String {
    let rules = game.rules();
    format!(
        "{verb} {} {} from {}.",
        rules.pegs(),
        if rules.repeats() { "colours, which may repeat," } else { "different colours" },
        rules.legend()
    )
}
