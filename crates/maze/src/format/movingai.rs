//! MovingAI maps: `type octile`, `height H`, `width W`, `map`, and then the rows.

use super::document::{Document, Format};
use super::error::Fault;
use super::lines::{Line, lines};
use super::rows::{self, Alphabet};
use crate::rules::Code;
use crate::{Grid, InputError, Terrain};

const LEGEND: &str = "`.`, `G` and `S` for ground, `W` for water, and `@`, `O` and `T` for obstacles";

pub fn read(text: &str, costs: &[(u8, Terrain)]) -> Result<Document, InputError> {
    let grid = read_grid(lines(text), costs)?;
    let mut document = Document::new(Format::MovingAi, grid, None, Vec::new());
    let is_wet = |row: Line<'_>| row.text.len() == document.grid.width() as usize && row.text.contains(['W', 'w']);
    let rows = || lines(text).skip_while(|line| !line.text.eq_ignore_ascii_case("map")).skip(1);
    if rows().any(is_wet) && !costs.iter().any(|(character, _)| character.eq_ignore_ascii_case(&b'W')) {
        let code = |character: u8| if character.eq_ignore_ascii_case(&b'W') { Code::FREE } else { Code::WALL };
        let codes = rows().flat_map(|row| row.text.bytes().map(code)).collect();
        document.water = Some(Grid::from_codes(document.grid.width() as usize, codes)?);
    }
    Ok(document)
}

/// Reads a header and its rows, which are all of `lines`.
pub fn read_grid<'a>(mut lines: impl Iterator<Item = Line<'a>>, costs: &[(u8, Terrain)]) -> Result<Grid, InputError> {
    let Header { width, height, height_line } = read_header(&mut lines)?;
    Grid::area(width, height).map_err(|error| height_line.error(Fault::Rules(error)))?;

    // Water cannot be entered from land, so in the grid of the land it is a wall.
    let characters = b".GS"
        .map(|character| (character, Terrain::FREE))
        .into_iter()
        .chain(b"@OTW".map(|character| (character, Terrain::WALL)))
        .chain(costs.iter().copied());
    let mut rows = lines.peekable();
    let wrong_height = |found| height_line.error(Fault::WrongHeight { stated: height, found });
    rows.peek().ok_or_else(|| wrong_height(0))?;
    let grid = Alphabet::new(characters, LEGEND).read(rows, width as usize, "the header gives a width of")?;
    if u64::from(grid.height()) != height {
        return Err(wrong_height(grid.height() as usize));
    }
    Ok(grid)
}

struct Header<'a> {
    width: u64,
    height: u64,
    /// The line that states the height, at which errors of size are reported.
    height_line: Line<'a>,
}

fn read_header<'a>(lines: &mut impl Iterator<Item = Line<'a>>) -> Result<Header<'a>, InputError> {
    let mut width = None;
    let mut height = None;
    for line in lines {
        let lowered = line.text.to_ascii_lowercase();
        let (name, side, value) = match lowered.split_whitespace().take(3).collect::<Vec<_>>()[..] {
            ["type", "octile"] => continue,
            ["type", "patch"] => return Err(line.error(Fault::IsPatches)),
            ["map"] => {
                let missing = |what| line.error(Fault::Missing(what));
                let (width, _) = width.ok_or_else(|| missing("the header's `width` line"))?;
                let (height, height_line) = height.ok_or_else(|| missing("the header's `height` line"))?;
                return Ok(Header { width, height, height_line });
            }
            ["width", value] => ("the width", &mut width, value),
            ["height", value] => ("the height", &mut height, value),
            _ => return Err(line.error(Fault::expected("`type octile`, `height N`, `width N` or `map`", line.text))),
        };
        let value: u64 = value.parse().map_err(|_| line.error(Fault::expected("a whole number", value)))?;
        if side.replace((value, line)).is_some_and(|(earlier, _)| earlier != value) {
            return Err(line.error(Fault::Contradiction(name)));
        }
    }
    Err(Fault::Missing("the line `map`, which ends the header,").into())
}

pub fn write(grid: &Grid) -> String {
    let mut text = format!("type octile\nheight {}\nwidth {}\nmap\n", grid.height(), grid.width());
    text.extend(
        rows::write(grid, |terrain| if terrain == Terrain::WALL { b'@' } else { b'.' }).into_iter().map(char::from),
    );
    text
}
