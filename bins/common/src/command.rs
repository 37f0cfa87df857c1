//! Running a command, from the start of the clock to the exit code.

use std::io::{self, ErrorKind};

use crate::output;
use crate::status::{Status, exit};

const BAD_INPUT: i32 = 2;

/// Runs `command`, reports its error if there is one, and ends the process. A closed pipe is not an error.
pub fn run(command: impl FnOnce() -> anyhow::Result<Status>) -> ! {
    crate::interrupt::begin();
    exit(match command() {
        Ok(status) => status as i32,
        Err(error) if error.downcast_ref::<io::Error>().is_some_and(|io| io.kind() == ErrorKind::BrokenPipe) => 0,
        Err(error) => {
            output::to_standard_error("error", format_args!("{error:#}"));
            BAD_INPUT
        }
    })
}
