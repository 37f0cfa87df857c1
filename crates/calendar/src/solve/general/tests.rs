//! Delta evaluation against a fresh count, and against the plain checker.

use search_core::local::Random;

use super::annealing::{Annealing, Run};
use super::tables::Tables;
use super::timetable::Timetable;
use super::{season, start};
use crate::lower::{Problem, Tier};
use crate::model::Rule;
use crate::random_leagues::any_constraint;
use crate::solve::construct;
use crate::solve::shape::Shape;
use crate::{League, Schedule, check};

/// The keys of a league's `[format]` and `[dates]`, and the sizes of its divisions.
const FORMATS: [(&str, &str, &[usize]); 9] = [
    ("legs = 1", "", &[5, 4]),
    ("mirrored = true, longest_run = 4", "", &[6, 5]),
    ("legs = 3, mirrored = false", "", &[4, 5]),
    ("games = 5", "", &[5, 8]),
    ("legs = 1, cross_games = 2", "", &[4, 4]),
    ("rounds = 12", "", &[5, 4]),
    ("", "spare = [2027-09-15, 2027-10-06]", &[4, 3]),
    ("legs = 3", "last_day = 2028-01-30, weekdays = ['Saturday', 'Sunday']", &[4, 4]),
    ("phased = false", "last_day = 2027-12-30, weekdays = ['Monday', 'Friday']", &[6]),
];

fn any_league((format, dates, sizes): (&str, &str, &[usize]), random: &mut Random) -> League {
    let dates = if dates.is_empty() { String::new() } else { format!(", {dates}") };
    let mut text = format!("format = {{ {format} }}\ndates = {{ first_day = 2027-09-04, minutes = 70{dates} }}\n");
    for (division, &size) in sizes.iter().enumerate() {
        for team in 0..size {
            text +=
                &format!("[[team]]\nname = 'T{division}{team}'\ndivision = 'D{division}'\nground = 'G{}'\n", team % 4);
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

#[test]
fn incremental_costs_equal_the_plain_count() {
    let mut random = Random::new(1);
    for format in FORMATS {
        let mut verdicts = [0; 2];
        for _ in 0..3 {
            let league = any_league(format, &mut random);
            let problem = Problem::new(&league, &[]);
            let tables = Tables::new(&problem);
            let templates = Shape::all(&problem)
                .into_iter()
                .map(|shape| (shape, construct::template(shape, &mut random, &|| true)))
                .collect();
            let constructed = problem.rebook(&construct::season(&problem, &templates, &mut random));
            let games = start::complete(&tables, &constructed, &mut random).unwrap();
            let mut annealing = Annealing::new(Timetable::new(&tables, games), random.bits());
            let run = Run {
                aim: Tier::Wish,
                temperatures: (300.0, 100.0),
                levels: [2.5, 6.0],
                attempts: 40_000,
                calendar: None,
                only_seating: false,
                focus: 0.5,
                wants_any: false,
            };
            annealing.run(run, |timetable| {
                let totals = timetable.totals();
                assert_eq!(totals, Timetable::new(&tables, timetable.season.games.clone()).totals(), "{format:?}");
                let audit = check(&Schedule::from_entries(&league, season::entries(&tables, &timetable.season.games)));
                let is_valid = totals[Tier::Hard as usize] == 0;
                assert_eq!(is_valid, audit.infeasibility == 0, "{format:?}: {:?}", audit.violations.first());
                if is_valid {
                    assert_eq!(
                        (totals[Tier::Wish as usize] as u64, totals[Tier::Spare as usize] as usize),
                        (audit.cost, audit.spare_games),
                        "{format:?}"
                    );
                }
                verdicts[usize::from(is_valid)] += 1;
                true
            });
        }
        assert!(verdicts.iter().all(|&count| count > 0), "{format:?} was always valid, or never");
    }
}
