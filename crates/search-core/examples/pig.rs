//! Pig, a dice game, for any number of players: `cargo run --release -p search-core --example pig -- 3`
//!
//! A player rolls and adds up the faces until they hold, which banks the total, or roll a 1, which loses it. The first
//! player uses expectimax, and the others Monte Carlo tree search.

use std::error::Error;

use search_core::Limits;
use search_core::game::{Expectimax, GeneralGame, Mcts, Turn};
use search_core::local::Random;

const TARGET: u8 = 30;
const MAX_PLAYERS: usize = 4;

#[derive(Clone, Copy)]
struct Pig {
    players: usize,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Table {
    banked: [u8; MAX_PLAYERS],
    total: u8,
    player: usize,
    is_rolling: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Move {
    Roll,
    Hold,
    Face(u8),
}

impl Table {
    fn points(&self, player: usize) -> u8 {
        self.banked[player] + if player == self.player { self.total } else { 0 }
    }
}

impl GeneralGame for Pig {
    type State = Table;
    type Move = Move;

    fn players(&self) -> usize {
        self.players
    }

    fn turn(&self, table: &Table) -> Turn {
        match table.points(table.player) {
            TARGET.. => Turn::Over,
            _ if table.is_rolling => Turn::Chance,
            _ => Turn::Player(table.player),
        }
    }

    fn moves(&self, table: &Table, mut emit: impl FnMut(Move)) {
        emit(Move::Roll);
        if table.total > 0 {
            emit(Move::Hold);
        }
    }

    fn chances(&self, _: &Table, mut emit: impl FnMut(Move, f64)) {
        (1..=6).for_each(|face| emit(Move::Face(face), 1.0 / 6.0));
    }

    fn play(&self, table: &Table, chosen: Move) -> Table {
        let mut next = Table { total: 0, player: (table.player + 1) % self.players, is_rolling: false, ..*table };
        match chosen {
            Move::Roll => next = Table { is_rolling: true, ..*table },
            Move::Hold => next.banked[table.player] += table.total,
            Move::Face(1) => {}
            Move::Face(face) => next = Table { total: table.total + face, is_rolling: false, ..*table },
        }
        next
    }

    fn payoff(&self, table: &Table, player: usize) -> f64 {
        f64::from(player == table.player)
    }

    fn are_wins_alike(&self) -> bool {
        true
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let players = std::env::args().nth(1).map_or(Some(2), |number| number.parse().ok());
    let players = players.filter(|players| (2..=MAX_PLAYERS).contains(players)).ok_or("expected 2 to 4 players")?;
    let pig = Pig { players };
    // At the horizon, a player's chance is taken to be their share of the points.
    let share = |table: &Table, player| {
        let weight = |player| f64::from(table.points(player)) + 1.0;
        weight(player) / (0..players).map(weight).sum::<f64>()
    };
    let mut expectimax = Expectimax::new(pig, share);
    let mut mcts = Mcts::new(pig);
    let limits = Limits::none().max_expansions(100_000);

    let mut die = Random::new(1);
    let mut table = Table::default();
    loop {
        let chosen = match pig.turn(&table) {
            Turn::Over => break,
            Turn::Chance => {
                let face = 1 + die.below(6) as u8;
                println!(": {face}");
                Move::Face(face)
            }
            Turn::Player(player) => {
                let decision =
                    if player == 0 { expectimax.search(&table, &limits)? } else { mcts.search(&table, &limits)? };
                let chosen = decision.best_move().ok_or("a player always has a move")?;
                let wins = 100.0 * decision.payoff().unwrap_or(0.0);
                let end = if chosen == Move::Hold { "\n" } else { "" };
                print!(
                    "Player {} has {} + {}, and wins {wins:.0}% by {chosen:?}{end}",
                    player + 1,
                    table.banked[player],
                    table.total
                );
                chosen
            }
        };
        table = pig.play(&table, chosen);
    }
    println!("Player {} wins.", table.player + 1);
    Ok(())
}
