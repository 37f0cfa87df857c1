//! Reads a hand-written graph or game tree, and prints the table that a textbook gives for it:
//!
//! `cargo run -p search-core --example trace -- astar crates/search-core/examples/trace/graph.txt`
//! `cargo run -p search-core --example trace -- alphabeta crates/search-core/examples/trace/tree.txt`
//!
//! Those two files show the formats, and are what it reads if it is given none.

mod graph;
mod tree;

use std::process::ExitCode;

use search_core::graph::{Algorithm, Duplicates};

const USAGE: &str = "expected bfs, dfs, iddfs, ucs, greedy, astar, idastar, minimax or alphabeta, and then a file";

fn trace(name: &str, file: Option<&str>) -> Result<String, String> {
    let read = |built_in: &str| {
        let text = file.map_or(Ok(built_in.to_owned()), std::fs::read_to_string).map_err(|error| error.to_string())?;
        let lines = text.trim_start_matches('\u{feff}').lines();
        Ok::<_, String>(lines.map(|line| line.split('#').next().unwrap_or(line).to_owned() + "\n").collect::<String>())
    };
    let algorithm = match name {
        "minimax" | "alphabeta" => {
            return Ok(read(include_str!("tree.txt"))?.parse::<tree::Tree>()?.trace(name == "alphabeta"));
        }
        "bfs" => Algorithm::Bfs,
        "dfs" => Algorithm::Dfs,
        "iddfs" => Algorithm::Iddfs(Duplicates::Path),
        "ucs" | "dijkstra" => Algorithm::Dijkstra,
        "greedy" => Algorithm::Greedy,
        "astar" => Algorithm::AStar,
        "idastar" => Algorithm::IdaStar(Duplicates::Path),
        _ => return Err(USAGE.to_owned()),
    };
    Ok(read(include_str!("graph.txt"))?.parse::<graph::Graph>()?.trace(algorithm))
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let file = arguments.get(1).map(String::as_str);
    match trace(&arguments.first().map_or("astar".to_owned(), |name| name.to_lowercase()), file) {
        Ok(table) => {
            println!("{table}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{}: {error}", file.filter(|_| error != USAGE).unwrap_or("trace"));
            ExitCode::from(2)
        }
    }
}
