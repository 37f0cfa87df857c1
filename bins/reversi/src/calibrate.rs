//! `reversi calibrate`.

use cli_common::Status;
use cli_common::arguments::{Json, Seed};
use cli_common::progress::Progress;
use reversi::calibrate::calibrate;
use reversi::report::CalibrationReport;

use crate::setup::Setup;

#[derive(clap::Args)]
#[command(mut_arg("seed", |flag| flag.help("Decides the positions").default_value("0")))]
pub struct Calibrate {
    /// The positions that each experiment is run on
    #[arg(long, value_name = "N", default_value_t = 40, value_parser = clap::value_parser!(u16).range(3..))]
    runs: u16,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    json: Json,
    #[command(flatten)]
    setup: Setup,
}

impl Calibrate {
    pub fn run(self) -> anyhow::Result<Status> {
        let progress = Progress::steps(self.runs.into());
        let found = calibrate(&self.setup.options()?, self.runs.into(), self.seed.get(), |runs| progress.show(runs));
        drop(progress);
        self.json.print(&CalibrationReport::new(found))?;
        Ok(Status::Answered)
    }
}
