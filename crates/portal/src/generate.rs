//! A generator of boards with a given solution length. Random boards are nearly all easy, so it changes one by
//! simulated annealing until it fits the recipe.
//!
//! ```
//! use portal::generate::Recipe;
//!
//! let made = Recipe::new(12).needs_hammer().seed(3).generate(|_| {})?;
//! assert!(made.fits);
//! assert_eq!(made.solution.plan().len(), 12);
//! # Ok::<(), portal::SolveError>(())
//! ```

use search_core::local::{Annealer, Landscape, Random};
use search_core::{Limits, Outcome, Stop};

use crate::board::CELLS;
use crate::check::Replay;
use crate::solver::search;
use crate::space::Scope;
use crate::{Aim, Algorithm, Board, Options, Plan, Rules, SolveError};

/// A board whose search needs more expansions is rejected. Long plans occur just as readily in small state spaces,
/// which are far quicker to evaluate.
const MAX_EXPANSIONS: u64 = 6_000;
/// The boards tried in one round of annealing, before a restart from a new random board.
const ATTEMPTS_PER_ROUND: u64 = 30_000;

/// The penalty for each tilt by which the shortest plan is too long or too short. The other penalties and the
/// temperatures are multiples of it.
const TILT_PENALTY: i64 = 10;
/// The penalties for the other demands are worth several tilts, so that a board seldom gives one up to gain a tilt.
const HAMMER_NOT_NEEDED_PENALTY: i64 = 4 * TILT_PENALTY;
const NO_BONUS_PENALTY: i64 = 2 * TILT_PENALTY;
/// A change that is one tilt worse is accepted about two times in five at first, and one time in thirty at the end.
const INITIAL_TEMPERATURE: f64 = 1.2 * TILT_PENALTY as f64;
const FINAL_TEMPERATURE: f64 = 0.3 * TILT_PENALTY as f64;

/// The walls and the blocks of ice on a random board, and the limits that keep a board from filling up with them.
const INITIAL_WALLS: usize = 12;
const MAX_WALLS: usize = 20;
const INITIAL_ICE: usize = 4;
const MAX_ICE: usize = 8;

/// The cells that annealing may add and remove. All other pieces are only moved.
const TERRAIN: [char; 3] = ['.', '#', 'I'];
/// One proposal in this many tries to change a cell's terrain, and the rest swap two cells.
const PROPOSALS_PER_TERRAIN_CHANGE: usize = 3;

/// The characters of a board, row after row.
type Layout = [char; CELLS];

/// How well a board fits a recipe.
#[derive(Clone, Copy)]
struct Evaluation {
    /// The sum of the penalties, which is zero for a board that fits.
    cost: i64,
    /// The length of the board's shortest plan.
    moves: u32,
}

#[derive(Clone, Copy)]
struct Candidate {
    layout: Layout,
    cost: i64,
}

/// The progress of the generator, which is reported for each board that fits better than all before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Improvement {
    /// The length of the board's shortest plan.
    pub moves: u32,
}

/// What a board should be like.
#[derive(Clone, Debug)]
#[must_use]
pub struct Recipe {
    moves: u32,
    needs_hammer: bool,
    allows_bonus: bool,
    has_rival: bool,
    rules: Rules,
    seed: u64,
    limits: Limits,
}

/// The board that came nearest to a [`Recipe`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Generated {
    /// The board. It can always be won.
    pub board: Board,
    /// A shortest plan for it.
    pub solution: Replay,
    /// Whether it meets every demand of the recipe.
    pub fits: bool,
    /// Whether it is proved that no plan wins without taking the hammer.
    pub needs_hammer: bool,
    /// Whether a plan with the bonus was found.
    pub allows_bonus: bool,
    /// The limit that ended the search, if one did.
    pub stopped: Option<Stop>,
}

impl Recipe {
    /// The longest solution that can be asked for.
    pub const MAX_MOVES: u32 = 1000;

    /// A board whose shortest plan has `moves` tilts, from 1 to [`MAX_MOVES`](Self::MAX_MOVES).
    pub fn new(moves: u32) -> Self {
        Self {
            moves: moves.clamp(1, Self::MAX_MOVES),
            needs_hammer: false,
            allows_bonus: false,
            has_rival: false,
            rules: Rules::default(),
            seed: 0,
            limits: Limits::none(),
        }
    }

    /// Demands that no plan wins without taking the hammer.
    pub fn needs_hammer(self) -> Self {
        Self { needs_hammer: true, ..self }
    }

    /// Demands that some plan, of any length, wins with the bonus.
    pub fn allows_bonus(self) -> Self {
        Self { allows_bonus: true, ..self }
    }

    /// Puts the rival on the board. The other demands must then hold with the rival in play.
    pub fn has_rival(self) -> Self {
        Self { has_rival: true, ..self }
    }

    /// Sets the rules.
    pub fn rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Sets the seed. One seed gives one board, unless a time limit cuts the search.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the limits, for which each board tried counts as an expansion. Without a limit, the search never ends if
    /// no board fits the recipe.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Searches for the board. It calls `progress` for each board that is the best so far.
    ///
    /// # Errors
    /// If the plan fails its check.
    pub fn generate(&self, progress: impl FnMut(Improvement)) -> Result<Generated, SolveError> {
        let current = self.random_board(&mut Random::new(!self.seed));
        let mut landscape = BoardLandscape { recipe: self, current, best_cost: current.cost, progress };
        let annealed = Annealer::new(ATTEMPTS_PER_ROUND)
            .cooling(INITIAL_TEMPERATURE, FINAL_TEMPERATURE)
            .restarts(u32::MAX - 1)
            .target(0)
            .seed(self.seed)
            .limits(self.limits.clone())
            .run(&mut landscape);
        let board = Board::from_characters(&annealed.best);
        let report = crate::solve(&board, self.rules, &Options::default())?;
        Ok(Generated {
            board,
            solution: report.outcome.solved().ok_or(SolveError::Check(Plan::default().to_string()))?,
            fits: annealed.cost == 0,
            needs_hammer: self.requires_hammer(&board),
            allows_bonus: self.offers_bonus(&board),
            stopped: annealed.stopped,
        })
    }

    /// Shuffles the pieces until the board can be won.
    fn random_board(&self, random: &mut Random) -> Candidate {
        let rival = if self.has_rival { "R" } else { "" };
        let pieces = format!("MPHGGG{rival}{}{}", "#".repeat(INITIAL_WALLS), "I".repeat(INITIAL_ICE));
        let mut pieces = pieces.chars();
        let mut layout: Layout = std::array::from_fn(|_| pieces.next().unwrap_or('.'));
        loop {
            random.shuffle(&mut layout);
            if let Some(Evaluation { cost, .. }) = self.evaluate(&layout, i64::MAX) {
                return Candidate { layout, cost };
            }
        }
    }

    /// Returns `None` if the board cannot be won, or as soon as its cost is known to exceed `max_cost`. This early
    /// rejection saves the searches for the hammer and the bonus.
    fn evaluate(&self, layout: &Layout, max_cost: i64) -> Option<Evaluation> {
        let board = Board::from_characters(layout);
        // The heuristic rejects most unsolvable boards without a search.
        board.lower_bound(self.rules, Aim::Portal)?;
        let moves = self.shortest(&board, Scope::Towards(Aim::Portal)).solved()?;
        let mut cost = TILT_PENALTY * i64::from(moves.abs_diff(self.moves));
        if self.needs_hammer && cost <= max_cost && !self.requires_hammer(&board) {
            cost += HAMMER_NOT_NEEDED_PENALTY;
        }
        if self.allows_bonus && cost <= max_cost && !self.offers_bonus(&board) {
            cost += NO_BONUS_PENALTY;
        }
        (cost <= max_cost).then_some(Evaluation { cost, moves })
    }

    fn requires_hammer(&self, board: &Board) -> bool {
        self.shortest(board, Scope::Unarmed) == Outcome::Unsolvable
    }

    fn offers_bonus(&self, board: &Board) -> bool {
        self.shortest(board, Scope::Towards(Aim::Bonus)).solved().is_some()
    }

    fn shortest(&self, board: &Board, scope: Scope) -> Outcome<u32> {
        let limits = Limits::none().max_expansions(MAX_EXPANSIONS);
        search(board, self.rules, scope, Algorithm::Bfs, &limits).outcome.map(|plan| plan.len() as u32)
    }
}

/// The search space of the annealer.
struct BoardLandscape<'a, F> {
    recipe: &'a Recipe,
    current: Candidate,
    best_cost: i64,
    progress: F,
}

impl<F: FnMut(Improvement)> Landscape for BoardLandscape<'_, F> {
    /// The changed board. Its cost is filled in when the move is evaluated.
    type Move = Candidate;
    type Solution = Layout;

    fn cost(&self) -> i64 {
        self.current.cost
    }

    fn propose(&mut self, random: &mut Random) -> Option<Candidate> {
        let mut layout = self.current.layout;
        let cell = random.below(CELLS);
        if random.below(PROPOSALS_PER_TERRAIN_CHANGE) == 0 && TERRAIN.contains(&layout[cell]) {
            layout[cell] = TERRAIN[random.below(TERRAIN.len())];
        } else {
            layout.swap(cell, random.below(CELLS));
        }
        let count = |wanted| layout.iter().filter(|&&character| character == wanted).count();
        let is_allowed = layout != self.current.layout && count('#') <= MAX_WALLS && count('I') <= MAX_ICE;
        is_allowed.then_some(Candidate { layout, cost: 0 })
    }

    fn price(&mut self, candidate: &mut Candidate, max_delta: i64) -> Option<i64> {
        let Evaluation { cost, moves } =
            self.recipe.evaluate(&candidate.layout, self.cost().saturating_add(max_delta))?;
        if cost < self.best_cost {
            self.best_cost = cost;
            (self.progress)(Improvement { moves });
        }
        candidate.cost = cost;
        Some(cost - self.cost())
    }

    fn apply(&mut self, candidate: Candidate) {
        self.current = candidate;
    }

    fn solution(&self) -> Layout {
        self.current.layout
    }

    fn restart(&mut self, random: &mut Random) {
        self.current = self.recipe.random_board(random);
    }
}
