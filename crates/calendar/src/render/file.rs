//! The formats that a schedule is published in, by the ending of a file's name.

use std::time::SystemTime;

use super::{RenderError, csv, html, icalendar, json, robinx_solution, xlsx};
use crate::Schedule;

/// A format that a schedule can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileFormat {
    /// [A page](html()).
    Html,
    /// [A workbook](xlsx).
    Xlsx,
    /// [A table](csv()).
    Csv,
    /// [JSON](json).
    Json,
    /// [Calendar events](icalendar()).
    Icalendar,
    /// [A RobinX solution](robinx_solution).
    RobinX,
}

impl FileFormat {
    /// The format of a file whose name has this ending, in small letters and without its dot.
    pub fn of_extension(extension: &str) -> Option<Self> {
        Some(match extension {
            "html" | "htm" => Self::Html,
            "xlsx" => Self::Xlsx,
            "csv" => Self::Csv,
            "json" => Self::Json,
            "ics" | "ical" => Self::Icalendar,
            "xml" => Self::RobinX,
            _ => return None,
        })
    }

    /// The bytes of `schedule` in this format. Calendar events are stamped with `now`.
    ///
    /// # Errors
    /// If calendar events lack dates, or the library that writes the format refuses.
    pub fn render(self, schedule: &Schedule<'_>, now: SystemTime) -> Result<Vec<u8>, RenderError> {
        Ok(match self {
            Self::Html => html(schedule)?.into_bytes(),
            Self::Xlsx => xlsx(schedule)?,
            Self::Csv => csv(schedule)?.into_bytes(),
            Self::Json => json(schedule)?.into_bytes(),
            Self::Icalendar => icalendar(schedule, now)?.into_bytes(),
            Self::RobinX => robinx_solution(schedule).into_bytes(),
        })
    }
}
