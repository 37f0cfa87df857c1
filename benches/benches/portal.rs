//! The tilting board: its four algorithms, a proof by exhaustion, and the generator.

use portal::generate::Recipe;
use portal::{Aim, Algorithm, Board, Options, Rules};
use search_benches::tilts;

fn main() {
    let mut criterion = search_benches::criterion();
    let board: Board = portal::EXAMPLE.parse().expect("the example is a board");
    for &algorithm in Algorithm::ALL {
        let options = Options::default().aim(Aim::Bonus).algorithm(algorithm);
        let solve = || portal::solve(&board, Rules::default(), &options).expect("a checked plan").outcome.solved();
        criterion.bench_function(&format!("portal_bonus/{algorithm}"), |b| {
            b.iter(|| assert_eq!(solve().map(|replay| replay.plan().len()), Some(19)));
        });
    }
    let space = tilts::space();
    for (name, search) in [("search-core", tilts::ours as fn(_) -> _), ("pathfinding", tilts::theirs)] {
        criterion.bench_function(&format!("portal_exhaust/{name}"), |b| {
            b.iter(|| assert_eq!(search(&space), Some(tilts::STATES)));
        });
    }
    criterion.bench_function("portal_generate_20", |b| {
        b.iter(|| assert!(Recipe::new(20).generate(|_| {}).is_ok_and(|made| made.fits)));
    });
    criterion.final_summary();
}
