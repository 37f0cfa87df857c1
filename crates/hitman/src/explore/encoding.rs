//! The CNF encoding of the rules and the percepts. Each cell has twelve variables, in the order of [`NAMES`].

use varisat::{CnfFormula, ExtendFormula, Lit};

use super::memory::{Memory, PeopleLeft};
use crate::grid::{self, Grid};
use crate::rules::MAX_HEARD;
use crate::{Content, Facing};

pub const NAMES: [&str; 12] =
    ["empty", "wall", "target", "suit", "wire", "guard", "civilian", "north", "east", "south", "west", "person"];
/// The first variables say what kind of content a cell has. The four facings follow them.
const KINDS: usize = 7;
const WALL: usize = 1;
pub const GUARD: usize = 5;
pub const CIVILIAN: usize = 6;
pub const PERSON: usize = 11;

/// A growing formula. The axioms of a cell are added lazily, when a clause first mentions it, so that the solver does
/// not have to assign the many cells about which nothing is known.
#[derive(Clone)]
pub struct Encoding {
    grid: Grid,
    pub clauses: Vec<Vec<Lit>>,
    /// Whether each cell's axioms have been added.
    is_defined: Vec<bool>,
    variables: usize,
}

impl Encoding {
    pub fn new(grid: Grid) -> Self {
        let variables = grid.width * grid.height * NAMES.len();
        Self { grid, clauses: Vec::new(), is_defined: vec![false; grid.len()], variables }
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

    /// A new auxiliary variable.
    pub fn fresh(&mut self) -> Lit {
        self.variables += 1;
        Lit::from_index(self.variables - 1, true)
    }

    /// The variable of `at` with this index in [`NAMES`].
    pub fn variable(&mut self, at: usize, name: usize) -> Lit {
        let cell = self.grid.cell(at);
        let first = (cell.y * self.grid.width + cell.x) * NAMES.len();
        let all: [Lit; NAMES.len()] = std::array::from_fn(|name| Lit::from_index(first + name, true));
        if !std::mem::replace(&mut self.is_defined[at], true) {
            // A cell has exactly one kind. It has exactly one facing if it holds a person, and otherwise none.
            // The groups are small, so at-most-one uses the pairwise encoding.
            let kinds = &all[..KINDS];
            let facings = &all[KINDS..PERSON];
            let person = all[PERSON];
            self.add(kinds);
            self.add([facings, &[!person]].concat());
            for group in [kinds, facings] {
                for (index, &one) in group.iter().enumerate() {
                    group[..index].iter().for_each(|&other| self.add([!one, !other]));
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
            Content::Wall => (WALL, None),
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

    /// Adds that Hitman stands in `at`, so that it holds neither a wall nor a guard.
    pub fn stands_in(&mut self, at: usize) {
        for solid in [WALL, GUARD] {
            let solid = self.variable(at, solid);
            self.add([!solid]);
        }
    }

    /// Adds that Hitman hears this many people from `at`.
    pub fn hears(&mut self, memory: &Memory, at: usize, heard: usize) {
        let sure = self.grid.earshot(at).filter(|&near| memory.known[near].is_some_and(Content::is_person)).count();
        let open = self.grid.earshot(at).filter(|&near| memory.known[near].is_none());
        let people: Vec<_> = open.map(|near| self.variable(near, PERSON)).collect();
        let left = heard.saturating_sub(sure);
        self.add_cardinality(&people, left, (heard < MAX_HEARD).then_some(left), None);
    }

    /// Adds that this many guards watch `at`, unless a civilian hides it.
    pub fn is_watched(&mut self, memory: &Memory, at: usize, guards: usize) {
        let civilian = match memory.known[at] {
            Some(content) if content.is_civilian() => return,
            Some(_) => None,
            None => Some(self.variable(at, CIVILIAN)),
        };
        // The guards who are known to watch `at`, and a literal for each one who may.
        let mut sure = 0;
        let mut watching = Vec::new();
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
        self.add_cardinality(&watching, left, Some(left), civilian);
    }

    /// Adds the total numbers of guards and of civilians.
    pub fn totals(&mut self, memory: &Memory) {
        let PeopleLeft { guards, civilians } = memory.people_left();
        for (kind, left) in [(GUARD, guards), (CIVILIAN, civilians)] {
            let people: Vec<_> = memory.unknown().map(|at| self.variable(at, kind)).collect();
            self.add_cardinality(&people, left, Some(left), None);
        }
    }

    /// An activation literal: assuming it requires exactly one target, one suit and one wire.
    pub fn one_of_each(&mut self, memory: &Memory) -> Lit {
        let normal = self.fresh();
        for thing in [Content::Target, Content::Suit, Content::Wire] {
            let places: Vec<_> = memory.unknown().flat_map(|at| self.holds(at, thing)).collect();
            match 1_usize.checked_sub(memory.known.iter().filter(|&&known| known == Some(thing)).count()) {
                Some(left) => self.add_cardinality(&places, left, Some(left), Some(!normal)),
                None => self.add([!normal]),
            }
        }
        normal
    }

    /// Adds a variable for each pose of Hitman, in the order of the cells and then of the facings, and returns the first.
    /// He has exactly one pose, whose cell is neither a wall nor a guard's, and it is the one in `memory`.
    pub fn poses(&mut self, memory: &Memory) -> Lit {
        let all: Vec<(usize, Facing)> =
            self.grid.inside().flat_map(|at| Facing::ALL.map(|facing| (at, facing))).collect();
        let variables: Vec<Lit> = all.iter().map(|_| self.fresh()).collect();
        for (&(at, facing), &variable) in all.iter().zip(&variables) {
            for solid in [WALL, GUARD] {
                let solid = self.variable(at, solid);
                self.add([!variable, !solid]);
            }
            if grid::pack(at, facing) == memory.pose {
                self.add([variable]);
            }
        }
        self.add_cardinality(&variables, 1, Some(1), None);
        variables[0]
    }

    /// A literal that is equivalent to the conjunction of `parts` (the Tseitin transformation).
    fn all_of(&mut self, parts: &[Lit]) -> Lit {
        let all = self.fresh();
        parts.iter().for_each(|&part| self.add([!all, part]));
        self.add(parts.iter().map(|&part| !part).chain([all]).collect::<Vec<_>>());
        all
    }

    /// Adds a cardinality constraint: from `min` to `max` of `inputs` are true, or else `unless` is.
    fn add_cardinality(&mut self, inputs: &[Lit], min: usize, max: Option<usize>, unless: Option<Lit>) {
        let require =
            |this: &mut Self, needed: Option<Lit>| this.add(needed.into_iter().chain(unless).collect::<Vec<_>>());
        if max == Some(0) {
            return inputs.iter().for_each(|&input| require(self, Some(!input)));
        }
        let at_least = self.totalize(inputs, max.map_or(min, |max| max + 1));
        if min > 0 {
            require(self, at_least.get(min - 1).copied());
        }
        if let Some(&too_many) = max.and_then(|max| at_least.get(max)) {
            require(self, Some(!too_many));
        }
    }

    /// A totalizer (Bailleux and Boufkhad, 2003) with at most `cap` outputs. It counts in unary: output `i` is true
    /// exactly when more than `i` inputs are.
    fn totalize(&mut self, inputs: &[Lit], cap: usize) -> Vec<Lit> {
        if inputs.len() <= 1 || cap == 0 {
            return inputs.iter().copied().take(cap).collect();
        }
        let (left, right) = inputs.split_at(inputs.len() / 2);
        let left = self.totalize(left, cap);
        let right = self.totalize(right, cap);
        let sums: Vec<_> = (0..inputs.len().min(cap)).map(|_| self.fresh()).collect();
        for i in 0..=left.len() {
            for j in 0..=right.len().min(sums.len() - i) {
                // At least i on the left and j on the right make at least i + j, and likewise for "at most".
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
