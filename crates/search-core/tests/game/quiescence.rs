//! Quiescence search against minimax over the same moves.

use search_core::Limits;
use search_core::game::{AlphaBeta, Evaluator, Game, Player};
use search_core::local::Random;

use crate::alpha_beta::{RandomTree, TABLES};

type State = <RandomTree as Game>::State;

/// Odd moves are noisy, and one position in seven is a check.
#[derive(Clone)]
struct Noisy;

impl Evaluator<RandomTree> for Noisy {
    const UNITS_A_POINT: Option<i32> = Some(20);

    fn evaluate(&mut self, _: &RandomTree, state: &State) -> i32 {
        (state.0 >> 40) as i32 % 101 - 50
    }

    fn noisy_moves(&mut self, game: &RandomTree, state: &State, mut emit: impl FnMut(u64)) {
        game.moves(state, |chosen| {
            if chosen % 2 == 1 {
                emit(chosen)
            }
        });
    }

    fn may_stand_pat(&self, _: &RandomTree, state: &State) -> bool {
        !state.0.is_multiple_of(7)
    }
}

fn value(game: &RandomTree, state: &State, depth: u32) -> i32 {
    if let Some(margin) = game.result(state) {
        return 20 * i32::from(margin);
    }
    let stands_pat = depth == 0 && Noisy.may_stand_pat(game, state);
    let mut best = if stands_pat { Noisy.evaluate(game, state) } else { i32::MIN };
    game.moves(state, |chosen| {
        if !stands_pat || chosen % 2 == 1 {
            let next = game.play(state, chosen);
            best = best.max(value(game, &next, depth.saturating_sub(1)) * if next.2 == state.2 { 1 } else { -1 });
        }
    });
    best
}

#[test]
fn the_value_is_that_of_following_every_noisy_move() {
    let game = RandomTree { stuck_one_in: 0 };
    for seed in 0..3000 {
        let root = (Random::new(seed).bits(), 0, Player::First);
        let depth = 1 + seed as u32 % 5;
        let mut search = AlphaBeta::new(game, Noisy).table_bytes(TABLES[seed as usize % 3]).aspiration(3);
        search.set_depths(0..=depth);
        assert_eq!(
            search.search(&root, &Limits::none()).score().estimate(),
            Some(value(&game, &root, depth)),
            "{seed}"
        );
    }
}
