//! A schedule in a CSV file or a workbook: which column is which.

use common::tables::{Column, OtherSheet, Table, cell_name};

use super::named::Named;
use super::record;
use super::row::{COLUMNS, FIELDS, Field, Row};
use crate::InputError;
use crate::format::section::agree;
use crate::format::{SHEET_NAMES, times, values};
use crate::model::DateOrder;
use crate::platform::Layout;
use crate::value::Value;
use crate::words::{self, key, quote};

/// What holds for a whole schedule, though a table has it on every row.
const SETTINGS: [Column; 3] =
    [("name", &["league_name"]), ("season", &["first_season"]), ("time_zone", &["time_zone", "timezone"])];
/// The columns of a platform that only repeat when a game is, and would be stale once it moved.
const DERIVED: [&str; 3] = ["end time", "end date", "duration"];

pub fn from_csv(text: &str) -> Result<Named, InputError> {
    either(Table::from_csv(text, &COLUMNS[..2], COLUMNS), || Table::headless_csv(text, Layout::TopScore.titles()))
}

pub fn from_workbook(bytes: &[u8], sheet: Option<&str>) -> Result<Named, InputError> {
    let titled = Table::from_sheet(bytes, sheet, &COLUMNS[..2], COLUMNS);
    if let Ok(table) = &titled
        && let (None, Some(own)) = (sheet, table.sheet())
    {
        let rivals = table.other_sheets().iter().filter(|sheet| sheet.is_rival).map(|sheet| sheet.name.as_str());
        let names = words::list([own].into_iter().chain(rivals).map(quote), "and");
        return Err(InputError::invalid(format!(
            "the sheets {names} hold games; choose one with --sheet, or hide the rest"
        )));
    }
    either(titled, || Table::headless_xlsx(bytes, Layout::TopScore.titles()).filter(|_| sheet.is_none()))
}

/// A table with no header is taken for TopScore's if it has dates where that has.
fn either(titled: Result<Table, InputError>, bare: impl Fn() -> Option<Table>) -> Result<Named, InputError> {
    let has_dates = |table: &Table| table.verbatim(2).first().is_some_and(|cell| times::looks_like_date(cell));
    read(&titled.or_else(|error| bare().filter(has_dates).ok_or(error))?)
}

/// Whether most of those `cells` that hold anything are such.
fn are_mostly(cells: &[String], is_such: impl Fn(&str) -> bool) -> bool {
    let filled = || cells.iter().filter(|cell| !words::is_unknown(cell));
    2 * filled().filter(|cell| is_such(cell)).count() > filled().count()
}

fn read(table: &Table) -> Result<Named, InputError> {
    let titles = table.titles();
    let mut named = Named { layout: Layout::shown_by(&titles), ..Named::default() };
    let is_football_data = ["div", "hometeam"].iter().all(|wanted| titles.iter().any(|title| key(title) == *wanted));
    named.header_order = named.layout.and_then(Layout::date_order).or(is_football_data.then_some(DateOrder::DayFirst));
    let mut places = find_fields(table, &titles)?;
    let settings = SETTINGS.iter().map(|column| table.find(column)).collect::<Result<Vec<_>, _>>()?;
    let is_derived = |at: usize| named.layout.is_some() && DERIVED.contains(&key(&titles[at]).as_str());
    let is_void = |at: usize| titles[at].is_empty() && table.verbatim(at).iter().all(String::is_empty);
    let is_own = |&at: &usize| {
        !places.iter().chain(&settings).any(|&place| place == Some(at)) && !is_derived(at) && !is_void(at)
    };
    let mut own: Vec<usize> = (0..titles.len()).filter(is_own).collect();
    named.notices = adopt_date_column(table, &titles, &mut places[Field::Date as usize], &mut own)?;

    let lines: Vec<usize> = table.column(&COLUMNS[0])?.iter().map(|cell| cell.line).collect();
    let mut rows: Vec<Row> = lines.iter().copied().map(Row::numbered).collect();
    for ((&field, column), place) in FIELDS.iter().zip(COLUMNS).zip(&places) {
        let cells: Vec<Value> = match *place {
            None => lines.iter().map(|&line| Value::new("", Some(line))).collect(),
            Some(_) if table.find(column).ok() == Some(*place) => values(table, column)?,
            Some(at) => {
                table.verbatim(at).iter().zip(&lines).map(|(text, &line)| Value::new(text, Some(line))).collect()
            }
        };
        rows.iter_mut().zip(cells).for_each(|(row, cell)| row[field] = cell);
    }
    for &at in &own {
        // Two columns must not share a title, since JSON and a replaced file go by titles.
        let letters = cell_name(at, 0).trim_end_matches('0').to_owned();
        let title = Some(titles[at].clone()).filter(|title| !title.is_empty()).unwrap_or(format!("column {letters}"));
        named.columns.push(if named.columns.contains(&title) { format!("{title} ({letters})") } else { title });
        rows.iter_mut().zip(table.verbatim(at)).for_each(|(row, cell)| row.own.push(cell));
    }
    if let Some(layout) = named.layout {
        read_lengths(table, &titles, layout, &mut rows);
    }
    SETTINGS.iter().try_for_each(|column| agree(&mut named.settings, column.0, values(table, column)?))?;
    named.name = named.settings.text("name")?;
    named.places = places;
    let is_own = |sheet: &&OtherSheet| !SHEET_NAMES.contains(&sheet.name.as_str()) || sheet.has_strays;
    let own_sheet =
        table.other_sheets().iter().find(is_own).map(|sheet| format!("what is on the sheet {}", quote(&sheet.name)));
    let in_cells = table.has_comments().then_some("comments on cells").or(table.has_formulas().then_some("formulas"));
    named.addition = own_sheet.or(in_cells.map(str::to_owned));
    named.with_rows(rows)
}

/// The place of each field.
fn find_fields(table: &Table, titles: &[String]) -> Result<Vec<Option<usize>>, InputError> {
    let scores: Vec<usize> = (0..titles.len()).filter(|&at| key(&titles[at]) == "score").collect();
    let place = |(&field, column): (&Field, &Column)| match (field, &scores[..]) {
        (Field::HomeScore, &[at, _]) | (Field::AwayScore, &[_, at]) => Ok(Some(at)),
        (Field::Score, [_, _]) => Ok(None),
        _ => table.find(column),
    };
    let mut places = FIELDS.iter().zip(COLUMNS).map(place).collect::<Result<Vec<_>, _>>()?;
    // A `result` may hold letters, and a `match day` may hold dates or the days of the week.
    let holds = |field: Field, is_such: &dyn Fn(&str) -> bool| {
        places[field as usize].is_some_and(|at| table.verbatim(at).iter().any(|cell| is_such(cell)))
    };
    let is_filled = |cell: &str| !cell.is_empty();
    let is_other_score = holds(Field::Score, &is_filled) && !holds(Field::Score, &record::is_score);
    let is_day = |cell: &str| times::looks_like_date(cell) || times::weekday(&Value::new(cell, None)).is_ok();
    let is_other_round = places[Field::Round as usize].is_some_and(|at| are_mostly(&table.verbatim(at), is_day));
    for (field, is_other) in [(Field::Score, is_other_score), (Field::Round, is_other_round)] {
        places[field as usize].take_if(|_| is_other);
    }
    Ok(places)
}

/// A column of dates is never passed over. It gives the games' dates if no other does, and otherwise gets a notice.
fn adopt_date_column(
    table: &Table,
    titles: &[String],
    date: &mut Option<usize>,
    own: &mut Vec<usize>,
) -> Result<Vec<String>, InputError> {
    let dated: Vec<usize> =
        own.iter().copied().filter(|&at| are_mostly(&table.verbatim(at), times::looks_like_date)).collect();
    let names = words::list(dated.iter().map(|&at| quote(&titles[at])), "and");
    match (*date, &dated[..]) {
        (_, []) => Ok(Vec::new()),
        (Some(at), _) => Ok(vec![format!(
            "the games' dates are those under {}; those under {names} are only kept",
            quote(&titles[at])
        )]),
        (None, &[only]) => {
            *date = Some(only);
            own.retain(|&at| at != only);
            Ok(vec![format!("the games' dates are taken to be those under {names}")])
        }
        (None, _) => Err(InputError::invalid(format!(
            "the columns {names} hold dates; call the one with the games' dates `date`"
        ))),
    }
}

/// A platform gives the length of a game, or its end.
fn read_lengths(table: &Table, titles: &[String], layout: Layout, rows: &mut [Row]) {
    let title = if layout.has_title("duration") { "duration" } else { "end time" };
    let Some(at) = titles.iter().position(|own| key(own) == title) else { return };
    for (row, cell) in rows.iter_mut().zip(table.verbatim(at)) {
        let until_end = || {
            let length =
                times::time(&row[Field::KickOff]).ok()?.duration_until(times::time(&Value::new(&cell, None)).ok()?);
            Some(length.as_mins().rem_euclid(24 * 60))
        };
        let minutes = cell.parse::<i64>().ok().or_else(until_end).filter(|minutes| (1..=24 * 60).contains(minutes));
        row[Field::Minutes].text = minutes.map_or(String::new(), |minutes| minutes.to_string());
    }
}
