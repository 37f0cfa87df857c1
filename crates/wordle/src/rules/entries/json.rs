//! Word lists in JSON: an array of words, of pairs or of objects, or an object of counts or of such arrays.

use common::InputError;
use common::words::{self, quote};
use serde_json::{Map, Value};

use super::entry::{Columns, Entries, Entry};
use super::table::{self, Row};

/// Parts of the keys under which games keep their answers, and their other guesses.
const ANSWER_KEYS: [&str; 3] = ["answer", "solution", "target"];
const GUESS_KEYS: [&str; 5] = ["guess", "allow", "valid", "accept", "herring"];

pub fn read(text: &str, columns: &Columns) -> Result<Entries, InputError> {
    let value = serde_json::from_str(text)
        .map_err(|error| InputError::new(format!("it begins as JSON does, and is not JSON: {error}")))?;
    match value {
        Value::Object(object) if object.values().any(Value::is_array) => {
            let (array, columns) = chosen_array(object, columns)?;
            read_array(array, &columns)
        }
        Value::Object(object) => {
            // Either the keys are words and the values counts, or the keys are dates or numbers and the values words.
            let rows = object.into_iter().map(|(key, value)| row([key, cell(value)]));
            table::read(rows.collect(), columns)
        }
        Value::Array(array) => read_array(array, columns),
        _ => Ok(Entries::default()),
    }
}

/// The array that holds the words, and the columns that are left to apply to it.
fn chosen_array(mut object: Map<String, Value>, columns: &Columns) -> Result<(Vec<Value>, Columns), InputError> {
    let keys: Vec<String> = object.iter().filter(|(_, value)| value.is_array()).map(|(key, _)| key.clone()).collect();
    let named = columns.words.as_ref().and_then(|name| keys.iter().find(|key| words::key(key) == words::key(name)));
    let parts: &[&str] = if columns.prefers_guesses { &GUESS_KEYS } else { &ANSWER_KEYS };
    let usual: Vec<&String> =
        keys.iter().filter(|key| keys.len() == 1 || parts.iter().any(|part| words::key(key).contains(part))).collect();
    let key = match (named, &usual[..]) {
        (Some(key), _) | (None, &[key]) => key,
        _ => {
            let keys = words::list(keys.iter().map(|key| quote(key)), "and");
            return Err(InputError::invalid(format!("it has several lists, {keys}; choose one with --column")));
        }
    };
    let columns = Columns { words: columns.words.clone().filter(|_| named.is_none()), ..columns.clone() };
    let Some(Value::Array(array)) = object.remove(key) else { return Ok((Vec::new(), columns)) };
    Ok((array, columns))
}

fn read_array(array: Vec<Value>, columns: &Columns) -> Result<Entries, InputError> {
    let rows = match array.first() {
        Some(Value::Object(first)) => {
            let titles: Vec<String> = first.keys().cloned().collect();
            // Each object becomes a row as wide as the first, which must not take far more memory than the file.
            if array.iter().any(|item| titles.len() > 8 + 4 * item.as_object().map_or(0, Map::len)) {
                return Err(InputError::new("its objects do not have the same keys"));
            }
            let cells = |mut item: Value| {
                row(titles.iter().map(|title| item.get_mut(title).map_or(String::new(), |value| cell(value.take()))))
            };
            std::iter::once(row(titles.clone())).chain(array.into_iter().map(cells)).collect()
        }
        Some(Value::Array(_)) => {
            let cells = |item| {
                if let Value::Array(values) = item { row(values.into_iter().map(cell)) } else { row([cell(item)]) }
            };
            array.into_iter().map(cells).collect()
        }
        _ => {
            let entries = array.into_iter().map(|item| Entry { line: None, text: cell(item), count: None }).collect();
            return Ok(table::without_columns(entries, columns));
        }
    };
    table::read(rows, columns)
}

fn row(cells: impl IntoIterator<Item = String>) -> Row {
    Row { line: None, cells: cells.into_iter().collect() }
}

fn cell(value: Value) -> String {
    match value {
        Value::String(text) => text.trim().to_owned(),
        // With an exponent, no reader takes its decimal point for a separator of thousands.
        Value::Number(number) if number.is_f64() => format!("{:e}", number.as_f64().unwrap_or_default()),
        Value::Number(number) => number.to_string(),
        // `null`, `true` and `false` are spelt as words are.
        other => format!("({other})"),
    }
}
