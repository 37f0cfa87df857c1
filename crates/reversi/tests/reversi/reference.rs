//! The FFO problems and real games.

use std::fs;
use std::path::Path;

use reversi::{Engine, Options, Record, format};

use crate::analyse;

fn bytes(name: &str) -> Vec<u8> {
    let data = std::env::var_os("REFERENCE_DATA").expect("REFERENCE_DATA names the reference folder");
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(data).join("reversi").join(name)).unwrap()
}

fn text(name: &str) -> String {
    String::from_utf8(bytes(name)).unwrap()
}

/// Solves the first `count` problems of a file on one thread and on two.
fn assert_exact(name: &str, count: usize) {
    let problems = text(name).to_lowercase();
    let problems: Vec<_> = problems.lines().filter(|line| line.contains(';')).take(count).collect();
    assert_eq!(problems.len(), count);
    for threads in [1, 2] {
        let mut engine = Engine::new(Options::default().table_bytes(64 << 20).threads(threads.try_into().unwrap()));
        for problem in &problems {
            let thought = analyse(&mut engine, &format::read(problem).unwrap()[0].board());
            let scored = problem.split(';').filter_map(|part| part.trim().split_once(':'));
            let scores: Vec<(_, f64)> =
                scored.map(|(square, score)| (square.parse().ok(), score.parse().unwrap())).collect();
            assert!(thought.is_exact && thought.discs == scores[0].1, "{problem}");
            assert!(scores.contains(&(thought.best_move(), thought.discs)), "{problem}: {thought:?}");
        }
    }
}

#[test]
#[ignore = "needs the folder named by REFERENCE_DATA"]
fn ffo_1_to_49_are_exact() {
    assert_exact("ffo/fforum-1-19.obf", 19);
    assert_exact("ffo/fforum-20-39.obf", 20);
    assert_exact("ffo/fforum-40-59.obf", 10);
}

#[test]
#[ignore = "needs the folder named by REFERENCE_DATA"]
fn the_hard_problems_of_20_empty_squares_are_exact() {
    assert_exact("labelled/hard-20.obf", 276);
}

#[test]
#[ignore = "needs the folder named by REFERENCE_DATA"]
fn real_games_replay_to_their_scores() {
    let games = format::read_wthor(&bytes("games/WTH_2025.wtb"), &[], &[]).unwrap();
    assert!(
        games.len() == 2010 && games.iter().all(|game| game.margin().is_some() && game.margin() == game.stated_margin)
    );

    let [players, events] =
        ["JOU", "TRN"].map(|ending| format::read_wthor_names(&bytes(&format!("games/WTHOR.{ending}"))).unwrap());
    let old = format::read_wthor(&bytes("games/WTH_1977.wtb"), &players, &events).unwrap();
    assert_eq!(old[0].players, ["Inoue Hiroshi", "Heiberg Thomas"]);
    let moves = |games: &[Record]| games.iter().map(Record::transcript).collect::<Vec<_>>();
    for name in ["games/WTH_1977.pgn", "games/WTH_1977.txt"] {
        assert_eq!(moves(&format::read(&text(name)).unwrap()), moves(&old));
    }
    let served = format::read(&text("games/ggs-2003.ggf")).unwrap();
    assert!(served.len() == 12 && served.iter().all(|game| game.margin() == game.stated_margin));
    let variants: Vec<_> = text("games/ggs-variants.ggf").lines().map(|line| format::read(line).is_ok()).collect();
    assert_eq!(variants, [false, true, true]);
    assert_eq!(format::read(&text("xot/xot-large.txt")).unwrap().len(), 10_784);
}
