//! The kernel and the searches against plain ones; the book, matches and protocols.

use std::time::Duration;

use proptest::prelude::*;
use reversi::arena::{Match, even_openings};
use reversi::eval::{Combiner, Heuristic, Weights};
use reversi::protocol::{Gtp, Nboard};
use reversi::{Board, Book, Colour, Engine, Limits, Move, Options, Reversi, Square};
use search_core::game::{Evaluator, minimax, perft};

use crate::{analyse, any_game, engine, seeded, talk};

/// An evaluation with none of the engine's hooks.
pub struct Plain(pub Weights, pub Combiner);

impl Evaluator<Reversi> for Plain {
    const UNITS_A_POINT: Option<i32> = Some(128);

    fn evaluate(&mut self, _: &Reversi, board: &Board) -> i32 {
        (self.0.evaluate(self.1, board) * 128.0) as i32
    }
}

/// The squares after a disc is put on one, square by square; `None` if it flips nothing.
fn plainly_played(board: &Board, (x, y): (i32, i32)) -> Option<[[i8; 8]; 8]> {
    let before = board.array();
    let own = if board.to_move() == Colour::Black { -1 } else { 1 };
    let mut after = before;
    let at = |x: i32, y: i32| before.get(y as usize).and_then(|row| row.get(x as usize)).copied();
    for (dx, dy) in (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| (dx, dy))) {
        let run = (1..8).take_while(|step| at(x + dx * step, y + dy * step) == Some(-own)).count() as i32;
        if run > 0 && at(x, y) == Some(0) && at(x + dx * (run + 1), y + dy * (run + 1)) == Some(own) {
            (0..=run).for_each(|step| after[(y + dy * step) as usize][(x + dx * step) as usize] = own);
        }
    }
    (after != before).then_some(after)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_kernel_equals_a_plain_one_on_any_board(text in "[XOO-]{64} [XO]") {
        let board: Board = text.parse().unwrap();
        for (x, y) in (0..64).map(|square| (square % 8, square / 8)) {
            let played = board.play(Move::Place(Square::new(x, y).unwrap())).ok().map(|after| after.array());
            prop_assert_eq!(played, plainly_played(&board, (x as i32, y as i32)));
        }
    }

    #[test]
    fn full_width_search_equals_minimax(game in any_game(0..64), case in 0..48_usize) {
        let board = game.board();
        let combiner = Combiner::ALL[case % 4];
        let depth = if board.empties() <= 8 { 30 } else { 1 + case as u32 / 4 % 4 };
        let options = Options::default().full_width().combiner(combiner).depth(depth).table_bytes([0, 100, 1 << 16][case / 16]);
        let thought = analyse(&mut Engine::new(options), &board);
        let expected = minimax(&Reversi, &mut Plain(Weights::default(), combiner), &board, depth);
        prop_assert_eq!(Some((thought.discs * 128.0) as i32), expected.estimate());
        prop_assert!(depth < 30 || thought.is_exact);
    }

    #[test]
    fn no_line_ends_a_conversation(lines in "((set game |set depth [0-3]|move |play b |genmove w|time_left b |time_settings |undo|7 )?[ -/:-Zé0-3]{0,9}\n){0,6}") {
        let cap = Some(Duration::from_millis(1));
        let mut nboard = Nboard::new(engine(Options::default()), cap);
        let mut gtp = Gtp::new(engine(Options::default()), cap);
        let lines = lines.replace("QUIT", "");
        let nboard_replies = talk(&mut nboard, &format!("{lines}ping 7"));
        let gtp_replies = talk(&mut gtp, &format!("{lines}7 protocol_version"));
        prop_assert!(nboard_replies.ends_with("pong 7\n") && gtp_replies.ends_with("=7 2\n\n"));
    }
}

#[test]
fn perft_counts_passes_and_early_ends() {
    assert_eq!(
        [9, 10, 11].map(|depth| reversi::perft(&Board::default(), depth, Default::default(), &Limits::none())
            .solved()
            .expect("nothing stops it")),
        [3_005_288, 24_571_284, 212_258_800]
    );
    assert_eq!(perft(&Reversi, &Board::default(), 7), 55_092);
}

#[test]
fn heuristics_say_what_they_are_named_for() {
    let board: Board = format!("XXO-----X-------{}O X", "-".repeat(47)).parse().unwrap();
    let value = |heuristic| Weights::default().heuristic(heuristic, &board);
    assert_eq!([Heuristic::Stable, Heuristic::Parity].map(value), [2.0, 1.0]);
    assert!(value(Heuristic::Discs) > 0.0 && value(Heuristic::Mobility) > 0.0 && value(Heuristic::Frontier) < 0.0);
}

#[test]
fn evaluations_and_the_book_treat_symmetric_positions_alike() {
    let boards = ["f5d6c3", "e6f4c3", "d3c5f6", "c4e3f6"].map(|moves| moves.parse::<Board>().unwrap());
    for board in boards {
        let weights = Weights::default();
        let thought = Book::built_in().thought(&board).unwrap();
        assert!(
            Combiner::ALL
                .iter()
                .all(|&combiner| weights.evaluate(combiner, &board) == weights.evaluate(combiner, &boards[0]))
        );
        assert!(
            board.play(thought.best_move().unwrap()).is_ok()
                && Some(thought.discs) == Book::built_in().thought(&boards[0]).map(|first| first.discs)
        );
    }
}

#[test]
fn a_book_grows_and_survives_its_file() {
    let mut book = Book::default();
    for (positions, depth, expected) in [(5, 2, 2), (20, 3, 3), (20, 1, 3)] {
        book.extend(positions, depth, &Options::default().table_bytes(1 << 16), &Limits::none(), |_| {});
        assert!(book.len() >= positions as usize && book.thought(&Board::default()).unwrap().depth == expected);
    }
    assert_eq!(Book::from_bytes(&book.to_bytes()), Ok(book));
}

fn score(first: Options, second: Options) -> f64 {
    score_over(10, first, second)
}

pub fn score_over(openings: usize, first: Options, second: Options) -> f64 {
    let mut first = engine(first);
    let mut second = engine(second);
    let played = Match::default().play(
        [("a", &mut first), ("b", &mut second)],
        even_openings(openings, 1),
        &Limits::none(),
        |_| {},
    );
    assert!(
        played.games.len() == 2 * openings
            && played.tally().iter().sum::<usize>() == 2 * openings
            && played.score().low < played.score().high
    );
    played.score().mean
}

#[test]
fn levels_rise_and_equal_players_tie() {
    assert!(score(Options::default().level(5), Options::default().level(1)) > 0.9);
    assert_eq!(score(Options::default().depth(2), Options::default().depth(2)), 0.5);
}

#[test]
fn a_match_goes_on_from_its_games_and_refuses_others() {
    let openings = even_openings(3, 1).collect::<Vec<_>>();
    let limits = Limits::none();
    let [mut first, mut second] = [1, 2].map(|depth| engine(Options::default().depth(depth)));
    let whole = Match::default().play([("a", &mut first), ("b", &mut second)], &openings, &limits, |_| {});
    let begun = Match::of(whole.games[..3].to_vec()).unwrap();
    assert!(begun.begins(["a", "b"], &openings) && !begun.begins(["b", "a"], &openings));
    assert!(!begun.begins(["a", "b"], &openings[1..]) && !begun.begins(["a", "b"], &openings[..1]));
    assert_eq!(begun.play([("a", &mut first), ("b", &mut second)], &openings, &limits, |_| {}).games, whole.games);
    assert!(Match::of(vec![whole.games[0].clone(); 2]).unwrap_err().to_string().starts_with("game 2"));
}

#[test]
fn a_stopped_search_has_a_legal_move_and_claims_nothing() {
    let board: Board = "f5d6c3d3c4f4f6f3e3b4c5c6e6e2e7d2f1d7a3a4b3g6a5a2a1f2g5f7b2c2b5e1b1g1c1h4".parse().unwrap();
    for nodes in [0, 1, 1000, 100_000] {
        let thought = engine(Options::default()).think(&board, &Limits::none().max_expansions(nodes));
        assert!(
            !thought.is_exact && thought.nodes <= nodes + 100_000 && board.play(thought.best_move().unwrap()).is_ok()
        );
    }
}

#[test]
fn a_reviews_losses_explain_the_result() {
    let mut record: reversi::Record =
        "f5d6c3d3c4f4f6f3e3b4c5c6e6e2e7d2f1d7a3a4b3g6a5a2a1f2g5f7b2c2b5e1b1g1c1h4g3b6d1h2h1g2h3".parse().unwrap();
    while let Some(first) = record.board().moves().next() {
        record.play(first).unwrap();
    }
    let verdicts =
        reversi::review(&record, &mut engine(Options::default().depth(2).exact_empties(12)), &Limits::none(), |_| {});
    for pair in verdicts.windows(2).filter(|pair| pair[0].is_exact) {
        assert_eq!(
            pair[1].black_discs - pair[0].black_discs,
            pair[1].loss * if pair[1].colour == Colour::Black { -1.0 } else { 1.0 }
        );
    }
    assert_eq!(Some(verdicts[verdicts.len() - 1].black_discs as i32), record.margin());
    roxmltree::Document::parse(&reversi::render::svg(&verdicts)).unwrap();
}

#[test]
fn gtp_takes_passes_sent_or_left_out() {
    let moves: reversi::Record =
        "f5d6c3d3c4f4f6f3e3b4c5c6e6e2e7d2f1d7a3a4b3g6a5a2a1f2g5f7b2c2b5e1b1g1c1h4g3b6d1h2h1g2h3".parse().unwrap();
    let mut gtp = Gtp::new(engine(Options::default()), Some(Duration::from_millis(5)));
    let game: String =
        moves.turns().map(|(board, played)| format!("play {} {played}\n", board.to_move().name())).collect();
    assert!(!talk(&mut gtp, &game).contains('?'));
    assert_eq!(
        talk(&mut gtp, "1 reg_genmove w\n2 play w pass\n3 undo\n4 final_score"),
        "=1 pass\n\n=2 \n\n=3 \n\n?4 cannot score\n\n"
    );
    assert!(talk(&mut gtp, "genmove b").starts_with("= ") && talk(&mut gtp, "play b a1").starts_with("? illegal move"));
}

#[test]
fn squares_have_a_table_for_each_stage_and_corners_are_worth_most() {
    // The filler lies in the lower rows, half of it in each colour.
    let gain = |square: usize, filled: usize| {
        let value = |character: char| {
            let mut characters: Vec<char> =
                (0..64).map(|at| if at < 64 - filled { '-' } else { ['X', 'O'][at % 2] }).collect();
            characters[square] = character;
            Weights::default()
                .heuristic(Heuristic::Squares, &format!("{} X", String::from_iter(characters)).parse().unwrap())
        };
        value('X') - value('-')
    };
    assert!((1..12).filter(|&square| square != 7).all(|square| gain(0, 24) > gain(square, 24)));
    assert!((gain(0, 24) - gain(0, 52)).abs() > 0.1);
}
