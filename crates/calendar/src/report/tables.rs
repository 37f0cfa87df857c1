//! The parts that reports share.

use common::display::{self, counted};

use crate::check::TRAVEL;
use crate::model::Map;
use crate::{Audit, League, Measure, Schedule, Violation, words};

/// A schedule full of faults has thousands; JSON lists them all.
const MAX_VIOLATIONS_SHOWN: usize = 40;
const MAX_UNSCORED_SHOWN: usize = 12;

/// The games, by division and round.
pub fn rounds(schedule: &Schedule<'_>) -> String {
    let league = schedule.league;
    let row = |&at: &usize| {
        let game = schedule.fixture(at);
        let place = if schedule.bookings[at].is_overflow { game.place() + " (no pitch yet)" } else { game.place() };
        let duty = game.duty.as_ref().map_or(String::new(), |team| format!("duty: {team}"));
        [String::new(), game.when(), game.home, "v".to_owned(), game.away, place, duty]
    };
    let mut text = String::new();
    for (division, rounds) in league.divisions.iter().zip(schedule.by_division()) {
        if league.divisions.len() > 1 {
            text += &format!("{}{}\n", if text.is_empty() { "" } else { "\n" }, division.name);
        }
        // One table for the division, so that the columns of all its rounds line up.
        let table =
            display::table(&["", "", ">", "", "", "", ""], rounds.iter().flat_map(|round| &round.games).map(row));
        let mut lines = table.lines().skip(1);
        for round in rounds {
            let names = words::names(round.resting.iter().map(|&team| league.teams[team].name.as_str()));
            text += &match round.resting.len() {
                0 => format!("{}\n", round.title),
                1 => format!("{} ({names} rests)\n", round.title),
                _ => format!("{} ({names} rest)\n", round.title),
            };
            text.extend(lines.by_ref().take(round.games.len()).flat_map(|line| [line, "\n"]));
        }
    }
    for event in schedule.events() {
        let name = event.event.as_deref().unwrap_or_default();
        text += &format!("{name}\n  {}\n", [event.when(), event.title(), event.place()].join("  ").trim());
    }
    text
}

/// For each division, its teams' home-away patterns and their shares of everything.
pub fn fairness(schedule: &Schedule<'_>, audit: &Audit) -> String {
    let league = schedule.league;
    let table = |division: &crate::model::Division| {
        let shares: Vec<_> = audit.fairness.iter().filter(|share| share.concerns(&division.teams)).collect();
        let first = if league.divisions.len() > 1 { division.name.trim_start_matches('>') } else { "Team" };
        let second = if league.calendars[division.calendar].is_by_date { "Games" } else { "Rounds" };
        let titles =
            league.map.iter().map(|map| -> &str { map.title() }).chain(shares.iter().map(|share| share.name.as_str()));
        let titles: Vec<String> = titles.map(|title: &str| format!(">{title}")).collect();
        let header: Vec<&str> =
            [first, second, ">Home", ">Away", ">Breaks"].into_iter().chain(titles.iter().map(String::as_str)).collect();
        let row = |at: usize| {
            let team = &audit.teams[at];
            let counts = [team.home, team.away, team.breaks]
                .into_iter()
                .chain(team.travel.map(|travel| travel as usize))
                .chain(shares.iter().map(move |share| share.counts[at]));
            [team.name.clone(), team.pattern.clone()].into_iter().chain(counts.map(|count| count.to_string()))
        };
        display::table(&header, division.teams.iter().map(row)) + "\n\n"
    };
    league.divisions.iter().map(table).collect()
}

/// Hard ones first, and then the dearest.
pub fn violations(all: &[Violation]) -> String {
    let mut all: Vec<_> = all.iter().collect();
    all.sort_by_key(|violation| (!violation.hard, std::cmp::Reverse(violation.cost)));
    let line = |violation: &&Violation| {
        let label =
            if violation.hard { "Broken".to_owned() } else { format!("Wish not met (cost {})", violation.cost) };
        format!("{label}: {}, but {}.\n", violation.rule, violation.detail)
    };
    let text: String = all.iter().take(MAX_VIOLATIONS_SHOWN).map(line).collect();
    match all.len().saturating_sub(MAX_VIOLATIONS_SHOWN) {
        _ if text.is_empty() => text,
        0 => text + "\n",
        more => format!("{text}and {more} more, which --json lists.\n\n"),
    }
}

pub fn extremes(audit: &Audit) -> String {
    let gap = audit
        .smallest_gap
        .map_or(String::new(), |gap| format!(" At least {} between rematches.", counted(gap, "round")));
    let run = counted(audit.longest_run, "game");
    format!(
        "Longest run at home or away: {run}. Home and away games so far differ by {} at most.{gap}",
        audit.largest_imbalance
    )
}

pub fn spare_games(audit: &Audit) -> String {
    if audit.spare_games == 0 {
        String::new()
    } else {
        format!("{} on spare dates, and ", counted(audit.spare_games, "game"))
    }
}

pub fn broken_rules(audit: &Audit) -> &[Violation] {
    &audit.violations[..audit.violations.partition_point(|violation| violation.hard)]
}

pub fn unmet_wishes(audit: &Audit) -> u64 {
    audit.violations.iter().filter(|violation| !violation.hard).map(|violation| violation.cost).sum()
}

/// "travel of 1200 km", for each measure.
pub fn measures(league: &League, audit: &Audit) -> Vec<String> {
    let unit = |measure: &Measure| league.map.as_ref().filter(|_| measure.name == TRAVEL).map_or("", Map::unit);
    audit.measures.iter().map(|measure| format!("{} of {}{}", measure.name, measure.amount, unit(measure))).collect()
}

pub fn unscored(audit: &Audit) -> String {
    if audit.unscored.is_empty() {
        return String::new();
    }
    let shown: String = audit.unscored.iter().take(MAX_UNSCORED_SHOWN).map(|part| format!("  - {part}\n")).collect();
    let more = match audit.unscored.len().saturating_sub(MAX_UNSCORED_SHOWN) {
        0 => String::new(),
        more => format!("  and {more} more, which --json lists.\n"),
    };
    format!("Not scored, here or by the official validator:\n{shown}{more}\n")
}
