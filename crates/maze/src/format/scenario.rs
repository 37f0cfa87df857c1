//! MovingAI scenarios: `version 1`, and then a query a line.

use common::words::excerpt;

use super::error::Fault;
use super::lines::{Line, lines};
use crate::{Cell, Grid, InputError, Scenario, ScenarioQuery};

/// Reads the queries of a scenario for `grid`. The bucket and the map's name are not used.
///
/// # Errors
/// The first fault in the text, with its line. A query for a map of another size is a fault. One whose end point is
/// blocked is not, since published scenarios have such queries; a run passes over them.
pub fn read_scenario(text: &str, grid: &Grid) -> Result<Scenario, InputError> {
    let mut lines = lines(text);
    let first = lines.next().ok_or(Fault::Missing("the first line, `version 1`,"))?;
    match first.text.to_ascii_lowercase().split_whitespace().take(3).collect::<Vec<_>>()[..] {
        ["version", "1" | "1.0"] => {}
        ["version", "2"] if text.to_ascii_lowercase().contains("commands") => return Err(first.error(Fault::IsDynamic)),
        ["version", _] => return Err(first.error(Fault::ScenarioVersion(excerpt(first.text)))),
        _ => return Err(first.error(Fault::expected("a scenario, which begins with `version 1`", first.text))),
    }
    let queries: Vec<_> =
        lines.map(|line| query(line, grid).map_err(|fault| line.error(fault))).collect::<Result<_, _>>()?;
    if queries.is_empty() {
        return Err(Fault::Missing("a query after `version 1`").into());
    }
    Ok(Scenario { queries })
}

fn query(line: Line<'_>, grid: &Grid) -> Result<ScenarioQuery, Fault> {
    // Tabs are tried first, because a map's name may contain spaces.
    let mut fields: Vec<_> = line.text.split('\t').map(str::trim).filter(|field| !field.is_empty()).collect();
    if fields.len() != 9 {
        fields = line.text.split_whitespace().collect();
    }
    let [_, _, width, height, start_x, start_y, goal_x, goal_y, length] = fields[..] else {
        return Err(Fault::FieldCount(fields.len()));
    };
    let stated = (whole(width)?, whole(height)?);
    let actual = (grid.width(), grid.height());
    if stated != actual {
        return Err(Fault::OtherMap { stated, actual });
    }
    let start = Cell::new(whole(start_x)?, whole(start_y)?);
    let goal = Cell::new(whole(goal_x)?, whole(goal_y)?);
    Ok(ScenarioQuery { line: line.number, start, goal, length: stated_length(length)? })
}

pub fn whole(field: &str) -> Result<u32, Fault> {
    field.parse().map_err(|_| Fault::expected("a whole number from 0", field))
}

pub fn stated_length(field: &str) -> Result<f64, Fault> {
    let number = field.parse::<f64>().ok().filter(|number| number.is_finite() && *number >= 0.0);
    number.ok_or_else(|| Fault::expected("a length with a decimal point, such as 12.5", field))
}
