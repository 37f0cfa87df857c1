//! A penalty that no way of finishing undercuts: the exact cost of a simpler mission, which has no
//! people in it, but may have [tolls](super::tolls) where they would be.

use search_core::Limits;
use search_core::graph::{Dense, Indexed, Query, Reached, Searcher, StateSpace, space_fn};

use super::space::{Site, Space, Stage, State};
use super::tolls::{Gate, Tolls, UNIT};
use crate::frame::{self, Stance};
use crate::{Content, Facing};

/// The times that tolls are raised, and by how many penalty points the first and the last time.
const ROUNDS: i32 = 60;
const RISES: (f64, f64) = (6.0, 0.4);
const NO_WAY: u32 = u32::MAX;

pub struct Estimate<'a> {
    site: &'a Site,
    /// Whether Hitman can ever stand in a cell.
    in_reach: Vec<bool>,
    /// By [`Simpler::index`], in [`UNIT`]s.
    free: Vec<u32>,
    tolled: Option<(Vec<u32>, Tolls)>,
    pub expanded: u64,
}

impl<'a> Estimate<'a> {
    pub fn new(site: &'a Site) -> Self {
        // Removing a guard never hinders, so whoever can be approached is as good as gone.
        let steps = space_fn(|&at: &usize| {
            let enters = move |way: Facing| {
                let next = site.frame.next(at, way);
                (![Content::Wall, Content::Guard(way.turned(2))].contains(&site.contents[next]))
                    .then_some((next, 1_u32))
            };
            Facing::ALL.into_iter().filter_map(enters)
        });
        let mut in_reach = vec![false; site.frame.len()];
        Searcher::new()
            .explore(Query::new(&steps, site.home(), |_| false))
            .iter()
            .for_each(|(at, _)| in_reach[at] = true);
        let mut estimate = Self { site, in_reach, free: Vec::new(), tolled: None, expanded: 0 };
        estimate.free = estimate.table(None);
        estimate
    }

    /// `None` proves that the mission cannot be finished.
    #[inline]
    pub fn of(&self, space: &Space<'_>, state: &State) -> Option<u32> {
        let index = index(self.site, state.stage(), state.stance());
        let free = Some(self.free[index]).filter(|&cost| cost != NO_WAY)?;
        let tolled = self.tolled.as_ref().map_or(0, |(table, tolls)| {
            let gone = space.emptied(state);
            table[index].saturating_sub(gone.iter().map(|&person| tolls.refund(person.into(), state.stage())).sum())
        });
        Some(free.max(tolled).div_ceil(UNIT))
    }

    /// Raises the tolls on the cheapest way, again and again, and keeps those that made it dearest.
    pub fn learn_guards(&mut self, limits: impl Fn() -> Limits) {
        let (mut tolls, mut searcher) = (Tolls::new(self.site), Searcher::dense());
        let (start, mut best) = ((Stage(0), self.site.start), (0, tolls.clone()));
        for round in 0..ROUNDS {
            let simpler = Simpler { site: self.site, in_reach: &self.in_reach, tolls: Some(&tolls) };
            let reached = simpler.search(&mut searcher, Some(start), limits());
            self.expanded += reached.stats().expanded;
            let Some(path) = reached.path_to(&start).filter(|_| reached.stopped().is_none()) else { break };
            if path.cost() > best.0 {
                best = (path.cost(), tolls.clone());
            }
            let rise = RISES.0 * (RISES.1 / RISES.0).powf(f64::from(round) / f64::from(ROUNDS));
            tolls.raise(path.actions().iter().flatten(), (rise * f64::from(UNIT)) as u32);
        }
        self.tolled = Some((self.table(Some(&best.1)), best.1));
    }

    fn table(&mut self, tolls: Option<&Tolls>) -> Vec<u32> {
        let (simpler, mut searcher) = (Simpler { site: self.site, in_reach: &self.in_reach, tolls }, Searcher::dense());
        let (reached, mut table) =
            (simpler.search(&mut searcher, None, Limits::none()), vec![NO_WAY; simpler.state_count()]);
        reached.iter().for_each(|(state, cost)| table[simpler.index(&state)] = cost);
        self.expanded += reached.stats().expanded;
        table
    }
}

#[inline(always)]
fn index(site: &Site, stage: Stage, stance: Stance) -> usize {
    usize::from(stage.0) * 4 * site.frame.len() + stance as usize
}

/// The simpler mission, backwards from its end.
struct Simpler<'a> {
    site: &'a Site,
    in_reach: &'a [bool],
    tolls: Option<&'a Tolls>,
}

type Node = (Stage, Stance);

impl Simpler<'_> {
    fn search<'s>(
        &'s self,
        searcher: &'s mut Searcher<Node, u32, Dense>,
        goal: Option<Node>,
        limits: Limits,
    ) -> Reached<'s, Self, Dense> {
        let home = |facing| frame::stance(self.site.home(), facing);
        let ends = Stage::all()
            .filter(|stage| stage.job() == 2)
            .flat_map(|stage| Facing::ALL.map(|facing| (stage, home(facing))));
        let query = Query::new(self, (Stage(6), home(Facing::North)), move |node| Some(*node) == goal);
        searcher.explore(query.also_from(ends.skip(1)).limits(limits))
    }
}

impl StateSpace for Simpler<'_> {
    type State = Node;
    type Action = Option<Gate>;
    type Cost = u32;

    #[inline]
    fn successors(&self, &(stage, stance): &Node, mut emit: impl FnMut(Option<Gate>, Node, u32)) {
        let (here, facing) = frame::parts(stance);
        let mut through = |gate: Option<Gate>, before: Node| {
            emit(gate, before, UNIT + self.tolls.zip(gate).map_or(0, |(tolls, gate)| tolls.at(gate)));
        };
        let behind = self.site.frame.next(here, facing.turned(2));
        if self.in_reach[behind] {
            through(Some(Gate::entry(stage, here)), (stage, frame::stance(behind, facing)));
        }
        for (_, turned) in frame::turns(stance) {
            through(None, (stage, turned));
        }
        if stage.is_disguised() {
            through(None, (Stage(stage.0 - 1), stance));
        }
        if let content @ (Content::Wire | Content::Target | Content::Suit) = self.site.contents[here] {
            for before in Stage::all().filter(|before| before.deed(content).is_some_and(|(_, after)| after == stage)) {
                through(Some(Gate::deed(before, here)), (before, stance));
            }
        }
    }
}

impl Indexed for Simpler<'_> {
    fn state_count(&self) -> usize {
        Stage::COUNT * 4 * self.site.frame.len()
    }

    #[inline(always)]
    fn index(&self, &(stage, stance): &Node) -> usize {
        index(self.site, stage, stance)
    }

    #[inline(always)]
    fn state(&self, index: usize) -> Node {
        let stances = 4 * self.site.frame.len() as u32;
        (Stage((index as u32 / stances) as u8), index as u32 % stances)
    }
}
