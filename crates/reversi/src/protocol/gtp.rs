//! The Go Text Protocol, as Othello programs speak it. Forced passes may be sent or left out.

use std::time::Duration;

use common::Style;
use search_core::Limits;
use web_time::Instant;

use super::clock::{allowance, seconds};
use super::interface::{NAME, Protocol, Sealed};
use crate::diagram;
use crate::{Colour, Engine, InputError, Move, Record};

const COMMANDS: &str = "protocol_version name version known_command list_commands quit boardsize clear_board komi \
                        play genmove reg_genmove undo showboard final_score time_settings time_left set_game \
                        list_games";
/// The time for a move when there is neither a cap nor a clock.
const DEFAULT_TIME: Duration = Duration::from_secs(1);

/// An engine that speaks GTP.
#[derive(Debug)]
pub struct Gtp {
    engine: Engine,
    cap: Option<Duration>,
    record: Record,
    /// The length of the record before each `play` or `genmove`, so that `undo` also takes back an implied pass.
    history: Vec<usize>,
    main_time: Option<Duration>,
    clocks: [Option<Duration>; 2],
    /// The time for one move in byo-yomi.
    overtime: Duration,
}

impl Gtp {
    /// No move takes longer than `cap`.
    pub fn new(engine: Engine, cap: Option<Duration>) -> Self {
        Self {
            engine,
            cap,
            record: Record::default(),
            history: Vec::new(),
            main_time: None,
            clocks: [None; 2],
            overtime: Duration::ZERO,
        }
    }

    fn reply(&mut self, words: &[&str], limits: &Limits) -> Result<String, InputError> {
        let time = |text: &str| seconds(text).ok_or(InputError::new("syntax error"));
        let count = |text: &str| text.parse::<u32>().map_err(|_| InputError::new("syntax error"));
        match *words {
            ["protocol_version"] => return Ok("2".to_owned()),
            ["name"] => return Ok(NAME.to_owned()),
            ["version"] => return Ok(env!("CARGO_PKG_VERSION").to_owned()),
            ["known_command", name] => return Ok(COMMANDS.split(' ').any(|known| known == name).to_string()),
            ["list_commands"] => return Ok(COMMANDS.replace(' ', "\n")),
            ["list_games"] => return Ok("Othello".to_owned()),
            ["showboard"] => {
                return Ok(format!("\n{}", diagram::board(&self.record.board(), None, Style::Plain).trim_end()));
            }
            ["final_score"] => {
                let margin = self.record.margin().ok_or(InputError::new("cannot score"))?;
                return Ok(if margin == 0 {
                    "0".to_owned()
                } else {
                    format!("{}+{}", if margin > 0 { 'B' } else { 'W' }, margin.abs())
                });
            }
            [command @ ("genmove" | "reg_genmove"), colour] => {
                return self.generate(colour.parse()?, command == "genmove", limits);
            }
            ["komi", komi] if komi.parse::<f64>().is_ok() => {}
            ["quit"] | ["set_game", "othello" | "reversi"] => {}
            ["set_game", _] => return Err(InputError::new("unsupported game")),
            ["boardsize", "8"] | ["clear_board"] => {
                self.record = Record::default();
                self.history = Vec::new();
                self.clocks = [self.main_time; 2];
            }
            ["boardsize", _] => return Err(InputError::new("unacceptable size")),
            ["play", colour, played] => {
                self.play(colour.parse()?, played.parse()?).map_err(|error| error.within("illegal move"))?
            }
            ["undo"] => {
                let before = self.history.pop().ok_or(InputError::new("cannot undo"))?;
                while self.record.moves().len() > before && self.record.undo().is_some() {}
            }
            ["time_settings", main, period, moves] => {
                // A period for no moves means no limit at all.
                let is_timed =
                    time(period)?.is_zero() != (count(moves)? > 0) && !(time(main)? + time(period)?).is_zero();
                self.main_time = is_timed.then_some(time(main)?);
                self.overtime = time(period)?.checked_div(count(moves)?).unwrap_or_default();
                self.clocks = [self.main_time; 2];
            }
            ["time_left", colour, left, moves] => {
                let share = time(left)?.checked_div(count(moves)?);
                self.clocks[colour.parse::<Colour>()? as usize] =
                    Some(if share.is_some() { Duration::ZERO } else { time(left)? });
                self.overtime = share.unwrap_or(self.overtime);
            }
            [name, ..] if COMMANDS.split(' ').any(|known| known == name) => {
                return Err(InputError::new("syntax error"));
            }
            _ => return Err(InputError::new("unknown command")),
        }
        Ok(String::new())
    }

    fn play(&mut self, colour: Colour, played: Move) -> Result<(), InputError> {
        let before = self.record.moves().len();
        if played != Move::Pass || self.record.margin().is_none() {
            self.record.play_as(colour, played)?;
        }
        self.history.push(before);
        Ok(())
    }

    fn generate(&mut self, colour: Colour, plays: bool, limits: &Limits) -> Result<String, InputError> {
        let now = self.record.board();
        let started = Instant::now();
        if now.to_move() != colour && now.moves().any(|legal| legal != Move::Pass) {
            return Err(InputError::new(format!("it is not {}'s turn", colour.name())));
        }
        let board = now.with_turn(colour);
        let clock = self.clocks[colour as usize];
        let by_clock = allowance(&board, clock, None).map(|share| share.max(self.overtime));
        self.engine.set_move_time(by_clock.into_iter().chain(self.cap).min().or(Some(DEFAULT_TIME)));
        let chosen = self.engine.think(&board, limits).best_move().unwrap_or(Move::Pass);
        if plays {
            self.play(colour, chosen)?;
            self.clocks[colour as usize] = clock.map(|left| left.saturating_sub(started.elapsed()));
        }
        Ok(if chosen == Move::Pass { chosen.to_string() } else { chosen.to_string().to_uppercase() })
    }
}

impl Sealed for Gtp {}

impl Protocol for Gtp {
    fn handle(&mut self, line: &str, limits: &Limits, say: &mut dyn FnMut(&str)) -> bool {
        let line = line.split('#').next().unwrap_or_default().to_lowercase();
        let words: Vec<_> = line.split_whitespace().collect();
        let Some(first) = words.first() else { return true };
        let has_id = first.bytes().all(|byte| byte.is_ascii_digit());
        let id = if has_id { first } else { "" };
        let words = &words[usize::from(has_id)..];
        match self.reply(words, limits) {
            Ok(reply) => say(&format!("={id} {reply}\n")),
            Err(error) => say(&format!("?{id} {error}\n")),
        }
        words != ["quit"]
    }

    fn interrupts(line: &str) -> bool {
        line.trim() == "# interrupt"
    }
}
