//! Each search's memory against its stated bound. It is one test, since the allocator counts for the whole program.

use peak_alloc::PeakAlloc;
use search_core::game::{AlphaBeta, Expectimax, Game, Mcts, Player, TwoPlayers};
use search_core::graph::{Query, Searcher, space_fn};
use search_core::local::Random;
use search_core::{Limits, Outcome, Stop};

#[global_allocator]
static ALLOCATOR: PeakAlloc = PeakAlloc;

const BOUND: usize = 1 << 20;
/// For stacks of moves, and the like.
const SLACK: usize = 64 << 10;

/// A game with more positions than any table holds.
struct Wide;

impl Game for Wide {
    type State = (u64, u32);
    type Move = u64;
    type Key = u64;

    const DRAWS_BY_REPETITION: bool = true;

    fn to_move(&self, state: &(u64, u32)) -> Player {
        [Player::First, Player::Second][state.1 as usize % 2]
    }
    fn moves(&self, _: &(u64, u32), emit: impl FnMut(u64)) {
        (0..3).for_each(emit);
    }
    fn play(&self, state: &(u64, u32), chosen: u64) -> (u64, u32) {
        (Random::new(state.0 ^ chosen).bits(), state.1 + 1)
    }
    fn result(&self, state: &(u64, u32)) -> Option<i16> {
        (state.1 == 40).then_some(if state.0.is_multiple_of(3) { -1 } else { 1 })
    }
    fn key(&self, state: &(u64, u32)) -> u64 {
        state.0
    }
}

fn assert_within(name: &str, bytes: usize, work: impl FnOnce()) {
    let before = ALLOCATOR.current_usage();
    ALLOCATOR.reset_peak_usage();
    work();
    let used = ALLOCATOR.peak_usage() - before;
    assert!((BOUND / 4..=bytes + SLACK).contains(&used), "{name} took {used} bytes");
}

#[test]
fn every_search_keeps_to_its_bound() {
    let nodes = Limits::none().max_expansions(300_000);
    assert_within("MCTS", BOUND, || {
        let mut search = Mcts::new(TwoPlayers(Wide)).tree_bytes(BOUND).threads(2.try_into().unwrap());
        let best = search.search(&(0, 0), &nodes).unwrap().best_move().unwrap();
        assert_eq!(search.search(&Wide.play(&(0, 0), best), &nodes).unwrap().nodes(), 300_000);
    });
    assert_within("expectimax", BOUND, || {
        let _ = Expectimax::new(TwoPlayers(Wide), |_, _| 0.5).table_bytes(BOUND).search(&(0, 0), &nodes);
    });
    assert_within("retrograde analysis", 2 * BOUND, || _ = AlphaBeta::new(Wide, ()).search(&(0, 0), &nodes));

    // A graph search's limit counts its records, whose lists may have as much again to spare, and more while one grows.
    let plane = space_fn(|&(x, y): &(i32, i32)| [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]);
    let to = |side| Query::new(&plane, (0, 0), move |&at| at == (side, side)).limits(Limits::none().max_memory(BOUND));
    assert_within("all_shortest", 3 * BOUND, || {
        assert!(matches!(Searcher::new().all_shortest(to(9999)).outcome, Outcome::Stopped(Stop::Memory)));
    });
    for side in [9, 9999] {
        assert_within("k_shortest", 3 * BOUND, || {
            assert_eq!(Searcher::new().k_shortest(usize::MAX, to(side)).stopped, Some(Stop::Memory))
        });
    }
    assert_within("explore_lazily", 3 * BOUND, || {
        assert_eq!(Searcher::new().explore_lazily(to(0)).path_to(&(9999, 0)), Outcome::Stopped(Stop::Memory));
    });
}
