//! The game as clauses. Each cell has twelve variables, in the order of [`NAMES`].

use varisat::{CnfFormula, ExtendFormula, Lit};

use super::memory::Memory;
use crate::frame::Frame;
use crate::referee::HUBBUB;
use crate::{Content, Facing};

pub const NAMES: [&str; 12] =
    ["empty", "wall", "target", "suit", "wire", "guard", "civilian", "north", "east", "south", "west", "person"];
const KINDS: usize = 7;
pub const GUARD: usize = 5;
pub const CIVILIAN: usize = 6;
pub const PERSON: usize = 11;

/// Clauses, and which cells have been given their rules. A cell gets them when it is first named,
/// so that a solver never has to think about the many that nothing is known of.
#[derive(Clone)]
pub struct Encoding {
    frame: Frame,
    pub clauses: Vec<Vec<Lit>>,
    is_defined: Vec<bool>,
    variables: usize,
}

impl Encoding {
    pub fn new(frame: Frame) -> Self {
        let variables = frame.width * frame.height * NAMES.len();
        Self { frame, clauses: Vec::new(), is_defined: vec![false; frame.len()], variables }
    }

    pub fn formula(&self) -> CnfFormula {
        let mut formula = CnfFormula::new();
        formula.set_var_count(self.variables);
        self.clauses.iter().for_each(|clause| formula.add_clause(clause));
        formula
    }

    pub fn is_defined(&self, at: usize) -> bool {
        self.is_defined[at]
    }

    pub fn add(&mut self, clause: impl Into<Vec<Lit>>) {
        self.clauses.push(clause.into());
    }

    pub fn fresh(&mut self) -> Lit {
        self.variables += 1;
        Lit::from_index(self.variables - 1, true)
    }

    /// The variable of `at` with this place in [`NAMES`].
    pub fn variable(&mut self, at: usize, name: usize) -> Lit {
        let cell = self.frame.cell(at);
        let first = (cell.y * self.frame.width + cell.x) * NAMES.len();
        let all: [Lit; NAMES.len()] = std::array::from_fn(|name| Lit::from_index(first + name, true));
        if !std::mem::replace(&mut self.is_defined[at], true) {
            // One kind a cell; and one facing if it is a person, and otherwise none.
            let (kinds, facings, person) = (&all[..KINDS], &all[KINDS..PERSON], all[PERSON]);
            self.add(kinds);
            self.add([facings, &[!person]].concat());
            for group in [kinds, facings] {
                for (place, &one) in group.iter().enumerate() {
                    group[..place].iter().for_each(|&other| self.add([!one, !other]));
                }
            }
            all[GUARD..PERSON].iter().for_each(|&part| self.add([!part, person]));
            self.add([!person, all[GUARD], all[CIVILIAN]]);
        }
        all[name]
    }

    /// The variables that together say that `at` holds `content`.
    pub fn holds(&mut self, at: usize, content: Content) -> Vec<Lit> {
        let (kind, facing): (_, Option<Facing>) = match content {
            Content::Empty => (0, None),
            Content::Wall => (1, None),
            Content::Target => (2, None),
            Content::Suit => (3, None),
            Content::Wire => (4, None),
            Content::Guard(looks) => (GUARD, Some(looks)),
            Content::Civilian(looks) => (CIVILIAN, Some(looks)),
        };
        let names = [kind].into_iter().chain(facing.map(|facing| KINDS + facing as usize));
        names.map(|name| self.variable(at, name)).collect()
    }

    pub fn assert(&mut self, at: usize, content: Content) {
        self.holds(at, content).into_iter().for_each(|part| self.add([part]));
    }

    /// Hitman stands in `at`.
    pub fn stands_in(&mut self, at: usize) {
        for solid in [1, GUARD] {
            let solid = self.variable(at, solid);
            self.add([!solid]);
        }
    }

    pub fn hears(&mut self, memory: &Memory, at: usize, heard: usize) {
        let sure = self.frame.earshot(at).filter(|&near| memory.known[near].is_some_and(Content::is_person)).count();
        let open = self.frame.earshot(at).filter(|&near| memory.known[near].is_none());
        let (people, left) =
            (open.map(|near| self.variable(near, PERSON)).collect::<Vec<_>>(), heard.saturating_sub(sure));
        self.count(&people, left, (heard < HUBBUB).then_some(left), None);
    }

    /// This many guards watch `at`, unless a civilian hides it.
    pub fn is_watched(&mut self, memory: &Memory, at: usize, guards: usize) {
        let civilian = match memory.known[at] {
            Some(content) if content.is_civilian() => return,
            Some(_) => None,
            None => Some(self.variable(at, CIVILIAN)),
        };
        let (mut sure, mut watching) = (0, Vec::new());
        memory.sightlines(at, |line| {
            let mut parts = line.between.map_or(Vec::new(), |between| self.holds(between, Content::Empty));
            if memory.known[line.guard].is_none() {
                parts.extend(self.holds(line.guard, Content::Guard(line.looks)));
            }
            if parts.is_empty() { sure += 1 } else { watching.push(self.all_of(&parts)) }
        });
        if let Some(civilian) = civilian.filter(|_| guards > 0 || sure > 0) {
            self.add([if guards > 0 { !civilian } else { civilian }]);
        }
        let left = guards.saturating_sub(sure);
        self.count(&watching, left, Some(left), civilian);
    }

    /// The totals of guards and civilians.
    pub fn totals(&mut self, memory: &Memory) {
        let (guards, civilians) = memory.people_left();
        for (kind, left) in [(GUARD, guards), (CIVILIAN, civilians)] {
            let people: Vec<_> = memory.unknown().map(|at| self.variable(at, kind)).collect();
            self.count(&people, left, Some(left), None);
        }
    }

    /// A variable that, where true, demands one target, one suit and one wire.
    pub fn one_of_each(&mut self, memory: &Memory) -> Lit {
        let normal = self.fresh();
        for thing in [Content::Target, Content::Suit, Content::Wire] {
            let places: Vec<_> = memory.unknown().flat_map(|at| self.holds(at, thing)).collect();
            match 1_usize.checked_sub(memory.known.iter().filter(|&&known| known == Some(thing)).count()) {
                Some(left) => self.count(&places, left, Some(left), Some(!normal)),
                None => self.add([!normal]),
            }
        }
        normal
    }

    fn all_of(&mut self, parts: &[Lit]) -> Lit {
        let all = self.fresh();
        parts.iter().for_each(|&part| self.add([!all, part]));
        self.add(parts.iter().map(|&part| !part).chain([all]).collect::<Vec<_>>());
        all
    }

    /// From `least` to `most` of `inputs` are true, or else `unless` is.
    fn count(&mut self, inputs: &[Lit], least: usize, most: Option<usize>, unless: Option<Lit>) {
        let require =
            |this: &mut Self, needed: Option<Lit>| this.add(needed.into_iter().chain(unless).collect::<Vec<_>>());
        if most == Some(0) {
            return inputs.iter().for_each(|&input| require(self, Some(!input)));
        }
        let at_least = self.totalize(inputs, most.map_or(least, |most| most + 1));
        if least > 0 {
            require(self, at_least.get(least - 1).copied());
        }
        if let Some(&too_many) = most.and_then(|most| at_least.get(most)) {
            require(self, Some(!too_many));
        }
    }

    /// A totalizer cut off at `cap`: output `i` is true exactly when more than `i` inputs are.
    fn totalize(&mut self, inputs: &[Lit], cap: usize) -> Vec<Lit> {
        if inputs.len() <= 1 || cap == 0 {
            return inputs.iter().copied().take(cap).collect();
        }
        let (left, right) = inputs.split_at(inputs.len() / 2);
        let (left, right) = (self.totalize(left, cap), self.totalize(right, cap));
        let sums: Vec<_> = (0..inputs.len().min(cap)).map(|_| self.fresh()).collect();
        for i in 0..=left.len() {
            for j in 0..=right.len().min(sums.len() - i) {
                let reached =
                    [(&left, i), (&right, j)].into_iter().filter_map(|(side, n)| Some(!side[n.checked_sub(1)?]));
                if i + j > 0 {
                    self.add(reached.chain([sums[i + j - 1]]).collect::<Vec<_>>());
                }
                if let Some(&sum) = sums.get(i + j) {
                    self.add(left.get(i).into_iter().chain(right.get(j)).copied().chain([!sum]).collect::<Vec<_>>());
                }
            }
        }
        sums
    }
}
