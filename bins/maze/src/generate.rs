//! `maze generate`.

use std::path::PathBuf;

use cli_common::progress::Progress;
use cli_common::{Status, arguments, file, output};
use maze::format::{self, Format};
use maze::generate::{Kind, Recipe};
use serde::Serialize;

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
    /// One seed always gives one maze
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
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
    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Json<'a> {
    width: u32,
    height: u32,
    start: [u32; 2],
    exits: Vec<[u32; 2]>,
    rows: Vec<&'a str>,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    file::check(&arguments.output, arguments.json)?;
    if arguments.walls.is_some() && arguments.kind != Kind::Random {
        output::notice("--walls has no effect without --kind random");
    }
    let recipe = Recipe::new(arguments.kind, arguments.width, arguments.height)
        .seed(arguments.seed)
        .exits(arguments.exits)
        .sealed_exits(arguments.sealed_exits);
    let recipe = arguments.walls.into_iter().fold(recipe, Recipe::wall_percent);
    let progress = Progress::spinner("generating");
    let maze = if arguments.terrain { recipe.with_terrain() } else { recipe }.generate()?;
    drop(progress);

    if let Some(path) = &arguments.output {
        let format = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("map") => Format::MovingAi,
            Some("pl") => Format::Prolog,
            _ => Format::Text,
        };
        file::write(path, format::write(&maze, format)?)?;
        if format == Format::MovingAi {
            let (start, exit) = (maze.start(), maze.exits()[0]);
            let ends = format!("--start {},{} --exit {},{}", start.x, start.y, exit.x, exit.y);
            output::notice(format_args!("a MovingAI map holds no start or exit; try {ends}"));
        }
    }
    if arguments.json {
        let text = format::write(&maze, Format::Text)?;
        let (start, exits) =
            ([maze.start().x, maze.start().y], maze.exits().iter().map(|exit| [exit.x, exit.y]).collect());
        output::json(&Json {
            width: arguments.width,
            height: arguments.height,
            start,
            exits,
            rows: text.lines().collect(),
        })?;
    } else if arguments.output.is_none() {
        output::print(format::write(&maze, Format::Text)?)?;
    }
    Ok(Status::Answered)
}
