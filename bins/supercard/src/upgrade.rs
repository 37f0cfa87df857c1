//! `supercard upgrade`.

use anyhow::{bail, ensure};
use cli_common::display::{count, counted, table as render};
use cli_common::progress::Progress;
use cli_common::{Status, output};
use serde_json::{Value, json};
use supercard::upgrade::{self, Plan, Step};
use supercard::{Card, Duel, Outcome, Rules, Stats};

use crate::cards::describe;
use crate::duel::score;
use crate::table::{self, Files, Opponents, Patience, names};

pub const EXAMPLES: &str = "\
Examples:
  supercard upgrade \"John Cena@Titan:20\" --card \"Rookie Rex\" --level-price 10 --promotion-price 200
  supercard upgrade \"John Cena@Neon\" --collection mine.csv       whichever card is cheapest
  supercard upgrade --field rivals.csv --collection mine.csv     a card of its own for each opponent
  supercard upgrade --duo \"John Cena\" \"La Marea\" --card \"Rookie Rex\" --card \"Mighty Moth\"";

const MOST_MEMORY: usize = 1 << 30;

#[derive(clap::Args)]
pub struct Upgrade {
    #[command(flatten)]
    opponents: Opponents,
    /// A card that may be upgraded; may be repeated [default: all of the collection]
    #[arg(long = "card", value_name = "CARD")]
    cards: Vec<String>,
    /// Two cards play as a duo against the two opponents
    #[arg(long)]
    duo: bool,
    /// The price of a level [default: 1, or as in --rules]
    #[arg(long, value_name = "PRICE", allow_negative_numbers = true)]
    level_price: Option<u32>,
    /// The price of a promotion [default: 1, or as in --rules]
    #[arg(long, value_name = "PRICE", allow_negative_numbers = true)]
    promotion_price: Option<u32>,
    #[command(flatten)]
    patience: Patience,
    #[command(flatten)]
    files: Files,
}

impl Upgrade {
    pub fn run(self) -> anyhow::Result<Status> {
        let watchdog = self.patience.watchdog();
        let table = self.files.load()?;
        let rules = self.level_price.into_iter().fold(table.rules.clone(), Rules::level_price);
        let rules = self.promotion_price.into_iter().fold(rules, Rules::promotion_price);
        let named = self.cards.iter().map(|text| table.own(text)).collect::<Result<Vec<_>, _>>()?;
        for (at, card) in named.iter().enumerate() {
            ensure!(
                named[..at].iter().all(|earlier| earlier.duo(card).is_ok()),
                "{} is named twice, and can play only once",
                card.name()
            );
        }
        let cards = if named.is_empty() { table.pool(None)? } else { named };
        let opponents = self.opponents.or_example(&table, 1 + usize::from(self.duo))?;
        let (progress, limits) = (Progress::spinner("searching"), watchdog.limits().max_memory(MOST_MEMORY));
        let targets = if self.duo { table::duos(&opponents)? } else { opponents.iter().map(Card::stats).collect() };
        let outcome = match (self.duo, &cards[..], &targets[..]) {
            (false, ..) => upgrade::line_up(&cards, &targets, &rules, &limits)?,
            (true, [first, second], &[target]) => upgrade::duo([first, second], target, &rules, &limits)?,
            (true, ..) => bail!("--duo takes two opponents, and --card twice"),
        };
        drop((progress, watchdog));

        let duels = outcome.as_ref().solved().map_or(Ok(Vec::new()), |plan| duels(plan, &targets))?;
        match &outcome {
            _ if self.files.json => output::json(&to_json(&outcome, &duels))?,
            Outcome::Solved(plan) => output::line(report(plan, &opponents, &duels, self.duo))?,
            Outcome::Unsolvable => output::line("No levels or promotions are enough: proved.")?,
            Outcome::Stopped(_) => output::line("Stopped without a plan. One may still exist.")?,
        }
        Ok(Status::from(&outcome))
    }
}

/// The duel of each upgrade; those of a duo share one.
fn duels(plan: &Plan, targets: &[Stats]) -> anyhow::Result<Vec<Duel>> {
    Ok(match (&plan.upgrades[..], targets) {
        ([first, second], &[target]) => vec![Duel::between(first.after.duo(&second.after)?, target); 2],
        (upgrades, _) => upgrades
            .iter()
            .zip(targets)
            .map(|(upgrade, &target)| Duel::between(upgrade.after.stats(), target))
            .collect(),
    })
}

fn step_name(step: Step) -> &'static str {
    if step == Step::Level { "level" } else { "promotion" }
}

fn is_estimate(plan: &Plan) -> bool {
    plan.upgrades.iter().any(|upgrade| upgrade.after.is_estimate())
}

fn to_json(outcome: &Outcome<Plan>, duels: &[Duel]) -> Value {
    let plan = outcome.as_ref().solved();
    let upgrades = plan.iter().flat_map(|plan| &plan.upgrades).zip(duels).map(|(upgrade, duel)| {
        let steps: Vec<_> = upgrade.steps.iter().copied().map(step_name).collect();
        json!({
            "before": describe(&upgrade.before),
            "after": describe(&upgrade.after),
            "steps": steps,
            "cost": upgrade.cost,
            "wins": duel.wins(),
        })
    });
    json!({
        "outcome": outcome.name(),
        "optimal": plan.is_some_and(|plan| !is_estimate(plan)),
        "estimate": plan.is_some_and(is_estimate),
        "cost": plan.map(|plan| plan.cost),
        "upgrades": upgrades.collect::<Value>(),
    })
}

fn report(plan: &Plan, opponents: &[Card], duels: &[Duel], is_duo: bool) -> String {
    let row = |((upgrade, opponent), &duel): ((&upgrade::Upgrade, &Card), &Duel)| {
        let runs: Vec<_> =
            upgrade.steps.chunk_by(|a, b| a == b).map(|run| counted(run.len(), step_name(run[0]))).collect();
        let steps = if runs.is_empty() { "nothing".to_owned() } else { runs.join(", ") };
        let after = format!(
            "{}:{}{}",
            upgrade.after.category(),
            upgrade.after.grade().level,
            if upgrade.after.is_estimate() { " (estimate)" } else { "" }
        );
        [
            upgrade.before.to_string(),
            steps,
            after,
            count(upgrade.cost),
            score(duel),
            if is_duo { names(opponents) } else { opponent.to_string() },
        ]
    };
    let rows = render(
        &["Card", "Buy", "Becomes", ">Cost", ">Wins", "Against"],
        plan.upgrades.iter().zip(opponents).zip(duels).map(row),
    );
    let standing = if is_estimate(plan) {
        "the cheapest by estimates from printed statistics, so a close contest may go the other way"
    } else {
        "checked, and proved cheapest"
    };
    format!("{rows}\n\nCost {}: {standing}.", count(plan.cost))
}
