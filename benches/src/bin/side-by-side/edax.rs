//! reversi's endgame solver and perft against Edax. The solvers are timed with their start-up.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, ensure};
use reversi::{Board, Engine, Limits, Options, format};

use crate::table;

/// Edax's `-h 22` makes tables of about this size.
const TABLE_BYTES: usize = 128 << 20;
const PERFT_DEPTH: u32 = 12;
const PERFT_LEAVES: u64 = 1_939_886_636;
/// Edax leaves out the games that end sooner.
const EDAX_LEAVES: &str = "1939879668";

pub fn run(program: &Path, weights: &Path, data: &Path, passes: u32) -> anyhow::Result<()> {
    let all = std::fs::read_to_string(data.join("reversi/ffo/fforum-40-59.obf")).context("cannot read FFO 40-59")?;
    let problems: Vec<_> = all.lines().filter(|line| line.contains(';')).take(10).collect();
    let mut file = tempfile::Builder::new().suffix(".obf").tempfile()?;
    writeln!(file, "{}", problems.join("\n"))?;
    let edax = || {
        let mut command = Command::new(program);
        command.args(["-n", "1", "-h", "22", "-book-usage", "off", "-eval-file"]).arg(weights);
        command
    };

    let mut their_nodes = 0.0;
    let mut our_nodes = 0.0;
    let mut shared_nodes = 0.0;
    let [theirs, one, two] = table::quickest(
        passes,
        [
            &mut || {
                let printed =
                    edax().args(["-l", "60", "-solve"]).arg(file.path()).output().context("cannot run Edax")?.stdout;
                let printed = String::from_utf8_lossy(&printed);
                let scores =
                    printed.lines().filter_map(|row| row.split_once('|')?.1.split_whitespace().nth(1)?.parse().ok());
                ensure!(scores.map(Some).eq(problems.iter().map(|it| best_score(it))), "Edax is wrong:\n{printed}");
                let count =
                    printed.split_once(" nodes in").and_then(|(before, _)| before.split_whitespace().next_back());
                their_nodes = count.context("Edax printed no count")?.parse()?;
                Ok(())
            },
            &mut || solve(&problems, 1).map(|nodes| our_nodes = nodes),
            &mut || solve(&problems, 2).map(|nodes| shared_nodes = nodes),
        ],
    )?;
    let row = |name: &str, seconds: f64, nodes: f64| {
        (name.to_owned(), vec![seconds, nodes / 1e6, theirs / seconds, one / seconds])
    };
    let rows =
        [row("Edax", theirs, their_nodes), row("one thread", one, our_nodes), row("two threads", two, shared_nodes)];
    table::print_rows(&["FFO 40-49", "seconds", "M nodes", "× Edax", "× one thread"], &rows);

    let mut theirs = f64::INFINITY;
    let mut ours = f64::INFINITY;
    for _ in 0..passes {
        theirs = theirs.min(their_perft(edax())?);
        let started = Instant::now();
        ensure!(
            reversi::perft(&Board::default(), PERFT_DEPTH, Default::default(), &Limits::none())
                .solved()
                .expect("nothing stops it")
                == PERFT_LEAVES,
            "our count is wrong"
        );
        ours = ours.min(started.elapsed().as_secs_f64());
    }
    table::print_rows(
        &["perft", "Edax s", "ours s", "× Edax"],
        &[(PERFT_DEPTH.to_string(), vec![theirs, ours, theirs / ours])],
    );
    Ok(())
}

fn best_score(problem: &str) -> Option<f64> {
    problem.split(';').nth(1)?.split_once(':')?.1.parse().ok()
}

/// Gives the nodes.
fn solve(problems: &[&str], threads: usize) -> anyhow::Result<f64> {
    let settings = Options::default().table_bytes(TABLE_BYTES).threads(NonZeroUsize::try_from(threads)?);
    let mut engine = Engine::new(settings);
    let mut nodes = 0;
    for problem in problems {
        let thought = engine.analyse(&format::read(problem)?[0].board(), 1, &Limits::none(), |_| {});
        let answer = format!("{}:{:+};", thought.best_move().context("no move")?, thought.discs);
        ensure!(
            thought.is_exact && best_score(problem) == Some(thought.discs) && problem.to_lowercase().contains(&answer),
            "wrong: {problem}"
        );
        nodes += thought.nodes;
    }
    Ok(nodes as f64)
}

/// Edax counts every depth in turn, and says how long the last took.
fn their_perft(mut edax: Command) -> anyhow::Result<f64> {
    // It makes a book as it starts, which at level 60 would take for ever, and saves it when its input ends.
    let folder = tempfile::tempdir()?;
    edax.arg("-book-file").arg(folder.path().join("book.dat")).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = edax.spawn().context("cannot run Edax")?;
    writeln!(child.stdin.take().context("no input")?, "perft {PERFT_DEPTH}")?;
    let printed = String::from_utf8_lossy(&child.wait_with_output()?.stdout).into_owned();
    let last = printed.lines().find(|row| row.trim_start().starts_with(&format!("{PERFT_DEPTH},")));
    let fields: Vec<_> = last.context("Edax printed no count")?.split(',').map(str::trim).collect();
    ensure!(fields.get(1) == Some(&EDAX_LEAVES), "Edax's count is wrong: {fields:?}");
    let (minutes, seconds) = fields.get(7).and_then(|time| time.split_once(':')).context("Edax printed no time")?;
    Ok(60.0 * minutes.parse::<f64>()? + seconds.parse::<f64>()?)
}
