//! Generated mazes are what their recipes say.

use maze::Moves;
use maze::format::{self, Format};
use maze::generate::{Kind, Recipe};

use crate::support::least_cost;

#[test]
fn exactly_the_sealed_exits_are_out_of_reach() {
    for &kind in Kind::ALL {
        for (seed, sealed) in (0..12).zip((0..4).cycle()) {
            let (width, height) = (30 + seed as u32, 25 - seed as u32 / 2);
            let maze = Recipe::new(kind, width, height).seed(seed).exits(3).sealed_exits(sealed).generate().unwrap();
            let out_of_reach = maze
                .exits()
                .chunks(1)
                .filter(|exit| least_cost(maze.grid(), Moves::Eight, maze.start(), exit).is_none());
            assert_eq!(out_of_reach.count(), sealed, "{kind}, seed {seed}");
            assert_eq!((maze.grid().width(), maze.grid().height(), maze.exits().len()), (width, height, 3));
        }
    }
}

/// People share mazes by their seeds, so these must never change.
#[test]
fn a_seed_gives_the_same_maze_in_every_release() {
    let write = |kind| {
        format::write(&Recipe::new(kind, 25, 13).seed(7).with_terrain().generate().unwrap(), Format::Text).unwrap()
    };
    let mazes: Vec<_> = Kind::ALL.iter().map(|&kind| write(kind)).collect();
    assert_eq!(mazes.join("\n"), include_str!("seed-7.txt"));
    assert_ne!(Recipe::new(Kind::Prim, 25, 13).seed(8).generate(), Recipe::new(Kind::Prim, 25, 13).seed(7).generate());
}

#[test]
fn impossible_recipes_are_errors() {
    let recipe = || Recipe::new(Kind::Braided, 5, 5);
    let refusal = |recipe: Recipe| recipe.generate().unwrap_err().to_string();
    assert!(refusal(Recipe::new(Kind::Caves, 4, 90)).contains("at least 5 cells"));
    assert!(refusal(recipe().sealed_exits(3)).contains("more sealed exits"));
    assert!(refusal(recipe().exits(usize::MAX)).contains("no room"));
    assert!(refusal(recipe().exits(0)).contains("no exit"));
    assert!(refusal(Recipe::new(Kind::Prim, u32::MAX, u32::MAX)).contains("4294967295"));
}
