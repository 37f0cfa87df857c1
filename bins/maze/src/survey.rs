//! `maze field`, `maze regions` and `maze sight`, which describe a map and look for no route.

use std::path::PathBuf;

use cli_common::Status;
use cli_common::arguments::TimeLimit;
use cli_common::progress::Progress;
use maze::render::Picture;
use maze::report::{FieldReport, RegionsReport, SightReport};
use maze::{FlowField, Map, Moves, Point, SolveError};

use crate::ground::Ground;
use crate::problem::{self, Source, Walker};
use crate::screen::Drawing;

pub const FIELD_EXAMPLES: &str = "\
Examples:
  maze field                                  the built-in maze
  maze field arena.map --diagonal --exit 1,11 --exit 47,40 --svg field.svg";

pub const REGIONS_EXAMPLES: &str = "\
Examples:
  maze regions my.txt
  maze regions my.txt --size 2                where a larger unit can go";

pub const SIGHT_EXAMPLES: &str = "\
Example:
  maze sight my.txt --start 1,1 --exit 8,5

Each line runs from the middle of one cell to that of another.";

#[derive(clap::Args)]
#[command(mut_arg("time_limit", |flag| flag.help("Stop after this long")), mut_arg("start", |flag| flag.hide(true)))]
pub struct FieldArguments {
    /// A maze or a map; - is standard input
    file: Option<PathBuf>,
    #[command(flatten)]
    walker: Walker,
    #[command(flatten)]
    time_limit: TimeLimit,
    #[command(flatten)]
    drawing: Drawing,
    #[command(flatten)]
    source: Source,
}

pub fn field(arguments: &FieldArguments) -> anyhow::Result<Status> {
    let watchdog = arguments.time_limit.watchdog();
    let (name, mut document) = arguments.source.load(arguments.file.as_deref())?;
    arguments.walker.leave_out_narrow_exits(&name, &mut document);
    arguments.drawing.check()?;
    let progress = Progress::spinner("searching");
    cli_common::cancel_on_ctrl_c();
    let explain = |error| problem::explain(&name, &error, document.format);
    let map = arguments.walker.map(&document).map_err(explain)?;
    let field = FlowField::new(&map, &document.exits).map_err(|error| match error {
        SolveError::Input(error) => explain(error),
        other => other.into(),
    })?;
    drop((watchdog, progress));

    let mut picture = Picture::of_grid(map.grid(), &document.exits);
    picture.show_field(&field);
    arguments.drawing.deliver(&picture, &FieldReport::new(&map, &field))?;
    Ok(Status::Answered)
}

#[derive(clap::Args)]
#[command(mut_arg("diagonal", |flag| flag.hide(true)))]
pub struct RegionsArguments {
    /// A maze or a map; - is standard input
    file: Option<PathBuf>,
    #[command(flatten)]
    walker: Walker,
    #[command(flatten)]
    drawing: Drawing,
    #[command(flatten)]
    ground: Ground,
}

pub fn regions(arguments: &RegionsArguments) -> anyhow::Result<Status> {
    let (name, document) = arguments.ground.load(arguments.file.as_deref(), None, &[])?;
    arguments.drawing.check()?;
    let map = arguments.walker.map(&document).map_err(|error| problem::explain(&name, &error, document.format))?;
    let mut picture = Picture::of_grid(map.grid(), &document.exits);
    picture.show_regions(map.regions());
    arguments.drawing.deliver(&picture, &RegionsReport::new(&map))?;
    Ok(Status::Answered)
}

#[derive(clap::Args)]
pub struct SightArguments {
    /// A maze or a map; - is standard input
    file: Option<PathBuf>,
    #[command(flatten)]
    drawing: Drawing,
    #[command(flatten)]
    source: Source,
}

pub fn sight(arguments: &SightArguments) -> anyhow::Result<Status> {
    let (name, document) = arguments.source.load(arguments.file.as_deref())?;
    let maze = problem::into_maze(&name, document)?;
    arguments.drawing.check()?;
    let exits: Vec<_> = maze.exits().iter().copied().map(Point::centre).collect();
    let map = Map::of_maze(&maze, Moves::Eight);
    let report = SightReport::new(&map, Point::centre(maze.start()), &exits);
    let mut picture = Picture::new(&maze);
    picture.show_sight(report.from, &report.visible);
    arguments.drawing.deliver(&picture, &report)?;
    Ok(Status::Answered)
}
