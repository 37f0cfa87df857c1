//! Every claim of every search against brute force, under random mixes of bounds, narrow cost types, callbacks
//! that fail and cancel, and pauses.

use std::cell::{Cell, RefCell};
use std::ops::ControlFlow;

use search_core::graph::{
    Algorithm, Bidirectional, Cost, Dense, Duplicates, Guarantee, Hashed, Indexed, PathOf, Query, Reversible, Searcher,
    StateSpace, Storage,
};
use search_core::local::Random;
use search_core::{CancelToken, Limits, Outcome, Stop};

use crate::support::{CHEAPEST, FEWEST_STEPS, Graph, Problem, Search};

/// A cost in arithmetic that cannot overflow.
type Wide = (u64, u64);

trait Narrow: Cost {
    fn draw(random: &mut Random, most: usize) -> Self;
    fn wide(self) -> Wide;
    /// A random cost of `truth` or less.
    fn at_most(truth: Wide, random: &mut Random) -> Self;
}

impl Narrow for u8 {
    fn draw(random: &mut Random, most: usize) -> Self {
        random.below(most) as u8
    }
    fn wide(self) -> Wide {
        (self.into(), 0)
    }
    fn at_most(truth: Wide, random: &mut Random) -> Self {
        (truth.0.min(255) * random.below(7).min(4) as u64 / 4) as u8
    }
}

impl Narrow for (u8, u8) {
    fn draw(random: &mut Random, most: usize) -> Self {
        let first = [3, most][random.below(2)];
        (u8::draw(random, first), u8::draw(random, most))
    }
    fn wide(self) -> Wide {
        (self.0.into(), self.1.into())
    }
    fn at_most(truth: Wide, random: &mut Random) -> Self {
        let first = u8::at_most(truth, random);
        (first, u8::at_most((if u64::from(first) < truth.0 { 255 } else { truth.1 }, 0), random))
    }
}

/// A user's type, with none of the provided methods.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Bare((u8, u8));

impl Cost for Bare {
    const ZERO: Self = Self((0, 0));
    fn checked_add(self, other: Self) -> Option<Self> {
        self.0.checked_add(other.0).map(Self)
    }
}

impl Narrow for Bare {
    fn draw(random: &mut Random, most: usize) -> Self {
        Self(Narrow::draw(random, most))
    }
    fn wide(self) -> Wide {
        self.0.wide()
    }
    fn at_most(truth: Wide, random: &mut Random) -> Self {
        Self(Narrow::at_most(truth, random))
    }
}

/// The cost and the steps of every path without a loop from `starts` to `goals`.
fn all_paths<C: Narrow>(graph: &Graph<C>, starts: &[usize], goals: &[usize]) -> Vec<(Wide, u32)> {
    let mut open: Vec<_> = starts.iter().map(|&start| (start, 1_u32 << start, (0, 0), 0)).collect();
    let mut paths = Vec::new();
    while let Some((at, seen, cost, steps)) = open.pop() {
        if goals.contains(&at) {
            paths.push((cost, steps));
        }
        for &(_, to, step) in graph.edges.iter().filter(|edge| edge.0 == at && seen >> edge.1 & 1 == 0) {
            open.push((to, seen | 1 << to, (cost.0 + step.wide().0, cost.1 + step.wide().1), steps + 1));
        }
    }
    paths
}

fn problem<C: Narrow>(random: &mut Random) -> Problem<C> {
    let size = 2 + random.below(7);
    let most = [3, 12, 140, 256][random.below(4)];
    let edges = (0..random.below(3 * size)).map(|_| (random.below(size), random.below(size), C::draw(random, most)));
    let graph = Graph { size, edges: edges.collect() };
    let starts = (0..1 + random.below(5) / 4).map(|_| random.below(size)).collect();
    let goals: Vec<_> = (0..1 + random.below(5) / 4).map(|_| random.below(size)).collect();
    let to_go = |state| all_paths(&graph, &[state], &goals).iter().map(|path| path.0).min().unwrap_or((999, 999));
    let estimates = (0..size).map(|state| C::at_most(to_go(state), random)).collect();
    let max_cost = (random.below(2) == 0).then(|| C::draw(random, (2 * most).min(256)));
    let max_depth = (random.below(2) == 0).then(|| random.below(5) as u32);
    Problem { graph, starts, goals, estimates, max_cost, max_depth }
}

/// A graph whose callbacks fail from some call on, which they report by cancelling.
struct Flaky<'a, C> {
    graph: &'a Graph<C>,
    calls_left: Cell<usize>,
    token: RefCell<CancelToken>,
}

impl<C> Flaky<'_, C> {
    fn works(&self) -> bool {
        let left = self.calls_left.replace(self.calls_left.get().saturating_sub(1));
        if left == 0 {
            self.token.borrow().cancel();
        }
        left > 0
    }
}

impl<C: Cost> StateSpace for Flaky<'_, C> {
    type State = usize;
    type Action = usize;
    type Cost = C;

    fn successors(&self, state: &usize, mut emit: impl FnMut(usize, usize, C)) {
        self.graph.successors(state, |action, next, cost| {
            if self.works() {
                emit(action, next, cost);
            }
        });
    }
}

impl<C: Cost> Reversible for Flaky<'_, C> {
    fn predecessors(&self, state: &usize, mut emit: impl FnMut(usize, C)) {
        self.graph.predecessors(state, |previous, cost| {
            if self.works() {
                emit(previous, cost);
            }
        });
    }
}

impl<C: Cost> Indexed for Flaky<'_, C> {
    fn state_count(&self) -> usize {
        self.graph.size
    }
    fn index(&self, state: &usize) -> usize {
        *state
    }
    fn state(&self, index: usize) -> usize {
        index
    }
}

/// Runs `search` in slices until it ends. `None` if it does not, as with a parent check on a cycle.
fn in_slices<'a, C: Narrow, M: Storage<Flaky<'a, C>>>(
    problem: &'a Problem<C>,
    search: Search,
    random: &mut Random,
) -> Option<Outcome<PathOf<Graph<C>>>> {
    let space = Flaky { graph: &problem.graph, calls_left: Cell::new(0), token: RefCell::default() };
    let mut one_way = Searcher::<_, _, M>::default();
    let mut both_ways = Bidirectional::<_, _, M>::default();
    for slice in 0..300 {
        let token = CancelToken::new();
        let mut limits = Limits::none().cancel_on(token.clone()).max_expansions(50);
        let mut events_left = usize::MAX;
        space.token.replace(token);
        space.calls_left.set(usize::MAX);
        match random.below(5) {
            0 => limits = limits.max_expansions(random.below(3) as u64),
            1 => limits = limits.max_stored(random.below(6)),
            2 => events_left = random.below(6),
            3 => space.calls_left.set(random.below(12)),
            _ => {}
        }
        let mut query = Query::between(&space, problem.starts[0], problem.goals.iter().copied())
            .also_from(problem.starts[1..].iter().copied())
            .pruning_heuristic(|&state| space.works().then(|| problem.estimates[state]))
            .observer(|_| {
                events_left = events_left.saturating_sub(1);
                if events_left == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            })
            .limits(limits);
        query = problem.max_cost.into_iter().fold(query, Query::max_cost);
        query = problem.max_depth.into_iter().fold(query, Query::max_depth);
        let report = match search {
            Search::One(algorithm) if slice == 0 => one_way.run(algorithm, query),
            Search::One(_) => one_way.resume(query),
            Search::Bidirectional => both_ways.resume(query),
        };
        if !matches!(report.outcome, Outcome::Stopped(stop) if stop.is_pause()) {
            return Some(report.outcome);
        }
    }
    None
}

/// Holds `outcome` against every path, and says which claim it made.
fn check<C: Narrow>(
    problem: &Problem<C>,
    search: Search,
    outcome: &Outcome<PathOf<Graph<C>>>,
) -> Result<&'static str, ()> {
    let paths = all_paths(&problem.graph, &problem.starts, &problem.goals);
    let is_cheap = |cost: Wide| problem.max_cost.is_none_or(|most| cost <= most.wide());
    let is_short = |steps: u32| problem.max_depth.is_none_or(|most| steps <= most);
    let none_within_bounds = !paths.iter().any(|&(cost, steps)| is_cheap(cost) && is_short(steps));
    let seeks_cheapest = CHEAPEST.contains(&search) || search == Search::One(Algorithm::IdaStar(Duplicates::Parent));
    let seeks_fewest = FEWEST_STEPS.contains(&search) || search == Search::One(Algorithm::Iddfs(Duplicates::Parent));
    let (claim, holds) = match outcome {
        Outcome::Unsolvable => ("unsolvable", paths.is_empty()),
        Outcome::Stopped(Stop::CostBound) if seeks_cheapest => ("none cheap enough", none_within_bounds),
        Outcome::Stopped(Stop::Depth) if seeks_fewest => ("none short enough", none_within_bounds),
        Outcome::Stopped(stop) => ("nothing", *stop != Stop::SpaceChanged),
        Outcome::Solved(path) => {
            let cost = path.cost().wide();
            let steps = path.steps() as u32;
            let edges = path.actions().iter().map(|&action| problem.graph.edges[action]);
            let is_valid = edges.clone().map(|(from, to, _)| vec![from, to]).eq(path.states().windows(2))
                && edges.fold((0, 0), |sum, edge| (sum.0 + edge.2.wide().0, sum.1 + edge.2.wide().1)) == cost
                && problem.starts.contains(&path.states()[0])
                && problem.goals.contains(path.end())
                && is_cheap(cost)
                && is_short(steps);
            let least = paths.iter().map(|path| path.0).min().ok_or(())?;
            let (claim, holds) = match (path.guarantee(), search) {
                (Guarantee::Cheapest, _) => ("cheapest", cost == least),
                (Guarantee::FewestSteps, _) => ("fewest steps", paths.iter().all(|path| steps <= path.1)),
                (Guarantee::WithinWeight, Search::One(Algorithm::WeightedAStar(weight))) => {
                    let scaled = |part: u64| (part as f64 * weight + 1e-9) as u64;
                    ("within weight", cost <= (scaled(least.0), scaled(least.1)))
                }
                (guarantee, _) => ("nothing", guarantee == Guarantee::None),
            };
            (claim, holds && is_valid)
        }
    };
    if holds { Ok(claim) } else { Err(()) }
}

fn hold_claims<C: Narrow>() {
    let mut claims = std::collections::BTreeSet::new();
    for seed in 0..15_000 {
        let random = &mut Random::new(seed);
        let problem = problem::<C>(random);
        let others = [
            Algorithm::Dfs,
            Algorithm::Greedy,
            Algorithm::WeightedAStar(1.0 + (1 + random.below(15)) as f64 / 10.0),
            Algorithm::Beam(random.below(4)),
            Algorithm::Iddfs(Duplicates::Parent),
            Algorithm::IdaStar(Duplicates::Parent),
        ];
        for search in CHEAPEST.into_iter().chain(FEWEST_STEPS).chain(others.map(Search::One)) {
            let outcome = match seed % 2 {
                0 => in_slices::<C, Hashed>(&problem, search, random),
                _ => in_slices::<C, Dense>(&problem, search, random),
            };
            let may_not_end = others[4..].iter().any(|&algorithm| search == Search::One(algorithm));
            let claim = outcome
                .as_ref()
                .map_or(may_not_end.then_some("nothing").ok_or(()), |outcome| check(&problem, search, outcome));
            claims.insert(claim.unwrap_or_else(|()| panic!("seed {seed}: {search:?} gave {outcome:?} on {problem:?}")));
        }

        let mut searcher = Searcher::new();
        let query = Query::new(&problem.graph, problem.starts[0], |_| false).also_from(problem.starts.clone());
        let query = problem.max_cost.into_iter().fold(query, Query::max_cost);
        for (state, cost) in searcher.explore(problem.max_depth.into_iter().fold(query, Query::max_depth)).iter() {
            let least = all_paths(&problem.graph, &problem.starts, &[state]).iter().map(|path| path.0).min();
            assert_eq!(Some(cost.wide()), least, "seed {seed}: exploring {problem:?}");
        }
    }
    assert_eq!(claims.len(), 7, "some claim was never made: {claims:?}");
}

#[test]
fn with_a_narrow_integer() {
    hold_claims::<u8>();
}

#[test]
fn with_a_pair_whose_second_part_overflows() {
    hold_claims::<(u8, u8)>();
}

#[test]
fn with_a_cost_of_the_users_own() {
    hold_claims::<Bare>();
}
