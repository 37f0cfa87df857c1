//! The FFO problems and real games.

use std::fs;
use std::path::Path;

use reversi::{Engine, Record, Settings, format};

use crate::analyse;

fn bytes(name: &str) -> Vec<u8> {
    let data = std::env::var_os("REFERENCE_DATA").expect("REFERENCE_DATA names the reference folder");
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(data).join("reversi").join(name)).unwrap()
}

fn text(name: &str) -> String {
    String::from_utf8(bytes(name)).unwrap()
}

#[test]
#[ignore = "needs the folder named by REFERENCE_DATA"]
fn ffo_1_to_39_are_exact() {
    let (problems, mut engine) = (
        text("ffo/fforum-1-19.obf") + &text("ffo/fforum-20-39.obf"),
        Engine::new(Settings::default().table_bytes(64 << 20)),
    );
    let positions = format::read(&problems).unwrap();
    assert_eq!(positions.len(), 39);
    for (position, line) in positions.iter().zip(problems.lines().filter(|line| line.contains(';'))) {
        let thought = analyse(&mut engine, &position.board());
        let score = format!(":{:+}", thought.discs as i32);
        assert!(thought.is_exact && line.split(';').nth(1).unwrap().ends_with(&score), "{line}");
        assert!(line.to_lowercase().contains(&format!("{}{score};", thought.best_move().unwrap())), "{line}");
    }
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
