//! Faults that other search libraries have shipped. A negative cost is refused by the compiler,
//! which a test in the documentation of `Cost` shows; the traps of grids are in the maze crate.

use search_core::graph::{Algorithm, Duplicates, FloatCost, Query, space_fn};
use search_core::{Limits, Outcome, Stop};

use crate::support::{CHEAPEST, Graph, Problem, Search, Searchers, complete_searches, cost_of};

#[test]
fn an_overflowing_sum_does_not_pass_for_a_cheap_path() {
    let problem = Problem::new(Graph::<u8>::new(&[(0, 1, 200), (1, 2, 100), (0, 2, 250)]), 0, &[2]);
    for search in complete_searches() {
        assert_eq!(cost_of(problem.solve(search)), Some(250), "{search:?}");
    }
}

#[test]
fn a_path_too_dear_for_its_type_is_an_overflow_and_not_a_proof() {
    let step = 2_147_483_647_u32;
    let problem = Problem::new(Graph::new(&[(0, 1, step), (1, 2, step), (2, 3, step)]), 0, &[3]);
    for search in complete_searches() {
        assert_eq!(problem.solve(search).outcome, Outcome::Stopped(Stop::CostOverflow), "{search:?}");
    }
}

#[test]
fn an_inconsistent_estimate_reopens_a_state() {
    let graph = Graph::new(&[(0, 1, 3_u32), (1, 2, 3), (2, 3, 3), (0, 2, 8), (0, 3, 10)]);
    let problem = Problem { estimates: vec![9, 6], ..Problem::new(graph, 0, &[3]) };
    for search in CHEAPEST {
        assert_eq!(problem.solve(search).outcome.solved().unwrap().states(), [0, 1, 2, 3], "{search:?}");
    }
    assert_eq!(problem.solve(Search::One(Algorithm::AStar)).stats.reopened, 1);
}

#[test]
fn a_negative_float_cost_is_refused() {
    assert_eq!(FloatCost::new(-5.0), None);
}

#[test]
fn a_deep_path_does_not_overflow_a_small_stack() {
    const LAST: u32 = 199_999;
    let deepening = [Duplicates::Parent, Duplicates::Path, Duplicates::Table]
        .into_iter()
        .flat_map(|duplicates| [Algorithm::Iddfs(duplicates), Algorithm::IdaStar(duplicates)]);
    let others = [Algorithm::Bfs, Algorithm::Dfs, Algorithm::AStar, Algorithm::Greedy, Algorithm::Beam(1)];
    let search = move || {
        let chain = space_fn(|&n: &u32| (n < LAST).then_some((n + 1, 1_u32)));
        for algorithm in deepening.chain(others) {
            let report = Query::new(&chain, 0, |&n| n == LAST).heuristic(|n| LAST - n).first_depth(LAST).run(algorithm);
            assert_eq!(report.outcome.solved().unwrap().states().len(), 200_000, "{algorithm:?}");
        }
    };
    std::thread::Builder::new().stack_size(1 << 20).spawn(search).unwrap().join().unwrap();
}

#[test]
fn a_start_that_is_a_goal_is_a_path_of_no_steps() {
    let problem = Problem::new(Graph::two_way(&[(0, 1, 1_u32)]), 0, &[0]);
    for search in complete_searches() {
        assert_eq!(problem.solve(search).outcome.solved().unwrap().into_parts(), (vec![0], vec![], 0), "{search:?}");
    }
}

#[test]
fn an_unreachable_goal_is_proved_so_without_a_blow_up() {
    let problem = Problem::new(Graph { size: 37, ..Graph::grid(6, |_| 1_u32) }, 0, &[36]);
    let expansions = |algorithm| {
        let report = problem.solve(Search::One(algorithm));
        assert_eq!(report.outcome, Outcome::Unsolvable);
        report.stats.expanded
    };
    assert_eq!(expansions(Algorithm::Bfs), 36);
    assert_eq!(expansions(Algorithm::AStar), 36);
    // Twelve rounds at most, each of which expands a state once at most.
    assert!(expansions(Algorithm::Iddfs(Duplicates::Table)) <= 12 * 36);
    assert!(expansions(Algorithm::IdaStar(Duplicates::Table)) <= 12 * 36);
}

#[test]
fn an_endless_space_is_stopped_and_not_unsolvable() {
    let evens = space_fn(|&n: &i64| [(n - 2, 1_u32), (n + 2, 1)]);
    for search in complete_searches() {
        let Search::One(algorithm) = search else { continue };
        let report = Query::new(&evens, 0, |&n| n == 1).limits(Limits::none().max_expansions(5000)).run(algorithm);
        assert_eq!((report.outcome, report.stats.expanded), (Outcome::Stopped(Stop::Expansions), 5000));
    }
}

#[test]
fn a_goal_is_not_accepted_when_first_seen() {
    let problem = Problem::new(Graph::new(&[(0, 2, 10_u32), (0, 1, 1), (1, 2, 1)]), 0, &[2]);
    for search in CHEAPEST {
        assert_eq!(cost_of(problem.solve(search)), Some(2), "{search:?}");
    }
}

#[test]
fn bidirectional_search_goes_on_after_the_first_meeting() {
    let problem = Problem::new(Graph::two_way(&[(0, 1, 6_u32), (1, 2, 6), (0, 2, 10)]), 0, &[2]);
    assert_eq!(cost_of(problem.solve(Search::Bidirectional)), Some(10));
}

#[test]
fn reused_memory_keeps_nothing_of_the_last_search() {
    let row = Graph::two_way(&[(0, 1, 1_u32), (1, 2, 1), (2, 3, 1), (3, 4, 1)]);
    let there = Problem::new(row.clone(), 0, &[4]);
    let back = Problem::new(row, 4, &[0]);
    let mut searchers = Searchers::default();
    for search in complete_searches() {
        assert_eq!(cost_of(searchers.run(&there, search, Limits::none())), Some(4));
        assert_eq!(cost_of(searchers.run(&back, search, Limits::none())), Some(4));
        assert_eq!(cost_of(searchers.run(&there, search, Limits::none().max_expansions(2))), None);
        assert_eq!(cost_of(searchers.run(&back, search, Limits::none())), Some(4));
    }
}

#[test]
fn the_scale_of_the_costs_hides_no_path() {
    let solve = |scale: u64| {
        let graph = Graph::grid(12, |at| (at as u64 * 7919 % 100 + 1) * scale);
        Problem::new(graph, 0, &[143]).solve(Search::One(Algorithm::AStar)).outcome.solved().unwrap()
    };
    let plain = solve(1);
    for scale in [1000, 1 << 20, 1 << 50] {
        assert_eq!((solve(scale).states(), solve(scale).cost()), (plain.states(), plain.cost() * scale));
    }
}
