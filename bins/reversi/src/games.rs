//! Reading games and positions.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use cli_common::{display, input, output, text};
use reversi::Record;
use reversi::format::{self, Format};

use crate::setup::MOST_BYTES;

/// A whole game, which the engine played against itself at two low levels.
pub const EXAMPLE: &str = include_str!("../data/example.txt");

/// The games in the file `given` or, if there is no such file, in those very words.
pub fn read(given: &Path) -> anyhow::Result<Vec<Record>> {
    read_each(given)?.into_iter().collect::<Result<_, _>>().context(input::name_of(given))
}

fn read_each(given: &Path) -> anyhow::Result<Vec<Result<Record, reversi::InputError>>> {
    let (words, name) = (given.to_string_lossy(), input::name_of(given));
    let has_ending = given.extension().is_some_and(|ending| {
        ending.len() == 3 && ending.to_string_lossy().chars().all(|sign| sign.is_ascii_alphabetic())
    });
    if words != "-"
        && !given.exists()
        && (words.contains("(;") || words.len() >= 64 && !words.contains('/') || !(has_ending || words.contains('/')))
    {
        return format::read_each(&words)
            .with_context(|| format!("`{}` is neither a file nor a game", words.chars().take(70).collect::<String>()));
    }
    let bytes = input::read_bytes(given, MOST_BYTES)?;
    // A WTHOR file begins with the century of its making, which no text does.
    if !matches!(bytes[0], 19..=21) && !given.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("wtb")) {
        return format::read_each(&text::decode(&bytes).context(name.clone())?).context(name);
    }
    let names = |list: &str| {
        let path = [list.to_owned(), list.to_lowercase()]
            .map(|list| given.with_file_name(list))
            .into_iter()
            .find(|path| path.is_file());
        path.map_or(Ok(Vec::new()), |path| {
            format::read_wthor_names(&input::read_bytes(&path, MOST_BYTES)?).context(input::name_of(&path))
        })
    };
    let games = format::read_wthor(&bytes, &names("WTHOR.JOU")?, &names("WTHOR.TRN")?).context(name.clone())?;
    ensure!(!games.is_empty(), "{name}: there is no game in it");
    Ok(games.into_iter().map(Ok).collect())
}

/// The format that the ending of `path` names.
pub fn format_of(path: &Path) -> anyhow::Result<Format> {
    let ending = path.extension().unwrap_or_default();
    let found = Format::ALL.iter().copied().find(|format| ending.eq_ignore_ascii_case(format.extension()));
    found.with_context(|| {
        format!("cannot tell what to write to {}: end its name in .txt, .obf, .pgn or .ggf", path.display())
    })
}

#[derive(clap::Args)]
pub struct Choice {
    /// A file, - for standard input, or the moves or the position themselves
    #[arg(value_name = "GAME")]
    pub given: Option<PathBuf>,
    /// Which of a file's games or positions, from 1
    #[arg(long, value_name = "N", requires = "given")]
    pub game: Option<NonZeroUsize>,
}

impl Choice {
    pub fn load(&self) -> anyhow::Result<Option<Record>> {
        let Some(mut games) = self.given.as_deref().map(read_each).transpose()? else { return Ok(None) };
        let number = self.game.map_or(1, NonZeroUsize::get);
        ensure!(number <= games.len(), "there is no game {number}: there are only {}", games.len());
        if self.game.is_none() && games.len() > 1 {
            output::notice(format_args!(
                "this is the first of {}; choose another with --game",
                display::count(games.len())
            ));
        }
        Ok(Some(games.swap_remove(number - 1)?))
    }
}

/// The first `moves` of the example, with a notice.
pub fn example(moves: usize) -> anyhow::Result<Record> {
    output::notice("no game was given, so this is the built-in example");
    Ok(EXAMPLE.get(..2 * moves).unwrap_or(EXAMPLE).parse()?)
}
