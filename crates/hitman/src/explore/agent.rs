//! The player of phase 1. It is given only the referee's statuses, and never the map.

use std::collections::VecDeque;

use search_core::local::Random;

use super::belief::Belief;
use super::cost_map::CostMap;
use super::density::Densities;
use super::explorer::Explorer;
use super::finding::{Basis, Finding};
use super::knowledge::KnowledgeBase;
use super::memory::Memory;
use super::options::Options;
use super::routes::RouteSearcher;
use super::views::Survey;
use super::{frontier, lookahead, rollout};
use crate::Action;
use crate::referee::Status;

/// Explores one action at a time: pass each [`next_action`](Self::next_action) to the referee, and each status
/// back to [`observe`](Self::observe).
///
/// ```
/// use hitman::explore::{Agent, Basis, Options};
/// use hitman::referee::Referee;
///
/// let mut referee = Referee::new(hitman::EXAMPLE.parse()?);
/// let mut agent = Agent::new(&referee.start_phase1()?, &Options::default());
/// while let Some(action) = agent.next_action() {
///     agent.observe(&referee.act(action)?);
/// }
/// assert!(agent.findings().iter().any(|finding| finding.basis == Basis::Seen));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Agent {
    options: Options,
    pub(super) memory: Memory,
    belief: Belief,
    knowledge: KnowledgeBase,
    /// For each cell, how and when it became known, if it has.
    learnt: Vec<Option<Discovery>>,
    actions: usize,
    /// The rest of the current plan. The agent replans only after a new percept, so it cannot oscillate between
    /// goals, and every exploration ends.
    pub(super) plan: VecDeque<Action>,
    pub(super) densities: Densities,
    searcher: RouteSearcher,
    random: Random,
}

#[derive(Clone, Copy)]
struct Discovery {
    basis: Basis,
    /// The number of actions that had been taken.
    since: usize,
}

impl Agent {
    /// An agent that knows what the status of `start_phase1` says.
    pub fn new(first: &Status, options: &Options) -> Self {
        let memory = Memory::new(first);
        let mut agent = Self {
            options: options.clone(),
            belief: Belief::new(&memory),
            knowledge: KnowledgeBase::new(&memory),
            learnt: vec![None; memory.grid.len()],
            memory,
            actions: 0,
            plan: VecDeque::new(),
            densities: Densities::default(),
            searcher: RouteSearcher::dense(),
            random: Random::new(options.seed),
        };
        agent.take_in(first);
        agent
    }

    /// Takes in the referee's answer to one action, whoever chose it.
    pub fn observe(&mut self, status: &Status) {
        self.actions += 1;
        self.take_in(status);
    }

    fn take_in(&mut self, status: &Status) {
        let percept = self.memory.record(status);
        if percept.is_empty() {
            return;
        }
        self.plan.clear();
        for &(at, _) in &percept.sightings {
            self.learnt[at] = Some(Discovery { basis: Basis::Seen, since: self.actions });
        }
        self.belief.update(&self.memory);
        if self.options.uses_sat {
            self.knowledge.tell(&self.memory, &percept);
            for (at, _) in self.knowledge.deduce(&mut self.memory, &mut self.belief) {
                self.learnt[at] = Some(Discovery { basis: Basis::Deduced, since: self.actions });
            }
        }
    }

    /// Chooses an action. It is `None` when there is nothing left to see or, for [`Explorer::Score`], worth seeing.
    pub fn next_action(&mut self) -> Option<Action> {
        if self.plan.is_empty() {
            self.plan = self.decide()?.into();
        }
        self.plan.pop_front()
    }

    fn decide(&mut self) -> Option<Vec<Action>> {
        let cost_map = self.cost_map();
        match self.options.explorer {
            Explorer::Frontier => frontier::choose(&self.memory, &cost_map, &self.options.weights, &mut self.searcher),
            Explorer::Score => Some(lookahead::best_for_score(&self.memory, &self.belief, &cost_map)),
            Explorer::Lookahead => {
                let views = self.survey(&cost_map).views;
                let logits = self.options.policy.logits(&views);
                let mut ranked: Vec<_> = logits.into_iter().zip(views.into_iter().map(|view| view.route)).collect();
                ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
                if self.options.uses_rollouts && cost_map.wanted.len() <= rollout::ENDGAME_CELLS {
                    return rollout::choose(&self.memory, &self.belief, &cost_map, ranked, &mut self.random);
                }
                Some(ranked.into_iter().next()?.1.into_parts().1)
            }
        }
    }

    pub(super) fn cost_map(&self) -> CostMap {
        let belief = (self.options.explorer != Explorer::Frontier).then_some(&self.belief);
        CostMap::new(&self.memory, belief, &self.options.weights)
    }

    pub(super) fn survey(&mut self, cost_map: &CostMap) -> Survey {
        self.densities.update(self.memory.grid, cost_map);
        Survey::new(&self.memory, cost_map, &self.densities, &self.options.weights, &mut self.searcher)
    }

    /// Every cell, row by row from the south: what is known, and a guess at the rest.
    pub fn findings(&mut self) -> Vec<Finding> {
        let Self { memory, belief, knowledge, .. } = self;
        let fitting = self
            .options
            .uses_sat
            .then(|| knowledge.guess(memory, |at| belief.ranked(at)))
            .flatten()
            .unwrap_or_default();
        let guess = |at: usize| {
            fitting.iter().find(|&&(cell, _)| cell == at).map_or_else(|| belief.ranked(at)[0], |&(_, content)| content)
        };
        let finding = |at: usize| {
            let content = memory.known[at].unwrap_or_else(|| guess(at));
            let Discovery { basis, since } =
                self.learnt[at].unwrap_or(Discovery { basis: Basis::Guessed, since: self.actions });
            Finding { cell: memory.grid.cell(at), content, basis, since }
        };
        memory.grid.inside().map(finding).collect()
    }

    /// The knowledge base as DIMACS CNF, with a comment that names its variables.
    pub fn dimacs(&self) -> String {
        self.knowledge.dimacs(&self.memory)
    }

    /// The number of calls to the SAT solver.
    pub fn sat_calls(&self) -> u64 {
        self.knowledge.sat_calls
    }
}

impl std::fmt::Debug for Agent {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Agent").field("actions", &self.actions).finish_non_exhaustive()
    }
}
