//! Reading boards, plans and switches, and drawing.

use portal::render::{self, Style};
use portal::{Board, ErrorKind, Plan, Rules, Switch, check};
use proptest::prelude::*;

use crate::support::*;

#[test]
fn faults_have_a_line_and_a_column() {
    let message =
        |from: &str, to: &str| portal::EXAMPLE.replacen(from, to, 1).parse::<Board>().unwrap_err().to_string();
    for (from, to, expected) in [
        ("...G#...", "...G#..", "line 6, column 8: a row has 8 cells, but this one has 7"),
        ("...G#...", "  ...G#.....", "line 6, column 11: a row has 8 cells, but this one has 10"),
        ("...G#...", "...G#.x.", "line 6, column 7: 'x' is not one of"),
        ("...G#...", "...G#M..", "line 6, column 6: this is one monster too many"),
        ("...G#...", "..GG#...", "line 9, column 8: this is one gem too many: a board has at most 3"),
        ("...M.#G.", "...A.#G.", "line 9, column 2: this is one hammer too many"),
        ("...G#...\n", "", "line 8, column 9: a board has 8 rows, but the text ends after 7"),
        ("...G#...", "...G#...\n........", "line 10, column 1: a board has 8 rows, and this is a ninth"),
        ("#..P", "#...", "line 9, column 9: the board ends here without a portal (`P`)"),
        (";", "; portal format 2\n;", "line 1, column 1: this is version 2"),
    ] {
        assert!(message(from, to).starts_with(expected), "{}", message(from, to));
    }
}

#[test]
fn errors_have_their_kinds() {
    let kind = |text: &str| text.parse::<Board>().unwrap_err().kind();
    assert_eq!(kind("M.P"), ErrorKind::Malformed);
    assert_eq!(kind("MMP....."), ErrorKind::Invalid);
    assert_eq!(kind("; portal format 2"), ErrorKind::UnsupportedVersion);
    assert_eq!("ice=smsh".parse::<Switch>().unwrap_err().kind(), ErrorKind::UnknownName);
    assert_eq!(portal::level(0).unwrap_err().kind(), ErrorKind::UnknownName);
    assert_eq!(Rules::new([Switch::AllObjects, Switch::StopOnPortal]).unwrap_err().kind(), ErrorKind::Invalid);
}

#[test]
fn boards_are_read_as_people_save_them() {
    let example: Board = portal::EXAMPLE.parse().unwrap();
    let text = portal::EXAMPLE;
    let drawn = render::board(&example, Style::Plain);
    for variant in
        [&text.replace('\n', "\r\n"), &text.replace('\n', " \n\n"), &text.to_lowercase(), text.trim_end(), &drawn]
    {
        assert_eq!(variant.parse(), Ok(example));
    }
}

#[test]
fn plans_are_letters_or_words() {
    assert_eq!("s e,South  EN".parse::<Plan>().unwrap().to_string(), "SESEN");
    assert!("NE Sq".parse::<Plan>().unwrap_err().to_string().starts_with("item 2 of the plan, `sq`, is no move"));
}

#[test]
fn switches_are_checked() {
    assert!("ice=smsh".parse::<Switch>().unwrap_err().to_string().ends_with("`ice=smash`?"));
    assert!(
        Rules::new([Switch::AllObjects, Switch::StopOnPortal]).unwrap_err().to_string().contains("do not go together")
    );
}

#[test]
fn pictures_show_every_step() {
    let replay = check::replay(&portal::EXAMPLE.parse().unwrap(), Rules::default(), &"SESENN".parse::<Plan>().unwrap());
    let text = render::strip(&replay, Style::Plain, 60);
    assert!(text.contains("5 north: won") && text.lines().all(|line| line.len() <= 60));
    assert_eq!(text.lines().count(), 2 * 9 + 1);
    let svg = render::svg(&replay);
    let document = roxmltree::Document::parse(&svg).unwrap();
    let monsters = document.descendants().filter(|node| node.attribute("href") == Some("#monster"));
    assert_eq!(monsters.count(), 6 + 1);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn boards_survive_a_round_trip(board in any_board(0..20, 0..36)) {
        prop_assert_eq!(board.to_string().parse(), Ok(board));
    }

    #[test]
    fn damage_gives_a_board_or_a_place(at in 0..100_usize, cut in 0..9_usize, patch in "[.#MPGA*;é \r\n]{0,9}") {
        let mut text = portal::EXAMPLE.to_owned();
        text.replace_range(at..(at + cut).min(text.len()), &patch);
        match text.parse::<Board>() {
            Ok(board) => prop_assert_eq!(board.to_string().parse(), Ok(board)),
            Err(error) => prop_assert!((1..=text.split(['\n', '\r']).count()).contains(&error.line().unwrap())),
        }
    }
}
