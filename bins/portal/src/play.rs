//! `portal play`.

use std::io::{self, IsTerminal};

use anyhow::ensure;
use cli_common::canvas::Frame;
use cli_common::keys::{Key, Keyboard};
use cli_common::{Status, output};
use portal::play::{Command, Session};
use portal::{Direction, render};

use crate::problem::{Goal, Problem};

pub const EXAMPLES: &str = "\
Examples:
  portal play --level 1
  portal play my.txt --bonus

Keys: the arrows or N, E, S, W tilt; U undoes; R restarts; H gives a hint; Q quits.";

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    problem: Problem,
    #[command(flatten)]
    goal: Goal,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let is_piped = arguments.problem.file.as_ref().is_some_and(|file| file.as_os_str() == "-");
    let has_keys = io::stdin().is_terminal() || output::screen().is_some();
    ensure!(!is_piped || has_keys, "standard input cannot hold both the board and the keys; name a file");
    let (board, rules) = arguments.problem.load()?;
    arguments.goal.notice_missing_gems(&board);
    let mut session = Session::new(&board, rules, arguments.goal.aim())?;
    let mut keyboard = Keyboard::open(is_piped)?;
    while !session.has_quit() {
        let board = session.game().board();
        let picture = render::board(board, output::style());
        keyboard.show(Frame {
            picture: &picture,
            focus: render::monster_position(board),
            caption: &session.caption(),
        })?;
        match keyboard.next_key()? {
            Some(Key::Up) => session.execute(Command::Tilt(Direction::North))?,
            Some(Key::Right) => session.execute(Command::Tilt(Direction::East))?,
            Some(Key::Down) => session.execute(Command::Tilt(Direction::South))?,
            Some(Key::Left) => session.execute(Command::Tilt(Direction::West))?,
            Some(Key::Back) => session.execute(Command::Undo)?,
            Some(Key::Letter(key)) => session.press(key)?,
            None => break,
        }
    }
    Ok(keyboard.ending())
}
