//! Boards as text, two columns to a cell so that they come out square.

use anstyle::Ansi256Color;
use common::Style;

use super::caption::caption;
use crate::Board;
use crate::board::SIDE;
use crate::check::Replay;

const COLUMNS_PER_CELL: usize = 2;
const WIDTH: usize = COLUMNS_PER_CELL * SIDE;
const GAP: &str = "   ";

/// One board, as eight lines.
pub fn board(board: &Board, style: Style) -> String {
    (0..SIDE).map(|number| row(board, number, style).trim_end().to_owned() + "\n").collect()
}

/// The column and the line, from 0, at which [`board()`] draws the monster.
pub fn monster_position(board: &Board) -> (usize, usize) {
    let (column, row) = board.monster();
    (COLUMNS_PER_CELL * column, row)
}

/// Every board of `replay` under its caption, as many side by side as fit `columns`.
pub fn strip(replay: &Replay, style: Style, columns: usize) -> String {
    let steps: Vec<_> = replay.boards().iter().enumerate().collect();
    let band = |band: &[(usize, &Board)]| {
        let line = |cell: &dyn Fn(usize, &Board) -> String| {
            let cells: Vec<_> = band.iter().map(|&(step, board)| cell(step, board)).collect();
            cells.join(GAP).trim_end().to_owned() + "\n"
        };
        let rows = (0..SIDE).map(|number| line(&|_, board| row(board, number, style)));
        line(&|step, _| format!("{:WIDTH$}", caption(replay, step))) + &rows.collect::<String>()
    };
    let across = (columns.saturating_add(GAP.len()) / (WIDTH + GAP.len())).max(1);
    steps.chunks(across).map(band).collect::<Vec<_>>().join("\n")
}

fn row(board: &Board, number: usize, style: Style) -> String {
    let cell = |column: usize| {
        let character = board.character(number * SIDE + column);
        let (foreground, background) = match character {
            '#' => (242, 239),
            'I' => (24, 153),
            'P' => (231, 92),
            'H' => (16, 214),
            'M' | 'A' => (16, 77),
            '*' => (16, 226),
            'G' => (231, 33),
            'R' => (231, 160),
            _ => (250, 255),
        };
        let paint = Ansi256Color(foreground).on(Ansi256Color(background)).bold();
        if style == Style::Colour { format!("{paint}{character} {paint:#}") } else { format!("{character} ") }
    };
    (0..SIDE).map(cell).collect()
}
