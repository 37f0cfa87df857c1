//! `reversi coach`.

use std::path::PathBuf;

use anyhow::Context;
use cli_common::arguments::{Json, TimeLimit};
use cli_common::file::Force;
use cli_common::progress::Progress;
use cli_common::{Status, display, file, output};
use reversi::{Colour, render};

use crate::games;
use crate::review::Judge;
use crate::setup::status;

#[derive(clap::Args)]
#[command(mut_arg("time_limit", |flag| flag.help("Stop after this long, with the games that are done")))]
pub struct Coach {
    /// Files of games, or - for standard input
    #[arg(value_name = "GAME", required = true)]
    files: Vec<PathBuf>,
    /// Whose moves to judge [default: the one who plays in every game]
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Judge this side in every game instead: black or white
    #[arg(long, alias = "color", conflicts_with = "player")]
    colour: Option<Colour>,
    /// How many of the worst positions to set as puzzles
    #[arg(long, value_name = "N", default_value_t = 10)]
    puzzles: usize,
    /// Write the tables and the puzzles to this web page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Write the puzzles to this file, for `play`, `analyse` or another engine
    #[arg(long, value_name = "FILE")]
    obf: Option<PathBuf>,
    #[command(flatten)]
    time_limit: TimeLimit,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    json: Json,
    #[command(flatten)]
    judge: Judge,
}

impl Coach {
    pub fn run(self) -> anyhow::Result<Status> {
        let watchdog = self.time_limit.watchdog();
        let records = self.files.iter().map(|path| games::read(path)).collect::<Result<Vec<_>, _>>()?.concat();
        let coach = match self.colour {
            Some(colour) => reversi::coach::Coach::of_colour(&records, colour),
            None => reversi::coach::Coach::new(&records, self.player.as_deref()).context("--player or --colour")?,
        };
        let mut engine = self.judge.engine()?;
        file::check(self.html.iter().chain(&self.obf), self.json.get())?;
        self.force.protect(self.html.iter().chain(&self.obf), |path| games::work_lost(path, ""))?;
        let progress = Progress::steps(coach.games() as u64);
        let study = coach.puzzles(self.puzzles).study(&mut engine, &watchdog.into_limits(), |done| progress.show(done));
        drop(progress);
        if !study.complete {
            output::notice(format_args!("stopped after the first {}", display::counted(study.games, "game")));
        }
        if study.games > 0 {
            self.html.iter().try_for_each(|path| file::write(path, render::study_page(&study)))?;
            match study.puzzles_as_obf() {
                // An empty file would only wipe out earlier puzzles.
                none if none.is_empty() && self.obf.is_some() => output::notice("there are no puzzles to write"),
                puzzles => self.obf.iter().try_for_each(|path| file::write(path, &puzzles))?,
            }
        }
        if self.html.iter().chain(&self.obf).all(|path| *path != *"-") {
            self.json.print(&study)?;
        }
        Ok(status(study.outcome))
    }
}
