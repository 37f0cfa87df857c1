//! `hitman pddl`.

use std::path::PathBuf;

use cli_common::file::Force;
use cli_common::{Status, file, output};
use hitman::pddl;

use crate::files::{MapFile, work_in};

#[derive(clap::Args)]
pub struct Pddl {
    #[command(flatten)]
    map: MapFile,
    /// Write the domain to this file [default, with no --problem: print both]
    #[arg(long, value_name = "FILE")]
    domain: Option<PathBuf>,
    /// Write the problem to this file
    #[arg(long, value_name = "FILE")]
    problem: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
}

impl Pddl {
    pub fn run(self) -> anyhow::Result<Status> {
        let problem = pddl::problem(&self.map.read()?);
        let paths = self.domain.iter().chain(&self.problem);
        file::check(paths.clone(), false)?;
        self.force.protect(paths, work_in)?;
        if self.domain.is_none() && self.problem.is_none() {
            output::print(format_args!("{}\n{problem}", pddl::DOMAIN))?;
        }
        let outputs = [(&self.domain, pddl::DOMAIN), (&self.problem, &problem)];
        file::write_all(outputs.into_iter().filter_map(|(path, text)| Some((path.as_deref()?, text))))?;
        Ok(Status::Answered)
    }
}
