//! One printable page, with no outside resources and no script.

use jiff::civil::Date;
use serde::Serialize;

use super::{RenderError, template};
use crate::model::{self, Map, Record, RoundView, Status, Style};
use crate::order::OrderByKey;
use crate::{Audit, Fixture, Schedule, Standings, check, standings, words};

const TEMPLATE: &str = include_str!("../../data/season.html");

#[derive(Serialize)]
struct Page<'a> {
    name: &'a str,
    summary: String,
    divisions: Vec<Division<'a>>,
    events: Vec<Line>,
    cancelled: Vec<Line>,
    audit: &'a Audit,
    /// Of the wishes that are not met.
    wish_cost: u64,
}

#[derive(Serialize)]
struct Division<'a> {
    name: &'a str,
    /// The columns of its grid after which a leg ends.
    leg_length: Option<usize>,
    columns: usize,
    breaks: usize,
    /// The title of the column of distances, if there is one.
    travel: Option<&'static str>,
    /// Once there are results.
    table: Option<Standings>,
    rounds: Vec<Round>,
    teams: Vec<Team<'a>>,
    /// The titles of the table of fairness.
    shares: Vec<&'a str>,
}

#[derive(Serialize)]
struct Round {
    title: String,
    date: String,
    games: Vec<Line>,
    resting: String,
}

#[derive(Serialize)]
struct Line {
    when: String,
    home: String,
    away: String,
    place: String,
    duty: Option<String>,
    score: Option<String>,
    /// An event's name.
    label: Option<String>,
    /// "postponed", or "changed" for a game to come that has been.
    note: Option<&'static str>,
}

#[derive(Serialize)]
struct Team<'a> {
    number: usize,
    name: &'a str,
    ground: &'a str,
    /// One for each round; or for each game, where a round is only a week.
    cells: Vec<Cell>,
    /// Whether its card lists the rounds in which it has no game.
    shows_byes: bool,
    duties: Vec<String>,
    home: usize,
    away: usize,
    breaks: usize,
    travel: Option<u64>,
    shares: Vec<usize>,
}

#[derive(Clone, Default, Serialize)]
struct Cell {
    side: char,
    is_break: bool,
    opponent: String,
    when: String,
    place: String,
    score: Option<String>,
}

/// For each division: its table and cross-table once there are results, its rounds, each team's games, the home and away grid, and a table of fairness. Then the events,
/// the cancelled games, and the rules and wishes that are not met, dearest first.
///
/// # Errors
/// Only if the template engine refuses.
pub fn html(schedule: &Schedule<'_>) -> Result<String, RenderError> {
    let league = schedule.league;
    let mut audit = check(schedule);
    audit.violations.order_by_key(|violation| (!violation.hard, std::cmp::Reverse(violation.cost)));
    let mut games_of = vec![Vec::new(); league.teams.len()];
    let mut duties_of = games_of.clone();
    for (at, (game, booking)) in schedule.entries().enumerate() {
        [game.home, game.away].into_iter().for_each(|team| games_of[team].push(at));
        booking.duty.into_iter().for_each(|team| duties_of[team].push(at));
    }
    let has_one_ground = league.grounds.first().is_some_and(|ground| ground.tenants.count() == league.teams.len())
        && schedule.bookings.iter().all(|booking| booking.elsewhere.is_none());
    let writer = Writer { schedule, audit: &audit, fixtures: schedule.fixtures(), games_of, duties_of, has_one_ground };
    let tables = standings(schedule).into_iter().map(|table| Some(table).filter(|_| schedule.has_results()));
    let divisions = league.divisions.iter().zip(schedule.by_division()).zip(tables);
    let divisions =
        divisions.map(|((division, rounds), table)| Division { table, ..writer.division(division, &rounds) });
    let apart = |(game, record): (Fixture, &Record)| Line {
        place: game.place(),
        ..writer.line(&game, record, Some(Style::date))
    };
    let page = Page {
        name: league.name(),
        summary: writer.summary(),
        divisions: divisions.collect(),
        events: schedule
            .events()
            .into_iter()
            .zip(schedule.events.iter().map(|event| &event.record))
            .map(apart)
            .collect(),
        cancelled: schedule
            .cancelled()
            .into_iter()
            .zip(schedule.cancelled.iter().map(|(_, it)| &it.record))
            .map(apart)
            .collect(),
        audit: &audit,
        wish_cost: audit.violations.iter().filter(|violation| !violation.hard).map(|wish| wish.cost).sum(),
    };
    template::fill(TEMPLATE, &page)
}

/// How to show a date.
type DateFormat = fn(&Style, Date) -> String;

struct Writer<'a> {
    schedule: &'a Schedule<'a>,
    audit: &'a Audit,
    fixtures: Vec<Fixture>,
    /// For each team, the places of its games, and of its duties.
    games_of: Vec<Vec<usize>>,
    duties_of: Vec<Vec<usize>>,
    /// Where everyone plays at one ground, its name on every line would say nothing.
    has_one_ground: bool,
}

impl<'a> Writer<'a> {
    /// The first and the last date of some games.
    fn period(&self, games: impl Iterator<Item = usize> + Clone) -> Option<(Date, Date)> {
        let dates = games.filter_map(|at| self.schedule.bookings[at].date);
        dates.clone().min().zip(dates.max())
    }

    fn summary(&self) -> String {
        let league = self.schedule.league;
        let divisions = if league.divisions.len() > 1 {
            format!(" in {} divisions", league.divisions.len())
        } else {
            String::new()
        };
        let ground = league
            .grounds
            .first()
            .filter(|_| self.has_one_ground)
            .map_or(String::new(), |ground| format!(" at {}", ground.title()));
        let size =
            format!("{} teams{divisions}, {}{ground}", league.teams.len(), words::counted(self.fixtures.len(), "game"));
        let period = self.period(0..self.fixtures.len()).map(|(first, last)| {
            let [from, to] = [first, last].map(|date| league.style.date(date));
            if first == last { from } else { format!("{from} to {to}") }
        });
        let zone = self.schedule.zone_name().filter(|_| self.fixtures.iter().any(|game| game.kick_off.is_some()));
        [Some(size), period, zone.map(|zone| format!("Times are local to {zone}"))]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(". ")
    }

    /// A game's day in this format, and its time.
    fn when(&self, game: &Fixture, format: Option<DateFormat>) -> String {
        let style = &self.schedule.league.style;
        let day = game.date_in(|date| format.map_or(String::new(), |format| format(style, date)));
        let time = if game.date_tbc { String::new() } else { game.time_in(style) };
        format!("{day} {time}").trim().to_owned()
    }

    fn line(&self, game: &Fixture, record: &Record, format: Option<DateFormat>) -> Line {
        let note = match record.status {
            Status::Postponed | Status::Cancelled => Some(record.status.word()),
            _ => (game.revision > 0 && !record.is_decided() && !game.date_tbc && game.event.is_none())
                .then_some("changed"),
        };
        Line {
            when: self.when(game, format),
            home: game.home.clone(),
            away: game.away.clone(),
            place: String::new(),
            duty: game.duty.clone(),
            score: record.result().and(game.score()),
            label: game.event.clone(),
            note,
        }
    }

    fn place(&self, at: usize) -> String {
        let place = if self.has_one_ground {
            self.fixtures[at].pitch_title().unwrap_or_default()
        } else {
            self.fixtures[at].place()
        };
        if self.schedule.bookings[at].is_overflow { format!("{place} (no pitch yet)") } else { place }
    }

    fn division(&self, division: &'a model::Division, rounds: &[RoundView]) -> Division<'a> {
        let shares: Vec<_> = self.audit.fairness.iter().filter(|share| share.concerns(&division.teams)).collect();
        let team =
            |team: usize| Team { shares: shares.iter().map(|share| share.counts[team]).collect(), ..self.team(team) };
        let teams: Vec<Team<'_>> = division.teams.iter().map(team).collect();
        Division {
            name: &division.name,
            table: None,
            leg_length: division.is_compact.then(|| division.leg_length()),
            columns: teams.iter().map(|team| team.cells.len()).max().unwrap_or(0),
            breaks: teams.iter().map(|team| team.breaks).sum(),
            travel: self.schedule.league.map.as_ref().map(Map::title),
            rounds: rounds.iter().map(|round| self.round(round)).collect(),
            shares: shares.iter().map(|share| share.name.as_str()).collect(),
            teams,
        }
    }

    fn round(&self, round: &RoundView) -> Round {
        let period = self.period(round.games.iter().copied());
        let style = &self.schedule.league.style;
        let day_format = period.filter(|(first, last)| first != last).map(|_| Style::day as DateFormat);
        let line = |&at: &usize| {
            let line = self.line(&self.fixtures[at], &self.schedule.bookings[at].record, day_format);
            let is_title = self.fixtures[at].kick_off.as_ref() == Some(&round.title);
            Line { when: if is_title { String::new() } else { line.when }, place: self.place(at), ..line }
        };
        Round {
            title: round.title.clone(),
            date: match period {
                Some((first, last)) if first != last => format!("{} to {}", style.day(first), style.date(last)),
                period => period.map(|(date, _)| style.date(date)).unwrap_or_default(),
            },
            games: round.games.iter().map(line).collect(),
            resting: self.schedule.league.team_names(&round.resting.iter().copied().collect()),
        }
    }

    fn team(&self, team: usize) -> Team<'a> {
        let league = self.schedule.league;
        let calendar = league.calendar_of(team);
        let audit = &self.audit.teams[team];
        let is_one_day = calendar.rounds[0].kick_off.is_some();
        let day_format = (!is_one_day).then_some(Style::day as DateFormat);
        let mut cells: Vec<Cell> = audit.pattern.chars().map(|side| Cell { side, ..Cell::default() }).collect();
        let mut games = self.games_of[team].clone();
        if calendar.is_by_date {
            games.order_by_key(|&at| self.schedule.span(at).start);
        }
        let mut last_at_home = None;
        for (number, at) in games.into_iter().enumerate() {
            let game = self.schedule.games[at];
            let cell = &mut cells[if calendar.is_by_date { number } else { game.round }];
            cell.is_break = last_at_home.replace(game.home == team) == Some(game.home == team);
            let line = self.line(&self.fixtures[at], &self.schedule.bookings[at].record, day_format);
            cell.opponent = if game.home == team { line.away } else { line.home };
            cell.when = line.note.filter(|&note| note == "postponed").map_or(line.when, str::to_owned);
            cell.score = line.score;
            cell.place = self.fixtures[at].pitch_title().unwrap_or_default();
        }
        let duty =
            |&at: &usize| format!("{} {}", self.when(&self.fixtures[at], day_format), self.place(at)).trim().to_owned();
        Team {
            number: team + 1,
            name: &league.teams[team].name,
            ground: league.ground_of(team).filter(|_| !self.has_one_ground).map_or("", |ground| &ground.name),
            cells,
            shows_byes: !is_one_day,
            duties: self.duties_of[team].iter().map(duty).collect(),
            home: audit.home,
            away: audit.away,
            breaks: audit.breaks,
            travel: audit.travel,
            shares: Vec::new(),
        }
    }
}
