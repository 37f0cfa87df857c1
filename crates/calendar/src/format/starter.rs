//! A commented league file to start from.

use std::fmt::Write;

use crate::builder::RuleKind;
use crate::{Draft, words};

const TEMPLATE: &str = include_str!("../../data/starter.toml");
/// The most characters in a line of the list of kinds, which is about as wide as the template's comments.
const MAX_WIDTH: usize = 100;

impl Draft {
    /// A league file with this draft's teams, divisions, first day and time zone, and every other setting explained in a comment.
    pub fn starter_file(&self) -> String {
        let mut teams = String::new();
        for team in &self.teams {
            teams.push_str("[[team]]\n");
            for (field, value) in team.fields.iter().filter_map(|field| Some((field, field.values.first()?))) {
                let value = value
                    .text
                    .parse()
                    .ok()
                    .filter(|_| field.key == "capacity")
                    .map_or(value.text.as_str().into(), toml::Value::Integer);
                let _ = writeln!(teams, "{} = {value}", field.key);
            }
            teams.push('\n');
        }
        let zone = self.dates.values(&["time_zone"]).first().map(|zone| toml::Value::from(zone.text.as_str()));
        let first_day = self.dates.values(&["first_day"]).first().map(|day| toml::Value::from(day.text.as_str()));
        let names = self.teams.iter().filter_map(|team| team.text("division").ok()?);
        let table = |name: String| format!("\n# [[division]]\n# name = {}\n# legs = 2\n", toml::Value::from(name));
        let divisions: String = words::distinct(names.collect()).into_iter().map(table).collect();
        let fill_in = |line: &str| match (&zone, &first_day) {
            (_, Some(day)) if line.starts_with("# first_day") => format!("first_day = {day}\n"),
            (Some(zone), _) if line.starts_with("# time_zone") => format!("time_zone = {zone}\n"),
            _ if line == "# TEAMS" => format!("{}\n", teams.trim_end()),
            _ if line == "# DIVISIONS" => divisions.clone(),
            _ if line == "# OTHER KINDS" => other_kinds(),
            _ => format!("{line}\n"),
        };
        TEMPLATE.lines().map(fill_in).collect()
    }
}

/// A comment that lists the kinds of rule that the template's examples do not name.
fn other_kinds() -> String {
    let examples = TEMPLATE.lines().filter(|line| line.starts_with("# kind ="));
    let named: Vec<&str> = examples.flat_map(|line| line.split([' ', ',', '"'])).collect();
    let others = RuleKind::ALL.iter().map(|kind| kind.name()).filter(|name| !named.contains(name));
    let mut lines = vec!["# The other kinds:".to_owned()];
    for word in (words::list(others, "and") + ".").split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + 1 + word.len() <= MAX_WIDTH => line.extend([" ", word]),
            _ => lines.push(format!("# {word}")),
        }
    }
    lines.join("\n") + "\n"
}
