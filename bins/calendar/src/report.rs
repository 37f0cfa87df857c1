//! Seasons, audits and conflicts for the terminal.

use std::time::Duration;

use calendar::{Audit, Change, Conflict, Fixture, Progress, Schedule, Season, Stop, Violation};
use cli_common::display::{self, counted};

/// A schedule full of faults has thousands; `--json` lists them all.
const MOST_VIOLATIONS_SHOWN: usize = 40;

pub fn rounds(schedule: &Schedule<'_>) -> String {
    let fixtures = schedule.fixtures();
    let row = |game: &Fixture| {
        let place = game
            .ground
            .iter()
            .cloned()
            .chain(game.pitch.map(|pitch| format!("pitch {pitch}")))
            .collect::<Vec<_>>()
            .join(", ");
        [String::new(), when(game), game.home.clone(), "v".to_owned(), game.away.clone(), place]
    };
    // One table for the season, so that the columns of all the rounds line up.
    let table = display::table(&["", "", ">", "", "", ""], fixtures.iter().map(row));
    let (mut lines, mut text) = (table.lines().skip(1), String::new());
    for round in fixtures.chunk_by(|a, b| a.round == b.round) {
        let is_resting = |team: &&str| round.iter().all(|game| game.home != *team && game.away != *team);
        let resting =
            schedule.league().teams().find(is_resting).map_or(String::new(), |team| format!(" ({team} rests)"));
        text += &format!("Round {}{resting}\n", round[0].round);
        text.extend(lines.by_ref().take(round.len()).flat_map(|line| [line, "\n"]));
    }
    text
}

fn when(game: &Fixture) -> String {
    game.date.iter().chain(&game.kick_off).cloned().collect::<Vec<_>>().join(" ")
}

fn grid(audit: &Audit) -> String {
    let rows = audit.teams.iter().map(|team| {
        [team.name.clone(), team.pattern.clone(), team.home.to_string(), team.away.to_string(), team.breaks.to_string()]
    });
    display::table(&["Team", "Rounds", ">Home", ">Away", ">Breaks"], rows) + "\n\n"
}

/// Hard ones first, and then the dearest.
fn violations(all: &[Violation]) -> String {
    let (mut text, mut all): (_, Vec<_>) = (String::new(), all.iter().collect());
    all.sort_by_key(|violation| (!violation.hard, std::cmp::Reverse(violation.cost)));
    for violation in all.iter().take(MOST_VIOLATIONS_SHOWN) {
        let label =
            if violation.hard { "Broken".to_owned() } else { format!("Wish not met (cost {})", violation.cost) };
        text += &format!("{label}: {}, but {}.\n", violation.rule, violation.detail);
    }
    match all.len().saturating_sub(MOST_VIOLATIONS_SHOWN) {
        _ if text.is_empty() => text,
        0 => text + "\n",
        more => format!("{text}and {more} more, which --json lists.\n\n"),
    }
}

fn fairness(audit: &Audit) -> String {
    let gap = audit
        .smallest_gap
        .map_or(String::new(), |gap| format!(" At least {} between rematches.", counted(gap, "round")));
    let (run, lead) = (counted(audit.longest_run, "game"), audit.largest_imbalance);
    format!("Longest run at home or away: {run}. Home and away games so far differ by {lead} at most.{gap}")
}

pub fn audit(audit: &Audit) -> String {
    let broken = audit.violations.iter().filter(|violation| violation.hard).count();
    let verdict = match broken {
        0 => "Valid: no hard rule is broken.".to_owned(),
        _ => format!(
            "Not valid: {} of the hard rules (infeasibility {}).",
            counted(broken, "violation"),
            audit.infeasibility
        ),
    };
    let shape = match (audit.mirrored, audit.phased) {
        (true, _) => " The halves are mirrored.",
        (false, true) => " Phased, and not mirrored.",
        (false, false) => "",
    };
    let wishes = if audit.objective == 0 { String::new() } else { format!(" Unmet wishes cost {}.", audit.objective) };
    format!(
        "{}{}{verdict}{wishes}\n{}.{shape}\n{}",
        grid(audit),
        violations(&audit.violations),
        counted(audit.breaks, "break"),
        fairness(audit)
    )
}

pub fn season(season: &Season<'_>, lower_bound: u64, elapsed: Duration) -> String {
    let audit = &season.audit;
    let mut figures = counted(audit.breaks, "break");
    if audit.objective > 0 || season.cost != audit.breaks as u64 {
        figures = match season.cost - audit.objective {
            0 => format!("{figures}, which are free. Unmet wishes cost {}", season.cost),
            _ => format!("{figures} and unmet wishes of {}, a cost of {}", audit.objective, season.cost),
        };
    }
    let standing = if season.is_optimal {
        "proved minimal".to_owned()
    } else if lower_bound == 0 {
        "not proved minimal".to_owned()
    } else {
        format!(
            "not proved minimal, but at most {} above it, since the lower bound is {lower_bound}",
            season.cost - lower_bound
        )
    };
    let (method, time) = (season.method, display::time(elapsed));
    format!(
        "{}{}{figures}: {standing}.\n{}\nChecked against every rule. Found by {method}; {time} in all.",
        grid(audit),
        violations(&audit.violations),
        fairness(audit)
    )
}

pub fn repair(season: &Season<'_>, elapsed: Duration) -> String {
    if season.changes.is_empty() {
        return "Every game can stay where it is, so nothing changes.".to_owned();
    }
    let describe = |game: &Fixture, now: &Fixture, other: &Fixture| {
        let host = if game.home == now.home { String::new() } else { format!(" at {}", game.home) };
        let pitch = game.pitch.map_or(String::new(), |pitch| format!(" pitch {pitch}"));
        let ground = game.ground.as_ref().filter(|_| game.home == other.home && game.ground != other.ground);
        let pitch = ground.map_or(String::new(), |ground| format!(" {ground}")) + &pitch;
        let zone = game
            .time_zone
            .as_ref()
            .filter(|_| game.time_zone != other.time_zone)
            .map_or(String::new(), |zone| format!(" {zone}"));
        let length = game
            .minutes
            .filter(|_| game.minutes != other.minutes)
            .map_or(String::new(), |minutes| format!(" for {minutes} minutes"));
        format!("round {}{host} {}{zone}{length}{pitch}", game.round, when(game)).trim_end().to_owned()
    };
    let row = |Change { before, after, .. }: &Change| {
        let was = before.as_ref().map_or("missing".to_owned(), |before| describe(before, after, after));
        [format!("{} v {}", after.home, after.away), was, describe(after, after, before.as_ref().unwrap_or(after))]
    };
    let moved = season.changes.iter().filter(|change| change.is_move()).count();
    format!(
        "{}\n\n{}{} moved: {}. The season now has {}.\nChecked against every rule; {} in all.",
        display::table(&["Game", "Was", "Now"], season.changes.iter().map(row)),
        violations(&season.audit.violations),
        counted(moved, "game"),
        if season.is_optimal { "proved the fewest" } else { "not proved the fewest" },
        counted(season.audit.breaks, "break"),
        display::time(elapsed),
    )
}

pub fn progress(best: &Progress<'_>, is_repair: bool) -> String {
    let audit = &best.audit;
    let broken = audit.violations.iter().filter(|violation| violation.hard).count();
    if broken > 0 {
        return format!("no valid season yet; the nearest has {} of the hard rules", counted(broken, "violation"));
    }
    let moved = if is_repair { format!("{} moved, ", counted(best.moved, "game")) } else { String::new() };
    let unmet = match audit.violations.len() {
        0 => String::new(),
        _ => format!(", unmet wishes cost {}", audit.objective),
    };
    format!("so far {moved}{}{unmet}. Ctrl-C keeps it", counted(audit.breaks, "break"))
}

pub fn stopped(stop: Stop, nearest: Option<&Audit>) -> String {
    let nearest = nearest.map_or(String::new(), |audit| {
        let broken = &audit.violations[..audit.violations.partition_point(|violation| violation.hard)];
        format!("The nearest schedule has an infeasibility of {}:\n{}", audit.infeasibility, violations(broken))
    });
    format!(
        "{nearest}Stopped without a season, because {stop}. One may still exist: give a longer --time-limit, \
         or make some rules wishes."
    )
}

pub fn conflict(conflict: Option<&Conflict>) -> String {
    let mut text = "No season is possible: proved.".to_owned();
    let Some(conflict) = conflict else { return text };
    text += if conflict.rules.len() == 1 { " This rule cannot hold:\n" } else { " These rules cannot all hold:\n" };
    text.extend(conflict.rules.iter().map(|rule| format!("  - {rule}\n")));
    text.extend(conflict.reason.iter().map(|reason| format!("{reason}\n")));
    text + match (conflict.minimal, conflict.rules.len()) {
        (_, 1) if conflict.rules[0].starts_with("The rules in ") => "Change them.",
        (_, 1) => "Change it, or give it a `weight` to make it a wish.",
        (true, _) => {
            "Without any one of them the others can hold. Change one, or give it a `weight` to make it a wish."
        }
        (false, _) => "Time ran out before the list could be cut to the fewest.",
    }
}
