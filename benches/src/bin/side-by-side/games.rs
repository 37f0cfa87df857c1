//! search-core's game searches against `minimax`, and against Pascal Pons's Connect Four solver.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use search_benches::{four, hex};
use search_core::Limits;

use crate::table;

const DEPTH: u8 = 13;
const SETS: [&str; 5] = ["endgame_L1", "midgame_L1", "midgame_L2", "opening_L1", "opening_L2"];
/// What the peer's table takes.
const SOLVER_BYTES: usize = 80 << 20;
/// The two solvers take turns after this many positions.
const BATCH: usize = 20;

pub fn four(passes: u32) -> anyhow::Result<()> {
    let mut rows = Vec::new();
    for opening in four::OPENINGS {
        let grid = four::position(opening);
        let expected = four::ours(grid, DEPTH);
        let check = |value| (value == expected).then_some(()).context("the two searches disagree");
        let mut forms = [0, 1, 2, 3, 4].map(|form| move || check(four::theirs(grid, DEPTH, form)));
        let [a, b, c, d, e] = &mut forms;
        let seconds = table::quickest(passes, [a, b, c, d, e, &mut || check(four::ours(grid, DEPTH))])?;
        let [theirs @ .., ours] = seconds.map(|time| time * 1e3);
        let quickest = theirs.into_iter().fold(f64::INFINITY, f64::min);
        rows.push((format!("after [{opening}]"), [&theirs[..], &[ours, quickest / ours]].concat()));
    }
    let forms = four::PEER_FORMS.map(|(name, _)| name);
    table::print(&[&["Depth 13, ms"], &forms[..], &["ours", "× the quickest"]].concat(), &rows);
    Ok(())
}

/// Each side keeps its table from one position to the next, and is timed without setting that up.
pub fn pons(program: &Path, data: &Path, positions: usize) -> anyhow::Result<()> {
    let mut rows = Vec::new();
    let mut totals = [0.0; 2];
    for set in SETS {
        let text = std::fs::read_to_string(data.join("search/connect_four").join(set).with_extension("txt"))?;
        let cases: Vec<_> = text.lines().take(positions).filter_map(|line| line.split_once(' ')).collect();
        let mut command = Command::new(program);
        let mut peer = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let mut input = peer.stdin.take().context("no pipe to the peer")?;
        let mut answers = BufReader::new(peer.stdout.take().context("no pipe from the peer")?).lines();
        // The answer to a first, trivial position shows that the peer is ready.
        writeln!(input, "121212")?;
        answers.next().context("the peer does not answer")??;
        let mut solver = four::Solver::new(SOLVER_BYTES);
        let mut seconds = [0.0; 2];
        let mut nodes = 0;
        for batch in cases.chunks(BATCH) {
            // The peer counts columns from 1.
            let from_one = |columns: &str| columns.bytes().map(|digit| char::from(digit + 1)).collect::<String>();
            let lines: String = batch.iter().map(|(columns, _)| from_one(columns) + "\n").collect();
            let started = Instant::now();
            input.write_all(lines.as_bytes())?;
            for (columns, score) in batch {
                let answer = answers.next().context("the peer has ended")??;
                ensure!(answer.split(' ').nth(1) == Some(score), "the peer is wrong about {columns}");
            }
            seconds[0] += started.elapsed().as_secs_f64();
            let started = Instant::now();
            for (columns, score) in batch {
                let found = four::Grid::after(columns, '0').and_then(|grid| solver.score(grid, &Limits::none()));
                nodes += found
                    .filter(|found| Ok(found.0) == score.parse())
                    .with_context(|| format!("we are wrong about {columns}"))?
                    .1;
            }
            seconds[1] += started.elapsed().as_secs_f64();
        }
        drop(input);
        peer.wait()?;
        totals = [totals[0] + seconds[0], totals[1] + seconds[1]];
        let [theirs, ours] = seconds.map(|time| time * 1e6 / cases.len() as f64);
        rows.push((set.to_owned(), vec![theirs, ours, nodes as f64 / cases.len() as f64, theirs / ours]));
    }
    table::print(&["Mean of a position", "Pons µs", "ours µs", "our nodes", "×"], &rows);
    println!("In all: {:.1} s against our {:.1} s, {:.2} times.", totals[0], totals[1], totals[0] / totals[1]);
    Ok(())
}

/// Each first move is played with both colours.
pub fn hex(games: usize, time: Duration, peer_expansion: u32) -> anyhow::Result<()> {
    let is_won = |&game: &usize| {
        let mut players = [hex::ours(Limits::none().timeout(time), game as u64), hex::theirs(time, peer_expansion)];
        players.rotate_left(game % 2);
        hex::winner(players, game / 2) == game % 2
    };
    let wins = (0..games).filter(is_won).count();
    let share = wins as f64 / games as f64;
    let margin = 1.96 * (share * (1.0 - share) / games as f64).sqrt();
    println!("We won {wins} of {games} games: {:.1}% ± {:.1}.", 100.0 * share, 100.0 * margin);
    Ok(())
}
