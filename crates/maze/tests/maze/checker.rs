//! The checker rejects each kind of false answer.

use maze::{Algorithm, Cell, Maze, Moves, check};

use crate::support::solve;

const MAZE: &str = "S3.\n.#.\n..E";

fn walk(moves: Moves, cells: &[(u32, u32)]) -> Result<f64, check::Violation> {
    let maze: Maze = MAZE.parse().unwrap();
    check::route(maze.grid(), moves, maze.start(), maze.exits(), cells.iter().map(|&(x, y)| Cell::new(x, y)))
}

#[test]
fn a_legal_route_has_its_cost() {
    assert_eq!(walk(Moves::Four, &[(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)]), Ok(6.0));
}

#[test]
fn illegal_routes_are_rejected() {
    let routes: [&[(u32, u32)]; 7] = [
        &[],
        &[(2, 1), (2, 2)],
        &[(0, 0), (0, 1)],
        &[(0, 0), (0, 2), (1, 2), (2, 2)],
        &[(0, 0), (0, 1), (1, 1), (2, 1), (2, 2)],
        &[(0, 0), (0, 1), (1, 2), (2, 2)],
        &[(0, 0), (0, 0), (0, 1), (0, 2), (1, 2), (2, 2)],
    ];
    for route in routes {
        assert!(walk(Moves::Eight, route).is_err(), "{route:?}");
    }
}

#[test]
fn an_answer_to_another_maze_is_rejected() {
    let holds = |solved: &str, moves, checked: &str| {
        let maze: Maze = checked.parse().unwrap();
        check::solution(maze.grid(), Moves::Four, maze.start(), maze.exits(), &solve(solved, moves, Algorithm::AStar))
            .is_ok()
    };
    assert!(holds("S#E", Moves::Four, "S#E") && holds("S2E", Moves::Four, "S2E"));
    assert!(!holds("S#E", Moves::Four, "S.E"), "a false proof");
    assert!(!holds("S2E", Moves::Four, "S3E"), "a false cost");
    assert!(!holds("S.\n.E", Moves::Eight, "S.\n.E"), "a diagonal among four moves");
}
