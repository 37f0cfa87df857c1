//! `reversi match`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, ensure};
use cli_common::file::{Checkpoint, Overwriting};
use cli_common::progress::Progress;
use cli_common::{Status, Watchdog, arguments, display, file, output};
use reversi::arena::{self, Match};
use reversi::{Limits, Record, Shard};

use crate::standings::{read_match, report};
use crate::{games, players};
use reversi::format;

pub const EXAMPLES: &str = "\
Examples:
  reversi match eval=mlp,depth=4 eval=algebraic,depth=4 --games 100 -o games.ggf
  reversi match time=0.05 time=0.5                  against itself, with more time
  reversi match time=mirror gtp:gtp-rhino
  reversi match level=8 'nboard@6:ntest x' --openings xot.txt

A player is gtp:COMMAND, nboard:COMMAND, nboard@DEPTH:COMMAND, or settings joined by commas:
eval=NAME, depth=N, exact=N, level=N, time=SECONDS, time=mirror (the opponent's mean time a move),
threads=N, weights=FILE, book=FILE, book=none and full-width. It has one thread, and with no depth,
level or time, 0.1 seconds.";

#[derive(clap::Args)]
pub struct Arena {
    /// The first player
    #[arg(default_value = "eval=patterns,depth=4")]
    first: String,
    /// The second player
    #[arg(default_value = "eval=mlp,depth=4")]
    second: String,
    /// The games, two from each opening
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u32).range(2..=1_000_000))]
    games: u32,
    /// Take the openings from this file, evenly spread [default: even ones of eight random moves]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Decides the openings, and the slips of the low levels
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Stop the match after this long
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// How long an outside program may take to answer
    #[arg(long, value_name = "SECONDS", default_value = "120", value_parser = arguments::seconds)]
    patience: Duration,
    /// Save the games in this .ggf, .pgn or .txt file
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    overwriting: Overwriting,
    /// Play only part K of N of the openings; join the outputs with `reversi standings`
    #[arg(long, value_name = "K/N", requires = "output")]
    shard: Option<Shard>,
    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
}

impl Arena {
    pub fn run(self) -> anyhow::Result<Status> {
        let watchdog = Watchdog::start(self.time_limit);
        let format = self.output.as_deref().map(games::format_of).transpose()?;
        ensure!(self.games.is_multiple_of(2), "--games must be even, since each opening is played with both colours");
        let (mut first, mut second) = (
            players::player(&self.first, self.seed, self.patience).context(self.first.clone())?,
            players::player(&self.second, self.seed, self.patience).context(self.second.clone())?,
        );
        let names = [&self.first[..], &self.second[..]];
        let all_openings = self.openings()?;
        let (pairs, shard) = (u64::from(self.games / 2), self.shard.unwrap_or_default());
        let own_pairs = (0..pairs).filter(|&pair| shard.contains(pair)).count();
        ensure!(own_pairs > 0, "shard {shard} gets none of the {}", display::counted(pairs, "opening"));
        file::check(&self.output, self.json)?;
        let checkpoint = self.output.as_deref().map(|path| Checkpoint::resumable(path, self.overwriting, |_| false));
        let mut checkpoint = checkpoint.transpose()?.unwrap_or_default();
        let earlier = checkpoint.load(read_match)?.unwrap_or_default();

        let deadline = watchdog.limits().deadline();
        let in_time = (0..pairs).take_while(|_| deadline.reached().is_none()).zip(all_openings);
        let mut openings = in_time.filter(|&(pair, _)| shard.contains(pair)).map(|(_, opening)| opening);
        let used: Vec<_> = openings.by_ref().take(earlier.games.len().div_ceil(2)).collect();
        ensure!(
            earlier.begins(names, &used) || deadline.reached().is_some(),
            "cannot resume: the output has games of other players or openings, or names no players"
        );
        let text = |played: &Match| format.map(|format| format::write(&played.games, format)).unwrap_or_default();
        let progress = Progress::steps((2 * own_pairs).saturating_sub(earlier.games.len()) as u64);
        if let Some(stop) = deadline.reached() {
            drop((first, second));
            cli_common::give_up(format_args!("{stop}"));
        }
        drop(watchdog);
        let players = [(names[0], &mut *first as _), (names[1], &mut *second as _)];
        let played =
            earlier.play(players, used.into_iter().chain(openings), &Limits::none().until(&deadline), |so_far| {
                progress.advance();
                // Scoring takes longer as the match grows.
                if so_far.games.len().is_multiple_of(1 + so_far.games.len() / 100) {
                    progress.say(format!("{:.1}%", 100.0 * so_far.score().mean));
                }
                checkpoint.save_if_due(|| text(so_far));
            });
        drop(progress);
        if let Some(path) = self.output.as_deref().filter(|_| !played.games.is_empty()) {
            file::write(path, text(&played))?;
            checkpoint.discard();
        }
        played.failure.iter().for_each(|failure| output::notice(format_args!("the match ended early: {failure}")));
        report(&played, names, self.json)?;
        Ok(if played.failure.is_some() {
            Status::Refuted
        } else if played.games.is_empty() {
            Status::Stopped
        } else {
            Status::Answered
        })
    }

    /// Those of all the shards.
    fn openings(&self) -> anyhow::Result<Box<dyn Iterator<Item = Record>>> {
        let Some(path) = &self.openings else { return Ok(Box::new(arena::even_openings_lazily(self.seed))) };
        let all = games::read(path)?;
        let pairs = self.games as usize / 2;
        ensure!(all.len() >= pairs, "{} games need {pairs} openings, and the file has {}", self.games, all.len());
        let first = (self.seed % all.len() as u64) as usize;
        Ok(Box::new((0..pairs).map(move |pair| all[(pair * all.len() / pairs + first) % all.len()].clone())))
    }
}
