//! Holds a program to what `tools/compatibility/commands` records of its releases.

use serde::Deserialize;
use serde_json::Value;

use crate::{Desk, in_checkout};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
    case: Vec<Case>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    run: String,
    #[serde(default)]
    input: String,
    #[serde(default)]
    status: i32,
    /// A [pattern](fits) for each line of the output.
    json: Option<String>,
    /// The whole output, where it is a format or a protocol.
    prints: Option<String>,
    /// A file that must be there afterwards, and how it begins.
    writes: Option<(String, String)>,
}

/// Runs the cases of `program` in their order, among its stored files.
pub fn run_commands(program: &str) {
    let desk = Desk::new(program);
    desk.copy(&format!("tools/compatibility/stored/{}", desk.name()), "stored");
    let path = in_checkout(&format!("tools/compatibility/commands/{}.toml", desk.name()));
    let record: Record = toml::from_str(&std::fs::read_to_string(path).expect("a record")).expect("a valid record");
    record.case.iter().for_each(|case| check(&desk, case));
}

fn check(desk: &Desk, case: &Case) {
    let run = desk.feed(&case.run, case.input.as_str());
    assert_eq!(run.status, case.status, "`{}`: {run:?}", case.run);
    if let Some(json) = &case.json {
        let values = |text| serde_json::Deserializer::from_str(text).into_iter::<Value>().collect::<Result<Value, _>>();
        let pattern = values(json).expect(&case.run);
        let found = values(&run.out).expect(&case.run);
        assert!(fits(&pattern, &found), "`{}` must give {json}, and gives {}", case.run, run.out);
    }
    if let Some(text) = &case.prints {
        assert_eq!(&run.out, text, "`{}`", case.run);
    }
    if let Some((name, beginning)) = &case.writes {
        let bytes = std::fs::read(desk.path(name)).expect(name);
        assert!(bytes.starts_with(beginning.as_bytes()), "`{}` wrote another kind of {name}", case.run);
    }
}

/// Whether `found` has all that `pattern` has. A string such as `<integer>` or `<string|null>` stands for
/// any value of those types, and `["<each>", P]` for any list whose items fit P.
pub fn fits(pattern: &Value, found: &Value) -> bool {
    match (pattern, found) {
        (Value::String(types), _) if types.starts_with('<') && types.ends_with('>') => {
            types.trim_matches(['<', '>']).split('|').any(|name| match name {
                "integer" => found.is_i64() || found.is_u64(),
                "number" => found.is_number(),
                "string" => found.is_string(),
                "boolean" => found.is_boolean(),
                "null" => found.is_null(),
                other => panic!("there is no type `{other}`"),
            })
        }
        (Value::Object(fields), Value::Object(found)) => {
            fields.iter().all(|(name, pattern)| found.get(name).is_some_and(|found| fits(pattern, found)))
        }
        (Value::Array(patterns), Value::Array(found)) => match &patterns[..] {
            [each, pattern] if each == "<each>" => !found.is_empty() && found.iter().all(|item| fits(pattern, item)),
            _ => patterns.len() == found.len() && patterns.iter().zip(found).all(|(pattern, item)| fits(pattern, item)),
        },
        _ => pattern == found,
    }
}
