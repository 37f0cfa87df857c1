//! The game for a person, as a state machine. A front end draws its [screen](Game::screen) and feeds it keys.
//!
//! ```
//! use hitman::play::Game;
//! use hitman::render::Style;
//!
//! let mut game = Game::mission("size 3 1\nstart 0 0 E\n. P T".parse()?)?;
//! for key in "mpmkllmm".chars() {
//!     game.press(key)?;
//! }
//! assert!(game.is_complete());
//! assert!(game.screen(Style::Plain).text.contains("Penalty 8 (+1). Mission complete."));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::time::Duration;

use common::display::counted;

use crate::check::Route;
use crate::explore::{self, Agent, Finding};
use crate::referee::{Referee, Status};
use crate::render::{Picture, Screen, Style};
use crate::rules::MAX_HEARD;
use crate::{Action, Limits, Map, SolveError, plan};

const WALKING_KEYS: &str = "Up or M: move   Left, Right or L, R: turn   Q: quit";
const EXPLORING_KEYS: &str = "F: hand in the map, with guesses for the rest";
const MISSION_KEYS: &str = "P: take wire   D: take suit   U: wear it   K: kill   G, C: neutralize";
/// The longest that the player waits for the planner, whose penalty is shown as the one to beat.
const PLANNING_TIME: Duration = Duration::from_secs(3);

/// A game in progress.
#[derive(Debug)]
pub struct Game {
    map: Map,
    referee: Referee,
    /// The actions of the current phase.
    route: Route,
    /// The referee's latest answer.
    status: Status,
    phase: Phase,
}

#[derive(Debug)]
enum Phase {
    Exploring {
        /// Keeps the player's map, and makes the deductions for them.
        agent: Box<Agent>,
        findings: Vec<Finding>,
    },
    Mission {
        /// A sentence with the planner's penalty.
        par: String,
        /// The result of phase 1, which is shown until the next key.
        remark: String,
        is_complete: bool,
    },
}

impl Game {
    /// Starts a game in phase 1.
    ///
    /// # Errors
    /// If the referee refuses to start, which would be a fault in this crate.
    pub fn new(map: Map) -> Result<Self, SolveError> {
        let mut referee = Referee::new(map.clone());
        let status = referee.start_phase1().map_err(SolveError::refused)?;
        let mut agent = Box::new(Agent::new(&status, &explore::Options::default()));
        let findings = agent.findings();
        Ok(Self { map, referee, route: Route::new(status.pose), status, phase: Phase::Exploring { agent, findings } })
    }

    /// Starts a game in phase 2. It first plans the mission, for up to three seconds.
    ///
    /// # Errors
    /// As [`plan::plan`].
    pub fn mission(map: Map) -> Result<Self, SolveError> {
        Self::start_mission(Referee::new(map.clone()), map, String::new())
    }

    /// Handles a key, in either case. The [letter](Action::letter) of an action plays it, and in phase 1 `F` hands in
    /// the map and starts the mission. Other keys, and actions that the phase does not allow, cost nothing.
    ///
    /// # Errors
    /// As [`mission`](Self::mission), when the mission starts.
    pub fn press(&mut self, key: char) -> Result<(), SolveError> {
        match &mut self.phase {
            Phase::Exploring { findings, .. } if key.eq_ignore_ascii_case(&'f') => {
                let guess = || findings.iter().map(|finding| (finding.cell, finding.content));
                self.referee.send_content(guess()).map_err(SolveError::refused)?;
                let right = guess().filter(|&(cell, content)| self.map.get(cell) == Some(content)).count();
                let score = self.referee.end_phase1().map_or(0, |score| score.score);
                let remark = format!("Phase 1: {right} of {} cells right, score {score}.", findings.len());
                *self = Self::start_mission(self.referee.clone(), self.map.clone(), remark)?;
                return Ok(());
            }
            Phase::Exploring { .. } => {}
            Phase::Mission { remark, .. } => remark.clear(),
        }
        if let Some(action) = Action::from_letter(key) {
            self.act(action);
        }
        Ok(())
    }

    /// Whether the target is dead and Hitman is back at the start, which ends the game.
    pub fn is_complete(&self) -> bool {
        matches!(self.phase, Phase::Mission { is_complete: true, .. })
    }

    /// What the player sees: the map, the keys, and the state of the game.
    pub fn screen(&self, style: Style) -> Screen {
        let status = &self.status;
        let penalty = self.penalty_sentence();
        match &self.phase {
            Phase::Exploring { findings, .. } => {
                let or_more = if status.hear == MAX_HEARD { " or more" } else { "" };
                let people =
                    format!("{} and {}", counted(status.guards, "guard"), counted(status.civilians, "civilian"));
                let state = format!("Phase 1. {penalty} You hear {}{or_more}, of {people}.", status.hear);
                let picture = Picture::of_findings(findings, &self.route, usize::MAX).without_guesses();
                picture.screen(style, &format!("\n{WALKING_KEYS}\n{EXPLORING_KEYS}\n{state}"))
            }
            Phase::Mission { par, remark, is_complete } => {
                let task = match status.kit {
                    _ if *is_complete => "Mission complete.",
                    kit if kit.is_target_down => "Return to the start.",
                    kit if kit.has_weapon => "Stand on the target, and kill it.",
                    _ => "Stand on the wire, and take it.",
                };
                let suit = if status.kit.is_suit_on { " You wear the suit." } else { "" };
                let state = format!("Phase 2. {penalty}{suit} {task}\n{par} {remark}");
                let picture = Picture::of_mission(&self.map, &self.route, usize::MAX);
                picture.screen(style, &format!("\n{WALKING_KEYS}\n{MISSION_KEYS}\n{state}"))
            }
        }
    }

    fn start_mission(mut referee: Referee, map: Map, remark: String) -> Result<Self, SolveError> {
        let options = plan::Options::default().limits(Limits::none().timeout(PLANNING_TIME));
        let par = match plan::plan(&map, &options)?.outcome.solved() {
            Some(best) if best.is_optimal => format!("The cheapest mission costs {}.", best.route.penalty()),
            Some(best) => format!("The best known mission costs {}.", best.route.penalty()),
            None => "This mission is impossible.".to_owned(),
        };
        let status = referee.start_phase2().map_err(SolveError::refused)?;
        let phase = Phase::Mission { par, remark, is_complete: false };
        Ok(Self { map, referee, route: Route::new(status.pose), status, phase })
    }

    fn act(&mut self, action: Action) {
        let Ok(status) = self.referee.act(action) else { return };
        self.route.record(action, &status);
        match &mut self.phase {
            Phase::Exploring { agent, findings } => {
                agent.observe(&status);
                *findings = agent.findings();
            }
            Phase::Mission { is_complete, .. } => *is_complete = self.referee.end_phase2().is_some(),
        }
        self.status = status;
    }

    /// The penalty so far, with what the last action added.
    fn penalty_sentence(&self) -> String {
        let total = self.status.penalties;
        let added = match self.route.steps() {
            [] => String::new(),
            [earlier @ .., _] => format!(" (+{})", total - earlier.last().map_or(0, |step| step.penalty)),
        };
        format!("Penalty {total}{added}.{}", if self.status.ok { "" } else { " That failed." })
    }
}
