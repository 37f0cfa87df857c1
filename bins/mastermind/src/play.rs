//! `mastermind play`.

use cli_common::{Status, arguments, display, input, output};
use mastermind::{Limits, Notes, Row};

use crate::games::{Move, indented, introduction, next_move, secret};
use crate::setup::{Casting, Name, Size, Thinking};

#[derive(clap::Args)]
pub struct Play {
    /// One seed always gives the same secret [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Set the secret, for someone else to guess
    #[arg(long, conflicts_with = "seed")]
    secret: Option<String>,
    #[command(flatten)]
    thinking: Thinking,
    #[command(flatten)]
    size: Size,
    #[command(flatten)]
    casting: Casting,
}

impl Play {
    pub fn run(self) -> anyhow::Result<Status> {
        let game = self.size.game()?;
        let secret = self
            .secret
            .as_deref()
            .map_or_else(|| Ok(game.drawn(arguments::seed_or_clock(self.seed))), |text| secret(&game, text))?;
        let (rules, mut notes, mut used, tries) = (game.rules(), Notes::new(&game), 0, self.casting.tries());
        let adviser = self.casting.player(Name::Expert, &game, 0, Limits::none())?;
        output::line(format_args!("{}\nType digits or names. Also: hint, quit.", introduction("Guess", &game)))?;
        while used < tries {
            let Some(line) =
                input::prompt(&format!("Try {} of {tries}: ", used + 1))?.filter(|line| !input::is_quit(line))
            else {
                break;
            };
            if line.eq_ignore_ascii_case("hint") {
                let advice = adviser.as_ref().and_then(|adviser| next_move(adviser, &notes, &self.thinking.limits()));
                let advice = advice.map_or(String::new(), |Move { guess, reasons }| {
                    format!("{}Try {}. ", indented(&reasons), rules.names(guess))
                });
                output::line(format_args!(
                    "{advice}{} left.",
                    display::counted(notes.knowledge().candidates().len(), "code")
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
