//! The choices of an exploration, and the features by which the [policy](super::policy) judges them.
//!
//! A *view* is a pose that is certain to reveal an unknown cell. Hitman always walks to one of the nearest, so every
//! exploration ends, whatever the policy has learnt.

use super::cost_map::CostMap;
use super::density::{Densities, RANGES};
use super::landmarks::{Landmarks, Remoteness};
use super::lookahead::Returns;
use super::memory::Memory;
use super::objectives::{OBJECTIVES, Objectives};
use super::routes::{COST_SCALE, Path, RouteSearcher};
use super::weights::Weights;
use crate::grid;
use crate::rules::SIGHT_RANGE;
use crate::{Action, Cell};

/// The most views that are compared.
const MAX_VIEWS: usize = 10;
/// The patch of the map that the policy is shown, in cells ahead of the view and to its right.
const PATCH_ROWS: std::ops::RangeInclusive<isize> = -2..=4;
const PATCH_COLUMNS: std::ops::RangeInclusive<isize> = -2..=2;
const PATCH_FEATURES: usize = 7 * 5 * 3;
/// The features before the patch. The first is the logarithm of the first objective's return.
pub const SUMMARY_FEATURES: usize = 2 * OBJECTIVES + 2 + 8 + 2 * RANGES + 9 + 4;
pub const FEATURES: usize = SUMMARY_FEATURES + PATCH_FEATURES;
/// Features are clipped to this size, so that a map unlike those of the training cannot swamp the rest.
const MAX_FEATURE: f32 = 4.0;

pub struct View {
    pub route: Path,
    /// They are all of about the size of 1.
    pub features: Vec<f32>,
}

/// The nearest views, and what their features were made from.
pub struct Survey {
    pub views: Vec<View>,
    pub remoteness: Remoteness,
}

impl Survey {
    /// It has no views if there is nothing left to see.
    pub fn new(
        memory: &Memory,
        cost_map: &CostMap,
        densities: &Densities,
        weights: &Weights,
        searcher: &mut RouteSearcher,
    ) -> Self {
        let routes = cost_map.routes(memory).several(searcher, memory.pose, MAX_VIEWS);
        let landmarks = &Landmarks::new(memory.grid, cost_map, memory.here());
        let objectives = Objectives { memory, cost_map, densities, landmarks, weights };
        let mut search = objectives.search(routes.iter().map(Path::steps).max().unwrap_or(0));
        let mut appraise = |route: &Path| {
            let last = route.actions().last().copied().unwrap_or(Action::Move);
            let returns = search.returns(last, *route.end());
            Appraisal::new(&objectives, route, returns)
        };
        let appraisals: Vec<Appraisal> = routes.iter().map(&mut appraise).collect();
        let remoteness = landmarks.remoteness(memory.here());
        let context = Context::new(&objectives, &appraisals, remoteness);
        let view = |(route, appraisal)| View { features: context.features(&route, appraisal), route };
        Self { views: routes.into_iter().zip(&appraisals).map(view).collect(), remoteness }
    }
}

/// What is measured of one view, before it is compared with the others.
struct Appraisal {
    /// The expected penalty of the walk to it.
    cost: f32,
    /// The logarithm of each objective's return, discounted for that walk.
    log_returns: [f32; OBJECTIVES],
    /// The share of each return that the view itself gives.
    immediate_shares: [f32; OBJECTIVES],
    /// The first unknown cell that it shows.
    target: usize,
    from_view: Remoteness,
    from_target: Remoteness,
}

impl Appraisal {
    fn new(objectives: &Objectives<'_>, route: &Path, returns: Returns<OBJECTIVES>) -> Self {
        let Objectives { memory, cost_map, landmarks, .. } = objectives;
        let watchers = route.states()[1..].iter().map(|&pose| cost_map.cells[grid::unpack(pose).0].watchers).sum();
        let log_discounts = objectives.log_discounts(route.steps() as f32, watchers);
        let best = returns.best.map(|value| value.max(f32::MIN_POSITIVE));
        let (at, facing) = grid::unpack(*route.end());
        let ray = std::iter::successors(Some(at), |&at| Some(memory.grid.next(at, facing)));
        let target = ray.skip(1).take(SIGHT_RANGE).find(|&at| memory.known[at].is_none()).unwrap_or(at);
        Self {
            cost: route.cost() as f32 / COST_SCALE as f32,
            log_returns: std::array::from_fn(|lane| best[lane].ln() + log_discounts[lane]),
            immediate_shares: std::array::from_fn(|lane| returns.immediate[lane] / best[lane]),
            target,
            from_view: landmarks.remoteness(at),
            from_target: landmarks.remoteness(target),
        }
    }
}

/// What the features of all the views are measured against.
struct Context<'a> {
    objectives: &'a Objectives<'a>,
    best_log_returns: [f32; OBJECTIVES],
    min_cost: f32,
    /// The least sum of a view's cost and the tour from it.
    min_tour: f32,
    remoteness: Remoteness,
    log_densities: [f32; RANGES],
    /// The features that are the same for every view.
    shared: [f32; 4],
}

impl<'a> Context<'a> {
    fn new(objectives: &'a Objectives<'a>, appraisals: &[Appraisal], remoteness: Remoteness) -> Self {
        let Objectives { memory, cost_map, densities, .. } = objectives;
        let least = |measure: &dyn Fn(&Appraisal) -> f32| appraisals.iter().map(measure).fold(f32::MAX, f32::min);
        let wanted = cost_map.wanted.len().max(1) as f32;
        let mean = |measure: &dyn Fn(usize) -> f32| cost_map.wanted.iter().map(|&at| measure(at)).sum::<f32>() / wanted;
        Self {
            objectives,
            best_log_returns: std::array::from_fn(|lane| -least(&|appraisal| -appraisal.log_returns[lane])),
            min_cost: least(&|appraisal| appraisal.cost),
            min_tour: least(&|appraisal| appraisal.cost + appraisal.from_view.tour),
            remoteness,
            log_densities: densities.at(memory.here()).map(f32::ln),
            shared: [
                (wanted.ln() - 3.0).min(3.0) / 2.0,
                4.0 / (wanted + 2.0),
                4.0 * mean(&|at| cost_map.cells[at].watchers),
                4.0 * mean(&|at| 1.0 - cost_map.cells[at].open) - 1.0,
            ],
        }
    }

    fn features(&self, route: &Path, appraisal: &Appraisal) -> Vec<f32> {
        let Objectives { memory, cost_map, densities, .. } = self.objectives;
        let Appraisal { cost, log_returns, immediate_shares, target, from_view, from_target } = *appraisal;
        let at = grid::unpack(*route.end()).0;
        let steps = route.steps() as f32;
        let moves = route.actions().iter().filter(|&&action| action == Action::Move).count() as f32;
        let mut features = Vec::with_capacity(FEATURES);
        features.extend(log_returns.iter().zip(self.best_log_returns).map(|(own, best)| 2.0 * (own - best)));
        features.extend(immediate_shares.map(|share| 2.0 * share));
        features.extend([log_returns[0] / 2.0, log_returns[1] - 1.0]);
        features.extend([
            (cost - self.min_cost) / 5.0,
            cost.ln() / 2.0,
            (cost - steps) / 5.0,
            steps.recip(),
            moves.sqrt() / 2.0,
            (steps - moves) / 2.0,
            (route.actions().last() == Some(&Action::Move)).into(),
            memory.visits[at].is_none().into(),
        ]);
        features.extend(densities.at(target).map(|density| density.ln() / 2.0 + 1.0));
        features.extend(densities.at(at).iter().zip(self.log_densities).map(|(view, own)| 2.0 * (view.ln() - own)));
        for from in [from_view, from_target] {
            features.push((from.mean - self.remoteness.mean) / 4.0);
            features.push((from.eccentricity - self.remoteness.eccentricity) / 5.0);
            features.push((from.tour - self.remoteness.tour) / 5.0);
        }
        features.push((cost + from_view.tour - self.min_tour) / 5.0);
        features.push(cost_map.cells[target].watchers);
        features.push(((1.0 + self.remoteness.mean).ln() - 2.5).min(1.5));
        features.extend(self.shared);
        self.add_patch(route, &mut features);
        debug_assert_eq!(features.len(), FEATURES);
        features.iter_mut().for_each(|feature| *feature = feature.clamp(-MAX_FEATURE, MAX_FEATURE));
        features
    }

    /// Adds the cells around the view, as Hitman would face them. The side with more to see is shown on the right,
    /// so that a position and its mirror image are learnt as one.
    fn add_patch(&self, route: &Path, features: &mut Vec<f32>) {
        let grid = self.objectives.memory.grid;
        let (at, facing) = grid::unpack(*route.end());
        let Cell { x, y } = grid.cell(at);
        let (ahead_x, ahead_y) = [(0, 1), (1, 0), (0, -1), (-1, 0)][facing as usize];
        let cell = |ahead: isize, right: isize| {
            let x = x.wrapping_add_signed(ahead * ahead_x + right * ahead_y);
            let y = y.wrapping_add_signed(ahead * ahead_y - right * ahead_x);
            // Cell 0 is in the border.
            self.objectives.cost_map.cells[if x < grid.width && y < grid.height { grid.at(Cell { x, y }) } else { 0 }]
        };
        let unseen_on = |side: isize| -> f32 {
            PATCH_ROWS.map(|ahead| 2.0 * cell(ahead, side).unseen + cell(ahead, 2 * side).unseen).sum()
        };
        let mirror = if unseen_on(-1) > unseen_on(1) { -1 } else { 1 };
        for ahead in PATCH_ROWS {
            for right in PATCH_COLUMNS {
                let cell = cell(ahead, mirror * right);
                features.extend([cell.unseen / 2.0, (1.0 - cell.open) / 2.0, cell.watchers / 2.0]);
            }
        }
    }
}
