//! The dynamic scenarios of the Grid-Based Path Planning Competition, and their files of patches.

use super::error::Fault;
use super::lines::{Line, lines};
use super::movingai;
use super::scenario::{stated_length, whole};
use crate::dynamic::{DynamicScenario, Event};
use crate::{Cell, Grid, InputError, ScenarioQuery, Terrain};

const HEADER: &str = "`height N`, `width N`, `cost 1 octile`, `patch FILE` or `commands`";
const COMMAND: &str = "`P bucket patch x y` or `Q bucket x1 y1 x2 y2 length`";

/// A dynamic scenario whose patches have not been read yet.
#[derive(Clone, Debug)]
pub struct DynamicScript {
    patch_file: String,
    grid: Grid,
    events: Vec<Event>,
}

impl DynamicScript {
    /// The name that it gives for its file of patches, which lies in the same folder.
    pub fn patch_file(&self) -> &str {
        &self.patch_file
    }

    /// Joins it to its `patches`, from [`read_patches`].
    ///
    /// # Errors
    /// The first command that lays a patch that does not exist or does not fit, or asks for a way from or to a wall.
    pub fn with_patches(self, patches: Vec<Grid>) -> Result<DynamicScenario, InputError> {
        let mut grid = self.grid.clone();
        for event in &self.events {
            let (line, result) = match *event {
                Event::Patch { line, number, at } => {
                    let patch = patches.get(number).ok_or(Fault::NoSuchPatch { number, count: patches.len() });
                    (line, patch.and_then(|patch| grid.lay(patch, at).map_err(Fault::Rules)))
                }
                Event::Query(ScenarioQuery { line, start, goal, .. }) => {
                    (line, grid.check_end(1, "start", start).and(grid.check_end(1, "goal", goal)).map_err(Fault::Rules))
                }
            };
            result.map_err(|fault| InputError::from(fault).on_line(line))?;
        }
        Ok(DynamicScenario { grid: self.grid, patches, events: self.events })
    }
}

/// Reads a dynamic scenario: `version 2`, a header, and then the commands. A length of -1 means that there is no route.
///
/// # Errors
/// The first fault in the text, with its line.
pub fn read_dynamic(text: &str) -> Result<DynamicScript, InputError> {
    let mut lines = lines(text);
    let first = lines.next().ok_or(Fault::Missing("the first line, `version 2`,"))?;
    match words(&first.text.to_ascii_lowercase())[..] {
        ["version", "2" | "2.0"] => {}
        ["version", "1" | "1.0"] => return Err(first.error(Fault::IsNotDynamic)),
        ["type", "octile"] => return Err(first.error(Fault::IsAMap)),
        _ => return Err(first.error(Fault::expected("a dynamic scenario, which begins with `version 2`", first.text))),
    }
    let mut width = None;
    let mut height = None;
    let mut patch_file = None;
    let end_of_header = loop {
        let line = lines.next().ok_or(Fault::Missing("the line `commands`, which ends the header,"))?;
        let side = |value| whole(value).map(Some).map_err(|fault| line.error(fault));
        match words(&line.text.to_ascii_lowercase())[..] {
            ["width", value] if width.is_none() => width = side(value)?,
            ["height", value] if height.is_none() => height = side(value)?,
            ["cost", "1", "octile"] => {}
            ["patch", _, ..] if patch_file.is_none() => patch_file = Some(line.text["patch".len()..].trim().to_owned()),
            ["commands"] => break line,
            _ => return Err(line.error(Fault::expected(HEADER, line.text))),
        }
    };
    let missing = |what| end_of_header.error(Fault::Missing(what));
    let width = width.ok_or_else(|| missing("the header's `width` line"))?;
    let height = height.ok_or_else(|| missing("the header's `height` line"))?;
    let patch_file = patch_file.ok_or_else(|| missing("the header's `patch` line"))?;
    let grid = Grid::filled(width, height, Terrain::FREE).map_err(|error| end_of_header.error(Fault::Rules(error)))?;
    let events: Vec<_> = lines.map(|line| event(line).map_err(|fault| line.error(fault))).collect::<Result<_, _>>()?;
    if !events.iter().any(|event| matches!(event, Event::Query(_))) {
        return Err(missing("a query after `commands`"));
    }
    Ok(DynamicScript { patch_file, grid, events })
}

fn event(line: Line<'_>) -> Result<Event, Fault> {
    let cell = |x, y| Ok(Cell::new(whole(x)?, whole(y)?));
    match words(line.text)[..] {
        ["P" | "p", _, number, x, y] => {
            Ok(Event::Patch { line: line.number, number: whole(number)? as usize, at: cell(x, y)? })
        }
        ["Q" | "q", _, start_x, start_y, goal_x, goal_y, length] => Ok(Event::Query(ScenarioQuery {
            line: line.number,
            start: cell(start_x, start_y)?,
            goal: cell(goal_x, goal_y)?,
            length: if length.parse() == Ok(-1.0) { f64::INFINITY } else { stated_length(length)? },
        })),
        _ => Err(Fault::expected(COMMAND, line.text)),
    }
}

/// Reads a file of patches: `type patch`, `patches N`, and then for each `patch NUMBER` and a MovingAI map.
///
/// # Errors
/// The first fault in the text, with its line.
pub fn read_patches(text: &str) -> Result<Vec<Grid>, InputError> {
    let mut lines = lines(text).peekable();
    let is_title =
        |line: &Line<'_>| line.text.get(.."patch".len()).is_some_and(|word| word.eq_ignore_ascii_case("patch"));
    let value_of = |line: Option<Line<'_>>, key: &str, form: &'static str| {
        let line = line.ok_or(Fault::Missing(form))?;
        match words(&line.text.to_ascii_lowercase())[..] {
            ["type", "patch"] if key == "type" => Ok(0),
            [word, value] if word == key && key != "type" => whole(value).map(|value| value as usize),
            _ => Err(Fault::expected(form, line.text)),
        }
        .map_err(|fault| line.error(fault))
    };
    value_of(lines.next(), "type", "`type patch`")?;
    let stated = value_of(lines.next(), "patches", "`patches N`")?;
    let mut patches = Vec::new();
    while let Some(title) = lines.next() {
        if value_of(Some(title), "patch", "`patch NUMBER`")? != patches.len() {
            return Err(title.error(Fault::expected("the patches in order, from 0", title.text)));
        }
        patches.push(movingai::read_grid(std::iter::from_fn(|| lines.next_if(|line| !is_title(line))), &[])?);
    }
    if patches.len() == stated {
        Ok(patches)
    } else {
        Err(Fault::WrongPatchCount { stated, found: patches.len() }.into())
    }
}

/// The first words of a line: one more than any line has.
fn words(line: &str) -> Vec<&str> {
    line.split_whitespace().take(8).collect()
}
