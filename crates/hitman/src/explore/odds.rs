//! How likely each unknown cell is to hold each thing. It proves nothing.
//!
//! Cells are taken as independent, and their odds are scaled in turn until the expected counts match
//! what was heard, paid and announced (iterative proportional fitting).

use search_core::local::Random;

use super::memory::Memory;
use crate::referee::HUBBUB;
use crate::{Content, Facing};

/// A guard of each facing, and then a civilian.
const CLASSES: usize = 5;
const CIVILIAN: usize = 4;
type Classes = std::ops::Range<usize>;
const GUARDS: Classes = 0..CIVILIAN;

/// Visits this near Hitman are fitted again after news, this many times over.
const NEAR: usize = 5;
const SWEEPS: usize = 5;
const SURE: f32 = 1e5;
/// Before any are seen, a sixth of the cells without people are taken for walls, with the weight of
/// this many sightings.
const PRIOR: (f32, f32) = (1.0 / 6.0, 24.0);

#[derive(Clone, Debug)]
pub struct Odds {
    /// For each cell and class, against there being nobody.
    cells: Vec<[f32; CLASSES]>,
    /// The share of walls among the cells without people.
    walls: f32,
    /// Some classes of a cell, and how much they count.
    terms: Vec<(usize, Classes, f32)>,
}

impl Odds {
    pub fn new(memory: &Memory) -> Self {
        let cells = memory.frame.width * memory.frame.height;
        let nobody = cells.saturating_sub(memory.guards + memory.civilians).max(1) as f32;
        let mut prior = [memory.guards as f32 / nobody / 4.0; CLASSES];
        prior[CIVILIAN] = memory.civilians as f32 / nobody;
        let mut odds = Self { cells: vec![prior; memory.frame.len()], walls: PRIOR.0, terms: Vec::new() };
        odds.cells[memory.here()][GUARDS].fill(0.0);
        odds
    }

    #[inline]
    fn chance(&self, at: usize, classes: Classes) -> f32 {
        self.cells[at][classes].iter().sum::<f32>() / (1.0 + self.cells[at].iter().sum::<f32>())
    }

    pub fn person(&self, at: usize) -> f32 {
        self.chance(at, 0..CLASSES)
    }

    pub fn guard(&self, at: usize, looks: Facing) -> f32 {
        self.chance(at, looks as usize..looks as usize + 1)
    }

    pub fn civilian(&self, at: usize) -> f32 {
        self.chance(at, CIVILIAN..CLASSES)
    }

    pub fn empty(&self, at: usize) -> f32 {
        (1.0 - self.person(at)) * (1.0 - self.walls)
    }

    /// The three items are too rare to matter.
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

    pub fn draw(&self, at: usize, random: &mut Random) -> Content {
        let mut left = random.fraction() as f32;
        let mut drawn = Content::all().filter(|&content| {
            left -= self.of(at, content);
            left < 0.0
        });
        drawn.next().unwrap_or(Content::Empty)
    }

    /// Takes in a proof that `at` holds a person, or that it does not.
    pub fn settle(&mut self, at: usize, is_person: bool) {
        let factor = if is_person { SURE / self.cells[at].iter().sum::<f32>().max(f32::EPSILON) } else { 0.0 };
        self.cells[at].iter_mut().for_each(|odds| *odds *= factor);
    }

    pub fn update(&mut self, memory: &Memory) {
        let count = |wanted| memory.frame.inside().filter(|&at| memory.known[at] == Some(wanted)).count() as f32;
        let walls = count(Content::Wall);
        self.walls = (walls + PRIOR.0 * PRIOR.1) / (walls + count(Content::Empty) + PRIOR.1);
        let (guards, civilians) = memory.people_left();
        for (classes, left) in [(GUARDS, guards), (CIVILIAN..CLASSES, civilians)] {
            self.terms.extend(memory.unknown().map(|at| (at, classes.clone(), 1.0)));
            self.fit(left as f32, false);
        }
        let is_open = |&at: &usize| memory.frame.earshot(at).any(|near| memory.known[near].is_none());
        let near = memory.frame.square(memory.here(), NEAR).filter(|&at| memory.visits[at].is_some());
        let visited: Vec<_> = near.filter(is_open).collect();
        for &at in visited.iter().cycle().take(SWEEPS * visited.len()) {
            let visit = memory.visits[at].unwrap_or_default();
            self.fit_hearing(memory, at, visit.heard);
            visit.guards.into_iter().for_each(|guards| self.fit_watchers(memory, at, guards));
        }
    }

    fn fit_hearing(&mut self, memory: &Memory, at: usize, heard: usize) {
        let mut left = heard;
        for near in memory.frame.earshot(at) {
            match memory.known[near] {
                Some(content) => left = left.saturating_sub(content.is_person().into()),
                None => self.terms.push((near, 0..CLASSES, 1.0)),
            }
        }
        self.fit(left as f32, heard == HUBBUB);
    }

    fn fit_watchers(&mut self, memory: &Memory, at: usize, guards: usize) {
        if guards == 0 && memory.known[at].is_none_or(Content::is_civilian) {
            return;
        }
        let mut left = guards as f32;
        memory.sightlines(at, |line| {
            let clear = line.between.map_or(1.0, |between| self.empty(between));
            if memory.known[line.guard].is_none() {
                self.terms.push((line.guard, line.looks as usize..line.looks as usize + 1, clear));
            } else if line.between.is_none() {
                left -= 1.0;
            }
        });
        // A guard who cost nothing may yet stand behind something.
        self.terms.retain(|&(.., clear)| left > 0.0 || clear == 1.0);
        self.fit(left, false);
    }

    /// Takes one Newton step towards odds under which the terms sum to `wanted`, and clears the terms.
    fn fit(&mut self, wanted: f32, or_more: bool) {
        let chances = self.terms.iter().map(|(at, classes, counts)| (self.chance(*at, classes.clone()), counts));
        let (sum, slope) =
            chances.fold((0.0, 1e-6), |(sum, slope), (p, counts)| (sum + counts * p, slope + counts * p * (1.0 - p)));
        let factor = match () {
            () if or_more && sum >= wanted => 1.0,
            () if wanted <= 0.0 => 0.0,
            () => ((wanted - sum) / slope).clamp(-1.5, 1.5).exp(),
        };
        for (at, classes, _) in self.terms.drain(..) {
            // Scaling all of a cell's classes together keeps their proportions.
            let most = SURE / self.cells[at][classes.clone()].iter().sum::<f32>().max(f32::EPSILON);
            self.cells[at][classes].iter_mut().for_each(|odds| *odds *= factor.min(most));
        }
    }
}
