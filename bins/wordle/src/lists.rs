//! The arguments that say which game is meant.

use std::path::{Path, PathBuf};

use cli_common::input::Input;
use cli_common::{arguments, output};
use wordle::{Accents, BuiltIn, Game, InputError, ListOptions, Mode, Share, WordList};

/// The largest input file, which leaves ample room for a list of a million words.
pub const MAX_BYTES: u64 = 128 << 20;

#[derive(Clone, Copy, clap::ValueEnum)]
enum ListName {
    /// Today's 14,855 guesses, each with a weight as the answer
    Current,
    /// 2021: 2,315 answers and 12,972 guesses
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
    /// What earlier colours demand of a guess [default: normal, or as a shared result says]
    #[arg(long, ignore_case = true, value_parser = arguments::one_of(Mode::ALL, Mode::name))]
    mode: Option<Mode>,
    /// Which built-in lists [default: current, but original for strategies and trees]
    #[arg(long, value_enum, ignore_case = true, conflicts_with = "answers")]
    list: Option<ListName>,
    /// Your own answers: a word a line, a dictionary, JSON, or a table with counts
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,
    /// Your own guesses, beside the answers
    #[arg(long, value_name = "FILE")]
    guesses: Option<PathBuf>,
    /// Take the words of this length from those files [default: the list's; from a dictionary, 5]
    #[arg(long, value_name = "N", requires = "answers")]
    length: Option<usize>,
    /// In a table or JSON, the column or key that has the words
    #[arg(long, value_name = "NAME")]
    column: Option<String>,
    /// In a table, the column that has the counts, or none
    #[arg(long, value_name = "NAME", requires = "answers")]
    count_column: Option<String>,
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

    /// The game of a strategy or a tree, whose figures are published for the original lists.
    pub fn load(&self) -> anyhow::Result<Game> {
        self.load_or(BuiltIn::Original)
    }

    fn load_or(&self, default: BuiltIn) -> anyhow::Result<Game> {
        let built_in = self.list.map_or(default, |list| match list {
            ListName::Current => BuiltIn::Current,
            ListName::Original => BuiltIn::Original,
            ListName::Nyt => BuiltIn::Nyt,
        });
        let options = self.options();
        let answers = match &self.answers {
            Some(path) => read(path, |text| WordList::read_with(text, &options))?,
            None if self.guesses.is_some() => built_in.answers(self.accents()),
            None => return Ok(Game::built_in(built_in).in_mode(self.mode.unwrap_or(Mode::Normal))),
        };
        let game = match &self.guesses {
            Some(path) => {
                Game::new(&answers, &read(path, |text| WordList::read_with(text, &options.guesses_for(&answers)))?)
            }
            None => Game::new(&answers, &answers),
        };
        Ok(game?.in_mode(self.mode.unwrap_or(Mode::Normal)))
    }

    fn options(&self) -> ListOptions {
        let mut options = ListOptions::default().accents(self.accents());
        if let Some(length) = self.length {
            options = options.length(length);
        }
        if let Some(name) = &self.column {
            options = options.column(name);
        }
        if let Some(name) = &self.count_column {
            options = options.count_column(name);
        }
        options
    }
}

/// The game that a person is playing, which is today's by default.
#[derive(clap::Args)]
pub struct Today {
    #[command(flatten)]
    lists: Lists,
    /// A list of earlier answers, which are then less likely
    #[arg(long, value_name = "FILE", help_heading = "Game")]
    past: Option<PathBuf>,
}

impl Today {
    pub fn load(&self) -> anyhow::Result<Game> {
        let game = self.lists.load_or(BuiltIn::Current)?;
        let Some(path) = &self.past else { return Ok(game) };
        let has_own_words = self.lists.answers.is_some() || self.lists.guesses.is_some();
        let past = read(path, |text| game.read_past(text, self.lists.column.as_deref().filter(|_| !has_own_words)))?;
        Ok(game.with_past(past.words()))
    }

    /// The same, in hard mode if `share` was played in it.
    pub fn load_for(&self, share: Option<&Share>) -> anyhow::Result<Game> {
        let game = self.load()?;
        let is_hard = self.lists.mode.is_none() && share.is_some_and(|share| share.is_hard);
        Ok(if is_hard { game.in_mode(Mode::Hard) } else { game })
    }
}

/// The shared result in the file `given`, or pasted in its place.
pub fn read_share(given: Option<&Path>) -> anyhow::Result<Option<Share>> {
    let read = |given: &Path| match given.to_str().filter(|text| text.contains('\n')) {
        Some(pasted) => Ok(pasted.parse()?),
        None => Input::read(given, MAX_BYTES)?.parse(str::parse),
    };
    given.map(read).transpose()
}

pub fn read(path: &Path, parser: impl FnOnce(&str) -> Result<WordList, InputError>) -> anyhow::Result<WordList> {
    let input = Input::read(path, MAX_BYTES)?;
    let list = input.parse(parser)?;
    for notice in list.notices() {
        output::notice(format_args!("{}: {notice}", input.name));
    }
    Ok(list)
}
