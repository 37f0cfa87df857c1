//! Reading games and positions.

use std::fs::File;
use std::io::Read;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use cli_common::{display, input, output, text};
use reversi::arena::Match;
use reversi::{EXAMPLE, InputError, Record, format};

use crate::setup::MAX_BYTES;

/// The games in the file `given` or, if there is no such file, in the argument itself.
pub fn read(given: &Path) -> anyhow::Result<Vec<Record>> {
    read_each(given)?.into_iter().collect::<Result<_, _>>().context(input::name_of(given))
}

pub fn read_match(path: &Path) -> anyhow::Result<Match> {
    Match::of(read(path)?).context(input::name_of(path))
}

/// The work of a long job that the file `path` would lose if the text `replacement` were written over it.
pub fn work_lost(path: &Path, replacement: &str) -> Option<&'static str> {
    let mut magic = [0; 8];
    if File::open(path).and_then(|mut file| file.read_exact(&mut magic)).is_ok() && format::is_learnt_file(&magic) {
        return Some("weights, a book or self-play");
    }
    // What has no games takes the place of none, as when a page's name is forgotten in `--html *.csv`.
    let is_page = magic.starts_with(b"<");
    let has_moves = |games: Vec<Record>| games.iter().any(|game| !game.moves().is_empty());
    if replacement.is_empty() && !is_page && path.is_file() && input::replaceable(|| read(path)).is_ok_and(has_moves) {
        return Some("games");
    }
    let held = read_match(path).ok()?;
    held.would_be_lost_to(&format::read(replacement).unwrap_or_default()).then_some("a match")
}

fn read_each(given: &Path) -> anyhow::Result<Vec<Result<Record, InputError>>> {
    let argument = given.to_string_lossy();
    if given != "-" && !given.exists() && format::is_inline_game(&argument) {
        return format::read_each(&argument).with_context(|| format!("`{argument:.70}` is neither a file nor a game"));
    }
    let name = input::name_of(given);
    let bytes = input::read_bytes(given, MAX_BYTES)?;
    if !format::is_wthor(given, &bytes) {
        return format::read_each(&text::decode(&bytes).context(name.clone())?).context(name);
    }
    let players = wthor_names(given, "jou")?;
    let games = format::read_wthor(&bytes, &players, &wthor_names(given, "trn")?).context(name.clone())?;
    ensure!(!games.is_empty(), "{name}: there is no game in it");
    Ok(games.into_iter().map(Ok).collect())
}

/// The names in the file `WTHOR` or `WTH` with this `extension`, in any letter case, if that lies beside `games`.
fn wthor_names(games: &Path, extension: &str) -> anyhow::Result<Vec<String>> {
    let folder = games.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
    let beside: Vec<PathBuf> = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    let find = |stem: &str| {
        let name = format!("{stem}.{extension}");
        beside.iter().find(|path| path.file_name().is_some_and(|it| it.eq_ignore_ascii_case(&name)))
    };
    let Some(path) = find("wthor").or_else(|| find("wth")) else { return Ok(Vec::new()) };
    format::read_wthor_names(&input::read_bytes(path, MAX_BYTES)?).context(input::name_of(path))
}

#[derive(clap::Args)]
pub struct Given {
    /// A file, - for standard input, or the moves or the position themselves
    #[arg(value_name = "GAME")]
    words: Vec<PathBuf>,
}

impl Given {
    /// The one argument, or moves that were typed without quotes as one.
    pub fn get(&self) -> anyhow::Result<Option<PathBuf>> {
        let [_, _, ..] = self.words[..] else { return Ok(self.words.first().cloned()) };
        let words: Vec<_> = self.words.iter().map(|word| word.to_string_lossy()).collect();
        if let Some(file) = words.iter().find(|word| !format::is_inline_game(word) || Path::new(&***word).is_file()) {
            bail!("give one file or one game, but {file} came with other arguments");
        }
        Ok(Some(words.join(" ").into()))
    }
}

#[derive(clap::Args)]
pub struct Choice {
    #[command(flatten)]
    pub given: Given,
    /// Which of a file's games or positions, from 1
    #[arg(long, value_name = "N", requires = "words")]
    pub game: Option<NonZeroUsize>,
}

impl Choice {
    pub fn load(&self) -> anyhow::Result<Option<Record>> {
        let Some(mut games) = self.given.get()?.as_deref().map(read_each).transpose()? else { return Ok(None) };
        let number = self.game.map_or(1, NonZeroUsize::get);
        ensure!(number <= games.len(), "there is no game {number}: there are only {}", games.len());
        if self.game.is_none() && games.len() > 1 {
            let count = display::count(games.len());
            output::notice(format_args!("this is the first of {count}; choose another with --game"));
        }
        Ok(Some(games.swap_remove(number - 1)?))
    }

    pub fn load_or_example(&self, moves: usize) -> anyhow::Result<Record> {
        self.load()?.map_or_else(|| example(moves), Ok)
    }
}

/// The first `moves` of the example, with a notice.
pub fn example(moves: usize) -> anyhow::Result<Record> {
    output::notice("no game was given, so this is the built-in example");
    Ok(EXAMPLE.get(..2 * moves).unwrap_or(EXAMPLE).parse()?)
}
