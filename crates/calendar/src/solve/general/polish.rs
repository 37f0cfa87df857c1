//! Shares out the incumbent's times, pitches, duties and rests as evenly as its score allows.

use search_core::local::Random;

use super::annealing::{Annealing, Run};
use super::tables::Tables;
use super::timetable::Timetable;
use super::{season, start, worker};
use crate::lower::Tier;
use crate::solve::search::Search;

/// The temperatures of each run, in units of fairness, and its attempts for each game. The first is a quick descent.
const RUNS: [((f64, f64), u64); 3] = [((2.0, 0.5), 200), ((8.0, 1.0), 1500), ((6.0, 1.0), 3000)];
/// The share of the time for times and rests. The rest is for pitches and duties.
const TIME_SHARE: f64 = 0.7;

pub fn polish(search: &Search<'_>) {
    let Some(best) = search.state().best.clone() else { return };
    let problem = search.problem;
    let tables = problem.has(Tier::Fairness).then(|| Tables::down_to(problem, Tier::Fairness));
    let mut random = Random::new(search.options.seed);
    let timetable = tables
        .as_ref()
        .and_then(|tables| Some(Timetable::new(tables, start::complete(tables, &best.entries, &mut random)?)));
    let Some(timetable) = timetable.filter(|timetable| timetable.record.is_some()) else {
        return search.replace(best.entries);
    };
    let mut annealing = Annealing::new(timetable, random.bits());
    // Rules in ASP might forbid another round or opponent, but cannot see the times.
    if problem.league.own_rules.is_some() {
        annealing.keep_rounds();
    }
    let clock = search.for_share(TIME_SHARE);
    for (temperatures, effort) in RUNS {
        // No gain in fairness may pay for breaking a rule.
        let level = (2.0 * worker::weights(problem, Tier::Fairness).0 / temperatures.0).max(8.0);
        let attempts = effort * best.entries.len() as u64;
        let run = Run {
            aim: Tier::Fairness,
            temperatures,
            levels: [level; 2],
            attempts,
            calendar: None,
            only_seating: false,
            rebooks: false,
            focus: 0.3,
            wants_any: false,
        };
        annealing.run(run, |_| clock.has_time());
        annealing.timetable.restore();
    }
    search.replace(season::entries(annealing.timetable.season.tables, &annealing.timetable.best));
}
