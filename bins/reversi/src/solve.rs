//! `reversi solve`.

use anyhow::ensure;
use cli_common::Status;
use cli_common::arguments::{Json, TimeLimit};
use cli_common::progress::Progress;
use reversi::solve::Problems;
use reversi::{Engine, Record};

use crate::games;
use crate::setup::{Setup, status};

/// A solve of more empty squares takes hours or longer, so it needs a time limit.
const MAX_UNLIMITED_EMPTIES: u32 = 32;

#[derive(clap::Args)]
#[command(mut_arg("time_limit", |flag| flag.help("Stop after this long in all; it is needed above 32 empty squares")))]
#[command(mut_arg("words", |given| {
    given.value_name("FILE").help("Positions, or games whose last positions are meant; - is standard input")
}))]
pub struct Solve {
    #[command(flatten)]
    given: games::Given,
    /// Score every move, not only the best
    #[arg(long)]
    all_moves: bool,
    /// Prove only who wins, which is several times quicker
    #[arg(long, visible_alias = "wld")]
    winner: bool,
    #[command(flatten)]
    time_limit: TimeLimit,
    #[command(flatten)]
    json: Json,
    #[command(flatten)]
    setup: Setup,
}

impl Solve {
    pub fn run(self) -> anyhow::Result<Status> {
        let watchdog = self.time_limit.watchdog();
        let records = self.given.get()?.as_deref().map_or_else(|| Ok(vec![games::example(42)?]), games::read)?;
        let boards = records.iter().map(Record::board).collect();
        let problems = Problems::new(boards).all_moves(self.all_moves).only_winner(self.winner);
        let empties = problems.max_empties();
        ensure!(
            empties <= MAX_UNLIMITED_EMPTIES || self.time_limit.get().is_some(),
            "a position has {empties} empty squares, which may take for ever; give --time-limit, or use \
             `reversi analyse`"
        );
        let table_bytes = self.setup.table_bytes().unwrap_or(problems.suggested_table_bytes());
        let mut engine = Engine::new(self.setup.options()?.table_bytes(table_bytes));
        let progress = Progress::steps(records.len() as u64);
        let report = problems.solve(&mut engine, &watchdog.into_limits(), |positions| progress.show(positions));
        drop(progress);
        self.json.print(&report)?;
        Ok(status(report.outcome))
    }
}
