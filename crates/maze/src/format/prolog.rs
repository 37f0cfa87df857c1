//! The course's Prolog facts. Positions are `pos(Row, Column)`, counted from 1.
//!
//! Students keep other clauses in the same file, so those are skipped, unless skipping could lose
//! a part of the maze; see [`check_skippable`].

use std::fmt::Write;

use winnow::ascii::{Caseless, digit1, multispace1};
use winnow::combinator::{alt, delimited, eof, not, peek, preceded, repeat, separated, separated_pair, terminated};
use winnow::prelude::*;
use winnow::token::{any, take_till, take_until, take_while};

use super::document::{Document, Format};
use super::error::Fault;
use crate::rules::Code;
use crate::{Cell, Grid, InputError, Maze};

const ROWS: &str = "num_righe";
const COLUMNS: &str = "num_colonne";
/// Most students shorten it so.
const SHORT_COLUMNS: &str = "num_col";
const START: &str = "iniziale";
const EXIT: &str = "finale";
const WALL: &str = "occupata";
const NAMES: [&str; 5] = [ROWS, COLUMNS, START, EXIT, WALL];

/// How the Italian and English words for a wall begin.
const WALL_STEMS: [&str; 9] = ["muro", "muri", "ostacol", "occup", "paret", "blocc", "wall", "obstacle", "block"];
/// The directives that read another file.
const LOADERS: [&str; 6] = ["include", "consult", "reconsult", "ensure_loaded", "load_files", "use_module"];

/// A name within this Levenshtein distance of a known fact is taken for a misspelling of it.
const MAX_TYPO_DISTANCE: usize = 2;
/// Only this many bytes of a name are compared, which bounds the time spent on a very long one.
const MAX_COMPARED_BYTES: usize = 40;

/// A position as it is written, counted from 1.
#[derive(Clone, Copy, PartialEq)]
struct Position {
    row: u64,
    column: u64,
}

/// The argument of a fact, and the line that states it.
#[derive(Clone, Copy)]
struct Fact<T> {
    value: T,
    line: usize,
}

#[derive(Default)]
struct Facts {
    rows: Option<Fact<u64>>,
    columns: Option<Fact<u64>>,
    start: Option<Fact<Position>>,
    exits: Vec<Fact<Position>>,
    walls: Vec<Fact<Position>>,
}

pub fn read(text: &str) -> Result<Document, InputError> {
    let mut facts = Facts::default();
    let mut rest = text;
    let mut line = 1;
    loop {
        line += layout.take().parse_next(&mut rest).unwrap_or_default().matches('\n').count();
        if rest.is_empty() {
            return facts.into_document();
        }
        let unfinished = Fault::expected("a clause that ends with a full stop", rest);
        let clause = clause.parse_next(&mut rest).map_err(|_| error_on(line, unfinished))?;
        facts.add_clause(clause, line).map_err(|fault| error_on(line, fault))?;
        line += clause.matches('\n').count();
    }
}

impl Facts {
    fn add_clause(&mut self, clause: &str, line: usize) -> Result<(), Fault> {
        let mut arguments = clause;
        let name = name.parse_next(&mut arguments).unwrap_or_default().to_ascii_lowercase();
        let Some(known) = known_name(&name) else {
            return check_skippable(clause, &name);
        };
        let malformed =
            |example| if clause.contains(":-") { Fault::Rule(known) } else { Fault::expected(example, clause) };
        if known == ROWS || known == COLUMNS {
            let count = fact_of(number).parse(arguments).map_err(|_| malformed("a fact such as `num_righe(10).`"))?;
            return set_once(
                if known == ROWS { &mut self.rows } else { &mut self.columns },
                Fact { value: count, line },
                known,
            );
        }
        let cells =
            fact_of(positions).parse(arguments).map_err(|_| malformed("a fact such as `occupata(pos(2,5)).`"))?;
        let mut cells = cells.into_iter().map(|value| Fact { value, line });
        match known {
            START => cells.try_for_each(|cell| set_once(&mut self.start, cell, START))?,
            EXIT => self.exits.extend(cells),
            _ => self.walls.extend(cells),
        }
        Ok(())
    }

    fn into_document(self) -> Result<Document, InputError> {
        let Fact { value: rows, line: size_line } = self.rows.ok_or(Fault::Missing("the fact `num_righe(N).`"))?;
        let Fact { value: columns, .. } = self.columns.ok_or(Fault::Missing("the fact `num_colonne(N).`"))?;
        let area = Grid::area(columns, rows).map_err(|error| error_on(size_line, Fault::Rules(error)))?;
        let locate = |Fact { value: Position { row, column }, line }| {
            if (1..=rows).contains(&row) && (1..=columns).contains(&column) {
                return Ok(Cell::new(column as u32 - 1, row as u32 - 1));
            }
            Err(error_on(line, Fault::PositionOutside { row, column, rows: rows as u32, columns: columns as u32 }))
        };
        let mut cells = vec![Code::FREE; area];
        for wall in self.walls {
            let Cell { x, y } = locate(wall)?;
            cells[y as usize * columns as usize + x as usize] = Code::WALL;
        }
        let grid = Grid::from_codes(columns as usize, cells).map_err(Fault::Rules)?;
        let end_point = |role, fact @ Fact { value: Position { row, column }, line }| match locate(fact)? {
            cell if grid.is_free(cell) => Ok(cell),
            _ => Err(error_on(line, Fault::PositionBlocked { role, row, column })),
        };
        let start = self.start.map(|start| end_point("start", start)).transpose()?;
        let exits = self.exits.into_iter().map(|exit| end_point("exit", exit)).collect::<Result<_, _>>()?;
        Ok(Document::new(Format::Prolog, grid, start, exits))
    }
}

/// The one of the five facts that `name` stands for.
fn known_name(name: &str) -> Option<&'static str> {
    let name = if name.eq_ignore_ascii_case(SHORT_COLUMNS) { COLUMNS } else { name };
    NAMES.into_iter().find(|known| known.eq_ignore_ascii_case(name))
}

/// Stores `fact`. A fact may be repeated, but only with the same value.
fn set_once<T: PartialEq + Copy>(slot: &mut Option<Fact<T>>, fact: Fact<T>, name: &'static str) -> Result<(), Fault> {
    if slot.get_or_insert(fact).value == fact.value { Ok(()) } else { Err(Fault::Contradiction(name)) }
}

/// Rejects a clause that is none of the five facts, but might describe part of the maze. That is so if it loads or
/// asserts other clauses, if its name resembles one of the five or a word for "wall", or if it selects particular
/// cells.
fn check_skippable(clause: &str, name: &str) -> Result<(), Fault> {
    let lowered = clause.to_ascii_lowercase();
    let (head, body) = lowered.split_once(":-").unwrap_or((&lowered, ""));
    if name.is_empty() && !head.is_empty() {
        return Err(Fault::expected("a fact such as `occupata(pos(2,5)).`", clause));
    }
    let calls = |wanted: &dyn Fn(&str) -> bool| words(body).any(wanted);
    if calls(&|word| word.starts_with("assert") || word.starts_with("retract"))
        && let Some(changed) =
            words(body).find(|&word| is_wall_word(word) || (name.is_empty() && NAMES.contains(&word)))
    {
        return Err(Fault::Rule(NAMES.into_iter().find(|&known| known == changed).unwrap_or(WALL)));
    }
    if name.is_empty() {
        let loads = body.trim_start().starts_with('[') || calls(&|word| LOADERS.contains(&word));
        return if loads && !calls(&|word| word == "library") { Err(Fault::Include) } else { Ok(()) };
    }
    let distance = |known: &&str| strsim::levenshtein(known, &name[..name.len().min(MAX_COMPARED_BYTES)]);
    let unknown = |nearest| Err(Fault::UnknownFact { name: common::words::excerpt(name), nearest });
    let is_number = |word: &str| word.bytes().all(|digit| digit.is_ascii_digit());
    let numbers = words(head).filter(|word| is_number(word)).count();
    // Two kinds of rule are harmless: one that only consults the walls or the end points, and one whose head has more
    // arguments than a single cell, as the rules for moves do.
    let is_about_a_cell = matches!(words(head).skip(1).collect::<Vec<_>>()[..], ["pos", _, _] | [_, _]);
    let is_derived = calls(&|word| [WALL, START, EXIT].contains(&word));
    let picks_cells = is_about_a_cell
        && (numbers > 0 || calls(&|word| ["between", "member"].contains(&word)) || has_assigned_number(body));
    match NAMES.into_iter().min_by_key(distance) {
        _ if distance(&WALL) <= MAX_TYPO_DISTANCE => unknown(WALL),
        Some(nearest) if body.is_empty() && distance(&nearest) <= MAX_TYPO_DISTANCE => unknown(nearest),
        _ if is_derived => Ok(()),
        _ if is_wall_word(name) || picks_cells || (body.is_empty() && numbers >= 2) => unknown(WALL),
        _ => Ok(()),
    }
}

/// The names, variables and numbers in `text`.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_ascii_alphanumeric() && character != '_').filter(|word| !word.is_empty())
}

fn is_wall_word(name: &str) -> bool {
    name.split('_').any(|part| WALL_STEMS.iter().any(|stem| part.starts_with(stem)))
}

/// Whether `body` has something like `C = 2`.
fn has_assigned_number(body: &str) -> bool {
    let packed: String = body.split_whitespace().collect();
    packed.match_indices('=').any(|(at, _)| {
        !packed[..at].ends_with(['>', '\\'])
            && packed[at + 1..].starts_with(|character: char| character.is_ascii_digit())
    })
}

/// Spaces and comments, perhaps none.
fn layout(input: &mut &str) -> winnow::Result<()> {
    repeat(0.., alt((multispace1.void(), comment))).parse_next(input)
}

fn comment(input: &mut &str) -> winnow::Result<()> {
    alt((('%', take_till(0.., '\n')).void(), ("/*", take_until(0.., "*/"), "*/").void())).parse_next(input)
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
    name.verify(|name: &str| known_name(name).is_some()).parse_next(input)
}

fn name<'a>(input: &mut &'a str) -> winnow::Result<&'a str> {
    take_while(1.., |character: char| character.is_ascii_alphanumeric() || character == '_').parse_next(input)
}

/// `character` with any layout around it.
fn token<'a>(character: char) -> impl Parser<&'a str, (), winnow::error::ContextError> {
    (layout, character, layout).void()
}

/// What follows a fact's name: one argument in brackets, and a full stop.
fn fact_of<'a, T>(
    argument: fn(&mut &'a str) -> winnow::Result<T>,
) -> impl Parser<&'a str, T, winnow::error::ContextError> {
    terminated(delimited(token('('), argument, token(')')), '.')
}

fn number(input: &mut &str) -> winnow::Result<u64> {
    digit1.parse_to().parse_next(input)
}

fn position(input: &mut &str) -> winnow::Result<Position> {
    let (row, column) =
        delimited((Caseless("pos"), token('(')), separated_pair(number, token(','), number), token(')'))
            .parse_next(input)?;
    Ok(Position { row, column })
}

/// One position, or a list of them.
fn positions(input: &mut &str) -> winnow::Result<Vec<Position>> {
    alt((position.map(|only| vec![only]), delimited(token('['), separated(0.., position, token(',')), token(']'))))
        .parse_next(input)
}

pub fn write(maze: &Maze) -> String {
    let grid = maze.grid();
    let walls = grid.bounds().cells().filter(|&cell| !grid.is_free(cell));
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
