//! Cardinality constraints on Boolean variables, and a short search for a proof that they cannot all hold.
//!
//! It is DPLL with counters for propagation. It branches on the unmet constraint that has been in most conflicts for
//! its size (the dom/wdeg heuristic), and restarts so that unrelated choices do not multiply the proof.

use crate::model::Bounds;

pub type Variable = usize;

/// The search gives up after so many steps, which is some hundredths of a second.
const MAX_STEPS: u64 = 3_000_000;
/// The conflicts before the first restart. Each later run may have twice as many.
const FIRST_RESTART: u32 = 8;

struct Constraint {
    variables: Vec<Variable>,
    bounds: Bounds,
    /// How many of its variables are true, and how many are not false.
    sure: usize,
    possible: usize,
    conflicts: usize,
}

#[derive(Default)]
pub struct System {
    values: Vec<Option<bool>>,
    constraints: Vec<Constraint>,
    /// By variable: the constraints that it is in, the variables that it implies, and those that imply it.
    occurrences: Vec<Vec<usize>>,
    implied: Vec<Vec<Variable>>,
    implying: Vec<Vec<Variable>>,
    /// The constraints that the search tries to meet.
    demands: Vec<usize>,
    /// The variables that have values, in the order in which they got them.
    trail: Vec<Variable>,
    steps: u64,
}

impl System {
    pub fn new_variable(&mut self) -> Variable {
        self.values.push(None);
        for lists in [&mut self.occurrences, &mut self.implied, &mut self.implying] {
            lists.push(Vec::new());
        }
        self.values.len() - 1
    }

    /// Bounds how many of `variables` are true, but only for propagation. The search does not try to meet it.
    pub fn assume(&mut self, variables: Vec<Variable>, bounds: Bounds) {
        variables.iter().for_each(|&variable| self.occurrences[variable].push(self.constraints.len()));
        self.constraints.push(Constraint { sure: 0, possible: variables.len(), variables, bounds, conflicts: 0 });
    }

    /// The same for a constraint that the search does try to meet.
    pub fn demand(&mut self, variables: Vec<Variable>, bounds: Bounds) {
        self.demands.extend((bounds.least > 0).then_some(self.constraints.len()));
        self.assume(variables, bounds);
    }

    pub fn at_most_one_and_only_if(&mut self, variables: Vec<Variable>, condition: Variable) {
        variables.iter().for_each(|&variable| self.implied[variable].push(condition));
        self.implying[condition].extend(&variables);
        self.assume(variables, Bounds::at_most(1));
    }

    /// Whether it is proved that the constraints cannot all hold.
    pub fn is_refuted(&mut self) -> bool {
        let mut forced = Vec::new();
        if !(0..self.constraints.len()).all(|at| self.examine(at, &mut forced)) || !self.propagate(forced) {
            return true;
        }
        // Each choice has its variable, which is true, and the length of the trail before it.
        let mut choices: Vec<(Variable, usize)> = Vec::new();
        let mut restart = FIRST_RESTART;
        let mut conflicts = 0;
        while let Some(variable) = self.next_choice().filter(|_| self.steps < MAX_STEPS) {
            choices.push((variable, self.trail.len()));
            let mut is_consistent = self.propagate(vec![(variable, true)]);
            while !is_consistent {
                let Some((variable, length)) = choices.pop() else { return true };
                conflicts += 1;
                self.undo(length);
                is_consistent = self.propagate(vec![(variable, false)]);
            }
            if let Some(&(_, length)) = choices.first().filter(|_| conflicts >= restart) {
                self.undo(length);
                choices.clear();
                conflicts = 0;
                restart *= 2;
            }
        }
        false
    }

    fn next_choice(&mut self) -> Option<Variable> {
        self.steps += self.demands.len() as u64;
        let unmet = self.demands.iter().map(|&at| &self.constraints[at]).filter(|it| it.sure < it.bounds.least);
        let slack = |it: &Constraint| (it.possible - it.bounds.least) as f64 / (1 + it.conflicts) as f64;
        let tightest = unmet.min_by(|a, b| slack(a).total_cmp(&slack(b)))?;
        tightest.variables.iter().copied().find(|&variable| self.values[variable].is_none())
    }

    /// Adds the values that the constraint `at` forces, and returns whether it can still hold.
    fn examine(&mut self, at: usize, forced: &mut Vec<(Variable, bool)>) -> bool {
        let Constraint { ref variables, bounds, sure, possible, .. } = self.constraints[at];
        if sure > bounds.most || possible < bounds.least {
            return false;
        }
        if sure < possible && (sure == bounds.most || possible == bounds.least) {
            let open = variables.iter().filter(|&&variable| self.values[variable].is_none());
            forced.extend(open.map(|&variable| (variable, sure < bounds.most)));
            self.steps += variables.len() as u64;
        }
        true
    }

    /// Sets the `forced` values and all that follows from them. Returns false at a conflict.
    fn propagate(&mut self, mut forced: Vec<(Variable, bool)>) -> bool {
        let start = self.trail.len();
        let mut is_consistent = true;
        while let Some((variable, value)) = forced.pop().filter(|_| is_consistent) {
            if let Some(earlier) = self.values[variable] {
                is_consistent = earlier == value;
                continue;
            }
            self.values[variable] = Some(value);
            self.trail.push(variable);
            self.steps += 1;
            let linked = if value { &self.implied[variable] } else { &self.implying[variable] };
            forced.extend(linked.iter().map(|&other| (other, value)));
            // Every count is updated even after a conflict, since undoing reverses them all.
            for occurrence in 0..self.occurrences[variable].len() {
                let at = self.occurrences[variable][occurrence];
                let constraint = &mut self.constraints[at];
                constraint.sure += usize::from(value);
                constraint.possible -= usize::from(!value);
                is_consistent &= self.examine(at, &mut forced);
            }
        }
        if let Some(&first) = self.trail.get(start).filter(|_| !is_consistent) {
            self.occurrences[first].iter().for_each(|&at| self.constraints[at].conflicts += 1);
        }
        is_consistent
    }

    fn undo(&mut self, length: usize) {
        for variable in self.trail.drain(length..) {
            let value = self.values[variable].take() == Some(true);
            for &at in &self.occurrences[variable] {
                self.constraints[at].sure -= usize::from(value);
                self.constraints[at].possible += usize::from(!value);
            }
        }
    }
}
