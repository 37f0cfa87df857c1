//! Reading and writing maps and weights.

use std::path::Path;

use anyhow::ensure;
use cli_common::arguments::Json;
use cli_common::file;
use cli_common::input::Input;
use hitman::Map;
use hitman::explore::{TrialLog, Weights};

pub const MAX_BYTES: u64 = 4 << 20;

/// The map in `path`, or the example.
pub fn read_map(path: Option<&Path>) -> anyhow::Result<Map> {
    Input::read_or(path, MAX_BYTES, hitman::EXAMPLE)?.parse(str::parse)
}

/// The same, for a command whose standard input carries its `traffic`, such as keys.
pub fn read_map_file(path: Option<&Path>, traffic: &str) -> anyhow::Result<Map> {
    ensure!(path != Some(Path::new("-")), "standard input carries the {traffic}, so the map must be a file");
    read_map(path)
}

/// Writes `text` to `output`. Without one it goes to standard output, unless the JSON goes there.
pub fn write_or_print(output: Option<&Path>, json: Json, text: &str) -> anyhow::Result<()> {
    match output {
        None if json.get() => Ok(()),
        _ => file::write(output.unwrap_or(Path::new("-")), text),
    }
}

pub fn read_weights(path: Option<&Path>) -> anyhow::Result<Weights> {
    path.map_or_else(|| Ok(Weights::default()), |path| Input::read(path, MAX_BYTES)?.parse(str::parse))
}

/// The work of `hitman tune` that the file `path` holds, if any.
pub fn work_in(path: &Path) -> Option<&'static str> {
    let text = Input::read(path, MAX_BYTES).ok()?.text;
    if text.parse::<TrialLog>().is_ok() {
        return Some("the trials of a tuning run");
    }
    // A text that sets nothing parses too, as the default weights.
    (text.contains('=') && text.parse::<Weights>().is_ok()).then_some("weights")
}
