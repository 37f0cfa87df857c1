//! Keeps an output that is quick to make, such as a picture, from replacing the work of a long job or a person.

use std::fmt::Display;
use std::path::Path;

use anyhow::bail;

use super::destination::is_file;
use crate::input;

/// The flag `--force`, for a command that cannot continue such work.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Force {
    /// Replace an output although it holds the work of a long job
    #[arg(long)]
    force: bool,
}

impl Force {
    /// Without the flag, refuses any of `outputs` for which `work_in` names something that would be lost, such as
    /// "a book". It is asked only about files that exist, and may read them.
    ///
    /// # Errors
    /// The first such output, and what it holds.
    pub fn protect<T: Display>(
        self,
        outputs: impl IntoIterator<Item = impl AsRef<Path>>,
        work_in: impl Fn(&Path) -> Option<T>,
    ) -> anyhow::Result<()> {
        if self.force {
            return Ok(());
        }
        for path in outputs {
            let path = path.as_ref();
            if is_file(path)
                && path.exists()
                && let Some(work) = input::replaceable(|| work_in(path))
            {
                bail!("{} holds {work}, which would be lost; give --force to replace it", path.display());
            }
        }
        Ok(())
    }
}
