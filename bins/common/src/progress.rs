//! A progress bar on standard error that appears only on a terminal, and only after a second.

use std::io;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::JoinHandle;
use std::time::Duration;

use console::Term;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle, TermLike};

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

    /// Shows a library's report of its progress.
    pub fn show(&self, progress: common::Progress) {
        self.bar.set_length(progress.total as u64);
        self.bar.set_position(progress.done as u64);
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
                shown.set_draw_target(ProgressDrawTarget::term_like_with_hz(Box::new(Margined(Term::stderr())), 20));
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

/// A terminal with room at its right for the echo of Ctrl-C, which would otherwise begin a new line, and
/// leave the bar behind.
#[derive(Debug)]
struct Margined(Term);

impl TermLike for Margined {
    fn width(&self) -> u16 {
        self.0.width().saturating_sub(6).max(1)
    }

    fn move_cursor_up(&self, rows: usize) -> io::Result<()> {
        self.0.move_cursor_up(rows)
    }

    fn move_cursor_down(&self, rows: usize) -> io::Result<()> {
        self.0.move_cursor_down(rows)
    }

    fn move_cursor_right(&self, columns: usize) -> io::Result<()> {
        self.0.move_cursor_right(columns)
    }

    fn move_cursor_left(&self, columns: usize) -> io::Result<()> {
        self.0.move_cursor_left(columns)
    }

    fn write_line(&self, text: &str) -> io::Result<()> {
        self.0.write_line(text)
    }

    fn write_str(&self, text: &str) -> io::Result<()> {
        self.0.write_str(text)
    }

    fn clear_line(&self) -> io::Result<()> {
        self.0.clear_line()
    }

    fn flush(&self) -> io::Result<()> {
        self.0.flush()
    }
}
