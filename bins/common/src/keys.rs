//! Games played by single keys. On a terminal each frame replaces the last; from a pipe, keys are
//! read as text and frames follow one another, so that a script can play.

use std::io::{self, IsTerminal, Read};

use anyhow::Context;
use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::terminal;

use crate::output;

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
    /// Any visible sign, in lower case.
    Letter(char),
}

/// The keyboard and the screen. Dropping it gives the terminal its usual mode back.
#[derive(Debug)]
pub struct Keyboard {
    is_raw: bool,
    rows_drawn: usize,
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
            terminal::enable_raw_mode().context("cannot read keys from the terminal")?;
        }
        Ok(Self { is_raw, rows_drawn: 0 })
    }

    /// Draws `frame`, whose lines all end in a line feed.
    ///
    /// # Errors
    /// If standard output cannot be written.
    pub fn show(&mut self, frame: &str) -> anyhow::Result<()> {
        if !self.is_raw {
            return output::line(frame);
        }
        let back = if self.rows_drawn == 0 { String::new() } else { format!("\x1b[{}F", self.rows_drawn) };
        self.rows_drawn = frame.lines().count();
        // Wrapping is off meanwhile, so that a long line cannot upset the count of rows.
        output::print(format_args!("{back}\x1b[?7l{}\x1b[J\x1b[?7h", frame.replace('\n', "\x1b[K\r\n")))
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
                KeyCode::Char('c' | 'd') if press.modifiers.contains(KeyModifiers::CONTROL) => return Ok(None),
                KeyCode::Esc => return Ok(None),
                KeyCode::Up => Key::Up,
                KeyCode::Right => Key::Right,
                KeyCode::Down => Key::Down,
                KeyCode::Left => Key::Left,
                KeyCode::Backspace => Key::Back,
                KeyCode::Char(sign) if sign != ' ' => Key::Letter(sign.to_ascii_lowercase()),
                _ => continue,
            }));
        }
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        if self.is_raw {
            // Nothing more can be done for a terminal that refuses.
            let _ = terminal::disable_raw_mode();
        }
    }
}
