//! Plans on standard output, still and moving, or in an SVG file.

use std::fmt::Display;
use std::path::PathBuf;
use std::time::Duration;

use cli_common::arguments::Json;
use cli_common::canvas::{Canvas, Frame};
use cli_common::{file, output};
use portal::check::Replay;
use portal::render;
use serde::Serialize;

/// The width of output that goes to a file or a pipe. It fits six boards.
const PAGE_COLUMNS: usize = 120;
/// Long enough to follow each tilt by eye.
const FRAME_TIME: Duration = Duration::from_millis(600);

#[derive(clap::Args)]
pub struct View {
    /// Draw the boards in this SVG file instead of the terminal
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Play the plan on one board, instead of drawing a board for each tilt
    #[arg(long, conflicts_with_all = ["svg", "json"])]
    animate: bool,
    #[command(flatten)]
    json: Json,
}

impl View {
    /// Refuses now an SVG file that could not be written after the search.
    pub fn check(&self) -> anyhow::Result<()> {
        file::check(&self.svg, self.json.get())
    }

    /// Draws `replay`, and prints `report`.
    pub fn show(&self, replay: &Replay, report: &(impl Display + Serialize)) -> anyhow::Result<()> {
        if let Some(path) = &self.svg {
            file::write(path, render::svg(replay))?;
        }
        match (&self.svg, output::screen()) {
            _ if self.json.get() => {}
            (Some(path), _) if path == "-" => return Ok(()),
            (Some(_), _) => {}
            (None, Some(_)) if self.animate => animate(replay)?,
            (None, screen) => {
                if self.animate {
                    output::notice("--animate needs a terminal, so each board is drawn");
                }
                let columns = screen.map_or(PAGE_COLUMNS, |(columns, _)| columns);
                output::line(render::strip(replay, output::style(), columns))?;
            }
        }
        self.json.print(report)
    }
}

/// Shows the boards one after another. Ctrl-C skips to the end.
fn animate(replay: &Replay) -> anyhow::Result<()> {
    let token = cli_common::cancel_on_ctrl_c();
    let mut canvas = Canvas::default();
    for (step, board) in replay.boards().iter().enumerate() {
        if step > 0 && !token.is_cancelled() {
            std::thread::sleep(FRAME_TIME);
        }
        let picture = render::board(board, output::style());
        let caption = render::caption(replay, step);
        canvas.draw(Frame { picture: &picture, focus: render::monster_position(board), caption: &caption })?;
    }
    output::line("")
}
