//! `maze generate`.

use std::path::PathBuf;

use cli_common::arguments::{self, Json, Seed};
use cli_common::progress::Progress;
use cli_common::{Status, file, input, output};
use maze::Cell;
use maze::format::{self, Format};
use maze::generate::{Kind, Recipe};
use maze::report::MazeReport;

pub const EXAMPLES: &str = "\
Examples:
  maze generate --kind rooms --width 61 --height 31 --seed 7
  maze generate --exits 3 --sealed-exits 3 --output no-way-out.txt
  maze generate --kind caves --terrain | maze solve - --diagonal";

#[derive(clap::Args)]
pub struct Arguments {
    /// The family of maze
    #[arg(long, short, default_value = "braided")]
    #[arg(ignore_case = true, value_parser = arguments::one_of(Kind::ALL, Kind::name))]
    kind: Kind,
    /// Columns, walls included
    #[arg(long, default_value_t = 39)]
    width: u32,
    /// Rows, walls included
    #[arg(long, default_value_t = 19)]
    height: u32,
    #[command(flatten)]
    seed: Seed,
    /// The number of exits
    #[arg(long, value_name = "N", default_value_t = 2)]
    exits: usize,
    /// How many of the exits cannot be reached
    #[arg(long, value_name = "N", default_value_t = 0)]
    sealed_exits: usize,
    /// For the kind random: the share of walls [default: 25]
    #[arg(long, value_name = "PERCENT", value_parser = clap::value_parser!(u8).range(0..100))]
    walls: Option<u8>,
    /// Add hills that cost up to 9 to enter
    #[arg(long)]
    terrain: bool,
    /// Write to this file: .map is a MovingAI map, .pl Prolog facts, and anything else text
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    json: Json,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    file::check(&arguments.output, arguments.json.get())?;
    let mut recipe = Recipe::new(arguments.kind, arguments.width, arguments.height)
        .seed(arguments.seed.get())
        .exits(arguments.exits)
        .sealed_exits(arguments.sealed_exits);
    if let Some(percent) = arguments.walls {
        if arguments.kind != Kind::Random {
            output::notice("--walls has no effect without --kind random");
        }
        recipe = recipe.wall_percent(percent);
    }
    if arguments.terrain {
        recipe = recipe.with_terrain();
    }
    let progress = Progress::spinner("generating");
    let maze = recipe.generate()?;
    drop(progress);

    if let Some(path) = &arguments.output {
        let format = Format::from_extension(&input::extension(path));
        file::write(path, format::write(&maze, format)?)?;
        if format == Format::MovingAi {
            let flag = |name: &str, cell: Cell| format!("--{name} {},{}", cell.x, cell.y);
            let exits = maze.exits().iter().map(|&exit| flag("exit", exit));
            let ends = std::iter::once(flag("start", maze.start())).chain(exits).collect::<Vec<_>>().join(" ");
            output::notice(format_args!("a MovingAI map holds no start or exit; try {ends}"));
        }
    }
    if arguments.json.get() || arguments.output.is_none() {
        arguments.json.print(&MazeReport::new(&maze)?)?;
    }
    Ok(Status::Answered)
}
