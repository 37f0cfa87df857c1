//! `mastermind compare`.

use clap::ValueEnum;
use cli_common::progress::Progress;
use cli_common::{Status, arguments, display, output};
use mastermind::{Game, Outcome, Record};
use serde_json::json;

use crate::setup::{Casting, Name, Size};

const HARDEST_SHOWN: usize = 3;

#[derive(clap::Args)]
pub struct Compare {
    /// Who plays; may be repeated [default: everyone]
    #[arg(long = "player", value_name = "PLAYER", value_enum, value_delimiter = ',', ignore_case = true)]
    players: Vec<Name>,
    /// Decides the novice's hunches
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    time: arguments::SharedTime,
    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    size: Size,
    #[command(flatten)]
    casting: Casting,
}

impl Compare {
    pub fn run(self) -> anyhow::Result<Status> {
        let watchdog = self.time.watchdog();
        let game = self.size.game()?;
        let names = if self.players.is_empty() { Name::value_variants() } else { &self.players };
        let mut shares = watchdog.into_shares(names.len(), self.time.each(None));
        let mut records = Vec::new();
        for &name in names {
            let limits = shares.next_run();
            let deadline = limits.deadline();
            let Some(player) = self.casting.player(name, &game, self.seed, limits.clone())? else { continue };
            let progress = Progress::spinner(format!("{} is playing", name.text()));
            let outcome = player.record(&game, self.casting.tries(), self.casting.threads(), &limits.until(&deadline));
            drop(progress);
            match outcome {
                Outcome::Stopped(stop) => output::notice(format_args!("{} is left out, because {stop}", name.text())),
                finished => records.extend(finished.solved().map(|record| (name.text(), record))),
            }
        }
        if self.json {
            let describe = |(name, record): &(String, Record)| {
                let (tally, beats) = (
                    record.tally(),
                    records.iter().map(|(other, theirs)| (other.clone(), record.beats(theirs).into())),
                );
                json!({
                    "name": name,
                    "games": record.games().len(),
                    "wins": tally.wins(),
                    "total": tally.total(),
                    "worst": tally.worst(),
                    "histogram": tally.histogram,
                    "hardest": hardest(&game, record),
                    "beats": beats.collect::<serde_json::Map<_, _>>(),
                })
            };
            output::json(&json!({ "players": records.iter().map(describe).collect::<Vec<_>>() }))?;
        } else if !records.is_empty() {
            print(&game, &records)?;
        }
        Ok(if records.is_empty() { Status::Stopped } else { Status::Answered })
    }
}

fn hardest(game: &Game, record: &Record) -> Vec<String> {
    record.hardest(HARDEST_SHOWN).iter().map(|played| game.rules().signs(game.pegs(played.secret))).collect()
}

fn print(game: &Game, records: &[(String, Record)]) -> anyhow::Result<()> {
    for (name, record) in records {
        output::line(format_args!("{name}\n{}\n", display::histogram(&record.tally())))?;
    }
    let row = |(name, record): &(String, Record)| {
        let tally = record.tally();
        let [wins, lost, total, worst] = [tally.wins(), tally.lost, tally.total(), tally.worst()].map(display::count);
        [name.clone(), wins, lost, display::mean(&tally), total, worst, hardest(game, record).join(" ")]
    };
    output::line(display::table(
        &["Player", ">Won", ">Lost", ">Mean of wins", ">Total", ">Worst", "Hardest secrets"],
        records.iter().map(row),
    ))?;
    if records.len() > 1 {
        let titles: Vec<String> = records.iter().map(|(name, _)| format!(">{name}")).collect();
        let header: Vec<&str> = std::iter::once("Sooner than").chain(titles.iter().map(String::as_str)).collect();
        let row = |(name, record): &(String, Record)| {
            let cell = |(other, theirs): &(String, Record)| {
                if other == name { "-".to_owned() } else { display::count(record.beats(theirs)) }
            };
            std::iter::once(name.clone()).chain(records.iter().map(cell)).collect::<Vec<_>>()
        };
        output::line(format_args!(
            "\nHead to head: the secrets that each row finds sooner than each column.\n{}",
            display::table(&header, records.iter().map(row))
        ))?;
    }
    Ok(())
}
