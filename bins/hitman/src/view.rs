//! Routes on standard output, still and moving, or in an SVG file.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::time::Duration;

use cli_common::arguments::Json;
use cli_common::canvas::{Canvas, Frame};
use cli_common::file::Force;
use cli_common::{file, output};
use hitman::render::{Animation, Screen};
use serde::Serialize;

use crate::files;

/// An animation takes about this long, unless that would put the time of a frame outside its bounds.
const RUNNING_TIME: Duration = Duration::from_secs(15);
const MIN_FRAME_TIME: Duration = Duration::from_millis(15);
const MAX_FRAME_TIME: Duration = Duration::from_millis(250);

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct View {
    /// Play the route step by step; without a terminal, print every step
    #[arg(long, conflicts_with = "json")]
    animate: bool,
    #[command(flatten)]
    pub json: Json,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct Drawing {
    /// Draw the route in this SVG file instead of the terminal
    #[arg(long, value_name = "FILE", conflicts_with = "animate")]
    pub svg: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    pub view: View,
}

pub fn frame(screen: &Screen) -> Frame<'_> {
    Frame { focus: screen.focus, ..Frame::with_legend(&screen.text, screen.legend_lines) }
}

impl View {
    /// Plays `animation` if that was asked for, and otherwise draws its overview.
    pub fn draw(&self, animation: Animation<'_>) -> anyhow::Result<()> {
        if !self.animate {
            return output::line(animation.overview().text(output::style()));
        }
        let actions = animation.actions();
        let pause = (RUNNING_TIME / (actions as u32 + 1)).clamp(MIN_FRAME_TIME, MAX_FRAME_TIME);
        let token = cli_common::cancel_on_ctrl_c();
        let mut canvas = Canvas::default();
        // Ctrl-C skips to the end.
        for done in (0..=actions).filter(|&done| done == actions || !token.is_cancelled()) {
            canvas.draw(frame(&animation.frame(done, output::style())))?;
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
        let outputs = self.svg.iter().chain(others);
        file::check(outputs.clone(), self.view.json.get())?;
        self.force.protect(outputs, files::work_in)
    }

    /// Draws the route where it was asked for, writes the `other` output with it, and prints `report`.
    pub fn show(
        &self,
        report: &(impl Display + Serialize),
        animation: Animation<'_>,
        other: Option<(&Path, String)>,
    ) -> anyhow::Result<()> {
        let svg = self.svg.as_deref().map(|path| (path, animation.overview().svg()));
        let outputs: Vec<_> = svg.into_iter().chain(other).collect();
        let is_piped = outputs.iter().any(|(path, _)| *path == "-");
        file::write_all(outputs)?;
        if is_piped {
            return Ok(());
        }
        if self.svg.is_none() && !self.view.json.get() {
            self.view.draw(animation)?;
        }
        self.view.json.print(report)
    }
}
