//! The NBoard protocol, version 2.

use std::time::Duration;

use search_core::{Limits, Stop};
use web_time::Instant;

use super::clock::{allowance, seconds};
use super::interface::{NAME, Protocol, Sealed};
use crate::{Engine, InputError, Move, Record, Thought};

/// The depth until the GUI sets one, unless moves have a time cap.
const DEFAULT_DEPTH: u32 = 12;

/// An engine that speaks NBoard.
#[derive(Debug)]
pub struct Nboard {
    engine: Engine,
    cap: Option<Duration>,
    /// `None` after a game that could not be read, until the next. A bad move changes nothing.
    record: Option<Record>,
    /// Each side's time left, if the game has a clock.
    clocks: [Option<Duration>; 2],
}

impl Nboard {
    /// No move takes longer than `cap`. With a cap, the depth is unlimited until the GUI sets it.
    pub fn new(mut engine: Engine, cap: Option<Duration>) -> Self {
        if cap.is_none() {
            engine.set_depth(DEFAULT_DEPTH, exact_empties(DEFAULT_DEPTH));
        }
        Self { engine, cap, record: Some(Record::default()), clocks: [None; 2] }
    }

    fn execute(
        &mut self,
        command: &str,
        rest: &str,
        limits: &Limits,
        say: &mut dyn FnMut(&str),
    ) -> Result<(), InputError> {
        let number = |text: &str| text.trim().parse::<u32>().map_err(|_| InputError::new("expected a number"));
        match (command, rest.split_once(char::is_whitespace).unwrap_or((rest, ""))) {
            ("ping", _) => say(format!("pong {rest}").trim_end()),
            ("learn", _) => say("learned"),
            ("set", ("depth", depth)) => {
                self.engine.set_depth(number(depth)?, exact_empties(number(depth)?));
                say(&format!("set myname {NAME}{}", number(depth)?));
            }
            ("set", ("game", game)) => {
                self.record = None;
                self.record = Some(game.parse()?);
                self.clocks = clocks(game);
            }
            ("move", _) => self.play(rest)?,
            ("go", _) => self.go(limits, say)?,
            ("hint", _) => {
                let board = self.record()?.board();
                let mut iterations = 0;
                self.engine.set_move_time(self.cap);
                let last = self.engine.analyse(&board, number(rest)? as usize, limits, |thought| {
                    iterations += 1;
                    hint(thought, say);
                });
                if iterations == 0 {
                    hint(&last, say);
                }
                say("status");
            }
            ("analyze", _) => self.analyze(limits, say)?,
            _ => {}
        }
        Ok(())
    }

    fn record(&self) -> Result<&Record, InputError> {
        self.record.as_ref().ok_or(InputError::new("there is no position, since the last game could not be read"))
    }

    fn play(&mut self, text: &str) -> Result<(), InputError> {
        let mover = self.record()?.board().to_move();
        let mut parts = text.split('/');
        let played = parts.next().unwrap_or_default().parse()?;
        if let Some(record) = &mut self.record {
            record.play(played)?;
        }
        let clock = &mut self.clocks[mover as usize];
        let spent = parts.nth(1).and_then(seconds).unwrap_or_default();
        *clock = clock.map(|left| left.saturating_sub(spent));
        Ok(())
    }

    fn go(&mut self, limits: &Limits, say: &mut dyn FnMut(&str)) -> Result<(), InputError> {
        let board = self.record()?.board();
        let started = Instant::now();
        self.engine.set_move_time(allowance(&board, self.clocks[board.to_move() as usize], self.cap));
        let thought = self.engine.think(&board, limits);
        let elapsed = started.elapsed().as_secs_f64();
        say(&format!("nodestats {} {elapsed:.3}", thought.nodes));
        say(&format!(
            "=== {}/{:.2}/{elapsed:.3}",
            thought.best_move().map_or("PA".to_owned(), Move::to_ggf),
            thought.discs
        ));
        Ok(())
    }

    fn analyze(&mut self, limits: &Limits, say: &mut dyn FnMut(&str)) -> Result<(), InputError> {
        let mut record = self.record()?.clone();
        self.engine.set_move_time(self.cap);
        loop {
            let thought = self.engine.analyse(&record.board(), 1, limits, |_| {});
            if thought.stopped == Some(Stop::Cancelled) {
                return Ok(());
            }
            say(&format!("analysis {} {:.2}", record.moves().len(), thought.discs));
            if record.undo().is_none() {
                return Ok(());
            }
        }
    }
}

impl Sealed for Nboard {}

impl Protocol for Nboard {
    fn handle(&mut self, line: &str, limits: &Limits, say: &mut dyn FnMut(&str)) -> bool {
        let line = line.trim();
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        if let Err(error) = self.execute(command, rest.trim(), limits, say) {
            say(&format!("status {command}: {error}"));
        }
        command != "quit"
    }

    fn interrupts(line: &str) -> bool {
        line.split_whitespace().next() == Some("ping")
    }
}

/// A solve from this many empty squares takes about as long as a search of `depth`.
fn exact_empties(depth: u32) -> u32 {
    depth.saturating_add(8).min(depth.saturating_mul(2))
}

fn hint(thought: &Thought, say: &mut dyn FnMut(&str)) {
    let depth = if thought.is_exact { "100%".to_owned() } else { thought.depth.to_string() };
    for line in &thought.lines {
        say(&format!(
            "search {} {:.2} 0 {depth}",
            line.moves.iter().copied().map(Move::to_ggf).collect::<String>(),
            line.discs
        ));
    }
}

/// The GUI sends no time left, so it is worked out from the game's clock and the times of its moves.
fn clocks(game: &str) -> [Option<Duration>; 2] {
    let properties =
        || game.split(']').filter_map(|property| property.split_once('[')).map(|(key, value)| (key.trim(), value));
    let initial = |text: &str| {
        text.split('/')
            .next()?
            .split(':')
            .try_fold(Duration::ZERO, |sum, part| sum.checked_mul(60)?.checked_add(seconds(part)?))
    };
    [("B", "TB"), ("W", "TW")].map(|(side, own_clock)| {
        let clock =
            properties().find(|&(key, _)| key == own_clock || key == "TI").and_then(|(_, value)| initial(value));
        let times =
            properties().filter(|&(key, _)| key == side).filter_map(|(_, value)| seconds(value.split('/').nth(2)?));
        clock.filter(|clock| !clock.is_zero()).map(|clock| times.fold(clock, Duration::saturating_sub))
    })
}
