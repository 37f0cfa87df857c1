//! The order of the annealer's runs: any valid season, short trials, and then the best of those at length.

use std::time::Duration;

use search_core::local::Random;

use super::anneal::{Aim, Found, Length, Run, Watcher};
use super::constraint::{Constraint, Rule};
use super::context::Context;
use super::round_robin::RoundRobin;
use super::set::Set;
use crate::SolveError;
use crate::model::{Bounds, Game, RuleId};
use crate::solve::construct::Construction;

pub const METHOD: &str = "annealing";

/// The attempts of the shortest run, for each game of the season.
const MIN_EFFORT: u64 = 2000;
/// The share of the time left that each trial gets, and that polishing gets.
const TRIAL: f64 = 0.08;
const POLISH: f64 = 0.02;
/// The share of the dearest wish at which a good season is reheated.
const WARM: f64 = 0.3;
/// A wish is met for good only at a temperature far below its weight, since it has many more ways to fail.
const COLDEST: f64 = 0.12;

/// Whether the annealer can see all the league's rules.
pub fn suits(league: &RoundRobin) -> bool {
    league.own_rules.is_none()
}

/// Whether the cost is better left to the annealer wherever venues are open. clingo's program for a wish for balance
/// grows with the fifth power of its teams, and takes 350 MB at 20.
pub fn must_price_venues(search: &Context<'_>) -> bool {
    const MAX_TEAMS_IN_GROUND_BALANCE: usize = 14;
    let is_large = |constraint: &Constraint| matches!(constraint, Constraint::Balance { teams, .. } if teams.len() > MAX_TEAMS_IN_GROUND_BALANCE);
    let mut wishes = search.league.rules.iter().filter(|rule| !rule.is_hard());
    suits(search.league) && !search.options.first_only && wishes.any(|wish| wish.constraints.iter().any(is_large))
}

/// Hands what a run finds to the search.
struct Relay<'a> {
    search: &'a Context<'a>,
    wants_any: bool,
    result: Result<(), SolveError>,
}

impl Watcher for Relay<'_> {
    fn goes_on(&self) -> bool {
        self.result.is_ok() && self.search.goes_on() && !(self.wants_any && self.search.score().is_some())
    }

    fn now(&self) -> Duration {
        self.search.elapsed()
    }

    fn hear(&mut self, games: &[Game], is_valid: bool) {
        if !is_valid {
            self.search.offer_nearest(games);
        } else if self.result.is_ok() {
            self.result = self.search.offer(games, METHOD);
        }
    }
}

/// One thread's annealing.
pub struct Annealing {
    random: Random,
    /// The runs so far that looked for any valid season.
    searches: u32,
    /// The aim of the trial that did best, and what it found.
    leader: Option<(Aim, Found)>,
}

impl Annealing {
    pub fn new(seed: u64) -> Self {
        Self { random: Random::new(seed), searches: 0, leader: None }
    }

    fn run(&mut self, search: &Context<'_>, run: Run<'_>) -> Result<Option<Found>, SolveError> {
        if !search.goes_on() {
            return Ok(None);
        }
        let mut relay = Relay { search, wants_any: run.aim == Aim::Valid, result: Ok(()) };
        let found = Run { played: search.problem.slots.played, seed: self.random.bits(), ..run }.go(&mut relay);
        relay.result.map(|()| found)
    }

    /// Looks for any valid season, with the wishes left out, in runs that each take longer than the last.
    pub fn find_valid(&mut self, search: &Context<'_>) -> Result<(), SolveError> {
        let mut league = RoundRobin { break_weight: 0, ..search.league.clone() };
        league.rules.retain(Rule::is_hard);
        // A run that has not succeeded soon seldom does, so many short ones are better than a long one.
        let longest = (search.options.time_limit / 12).max(Duration::from_secs(4));
        while search.goes_on() && search.score().is_none() {
            let start = match (self.searches, search.options.start.is_empty()) {
                (0, false) => search.options.start.clone(),
                // It has few breaks, which some leagues need and annealing is slow to reach.
                (1, _) => Construction::all(league.shape)[0].games(league.shape),
                _ => Vec::new(),
            };
            let attempts = least_attempts(&league) << (3 * self.searches / 2).min(24);
            let length = match Length::Attempts(attempts) {
                length if length.time() > longest => Length::Time(longest.min(search.time_left().mul_f64(0.98))),
                length if 3 * length.time() < search.time_left() => length,
                _ => Length::Time(search.time_left().mul_f64(0.98)),
            };
            self.searches += 1;
            self.run(search, Run::new(&league, Aim::Valid, &start, (1.0, 1.0), length))?;
        }
        Ok(())
    }

    /// A short run that is the same on every machine.
    pub fn short_run(&mut self, search: &Context<'_>) -> Result<(), SolveError> {
        let length = Length::Attempts(least_attempts(search.league));
        self.run(search, Run::new(search.league, Aim::Melt, &[], whole_range(search.league), length)).map(drop)
    }

    /// Tries a run from nothing and, if there is a season that annealing did not make, one from that.
    pub fn try_starts(&mut self, search: &Context<'_>, time: Duration) -> Result<(), SolveError> {
        let (league, (hot, cold)) = (search.league, whole_range(search.league));
        let trial = Length::Time(time.mul_f64(TRIAL));
        let melted = self.run(search, Run::new(league, Aim::Melt, &[], (hot, cold), trial))?;
        self.follow_if_best(Aim::Melt, melted);
        let made_otherwise = search.best().filter(|&(_, method)| method != METHOD);
        if let Some((games, _)) = made_otherwise {
            let improved = self.run(search, Run::new(league, Aim::Improve, &games, (WARM * hot, cold), trial))?;
            self.follow_if_best(Aim::Improve, improved);
        }
        Ok(())
    }

    fn follow_if_best(&mut self, aim: Aim, found: Option<Found>) {
        if let Some(found) = found.filter(|found| self.leader.as_ref().is_none_or(|(_, best)| found.cost < best.cost)) {
            self.leader = Some((aim, found));
        }
    }

    /// Spends the time that is left near the temperature at which the best trial made its last gain.
    pub fn finish(&mut self, search: &Context<'_>) -> Result<(), SolveError> {
        let (league, (hot, cold), time) = (search.league, whole_range(search.league), search.time_left());
        let best = || search.best().unwrap_or_default().0;
        // One long run does better than the better of two of half its length.
        let length = Length::Time(time.mul_f64(1.0 - POLISH));
        let run = match &self.leader {
            Some((Aim::Improve, _)) => Run::new(league, Aim::Improve, &best(), (WARM * hot, cold), length),
            Some((_, found)) => {
                let range =
                    ((2.5 * found.temperature).clamp(0.1 * hot, hot), (0.4 * found.temperature).clamp(cold, 0.3 * hot));
                Run::new(league, Aim::Melt, &[], range, length)
            }
            None => Run::new(league, Aim::Melt, &best(), (hot, 0.3 * hot), length),
        };
        let aim = run.aim;
        let found = self.run(search, run)?;
        self.follow_if_best(aim, found);
        let from = self.leader.as_ref().map_or(hot, |(_, found)| found.temperature);
        let length = Length::Time(search.time_left().mul_f64(0.95));
        self.run(search, Run::new(league, Aim::Polish, &best(), (from, cold), length)).map(drop)
    }

    /// Anneals the best repair, or else the published season, with each game wishing to stay where it is.
    pub fn repair(&mut self, search: &Context<'_>, effort: u64) -> Result<(), SolveError> {
        let (mut league, (dearest, cold)) = (search.league.clone(), whole_range(search.league));
        let weight = (8.0 * dearest) as u32;
        let stays = search.published.iter().filter(|game| game.round >= search.problem.slots.played).map(|game| {
            Constraint::Games {
                games: vec![(game.home, game.away)],
                rounds: Set::only(game.round),
                range: Bounds::at_least(1),
            }
        });
        league.rules.push(Rule { id: RuleId::default(), weight: Some(weight), constraints: stays.collect() });
        let length = Length::Attempts(2 * least_attempts(&league));
        let temperatures = (0.3 * f64::from(weight), cold.max(0.15 * f64::from(weight)));
        for turn in 0..effort.saturating_mul(8) {
            let best = search.best().filter(|_| turn % 2 == 1).map(|(games, _)| games);
            let start = best.as_deref().unwrap_or(search.published);
            self.run(search, Run::new(&league, Aim::Repair, start, temperatures, length))?;
            if !search.goes_on() {
                break;
            }
        }
        Ok(())
    }
}

fn least_attempts(league: &RoundRobin) -> u64 {
    MIN_EFFORT * (league.rounds() * league.teams.len() / 2) as u64
}

/// From where the dearest wish hardly counts to where the cheapest is kept.
fn whole_range(league: &RoundRobin) -> (f64, f64) {
    let weights = || {
        league
            .rules
            .iter()
            .filter_map(|rule| rule.weight)
            .chain((league.break_weight > 0).then_some(league.break_weight))
    };
    (weights().max().unwrap_or(1).into(), COLDEST * f64::from(weights().min().unwrap_or(1)))
}
