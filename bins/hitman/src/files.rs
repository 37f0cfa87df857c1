//! Reading maps and weights.

use std::path::Path;

use cli_common::input::Input;
use hitman::Map;
use hitman::explore::Weights;

pub const MOST_BYTES: u64 = 4 << 20;

/// The map in `path`, or the example.
pub fn read_map(path: Option<&Path>) -> anyhow::Result<Map> {
    Input::read_or(path, MOST_BYTES, hitman::EXAMPLE)?.parse(str::parse)
}

pub fn read_weights(path: Option<&Path>) -> anyhow::Result<Weights> {
    path.map_or_else(|| Ok(Weights::default()), |path| Input::read(path, MOST_BYTES)?.parse(str::parse))
}
