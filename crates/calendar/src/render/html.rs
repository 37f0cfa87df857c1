//! One printable page, with no outside resources and no script.

use jiff::civil::Date;
use minijinja::Environment;
use minijinja::value::Serde;
use serde::Serialize;

use super::{RenderError, place, refusal};
use crate::rules::Set;
use crate::{Audit, Schedule, check, words};

const TEMPLATE: &str = include_str!("../../data/season.html");

#[derive(Serialize)]
struct Page<'a> {
    name: &'a str,
    period: Option<String>,
    time_zone: Option<&'a str>,
    games: usize,
    half: usize,
    rounds: Vec<Round>,
    teams: Vec<Team>,
    audit: Audit,
}

#[derive(Serialize)]
struct Round {
    date: String,
    games: Vec<Line>,
    resting: String,
}

#[derive(Serialize)]
struct Team {
    name: String,
    ground: String,
    /// One for each round.
    cells: Vec<Cell>,
    breaks: usize,
}

#[derive(Serialize)]
struct Cell {
    sign: char,
    is_break: bool,
    opponent: String,
    when: String,
}

#[derive(Serialize)]
struct Line {
    when: String,
    home: String,
    away: String,
    place: String,
    is_revised: bool,
}

/// The rounds, each team's games, the home and away grid, and the rules and wishes not met, dearest first.
///
/// # Errors
/// Only if the template engine refuses.
pub fn html(schedule: &Schedule<'_>) -> Result<String, RenderError> {
    let (league, mut audit) = (schedule.league, check(schedule));
    audit.violations.sort_by_key(|violation| (!violation.hard, std::cmp::Reverse(violation.cost)));
    let dates = || schedule.bookings.iter().filter_map(|booking| booking.date);
    let page = Page {
        name: league.name(),
        period: dates().min().zip(dates().max()).map(|(first, last)| format!("{} to {}", long(first), long(last))),
        time_zone: schedule
            .timing
            .zone_name()
            .filter(|_| schedule.bookings.iter().any(|booking| booking.kick_off.is_some())),
        games: schedule.games.len(),
        half: league.half(),
        rounds: (0..league.rounds()).map(|round| self::round(schedule, round)).collect(),
        teams: (0..league.teams.len()).map(|team| self::team(schedule, &audit, team)).collect(),
        audit,
    };
    // The name's ending turns on HTML escaping.
    Environment::new().render_named_str("season.html", TEMPLATE, Serde(&page)).map_err(refusal)
}

fn long(date: Date) -> String {
    date.strftime("%a %-d %b %Y").to_string()
}

fn joined(parts: [Option<String>; 2]) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn round(schedule: &Schedule<'_>, round: usize) -> Round {
    let league = schedule.league;
    let places: Vec<usize> = (0..schedule.games.len()).filter(|&at| schedule.games[at].round == round).collect();
    let mut dates: Vec<Date> = places.iter().filter_map(|&at| schedule.bookings[at].date).collect();
    dates.dedup();
    let line = |&at: &usize| {
        let fixture = schedule.fixture(at);
        let day = schedule.bookings[at].date.filter(|_| dates.len() > 1).map(|date| date.strftime("%a").to_string());
        // Where everyone plays at one ground, its name on every line says nothing.
        let place =
            if league.grounds.len() == 1 && league.tenants(0) == league.everyone() && schedule.elsewhere.is_empty() {
                fixture.pitch.map_or(String::new(), |pitch| format!("pitch {pitch}"))
            } else {
                place(&fixture)
            };
        Line {
            when: joined([day, fixture.kick_off]),
            home: fixture.home,
            away: fixture.away,
            place,
            is_revised: fixture.revision > 0,
        }
    };
    let playing: Set = places.iter().flat_map(|&at| [schedule.games[at].home, schedule.games[at].away]).collect();
    Round {
        date: match dates[..] {
            [first, .., last] => format!("{} to {}", first.strftime("%-d %b"), last.strftime("%-d %b %Y")),
            _ => dates.first().copied().map(long).unwrap_or_default(),
        },
        games: places.iter().map(line).collect(),
        resting: words::teams(league, league.everyone().iter().filter(|&team| !playing.contains(team)).collect()),
    }
}

fn team(schedule: &Schedule<'_>, audit: &Audit, team: usize) -> Team {
    let (league, mut last_sign) = (schedule.league, None);
    let cell = |(round, sign): (usize, char)| {
        let entry = schedule.entries().find(|(game, _)| game.round == round && [game.home, game.away].contains(&team));
        let Some((game, booking)) = entry else {
            return Cell { sign, is_break: false, opponent: String::new(), when: String::new() };
        };
        let (date, time) =
            (booking.date.map(|date| date.strftime("%a %-d %b")), booking.kick_off.map(|time| time.strftime("%H:%M")));
        Cell {
            sign,
            is_break: last_sign.replace(sign) == Some(sign),
            opponent: league.teams[game.home + game.away - team].name.clone(),
            when: joined([date.map(|date| date.to_string()), time.map(|time| time.to_string())]),
        }
    };
    Team {
        name: league.teams[team].name.clone(),
        ground: league.teams[team].ground.map_or(String::new(), |ground| league.grounds[ground].name.clone()),
        cells: audit.teams[team].pattern.chars().enumerate().map(cell).collect(),
        breaks: audit.teams[team].breaks,
    }
}
