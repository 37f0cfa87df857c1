//! `reversi play`.

use std::path::{Path, PathBuf};

use anyhow::ensure;
use cli_common::arguments::{Seed, TimeLimit};
use cli_common::{Status, file, input, output};
use reversi::format::{self, Format};
use reversi::play::{Reply, Session};
use reversi::{Colour, Limits, Options};

use crate::games::{self, Choice};
use crate::setup::Setup;

#[derive(clap::Args)]
#[command(mut_arg("time_limit", |flag| flag.help("The most that the engine takes for a move").default_value("3")))]
#[command(mut_arg("seed", |flag| flag.help("Decides the slips of the low levels [default: other ones each time]")))]
pub struct Play {
    #[command(flatten)]
    choice: Choice,
    /// Your colour
    #[arg(long, alias = "color", value_name = "black|white", default_value = "black")]
    colour: Colour,
    /// From 1, for a beginner, to 10
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u32).range(1..=i64::from(Options::MAX_LEVEL)))]
    level: u32,
    #[command(flatten)]
    time_limit: TimeLimit,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    setup: Setup,
}

impl Play {
    pub fn run(self) -> anyhow::Result<Status> {
        let mut own_files = Vec::from_iter(self.choice.given.get()?);
        ensure!(own_files != [Path::new("-")], "standard input carries your moves, so the game must be a file");
        let record = input::replaceable(|| self.choice.load())?.unwrap_or_default();
        let options = self.setup.options()?.move_time(self.time_limit.get().unwrap_or_default());
        let mut session = Session::new(record, self.colour, self.level, options.seed(self.seed.or_clock()));
        output::line(session.greeting())?;
        loop {
            while let Some(turn) = session.advance(&Limits::none()) {
                output::line(turn)?;
            }
            if let Some(board) = session.draw_if_changed(output::style()) {
                output::line(format_args!("\n{board}"))?;
            }
            let Some(line) = input::prompt("> ")?.filter(|line| !input::is_quit(line)) else {
                return Ok(Status::Answered);
            };
            if let Err(error) = handle(&mut session, &line, &mut own_files) {
                output::line(format_args!("{error:#}."))?;
            }
        }
    }
}

/// `own_files` are those that this session has saved or loaded, and so may save over.
fn handle(session: &mut Session, line: &str, own_files: &mut Vec<PathBuf>) -> anyhow::Result<()> {
    let read = |path: &Path| input::replaceable(|| games::read(path));
    match session.handle(line, &Limits::none())? {
        Reply::Say(text) => output::line(text)?,
        Reply::Save(name) => {
            let path = PathBuf::from(&name);
            let is_own_game = || own_files.contains(&path) && read(&path).is_ok_and(|games| games.len() == 1);
            ensure!(!path.exists() || is_own_game(), "{name} exists, and would be lost; choose another name");
            file::write(&path, format::write(&[session.record_to_save()], Format::of_path(&path)?))?;
            own_files.push(path);
            output::line(format_args!("Saved in {name}."))?;
        }
        Reply::Load(name) => {
            let mut games = read(Path::new(&name))?;
            if games.len() > 1 {
                let count = cli_common::display::count(games.len());
                output::line(format_args!(
                    "This is the first of {count}; for another, run `reversi play FILE --game N`."
                ))?;
            }
            session.set_record(games.swap_remove(0));
            own_files.push(name.into());
        }
        _ => {}
    }
    Ok(())
}
