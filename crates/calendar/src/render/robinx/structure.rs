//! Who meets whom, as the formats and the additional games of an instance.

use super::constraints::Constraints;
use super::markup::lines;
use crate::League;
use crate::format::{SCHEMES, repeated_rounds};
use crate::model::{Bounds, Constraint, Division, DivisionId, Numbering, Pairing, Set, Side, When};

/// The contents of `Structure`. Where a pair need not play all its games, `constraints` says how many it does.
pub fn write(league: &League, constraints: &mut Constraints<'_>) -> String {
    let numbering = Numbering::of(league);
    let formats: Vec<_> = (0..league.divisions.len()).map(|id| format_of(league, DivisionId(id))).collect();
    let mut text = String::new();
    for (id, division) in league.divisions.iter().enumerate() {
        let has_rounds = division.teams.iter().all(|team| numbering.has_rounds_of(team));
        let (round_robins, mode) = formats[id];
        let starts_in_step =
            league.calendars[division.calendar].rounds.iter().enumerate().all(|(at, round)| round.period == at);
        if !starts_in_step && mode != "NULL" {
            constraints.left_out.push(league.in_division(DivisionId(id), "each leg has rounds of its own"));
        }
        text += &format!(
            "    <Format leagueIds=\"{id}\">\n      <numberRoundRobin>{round_robins}</numberRoundRobin>\n      \
             <compactness>{}</compactness>\n      <gameMode>{}</gameMode>\n    </Format>\n",
            if division.is_compact && has_rounds { "C" } else { "R" },
            if starts_in_step { mode } else { "NULL" },
        );
    }
    let additional = |(a, b): (usize, usize)| additional_games(league, a, b, formats[league.teams[a].division.0].0);
    let games = lines(league.pairs(&league.everyone()).flat_map(additional));
    if !games.is_empty() {
        text += &format!("    <AdditionalGames>\n{games}    </AdditionalGames>\n");
    }
    let is_open = |division: &Division| division.meetings.least < division.meetings.most || division.cross_meetings > 0;
    if league.divisions.iter().any(is_open) {
        bound_meetings(league, constraints);
    }
    if league.divisions.iter().any(is_open) || league.pairings.values().any(|pairing| pairing.is_optional) {
        constraints.tags.push("BA1 penalty=\"0\" type=\"SOFT\"".to_owned());
    }
    text
}

/// The round robins of a division, and its game mode.
fn format_of(league: &League, id: DivisionId) -> (usize, &'static str) {
    let division = &league.divisions[id];
    let scheme = league.rules.iter().find_map(|rule| match &rule.constraint {
        Constraint::Mirrored(mirrored) if *mirrored == id => Some((division.legs(), "M")),
        Constraint::Repeats { teams, rounds, swaps_hosts: true } if *teams == division.teams => {
            let legs = rounds.len() / division.leg_length() + 1;
            let mut formats = SCHEMES.into_iter().map(|(mode, _)| (legs, mode));
            formats.find(|&(legs, mode)| *rounds == repeated_rounds(mode, legs, division.leg_length()))
        }
        _ => None,
    });
    scheme.unwrap_or((division.meetings.most, if division.phased { "P" } else { "NULL" }))
}

/// The games of a pair beyond the round robins of its division.
fn additional_games(league: &League, a: usize, b: usize, round_robins: usize) -> impl Iterator<Item = String> {
    let evenly = |games: usize| Pairing { hosted: [games / 2; 2], free: games % 2, is_optional: false };
    let usual = evenly(if league.division_of(a).teams.contains(b) { round_robins } else { 0 });
    let all = league.pairing(a, b).unwrap_or(evenly(league.meetings(a, b).most));
    let kinds = [
        (a, b, 0, all.hosted[0] - usual.hosted[0]),
        (b, a, 0, all.hosted[1] - usual.hosted[1]),
        (a, b, 1, all.free - usual.free),
    ];
    kinds.into_iter().flat_map(|(host, guest, has_no_host, games)| {
        std::iter::repeat_n(format!("game team1=\"{host}\" team2=\"{guest}\" noHome=\"{has_no_host}\""), games)
    })
}

/// Every game is then optional, and hard constraints give each pair's least and each team's totals.
fn bound_meetings(league: &League, constraints: &mut Constraints<'_>) {
    let when = When::periods(0..Numbering::of(league).count());
    for (id, division) in league.divisions.iter().enumerate() {
        let (teams, opponents) = (division.teams.clone(), division.teams.clone());
        let side = Side::Either;
        constraints.add_hard(&Constraint::PairGames {
            teams,
            opponents,
            side,
            when: when.clone(),
            bounds: division.meetings,
        });
        for team in &division.teams {
            let own = &league.teams[team];
            let within = (own.cross_games > 0).then(|| (Some(division.teams.clone()), own.games));
            for (opponents, games) in within.into_iter().chain([(None, own.all_games())]) {
                let teams = Set::from_iter([team]);
                constraints.add_hard(&Constraint::TeamGames {
                    teams,
                    opponents,
                    side,
                    when: when.clone(),
                    bounds: Bounds::exactly(games),
                });
            }
        }
        if division.cross_meetings > 2 {
            let sentence = "a team shares its games against each team of another division evenly between their grounds";
            constraints.left_out.push(league.in_division(DivisionId(id), sentence));
        }
    }
}
