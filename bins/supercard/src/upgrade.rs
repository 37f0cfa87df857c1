//! `supercard upgrade`.

use anyhow::bail;
use cli_common::Status;
use cli_common::arguments::TimeLimit;
use cli_common::progress::Progress;
use supercard::advice;
use supercard::report::UpgradeReport;

use crate::files::{Files, Opponents};

pub const EXAMPLES: &str = "\
Examples:
  supercard upgrade \"John Cena@Titan:20\" --card \"Rookie Rex\" --level-price 10 --promotion-price 200
  supercard upgrade \"John Cena@Neon\" --collection mine.csv       whichever card is cheapest
  supercard upgrade --field rivals.csv --collection mine.csv     a card of its own for each opponent
  supercard upgrade --duo \"John Cena\" \"La Marea\" --card \"Rookie Rex\" --card \"Mighty Moth\"";

#[derive(clap::Args)]
#[command(mut_arg("time_limit", |flag| flag.help("Stop after this long")))]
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
    time_limit: TimeLimit,
    #[command(flatten)]
    files: Files,
}

impl Upgrade {
    pub fn run(self) -> anyhow::Result<Status> {
        let watchdog = self.time_limit.watchdog();
        let table = self.files.load()?;
        let mut rules = table.rules().clone();
        if let Some(price) = self.level_price {
            rules = rules.level_price(price);
        }
        if let Some(price) = self.promotion_price {
            rules = rules.promotion_price(price);
        }
        let cards = table.own_or_pool(&self.cards)?;
        let opponents = self.opponents.or_example(&table, if self.duo { 2 } else { 1 })?;

        let progress = Progress::spinner("searching");
        let limits = watchdog.limits();
        let report = if !self.duo {
            UpgradeReport::line_up(&cards, &opponents, &rules, &limits)?
        } else if let (Some(cards), Some(opponents)) = (cards.as_array(), opponents.as_array()) {
            UpgradeReport::duo(cards, opponents, &rules, &limits)?
        } else {
            // An opponent without a partner has a more exact message.
            advice::pair_up(&opponents)?;
            bail!("--duo takes two opponents, and --card twice");
        };
        drop(progress);
        drop(watchdog);
        self.files.json.print(&report)?;
        Ok(Status::from(&report.outcome))
    }
}
