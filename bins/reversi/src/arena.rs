//! `reversi match`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, ensure};
use cli_common::arguments::{self, Json, Seed, TimeLimit};
use cli_common::file::{Checkpoint, Overwriting};
use cli_common::progress::Progress;
use cli_common::{Status, display, file, input, output};
use reversi::arena::{self, Match, Player, PlayerSpec};
use reversi::format::{self, Format};
use reversi::report::Standings;
use reversi::{Limits, Record, Shard};

use crate::{games, setup};

pub const EXAMPLES: &str = "\
Examples:
  reversi match eval=mlp,depth=4 eval=algebraic,depth=4 --games 100 -o games.ggf
  reversi match time=0.05 time=0.5                  against itself, with more time
  reversi match mcts,playouts=2000 level=2          Monte Carlo tree search
  reversi match time=mirror gtp:gtp-rhino
  reversi match level=8 'nboard@6:ntest x' --openings xot.txt

A player is gtp:COMMAND, nboard:COMMAND, nboard@DEPTH:COMMAND, or settings joined by commas:
eval=NAME, depth=N, exact=N, level=N, time=SECONDS, time=mirror (on average, the opponent's time),
threads=N, weights=FILE, book=FILE, book=none and full-width. It has one thread, and with no depth,
level or time, 0.1 seconds. With mcts it uses Monte Carlo tree search, and takes only playouts=N
or time, and threads.";

#[derive(clap::Args)]
#[command(mut_arg("time_limit", |flag| flag.help("Stop the match after this long")))]
#[command(mut_arg("seed", |flag| {
    flag.help("Decides the openings, and the slips of the low levels").default_value("0")
}))]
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
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    time_limit: TimeLimit,
    /// How long an outside program may take to answer
    #[arg(long = "patience", value_name = "SECONDS", default_value = "120", value_parser = arguments::seconds)]
    timeout: Duration,
    /// Save the games in this .ggf, .pgn or .txt file
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    overwriting: Overwriting,
    /// Play only part K of N of the openings; join the outputs with `reversi standings`
    #[arg(long, value_name = "K/N", requires = "output")]
    shard: Option<Shard>,
    #[command(flatten)]
    json: Json,
}

impl Arena {
    pub fn run(self) -> anyhow::Result<Status> {
        let watchdog = self.time_limit.watchdog();
        let format = self.output.as_deref().map(Format::of_path).transpose()?;
        ensure!(format != Some(Format::Obf), "an .obf file keeps no moves; save the match as .ggf, .pgn or .txt");
        ensure!(self.games.is_multiple_of(2), "--games must be even, since each opening is played with both colours");
        let names = [&self.first[..], &self.second[..]];
        let mut first = self.player(names[0]).context(self.first.clone())?;
        let mut second = self.player(names[1]).context(self.second.clone())?;
        let pairs = u64::from(self.games / 2);
        let all_openings = self.openings(pairs as usize)?;
        let shard = self.shard.unwrap_or_default();
        let own_pairs = (0..pairs).filter(|&pair| shard.contains(pair)).count();
        ensure!(own_pairs > 0, "shard {shard} gets none of the {}", display::counted(pairs, "opening"));
        file::check(&self.output, self.json.get())?;
        let resumable = |path: &Path| Checkpoint::resumable(path, self.overwriting, |_| false);
        let mut checkpoint = self.output.as_deref().map(resumable).transpose()?.unwrap_or_default();
        let read = |path: &Path| Ok((games::read_match(path)?, input::name_of(path)));
        let (earlier, earlier_name) = checkpoint.load(read)?.unwrap_or_default();

        let deadline = watchdog.limits().deadline();
        let mut openings = arena::openings_of_shard(all_openings, shard, &deadline);
        let used: Vec<_> = openings.by_ref().take(earlier.games.len().div_ceil(2)).collect();
        if let Some(stop) = deadline.reached() {
            // Giving up runs no destructors, so external engines are ended first.
            drop((first, second));
            cli_common::give_up(format_args!("{stop}"));
        }
        let earlier = earlier.resume(names, &used).context(earlier_name).context("cannot resume")?;
        drop(watchdog);
        let text = |played: &Match| format.map(|format| format::write(&played.games, format)).unwrap_or_default();
        let progress = Progress::steps((2 * own_pairs).saturating_sub(earlier.games.len()) as u64);
        let after_game = |so_far: &Match| {
            progress.advance();
            // Scoring takes longer as the match grows, so it is done less and less often.
            if so_far.games.len().is_multiple_of(1 + so_far.games.len() / 100) {
                progress.say(format!("{:.1}%", 100.0 * so_far.score().mean));
            }
            checkpoint.save_if_due(|| text(so_far));
        };
        let players = [(names[0], &mut *first as _), (names[1], &mut *second as _)];
        let played =
            earlier.play(players, used.into_iter().chain(openings), &Limits::none().until(&deadline), after_game);
        drop(progress);
        if let Some(path) = self.output.as_deref().filter(|_| !played.games.is_empty()) {
            file::write(path, text(&played))?;
            checkpoint.discard();
        }
        let mut status = if played.games.is_empty() { Status::Stopped } else { Status::Answered };
        if let Some(failure) = &played.failure {
            output::notice(format_args!("the match ended early: {failure}"));
            status = Status::Refuted;
        }
        self.json.print(&Standings::new(&played, names))?;
        Ok(status)
    }

    fn player(&self, text: &str) -> anyhow::Result<Box<dyn Player>> {
        Ok(PlayerSpec::parse(text, self.seed.get(), setup::read_weights, setup::read_book)?.start(self.timeout)?)
    }

    fn openings(&self, count: usize) -> anyhow::Result<Box<dyn Iterator<Item = Record>>> {
        Ok(match &self.openings {
            Some(path) => Box::new(arena::spread_openings(games::read(path)?, count, self.seed.get())?),
            None => Box::new(arena::even_openings(count, self.seed.get())),
        })
    }
}
