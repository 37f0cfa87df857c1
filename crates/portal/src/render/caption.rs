//! The caption of a board in a replay.

use crate::Standing;
use crate::check::Replay;

/// The caption of board `step` of `replay`, such as `3 south`. It is at most 16 characters long.
pub fn caption(replay: &Replay, step: usize) -> String {
    let Some(tilt) = step.checked_sub(1).and_then(|last| replay.plan().get(last)) else { return "start".to_owned() };
    let ending = match replay.standing() {
        _ if step < replay.plan().len() => "",
        Standing::Playing => "",
        Standing::Won => ": won",
        Standing::WonWithBonus => ": bonus",
        Standing::Caught => ": lost",
    };
    format!("{step} {}{ending}", tilt.name())
}
