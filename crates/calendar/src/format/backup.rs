//! A backup: a schedule's JSON with its league file inside, so that one file holds a whole season.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::JSON_VERSION;
use crate::{Draft, Form, InputError};

#[derive(Deserialize)]
struct Backup {
    version: u32,
    league_file: String,
}

impl Form {
    /// The text of a backup of this league, and of its `schedule` as [JSON](crate::render::json) if it has one yet.
    /// [`Draft::from_backup`] and [`Listing::from_json`](crate::Listing::from_json) read its two parts.
    ///
    /// # Errors
    /// If `schedule` is not a JSON object.
    pub fn backup(&self, schedule: Option<&str>) -> Result<String, InputError> {
        let mut file: Map<String, Value> = serde_json::from_str(schedule.unwrap_or(r#"{"games": []}"#))
            .map_err(|error| InputError::new(format!("this is not a schedule in JSON: {error}")))?;
        file.insert("version".to_owned(), JSON_VERSION.into());
        file.insert("league_file".to_owned(), self.to_toml().into());
        Ok(format!("{:#}\n", Value::Object(file)))
    }
}

impl Draft {
    /// Reads the league of a [backup](Form::backup). It is `None` if `json` is no backup.
    pub fn from_backup(json: &str) -> Option<Result<Self, InputError>> {
        let Backup { version, league_file } = serde_json::from_str(json).ok()?;
        Some(if version == JSON_VERSION {
            Self::from_toml(&league_file)
        } else {
            let message = format!("this backup is of version {version}, which this release does not read");
            Err(InputError::unsupported_version(message))
        })
    }
}
