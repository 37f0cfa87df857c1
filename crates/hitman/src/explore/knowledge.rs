//! The knowledge base: one incremental SAT solver, which proves entailment by refutation under assumptions.
//!
//! The solver cannot be interrupted, and large cardinality constraints are hard for it. So it is given the totals of
//! guards and civilians only when they are easy: when none are left to find, or few cells are left to hold them.

use varisat::{ExtendFormula, Lit, Solver};

use super::belief::Belief;
use super::encoding::{CIVILIAN, Encoding, GUARD, NAMES, PERSON};
use super::memory::{Memory, PeopleLeft, Percept};
use crate::{Content, Facing};

/// The totals are encoded once at most this many unknown cells may hold a person.
const MAX_COUNTED_CELLS: usize = 20;
/// Proofs are tried only within this many cells of Hitman, because a percept seldom settles a cell further away.
const PROOF_RADIUS: usize = 4;
/// With at most this many unknown cells left, proofs are tried for all of them.
const MAX_CELLS_PROVED_ANYWHERE: usize = 2 * MAX_COUNTED_CELLS;
/// A proof that a cell holds a person is tried only above this probability, which saves most calls to the solver.
const LIKELY: f32 = 0.7;
/// A proof that a cell holds nobody is tried only below this probability.
const UNLIKELY: f32 = 1e-3;

pub struct KnowledgeBase {
    encoding: Encoding,
    solver: Solver<'static>,
    /// How many of the encoding's clauses the solver has been given.
    given: usize,
    has_totals: bool,
    /// For guards and for civilians: all are found, and the solver has been told so.
    none_left: [bool; 2],
    /// Whether a cell is proved to hold a person, or proved not to.
    is_person: Vec<Option<bool>>,
    pub sat_calls: u64,
}

impl KnowledgeBase {
    pub fn new(memory: &Memory) -> Self {
        let mut encoding = Encoding::new(memory.grid);
        encoding.stands_in(memory.here());
        let is_person = vec![None; memory.grid.len()];
        Self {
            encoding,
            solver: Solver::new(),
            given: 0,
            has_totals: false,
            none_left: [false; 2],
            is_person,
            sat_calls: 0,
        }
    }

    /// Adds the clauses for a new percept.
    pub fn tell(&mut self, memory: &Memory, percept: &Percept) {
        for &(at, content) in &percept.sightings {
            // Later clauses never mention a known cell. If no clause mentions this one yet, only the export needs it.
            if self.encoding.is_defined(at) {
                self.encoding.assert(at, content);
            }
        }
        if let Some(heard) = percept.heard {
            self.encoding.hears(memory, memory.here(), heard);
        }
        if let Some(guards) = percept.guards {
            self.encoding.is_watched(memory, memory.here(), guards);
        }
    }

    fn tell_simple_totals(&mut self, memory: &Memory) {
        let PeopleLeft { guards, civilians } = memory.people_left();
        for ((kind, left), told) in [(GUARD, guards), (CIVILIAN, civilians)].into_iter().zip(&mut self.none_left) {
            if left == 0 && !std::mem::replace(told, true) {
                for at in memory.unknown() {
                    let person = self.encoding.variable(at, kind);
                    self.encoding.add([!person]);
                }
            }
        }
        if !self.has_totals
            && memory.unknown().filter(|&at| self.is_person[at] != Some(false)).count() <= MAX_COUNTED_CELLS
        {
            self.encoding.totals(memory);
            self.has_totals = true;
        }
    }

    /// Proves what it can, and returns the cells whose whole content is now known. A proof that a cell holds a person,
    /// or nobody, goes into `belief`. The only cells that can be wholly known unseen are guards, and the empty cells
    /// that they look across.
    pub fn deduce(&mut self, memory: &mut Memory, belief: &mut Belief) -> Vec<(usize, Content)> {
        self.tell_simple_totals(memory);
        let near = memory.grid.square(memory.here(), PROOF_RADIUS).filter(|&at| memory.known[at].is_none());
        let is_small = memory.unknown().nth(MAX_CELLS_PROVED_ANYWHERE).is_none();
        let cells: Vec<_> = if is_small { memory.unknown().collect() } else { near.collect() };
        let mut proved = Vec::new();
        for at in cells.into_iter().filter(|&at| self.encoding.is_defined(at)).collect::<Vec<_>>() {
            let probability = belief.person(at);
            if self.is_person[at].is_none() && !(UNLIKELY..=LIKELY).contains(&probability) {
                let person = self.encoding.variable(at, PERSON);
                let holds = probability > LIKELY;
                if self.prove(&[if holds { person } else { !person }]) {
                    self.is_person[at] = Some(holds);
                    belief.settle(at, holds);
                }
            }
            let guards =
                Facing::ALL.into_iter().filter(|&looks| belief.guard(at, looks) > 1.0 - LIKELY).map(Content::Guard);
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
    /// target, suit and wire. It is `None` if too many cells are unknown, or if the percepts rule out such a map.
    pub fn guess(&mut self, memory: &Memory, ranked: impl Fn(usize) -> Vec<Content>) -> Option<Vec<(usize, Content)>> {
        if memory.unknown().count() > MAX_COUNTED_CELLS {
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

    /// Whether the base entails all of `facts`. Each one that is proved is added as a unit clause.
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
        self.given = self.encoding.clauses.len();
        self.sat_calls += 1;
        self.solver.assume(assumptions);
        // A solver that fails has proved nothing.
        self.solver.solve().unwrap_or(true)
    }

    /// The whole base as DIMACS, including the clauses that were withheld from the solver.
    pub fn dimacs(&self, memory: &Memory) -> String {
        let mut whole = self.encoding.clone();
        // The pose changes with every action, and the solver can never take a clause back. So the solver is told only
        // what follows from each pose, and the variables themselves are added here.
        let first_pose = whole.poses(memory).to_dimacs();
        for at in memory.grid.inside() {
            if let Some(content) = memory.known[at] {
                whole.assert(at, content);
            }
        }
        whole.totals(memory);
        let normal = whole.one_of_each(memory).to_dimacs();
        let width = memory.grid.width;
        let each = NAMES.len();
        let mut text = format!(
            "c Hitman's knowledge base, version 1.\n\
             c Variable (y * {width} + x) * {each} + k is about the cell x y, where k is from 1: {}.\n\
             c Variable {normal}, where true, demands one target, one suit and one wire.\n\
             c Variable {first_pose} + (y * {width} + x) * 4 + f is true if Hitman is in x y, facing f, from 0: N E S W.\n",
            NAMES.join(" ")
        )
        .into_bytes();
        // Writing to memory cannot fail.
        let _ = varisat::dimacs::write_dimacs(&mut text, &whole.formula());
        String::from_utf8_lossy(&text).into_owned()
    }
}

/// Whether a guard saw Hitman in a cell next to `at`, and so may be looking across it.
fn is_looked_across(memory: &Memory, at: usize) -> bool {
    memory.grid.beside(at).into_iter().any(|next| memory.visits[next].is_some_and(|visit| visit.guards > Some(0)))
}
