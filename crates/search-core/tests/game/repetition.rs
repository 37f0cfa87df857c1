//! Games that go round in circles, against trying every line until it repeats.

use search_core::Limits;
use search_core::game::{AlphaBeta, Evaluator, Game, Player};
use search_core::local::Random;

use crate::alpha_beta::Capped;

/// Numbered positions with random moves between them. The last few are ends.
#[derive(Clone)]
struct Loopy {
    moves: Vec<Vec<usize>>,
    results: Vec<Option<i16>>,
}

impl Loopy {
    fn random(size: usize, random: &mut Random) -> Self {
        let moves = (0..size).map(|_| (0..=random.below(3)).map(|_| random.below(size)).collect()).collect();
        let results = (0..size).map(|at| (at >= size - size / 4).then(|| random.below(5) as i16 - 2)).collect();
        Self { moves, results }
    }

    /// The margin, and then the plies with a sign that makes more better.
    fn value(&self, line: &mut Vec<usize>, state: usize, is_root: bool) -> (i16, i32) {
        if let Some(margin) = self.results[state].or((!is_root && line.contains(&state)).then_some(0)) {
            return (margin, 0);
        }
        line.push(state);
        let best = self.moves[state].iter().map(|&next| self.value_of_move(line, state, next)).max();
        line.pop();
        best.unwrap()
    }

    fn value_of_move(&self, line: &mut Vec<usize>, state: usize, next: usize) -> (i16, i32) {
        let (margin, haste) = self.value(line, next, false);
        let sign = if self.to_move(&next) == self.to_move(&state) { 1 } else { -1 };
        (sign * margin, i32::from(sign) * (haste - i32::from(margin.signum())))
    }
}

impl Game for Loopy {
    type State = usize;
    type Move = usize;
    type Key = usize;

    const DRAWS_BY_REPETITION: bool = true;

    fn to_move(&self, state: &usize) -> Player {
        [Player::First, Player::Second][state % 2]
    }
    fn moves(&self, state: &usize, emit: impl FnMut(usize)) {
        self.moves[*state].iter().copied().for_each(emit);
    }
    fn play(&self, _: &usize, next: usize) -> usize {
        next
    }
    fn result(&self, state: &usize) -> Option<i16> {
        self.results[*state]
    }
    fn key(&self, state: &usize) -> usize {
        *state
    }
}

#[test]
fn an_exact_score_is_that_of_trying_every_line_whatever_the_table_remembers() {
    let mut random = Random::new(1);
    let mut proved_by_search = 0;
    for case in 0..3000 {
        let game = Loopy::random(4 + case % 12, &mut random);
        let bytes = [0, 64, 192, 1 << 16][case / 3 % 4];
        let mut search = AlphaBeta::new(Capped(game.clone(), 2), ()).table_bytes(bytes);
        if case % 5 == 0 {
            search = search.threads(2.try_into().unwrap());
        }
        search.set_depths(0..=18);
        search.set_lines(1 + case % 7 / 4);
        for root in 0..3 {
            let mut history: Vec<_> = (0..case % 3).map(|_| random.below(4)).collect();
            search.set_history(&history);
            let analysis = search.search(&root, &Limits::none().max_expansions(20_000));
            assert!(analysis.is_exact() || bytes < 2000);
            if analysis.is_exact() {
                let (margin, haste) = game.value(&mut history, root, true);
                assert_eq!(
                    (analysis.score().margin(), analysis.score().plies().unwrap_or(0)),
                    (Some(margin), haste.unsigned_abs()),
                    "{case}"
                );
                history.push(root);
                for line in analysis.lines() {
                    let (margin, haste) = game.value_of_move(&mut history, root, line.moves[0]);
                    assert_eq!(
                        (line.score.margin(), line.score.plies().unwrap_or(0)),
                        (Some(margin), haste.unsigned_abs()),
                        "{case}"
                    );
                }
                proved_by_search += usize::from(bytes < 2000 && margin == 2);
            }
        }
    }
    assert!(proved_by_search > 300, "{proved_by_search}");
}

/// Says that the first player is far ahead.
struct Ahead;

impl Evaluator<Loopy> for Ahead {
    fn evaluate(&mut self, _: &Loopy, state: &usize) -> i32 {
        [100, -100][state % 2]
    }
}

#[test]
fn the_side_behind_takes_a_repetition() {
    let moves = vec![vec![1], vec![2, 0], vec![3], vec![4], vec![5], vec![0]];
    let mut search = AlphaBeta::new(Loopy { moves, results: vec![None; 6] }, Ahead).table_bytes(0);
    search.set_depths(0..=3);
    let analysis = search.search(&1, &Limits::none());
    assert_eq!((analysis.best_move(), analysis.score().estimate(), analysis.is_exact()), (Some(0), Some(0), false));
}

#[test]
fn an_endless_game_of_thousands_of_positions_is_proved_drawn() {
    for size in [256, 4096] {
        let moves = (0..size).map(|at| [1, 3, 17].map(|step| (at + step) % size).to_vec()).collect();
        let mut search = AlphaBeta::new(Loopy { moves, results: vec![None; size] }, Ahead);
        let analysis = search.search(&0, &Limits::none().max_expansions(1000 * size as u64));
        assert_eq!((analysis.score().margin(), analysis.is_exact(), analysis.stopped()), (Some(0), true, None));
    }
}

/// The first player can win at once, or pass. The second can only pass.
struct Passes;

impl Game for Passes {
    type State = u8;
    type Move = u8;
    type Key = u8;

    const DRAWS_BY_REPETITION: bool = true;

    fn to_move(&self, state: &u8) -> Player {
        if *state == 0 { Player::First } else { Player::Second }
    }
    fn moves(&self, state: &u8, emit: impl FnMut(u8)) {
        if *state == 0 { &[2, 1][..] } else { &[0] }.iter().copied().for_each(emit);
    }
    fn play(&self, _: &u8, next: u8) -> u8 {
        next
    }
    fn result(&self, state: &u8) -> Option<i16> {
        (*state == 2).then_some(-1)
    }
    fn key(&self, state: &u8) -> u8 {
        *state
    }
    fn moves_left(&self, _: &u8) -> Option<u32> {
        Some(1)
    }
}

#[test]
fn endless_passes_end_a_search_to_the_end() {
    let analysis = AlphaBeta::new(Passes, ()).search(&0, &Limits::none());
    assert_eq!((analysis.best_move(), analysis.score().plies(), analysis.is_exact()), (Some(2), Some(1), true));
}
