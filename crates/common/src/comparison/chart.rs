//! A comparison as an SVG bar chart: a band for each case, with a panel for each measure.

use search_core::Outcome;
use svg::Document;
use svg::node::element::{Group, Rectangle, Text};

use super::results::{Case, Comparison, Run};
use crate::display;

const NAMES_WIDTH: f64 = 120.0;
const PANEL_WIDTH: f64 = 230.0;
const MAX_BAR_WIDTH: f64 = 140.0;
const ROW_HEIGHT: f64 = 22.0;
const MARGIN: f64 = 16.0;

const PROVED: (&str, &str) = ("#2b6cb0", "proved");
const UNPROVED: (&str, &str) = ("#ed9b40", "found, not proved best");
const STOPPED: (&str, &str) = ("#a0a7b0", "stopped");

struct Panel {
    title: &'static str,
    /// Work spans orders of magnitude between algorithms, and cost does not.
    logarithmic: bool,
    measure: fn(&Run) -> (f64, String),
}

const PANELS: [Panel; 4] = [
    Panel {
        title: "Cost",
        logarithmic: false,
        measure: |run| match run.outcome {
            Outcome::Solved(found) => (found.cost, display::cost(found.cost)),
            Outcome::Unsolvable => (0.0, "no solution".to_owned()),
            Outcome::Stopped(_) => (0.0, "stopped".to_owned()),
        },
    },
    Panel {
        title: "Expansions (log scale)",
        logarithmic: true,
        measure: |run| (run.stats.expanded as f64, display::count(run.stats.expanded)),
    },
    Panel {
        title: "Peak memory (log scale)",
        logarithmic: true,
        measure: |run| (run.stats.peak_bytes as f64, display::bytes(run.stats.peak_bytes)),
    },
    Panel {
        title: "Time (log scale)",
        logarithmic: true,
        measure: |run| (run.elapsed.as_nanos() as f64, display::time(run.elapsed)),
    },
];

fn draw(cases: &[Case]) -> String {
    let mut bands = Group::new();
    let mut top = MARGIN;
    for case in cases {
        bands = bands.add(band(case).set("transform", format!("translate({MARGIN} {top})")));
        top += (case.runs.len() + 3) as f64 * ROW_HEIGHT;
    }
    for (x, (colour, meaning)) in [(0.0, PROVED), (100.0, UNPROVED), (300.0, STOPPED)] {
        let x = MARGIN + NAMES_WIDTH + x;
        bands = bands.add(bar(x, top, 14.0, colour)).add(label(x + 20.0, top, meaning));
    }
    let width = 2.0 * MARGIN + NAMES_WIDTH + PANELS.len() as f64 * PANEL_WIDTH;
    let height = top + ROW_HEIGHT + MARGIN;
    let page = Document::new().set("viewBox", (0, 0, width, height)).set("width", width).set("height", height);
    let paper = Rectangle::new().set("width", "100%").set("height", "100%").set("fill", "white");
    page.set("font-family", "sans-serif").set("font-size", 13).add(paper).add(bands).to_string() + "\n"
}

fn band(case: &Case) -> Group {
    let row_top = |row: usize| (row + 2) as f64 * ROW_HEIGHT;
    let name = case
        .name
        .replace(|character: char| character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}'), " ");
    let mut band = Group::new().add(label(0.0, 0.0, &name).set("font-size", 16).set("font-weight", "bold"));
    for (row, run) in case.runs.iter().enumerate() {
        band = band.add(label(0.0, row_top(row), run.algorithm));
    }
    for (column, panel) in PANELS.iter().enumerate() {
        let left = NAMES_WIDTH + column as f64 * PANEL_WIDTH;
        band = band.add(label(left, ROW_HEIGHT, panel.title).set("font-weight", "bold"));
        let (values, texts): (Vec<_>, Vec<_>) = case.runs.iter().map(panel.measure).unzip();
        for (row, (length, text)) in lengths(&values, panel.logarithmic).zip(texts).enumerate() {
            let (colour, _) = match case.runs[row].outcome {
                Outcome::Solved(found) if !found.is_optimal => UNPROVED,
                Outcome::Stopped(_) => STOPPED,
                _ => PROVED,
            };
            band =
                band.add(bar(left, row_top(row), length, colour)).add(label(left + length + 5.0, row_top(row), &text));
        }
    }
    band
}

/// A logarithmic scale begins at half the least value, so that the shortest bar shows.
fn lengths(values: &[f64], logarithmic: bool) -> impl Iterator<Item = f64> {
    let origin = values.iter().copied().filter(|&value| value > 0.0).fold(f64::INFINITY, f64::min) / 2.0;
    let scale = move |value: f64| if logarithmic { (value / origin).ln() } else { value };
    let longest = scale(values.iter().copied().fold(0.0, f64::max));
    values.iter().map(move |&value| if value > 0.0 { (MAX_BAR_WIDTH * scale(value) / longest).round() } else { 0.0 })
}

fn bar(x: f64, top: f64, length: f64, colour: &str) -> Rectangle {
    Rectangle::new().set("x", x).set("y", top + 4.0).set("width", length).set("height", 14).set("fill", colour)
}

fn label(x: f64, top: f64, text: &str) -> Text {
    Text::new(text).set("x", x).set("y", top + 15.5)
}

impl Comparison {
    /// The figures as an SVG bar chart.
    pub fn to_svg(&self) -> String {
        draw(&self.cases)
    }
}
