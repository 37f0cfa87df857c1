//! The example's solver, against the plain rules and against published scores.

use std::path::Path;

use search_core::Limits;
use search_core::game::{Game, minimax};
use search_core::local::Random;

use crate::rules::{ConnectFour, Grid};
use crate::solver::Solver;

#[test]
fn late_positions_score_as_minimax_says() {
    let mut random = Random::new(1);
    let mut solver = Solver::new(1 << 12);
    for case in 0..300 {
        let discs = 30 + case % 12;
        let mut columns = String::new();
        while columns.len() < discs {
            let open = (b'0'..b'7').map(|digit| format!("{columns}{}", char::from(digit)));
            let open: Vec<_> = open
                .filter(|next| Grid::after(next, '0').is_some_and(|grid| ConnectFour.result(&grid).is_none()))
                .collect();
            columns = open.get(random.below(open.len())).cloned().unwrap_or_default();
        }
        let grid = Grid::after(&columns, '0').unwrap();
        let plain = minimax(&ConnectFour, &mut (), &grid, 42);
        let winners_discs = (discs as i16 + plain.plies().unwrap_or(0) as i16 + 1) / 2;
        let expected = plain.margin().unwrap() * (22 - winners_discs);
        assert_eq!(solver.score(grid, &Limits::none()).unwrap().0, expected, "{columns}");
    }
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn the_published_positions_score_as_listed() {
    let folder = Path::new(&std::env::var("REFERENCE_DATA").unwrap()).join("search/connect_four");
    let mut solver = Solver::new(64 << 20);
    // The hardest sets take minutes in full, which `side-by-side pons` spends.
    for (set, count) in
        [("endgame_L1", 1000), ("midgame_L1", 1000), ("opening_L1", 1000), ("midgame_L2", 200), ("opening_L2", 20)]
    {
        let text = std::fs::read_to_string(folder.join(set).with_extension("txt")).unwrap();
        assert_eq!(text.lines().count(), 1000);
        for (columns, score) in text.lines().take(count).map(|line| line.split_once(' ').unwrap()) {
            let found = solver.score(Grid::after(columns, '0').unwrap(), &Limits::none());
            assert_eq!(found.unwrap().0.to_string(), score, "{columns}");
        }
    }
}
