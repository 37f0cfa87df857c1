//! Pictures on standard output, still and moving.

use std::time::Duration;

use cli_common::output;
use maze::Cell;
use maze::render::{Picture, Style};

/// The columns and rows of a picture that goes to a file or a pipe, and the rows of one that scrolls.
const PAGE: usize = 256;
const FRAMES: usize = 150;
const FRAME_TIME: Duration = Duration::from_millis(33);
/// The legend, the verdict, the counts and the prompt.
const ROWS_BELOW: usize = 5;

fn style() -> Style {
    if output::wants_colour() { Style::Colour } else { Style::Plain }
}

pub fn draw(picture: &Picture<'_>) -> anyhow::Result<()> {
    output::print(picture.text(style(), output::screen().map_or(PAGE, |(columns, _)| columns), PAGE))
}

/// Shows `explored` spreading over `blank`, and then `finished`. Ctrl-C skips to the end.
pub fn animate(mut blank: Picture<'_>, explored: &[Cell], finished: &Picture<'_>) -> anyhow::Result<()> {
    let Some((columns, rows)) = output::screen() else {
        output::notice("--animate needs a terminal or --svg, so only the last frame is drawn");
        return draw(finished);
    };
    let (token, mut rows_drawn) = (cli_common::cancel_on_ctrl_c(), 0);
    let mut redraw = |picture: &Picture<'_>| {
        let frame = picture.text(style(), columns, rows.saturating_sub(ROWS_BELOW));
        // Drawn over the last frame without clearing it first, which would flicker. Wrapping is off
        // meanwhile, so that a long legend cannot upset the count of rows.
        let back = if rows_drawn == 0 { String::new() } else { format!("\x1b[{rows_drawn}F") };
        rows_drawn = frame.lines().count();
        output::print(format_args!("{back}\x1b[?7l{frame}\x1b[?7h"))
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
