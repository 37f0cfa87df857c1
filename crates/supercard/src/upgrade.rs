//! The cheapest levels and promotions that turn a duel into a win, by A*.
//!
//! A search stops when its states take 1 GiB, unless its limits give another amount of memory.
//!
//! ```
//! use supercard::{Deck, Limits, Rules, upgrade};
//!
//! let rules = Rules::default().level_price(10).promotion_price(25);
//! let deck = Deck::built_in(&rules)?;
//! let rookie = deck.card("Rookie Rex", &rules)?;
//! let cena = deck.card("John Cena", &rules)?;
//! let plan = upgrade::line_up(&[rookie], &[cena.stats()], &rules, &Limits::none())?.solved().unwrap();
//! assert_eq!((plan.cost, plan.upgrades[0].after.to_string()), (95, "Rookie Rex@WrestleMania 34:2".into()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use search_core::graph::{Algorithm, Query, Searcher, StateSpace};
use search_core::{Limits, Outcome};

use crate::{Card, Duel, Grade, InputError, Rules, SolveError, Stats, advice, assignment};

/// The bytes that the states of one search may take, unless its limits give another number.
const USUAL_MEMORY: usize = 1 << 30;

/// One thing that is paid for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Step {
    /// One level up.
    Level,
    /// One category up.
    Promotion,
}

/// What is done to one card.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Upgrade {
    /// The card as it is.
    pub before: Card,
    /// The steps, in their order; none if it is good enough.
    pub steps: Vec<Step>,
    /// The card after them.
    pub after: Card,
    /// Their price.
    pub cost: u64,
}

/// The cheapest upgrades that win. They have been replayed as a check.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    /// One for each card of a duo, or for each opponent of a line-up.
    pub upgrades: Vec<Upgrade>,
    /// Their price together.
    pub cost: u64,
}

/// Finds the cheapest way to beat each of `opponents` with a different one of `cards`. With one opponent, that is
/// the cheapest upgrade of any one card.
///
/// A* finds the cost of each pairing, and the assignment problem over those costs picks the cards. The time limit in
/// `limits` applies to the whole call, and the other limits to each search.
///
/// # Errors
/// As [`advice::line_up`], or if the plan fails its check.
pub fn line_up(
    cards: &[Card],
    opponents: &[Stats],
    rules: &Rules,
    limits: &Limits,
) -> Result<Outcome<Plan>, SolveError> {
    advice::check_line_up(cards, opponents)?;
    let mut searcher = Searcher::new();
    let deadline = limits.deadline();
    let mut search = |card: &Card, target: Stats| {
        UpgradeSpace::new([None, Some(card)], target, rules)?.search(&mut searcher, &limits.clone().until(&deadline))
    };
    let mut costs = vec![Vec::new(); opponents.len()];
    for (row, &opponent) in costs.iter_mut().zip(opponents) {
        for card in cards {
            match search(card, opponent)? {
                Outcome::Stopped(stop) => return Ok(Outcome::Stopped(stop)),
                outcome => row.push(outcome.solved().map(|plan| plan.cost)),
            }
        }
    }
    let Some(chosen) = assignment::cheapest(&costs)? else { return Ok(Outcome::Unsolvable) };
    let mut upgrades = Vec::new();
    for (&card, &opponent) in chosen.iter().zip(opponents) {
        match search(&cards[card], opponent)? {
            Outcome::Solved(plan) => upgrades.extend(plan.upgrades),
            other => return Ok(other),
        }
    }
    Ok(Outcome::Solved(Plan { cost: upgrades.iter().map(|upgrade| upgrade.cost).sum(), upgrades }))
}

/// The cheapest way for two cards together to beat `target`, the statistics of a [duo](Card::duo).
///
/// # Errors
/// If both are the same card, or the plan fails its check.
pub fn duo(cards: [&Card; 2], target: Stats, rules: &Rules, limits: &Limits) -> Result<Outcome<Plan>, SolveError> {
    cards[0].duo(cards[1])?;
    UpgradeSpace::new(cards.map(Some), target, rules)?.search(&mut Searcher::new(), limits)
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    grades: [Grade; 2],
    /// The index of the card that is being upgraded. The first card is finished before the second is begun, which
    /// breaks the symmetry between orders of steps that cost the same.
    active: usize,
}

/// The grades that a side can reach. A side of one card has it in the second position.
struct UpgradeSpace<'a> {
    cards: [Option<&'a Card>; 2],
    target: Stats,
    rules: &'a Rules,
}

impl<'a> UpgradeSpace<'a> {
    fn new(cards: [Option<&'a Card>; 2], target: Stats, rules: &'a Rules) -> Result<Self, InputError> {
        for card in cards.into_iter().flatten() {
            if !card.at(card.grade(), rules).is_ok_and(|again| again.grade() == card.grade()) {
                return Err(InputError::invalid(format!("{card} is not a card of these rules")));
            }
        }
        Ok(Self { cards, target, rules })
    }

    fn search(&self, searcher: &mut Searcher<State, u64>, limits: &Limits) -> Result<Outcome<Plan>, SolveError> {
        let grades = self.cards.map(|card| card.map_or(Grade::default(), Card::grade));
        let start = State { grades, active: usize::from(self.cards[0].is_none()) };
        let query = Query::new(self, start, |state| self.wins(state.grades) == Some(true))
            .pruning_heuristic(|state| if state.active == 0 { Some(0) } else { self.heuristic(state.grades) });
        let limits = limits.clone().or_max_memory(USUAL_MEMORY);
        let path = match searcher.run(Algorithm::AStar, query.limits(limits)).outcome {
            Outcome::Solved(path) => path,
            Outcome::Unsolvable => return Ok(Outcome::Unsolvable),
            Outcome::Stopped(stop) => return Ok(Outcome::Stopped(stop)),
        };
        let steps_of =
            |active| path.actions().iter().flatten().filter(move |(whose, _)| *whose == active).map(|&(_, step)| step);
        let replayed =
            (0..2).filter_map(|active| Some(replay(self.cards[active]?, steps_of(active).collect(), self.rules)));
        let upgrades = replayed.collect::<Result<Vec<_>, _>>()?;
        let stats = upgrades.iter().fold(Stats::default(), |sum, upgrade| sum.plus(upgrade.after.stats()));
        let cost = upgrades.iter().map(|upgrade| upgrade.cost).sum();
        if Duel::between(stats, self.target).winner() != Some(0) || cost != path.cost() {
            return Err(SolveError::Check("the upgrade".to_owned()));
        }
        Ok(Outcome::Solved(Plan { upgrades, cost }))
    }

    /// Whether the side beats the target at these grades, or `None` if a statistic overflows.
    fn wins(&self, grades: [Grade; 2]) -> Option<bool> {
        let stats = |active: usize| {
            self.cards[active].map_or(Some(Stats::default()), |card| card.stats_at(grades[active], self.rules).ok())
        };
        Some(Duel::between(stats(0)?.plus(stats(1)?), self.target).winner() == Some(0))
    }

    /// An admissible heuristic for upgrading the second card alone, or `None` if no grade of it wins.
    ///
    /// Winning is monotone in the level, so binary search finds the lowest winning level of each category. The missing
    /// levels cost at least the lowest price at which they can be bought and then kept.
    fn heuristic(&self, [first, second]: [Grade; 2]) -> Option<u64> {
        let keeps_level = self.rules.promotion_keeps_level;
        let mut cheapest: Option<u64> = None;
        let mut promotions_cost = 0;
        let mut level_price = u32::MAX;
        for (category, rules) in self.rules.categories.iter().enumerate().skip(second.category) {
            if cheapest.is_some_and(|cheapest| cheapest <= promotions_cost) {
                break;
            }
            level_price = if keeps_level { level_price.min(rules.level_price) } else { rules.level_price };
            let owned = if keeps_level || category == second.category { second.level.min(rules.max_level) } else { 0 };
            // An overflow counts as a win, which keeps the predicate monotone.
            let may_win = |level| self.wins([first, Grade { category, level }]) != Some(false);
            let mut low = owned;
            let mut high = rules.max_level;
            if may_win(high) {
                while low < high {
                    let middle = low.midpoint(high);
                    if may_win(middle) {
                        high = middle;
                    } else {
                        low = middle + 1;
                    }
                }
                let cost = promotions_cost + u64::from(low - owned) * u64::from(level_price);
                cheapest = Some(cheapest.map_or(cost, |cheapest| cheapest.min(cost)));
            }
            promotions_cost += u64::from(rules.promotion_price);
        }
        cheapest
    }
}

impl StateSpace for UpgradeSpace<'_> {
    type State = State;
    /// The index of a card and its step, or `None` to finish with the first card.
    type Action = Option<(usize, Step)>;
    type Cost = u64;

    fn successors(&self, &State { grades, active }: &State, mut emit: impl FnMut(Self::Action, State, u64)) {
        let Grade { category, level } = grades[active];
        let categories = &self.rules.categories;
        let mut offer = |step, grade, price: u32| {
            let mut grades = grades;
            grades[active] = grade;
            emit(Some((active, step)), State { grades, active }, price.into());
        };
        if level < categories[category].max_level {
            offer(Step::Level, Grade { category, level: level + 1 }, categories[category].level_price);
        }
        if let Some(next) = categories.get(category + 1) {
            let level = if self.rules.promotion_keeps_level { level.min(next.max_level) } else { 0 };
            offer(Step::Promotion, Grade { category: category + 1, level }, categories[category].promotion_price);
        }
        if active == 0 {
            emit(None, State { grades, active: 1 }, 0);
        }
    }
}

/// Applies `steps` to `card`. It is the check on the search, so it shares no code with the successor function.
fn replay(card: &Card, steps: Vec<Step>, rules: &Rules) -> Result<Upgrade, InputError> {
    let mut grade = card.grade();
    let mut cost = 0;
    for step in &steps {
        let category = &rules.categories[grade.category];
        match step {
            Step::Level => {
                cost += u64::from(category.level_price);
                grade.level += 1;
            }
            Step::Promotion => {
                cost += u64::from(category.promotion_price);
                grade.category += 1;
                let max_level = rules.categories[grade.category].max_level;
                grade.level = if rules.promotion_keeps_level { grade.level.min(max_level) } else { 0 };
            }
        }
    }
    Ok(Upgrade { before: card.clone(), after: card.at(grade, rules)?, steps, cost })
}
