//! Pictures, still and moving, and where they go.

use std::fmt::Display;
use std::path::PathBuf;
use std::time::Duration;

use cli_common::arguments::Json;
use cli_common::canvas::{Canvas, Frame};
use cli_common::{file, output};
use maze::Maze;
use maze::record::Recording;
use maze::render::Picture;
use serde::Serialize;

/// The most columns and rows of a still picture, except that on a terminal the columns are the terminal's.
const MAX_SIDE: usize = 256;
/// An animation runs at 30 frames a second, for at most five seconds.
const MAX_FRAMES: usize = 150;
const FRAME_TIME: Duration = Duration::from_millis(33);
/// The rows that are kept free under an animation, for the legend, the report and the shell's prompt.
const ROWS_BELOW: usize = 5;

#[derive(clap::Args)]
pub struct Drawing {
    /// Draw the picture in this SVG file instead of the terminal
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    json: Json,
}

impl Drawing {
    /// Refuses an output that cannot be written, before the work is done.
    pub fn check(&self) -> anyhow::Result<()> {
        file::check(&self.svg, self.json.get())
    }

    pub fn deliver(&self, picture: &Picture<'_>, report: &(impl Display + Serialize)) -> anyhow::Result<()> {
        self.deliver_with(|| picture.svg(), report, |has_picture| if has_picture { draw(picture) } else { Ok(()) })
    }

    /// Writes the `svg` if it was asked for, and prints `report`. For people, `preface` prints what comes before that, and
    /// is told whether the picture belongs there.
    pub fn deliver_with(
        &self,
        svg: impl FnOnce() -> String,
        report: &(impl Display + Serialize),
        preface: impl FnOnce(bool) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        if let Some(path) = &self.svg {
            file::write(path, svg())?;
        }
        if self.json.get() {
            return output::json(report);
        }
        if self.svg.as_ref().is_none_or(|path| path != "-") {
            preface(self.svg.is_none())?;
            output::line(report)?;
        }
        Ok(())
    }
}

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
