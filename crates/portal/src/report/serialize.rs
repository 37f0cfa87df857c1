//! How the reports' typed fields are serialized.

use serde::Serializer;

use crate::check::Replay;
use crate::{Board, Standing};

pub fn standing_name<S: Serializer>(standing: &Standing, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(standing.name())
}

pub fn replay_boards<S: Serializer>(replay: &Replay, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(replay.boards().iter().map(Board::rows))
}
