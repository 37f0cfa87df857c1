//! A card for each team and each ground, each on one page, for the notice board.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{RenderError, template};
use crate::model::{Record, Status};
use crate::order::OrderByKey;
use crate::words::{self, place_key};
use crate::{Fixture, Schedule};

const TEMPLATE: &str = include_str!("../../data/cards.html");
/// The height of a page that the rows may take, and its width, in points. They fit both A4 and Letter.
const PAGE_HEIGHT: f64 = 620.0;
const PAGE_WIDTH: f64 = 520.0;
/// The height of a row, and the width of a character, as multiples of the size of the type.
const ROW_HEIGHT: f64 = 1.6;
const CHARACTER_WIDTH: f64 = 0.6;
/// The sizes of type in points. A card that needs smaller type than this takes more pages.
const LARGEST_TYPE: f64 = 14.0;
const SMALLEST_TYPE: f64 = 4.0;
const MAX_COLUMNS: usize = 4;

#[derive(Serialize)]
struct Page<'a> {
    name: &'a str,
    cards: Vec<Card>,
}

#[derive(Serialize)]
struct Card {
    title: String,
    about: String,
    header: Vec<&'static str>,
    /// The lines, in as many columns as they need.
    columns: Vec<Vec<Line>>,
    type_size: String,
}

#[derive(Clone, Serialize)]
struct Line {
    cells: Vec<String>,
    is_marked: bool,
    is_off: bool,
}

/// A page to print, with a card for each team and then one for each ground. Dates and times are in the league's style.
///
/// # Errors
/// Only if the template engine refuses.
pub fn cards(schedule: &Schedule<'_>) -> Result<String, RenderError> {
    let league = schedule.league;
    let mut rows = schedule.rows();
    rows.retain(|(_, record)| record.status != Status::Cancelled);
    rows.order_by_key(|(game, _)| {
        (game.date_tbc || (game.event.is_some() && game.date.is_none()), game.when(), game.pitch)
    });
    let when = |game: &Fixture| {
        let round = || game.event.clone().unwrap_or(format!("Round {}", game.round));
        let date = Some(game.date_in(|date| league.style.date(date))).filter(|date| !date.is_empty());
        [date.unwrap_or_else(round), game.time_in(&league.style)]
    };
    let result = |game: &Fixture, record: &Record| match record.status {
        Status::Postponed => "postponed".to_owned(),
        _ => game.score().unwrap_or_default(),
    };
    let mut of_teams: Vec<Vec<Line>> = vec![Vec::new(); league.teams.len()];
    let mut of_grounds: BTreeMap<String, (&str, Vec<Line>)> = BTreeMap::new();
    for (game, record) in &rows {
        let line = |cells: Vec<String>, is_marked| Line {
            cells: when(game).into_iter().chain(cells).chain([result(game, record)]).collect(),
            is_marked,
            is_off: record.status == Status::Postponed,
        };
        let noted = |text: &str| game.event.as_ref().map_or(text.to_owned(), |name| format!("{text} ({name})"));
        let parts = [
            (Some(&game.home), "H", &game.away),
            (Some(&game.away), "A", &game.home),
            (game.duty.as_ref(), "duty", &game.title()),
        ];
        for (team, side, against) in parts {
            if let Some(&team) = team.and_then(|name| {
                league.team_index.get(&words::key(name)).filter(|&&team| league.teams[team].name == *name)
            }) {
                of_teams[team].push(line(vec![side.to_owned(), noted(against), game.place()], side == "H"));
            }
        }
        if let Some(ground) = game.ground.as_deref().filter(|name| !words::is_unknown(name)) {
            let cells = [game.pitch_name.clone(), Some(noted(&game.title())), game.division.clone(), game.duty.clone()];
            of_grounds
                .entry(place_key(ground))
                .or_insert((ground, Vec::new()))
                .1
                .push(line(cells.map(Option::unwrap_or_default).into(), false));
        }
    }
    let team_card = |team: usize| {
        let about =
            [Some(league.division_of(team).name.as_str()), league.ground_of(team).map(|ground| ground.name.as_str())];
        let about: Vec<&str> = about.into_iter().flatten().filter(|part| !part.is_empty()).collect();
        card(
            &league.teams[team].name,
            about.join(" · "),
            &["Date", "Time", "H/A", "Against", "Where", "Score"],
            &of_teams[team],
        )
    };
    let ground_card = |(name, lines): &(&str, Vec<Line>)| {
        card(
            name,
            words::counted(lines.len(), "game"),
            &["Date", "Time", "Pitch", "Game", "Division", "Duty", "Score"],
            lines,
        )
    };
    let teams = league.divisions.iter().flat_map(|division| &division.teams).map(team_card);
    let page = Page { name: league.name(), cards: teams.chain(of_grounds.values().map(ground_card)).collect() };
    template::fill(TEMPLATE, &page)
}

/// Leaves out the cells that no line uses, and takes the number of columns that allows the largest type.
fn card(title: &str, about: String, header: &[&'static str], lines: &[Line]) -> Card {
    let width = |at: usize| lines.iter().map(|line| line.cells[at].chars().count()).max().unwrap_or(0);
    // Scores can be written in.
    let used: Vec<usize> = (0..header.len()).filter(|&at| width(at) > 0 || at + 1 == header.len()).collect();
    let characters: usize = used.iter().map(|&at| width(at).max(header[at].len()) + 2).sum();
    let size_in = |columns: usize| {
        let by_height = PAGE_HEIGHT / (ROW_HEIGHT * (lines.len().div_ceil(columns) + 1) as f64);
        by_height.min(PAGE_WIDTH / (CHARACTER_WIDTH * (columns * (characters + 2)) as f64)).min(LARGEST_TYPE)
    };
    let best = (1..=MAX_COLUMNS).rev().max_by(|&a, &b| size_in(a).total_cmp(&size_in(b)));
    let columns = best.filter(|&columns| size_in(columns) >= SMALLEST_TYPE).unwrap_or(1);
    let narrowed = |line: &Line| Line { cells: used.iter().map(|&at| line.cells[at].clone()).collect(), ..*line };
    Card {
        title: title.to_owned(),
        about,
        header: used.iter().map(|&at| header[at]).collect(),
        columns: lines
            .chunks(lines.len().div_ceil(columns).max(1))
            .map(|part| part.iter().map(narrowed).collect())
            .collect(),
        type_size: format!("{:.1}", size_in(columns).max(SMALLEST_TYPE)),
    }
}
