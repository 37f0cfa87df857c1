//! Who meets whom in an instance: its leagues' formats, and its additional games.

use std::collections::{BTreeMap, HashSet};

use super::resources::Resources;
use super::strict::{choice, listed, refuse_others};
use crate::builder::{Format, Origin, Team};
use crate::format::xml::Element;
use crate::model::{
    Bounds, Calendar, CalendarId, Constraint, DivisionId, Pairing, Period, Round, Rule, Set, Side, When,
};
use crate::value::{invalid, too_large};
use crate::words::{counted, key};
use crate::{InputError, League};

const MAX_ROUND_ROBINS: usize = 32;
/// The most teams of an instance whose leagues play each other.
const MAX_LINKED_TEAMS: usize = 400;
const MAX_NAME_LENGTH: usize = 80;
/// The game modes in which each leg repeats the rounds of the one before, with their names.
pub const SCHEMES: [(&str, &str); 4] = [("M", "mirrored"), ("I", "inverted"), ("E", "English"), ("F", "French")];

#[derive(Clone, Copy)]
struct Tournament<'a> {
    element: &'a Element,
    round_robins: usize,
    mode: &'static str,
}

/// The instance without its constraints and its objective.
pub fn league(root: &Element, resources: &Resources<'_>, has_optional_games: bool) -> Result<League, InputError> {
    let structure = root.child("Structure")?;
    refuse_others(structure, &["Format", "AdditionalGames"])?;
    let tournaments = tournaments(structure, resources)?;
    let (mut league, league_ids) = roster(root, resources)?;
    let additional = listed(structure, "AdditionalGames", "game", &["team1", "team2", "noHome"])?;
    let mut formats = Vec::new();
    for division in &mut league.divisions {
        let id = division.teams.iter().next().map_or(0, |team| league_ids[team]);
        let format =
            *tournaments.get(&id).ok_or_else(|| structure.error(&format!("has no `Format` for league {id}")))?;
        division.meetings = Bounds::exactly(format.round_robins);
        formats.push(format);
    }
    for game in additional {
        add_game(game, resources, &mut league)?;
    }
    lay_out(resources.slots.all.len(), &mut league)?;
    if has_optional_games {
        make_games_optional(&mut league);
    }
    count_games(&mut league)?;
    for (at, format) in formats.into_iter().enumerate() {
        add_mode(DivisionId(at), format, &mut league)?;
    }
    Ok(league)
}

/// By the ids of their leagues.
fn tournaments<'a>(
    structure: &'a Element,
    resources: &Resources<'_>,
) -> Result<BTreeMap<usize, Tournament<'a>>, InputError> {
    let mut tournaments = BTreeMap::new();
    for element in structure.children.iter().filter(|child| child.is("Format")) {
        refuse_others(element, &["numberRoundRobin", "compactness", "gameMode"])?;
        let setting = |name: &str, known| {
            let value = element.find(name)?.map(Element::text).filter(|value| !value.text.is_empty());
            value.map_or(Ok("NULL"), |value| choice(name, &value, known))
        };
        // The number of slots is all that the official validator goes by.
        setting("compactness", &["C", "R", "NULL"])?;
        let mode = setting("gameMode", &["P", "M", "I", "E", "F", "NP", "NULL"])?;
        let number = element.child("numberRoundRobin")?.text();
        let round_robins = number.text.parse().ok().filter(|&number| number <= MAX_ROUND_ROBINS).ok_or_else(|| {
            number.is_not(&format!("a whole number from 0 to {MAX_ROUND_ROBINS}, as `numberRoundRobin` must be"))
        })?;
        let mut ids = element.list("leagueIds", |text| resources.league(text, element.line))?;
        if ids.is_empty() {
            ids.extend(resources.leagues.keys());
        }
        for id in ids {
            if tournaments.insert(id, Tournament { element, round_robins, mode }).is_some() {
                return Err(element.error(&format!("is the second for league {id}")));
            }
        }
    }
    Ok(tournaments)
}

/// The teams in their divisions, and the id of each team's league.
fn roster(root: &Element, resources: &Resources<'_>) -> Result<(League, Vec<usize>), InputError> {
    let name_of = |element: &Element| element.optional("name").map(|name| name.text).filter(|name| !name.is_empty());
    let names: HashSet<String> = resources.leagues.values().filter_map(|&it| name_of(it?)).map(|it| key(&it)).collect();
    let division_name = |id: usize| match resources.leagues[&id].and_then(name_of) {
        _ if resources.leagues.len() == 1 => String::new(),
        Some(name) if names.len() == resources.leagues.len() => name,
        _ => format!("League {id}"),
    };
    let mut builder = League::builder().format(Format::default().legs(1).break_weight(0));
    let mut league_ids = Vec::new();
    for (id, team) in resources.teams.all.iter().enumerate() {
        let league = match resources.leagues.keys().next() {
            Some(&only) if resources.leagues.len() == 1 && team.optional("league").is_none() => only,
            _ => resources.league(&team.attribute("league")?.text, team.line)?,
        };
        let named = Team::new(name_of(team).unwrap_or(format!("Team {id}"))).division(division_name(league));
        builder.teams.push(Team { origin: Origin { line: Some(team.line), keys: Vec::new() }, ..named });
        league_ids.push(league);
    }
    let name = root.find("MetaData")?.map(|data| data.find("InstanceName")).transpose()?.flatten();
    builder.name = name.map(|name| name.text().text.chars().take(MAX_NAME_LENGTH).collect());
    Ok((League { rules: Vec::new(), is_instance: true, ..builder.build()? }, league_ids))
}

/// The games that a pair has by its format alone.
fn round_robin_games(league: &League, a: usize, b: usize) -> Pairing {
    let meetings = if league.division_of(a).teams.contains(b) { league.division_of(a).meetings.most } else { 0 };
    Pairing { hosted: [meetings / 2; 2], free: meetings % 2, is_optional: false }
}

fn add_game(game: &Element, resources: &Resources<'_>, league: &mut League) -> Result<(), InputError> {
    let (host, guest) = (resources.teams.one(game, "team1")?, resources.teams.one(game, "team2")?);
    if host == guest {
        return Err(game.error(&format!("has team {host} play itself")));
    }
    // The official validator takes all but "0" for true, and so would misread "false".
    let has_no_host = choice("noHome", &game.attribute("noHome")?, &["0", "1", "true"])? != "0";
    let usual = round_robin_games(league, host, guest);
    let pairing = league.pairings.entry((host.min(guest), host.max(guest))).or_insert(usual);
    *(if has_no_host { &mut pairing.free } else { &mut pairing.hosted[usize::from(host > guest)] }) += 1;
    Ok(())
}

/// Gives every division a round for each slot. Divisions share one calendar if any of them play each other.
fn lay_out(slots: usize, league: &mut League) -> Result<(), InputError> {
    let is_linked = league.pairings.keys().any(|&(a, b)| league.teams[a].division != league.teams[b].division);
    if is_linked && league.teams.len() > MAX_LINKED_TEAMS {
        return Err(too_large(None, format!("leagues that play each other have at most {MAX_LINKED_TEAMS} teams")));
    }
    let calendar = Calendar {
        rounds: (0..slots).map(|period| Round { period, ..Round::default() }).collect(),
        max_rounds: slots,
        regular_rounds: slots,
        fresh_rounds: slots,
        ..Calendar::default()
    };
    league.periods = (0..slots).map(Period::Numbered).collect();
    league.calendars = vec![calendar; if is_linked { 1 } else { league.divisions.len() }];
    for (at, division) in league.divisions.iter_mut().enumerate() {
        division.calendar = CalendarId(if is_linked { 0 } else { at });
        league.calendars[division.calendar].teams.union_with(&division.teams);
    }
    Ok(())
}

/// With a BA1, that constraint alone says what an unplayed game costs.
fn make_games_optional(league: &mut League) {
    for (a, b) in league.pairs(&league.everyone()).collect::<Vec<_>>() {
        let pairing = league.pairing(a, b).unwrap_or_else(|| round_robin_games(league, a, b));
        league.pairings.insert((a, b), Pairing { is_optional: true, ..pairing });
    }
    league.divisions.iter_mut().for_each(|division| division.meetings = Bounds::exactly(0));
}

fn count_games(league: &mut League) -> Result<(), InputError> {
    for team in 0..league.teams.len() {
        let rivals = league.calendar_of(team).teams.iter().filter(|&rival| rival != team);
        let (own, others): (Vec<_>, Vec<_>) = rivals.partition(|&rival| league.division_of(team).teams.contains(rival));
        let [games, cross_games] =
            [own, others].map(|rivals| rivals.into_iter().map(|rival| league.meetings(team, rival).most).sum());
        league.teams[team].games = games;
        league.teams[team].cross_games = cross_games;
        if games + cross_games == 0 {
            return Err(invalid(None, format!("{} has no game to play", league.teams[team].name)));
        }
    }
    let games = league.teams.iter().map(|team| team.all_games()).sum::<usize>() / 2;
    if games > League::MAX_GAMES {
        return Err(too_large(
            None,
            format!("a season has at most {} games, and this one has {games}", League::MAX_GAMES),
        ));
    }
    let listed: Set = league.pairings.keys().flat_map(|&(a, b)| [a, b]).collect();
    for division in &mut league.divisions {
        let calendar = &mut league.calendars[division.calendar];
        let is_plain = calendar.teams == division.teams && division.teams.is_disjoint(&listed);
        let most_games = division.teams.iter().map(|team| league.teams[team].all_games()).max().unwrap_or(0);
        let needed = if is_plain { division.legs() * division.leg_length() } else { most_games };
        calendar.min_rounds = calendar.min_rounds.max(needed.min(calendar.rounds.len()));
        division.is_compact = is_plain && needed == calendar.rounds.len();
    }
    Ok(())
}

/// Each round of `legs` of this `length`, with the round of the next leg that repeats it in one of the [`SCHEMES`].
pub fn repeated_rounds(mode: &str, legs: usize, length: usize) -> Vec<(usize, usize)> {
    let image = |round: usize| match mode {
        "I" => length - 1 - round,
        "E" => (round + 1) % length,
        "F" => (round + length - 1) % length,
        _ => round,
    };
    (0..legs.saturating_sub(1) * length)
        .map(|round| (round, (round / length + 1) * length + image(round % length)))
        .collect()
}

fn add_mode(
    id: DivisionId,
    Tournament { element, round_robins, mode }: Tournament<'_>,
    league: &mut League,
) -> Result<(), InputError> {
    let teams = league.divisions[id].teams.clone();
    let length = league.divisions[id].leg_length();
    if ["NULL", "NP"].contains(&mode) {
        return Ok(());
    }
    if round_robins < 2 {
        return Err(element.error(&format!("has the `gameMode` {mode}, which needs two round robins or more")));
    }
    if league.rounds() < round_robins * length {
        let slots = counted(league.rounds(), "slot");
        return Err(
            element.error(&format!("needs {} slots for its `gameMode`, and has {slots}", round_robins * length))
        );
    }
    let is_compact = league.divisions[id].is_compact;
    league.divisions[id].phased = mode == "P" && is_compact;
    let mut add = |sentence: &str, constraint| {
        let sentence = league.in_division(id, &format!("{sentence} (gameMode {mode}, line {})", element.line));
        league.rules.push(Rule::new(sentence, None, constraint));
    };
    if let Some((_, name)) = SCHEMES.iter().find(|scheme| scheme.0 == mode) {
        let rounds = repeated_rounds(mode, round_robins, length);
        let sentence = format!("each leg repeats the one before in the {name} scheme, with hosts swapped");
        add(&sentence, Constraint::Repeats { teams, rounds, swaps_hosts: true });
    } else if !is_compact {
        for leg in 0..round_robins - 1 {
            let when = When::periods(leg * length..(leg + 1) * length);
            let (teams, opponents) = (teams.clone(), teams.clone());
            let once = Constraint::PairGames { teams, opponents, side: Side::Either, when, bounds: Bounds::exactly(1) };
            add(&format!("each pair meets once in leg {}", leg + 1), once);
        }
    }
    Ok(())
}

/// A search gives each team a fixed number of games. Where games are optional, the hard constraints mostly fix it.
pub fn settle_totals(league: &mut League) {
    let all_games = league.teams.iter().map(|team| team.all_games()).sum::<usize>() / 2;
    // For each team, all its games and those in its own league.
    let mut totals = vec![[None; 2]; league.teams.len()];
    for rule in league.rules.iter().filter(|rule| rule.is_hard()) {
        match &rule.constraint {
            Constraint::Total { bounds, .. } if bounds.least >= all_games => return,
            Constraint::TeamGames { teams, opponents, side: Side::Either, when, bounds }
                if when.periods == league.all_periods() && bounds.least == bounds.most =>
            {
                for team in teams {
                    let counted =
                        |rival: usize| rival == team || opponents.as_ref().is_none_or(|them| them.contains(rival));
                    let is_all_of = |teams: &Set| {
                        league.calendar_of(team).teams.iter().all(|rival| counted(rival) == teams.contains(rival))
                    };
                    for (total, teams) in
                        totals[team].iter_mut().zip([&league.calendar_of(team).teams, &league.division_of(team).teams])
                    {
                        *total = total.or(is_all_of(teams).then_some(bounds.most));
                    }
                }
            }
            _ => {}
        }
    }
    let rounds = league.rounds();
    for (team, [all, own]) in league.teams.iter_mut().zip(totals) {
        match (all, own.or(all.filter(|_| team.cross_games == 0))) {
            (Some(all @ 1..), Some(own)) if own <= all => (team.games, team.cross_games) = (own, all - own),
            _ => {
                league.has_open_totals = true;
                team.games = team.games.min(rounds.saturating_sub(team.cross_games));
            }
        }
    }
    if league.has_open_totals {
        let notice = "no hard constraint fixes each team's number of games, so `solve` proves nothing";
        league.notices.push(notice.to_owned());
    }
}
