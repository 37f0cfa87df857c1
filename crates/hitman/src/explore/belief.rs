//! An approximate belief state: the probability of each content in each unknown cell. It guides the search and the
//! guesses, but is never taken as proof.
//!
//! Cells are treated as independent. Their odds are scaled for one constraint after another, until the expected counts
//! match what was heard, charged and announced. This is iterative proportional fitting (Deming and Stephan, 1940).

use search_core::local::Random;

use super::memory::{Memory, PeopleLeft};
use crate::rules::MAX_HEARD;
use crate::{Content, Facing};

/// The classes of people: a guard of each facing, and then a civilian.
const CLASSES: usize = 5;
const CIVILIAN: usize = 4;
type Classes = std::ops::Range<usize>;
const GUARDS: Classes = 0..CIVILIAN;

/// After a percept, only the constraints of visits within this many cells of Hitman are fitted again.
const REFIT_RADIUS: usize = 5;
/// The passes over those constraints.
const SWEEPS: usize = 5;
/// The odds that stand for certainty. They are finite so that they can still be scaled.
const MAX_ODDS: f32 = 1e5;
/// The Beta prior on the share of walls among cells without people: its mean, and its weight in cells seen.
const PRIOR_WALL_SHARE: f32 = 1.0 / 6.0;
const PRIOR_WEIGHT: f32 = 24.0;
/// Damps a Newton step, in log odds, where the slope is nearly flat.
const MAX_STEP: f32 = 1.5;
/// Keeps a Newton step from dividing by zero.
const MIN_SLOPE: f32 = 1e-6;

#[derive(Clone, Debug)]
pub struct Belief {
    /// For each cell, the odds of each class against the cell holding nobody.
    cells: Vec<[f32; CLASSES]>,
    /// The share of walls among the cells without people.
    walls: f32,
    /// The constraint that is being fitted. It is a field so that its allocation is reused.
    terms: Vec<Term>,
}

/// The contents that are sampled. A civilian's facing makes no difference in phase 1.
const SAMPLED: [Content; 7] = [
    Content::Guard(Facing::North),
    Content::Guard(Facing::East),
    Content::Guard(Facing::South),
    Content::Guard(Facing::West),
    Content::Civilian(Facing::North),
    Content::Wall,
    Content::Empty,
];

/// The cumulative probabilities of one cell's contents, in the order of [`SAMPLED`].
pub struct Sampler([u16; SAMPLED.len() - 1]);

impl Sampler {
    pub fn draw(&self, random: &mut Random) -> Content {
        let drawn = random.bits() as u16;
        SAMPLED[self.0.iter().filter(|&&threshold| threshold <= drawn).count()]
    }
}

/// One term of an expected count: `coefficient` times the probability that `at` holds one of `classes`.
#[derive(Clone, Debug)]
struct Term {
    at: usize,
    classes: Classes,
    coefficient: f32,
}

/// What a constraint says of its expected count.
#[derive(Clone, Copy)]
enum Count {
    Exactly(f32),
    AtLeast(f32),
}

impl Belief {
    pub fn new(memory: &Memory) -> Self {
        let cells = memory.grid.width * memory.grid.height;
        let nobody = cells.saturating_sub(memory.guards + memory.civilians).max(1) as f32;
        let mut prior = [memory.guards as f32 / nobody / 4.0; CLASSES];
        prior[CIVILIAN] = memory.civilians as f32 / nobody;
        let mut belief = Self { cells: vec![prior; memory.grid.len()], walls: PRIOR_WALL_SHARE, terms: Vec::new() };
        belief.cells[memory.here()][GUARDS].fill(0.0);
        belief
    }

    #[inline]
    fn probability(&self, at: usize, classes: Classes) -> f32 {
        self.cells[at][classes].iter().sum::<f32>() / (1.0 + self.cells[at].iter().sum::<f32>())
    }

    pub fn person(&self, at: usize) -> f32 {
        self.probability(at, 0..CLASSES)
    }

    pub fn guard(&self, at: usize, looks: Facing) -> f32 {
        self.probability(at, looks as usize..looks as usize + 1)
    }

    pub fn civilian(&self, at: usize) -> f32 {
        self.probability(at, CIVILIAN..CLASSES)
    }

    pub fn empty(&self, at: usize) -> f32 {
        (1.0 - self.person(at)) * (1.0 - self.walls)
    }

    /// The probability that `at` holds `content`. The three items are so rare that they are given none.
    pub fn of(&self, at: usize, content: Content) -> f32 {
        match content {
            Content::Empty => self.empty(at),
            Content::Wall => (1.0 - self.person(at)) * self.walls,
            Content::Guard(looks) => self.guard(at, looks),
            Content::Civilian(_) => self.civilian(at) / 4.0,
            Content::Target | Content::Suit | Content::Wire => 0.0,
        }
    }

    /// Every content, the likeliest first.
    pub fn ranked(&self, at: usize) -> Vec<Content> {
        let mut contents: Vec<_> = Content::all().collect();
        contents.sort_by(|&a, &b| self.of(at, b).total_cmp(&self.of(at, a)));
        contents
    }

    pub fn sampler(&self, at: usize) -> Sampler {
        let mut sum = 0.0;
        let cumulative = |content: Content| {
            sum += if content.is_civilian() { self.civilian(at) } else { self.of(at, content) };
            (sum * f32::from(u16::MAX)) as u16
        };
        Sampler(std::array::from_fn(|index| SAMPLED[index]).map(cumulative))
    }

    /// Conditions on a proof that `at` holds a person, or that it does not.
    pub fn settle(&mut self, at: usize, is_person: bool) {
        let factor = if is_person { MAX_ODDS / self.cells[at].iter().sum::<f32>().max(f32::EPSILON) } else { 0.0 };
        self.cells[at].iter_mut().for_each(|odds| *odds *= factor);
    }

    /// Fits the totals of people, and then the percepts near Hitman.
    pub fn update(&mut self, memory: &Memory) {
        let count = |wanted| memory.grid.inside().filter(|&at| memory.known[at] == Some(wanted)).count() as f32;
        let walls = count(Content::Wall);
        self.walls = (walls + PRIOR_WALL_SHARE * PRIOR_WEIGHT) / (walls + count(Content::Empty) + PRIOR_WEIGHT);
        let PeopleLeft { guards, civilians } = memory.people_left();
        for (classes, left) in [(GUARDS, guards), (CIVILIAN..CLASSES, civilians)] {
            self.terms.extend(memory.unknown().map(|at| Term { at, classes: classes.clone(), coefficient: 1.0 }));
            self.fit(Count::Exactly(left as f32));
        }
        let is_open = |&at: &usize| memory.grid.earshot(at).any(|near| memory.known[near].is_none());
        let near = memory.grid.square(memory.here(), REFIT_RADIUS).filter(|&at| memory.visits[at].is_some());
        let visited: Vec<_> = near.filter(is_open).collect();
        for &at in visited.iter().cycle().take(SWEEPS * visited.len()) {
            let visit = memory.visits[at].unwrap_or_default();
            self.fit_hearing(memory, at, visit.heard);
            if let Some(guards) = visit.guards {
                self.fit_watchers(memory, at, guards);
            }
        }
    }

    fn fit_hearing(&mut self, memory: &Memory, at: usize, heard: usize) {
        let mut left = heard;
        for near in memory.grid.earshot(at) {
            match memory.known[near] {
                Some(content) => left = left.saturating_sub(content.is_person().into()),
                None => self.terms.push(Term { at: near, classes: 0..CLASSES, coefficient: 1.0 }),
            }
        }
        self.fit(if heard == MAX_HEARD { Count::AtLeast(left as f32) } else { Count::Exactly(left as f32) });
    }

    fn fit_watchers(&mut self, memory: &Memory, at: usize, guards: usize) {
        if guards == 0 && memory.known[at].is_none_or(Content::is_civilian) {
            return;
        }
        let mut left = guards as f32;
        memory.sightlines(at, |line| {
            let clear = line.between.map_or(1.0, |between| self.empty(between));
            if memory.known[line.guard].is_none() {
                let class = line.looks as usize;
                self.terms.push(Term { at: line.guard, classes: class..class + 1, coefficient: clear });
            } else if line.between.is_none() {
                left -= 1.0;
            }
        });
        // A count of zero does not rule out a guard whose line of sight may be blocked.
        self.terms.retain(|term| left > 0.0 || term.coefficient == 1.0);
        self.fit(Count::Exactly(left));
    }

    /// Takes one Newton step in log odds towards making the terms sum to `count`, and clears the terms.
    fn fit(&mut self, count: Count) {
        let mut sum = 0.0;
        let mut slope = MIN_SLOPE;
        for term in &self.terms {
            let p = self.probability(term.at, term.classes.clone());
            sum += term.coefficient * p;
            slope += term.coefficient * p * (1.0 - p);
        }
        let factor = match count {
            Count::AtLeast(wanted) if sum >= wanted => 1.0,
            Count::AtLeast(wanted) | Count::Exactly(wanted) if wanted <= 0.0 => 0.0,
            Count::AtLeast(wanted) | Count::Exactly(wanted) => {
                ((wanted - sum) / slope).clamp(-MAX_STEP, MAX_STEP).exp()
            }
        };
        for Term { at, classes, .. } in self.terms.drain(..) {
            // The cap applies to the classes together, which keeps their proportions.
            let max_factor = MAX_ODDS / self.cells[at][classes.clone()].iter().sum::<f32>().max(f32::EPSILON);
            self.cells[at][classes].iter_mut().for_each(|odds| *odds *= factor.min(max_factor));
        }
    }
}
