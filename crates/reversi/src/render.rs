//! A board as text, and the course of a game as SVG.

use anstyle::Ansi256Color;
pub use common::Style;
use svg::Document;
use svg::node::element::{Circle, Line, Polyline, Rectangle, Text, Title};

use crate::{Board, Colour, Move, Square, Verdict};

/// A move that loses this many discs is marked in the graph.
const MISTAKE: f64 = 4.0;
const SIZE: (f64, f64) = (760.0, 360.0);
/// The left, top, right and bottom of the plot.
const PLOT: [f64; 4] = [48.0, 36.0, 740.0, 310.0];

/// The board with its legal moves marked, and the `last` move in brackets.
pub fn board(board: &Board, last: Option<Move>, style: Style) -> String {
    let cell = |square: Square| {
        let is_legal = board.moves().any(|legal| legal == Move::Place(square));
        let (plain, drawn, ink) = match board.get(square) {
            Some(Colour::Black) => ('X', '●', 16),
            Some(Colour::White) => ('O', '●', 231),
            None if is_legal => ('+', '+', 226),
            None => ('.', '·', 22),
        };
        let ([open, close], paint) = (
            if last == Some(Move::Place(square)) { ['(', ')'] } else { [' '; 2] },
            Ansi256Color(ink).on(Ansi256Color(29)),
        );
        if style == Style::Colour {
            format!("{paint}{open}{drawn}{close}{paint:#}")
        } else {
            format!("{open}{plain}{close}")
        }
    };
    let row = |row: u8| {
        format!("{} {}", row + 1, (0..8).map(|column| cell(Square(8 * row + column))).collect::<String>())
            .trim_end()
            .to_owned()
            + "\n"
    };
    format!("   a  b  c  d  e  f  g  h\n{}", (0..8).map(row).collect::<String>())
}

/// An SVG graph of Black's expected margin after each move, with the mistakes marked.
pub fn svg(verdicts: &[Verdict]) -> String {
    let [left, top, right, bottom] = PLOT;
    let reach = (verdicts.iter().map(|verdict| verdict.black_discs.abs()).fold(8.0, f64::max) / 8.0).ceil() * 8.0;
    let moves = verdicts.last().map_or(1, |last| last.number);
    let (x, y) = (
        |number: usize| left + (right - left) * number as f64 / moves as f64,
        |discs: f64| top + (bottom - top) * (reach - discs) / (2.0 * reach),
    );
    let label = |text: String, x: f64, y: f64, anchor: &str| {
        Text::new(text).set("x", x as f32).set("y", y as f32).set("text-anchor", anchor)
    };
    let heading = format!(
        "Black's expected margin in discs. Marked: moves that lost {MISTAKE} or more, in the mover's colour. Shaded: \
         proved."
    );
    let proved =
        verdicts.iter().rev().take_while(|verdict| verdict.is_exact).last().map_or(right, |first| x(first.number));
    let mut document = Document::new()
        .set("width", SIZE.0)
        .set("height", SIZE.1)
        .set("viewBox", format!("0 0 {} {}", SIZE.0, SIZE.1))
        .set("font-family", "sans-serif")
        .set("font-size", 12)
        .add(Title::new("The course of the game"))
        .add(Rectangle::new().set("width", "100%").set("height", "100%").set("fill", "#fff"))
        .add(
            Rectangle::new()
                .set("x", proved)
                .set("y", top)
                .set("width", right - proved)
                .set("height", bottom - top)
                .set("fill", "#e9f4ec"),
        )
        .add(label(heading, left, 18.0, "start"))
        .add(label("move".to_owned(), (left + right) / 2.0, SIZE.1 - 12.0, "middle"));
    for discs in [-1.0, -0.5, 0.0, 0.5, 1.0].map(|share| share * reach) {
        let rule = Line::new().set("x1", left).set("x2", right).set("y1", y(discs)).set("y2", y(discs));
        document = document.add(rule.set("stroke", if discs == 0.0 { "#555" } else { "#ddd" })).add(label(
            format!("{discs:+}"),
            left - 6.0,
            y(discs) + 4.0,
            "end",
        ));
    }
    document = (0..=moves)
        .step_by(10)
        .map(|number| label(number.to_string(), x(number), bottom + 18.0, "middle"))
        .fold(document, Document::add);
    let points: Vec<_> =
        verdicts.iter().map(|verdict| format!("{:.1},{:.1}", x(verdict.number), y(verdict.black_discs))).collect();
    document = document.add(
        Polyline::new()
            .set("points", points.join(" "))
            .set("fill", "none")
            .set("stroke", "#1a7f45")
            .set("stroke-width", 2),
    );
    for verdict in verdicts.iter().filter(|verdict| verdict.loss >= MISTAKE) {
        let (x, y, is_black) = (x(verdict.number), y(verdict.black_discs), verdict.colour == Colour::Black);
        let disc = Circle::new()
            .set("cx", x)
            .set("cy", y)
            .set("r", 5)
            .set("stroke", "#111")
            .set("fill", if is_black { "#111" } else { "#fff" });
        document = document.add(disc).add(label(
            verdict.played.to_string(),
            x,
            y + if is_black { 18.0 } else { -9.0 },
            "middle",
        ));
    }
    document.to_string() + "\n"
}
