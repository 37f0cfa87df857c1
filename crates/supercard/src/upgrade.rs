//! The cheapest levels and promotions that turn a duel into a win, by A*.
//!
//! ```
//! use supercard::{Deck, Limits, Rules, upgrade};
//!
//! let rules = Rules::default().level_price(10).promotion_price(25);
//! let deck = Deck::built_in(&rules)?;
//! let (rookie, cena) = (deck.card("Rookie Rex", &rules)?, deck.card("John Cena", &rules)?);
//! let plan = upgrade::line_up(&[rookie], &[cena.stats()], &rules, &Limits::none())?.solved().unwrap();
//! assert_eq!((plan.cost, plan.upgrades[0].after.to_string()), (95, "Rookie Rex@WrestleMania 34:2".into()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use search_core::graph::{Algorithm, Query, Searcher, StateSpace};
use search_core::{Limits, Outcome};

use crate::{Card, Duel, Grade, InputError, Rules, SolveError, Stats, advice, assignment};

/// One thing that is paid for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// Upgrades that are replayed, and proved the cheapest that win.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    /// One for each card of a duo, or for each opponent of a line-up.
    pub upgrades: Vec<Upgrade>,
    /// Their price together.
    pub cost: u64,
}

/// The cheapest way to beat each of `opponents` with one of `cards` of its own. With one opponent,
/// that is the cheapest upgrade of any one card. The time of `limits` is for the whole call, and the rest for each
/// card's search.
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
    let (mut searcher, deadline) = (Searcher::new(), limits.deadline());
    let mut search = |card: &Card, target: Stats| {
        Ladder::new([None, Some(card)], target, rules)?.search(&mut searcher, &limits.clone().until(&deadline))
    };
    let mut prices = vec![Vec::new(); opponents.len()];
    for (row, &opponent) in prices.iter_mut().zip(opponents) {
        for card in cards {
            match search(card, opponent)? {
                Outcome::Stopped(stop) => return Ok(Outcome::Stopped(stop)),
                outcome => row.push(outcome.solved().map(|plan| plan.cost)),
            }
        }
    }
    let Some(chosen) = assignment::cheapest(&prices)? else { return Ok(Outcome::Unsolvable) };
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
/// If they are one card, or the plan fails its check.
pub fn duo(cards: [&Card; 2], target: Stats, rules: &Rules, limits: &Limits) -> Result<Outcome<Plan>, SolveError> {
    cards[0].duo(cards[1])?;
    Ladder::new(cards.map(Some), target, rules)?.search(&mut Searcher::new(), limits)
}

/// The grades of two cards, of which the first may be absent, and which is being upgraded. The
/// first is finished before the second is begun, since the order makes no difference to the price.
type State = ([Grade; 2], usize);

struct Ladder<'a> {
    cards: [Option<&'a Card>; 2],
    target: Stats,
    rules: &'a Rules,
}

impl<'a> Ladder<'a> {
    fn new(cards: [Option<&'a Card>; 2], target: Stats, rules: &'a Rules) -> Result<Self, InputError> {
        match cards
            .into_iter()
            .flatten()
            .find(|card| card.at(card.grade(), rules).map(|again| again.grade()) != Ok(card.grade()))
        {
            Some(card) => Err(InputError::new(format!("{card} is not a card of these rules"))),
            None => Ok(Self { cards, target, rules }),
        }
    }

    fn search(&self, searcher: &mut Searcher<State, u64>, limits: &Limits) -> Result<Outcome<Plan>, SolveError> {
        let start =
            (self.cards.map(|card| card.map_or(Grade::default(), Card::grade)), usize::from(self.cards[0].is_none()));
        let query = Query::new(self, start, |&(grades, _)| self.wins(grades) == Some(true));
        let query = query.pruning_heuristic(|&(grades, turn)| if turn == 0 { Some(0) } else { self.estimate(grades) });
        let path = match searcher.run(Algorithm::AStar, query.limits(limits.clone())).outcome {
            Outcome::Solved(path) => path,
            Outcome::Unsolvable => return Ok(Outcome::Unsolvable),
            Outcome::Stopped(stop) => return Ok(Outcome::Stopped(stop)),
        };
        let steps_of =
            |turn| path.actions().iter().flatten().filter(move |(whose, _)| *whose == turn).map(|&(_, step)| step);
        let replayed = (0..2).filter_map(|turn| Some(replay(self.cards[turn]?, steps_of(turn).collect(), self.rules)));
        let upgrades = replayed.collect::<Result<Vec<_>, _>>()?;
        let stats = upgrades.iter().fold(Stats::default(), |sum, upgrade| sum.plus(upgrade.after.stats()));
        let cost = upgrades.iter().map(|upgrade| upgrade.cost).sum();
        if Duel::between(stats, self.target).winner() != Some(0) || cost != path.cost() {
            return Err(SolveError::Check("the upgrade".to_owned()));
        }
        Ok(Outcome::Solved(Plan { upgrades, cost }))
    }

    /// `None` if a statistic overflows.
    fn wins(&self, grades: [Grade; 2]) -> Option<bool> {
        let stats = |turn: usize| {
            self.cards[turn].map_or(Some(Stats::default()), |card| card.stats_at(grades[turn], self.rules).ok())
        };
        Some(Duel::between(stats(0)?.plus(stats(1)?), self.target).winner() == Some(0))
    }

    /// Levels never lose a contest, so bisection finds the first that wins in each category. Those
    /// that are still to buy cost at least the lowest price at which they can be bought and kept.
    fn estimate(&self, [first, second]: [Grade; 2]) -> Option<u64> {
        let (mut least, mut promotions, mut level_price) = (None, 0, u32::MAX);
        for (category, rules) in self.rules.categories.iter().enumerate().skip(second.category) {
            if least.is_some_and(|least| least <= promotions) {
                break;
            }
            let keeps = self.rules.promotion_keeps_level;
            level_price = if keeps { level_price.min(rules.level_price) } else { rules.level_price };
            let owned = if keeps || category == second.category { second.level.min(rules.max_level) } else { 0 };
            let may_win = |level| self.wins([first, Grade { category, level }]) != Some(false);
            let (mut low, mut high) = (owned, rules.max_level);
            if may_win(high) {
                while low < high {
                    let middle = low.midpoint(high);
                    (low, high) = if may_win(middle) { (low, middle) } else { (middle + 1, high) };
                }
                let cost = promotions + u64::from(low - owned) * u64::from(level_price);
                least = Some(least.map_or(cost, |least: u64| least.min(cost)));
            }
            promotions += u64::from(rules.promotion_price);
        }
        least
    }
}

impl StateSpace for Ladder<'_> {
    type State = State;
    /// Whose step it is; `None` passes on to the second card.
    type Action = Option<(usize, Step)>;
    type Cost = u64;

    fn successors(&self, &(grades, turn): &State, mut emit: impl FnMut(Self::Action, State, u64)) {
        let (Grade { category, level }, categories) = (grades[turn], &self.rules.categories);
        let mut offer = |step, grade, price: u32| {
            let mut grades = grades;
            grades[turn] = grade;
            emit(Some((turn, step)), (grades, turn), price.into());
        };
        if level < categories[category].max_level {
            offer(Step::Level, Grade { category, level: level + 1 }, categories[category].level_price);
        }
        if let Some(next) = categories.get(category + 1) {
            let level = if self.rules.promotion_keeps_level { level.min(next.max_level) } else { 0 };
            offer(Step::Promotion, Grade { category: category + 1, level }, categories[category].promotion_price);
        }
        if turn == 0 {
            emit(None, (grades, 1), 0);
        }
    }
}

fn replay(card: &Card, steps: Vec<Step>, rules: &Rules) -> Result<Upgrade, InputError> {
    let (mut grade, mut cost) = (card.grade(), 0);
    for step in &steps {
        let prices = &rules.categories[grade.category];
        match step {
            Step::Level => (grade.level, cost) = (grade.level + 1, cost + u64::from(prices.level_price)),
            Step::Promotion => {
                (grade.category, cost) = (grade.category + 1, cost + u64::from(prices.promotion_price));
                grade.level = rules.categories[grade.category].max_level.min(grade.level)
                    * u32::from(rules.promotion_keeps_level);
            }
        }
    }
    Ok(Upgrade { before: card.clone(), after: card.at(grade, rules)?, steps, cost })
}
