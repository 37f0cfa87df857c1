//! The arguments that say which game is meant.

use std::path::{Path, PathBuf};

use cli_common::input::Input;
use cli_common::{arguments, output};
use wordle::{Accents, BuiltIn, Game, Mode, WordList};

pub const MOST_BYTES: u64 = 128 << 20;

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum ListName {
    /// 2021: 2,315 answers and 12,972 guesses
    #[default]
    Original,
    /// February 2022: 2,309 answers and 12,947 guesses
    Nyt,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum AccentPolicy {
    /// An accented letter is a letter of its own
    #[default]
    Distinct,
    /// It counts as the plain letter
    Fold,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Game")]
pub struct Lists {
    /// What earlier colours demand of a guess
    #[arg(long, default_value = "normal", ignore_case = true, value_parser = arguments::one_of(Mode::ALL, Mode::name))]
    mode: Mode,
    /// Which built-in lists
    #[arg(long, value_enum, default_value_t, ignore_case = true, conflicts_with = "answers")]
    list: ListName,
    /// Your own answers, a word a line; a system dictionary works as it is
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,
    /// Your own guesses, beside the answers
    #[arg(long, value_name = "FILE")]
    guesses: Option<PathBuf>,
    /// Take the words of this length from those files [default: the list's; from a dictionary, 5]
    #[arg(long, value_name = "N", requires = "answers")]
    length: Option<usize>,
    /// How to treat accents
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    accents: AccentPolicy,
}

impl Lists {
    pub fn accents(&self) -> Accents {
        match self.accents {
            AccentPolicy::Distinct => Accents::Distinct,
            AccentPolicy::Fold => Accents::Fold,
        }
    }

    pub fn load(&self) -> anyhow::Result<Game> {
        let built_in =
            || Game::built_in(if matches!(self.list, ListName::Nyt) { BuiltIn::Nyt } else { BuiltIn::Original });
        let answers = match (&self.answers, &self.guesses) {
            (None, None) => return Ok(built_in().in_mode(self.mode)),
            (Some(path), _) => self.read(path, self.length, None)?,
            (None, Some(_)) => {
                let game = built_in();
                WordList::read(
                    &game.answers().iter().flat_map(|&code| [game.word(code), "\n"]).collect::<String>(),
                    None,
                    self.accents(),
                )?
            }
        };
        let guesses =
            self.guesses.as_ref().map(|path| self.read(path, self.length, Some(answers.word_length()))).transpose()?;
        Ok(Game::new(&answers, guesses.as_ref().unwrap_or(&answers))?.in_mode(self.mode))
    }

    /// A dictionary of guesses follows the `answers_length`, though a mixed list is still refused.
    fn read(&self, path: &Path, length: Option<usize>, answers_length: Option<usize>) -> anyhow::Result<WordList> {
        let input = Input::read(path, MOST_BYTES)?;
        let mut list = input.parse(|text| WordList::read(text, length, self.accents()))?;
        if answers_length.is_some_and(|wanted| wanted != list.word_length()) {
            list = input.parse(|text| WordList::read(text, answers_length, self.accents()))?;
        }
        for notice in list.notices() {
            output::notice(format_args!("{}: {notice}", input.name));
        }
        Ok(list)
    }
}
