//! Pictures on standard output, still and moving.

use std::time::Duration;

use cli_common::canvas::{Canvas, Frame};
use cli_common::output;
use maze::Cell;
use maze::render::Picture;

/// The columns and rows of a picture that goes to a file or a pipe, and the rows of one that scrolls.
const PAGE: usize = 256;
const FRAMES: usize = 150;
const FRAME_TIME: Duration = Duration::from_millis(33);
/// The legend, the verdict, the counts and the prompt.
const ROWS_BELOW: usize = 5;

pub fn draw(picture: &Picture<'_>) -> anyhow::Result<()> {
    output::print(picture.text(output::style(), output::screen().map_or(PAGE, |(columns, _)| columns), PAGE))
}

/// Shows `explored` spreading over `blank`, and then `finished`. Ctrl-C skips to the end.
pub fn animate(mut blank: Picture<'_>, explored: &[Cell], finished: &Picture<'_>) -> anyhow::Result<()> {
    let Some((columns, rows)) = output::screen() else {
        output::notice("--animate needs a terminal or --svg, so only the last frame is drawn");
        return draw(finished);
    };
    let (token, mut canvas) = (cli_common::cancel_on_ctrl_c(), Canvas::default());
    let mut redraw = |picture: &Picture<'_>| {
        let text = picture.text(output::style(), columns, rows.saturating_sub(ROWS_BELOW));
        canvas.draw(Frame::with_legend(&text, 1))
    };
    for batch in explored.chunks(explored.len().div_ceil(FRAMES).max(1)).take_while(|_| !token.is_cancelled()) {
        for &cell in batch {
            blank.explore(cell);
        }
        redraw(&blank)?;
        std::thread::sleep(FRAME_TIME);
    }
    redraw(finished)
}
