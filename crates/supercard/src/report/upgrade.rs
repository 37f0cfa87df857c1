//! An upgrade plan, with the duels that it wins.

use std::fmt;

use common::display::{count, counted, table};
use common::serialize::outcome_name;
use search_core::{Limits, Outcome};
use serde::Serialize;

use super::cards::estimate_mark;
use super::duel::score;
use crate::upgrade::{self, Plan, Step};
use crate::{Card, Duel, Rules, SolveError, card};

/// The cheapest upgrades that win, or the reason why there are none.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct UpgradeReport {
    /// How the search ended. It serializes as its name.
    #[serde(serialize_with = "outcome_name")]
    pub outcome: Outcome<()>,
    /// Whether there is a plan that is proved cheapest, without relying on estimated statistics.
    pub optimal: bool,
    /// Whether the plan relies on statistics that are [estimates](Card::is_estimate).
    pub estimate: bool,
    /// The price of the plan, if there is one.
    pub cost: Option<u64>,
    /// What to do to each card.
    pub upgrades: Vec<UpgradeRow>,
}

/// The upgrade of one card, and the duel that follows.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct UpgradeRow {
    /// The card as it is.
    pub before: Card,
    /// The card after the steps.
    pub after: Card,
    /// The steps, in order.
    pub steps: Vec<Step>,
    /// Their price.
    pub cost: u64,
    /// The number of contests that each side then takes.
    pub wins: [u32; 2],
    /// The opposing card or duo.
    #[serde(skip)]
    pub against: Vec<Card>,
}

impl UpgradeReport {
    /// Finds the cheapest way to beat each of `opponents` with a different one of `cards`.
    ///
    /// # Errors
    /// As [`upgrade::line_up`].
    pub fn line_up(cards: &[Card], opponents: &[Card], rules: &Rules, limits: &Limits) -> Result<Self, SolveError> {
        let outcome = upgrade::line_up(cards, &card::stats_of(opponents), rules, limits)?;
        let mut rows = Vec::new();
        for (upgrade, opponent) in upgrades(&outcome).iter().zip(opponents) {
            let duel = Duel::between(upgrade.after.stats(), opponent.stats());
            rows.push(UpgradeRow::new(upgrade, duel, vec![opponent.clone()]));
        }
        Ok(Self::new(outcome, rows))
    }

    /// Finds the cheapest way for the duo `cards` to beat the duo `opponents`.
    ///
    /// # Errors
    /// As [`upgrade::duo`], or if the opponents are one card twice.
    pub fn duo(cards: &[Card; 2], opponents: &[Card; 2], rules: &Rules, limits: &Limits) -> Result<Self, SolveError> {
        let target = opponents[0].duo(&opponents[1])?;
        let outcome = upgrade::duo(cards.each_ref(), target, rules, limits)?;
        let mut rows = Vec::new();
        if let [lead, partner] = upgrades(&outcome) {
            let duel = Duel::between(lead.after.duo(&partner.after)?, target);
            rows.extend([lead, partner].map(|upgrade| UpgradeRow::new(upgrade, duel, opponents.to_vec())));
        }
        Ok(Self::new(outcome, rows))
    }

    fn new(outcome: Outcome<Plan>, upgrades: Vec<UpgradeRow>) -> Self {
        let cost = outcome.as_ref().solved().map(|plan| plan.cost);
        let estimate = upgrades.iter().any(|row| row.after.is_estimate());
        Self { optimal: outcome.is_solved() && !estimate, outcome: outcome.map(drop), estimate, cost, upgrades }
    }
}

impl UpgradeRow {
    fn new(upgrade: &upgrade::Upgrade, duel: Duel, against: Vec<Card>) -> Self {
        let upgrade::Upgrade { before, after, steps, cost } = upgrade.clone();
        Self { before, after, steps, cost, wins: duel.wins(), against }
    }

    fn cells(&self) -> [String; 6] {
        let noun = |step| if step == Step::Level { "level" } else { "promotion" };
        let runs: Vec<_> = self.steps.chunk_by(|a, b| a == b).map(|run| counted(run.len(), noun(run[0]))).collect();
        let steps = if runs.is_empty() { "nothing".to_owned() } else { runs.join(", ") };
        let after = format!("{}:{}{}", self.after.category(), self.after.grade().level, estimate_mark(&self.after));
        [self.before.to_string(), steps, after, count(self.cost), score(self.wins), card::join(&self.against)]
    }
}

impl fmt::Display for UpgradeReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(cost) = self.cost else {
            return f.write_str(match self.outcome {
                Outcome::Unsolvable => "No levels or promotions are enough: proved.",
                _ => "Stopped without a plan. One may still exist.",
            });
        };
        let header = ["Card", "Buy", "Becomes", ">Cost", ">Wins", "Against"];
        let rows = table(&header, self.upgrades.iter().map(UpgradeRow::cells));
        let verdict = if self.estimate {
            "the cheapest by estimates from printed statistics, so a close contest may go the other way"
        } else {
            "checked, and proved cheapest"
        };
        write!(f, "{rows}\n\nCost {}: {verdict}.", count(cost))
    }
}

fn upgrades(outcome: &Outcome<Plan>) -> &[upgrade::Upgrade] {
    outcome.as_ref().solved().map_or(&[], |plan| &plan.upgrades)
}
