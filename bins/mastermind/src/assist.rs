//! `mastermind assist`.

use cli_common::{Status, input, output};
use mastermind::{Notes, Row};

use crate::games::{Move, indented, introduction, next_move};
use crate::setup::{Casting, Name, Size, Thinking};

#[derive(clap::Args)]
pub struct Assist {
    /// Who guesses
    #[arg(long, value_enum, default_value = "expert", ignore_case = true)]
    player: Name,
    /// Decides the novice's hunches
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    thinking: Thinking,
    #[command(flatten)]
    size: Size,
    #[command(flatten)]
    casting: Casting,
}

impl Assist {
    pub fn run(self) -> anyhow::Result<Status> {
        let game = self.size.game()?;
        let (rules, mut notes) = (game.rules(), Notes::new(&game));
        let Some(player) = self.casting.player(self.player, &game, self.seed, self.thinking.limits())? else {
            return Ok(Status::Stopped);
        };
        output::line(format_args!(
            "{}\nScore each guess as right-placed and miss-placed, such as 2 1. Also: why, undo, quit.",
            introduction("Think of", &game)
        ))?;
        while let Some(Move { guess, reasons }) =
            next_move(&player, &notes, &self.thinking.limits()).filter(|_| notes.rows().len() < self.casting.tries())
        {
            let number = notes.rows().len() + 1;
            let Some(line) = input::prompt(&format!("{number}. {}? ", rules.names(guess)))? else {
                return Ok(Status::Answered);
            };
            match line.to_lowercase().as_str() {
                word if input::is_quit(word) => return Ok(Status::Answered),
                "why" => output::print(indented(&reasons))?,
                "undo" | "u" => _ = notes.undo(),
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
