//! Making a season, and mending one.

use std::cell::RefCell;
use std::time::Duration;

use calendar::{Fixture, Limits, Options, Outcome, Solution, report};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web::{Listener, Reply, reply};
use web_time::Instant;

use crate::league::Settings;
use crate::review::{Violation, violations};
use crate::schedule::{Game, Schedule};

/// Writing a schedule out takes time from the search, so the page hears of improvements no oftener than this.
const NEWS_INTERVAL: Duration = Duration::from_millis(200);

#[derive(Deserialize, Tsify)]
pub struct Effort {
    seconds: u32,
    seed: u32,
    /// Whether the seconds are of work instead of time, which makes the search the same as a command's with `--budget`.
    #[serde(default)]
    is_budget: bool,
}

impl Effort {
    fn options(&self) -> Options {
        let options = Options::default().seed(self.seed.into());
        let time = Duration::from_secs(self.seconds.into());
        if self.is_budget { options.budget(time) } else { options.limits(Limits::none().timeout(time)) }
    }
}

/// A valid season. Of two, the better has fewer games on spare dates, and then the lower cost.
#[derive(Serialize, Tsify)]
pub struct Candidate {
    schedule: Schedule,
    spare_games: usize,
    cost: f64,
    breaks: usize,
    unmet_wishes: usize,
    /// What a repair changes, and what to tell the teams.
    changes: Vec<Change>,
    messages: Vec<Message>,
}

impl Candidate {
    fn of(
        schedule: &calendar::Schedule<'_>,
        audit: &calendar::Audit,
        changes: &[calendar::Change],
    ) -> Result<Self, JsError> {
        let messages = report::team_changes(schedule.league(), changes);
        Ok(Self {
            schedule: Schedule::of(schedule)?,
            spare_games: audit.spare_games,
            cost: audit.cost as f64,
            breaks: audit.breaks,
            unmet_wishes: audit.violations.len(),
            changes: changes.iter().map(change).collect::<Result<_, _>>()?,
            messages: messages.into_iter().map(|team| Message { team: team.team, text: team.message }).collect(),
        })
    }
}

#[derive(Serialize, Tsify)]
pub struct Change {
    before: Option<Game>,
    after: Game,
    is_cancellation: bool,
    alternatives: Vec<Game>,
}

#[derive(Serialize, Tsify)]
pub struct Message {
    team: String,
    text: String,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "outcome", rename_all = "lowercase")]
pub enum Ending {
    Solved {
        season: Box<Candidate>,
        is_optimal: bool,
        lower_bound: f64,
    },
    /// It is proved that these rules cannot all hold.
    Unsolvable {
        rules: Vec<String>,
        reason: Option<String>,
        is_minimal: bool,
    },
    /// Time ran out. These are what the nearest schedule breaks.
    Stopped {
        violations: Vec<Violation>,
    },
}

fn game(fixture: &Fixture) -> Result<Game, JsError> {
    Ok(serde_json::from_value(serde_json::to_value(fixture)?)?)
}

fn change(change: &calendar::Change) -> Result<Change, JsError> {
    Ok(Change {
        before: change.before.as_ref().map(game).transpose()?,
        after: game(&change.after)?,
        is_cancellation: change.is_cancellation(),
        alternatives: change.alternatives.iter().map(game).collect::<Result<_, _>>()?,
    })
}

fn ending(solution: Solution<'_>) -> Reply<Ending> {
    reply(match (solution.outcome, solution.conflict) {
        (Outcome::Solved(season), _) => Ending::Solved {
            season: Box::new(Candidate::of(&season.schedule, &season.audit, &season.changes)?),
            is_optimal: season.is_optimal,
            lower_bound: solution.lower_bound as f64,
        },
        (_, Some(conflict)) => {
            Ending::Unsolvable { rules: conflict.rules, reason: conflict.reason, is_minimal: conflict.minimal }
        }
        _ => Ending::Stopped {
            violations: solution.nearest.iter().flat_map(|nearest| violations(&calendar::check(nearest))).collect(),
        },
    })
}

thread_local! {
    /// The library's callback must be `Sync`, which a function of the page is not. A worker has only this thread.
    static LISTENER: RefCell<Option<(Listener<Candidate>, Option<Instant>)>> = const { RefCell::new(None) };
}

fn tell(best: calendar::Progress<'_>) {
    LISTENER.with_borrow_mut(|listener| {
        if let Some((listener, told)) = listener
            && best.audit.infeasibility == 0
            && told.is_none_or(|told| told.elapsed() >= NEWS_INTERVAL)
            && let Ok(candidate) = Candidate::of(&best.schedule, &best.audit, &best.changes)
        {
            listener.tell(candidate);
            *told = Some(Instant::now());
        }
    });
}

/// Searches for a season, perhaps from an earlier one, and tells `listener` of the valid ones on the way.
#[wasm_bindgen]
pub fn solve(
    settings: Ts<Settings>,
    effort: Ts<Effort>,
    start: Option<Ts<Schedule>>,
    #[wasm_bindgen(unchecked_param_type = "(best: Candidate) => void")] listener: js_sys::Function,
) -> Reply<Ending> {
    let league = settings.to_rust()?.league()?;
    let mut options = effort.to_rust()?.options();
    if let Some(start) = start {
        options = options.start(&start.to_rust()?.read(&league)?);
    }
    LISTENER.set(Some((Listener::new(listener), None)));
    ending(calendar::solve(&league, &options, tell)?)
}

/// How far the season has come, and how far a repair may go.
#[derive(Deserialize, Tsify)]
pub struct Scope {
    /// No game moves to before this day.
    today: Option<String>,
    played_rounds: usize,
    may_extend: bool,
}

/// Mends a schedule by moving the fewest games, and tells `listener` of the repairs on the way.
#[wasm_bindgen]
pub fn repair(
    settings: Ts<Settings>,
    schedule: Ts<Schedule>,
    scope: Ts<Scope>,
    effort: Ts<Effort>,
    #[wasm_bindgen(unchecked_param_type = "(best: Candidate) => void")] listener: js_sys::Function,
) -> Reply<Ending> {
    let league = settings.to_rust()?.league()?;
    let published = schedule.to_rust()?.read(&league)?;
    let scope = scope.to_rust()?;
    if !league.is_dated() && published.fixtures().iter().any(|game| game.date.is_some()) {
        return Err(JsError::new("the games have dates and the league has none; give it a `first_day`"));
    }
    let mut options = effort.to_rust()?.options();
    if let Some(today) = scope.today {
        options = options.today(today.parse()?);
    }
    if scope.may_extend {
        options = options.extend();
    }
    LISTENER.set(Some((Listener::new(listener), None)));
    ending(calendar::reschedule(&published, scope.played_rounds.min(league.rounds()), &options, tell)?)
}
