//! `hitman pddl`.

use std::path::PathBuf;

use crate::files::read_map;
use cli_common::{Status, file, output};
use hitman::pddl;

#[derive(clap::Args)]
pub struct Pddl {
    /// A map; - is standard input
    map: Option<PathBuf>,
    /// Write the domain to this file [default, with no --problem: print both]
    #[arg(long, value_name = "FILE")]
    domain: Option<PathBuf>,
    /// Write the problem to this file
    #[arg(long, value_name = "FILE")]
    problem: Option<PathBuf>,
}

impl Pddl {
    pub fn run(self) -> anyhow::Result<Status> {
        file::check_outputs(self.domain.iter().chain(&self.problem), &self.map)?;
        let problem = pddl::problem(&read_map(self.map.as_deref())?);
        if self.domain.is_none() && self.problem.is_none() {
            output::print(format_args!("{}\n{problem}", pddl::DOMAIN))?;
        }
        self.domain.iter().try_for_each(|path| file::write(path, pddl::DOMAIN))?;
        self.problem.iter().try_for_each(|path| file::write(path, &problem))?;
        Ok(Status::Answered)
    }
}
