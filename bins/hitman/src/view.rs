//! Routes on standard output, still and moving, or in an SVG file.

use std::path::{Path, PathBuf};
use std::time::Duration;

use cli_common::canvas::{Canvas, Frame};
use cli_common::{file, output};
use hitman::Pose;
use hitman::check::Route;
use hitman::render::Picture;

/// An animation takes about this long, unless its frames would be slower or quicker than these.
const RUNNING_TIME: Duration = Duration::from_secs(15);
const FRAME_TIMES: (Duration, Duration) = (Duration::from_millis(15), Duration::from_millis(250));

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct View {
    /// Play the route step by step; without a terminal, print every step
    #[arg(long, conflicts_with = "json")]
    animate: bool,
    /// Print one JSON object instead
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct Drawing {
    /// Draw the route in this SVG file instead of the terminal
    #[arg(long, value_name = "FILE", conflicts_with = "animate")]
    pub svg: Option<PathBuf>,
    #[command(flatten)]
    pub view: View,
}

/// The frame of a `text` that begins with a picture in which Hitman has this `pose`.
pub fn frame(text: &str, pose: Pose) -> Frame<'_> {
    // A cell is three columns wide, north is at the top, and a blank line comes before the legend.
    let rows = text.lines().take_while(|line| !line.is_empty()).count();
    let focus = (3 * pose.cell.x, rows.saturating_sub(pose.cell.y + 1));
    Frame { focus, ..Frame::with_legend(text, text.lines().count() - rows) }
}

impl View {
    /// Draws `still`, or animates what `picture` gives for each number of actions.
    pub fn draw<'a>(
        &self,
        route: &Route,
        still: &Picture<'_>,
        picture: impl Fn(usize) -> Picture<'a>,
    ) -> anyhow::Result<()> {
        if !self.animate {
            return output::line(still.text(output::style()));
        }
        let (steps, token, mut canvas) = (route.steps(), cli_common::cancel_on_ctrl_c(), Canvas::default());
        let pause = (RUNNING_TIME / (steps.len() as u32 + 1)).clamp(FRAME_TIMES.0, FRAME_TIMES.1);
        // Ctrl-C skips to the end.
        for done in (0..=steps.len()).filter(|&done| done == steps.len() || !token.is_cancelled()) {
            let last = done.checked_sub(1).map(|last| steps[last]);
            let caption = last
                .map_or("start".to_owned(), |step| format!("{done}. {}, penalty {}", step.action.name(), step.penalty));
            let text = format!("{}{caption}\n", picture(done).text(output::style()));
            canvas.draw(frame(&text, route.pose_after(done)))?;
            if output::screen().is_some() {
                std::thread::sleep(pause);
            }
        }
        Ok(())
    }
}

impl Drawing {
    /// Refuses now what could not be written later. `others` are the command's other outputs.
    pub fn check(&self, others: &Option<PathBuf>) -> anyhow::Result<()> {
        file::check(self.svg.iter().chain(others), self.view.json)
    }

    /// Draws the route where it was asked for, writes the `other` output with it, and prints `summary` or `json`.
    pub fn show<'a>(
        &self,
        route: &Route,
        (still, frame): (&Picture<'_>, impl Fn(usize) -> Picture<'a>),
        (summary, json): (&str, &serde_json::Value),
        other: Option<(&Path, String)>,
    ) -> anyhow::Result<()> {
        let outputs: Vec<_> = self.svg.as_deref().map(|path| (path, still.svg())).into_iter().chain(other).collect();
        let is_piped = outputs.iter().any(|(path, _)| *path == "-");
        file::write_all(outputs)?;
        match &self.svg {
            _ if self.view.json => return output::json(json),
            _ if is_piped => return Ok(()),
            Some(_) => {}
            None => self.view.draw(route, still, frame)?,
        }
        output::line(summary)
    }
}
