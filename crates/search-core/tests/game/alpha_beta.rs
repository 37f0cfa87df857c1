//! Alpha-beta against minimax, and the traps of transposition tables.

use std::time::Duration;

use search_core::game::{AlphaBeta, Evaluator, Game, Player, minimax, perft};
use search_core::local::Random;
use search_core::{Limits, Stop};

use crate::rules::{ConnectFour, Grid};

pub const TABLES: [usize; 4] = [0, 48, 2000, 1 << 20];

/// Take one to three; the last taker wins. With `again`, taking two earns another turn.
struct Pile {
    again: bool,
}

impl Game for Pile {
    type State = (u32, Player);
    type Move = u32;
    type Key = (u32, Player);

    fn to_move(&self, state: &Self::State) -> Player {
        state.1
    }
    fn moves(&self, state: &Self::State, emit: impl FnMut(u32)) {
        (1..=state.0.min(3)).for_each(emit);
    }
    fn play(&self, &(pile, player): &Self::State, taken: u32) -> Self::State {
        (pile - taken, if self.again && taken == 2 { player } else { player.other() })
    }
    fn result(&self, state: &Self::State) -> Option<i16> {
        (state.0 == 0).then_some(-1)
    }
    fn key(&self, state: &Self::State) -> Self::Key {
        *state
    }
}

#[test]
fn no_table_stores_a_bound_as_exact_or_a_wrong_distance() {
    for bytes in TABLES {
        let mut search = AlphaBeta::new(Pile { again: false }, ()).table_bytes(bytes).aspiration(1);
        for pile in (1..=30).chain([21, 9, 8, 5]) {
            let analysis = search.search(&(pile, Player::First), &Limits::none());
            let (margin, plies) = if pile % 4 == 0 { (-1, pile / 2) } else { (1, pile / 4 * 2 + 1) };
            assert_eq!(
                (analysis.score().margin(), analysis.score().plies(), analysis.is_exact()),
                (Some(margin), Some(plies), true)
            );
            assert!(analysis.best_move().is_some_and(|taken| pile % 4 == 0 || taken == pile % 4));
        }
    }
}

#[test]
fn a_player_may_move_twice_running() {
    for (bytes, pile) in TABLES.into_iter().flat_map(|bytes| (0..15).map(move |pile| (bytes, pile))) {
        let game = Pile { again: true };
        let state = (pile, Player::First);
        let expected = minimax(&game, &mut (), &state, 99);
        assert_eq!(AlphaBeta::new(game, ()).table_bytes(bytes).search(&state, &Limits::none()).score(), expected);
    }
}

#[test]
fn every_line_equals_minimax_under_any_table() {
    let mut random = Random::new(1);
    for case in 0..400 {
        let mut grid = Grid::default();
        for _ in 0..random.below(30) {
            let mut next = Vec::new();
            ConnectFour.moves(&grid, |column| next.push(ConnectFour.play(&grid, column)));
            grid =
                Some(next[random.below(next.len())]).filter(|next| ConnectFour.result(next).is_none()).unwrap_or(grid);
        }
        let depth = 1 + case % 5;
        let lines = 1 + case as usize % 3;
        let mut search = AlphaBeta::new(ConnectFour, ConnectFour).table_bytes(TABLES[case as usize % 4]).aspiration(2);
        search.set_depths(0..=depth);
        search.set_lines(lines);
        let analysis = search.search(&grid, &Limits::none());
        let expected = minimax(&ConnectFour, &mut ConnectFour, &grid, depth);
        assert_eq!((analysis.score().estimate(), analysis.score().plies()), (expected.estimate(), expected.plies()));
        for line in analysis.lines() {
            let reply = minimax(&ConnectFour, &mut ConnectFour, &ConnectFour.play(&grid, line.moves[0]), depth - 1);
            assert_eq!(
                (line.score.estimate(), line.score.plies()),
                (reply.estimate().map(|value| -value), reply.plies().map(|plies| plies + 1))
            );
        }
    }
}

#[test]
fn limits_leave_the_last_finished_round_and_always_a_move() {
    let mut search = AlphaBeta::new(ConnectFour, ConnectFour);
    let grid = Grid::default();
    let no_time = Limits::none().timeout(Duration::ZERO);
    let hurried = search.search(&grid, &no_time);
    assert_eq!((hurried.best_move(), hurried.depth(), hurried.stopped()), (Some(3), 0, Some(Stop::Timeout)));

    let counted = search.search(&grid, &Limits::none().max_expansions(1000));
    assert_eq!((counted.nodes(), counted.stopped()), (1000, Some(Stop::Expansions)));
    assert_eq!(counted.score(), minimax(&ConnectFour, &mut ConnectFour, &grid, counted.depth()));

    search.set_depths(5..=9);
    assert_eq!(search.search(&grid, &no_time).depth(), 5);
    assert_eq!(search.search(&grid, &Limits::none()).stopped(), Some(Stop::Depth));
}

#[test]
fn threads_find_the_value_that_one_does() {
    for (case, columns) in ["", "3", "3323", "0615", "333222"].into_iter().enumerate() {
        let grid = Grid::after(columns, '0').unwrap();
        let scores = [1, 2, 4].map(|threads: usize| {
            let search = AlphaBeta::new(ConnectFour, ConnectFour).table_bytes(TABLES[2 + case % 2]).aspiration(2);
            let mut search = search.threads(threads.try_into().unwrap());
            search.set_depths(0..=10);
            search.set_lines(1 + case % 3);
            search.search(&grid, &Limits::none()).lines().iter().map(|line| line.score).collect::<Vec<_>>()
        });
        assert!(scores[1] == scores[0] && scores[2] == scores[0], "{columns}: {scores:?}");
    }
}

/// An evaluator that fails after so many calls, on the thread that made it or on the others.
#[derive(Clone)]
struct Brittle(u32, std::thread::ThreadId, bool);

impl Evaluator<ConnectFour> for Brittle {
    fn evaluate(&mut self, game: &ConnectFour, grid: &Grid) -> i32 {
        self.0 -= u32::from((std::thread::current().id() == self.1) == self.2);
        assert!(self.0 > 0);
        ConnectFour.evaluate(game, grid)
    }
}

#[test]
fn a_panic_on_any_thread_ends_the_search() {
    for at_home in [true, false] {
        let search = move || {
            let evaluator = Brittle(20_000, std::thread::current().id(), at_home);
            AlphaBeta::new(ConnectFour, evaluator)
                .threads(3.try_into().unwrap())
                .search(&Grid::default(), &Limits::none())
        };
        assert!(std::thread::spawn(search).join().is_err());
    }
}

/// A game that says how much can be won at most.
pub struct Capped<G>(pub G, pub i16);

impl<G: Game> Game for Capped<G> {
    type State = G::State;
    type Move = G::Move;
    type Key = G::Key;

    const DRAWS_BY_REPETITION: bool = G::DRAWS_BY_REPETITION;

    fn to_move(&self, state: &G::State) -> Player {
        self.0.to_move(state)
    }
    fn moves(&self, state: &G::State, emit: impl FnMut(G::Move)) {
        self.0.moves(state, emit);
    }
    fn play(&self, state: &G::State, chosen: G::Move) -> G::State {
        self.0.play(state, chosen)
    }
    fn result(&self, state: &G::State) -> Option<i16> {
        self.0.result(state)
    }
    fn max_margin(&self) -> Option<i16> {
        Some(self.1)
    }
    fn key(&self, state: &G::State) -> G::Key {
        self.0.key(state)
    }
}

#[test]
fn the_greatest_win_is_proved_as_soon_as_it_is_seen() {
    for (columns, plies) in [("606061", 1), ("3322", 3)] {
        let grid = Grid::after(columns, '0').unwrap();
        let analysis = AlphaBeta::new(Capped(ConnectFour, 1), ()).search(&grid, &Limits::none().max_expansions(2000));
        assert_eq!(
            (analysis.is_exact(), analysis.score().margin(), analysis.score().plies()),
            (true, Some(1), Some(plies))
        );
    }
}

/// A random game tree. A position is the number of its path, with its depth and its side to move.
#[derive(Clone, Copy)]
pub struct RandomTree {
    /// One position in so many has neither a move nor a result; 0 for none.
    pub stuck_one_in: u64,
}

impl Game for RandomTree {
    type State = (u64, u32, Player);
    type Move = u64;
    type Key = u64;

    fn to_move(&self, state: &Self::State) -> Player {
        state.2
    }
    fn moves(&self, state: &Self::State, emit: impl FnMut(u64)) {
        (0..if (state.0 >> 8).is_multiple_of(self.stuck_one_in) { 0 } else { 1 + state.0 % 3 }).for_each(emit);
    }
    fn play(&self, &(number, depth, player): &Self::State, chosen: u64) -> Self::State {
        let next = Random::new(number ^ chosen).bits();
        (next, depth + 1, if next >> 61 == 0 { player } else { player.other() })
    }
    fn result(&self, &(number, depth, _): &Self::State) -> Option<i16> {
        (depth == 8 || depth > 0 && (number >> 20) % 5 == 0).then_some(((number >> 30) % 5) as i16 - 2)
    }
    fn key(&self, state: &Self::State) -> u64 {
        state.0
    }
}

#[test]
fn an_exact_score_is_that_of_minimax_under_any_cap_and_budget() {
    let game = RandomTree { stuck_one_in: 0 };
    for seed in 0..3000 {
        let state = (Random::new(seed).bits(), 0, Player::First);
        let mut search = AlphaBeta::new(Capped(game, 2), ()).table_bytes(TABLES[seed as usize % 3]);
        search.set_lines(1 + seed as usize % 2);
        let mut slices = (1..).map(|nodes| search.search(&state, &Limits::none().max_expansions(nodes * nodes)));
        assert_eq!(slices.find(|analysis| analysis.is_exact()).unwrap().score(), minimax(&game, &mut (), &state, 99));
    }
}

/// Evaluates nothing, and looks for decisive moves everywhere. With a `SCALE` above 0, it predicts the margin.
struct Decisive<const SCALE: i32>;

impl<G: Game, const SCALE: i32> Evaluator<G> for Decisive<SCALE> {
    const UNITS_A_POINT: Option<i32> = if SCALE > 0 { Some(SCALE) } else { None };

    fn evaluate(&mut self, _: &G, _: &G::State) -> i32 {
        0
    }
    fn seeks_decisive_moves(&self, _: &G, _: &G::State, _: u32) -> bool {
        true
    }
}

#[test]
fn decisive_moves_change_no_score() {
    let game = RandomTree { stuck_one_in: 0 };
    let no_limits = Limits::none();
    for seed in 0..3000 {
        let state = (Random::new(seed).bits(), 0, Player::First);
        let bytes = TABLES[seed as usize % 3];
        let by_distance = AlphaBeta::new(Capped(game, 2), Decisive::<0>).table_bytes(bytes).search(&state, &no_limits);
        assert_eq!((by_distance.score(), by_distance.is_exact()), (minimax(&game, &mut (), &state, 99), true));
        let by_margin = AlphaBeta::new(game, Decisive::<8>).table_bytes(bytes).search(&state, &no_limits);
        assert_eq!(by_margin.score(), minimax(&game, &mut Decisive::<8>, &state, 99));
    }
}

#[test]
fn decisive_moves_save_nodes_and_keep_the_winning_line() {
    let grid = Grid::after("3322", '0').unwrap();
    let mut plain = AlphaBeta::new(ConnectFour, ());
    let mut decisive = AlphaBeta::new(ConnectFour, Decisive::<0>);
    plain.set_depths(0..=8);
    decisive.set_depths(0..=8);
    let plain = plain.search(&grid, &Limits::none());
    let decisive = decisive.search(&grid, &Limits::none());
    assert!(decisive.nodes() < plain.nodes(), "{} against {}", decisive.nodes(), plain.nodes());
    let end = decisive.lines()[0].moves.iter().fold(grid, |grid, &column| ConnectFour.play(&grid, column));
    assert_eq!((decisive.score().plies(), ConnectFour.result(&end)), (Some(3), Some(-1)));
}

#[test]
fn a_position_with_no_move_and_no_result_is_reported_at_any_depth() {
    let game = RandomTree { stuck_one_in: 4 };
    let mut reports = 0;
    for seed in 0..300 {
        let state = (Random::new(seed).bits(), 0, Player::First);
        let analysis = AlphaBeta::new(game, ()).search(&state, &Limits::none());
        assert_eq!(analysis.stopped(), (!analysis.is_exact()).then_some(Stop::SpaceChanged));
        for score in [analysis.score(), minimax(&game, &mut (), &state, 99)] {
            assert!(score.margin().is_none_or(|margin| (-2..=2).contains(&margin)), "{score:?}");
        }
        reports += usize::from(!analysis.is_exact() && analysis.depth() > 0);
    }
    assert!(reports > 100, "{reports}");
}

#[test]
fn perft_counts_connect_four() {
    assert_eq!(perft(&ConnectFour, &Grid::default(), 7), 823_536);
}
