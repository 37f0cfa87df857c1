//! The referee's calls as lines of JSON. Fields and calls may be added, and none will change.

use std::collections::HashSet;

use common::words::{quote, suggestion};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::game::Referee;
use super::status::{Refusal, Score, Status};
use crate::{Action, Cell, Content};

/// The calls that are not actions.
const CALLS: [&str; 6] = ["start_phase1", "start_phase2", "send_content", "end_phase1", "end_phase2", "get_map"];

/// A call. The reply repeats its fields.
#[derive(Deserialize, Serialize)]
struct Call {
    action: String,
    /// Each entry is `[x, y, token]`.
    #[serde(skip_serializing_if = "Option::is_none")]
    guess: Option<Vec<(i64, i64, String)>>,
}

#[derive(Serialize)]
struct Reply {
    #[serde(flatten)]
    call: Option<Call>,
    #[serde(flatten)]
    body: Body,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Body {
    Status { status: StatusFields },
    Result { result: ResultFields },
    Error(CallError),
}

#[derive(Serialize)]
#[serde(tag = "error", rename_all = "snake_case")]
enum CallError {
    InvalidPhase,
    AlreadyGuessed,
    InvalidCall { message: String },
}

/// A cell as `[x, y, token]`.
#[derive(Serialize)]
struct Entry(usize, usize, &'static str);

/// A [`Status`], under the names that the course's referee uses.
#[derive(Serialize)]
struct StatusFields {
    status: &'static str,
    phase: usize,
    guard_count: usize,
    civil_count: usize,
    m: usize,
    n: usize,
    position: [usize; 2],
    orientation: char,
    vision: Vec<Entry>,
    hear: usize,
    penalties: u64,
    is_in_guard_range: bool,
    #[serde(flatten)]
    mission: Option<MissionFields>,
}

/// The fields that a status has only in phase 2.
#[derive(Serialize)]
struct MissionFields {
    is_in_civil_range: bool,
    has_suit: bool,
    is_suit_on: bool,
    has_weapon: bool,
    is_target_down: bool,
}

#[derive(Serialize)]
#[serde(untagged)]
enum ResultFields {
    Plain { ok: bool },
    Score { ok: bool, score: i64, actions: u64 },
    Map { ok: bool, map: Vec<Entry> },
}

impl Referee {
    /// Answers one call, such as `{"action":"move"}`, with one line that has a `status`, a `result`
    /// or an `error`. A line that is not a call gets the error `invalid_call` and a `message`, and
    /// changes nothing.
    ///
    /// ```
    /// let mut referee = hitman::referee::Referee::new(hitman::EXAMPLE.parse()?);
    /// assert!(referee.answer(r#"{"action":"move"}"#).contains(r#""error":"invalid_phase""#));
    /// assert!(referee.answer(r#"{"action":"start_phase1"}"#).contains(r#""position":[0,0]"#));
    /// # Ok::<(), hitman::InputError>(())
    /// ```
    pub fn answer(&mut self, line: &str) -> String {
        let reply = match parse_call(line) {
            Ok(call) => Reply { body: self.dispatch(&call).unwrap_or_else(Body::Error), call: Some(call) },
            Err(error) => {
                let message = format!(r#"expected a call such as {{"action":"move"}}: {error}"#);
                Reply { call: None, body: Body::Error(CallError::InvalidCall { message }) }
            }
        };
        // Serializing these types cannot fail.
        serde_json::to_string(&reply).unwrap_or_default()
    }

    fn dispatch(&mut self, call: &Call) -> Result<Body, CallError> {
        Ok(match call.action.as_str() {
            "start_phase1" => self.start_phase1()?.into(),
            "start_phase2" => self.start_phase2()?.into(),
            "send_content" => {
                Body::Result { result: ResultFields::Plain { ok: self.send_content(read_guess(call)?)? } }
            }
            "end_phase1" => end_of_phase(self.end_phase1()),
            "end_phase2" => end_of_phase(self.end_phase2()),
            "get_map" => {
                let map = entries(self.get_map().ok_or(CallError::InvalidPhase)?.cells());
                Body::Result { result: ResultFields::Map { ok: true, map } }
            }
            name => self.act(read_action(name)?)?.into(),
        })
    }
}

/// Parses a JSON object. Serde alone would also accept an array of the fields.
fn parse_call(line: &str) -> serde_json::Result<Call> {
    match serde_json::from_str(line)? {
        object @ Value::Object(_) => serde_json::from_value(object),
        _ => Err(serde::de::Error::custom("it is not an object")),
    }
}

fn read_action(name: &str) -> Result<Action, CallError> {
    Action::ALL.into_iter().find(|action| action.name() == name).ok_or_else(|| {
        let names = Action::ALL.map(Action::name).into_iter().chain(CALLS);
        invalid_call(format!("there is no call {}{}", quote(name), suggestion(name, names)))
    })
}

fn read_guess(call: &Call) -> Result<Vec<(Cell, Content)>, CallError> {
    let entries =
        call.guess.as_ref().ok_or_else(|| invalid_call("send_content needs `guess`, a list of [x, y, token]"))?;
    let mut named = HashSet::new();
    let mut guess = Vec::new();
    for &(x, y, ref token) in entries {
        if !named.insert((x, y)) {
            return Err(invalid_call(format!("the guess names the cell {x} {y} twice")));
        }
        // A negative coordinate is allowed. Like one that is too large, it is off the map.
        let [x, y] = [x, y].map(|coordinate| usize::try_from(coordinate).unwrap_or(usize::MAX));
        guess.push((Cell { x, y }, token.parse::<Content>().map_err(invalid_call)?));
    }
    Ok(guess)
}

fn invalid_call(message: impl ToString) -> CallError {
    CallError::InvalidCall { message: message.to_string() }
}

fn entries(cells: impl IntoIterator<Item = (Cell, Content)>) -> Vec<Entry> {
    cells.into_iter().map(|(cell, content)| Entry(cell.x, cell.y, content.token())).collect()
}

fn end_of_phase(score: Option<Score>) -> Body {
    let result = match score {
        Some(Score { score, actions }) => ResultFields::Score { ok: true, score, actions },
        None => ResultFields::Plain { ok: false },
    };
    Body::Result { result }
}

impl From<Refusal> for CallError {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::InvalidPhase => Self::InvalidPhase,
            Refusal::AlreadyGuessed => Self::AlreadyGuessed,
        }
    }
}

impl From<Status> for Body {
    fn from(status: Status) -> Self {
        let mission = MissionFields {
            is_in_civil_range: status.is_in_civil_range,
            has_suit: status.kit.has_suit,
            is_suit_on: status.kit.is_suit_on,
            has_weapon: status.kit.has_weapon,
            is_target_down: status.kit.is_target_down,
        };
        let status = StatusFields {
            status: if status.ok { "OK" } else { "Err: invalid move" },
            phase: status.phase,
            guard_count: status.guards,
            civil_count: status.civilians,
            m: status.height,
            n: status.width,
            position: [status.pose.cell.x, status.pose.cell.y],
            orientation: status.pose.facing.letter(),
            vision: entries(status.vision),
            hear: status.hear,
            penalties: status.penalties,
            is_in_guard_range: status.is_in_guard_range,
            mission: (status.phase == 2).then_some(mission),
        };
        Self::Status { status }
    }
}
