//! Games played by single keys. On a terminal each frame replaces the last; from a pipe, keys are
//! read as text and frames follow one another, so that a script can play.

use std::io::{self, IsTerminal, Read};

use anyhow::Context;
use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::terminal;

use crate::canvas::{Canvas, Frame};
use crate::{Status, output};

/// A key that was pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// The up arrow.
    Up,
    /// The right arrow.
    Right,
    /// The down arrow.
    Down,
    /// The left arrow.
    Left,
    /// Backspace.
    Back,
    /// Any visible character, in lower case.
    Letter(char),
}

/// The keyboard and the screen. Dropping it gives the terminal its usual mode back.
#[derive(Debug)]
pub struct Keyboard {
    is_raw: bool,
    canvas: Canvas,
    ending: Status,
}

impl Keyboard {
    /// Takes over the terminal if there is one. With `input_is_spent`, as after a board was piped in,
    /// keys come from the terminal even though standard input is not one.
    ///
    /// # Errors
    /// If the terminal refuses.
    pub fn open(input_is_spent: bool) -> anyhow::Result<Self> {
        let is_raw = output::screen().is_some() && (input_is_spent || io::stdin().is_terminal());
        if is_raw {
            #[cfg(unix)]
            restore_when_killed()?;
            terminal::enable_raw_mode().context("cannot read keys from the terminal")?;
        }
        Ok(Self { is_raw, canvas: Canvas::default(), ending: Status::Answered })
    }

    /// Draws `frame`, whose lines all end in a line feed.
    ///
    /// # Errors
    /// If standard output cannot be written.
    pub fn show(&mut self, frame: Frame<'_>) -> anyhow::Result<()> {
        if !self.is_raw {
            self.canvas = Canvas::default();
        }
        self.canvas.draw(frame)
    }

    /// The status of a game that ends now: stopped after Ctrl-C.
    pub fn ending(&self) -> Status {
        self.ending
    }

    /// Waits for a key; `None` after Escape, Ctrl-C, Ctrl-D or the end of the input.
    ///
    /// # Errors
    /// If the input cannot be read.
    pub fn next_key(&mut self) -> anyhow::Result<Option<Key>> {
        if !self.is_raw {
            let visible = io::stdin().lock().bytes().find(|byte| byte.as_ref().map_or(true, u8::is_ascii_graphic));
            let byte = visible.transpose().context("standard input")?;
            return Ok(byte.map(|byte| Key::Letter(byte.to_ascii_lowercase().into())));
        }
        loop {
            let Event::Key(press) = event::read().context("cannot read keys from the terminal")? else { continue };
            return Ok(Some(match press.code {
                _ if press.kind == KeyEventKind::Release => continue,
                KeyCode::Char(character) if press.modifiers.contains(KeyModifiers::CONTROL) => match character {
                    'c' => {
                        self.ending = Status::Stopped;
                        return Ok(None);
                    }
                    'd' => return Ok(None),
                    _ => continue,
                },
                KeyCode::Esc => return Ok(None),
                KeyCode::Up => Key::Up,
                KeyCode::Right => Key::Right,
                KeyCode::Down => Key::Down,
                KeyCode::Left => Key::Left,
                KeyCode::Backspace => Key::Back,
                KeyCode::Char(character) if character != ' ' => Key::Letter(character.to_ascii_lowercase()),
                _ => continue,
            }));
        }
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        restore_terminal();
    }
}

/// Does nothing unless the terminal was taken over.
pub(crate) fn restore_terminal() {
    // Nothing more can be done for a terminal that refuses.
    let _ = terminal::disable_raw_mode();
}

#[cfg(unix)]
fn restore_when_killed() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGQUIT, SIGTERM])?;
    std::thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            restore_terminal();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    Ok(())
}
