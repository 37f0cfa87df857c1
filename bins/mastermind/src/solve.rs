//! `mastermind solve`.

use cli_common::arguments::{Json, Seed, TimeLimit};
use cli_common::{Status, output};
use mastermind::PlayerKind;
use mastermind::report::Solution;

use crate::setup::{self, PlayerFlags, Size};

const SEED_HELP: &str = "Decides the novice's hunches, and the secret if none is given";
const TIME_HELP: &str = "Stop after this long [default: 30 for the optimal player's search, and otherwise any]";

#[derive(clap::Args)]
#[command(mut_arg("seed", |flag| flag.help(SEED_HELP).default_value("0")))]
#[command(mut_arg("time_limit", |flag| flag.help(TIME_HELP)))]
pub struct Solve {
    /// Colours by name or by digit [default: one drawn by the seed]
    secret: Vec<String>,
    /// Who guesses
    #[arg(long, default_value = "expert", ignore_case = true, value_parser = setup::player_parser())]
    player: PlayerKind,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    time: TimeLimit,
    #[command(flatten)]
    json: Json,
    #[command(flatten)]
    size: Size,
    #[command(flatten)]
    flags: PlayerFlags,
}

impl Solve {
    pub fn run(self) -> anyhow::Result<Status> {
        let watchdog = self.time.watchdog();
        let game = self.size.game_with(&self.secret.join(" "))?;
        let rules = game.rules();
        let secret = if self.secret.is_empty() {
            let secret = game.drawn(self.seed.get());
            output::notice(format_args!("no secret was given, so this is an example: {}", rules.names(secret)));
            secret
        } else {
            rules.secret_from(&self.secret.join(" "))?
        };
        let setup = self.flags.setup()?.seed(self.seed.get());
        let limits = watchdog.into_limits();
        let deadline = limits.deadline();
        let solution = match setup::player(&setup, self.player, &game, &limits) {
            Some(player) => {
                mastermind::solve(&game, secret, &player, self.flags.tries.into(), &limits.until(&deadline))
            }
            None => Solution::unplayed(rules, secret),
        };
        self.json.print(&solution)?;
        Ok(if solution.is_won() { Status::Answered } else { Status::Stopped })
    }
}
