//! Seasons straight from the constructions, without clingo.

use super::construction::Construction;
use super::search::Search;
use super::seating::{self, is_about_venues, is_impartial};
use crate::check::Ledger;
use crate::rules::{Constraint, Game};
use crate::{League, SolveError};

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
    pub fn new(league: &League) -> Self {
        /// Enough of each for any time limit.
        const WANTED: usize = 150;
        let impartial: Vec<_> =
            league.hard_constraints().filter(|constraint| is_impartial(league, constraint)).collect();
        let (venues, opponents): (Vec<_>, Vec<_>) =
            impartial.into_iter().partition(|constraint| is_about_venues(league, constraint));
        let mut plans = Self { whole: Vec::new(), venues: Vec::new() };
        for construction in Construction::all(league) {
            let ledger = Ledger::new(league, &construction.games(league));
            let meets =
                |constraints: &[&Constraint]| constraints.iter().all(|constraint| ledger.deviation(constraint) == 0);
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
    search: &Search<'_>,
    construction: Construction,
    effort: u64,
    seed: u64,
) -> Result<Vec<Game>, SolveError> {
    let league = search.league;
    let attempts = effort * EFFORT_PER_TEAM * league.teams.len() as u64;
    let seated = seating::seat(league, &construction.games(league), |_| true, attempts, seed, search.limits());
    if seated.faults == 0 && search.is_valid(&seated.games)? {
        search.offer(seated.games.clone(), "construction")?;
    }
    Ok(seated.games)
}
