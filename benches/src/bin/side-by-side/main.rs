//! Times our searches and a peer's in turn, on the reference data, and prints the ratios.
//! A wrong answer from either side fails the run.

mod alternatives;
mod any_angle;
mod edax;
mod games;
mod generic;
mod maps;
mod punctual;
mod robinx;
mod table;
mod terrain;
mod warthog;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;
use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(about = "Time Searchlight beside its peers")]
struct Arguments {
    #[command(subcommand)]
    work: Work,
    /// The reference data, with the folders search/movingai and search/korf100
    #[arg(long, env = "REFERENCE_DATA", value_name = "FOLDER")]
    data: Option<PathBuf>,
    /// Runs of each side, of which the quickest counts
    #[arg(long, default_value_t = 3, global = true, value_parser = clap::value_parser!(u32).range(1..))]
    passes: u32,
}

#[derive(Subcommand)]
enum Work {
    /// Generic A* on the MovingAI maps, against `pathfinding`
    Grids,
    /// Generic A* and IDA* on the 15-puzzle, against `pathfinding`
    Tiles,
    /// Generic breadth-first search on a portal board, against `pathfinding`; needs no data
    Tilts,
    /// All the shortest paths and the 100 shortest, on the MovingAI maps and random graphs, against `pathfinding`
    Alternatives,
    /// Generic alpha-beta on Connect Four, against `minimax`; needs no data
    Four,
    /// Solving the positions of search/connect_four, against Pascal Pons's solver
    Pons {
        /// The c4solver executable, which must find no opening book
        program: PathBuf,
        /// How many of each set
        #[arg(long, default_value_t = 1000)]
        positions: usize,
    },
    /// Monte Carlo tree search on 7 by 7 Hex at equal time, against `minimax`; needs no data
    Hex {
        /// How many games
        #[arg(long, default_value_t = 200)]
        games: usize,
        /// The time for a move
        #[arg(long, default_value_t = 20)]
        milliseconds: u64,
        /// The peer's playouts before it expands a leaf
        #[arg(long, default_value_t = 8)]
        peer_expansion: u32,
    },
    /// Reversi moves under a time limit, beside a busy process; needs no data
    Punctual {
        /// How many moves
        #[arg(long, default_value_t = 1000)]
        moves: usize,
    },
    /// reversi's exact solver on FFO 40-49, on one thread and on two, and its perft, against Edax
    Edax {
        /// The Edax executable
        program: PathBuf,
        /// Its weights
        weights: PathBuf,
    },
    /// calendar on the 30 instances of ITC2021, on two threads, against the best known
    Itc {
        #[command(flatten)]
        programs: robinx::Programs,
        /// The time limit of each
        #[arg(long, default_value_t = 60.0)]
        seconds: f64,
    },
    /// calendar on 12 of them, on one thread, against the Udine annealer in the same time
    Udine {
        #[command(flatten)]
        programs: robinx::Programs,
        /// Its executable
        udine: PathBuf,
        /// The evaluations of its main stage
        #[arg(long, default_value_t = 625_000)]
        evaluations: u64,
    },
    /// calendar on one set of RobinX's instances, on two threads, against the best known
    Robinx {
        #[arg(value_parser = ["amateur", "divisions", "leagues", "travel", "other"])]
        set: String,
        #[command(flatten)]
        programs: robinx::Programs,
        /// The time limit of each
        #[arg(long, default_value_t = 60.0)]
        seconds: f64,
    },
    /// Keeps a core busy until its input ends
    #[command(hide = true)]
    Spin,
    /// maze's `auto` on the MovingAI maps, against Warthog's jps2 and jps2+
    Warthog {
        /// The warthog-jps executable
        program: PathBuf,
        /// Our executable
        maze: PathBuf,
        /// The most queries of each map
        #[arg(long, default_value_t = 200)]
        queries: usize,
    },
    /// maze's any-angle search, against RayScan
    Rayscan {
        /// Its executable
        program: PathBuf,
        /// Our executable
        maze: PathBuf,
    },
    /// The same against `polyanya`
    Polyanya,
    /// maze on the dynamic scenario, against rebuilding the map for each query
    Dynamic,
    /// maze's jump points on the MovingAI maps with patches of mud, against its own A*
    Mud {
        /// The share of the free cells that are muddy
        #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(..=90))]
        percent: u8,
    },
    /// maze's flow fields, against `pathfinding`
    Field,
    /// The time and memory of maze's preprocessing; needs Linux, and no data
    Preparation,
}

fn main() -> anyhow::Result<()> {
    let Arguments { work, data, passes } = Arguments::parse();
    let data = data.context("name the reference data with --data or REFERENCE_DATA");
    match work {
        Work::Four => games::four(passes),
        Work::Pons { program, positions } => games::pons(&program, &data?, positions),
        Work::Hex { games, milliseconds, peer_expansion } => {
            games::hex(games, Duration::from_millis(milliseconds), peer_expansion)
        }
        Work::Alternatives => alternatives::run(&data?, passes),
        Work::Punctual { moves } => punctual::run(moves),
        Work::Spin => punctual::spin(),
        Work::Tilts => generic::tilts(passes),
        Work::Grids => generic::grids(&data?, passes),
        Work::Tiles => generic::tiles(&data?, passes),
        Work::Edax { program, weights } => edax::run(&program, &weights, &data?, passes),
        Work::Itc { programs, seconds } => programs.on_itc(&data?, seconds),
        Work::Robinx { set, programs, seconds } => programs.on_robinx(&data?, &set, seconds),
        Work::Udine { programs, udine, evaluations } => programs.against_udine(&data?, &udine, evaluations),
        Work::Warthog { program, maze, queries } => warthog::run(&program, &maze, &data?, queries, passes),
        Work::Rayscan { program, maze } => any_angle::against_rayscan(&program, &maze, &data?, passes),
        Work::Polyanya => any_angle::against_polyanya(&data?, passes),
        Work::Dynamic => terrain::dynamic(&data?, passes),
        Work::Mud { percent } => terrain::mud(&data?, percent.into(), passes),
        Work::Field => terrain::field(&data?, passes),
        Work::Preparation => terrain::preparation(),
    }
}
