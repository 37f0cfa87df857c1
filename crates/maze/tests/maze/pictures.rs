//! Text and SVG pictures.

use maze::generate::{Kind, Recipe};
use maze::render::{Picture, Style};
use maze::{Algorithm, Cell, Maze, Moves};

use crate::support::solve;

#[test]
fn without_a_route_the_closest_approach_is_drawn_and_named() {
    let text = ".S..#E";
    let maze = text.parse::<Maze>().unwrap();
    let solution = solve(text, Moves::Four, Algorithm::AStar);
    let mut picture = Picture::new(&maze);
    picture.explore(Cell::new(0, 0));
    picture.show(&solution);
    assert_eq!(picture.text(Style::Plain, 80, 24), "+S**#E\nS start  E exit  * closest approach  + explored  # wall\n");
}

#[test]
fn a_large_maze_is_scaled_to_fit_and_keeps_its_end_points() {
    let maze = Recipe::new(Kind::Caves, 500, 300).generate().unwrap();
    let text = Picture::new(&maze).text(Style::Plain, 80, 24);
    let (rows, legend) = text.trim_end().rsplit_once('\n').unwrap();
    assert!(rows.lines().count() <= 24 && rows.lines().all(|row| row.len() <= 80));
    assert!(rows.contains('S') && rows.contains('E') && legend.ends_with("(scale 1:13)"));
}

#[test]
fn svg_is_well_formed_and_moves_only_when_asked() {
    let maze = maze::EXAMPLE.parse::<Maze>().unwrap();
    let solution = solve(maze::EXAMPLE, Moves::Eight, Algorithm::Auto);
    let mut picture = Picture::new(&maze);
    picture.show(&solution);
    let moves = |svg: &str| {
        let document = roxmltree::Document::parse(svg).unwrap();
        assert!(document.root_element().has_tag_name("svg"));
        svg.contains("<animate") || svg.contains("<set") || svg.contains("@keyframes")
    };
    assert!(!moves(&picture.svg()));
    assert!(moves(&picture.animated_svg(&[maze.start()])));
}
