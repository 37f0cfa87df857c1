//! One run of annealing: a timetable, a course of temperatures, and the hard prices steered along the way.

use std::time::Duration;

use search_core::local::{Adaptation, Annealer, Random};

use super::landscape::Timetable;
use super::moves::{self, Move};
use super::prices::{Kind, Scale};
use super::rounds::Rounds;
use super::weights::{self, ByKind, Weights};
use crate::model::Game;
use crate::solve::compact::round_robin::RoundRobin;

/// The attempts between two adjustments of the prices.
const STRIDE: u64 = 2000;
/// About how many attempts a second has.
const PACE: f64 = 6e6;
/// Checking a schedule takes milliseconds, so a run shows its best no more often than this.
const BETWEEN_REPORTS: Duration = Duration::from_millis(250);

// Levels of the hard prices, as multiples of the temperature.
/// At which a schedule still changes freely.
const MOLTEN: ByKind<f64> = [0.9, 2.0, 3.0, 1.2];
/// Above which it hardly changes. If the wishes call for higher prices, the temperature rises with them.
const FROZEN: ByKind<f64> = [1.3, 6.0, 10.0, 6.0];
/// At which opponents change freely, and the rules hold.
const PINNED: ByKind<f64> = [0.9, 2.0, 9.0, 1.2];
/// At which only what must move does.
const RIGID: ByKind<f64> = [1.5, 10.0, 20.0, 5.0];
/// At this temperature no wish counts for much.
const WARMEST: f64 = 5.0 * Scale::DEAREST;

#[derive(Clone, Copy)]
pub enum Length {
    Time(Duration),
    /// This gives the same result on every machine.
    Attempts(u64),
}

impl Length {
    /// Roughly.
    pub fn time(self) -> Duration {
        match self {
            Self::Time(time) => time,
            Self::Attempts(attempts) => Duration::from_secs_f64(attempts as f64 / PACE),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    /// Any valid schedule. The league should have no wishes.
    Valid,
    /// The same, from a start whose venues are right and mostly have to stay.
    Pinned,
    /// A cheap schedule, with much allowed to break at first.
    Melt,
    /// A cheaper one near the start.
    Improve,
    /// The same, but never warmer than it is told, so that it stays very near.
    Repair,
    /// A cheaper one by changes that keep the round robin whole and break no hard rule.
    Polish,
}

/// Where a run reports to.
pub trait Watcher {
    fn goes_on(&self) -> bool;

    /// The time on the clock that runs are paced by.
    fn now(&self) -> Duration;

    /// Takes a round robin that meets the hard rules, or comes nearer to them than any before in this run.
    fn hear(&mut self, games: &[Game], is_valid: bool);
}

pub struct Run<'a> {
    pub league: &'a RoundRobin,
    pub aim: Aim,
    /// Any games; those that do not fit are left out.
    pub start: Vec<Game>,
    /// The first temperature and the last, in points of cost. It stays warmer if no valid schedule is that cold.
    pub temperatures: (f64, f64),
    pub length: Length,
    /// The rounds that stay as they are.
    pub played: usize,
    pub seed: u64,
}

/// The best valid schedule of a run.
#[derive(Clone)]
pub struct Found {
    pub games: Vec<Game>,
    pub cost: f64,
    /// The temperature at which it was met.
    pub temperature: f64,
}

impl<'a> Run<'a> {
    pub fn new(league: &'a RoundRobin, aim: Aim, start: &[Game], temperatures: (f64, f64), length: Length) -> Self {
        Self { league, aim, start: start.to_vec(), temperatures, length, played: 0, seed: 0 }
    }

    pub fn go(&self, watcher: &mut dyn Watcher) -> Option<Found> {
        if self.league.rounds() < u64::BITS as usize {
            anneal::<u64>(self, watcher)
        } else {
            anneal::<u128>(self, watcher)
        }
    }

    /// A phased season has twice the meetings, so each may cost less.
    fn by_format(&self, [meeting, total, rule, share]: ByKind<f64>) -> ByKind<f64> {
        [if self.league.phased { meeting } else { 1.4 * meeting }, total, rule, share]
    }

    fn mix(&self) -> [Move; 256] {
        use Move::*;
        let when = |is_wanted: bool| f64::from(u8::from(is_wanted));
        let (both_legs, whole) = (when(self.league.phased), when(matches!(self.aim, Aim::Improve | Aim::Polish)));
        let classic = [(Homes, 15.0), (PartialRounds, 10.0), (Opponents, 4.0), (PartialTeams, 3.0)];
        let large = [(BothLegs, both_legs), (Teams, whole), (Rounds, whole)];
        let mending = [(MendAndFit, 80.0), (Mend, 50.0), (Fit, 15.0), (Force, 5.0)];
        let shift = if self.aim == Aim::Valid { 40.0 } else { 20.0 };
        let loosening = [(Guests, 30.0), (Places, 15.0), (Shift, shift), (Flip, 10.0)];
        let all = [&classic[..], &large, &mending, &loosening];
        moves::mix(&all[..if self.aim == Aim::Polish { 2 } else { 4 }].concat())
    }

    fn first_levels(&self, temperature: f64) -> ByKind<f64> {
        let ratios = match self.aim {
            Aim::Pinned => PINNED,
            Aim::Valid | Aim::Melt => MOLTEN,
            Aim::Improve => FROZEN,
            Aim::Repair => RIGID,
            Aim::Polish => [f64::INFINITY; 4],
        };
        self.by_format(ratios).map(|ratio| (ratio * temperature).min(i16::MAX.into()))
    }

    fn adaptations(&self) -> ByKind<Adaptation> {
        if matches!(self.aim, Aim::Melt | Aim::Improve) { weights::GENTLE } else { weights::BRISK }
    }

    /// Steers the prices when this share of the run is `done`, and gives the temperature to use.
    #[inline(always)]
    fn steer(&self, penalties: &mut Weights, done: f64, planned: f64) -> f64 {
        // A short run must steer faster.
        let step = (25.0 * STRIDE as f64 / PACE / self.length.time().as_secs_f64()).clamp(0.0005, 0.01);
        let loose_ends = if self.aim == Aim::Improve { 0.0 } else { 40.0 * (1.0 - done / 0.6).max(0.0) };
        let (allowed, frozen) = ([loose_ends, 0.0, 0.0, 0.0], self.by_format(FROZEN));
        match self.aim {
            // A run that has failed gives up the rules for a whole round robin, to have something to show.
            Aim::Valid if done > 0.97 && penalties.violations()[Kind::Meeting as usize] > 0 => {
                penalties.levels[1..].iter_mut().for_each(|level| *level *= 1.0 - 10.0 * step);
            }
            Aim::Valid | Aim::Pinned => penalties.steer(allowed, step, frozen.map(|ratio| 0.92 * ratio * planned)),
            Aim::Melt | Aim::Improve => {
                penalties.steer(allowed, step / 2.0, frozen.map(|ratio| ratio * WARMEST));
                return penalties
                    .levels
                    .iter()
                    .zip(frozen)
                    .fold(planned, |least, (level, ratio)| least.max(level / ratio));
            }
            Aim::Repair | Aim::Polish => {}
        }
        planned
    }
}

#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn anneal<R: Rounds>(run: &Run<'_>, watcher: &mut dyn Watcher) -> Option<Found> {
    let (started, mut random, scale) = (watcher.now(), Random::new(run.seed), Scale::of(run.league));
    let mut timetable = Timetable::<R>::new(run.league, scale, &run.start, &mut random);
    (timetable.mix, timetable.played) = (run.mix(), run.played);
    timetable.keep_if_best();
    let (hot, cold) = (run.temperatures.0 * scale.0, run.temperatures.1 * scale.0);
    let mut penalties = weights::for_timetable(&mut timetable, run.first_levels(hot), run.adaptations());
    let (mut found, mut reported, mut is_news, mut nearest) = (None, started, false, i32::MAX);
    for stride in 0.. {
        let done = match run.length {
            Length::Time(time) => ((watcher.now() - started).as_secs_f64() / time.as_secs_f64()).min(1.0),
            Length::Attempts(attempts) => (stride * STRIDE) as f64 / attempts as f64,
        };
        let temperature = run.steer(&mut penalties, done, hot * (cold / hot).powf(done));
        let dearest_broken = weights::charge(&mut penalties, &mut timetable);
        timetable.margins = [2.5, 1.2].map(|temperatures| (temperatures * temperature) as i32 + dearest_broken);

        if let Some(games) = timetable.best.take() {
            found = Some(Found { games, cost: timetable.record as f64 / scale.0, temperature: temperature / scale.0 });
            is_news = true;
        }
        let (is_over, faults) =
            (done >= 1.0 || timetable.record == 0 || !watcher.goes_on(), penalties.violations().iter().sum());
        if let Some(found) =
            found.as_ref().filter(|_| is_news && (is_over || watcher.now() - reported >= BETWEEN_REPORTS))
        {
            watcher.hear(&found.games, true);
            (reported, is_news) = (watcher.now(), false);
        } else if found.is_none() && timetable.meetings.missing.is_empty() && faults < nearest {
            watcher.hear(&timetable.grid.games(), false);
            nearest = faults;
        }
        if is_over {
            break;
        }
        let _ = Annealer::new(STRIDE).cooling(temperature, temperature).seed(random.bits()).run(&mut timetable);
    }
    found
}
