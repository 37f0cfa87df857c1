//! A plan as a strip of boards in SVG. One unit is one cell.

use svg::Document;
use svg::node::element::{Definitions, Group, Line, Path, Rectangle, Text, Title, Use};

use super::caption::caption;
use crate::Board;
use crate::board::{SIDE, cells};
use crate::check::Replay;

const CELL_PIXELS: f64 = 22.0;
const BOARDS_PER_ROW: usize = 6;
/// The room that a board takes with its margin and caption. These and the lengths below are in cells.
const FRAME_WIDTH: f64 = 8.8;
const FRAME_HEIGHT: f64 = 9.8;
const MARGIN: f64 = 0.6;
const LEGEND_HEIGHT: f64 = 1.6;
const LEGEND_STEP: f64 = 4.0;
const INK: &str = "#2b303b";

const DISC: &str = "M.1 .5a.4 .4 0 1 0 .8 0a.4 .4 0 1 0-.8 0z";
const EYES: &str = "M.28 .42a.08 .1 0 1 0 .16 0a.08 .1 0 1 0-.16 0zM.56 .42a.08 .1 0 1 0 .16 0a.08 .1 0 1 0-.16 0z";
const HAMMER: &str = "M.2 .16h.6v.26h-.23v.46h-.14v-.46h-.23z";

/// Each piece's name and its outlines with their colours, from the lowest layer up.
const SHAPES: [(&str, &[(&str, &str)]); 7] = [
    ("wall", &[("M0 0h1v1h-1z", "#39404e")]),
    ("hammer", &[(HAMMER, "#c77700")]),
    (
        "portal",
        &[
            ("M.02 .5a.48 .48 0 1 0 .96 0a.48 .48 0 1 0-.96 0z", "#7b2fbe"),
            ("M.27 .5a.23 .23 0 1 0 .46 0a.23 .23 0 1 0-.46 0z", "#e3c9fa"),
        ],
    ),
    ("ice", &[("M.04 .04h.92v.92h-.92z", "#a9d8f5"), ("M.2 .55l.35-.35h.15l-.5 .5z", "#fff")]),
    ("gem", &[("M.5 .9l-.4-.5l.2-.25h.4l.2 .25z", "#1673e6")]),
    ("rival", &[("M.12 .88v-.78l.2 .16h.36l.2-.16v.78z", "#d6281f"), (EYES, "#fff")]),
    ("monster", &[(DISC, "#1fa34a"), (EYES, "#fff")]),
];

/// Every board of `replay` under its caption, with a line behind the monster, as an SVG document.
pub fn svg(replay: &Replay) -> String {
    let boards = replay.boards();
    let width = (boards.len().min(BOARDS_PER_ROW) as f64 * FRAME_WIDTH).max(SHAPES.len() as f64 * LEGEND_STEP) + MARGIN;
    let boards_height = boards.len().div_ceil(BOARDS_PER_ROW) as f64 * FRAME_HEIGHT;
    let height = boards_height + LEGEND_HEIGHT + MARGIN;
    let mut document = Document::new()
        .set("width", (width * CELL_PIXELS).round())
        .set("height", (height * CELL_PIXELS).round())
        .set("viewBox", format!("0 0 {width:.1} {height:.1}"))
        .set("font-family", "sans-serif")
        .set("fill", INK)
        .add(Title::new(format!("The plan {}", replay.plan())))
        .add(definitions())
        .add(Rectangle::new().set("width", "100%").set("height", "100%").set("fill", "#fff"));
    for (step, board) in boards.iter().enumerate() {
        let x = (step % BOARDS_PER_ROW) as f64 * FRAME_WIDTH + MARGIN;
        let y = (step / BOARDS_PER_ROW) as f64 * FRAME_HEIGHT + FRAME_HEIGHT - SIDE as f64;
        let frame = frame(board, &boards[step.saturating_sub(1)]).add(label(&caption(replay, step), 0.0, -0.35));
        document = document.add(frame.set("transform", format!("translate({x:.1} {y:.1})")));
    }
    for (place, (name, _)) in SHAPES.iter().rev().enumerate() {
        let (x, y) = (MARGIN + place as f64 * LEGEND_STEP, boards_height + MARGIN);
        document = document.add(shape(name, x, y)).add(label(name, x + 1.15, y + 0.7));
    }
    document.to_string() + "\n"
}

fn definitions() -> Definitions {
    let path = |&(outline, colour): &(&str, &str)| Path::new().set("d", outline).set("fill", colour);
    let held = path(&(HAMMER, "#ffb02e")).set("transform", "translate(.42 .36) scale(.7)");
    let held = held.set("id", "held").set("stroke", INK).set("stroke-width", 0.05);
    let mut definitions = Definitions::new().add(held);
    for (name, parts) in SHAPES {
        let mut group = Group::new().set("id", name);
        for part in parts {
            group = group.add(path(part));
        }
        definitions = definitions.add(group);
    }
    definitions
}

fn frame(board: &Board, before: &Board) -> Group {
    let corner = |cell: usize| ((cell % SIDE) as f64, (cell / SIDE) as f64);
    let lines: String = (0..=SIDE).map(|at| format!("M{at} 0v{SIDE}M0 {at}h{SIDE}")).collect();
    let [(x1, y1), (x2, y2)] = [before, board].map(|board| corner(board.monster.trailing_zeros() as usize));
    let trail = Line::new().set("x1", x1 + 0.5).set("y1", y1 + 0.5).set("x2", x2 + 0.5).set("y2", y2 + 0.5);
    let mut group = Group::new()
        .add(Rectangle::new().set("width", SIDE).set("height", SIDE).set("fill", "#fbfaf7"))
        .add(Path::new().set("d", lines).set("stroke", "#d5d2c9").set("stroke-width", 0.04))
        .add(trail.set("stroke", "#a5dfb6").set("stroke-width", 0.3).set("stroke-linecap", "round"));
    let layers = [board.walls, board.hammer, board.portal, board.ice, board.gems, board.rival, board.monster];
    let held = ("held", if board.armed { board.monster } else { 0 });
    for (name, set) in SHAPES.iter().map(|&(name, _)| name).zip(layers).chain([held]) {
        for (x, y) in cells(set).map(corner) {
            group = group.add(shape(name, x, y));
        }
    }
    group
}

fn shape(name: &str, x: f64, y: f64) -> Use {
    Use::new().set("href", format!("#{name}")).set("x", x as f32).set("y", y as f32)
}

/// The text is set at an ordinary size and scaled down, because viewers space tiny letters badly.
fn label(text: &str, x: f64, y: f64) -> Text {
    Text::new(text).set("font-size", 12).set("transform", format!("translate({x:.2} {y:.2}) scale(.048)"))
}
