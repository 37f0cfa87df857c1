//! `reversi play`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::ensure;
use cli_common::{Status, arguments, file, input, output};
use reversi::{Colour, Engine, Limits, Move, Options, Record, format, render};

use crate::games::{self, Choice};
use crate::setup::{Setup, discs};

const HELP: &str = "Type a square marked +, such as f5. Also: hint, undo, new, save FILE, load FILE, quit.";
const HINT_TIME: Duration = Duration::from_millis(500);

#[derive(clap::Args)]
pub struct Play {
    #[command(flatten)]
    choice: Choice,
    /// Your colour
    #[arg(long, alias = "color", value_name = "black|white", default_value = "black")]
    colour: Colour,
    /// From 1, for a beginner, to 10
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u32).range(1..=i64::from(Options::MAX_LEVEL)))]
    level: u32,
    /// The most that the engine takes for a move
    #[arg(long, value_name = "SECONDS", default_value = "3")]
    #[arg(value_parser = arguments::seconds, allow_negative_numbers = true)]
    time_limit: Duration,
    /// Decides the slips of the low levels [default: other ones each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    setup: Setup,
}

/// Who has won a game that is over.
pub fn ending(record: &Record) -> String {
    let [black, white] = [Colour::Black, Colour::White].map(|colour| record.board().discs(colour));
    let verdict = ["White wins", "a draw", "Black wins"][(record.margin().unwrap_or(0).signum() + 1) as usize];
    format!("The game is over: {verdict}, with Black {black} and White {white}.")
}

impl Play {
    pub fn run(self) -> anyhow::Result<Status> {
        ensure!(
            self.choice.given.as_ref().is_none_or(|given| given.as_os_str() != "-"),
            "standard input carries your moves, so the game must be a file"
        );
        let (mut record, options) =
            (input::replaceable(|| self.choice.load())?.unwrap_or_default(), self.setup.options()?);
        let seed = arguments::seed_or_clock(self.seed);
        let mut opponent = Engine::new(options.clone().level(self.level).move_time(self.time_limit).seed(seed));
        let mut adviser = Engine::new(options.move_time(HINT_TIME));
        output::line(format_args!("You are {}, against level {}. {HELP}", self.colour.name(), self.level))?;
        let (mut shown, mut used) = (None, Vec::new());
        loop {
            self.play_until_asked(&mut record, &mut opponent)?;
            let board = record.board();
            if shown.replace(board) != Some(board) {
                let last = record.moves().iter().copied().rfind(|&played| played != Move::Pass);
                let signs = if output::style() == render::Style::Plain { [" (X)", " (O)"] } else { ["", ""] };
                let [black, white] = [Colour::Black, Colour::White].map(|colour| board.discs(colour));
                let tally = format!("Black{} {black}, White{} {white}.", signs[0], signs[1]);
                output::line(format_args!(
                    "\n{}{}",
                    render::board(&board, last, output::style()),
                    if board.result().is_some() { ending(&record) } else { tally }
                ))?;
            }
            let Some(line) = input::prompt("> ")?.filter(|line| !input::is_quit(line)) else {
                return Ok(Status::Answered);
            };
            if let Err(error) = self.obey(&line, &mut record, &mut adviser, &mut used) {
                output::line(format_args!("{error:#}."))?;
            }
        }
    }

    /// Plays the engine's moves and anyone's passes.
    fn play_until_asked(&self, record: &mut Record, opponent: &mut Engine) -> anyhow::Result<()> {
        loop {
            let board = record.board();
            let chosen = match board.moves().next() {
                Some(Move::Pass) => Move::Pass,
                Some(first) if board.to_move() != self.colour => {
                    opponent.think(&board, &Limits::none()).best_move().unwrap_or(first)
                }
                _ => return Ok(()),
            };
            record.play(chosen)?;
            let deed =
                if chosen == Move::Pass { "has no move, and passes".to_owned() } else { format!("plays {chosen}") };
            output::line(format_args!("{} {deed}.", board.to_move().name()))?;
        }
    }

    /// `used` are the files that were saved or loaded, and so may be saved over.
    fn obey(
        &self,
        line: &str,
        record: &mut Record,
        adviser: &mut Engine,
        used: &mut Vec<PathBuf>,
    ) -> anyhow::Result<()> {
        let (command, rest) = line.split_once(' ').unwrap_or((line, ""));
        match (command.to_lowercase().as_str(), Path::new(rest.trim())) {
            ("" | "help" | "?", _) => output::line(HELP)?,
            ("new", _) => *record = Record::default(),
            ("hint", _) => {
                let thought = adviser.analyse(&record.board(), 3, &Limits::none(), |_| {});
                ensure!(!thought.lines.is_empty(), "The game is over");
                let lines: Vec<_> = thought
                    .lines
                    .iter()
                    .map(|line| format!("{} {}", line.moves[0], discs(line.discs, thought.is_exact)))
                    .collect();
                output::line(format_args!(
                    "{} ({} discs).",
                    lines.join(", "),
                    if thought.is_exact { "proved, in" } else { "estimates, in" }
                ))?;
            }
            ("undo" | "u", _) => {
                let own = record
                    .turns()
                    .enumerate()
                    .filter(|&(_, (board, played))| board.to_move() == self.colour && played != Move::Pass)
                    .last();
                ensure!(own.is_some(), "There is nothing to undo");
                while own.is_some_and(|(at, _)| record.moves().len() > at) && record.undo().is_some() {}
            }
            ("save" | "load", path) if ["", "-"].contains(&rest.trim()) => {
                anyhow::bail!("Name a file, such as game.ggf, and not `{}`", path.display())
            }
            ("save", path) => {
                let is_ours = self.choice.given.as_deref() == Some(path) || used.iter().any(|used| used == path);
                let is_game = || input::replaceable(|| games::read(path)).is_ok_and(|games| games.len() == 1);
                ensure!(
                    !path.exists() || (is_ours && is_game()),
                    "{} exists, and would be lost; choose another name",
                    path.display()
                );
                used.push(path.to_owned());
                let opponent = &mut record.players[self.colour.other() as usize];
                if opponent.is_empty() {
                    *opponent = format!("Searchlight level {}", self.level);
                }
                file::write(path, format::write(std::slice::from_ref(record), games::format_of(path)?))?;
                output::line(format_args!("Saved in {}.", path.display()))?;
            }
            ("load", path) => {
                *record = input::replaceable(|| games::read(path))?.swap_remove(0);
                used.push(path.to_owned());
            }
            _ => record.play(line.parse()?)?,
        }
        Ok(())
    }
}
