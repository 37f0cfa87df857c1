//! A picture as SVG. One unit is one cell, and each layer is one path of horizontal runs.

use std::fmt::Write;

use svg::Document;
use svg::node::Node;
use svg::node::element::{Circle, Element, Group, Path, Polyline, Rectangle, Style, Text, Title};

use super::picture::Picture;
use crate::{Cell, Terrain};

const WALL: &str = "#39404e";
const GROUND: &str = "#fbfaf7";
const HILL: &str = "#a9742f";
const EXPLORED: &str = "#5aa9e6";
const ROUTE: &str = "#f2720c";
const START: &str = "#159947";
const EXIT: &str = "#d81b60";

/// The length of the picture's longer side, unless that would put the size of a cell outside the range below.
const TARGET_PIXELS: f64 = 900.0;
const MIN_CELL_PIXELS: f64 = 1.0;
const MAX_CELL_PIXELS: f64 = 32.0;
/// The room that the legend needs with all five entries.
const LEGEND_WIDTH_PIXELS: f64 = 470.0;
const LEGEND_HEIGHT_PIXELS: f64 = 34.0;
/// The route and the end points keep these sizes on a large maze, so that they stay visible.
const MIN_ROUTE_PIXELS: f64 = 2.5;
const MIN_DOT_RADIUS_PIXELS: f64 = 6.0;
/// Their sizes on a small maze, in cells.
const ROUTE_WIDTH: f64 = 0.3;
const DOT_RADIUS: f64 = 0.42;
/// An animation has at most 15 frames a second, since each frame adds a path to the file.
const MAX_FRAMES: usize = 90;
const ANIMATION_SECONDS: f64 = 6.0;

impl Picture<'_> {
    /// The picture as an SVG document, in which every cell is drawn.
    pub fn svg(&self) -> String {
        let grid = self.maze.grid();
        let explored = (0..grid.cells().len()).filter(|&index| self.explored.contains(index));
        self.document(vec![runs(explored.map(|index| grid.cell(index)))], false)
    }

    /// An SVG document in which the cells of `explored` appear in that order, and then the route.
    ///
    /// A viewer that cannot animate shows the finished picture.
    pub fn animated_svg(&self, explored: &[Cell]) -> String {
        let frames = explored.chunks(explored.len().div_ceil(MAX_FRAMES).max(1)).map(|frame| {
            let mut cells = frame.to_vec();
            cells.sort_unstable_by_key(|cell| (cell.y, cell.x));
            runs(cells.into_iter())
        });
        self.document(frames.collect(), true)
    }

    fn document(&self, explored: Vec<Path>, animated: bool) -> String {
        let grid = self.maze.grid();
        let (columns, rows) = (f64::from(grid.width()), f64::from(grid.height()));
        let cell_pixels = (TARGET_PIXELS / columns.max(rows)).floor().clamp(MIN_CELL_PIXELS, MAX_CELL_PIXELS);
        let width = (columns * cell_pixels).max(LEGEND_WIDTH_PIXELS);
        let height = rows * cell_pixels + LEGEND_HEIGHT_PIXELS;
        let cells_of = |terrain: Terrain| {
            runs(
                grid.cells()
                    .iter()
                    .enumerate()
                    .filter(move |&(_, &here)| here == terrain)
                    .map(|(index, _)| grid.cell(index)),
            )
        };
        let appearing = |mut element: Element, share: f64| {
            if animated {
                element.assign("style", format!("animation: appear {:.2}s step-end", share * ANIMATION_SECONDS));
            }
            element
        };

        let mut floor = Group::new().set("shape-rendering", "crispEdges");
        floor.append(Rectangle::new().set("width", columns).set("height", rows).set("fill", GROUND));
        floor.append(cells_of(Terrain::WALL).set("fill", WALL));
        for cost in 2..=9 {
            if let Some(terrain) = Terrain::with_cost(cost).filter(|terrain| grid.cells().contains(terrain)) {
                floor.append(cells_of(terrain).set("fill", HILL).set("opacity", f64::from(cost) / 12.0));
            }
        }
        let frames = explored.len() as f64;
        for (frame, cells) in (0..).zip(explored) {
            floor.append(appearing(cells.set("fill", EXPLORED).set("opacity", 0.45).into(), f64::from(frame) / frames));
        }
        let mut board = Group::new().set("transform", format!("scale({cell_pixels})")).add(floor);
        board.append(appearing(self.route_line((MIN_ROUTE_PIXELS / cell_pixels).max(ROUTE_WIDTH)).into(), 1.0));
        let radius = (MIN_DOT_RADIUS_PIXELS / cell_pixels).max(DOT_RADIUS);
        for (cell, colour) in self.maze.exits().iter().map(|&exit| (exit, EXIT)).chain([(self.maze.start(), START)]) {
            board.append(dot(f64::from(cell.x) + 0.5, f64::from(cell.y) + 0.5, radius, colour));
        }

        let mut document =
            Document::new().set("viewBox", (0.0, 0.0, width, height)).set("width", width).set("height", height);
        document.append(Title::new(format!("A maze of {columns} by {rows} cells")));
        if animated {
            document.append(Style::new("@keyframes appear { from { visibility: hidden } to { visibility: hidden } }"));
        }
        document.append(Rectangle::new().set("width", width).set("height", height).set("fill", "white"));
        document.add(board).add(self.svg_legend(height - LEGEND_HEIGHT_PIXELS / 2.0)).to_string() + "\n"
    }

    /// A line through the route's turning points.
    fn route_line(&self, thickness: f64) -> Polyline {
        let mut turns: Vec<Cell> = Vec::new();
        let heading = |a: Cell, b: Cell| (a.x.cmp(&b.x), a.y.cmp(&b.y));
        for cell in self.route_cells() {
            if matches!(turns[..], [.., before, last] if heading(before, last) == heading(last, cell)) {
                turns.pop();
            }
            turns.push(cell);
        }
        let points: Vec<_> = turns.iter().map(|Cell { x, y }| format!("{x}.5,{y}.5")).collect();
        let line = Polyline::new().set("points", points.join(" ")).set("fill", "none").set("stroke", ROUTE);
        let line = line.set("stroke-width", thickness).set("stroke-linejoin", "round").set("stroke-linecap", "round");
        if self.partial { line.set("stroke-dasharray", format!("{thickness} {}", 2.0 * thickness)) } else { line }
    }

    fn svg_legend(&self, y: f64) -> Group {
        let has_hills = self.maze.grid().cells().iter().any(|terrain| terrain.is_costly());
        let entries = [
            (START, "start", true),
            (EXIT, "exit", true),
            (ROUTE, self.route_name(), self.route.is_some()),
            (EXPLORED, "explored", !self.explored.is_empty()),
            (HILL, "costly", has_hills),
        ];
        let mut legend = Group::new().set("font-family", "sans-serif").set("font-size", 13).set("fill", WALL);
        let mut x = 12.0;
        for (colour, name, _) in entries.into_iter().filter(|&(_, _, shown)| shown) {
            legend.append(dot(x, y, 6.0, colour));
            legend.append(Text::new(name).set("x", x + 11.0).set("y", y + 4.5));
            x += 34.0 + 7.0 * name.len() as f64;
        }
        legend
    }
}

fn dot(x: f64, y: f64, radius: f64, colour: &str) -> Circle {
    Circle::new().set("cx", x).set("cy", y).set("r", radius).set("fill", colour)
}

/// One shape that covers `cells`, which come in reading order.
fn runs(cells: impl Iterator<Item = Cell>) -> Path {
    let mut outline = String::new();
    let mut cells = cells.peekable();
    while let Some(Cell { x, y }) = cells.next() {
        let mut length = 1;
        while cells.next_if_eq(&Cell::new(x + length, y)).is_some() {
            length += 1;
        }
        let _ = write!(outline, "M{x} {y}h{length}v1H{x}z");
    }
    Path::new().set("d", outline)
}
