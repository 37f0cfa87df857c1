//! `portal generate`.

use std::path::PathBuf;

use cli_common::arguments::{Json, Seed, TimeLimit};
use cli_common::progress::Progress;
use cli_common::{Status, file, output};
use portal::Outcome;
use portal::generate::Recipe;
use portal::report::GenerateReport;

use crate::problem::{self, Switches};

pub const EXAMPLES: &str = "\
Examples:
  portal generate --moves 20 --seed 7 --output my.txt
  portal generate --moves 35 --hammer --bonus --rival";

#[derive(clap::Args)]
#[command(mut_arg("time_limit", |flag| {
    flag.help("Stop after this long, with the board that came nearest").default_value("30")
}))]
pub struct Arguments {
    /// The length of the shortest plan
    #[arg(long, value_name = "N", default_value_t = 12)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(Recipe::MAX_MOVES)))]
    moves: u32,
    /// No plan may win without taking the hammer
    #[arg(long, visible_alias = "needs-hammer")]
    hammer: bool,
    /// Some plan must win with the bonus
    #[arg(long)]
    bonus: bool,
    /// Put the rival on the board
    #[arg(long)]
    rival: bool,
    #[command(flatten)]
    switches: Switches,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    time_limit: TimeLimit,
    /// Write the board to this file
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    json: Json,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let watchdog = arguments.time_limit.watchdog();
    file::check(&arguments.output, arguments.json.get())?;
    let mut recipe = Recipe::new(arguments.moves).rules(arguments.switches.rules()?).seed(arguments.seed.get());
    if arguments.hammer {
        recipe = recipe.needs_hammer();
    }
    if arguments.bonus {
        recipe = recipe.allows_bonus();
    }
    if arguments.rival {
        recipe = recipe.has_rival();
    }
    let progress = Progress::spinner("annealing");
    let recipe = recipe.limits(problem::within_memory(watchdog.into_limits()));
    let generated =
        recipe.generate(|best| progress.say(format!("the nearest board so far takes {} tilts", best.moves)))?;
    drop(progress);

    let report = GenerateReport::from(&generated);
    let mut comment = arguments.command_line();
    if let Outcome::Stopped(stop) = report.outcome {
        output::notice(format_args!("{stop}: the nearest board {report}. Try a longer --time-limit or another --seed"));
        comment += &format!("; the nearest board {report}");
    }
    let text = format!("; {comment}\n{}", generated.board);
    // A board that does not fit the recipe is shown, but does not replace a file.
    let destination = arguments.output.as_ref().filter(|_| generated.fits);
    if let Some(path) = destination {
        file::write(path, &text)?;
    }
    if arguments.json.get() {
        output::json(&report)?;
    } else if destination.is_none() {
        output::print(text)?;
    }
    Ok(Status::from(&report.outcome))
}

impl Arguments {
    /// The command that makes this board again.
    fn command_line(&self) -> String {
        let flags = [(self.hammer, " --hammer"), (self.bonus, " --bonus"), (self.rival, " --rival")];
        let flags: String = flags.into_iter().filter_map(|(given, flag)| given.then_some(flag)).collect();
        let switches: String = self.switches.switches.iter().map(|switch| format!(" --rule {switch}")).collect();
        format!("portal generate --moves {}{flags}{switches} --seed {}", self.moves, self.seed.get())
    }
}
