//! maze's any-angle search against RayScan, and against the crate `polyanya`.

use std::num::NonZeroUsize;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, ensure};
use maze::{Cell, Grid, Limits, Map, Moves};
use polyanya::{Mesh, Triangulation};

use crate::maps::{self, Benchmark};
use crate::table;

const FOLDER: &str = "search/any_angle";
/// `polyanya` gets each end this far inside its cell, since a corner may belong to two polygons that do not meet.
const INSET: f32 = 0.01;

pub fn against_rayscan(rayscan: &Path, maze: &Path, data: &Path, passes: u32) -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let mut rows = Vec::new();
    for benchmark in maps::load_from(data, FOLDER)? {
        let Benchmark { map_file, scenario_file, scenario, .. } = &benchmark;
        let [theirs, ours, preparation, unprepared] = table::least(passes, || {
            let mut command = Command::new(std::path::absolute(rayscan)?);
            command.current_dir(&folder).arg("-run").args([map_file, scenario_file]);
            ensure!(command.status().with_context(|| format!("cannot run {}", rayscan.display()))?.success());
            let answers = std::fs::read(folder.path().join("result.csv"))?;
            let theirs = maps::mean_time(&answers, b',', ["time_cost", "path_length"], scenario.queries())? / 1e3;
            let [ours, preparation] = maps::run_maze(maze, map_file, scenario_file, &["--any-angle"])?;
            Ok([theirs, ours, preparation, our_micros(&benchmark, &Map::new(benchmark.grid.clone(), Moves::Eight))?])
        })?;
        rows.push((benchmark.name, vec![theirs, ours, preparation, theirs / ours, theirs / unprepared]));
    }
    table::print(&["map", "RayScan µs", "ours µs", "preparation ms", "×", "unprepared ×"], &rows);
    Ok(())
}

pub fn against_polyanya(data: &Path, passes: u32) -> anyhow::Result<()> {
    let mut rows = Vec::new();
    for benchmark in maps::load_from(data, FOLDER)? {
        let started = Instant::now();
        let mesh = mesh(&benchmark.grid);
        let meshing = started.elapsed().as_secs_f64() * 1e3;
        let mut map = Map::new(benchmark.grid.clone(), Moves::Eight);
        map.prepare_any_angle();
        let queries = benchmark.scenario.queries();
        let mut wrong = 0;
        let [theirs, ours] = table::least(passes, || {
            let inside = |cell: Cell| polyanya::Coords::on_mesh([cell.x as f32 + INSET, cell.y as f32 + INSET].into());
            let started = Instant::now();
            let paths: Vec<_> =
                queries.iter().map(|query| mesh.path(inside(query.start), inside(query.goal))).collect();
            let theirs = started.elapsed().as_secs_f64() * 1e6 / queries.len() as f64;
            let lengths = paths.iter().map(|path| path.as_ref().map_or(f64::INFINITY, |path| path.length.into()));
            wrong = lengths.zip(queries).filter(|(length, query)| (length - query.length).abs() > 0.1).count();
            Ok([theirs, our_micros(&benchmark, &map)?])
        })?;
        println!("{}: polyanya has {wrong} of {} lengths wrong.", benchmark.name, queries.len());
        rows.push((benchmark.name, vec![theirs, meshing, ours, theirs / ours]));
    }
    table::print(&["map", "polyanya µs", "its mesh ms", "ours µs", "×"], &rows);
    Ok(())
}

fn our_micros(benchmark: &Benchmark, map: &Map) -> anyhow::Result<f64> {
    map.regions();
    let report = benchmark.scenario.run_any_angle(map, &Limits::none(), NonZeroUsize::MIN, |_| ())?;
    ensure!(report.mismatches.is_empty(), "{}: wrong answers to {:?}", benchmark.name, report.mismatches);
    Ok(report.search_time.as_secs_f64() * 1e6 / report.lengths.len() as f64)
}

/// The walls are given as rectangles, each as wide and then as high as it can be. The triangles are merged and baked.
fn mesh(grid: &Grid) -> Mesh {
    let outline = |x: u32, y: u32, end_x: u32, end_y: u32| {
        [(x, y), (end_x, y), (end_x, end_y), (x, end_y)].map(|(x, y)| [x as f32, y as f32].into())
    };
    let mut triangulation = Triangulation::from_outer_edges(&outline(0, 0, grid.width(), grid.height()));
    let mut left = grid.clone();
    for (x, y) in (0..grid.height()).flat_map(|y| (0..grid.width()).map(move |x| (x, y))) {
        let is_wall = |x, y| left.get(Cell::new(x, y)) == Some(maze::Terrain::WALL);
        let width = (x..).take_while(|&x| is_wall(x, y)).count() as u32;
        let height = (y..).take_while(|&y| width > 0 && (x..x + width).all(|x| is_wall(x, y))).count() as u32;
        if Grid::filled(width, height, maze::Terrain::FREE).and_then(|taken| left.lay(&taken, Cell::new(x, y))).is_ok()
        {
            triangulation.add_obstacle(outline(x, y, x + width, y + height));
        }
    }
    let mut mesh = triangulation.as_navmesh();
    while mesh.merge_polygons() {}
    mesh.bake();
    mesh
}
