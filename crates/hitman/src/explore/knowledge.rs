//! The knowledge base: one incremental SAT solver, which proves a fact by refuting its opposite.
//!
//! The solver cannot be interrupted, and counting is what it is worst at. So it gets the totals of
//! guards and civilians only when they are simple: none left to find, or few cells left to hold them.

use varisat::{ExtendFormula, Lit, Solver};

use super::encoding::{CIVILIAN, Encoding, GUARD, NAMES, PERSON};
use super::memory::{Memory, News};
use super::odds::Odds;
use crate::{Content, Facing};

/// The most unknown cells that may hold a person over which the solver is asked to count.
const MOST_COUNTED: usize = 20;
/// News seldom settles a cell that is further from Hitman than this.
const NEAR: usize = 4;
/// Only what the odds make this likely is worth an attempt at proof.
const LIKELY: f32 = 0.7;

pub struct Knowledge {
    encoding: Encoding,
    solver: Solver<'static>,
    /// The clauses that the solver has.
    given: usize,
    has_totals: bool,
    /// For guards and for civilians: all are found, and the solver has been told so.
    none_left: [bool; 2],
    /// Whether a cell is proved to hold a person, or proved not to.
    is_person: Vec<Option<bool>>,
    pub questions: u64,
}

impl Knowledge {
    pub fn new(memory: &Memory) -> Self {
        let mut encoding = Encoding::new(memory.frame);
        encoding.stands_in(memory.here());
        let is_person = vec![None; memory.frame.len()];
        Self {
            encoding,
            solver: Solver::new(),
            given: 0,
            has_totals: false,
            none_left: [false; 2],
            is_person,
            questions: 0,
        }
    }

    pub fn tell(&mut self, memory: &Memory, news: &News) {
        for &(at, content) in &news.sightings {
            // No later clause names a known cell, so one that none names yet can wait for the export.
            if self.encoding.is_defined(at) {
                self.encoding.assert(at, content);
            }
        }
        news.heard.into_iter().for_each(|heard| self.encoding.hears(memory, memory.here(), heard));
        news.guards.into_iter().for_each(|guards| self.encoding.is_watched(memory, memory.here(), guards));
    }

    fn tell_simple_totals(&mut self, memory: &Memory) {
        let (guards, civilians) = memory.people_left();
        for ((kind, left), told) in [(GUARD, guards), (CIVILIAN, civilians)].into_iter().zip(&mut self.none_left) {
            if left == 0 && !std::mem::replace(told, true) {
                for at in memory.unknown() {
                    let person = self.encoding.variable(at, kind);
                    self.encoding.add([!person]);
                }
            }
        }
        if !self.has_totals && memory.unknown().filter(|&at| self.is_person[at] != Some(false)).count() <= MOST_COUNTED
        {
            self.encoding.totals(memory);
            self.has_totals = true;
        }
    }

    /// Proves what it can: whether cells hold people, which goes into `odds`, and the whole contents
    /// that it returns. Only a guard can be wholly known unseen, or an empty cell that one looks across.
    pub fn deduce(&mut self, memory: &mut Memory, odds: &mut Odds) -> Vec<(usize, Content)> {
        self.tell_simple_totals(memory);
        let near = memory.frame.square(memory.here(), NEAR).filter(|&at| memory.known[at].is_none());
        let is_small = memory.unknown().nth(2 * MOST_COUNTED).is_none();
        let cells: Vec<_> = if is_small { memory.unknown().collect() } else { near.collect() };
        let mut proved = Vec::new();
        for at in cells.into_iter().filter(|&at| self.encoding.is_defined(at)).collect::<Vec<_>>() {
            let chance = odds.person(at);
            if self.is_person[at].is_none() && !(1e-3..=LIKELY).contains(&chance) {
                let (person, holds) = (self.encoding.variable(at, PERSON), chance > LIKELY);
                if self.prove(&[if holds { person } else { !person }]) {
                    self.is_person[at] = Some(holds);
                    odds.settle(at, holds);
                }
            }
            let guards =
                Facing::ALL.into_iter().filter(|&looks| odds.guard(at, looks) > 1.0 - LIKELY).map(Content::Guard);
            let empty = (self.is_person[at] != Some(true) && is_looked_across(memory, at)).then_some(Content::Empty);
            for content in guards.filter(|_| self.is_person[at] == Some(true)).chain(empty).collect::<Vec<_>>() {
                let parts = self.encoding.holds(at, content);
                if self.prove(&parts) {
                    memory.known[at] = Some(content);
                    proved.push((at, content));
                    break;
                }
            }
        }
        proved
    }

    /// For each unknown cell, the first of `ranked` contents that is possible on a map with one
    /// target, suit and wire. `None` if that is a hard question, or this is no such map.
    pub fn guess(&mut self, memory: &Memory, ranked: impl Fn(usize) -> Vec<Content>) -> Option<Vec<(usize, Content)>> {
        if memory.unknown().count() > MOST_COUNTED {
            return None;
        }
        self.tell_simple_totals(memory);
        let normal = self.encoding.one_of_each(memory);
        let first_possible = |at: usize| {
            let is_possible = |&content: &Content| {
                let parts = self.encoding.holds(at, content);
                self.is_possible(&[&[normal], &parts[..]].concat())
            };
            Some((at, ranked(at).into_iter().find(is_possible)?))
        };
        memory.unknown().map(first_possible).collect()
    }

    fn prove(&mut self, facts: &[Lit]) -> bool {
        facts.iter().all(|&fact| {
            let is_proved = !self.is_possible(&[!fact]);
            if is_proved {
                self.encoding.add([fact]);
            }
            is_proved
        })
    }

    fn is_possible(&mut self, assumptions: &[Lit]) -> bool {
        self.encoding.clauses[self.given..].iter().for_each(|clause| self.solver.add_clause(clause));
        (self.given, self.questions) = (self.encoding.clauses.len(), self.questions + 1);
        self.solver.assume(assumptions);
        // A solver that fails has proved nothing.
        self.solver.solve().unwrap_or(true)
    }

    /// The whole base, with what the solver was spared.
    pub fn dimacs(&self, memory: &Memory) -> String {
        let mut whole = self.encoding.clone();
        memory
            .frame
            .inside()
            .filter_map(|at| Some((at, memory.known[at]?)))
            .for_each(|(at, known)| whole.assert(at, known));
        whole.totals(memory);
        let (normal, width, each) = (whole.one_of_each(memory).to_dimacs(), memory.frame.width, NAMES.len());
        let mut text = format!(
            "c Hitman's knowledge base, version 1.\n\
             c Variable (y * {width} + x) * {each} + k is about the cell x y, where k is from 1: {}.\n\
             c Variable {normal}, where true, demands one target, one suit and one wire.\n",
            NAMES.join(" ")
        )
        .into_bytes();
        // Writing to memory cannot fail.
        let _ = varisat::dimacs::write_dimacs(&mut text, &whole.formula());
        String::from_utf8_lossy(&text).into_owned()
    }
}

/// Whether a guard who was paid for may be looking across `at`.
fn is_looked_across(memory: &Memory, at: usize) -> bool {
    memory.frame.beside(at).into_iter().any(|next| memory.visits[next].is_some_and(|visit| visit.guards > Some(0)))
}
