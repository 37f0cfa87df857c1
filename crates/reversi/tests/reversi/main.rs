//! The `reversi` library.

mod coaching;
mod files;
mod front_end;
mod learning;
mod pasting;
mod playing;
mod reference;
mod solving;
mod traps;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use reversi::protocol::Protocol;
use reversi::{Board, Engine, Limits, Options, Record, Thought};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

fn engine(options: Options) -> Engine {
    Engine::new(options.table_bytes(1 << 20))
}

fn analyse(engine: &mut Engine, board: &Board) -> Thought {
    engine.analyse(board, 1, &Limits::none(), |_| {})
}

/// The replies to some lines.
fn talk(protocol: &mut impl Protocol, lines: &str) -> String {
    let mut replies = String::new();
    for line in lines.lines() {
        assert!(protocol.handle(line, &Limits::none(), &mut |reply| replies += &format!("{reply}\n")));
    }
    replies
}

/// Random play for some plies, or to the end.
fn any_game(plies: std::ops::Range<usize>) -> impl Strategy<Value = Record> {
    proptest::collection::vec(0..1000_usize, plies).prop_map(|picks| {
        let mut record = Record::default();
        for pick in picks {
            let moves: Vec<_> = record.board().moves().collect();
            if let Some(&chosen) = moves.get(pick % moves.len().max(1)) {
                record.play(chosen).unwrap();
            }
        }
        record
    })
}
