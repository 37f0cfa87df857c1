//! Routes on standard output, still and moving, or in an SVG file.

use std::path::PathBuf;
use std::time::Duration;

use cli_common::{file, output};
use hitman::check::Route;
use hitman::render::{Picture, Style};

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

pub fn style() -> Style {
    if output::wants_colour() { Style::Colour } else { Style::Plain }
}

impl View {
    /// Draws `still`, or animates what `frame` gives for each number of actions.
    pub fn draw<'a>(
        &self,
        route: &Route,
        still: &Picture<'_>,
        frame: impl Fn(usize) -> Picture<'a>,
    ) -> anyhow::Result<()> {
        if !self.animate {
            return output::line(still.text(style()));
        }
        let (steps, token, mut back) = (route.steps(), cli_common::cancel_on_ctrl_c(), String::new());
        let pause = (RUNNING_TIME / (steps.len() as u32 + 1)).clamp(FRAME_TIMES.0, FRAME_TIMES.1);
        // Ctrl-C skips to the end.
        for done in (0..=steps.len()).filter(|&done| done == steps.len() || !token.is_cancelled()) {
            let last = done.checked_sub(1).map(|last| steps[last]);
            let caption = last
                .map_or("start".to_owned(), |step| format!("{done}. {}, penalty {}", step.action.name(), step.penalty));
            let text = format!("{caption}\n{}\n", frame(done).text(style()));
            // A picture that is taller than the terminal cannot be drawn over.
            if output::screen().is_some_and(|(_, rows)| text.lines().count() < rows) {
                output::print(format_args!("{back}\x1b[?7l{}\x1b[?7h", text.replace('\n', "\x1b[K\n")))?;
                back = format!("\x1b[{}F", text.lines().count());
                std::thread::sleep(pause);
            } else {
                output::print(text)?;
            }
        }
        Ok(())
    }
}

impl Drawing {
    /// Refuses now what could not be written later. `others` are the command's other outputs.
    pub fn check<'a>(
        &'a self,
        others: &'a Option<PathBuf>,
        inputs: impl IntoIterator<Item = &'a PathBuf>,
    ) -> anyhow::Result<()> {
        file::check_standard_output(self.svg.iter().chain(others), self.view.json)?;
        file::check_outputs(self.svg.iter().chain(others), inputs)
    }

    /// Draws the route where it was asked for, and prints `summary` or `json`.
    pub fn show<'a>(
        &self,
        route: &Route,
        (still, frame): (&Picture<'_>, impl Fn(usize) -> Picture<'a>),
        (summary, json): (&str, &serde_json::Value),
    ) -> anyhow::Result<()> {
        self.svg.iter().try_for_each(|path| file::write(path, still.svg()))?;
        match &self.svg {
            _ if self.view.json => return output::json(json),
            Some(path) if path.as_os_str() == "-" => return Ok(()),
            Some(_) => {}
            None => self.view.draw(route, still, frame)?,
        }
        output::line(summary)
    }
}
