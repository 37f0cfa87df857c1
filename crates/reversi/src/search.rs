//! What the engine knows about Othello, as the hooks of search-core's alpha-beta.
//!
//! The generic search supplies iterative deepening, aspiration windows, null-window search, the main transposition
//! table and the threads. The hooks add the evaluation, move ordering, enhanced transposition cut-offs,
//! Multi-ProbCut (Buro, 1997), the hand-over to the [endgame solver](crate::endgame), and the schedule of
//! iterations. What search-core calls the `caution` of a [`Round`] is the selectivity level of other Othello
//! programs.

use search_core::Stop;
use search_core::game::{Budget, Evaluator, Probe, Round};

use crate::bitboard::neighbours;
use crate::endgame::{self, Solver};
use crate::eval::cache::EvaluationCache;
use crate::eval::probcut::shallow_depth;
use crate::eval::{Combiner, Weights};
use crate::kernel::Kernel;
use crate::node::{Node, Rules};
use crate::score::SCORE_SCALE;

/// A depth that reaches the end of any game, passes included.
pub const MAX_DEPTH: u32 = 128;

/// Below this depth, sorting moves costs more than it saves, and killer moves go first instead.
const MIN_ORDERING_DEPTH: u32 = 3;
/// In the midgame, moves are ordered by a search of one ply for every 4 plies of depth beyond 10.
const MIDGAME_ORDERING: OrderingSearch = OrderingSearch { base_depth: 10, divisor: 4 };
/// In the endgame, it is one ply for every 3 beyond 14, since the solver makes the last plies cheap.
const ENDGAME_ORDERING: OrderingSearch = OrderingSearch { base_depth: 14, divisor: 3 };
/// Fastest-first ordering in the endgame: each reply counts against a move by these score units, about 3 discs.
const MOBILITY_PENALTY: i32 = 350;
/// The same for each empty square next to the mover's discs, where a reply may become possible.
const POTENTIAL_MOBILITY_PENALTY: i32 = 130;

/// The ProbCut threshold of each selectivity level, in hundredths of a standard deviation. Level 0 is the midgame
/// search. Levels 1 to 3 are the selective endgame searches, which prune less and less.
const PROBCUT_THRESHOLDS: [i32; 4] = [110, 100, 160, 230];
/// The threshold one ply from the horizon, where a cut-off saves the least.
const FRONTIER_THRESHOLD: i32 = 130;
/// The selectivity level that prunes nothing, and so proves its result.
const NO_SELECTIVITY: u8 = PROBCUT_THRESHOLDS.len() as u8;
/// With fewer empty squares, the selective endgame searches cost more than they save the exact one.
const MIN_SELECTIVE_EMPTIES: u32 = 17;
/// Once an iteration has ended within this many plies of the end of the game, the next one goes all the way.
const ENDGAME_JUMP: u32 = 9;

/// How deep the search that orders the moves of a node is. At depth 0 it is the static evaluation.
struct OrderingSearch {
    base_depth: u32,
    divisor: u32,
}

impl OrderingSearch {
    #[inline(always)]
    fn depth_for(self, depth: u32) -> u32 {
        depth.saturating_sub(self.base_depth) / self.divisor
    }
}

/// The hooks of one search thread.
#[derive(Clone)]
pub struct Hooks {
    weights: Weights,
    combiner: Combiner,
    is_selective: bool,
    cache: EvaluationCache,
    solver: Solver,
}

impl Hooks {
    pub fn new(weights: Weights, combiner: Combiner, is_selective: bool, solver_table_bytes: usize) -> Self {
        Self { cache: EvaluationCache::new(), solver: Solver::new(solver_table_bytes), weights, combiner, is_selective }
    }
}

impl<K: Kernel> Evaluator<Rules<K>> for Hooks {
    const UNITS_A_POINT: Option<i32> = Some(SCORE_SCALE);
    /// Final margins are even, because the empty squares go to the winner.
    const MARGIN_STEP: u8 = 2;
    const TRIES_KILLERS: bool = true;

    #[inline(always)]
    fn evaluate(&mut self, rules: &Rules<K>, node: &Node) -> i32 {
        self.cache.get_or_insert_with(
            node.bits,
            #[inline(always)]
            || {
                rules.kernel.enter(
                    #[inline(always)]
                    || self.weights.score(rules.kernel, self.combiner, node),
                )
            },
        )
    }

    /// Move ordering by a shallow search of each child.
    #[inline(always)]
    fn sorting_depth(&self, _: &Rules<K>, node: &Node, depth: u32) -> Option<u32> {
        let is_endgame = depth == node.bits.empties();
        let shallow = if is_endgame { ENDGAME_ORDERING.depth_for(depth) } else { MIDGAME_ORDERING.depth_for(depth) };
        (depth >= MIN_ORDERING_DEPTH).then_some(shallow)
    }

    /// Fastest-first: in a search to the end, a move that leaves few replies has the smallest subtree.
    #[inline(always)]
    fn sorting_bonus(&self, _: &Rules<K>, child: &Node, depth: u32) -> i32 {
        if depth <= child.bits.empties() {
            return 0;
        }
        let potential_mobility = (neighbours(child.bits.opponent) & child.bits.empty()).count_ones() as i32;
        -MOBILITY_PENALTY * endgame::weighted_mobility(child.moves) - POTENTIAL_MOBILITY_PENALTY * potential_mobility
    }

    /// Enhanced transposition cut-offs, in the endgame. They need children that the main table can hold, which
    /// those of the solver are not.
    #[inline(always)]
    fn seeks_transpositions(&self, _: &Rules<K>, node: &Node, depth: u32) -> bool {
        depth == node.bits.empties() && depth > endgame::MAX_EMPTIES + 1
    }

    /// Multi-ProbCut: a shallow search cuts the node off if its score is outside the window by the threshold of
    /// this selectivity level, times the standard deviation of its error.
    #[inline(always)]
    fn probe(&mut self, _: &Rules<K>, node: &Node, round: Round) -> Option<Probe> {
        let empties = node.bits.empties();
        let selectivity = usize::from(round.caution);
        let &threshold = PROBCUT_THRESHOLDS.get(selectivity).filter(|_| self.is_selective)?;
        let threshold = if round.depth == 1 { FRONTIER_THRESHOLD } else { threshold };
        // The errors were measured with the pattern network. Those of the other evaluations are larger.
        let threshold = if self.combiner == Combiner::Patterns { threshold } else { 2 * threshold };
        let sigma = self.weights.0.probcut.sigma(empties, round.depth);
        let static_margin = i32::from(sigma.static_eval) * threshold / 100;
        let search_margin = i32::from(sigma.shallow_search) * threshold / 100;
        let probe = Probe::new(shallow_depth(round.depth, round.depth == empties), search_margin);
        // A static evaluation that is outside by half as much again as its own margin cuts off with no search.
        Some(probe.sure_lead(3 * static_margin / 2))
    }

    /// In a search to the end, hands the last squares to the solver, and tries the stability cut-off above them.
    #[inline(always)]
    fn solve(
        &mut self,
        rules: &Rules<K>,
        node: &Node,
        depth: u32,
        (alpha, beta): (i16, i16),
        budget: &mut Budget,
    ) -> Option<Result<i16, Stop>> {
        let alpha = i32::from(alpha).clamp(-65, 64);
        let beta = i32::from(beta).clamp(-64, 65);
        match node.bits.empties() {
            empties if empties > depth => None,
            ..=endgame::MAX_EMPTIES => {
                let solution = self.solver.solve(rules.kernel, node.bits, node.moves, alpha, beta);
                budget.add(solution.nodes);
                Some(Ok(solution.margin as i16))
            }
            _ => endgame::stability_cutoff(rules.kernel, node.bits, alpha).map(|bound| Ok(bound as i16)),
        }
    }

    /// Iterative deepening in the midgame, and then searches to the end at each selectivity level.
    fn next_round(&self, _: &Rules<K>, node: &Node, last: Round) -> Round {
        let empties = node.bits.empties();
        if last.depth == 0 || last.depth + ENDGAME_JUMP < empties {
            // With ProbCut a ply costs only half as much again as the one before, so most of the time would go on
            // repeating the search. Steps of two plies also spare the aspiration window the odd-even effect.
            let step = if self.is_selective && last.depth >= 2 { 2 } else { 1 };
            return Round::new(last.depth + step, 0);
        }
        let is_selective = self.is_selective && empties >= MIN_SELECTIVE_EMPTIES;
        let selectivity = if is_selective { (last.caution + 1).min(NO_SELECTIVITY) } else { NO_SELECTIVITY };
        Round::new(empties, selectivity)
    }

    fn clear(&mut self) {
        self.solver.clear();
    }
}
