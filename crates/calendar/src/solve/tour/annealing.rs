//! One run of annealing. Runs may be too long and rematches too soon along the way, at a price that rises while they
//! are and falls while they are not: strategic oscillation.

use std::time::Duration;

use search_core::local::{Annealer, Landscape, Random};

use super::grid::{Edit, Grid};
use super::moves::{Move, Mover};
use crate::model::Game;

/// The attempts between two adjustments of the price.
const STRIDE: u64 = 5000;
/// What the price gains in a stride that sees no valid season, as a share of itself, and loses in one that does.
const PRICE_STEPS: [f64; 2] = [0.003, -0.007];
const MAX_PRICE: f64 = 20.0;
/// Whole rounds and whole teams are slow to swap, and seldom accepted.
const SHARES: [(Move, usize); 5] = [
    (Move::SwapHomes, 20),
    (Move::SwapRounds, 1),
    (Move::SwapTeams, 1),
    (Move::PartialSwapRounds, 40),
    (Move::PartialSwapTeams, 40),
];

/// How a run goes. Its costs are in mean fares.
#[derive(Clone, Copy)]
pub struct Recipe {
    /// The first temperature and the last.
    pub temperatures: (f64, f64),
    pub least_price: f64,
    /// The most that a move which lengthens runs is expected to save.
    pub margin: f64,
    pub longest_chain: usize,
    /// The work of a stride.
    pub stride_time: Duration,
}

pub struct Walk<'a> {
    pub grid: Grid<'a>,
    /// The least travel of a valid season so far, and that season.
    pub record: i64,
    pub best: Option<Vec<Game>>,
    pub recipe: Recipe,
    price: f64,
    margin: i64,
    mix: Vec<Move>,
    edits: Vec<Edit>,
    was_valid: bool,
}

impl<'a> Walk<'a> {
    pub fn new(grid: Grid<'a>, recipe: Recipe) -> Self {
        let mean = grid.tournament.mean_fare;
        let mut walk = Self {
            grid,
            record: i64::MAX,
            best: None,
            recipe,
            price: recipe.least_price.max(1.0) * mean,
            margin: (recipe.margin * mean) as i64,
            mix: SHARES.into_iter().flat_map(|(kind, share)| std::iter::repeat_n(kind, share)).collect(),
            edits: Vec::new(),
            was_valid: false,
        };
        walk.keep_if_best();
        walk
    }

    /// Goes on from where this share of the run is `done`.
    pub fn stride(&mut self, done: f64, random: &mut Random) {
        let mean = self.grid.tournament.mean_fare;
        let (hot, cold) = self.recipe.temperatures;
        self.was_valid = self.grid.faults == 0;
        anneal(self, mean * hot * (cold / hot).powf(done), random.bits());
        self.price *= 1.0 + PRICE_STEPS[usize::from(self.was_valid)];
        self.price = self.price.clamp(self.recipe.least_price * mean, MAX_PRICE * mean);
    }

    #[inline(always)]
    fn keep_if_best(&mut self) {
        self.was_valid |= self.grid.faults == 0;
        if self.grid.faults == 0 && self.grid.travel < self.record {
            self.record = self.grid.travel;
            self.best = Some(self.grid.games());
        }
    }
}

#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn anneal(walk: &mut Walk<'_>, temperature: f64, seed: u64) {
    let _ = Annealer::new(STRIDE).cooling(temperature, temperature).seed(seed).run(walk);
}

impl Landscape for Walk<'_> {
    /// The edits stay in the walk, so that they are allocated once.
    type Move = ();
    /// The least cost at a changing price means nothing, so the walk keeps the best valid season itself.
    type Solution = ();

    fn cost(&self) -> i64 {
        self.grid.travel + self.price.ceil() as i64 * i64::from(self.grid.faults)
    }

    #[inline(always)]
    fn propose(&mut self, random: &mut Random) -> Option<()> {
        let kind = self.mix[random.below(self.mix.len())];
        Mover { grid: &self.grid, edits: &mut self.edits, longest_chain: self.recipe.longest_chain }
            .propose(kind, random)
    }

    #[inline(always)]
    fn price(&mut self, (): &mut (), most: i64) -> Option<i64> {
        self.grid.attempt(&self.edits, self.price.ceil() as i64, most, self.margin)
    }

    /// A change whose price is low enough has been made already.
    #[inline(always)]
    fn apply(&mut self, (): ()) {
        self.keep_if_best();
    }

    fn solution(&self) {}
}
