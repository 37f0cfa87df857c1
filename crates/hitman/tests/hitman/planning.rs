//! Phase 2 against a search that knows only the referee.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::time::Duration;

use hitman::generate::Recipe;
use hitman::plan::{Mission, Options, Planner, plan};
use hitman::referee::Referee;
use hitman::{Action, Limits, Map, Stop, check};
use proptest::prelude::*;

use crate::{any_map, fixture, map, seeded};

fn mission(map: &Map, options: &Options) -> Option<Mission> {
    plan(map, options).unwrap().outcome.solved()
}

/// Uniform-cost search over copies of the referee, up to a penalty of `max_penalty`.
fn least_penalty(map: &Map, max_penalty: u64) -> Option<u64> {
    let mut first = Referee::new(map.clone());
    let status = first.start_phase2().unwrap();
    let mut games = vec![(first, status)];
    let mut open = BinaryHeap::from([Reverse((0, 0))]);
    let mut closed = HashSet::new();
    while let Some(Reverse((penalty, at))) = open.pop() {
        let (mut referee, status) = games[at].clone();
        if referee.clone().end_phase2().is_some() {
            return Some(penalty);
        }
        let contents: Vec<_> = referee.get_map().unwrap().cells().map(|(_, content)| content).collect();
        if !closed.insert((status.pose, status.kit.is_suit_on, contents)) {
            continue;
        }
        for action in Action::ALL {
            let mut next = referee.clone();
            let status = next.act(action).unwrap();
            if status.ok && status.penalties <= max_penalty {
                open.push(Reverse((status.penalties, games.len())));
                games.push((next, status));
            }
        }
    }
    None
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn the_plan_is_the_cheapest_and_the_staged_one_is_no_cheaper(map in any_map(4, 8)) {
        let whole = mission(&map, &Options::default());
        let staged = mission(&map, &Options::default().planner(Planner::Staged));
        let penalty = whole.as_ref().map(|whole| whole.route.penalty());
        prop_assert_eq!(penalty, least_penalty(&map, penalty.unwrap_or(150)));
        prop_assert!(whole.is_none_or(|whole| whole.is_optimal));
        prop_assert_eq!(staged.is_some(), penalty.is_some());
        prop_assert!(staged.is_none_or(|staged| (staged.lower_bound..=staged.route.penalty()).contains(&penalty.unwrap())));
    }
}

#[test]
fn the_lagrangian_heuristic_is_admissible() {
    let options = Options::default();
    let mut checked = 0;
    for seed in 0..150 {
        let map = Recipe::new(6, 5).walls(3).guards(7).civilians(2).seed(seed).generate().unwrap();
        let planned = plan(&map, &options).unwrap();
        let penalty = planned.outcome.solved().unwrap().route.penalty();
        // The Lagrangian heuristic is built only after 1,000 expansions.
        if planned.expanded > 1000 && penalty < 130 {
            assert_eq!(least_penalty(&map, penalty), Some(penalty), "seed {seed}");
            checked += 1;
        }
    }
    assert!(checked >= 25, "{checked}");
}

#[test]
fn known_missions() {
    let penalty = |map: &Map| mission(map, &Options::default()).map(|mission| mission.route.penalty());
    assert_eq!(penalty(&hitman::EXAMPLE.parse().unwrap()), Some(46));
    assert_eq!(penalty(&fixture("witnesses")), Some(106));
    assert_eq!(penalty(&fixture("crowded")), Some(136));
    assert_eq!(penalty(&fixture("impossible")), None);
    assert_eq!(penalty(&map(". P .")), None);
}

#[test]
fn a_stopped_search_gives_a_valid_plan_and_a_true_bound() {
    let map = fixture("crowded");
    for (options, stop) in [
        (Options::default().limits(Limits::none().max_memory(100_000)), Stop::Memory),
        (Options::default().limits(Limits::none().timeout(Duration::ZERO)), Stop::Timeout),
    ] {
        let mission = mission(&map, &options).unwrap();
        assert_eq!((mission.is_optimal, mission.stopped), (false, Some(stop)));
        assert!((mission.lower_bound..=mission.route.penalty()).contains(&136));
        assert!(check::replay(&map, &hitman::format::read_plan(&mission.route.letters()).unwrap()).is_complete);
    }
}

#[test]
fn a_large_impossible_map_is_proved_so_without_a_search() {
    let map = Recipe::new(60, 60).generate().unwrap().to_string().replace('P', ".").parse().unwrap();
    let planned = plan(&map, &Options::default()).unwrap();
    assert!(planned.outcome.solved().is_none() && planned.expanded == 0);
}
