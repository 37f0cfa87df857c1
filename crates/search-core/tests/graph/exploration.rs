//! Lazy exploration against Bellman-Ford.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use search_core::graph::{Query, Searcher, space_fn};
use search_core::{Limits, Outcome, Stop};

use crate::agreement::{distances, problems};

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Default::default() })]

    #[test]
    fn goals_come_in_order_between_any_targets_and_pauses(
        problem in problems(1..14),
        targets in proptest::collection::vec(0..14_usize, 0..5),
        slice in 1..20_u64,
    ) {
        let size = problem.graph.size;
        let least = distances(size, problem.graph.edges.iter().copied(), &problem.starts);
        let limits = Limits::none().max_expansions(slice);
        let query = Query::new(&problem.graph, problem.starts[0], |state| state % 2 == 0).also_from(problem.starts[1..].to_vec());
        let mut searcher = Searcher::dense();
        let mut exploration = searcher.explore_lazily(query.limits(limits.clone()));
        let mut goals = Vec::new();
        for target in targets.into_iter().map(|target| target % size) {
            goals.extend(exploration.next());
            let mut outcome = exploration.path_to(&target);
            while outcome == Outcome::Stopped(Stop::Expansions) {
                exploration.set_limits(&limits);
                outcome = exploration.path_to(&target);
            }
            prop_assert_eq!(outcome.map(|path| (*path.end(), path.cost())), least[target].map_or(Outcome::Unsolvable, |cost| Outcome::Solved((target, cost))));
        }
        exploration.set_limits(&Limits::none());
        goals.extend(&mut exploration);
        prop_assert!(goals.is_sorted_by_key(|goal| goal.1) && exploration.stopped().is_none());
        goals.sort();
        prop_assert_eq!(goals, (0..size).step_by(2).filter_map(|state| Some((state, least[state]?))).collect::<Vec<_>>());
    }

    #[test]
    fn a_bound_never_gives_a_wrong_cost(problem in problems(1..14), depth in 0..4_u32) {
        let least = distances(problem.graph.size, problem.graph.edges.iter().copied(), &problem.starts[..1]);
        let mut searcher = Searcher::new();
        let mut exploration = searcher.explore_lazily(Query::new(&problem.graph, problem.starts[0], |_| true).max_depth(depth));
        let reached: Vec<_> = exploration.by_ref().collect();
        prop_assert!(reached.iter().all(|&(state, cost)| least[state] == Some(cost)));
        prop_assert!(reached.len() == least.iter().flatten().count() || exploration.stopped() == Some(Stop::Depth));
    }
}

#[test]
fn nothing_is_expanded_before_it_is_needed() {
    let line = space_fn(|&n: &u64| [n + 1]);
    let mut searcher = Searcher::new();
    let mut exploration = searcher.explore_lazily(Query::new(&line, 0, |_| true));
    assert_eq!((exploration.next(), exploration.stats().expanded), (Some((0, 0)), 0));
    assert!(exploration.path_to(&9).is_solved() && exploration.path_to(&4).is_solved());
    assert_eq!(exploration.stats().expanded, 9);
}
