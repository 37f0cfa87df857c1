//! Expectimax and Monte Carlo tree search against plain recursion, in random games with dice and several players.

#[path = "../../examples/hex/rules.rs"]
mod hex;

use std::time::Duration;

use hex::{Board, Hex};
use search_core::game::{Decision, Expectimax, Game, GameError, GeneralGame, Mcts, Player, Turn, TwoPlayers, minimax};
use search_core::local::Random;
use search_core::{Limits, Stop};

use crate::alpha_beta::RandomTree;

/// A position is a number and its depth. There are few numbers, so many lines meet.
#[derive(Clone, Copy)]
struct Dice {
    players: usize,
    depth: u32,
    seed: u64,
    /// What every chance and every payoff is multiplied by.
    chance_scale: f64,
    payoff_scale: f64,
}

type State = (u64, u32);

impl Dice {
    fn new(seed: u64) -> Self {
        Self { players: 1 + seed as usize % 4, depth: 6, seed, chance_scale: 1.0, payoff_scale: 1.0 }
    }

    fn random(&self, state: &State, salt: u64) -> Random {
        Random::new(Random::new(self.seed << 32 | state.0 << 16 | u64::from(state.1) << 8 | salt).bits())
    }

    fn value(&self, state: &State, depth: u32) -> Vec<f64> {
        let mut children = Vec::new();
        match self.turn(state) {
            _ if depth == 0 => {}
            Turn::Over => {}
            Turn::Chance => self.chances(state, |outcome, chance| {
                children.push((self.value(&self.play(state, outcome), depth - 1), chance))
            }),
            Turn::Player(player) => {
                self.moves(state, |chosen| children.push((self.value(&self.play(state, chosen), depth - 1), 1.0)));
                children =
                    children.into_iter().rev().max_by(|a, b| a.0[player].total_cmp(&b.0[player])).into_iter().collect();
            }
        }
        let mean =
            |player: usize| children.iter().map(|(payoffs, chance)| chance * payoffs[player]).reduce(|a, b| a + b);
        (0..self.players).map(|player| mean(player).unwrap_or_else(|| self.payoff(state, player))).collect()
    }

    /// Asserts that every payoff that is called exact is right, and that an exact decision is the best.
    fn assert_right(&self, state: &State, decision: &Decision<u64>) {
        let Turn::Player(player) = self.turn(state) else { return assert_eq!(decision.best_move(), None) };
        let is_near = |payoff: Option<f64>, state| (payoff.unwrap() - self.value(&state, 99)[player]).abs() < 1e-12;
        assert!(
            decision
                .moves()
                .iter()
                .all(|rated| !rated.is_exact || is_near(rated.payoff, self.play(state, rated.chosen)))
        );
        assert!(!decision.is_exact() || decision.moves()[0].is_exact && is_near(decision.payoff(), *state));
    }
}

impl GeneralGame for Dice {
    type State = State;
    type Move = u64;

    fn players(&self) -> usize {
        self.players
    }
    fn turn(&self, state: &State) -> Turn {
        let mut random = self.random(state, 0);
        match random.below(8) {
            _ if state.1 == self.depth => Turn::Over,
            0 if state.1 > 0 => Turn::Over,
            1 | 2 if state.1 > 0 => Turn::Chance,
            _ => Turn::Player(random.below(self.players)),
        }
    }
    fn moves(&self, state: &State, emit: impl FnMut(u64)) {
        (0..=self.random(state, 1).below(3) as u64).for_each(emit);
    }
    fn chances(&self, _: &State, mut emit: impl FnMut(u64, f64)) {
        (0..).zip([0.125, 0.0, 0.625, 0.25]).for_each(|(outcome, chance)| emit(outcome, chance * self.chance_scale));
    }
    fn play(&self, state: &State, chosen: u64) -> State {
        (self.random(state, 2 + chosen).below(12) as u64, state.1 + 1)
    }
    fn payoff(&self, state: &State, player: usize) -> f64 {
        self.random(state, 10 + player as u64).fraction() * self.payoff_scale
    }
}

const ROOT: State = (0, 0);

#[test]
fn expectimax_is_plain_recursion_at_any_depth_with_any_table() {
    for seed in 0..2000 {
        let game = Dice::new(seed);
        let depth = 1 + seed as u32 % 7;
        let bytes = [0, 600, 1 << 16][seed as usize % 3];
        let mut search =
            Expectimax::new(game, |state, player| game.payoff(state, player)).table_bytes(bytes).max_depth(depth);
        let mut slices =
            (1..).map(|nodes| search.search(&ROOT, &Limits::none().max_expansions(nodes * nodes)).unwrap());
        let decision = slices.find(|decision| decision.stopped() != Some(Stop::Expansions)).unwrap();
        let Turn::Player(player) = game.turn(&ROOT) else { unreachable!() };
        assert!((decision.payoff().unwrap() - game.value(&ROOT, depth)[player]).abs() < 1e-12, "{seed}");
        assert!(decision.is_exact() || depth < 6);
        game.assert_right(&ROOT, &decision);
    }
}

#[test]
fn mcts_solves_what_fits_and_proves_nothing_false_as_its_root_moves() {
    let mut random = Random::new(1);
    for seed in 0..2000 {
        let game = Dice::new(seed);
        let bytes = [0, 1500, 1 << 18][seed as usize % 3];
        let threads = 1 + usize::from(seed % 5 == 0);
        let mut search = Mcts::new(game).tree_bytes(bytes).seed(seed).threads(threads.try_into().unwrap());
        let mut state = ROOT;
        while game.turn(&state) != Turn::Over {
            let playouts = [20, 200, 20_000][random.below(if bytes > 1500 { 3 } else { 2 })];
            let decision = search.search(&state, &Limits::none().max_expansions(playouts)).unwrap();
            game.assert_right(&state, &decision);
            assert!(decision.is_exact() || playouts < 20_000 || decision.moves().is_empty(), "{seed}");
            state = game.play(&state, decision.moves().last().map_or(2, |rated| rated.chosen));
        }
    }
}

#[test]
fn mcts_proves_the_winner_that_minimax_finds() {
    let game = RandomTree { stuck_one_in: 0 };
    for seed in 0..1000 {
        let root = (Random::new(seed).bits(), 0, [Player::First, Player::Second][seed as usize % 2]);
        let decision = Mcts::new(TwoPlayers(game)).tree_bytes(1 << 18).search(&root, &Limits::none()).unwrap();
        let lead = minimax(&game, &mut (), &root, 99).margin().unwrap().signum();
        assert_eq!((decision.payoff(), decision.is_exact()), (Some(f64::from(lead + 1) / 2.0), true));
    }
}

/// The first player can only pass. The second gets this either way, and chooses which of the other two wins.
struct Kingmaker(f64);

impl GeneralGame for Kingmaker {
    type State = Option<usize>;
    type Move = usize;

    fn players(&self) -> usize {
        3
    }
    fn turn(&self, state: &Option<usize>) -> Turn {
        match state {
            None => Turn::Player(0),
            Some(1) => Turn::Player(1),
            _ => Turn::Over,
        }
    }
    fn moves(&self, state: &Option<usize>, emit: impl FnMut(usize)) {
        if state.is_none() { &[1][..] } else { &[0, 2] }.iter().copied().for_each(emit);
    }
    fn play(&self, _: &Option<usize>, chosen: usize) -> Option<usize> {
        Some(chosen)
    }
    fn payoff(&self, state: &Option<usize>, player: usize) -> f64 {
        if player == 1 { self.0 } else { f64::from(*state == Some(player)) }
    }
}

#[test]
fn a_win_that_a_rival_may_withhold_is_not_proved_and_the_search_ends() {
    for own in [0.0, 1.0] {
        let mut search = Mcts::new(Kingmaker(own)).tree_bytes(4096);
        let decision = search.search(&None, &Limits::none()).unwrap();
        assert_eq!((decision.is_exact(), decision.stopped()), (false, Some(Stop::Indifference)));
        assert!(own == 1.0 || decision.payoff() == Some(0.5));
        assert!(search.search(&Some(1), &Limits::none()).unwrap().is_exact());
    }
}

#[test]
fn slices_of_expectimax_add_up_though_its_table_is_small() {
    let mut search = Expectimax::new(TwoPlayers(Hex), |_, _| 0.5).table_bytes(1 << 17).max_depth(4);
    let board = (0..32).filter(|cell| cell % 8 < 7).fold(Board::default(), |board, cell| Hex.play(&board, cell));
    assert!((0..200).any(|_| search.search(&board, &Limits::none().max_expansions(5000)).unwrap().depth() == 4));
}

#[test]
fn a_broken_contract_is_an_error() {
    let game = Dice { depth: 30, ..Dice::new(1) };
    let limits = Limits::none().max_expansions(100_000);
    let errors = |game: Dice| {
        [Mcts::new(game).search(&ROOT, &limits), Expectimax::new(game, |_, _| 0.5).search(&ROOT, &limits)]
            .map(Result::unwrap_err)
    };
    assert_eq!(errors(Dice { chance_scale: 0.5, ..game }), [GameError::ChanceSum(0.5); 2]);
    assert_eq!(errors(Dice { chance_scale: -1.0, ..game }), [GameError::Chance(-0.25); 2]);
    assert!(matches!(errors(Dice { chance_scale: f64::NAN, ..game }), [GameError::Chance(_), GameError::Chance(_)]));
    assert!(matches!(errors(Dice { payoff_scale: f64::NAN, ..game }), [GameError::Payoff(_), GameError::Payoff(_)]));
    assert_eq!(errors(Dice { players: 0, ..game }), [GameError::NoSuchPlayer(0); 2]);
    assert!(matches!(Mcts::new(Dice { payoff_scale: 1e6, ..game }).search(&ROOT, &limits), Err(GameError::Payoff(_))));
    let stuck = TwoPlayers(RandomTree { stuck_one_in: 1 });
    assert_eq!(Mcts::new(stuck).search(&(1, 0, Player::Second), &limits), Err(GameError::NoMove(1)));
}

#[test]
fn limits_are_kept_a_seed_repeats_and_the_tree_is_reused() {
    let search = |threads: usize| Mcts::new(TwoPlayers(Hex)).playout(hex::playout).threads(threads.try_into().unwrap());
    let playouts = |count| Limits::none().max_expansions(count);
    let empty = Board::default();
    let decision = search(3).search(&empty, &playouts(5000)).unwrap();
    assert_eq!(
        (decision.nodes(), decision.stopped(), decision.moves().len()),
        (5000, Some(Stop::Expansions), usize::from(hex::SIDE).pow(2))
    );
    assert_eq!(search(3).search(&empty, &playouts(5000)).unwrap(), decision);
    let hurried = search(1).search(&empty, &Limits::none().timeout(Duration::ZERO)).unwrap();
    assert_eq!((hurried.best_move().is_some(), hurried.payoff(), hurried.stopped()), (true, None, Some(Stop::Timeout)));

    let mut sliced = search(1);
    let last_slice = (0..50).map(|_| sliced.search(&empty, &playouts(1000)).unwrap()).last().unwrap();
    assert_eq!(last_slice.moves(), search(1).search(&empty, &playouts(50_000)).unwrap().moves());
    let best = last_slice.moves()[0];
    let inherited = sliced.search(&Hex.play(&empty, best.chosen), &playouts(0)).unwrap();
    assert!(inherited.moves().iter().map(|rated| rated.visits).sum::<u64>() > best.visits * 9 / 10);
}

#[test]
fn more_playouts_win_at_hex_from_either_side() {
    for game in 0..10 {
        let mut searches = [0, 1].map(|_| Mcts::new(TwoPlayers(Hex)).seed(game));
        let mut board = Board::default();
        let mut side = game as usize % 2;
        while let Some(cell) =
            searches[side].search(&board, &Limits::none().max_expansions([5000, 50][side])).unwrap().best_move()
        {
            board = Hex.play(&board, cell);
            side = 1 - side;
        }
        assert_eq!((side, Hex.result(&board)), (1, Some(-1)));
    }
}
