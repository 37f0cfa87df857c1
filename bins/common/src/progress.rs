//! A progress bar on standard error that appears only on a terminal, and only after a second.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::JoinHandle;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const QUIET_START: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(120);

/// Shows progress until it is dropped, and then clears its line.
#[derive(Debug)]
pub struct Progress {
    bar: ProgressBar,
    /// Dropping the sender ends the thread that draws.
    painter: Option<(mpsc::Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    /// For work of `total` known steps.
    pub fn steps(total: u64) -> Self {
        Self::start(Some(total), "{bar:24} {human_pos}/{human_len}, {eta} left {wide_msg}")
    }

    /// For work of unknown length.
    pub fn spinner(message: impl Into<String>) -> Self {
        let progress = Self::start(None, "{spinner} {elapsed} {wide_msg}");
        progress.say(message);
        progress
    }

    /// Counts one step as done.
    pub fn advance(&self) {
        self.bar.inc(1);
    }

    /// Sets the text beside the bar.
    pub fn say(&self, message: impl Into<String>) {
        self.bar.set_message(message.into());
    }

    fn start(total: Option<u64>, template: &str) -> Self {
        let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden()).with_style(style);
        let (sender, receiver) = mpsc::channel();
        let shown = bar.clone();
        let paint = move || {
            let goes_on_after = |wait| receiver.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
            if goes_on_after(QUIET_START) {
                shown.set_draw_target(ProgressDrawTarget::stderr());
                while goes_on_after(TICK) {
                    shown.tick();
                }
            }
        };
        let thread = (!ProgressDrawTarget::stderr().is_hidden()).then(|| std::thread::Builder::new().spawn(paint).ok());
        Self { bar, painter: thread.flatten().map(|thread| (sender, thread)) }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.painter.take() {
            drop(sender);
            let _ = thread.join();
        }
        self.bar.finish_and_clear();
    }
}
