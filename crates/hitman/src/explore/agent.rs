//! The player of phase 1. It is given statuses, and never a map.

use std::collections::VecDeque;

use search_core::graph::Algorithm;
use search_core::local::Random;

use super::knowledge::Knowledge;
use super::lookahead::Lookahead;
use super::memory::Memory;
use super::odds::Odds;
use super::outlook::Outlook;
use super::routes::Finder;
use super::{Basis, Explorer, Finding, Options, frontier, rollout};
use crate::referee::Status;
use crate::{Action, Content};

/// Explores one action at a time: pass each [`next_action`](Self::next_action) to the referee, and each status
/// back to [`observe`](Self::observe).
pub struct Agent {
    options: Options,
    memory: Memory,
    odds: Odds,
    knowledge: Knowledge,
    /// How and when each known cell became so.
    learnt: Vec<(Basis, usize)>,
    actions: usize,
    /// Followed until there is news, which is why every exploration ends.
    intention: VecDeque<Action>,
    lookahead: Lookahead,
    finder: Finder,
    random: Random,
}

impl Agent {
    /// An agent that knows what the status of `start_phase1` says.
    pub fn new(first: &Status, options: &Options) -> Self {
        let memory = Memory::new(first);
        let mut agent = Self {
            options: options.clone(),
            odds: Odds::new(&memory),
            knowledge: Knowledge::new(&memory),
            learnt: vec![(Basis::Guessed, 0); memory.frame.len()],
            memory,
            actions: 0,
            intention: VecDeque::new(),
            lookahead: Lookahead::default(),
            finder: Finder::dense(),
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
        let news = self.memory.record(status);
        if news.is_empty() {
            return;
        }
        self.intention.clear();
        news.sightings.iter().for_each(|&(at, _)| self.learnt[at] = (Basis::Seen, self.actions));
        self.odds.update(&self.memory);
        if self.options.uses_sat {
            self.knowledge.tell(&self.memory, &news);
            for (at, _) in self.knowledge.deduce(&mut self.memory, &mut self.odds) {
                self.learnt[at] = (Basis::Deduced, self.actions);
            }
        }
    }

    /// `None` when there is nothing left to see or, for [`Explorer::Score`], nothing worth seeing.
    pub fn next_action(&mut self) -> Option<Action> {
        if self.intention.is_empty() {
            self.intention = self.decide()?.into();
        }
        self.intention.pop_front()
    }

    fn decide(&mut self) -> Option<Vec<Action>> {
        let Self { memory, odds, finder, options: Options { explorer, weights, uses_rollouts, .. }, .. } = self;
        let outlook = Outlook::new(memory, (*explorer != Explorer::Frontier).then_some(odds), weights);
        match explorer {
            Explorer::Frontier => frontier::choose(memory, &outlook, weights, finder),
            Explorer::Score => Some(Lookahead::for_score(memory, odds, &outlook)),
            Explorer::Lookahead if *uses_rollouts && outlook.wanted.len() <= rollout::MOST_CELLS => {
                rollout::choose(memory, odds, &outlook, finder, &mut self.random)
            }
            Explorer::Lookahead => {
                let nearest = outlook.routes(memory).nearest(finder, Algorithm::Dijkstra, memory.stance)?;
                let sequence = self.lookahead.for_coverage(memory, odds, &outlook, weights);
                Some(if sequence.is_empty() { nearest.into_parts().1 } else { sequence })
            }
        }
    }

    /// Every cell, row by row from the south: what is known, and a guess at the rest.
    pub fn findings(&mut self) -> Vec<Finding> {
        let Self { memory, odds, knowledge, .. } = self;
        let fitting =
            self.options.uses_sat.then(|| knowledge.guess(memory, |at| odds.ranked(at))).flatten().unwrap_or_default();
        let guess = |at: usize| {
            fitting.iter().find(|&&(cell, _)| cell == at).map_or_else(|| odds.ranked(at)[0], |&(_, content)| content)
        };
        let finding = |at: usize| {
            let (content, (basis, since)): (Content, _) =
                (memory.known[at].unwrap_or_else(|| guess(at)), self.learnt[at]);
            Finding {
                cell: memory.frame.cell(at),
                content,
                basis,
                since: if basis == Basis::Guessed { self.actions } else { since },
            }
        };
        memory.frame.inside().map(finding).collect()
    }

    /// The knowledge base as DIMACS CNF, with a comment that names its variables.
    pub fn dimacs(&self) -> String {
        self.knowledge.dimacs(&self.memory)
    }

    /// The times that the SAT solver was called.
    pub fn sat_calls(&self) -> u64 {
        self.knowledge.questions
    }
}

impl std::fmt::Debug for Agent {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Agent").field("actions", &self.actions).finish_non_exhaustive()
    }
}
