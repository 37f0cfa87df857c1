//! Spaces made of closures: failures, and costs that are none.

use search_core::graph::{Algorithm, Duplicates, FloatCost, Query, Searcher, StateSpace, space_fn, try_space_fn};
use search_core::{NoAnswer, Outcome, Stop};

use crate::support::{Graph, Problem, Search, complete_searches};

fn algorithms() -> impl Iterator<Item = Algorithm> {
    let one_way = complete_searches()
        .filter_map(|search| if let Search::One(algorithm) = search { Some(algorithm) } else { None });
    one_way.chain([Algorithm::IdaStar(Duplicates::Parent)])
}

#[test]
fn a_failure_at_any_call_is_handed_back_and_can_be_tried_again() {
    let graph = Graph::grid(3, |at| 1 + at as u32 % 3);
    let flaky = |failing_call: u32| {
        let mut calls = 0;
        let graph = &graph;
        try_space_fn(move |state: &usize| {
            calls += 1;
            let mut steps = Vec::new();
            graph.successors(state, |action, next, cost| steps.push((action, next, cost)));
            if calls == failing_call { Err(calls) } else { Ok(steps) }
        })
    };
    for algorithm in algorithms() {
        let expected = Query::new(&graph, 0, |&state| state == 8).run(algorithm);
        for call in 1..=(expected.stats.expanded + expected.stats.replayed) as u32 {
            let space = flaky(call);
            let query = || Query::new(&space, 0, |&state| state == 8);
            let mut searcher = Searcher::new();
            assert_eq!(
                searcher.run(algorithm, query()).outcome,
                Outcome::Stopped(Stop::Failed),
                "{algorithm:?}, call {call}"
            );
            assert_eq!(space.check(), Err(call));
            assert_eq!(
                searcher.resume(query()).outcome.map(|path| path.cost()),
                expected.outcome.as_ref().map(|path| path.cost())
            );
        }
    }
    for call in 1..6 {
        let spaces = [flaky(call), flaky(call), flaky(call), flaky(call)];
        let query = |at: usize| Query::new(&spaces[at], 0, |&state| state == 8);
        let mut searcher = Searcher::new();
        assert!(matches!(searcher.all_shortest(query(0)).outcome, Outcome::Stopped(Stop::Failed)));
        assert_eq!(searcher.k_shortest(3, query(1)).stopped, Some(Stop::Failed));
        assert_eq!(searcher.explore(query(2)).stopped(), Some(Stop::Failed));
        let mut exploration = searcher.explore_lazily(query(3));
        assert_eq!(
            (exploration.next(), exploration.stopped(), spaces[3].check()),
            (None, Some(Stop::Failed), Err(call))
        );
        assert_eq!(
            exploration.next().map(|goal| goal.1),
            Problem::new(graph.clone(), 0, &[8]).solve(Search::Bidirectional).outcome.solved().map(|path| path.cost())
        );
    }
}

#[test]
fn a_nan_or_a_negative_number_is_an_error_wherever_it_comes() {
    let stopped = Outcome::Stopped(Stop::InvalidCost);
    for bad in [f64::NAN, -f64::NAN, -1.0, -1e-300, f64::NEG_INFINITY] {
        // Without the bad step, there is still a path.
        let graph = Graph::new(
            &[(0, 1, bad), (0, 2, 1.0), (2, 1, 1.0), (1, 3, 1.0)].map(|(a, b, cost)| (a, b, FloatCost::from(cost))),
        );
        for search in complete_searches() {
            assert_eq!(Problem::new(graph.clone(), 0, &[3]).solve(search).outcome, stopped, "{search:?}");
        }
        let query = || Query::new(&graph, 0, |&state| state == 3);
        let mut searcher = Searcher::new();
        assert!(matches!(searcher.all_shortest(query()).outcome, Outcome::Stopped(Stop::InvalidCost)));
        let several = searcher.k_shortest(2, query());
        assert_eq!((several.paths.len(), several.stopped), (0, Some(Stop::InvalidCost)));
        assert_eq!(searcher.explore(query()).iter().count(), 0);
        assert_eq!(searcher.explore_lazily(query()).path_to(&3), stopped);

        let line = space_fn(|&n: &u8| [(n + 1, 1.0_f32)]);
        let query = || Query::new(&line, 0, |&n| n == 3);
        for algorithm in
            [Algorithm::AStar, Algorithm::Greedy, Algorithm::Beam(2), Algorithm::IdaStar(Duplicates::Parent)]
        {
            let guided = query().heuristic(|&n| if n == 2 { bad } else { 0.0 }.into());
            assert_eq!(guided.run(algorithm).outcome.into_result(), Err(NoAnswer::Stopped(Stop::InvalidCost)));
            assert_eq!(
                query().max_cost(bad.into()).run(algorithm).outcome.into_result(),
                Err(NoAnswer::Stopped(Stop::InvalidCost))
            );
        }
    }
}

#[test]
fn an_infinite_step_is_left_out() {
    let space = space_fn(|&n: &u8| [(9, f64::INFINITY), (n + 1, -0.0)]);
    assert_eq!(Query::new(&space, 0, |&n| n == 9).run(Algorithm::Dijkstra).outcome.solved().unwrap().steps(), 9);
}

#[test]
fn types_are_inferred_from_whatever_settles_them() {
    let by_heuristic = space_fn(|&n| [(n + 1, 2)]);
    let query = Query::new(&by_heuristic, 0_i64, |&n| n == 2).heuristic(|&n| n.abs_diff(2));
    assert_eq!(query.run(Algorithm::AStar).outcome.solved().unwrap().cost(), 4_u64);

    let by_name = space_fn::<_, u8, _>(|&n: &u8| [(n + 1, 1)]);
    assert_eq!(Query::new(&by_name, 0, |&n| n == 2).run(Algorithm::Bfs).outcome.solved().unwrap().cost(), 2);

    let pairs_as_states = space_fn(|&(x, y): &(u32, u32)| [(x + 1, y), (x, y + 1)]);
    assert_eq!(
        Query::new(&pairs_as_states, (0, 0), |&at| at == (1, 2)).run(Algorithm::Bfs).outcome.solved().unwrap().cost(),
        3
    );

    let labelled = space_fn(|&n: &u8| [('+', n + 1, 0.25)]);
    let path = Query::new(&labelled, 0, |&n| n == 2).run(Algorithm::AStar).outcome.solved().unwrap();
    assert_eq!((path.actions(), path.cost() + 1.0.into()), (&['+', '+'][..], 1.5.into()));
}

#[cfg(feature = "serde")]
#[test]
fn a_report_is_stored_and_read_back() {
    use search_core::Report;
    use search_core::graph::Path;
    use serde_json::json;

    let space = space_fn(|&n: &u8| [('+', n + 1, 0.5)]);
    let report = Query::new(&space, 0, |&n| n == 1).run(Algorithm::AStar);
    let stored = serde_json::to_value(&report).unwrap();
    let mut path = json!({ "states": [0, 1], "actions": ["+"], "cost": 0.5, "guarantee": "cheapest" });
    assert_eq!((&stored["outcome"], &stored["stats"]["expanded"]), (&json!({ "solved": path }), &json!(1)));
    assert_eq!(serde_json::from_value::<Report<_>>(stored).unwrap(), report);

    path["states"] = json!([]);
    assert!(serde_json::from_value::<Path<u8, char, FloatCost>>(path).is_err());
    assert_eq!(json!(Outcome::<()>::Stopped(Stop::CostBound)), json!({ "stopped": "cost_bound" }));
}
