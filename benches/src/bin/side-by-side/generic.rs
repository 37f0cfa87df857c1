//! search-core against `pathfinding`.

use std::path::Path;

use anyhow::{Context, anyhow, ensure};
use maze::{Cell, ScenarioQuery};
use search_benches::grid::PackedGrid;
use search_benches::tiles::{self, Instance, Search, Solved, read_instances};
use search_benches::tilts;
use search_core::graph::Searcher;

use crate::{maps, table};

/// The ten of Korf's instances that A* solves quickest.
const INSTANCES: [u32; 10] = [9, 12, 19, 42, 47, 55, 79, 93, 94, 97];

pub fn grids(data: &Path, passes: u32) -> anyhow::Result<()> {
    let mut rows = Vec::new();
    for benchmark in maps::load(data)? {
        let grid = PackedGrid::new(&benchmark.grid);
        let sample = benchmark.sample(100);
        let mut dense = Searcher::dense();
        let mut hashed = Searcher::new();
        let mut seconds = [0.0; 3];
        // Short turns, since a shared machine changes speed from one second to the next.
        for batch in sample.chunks(10) {
            let quickest = table::quickest(
                passes,
                [
                    &mut || answer_all(batch, |start, goal| grid.theirs(start, goal)),
                    &mut || answer_all(batch, |start, goal| grid.ours(&mut dense, start, goal)),
                    &mut || answer_all(batch, |start, goal| grid.ours(&mut hashed, start, goal)),
                ],
            )?;
            seconds = std::array::from_fn(|side| seconds[side] + quickest[side]);
        }
        let [theirs, dense, hashed] = seconds.map(|total| total * 1e6 / sample.len() as f64);
        rows.push((benchmark.name, vec![theirs, dense, hashed, theirs / dense, theirs / hashed]));
    }
    table::print(&["map", "pathfinding µs", "dense µs", "hashed µs", "dense ×", "hashed ×"], &rows);
    Ok(())
}

fn answer_all(queries: &[ScenarioQuery], mut solve: impl FnMut(Cell, Cell) -> Option<f64>) -> anyhow::Result<()> {
    for query in queries {
        let length = solve(query.start, query.goal);
        ensure!(length.is_some_and(|length| query.accepts(length)), "{length:?} is wrong for {query:?}");
    }
    Ok(())
}

pub fn tiles(data: &Path, passes: u32) -> anyhow::Result<()> {
    let instances =
        read_instances(&data.join("search/korf100/korf100.csv"), &INSTANCES).map_err(|error| anyhow!("{error}"))?;
    let mut searcher = Searcher::new();
    let mut astar_rows = Vec::new();
    let mut idastar_rows = Vec::new();
    for instance in &instances {
        let name = format!("Korf {}", instance.id);
        let board = instance.board;
        let seconds = table::quickest(
            passes,
            [
                &mut || expansions(instance, tiles::theirs(Search::AStar, board)).map(drop),
                &mut || expansions(instance, tiles::ours(&mut searcher, Search::AStar, board)).map(drop),
                &mut || expansions(instance, tiles::ours(&mut Searcher::new(), Search::AStar, board)).map(drop),
            ],
        )?;
        let [theirs, reused, fresh] = seconds.map(|time| time * 1e3);
        astar_rows.push((name.clone(), vec![theirs, reused, fresh, theirs / reused, theirs / fresh]));

        let mut their_work = 0.0;
        let mut our_work = 0.0;
        let [theirs, ours] = table::quickest(
            passes,
            [
                &mut || expansions(instance, tiles::theirs(Search::IdaStar, board)).map(|count| their_work = count),
                &mut || {
                    expansions(instance, tiles::ours(&mut searcher, Search::IdaStar, board))
                        .map(|count| our_work = count)
                },
            ],
        )?;
        let their_pace = theirs * 1e9 / their_work;
        let our_pace = ours * 1e9 / our_work;
        idastar_rows.push((name, vec![their_pace, our_pace, their_pace / our_pace, theirs / ours]));
    }
    table::print(&["A*", "pathfinding ms", "reused ms", "fresh ms", "reused ×", "fresh ×"], &astar_rows);
    table::print(
        &["IDA*", "pathfinding ns/expansion", "ours ns/expansion", "per expansion ×", "whole search ×"],
        &idastar_rows,
    );
    Ok(())
}

pub fn tilts(passes: u32) -> anyhow::Result<()> {
    let space = tilts::space();
    let check = |expanded| (expanded == Some(tilts::STATES)).then_some(()).context("a wrong count of positions");
    let seconds = table::quickest(passes, [&mut || check(tilts::theirs(&space)), &mut || check(tilts::ours(&space))])?;
    let [theirs, ours] = seconds.map(|time| time * 1e3);
    table::print(
        &["BFS", "pathfinding ms", "ours ms", "×"],
        &[("no-way".to_owned(), vec![theirs, ours, theirs / ours])],
    );
    Ok(())
}

/// The expansions of a search, once its answer is found right.
fn expansions(instance: &Instance, solved: Option<Solved>) -> anyhow::Result<f64> {
    let solved = solved.filter(|solved| solved.moves == instance.optimal_length);
    Ok(solved.with_context(|| format!("a wrong answer to instance {}", instance.id))?.expanded as f64)
}
