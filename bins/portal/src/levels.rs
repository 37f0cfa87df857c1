//! `portal levels`.

use cli_common::{Status, display, output};
use portal::{Aim, Board, Options, Rules};
use serde::Serialize;

#[derive(clap::Args)]
pub struct Arguments {
    /// Print one JSON object instead, with the boards
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Json {
    levels: Vec<Level>,
}

#[derive(Serialize)]
struct Level {
    level: usize,
    moves: Option<usize>,
    bonus_moves: Option<usize>,
    rival: bool,
    rows: Vec<String>,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let levels = (1..).zip(portal::levels()).map(describe).collect::<Result<Vec<_>, _>>()?;
    if arguments.json {
        output::json(&Json { levels })?;
    } else {
        let figure = |moves: Option<usize>| moves.map_or("-".to_owned(), display::count);
        let row = |level: &Level| {
            let rival = if level.rival { "yes" } else { "" };
            [level.level.to_string(), figure(level.moves), figure(level.bonus_moves), rival.to_owned()]
        };
        output::line(display::table(&[">Level", ">Fewest tilts", ">With the bonus", "Rival"], levels.iter().map(row)))?;
    }
    Ok(Status::Answered)
}

fn describe((level, board): (usize, Board)) -> anyhow::Result<Level> {
    let fewest = |aim| {
        let report = portal::solve(&board, Rules::default(), &Options::default().aim(aim));
        report.map(|report| report.outcome.solved().map(|replay| replay.plan().len()))
    };
    let rows = board.to_string().lines().map(str::to_owned).collect();
    Ok(Level { level, moves: fewest(Aim::Portal)?, bonus_moves: fewest(Aim::Bonus)?, rival: board.has_rival(), rows })
}
