//! An external engine as a player, through GTP or NBoard.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use common::words::{excerpt, quote};
use search_core::{Deadline, Limits};
use web_time::Instant;

use super::player::{Player, PlayerError};
use crate::format::{self, Format};
use crate::{Board, Move, Record};

/// How often a wait for an answer looks at the deadline.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// The protocol that an external engine speaks.
#[doc(alias = "protocol")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dialect {
    /// GTP. Passes are never sent, since some programs refuse them. Games must begin from the standard start.
    Gtp,
    /// NBoard, at this depth if there is one.
    Nboard(Option<u32>),
}

/// An external engine, running as a child process. Dropping this kills the process.
#[doc(alias("external engine", "ExternalEngine"))]
#[derive(Debug)]
pub struct Outsider {
    child: Child,
    lines: Receiver<String>,
    dialect: Dialect,
    timeout: Duration,
    /// The end of the match.
    deadline: Deadline,
    /// How many moves of the game a GTP engine has been told. It is `None` before a game.
    moves_sent: Option<usize>,
}

impl Outsider {
    /// Starts `command`, and waits until it answers. `timeout` limits the wait for each answer.
    ///
    /// # Errors
    /// If it cannot be started, or does not speak `dialect`.
    pub fn start(mut command: Command, dialect: Dialect, timeout: Duration) -> Result<Self, PlayerError> {
        // It gets its own process group. In ours, Ctrl-C would kill it first, and the match would count a failure.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        #[cfg(windows)]
        {
            const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
            std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NEW_PROCESS_GROUP);
        }
        let spawned = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut child = spawned
            .map_err(|error| PlayerError::new(format!("cannot start {}: {error}", command.get_program().display())))?;
        let (sender, lines) = mpsc::channel();
        let output = child.stdout.take();
        std::thread::spawn(move || {
            let mut lines =
                output.into_iter().flat_map(|output| BufReader::new(output).split(b'\n')).map_while(Result::ok);
            lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).trim().to_owned()))
        });
        let mut outsider =
            Self { child, lines, dialect, timeout, deadline: Limits::none().deadline(), moves_sent: None };
        match dialect {
            Dialect::Gtp => outsider.ask_gtp("boardsize 8"),
            Dialect::Nboard(depth) => {
                let depth = depth.map_or(String::new(), |depth| format!("set depth {depth}\n"));
                outsider.ask(&format!("nboard 2\n{depth}ping 1"), &["pong"])
            }
        }?;
        Ok(outsider)
    }

    /// Sends `request`, and returns the first line that begins with one of `prefixes`. Other lines are ignored.
    fn ask(&mut self, request: &str, prefixes: &[&str]) -> Result<String, PlayerError> {
        let ended = || PlayerError::new("the program has ended");
        self.child
            .stdin
            .as_mut()
            .ok_or_else(ended)?
            .write_all(format!("{request}\n").as_bytes())
            .map_err(|_| ended())?;
        let started = Instant::now();
        loop {
            match self.lines.recv_timeout(POLL_INTERVAL) {
                Ok(line) if prefixes.iter().any(|prefix| line.starts_with(prefix)) => return Ok(line),
                Err(RecvTimeoutError::Disconnected) => return Err(ended()),
                _ if let Some(stop) = self.deadline.reached() => return Err(PlayerError::new(stop.to_string())),
                _ if started.elapsed() < self.timeout => {}
                _ => {
                    return Err(PlayerError::new(format!(
                        "the program gave no answer to {} in {:?}",
                        quote(request),
                        self.timeout
                    )));
                }
            }
        }
    }

    fn ask_gtp(&mut self, request: &str) -> Result<String, PlayerError> {
        let reply = self.ask(request, &["=", "?"])?;
        reply
            .strip_prefix('=')
            .map(|text| text.trim().to_owned())
            .ok_or_else(|| PlayerError::new(format!("the program refused `{request}`: {}", excerpt(&reply))))
    }
}

impl Player for Outsider {
    fn choose(&mut self, record: &Record, _: Option<Duration>, deadline: &Deadline) -> Result<Move, PlayerError> {
        self.deadline = deadline.clone();
        if self.dialect != Dialect::Gtp {
            // The names are left out, and the clock is generous, so that only the depth limits it.
            let mut nameless = record.clone();
            nameless.players = ["black", "white"].map(str::to_owned);
            let game = format::write(&[nameless], Format::Ggf).replacen("TY[", "TI[99:00]TY[", 1);
            let reply = self.ask(&format!("set game {game}go"), &["==="])?;
            return Ok(reply[3..].trim_start().split(['/', ' ']).next().unwrap_or_default().parse()?);
        }
        if record.start() != Board::default() {
            return Err(PlayerError::new("GTP can begin only from the usual start, so the openings must be moves"));
        }
        if self.moves_sent.is_none() {
            self.ask_gtp("clear_board")?;
        }
        let colour = |board: Board| board.to_move().name().to_lowercase();
        for (board, played) in
            record.turns().skip(self.moves_sent.unwrap_or(0)).filter(|&(_, played)| played != Move::Pass)
        {
            self.ask_gtp(&format!("play {} {played}", colour(board)))?;
        }
        self.moves_sent = Some(record.moves().len() + 1);
        Ok(self.ask_gtp(&format!("genmove {}", colour(record.board())))?.parse()?)
    }

    fn new_game(&mut self) {
        self.moves_sent = None;
    }
}

impl Drop for Outsider {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
