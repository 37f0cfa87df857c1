//! Othello: counting moves, searching with each combiner, and solving.

use reversi::eval::Combiner;
use reversi::{Board, Engine, Limits, Options};

const GAME: &str = "f5d6c3d3c4f4f6f3e3b4c5c6e6e2e7d2f1d7a3a4b3g6a5a2a1f2g5f7b2c2b5e1b1g1c1h4g3b6d1h2h1g2h3";

fn main() {
    let mut criterion = search_benches::criterion();
    criterion.bench_function("reversi_perft_8", |b| {
        b.iter(|| {
            assert_eq!(
                reversi::perft(&Board::default(), 8, Default::default(), &Limits::none())
                    .solved()
                    .expect("nothing stops it"),
                390_216
            )
        })
    });
    let think = |options: &Options, board| {
        Engine::new(options.clone().table_bytes(1 << 20)).analyse(&board, 1, &Limits::none(), |_| {})
    };
    let [middle, end]: [Board; 2] = [&GAME[..40], GAME].map(|moves| moves.parse().expect("legal moves"));
    for &combiner in Combiner::ALL {
        let options = Options::default().combiner(combiner).depth(8);
        criterion.bench_function(&format!("reversi_depth_8/{}", combiner.name()), |b| {
            b.iter(|| assert!(think(&options, middle).best_move().is_some_and(|best| middle.play(best).is_ok())));
        });
    }
    criterion
        .bench_function("reversi_solve_17", |b| b.iter(|| assert_eq!(think(&Options::default(), end).discs, -60.0)));
    criterion.final_summary();
}
