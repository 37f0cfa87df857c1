//! Seasons built by formula, for the engines to start from.

mod canonical;
mod opponents;
mod petersen;

use std::collections::HashMap;

use search_core::local::Random;

use super::shape::{self, Shape};
use crate::lower::Problem;
use crate::model::{DivisionId, Game};
pub use canonical::{Construction, complementary_rows};
pub use opponents::{Pattern, Rounds, choose as choose_opponents};

/// The constructions whose venues are tried with other opponents, before one with more breaks is taken.
const MAX_VENUE_TRIALS: usize = 12;
const RESTARTS: usize = 30;

/// The games of each division, from the template of its shape. Teams that share a ground get complementary
/// home-away patterns where their divisions are alike. Games between divisions are left out.
pub fn season(problem: &Problem<'_>, templates: &HashMap<Shape, Vec<Game>>, random: &mut Random) -> Vec<Game> {
    let league = problem.league;
    let mut alike: Vec<(Shape, Vec<DivisionId>)> = Vec::new();
    let mut index = HashMap::new();
    let mut games = Vec::new();
    for (at, (shape, pinned)) in Shape::all(problem).into_iter().zip(shape::pinned_games(problem)).enumerate() {
        if pinned.len() == shape.legs * shape.teams * (shape.teams - 1) / 2 {
            games.extend(pinned);
            continue;
        }
        let group = *index.entry(shape).or_insert(alike.len());
        if group == alike.len() {
            alike.push((shape, Vec::new()));
        }
        alike[group].1.push(DivisionId(at));
    }
    for (shape, divisions) in alike {
        let rows = &templates[&shape];
        for (id, teams) in
            divisions.iter().zip(petersen::seat(problem, &divisions, &complementary_rows(shape.teams, rows), random))
        {
            let calendar = &league.calendars[league.divisions[*id].calendar];
            let used = calendar.min_rounds.min(shape.legs * shape.leg_length());
            // Each round is put in the middle of its share of a longer season.
            let spread = |round: usize| match league.divisions[*id].cross_meetings {
                0 => (2 * round + 1) * calendar.rounds.len() / (2 * used),
                _ => (2 * round + 1) * calendar.rounds.len() / (2 * calendar.min_rounds),
            };
            let kept = rows.iter().filter(|game| game.round < used);
            games.extend(kept.map(|game| Game {
                round: spread(game.round),
                home: teams[game.home],
                away: teams[game.away],
            }));
        }
    }
    games
}

/// A season of this shape with as few breaks as can be found, or else one that comes near to the shape.
pub fn template(shape: Shape, random: &mut Random, goes_on: &dyn Fn() -> bool) -> Vec<Game> {
    let all = Construction::all(shape);
    let mut trials = 0;
    for level in all.chunk_by(|a, b| a.breaks == b.breaks) {
        let fitting = level.iter().take_while(|_| goes_on()).map(|construction| construction.games(shape));
        let fitting = fitting.filter(|games| canonical::keeps_runs(shape, games));
        if let Some(games) = fitting.clone().find(|games| canonical::keeps_rematches(shape, games)) {
            return games;
        }
        for games in fitting.take(if Pattern::suits(shape) && shape.legs > 1 { MAX_VENUE_TRIALS - trials } else { 0 }) {
            trials += 1;
            if let Some(games) =
                opponents::choose(shape, &Pattern::of_rows(shape.teams, &games), &games, RESTARTS, random)
            {
                return games;
            }
        }
    }
    all[0].games(shape)
}
