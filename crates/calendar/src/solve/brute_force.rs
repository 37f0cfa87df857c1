//! Tiny leagues that mix every kind of rule, against trying every season.

use std::time::Duration;

use search_core::Limits;
use search_core::local::Random;

use super::general;
use crate::builder::RuleKind;
use crate::lower::Problem;
use crate::model::{Booking, Entry, Game};
use crate::random_leagues::any_instance;
use crate::{League, Options, Outcome, Schedule, Solution, check, solve};

/// Each has the teams `A` to `C` in one division, and some have `D` and `E` too.
const LEAGUES: [&str; 11] = [
    "format = { legs = 1, rounds = 4 }\ndates = { first_day = 2027-09-04, kick_off = '10:00' }\nABC",
    "format = { legs = 1 }\ndates = { first_day = 2027-09-04, kick_off = '10:00', spare = [2027-09-15] }\nABC",
    "format = { games = 1 }\ndates = { first_day = 2027-09-04, last_day = 2027-09-12, weekdays = ['Sat', 'Sun'] }\n\
     ground = [{ name = 'G', kick_offs = ['10:00', '12:00'] }]\nABCD",
    "dates = { first_day = 2027-09-04, last_day = 2027-09-25, weekdays = ['Sat', 'Sun'], kick_off = '10:00' }\nABC",
    "format = { legs = 1, duty = true }\ndates = { first_day = 2027-09-04, last_day = 2027-09-04, minutes = 50 }\n\
     ground = [{ name = 'G', kick_offs = ['10:00', '11:00', '11:30', '12:30', '14:00'] }]\nABC",
    "format = { legs = 1 }\ndates = { first_day = 2027-09-04 }\nground = [{ name = 'G', kick_offs = ['10:00', '12:00'] }]\n\
     division = [{ name = 'Y', legs = 2 }]\nABC|DE",
    "format = { legs = 1 }\ndates = { first_day = 2027-09-04, kick_off = '10:00' }\nground = [{ name = 'G', weight = 2 }]\nABC|DE",
    "format = { legs = 1 }\ndates = { first_day = 2027-09-04, kick_off = '10:00' }\n\
     division = [{ name = 'X', cross_games = 1 }, { name = 'Y', cross_games = 1 }]\nground = [{ name = 'G', capacity = 2 }]\nAB|CD",
    "format = { legs = 1, travel_weight = 0.1 }\ndates = { first_day = 2027-09-04, last_day = 2027-09-05, weekdays = ['Sat', 'Sun'] }\n\
     ground = [{ name = 'G', kick_offs = ['10:00', '12:00'] }]\nABC",
    "format = { touring = true, travel_weight = 0.05, phased = false }\ndates = { first_day = 2027-09-04, kick_off = '10:00' }\nABC",
    "format = { games = 3 }\ndates = { first_day = 2027-09-04, kick_off = '10:00' }\nABC",
];

fn any_rule(random: &mut Random) -> String {
    let kind = RuleKind::ALL[random.below(RuleKind::ALL.len())];
    let mut teams = ["'A'", "'B'", "'C'", "'D'"];
    random.shuffle(&mut teams);
    let time = match random.below(3) {
        0 => format!("date = 2027-09-{:02}", [4, 11, 12, 15][random.below(4)]),
        _ => format!("rounds = [{}]", 1 + random.below(3)),
    };
    let small = random.below(3);
    let two = format!("teams = [{}, {}]", teams[0], teams[1]);
    let keys = match kind {
        RuleKind::Unavailable if small == 0 => format!("ground = 'G', {time}"),
        RuleKind::HomeGame
        | RuleKind::AwayGame
        | RuleKind::NoHomeGame
        | RuleKind::NoAwayGame
        | RuleKind::Unavailable => {
            format!("team = {}, {time}", teams[0])
        }
        RuleKind::Alternate | RuleKind::NeverTogether | RuleKind::HomeFirstOrLast => two,
        RuleKind::FixedGame | RuleKind::ForbiddenGame | RuleKind::TopGames => format!("{two}, {time}"),
        RuleKind::Derbies => time,
        RuleKind::HomeGames => format!("{two}, in_any = 2, most = {small}"),
        RuleKind::LongestRun => "most = 1".to_owned(),
        RuleKind::LeastGap => format!("least = {}", 1 + small),
        RuleKind::Breaks | RuleKind::TotalBreaks | RuleKind::Balance => format!("{two}, most = {}", small / 2),
        RuleKind::KickOffBetween => format!("team = {}, earliest = '{}:00'", teams[0], 10 + small),
        RuleKind::RestDays => format!("{two}, least = {}", [1, 6, 7][small]),
        RuleKind::GamesADay => format!("{two}, least = {}, most = 2", small.max(1)),
        RuleKind::MinutesBetween => format!("{two}, least = {}, most = 100", 20 * small),
    };
    let weight = if random.below(2) == 0 { format!(", weight = {}", 1 + random.below(5)) } else { String::new() };
    format!("{{ kind = '{}', {keys}{weight} }}", kind.name())
}

/// Rules that the league has no use for are refused, and left out.
fn any_league(template: &str, random: &mut Random) -> (String, League) {
    let (settings, divisions) = template.rsplit_once('\n').unwrap();
    let mut teams = Vec::new();
    for (division, names) in ["X", "Y"].into_iter().zip(divisions.split('|')) {
        for name in names.chars() {
            let place = format!("latitude = 5{}, longitude = {}", name as u8 % 3, name as u8 % 4);
            let ground = if settings.contains("travel") && name == 'C' { 'H' } else { 'G' };
            teams.push(format!("{{ name = '{name}', division = '{division}', ground = '{ground}', {place} }}"));
        }
    }
    let text = |rules: &[String]| format!("{settings}\nteam = [{}]\nrule = [{}]", teams.join(", "), rules.join(", "));
    let mut rules = Vec::new();
    for _ in 0..2 + random.below(6) {
        rules.push(any_rule(random));
        rules.truncate(rules.len() - usize::from(text(&rules).parse::<League>().is_err()));
    }
    (text(&rules), text(&rules).parse().unwrap())
}

/// The fewest games on spare dates, and then the least cost, of the valid seasons that extend `chosen` from `choices`.
fn best(league: &League, choices: &[Entry], chosen: &mut Vec<Entry>) -> Option<(usize, i64)> {
    let games_of = |team: usize, chosen: &[Entry]| {
        chosen.iter().filter(|(game, _)| game.home == team || game.away == team).count()
    };
    if (0..league.teams.len()).all(|team| games_of(team, chosen) == league.teams[team].all_games()) {
        let audit = check(&Schedule::from_entries(league, chosen.clone()));
        return (audit.infeasibility == 0).then_some((audit.spare_games, audit.signed_cost));
    }
    let extend = |at: usize| {
        let (game, booking) = &choices[at];
        let is_same_pair = |other: &Game| {
            other.home + other.away == game.home + game.away && [game.home, game.away].contains(&other.home)
        };
        let clashes = |(other, theirs): &Entry| {
            [other.home, other.away].iter().any(|team| [game.home, game.away].contains(team))
                && theirs.span(league, *other).overlaps(booking.span(league, *game))
        };
        let fits = [game.home, game.away].iter().all(|&team| games_of(team, chosen) < league.teams[team].all_games())
            && chosen.iter().filter(|(other, _)| is_same_pair(other)).count()
                < league.meetings(game.home, game.away).most
            && !chosen.iter().any(clashes);
        fits.then(|| chosen.push(choices[at].clone()))?;
        let found = best(league, &choices[at + 1..], chosen);
        chosen.pop();
        found
    };
    (0..choices.len()).filter_map(extend).min()
}

fn choices(league: &League) -> Vec<Entry> {
    let teams = 0..league.teams.len();
    let mut all = Vec::new();
    for (home, away) in
        teams.clone().flat_map(|home| teams.clone().map(move |away| (home, away))).filter(|(home, away)| home != away)
    {
        let duties: Vec<_> =
            if league.division_of(home).has_duty { teams.clone().map(Some).collect() } else { vec![None] };
        for round in 0..league.calendar_of(home).rounds.len() {
            for slot in league.slots(home, round) {
                all.extend(duties.iter().map(|&duty| {
                    (Game { round, home, away }, Booking { duty, ..Booking::in_slot(league, home, slot) })
                }));
            }
        }
    }
    all
}

fn cases() -> u64 {
    std::env::var("BRUTE_FORCE_CASES").map_or(14, |cases| cases.parse().unwrap())
}

/// Says whether the league has a season.
fn compare(league: &League, text: &str) -> bool {
    // Without clingo, nothing but the time limit ends a search that counting cannot settle.
    let has_proofs = cfg!(feature = "asp");
    let expected = best(league, &choices(league), &mut Vec::new());
    assert!(expected.is_none() || !general::is_refuted(&Problem::new(league, &[])), "{text}");
    let within = |millis| {
        solve(league, &Options::default().limits(Limits::none().timeout(Duration::from_millis(millis))), |_| ())
            .unwrap()
    };
    let score = |solution: &Solution<'_>| {
        solution.outcome.as_ref().solved().map(|season| (season.audit.spare_games, season.audit.signed_cost))
    };
    let quick = (!has_proofs).then(|| within(200)).filter(|quick| score(quick) == expected);
    let solution = quick.unwrap_or_else(|| within(120_000));
    assert_eq!(score(&solution), expected, "{text}");
    match &solution.outcome {
        Outcome::Solved(season) => {
            assert!(solution.signed_lower_bound <= season.audit.signed_cost, "{text}");
            assert!(season.is_optimal || !has_proofs, "{text}");
        }
        Outcome::Unsolvable => assert!(solution.conflict.unwrap().minimal || !has_proofs, "{text}"),
        Outcome::Stopped(_) => assert!(!has_proofs, "{text}"),
    }
    expected.is_some()
}

#[test]
fn the_least_cost_is_that_of_brute_force() {
    let mut verdicts = [0; 2];
    for (seed, template) in (0..cases()).flat_map(|case| LEAGUES.map(|template| (case, template))) {
        let (text, league) = any_league(template, &mut Random::new(1000 * seed + template.len() as u64));
        verdicts[usize::from(compare(&league, &text))] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > cases()), "{verdicts:?}");
}

#[test]
fn the_least_objective_of_any_instance_is_that_of_brute_force() {
    let mut verdicts = [0; 2];
    for seed in 0..8 * cases() {
        let xml = any_instance(3 + seed as usize % 2, true, &mut Random::new(seed));
        verdicts[usize::from(compare(&League::from_robinx(&xml).unwrap(), &xml))] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > cases() / 2), "{verdicts:?}");
}
