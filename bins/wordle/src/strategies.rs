//! What the commands that play chains share.

use wordle::chain::Chain;

pub const ASSIGNMENT: &str = "tried,right,wrong-place,not-found";
#[derive(clap::Args)]
pub struct Settings {
    /// The turns after which a game is lost
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u16).range(1..=1000))]
    pub max_guesses: u16,
    /// Pick among equal words at random, rather than the first
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Print one JSON object instead
    #[arg(long)]
    pub json: bool,
}

impl Settings {
    pub fn seeded(&self, chain: Chain) -> Chain {
        self.seed.into_iter().fold(chain, Chain::seed)
    }
}
