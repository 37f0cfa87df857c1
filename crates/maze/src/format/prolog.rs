//! The course's Prolog facts. Positions are `pos(Row, Column)`, counted from 1.
//!
//! Students keep other clauses in the same file, so those are skipped, unless skipping could lose
//! a part of the maze: a rule for one of the five facts, a near miss of a name, or an unknown fact
//! about a position.

use std::fmt::Write;

use winnow::ascii::{Caseless, digit1, multispace1};
use winnow::combinator::{alt, delimited, eof, not, peek, preceded, repeat, separated, separated_pair, terminated};
use winnow::prelude::*;
use winnow::token::{any, take_till, take_until, take_while};

use super::{Document, Fault, Format, InputError, line_end};
use crate::{Cell, Grid, Maze, Terrain};

const ROWS: &str = "num_righe";
const COLUMNS: &str = "num_colonne";
const START: &str = "iniziale";
const EXIT: &str = "finale";
const WALL: &str = "occupata";
const NAMES: [&str; 5] = [ROWS, COLUMNS, START, EXIT, WALL];

/// Row and column, as written.
type Position = (u64, u64);

/// What the file says, each with its line.
#[derive(Default)]
struct Facts {
    rows: Option<(u64, usize)>,
    columns: Option<(u64, usize)>,
    start: Option<(Position, usize)>,
    exits: Vec<(Position, usize)>,
    walls: Vec<(Position, usize)>,
}

pub fn read(text: &str) -> Result<Document, InputError> {
    let (mut facts, mut rest) = (Facts::default(), text.trim_start_matches('\u{feff}'));
    let (line_end, mut line) = (line_end(text), 1);
    loop {
        line += layout.take().parse_next(&mut rest).unwrap_or_default().matches(line_end).count();
        if rest.is_empty() {
            return facts.into_document();
        }
        let unfinished = Fault::expected("a clause that ends with a full stop", rest);
        let clause = clause.parse_next(&mut rest).map_err(|_| error_on(line, unfinished))?;
        facts.learn(clause, line).map_err(|fault| error_on(line, fault))?;
        line += clause.matches(line_end).count();
    }
}

impl Facts {
    fn learn(&mut self, clause: &str, line: usize) -> Result<(), Fault> {
        let mut arguments = clause;
        let name = name.parse_next(&mut arguments).unwrap_or_default().to_ascii_lowercase();
        let Some(&known) = NAMES.iter().find(|known| **known == name) else {
            return check_skippable(clause, &name);
        };
        let malformed =
            |example| if clause.contains(":-") { Fault::Rule(known) } else { Fault::expected(example, clause) };
        if known == ROWS || known == COLUMNS {
            let count = fact_of(number).parse(arguments).map_err(|_| malformed("a fact such as `num_righe(10).`"))?;
            return set_once(if known == ROWS { &mut self.rows } else { &mut self.columns }, (count, line), known);
        }
        let cells =
            fact_of(positions).parse(arguments).map_err(|_| malformed("a fact such as `occupata(pos(2,5)).`"))?;
        let mut cells = cells.into_iter().map(|position| (position, line));
        match known {
            START => cells.try_for_each(|cell| set_once(&mut self.start, cell, START))?,
            EXIT => self.exits.extend(cells),
            _ => self.walls.extend(cells),
        }
        Ok(())
    }

    fn into_document(self) -> Result<Document, InputError> {
        let (rows, size_line) = self.rows.ok_or(Fault::Missing("the fact `num_righe(N).`"))?;
        let (columns, _) = self.columns.ok_or(Fault::Missing("the fact `num_colonne(N).`"))?;
        let area = Grid::area(columns, rows).map_err(|error| error_on(size_line, Fault::Rules(error)))?;
        let locate = |((row, column), line): (Position, usize)| {
            if (1..=rows).contains(&row) && (1..=columns).contains(&column) {
                return Ok(Cell::new(column as u32 - 1, row as u32 - 1));
            }
            Err(error_on(line, Fault::PositionOutside { row, column, rows: rows as u32, columns: columns as u32 }))
        };
        let mut cells = vec![Terrain::FREE; area];
        for wall in self.walls {
            let Cell { x, y } = locate(wall)?;
            cells[y as usize * columns as usize + x as usize] = Terrain::WALL;
        }
        let grid = Grid::from_rows(columns as usize, cells).map_err(Fault::Rules)?;
        let end_point = |role, fact @ ((row, column), line)| match locate(fact)? {
            cell if grid.is_free(cell) => Ok(cell),
            _ => Err(error_on(line, Fault::PositionBlocked { role, row, column })),
        };
        let start = self.start.map(|start| end_point("start", start)).transpose()?;
        let exits = self.exits.into_iter().map(|exit| end_point("exit", exit)).collect::<Result<_, _>>()?;
        Ok(Document { format: Format::Prolog, grid, start, exits })
    }
}

fn set_once<T: PartialEq + Copy>(
    slot: &mut Option<(T, usize)>,
    fact: (T, usize),
    name: &'static str,
) -> Result<(), Fault> {
    if slot.get_or_insert(fact).0 == fact.0 { Ok(()) } else { Err(Fault::Contradiction(name)) }
}

/// Requires that a clause which is none of the five facts has no bearing on the maze.
fn check_skippable(clause: &str, name: &str) -> Result<(), Fault> {
    let lowered = clause.to_ascii_lowercase();
    if name.is_empty() {
        if !clause.starts_with(":-") {
            return Err(Fault::expected("a fact such as `occupata(pos(2,5)).`", clause));
        }
        let asserted = NAMES.into_iter().find(|known| lowered.contains("assert") && lowered.contains(known));
        return asserted.map_or(Ok(()), |known| Err(Fault::Rule(known)));
    }
    let distance = |known: &&str| strsim::levenshtein(known, &name[..name.len().min(40)]);
    let is_fact = !clause.contains(":-");
    let names_a_cell = lowered.match_indices("pos").any(|(at, _)| position.parse_next(&mut &lowered[at..]).is_ok());
    let arguments = clause.split_once('(').and_then(|(_, rest)| rest.split_once(')')).map_or("", |(inside, _)| inside);
    let is_pair = arguments.split(',').map(|part| part.trim().parse::<u64>().is_ok()).eq([true, true]);
    let names_a_cell = names_a_cell || is_pair;
    match NAMES.into_iter().min_by_key(distance) {
        _ if distance(&WALL) <= 2 => Err(Fault::UnknownFact { name: common::words::excerpt(name), nearest: WALL }),
        Some(nearest) if is_fact && distance(&nearest) <= 2 => {
            Err(Fault::UnknownFact { name: common::words::excerpt(name), nearest })
        }
        _ if is_fact && names_a_cell => Err(Fault::UnknownFact { name: common::words::excerpt(name), nearest: WALL }),
        _ => Ok(()),
    }
}

/// Spaces and comments, perhaps none.
fn layout(input: &mut &str) -> winnow::Result<()> {
    repeat(0.., alt((multispace1.void(), comment))).parse_next(input)
}

fn comment(input: &mut &str) -> winnow::Result<()> {
    alt((('%', take_till(0.., ['\n', '\r'])).void(), ("/*", take_until(0.., "*/"), "*/").void())).parse_next(input)
}

/// Everything up to and including a full stop that is outside quotes and comments.
fn clause<'a>(input: &mut &'a str) -> winnow::Result<&'a str> {
    let full_stop = || ('.', peek(alt((multispace1, "%", "/*", eof, fact_name))));
    let quoted = |mark: char| (mark, take_till(0.., [mark, '\n']), mark).void();
    let piece =
        alt((comment, quoted('\''), quoted('"'), ("=..").void(), preceded((not(full_stop()), not("/*")), any).void()));
    (repeat::<_, _, (), _, _>(0.., piece), full_stop()).take().parse_next(input)
}

/// One of the five names, which may follow a full stop without a space.
fn fact_name<'a>(input: &mut &'a str) -> winnow::Result<&'a str> {
    name.verify(|name: &str| NAMES.iter().any(|known| known.eq_ignore_ascii_case(name))).parse_next(input)
}

fn name<'a>(input: &mut &'a str) -> winnow::Result<&'a str> {
    take_while(1.., |sign: char| sign.is_ascii_alphanumeric() || sign == '_').parse_next(input)
}

/// `sign` with any layout around it.
fn mark<'a>(sign: char) -> impl Parser<&'a str, (), winnow::error::ContextError> {
    (layout, sign, layout).void()
}

/// What follows a fact's name: one argument in brackets, and a full stop.
fn fact_of<'a, T>(
    argument: fn(&mut &'a str) -> winnow::Result<T>,
) -> impl Parser<&'a str, T, winnow::error::ContextError> {
    terminated(delimited(mark('('), argument, mark(')')), '.')
}

fn number(input: &mut &str) -> winnow::Result<u64> {
    digit1.parse_to().parse_next(input)
}

fn position(input: &mut &str) -> winnow::Result<Position> {
    delimited((Caseless("pos"), mark('(')), separated_pair(number, mark(','), number), mark(')')).parse_next(input)
}

/// One position, or a list of them.
fn positions(input: &mut &str) -> winnow::Result<Vec<Position>> {
    alt((position.map(|only| vec![only]), delimited(mark('['), separated(0.., position, mark(',')), mark(']'))))
        .parse_next(input)
}

pub fn write(maze: &Maze) -> String {
    let grid = maze.grid();
    let walls = (0..grid.cells().len()).map(|index| grid.cell(index)).filter(|&cell| !grid.is_free(cell));
    let ends = std::iter::once((START, maze.start())).chain(maze.exits().iter().map(|&exit| (EXIT, exit)));
    let mut text = format!("{ROWS}({}).\n{COLUMNS}({}).\n", grid.height(), grid.width());
    for (name, Cell { x, y }) in ends.chain(walls.map(|wall| (WALL, wall))) {
        let _ = writeln!(text, "{name}(pos({},{})).", y + 1, x + 1);
    }
    text
}

fn error_on(line: usize, fault: Fault) -> InputError {
    InputError::from(fault).on_line(line)
}
