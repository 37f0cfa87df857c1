//! Small spaces on which a guarantee is easily given and false.

use std::cell::Cell;

use search_core::graph::{Algorithm, Bidirectional, Duplicates, Guarantee, Query, Searcher, StateSpace, space_fn};
use search_core::{CancelToken, Limits, Outcome, Stop};

use crate::support::{CHEAPEST, Graph, Problem, Search, Searchers, complete_searches};

fn one_way_searches() -> impl Iterator<Item = Algorithm> {
    complete_searches().filter_map(|search| if let Search::One(algorithm) = search { Some(algorithm) } else { None })
}

#[test]
fn rounding_the_weighted_estimate_down_does_not_add_up() {
    let rung = |k: usize| [(2 * k, 2 * k + 1, 1_u32), (2 * k + 1, 2 * k + 2, 1), (2 * k, 2 * k + 2, 3)];
    let edges: Vec<_> = (0..50).flat_map(rung).chain([(100, 101, 9)]).collect();
    let estimates = (0..=100).map(|state| 9 + state % 2).collect();
    let problem = Problem { estimates, ..Problem::new(Graph::new(&edges), 0, &[101]) };
    let path = problem.solve(Search::One(Algorithm::WeightedAStar(1.1))).outcome.solved().unwrap();
    assert_eq!(path.guarantee(), Guarantee::WithinWeight);
    assert!((109..=119).contains(&path.cost()), "{}", path.cost());
}

#[test]
fn an_overflow_voids_the_guarantee_only_if_it_could_matter() {
    let guarantee = |search, direct| {
        let graph = Graph::new(&[(0, 1, (1_u32, 200_u8)), (0, 2, (direct, 0)), (1, 2, (1, 100))]);
        Problem::new(graph, 0, &[2]).solve(search).outcome.solved().unwrap().guarantee()
    };
    for search in CHEAPEST {
        assert_eq!([guarantee(search, 1000), guarantee(search, 2)], [Guarantee::None, Guarantee::Cheapest]);
    }
}

#[test]
fn two_bounds_give_the_path_or_no_claim() {
    let parallel = Graph::new(&[(0, 3, 2_u32), (0, 1, 0), (0, 3, 1), (1, 2, 0)]);
    let detour = Graph::new(&[(0, 1, 3), (0, 2, 0), (2, 1, 0), (1, 3, 1), (0, 4, 0), (4, 5, 0), (5, 6, 0), (6, 7, 0)]);
    for algorithm in [Algorithm::Bfs, Algorithm::Iddfs(Duplicates::Table)] {
        let solve = |graph: &Graph<u32>, bound| {
            Query::between(graph, 0, [3])
                .max_cost(bound)
                .max_depth(bound)
                .run(algorithm)
                .outcome
                .map(|path| path.cost())
        };
        assert_eq!(solve(&parallel, 1), Outcome::Solved(1));
        assert!(matches!(solve(&detour, 3), Outcome::Solved(1) | Outcome::Stopped(Stop::CostBound)));
    }
}

#[test]
fn a_step_repriced_during_a_pause_is_noticed() {
    let with_toll = |toll| Problem::new(Graph::new(&[(0, 1, toll), (1, 2, 1_u32), (2, 3, 1), (0, 3, 50)]), 0, &[3]);
    for search in CHEAPEST {
        let mut searchers = Searchers::default();
        let needed = with_toll(1).solve(search).stats.expanded;
        let _ = searchers.run(&with_toll(1), search, Limits::none().max_expansions(needed - 1));
        let outcome = searchers.resume(&with_toll(100), search, Limits::none()).outcome;
        assert_eq!(outcome, Outcome::Stopped(Stop::SpaceChanged), "{search:?}");
    }
}

#[test]
fn a_goal_or_a_bound_changed_during_a_pause_is_noticed() {
    let line = Graph::new(&(0..9).map(|at| (at, at + 1, 1_u32)).collect::<Vec<_>>());
    let changed = Outcome::Stopped(Stop::SpaceChanged);
    let a_while = || Limits::none().max_expansions(5);
    for algorithm in one_way_searches() {
        let mut searcher = Searcher::new();
        let _ = searcher.run(algorithm, Query::between(&line, 0, [9]).limits(a_while()));
        assert_eq!(searcher.resume(Query::between(&line, 0, [1])).outcome, changed, "{algorithm:?}");
        assert_eq!(searcher.resume(Query::between(&line, 0, [9]).max_cost(3)).outcome, changed, "{algorithm:?}");
        match searcher.resume(Query::new(&line, 0, |&at| at == 1)).outcome {
            Outcome::Solved(path) => assert_eq!(path.states(), [0, 1]),
            other => assert_eq!(other, changed, "{algorithm:?}"),
        }
    }
    let mut searcher = Bidirectional::new();
    let _ = searcher.run(Query::between(&line, 0, [9]).limits(a_while()));
    assert_eq!(searcher.resume(Query::between(&line, 0, [1])).outcome, changed);
}

#[test]
fn a_new_revision_ends_a_paused_search() {
    struct Door(bool);

    impl StateSpace for Door {
        type State = u8;
        type Action = ();
        type Cost = u8;

        fn successors(&self, &at: &u8, mut emit: impl FnMut((), u8, u8)) {
            emit((), at.saturating_add(1).min(9), 1);
            if self.0 && at == 0 {
                emit((), 99, 1);
            }
        }
        fn revision(&self) -> u64 {
            self.0.into()
        }
    }
    let mut searcher = Searcher::new();
    let _ =
        searcher.run(Algorithm::Bfs, Query::between(&Door(false), 0, [99]).limits(Limits::none().max_expansions(3)));
    assert_eq!(searcher.resume(Query::between(&Door(true), 0, [99])).outcome, Outcome::Stopped(Stop::SpaceChanged));
}

#[test]
fn a_successor_function_that_fails_and_cancels_proves_nothing() {
    for algorithm in one_way_searches() {
        let token = CancelToken::new();
        let has_failed = Cell::new(false);
        let space = space_fn(|&n: &u8| {
            if n == 3 && !has_failed.replace(true) {
                token.cancel();
                return None;
            }
            Some((n + 1, 1_u32))
        });
        let mut searcher = Searcher::new();
        let query = || Query::new(&space, 0, |&n| n == 9);
        let outcome = searcher.run(algorithm, query().limits(Limits::none().cancel_on(token.clone()))).outcome;
        assert_eq!(outcome, Outcome::Stopped(Stop::Cancelled), "{algorithm:?}");
        assert_eq!(searcher.resume(query()).outcome.map(|path| path.cost()), Outcome::Solved(9), "{algorithm:?}");
    }
}

#[test]
fn depth_first_search_visits_in_the_textbooks_order() {
    for edges in [["SA", "SB", "AB", "AC", "BG", "CG"].as_slice(), &["SA", "SG", "AB", "BG"]] {
        let edges: Vec<_> =
            edges.iter().map(|edge| (edge.as_bytes()[0].into(), edge.as_bytes()[1].into(), 1_u8)).collect();
        let problem = Problem::new(Graph::new(&edges), b'S'.into(), &[b'G'.into()]);
        let path = problem.solve(Search::One(Algorithm::Dfs)).outcome.solved().unwrap();
        assert_eq!(path.states(), b"SABG".map(usize::from));
    }
}

#[test]
fn the_replay_is_counted_apart() {
    let calls = Cell::new(0);
    let chain = space_fn(|&n: &u8| {
        calls.set(calls.get() + 1);
        [(n + 1, 1_u32)]
    });
    let stats = Query::new(&chain, 0, |&n| n == 100).run(Algorithm::AStar).stats;
    assert_eq!((stats.expanded, stats.replayed, calls.get()), (100, 100, 200));
}
