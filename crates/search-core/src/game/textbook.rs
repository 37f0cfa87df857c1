//! Minimax and alpha-beta as textbooks give them: one pass, the moves in their own order, and no table.

use std::ops::ControlFlow;

use super::analysis::{Analysis, Line};
use super::evaluator::Evaluator;
use super::rules::{Game, Player};
use super::score::{self, INFINITE, Score, Window};
use crate::Stop;

/// Something that [`trace_minimax`] or [`trace_alpha_beta`] has just done, in a game of states `T` and moves `M`.
///
/// Every score is that of MAX, who is to move at the root. An alpha or beta of `None` is infinite.
#[derive(Debug)]
#[non_exhaustive]
pub enum Visit<'a, T, M> {
    /// The search goes down to a position.
    #[non_exhaustive]
    Entered {
        /// The position.
        state: &'a T,
        /// The move that led to it; `None` at the root.
        chosen: Option<M>,
        /// Its distance from the root.
        ply: u32,
        /// Whether MAX is to move.
        is_max: bool,
        /// What MAX is already sure of.
        alpha: Option<Score>,
        /// What MIN is already sure of.
        beta: Option<Score>,
    },
    /// A position has the value of one more of its moves.
    #[non_exhaustive]
    Updated {
        /// The position.
        state: &'a T,
        /// Its distance from the root.
        ply: u32,
        /// The best value so far, for the side to move there.
        value: Score,
        /// Alpha, which that value may have raised.
        alpha: Option<Score>,
        /// Beta, which that value may have lowered.
        beta: Option<Score>,
    },
    /// Alpha has reached beta, so the other moves of a position cannot matter.
    #[non_exhaustive]
    CutOff {
        /// The position.
        state: &'a T,
        /// Its distance from the root.
        ply: u32,
        /// The moves that are not searched; at least one.
        skipped: &'a [M],
    },
    /// The search leaves a position.
    #[non_exhaustive]
    Returned {
        /// The position.
        state: &'a T,
        /// Its distance from the root.
        ply: u32,
        /// Its value. Outside the alpha and beta that it was entered with, this is only a bound.
        value: Score,
        /// Whether that is a result or a static evaluation, rather than the value of a move.
        is_leaf: bool,
    },
}

/// The minimax value of `state` at `depth`, with no pruning. Of the evaluator, it uses only the evaluation.
pub fn minimax<G: Game, E: Evaluator<G>>(game: &G, evaluator: &mut E, state: &G::State, depth: u32) -> Score {
    trace_minimax(game, evaluator, state, depth, |_| ControlFlow::Continue(())).score()
}

/// As [`minimax`], with the best line, and with each [`Visit`] passed to `observer`.
///
/// If that returns `Break`, the analysis has no line and the static evaluation, and says [`Stop::Observer`].
pub fn trace_minimax<G: Game, E: Evaluator<G>>(
    game: &G,
    evaluator: &mut E,
    state: &G::State,
    depth: u32,
    observer: impl FnMut(Visit<'_, G::State, G::Move>) -> ControlFlow<()>,
) -> Analysis<G::Move> {
    Textbook::new(game, evaluator, state, depth, observer).analyse(state)
}

/// As [`trace_minimax`], with fail-soft alpha-beta pruning (Knuth and Moore, 1975).
///
/// It is for showing how the pruning works; [`AlphaBeta`](super::AlphaBeta) is for playing.
///
/// ```
/// use search_core::game::{Evaluator, Game, Player, Visit, trace_alpha_beta};
/// use std::ops::ControlFlow;
///
/// const LEAVES: [i32; 9] = [7, 0, 3, 5, 9, 6, 5, 1, 2];
///
/// /// A full ternary tree, numbered row by row from 0.
/// struct Tree;
///
/// impl Game for Tree {
///     type State = usize;
///     type Move = usize;
///     type Key = usize;
///
///     fn to_move(&self, node: &usize) -> Player {
///         if (1..4).contains(node) { Player::Second } else { Player::First }
///     }
///     fn moves(&self, _: &usize, emit: impl FnMut(usize)) {
///         (0..3).for_each(emit);
///     }
///     fn play(&self, node: &usize, branch: usize) -> usize {
///         3 * node + 1 + branch
///     }
///     fn result(&self, _: &usize) -> Option<i16> {
///         None
///     }
///     fn key(&self, node: &usize) -> usize {
///         *node
///     }
/// }
///
/// impl Evaluator<Tree> for Tree {
///     fn evaluate(&mut self, _: &Tree, node: &usize) -> i32 {
///         LEAVES[node - 4]
///     }
/// }
///
/// let mut seen = Vec::new();
/// let analysis = trace_alpha_beta(&Tree, &mut Tree, &0, 2, |visit| {
///     if let Visit::Returned { value, is_leaf: true, .. } = visit {
///         seen.extend(value.estimate());
///     }
///     ControlFlow::Continue(())
/// });
/// assert_eq!(seen, [7, 0, 3, 5, 9, 6, 5]);
/// assert_eq!((analysis.score().estimate(), analysis.best_move()), (Some(5), Some(1)));
/// ```
pub fn trace_alpha_beta<G: Game, E: Evaluator<G>>(
    game: &G,
    evaluator: &mut E,
    state: &G::State,
    depth: u32,
    observer: impl FnMut(Visit<'_, G::State, G::Move>) -> ControlFlow<()>,
) -> Analysis<G::Move> {
    Textbook { prunes: true, ..Textbook::new(game, evaluator, state, depth, observer) }.analyse(state)
}

struct Textbook<'a, G: Game, E, O> {
    game: &'a G,
    evaluator: &'a mut E,
    observer: O,
    max_player: Player,
    depth: u32,
    prunes: bool,
    move_stack: Vec<G::Move>,
    nodes: u64,
    /// Whether no static evaluation has been used.
    is_exact: bool,
}

impl<'a, G, E, O> Textbook<'a, G, E, O>
where
    G: Game,
    E: Evaluator<G>,
    O: FnMut(Visit<'_, G::State, G::Move>) -> ControlFlow<()>,
{
    fn new(game: &'a G, evaluator: &'a mut E, root: &G::State, depth: u32, observer: O) -> Self {
        Self {
            game,
            evaluator,
            observer,
            max_player: game.to_move(root),
            depth: depth.min(score::MAX_PLIES),
            prunes: false,
            move_stack: Vec::new(),
            nodes: 0,
            is_exact: true,
        }
    }

    fn analyse(mut self, root: &G::State) -> Analysis<G::Move> {
        let searched = self.value(root, None, 0, score::FULL_WINDOW).continue_value();
        let stopped = if searched.is_some() { (!self.is_exact).then_some(Stop::Depth) } else { Some(Stop::Observer) };
        let is_exact = stopped.is_none();
        let (value, mut moves) = searched.unwrap_or_else(|| (self.leaf_value(root, 0), Vec::new()));
        moves.reverse();
        let score = Score::new(value, E::UNITS_A_POINT, is_exact);
        let lines = if moves.is_empty() { Vec::new() } else { vec![Line { moves, score }] };
        Analysis { lines, score, is_exact, depth: self.depth, nodes: self.nodes, stopped }
    }

    /// The value for MAX, and the best line backwards.
    fn value(
        &mut self,
        state: &G::State,
        chosen: Option<G::Move>,
        ply: u32,
        mut window: Window,
    ) -> ControlFlow<(), (i32, Vec<G::Move>)> {
        let scored = |value| Score::new(value, E::UNITS_A_POINT, false);
        let bound = |value: i32| (value.abs() < INFINITE).then(|| scored(value));
        let is_max = self.game.to_move(state) == self.max_player;
        self.nodes += 1;
        (self.observer)(Visit::Entered { state, chosen, ply, is_max, alpha: bound(window.0), beta: bound(window.1) })?;

        let start = self.move_stack.len();
        if ply < self.depth && self.game.result(state).is_none() {
            self.game.moves(state, |found| self.move_stack.push(found));
        }
        let end = self.move_stack.len();
        let is_leaf = start == end;
        let mut best = if is_leaf {
            self.leaf_value(state, ply)
        } else if is_max {
            -INFINITE
        } else {
            INFINITE
        };
        let mut line = Vec::new();
        for index in start..end {
            let chosen = self.move_stack[index];
            let (value, onward) = self.value(&self.game.play(state, chosen), Some(chosen), ply + 1, window)?;
            if if is_max { value > best } else { value < best } {
                best = value;
                line = onward;
                line.push(chosen);
            }
            if self.prunes {
                window = if is_max { (window.0.max(best), window.1) } else { (window.0, window.1.min(best)) };
            }
            let value = scored(best);
            (self.observer)(Visit::Updated { state, ply, value, alpha: bound(window.0), beta: bound(window.1) })?;
            if window.0 >= window.1 && index + 1 < end {
                (self.observer)(Visit::CutOff { state, ply, skipped: &self.move_stack[index + 1..] })?;
                break;
            }
        }
        self.move_stack.truncate(start);
        (self.observer)(Visit::Returned { state, ply, value: scored(best), is_leaf })?;
        ControlFlow::Continue((best, line))
    }

    fn leaf_value(&mut self, state: &G::State, ply: u32) -> i32 {
        let result = self.game.result(state);
        self.is_exact &= result.is_some();
        let value = match result {
            Some(margin) => score::of_result(margin, ply, E::UNITS_A_POINT),
            None => score::of_evaluation(self.evaluator.evaluate(self.game, state)),
        };
        if self.game.to_move(state) == self.max_player { value } else { -value }
    }
}
