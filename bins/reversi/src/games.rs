//! Reading games and positions; `reversi perft` and `reversi convert`.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, ensure};
use cli_common::progress::Progress;
use cli_common::{Status, arguments, file, input, output, table};
use reversi::Record;
use reversi::format::{self, Format};

use crate::setup::{MOST_BYTES, Processor};

/// A whole game, which the engine played against itself at two low levels.
pub const EXAMPLE: &str = include_str!("../data/example.txt");

/// The games in the file `given` or, if there is no such file, in those very words.
pub fn read(given: &Path) -> anyhow::Result<Vec<Record>> {
    read_each(given)?.into_iter().collect::<Result<_, _>>().context(input::name_of(given))
}

fn read_each(given: &Path) -> anyhow::Result<Vec<Result<Record, reversi::Error>>> {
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
        return format::read_each(&input::decode(bytes).context(name.clone())?).context(name);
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
    game: Option<NonZeroUsize>,
}

impl Choice {
    pub fn load(&self) -> anyhow::Result<Option<Record>> {
        let Some(mut games) = self.given.as_deref().map(read_each).transpose()? else { return Ok(None) };
        let number = self.game.map_or(1, NonZeroUsize::get);
        ensure!(number <= games.len(), "there is no game {number}: there are only {}", games.len());
        if self.game.is_none() && games.len() > 1 {
            output::notice(format_args!(
                "this is the first of {}; choose another with --game",
                table::count(games.len())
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

#[derive(clap::Args)]
pub struct Perft {
    /// The moves in a sequence. A pass is one, and a game that ends sooner counts once
    #[arg(default_value_t = 9, value_parser = clap::value_parser!(u32).range(..=128))]
    depth: u32,
    #[command(flatten)]
    choice: Choice,
    #[command(flatten)]
    processor: Processor,
    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
}

impl Perft {
    pub fn run(self) -> anyhow::Result<Status> {
        let board = self.choice.load()?.unwrap_or_default().board();
        let (progress, started) = (Progress::spinner("counting"), Instant::now());
        let leaves =
            reversi::perft(&board, self.depth, self.processor.instructions()?, &cli_common::cancel_on_ctrl_c());
        let elapsed = started.elapsed();
        drop(progress);
        let Ok(leaves) = leaves else {
            let stopped = serde_json::json!({ "outcome": "stopped", "depth": self.depth, "leaves": null });
            return if self.json { output::json(&stopped) } else { output::line("Stopped before the count was done.") }
                .map(|()| Status::Stopped);
        };
        if self.json {
            output::json(
                &serde_json::json!({ "outcome": "solved", "depth": self.depth, "leaves": leaves, "seconds": elapsed.as_secs_f64() }),
            )?;
        } else {
            output::line(format_args!(
                "{} at depth {}, in {}.",
                table::counted(leaves, "sequence"),
                self.depth,
                table::time(elapsed)
            ))?;
        }
        Ok(Status::Answered)
    }
}

#[derive(clap::Args)]
pub struct Convert {
    #[command(flatten)]
    choice: Choice,
    /// The format; obf has each game's last position [default: by the output's ending, or txt]
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = arguments::one_of(Format::ALL, Format::extension))]
    to: Option<Format>,
    /// Write to this file
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
}

impl Convert {
    pub fn run(self) -> anyhow::Result<Status> {
        file::check_standard_output(&self.output, self.json)?;
        file::check_outputs(&self.output, &self.choice.given)?;
        let named = self.output.as_deref().filter(|path| path.as_os_str() != "-");
        let format = self.to.map_or_else(|| named.map_or(Ok(Format::Transcript), format_of), Ok)?;
        let games = match &self.choice.given {
            Some(given) if self.choice.game.is_none() => read(given)?,
            _ => vec![self.choice.load()?.map_or_else(|| example(60), Ok)?],
        };
        if self.output.is_some() || !self.json {
            file::write(&self.output.unwrap_or("-".into()), format.write(&games))?;
        }
        if self.json {
            let describe = |game: &Record| {
                serde_json::json!({
                    "start": game.start().to_string(), "moves": game.transcript(), "position": game.board().to_string(),
                    "black": game.players[0], "white": game.players[1], "margin": game.margin(), "stated_margin": game.stated_margin,
                })
            };
            output::json(&serde_json::json!({ "games": games.iter().map(describe).collect::<Vec<_>>() }))?;
        }
        Ok(Status::Answered)
    }
}
