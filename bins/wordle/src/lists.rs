//! The arguments that say which game is meant.

use std::path::{Path, PathBuf};

use cli_common::input::Input;
use cli_common::{arguments, output};
use wordle::{Accents, BuiltIn, Game, InputError, Mode, WordList};

/// The largest input file, which leaves ample room for a list of a million words.
pub const MAX_BYTES: u64 = 128 << 20;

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
        let built_in = match self.list {
            ListName::Original => BuiltIn::Original,
            ListName::Nyt => BuiltIn::Nyt,
        };
        let answers = match &self.answers {
            Some(path) => read(path, |text| WordList::read(text, self.length, self.accents()))?,
            None if self.guesses.is_some() => built_in.answers(self.accents()),
            None => return Ok(Game::built_in(built_in).in_mode(self.mode)),
        };
        let game = match &self.guesses {
            Some(path) => Game::new(&answers, &read(path, |text| WordList::read_guesses(text, self.length, &answers))?),
            None => Game::new(&answers, &answers),
        };
        Ok(game?.in_mode(self.mode))
    }
}

fn read(path: &Path, parser: impl FnOnce(&str) -> Result<WordList, InputError>) -> anyhow::Result<WordList> {
    let input = Input::read(path, MAX_BYTES)?;
    let list = input.parse(parser)?;
    for notice in list.notices() {
        output::notice(format_args!("{}: {notice}", input.name));
    }
    Ok(list)
}
