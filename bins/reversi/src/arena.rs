//! `reversi match`.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use cli_common::progress::Progress;
use cli_common::{Status, arguments, file, output, table};
use reversi::arena::{self, Match};
use reversi::{Record, Shard};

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

/// A kill loses at most this much of a match.
const BETWEEN_SAVES: Duration = Duration::from_secs(10);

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
    /// Go on after the games that the .ggf or .pgn output has already
    #[arg(long, requires = "output")]
    resume: bool,
    /// Play only part K of N of the openings; join the outputs with `reversi standings`
    #[arg(long, value_name = "K/N", requires = "output")]
    shard: Option<Shard>,
    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
}

impl Arena {
    pub fn run(self) -> anyhow::Result<Status> {
        file::check_outputs(&self.output, &self.openings)?;
        let format = self.output.as_deref().map(games::format_of).transpose()?;
        ensure!(self.games.is_multiple_of(2), "--games must be even, since each opening is played with both colours");
        let (mut first, mut second) = (
            players::player(&self.first, self.seed, self.patience).context(self.first.clone())?,
            players::player(&self.second, self.seed, self.patience).context(self.second.clone())?,
        );
        let (openings, names) = (self.openings()?, [&self.first[..], &self.second[..]]);
        let earlier = match self.output.as_deref().filter(|path| self.resume && path.exists()) {
            Some(path) => read_match([path])?,
            None => Match::default(),
        };
        ensure!(
            earlier.begins(names, &openings),
            "cannot resume: the output has games of other players or openings, or names no players"
        );
        let save = |played: &Match| match self.output.as_ref().zip(format).filter(|_| !played.games.is_empty()) {
            Some((path, format)) => file::write(path, format::write(&played.games, format)),
            None => Ok(()),
        };
        let (progress, mut last_saved) =
            (Progress::steps((2 * openings.len() - earlier.games.len()) as u64), Instant::now());
        let limits = cli_common::limits(self.time_limit);
        let played = earlier.play([(names[0], &mut *first), (names[1], &mut *second)], &openings, &limits, |so_far| {
            progress.advance();
            progress.say(format!("{:.1}%", 100.0 * so_far.score().mean));
            // A failure here is met again, and reported, by the last write.
            if last_saved.elapsed() >= BETWEEN_SAVES
                && self.output.as_deref().is_some_and(|path| path.is_file() || !path.exists() && path != "-")
            {
                (_, last_saved) = (save(so_far), Instant::now());
            }
        });
        drop(progress);
        save(&played)?;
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

    fn openings(&self) -> anyhow::Result<Vec<Record>> {
        let (pairs, shard) = (self.games as usize / 2, self.shard.unwrap_or_default());
        let openings = match self.openings.as_deref().map(games::read).transpose()? {
            Some(all) if all.len() < pairs => {
                bail!("{} games need {pairs} openings, and the file has {}", self.games, all.len())
            }
            Some(all) => (0..pairs)
                .map(|pair| {
                    all[(pair * all.len() / pairs + (self.seed % all.len() as u64) as usize) % all.len()].clone()
                })
                .collect(),
            None => arena::even_openings(pairs, self.seed),
        };
        let own: Vec<_> =
            (0..).zip(openings).filter(|&(pair, _)| shard.contains(pair)).map(|(_, opening)| opening).collect();
        ensure!(!own.is_empty(), "shard {shard} gets none of the {}", table::counted(pairs, "opening"));
        Ok(own)
    }
}
