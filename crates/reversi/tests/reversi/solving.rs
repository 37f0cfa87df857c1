//! The exact solver in each of its modes, on every kernel and on several threads, against the generic search.

use std::cmp::Ordering;

use proptest::prelude::*;
use reversi::eval::{Combiner, Weights};
use reversi::{Board, CancelToken, Engine, Instructions, Limits, Options, Reversi, Stop, Thought};
use search_core::game::AlphaBeta;

use crate::playing::Plain;
use crate::{analyse, any_game, engine, seeded};

const GAME: &str = "f5d6c3d3c4f4f6f3e3b4c5c6e6e2e7d2f1d7a3a4b3g6a5a2a1f2g5f7b2c2b5e1b1g1c1h4g3b6d1h2h1g2h3";

fn after(moves: usize) -> Board {
    GAME[..2 * moves].parse().unwrap()
}

/// By the plain rules, with none of the engine's hooks.
fn margin(board: &Board) -> f64 {
    let plain = Plain(Weights::default(), Combiner::Algebraic);
    AlphaBeta::new(Reversi, plain).search(board, &Limits::none()).score().margin().unwrap().into()
}

fn assert_solves(board: &Board, case: usize) {
    let options =
        Options::default().instructions(Instructions::ALL[case % 3]).table_bytes([0, 4096, 1 << 18][case / 3 % 3]);
    let mut engine = Engine::new(options.threads((1 + case / 9 % 3).try_into().unwrap()));
    let expected = margin(board);
    let none = Limits::none();
    let margins: Vec<_> = board.expand().map(|(played, next)| (played, -margin(&next))).collect();
    for lines in [1, 2, 64] {
        let decided = engine.decide(board, lines, &none);
        let solved = engine.analyse(board, lines, &none, |_| {});
        assert!(
            solved.is_exact && solved.discs == expected && solved.lines.len() == lines.min(margins.len()),
            "{board}"
        );
        assert!(decided.outcome == expected.partial_cmp(&0.0) && solved.outcome == decided.outcome, "{board}");
        let mut ranked: Vec<_> = margins.iter().map(|&(_, margin)| margin).collect();
        ranked.sort_by(|a, b| b.total_cmp(a));
        for (thought, max) in [(&solved, 64.0), (&decided, 2.0)] {
            for (line, margin) in thought.lines.iter().zip(&ranked) {
                assert_eq!(line.discs, margin.clamp(-max, max), "{board}");
                assert!(
                    margins
                        .iter()
                        .any(|&(played, margin)| played == line.moves[0] && margin.clamp(-max, max) == line.discs)
                );
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(81))]

    #[test]
    fn the_solver_equals_the_generic_search(game in any_game(49..61), case in 0..27_usize) {
        assert_solves(&game.board(), case);
    }

    /// Play seldom reaches lopsided boards, with their passes, wipe-outs and stable discs.
    #[test]
    fn so_it_does_on_any_board(text in "[XO]{64} X|[XOOOOO]{64} X|[XXXXXO]{64} X", holes in proptest::collection::vec(0..64_usize, 0..11), case in 0..27_usize) {
        let mut text = text.into_bytes();
        for hole in holes {
            text[hole] = b'-';
        }
        assert_solves(&String::from_utf8(text).unwrap().parse().unwrap(), case);
    }
}

#[test]
fn threads_and_selective_rounds_change_no_proof() {
    for opening in reversi::arena::even_openings(6, 2) {
        let mut board = opening.board();
        let mut player = engine(Options::default().depth(2));
        while board.empties() > 17 && board.result().is_none() {
            board = board.play(analyse(&mut player, &board).best_move().unwrap()).unwrap();
        }
        let expected = analyse(&mut engine(Options::default().full_width()), &board).discs;
        for threads in [1, 2, 5] {
            let mut rounds = Vec::new();
            let mut solver = engine(Options::default().threads(threads.try_into().unwrap()));
            let solved = solver.analyse(&board, 1, &Limits::none(), |round| rounds.push(round.clone()));
            assert!(solved.is_exact && solved.discs == expected, "{board}");
            let next = board.play(solved.best_move().unwrap()).unwrap();
            assert_eq!(analyse(&mut solver, &next).discs, -expected, "{board}");
            assert!(rounds.iter().any(|round| round.depth == 17 && !round.is_exact && round.outcome.is_none()));
        }
    }
}

fn searches(instructions: Instructions) -> [Thought; 3] {
    let options = || Options::default().instructions(instructions);
    [(options().depth(11), 20), (options().depth(6).full_width(), 24), (options(), 41)]
        .map(|(options, moves)| analyse(&mut engine(options), &after(moves)))
}

/// A change that is not meant to alter the search leaves these as they are. New weights alter them too.
#[test]
fn the_search_has_its_signature_on_every_kernel() {
    let portable = searches(Instructions::Portable);
    assert_eq!(portable.each_ref().map(|thought| thought.nodes), [8635, 7210, 2_827_805]);
    for &instructions in Instructions::ALL {
        assert_eq!(searches(instructions), portable);
        assert_eq!(
            reversi::perft(&after(40), 8, instructions, &Limits::none()),
            reversi::Outcome::Solved(search_core::game::perft(&Reversi, &after(40), 8))
        );
    }
}

#[test]
fn a_solve_that_would_never_end_stops_when_told() {
    for threads in [1, 3] {
        let token = CancelToken::new();
        let mut solver = engine(Options::default().threads(threads.try_into().unwrap()));
        let thought = solver.analyse(&after(20), 1, &Limits::none().cancel_on(token.clone()), |round| {
            if round.depth == 12 {
                let token = token.clone();
                std::thread::spawn(move || token.cancel());
            }
        });
        assert_eq!(
            (thought.stopped, thought.is_exact, thought.outcome),
            (Some(Stop::Cancelled), false, None::<Ordering>)
        );
        let counted = solver.analyse(&after(34), 1, &Limits::none().max_expansions(500_000), |_| {});
        assert!(counted.stopped == Some(Stop::Expansions) && counted.nodes < 700_000, "{counted:?}");
    }
    let cancelled = CancelToken::new();
    cancelled.cancel();
    assert_eq!(
        reversi::perft(&Board::default(), 30, Instructions::default(), &Limits::none().cancel_on(cancelled)),
        reversi::Outcome::Stopped(Stop::Cancelled)
    );
}
