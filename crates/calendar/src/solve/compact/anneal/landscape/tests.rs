//! The incremental prices against a fresh count, and against the plain checker.

use super::*;
use crate::lower::Problem;
use crate::model;
use crate::random_leagues::any_constraint;
use crate::solve::compact::anneal::moves;
use crate::solve::compact::deviation::Table;
use crate::solve::construct::Construction;
use crate::{League, Schedule, check};

const WHOLE: [Move; 5] = [Move::Homes, Move::PartialRounds, Move::Opponents, Move::Teams, Move::Rounds];
const LOOSE: [Move; 10] = [
    Move::Mend,
    Move::Fit,
    Move::MendAndFit,
    Move::Force,
    Move::Guests,
    Move::Places,
    Move::Shift,
    Move::Flip,
    Move::PartialTeams,
    Move::BothLegs,
];

fn any_league(teams: usize, format: &str, random: &mut Random) -> League {
    let teams: String = (0..teams).map(|team| format!("[[team]]\nname = 'T{team}'\n")).collect();
    let mut league: League = format!("format = {{ {format} }}\n{teams}").parse().unwrap();
    for _ in 0..60 {
        let weight = (random.below(3) > 0).then(|| 1 + random.below(9) as u32);
        league.rules.push(model::Rule::new(String::new(), weight, any_constraint(&league, false, random)));
    }
    league
}

/// Prices moves, makes half of them, and shows the timetable to `examine` now and then.
fn wander<R: Rounds>(league: &RoundRobin, kinds: &[Move], random: &mut Random, examine: impl Fn(&mut Timetable<R>)) {
    let start =
        if kinds.len() == WHOLE.len() { Construction::all(league.shape)[0].games(league.shape) } else { Vec::new() };
    let mut timetable = Timetable::<R>::new(league, Scale::of(league), &start, random);
    timetable.mix = moves::mix(&kinds.iter().map(|&kind| (kind, 1.0)).collect::<Vec<_>>());
    let mut made = 0;
    while made < 300 {
        let Some(mut rise) = timetable.propose(random) else { continue };
        if timetable.price(&mut rise, i64::MAX).is_some() && random.below(2) == 0 {
            timetable.apply(rise);
            made += 1;
            if made % 30 == 0 {
                examine(&mut timetable);
            }
        }
    }
}

fn assert_prices_are_right<R: Rounds>(whole: &League, random: &mut Random) {
    let league = &RoundRobin::of(&Problem::new(whole, &[])).unwrap();
    wander::<R>(league, &WHOLE, random, |timetable| {
        let audit = check(&Schedule::new(whole, timetable.grid.games()).unwrap());
        let faults = i64::from(timetable.faults());
        let table = Table::new(league, timetable.grid.games());
        assert_eq!(league.hard_constraints().map(|it| table.deviation(it) as i64).sum::<i64>(), faults);
        assert!(timetable.meetings.missing.is_empty());
        assert_eq!(faults, audit.infeasibility as i64);
        assert_eq!(timetable.cost - faults, audit.cost as i64 * Scale::of(league).0 as i64);
    });
    wander::<R>(league, &[&WHOLE[..], &LOOSE].concat(), random, |timetable| {
        let running = timetable.cost;
        timetable.reprice(|_, _, _| {});
        assert_eq!(running, timetable.cost);
        let afresh = Timetable::<R>::new(
            league,
            Scale::of(league),
            &timetable.grid.matches().map(Game::from).collect::<Vec<_>>(),
            &mut Random::new(0),
        );
        let meetings = |timetable: &Timetable<R>| (timetable.meetings.missing.len(), timetable.meetings.spare);
        assert!(running == afresh.cost && meetings(timetable) == meetings(&afresh));
    });
}

#[test]
fn incremental_prices_equal_the_plain_count() {
    let mut random = Random::new(1);
    for format in ["", "legs = 1", "phased = false", "mirrored = true", "break_weight = 0, mirrored = 'either'"] {
        for teams in [3, 4, 5, 6, 9, 20] {
            assert_prices_are_right::<u64>(&any_league(teams, format, &mut random), &mut random);
        }
    }
    for teams in [39, 40] {
        assert_prices_are_right::<u128>(&any_league(teams, "", &mut random), &mut random);
    }
}
