//! The matrix of a [`Ranking`] as SVG.

use std::fmt::Write;

use svg::Document;
use svg::node::element::{Group, Path, Rectangle, Text, Title};

use crate::{Duel, Ranking};

/// Beyond this many cards, names would be too small to read.
const MAX_LABELLED_CARDS: usize = 120;
/// The side of a cell. This and the other lengths are in pixels.
const CELL: f64 = 16.0;
const MAX_SIDE: f64 = CELL * MAX_LABELLED_CARDS as f64;
const MAX_LABEL_LENGTH: usize = 40;
const LETTER_WIDTH: f64 = 7.0;
const LEGEND_HEIGHT: f64 = 36.0;
/// The picture must be this wide for the legend to fit.
const MIN_WIDTH: f64 = 660.0;
/// The colour and the legend of each result. Blue and orange remain distinct to colour-blind readers.
const SHADES: [(&str, &str); 5] = [
    ("#1259b3", "row wins 8 to 10"),
    ("#8fbcf2", "row wins 6 or 7"),
    ("#ececec", "neither"),
    ("#f8c38b", "loses 6 or 7"),
    ("#c85a00", "loses 8 to 10"),
];

/// An SVG document with a row and a column for each card, the best first. A blue cell below the
/// diagonal is an upset.
pub fn svg(ranking: &Ranking<'_>) -> String {
    let cards = ranking.cards();
    let labels: Vec<String> = if cards.len() <= MAX_LABELLED_CARDS {
        cards
            .iter()
            .map(|(card, _)| {
                card.to_string().chars().filter(|character| !character.is_control()).take(MAX_LABEL_LENGTH).collect()
            })
            .collect()
    } else {
        Vec::new()
    };
    let margin = 16.0 + LETTER_WIDTH * labels.iter().map(|label| label.chars().count()).max().unwrap_or(0) as f64;
    let side = (CELL * cards.len() as f64).min(MAX_SIDE);
    let width = (margin + side + 10.0).max(MIN_WIDTH);
    let height = margin + side + LEGEND_HEIGHT;

    // One path for each shade, with a rectangle for each run of equal cells, keeps a large matrix small.
    let mut outlines = [const { String::new() }; SHADES.len()];
    for (row, (card, _)) in cards.iter().enumerate() {
        let shades: Vec<_> = cards.iter().map(|(other, _)| shade(Duel::between(card.stats(), other.stats()))).collect();
        let mut column = 0;
        for run in shades.chunk_by(|a, b| a == b) {
            let _ = write!(outlines[run[0]], "M{column} {row}h{0}v1h-{0}z", run.len());
            column += run.len();
        }
    }
    let scale = side / cards.len().max(1) as f64;
    let cells = Group::new()
        .set("transform", format!("translate({margin} {margin}) scale({scale})"))
        .set("shape-rendering", "crispEdges");
    let layers = outlines
        .into_iter()
        .zip(SHADES)
        .map(|(outline, (colour, _))| Path::new().set("d", outline).set("fill", colour));
    let mut document = Document::new()
        .set("width", width)
        .set("height", height)
        .set("viewBox", format!("0 0 {width} {height}"))
        .set("font-family", "sans-serif")
        .set("font-size", 12)
        .add(Title::new("Who beats whom"))
        .add(Rectangle::new().set("width", "100%").set("height", "100%").set("fill", "#fff"))
        .add(layers.fold(cells, Group::add));
    for (rank, label) in labels.iter().enumerate() {
        let edge = margin + CELL * rank as f64;
        let rule =
            Path::new().set("d", format!("M{margin} {edge}h{side}M{edge} {margin}v{side}")).set("stroke", "#fff");
        let beside = Text::new(label).set("x", margin - 6.0).set("y", edge + 12.0).set("text-anchor", "end");
        let above =
            Text::new(label).set("transform", format!("translate({} {}) rotate(-90)", edge + 12.0, margin - 6.0));
        document = document.add(rule).add(beside).add(above);
    }
    for (place, (colour, meaning)) in SHADES.into_iter().enumerate() {
        let (x, y) = (10.0 + 130.0 * place as f64, height - 24.0);
        let patch = Rectangle::new().set("x", x).set("y", y).set("width", 14).set("height", 14).set("fill", colour);
        document = document.add(patch).add(Text::new(meaning).set("x", x + 19.0).set("y", y + 11.0));
    }
    document.to_string() + "\n"
}

/// The index in [`SHADES`] of the first side's result.
fn shade(duel: Duel) -> usize {
    let [taken, lost] = duel.wins();
    match (taken, lost) {
        (8.., _) => 0,
        (6.., _) => 1,
        (_, 8..) => 4,
        (_, 6..) => 3,
        _ => 2,
    }
}
