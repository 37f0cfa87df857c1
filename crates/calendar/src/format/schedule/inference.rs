//! The league that a schedule implies, when none is given.

use std::collections::{BTreeMap, HashMap};

use super::named::{Common, Named};
use super::row::{Field, Row};
use crate::builder::{Dates, Division, Format, Origin, Team};
use crate::model::{Game, Period, Round};
use crate::value::Value;
use crate::words::{key, quote};
use crate::{InputError, League};

/// One team that plays twice in a round is a slip. With this many, or with one that does so on two days of one
/// week, the rounds are the weeks of a season by date.
const MIN_BUSY_WEEKS: usize = 3;

/// What a schedule shows of one team.
#[derive(Default)]
struct Record {
    name: Value,
    division: String,
    games: usize,
    cross_games: usize,
    last_round: usize,
}

/// A league of the teams in `schedule`, with the format that its games suggest, and no rules.
pub fn league(schedule: &Named, dates: Dates) -> Result<League, InputError> {
    let rows = schedule.games(None);
    let records = records(&rows);
    // With no league to say who the teams are, such a slip would make a team of its own.
    let twin = |name: &String| records.get(name.strip_suffix('.')?);
    if let Some((slip, twin)) = records.iter().find_map(|(name, record)| Some((record, twin(name)?))) {
        let both = format!("{} and {}", quote(&slip.name.text), quote(&twin.name.text));
        return Err(slip.name.error(format!("{both} seem to be one team; spell them alike")));
    }
    let mut divisions: BTreeMap<String, Vec<&Record>> = BTreeMap::new();
    records.values().for_each(|record| divisions.entry(key(&record.division)).or_default().push(record));
    let team = |record: &Record| {
        let origin = Origin { line: record.name.line, keys: Vec::new() };
        Team { origin, ..Team::new(&record.name.text).division(&record.division) }
    };
    let mut builder = League::builder()
        .name(schedule.name.clone().unwrap_or_default())
        .dates(dates)
        .teams(divisions.values().flatten().map(|record| team(record)));
    for teams in divisions.values() {
        let format = format(teams).phased(false);
        builder = match teams[0].division.as_str() {
            "" => builder.format(format),
            name => builder.division(Division::new(name).format(format)),
        };
    }
    let mut league = League { rules: Vec::new(), is_inferred: true, ..builder.build()? };
    let (games, commons) = schedule.placed_games(&rows, &league, schedule.date_reader(&league)?)?;
    fit_rounds(&mut league, &games, has_busy_weeks(&games, &commons));
    Ok(league)
}

fn records(rows: &[&Row]) -> BTreeMap<String, Record> {
    let mut records: BTreeMap<String, Record> = BTreeMap::new();
    // A game has its host's division, so a team is taken as a guest only if it never hosts.
    let sides = rows.iter().map(|row| (&row[Field::Home], row)).chain(rows.iter().map(|row| (&row[Field::Away], row)));
    for (name, row) in sides {
        let new = || Record { name: name.clone(), division: row[Field::Division].text.clone(), ..Record::default() };
        let record = records.entry(key(&name.text)).or_insert_with(new);
        record.last_round = record.last_round.max(row.round_number().unwrap_or(0));
    }
    for row in rows {
        let teams = row.teams().map(key);
        let [home, away] = teams.each_ref().map(|team| records.get(team).map(|record| key(&record.division)));
        for team in &teams {
            records
                .entry(team.clone())
                .and_modify(|it| *(if home == away { &mut it.games } else { &mut it.cross_games }) += 1);
        }
    }
    records
}

/// Whole legs, unless all the teams agree on some other number of games.
fn format(teams: &[&Record]) -> Format {
    let opponents = (teams.len() - 1).max(1);
    let fewest = |games: fn(&Record) -> usize| teams.iter().map(|team| games(team)).min().unwrap_or(0);
    let games = fewest(|team| team.games);
    let total: usize = teams.iter().map(|team| team.games).sum();
    let format = Format::default().cross_games(fewest(|team| team.cross_games));
    if games > 0 && total <= games * teams.len() + 1 {
        return format.games(games);
    }
    let most = teams.iter().map(|team| team.games).max().unwrap_or(0);
    let last_round = teams.iter().map(|team| team.last_round).max().unwrap_or(0);
    let by_games = (most + opponents / 2) / opponents;
    format.legs(by_games.max(if last_round > teams.len() && by_games != 1 { 2 } else { 1 }))
}

fn has_busy_weeks(games: &[Game], commons: &[Common]) -> bool {
    let week = |game: &Common| game.date.map(|date| (date.iso_week_date().year(), date.iso_week_date().week()));
    let mut first_games: HashMap<_, &Common> = HashMap::new();
    let mut busy = 0;
    for (game, common) in games.iter().zip(commons) {
        for team in [game.home, game.away] {
            let first = *first_games.entry((team, game.round)).or_insert(common);
            if first.date != common.date && week(common) == week(first) {
                busy += MIN_BUSY_WEEKS;
            } else if (first.date, first.kick_off) != (common.date, common.kick_off) {
                busy += 1;
            }
        }
    }
    busy >= MIN_BUSY_WEEKS
}

/// Lengthens each calendar to the last round that the schedule uses.
fn fit_rounds(league: &mut League, games: &[Game], is_by_date: bool) {
    let mut last_rounds = vec![0; league.teams.len()];
    for game in games {
        [game.home, game.away].into_iter().for_each(|team| last_rounds[team] = last_rounds[team].max(game.round + 1));
    }
    for calendar in &mut league.calendars {
        let used = calendar.teams.iter().map(|team| last_rounds[team]).max();
        let rounds = used.unwrap_or(0).clamp(calendar.rounds.len(), League::MAX_ROUNDS);
        calendar.rounds = (0..rounds).map(|period| Round { period, ..Round::default() }).collect();
        calendar.regular_rounds = rounds;
        calendar.fresh_rounds = rounds;
        calendar.is_by_date = is_by_date;
    }
    for division in &mut league.divisions {
        let calendar = &league.calendars[division.calendar];
        division.is_compact &= !is_by_date && calendar.rounds.len() == calendar.min_rounds;
    }
    league.periods = (0..league.rounds()).map(Period::Numbered).collect();
}
