//! All that the engine knows, as the hooks of search-core's alpha-beta.

use search_core::Stop;
use search_core::game::{Budget, Evaluator, Probe, Round};

use crate::endgame::{self, Solver};
use crate::eval::spread::shallow_depth;
use crate::eval::{Combiner, UNITS, Weights};
use crate::kernel::Kernel;
use crate::rules::{Node, Rules};

/// More plies than any game has.
pub const TO_THE_END: u32 = 128;
/// Nearer the horizon, the moves that refuted others go first.
const LEAST_SORTED_DEPTH: u32 = 3;
/// What each reply that a move leaves counts against it, in a solve.
const REPLY_COST: i32 = 400;
/// By caution, the margin of a probe in hundredths of a standard deviation: short of the end, and then in
/// each selective round to the end. Any greater caution prunes nothing.
const WARINESS: [i32; 4] = [110, 100, 160, 230];
const EXACT: u8 = WARINESS.len() as u8;
/// With fewer empty squares, selective rounds cost more than they save the exact one.
const LEAST_SELECTIVE_EMPTIES: u32 = 17;
/// A search that would stop this near the end goes all the way instead.
const LEAP: u32 = 6;

#[derive(Clone)]
pub struct Judge {
    weights: Weights,
    combiner: Combiner,
    is_selective: bool,
    solver: Solver,
}

impl Judge {
    pub fn new(weights: Weights, combiner: Combiner, is_selective: bool, table_bytes: usize) -> Self {
        Self { solver: Solver::new(table_bytes), weights, combiner, is_selective }
    }
}

impl<K: Kernel> Evaluator<Rules<K>> for Judge {
    const UNITS_A_POINT: Option<i32> = Some(UNITS);
    const MARGIN_STEP: u8 = 2;
    const TRIES_KILLERS: bool = true;

    #[inline(always)]
    fn evaluate(&mut self, rules: &Rules<K>, node: &Node) -> i32 {
        rules.0.enter(
            #[inline(always)]
            || self.weights.units(rules.0, self.combiner, node),
        )
    }

    #[inline(always)]
    fn sorting_depth(&self, _: &Rules<K>, node: &Node, depth: u32) -> Option<u32> {
        let ends = depth == node.bits.empties();
        let by_search = if ends { depth.saturating_sub(14) / 3 } else { depth.saturating_sub(10) / 4 };
        (depth >= LEAST_SORTED_DEPTH).then_some(by_search)
    }

    /// In a solve, a move that leaves few replies is refuted or confirmed soonest.
    #[inline(always)]
    fn sorting_bonus(&self, _: &Rules<K>, next: &Node, depth: u32) -> i32 {
        if depth > next.bits.empties() { -REPLY_COST * endgame::replies(next.moves) } else { 0 }
    }

    #[inline(always)]
    fn seeks_transpositions(&self, _: &Rules<K>, node: &Node, depth: u32) -> bool {
        depth == node.bits.empties() && depth > endgame::MOST_EMPTIES + 1
    }

    #[inline(always)]
    fn probe(&mut self, _: &Rules<K>, node: &Node, round: Round) -> Option<Probe> {
        let empties = node.bits.empties();
        let &wariness = WARINESS.get(usize::from(round.caution)).filter(|_| self.is_selective && round.depth >= 2)?;
        // The deviations were measured with the patterns, and the other evaluations stray further.
        let wariness = if self.combiner == Combiner::Patterns { wariness } else { 2 * wariness };
        let [at_a_glance, probed] =
            self.weights.0.spread.deviations(empties, round.depth).map(|deviation| deviation * wariness / 100);
        Some(Probe::new(shallow_depth(round.depth, round.depth == empties), probed).sure_lead(3 * at_a_glance / 2))
    }

    #[inline(always)]
    fn solve(
        &mut self,
        rules: &Rules<K>,
        node: &Node,
        depth: u32,
        (alpha, beta): (i16, i16),
        budget: &mut Budget,
    ) -> Option<Result<i16, Stop>> {
        let window = (i32::from(alpha).clamp(-65, 64), i32::from(beta).clamp(-64, 65));
        match node.bits.empties() {
            empties if empties > depth => None,
            ..=endgame::MOST_EMPTIES => {
                let (margin, nodes) = self.solver.solve(rules.0, node.bits, node.moves, window);
                budget.add(nodes);
                Some(Ok(margin as i16))
            }
            _ => endgame::stability_bound(rules.0, node.bits, window.0).map(|bound| Ok(bound as i16)),
        }
    }

    fn next_round(&self, _: &Rules<K>, node: &Node, last: Round) -> Round {
        let empties = node.bits.empties();
        if last.depth == 0 || last.depth + LEAP < empties {
            return Round::new(last.depth + 1, 0);
        }
        let is_selective = self.is_selective && empties >= LEAST_SELECTIVE_EMPTIES;
        Round::new(empties, if is_selective { (last.caution + 1).min(EXACT) } else { EXACT })
    }

    fn clear(&mut self) {
        self.solver.clear();
    }
}
