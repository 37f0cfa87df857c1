//! Every search against Bellman-Ford, on random graphs with loops, parallel edges and free steps.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use search_core::graph::{Algorithm, Duplicates, Guarantee, PathOf, Query, Searcher};
use search_core::{Limits, Outcome, Stop};

use crate::support::{ANY_PATH, CHEAPEST, FEWEST_STEPS, Graph, Problem, Search, Searchers, complete_searches, cost_of};

pub fn distances(
    size: usize,
    edges: impl Iterator<Item = (usize, usize, u32)> + Clone,
    from: &[usize],
) -> Vec<Option<u32>> {
    let mut best: Vec<_> = (0..size).map(|state| from.contains(&state).then_some(0)).collect();
    for _ in 0..size {
        for (a, b, cost) in edges.clone() {
            best[b] = best[a].map(|so_far| so_far + cost).into_iter().chain(best[b]).min();
        }
    }
    best
}

fn least(problem: &Problem<u32>, price: fn(u32) -> u32) -> Option<u32> {
    let edges = problem.graph.edges.iter().map(|&(a, b, cost)| (a, b, price(cost)));
    let best = distances(problem.graph.size, edges, &problem.starts);
    problem.goals.iter().filter_map(|&goal| best[goal]).min()
}

fn cheapest(problem: &Problem<u32>) -> Option<u32> {
    least(problem, |cost| cost)
}

fn fewest_steps(problem: &Problem<u32>) -> Option<u32> {
    least(problem, |_| 1)
}

fn exact_estimates(problem: &Problem<u32>) -> Vec<u32> {
    let backwards = problem.graph.edges.iter().map(|&(a, b, cost)| (b, a, cost));
    distances(problem.graph.size, backwards, &problem.goals).into_iter().map(|to_go| to_go.unwrap_or(1 << 28)).collect()
}

/// Estimates are a random share of the truth: admissible, and seldom consistent.
pub fn problems(sizes: std::ops::Range<usize>) -> impl Strategy<Value = Problem<u32>> {
    (sizes, prop_oneof![Just(2_u32), Just(10), Just(100_000)]).prop_flat_map(|(size, dearest)| {
        let edges = vec((0..size, 0..size, 0..dearest), 0..size * 3);
        (edges, vec(0..size, 1..3), vec(0..size, 0..3), vec(0..=4_u32, size)).prop_map(
            move |(edges, starts, goals, quarters)| {
                let mut problem = Problem { starts, ..Problem::new(Graph { size, edges }, 0, &goals) };
                problem.estimates = exact_estimates(&problem).iter().zip(quarters).map(|(h, q)| h * q / 4).collect();
                problem
            },
        )
    })
}

pub fn assert_valid(problem: &Problem<u32>, path: &PathOf<Graph<u32>>) {
    assert!(problem.starts.contains(&path.states()[0]) && problem.goals.contains(path.end()));
    let edges: Vec<_> = path.actions().iter().map(|&action| problem.graph.edges[action]).collect();
    assert!(edges.iter().map(|&(a, b, _)| vec![a, b]).eq(path.states().windows(2)));
    assert_eq!(edges.iter().map(|edge| edge.2).sum::<u32>(), path.cost());
    match path.guarantee() {
        Guarantee::Cheapest => assert_eq!(Some(path.cost()), cheapest(problem)),
        Guarantee::FewestSteps => assert_eq!(Some(path.steps() as u32), fewest_steps(problem)),
        _ => {}
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Default::default() })]

    #[test]
    fn each_search_keeps_its_guarantee(problem in problems(1..14)) {
        // One set of searchers for all, so that anything left over from a search would show.
        let mut searchers = Searchers::default();
        for search in complete_searches() {
            match searchers.run(&problem, search, Limits::none()).outcome {
                Outcome::Solved(path) => {
                    assert_valid(&problem, &path);
                    prop_assert_eq!(path.guarantee() == Guarantee::Cheapest, CHEAPEST.contains(&search));
                    prop_assert_eq!(path.guarantee() == Guarantee::FewestSteps, FEWEST_STEPS.contains(&search));
                }
                other => prop_assert_eq!((other, cheapest(&problem)), (Outcome::Unsolvable, None), "{:?}", search),
            }
        }
    }

    #[test]
    fn the_cheapest_searches_agree_on_larger_graphs(problem in problems(40..90)) {
        for search in CHEAPEST.into_iter().filter(|&search| search != Search::One(Algorithm::IdaStar(Duplicates::Path))) {
            prop_assert_eq!(cost_of(problem.solve(search)), cheapest(&problem), "{:?}", search);
        }
    }

    #[test]
    fn deepening_with_only_a_parent_check_is_optimal(mut problem in problems(1..8)) {
        problem.graph.edges.iter_mut().for_each(|edge| edge.2 = edge.2 % 3 + 1);
        problem.estimates = exact_estimates(&problem).iter().map(|h| h / 2).collect();
        if cheapest(&problem).is_some() {
            for algorithm in [Algorithm::IdaStar(Duplicates::Parent), Algorithm::Iddfs(Duplicates::Parent)] {
                let path = problem.solve(Search::One(algorithm)).outcome.solved().unwrap();
                prop_assert_ne!(path.guarantee(), Guarantee::None);
                assert_valid(&problem, &path);
            }
        }
    }

    #[test]
    fn weighted_astar_stays_within_its_weight(problem in problems(2..30), weight in 1.0..4.0) {
        if let Some(least) = cheapest(&problem) {
            let cost = cost_of(problem.solve(Search::One(Algorithm::WeightedAStar(weight)))).unwrap();
            prop_assert!(f64::from(cost) <= weight * f64::from(least));
        }
    }

    #[test]
    fn depth_first_search_follows_the_recursion(problem in problems(1..14)) {
        fn visit(problem: &Problem<u32>, path: &mut Vec<usize>, seen: &mut Vec<usize>, state: usize) -> bool {
            if seen.contains(&state) {
                return false;
            }
            seen.push(state);
            path.push(state);
            let mut next = problem.graph.edges.iter().filter(|edge| edge.0 == state);
            problem.goals.contains(&state) || next.any(|edge| visit(problem, path, seen, edge.1)) || path.pop().is_none()
        }
        let mut path = Vec::new();
        let mut seen = Vec::new();
        let is_found = problem.starts.iter().any(|&start| visit(&problem, &mut path, &mut seen, start));
        let report = problem.solve(Search::One(Algorithm::Dfs));
        prop_assert_eq!(report.stats.expanded as usize, seen.len() - usize::from(is_found));
        prop_assert_eq!(report.outcome.solved().map(|path| path.into_parts().0), is_found.then_some(path));
    }

    #[test]
    fn a_narrow_beam_never_claims_a_false_proof(problem in problems(2..20), width in 0..3_usize) {
        match problem.solve(Search::One(Algorithm::Beam(width))).outcome {
            Outcome::Solved(path) => assert_valid(&problem, &path),
            Outcome::Unsolvable => prop_assert_eq!(cheapest(&problem), None),
            Outcome::Stopped(stop) => prop_assert_eq!(stop, Stop::BeamWidth),
        }
    }

    #[test]
    fn pausing_changes_neither_the_answer_nor_the_counts(problem in problems(1..12), budget in 1..4_u64) {
        for search in complete_searches() {
            let mut searchers = Searchers::default();
            let mut answer = searchers.run(&problem, search, Limits::none().max_expansions(0));
            while answer.outcome == Outcome::Stopped(Stop::Expansions) {
                let before = answer.stats.expanded;
                answer = searchers.resume(&problem, search, Limits::none().max_expansions(budget));
                prop_assert!((before + 1..=before + budget).contains(&answer.stats.expanded));
            }
            prop_assert_eq!(&answer, &problem.solve(search), "{:?}", search);
            prop_assert_eq!(&answer, &searchers.resume(&problem, search, Limits::none()), "{:?}", search);
        }
    }

    #[test]
    fn bounds_are_kept_and_never_pass_for_a_proof(
        problem in problems(1..12),
        max_cost in proptest::option::of(0..15_u32),
        max_depth in proptest::option::of(0..4_u32),
    ) {
        let problem = Problem { max_cost, max_depth, ..problem };
        let within = |value: Option<u32>, bound: Option<u32>| value.is_some_and(|value| value <= bound.unwrap_or(u32::MAX));
        for search in complete_searches() {
            let must_solve = !ANY_PATH.contains(&search) && if CHEAPEST.contains(&search) {
                max_depth.is_none() && within(cheapest(&problem), max_cost)
            } else {
                max_cost.is_none() && within(fewest_steps(&problem), max_depth)
            };
            match problem.solve(search).outcome {
                Outcome::Solved(path) => {
                    assert_valid(&problem, &path);
                    prop_assert!(within(Some(path.cost()), max_cost) && within(Some(path.steps() as u32), max_depth));
                }
                Outcome::Unsolvable => prop_assert_eq!(cheapest(&problem), None, "{:?}", search),
                Outcome::Stopped(stop) => {
                    prop_assert!(matches!(stop, Stop::Depth | Stop::CostBound) && !must_solve, "{:?}: {:?}", search, stop);
                }
            }
        }
    }

    #[test]
    fn exploring_gives_every_distance_in_range(problem in problems(1..30), range in 0..200_000_u32) {
        let truth = distances(problem.graph.size, problem.graph.edges.iter().copied(), &problem.starts);
        let in_range: Vec<_> = truth.iter().map(|cost| cost.filter(|&cost| cost <= range)).collect();
        let mut searcher = Searcher::dense();
        let query = Query::new(&problem.graph, problem.starts[0], |_| false).also_from(problem.starts.clone());
        let reached = searcher.explore(query.max_cost(range));
        for (state, &cost) in in_range.iter().enumerate() {
            prop_assert_eq!(reached.cost_to(&state), cost);
            prop_assert_eq!(reached.path_to(&state).map(|path| path.cost()), cost);
        }
        let mut listed: Vec<_> = reached.iter().collect();
        listed.sort_unstable();
        prop_assert!(listed.into_iter().eq(in_range.iter().enumerate().filter_map(|(state, cost)| Some((state, (*cost)?)))));
        prop_assert!(truth == in_range || reached.stopped() == Some(Stop::CostBound));
    }
}
