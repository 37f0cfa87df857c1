//! Runs of annealing on one timetable: what each aims at, its temperatures, and its penalty weights.

use std::time::Duration;

use search_core::local::{Adaptation, Annealer, Landscape, PenaltyWeights, Random};

use super::focus::Target;
use super::moves::{Move, Mover};
use super::repetition::Repetition;
use super::season::GameId;
use super::tables::{Part, PartId, Tables};
use super::timetable::{Change, Objective, Timetable};
use crate::lower::Tier;

/// The temperature at the start of every run, in the annealer's own units. Prices are scaled to suit it.
const HOT: f64 = 100_000.0;
/// The attempts between two updates of the weights: at least this many, and more where an update takes long.
const MIN_STRIDE: u64 = 300;
const PARTS_PER_ATTEMPT: u64 = 8;
/// The work of an attempt, beyond what the look at the clock after its stride counts for.
const ATTEMPT_TIME: Duration = Duration::from_nanos(600);
/// What a unit of a tier above the one aimed at costs, as a multiple of the first temperature.
const HELD_TIER_PRICE: f64 = 12.0;

/// The kinds of hard part, whose weights adapt apart: the pairs, which make the round robin, and all the others.
type ByKind<T> = [T; 2];

const ADAPTATIONS: ByKind<Adaptation> =
    [Adaptation { satisfied: 0.3, growth: 0.05 }, Adaptation { satisfied: 0.5, growth: 0.03 }];
/// The levels may grow this much in a run that also lowers a soft tier. Beyond that nothing would move.
const MAX_LEVEL_GROWTH: f64 = 4.0;
/// The steps that steer a level add up to this over a run, so a short run steers faster.
const STEERING: f64 = 8.0;
const MAX_STEP: f64 = 0.1;
/// The share of moves that rebook a host, each of which takes as long as ten others, and their most noise in temperatures.
const REBOOKING: f64 = 0.05;
const REBOOKING_NOISE: f64 = 2.5;
/// One move in this many changes one leg of a mirrored season alone, since some mend it only by way of that.
const UNREPEATED: usize = 16;

/// One run.
#[derive(Clone, Copy)]
pub struct Run {
    /// The tier to lower. With [`Tier::Hard`], it ends at the first valid season.
    pub aim: Tier,
    /// The first temperature and the last, in units of that tier.
    pub temperatures: (f64, f64),
    /// The first weights of the hard parts, as multiples of the first temperature.
    pub levels: ByKind<f64>,
    pub attempts: u64,
    /// The calendar whose games are moved at random; `None` for all. What is violated is mended anywhere.
    pub calendar: Option<usize>,
    /// Whether teams only exchange their whole seasons.
    pub only_seating: bool,
    /// Whether some moves give a host's games the best of its slots all at once, which suits a sparse season.
    pub rebooks: bool,
    /// The share of moves that are aimed at a violated part.
    pub focus: f64,
    /// Whether it ends as soon as a season is valid.
    pub wants_any: bool,
}

pub struct Annealing<'a> {
    pub timetable: Timetable<'a>,
    pub random: Random,
    /// The parts that can have a hard deviation.
    hard_parts: Vec<PartId>,
    /// By calendar, the kinds of move, each as often as it is to be tried.
    mixes: Vec<Vec<Move>>,
    /// By calendar.
    repetitions: Vec<Option<Repetition>>,
    is_retiming: bool,
}

impl<'a> Annealing<'a> {
    pub fn new(timetable: Timetable<'a>, seed: u64) -> Self {
        let tables = timetable.season.tables;
        let league = tables.problem.league;
        let is_soft =
            |part: PartId| tables.counters.get(part as usize).is_some_and(|counter| counter.tier != Tier::Hard);
        Self {
            random: Random::new(seed),
            hard_parts: (0..tables.part_count() as PartId).filter(|&part| !is_soft(part)).collect(),
            mixes: (0..league.calendars.len()).map(|calendar| mix(tables, calendar)).collect(),
            repetitions: league.calendars.iter().map(|calendar| Repetition::of(tables.problem, calendar)).collect(),
            is_retiming: false,
            timetable,
        }
    }

    /// From now on, moves only change a game's day and time within its round.
    pub fn keep_rounds(&mut self) {
        self.mixes.fill(vec![Move::Retime]);
        self.is_retiming = true;
    }

    fn stride(&self) -> u64 {
        MIN_STRIDE.max(self.hard_parts.len() as u64 / PARTS_PER_ATTEMPT)
    }

    /// The work of one stride.
    pub fn stride_time(&self) -> Duration {
        ATTEMPT_TIME * self.stride() as u32
    }

    /// Anneals from the current season, and calls `goes_on` between strides.
    pub fn run(&mut self, run: Run, mut goes_on: impl FnMut(&Timetable<'a>) -> bool) {
        let tables = self.timetable.season.tables;
        let pairs = tables.id(Part::Pair(0))..tables.id(Part::Team(0));
        let kind = |part: PartId| usize::from(!pairs.contains(&part));
        let counts = [pairs.len(), self.hard_parts.len() - pairs.len()];
        let mut weights = PenaltyWeights::new(counts, run.levels.map(|level| level * HOT), ADAPTATIONS);
        self.timetable.objective = self.objective(run);
        let stride = self.stride();
        let strides = run.attempts.div_ceil(stride);
        let cooling = run.temperatures.1 / run.temperatures.0;
        let in_calendar = |&game: &GameId| {
            run.calendar.is_none_or(|it| it == tables.calendar_of(self.timetable.season.game(game).home()))
        };
        let games: Vec<GameId> = (0..self.timetable.season.games.len() as GameId).filter(in_calendar).collect();
        let highest = run.levels.map(|level| level * HOT * if run.aim == Tier::Hard { 1.0 } else { MAX_LEVEL_GROWTH });
        let step = (STEERING / strides as f64).min(MAX_STEP);
        for done in 0..strides {
            let mut update = weights.update();
            self.timetable.reweigh(&self.hard_parts, |part, deviation| update.weigh(kind(part), deviation) as i64);
            weights.steer([0.0; 2], step, highest);
            self.timetable.fit_leg_ends();
            if !goes_on(&self.timetable) || (run.wants_any && self.timetable.record.is_some()) {
                break;
            }
            let temperature = HOT * cooling.powf(done as f64 / strides as f64);
            let Self { timetable, mixes, repetitions, .. } = self;
            let mut walk = Walk {
                timetable,
                mixes,
                repetitions,
                games: &games,
                run,
                is_retiming: self.is_retiming,
                warmth: run.temperatures.0 * temperature / HOT,
                change: Change::new(),
            };
            let _ = Annealer::new(stride).cooling(temperature, temperature).seed(self.random.bits()).run(&mut walk);
        }
    }

    fn objective(&self, run: Run) -> Objective {
        let mut objective = Objective::default();
        let aim = run.aim as usize;
        objective.prices[aim] = (HOT / run.temperatures.0).ceil() as i64;
        if let Some(record) = self.timetable.record {
            objective.prices[..aim].fill((HELD_TIER_PRICE.max(run.levels[1]) * HOT) as i64);
            objective.allowances[..aim].copy_from_slice(&record[..aim]);
        }
        objective
    }
}

/// The moves that can do something in a calendar, by how often they pay.
fn mix(tables: &Tables<'_>, calendar: usize) -> Vec<Move> {
    let rounds = &tables.problem.league.calendars[calendar];
    let has_times = tables.calendar_teams[calendar].iter().any(|&team| !tables.has_one_slot_a_round[team]);
    let has_byes = rounds.is_by_date || rounds.rounds.len() > rounds.min_rounds;
    let is_sparse = tables.calendar_teams[calendar].iter().all(|&team| tables.is_sparse[team]);
    let shares = [
        (Move::Flip, 28),
        (Move::SwapHomes, 24),
        (Move::SwapGuests, if rounds.is_by_date || is_sparse { 8 } else { 40 }),
        (Move::SwapPlaces, if rounds.is_by_date || is_sparse { 4 } else { 20 }),
        (Move::Retime, if has_times { 50 } else { 0 }),
        (Move::SwapSlots, if has_times || has_byes { 24 } else { 0 }),
        (
            Move::Relocate,
            if is_sparse {
                500
            } else if has_byes {
                70
            } else {
                12
            },
        ),
        (Move::SwapTeams, 1),
        (Move::PartialSwapTeams, if has_byes { 0 } else { 4 }),
    ];
    shares.into_iter().flat_map(|(kind, share)| std::iter::repeat_n(kind, share)).collect()
}

/// A timetable and its moves, as a landscape of search-core.
struct Walk<'w, 'a> {
    timetable: &'w mut Timetable<'a>,
    mixes: &'w [Vec<Move>],
    repetitions: &'w [Option<Repetition>],
    games: &'w [GameId],
    run: Run,
    is_retiming: bool,
    /// The temperature, in units of the tier aimed at.
    warmth: f64,
    change: Change,
}

impl Landscape for Walk<'_, '_> {
    /// The change stays in the walk, so that it is allocated once.
    type Move = ();
    /// The least cost at changing weights means nothing, so the timetable keeps the best valid season itself.
    type Solution = ();

    fn cost(&self) -> i64 {
        self.timetable.cost()
    }

    fn propose(&mut self, random: &mut Random) -> Option<()> {
        /// The share of moves that are aimed at a soft counter.
        const SOFT_FOCUS: f64 = 0.15;
        let tables = self.timetable.season.tables;
        self.change.clear();
        if self.run.rebooks && random.fraction() < REBOOKING {
            let host = self.timetable.season.game(*self.games.get(random.below(self.games.len()))?).home();
            let noise = REBOOKING_NOISE * self.warmth * random.fraction();
            return self.timetable.season.rebook(host, self.run.aim, noise, random, &mut self.change);
        }
        let Timetable { season, violated, unmet, deviations, .. } = &*self.timetable;
        let draw = random.fraction();
        let mut mover = Mover { season, change: &mut self.change, random };
        let is_in_reach = |&part: &PartId| {
            let first = tables.members[part as usize].first();
            tables.counters[part as usize].tier == self.run.aim
                && first.is_some_and(|member| {
                    self.run.calendar.is_none_or(|it| it == tables.calendar_of(member.team.into()))
                })
        };
        let part = match draw {
            _ if self.is_retiming => None,
            _ if draw < self.run.focus => mover.pick(&violated.members),
            _ if draw < self.run.focus + SOFT_FOCUS => mover.pick(&unmet.members).filter(is_in_reach),
            _ => None,
        };
        let target = match part {
            Some(part) => mover.aim_at(tables.part(part), deviations)?,
            None => Target::Game(mover.pick(self.games)?),
        };
        let game = match target {
            Target::Game(game) => game,
            Target::Changed => mover.change[0].0,
        };
        let calendar = tables.calendar_of(season.game(game).home());
        if self.run.only_seating {
            mover.change.clear();
            return mover.propose(Move::SwapTeams, game);
        }
        if let Target::Game(game) = target {
            let kind = mover.pick(&self.mixes[calendar])?;
            mover.propose(kind, game)?;
        }
        match self.repetitions[calendar].as_ref().filter(|_| mover.random.below(UNREPEATED) > 0) {
            Some(repetition) => mover.repeat(repetition),
            None => Some(()),
        }
    }

    fn price(&mut self, (): &mut (), most: i64) -> Option<i64> {
        self.timetable.attempt(&self.change, most)
    }

    /// A change whose price is low enough has been made already.
    fn apply(&mut self, (): ()) {}

    fn solution(&self) {}
}
