//! `hitman referee`.

use std::io::{self, BufRead, Read};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use cli_common::{Status, output};
use hitman::referee::Referee;

use crate::files::{self, MOST_BYTES};

#[derive(clap::Args)]
pub struct Serve {
    /// A map
    map: Option<PathBuf>,
}

impl Serve {
    pub fn run(self) -> anyhow::Result<Status> {
        ensure!(
            self.map.as_ref().is_none_or(|map| map.as_os_str() != "-"),
            "standard input carries the calls, so the map must be a file"
        );
        let (mut referee, mut calls) = (Referee::new(files::read_map(self.map.as_deref())?), io::stdin().lock());
        loop {
            let mut line = Vec::new();
            if (&mut calls).take(MOST_BYTES).read_until(b'\n', &mut line).context("standard input")? == 0 {
                return Ok(Status::Answered);
            }
            // The part of an overlong line that was read is no whole call, and gets the error for that.
            if line.len() as u64 == MOST_BYTES && !line.ends_with(b"\n") {
                calls.skip_until(b'\n').context("standard input")?;
            }
            if !line.trim_ascii().is_empty() {
                output::line(referee.answer(&String::from_utf8_lossy(&line)))?;
            }
        }
    }
}
