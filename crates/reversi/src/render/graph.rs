//! The course of a game as SVG.

use svg::Document;
use svg::node::element::{Circle, Line, Polyline, Rectangle, Text, Title};

use crate::review::MISTAKE;
use crate::{Colour, Verdict};

const WIDTH: f64 = 760.0;
const HEIGHT: f64 = 360.0;
/// The left, top, right and bottom of the plot, in pixels.
const PLOT: [f64; 4] = [48.0, 36.0, 740.0, 310.0];
/// The vertical axis ends at a multiple of this many discs.
const AXIS_STEP: f64 = 8.0;

/// An SVG graph of Black's expected margin after each move, with the mistakes marked.
pub fn svg(verdicts: &[Verdict]) -> String {
    let [left, top, right, bottom] = PLOT;
    let max_discs = (verdicts.iter().map(|verdict| verdict.black_discs.abs()).fold(AXIS_STEP, f64::max) / AXIS_STEP)
        .ceil()
        * AXIS_STEP;
    let moves = verdicts.last().map_or(1, |last| last.number);
    let x = |number: usize| left + (right - left) * number as f64 / moves as f64;
    let y = |discs: f64| top + (bottom - top) * (max_discs - discs) / (2.0 * max_discs);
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
        .set("width", WIDTH)
        .set("height", HEIGHT)
        .set("viewBox", format!("0 0 {WIDTH} {HEIGHT}"))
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
        .add(label("move".to_owned(), (left + right) / 2.0, HEIGHT - 12.0, "middle"));
    for discs in [-1.0, -0.5, 0.0, 0.5, 1.0].map(|share| share * max_discs) {
        let rule = Line::new().set("x1", left).set("x2", right).set("y1", y(discs)).set("y2", y(discs));
        document = document.add(rule.set("stroke", if discs == 0.0 { "#555" } else { "#ddd" })).add(label(
            format!("{discs:+}"),
            left - 6.0,
            y(discs) + 4.0,
            "end",
        ));
    }
    for number in (0..=moves).step_by(10) {
        document = document.add(label(number.to_string(), x(number), bottom + 18.0, "middle"));
    }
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
        let (x, y) = (x(verdict.number), y(verdict.black_discs));
        let is_black = verdict.colour == Colour::Black;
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
