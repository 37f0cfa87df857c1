//! Delta evaluation against a fresh count, and against the plain checker.

use search_core::local::Random;

use super::annealing::{Annealing, Run};
use super::tables::Tables;
use super::timetable::Timetable;
use super::{season, start};
use crate::lower::{Problem, Tier};
use crate::model::Rule;
use crate::random_leagues::{any_constraint, any_instance};
use crate::solve::construct;
use crate::solve::shape::Shape;
use crate::{Game, League, Schedule, check};

/// The keys of a league's `[format]` and `[dates]`, and the sizes of its divisions.
const FORMATS: [(&str, &str, &[usize]); 9] = [
    ("legs = 1, travel_weight = 0.1", "", &[5, 4]),
    ("mirrored = true, longest_run = 4", "", &[6, 5]),
    ("legs = 3, mirrored = false", "", &[4, 5]),
    ("games = 5", "", &[5, 8]),
    ("legs = 1, cross_games = 2", "", &[4, 4]),
    ("rounds = 12, touring = true, travel_weight = 0.02", "", &[5, 4]),
    ("", "spare = [2027-09-15, 2027-10-06]", &[4, 3]),
    ("legs = 3, travel_weight = 0.05", "last_day = 2028-01-30, weekdays = ['Saturday', 'Sunday']", &[4, 4]),
    ("phased = false", "last_day = 2027-12-30, weekdays = ['Monday', 'Friday']", &[6]),
];

fn any_league((format, dates, sizes): (&str, &str, &[usize]), random: &mut Random) -> League {
    let dates = if dates.is_empty() { String::new() } else { format!(", {dates}") };
    let mut text = format!("format = {{ {format} }}\ndates = {{ first_day = 2027-09-04, minutes = 70{dates} }}\n");
    for (division, &size) in sizes.iter().enumerate() {
        for team in 0..size {
            text +=
                &format!("[[team]]\nname = 'T{division}{team}'\ndivision = 'D{division}'\nground = 'G{}'\n", team % 4);
            text += &format!("latitude = 5{team}.5\nlongitude = {}\n", random.below(9));
        }
    }
    for ground in 0..4 {
        text += &format!("[[ground]]\nname = 'G{ground}'\nkick_offs = ['09:00', '10:00', '12:00']\n");
    }
    let mut league: League = text.parse().unwrap();
    for _ in 0..40 {
        let rule = Rule::new(String::new(), Some(1 + random.below(9) as u32), any_constraint(&league, true, random));
        league.rules.push(rule);
    }
    league
}

/// Anneals from `start`, and holds the season against a fresh count and the checker after each stride. `verdicts` counts
/// the seasons that were invalid, and valid.
fn compare(problem: &Problem<'_>, start: &[Game], verdicts: &mut [usize; 2], name: &str, random: &mut Random) {
    let tables = Tables::down_to(problem, Tier::Fairness);
    let games = start::complete(&tables, &problem.rebook(start), random).unwrap();
    let mut annealing = Annealing::new(Timetable::new(&tables, games), random.bits());
    let run = Run {
        aim: Tier::Wish,
        temperatures: (300.0, 100.0),
        levels: [2.5, 6.0],
        attempts: 40_000,
        calendar: None,
        only_seating: false,
        rebooks: true,
        focus: 0.5,
        wants_any: false,
    };
    annealing.run(run, |timetable| {
        let totals = timetable.totals();
        assert_eq!(totals, Timetable::new(&tables, timetable.season.games.clone()).totals(), "{name}");
        let audit = check(&Schedule::from_entries(problem.league, season::entries(&tables, &timetable.season.games)));
        let is_valid = totals[Tier::Hard as usize] == 0;
        assert_eq!(is_valid, audit.infeasibility == 0, "{name}: {:?}", audit.violations.first());
        if is_valid {
            let own = (totals[Tier::Wish as usize] - problem.offset, totals[Tier::Spare as usize] as usize);
            assert_eq!(own, (audit.signed_cost, audit.spare_games), "{name}");
        }
        verdicts[usize::from(is_valid)] += 1;
        true
    });
}

#[test]
fn incremental_costs_equal_the_plain_count() {
    let mut random = Random::new(1);
    for format in FORMATS {
        let mut verdicts = [0; 2];
        for _ in 0..3 {
            let league = any_league(format, &mut random);
            let problem = Problem::new(&league, &[]);
            let templates = Shape::all(&problem)
                .into_iter()
                .map(|shape| (shape, construct::template(shape, &mut random, &|| true)))
                .collect();
            let start = construct::season(&problem, &templates, &mut random);
            compare(&problem, &start, &mut verdicts, format.0, &mut random);
        }
        assert!(verdicts.iter().all(|&count| count > 0), "{format:?} was always valid, or never");
    }
}

#[test]
fn incremental_costs_of_any_instance_equal_the_plain_count() {
    let mut random = Random::new(2);
    let mut verdicts = [0; 2];
    for number in 0..45 {
        let xml = any_instance(4 + number % 3, false, &mut random);
        compare(&Problem::new(&League::from_robinx(&xml).unwrap(), &[]), &[], &mut verdicts, &xml, &mut random);
    }
    assert!(verdicts.iter().all(|&count| count > 500), "{verdicts:?}");
}
