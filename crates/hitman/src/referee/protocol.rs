//! The referee's calls as lines of JSON. Fields and calls may be added, and none will change.

use std::collections::HashSet;

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Referee, Refusal, Score, Status};
use crate::{Action, Cell, Content};
use common::words::{excerpt, suggestion};

const CALLS: [&str; 6] = ["start_phase1", "start_phase2", "send_content", "end_phase1", "end_phase2", "get_map"];

#[derive(Deserialize)]
struct Call {
    action: String,
    guess: Option<Vec<(i64, i64, String)>>,
}

impl Referee {
    /// Answers one call, such as `{"action":"move"}`, with one line that has a `status`, a `result`
    /// or an `error`. A line that is no call gets the error `invalid_call` and a `message`, and
    /// changes nothing.
    pub fn answer(&mut self, line: &str) -> String {
        let parsed = serde_json::from_str::<Value>(line).and_then(|value| match value {
            Value::Object(_) => serde_json::from_value::<Call>(value),
            _ => Err(serde::de::Error::custom("it is not an object")),
        });
        let call = match parsed {
            Ok(call) => call,
            Err(error) => {
                let message = format!(r#"expected a call such as {{"action":"move"}}: {error}"#);
                return json!({ "error": "invalid_call", "message": message }).to_string();
            }
        };
        let mut reply = match self.dispatch(&call) {
            Ok(Ok(reply)) => reply,
            Ok(Err(Refusal::InvalidPhase)) => json!({ "error": "invalid_phase" }),
            Ok(Err(Refusal::AlreadyGuessed)) => json!({ "error": "already_guessed" }),
            Err(message) => json!({ "error": "invalid_call", "message": message }),
        };
        reply["action"] = call.action.into();
        if let Some(guess) = call.guess {
            reply["guess"] = json!(guess);
        }
        reply.to_string()
    }

    fn dispatch(&mut self, call: &Call) -> Result<Result<Value, Refusal>, String> {
        Ok(match call.action.as_str() {
            "start_phase1" => self.start_phase1().map(status),
            "start_phase2" => self.start_phase2().map(status),
            "send_content" => self.send_content(read_guess(call)?).map(|ok| json!({ "result": { "ok": ok } })),
            "end_phase1" => Ok(ending(self.end_phase1())),
            "end_phase2" => Ok(ending(self.end_phase2())),
            "get_map" => self
                .get_map()
                .ok_or(Refusal::InvalidPhase)
                .map(|map| json!({ "result": { "ok": true, "map": entries(map.cells()) } })),
            name => {
                let names = || Action::ALL.map(Action::name).into_iter().chain(CALLS);
                let unknown = || format!("there is no call `{}`{}", excerpt(name), suggestion(name, names()));
                self.act(Action::ALL.into_iter().find(|action| action.name() == name).ok_or_else(unknown)?).map(status)
            }
        })
    }
}

fn read_guess(call: &Call) -> Result<Vec<(Cell, Content)>, String> {
    let (guess, mut named) =
        (call.guess.as_ref().ok_or("send_content needs `guess`, a list of [x, y, token]")?, HashSet::new());
    let entry = |&(x, y, ref token): &(i64, i64, String)| {
        if !named.insert((x, y)) {
            return Err(format!("the guess names the cell {x} {y} twice"));
        }
        // A negative coordinate is allowed, and like any that is too large, is off the map.
        let [x, y] = [x, y].map(|along| usize::try_from(along).unwrap_or(usize::MAX));
        Ok((Cell { x, y }, token.parse::<Content>().map_err(|error| error.to_string())?))
    };
    guess.iter().map(entry).collect()
}

fn entries(cells: impl IntoIterator<Item = (Cell, Content)>) -> Value {
    cells.into_iter().map(|(cell, content)| json!([cell.x, cell.y, content.token()])).collect()
}

fn ending(score: Option<Score>) -> Value {
    let result = |Score { score, actions }| json!({ "ok": true, "score": score, "actions": actions });
    json!({ "result": score.map_or(json!({ "ok": false }), result) })
}

fn status(status: Status) -> Value {
    let mut fields = json!({
        "status": if status.ok { "OK" } else { "Err: invalid move" },
        "phase": status.phase,
        "guard_count": status.guards,
        "civil_count": status.civilians,
        "m": status.height,
        "n": status.width,
        "position": [status.pose.cell.x, status.pose.cell.y],
        "orientation": status.pose.facing.letter(),
        "vision": entries(status.vision),
        "hear": status.hear,
        "penalties": status.penalties,
        "is_in_guard_range": status.is_in_guard_range,
    });
    let of_the_mission = [
        ("is_in_civil_range", status.is_in_civil_range),
        ("has_suit", status.kit.has_suit),
        ("is_suit_on", status.kit.is_suit_on),
        ("has_weapon", status.kit.has_weapon),
        ("is_target_down", status.kit.is_target_down),
    ];
    for (name, flag) in of_the_mission.into_iter().filter(|_| status.phase == 2) {
        fields[name] = flag.into();
    }
    json!({ "status": fields })
}
