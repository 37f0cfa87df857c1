//! One game of a chain, with the reason for each guess.

use std::fmt;

use common::display::counted;
use serde::Serialize;

use crate::chain::Chain;
use crate::host::Host;
use crate::render::Screen;
use crate::rules::Row;

/// The record of one game. It prints as a line for each turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Simulation {
    /// The answer.
    pub answer: String,
    /// Whether the chain found it.
    pub won: bool,
    /// Why the chain had no guess to make, if it failed.
    pub failure: Option<String>,
    /// The turns, in order.
    pub turns: Vec<SimulatedTurn>,
    #[serde(skip)]
    screen: Screen,
}

/// One turn of a [`Simulation`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SimulatedTurn {
    /// The guess and its colours.
    #[serde(flatten)]
    pub row: Row,
    /// The link that chose the guess.
    pub link: String,
    /// The name of each link that passed words on, and how many it passed.
    pub trail: Vec<(String, usize)>,
}

/// Lets `chain` play against `host` for up to `max_guesses` turns.
///
/// ```
/// use wordle::chain::Chain;
/// use wordle::{BuiltIn, Game, Host};
///
/// let game = Game::built_in(BuiltIn::Original);
/// let chain = Chain::parse("first:crane,fits", &game)?;
/// let simulation = wordle::simulate(&chain, Host::new(&game, "pouty")?, 20);
/// assert!(simulation.won && simulation.turns[0].link == "first");
/// # Ok::<(), wordle::InputError>(())
/// ```
pub fn simulate(chain: &Chain, host: Host<'_>, max_guesses: usize) -> Simulation {
    let allowed = host.rows().len().saturating_add(max_guesses);
    let mut host = host.max_guesses(allowed);
    let mut turns = Vec::new();
    let mut failure = None;
    while !host.is_over() && failure.is_none() {
        match play_turn(chain, &mut host) {
            Ok(turn) => turns.push(turn),
            Err(reason) => failure = Some(reason),
        }
    }
    Simulation { answer: host.answer().to_owned(), won: host.is_won(), failure, turns, screen: Screen::default() }
}

fn play_turn(chain: &Chain, host: &mut Host<'_>) -> Result<SimulatedTurn, String> {
    let game = host.game();
    let choice = chain.choose_word(game, host.rows()).map_err(|error| error.to_string())?;
    let row = host.guess(game.word(choice.word)).map_err(|error| error.to_string())?;
    Ok(SimulatedTurn { row: row.clone(), link: choice.link, trail: choice.trail })
}

impl Simulation {
    /// Sets how its tiles are drawn when it is printed.
    #[must_use]
    pub fn screen(self, screen: Screen) -> Self {
        Self { screen, ..self }
    }
}

impl fmt::Display for Simulation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for turn in &self.turns {
            write!(f, "{}  chosen at {}", self.screen.row(&turn.row), turn.link)?;
            if !turn.trail.is_empty() {
                let trail: Vec<String> = turn.trail.iter().map(|(link, left)| format!("{link} {left}")).collect();
                write!(f, "; words left by each link: {}", trail.join(", "))?;
            }
            writeln!(f)?;
        }
        let verb = if self.won { "Found" } else { "Missed" };
        write!(f, "{verb} {} after {}", self.answer, counted(self.turns.len(), "turn"))?;
        match &self.failure {
            Some(failure) => write!(f, ": {failure}."),
            None => write!(f, "."),
        }
    }
}
