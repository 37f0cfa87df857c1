//! A picture as text, three columns to a cell.

use std::collections::HashSet;

use anstyle::Ansi256Color;
use common::Style;

use super::picture::Picture;
use crate::explore::Basis;
use crate::{Cell, Content};

const ARROWS: [char; 4] = ['^', '>', 'v', '<'];

const CELL_WIDTH: usize = 3;

/// A picture with text below it, and what a terminal needs in order to crop it around Hitman.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Screen {
    /// The lines, each of which ends in a line feed.
    pub text: String,
    /// The column and the row of Hitman, counted from 0 at the top left.
    pub focus: (usize, usize),
    /// The number of lines below the map.
    pub legend_lines: usize,
}

impl Picture<'_> {
    /// The [text](Self::text) of the picture, followed by `caption`.
    pub(crate) fn screen(&self, style: Style, caption: &str) -> Screen {
        let text = format!("{}{caption}\n", self.text(style));
        let Cell { x, y } = self.route.pose_after(self.actions).cell;
        let focus = (CELL_WIDTH * x, self.height().saturating_sub(y + 1));
        Screen { legend_lines: text.lines().count() - self.height(), focus, text }
    }

    /// The rows from north to south, and a legend.
    pub fn text(&self, style: Style) -> String {
        let trodden: HashSet<_> = (0..=self.actions).map(|actions| self.route.pose_after(actions).cell).collect();
        let row = |y: usize| {
            let cells = (0..self.width).map(|x| self.cell(Cell { x, y }, trodden.contains(&Cell { x, y }), style));
            cells.collect::<String>().trim_end().to_owned() + "\n"
        };
        let marks = [
            (self.has(Basis::Deduced), "  ! deduced"),
            (self.has(Basis::Guessed), "  ? guessed"),
            (self.cells.contains(&None), "  ~ unknown"),
        ];
        let marks: String = marks.into_iter().filter_map(|(is_used, mark)| is_used.then_some(mark)).collect();
        let rows: String = (0..self.height()).rev().map(row).collect();
        format!("{rows}\n@ Hitman  G guard  C civilian  T target  P wire  D suit  # wall\no walked on{marks}\n")
    }

    fn cell(&self, cell: Cell, is_trodden: bool, style: Style) -> String {
        let pose = self.route.pose_after(self.actions);
        // The two numbers are the foreground and the background, in the 256-colour palette.
        let (symbol, ink, ground) = match self.get(cell).map(|(content, _)| content) {
            _ if pose.cell == cell => (format!("@{}", ARROWS[pose.facing as usize]), 16, 77),
            None => ("~".to_owned(), 244, 249),
            Some(Content::Empty) if is_trodden => ("o".to_owned(), 28, 194),
            Some(Content::Empty) => (".".to_owned(), 248, 255),
            Some(Content::Wall) => ("#".to_owned(), 245, 239),
            Some(Content::Guard(looks)) => (format!("G{}", ARROWS[looks as usize]), 231, 160),
            Some(Content::Civilian(looks)) => (format!("C{}", ARROWS[looks as usize]), 16, 153),
            Some(thing) => (thing.token().to_owned(), 16, 220),
        };
        let basis = self.get(cell).filter(|_| pose.cell != cell).map_or(Basis::Seen, |(_, basis)| basis);
        let text = format!("{:CELL_WIDTH$}", symbol + ["", "!", "?"][basis as usize]);
        let paint = Ansi256Color(ink).on(Ansi256Color(ground));
        if style == Style::Colour { format!("{paint}{text}{paint:#}") } else { text }
    }
}
