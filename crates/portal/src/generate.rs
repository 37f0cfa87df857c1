//! Boards to order. Random boards are nearly all easy, so one is annealed until it fits.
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

/// A board whose search takes more is passed over: long plans come as readily from small spaces,
/// which are far quicker to judge.
const MOST_EXPANSIONS: u64 = 6_000;
const ROUND: u64 = 30_000;
/// A tilt too many or too few costs this much.
const TILT: i64 = 10;
const HAMMER_NOT_NEEDED: i64 = 4 * TILT;
const NO_BONUS: i64 = 2 * TILT;
const TEMPERATURES: (f64, f64) = (1.2 * TILT as f64, 0.3 * TILT as f64);
/// The walls and the ice of a first board, and the most of each on any.
const WALLS: (usize, usize) = (12, 20);
const ICE: (usize, usize) = (4, 8);

type Signs = [char; CELLS];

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
    /// Whether it is all that was asked for.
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

    /// No plan may win without taking the hammer.
    pub fn needs_hammer(self) -> Self {
        Self { needs_hammer: true, ..self }
    }

    /// Some plan, of any length, must win with the bonus.
    pub fn allows_bonus(self) -> Self {
        Self { allows_bonus: true, ..self }
    }

    /// The rival is on the board, and in play for all the other demands.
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

    /// Sets the budget; each board tried counts as an expansion. Without one, a search for what no
    /// board offers does not end.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Searches for the board. `progress` hears the length of each board that is the nearest so far.
    ///
    /// # Errors
    /// If the plan fails its check.
    pub fn generate(&self, progress: impl FnMut(u32)) -> Result<Generated, SolveError> {
        let (signs, cost) = self.first_board(&mut Random::new(!self.seed));
        let mut workshop = Workshop { recipe: self, signs, cost, least: cost, progress };
        let annealer = Annealer::new(ROUND).cooling(TEMPERATURES.0, TEMPERATURES.1).restarts(u32::MAX - 1).target(0);
        let annealed = annealer.seed(self.seed).limits(self.limits.clone()).run(&mut workshop);
        let board = Board::from_signs(&annealed.best);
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

    fn first_board(&self, random: &mut Random) -> (Signs, i64) {
        let rival = if self.has_rival { "R" } else { "" };
        let things = format!("MPHGGG{rival}{}{}", "#".repeat(WALLS.0), "I".repeat(ICE.0));
        let mut things = things.chars();
        let mut signs: Signs = std::array::from_fn(|_| things.next().unwrap_or('.'));
        loop {
            random.shuffle(&mut signs);
            if let Some((cost, _)) = self.judge(&signs, i64::MAX) {
                return (signs, cost);
            }
        }
    }

    /// The cost of a board and the length of its plan; `None` if it has none, or costs over `most`.
    fn judge(&self, signs: &Signs, most: i64) -> Option<(i64, u32)> {
        let board = Board::from_signs(signs);
        // Most boards that cannot be won are seen to be so at a glance.
        board.lower_bound(self.rules, Aim::Portal)?;
        let moves = self.shortest(&board, Scope::Towards(Aim::Portal)).solved()?;
        let mut cost = TILT * i64::from(moves.abs_diff(self.moves));
        if self.needs_hammer && cost <= most && !self.requires_hammer(&board) {
            cost += HAMMER_NOT_NEEDED;
        }
        if self.allows_bonus && cost <= most && !self.offers_bonus(&board) {
            cost += NO_BONUS;
        }
        (cost <= most).then_some((cost, moves))
    }

    fn requires_hammer(&self, board: &Board) -> bool {
        self.shortest(board, Scope::Unarmed) == Outcome::Unsolvable
    }

    fn offers_bonus(&self, board: &Board) -> bool {
        self.shortest(board, Scope::Towards(Aim::Bonus)).solved().is_some()
    }

    fn shortest(&self, board: &Board, scope: Scope) -> Outcome<u32> {
        let limits = Limits::none().max_expansions(MOST_EXPANSIONS);
        search(board, self.rules, scope, Algorithm::Bfs, &limits).outcome.map(|plan| plan.len() as u32)
    }
}

struct Workshop<'a, F> {
    recipe: &'a Recipe,
    signs: Signs,
    cost: i64,
    least: i64,
    progress: F,
}

impl<F: FnMut(u32)> Landscape for Workshop<'_, F> {
    /// The changed board and, once priced, its cost.
    type Move = (Signs, i64);
    type Solution = Signs;

    fn cost(&self) -> i64 {
        self.cost
    }

    fn propose(&mut self, random: &mut Random) -> Option<Self::Move> {
        let (mut signs, cell) = (self.signs, random.below(CELLS));
        if random.below(3) == 0 && ".#I".contains(signs[cell]) {
            signs[cell] = ['.', '#', 'I'][random.below(3)];
        } else {
            signs.swap(cell, random.below(CELLS));
        }
        let count = |wanted| signs.iter().filter(|&&sign| sign == wanted).count();
        (signs != self.signs && count('#') <= WALLS.1 && count('I') <= ICE.1).then_some((signs, 0))
    }

    fn price(&mut self, (signs, priced): &mut Self::Move, most: i64) -> Option<i64> {
        let (cost, moves) = self.recipe.judge(signs, self.cost.saturating_add(most))?;
        if cost < self.least {
            self.least = cost;
            (self.progress)(moves);
        }
        *priced = cost;
        Some(cost - self.cost)
    }

    fn apply(&mut self, change: Self::Move) {
        (self.signs, self.cost) = change;
    }

    fn solution(&self) -> Signs {
        self.signs
    }

    fn restart(&mut self, random: &mut Random) {
        (self.signs, self.cost) = self.recipe.first_board(random);
    }
}
