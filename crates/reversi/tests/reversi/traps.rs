//! Faults that other programs have had.

use reversi::format::Format;
use reversi::protocol::{Gtp, Nboard};
use reversi::{Board, Colour, Limits, Move, Options, Record};

use crate::{analyse, engine, talk};

const BEFORE_A_PASS: &str = "f5d6c3d3c4f4f6f3e3b4c5c6e6e2e7d2f1d7a3a4b3g6a5a2a1f2g5f7b2c2b5e1b1g1c1h4g3b6d1h2h1g2h3";

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

#[test]
fn passes_and_warm_tables_leave_the_exact_move_and_score() {
    let mut solver = engine(Options::default());
    for (position, expected, score) in [
        (BEFORE_A_PASS, "pass", -60.0),
        ("OOOXXXXOOOOOOOOOOOOOOXOXOOOOXOXXOOOOXX-XOOOOOXX-OOXXXOXXOOOOOOOO X", "pass", -48.0),
        ("--OX-OO---OOOO-X-OOOO-OX-OOOOOXXXOOXXOXX-OOOOOOXXOXX-O-XO--XXXXX X", "g7", 32.0),
        ("e6f6f5d6g7g6g5g4c3d3c2g8h8e7f7d2h7h6f8e3g3f4h5h3d7b3h4f3h2d8a4c1g2a3a2e8c8c7b7h1f1b8a8", "a7", -62.0),
        (
            "f5d6c4d3c3f4f6f3e6e7f7c5e3e2g3b4g5g6d8h5b5b3h4f2d2e1h6c2c6e8d7c8c7a4a2a3a5b8b6h3g4h7g2a6c1d1g1f1h1a1g7b1a7a8b7f8h8h2g8",
            "pass",
            6.0,
        ),
    ] {
        for depth in [3, 7, 60, 60] {
            solver.set_depth(depth, 0);
            let thought = analyse(&mut solver, &board(position));
            assert!(
                depth < 60
                    || (thought.best_move(), thought.discs, thought.is_exact) == (expected.parse().ok(), score, true),
                "{thought:?}"
            );
        }
        assert_eq!(solver.think(&board(position), &Limits::none()).best_move(), expected.parse().ok());
    }
}

#[test]
fn a_game_that_ends_in_a_pass_leaves_the_other_side_to_move() {
    let record: Record = "f5d6c5f4d3e3f2c6g5b5a5b4b3c4c3a6a7a3f3e6c7b6d7d8b8e7f7e8c8a8a4f8a2b7".parse().unwrap();
    let game = reversi::format::write(&[record], Format::Ggf).replace(";)", "B[PA//3.107];)");
    let reply = talk(&mut Nboard::new(engine(Options::default()), None), &format!("set depth 4\nset game {game}go"));
    let chosen: Move = reply.split("=== ").nth(1).unwrap()[..2].parse().unwrap();
    assert!(board(&game).to_move() == Colour::White && board(&game).play(chosen).is_ok(), "{reply}");
}

#[test]
fn a_pass_is_read_only_where_it_is_forced() {
    for token in ["pa", "PS", " pass ", "--"] {
        assert_eq!(board(&format!("{BEFORE_A_PASS}{token}")).to_move(), Colour::Black);
        assert!(format!("f5{token}").parse::<Record>().unwrap_err().to_string().contains("move 2: pass is illegal"));
    }
}

#[test]
fn a_full_board_is_over_and_may_be_a_draw() {
    let full = board(&format!("{}{} X", "X".repeat(32), "O".repeat(32)));
    assert_eq!((full.moves().count(), full.result()), (0, Some(0)));
    let thought = engine(Options::default()).think(&full, &Limits::none());
    assert_eq!((thought.best_move(), thought.nodes, thought.is_exact), (None, 0, true));
    assert_eq!("e6f4e3f6g5d6e7f5c5".parse::<Record>().unwrap().margin(), Some(64));
}

#[test]
fn pasted_input_is_understood() {
    let start = "-------- -------- -------- ---O*--- ---*O--- -------- -------- --------";
    let lettered = start.replace('O', "w").replace('*', "B").replace('-', ".");
    for text in [
        "1. F5 D6 2. C3".to_owned(),
        "1. F5 D6\r\n2. C3\r\n".to_owned(),
        format!("8 {start} * f5d6c3"),
        format!("{}Xf5 d6, c3", start.replace(' ', "")),
        format!("{}\nblack f5d6c3", lettered.replace(' ', "\n")),
    ] {
        assert_eq!(text.parse(), Ok(board("f5d6c3")), "{text}");
    }
}

#[test]
fn a_new_game_begins_with_black_whatever_came_before() {
    let mut gtp = Gtp::new(engine(Options::default()), None);
    assert_eq!(talk(&mut gtp, "play b f5\nclear_board\nplay b d3"), "= \n\n".repeat(3));
    let games = [Record::new(Board::default().with_turn(Colour::White)), "f5".parse().unwrap()];
    for &format in &[Format::Transcript, Format::Pgn, Format::Ggf] {
        let read = reversi::format::read(&reversi::format::write(&games, format)).unwrap();
        assert_eq!([read[0].start().to_move(), read[1].start().to_move()], [Colour::White, Colour::Black]);
    }
}

#[test]
fn changing_the_turn_leaves_the_colours() {
    let before = board("f5");
    let after = board("f5").with_turn(Colour::Black);
    assert_eq!((after.array(), after.to_move()), (before.array(), Colour::Black));
    assert_eq!(before.array()[4], [0, 0, 0, -1, -1, -1, 0, 0]);
}
