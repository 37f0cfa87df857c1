//! What reading and writing both need to know or say of a path.

use std::path::Path;

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
