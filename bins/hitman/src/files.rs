//! Reading and writing maps and weights.

use std::path::{Path, PathBuf};

use anyhow::ensure;
use cli_common::arguments::Json;
use cli_common::file;
use cli_common::input::Input;
use hitman::explore::{Policy, TrialLog, Weights};
use hitman::{Map, Pose, format};

pub const MAX_BYTES: u64 = 4 << 20;

/// A map's file, and where Hitman starts on it.
#[derive(clap::Args)]
pub struct MapFile {
    /// A map, ours or the course referee's list in Python; - is standard input
    map: Option<PathBuf>,
    #[command(flatten)]
    start: Start,
}

#[derive(clap::Args)]
pub struct Start {
    /// Start here, from 0,0 at the south-west [default: the map's own start, or 0,0,N]
    #[arg(long, value_name = "X,Y,FACING")]
    start: Option<Pose>,
}

impl Start {
    /// The map in `path`, or the example.
    pub fn read_map(&self, path: Option<&Path>) -> anyhow::Result<Map> {
        let with_remedy = |message: String| {
            let is_of_start = message.contains("cannot start at");
            if is_of_start { message + "; choose another cell with --start X,Y,FACING" } else { message }
        };
        Input::read_or(path, MAX_BYTES, hitman::EXAMPLE)?
            .parse(|text| format::read_map(text, self.start).map_err(|error| with_remedy(error.to_string())))
    }
}

impl MapFile {
    pub fn read(&self) -> anyhow::Result<Map> {
        self.start.read_map(self.map.as_deref())
    }

    /// The same, for a command whose standard input carries its `traffic`, such as keys.
    pub fn read_beside(&self, traffic: &str) -> anyhow::Result<Map> {
        let is_piped = self.map.as_deref() == Some(Path::new("-"));
        ensure!(!is_piped, "standard input carries the {traffic}, so the map must be a file");
        self.read()
    }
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

pub fn read_policy(path: &Path) -> anyhow::Result<Policy> {
    Input::read(path, MAX_BYTES)?.parse(str::parse)
}

/// The work of `hitman tune` or `hitman train` that the file `path` holds, if any.
pub fn work_in(path: &Path) -> Option<&'static str> {
    let text = Input::read(path, MAX_BYTES).ok()?.text;
    if text.parse::<TrialLog>().is_ok() {
        return Some("the trials of a tuning run");
    }
    if text.parse::<Policy>().is_ok() {
        return Some("a policy");
    }
    // A text that sets nothing parses too, as the default weights.
    (text.contains('=') && text.parse::<Weights>().is_ok()).then_some("weights")
}
