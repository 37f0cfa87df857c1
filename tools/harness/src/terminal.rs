//! A program in a pseudo-terminal, and what a person would see there.

use std::io::{Read, Write};
use std::process::{Child, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Instant;

use pty_process::blocking::{Command, Pty};
use rustix::process::{Pid, Signal};
use rustix::termios::tcgetattr;

use crate::Desk;
use crate::desk::PATIENCE;

/// The key that interrupts.
pub const CTRL_C: &str = "\x03";
/// The key that ends the input.
pub const CTRL_D: &str = "\x04";
/// The columns and rows of a usual terminal.
pub const USUAL: (u16, u16) = (80, 24);
/// Those of a very small one.
pub const SMALL: (u16, u16) = (30, 16);

/// Whether `NO_COLOR` is set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    /// It is not.
    Allowed,
    /// It is.
    Refused,
}

/// A running program and its screen.
pub struct Terminal {
    pty: Pty,
    child: Child,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    printed: Vec<u8>,
    first_modes: String,
}

/// How a program left its terminal.
#[derive(Debug)]
pub struct Ending {
    /// The exit status; `None` after a signal.
    pub status: Option<i32>,
    /// The text in view.
    pub screen: String,
    /// Whether it ever chose a colour.
    pub had_colour: bool,
}

impl Terminal {
    /// Starts the program of `desk` on a screen of this many columns and rows.
    pub fn start(desk: &Desk, arguments: &str, (columns, rows): (u16, u16), colours: Colours) -> Self {
        let (pty, child_side) = pty_process::blocking::open().expect("a pseudo-terminal");
        pty.resize(pty_process::Size::new(rows, columns)).expect("a size");
        let first_modes = modes(&pty);
        let command = Command::new(&desk.program).args(shlex::split(arguments).expect(arguments));
        let command = command.current_dir(desk.path("")).env_clear().env("TERM", "xterm-256color");
        let command = if colours == Colours::Refused { command.env("NO_COLOR", "1") } else { command };
        let child = command.spawn(child_side).expect(arguments);

        let (sender, output) = mpsc::channel();
        let mut reader = std::fs::File::from(std::os::fd::AsFd::as_fd(&pty).try_clone_to_owned().expect("a handle"));
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
        });
        Self { pty, child, output, emulator: vt100::Parser::new(rows, columns, 0), printed: Vec::new(), first_modes }
    }

    /// The text in view, with the lines that the terminal wrapped joined again.
    pub fn screen(&self) -> String {
        self.emulator.screen().contents()
    }

    /// Waits until `text` is in view, however its words fall into lines.
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        let started = Instant::now();
        let characters = |text: &str| text.split_whitespace().collect::<String>();
        while !characters(&self.screen()).contains(&characters(text)) {
            assert!(self.listen(started), "the program ended without showing `{text}`:\n{}", self.screen());
        }
        self
    }

    /// Types `keys`.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.pty.write_all(keys.as_bytes()).expect("the terminal is open");
        self
    }

    /// Does what the command `kill` does.
    pub fn kill(&mut self) -> &mut Self {
        rustix::process::kill_process(Pid::from_child(&self.child), Signal::TERM).expect("it is running");
        self
    }

    /// Waits for the end, and demands that the terminal is as it was found.
    pub fn finish(&mut self) -> Ending {
        let started = Instant::now();
        while self.listen(started) {}
        let status: ExitStatus = self.child.wait().expect("it was started");
        let screen = self.emulator.screen();
        let printed = String::from_utf8_lossy(&self.printed);
        assert_eq!(modes(&self.pty), self.first_modes, "the modes are not restored");
        assert!(!screen.hide_cursor() && !screen.alternate_screen(), "the screen is not restored");
        assert_eq!((screen.fgcolor(), screen.bgcolor()), Default::default(), "a colour is left on");
        assert!(status.code().is_none() || screen.cursor_position().1 == 0, "no line end:\n{}", self.screen());
        let is_colour = |code: &str| {
            code.trim_start_matches(|character: char| character.is_ascii_digit() || character == ';').starts_with('m')
        };
        Ending {
            status: status.code(),
            screen: self.screen(),
            had_colour: printed.split("\x1b[").skip(1).any(is_colour),
        }
    }

    /// Takes in more output; false once the program has closed the terminal.
    fn listen(&mut self, started: Instant) -> bool {
        match self.output.recv_timeout(PATIENCE.saturating_sub(started.elapsed())) {
            Ok(bytes) => {
                self.emulator.process(&bytes);
                self.printed.extend(bytes);
                true
            }
            Err(RecvTimeoutError::Disconnected) => false,
            Err(RecvTimeoutError::Timeout) => panic!("the program hangs:\n{}", self.screen()),
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // It has ended already, unless the test failed.
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

fn modes(pty: &Pty) -> String {
    let modes = tcgetattr(pty).expect("a terminal");
    format!("{:?}", (modes.input_modes, modes.output_modes, modes.local_modes))
}

/// A command that waits for a person.
#[derive(Clone, Copy, Debug)]
pub struct Game<'a> {
    /// Its arguments.
    pub arguments: &'a str,
    /// What it shows once it waits.
    pub ready: &'a str,
    /// Keys to type.
    pub keys: &'a str,
    /// What it shows once it has obeyed them, and waits again.
    pub reply: &'a str,
    /// Whether it has colours by then.
    pub has_colour: bool,
}

impl Game<'_> {
    /// Plays it on a usual and on a small screen, with and without colour, and ends it in every way.
    pub fn drive(self, desk: &Desk) {
        let ends = [(CTRL_D, Some(0)), (CTRL_C, Some(3)), ("", None)];
        for (size, colours) in [(USUAL, Colours::Allowed), (USUAL, Colours::Refused), (SMALL, Colours::Allowed)] {
            for (key, status) in ends {
                let mut terminal = Terminal::start(desk, self.arguments, size, colours);
                terminal.wait_for(self.ready).press(self.keys).wait_for(self.reply);
                let ending = if key.is_empty() { terminal.kill() } else { terminal.press(key) }.finish();
                let expected = (status, self.has_colour && colours == Colours::Allowed);
                assert_eq!(
                    (ending.status, ending.had_colour),
                    expected,
                    "{self:?}, {size:?}, {key:?}: {}",
                    ending.screen
                );
            }
        }
    }
}

/// Watches an animation until it shows `moving`, and presses Ctrl-C, which must skip to the `result`.
pub fn drive_animation(desk: &Desk, arguments: &str, moving: &str, result: &str) {
    for (size, colours) in [(USUAL, Colours::Allowed), (USUAL, Colours::Refused), (SMALL, Colours::Allowed)] {
        let ending =
            Terminal::start(desk, arguments, size, colours).wait_for(moving).press(CTRL_C).wait_for(result).finish();
        assert_eq!((ending.status, ending.had_colour), (Some(0), colours == Colours::Allowed), "{}", ending.screen);
    }
}

/// Waits for a long search to show its `progress`, and presses Ctrl-C.
pub fn interrupt(desk: &Desk, arguments: &str, progress: &str) -> Ending {
    let ending = Terminal::start(desk, arguments, USUAL, Colours::Refused).wait_for(progress).press(CTRL_C).finish();
    assert!(!ending.screen.contains(progress), "the progress bar is left behind:\n{}", ending.screen);
    ending
}
