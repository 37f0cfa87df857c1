//! Limits, cancellation, observers, partial paths and statistics.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::time::Duration;

use search_core::graph::{
    Algorithm, Bidirectional, Dense, Duplicates, Event, Guarantee, Path, Query, Searcher, StateSpace, space_fn,
};
use search_core::{CancelToken, Limits, Outcome, Report, Stop};

use crate::support::{Graph, Problem, Search, Searchers, complete_searches, cost_of};

fn plane() -> impl StateSpace<State = (i32, i32), Action = (), Cost = u32> {
    space_fn(|&(x, y): &(i32, i32)| [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)].map(|next| (next, 1)))
}

fn wander(limits: Limits) -> (Stop, search_core::Stats) {
    let report = Query::new(&plane(), (0, 0), |_| false).limits(limits).run(Algorithm::Dijkstra);
    let Outcome::Stopped(stop) = report.outcome else { panic!("the plane has no end") };
    assert!(stop.is_pause());
    (stop, report.stats)
}

#[test]
fn a_state_limit_is_exceeded_by_one_expansion_at_most() {
    let (stop, stats) = wander(Limits::none().max_stored(1000));
    assert_eq!(stop, Stop::Memory);
    assert!((1000..1004).contains(&stats.peak_stored));
}

#[test]
fn a_byte_limit_is_exceeded_by_one_expansion_at_most() {
    let (stop, stats) = wander(Limits::none().max_memory(100_000).timeout(Duration::from_secs(3600)));
    assert_eq!(stop, Stop::Memory);
    assert!((100_000..100_200).contains(&stats.peak_bytes));
}

#[test]
fn a_timeout_ends_an_endless_search() {
    assert_eq!(wander(Limits::none().timeout(Duration::from_millis(5))).0, Stop::Timeout);
    assert_eq!(wander(Limits::none().timeout(Duration::MAX).max_expansions(777)).1.expanded, 777);
}

#[test]
fn slow_expansions_do_not_overrun_a_timeout() {
    let slow = space_fn(|&n: &u32| {
        std::thread::sleep(Duration::from_millis(2));
        [(n + 1, 1_u32)]
    });
    let report =
        Query::new(&slow, 0, |_| false).limits(Limits::none().timeout(Duration::from_millis(10))).run(Algorithm::Bfs);
    assert!(report.stats.expanded <= 5);
}

#[test]
fn a_token_cancels_at_the_end_of_an_expansion() {
    let token = CancelToken::new();
    let cancel_at_1000 = |&n: &u32| {
        if n == 1000 {
            token.cancel();
        }
        false
    };
    let line = space_fn(|&n: &u32| [(n + 1, 1_u32)]);
    let report =
        Query::new(&line, 0, cancel_at_1000).limits(Limits::none().cancel_on(token.clone())).run(Algorithm::AStar);
    assert_eq!(report.outcome, Outcome::Stopped(Stop::Cancelled));
    assert_eq!(report.stats.expanded, 1001);
}

#[test]
fn a_budget_that_just_suffices_gives_the_answer() {
    let problem = Problem::new(Graph::grid(4, |at| at as u32 % 3 + 1), 0, &[15]);
    for search in complete_searches() {
        let needed = problem.solve(search).stats.expanded;
        let with = |budget| cost_of(Searchers::default().run(&problem, search, Limits::none().max_expansions(budget)));
        assert!(with(needed).is_some() && with(needed - 1).is_none(), "{search:?}");
    }
}

#[test]
fn an_observer_sees_what_the_statistics_count() {
    let graph = Graph::grid(5, |_| 2_u32);
    for algorithm in [Algorithm::Bfs, Algorithm::AStar, Algorithm::Beam(3), Algorithm::IdaStar(Duplicates::Table)] {
        let mut expanded = 0;
        let mut generated = 0;
        let mut rounds = 1;
        let evaluated = Cell::new(0);
        let estimate = |at: &usize| (8 - at / 5 - at % 5) as u32;
        let report = Query::new(&graph, 0, |&at| at == 24)
            .heuristic(|at| {
                evaluated.set(evaluated.get() + 1);
                estimate(at)
            })
            .observer(|event| {
                match event {
                    Event::Expanded { state, cost, estimate: h, total, .. } => {
                        expanded += 1;
                        assert_eq!(h, if algorithm == Algorithm::Bfs { 0 } else { estimate(state) });
                        assert_eq!(cost + h, total);
                    }
                    Event::Generated { step, .. } => generated += u64::from(step) / 2,
                    Event::Iteration { number, .. } => rounds = number,
                    _ => {}
                }
                ControlFlow::Continue(())
            })
            .run(algorithm);
        let stats = report.stats;
        assert_eq!(
            (stats.expanded, stats.generated, stats.evaluated, stats.iterations),
            (expanded, generated, evaluated.get(), rounds)
        );
    }
}

#[test]
fn an_observer_can_single_step_a_search() {
    let space = plane();
    let mut searcher = Searcher::new();
    let query = || Query::new(&space, (0, 0), |&at| at == (3, 0)).heuristic(|&(x, y)| x.abs_diff(3) + y.abs_diff(0));
    let mut step = || searcher.resume(query().observer(|_| ControlFlow::Break(())));
    for expanded in 1..3 {
        let report = step();
        assert_eq!((report.outcome, report.stats.expanded), (Outcome::Stopped(Stop::Observer), expanded));
    }
    assert_eq!(step().outcome.solved().unwrap().cost(), 3);
}

#[test]
fn a_walled_off_goal_leaves_the_path_to_the_nearest_state() {
    let graph = Graph { size: 26, ..Graph::grid(5, |_| 1_u32) };
    let estimates = (0..25).map(|at| 9 - at / 5 - at % 5).collect();
    let problem = Problem { estimates, ..Problem::new(graph, 0, &[25]) };
    let mut searchers = Searchers::default();
    for algorithm in [Algorithm::AStar, Algorithm::Greedy, Algorithm::Beam(9), Algorithm::IdaStar(Duplicates::Table)] {
        assert_eq!(searchers.run(&problem, Search::One(algorithm), Limits::none()).outcome, Outcome::Unsolvable);
        let partial = searchers.hashed.closest(&problem.graph).unwrap();
        assert_eq!((partial.end(), partial.cost(), partial.guarantee()), (&24, 8, Guarantee::None));
    }
    for algorithm in [Algorithm::Bfs, Algorithm::Dijkstra, Algorithm::Iddfs(Duplicates::Table)] {
        let _ = searchers.run(&problem, Search::One(algorithm), Limits::none());
        assert_eq!(searchers.hashed.closest(&problem.graph), None);
    }
}

#[test]
fn dead_ends_make_an_endless_space_finite() {
    let report = Query::new(&plane(), (0, 0), |_| false)
        .pruning_heuristic(|&(x, y)| (x.abs() <= 1 && y.abs() <= 1).then_some(0))
        .run(Algorithm::AStar);
    assert_eq!((report.outcome, report.stats.expanded), (Outcome::Unsolvable, 9));
}

#[test]
fn a_first_round_that_skips_depths_proves_nothing() {
    let graph = Graph::new(&[(0, 1, 1_u32), (1, 2, 1), (2, 3, 1), (0, 3, 1), (3, 4, 1), (4, 5, 1)]);
    let solve = |goal, depth| {
        let query = Query::between(&graph, 0, [goal]).first_depth(depth);
        let path = query.run(Algorithm::Iddfs(Duplicates::Path)).outcome.solved().unwrap();
        (path.steps(), path.guarantee())
    };
    assert_eq!(solve(3, 3), (3, Guarantee::None));
    assert_eq!(solve(5, 2), (3, Guarantee::FewestSteps));
}

#[test]
fn a_space_that_changes_under_a_paused_search_is_noticed() {
    let row = Graph::new(&[(0, 1, 1_u32), (1, 2, 1), (2, 3, 1)]);
    let bridge_down = Graph { edges: row.edges[1..].to_vec(), ..row.clone() };
    for changed in [bridge_down, Graph { size: 99, ..row.clone() }] {
        let mut searcher = Searcher::dense();
        let _ = searcher.run(Algorithm::AStar, Query::between(&row, 0, [3]).limits(Limits::none().max_expansions(2)));
        assert_eq!(searcher.resume(Query::between(&changed, 0, [3])).outcome, Outcome::Stopped(Stop::SpaceChanged));
    }
}

#[test]
fn a_space_too_large_for_an_array_is_refused() {
    let huge = Graph { size: usize::MAX, ..Graph::new(&[(0, 1, 1_u32)]) };
    let report = Searcher::dense().run(Algorithm::Bfs, Query::between(&huge, 0, [1]));
    assert_eq!(report.outcome, Outcome::Stopped(Stop::Memory));
}

#[test]
fn small_searches_after_a_large_one_start_clean() {
    let space = plane();
    let mut searcher = Searcher::new();
    for (start, goal, steps) in [(0, 150, 150), (0, 2, 2), (2, 0, 2), (1, 4, 3)] {
        let report = searcher.run(Algorithm::Bfs, Query::between(&space, (start, 0), [(goal, 0)]));
        assert_eq!(report.outcome.solved().unwrap().steps(), steps);
    }
}

#[test]
fn searchers_and_their_results_cross_threads() {
    fn is_shareable<T: Send + Sync>(_: &T) {}
    is_shareable(&(
        Searcher::<String, u32>::new(),
        Searcher::<u8, u32, Dense>::dense(),
        Bidirectional::<u8, u8>::new(),
    ));
    is_shareable(&(Limits::none(), None::<Report<Path<String, (), u32>>>));

    let mut searcher = Searcher::new();
    let query = |space, limits| Query::between(space, (0, 0), [(5, 5)]).limits(limits);
    let space = plane();
    let _ = searcher.run(Algorithm::Bfs, query(&space, Limits::none().max_expansions(9)));
    let elsewhere = std::thread::spawn(move || searcher.resume(Query::between(&plane(), (0, 0), [(5, 5)])));
    assert_eq!(elsewhere.join().unwrap().outcome.solved().unwrap().steps(), 10);
}
