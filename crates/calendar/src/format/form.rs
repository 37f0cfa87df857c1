//! A league file as plain tables of text, for a program that edits it in forms.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::draft::VERSION;
use super::section::Section;
use crate::order::OrderByKey;
use crate::{Draft, InputError};

/// The name under which a [`Form`] has the keys that stand at the top of a league file.
const TOP: &str = "league";
/// The tables of which a file has one, and those of which it has many, in the order in which they are written.
const SINGLE: [&str; 4] = [TOP, "format", "dates", "points"];
const REPEATED: [&str; 5] = ["division", "ground", "team", "rule", "event"];

/// The keys of one table, each with its value or its list of values.
pub type Fields = BTreeMap<String, Vec<String>>;

/// The tables of a league file by their names: one each of `league` (the keys at the top), `format`, `dates` and
/// `points`, and any number of `division`, `ground`, `team`, `rule` and `event`. Nothing in it need be valid yet.
///
/// ```
/// let mut form = calendar::Draft::from_csv("team\nAsh\nBirch\nCedar")?.form()?;
/// form.0.get_mut("team").unwrap()[1].insert("weekday".into(), vec!["Someday".into()]);
///
/// let error = form.to_toml().parse::<calendar::League>().unwrap_err();
/// let place = form.place_of(&error).unwrap();
/// assert_eq!((place.table, place.index, place.key), ("team", 1, Some("weekday")));
/// # Ok::<(), calendar::InputError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Form(pub BTreeMap<String, Vec<Fields>>);

/// A table of a [`Form`], or one of its keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FormPlace<'a> {
    /// The table's name.
    pub table: &'static str,
    /// Which of the tables of that name, from 0.
    pub index: usize,
    /// The key, unless the whole table is meant.
    pub key: Option<&'a str>,
}

impl Draft {
    /// Its settings as text. A rule's `team`, `round` and `date` come under their plurals.
    ///
    /// # Errors
    /// If it has a table that a league file does not, which would be lost.
    pub fn form(&self) -> Result<Form, InputError> {
        self.check_top()?;
        let single = [&self.top, &self.format, &self.dates, &self.points].map(std::slice::from_ref);
        let repeated = [&self.divisions[..], &self.grounds, &self.teams, &self.rules, &self.events];
        let tables = SINGLE.into_iter().zip(single).chain(REPEATED.into_iter().zip(repeated));
        let tables = tables.map(|(name, all)| (name.to_owned(), all.iter().map(|one| fields(name, one)).collect()));
        Ok(Form(tables.collect()))
    }
}

fn fields(table: &str, section: &Section) -> Fields {
    let mut fields = Fields::new();
    for field in &section.fields {
        let key = match (table, field.key.as_str()) {
            (TOP, "version") => continue,
            ("rule", singular @ ("team" | "round" | "date")) => format!("{singular}s"),
            (_, key) => key.to_owned(),
        };
        fields.entry(key).or_default().extend(field.values.iter().map(|value| value.text.clone()));
    }
    fields
}

impl Form {
    /// The league file. Blank values are left out.
    pub fn to_toml(&self) -> String {
        self.lines().into_iter().map(|(line, _)| line + "\n").collect()
    }

    /// Where an `error` lies that came from reading [`to_toml`](Self::to_toml).
    pub fn place_of(&self, error: &InputError) -> Option<FormPlace<'_>> {
        self.lines().get(error.line()?.checked_sub(1)?)?.1
    }

    fn lines(&self) -> Vec<(String, Option<FormPlace<'_>>)> {
        let mut lines = vec![(format!("version = {VERSION}"), None)];
        for table in SINGLE.into_iter().chain(REPEATED) {
            for (index, fields) in self.0.get(table).into_iter().flatten().enumerate() {
                let place = |key| Some(FormPlace { table, index, key });
                let mut keys: Vec<_> = fields.iter().filter_map(|(key, values)| Some((key, value(values)?))).collect();
                keys.order_by_key(|(key, _)| !["name", "kind"].contains(&key.as_str()));
                if REPEATED.contains(&table) {
                    lines.extend([(String::new(), None), (format!("[[{table}]]"), place(None))]);
                } else if table != TOP && !keys.is_empty() {
                    lines.extend([(String::new(), None), (format!("[{table}]"), place(None))]);
                }
                for (key, value) in keys {
                    let is_bare = !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_');
                    let written = if is_bare { key.clone() } else { quoted(key) };
                    lines.push((format!("{written} = {value}"), place(Some(key.as_str()))));
                }
            }
        }
        lines
    }
}

fn value(texts: &[String]) -> Option<String> {
    let items: Vec<_> = texts.iter().map(|text| text.trim()).filter(|text| !text.is_empty()).map(item).collect();
    match &items[..] {
        [] => None,
        [only] => Some(only.clone()),
        _ => Some(format!("[{}]", items.join(", "))),
    }
}

/// A number, a date or a truth value goes without quotes, if it would be read back as the same text.
fn item(text: &str) -> String {
    let is_number = text.parse::<i64>().is_ok_and(|number| number.to_string() == text);
    let is_date = text.parse::<Date>().is_ok_and(|date| date.year() >= 0 && date.to_string() == text);
    if is_number || is_date || ["true", "false"].contains(&text) { text.to_owned() } else { quoted(text) }
}

/// Control characters become spaces, so that each key has one line.
fn quoted(text: &str) -> String {
    toml::Value::from(text.replace(char::is_control, " ")).to_string()
}
