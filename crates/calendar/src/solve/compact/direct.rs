//! Seasons straight from the constructions, without clingo.

use search_core::local::Random;

use super::constraint::Constraint;
use super::context::Context;
use super::deviation::Table;
use super::round_robin::RoundRobin;
use super::seating::{self, is_about_venues, is_impartial};
use crate::SolveError;
use crate::model::Game;
use crate::solve::construct::{self, Construction};

/// The attempts that one seating gets at first, for each team.
pub const EFFORT_PER_TEAM: u64 = 150;

/// The constructions that no seating is needed to judge.
pub struct Plans {
    /// Those that meet every hard rule that treats all teams alike.
    pub whole: Vec<Construction>,
    /// Those whose venues do, though their opponents may not.
    pub venues: Vec<Construction>,
}

impl Plans {
    pub fn new(league: &RoundRobin) -> Self {
        /// Enough of each for any time limit.
        const WANTED: usize = 150;
        let impartial: Vec<_> =
            league.hard_constraints().filter(|constraint| is_impartial(league, constraint)).collect();
        let (venues, opponents): (Vec<_>, Vec<_>) =
            impartial.into_iter().partition(|constraint| is_about_venues(league, constraint));
        let mut plans = Self { whole: Vec::new(), venues: Vec::new() };
        for construction in Construction::all(league.shape) {
            let table = Table::new(league, construction.games(league.shape));
            let meets =
                |constraints: &[&Constraint]| constraints.iter().all(|constraint| table.deviation(constraint) == 0);
            if meets(&venues) {
                plans.venues.extend((plans.venues.len() < WANTED).then_some(construction));
                plans.whole.extend(meets(&opponents).then_some(construction));
            }
            if plans.whole.len() >= WANTED / 5 {
                break;
            }
        }
        plans
    }
}

/// Seats the teams in `construction`, and offers the result if it is valid. Returns it either way.
pub fn attempt(
    search: &Context<'_>,
    construction: Construction,
    effort: u64,
    seed: u64,
) -> Result<Vec<Game>, SolveError> {
    let league = search.league;
    let attempts = effort * EFFORT_PER_TEAM * league.teams.len() as u64;
    let seated = seating::seat(search, &construction.games(league.shape), |_| true, attempts, seed);
    if seated.faults == 0 {
        search.propose(&seated.games, "construction")?;
    }
    Ok(seated.games)
}

/// Without clingo to choose opponents, seats the teams in the template that has the fewest breaks.
pub fn attempt_template(search: &Context<'_>, random: &mut Random) -> Result<(), SolveError> {
    let league = search.league;
    let rows = construct::template(league.shape, random, &|| search.goes_on());
    let attempts = EFFORT_PER_TEAM * league.teams.len() as u64;
    let seated = seating::seat(search, &rows, |_| true, attempts, random.bits());
    search.propose(&seated.games, "construction").map(drop)
}
