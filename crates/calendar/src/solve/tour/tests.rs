//! The engines of the travelling tournament against the plain checker, and against each other.

use std::num::NonZeroUsize;
use std::time::Duration;

use search_core::local::Random;

use super::annealing::{Recipe, Walk};
use super::beam::Beam;
use super::construction;
use super::heuristic::{self, Heuristic};
use super::tournament::Tournament;
use crate::lower::{Fares, Problem};
use crate::solve::travel_bound::least_travel;
use crate::solve::trips::{Routes, Trips};
use crate::{Audit, Game, League, Options, Schedule, check, solve};

const MELT: Recipe =
    Recipe { temperatures: (1.0, 0.2), least_price: 0.1, margin: 1e3, longest_chain: 99, stride_time: Duration::ZERO };

/// Teams at random places in Europe.
fn touring(teams: usize, format: &str, random: &mut Random) -> League {
    let team =
        |at| format!("{{ name = 'T{at}', latitude = {}, longitude = {} }}", 40 + random.below(20), random.below(30));
    let teams: Vec<String> = (0..teams).map(team).collect();
    let format = format!("touring = true, travel_weight = 1, break_weight = 0, {format}");
    format!("format = {{ {format} }}\nteam = [{}]", teams.join(", ")).parse().unwrap()
}

fn audit(league: &League, games: Vec<Game>) -> Audit {
    check(&Schedule::booked(league, games))
}

#[test]
fn incremental_travel_and_faults_agree_with_the_checker() {
    let mut random = Random::new(1);
    let mut verdicts = [0; 2];
    for format in
        ["phased = false, longest_run = 3", "phased = false, least_gap = 0", "mirrored = true, longest_run = 3"]
    {
        let league = touring(8, format, &mut random);
        let tournament = Tournament::of(&Problem::new(&league, &[])).unwrap();
        let mut walk = Walk::new(construction::any_season(&tournament, &mut random), MELT);
        for stride in 0..300 {
            walk.stride(f64::from(stride) / 300.0, &mut random);
            let audit = audit(&league, walk.grid.games());
            assert_eq!(
                (audit.cost as i64, audit.infeasibility == 0),
                (walk.grid.travel, walk.grid.faults == 0),
                "{format}"
            );
            verdicts[usize::from(walk.grid.faults == 0)] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count > 0), "the seasons were always valid, or never");
}

#[test]
fn the_construction_is_valid_for_every_size_and_run() {
    let mut random = Random::new(2);
    for (teams, longest) in (6..=30).step_by(2).flat_map(|teams| [2, 3, 4, 9].map(|longest| (teams, longest))) {
        let league = touring(teams, &format!("phased = false, longest_run = {longest}"), &mut random);
        let tournament = Tournament::of(&Problem::new(&league, &[])).unwrap();
        let audit = audit(&league, construction::season(&tournament).games());
        assert_eq!(audit.violations.first(), None, "{teams} teams, runs of {longest}");
    }
}

#[test]
fn a_wide_beam_is_between_the_bound_and_what_annealing_finds() {
    let mut random = Random::new(3);
    for longest in [2, 3, 3] {
        let league = touring(6, &format!("phased = false, longest_run = {longest}"), &mut random);
        let problem = Problem::new(&league, &[]);
        let tournament = Tournament::of(&problem).unwrap();
        let routes: Vec<Routes> = (0..6).map(|team| heuristic::routes(&tournament, team)).collect();
        let games = Beam::new(&tournament, &mut Heuristic::new(&tournament, &routes), 300_000, 0).search(|_| true);
        let found = audit(&league, games.unwrap());
        let annealed = (0..4).map(|_| {
            let mut walk = Walk::new(construction::any_season(&tournament, &mut random), MELT);
            (0..400).for_each(|stride| walk.stride(f64::from(stride) / 400.0, &mut random));
            walk.record
        });
        let annealed = annealed.min().unwrap() as u64;
        assert!(
            found.infeasibility == 0 && (found.cost..=found.cost * 103 / 100).contains(&annealed),
            "{annealed} for {}",
            found.cost
        );
        let bound: u64 = (0..6).map(|team| least_travel(&problem, &Fares::of(&league, team), team)).sum();
        assert!((found.cost * 3 / 4..=found.cost).contains(&bound), "{bound} for {}", found.cost);
    }
}

/// The least cost of visiting all of `left` in `trips` trips or more, from `site` with `room` left in this trip.
fn by_trying_all(fare: &dyn Fn(usize, usize) -> u32, left: u64, site: usize, room: usize, trips: usize) -> Option<u32> {
    const HOME: usize = 7;
    let onward = (0..HOME).filter(|&venue| left >> venue & 1 == 1 && room > 0).filter_map(|venue| {
        let trips = trips.saturating_sub(usize::from(site == HOME));
        Some(fare(site, venue) + by_trying_all(fare, left ^ 1 << venue, venue, room - 1, trips)?)
    });
    let back = match site {
        HOME => (left == 0 && trips == 0).then_some(0),
        _ => by_trying_all(fare, left, HOME, 3, trips).map(|rest| fare(site, HOME) + rest),
    };
    onward.chain(back).min()
}

#[test]
fn routes_cost_what_trying_every_order_finds() {
    let mut random = Random::new(4);
    let table: Vec<u32> = (0..64).map(|at| if at % 9 == 0 { 0 } else { random.below(100) as u32 }).collect();
    let fare = |from: usize, to: usize| table[8 * from + to];
    let trips = Trips::new(7, 3, fare);
    let routes = Routes::new(&trips, 1);
    for (set, count) in
        (0..128_u64).flat_map(|set| (0..=set.count_ones().min(4) as usize).map(move |count| (set, count)))
    {
        assert_eq!(Some(routes.least(set, count)), by_trying_all(&fare, set, 7, 3, count), "{set:b} in {count} trips");
    }
    assert!((1..=u64::from(routes.least(127, 0))).contains(&trips.dual_bound()));
}

#[test]
fn the_engine_goes_by_the_model() {
    let mut random = Random::new(5);
    let options = Options::default().budget(Duration::from_secs(2)).threads(NonZeroUsize::MIN);
    for (teams, format, method) in [(10, "phased = false, longest_run = 3", "beam search"), (10, "", "annealing")] {
        let league = touring(teams, format, &mut random);
        let solution = solve(&league, &options, |_| ()).unwrap();
        assert!(solution.lower_bound > 0);
        assert_eq!(solution.outcome.solved().unwrap().method, method);
    }
}
