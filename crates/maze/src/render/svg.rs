//! A picture as SVG. One unit is one cell, and each layer is one path of horizontal runs.

use std::collections::BTreeMap;
use std::fmt::Write;

use svg::Document;
use svg::node::Node;
use svg::node::element::{Circle, Element, Group, Path, Polyline, Rectangle, Style, Text, Title};

use super::picture::{DISTANCE_SHADES, Picture, Shading};
use crate::{Cell, FlowField};

const WALL: &str = "#39404e";
const GROUND: &str = "#fbfaf7";
const HILL: &str = "#a9742f";
const ROAD: &str = "#f5d90a";
const CUT_OFF: &str = "#b9bcc2";
const TARGET: &str = "#b05cff";
const FAR: &str = "#5b4fcf";
const REGIONS: [&str; 8] = ["#56b4e9", "#e69f00", "#009e73", "#cc79a7", "#f0e442", "#0072b2", "#d55e00", "#7a52c7"];
const EXPLORED: &str = "#5aa9e6";
const ROUTE: &str = "#f2720c";
const START: &str = "#159947";
const EXIT: &str = "#d81b60";

/// The length of the picture's longer side, unless that would put the size of a cell outside the range below.
const TARGET_PIXELS: f64 = 900.0;
const MIN_CELL_PIXELS: f64 = 1.0;
const MAX_CELL_PIXELS: f64 = 32.0;
/// The room that the legend needs with all its entries.
const LEGEND_WIDTH_PIXELS: f64 = 620.0;
const LEGEND_HEIGHT_PIXELS: f64 = 34.0;
/// The route and the end points keep these sizes on a large maze, so that they stay visible.
const MIN_ROUTE_PIXELS: f64 = 2.5;
const MIN_DOT_RADIUS_PIXELS: f64 = 6.0;
/// Their sizes on a small maze, in cells.
const ROUTE_WIDTH: f64 = 0.3;
const DOT_RADIUS: f64 = 0.42;
const THIN_WALL_WIDTH: f64 = 0.14;
/// The steps of a flow field are drawn on cells of at least this size.
const MIN_ARROW_CELL_PIXELS: f64 = 9.0;
/// An animation has at most 15 frames a second, since each frame adds a path to the file.
const MAX_FRAMES: usize = 90;
const ANIMATION_SECONDS: f64 = 6.0;

impl Picture<'_> {
    /// The picture as an SVG document, in which every cell is drawn.
    pub fn svg(&self) -> String {
        let grid = self.grid;
        let explored = (0..grid.codes().len()).filter(|&index| self.explored.contains(index));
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
        let grid = self.grid;
        let (columns, rows) = (f64::from(grid.width()), f64::from(grid.height()));
        let cell_pixels = (TARGET_PIXELS / columns.max(rows)).floor().clamp(MIN_CELL_PIXELS, MAX_CELL_PIXELS);
        let width = (columns * cell_pixels).max(LEGEND_WIDTH_PIXELS);
        let height = rows * cell_pixels + LEGEND_HEIGHT_PIXELS;
        let appearing = |mut element: Element, share: f64| {
            if animated {
                element.assign("style", format!("animation: appear {:.2}s step-end", share * ANIMATION_SECONDS));
            }
            element
        };

        let mut floor = Group::new().set("shape-rendering", "crispEdges");
        floor.append(Rectangle::new().set("width", columns).set("height", rows).set("fill", GROUND));
        floor.append(runs(grid.bounds().cells().filter(|&cell| !grid.is_free(cell))).set("fill", WALL));
        self.terrain_layers().chain(self.shading_layers()).for_each(|layer| floor.append(layer));
        if self.shading.is_some() {
            floor.append(runs(grid.bounds().cells().filter(|&cell| self.is_cut_off(cell))).set("fill", CUT_OFF));
        }
        let frames = explored.len() as f64;
        for (frame, cells) in (0..).zip(explored) {
            floor.append(appearing(cells.set("fill", EXPLORED).set("opacity", 0.45).into(), f64::from(frame) / frames));
        }
        let mut board = Group::new().set("transform", format!("scale({cell_pixels})")).add(floor);
        if grid.has_thin_walls() {
            board.append(self.thin_walls());
        }
        if let Some(Shading::Field { field, .. }) = self.shading.filter(|_| cell_pixels >= MIN_ARROW_CELL_PIXELS) {
            board.append(self.arrows(field));
        }
        board.append(appearing(self.route_line((MIN_ROUTE_PIXELS / cell_pixels).max(ROUTE_WIDTH)).into(), 1.0));
        let radius = (MIN_DOT_RADIUS_PIXELS / cell_pixels).max(DOT_RADIUS);
        if let Some(Cell { x, y }) = self.target {
            board.append(dot(f64::from(x) + 0.5, f64::from(y) + 0.5, radius, TARGET));
        }
        let size = f64::from(self.unit_size);
        for (cell, colour) in self.free_exits().map(|exit| (exit, EXIT)).chain(self.start.map(|start| (start, START))) {
            if self.unit_size > 1 {
                let body = Rectangle::new().set("x", cell.x).set("y", cell.y).set("width", size).set("height", size);
                board.append(body.set("fill", colour).set("opacity", 0.35));
            }
            board.append(dot(f64::from(cell.x) + size / 2.0, f64::from(cell.y) + size / 2.0, radius, colour));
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

    /// The thin walls, and the frame around them.
    fn thin_walls(&self) -> Path {
        let mut outline = format!("M0 0H{}V{}H0z", self.grid.width(), self.grid.height());
        for (before, Cell { x, y }) in self.grid.thin_walls() {
            let _ = write!(outline, "M{x} {y}{}1", if before.y == y { 'v' } else { 'h' });
        }
        let lines = Path::new().set("d", outline).set("fill", "none").set("stroke", WALL);
        lines.set("stroke-width", THIN_WALL_WIDTH).set("stroke-linecap", "square")
    }

    /// A shape for each shade that `shade` gives to some cells, in the order of the shades.
    fn layers<S: Ord>(&self, shade: impl Fn(Cell) -> Option<S>) -> impl Iterator<Item = (S, Path)> {
        let mut layers = BTreeMap::<S, Vec<Cell>>::new();
        for (cell, shade) in self.grid.bounds().cells().filter_map(|cell| Some((cell, shade(cell)?))) {
            layers.entry(shade).or_default().push(cell);
        }
        layers.into_iter().map(|(shade, cells)| (shade, runs(cells.into_iter())))
    }

    /// Dear ground is darker up to a cost of 9. Cheap ground has a colour of its own.
    fn terrain_layers(&self) -> impl Iterator<Item = Path> {
        let shade =
            |cell| self.grid.get(cell)?.cost().filter(|&cost| cost != 1.0).map(|cost| cost.ceil().min(9.0) as u8);
        self.layers(shade).map(|(shade, cells)| match shade {
            1 => cells.set("fill", ROAD).set("opacity", 0.5),
            _ => cells.set("fill", HILL).set("opacity", f64::from(shade) / 12.0),
        })
    }

    fn shading_layers(&self) -> impl Iterator<Item = Path> {
        let is_of_regions = matches!(self.shading, Some(Shading::Regions(_)));
        let shade =
            move |cell| self.shading?.of(cell).map(|shade| if is_of_regions { shade % REGIONS.len() } else { shade });
        self.layers(shade).map(move |(shade, cells)| {
            if is_of_regions {
                cells.set("fill", REGIONS[shade]).set("opacity", 0.6)
            } else {
                cells.set("fill", FAR).set("opacity", 0.7 * (shade + 1) as f64 / f64::from(DISTANCE_SHADES))
            }
        })
    }

    /// A dart on each cell, which points along its step.
    fn arrows(&self, field: &FlowField) -> Path {
        let mut outline = String::new();
        for (cell, direction) in self.grid.bounds().cells().filter_map(|cell| Some((cell, field.direction(cell)?))) {
            let (dx, dy) = direction.offset();
            let scale = f64::from(dx).hypot(dy.into());
            let (dx, dy) = (f64::from(dx) / scale, f64::from(dy) / scale);
            for (command, ahead, aside) in [('M', 0.3, 0.0), ('L', -0.22, 0.17), ('L', -0.1, 0.0), ('L', -0.22, -0.17)]
            {
                let x = f64::from(cell.x) + 0.5 + ahead * dx - aside * dy;
                let y = f64::from(cell.y) + 0.5 + ahead * dy + aside * dx;
                let _ = write!(outline, "{command}{x:.2} {y:.2}");
            }
        }
        Path::new().set("d", outline).set("fill", WALL)
    }

    /// A line through the route's turning points, as the middle of the unit passes them.
    fn route_line(&self, thickness: f64) -> Polyline {
        let inset = f64::from(self.unit_size - 1) / 2.0;
        let points: Vec<_> =
            self.route_points().iter().map(|at| format!("{},{}", at.x() + inset, at.y() + inset)).collect();
        let line = Polyline::new().set("points", points.join(" ")).set("fill", "none").set("stroke", ROUTE);
        let line = line.set("stroke-width", thickness).set("stroke-linejoin", "round").set("stroke-linecap", "round");
        if self.partial { line.set("stroke-dasharray", format!("{thickness} {}", 2.0 * thickness)) } else { line }
    }

    fn svg_legend(&self, y: f64) -> Group {
        let cut_off = self.cut_off_name();
        let costs = || self.grid.terrains().filter_map(|terrain| terrain.cost());
        let entries = [
            (START, "start", self.start.is_some()),
            (EXIT, "exit", !self.exits.is_empty()),
            (TARGET, "target", self.target.is_some()),
            (ROUTE, self.route_name(), self.has_route()),
            (EXPLORED, "explored", !self.explored.is_empty()),
            (HILL, "costly", costs().any(|cost| cost > 1.0)),
            (ROAD, "cheap", costs().any(|cost| cost < 1.0)),
            (CUT_OFF, cut_off.unwrap_or_default(), cut_off.is_some()),
            (FAR, "darker is farther", matches!(self.shading, Some(Shading::Field { .. }))),
            (REGIONS[0], "a region", matches!(self.shading, Some(Shading::Regions(_)))),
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
