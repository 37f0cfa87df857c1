//! `hitman play`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::ensure;
use cli_common::keys::{Key, Keyboard};
use cli_common::{Status, display, output};
use hitman::check::Route;
use hitman::explore::{self, Agent};
use hitman::referee::{self, Referee};
use hitman::render::Picture;
use hitman::{Action, Limits, Map, plan};

use crate::{files, view};

const WALKING: &str = "Up or M: move   Left, Right or L, R: turn   Q: quit";
const THINKING_TIME: Duration = Duration::from_secs(3);

#[derive(clap::Args)]
pub struct Play {
    /// A map
    map: Option<PathBuf>,
    /// Skip the exploration, and play only the mission
    #[arg(long)]
    mission: bool,
}

impl Play {
    pub fn run(self) -> anyhow::Result<Status> {
        ensure!(
            self.map.as_ref().is_none_or(|map| map.as_os_str() != "-"),
            "standard input carries the keys, so the map must be a file"
        );
        let map = files::read_map(self.map.as_deref())?;
        let mut game = Game { referee: Referee::new(map.clone()), keyboard: Keyboard::open(false)?, map };
        let preamble = if self.mission { Some(String::new()) } else { game.explore()? };
        if let Some(preamble) = preamble {
            game.mission(preamble)?;
        }
        Ok(game.keyboard.ending())
    }
}

struct Game {
    map: Map,
    referee: Referee,
    keyboard: Keyboard,
}

impl Game {
    /// Gives the result as a sentence, unless the player quit.
    fn explore(&mut self) -> anyhow::Result<Option<String>> {
        let mut status = self.referee.start_phase1()?;
        let (mut agent, mut route) = (Agent::new(&status, &explore::Options::default()), Route::new(status.pose));
        loop {
            let findings = agent.findings();
            let picture = Picture::of_findings(&findings, &route, usize::MAX).without_guesses();
            let heard = if status.hear == 5 { "5 or more".to_owned() } else { status.hear.to_string() };
            let state = format!(
                "Phase 1. {} You hear {heard}, of {} and {}.",
                standing(&route, &status),
                display::counted(status.guards, "guard"),
                display::counted(status.civilians, "civilian")
            );
            self.show(&picture, &route, &format!("F: hand in the map, with guesses for the rest\n{state}"))?;
            match self.keyboard.next_key()? {
                None | Some(Key::Letter('q')) => return Ok(None),
                Some(Key::Letter('f')) => {
                    self.referee.send_content(findings.iter().map(|finding| (finding.cell, finding.content)))?;
                    let right =
                        findings.iter().filter(|finding| self.map.get(finding.cell) == Some(finding.content)).count();
                    let score = self.referee.end_phase1().map_or(0, |score| score.score);
                    return Ok(Some(format!("Phase 1: {right} of {} cells right, score {score}.", findings.len())));
                }
                Some(key) => {
                    if let Some(answer) = self.act(key, &mut route) {
                        status = answer;
                        agent.observe(&status);
                    }
                }
            }
        }
    }

    fn mission(&mut self, mut remark: String) -> anyhow::Result<()> {
        let best = plan::plan(&self.map, &plan::Options::default().limits(Limits::none().timeout(THINKING_TIME)))?
            .outcome
            .solved();
        let par = best.map_or("This mission is impossible.".to_owned(), |best| {
            format!(
                "The {} mission costs {}.",
                if best.is_optimal { "cheapest" } else { "best known" },
                best.route.penalty()
            )
        });
        let mut status = self.referee.start_phase2()?;
        let mut route = Route::new(status.pose);
        loop {
            let is_done = self.referee.end_phase2().is_some();
            let task = match status.kit {
                _ if is_done => "Mission complete.",
                kit if kit.is_target_down => "Return to the start.",
                kit if kit.has_weapon => "Stand on the target, and kill it.",
                _ => "Stand on the wire, and take it.",
            };
            let suit = if status.kit.is_suit_on { " You wear the suit." } else { "" };
            let picture = Picture::of_mission(&self.map, &route, usize::MAX);
            let keys = "P: take wire   D: take suit   U: wear it   K: kill   G, C: neutralize";
            let state = standing(&route, &status);
            self.show(&picture, &route, &format!("{keys}\nPhase 2. {state}{suit} {task}\n{par} {remark}"))?;
            match if is_done { None } else { self.keyboard.next_key()? } {
                None | Some(Key::Letter('q')) => return Ok(()),
                Some(key) => status = self.act(key, &mut route).unwrap_or(status),
            }
            remark.clear();
        }
    }

    fn show(&mut self, picture: &Picture<'_>, route: &Route, state: &str) -> anyhow::Result<()> {
        let text = format!("{}\n{WALKING}\n{state}\n", picture.text(output::style()));
        self.keyboard.show(view::frame(&text, route.pose_after(usize::MAX)))
    }

    /// `None` if the key is no action of this phase.
    fn act(&mut self, key: Key, route: &mut Route) -> Option<referee::Status> {
        let action = match key {
            Key::Up => Action::Move,
            Key::Left => Action::TurnAntiClockwise,
            Key::Right => Action::TurnClockwise,
            Key::Letter(letter) => {
                Action::ALL.into_iter().find(|action| action.letter().eq_ignore_ascii_case(&letter))?
            }
            Key::Down | Key::Back => return None,
        };
        self.referee.act(action).ok().inspect(|status| route.record(action, status))
    }
}

fn standing(route: &Route, status: &referee::Status) -> String {
    let before = route.steps().iter().rev().nth(1).map_or(0, |step| step.penalty);
    let last = if route.steps().is_empty() { String::new() } else { format!(" (+{})", status.penalties - before) };
    format!("Penalty {}{last}.{}", status.penalties, if status.ok { "" } else { " That failed." })
}
