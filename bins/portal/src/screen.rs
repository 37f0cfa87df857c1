//! Plans on standard output, still and moving, or in an SVG file.

use std::path::PathBuf;
use std::time::Duration;

use cli_common::canvas::{Canvas, Frame};
use cli_common::{file, output};
use portal::check::Replay;
use portal::{Board, render};

const PAGE_COLUMNS: usize = 120;
const FRAME_TIME: Duration = Duration::from_millis(600);

#[derive(clap::Args)]
pub struct View {
    /// Draw the boards in this SVG file instead of the terminal
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,
    /// Play the plan on one board, instead of drawing a board for each tilt
    #[arg(long, conflicts_with_all = ["svg", "json"])]
    animate: bool,
    /// Print one JSON object instead
    #[arg(long)]
    pub json: bool,
}

impl View {
    /// Draws `replay`, and prints `summary` or `json`.
    pub fn show(&self, replay: &Replay, summary: &str, json: &impl serde::Serialize) -> anyhow::Result<()> {
        if let Some(path) = &self.svg {
            file::write(path, render::svg(replay))?;
        }
        match (&self.svg, output::screen()) {
            _ if self.json => return output::json(json),
            (Some(path), _) if path.as_os_str() == "-" => return Ok(()),
            (Some(_), _) => {}
            (None, Some(_)) if self.animate => animate(replay)?,
            (None, screen) => {
                if self.animate {
                    output::notice("--animate needs a terminal, so each board is drawn");
                }
                output::line(render::strip(
                    replay,
                    output::style(),
                    screen.map_or(PAGE_COLUMNS, |(columns, _)| columns),
                ))?;
            }
        }
        output::line(summary)
    }
}

/// Where the monster is drawn, at two columns to a cell.
pub fn focus(board: &Board) -> (usize, usize) {
    let (column, row) = board.monster();
    (2 * column, row)
}

/// Ctrl-C skips to the end.
fn animate(replay: &Replay) -> anyhow::Result<()> {
    let (token, mut canvas) = (cli_common::cancel_on_ctrl_c(), Canvas::default());
    for (step, board) in replay.boards().iter().enumerate() {
        if step > 0 && !token.is_cancelled() {
            std::thread::sleep(FRAME_TIME);
        }
        let (picture, caption) = (render::board(board, output::style()), render::caption(replay, step));
        canvas.draw(Frame { picture: &picture, focus: focus(board), caption: &caption })?;
    }
    output::line("")
}
