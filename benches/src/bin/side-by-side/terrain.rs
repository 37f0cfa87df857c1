//! maze on maps that change, have mud, or carry a crowd; and what its preprocessing takes.

use std::fs;
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, ensure};
use maze::dynamic::{DynamicScenario, Event};
use maze::generate::{Kind, Recipe};
use maze::{Algorithm, Cell, FlowField, Grid, Map, Moves, Options, Solver, Terrain, format};
use search_benches::alternatives::Neighbours;
use search_benches::grid::PackedGrid;
use search_core::local::Random;

use crate::{maps, table};

/// Only so many of the dynamic queries are timed after a rebuild, since each takes milliseconds.
const REBUILDS: usize = 100;

fn micros_each(started: Instant, count: usize) -> f64 {
    started.elapsed().as_secs_f64() * 1e6 / count as f64
}

/// A map that follows the changes against one that is built anew for each query, with and without preprocessing.
pub fn dynamic(data: &Path, passes: u32) -> anyhow::Result<()> {
    let folder = data.join("search/dynamic");
    let script = format::read_dynamic(&fs::read_to_string(folder.join("dao_arena2.scen"))?)?;
    let patches = format::read_patches(&fs::read_to_string(folder.join(script.patch_file()))?)?;
    let scenario = script.with_patches(patches)?;
    let mut rows = Vec::new();
    for (name, build) in [("Map::new", Map::new as fn(_, _) -> _), ("Map::prepared", Map::prepared)] {
        let [rebuilt, searches, updates] = table::least(passes, || {
            let report =
                scenario.run(&mut build(scenario.grid().clone(), Moves::Eight), &Options::default(), |_| ())?;
            ensure!(report.mismatches.is_empty(), "wrong answers to {:?}", report.mismatches);
            let each = |time: std::time::Duration| time.as_secs_f64() * 1e6 / report.lengths.len() as f64;
            Ok([rebuilding(&scenario, build)?, each(report.search_time), each(report.update_time)])
        })?;
        rows.push((name.to_owned(), vec![rebuilt, searches, updates, rebuilt / (searches + updates)]));
    }
    table::print_rows(&["For each query", "rebuilt µs", "search µs", "updates µs", "×"], &rows);
    Ok(())
}

fn rebuilding(scenario: &DynamicScenario, build: fn(Grid, Moves) -> Map) -> anyhow::Result<f64> {
    let mut grid = scenario.grid().clone();
    let mut queries = Vec::new();
    for event in scenario.events() {
        match *event {
            Event::Patch { number, at, .. } => grid.lay(&scenario.patches()[number], at)?,
            Event::Query(query) => queries.push((grid.clone(), query)),
            _ => {}
        }
    }
    let mut solver = Solver::new();
    let started = Instant::now();
    for (grid, query) in queries.iter().step_by(queries.len() / REBUILDS) {
        let map = build(grid.clone(), Moves::Eight);
        let solution = solver.solve_unchecked(&map, query.start, &[query.goal], &Options::default())?;
        ensure!(solution.outcome.solved().is_some_and(|route| query.accepts(route.cost())), "wrong for {query:?}");
    }
    Ok(micros_each(started, REBUILDS))
}

/// Lays discs of mud, of radius 2 to 8 and cost 2 to 5, on `percent` of the free cells.
fn with_mud(grid: &Grid, percent: usize) -> anyhow::Result<Grid> {
    let cells = (0..grid.height()).flat_map(|y| (0..grid.width()).map(move |x| Cell::new(x, y)));
    let free: Vec<_> = cells.filter(|&cell| grid.is_free(cell)).collect();
    let mut grid = grid.clone();
    let mut random = Random::new(1);
    let mut muddy = 0;
    while muddy * 100 < free.len() * percent {
        let centre = free[random.below(free.len())];
        let radius = 2 + random.below(7) as i32;
        let mud = Terrain::new(2.0 + random.below(7) as f64 / 2.0)?;
        for (dx, dy) in (-radius..=radius).flat_map(|dy| (-radius..=radius).map(move |dx| (dx, dy))) {
            let cell = Cell::new(centre.x.wrapping_add_signed(dx), centre.y.wrapping_add_signed(dy));
            if dx * dx + dy * dy <= radius * radius && grid.get(cell) == Some(Terrain::FREE) {
                grid.set(cell, mud)?;
                muddy += 1;
            }
        }
    }
    Ok(grid)
}

/// Jump points against our own A*, on the MovingAI maps with mud.
pub fn mud(data: &Path, percent: usize, passes: u32) -> anyhow::Result<()> {
    let mut rows = Vec::new();
    for benchmark in maps::load(data)? {
        let queries = benchmark.sample(100);
        let plain = Map::new(with_mud(&benchmark.grid, percent)?, Moves::Eight);
        let prepared = Map::prepared(plain.grid().clone(), Moves::Eight);
        let mut solver = Solver::new();
        let mut expected = None;
        let mut time = |map, algorithm| {
            let options = Options::default().algorithm(algorithm);
            let started = Instant::now();
            let solve = |query: &maze::ScenarioQuery| solver.solve_unchecked(map, query.start, &[query.goal], &options);
            let solutions = queries.iter().map(solve).collect::<Result<Vec<_>, _>>()?;
            let micros = micros_each(started, queries.len());
            let costs: Vec<_> =
                solutions.into_iter().map(|solution| solution.outcome.map(|route| route.cost())).collect();
            ensure!(*expected.get_or_insert(costs.clone()) == costs, "{algorithm} disagrees with astar");
            Ok(micros)
        };
        let [astar, auto, jps] = table::least(passes, || {
            Ok([time(&plain, Algorithm::AStar)?, time(&prepared, Algorithm::Auto)?, time(&plain, Algorithm::Jps)?])
        })?;
        rows.push((benchmark.name, vec![astar, auto, astar / auto, astar / jps]));
    }
    table::print(&["map", "astar µs", "auto µs", "×", "unprepared jps ×"], &rows);
    Ok(())
}

/// A flow field against `dijkstra_all`, on the maps of 512 by 512 cells.
pub fn field(data: &Path, passes: u32) -> anyhow::Result<()> {
    let mut rows = Vec::new();
    for benchmark in maps::load(data)?.into_iter().filter(|benchmark| benchmark.grid.height() == 512) {
        let goals: Vec<_> = benchmark.sample(3).iter().map(|query| query.goal).collect();
        let packed = PackedGrid::new(&benchmark.grid);
        let map = Map::new(benchmark.grid.clone(), Moves::Eight);
        let theirs = |goal| pathfinding::prelude::dijkstra_all(&packed.pack(goal), |&cell| packed.neighbours(cell));
        let field = FlowField::new(&map, &goals[..1])?;
        let reached = theirs(goals[0]);
        for query in benchmark.sample(100) {
            let cost = reached.get(&packed.pack(query.start)).map(|&(_, cost)| PackedGrid::length(cost));
            let gap = (cost.unwrap_or(0.0) - field.distance(query.start).unwrap_or(0.0)).abs();
            ensure!(gap < 1e-4, "the fields disagree on {}", benchmark.name);
        }
        let [theirs, ours, checked] = table::quickest(
            passes,
            [
                &mut || {
                    goals.iter().try_for_each(|&goal| {
                        Some(theirs(goal).len()).filter(|&count| count > 0).map(drop).context("no cells")
                    })
                },
                &mut || Ok(goals.iter().try_for_each(|&goal| FlowField::default().update_unchecked(&map, &[goal]))?),
                &mut || Ok(goals.iter().try_for_each(|&goal| FlowField::new(&map, &[goal]).map(drop))?),
            ],
        )?
        .map(|seconds| seconds * 1e3 / goals.len() as f64);
        rows.push((benchmark.name, vec![theirs, ours, theirs / ours, theirs / checked]));
    }
    table::print(&["map", "dijkstra_all ms", "ours ms", "×", "with its proof ×"], &rows);
    Ok(())
}

/// The time of each kind of preprocessing, and the memory that it keeps, on generated maps of two sizes.
pub fn preparation() -> anyhow::Result<()> {
    let mut rows = Vec::new();
    for (kind, side) in [Kind::Caves, Kind::Random].into_iter().flat_map(|kind| [(kind, 512), (kind, 2048)]) {
        let maze = Recipe::new(kind, side, side).generate()?;
        let muddy = with_mud(maze.grid(), 1)?;
        let map = || Map::of_maze(&maze, Moves::Eight);
        let plain = map();
        let mut figures = Vec::new();
        figures.extend(measure(|| Ok(map()))?);
        figures.extend(measure(|| Ok(Map::prepared(maze.grid().clone(), Moves::Eight)))?);
        figures.extend(measure(|| Ok(Map::prepared(muddy.clone(), Moves::Eight)))?);
        figures.extend(measure(|| {
            let mut map = map();
            map.prepare_any_angle();
            Ok(map)
        })?);
        figures.extend(measure(|| {
            let mut field = FlowField::default();
            field.update_unchecked(&plain, maze.exits())?;
            Ok(field)
        })?);
        rows.push((format!("{kind} {side}"), figures));
    }
    let header =
        ["map", "new ms", "MB", "prepared ms", "MB", "with mud ms", "MB", "any angle ms", "MB", "field ms", "MB"];
    table::print_rows(&header, &rows);
    Ok(())
}

/// The milliseconds that `build` takes, and the megabytes that its result holds, which are what copies of it add to the
/// process. The first copies use up what the allocator has to spare.
fn measure<T: Clone>(build: impl FnOnce() -> anyhow::Result<T>) -> anyhow::Result<[f64; 2]> {
    let resident_megabytes = || {
        let status = fs::read_to_string("/proc/self/status")?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).context("the system gives no VmRSS")?;
        anyhow::Ok(line.trim_end_matches("kB").trim().parse::<f64>()? * 1024.0 / 1e6)
    };
    let started = Instant::now();
    let built = build()?;
    let millis = micros_each(started, 1) / 1e3;
    let mut copies = Vec::new();
    let mut add_copies = || {
        let (before, count) = (resident_megabytes()?, copies.len());
        while resident_megabytes()? < before + 100.0 {
            copies.push(built.clone());
        }
        anyhow::Ok((resident_megabytes()? - before) / (copies.len() - count) as f64)
    };
    add_copies()?;
    Ok([millis, add_copies()?])
}
