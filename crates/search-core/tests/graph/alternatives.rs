//! All the shortest paths and the k shortest, against listing every loopless path.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use search_core::graph::{Cost, Goal, Guarantee, Heuristic, KShortest, PathOf, Query, Searcher, StateSpace, space_fn};
use search_core::{Limits, Outcome, Stop};

use crate::agreement::{assert_valid, problems};
use crate::support::{Graph, Problem};

type Listed = (u32, Vec<usize>);

fn every_path(problem: &Problem<u32>) -> BTreeSet<Listed> {
    let mut found = BTreeSet::new();
    let mut waiting: Vec<Listed> = problem.starts.iter().map(|&start| (0, vec![start])).collect();
    while let Some((cost, states)) = waiting.pop() {
        let end = states[states.len() - 1];
        if problem.goals.contains(&end) {
            found.insert((cost, states));
            continue;
        }
        for next in (0..problem.graph.size).filter(|next| !states.contains(next)) {
            let steps = problem.graph.edges.iter().filter(|edge| (edge.0, edge.1) == (end, next));
            waiting.extend(steps.map(|edge| edge.2).min().map(|step| (cost + step, [&states[..], &[next]].concat())));
        }
    }
    found
}

fn query<C: Cost>(problem: &Problem<C>) -> Query<'_, Graph<C>, impl Goal<usize>, impl Heuristic<usize, C>> {
    let query = Query::between(&problem.graph, problem.starts[0], problem.goals.clone())
        .also_from(problem.starts[1..].to_vec())
        .heuristic(|&state| problem.estimates.get(state).copied().unwrap_or(C::ZERO));
    match problem.max_cost {
        Some(bound) => query.max_cost(bound),
        None => query,
    }
}

/// With more edges than `problems` has, so that there are many paths.
fn tangles() -> impl Strategy<Value = Problem<u32>> {
    let dense = (2..9_usize, 1..4_u32).prop_flat_map(|(size, dearest)| {
        proptest::collection::vec((0..size, 0..size, 0..dearest), 0..size * size)
            .prop_map(move |edges| Problem::new(Graph { size, edges }, 0, &[size - 1]))
    });
    prop_oneof![problems(1..12), dense]
}

fn listed(problem: &Problem<u32>, path: PathOf<Graph<u32>>) -> Listed {
    assert_valid(problem, &path);
    (path.cost(), path.into_parts().0)
}

/// Asserts that these are different paths, and as cheap as any as many.
fn assert_cheapest(problem: &Problem<u32>, found: KShortest<PathOf<Graph<u32>>>, all: &BTreeSet<Listed>) {
    let paths: Vec<_> = found.paths.into_iter().map(|path| listed(problem, path)).collect();
    assert!(paths.iter().map(|path| path.0).eq(all.iter().take(paths.len()).map(|path| path.0)));
    assert_eq!(paths.iter().filter(|path| all.contains(*path)).collect::<BTreeSet<_>>().len(), paths.len());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Default::default() })]

    #[test]
    fn all_shortest_lists_and_counts_each_path_once(problem in tangles()) {
        let all = every_path(&problem);
        let shortest: Vec<_> = all.iter().filter(|path| Some(path.0) == all.first().map(|first| first.0)).cloned().collect();
        let mut dense = Searcher::dense();
        let _ = dense.k_shortest(2, query(&problem));
        for report in [Searcher::new().all_shortest(query(&problem)), dense.all_shortest(query(&problem))] {
            prop_assert_eq!(matches!(report.outcome, Outcome::Unsolvable), all.is_empty());
            let Some(found) = report.outcome.solved() else { continue };
            let mut paths: Vec<_> = found.paths().map(|path| listed(&problem, path)).collect();
            paths.sort();
            prop_assert_eq!(&paths, &shortest);
            prop_assert_eq!(found.count(&Limits::none()).unwrap().to_u128(), Some(shortest.len() as u128));
        }
    }

    #[test]
    fn tenths_tie_as_whole_numbers_do(problem in tangles()) {
        let tenths = space_fn(|state: &usize| {
            let mut steps = Vec::new();
            problem.graph.successors(state, |_, next, cost| steps.push((next, f64::from(cost) / 10.0)));
            steps
        });
        let from_start = Query::new(&problem.graph, problem.starts[0], |state| problem.goals.contains(state));
        let whole = Searcher::new().all_shortest(from_start).outcome;
        let from_start = Query::new(&tenths, problem.starts[0], |state| problem.goals.contains(state));
        let floats = Searcher::new().all_shortest(from_start).outcome;
        let mut whole: Vec<_> = whole.into_result().iter().flat_map(|all| all.paths()).map(|path| path.states().to_vec()).collect();
        let mut floats: Vec<_> = floats.into_result().iter().flat_map(|all| all.paths()).map(|path| path.states().to_vec()).collect();
        whole.sort();
        floats.sort();
        prop_assert_eq!(floats, whole);
    }

    #[test]
    fn k_shortest_finds_the_cheapest_k(problem in tangles(), k in prop_oneof![0..6_usize, 0..60_usize, Just(usize::MAX)]) {
        let all = every_path(&problem);
        for found in [Searcher::new().k_shortest(k, query(&problem)), Searcher::dense().k_shortest(k, query(&problem))] {
            prop_assert_eq!((found.paths.len(), found.stopped), (k.min(all.len()), None));
            prop_assert!(found.paths.first().is_none_or(|path| path.guarantee() == Guarantee::Cheapest));
            assert_cheapest(&problem, found, &all);
        }
    }

    #[test]
    fn a_bound_or_a_limit_withholds_paths_and_says_so(problem in tangles(), bound in 0..12_u32, expansions in 0..12_u64) {
        let all = every_path(&problem);
        let limited = Searcher::new().k_shortest(9, query(&problem).limits(Limits::none().max_expansions(expansions)));
        prop_assert!(limited.paths.len() == all.len().min(9) || limited.stopped == Some(Stop::Expansions));
        assert_cheapest(&problem, limited, &all);

        let problem = Problem { max_cost: Some(bound), ..problem };
        let bounded = Searcher::new().k_shortest(usize::MAX, query(&problem));
        prop_assert_eq!(bounded.paths.len(), all.iter().filter(|path| path.0 <= bound).count());
        prop_assert!(bounded.paths.len() == all.len() || bounded.stopped == Some(Stop::CostBound));
        assert_cheapest(&problem, bounded, &all);
    }

    #[test]
    fn paths_that_overflow_are_missed_and_never_wrong(problem in tangles()) {
        let scale = |&(from, to, cost): &(usize, usize, u32)| (from, to, cost % 4 * 60);
        let wide = Graph { size: problem.graph.size, edges: problem.graph.edges.iter().map(scale).collect() };
        let narrow = Graph { size: wide.size, edges: wide.edges.iter().map(|&(from, to, cost)| (from, to, cost as u8)).collect() };
        let all = every_path(&Problem::new(wide, 0, &problem.goals));
        let found = Searcher::new().k_shortest(usize::MAX, query(&Problem::new(narrow, 0, &problem.goals)));
        prop_assert!(found.paths.iter().map(|path| u32::from(path.cost())).eq(all.iter().map(|path| path.0).filter(|&cost| cost < 256)));
        prop_assert!(found.paths.len() == all.len() || found.stopped == Some(Stop::CostOverflow));
    }
}

#[test]
fn rounding_hides_no_tie() {
    let space = space_fn(|&(x, y): &(u32, u32)| [((x + 1, y), 1.0), ((x, y + 1), 1.0), ((x + 1, y + 1), 2_f64.sqrt())]);
    let straight_line = |&(x, y): &(u32, u32)| f64::from(x.abs_diff(10)).hypot(y.abs_diff(5).into()).into();
    let query = Query::new(&space, (0, 0), |&at| at == (10, 5)).heuristic(straight_line);
    let all = Searcher::new().all_shortest(query).outcome.into_result().unwrap();
    assert_eq!(all.count(&Limits::none()).unwrap().to_string(), "252");
    assert_eq!(all.paths().count(), 252);
}

#[test]
fn an_endless_space_is_explored_only_as_far_as_needed() {
    let plane = space_fn(|&(x, y): &(i32, i32)| [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]);
    let query = Query::new(&plane, (0, 0), |&at| at == (2, 2)).heuristic(|&(x, y)| x.abs_diff(2) + y.abs_diff(2));
    let found = Searcher::new().k_shortest(7, query);
    assert_eq!(found.paths.iter().map(|path| path.cost()).collect::<Vec<_>>(), [4, 4, 4, 4, 4, 4, 6]);
    assert!(found.stats.expanded < 50, "{:?}", found.stats);
}

#[test]
fn free_cycles_slow_only_the_count_and_that_heeds_its_limit() {
    // The way out of the clique is by the state that leads in, so every walk inside it is a dead end.
    let clique = (1..30).flat_map(|from| (1..30).map(move |to| (from, to, 0_u32)));
    let problem = Problem::new(Graph::new(&clique.chain([(0, 1, 1), (1, 30, 1)]).collect::<Vec<_>>()), 0, &[30]);
    let all = Searcher::new().all_shortest(query(&problem)).outcome.solved().unwrap();
    assert_eq!(all.paths().map(|path| path.into_parts().0).collect::<Vec<_>>(), [[0, 1, 30]]);
    assert_eq!(all.count(&Limits::none().max_expansions(10_000)), Err(Stop::Expansions));

    let free = space_fn(|&(x, y): &(u8, u8)| {
        [(x + 1, y), (x, y + 1)].into_iter().filter(|at| at.0.max(at.1) <= 30).map(|at| (at, 0_u32))
    });
    let all = Searcher::new().all_shortest(Query::new(&free, (0, 0), |&at| at == (30, 30))).outcome.solved().unwrap();
    assert_eq!(all.count(&Limits::none().max_expansions(10_000)).unwrap().to_u128(), Some(118_264_581_564_861_424));
}

#[test]
fn a_depth_bound_is_refused_and_pruning_by_parent_is_not_used() {
    struct Pruned(Graph<u32>);

    impl StateSpace for Pruned {
        type State = usize;
        type Action = usize;
        type Cost = u32;

        fn successors(&self, state: &usize, emit: impl FnMut(usize, usize, u32)) {
            self.0.successors(state, emit);
        }
        fn successors_after(&self, _: &usize, _: &usize, _: impl FnMut(usize, usize, u32)) {}
    }

    let space = Pruned(Graph::grid(3, |_| 1));
    let query = || Query::new(&space, 0, |&state| state == 8);
    assert_eq!(Searcher::new().all_shortest(query()).outcome.solved().unwrap().paths().count(), 6);
    assert_eq!(Searcher::new().k_shortest(3, query().max_depth(9)).stopped, Some(Stop::Depth));
}

#[test]
fn endless_work_on_a_small_record_still_meets_the_limits() {
    let graph = Graph::grid(30, |_| 1_u32);
    let query = |limits| Query::new(&graph, 0, |&state| state == 899).limits(limits);
    let found = Searcher::new().k_shortest(usize::MAX, query(Limits::none().max_expansions(1000)));
    assert_eq!((found.paths.len(), found.stopped), (1001, Some(Stop::Expansions)));

    let needed = Searcher::new().all_shortest(query(Limits::none())).stats.peak_bytes as usize;
    let short = Searcher::new().all_shortest(query(Limits::none().max_memory(needed * 9 / 10)));
    assert!(matches!(short.outcome, Outcome::Stopped(Stop::Memory)));
}

#[test]
fn a_long_free_chain_and_a_long_comb_are_no_trouble() {
    const END: i32 = 300_000;
    let chain = space_fn(|&n: &i32| [(n + 1, 0_u32)]);
    let all = Searcher::new().all_shortest(Query::new(&chain, 0, |&n| n == END)).outcome.solved().unwrap();
    assert_eq!(all.paths().count(), 1);
    let comb = space_fn(|&n: &i32| [-n, if n < 0 { n } else { n + 1 }]);
    assert_eq!(Searcher::new().k_shortest(2, Query::new(&comb, 0, |&n| n == END)).paths.len(), 1);
}
