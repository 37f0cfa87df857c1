//! Reversi's time control beside a busy process. A late or an illegal move fails the run.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use reversi::{Engine, Limits, Options, arena};

const LIMIT: Duration = Duration::from_millis(200);

pub fn run(moves: usize) -> anyhow::Result<()> {
    let mut busy = Command::new(std::env::current_exe()?).arg("spin").stdin(Stdio::piped()).spawn()?;
    let mut engine = Engine::new(Options::default().book(None).move_time(LIMIT));
    let mut times = Vec::new();
    for opening in arena::even_openings(moves.div_ceil(30), 1) {
        let mut board = opening.board();
        while board.result().is_none() && times.len() < moves {
            let started = Instant::now();
            let chosen = engine.think(&board, &Limits::none()).best_move();
            times.push(started.elapsed());
            board = board.play(chosen.context("no move")?)?;
        }
    }
    drop(busy.stdin.take());
    busy.wait()?;
    let late = times.iter().filter(|&&time| time > LIMIT).count();
    let longest = times.iter().max().copied().unwrap_or_default();
    println!("{} moves, all legal; {late} late; the longest took {longest:?} of {LIMIT:?}", times.len());
    ensure!(late == 0, "some moves were late");
    Ok(())
}

pub fn spin() -> anyhow::Result<()> {
    std::thread::spawn(|| (0..u64::MAX).for_each(|count| _ = std::hint::black_box(count)));
    std::io::read_to_string(std::io::stdin())?;
    Ok(())
}
