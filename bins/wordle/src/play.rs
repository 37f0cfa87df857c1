//! `wordle play`.

use cli_common::{Status, arguments, display, input, output};
use wordle::{Game, Host, InputError};

use crate::lists::Lists;
use crate::tiles;

#[derive(clap::Args)]
pub struct Play {
    /// How many boards get each guess: 2 for Dordle, 4 for Quordle
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=32))]
    boards: u8,
    /// Play a host that changes its answer to keep you from winning
    #[arg(long, conflicts_with_all = ["boards", "seed", "answer"])]
    absurdle: bool,
    /// One seed always gives the same answers [default: a new game each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Set the answer, for someone else to guess; may be repeated for several boards
    #[arg(long, value_name = "WORD", conflicts_with_all = ["boards", "seed"])]
    answer: Vec<String>,
    /// The guesses allowed [default: five more than the boards; for Absurdle, any number]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    max_guesses: Option<u32>,
    #[command(flatten)]
    lists: Lists,
}

impl Play {
    pub fn run(self) -> anyhow::Result<Status> {
        let game = self.lists.load()?;
        let mut hosts = self.hosts(&game)?;
        let limit = self.max_guesses.map(|limit| limit as usize).or((!self.absurdle).then_some(hosts.len() + 5));
        let legend = if output::wants_colour() { "" } else { " [A] is green, (A) yellow." };
        output::line(format_args!("Guess a word of {} letters, or type quit.{legend}", game.word_length()))?;
        let (alphabet, mut turns) = (game.alphabet(), 0);
        while !hosts.iter().all(Host::is_won) && limit.is_none_or(|limit| turns < limit) {
            let prompt =
                format!("Guess {}{}: ", turns + 1, limit.map_or(String::new(), |limit| format!(" of {limit}")));
            let Some(word) = input::prompt(&prompt)?.filter(|word| !input::is_quit(word) || game.code(word).is_ok())
            else {
                break;
            };
            match with_guess(&hosts, &word) {
                Ok(next) => (hosts, turns) = (next, turns + 1),
                Err(error) => {
                    output::line(format_args!("{error}"))?;
                    continue;
                }
            }
            self.show(&hosts, &game, &alphabet)?;
        }
        if hosts.iter().all(Host::is_won) {
            output::line(format_args!("Won in {turns}."))?;
            hosts
                .iter()
                .filter(|_| hosts.len() == 1)
                .flat_map(Host::rows)
                .try_for_each(|row| output::line(row.pattern().emoji()))?;
        } else {
            let missed: Vec<_> = hosts.iter().filter(|host| !host.is_won()).map(Host::answer).collect();
            output::line(format_args!(
                "It {} {}.",
                if self.absurdle { "could have been" } else { "was" },
                missed.join(", ")
            ))?;
        }
        Ok(Status::Answered)
    }

    fn hosts<'g>(&self, game: &'g Game) -> Result<Vec<Host<'g>>, InputError> {
        let seed = arguments::seed_or_clock(self.seed);
        match &self.answer[..] {
            _ if self.absurdle => Ok(vec![Host::absurdle(game)]),
            [] if usize::from(self.boards) > game.answers().len() => {
                output::notice(format_args!(
                    "there are only {} answers, and so that many boards",
                    game.answers().len()
                ));
                Ok(Host::drawn(game, game.answers().len(), seed))
            }
            [] => Ok(Host::drawn(game, self.boards.into(), seed)),
            answers => answers.iter().map(|answer| Host::new(game, answer)).collect(),
        }
    }

    fn show(&self, hosts: &[Host<'_>], game: &Game, alphabet: &[char]) -> anyhow::Result<()> {
        output::line(format_args!(
            "\n{}",
            tiles::boards(&hosts.iter().map(Host::rows).collect::<Vec<_>>(), game.word_length())
        ))?;
        if hosts.iter().all(Host::is_won) {
            return Ok(());
        }
        output::line(tiles::keyboard(alphabet, hosts.iter().filter(|host| !host.is_won()).flat_map(Host::rows)))?;
        if let [host] = hosts {
            host.rows().last().into_iter().flat_map(|row| row.remarks()).try_for_each(output::line)?;
        }
        if self.absurdle {
            output::line(format_args!("The host keeps {} open.", display::counted(hosts[0].answers_open(), "answer")))?;
        }
        Ok(())
    }
}

/// The boards after `word`, which all that are open must accept.
fn with_guess<'g>(hosts: &[Host<'g>], word: &str) -> Result<Vec<Host<'g>>, InputError> {
    let mut next = hosts.to_vec();
    next.iter_mut().filter(|host| !host.is_won()).try_for_each(|host| host.guess(word).map(drop))?;
    Ok(next)
}
