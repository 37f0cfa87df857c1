//! The engine's side of the protocols that GUIs speak. No line, however bad, ends a conversation.

mod gtp;
mod nboard;

use std::time::Duration;

use search_core::Limits;

use crate::{Board, Move};
pub use gtp::Gtp;
pub use nboard::Nboard;

const NAME: &str = "Searchlight";

mod private {
    pub trait Sealed {}
    impl Sealed for super::Gtp {}
    impl Sealed for super::Nboard {}
}

/// One conversation with a GUI. Only this crate implements it.
pub trait Protocol: private::Sealed {
    /// Acts on `line`, passes each line of the reply to `say`, and tells whether to go on.
    fn handle(&mut self, line: &str, limits: &Limits, say: &mut dyn FnMut(&str)) -> bool;

    /// Whether `line`, as soon as it is read, should cancel the searches of the lines before it.
    fn interrupts(line: &str) -> bool;
}

/// A move as NBoard and GGF write it.
pub(crate) fn shouted(played: Move) -> String {
    if played == Move::Pass { "PA".to_owned() } else { played.to_string().to_uppercase() }
}

/// The time for one move: an even share of what is `left` for the mover's moves, and at most `cap`.
fn allowance(board: &Board, left: Option<Duration>, cap: Option<Duration>) -> Option<Duration> {
    // The last moves are solved in no time, and so need no share.
    let moves = board.empties().saturating_sub(12) / 2 + 3;
    left.map(|left| left / moves).into_iter().chain(cap).min()
}

fn seconds(text: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(text.trim().parse::<f64>().ok().filter(|seconds| !seconds.is_nan())?.clamp(0.0, 1e9))
        .ok()
}
