//! A calendar file for each team, which stays that team's.

use std::collections::{HashMap, HashSet};
use std::time::SystemTime;

use super::RenderError;
use super::earlier::Earlier;
use super::entry::Entry;
use super::icalendar::{Edition, escaped};
use crate::order::OrderByKey;
use crate::words::{key, stable_hash};
use crate::{Fixture, League, Schedule};

const MAX_STEM_LENGTH: usize = 50;

/// For each team, its [file name](team_file_names) and the events of its games and duties. Then the same for each team
/// that has been replaced.
///
/// # Errors
/// If a game has no date, and is not marked as waiting for one.
pub fn team_icalendars(schedule: &Schedule<'_>, now: SystemTime) -> Result<Vec<(String, String)>, RenderError> {
    team_icalendars_after(schedule, now, &[])
}

/// The calendar of the one `team` of this name.
///
/// # Errors
/// As [`team_icalendars`].
pub fn team_icalendar(schedule: &Schedule<'_>, team: &str, now: SystemTime) -> Result<String, RenderError> {
    let edition = Edition::new(schedule, now)?;
    let is_in = |game: &Fixture| [&game.home, &game.away].into_iter().chain(&game.duty).any(|name| name == team);
    let entries = edition.entries.iter().filter(|(_, game)| is_in(game)).map(|(entry, _)| entry.clone());
    Ok(edition.file(Some(team), entries.collect(), None))
}

/// As [`team_icalendars`], for a folder that has the files `earlier`, each as its name and its text.
///
/// A team keeps the file that it has, which is updated as by [`icalendar_after`](super::icalendar_after), and never
/// gets another team's. A file of this season whose team has gone comes last, with its events cancelled.
///
/// # Errors
/// As [`team_icalendars`].
pub fn team_icalendars_after(
    schedule: &Schedule<'_>,
    now: SystemTime,
    earlier: &[(String, String)],
) -> Result<Vec<(String, String)>, RenderError> {
    let edition = Edition::new(schedule, now)?;
    let mut entries_of: HashMap<&str, Vec<Entry>> = HashMap::new();
    for (entry, game) in &edition.entries {
        for team in [&game.home, &game.away].into_iter().chain(&game.duty) {
            entries_of.entry(team).or_default().push(entry.clone());
        }
    }
    let teams = all_names(schedule.league);
    let mut owned: Vec<(&String, String, Earlier)> = earlier
        .iter()
        .filter_map(|(name, text)| {
            let file = Earlier::read(text)?;
            Some((name, owner(&file, schedule.league)?, file))
        })
        .collect();
    owned.order_by_key(|(name, _, file)| (!edition.continues(file), *name));
    let mut taken: HashSet<String> = owned.iter().map(|(name, ..)| name.to_lowercase()).collect();
    let mut files_of: HashMap<String, Vec<(&String, &Earlier)>> = HashMap::new();
    owned.iter().for_each(|(name, team, file)| files_of.entry(key(team)).or_default().push((name, file)));

    let mut files = Vec::new();
    for (team, usual) in teams.iter().zip(file_names(&teams)) {
        let entries = entries_of.remove(team).unwrap_or_default();
        let own = files_of.remove(&key(&escaped(team))).unwrap_or_default();
        if own.is_empty() {
            let name = if taken.contains(&usual) { distinct_name(team) } else { usual };
            taken.insert(name.clone());
            files.push((name, edition.file(Some(&escaped(team)), entries.clone(), None)));
        }
        // A second file of its own is kept up as well, since somebody may subscribe to it.
        for (at, (name, file)) in own.into_iter().enumerate() {
            if at == 0 || edition.continues(file) {
                files.push((name.clone(), edition.file(Some(&escaped(team)), entries.clone(), Some(file))));
            }
        }
    }
    for (name, team, file) in
        owned.iter().filter(|(_, team, file)| files_of.contains_key(&key(team)) && edition.continues(file))
    {
        files.push(((*name).clone(), edition.file(Some(team), Vec::new(), Some(file))));
    }
    Ok(files)
}

/// The team whose file this is, with its escapes. Files of the first release have that only in their title.
fn owner(file: &Earlier, league: &League) -> Option<String> {
    let by_title = || file.title.strip_suffix(&format!(" ({})", escaped(league.name()))).map(str::to_owned);
    file.team.clone().or_else(by_title)
}

/// The league's teams, and then those that they have replaced.
fn all_names(league: &League) -> Vec<&str> {
    let formers = league.teams.iter().flat_map(|team| &team.formers).map(|former| former.name.as_str());
    league.teams().chain(formers).collect()
}

/// For each team, the name of its calendar file, which is safe and distinct on any system, and does not depend on the
/// order of the teams.
pub fn team_file_names(league: &League) -> Vec<String> {
    let mut names = file_names(&all_names(league));
    names.truncate(league.teams.len());
    names
}

/// Of teams whose names differ only in punctuation, the one without any has the plain file name.
fn file_names(teams: &[&str]) -> Vec<String> {
    let mut namesakes: HashMap<String, usize> = HashMap::new();
    teams.iter().for_each(|team| *namesakes.entry(stem(team)).or_default() += 1);
    let name = |team: &&str| match stem(team) {
        stem if namesakes[&stem] == 1 || stem.replace('-', " ") == team.to_lowercase() => format!("{stem}.ics"),
        _ => distinct_name(team),
    };
    teams.iter().map(name).collect()
}

/// No stem has an underscore.
fn distinct_name(team: &str) -> String {
    format!("{}_{:08x}.ics", stem(team), stable_hash(&key(team)) as u32)
}

fn stem(team: &str) -> String {
    let lowered: String = team.to_lowercase().chars().take(MAX_STEM_LENGTH).collect();
    let parts: Vec<&str> =
        lowered.split(|character: char| !character.is_alphanumeric()).filter(|part| !part.is_empty()).collect();
    match parts[..] {
        [] => "team".to_owned(),
        [only] if is_windows_device(only) => format!("{only}-team"),
        _ => parts.join("-"),
    }
}

fn is_windows_device(stem: &str) -> bool {
    ["con", "prn", "aux", "nul"].contains(&stem)
        || stem.strip_suffix(char::is_numeric).is_some_and(|port| ["com", "lpt"].contains(&port))
}
