//! What the course's tournament wants beside the engine.

use crate::Move;

/// The name and the text of each file of a submission. They expect the executable `reversi` beside them.
pub const FILES: &[(&str, &str)] = &[
    ("launch.sh", include_str!("../data/submission/launch.sh")),
    ("prepara.sh", include_str!("../data/submission/prepara.sh")),
    ("Makefile", include_str!("../data/submission/Makefile")),
    ("agent.py", include_str!("../data/submission/agent.py")),
    ("tournament_agent.py", include_str!("../data/submission/tournament_agent.py")),
];

/// The contents of `move.txt`: the column and the row from 0, or `-1,-1` with no square to play.
pub fn answer(chosen: Option<Move>) -> String {
    if let Some(Move::Place(square)) = chosen {
        format!("{},{}", square.column(), square.row())
    } else {
        "-1,-1".to_owned()
    }
}
