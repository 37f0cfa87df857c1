//! `wordle play`.

use cli_common::arguments::Seed;
use cli_common::{Status, input, output};
use wordle::{Game, InputError, Session};

use crate::lists::Today;
use crate::terminal::screen;

#[derive(clap::Args)]
#[command(mut_arg("seed", |flag| flag.help("One seed always gives the same answers [default: a new game each time]")))]
pub struct Play {
    /// How many boards get each guess: 2 for Dordle, 4 for Quordle
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=32))]
    boards: u8,
    /// Play a host that changes its answer to keep you from winning
    #[arg(long, conflicts_with_all = ["boards", "seed", "answer"])]
    absurdle: bool,
    #[command(flatten)]
    seed: Seed,
    /// Set the answer, for someone else to guess; may be repeated for several boards
    #[arg(long, value_name = "WORD", conflicts_with_all = ["boards", "seed"])]
    answer: Vec<String>,
    /// The guesses allowed [default: five more than the boards; for Absurdle, any number]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    max_guesses: Option<u32>,
    #[command(flatten)]
    lists: Today,
}

impl Play {
    pub fn run(self) -> anyhow::Result<Status> {
        let game = self.lists.load()?;
        let mut session = self.session(&game)?;
        if let Some(max_guesses) = self.max_guesses {
            session = session.max_guesses(max_guesses as usize);
        }
        output::line(session.introduction(screen()))?;
        while !session.is_over() {
            let Some(word) = input::prompt(&session.prompt())? else { break };
            // On a list of four-letter words, `quit` can be a guess.
            if input::is_quit(&word) && game.code(&word).is_err() {
                break;
            }
            match session.guess(&word) {
                Ok(()) => output::print(session.draw(screen()))?,
                Err(error) => output::line(error)?,
            }
        }
        output::line(session.ending())?;
        Ok(Status::Answered)
    }

    fn session<'g>(&self, game: &'g Game) -> Result<Session<'g>, InputError> {
        if self.absurdle {
            return Ok(Session::absurdle(game));
        }
        if !self.answer.is_empty() {
            return Session::with_answers(game, &self.answer);
        }
        if usize::from(self.boards) > game.answers().len() {
            output::notice(format_args!("there are only {} answers, and so that many boards", game.answers().len()));
        }
        Ok(Session::drawn(game, self.boards.into(), self.seed.or_clock()))
    }
}
