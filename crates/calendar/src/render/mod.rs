//! A schedule as files to publish. Names stay text in every one of them.

mod cards;
mod earlier;
mod entry;
mod file;
mod html;
mod icalendar;
mod json;
mod platform;
mod robinx;
mod sheet;
mod team_files;
mod template;
mod workbook;

pub use crate::platform::Layout;
pub use cards::cards;
pub use file::FileFormat;
pub use html::html;
pub use icalendar::{icalendar, icalendar_after};
pub use json::json;
pub use platform::platform_csv;
pub use robinx::{Export, robinx_export, robinx_instance, robinx_solution};
pub use sheet::{csv, standings_csv};
pub use team_files::{team_file_names, team_icalendar, team_icalendars, team_icalendars_after};
pub use workbook::xlsx;

/// Why a file could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RenderError {
    /// Calendar events and platforms need dates.
    #[error("calendar events and platforms need dates, and this season has none")]
    Undated,
    /// The format cannot hold it, or the library that writes the format refused.
    #[error("{0}")]
    Format(String),
}

fn refusal(error: impl std::fmt::Display) -> RenderError {
    RenderError::Format(error.to_string())
}
