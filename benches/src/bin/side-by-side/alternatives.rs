//! search-core's searches for several paths against `pathfinding`'s.

use std::path::Path;

use anyhow::{bail, ensure};
use search_benches::alternatives::{Neighbours, RandomGraph, Task};
use search_benches::grid::PackedGrid;
use search_core::graph::Searcher;

use crate::{maps, table};

const K: usize = 100;
/// The peer takes seconds for the k shortest paths of one query, so those get few queries, on small graphs.
const YEN_QUERIES: usize = 4;
const YEN_MAPS: [&str; 3] = ["arena", "ht_chantry", "den520d"];
/// States, steps from each, and the dearest step.
const GRAPHS: [(usize, usize, usize); 4] = [(10_000, 4, 10), (10_000, 16, 1000), (200_000, 4, 10), (200_000, 8, 1)];

type Row = (String, Vec<f64>);

pub fn run(data: &Path, passes: u32) -> anyhow::Result<()> {
    let mut all = Vec::new();
    let mut best = Vec::new();
    for benchmark in maps::load(data)? {
        let grid = PackedGrid::new(&benchmark.grid);
        let tasks: Vec<_> =
            benchmark.sample(100).iter().step_by(5).map(|query| grid.task(query.start, query.goal)).collect();
        all.push(all_shortest(&benchmark.name, &tasks, passes)?);
        if YEN_MAPS.contains(&benchmark.name.as_str()) {
            best.push(k_shortest(&benchmark.name, &tasks[1..=YEN_QUERIES])?);
        }
    }
    for (states, degree, max_cost) in GRAPHS {
        let graph = RandomGraph::new(states, degree, max_cost);
        let tasks: Vec<_> = (0..20).map(|number| graph.task(number)).collect();
        let name = format!("{states} states, {degree} steps of 1 to {max_cost}");
        all.push(all_shortest(&name, &tasks, passes)?);
        if states <= 10_000 {
            best.push(k_shortest(&name, &tasks[..YEN_QUERIES])?);
        }
    }
    let header = |work| [work, "pathfinding ms", "dense ms", "hashed ms", "dense ×", "hashed ×"];
    table::print(&header("All shortest"), &all);
    table::print(&header("100 shortest"), &best);
    Ok(())
}

fn all_shortest<S: Neighbours>(
    name: &str,
    tasks: &[Task<'_, S, impl Fn(u32) -> u32>],
    passes: u32,
) -> anyhow::Result<Row> {
    let mut dense = Searcher::dense();
    let mut hashed = Searcher::new();
    row(
        name,
        tasks,
        passes,
        PartialEq::eq,
        [&mut Task::their_all, &mut |task| task.our_all(&mut dense), &mut |task| task.our_all(&mut hashed)],
    )
}

fn k_shortest<S: Neighbours>(name: &str, tasks: &[Task<'_, S, impl Fn(u32) -> u32>]) -> anyhow::Result<Row> {
    let mut dense = Searcher::dense();
    let mut hashed = Searcher::new();
    row(
        name,
        tasks,
        1,
        // The peer's `yen` skips paths when costs tie, so its list may be the dearer one.
        |theirs: &Vec<u32>, ours| {
            theirs.len() == ours.len() && theirs.iter().zip(ours).all(|(their, our)| our <= their)
        },
        [&mut |task| task.their_best(K), &mut |task| task.our_best(&mut dense, K), &mut |task| {
            task.our_best(&mut hashed, K)
        }],
    )
}

/// The mean times of the peer and of our two storages, whose answers are the same and `agree` with the peer's.
fn row<T, A: PartialEq>(
    name: &str,
    tasks: &[T],
    passes: u32,
    agree: fn(&A, &A) -> bool,
    mut sides: [&mut dyn FnMut(&T) -> A; 3],
) -> anyhow::Result<Row> {
    let mut seconds = [0.0; 3];
    for task in tasks {
        let mut answers = [None, None, None];
        let mut pairs = sides.iter_mut().zip(&mut answers);
        let mut runs: [_; 3] = std::array::from_fn(|_| {
            let mut pair = pairs.next();
            move || {
                pair.iter_mut().for_each(|(side, answer)| **answer = Some(side(task)));
                Ok(())
            }
        });
        let quickest = table::quickest(passes, runs.each_mut().map(|run| run as _))?;
        seconds = std::array::from_fn(|side| seconds[side] + quickest[side]);
        let [Some(theirs), Some(dense), Some(hashed)] = answers else { bail!("there must be at least one pass") };
        ensure!(dense == hashed && agree(&theirs, &dense), "the searches disagree on {name}");
        if theirs != dense {
            println!("pathfinding missed a cheaper path on {name}.");
        }
    }
    let [theirs, dense, hashed] = seconds.map(|total| total * 1e3 / tasks.len() as f64);
    Ok((name.to_owned(), vec![theirs, dense, hashed, theirs / dense, theirs / hashed]))
}
