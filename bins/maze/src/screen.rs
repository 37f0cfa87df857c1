//! Pictures on standard output, still and moving.

use std::time::Duration;

use cli_common::canvas::{Canvas, Frame};
use cli_common::output;
use maze::Maze;
use maze::record::Recording;
use maze::render::Picture;

/// The most columns and rows of a still picture, except that on a terminal the columns are the terminal's.
const MAX_SIDE: usize = 256;
/// An animation runs at 30 frames a second, for at most five seconds.
const MAX_FRAMES: usize = 150;
const FRAME_TIME: Duration = Duration::from_millis(33);
/// The rows that are kept free under an animation, for the legend, the report and the shell's prompt.
const ROWS_BELOW: usize = 5;

pub fn draw(picture: &Picture<'_>) -> anyhow::Result<()> {
    output::print(picture.text(output::style(), output::screen().map_or(MAX_SIDE, |(columns, _)| columns), MAX_SIDE))
}

/// Replays the search, and then shows its route. Ctrl-C skips to the end.
pub fn animate(maze: &Maze, recording: &Recording<'_>) -> anyhow::Result<()> {
    let Some((columns, rows)) = output::screen() else {
        output::notice("--animate needs a terminal or --svg, so only the last frame is drawn");
        return draw(&recording.picture());
    };
    let token = cli_common::cancel_on_ctrl_c();
    let mut canvas = Canvas::default();
    let mut redraw = |picture: &Picture<'_>| {
        let text = picture.text(output::style(), columns, rows.saturating_sub(ROWS_BELOW));
        canvas.draw(Frame::with_legend(&text, 1))
    };
    let explored = recording.order();
    let mut picture = Picture::new(maze);
    for batch in explored.chunks(explored.len().div_ceil(MAX_FRAMES).max(1)).take_while(|_| !token.is_cancelled()) {
        for &cell in batch {
            picture.explore(cell);
        }
        redraw(&picture)?;
        std::thread::sleep(FRAME_TIME);
    }
    redraw(&recording.picture())
}
