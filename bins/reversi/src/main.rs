//! The `reversi` command.

mod analyse;
mod arena;
mod book;
mod calibrate;
mod coach;
mod convert;
mod games;
mod learn;
mod perft;
mod play;
mod protocol;
mod review;
mod selfplay;
mod setup;
mod solve;
mod standings;
mod submission;
mod tournament;
mod train;

use std::ffi::OsString;
use std::time::Instant;

use clap::Parser;
use cli_common::arguments::Completions;
use reversi::protocol::{Gtp, Nboard};

/// An Othello engine: play it, analyse with it, and enter it in tournaments
#[derive(Parser)]
#[command(name = "reversi", version, propagate_version = true, after_help = AFTER_HELP)]
enum Command {
    /// Play against the engine
    #[command(after_help = "Examples:\n  reversi play --level 3\n  reversi play saved.ggf --colour white")]
    Play(play::Play),
    /// Find the best moves in a position
    #[command(alias = "analyze", after_help = "Example:\n  reversi analyse f5d6c3d3c4 --lines 3 --time-limit 2")]
    Analyse(analyse::Analyse),
    /// Give each move of a game its loss in discs
    #[command(after_help = "Example:\n  reversi review game.ggf --html review.html")]
    Review(review::Review),
    /// Find where a player loses discs over many games, and set puzzles
    #[command(after_help = "Example:\n  reversi coach games.pgn --player Ann --html ann.html")]
    Coach(coach::Coach),
    /// Solve endgames exactly
    #[command(
        after_help = "Examples:\n  reversi solve positions.obf\n  reversi solve positions.obf --winner --all-moves"
    )]
    Solve(solve::Solve),
    /// Count the sequences of moves of some length
    #[command(after_help = "Example:\n  reversi perft 11")]
    Perft(perft::Perft),
    /// Write games or positions in another format
    #[command(after_help = "Example:\n  reversi convert WTH_2025.wtb -o games.pgn")]
    Convert(convert::Convert),
    /// Play a match between two players
    #[command(after_help = arena::EXAMPLES)]
    Match(arena::Arena),
    /// Score a match from its saved games, or join its shards
    #[command(after_help = "Example:\n  parallel reversi match level=7 level=8 --games 400 --shard {}/8 --resume -o \
         part-{}.ggf ::: $(seq 8)\n  reversi standings part-*.ggf")]
    Standings(standings::Standings),
    /// Answer one move of the course's tournament, in move.txt
    #[command(after_help = "Example:\n  reversi tournament state.txt black")]
    Tournament(tournament::Tournament),
    /// Write a folder to hand in to that tournament
    #[command(after_help = "Example:\n  reversi submission my_player")]
    Submission(submission::Submission),
    /// Speak the NBoard protocol to a GUI
    #[command(after_help = "Example:\n  printf 'set depth 8\\ngo\\n' | reversi nboard")]
    Nboard(protocol::Serve),
    /// Speak GTP to a GUI
    #[command(after_help = "Example:\n  echo 'genmove black' | reversi gtp --time-limit 0.5")]
    Gtp(protocol::Serve),
    /// Learn every combiner's weights from self-play
    #[command(after_help = "Example:\n  reversi train --games 20000 -o my.weights")]
    Train(train::Train),
    /// Play games for `train` to learn from, on as many machines as you like
    #[command(
        after_help = "Example:\n  parallel reversi selfplay --depth 6 --threads 1 --shard {}/8 -o part-{}.games ::: \
         $(seq 8)\n  reversi train part-*.games -o my.weights"
    )]
    Selfplay(selfplay::Record),
    /// Build or extend an opening book by deep search
    #[command(after_help = "Example:\n  reversi book --positions 500 --depth 12 -o my.book")]
    Book(book::Build),
    /// Measure what reading the clock costs, and how long stopping takes
    #[command(after_help = "Example:\n  reversi calibrate --runs 100")]
    Calibrate(calibrate::Calibrate),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(reversi completions bash)")]
    Completions(Completions),
}

const AFTER_HELP: &str = "\
A GAME is a file (positions, transcripts, shared text, PGN, GGF, SGF, JSON, CSV or WTHOR),
- for standard input, or the moves, the link or the position themselves.

Exit status: 0 answered, 1 a player failed, 2 bad input, 3 stopped";

/// A position that begins with `-` would be taken for a flag, so that empty square becomes a dot.
fn escape_position(argument: OsString) -> OsString {
    let is_position = |text: &&str| {
        text.starts_with('-') && text.len() >= 64 && !text[..text.floor_char_boundary(16)].contains(['=', '/'])
    };
    argument.to_str().filter(is_position).map_or(argument.clone(), |text| text.replacen('-', ".", 1).into())
}

fn main() {
    let started = Instant::now();
    cli_common::run(|| match Command::parse_from(std::env::args_os().map(escape_position)) {
        Command::Play(command) => command.run(),
        Command::Analyse(command) => command.run(),
        Command::Review(command) => command.run(),
        Command::Coach(command) => command.run(),
        Command::Solve(command) => command.run(),
        Command::Perft(command) => command.run(),
        Command::Convert(command) => command.run(),
        Command::Match(command) => command.run(),
        Command::Standings(command) => command.run(),
        Command::Tournament(command) => command.run(started),
        Command::Submission(command) => command.run(),
        Command::Nboard(command) => command.run(Nboard::new),
        Command::Gtp(command) => command.run(Gtp::new),
        Command::Train(command) => command.run(),
        Command::Selfplay(command) => command.run(),
        Command::Book(command) => command.run(),
        Command::Calibrate(command) => command.run(),
        Command::Completions(completions) => completions.run::<Command>(),
    })
}
