//! `mastermind compare`.

use cli_common::arguments::{Json, Seed, SharedTime};
use cli_common::progress::Progress;
use cli_common::{Status, output};
use mastermind::PlayerKind;
use mastermind::compare::{self, Options};

use crate::setup::{PlayerFlags, Size, player_parser};

#[derive(clap::Args)]
#[command(mut_arg("seed", |flag| flag.help("Decides the novice's hunches").default_value("0")))]
pub struct Compare {
    /// Who plays; may be repeated [default: everyone]
    #[arg(long = "player", value_name = "PLAYER", value_delimiter = ',')]
    #[arg(ignore_case = true, value_parser = player_parser())]
    players: Vec<PlayerKind>,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    time: SharedTime,
    #[command(flatten)]
    json: Json,
    #[command(flatten)]
    size: Size,
    #[command(flatten)]
    flags: PlayerFlags,
}

impl Compare {
    pub fn run(self) -> anyhow::Result<Status> {
        let watchdog = self.time.watchdog();
        let game = self.size.game()?;
        let players = if self.players.is_empty() { PlayerKind::ALL } else { &self.players };
        let setup = self.flags.setup()?.seed(self.seed.get());
        let options = Options::default().setup(setup).limits(watchdog.into_limits()).time_each(self.time.each(None));
        let progress = Progress::spinner("");
        let comparison = compare::run(&game, players, &options, |stage| progress.say(stage.to_string()));
        drop(progress);
        comparison.left_out.iter().for_each(output::notice);
        if self.json.get() || !comparison.players.is_empty() {
            self.json.print(&comparison)?;
        }
        Ok(if comparison.players.is_empty() { Status::Stopped } else { Status::Answered })
    }
}
