//! Where a comparison of graph searches goes.

use std::path::PathBuf;

use common::comparison::Comparison;

use crate::arguments::Json;
use crate::{Status, file};

/// The flags that say where.
#[derive(Debug, clap::Args)]
pub struct Destinations {
    /// Also write the figures as CSV
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Also draw them as an SVG chart
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
    #[command(flatten)]
    json: Json,
}

impl Destinations {
    /// Refuses now what could not be written after the runs.
    ///
    /// # Errors
    /// As [`file::check`].
    pub fn check(&self) -> anyhow::Result<()> {
        file::check(self.files(), self.json.get())
    }

    fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.csv.iter().chain(&self.chart)
    }

    /// Whether standard output is free for tables and pictures.
    pub fn is_for_people(&self) -> bool {
        !self.json.get() && self.files().all(|file| file != "-")
    }

    /// Writes and prints `comparison`.
    ///
    /// # Errors
    /// If a file or standard output cannot be written.
    pub fn deliver(&self, comparison: &Comparison) -> anyhow::Result<Status> {
        let csv = self.csv.as_deref().map(|path| (path, comparison.to_csv()));
        let chart = self.chart.as_deref().map(|path| (path, comparison.to_svg()));
        file::write_all(csv.into_iter().chain(chart))?;
        if self.json.get() || self.is_for_people() {
            self.json.print(comparison)?;
        }
        Ok(if comparison.is_answered() { Status::Answered } else { Status::Stopped })
    }
}
