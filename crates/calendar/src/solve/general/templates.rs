//! The best template for each shape of division, and the lower bound that finding it proves.

use std::collections::HashMap;
use std::time::Duration;

use search_core::local::Random;

use crate::builder::{Format, Mirroring, Team};
use crate::lower::Problem;
use crate::model::Game;
use crate::solve::compact::{self, RoundRobin};
use crate::solve::search::Search;
use crate::solve::shape::{self, Shape};
use crate::solve::{Options, bound, construct};
use crate::{League, SolveError};

/// In small divisions the bound by counting is often out of reach, and the compact engines soon find the true minimum.
const MAX_TEAMS_FOR_PROOF: usize = 8;
/// The most time for that, and the most of the time left.
const MAX_PROOF_TIME: Duration = Duration::from_millis(1500);
const MAX_PROOF_SHARE: f64 = 0.1;

/// For each shape, a round robin between its rows.
pub fn find(search: &Search<'_>, random: &mut Random) -> Result<HashMap<Shape, Vec<Game>>, SolveError> {
    let problem = search.problem;
    let divisions = &problem.league.divisions;
    let shapes = Shape::all(problem);
    let mut templates = HashMap::new();
    let mut min_breaks = bound::breaks(problem);
    for &shape in &shapes {
        if templates.contains_key(&shape) {
            continue;
        }
        let mut games = construct::template(shape, random, &|| search.goes_on());
        let alike: Vec<usize> =
            (0..shapes.len()).filter(|&at| shapes[at] == shape && divisions[at].is_compact).collect();
        let is_in_doubt = divisions.len() > 1 && !alike.is_empty() && shape::breaks_in(&games) > shape.min_breaks();
        if let Some((best, is_proved)) = if is_in_doubt { solve_alone(search, shape)? } else { None } {
            games = best;
            alike
                .into_iter()
                .filter(|_| is_proved)
                .for_each(|at| min_breaks[at] = min_breaks[at].max(shape::breaks_in(&games)));
        }
        templates.insert(shape, games);
    }
    search.raise_bound(bound::cost_of_breaks(problem, &min_breaks) + bound::cost_of_measures(problem));
    Ok(templates)
}

/// The season with the fewest breaks for one division by itself, and whether that is proved.
fn solve_alone(search: &Search<'_>, shape: Shape) -> Result<Option<(Vec<Game>, bool)>, SolveError> {
    let mirrored = shape
        .mirrored
        .map_or(Mirroring::Either, |is_wanted| if is_wanted { Mirroring::Always } else { Mirroring::Never });
    let format = Format::default().legs(shape.legs).phased(shape.phased).mirrored(mirrored);
    let format = format.least_gap(shape.least_gap).longest_run(shape.longest_run.min(shape.legs * shape.teams));
    let teams = (0..shape.teams).map(|row| Team::new(row.to_string()));
    let league = (shape.teams <= MAX_TEAMS_FOR_PROOF).then(|| League::builder().teams(teams).format(format).build());
    let Some(Ok(league)) = league else { return Ok(None) };
    let problem = Problem::new(&league, &[]);
    let Some(round_robin) = RoundRobin::of(&problem) else { return Ok(None) };
    let mut options = Options::default().seed(search.options.seed);
    options.time_limit = search.time_left().mul_f64(MAX_PROOF_SHARE).min(MAX_PROOF_TIME);
    let alone = search.for_time(options.time_limit).aside(&problem, &options);
    compact::solve(&alone, &round_robin)?;
    let state = alone.state();
    Ok(state.best.as_ref().map(|best| (best.entries.iter().map(|&(game, _)| game).collect(), state.is_proved)))
}
