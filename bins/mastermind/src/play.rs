//! `mastermind play` and `mastermind assist`, the games with a person.

use cli_common::arguments::{Seed, TimeLimit};
use cli_common::{Status, input, output};
use mastermind::play::{Codebreaker, Codemaker};
use mastermind::{Limits, PlayerKind};

use crate::setup::{self, PlayerFlags, Size};

const TIME_HELP: &str =
    "The most time to think about one guess [default: 30 for the optimal player's search, and otherwise any]";

/// The limit is for each guess, since the person may take any time in between.
fn limits(time: TimeLimit) -> Limits {
    time.get().map_or(Limits::none(), |time| Limits::none().timeout(time))
}

/// The next line, or `None` if the person quits.
fn ask(prompt: &str) -> anyhow::Result<Option<String>> {
    Ok(input::prompt(prompt)?.filter(|line| !input::is_quit(line)))
}

#[derive(clap::Args)]
#[command(mut_arg("seed", |flag| flag.help("One seed always gives the same secret [default: a new one each time]")))]
#[command(mut_arg("time_limit", |flag| flag.help(TIME_HELP)))]
pub struct Play {
    #[command(flatten)]
    seed: Seed,
    /// Set the secret, for someone else to guess
    #[arg(long, conflicts_with = "seed")]
    secret: Option<String>,
    #[command(flatten)]
    time: TimeLimit,
    #[command(flatten)]
    size: Size,
    #[command(flatten)]
    flags: PlayerFlags,
}

impl Play {
    pub fn run(self) -> anyhow::Result<Status> {
        let game = self.size.game_with(self.secret.as_deref().unwrap_or_default())?;
        let secret = match &self.secret {
            Some(text) => game.rules().secret_from(text)?,
            None => game.drawn(self.seed.or_clock()),
        };
        let mut play = Codebreaker::new(&game, secret, &self.flags.setup()?);
        output::line(play.introduction())?;
        while let Some(prompt) = play.prompt() {
            let Some(line) = ask(&prompt)? else { break };
            output::line(play.enter(&line, &limits(self.time)))?;
        }
        if !play.is_won() {
            output::line(play.reveal())?;
        }
        Ok(Status::Answered)
    }
}

#[derive(clap::Args)]
#[command(mut_arg("seed", |flag| flag.help("Decides the novice's hunches").default_value("0")))]
#[command(mut_arg("time_limit", |flag| flag.help(TIME_HELP)))]
pub struct Assist {
    /// Who guesses
    #[arg(long, default_value = "expert", ignore_case = true, value_parser = setup::player_parser())]
    player: PlayerKind,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    time: TimeLimit,
    #[command(flatten)]
    size: Size,
    #[command(flatten)]
    flags: PlayerFlags,
}

impl Assist {
    pub fn run(self) -> anyhow::Result<Status> {
        let game = self.size.game()?;
        let limits = limits(self.time);
        let setup = self.flags.setup()?.seed(self.seed.get());
        let Some(player) = setup::player(&setup, self.player, &game, &limits) else { return Ok(Status::Stopped) };
        let mut play = Codemaker::new(&game, player, self.flags.tries.into());
        output::line(play.introduction())?;
        while let Some(prompt) = play.prompt(&limits) {
            let Some(line) = ask(&prompt)? else { return Ok(Status::Answered) };
            if let Some(reply) = play.enter(&line) {
                output::line(reply)?;
            }
        }
        output::line(play.ending())?;
        Ok(if play.is_found() { Status::Answered } else { Status::Stopped })
    }
}
