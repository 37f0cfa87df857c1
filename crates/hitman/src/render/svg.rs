//! A picture as SVG, in pixels.

use svg::Document;
use svg::node::element::{Circle, Group, Line, Path, Rectangle, Text, Title};

use super::picture::Picture;
use crate::explore::Basis;
use crate::{Action, Cell, Content, Facing, Pose, rules};

const CELL: f64 = 36.0;
const MARGIN: f64 = 10.0;
const LINE_HEIGHT: f64 = 18.0;
/// The picture must be this wide for the legend to fit.
const MIN_WIDTH: f64 = 470.0;
/// A route keeps to the right of a cell's middle, so that the way back does not hide the way out.
const LANE: f64 = 4.0;
const INK: &str = "#2b303b";
const RED: &str = "#d6281f";

impl Picture<'_> {
    /// An SVG document of the map and the route so far.
    pub fn svg(&self) -> String {
        let steps = &self.route.steps()[..self.actions];
        let penalty = steps.last().map_or(0, |step| step.penalty);
        let mut legend = vec![
            format!("{} actions, penalty {penalty}. The route turns from green to violet.", steps.len()),
            "G guard, C civilian, T target, P wire, D suit. A red ring: he was seen.".to_owned(),
        ];
        if self.has(Basis::Deduced) || self.has(Basis::Guessed) {
            legend.push("! deduced, ? guessed.".to_owned());
        }
        if steps.iter().any(|step| !step.action.is_walking()) {
            legend.push("Badges: P, D taken; U suit put on; K kill; G, C neutralized.".to_owned());
        }
        let board = self.height() as f64 * CELL + 2.0 * MARGIN;
        let width = (self.width as f64 * CELL + 2.0 * MARGIN).max(MIN_WIDTH);
        let height = board + LINE_HEIGHT * legend.len() as f64 + MARGIN;
        let cells = rules::cells(self.width, self.height());
        let document = Document::new()
            .set("width", width)
            .set("height", height)
            .set("viewBox", format!("0 0 {width} {height}"))
            .set("font-family", "sans-serif")
            .set("font-size", 12)
            .add(Title::new(&legend[0]))
            .add(Rectangle::new().set("width", "100%").set("height", "100%").set("fill", "#fff"))
            .add(cells.map(|cell| self.tile(cell)).fold(Group::new(), Group::add))
            .add(self.trail());
        let line = |(row, text): (usize, &String)| {
            Text::new(text).set("x", MARGIN).set("y", board + 10.0 + LINE_HEIGHT * row as f64)
        };
        legend.iter().enumerate().map(line).fold(document, Document::add).to_string() + "\n"
    }

    fn middle(&self, cell: Cell) -> (f64, f64) {
        (MARGIN + (cell.x as f64 + 0.5) * CELL, MARGIN + (self.height() as f64 - cell.y as f64 - 0.5) * CELL)
    }

    fn tile(&self, cell: Cell) -> Group {
        let (x, y) = self.middle(cell);
        let belief = self.get(cell);
        let (ground, person) = match belief.map(|(content, _)| content) {
            None => ("#c9c9c9", None),
            Some(Content::Empty) => ("#fbfaf7", None),
            Some(Content::Wall) => ("#39404e", None),
            Some(Content::Guard(looks)) => ("#f6b3ae", Some((looks, RED))),
            Some(Content::Civilian(looks)) => ("#cfe6f9", Some((looks, "#1673e6"))),
            Some(_) => ("#ffd75e", None),
        };
        let square =
            Rectangle::new().set("x", -CELL / 2.0).set("y", -CELL / 2.0).set("width", CELL).set("height", CELL);
        let mut tile = Group::new().set("transform", format!("translate({x} {y})"));
        tile = tile.add(square.set("fill", ground).set("stroke", "#d5d2c9"));
        if let Some((looks, colour)) = person {
            tile = tile
                .add(Path::new().set("d", "M-8 -10L0 -18L8 -10z").set("fill", colour).set("transform", turn(looks)));
        }
        let Some((content, basis)) = belief else { return tile };
        let letter = if matches!(content, Content::Empty | Content::Wall) { "" } else { &content.token()[..1] };
        let label = format!("{letter}{}", ["", "!", "?"][basis as usize]);
        let ink = if content == Content::Wall { "#fff" } else { INK };
        tile = tile.set("opacity", if basis == Basis::Guessed { 0.45 } else { 1.0 });
        if label.is_empty() { tile } else { tile.add(centred(&label, 0.0, 0.0).set("font-size", 15).set("fill", ink)) }
    }

    fn lane(&self, Pose { cell, facing }: Pose) -> (f64, f64) {
        let (x, y) = self.middle(cell);
        let (dx, dy) = [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)][facing as usize];
        (x + dx * LANE, y + dy * LANE)
    }

    fn trail(&self) -> Group {
        let mut lines = Group::new().set("stroke-width", 2.5).set("stroke-linecap", "round");
        let mut marks = Group::new();
        let mut paid = 0;
        let circle = |(x, y): (f64, f64), radius: f64| Circle::new().set("cx", x).set("cy", y).set("r", radius);
        let mut badges: Vec<Cell> = Vec::new();
        for (done, step) in self.route.steps()[..self.actions].iter().enumerate() {
            let (x1, y1) = self.lane(self.route.pose_after(done));
            let (x2, y2) = self.lane(step.pose);
            let colour = format!("hsl({},75%,40%)", 130 + 160 * done / self.actions);
            lines =
                lines.add(Line::new().set("x1", x1).set("y1", y1).set("x2", x2).set("y2", y2).set("stroke", colour));
            let is_removal = step.ok && matches!(step.action, Action::NeutralizeGuard | Action::NeutralizeCivil);
            let penalty_if_unseen = 1 + if is_removal { u64::from(rules::NEUTRALIZE_PENALTY) } else { 0 };
            if step.penalty - paid > penalty_if_unseen {
                marks = marks.add(
                    circle(self.middle(step.pose.cell), 12.0)
                        .set("fill", "none")
                        .set("stroke", RED)
                        .set("stroke-width", 2),
                );
            }
            if !step.action.is_walking() {
                let (x, y) = self.middle(step.pose.cell);
                let earlier = badges.iter().filter(|&&cell| cell == step.pose.cell).count();
                let (x, y) = (x - 12.0 + 12.0 * (earlier % 3) as f64, y + 12.0);
                let letter = centred(&step.action.letter().to_string(), x, y).set("font-size", 9).set("fill", "#fff");
                marks = marks.add(circle((x, y), 6.5).set("fill", INK)).add(letter);
                badges.push(step.pose.cell);
            }
            paid = step.penalty;
        }
        Group::new().add(lines).add(circle(self.lane(self.route.pose_after(0)), 5.0).set("fill", "#1a9e30")).add(marks)
    }
}

fn turn(facing: Facing) -> String {
    format!("rotate({})", 90 * facing as usize)
}

fn centred(text: &str, x: f64, y: f64) -> Text {
    Text::new(text).set("x", x).set("y", y).set("dy", "0.35em").set("text-anchor", "middle").set("font-weight", "bold")
}
