//! `mastermind play`, `assist` and `solve`: one game at a time.

use std::time::SystemTime;

use anyhow::ensure;
use cli_common::{Status, input, output, table};
use mastermind::{Game, Notes, Pegs, Player, Row};
use serde_json::json;

use crate::setup::{Casting, Name, Size};

/// A player's guess, and what it has to say for it.
struct Move {
    guess: Pegs,
    reasons: Vec<String>,
}

fn next_move(player: &Player, notes: &Notes<'_>) -> Option<Move> {
    let (knowledge, (guess, firings)) = (notes.knowledge(), player.explain(notes.knowledge()));
    let (guess, mut reasons): (_, Vec<_>) =
        (guess?, firings.iter().map(|firing| format!("{}: {}", firing.rule, firing.text)).collect());
    if reasons.is_empty() {
        let kind = if knowledge.is_candidate(guess) { "could win" } else { "is a probe that cannot win" };
        let (left, groups) = (
            table::counted(knowledge.candidates().len(), "code"),
            table::counted(knowledge.split(guess).len(), "group"),
        );
        reasons.push(format!("{left} left; this guess {kind}, and makes {groups} of them"));
    }
    Some(Move { guess: knowledge.game().pegs(guess), reasons })
}

fn indented<'a>(reasons: impl IntoIterator<Item = &'a String>) -> String {
    reasons.into_iter().map(|reason| format!("    {reason}\n")).collect()
}

fn secret(game: &Game, text: &str) -> anyhow::Result<Pegs> {
    let secret = game.rules().pegs_from(text)?;
    ensure!(game.rules().allows(secret), "the secret repeats a colour, which needs --repeats");
    Ok(secret)
}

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
        let game = self.size.game()?;
        let (rules, mut notes, mut turns) = (game.rules(), Notes::new(&game), Vec::<(Row, Vec<String>)>::new());
        let secret =
            if self.secret.is_empty() { game.drawn(self.seed) } else { secret(&game, &self.secret.join(" "))? };
        if self.secret.is_empty() {
            output::notice(format_args!("no secret was given, so this is an example: {}", rules.names(secret)));
        }
        let player = self.casting.player(self.player, &game, self.seed)?;
        let mut is_won = false;
        while let Some(Move { guess, reasons }) = player
            .as_ref()
            .filter(|_| !is_won && turns.len() < self.casting.tries())
            .and_then(|player| next_move(player, &notes))
        {
            let row = Row { guess, score: guess.score(secret) };
            notes.add(row)?;
            turns.push((row, reasons));
            is_won = guess == secret;
        }
        if self.json {
            let describe = |(row, reasons): &(Row, Vec<String>)| json!({ "guess": rules.signs(row.guess), "right": row.score.right, "misplaced": row.score.misplaced, "reasons": reasons });
            output::json(
                &json!({ "outcome": if is_won { "solved" } else { "stopped" }, "secret": rules.signs(secret), "turns": turns.iter().map(describe).collect::<Vec<_>>() }),
            )?;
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
                table::counted(turns.len(), "row")
            ))?;
        }
        Ok(if is_won { Status::Answered } else { Status::Stopped })
    }
}

#[derive(clap::Args)]
pub struct Assist {
    /// Who guesses
    #[arg(long, value_enum, default_value = "expert", ignore_case = true)]
    player: Name,
    /// Decides the novice's hunches
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    size: Size,
    #[command(flatten)]
    casting: Casting,
}

impl Assist {
    pub fn run(self) -> anyhow::Result<Status> {
        let game = self.size.game()?;
        let (rules, mut notes) = (game.rules(), Notes::new(&game));
        let Some(player) = self.casting.player(self.player, &game, self.seed)? else { return Ok(Status::Stopped) };
        output::line(format_args!(
            "{}\nScore each guess as right-placed and miss-placed, such as 2 1. Also: why, undo, quit.",
            introduction("Think of", &game)
        ))?;
        while let Some(Move { guess, reasons }) =
            next_move(&player, &notes).filter(|_| notes.rows().len() < self.casting.tries())
        {
            let number = notes.rows().len() + 1;
            let Some(line) = input::prompt(&format!("{number}. {}? ", rules.names(guess)))? else {
                return Ok(Status::Stopped);
            };
            match line.to_lowercase().as_str() {
                "quit" | "exit" | "q" => return Ok(Status::Stopped),
                "why" => output::print(indented(&reasons))?,
                "undo" | "u" => drop(notes.undo()),
                _ => match rules
                    .score_from(&line)
                    .map_err(anyhow::Error::from)
                    .and_then(|score| Ok(notes.add(Row { guess, score }).map(|()| score)?))
                {
                    Ok(score) if score.right == rules.pegs() => {
                        return output::line(format_args!("Found in {number}.")).map(|()| Status::Answered);
                    }
                    Ok(_) => {}
                    Err(error) => output::line(format_args!("Not taken: {error}. Try again, or undo."))?,
                },
            }
        }
        let has_tries = notes.rows().len() < self.casting.tries();
        output::line(if has_tries {
            "No rule of this player offers another guess: you win."
        } else {
            "Not found: you win."
        })?;
        Ok(Status::Stopped)
    }
}

fn introduction(verb: &str, game: &Game) -> String {
    let rules = game.rules();
    format!(
        "{verb} {} {} from {}.",
        rules.pegs(),
        if rules.repeats() { "colours, which may repeat," } else { "different colours" },
        rules.legend()
    )
}

#[derive(clap::Args)]
pub struct Play {
    /// One seed always gives the same secret [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Set the secret, for someone else to guess
    #[arg(long, conflicts_with = "seed")]
    secret: Option<String>,
    #[command(flatten)]
    size: Size,
    #[command(flatten)]
    casting: Casting,
}

impl Play {
    pub fn run(self) -> anyhow::Result<Status> {
        let game = self.size.game()?;
        let clock = || SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_nanos() as u64);
        let secret = self
            .secret
            .as_deref()
            .map_or_else(|| Ok(game.drawn(self.seed.unwrap_or_else(clock))), |text| secret(&game, text))?;
        let (rules, mut notes, mut used, tries) = (game.rules(), Notes::new(&game), 0, self.casting.tries());
        let adviser = self.casting.player(Name::Expert, &game, 0)?;
        output::line(format_args!("{}\nType digits or names. Also: hint, quit.", introduction("Guess", &game)))?;
        while used < tries {
            let Some(line) = input::prompt(&format!("Try {} of {tries}: ", used + 1))?
                .filter(|line| !["quit", "exit", "q"].contains(&line.to_lowercase().as_str()))
            else {
                break;
            };
            if line.eq_ignore_ascii_case("hint") {
                let advice = adviser.as_ref().and_then(|adviser| next_move(adviser, &notes));
                let advice = advice.map_or(String::new(), |Move { guess, reasons }| {
                    format!("{}Try {}. ", indented(&reasons), rules.names(guess))
                });
                output::line(format_args!(
                    "{advice}{} left.",
                    table::counted(notes.knowledge().candidates().len(), "code")
                ))?;
                continue;
            }
            let guess = match rules.pegs_from(&line) {
                Ok(guess) => guess,
                Err(error) => {
                    output::line(format_args!("Not taken: {error}."))?;
                    continue;
                }
            };
            used += 1;
            match rules.judge(guess, secret) {
                None => output::line("A colour is repeated: that uses a try, and gets no answer.")?,
                Some(_) if guess == secret => {
                    return output::line(format_args!("Won in {used}.")).map(|()| Status::Answered);
                }
                Some(score) => {
                    notes.add(Row { guess, score })?;
                    output::line(format_args!("{}: {score}", rules.names(guess)))?;
                }
            }
        }
        output::line(format_args!("It was {}.", rules.names(secret)))?;
        Ok(Status::Answered)
    }
}
