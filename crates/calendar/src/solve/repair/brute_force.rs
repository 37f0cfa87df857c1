//! Small changes to tiny seasons, against trying every repair.

use std::time::Duration;

use jiff::civil::{Date, date};
use search_core::Limits;
use search_core::local::Random;

use crate::model::{Booking, Entry, Game, Source, Status};
use crate::{League, Listing, Options, Outcome, Schedule, check, render, reschedule, solve};

/// Each has a `last_day`, so that there are no weeks to add, and every date that a game could have is known.
const LEAGUES: [(usize, &str); 5] = [
    (
        4,
        "format = { legs = 1 }\ndates = { first_day = 2027-09-04, last_day = 2027-09-22, spare = [2027-09-15, 2027-09-22] }",
    ),
    (4, "format = { legs = 1, rounds = 4 }\ndates = { first_day = 2027-09-04, last_day = 2027-09-25 }"),
    (5, "format = { legs = 1 }\ndates = { first_day = 2027-09-04, last_day = 2027-10-06, spare = [2027-10-06] }"),
    (3, "format = { rounds = 7 }\ndates = { first_day = 2027-09-04, last_day = 2027-10-16 }"),
    (4, "format = { legs = 1 }\ndates = { first_day = 2027-09-04, last_day = 2027-09-19, weekdays = ['Sat', 'Sun'] }"),
];

fn league(teams: usize, settings: &str, rules: &str, until: Option<(usize, Date)>) -> League {
    let team = |team: usize| {
        let until =
            until.filter(|&(leaver, _)| leaver == team).map_or(String::new(), |(_, day)| format!(", until = {day}"));
        format!("{{ name = 'T{team}', ground = 'G{}'{until} }}", team.max(1))
    };
    let teams: Vec<String> = (0..teams).map(team).collect();
    format!("{settings}\nteam = [{}]\nrule = [{rules}]", teams.join(", ")).parse().unwrap()
}

fn any_rule(teams: usize, random: &mut Random) -> String {
    let team = random.below(teams);
    let day = date(2027, 9, [11, 12, 15, 18, 25][random.below(5)]);
    match random.below(5) {
        0 => format!("{{ kind = 'unavailable', team = 'T{team}', date = {day} }}"),
        1 => format!("{{ kind = 'unavailable', ground = 'G{}', dates = '{day} to 2027-09-25' }}", team.max(1)),
        2 => format!("{{ kind = 'no_home_game', team = 'T{team}', round = {} }}", 2 + random.below(2)),
        3 => format!("{{ kind = 'forbidden_game', teams = ['T{team}', 'T{}'], round = 3 }}", (team + 1) % teams),
        _ => format!("{{ kind = 'rest_days', team = 'T{team}', least = 4 }}"),
    }
}

/// Every booking that a published game could have, and whether that moves it.
fn options(schedule: &Schedule<'_>, at: usize, today: Date) -> Vec<(Entry, bool)> {
    let league = schedule.league;
    let game = schedule.games[at];
    let booking = &schedule.bookings[at];
    let is_postponed = booking.record.status == Status::Postponed;
    let mut all: Vec<_> = (!is_postponed).then(|| ((game, booking.clone()), false)).into_iter().collect();
    if booking.record.score.is_some() || booking.record.status == Status::Fixed {
        return all;
    }
    let keeps_round = is_postponed && league.calendar_of(0).is_weekly();
    for (home, away) in
        [(game.home, game.away), (game.away, game.home)].into_iter().take(if keeps_round { 1 } else { 2 })
    {
        for round in 0..league.rounds() {
            for slot in league.slots(home, round).into_iter().filter(|slot| slot.date >= Some(today)) {
                let moved = Game { round: if keeps_round { game.round } else { round }, home, away };
                let mut booked = Booking::in_slot(league, home, slot);
                booked.record.source = if is_postponed { Source::Repair } else { Source::League };
                let is_called_off = is_postponed && slot.date == booking.date;
                let is_new = (moved, slot.date) != (game, booking.date)
                    && !is_called_off
                    && (!keeps_round || slot.date > booking.date);
                let option = ((moved, booked), true);
                all.extend((is_new && !all.contains(&option)).then_some(option));
            }
        }
    }
    all
}

/// Whether `chosen` extends to a valid season with at most `budget` more moves.
fn has_repair(base: &Schedule<'_>, options: &[Vec<(Entry, bool)>], chosen: &mut Vec<Entry>, budget: usize) -> bool {
    let Some(next) = options.get(chosen.len()) else {
        let schedule =
            Schedule { cancelled: base.cancelled.clone(), ..Schedule::from_entries(base.league, chosen.clone()) };
        return check(&schedule).infeasibility == 0;
    };
    let is_weekly = base.league.calendar_of(0).is_weekly();
    next.iter().filter(|(_, is_move)| budget > 0 || !is_move).any(|((game, booking), is_move)| {
        let clashes = |(other, its): &Entry| {
            [other.home, other.away].iter().any(|team| [game.home, game.away].contains(team))
                && (its.date == booking.date || (is_weekly && other.round == game.round))
        };
        if chosen.iter().any(clashes) {
            return false;
        }
        chosen.push((*game, booking.clone()));
        let is_found = has_repair(base, options, chosen, budget - usize::from(*is_move));
        chosen.pop();
        is_found
    })
}

#[test]
fn the_number_moved_is_that_of_brute_force() {
    let cases: u64 = std::env::var("BRUTE_FORCE_CASES").map_or(30, |cases| cases.parse().unwrap());
    // Without clingo, nothing but the time limit ends a search that counting cannot settle.
    let has_proofs = cfg!(feature = "asp");
    let within = |millis| Options::default().limits(Limits::none().timeout(Duration::from_millis(millis)));
    let mut counts = [0; 4];
    for (seed, (teams, settings)) in (0..cases).flat_map(|case| LEAGUES.map(|league| (case, league))) {
        let random = &mut Random::new(1000 * seed + settings.len() as u64);
        let before = league(teams, settings, "", None);
        let season = solve(&before, &within(60_000).seed(seed).first_only(), |_| ()).unwrap().outcome.solved().unwrap();
        let today = date(2027, 9, 5);
        let rules: Vec<String> = (0..random.below(3)).map(|_| any_rule(teams, random)).collect();
        let until = (random.below(4) == 0).then(|| (random.below(teams), date(2027, 9, 12)));
        let after = league(teams, settings, &rules.join(", "), until);
        let mut published =
            Listing::from_csv(&render::csv(&season.schedule).unwrap()).unwrap().schedule(&after).unwrap();
        for (game, booking) in published.games.iter().zip(&mut published.bookings) {
            let may_leave = until.is_some_and(|(leaver, _)| [game.home, game.away].contains(&leaver));
            match random.below(8) {
                0 if !may_leave => booking.record.set_status(Status::Postponed),
                _ if booking.date < Some(today) => booking.record.score = Some([1.into(), 0.into()]),
                1 => booking.record.set_status(Status::Fixed),
                _ => {}
            }
        }
        let is_lost = |&at: &usize| {
            let Game { home, away, .. } = published.games[at];
            until.is_some_and(|(leaver, last)| {
                [home, away].contains(&leaver) && published.bookings[at].date > Some(last)
            })
        };
        let (lost, live): (Vec<usize>, Vec<usize>) = (0..published.games.len()).partition(is_lost);
        let cancelled = lost.iter().map(|&at| (published.games[at], published.bookings[at].clone())).collect();
        let base = Schedule { cancelled, ..published.clone() };
        let options: Vec<_> = live.iter().map(|&at| options(&published, at, today)).collect();
        let fewest = (0..=live.len()).find(|&budget| has_repair(&base, &options, &mut Vec::new(), budget));

        let moved = |millis| {
            let outcome = reschedule(&published, 0, &within(millis).today(today), |_| ()).unwrap().outcome;
            outcome.map(|season| (season.changes.iter().filter(|change| change.is_move()).count(), season.is_optimal))
        };
        let quick =
            (!has_proofs).then(|| moved(150)).filter(|quick| quick.as_ref().solved().map(|found| found.0) == fewest);
        let found = quick.unwrap_or_else(|| moved(60_000));
        let case = format!("{settings}\n{rules:?} {until:?}\n{}", render::csv(&published).unwrap());
        match fewest {
            _ if !has_proofs => assert_eq!(found.solved().map(|found| found.0), fewest, "{case}"),
            Some(fewest) => assert_eq!(found, Outcome::Solved((fewest, true)), "{case}"),
            None => assert_eq!(found, Outcome::Unsolvable, "{case}"),
        }
        counts[fewest.map_or(3, |fewest| fewest.min(2))] += 1;
    }
    assert!(counts.iter().all(|&count| count > cases / 3), "{counts:?}");
}
