//! The arguments that say what the ground is made of.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use cli_common::input::{self, Input};
use cli_common::{output, text};
use maze::format::{self, Document, Reader};
use maze::{Cell, Grid, Terrain};

/// Room for the largest grid in UTF-16, with its line ends.
pub const MAX_FILE_BYTES: u64 = 1 << 30;

#[derive(clap::Args)]
#[command(next_help_heading = "Terrain")]
pub struct Ground {
    /// Read a character as ground of this cost, or as `wall`, such as ~=2.5; may be repeated
    #[arg(long = "cost", value_name = "CHARACTER=COST", value_parser = legend_entry, allow_hyphen_values = true)]
    costs: Vec<(char, Terrain)>,
    /// In an image, take the light pixels for the walls
    #[arg(long)]
    invert: bool,
    /// Lay another maze over this one, with its top left on a cell; may be repeated
    #[arg(long = "patch", value_name = "X,Y=FILE", value_parser = |text: &str| placed(text, |file| Ok(PathBuf::from(file))))]
    patches: Vec<(Cell, PathBuf)>,
    /// Then give a cell a cost, or make it a `wall`; may be repeated
    #[arg(long = "set", value_name = "X,Y=COST", value_parser = |text: &str| placed(text, terrain))]
    changes: Vec<(Cell, Terrain)>,
}

impl Ground {
    /// What is in `file`, or in the built-in maze, and its name. A `start` or `exits` replace its own.
    pub fn load(&self, file: Option<&Path>, start: Option<Cell>, exits: &[Cell]) -> anyhow::Result<(String, Document)> {
        let plain =
            self.costs.iter().fold(Reader::default(), |reader, &(character, cost)| reader.cost(character, cost));
        let plain = if self.invert { plain.invert() } else { plain };
        let reader = exits.iter().copied().fold(start.into_iter().fold(plain.clone(), Reader::start), Reader::exit);
        let (name, mut document) = match file {
            Some(path) => (input::name_of(path), read(path, &reader)?),
            None => {
                let example = Input::read_or(None, 0, maze::EXAMPLE)?;
                (example.name.clone(), example.parse(|text| reader.read(text))?)
            }
        };
        document.notices.iter().for_each(|notice| output::notice(format_args!("{name}: {notice}")));
        for (at, file) in &self.patches {
            document.grid.lay(&read(file, &plain)?.grid, *at).context(input::name_of(file))?;
        }
        for &(cell, terrain) in &self.changes {
            document.grid.set(cell, terrain).context("--set")?;
        }
        keep_to_land_or_water(&name, &mut document)?;
        leave_out_exits(&name, &mut document, "walled up", is_wall);
        Ok((name, document))
    }
}

/// Reads a maze from an image or a text.
pub fn read(path: &Path, reader: &Reader) -> anyhow::Result<Document> {
    let name = input::name_of(path);
    let bytes = input::read_bytes(path, MAX_FILE_BYTES)?;
    if format::is_image(&bytes) {
        return reader.read_image(&bytes).context(name);
    }
    let text = text::decode(&bytes).context(name.clone())?;
    drop(bytes);
    reader.read(&text).context(name)
}

fn is_wall(grid: &Grid, cell: Cell) -> bool {
    grid.get(cell) == Some(Terrain::WALL)
}

/// Drops the exits across the shore, which the grid holds as walls, and refuses them if there are no others.
fn keep_to_land_or_water(name: &str, document: &mut Document) -> anyhow::Result<()> {
    let first_end = document.start.or(document.exits.first().copied()).filter(|&end| document.grid.is_free(end));
    let (Some(water), Some(first_end)) = (document.water.clone(), first_end) else { return Ok(()) };
    let is_afloat = water.is_free(first_end);
    let reason = if is_afloat { "off the water that the route is on" } else { "on water that the route cannot enter" };
    let is_across = |grid: &Grid, exit| is_wall(grid, exit) && water.is_free(exit) != is_afloat;
    leave_out_exits(name, document, reason, is_across);
    match document.exits.first() {
        Some(&exit) if is_across(&document.grid, exit) => bail!("{name}: the exit {exit} is {reason}"),
        _ => Ok(()),
    }
}

/// Drops the exits that are `unusable`, with a notice of the `reason`. If that is all of them, they stay to be refused.
pub fn leave_out_exits(name: &str, document: &mut Document, reason: &str, unusable: impl Fn(&Grid, Cell) -> bool) {
    let (dropped, kept): (Vec<_>, Vec<_>) = document.exits.iter().partition(|&&exit| unusable(&document.grid, exit));
    if let (Some(first), false) = (dropped.first(), kept.is_empty()) {
        let others = if dropped.len() > 1 { format!(", as are {} more", dropped.len() - 1) } else { String::new() };
        output::notice(format_args!("{name}: the exit {first} is {reason}{others}"));
        document.exits = kept;
    }
}

pub fn cell(text: &str) -> Result<Cell, &'static str> {
    let parse = |(x, y): (&str, &str)| Some(Cell::new(x.trim().parse().ok()?, y.trim().parse().ok()?));
    text.split_once(',').and_then(parse).ok_or("expected a column and a row from 0, such as 12,7")
}

fn terrain(text: &str) -> Result<Terrain, String> {
    if text.trim().eq_ignore_ascii_case("wall") {
        return Ok(Terrain::WALL);
    }
    let cost = text.trim().parse().map_err(|_| "expected a cost with a decimal point, such as 2.5, or `wall`")?;
    Terrain::new(cost).map_err(|error| error.to_string())
}

fn placed<T>(text: &str, value: impl Fn(&str) -> Result<T, String>) -> Result<(Cell, T), String> {
    let (place, rest) = text.split_once('=').ok_or("expected a cell, `=` and what goes there")?;
    Ok((cell(place)?, value(rest)?))
}

fn legend_entry(text: &str) -> Result<(char, Terrain), String> {
    let mut characters = text.chars();
    match (characters.next(), characters.next()) {
        (Some(character), Some('=')) => Ok((character, terrain(characters.as_str())?)),
        _ => Err("expected one character, `=` and a cost, such as ~=2.5".to_owned()),
    }
}
