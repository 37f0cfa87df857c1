//! Events, and ties that are first in, first out.

#[path = "../../examples/trace/graph.rs"]
mod example;

use std::ops::ControlFlow;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use search_core::graph::{Algorithm, Duplicates, Event, Query, Searcher};
use search_core::{Limits, Outcome, Stop};

use crate::agreement::problems;
use crate::support::Problem;

/// The states that A* expands when its open list is a plain list.
fn by_the_book(problem: &Problem<u32>) -> Vec<usize> {
    let mut open = vec![(problem.starts[0], 0)];
    let mut best = vec![u32::MAX; problem.graph.size];
    best[problem.starts[0]] = 0;
    let mut expanded = Vec::new();
    while let Some(at) = (0..open.len()).min_by_key(|&at| open[at].1 + problem.estimates[open[at].0]) {
        let (state, cost) = open.remove(at);
        if problem.goals.contains(&state) {
            break;
        }
        expanded.push(state);
        for &(_, next, step) in problem.graph.edges.iter().filter(|edge| edge.0 == state) {
            if cost + step < best[next] {
                best[next] = cost + step;
                open.retain(|waiting| waiting.0 != next);
                open.push((next, cost + step));
            }
        }
    }
    expanded
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Default::default() })]

    #[test]
    fn fifo_ties_give_the_order_of_a_plain_list_across_pauses(problem in problems(1..14), slice in 1..9_u64) {
        let mut expanded = Vec::new();
        let mut searcher = Searcher::new();
        loop {
            let query = Query::between(&problem.graph, problem.starts[0], problem.goals.clone())
                .heuristic(|&state| problem.estimates[state])
                .fifo_ties()
                .limits(Limits::none().max_expansions(slice))
                .observer(|event| {
                    if let Event::Expanded { state, .. } = event {
                        expanded.push(*state);
                    }
                    ControlFlow::Continue(())
                });
            if searcher.resume(query).outcome != Outcome::Stopped(Stop::Expansions) {
                break;
            }
        }
        prop_assert_eq!(expanded, by_the_book(&problem));
    }
}

/// The rows of the example's table without its header, and its last line.
fn rows(algorithm: Algorithm) -> Vec<String> {
    let graph = "start S\ngoal G\nS -> A 1\nS -> B 2\nA -> B 3\nA -> G 5\nB -> G 1\nh S 2\nh A 2\nh B 1";
    let table = graph.parse::<example::Graph>().unwrap().trace(algorithm);
    let words = |line: &str| line.replace('|', " ").split_whitespace().collect::<Vec<_>>().join(" ");
    table.lines().skip(2).map(words).filter(|row| !row.is_empty()).collect()
}

#[test]
fn the_example_prints_the_tables_worked_by_hand() {
    let shortest = "S -> B -> G, cost 3: the shortest if h is admissible.";
    assert_eq!(
        rows(Algorithm::AStar),
        ["S 2", "expand S 0 2 2 A 3, B 3", "expand A 1 2 3 B 3, G 6", "expand B 2 1 3 G 3", "goal G 3", shortest]
    );
    assert_eq!(
        rows(Algorithm::IdaStar(Duplicates::Path)),
        [
            "bound 2 S 2",
            "expand S 0 2 2 A 3, B 3",
            "bound 3 S 2",
            "expand S 0 2 2 A 3, B 3",
            "expand A 1 2 3 B 3 B 5, G 6",
            "expand B 2 1 3 G 3",
            "goal G 3",
            shortest
        ]
    );
    assert_eq!(rows(Algorithm::Dfs)[..5], ["S", "expand S 0 A, B", "expand A 1 B, G", "expand B 4 G", "goal G 5"]);
    assert_eq!(rows(Algorithm::Bfs)[..4], ["S", "expand S 0 A, B", "expand A 1 B", "goal G 6"]);
    assert_eq!(
        rows(Algorithm::Iddfs(Duplicates::Path))[..5],
        ["depth 0 S", "cut off S 0", "depth 1 S", "expand S 0 A, B", "cut off A 1 B"]
    );
}

#[test]
fn the_example_names_what_it_cannot_read() {
    for (text, cause) in [
        ("S -> G -1", "line 1: `-1`"),
        ("start S\ngoal G\nS -> g", "`G`"),
        ("h A 1\nh A 2", "line 2"),
        ("", "start"),
        ("Sibiu -- Rimnicu Vilcea 80", "a name is one word"),
    ] {
        assert!(text.parse::<example::Graph>().is_err_and(|error| error.contains(cause)), "{text}");
    }
}
