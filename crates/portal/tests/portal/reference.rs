//! The reference boards and tilts.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use portal::{Aim, Algorithm, Board, Limits, Options, Plan, Rules, check};

use crate::support::*;

fn file(name: &str) -> PathBuf {
    let data = std::env::var_os("REFERENCE_DATA").expect("REFERENCE_DATA names the reference folder");
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(data).join("search/portal").join(name)
}

fn rows(name: &str) -> Vec<(Board, HashMap<String, String>)> {
    let with_board = |row: HashMap<String, String>| {
        (fs::read_to_string(file(&format!("boards/{}.txt", row["board"]))).unwrap().parse().unwrap(), row)
    };
    csv::Reader::from_path(file(name)).unwrap().deserialize().map(Result::unwrap).map(with_board).collect()
}

#[test]
#[ignore = "needs the folder named by REFERENCE_DATA"]
fn every_single_tilt() {
    let text = fs::read_to_string(file("tilts.txt")).unwrap();
    let lines: Vec<_> = text.lines().filter(|line| !line.is_empty() && !line.starts_with(';')).collect();
    assert_eq!(lines.len(), 24 * 9);
    for case in lines.chunks(9) {
        let side =
            |side| case[1..].iter().map(|line| format!("{}\n", line.split(' ').nth(side).unwrap())).collect::<String>();
        let head: Vec<_> = case[0].split(' ').collect();
        let before: Board = side(0).parse().unwrap();
        let plan: Plan = head[1].parse().unwrap();
        let replay = check::replay(&before, Rules::default(), &plan);
        for (after, standing) in [before.tilt(Rules::default(), plan[0]), (replay.boards()[1], replay.standing())] {
            assert_eq!((after.to_string(), standing.name()), (side(1), head[2]));
        }
    }
}

#[test]
#[ignore = "needs the folder named by REFERENCE_DATA"]
fn every_length_plan_and_count() {
    let rows = rows("optimal.csv");
    assert_eq!(rows.len(), 37);
    for (board, row) in rows {
        for (prefix, board) in
            [("", board.without_rival())].into_iter().chain(board.has_rival().then_some(("rival_", board)))
        {
            let field = |name: &str| &row[&format!("{prefix}{name}")];
            let states = portal::count_states(&board, Rules::default(), &Limits::none()).outcome.solved();
            assert_eq!(states, field("states").parse().ok(), "{row:?}");
            for (aim, moves, plan) in [(Aim::Portal, "moves", "plan"), (Aim::Bonus, "bonus_moves", "bonus_plan")] {
                let found =
                    portal::solve(&board, Rules::default(), &Options::default().aim(aim)).unwrap().outcome.solved();
                assert_eq!(&found.map_or("none".to_owned(), |replay| replay.plan().to_string()), field(plan));
                // Deepening takes minutes to exhaust the largest boards.
                let algorithms = if states < Some(40_000) { Algorithm::ALL } else { &[Algorithm::AStar] };
                for &algorithm in algorithms {
                    assert_eq!(fewest(&board, Rules::default(), aim, algorithm), field(moves).parse().ok(), "{row:?}");
                }
            }
        }
    }
}

#[test]
#[ignore = "needs the folder named by REFERENCE_DATA"]
fn every_variant() {
    let rows = rows("variants.csv");
    assert_eq!(rows.len(), 4 * 37);
    for (board, row) in rows {
        for (aim, moves) in [(Aim::Portal, "moves"), (Aim::Bonus, "bonus_moves")] {
            for algorithm in [Algorithm::Bfs, Algorithm::AStar] {
                let found = fewest(&board.without_rival(), rules(&row["switch"]), aim, algorithm);
                assert_eq!(found, row[moves].parse().ok(), "{row:?}");
            }
        }
    }
}
