//! An admissible heuristic: the exact cost to go in a relaxed mission that has no people in it.
//!
//! One backward Dijkstra search tabulates that cost for every stage and pose, as in a pattern database. A second table
//! can add [Lagrange multipliers](super::multipliers) for the people, and the heuristic is then the greater of the two.

use search_core::graph::{Dense, Indexed, Query, Reached, Searcher, StateSpace, space_fn};
use search_core::{Limits, Stop};

use super::multipliers::{COST_SCALE, Multipliers, Transition};
use super::space::{Board, Space, Stage, State};
use crate::grid::{self, PackedPose};
use crate::{Content, Facing};

/// The iterations of the subgradient method.
const ITERATIONS: i32 = 60;
/// Its step size, in penalty points, falls geometrically between these: from about the penalty for being seen once,
/// to a fraction of an action.
const FIRST_STEP: f64 = 6.0;
const LAST_STEP: f64 = 0.4;
const UNREACHABLE: u32 = u32::MAX;

pub struct Heuristic {
    board: Board,
    /// Whether Hitman can ever stand in a cell.
    in_reach: Vec<bool>,
    /// The cost to go without people, by [`index`], in units of [`COST_SCALE`].
    without_people: Vec<u32>,
    ascent: Option<Ascent>,
    lagrangian: Option<Lagrangian>,
    pub expanded: u64,
}

/// How far the subgradient method has got, while it is paused.
struct Ascent {
    iterations: i32,
    multipliers: Multipliers,
    best: Multipliers,
    best_bound: u32,
}

/// The best multipliers that were found, and the cost to go with them.
struct Lagrangian {
    multipliers: Multipliers,
    table: Vec<u32>,
}

impl Heuristic {
    pub fn new(board: &Board) -> Self {
        // Removing a guard never blocks a route, so a guard is passable from the side and from behind.
        let steps = space_fn(|&at: &usize| {
            let enters = move |direction: Facing| {
                let next = board.grid.next(at, direction);
                (![Content::Wall, Content::Guard(direction.opposite())].contains(&board.contents[next]))
                    .then_some((next, 1_u32))
            };
            Facing::ALL.into_iter().filter_map(enters)
        });
        let mut in_reach = vec![false; board.grid.len()];
        for (at, _) in Searcher::new().explore(Query::new(&steps, board.home(), |_| false)).iter() {
            in_reach[at] = true;
        }
        let mut heuristic = Self {
            board: board.clone(),
            in_reach,
            without_people: Vec::new(),
            ascent: None,
            lagrangian: None,
            expanded: 0,
        };
        heuristic.without_people = heuristic.table(None);
        heuristic
    }

    /// A lower bound on the remaining penalty, or `None` if `state` is a dead end.
    #[inline]
    pub fn of(&self, space: &Space, state: &State) -> Option<u32> {
        let index = index(&self.board, state.stage(), state.pose());
        let without_people = Some(self.without_people[index]).filter(|&cost| cost != UNREACHABLE)?;
        let with_people = self.lagrangian.as_ref().map_or(0, |Lagrangian { multipliers, table }| {
            let removed = space.emptied(state);
            table[index]
                .saturating_sub(removed.iter().map(|&person| multipliers.refund(person.into(), state.stage())).sum())
        });
        Some(without_people.max(with_people).div_ceil(COST_SCALE))
    }

    /// Maximises the Lagrangian bound by the subgradient method (Held, Wolfe and Crowder, 1974). Each iteration raises
    /// the multipliers along the shortest relaxed path, and the multipliers that gave the highest bound are kept.
    ///
    /// A limit pauses it, unless it has been paused before and has since finished no iteration. Then it makes do with
    /// what it has.
    pub fn add_people(&mut self, limits: impl Fn() -> Limits) -> Result<(), Stop> {
        let start = (Stage::START, self.board.start);
        let mut searcher = Searcher::dense();
        let paused_after = self.ascent.as_ref().map(|ascent| ascent.iterations);
        let mut ascent = self.ascent.take().unwrap_or_else(|| {
            let multipliers = Multipliers::new(&self.board);
            Ascent { iterations: 0, best: multipliers.clone(), multipliers, best_bound: 0 }
        });
        while ascent.iterations < ITERATIONS {
            let relaxed =
                RelaxedMission { board: &self.board, in_reach: &self.in_reach, multipliers: Some(&ascent.multipliers) };
            let reached = relaxed.search(&mut searcher, Some(start), limits());
            self.expanded += reached.stats().expanded;
            if let Some(stop) = reached.stopped().filter(|_| Some(ascent.iterations) != paused_after) {
                self.ascent = Some(ascent);
                return Err(stop);
            }
            let Some(path) = reached.path_to(&start).filter(|_| reached.stopped().is_none()) else { break };
            if path.cost() > ascent.best_bound {
                ascent.best_bound = path.cost();
                ascent.best = ascent.multipliers.clone();
            }
            let step = FIRST_STEP * (LAST_STEP / FIRST_STEP).powf(f64::from(ascent.iterations) / f64::from(ITERATIONS));
            ascent.multipliers.raise(path.actions().iter().flatten(), (step * f64::from(COST_SCALE)) as u32);
            ascent.iterations += 1;
        }
        self.lagrangian = Some(Lagrangian { table: self.table(Some(&ascent.best)), multipliers: ascent.best });
        Ok(())
    }

    /// The cost to go from every state of the relaxed mission.
    fn table(&mut self, multipliers: Option<&Multipliers>) -> Vec<u32> {
        let relaxed = RelaxedMission { board: &self.board, in_reach: &self.in_reach, multipliers };
        let mut searcher = Searcher::dense();
        let reached = relaxed.search(&mut searcher, None, Limits::none());
        let mut table = vec![UNREACHABLE; relaxed.state_count()];
        for (state, cost) in reached.iter() {
            table[relaxed.index(&state)] = cost;
        }
        self.expanded += reached.stats().expanded;
        table
    }
}

#[inline(always)]
fn index(board: &Board, stage: Stage, pose: PackedPose) -> usize {
    usize::from(stage.0) * 4 * board.grid.len() + pose as usize
}

/// The relaxed mission, with its edges reversed: the successors of a state are those that lead to it.
struct RelaxedMission<'a> {
    board: &'a Board,
    in_reach: &'a [bool],
    multipliers: Option<&'a Multipliers>,
}

type Node = (Stage, PackedPose);

impl RelaxedMission<'_> {
    /// Searches backwards from every state that ends the mission, until it reaches `goal` or, without one, everything.
    fn search<'s>(
        &'s self,
        searcher: &'s mut Searcher<Node, u32, Dense>,
        goal: Option<Node>,
        limits: Limits,
    ) -> Reached<'s, Self, Dense> {
        let home = |facing| grid::pack(self.board.home(), facing);
        let ends = Stage::all()
            .filter(|stage| stage.is_target_down())
            .flat_map(|stage| Facing::ALL.map(|facing| (stage, home(facing))));
        let query = Query::new(self, (Stage::FIRST_FINAL, home(Facing::North)), move |node| Some(*node) == goal);
        searcher.explore(query.also_from(ends.skip(1)).limits(limits))
    }
}

impl StateSpace for RelaxedMission<'_> {
    type State = Node;
    type Action = Option<Transition>;
    type Cost = u32;

    #[inline]
    fn successors(&self, &(stage, pose): &Node, mut emit: impl FnMut(Option<Transition>, Node, u32)) {
        let (here, facing) = grid::unpack(pose);
        let mut through = |transition: Option<Transition>, before: Node| {
            emit(
                transition,
                before,
                COST_SCALE
                    + self
                        .multipliers
                        .zip(transition)
                        .map_or(0, |(multipliers, transition)| multipliers.at(transition)),
            );
        };
        let behind = self.board.grid.next(here, facing.opposite());
        if self.in_reach[behind] {
            through(Some(Transition::entry(stage, here)), (stage, grid::pack(behind, facing)));
        }
        for (_, turned) in grid::turns(pose) {
            through(None, (stage, turned));
        }
        if stage.is_disguised() {
            through(None, (Stage(stage.0 - 1), pose));
        }
        if let content @ (Content::Wire | Content::Target | Content::Suit) = self.board.contents[here] {
            for before in
                Stage::all().filter(|before| before.interaction(content).is_some_and(|(_, after)| after == stage))
            {
                through(Some(Transition::interaction(before, here)), (before, pose));
            }
        }
    }
}

impl Indexed for RelaxedMission<'_> {
    fn state_count(&self) -> usize {
        Stage::COUNT * 4 * self.board.grid.len()
    }

    #[inline(always)]
    fn index(&self, &(stage, pose): &Node) -> usize {
        index(self.board, stage, pose)
    }

    #[inline(always)]
    fn state(&self, index: usize) -> Node {
        let poses = 4 * self.board.grid.len() as u32;
        (Stage((index as u32 / poses) as u8), index as u32 % poses)
    }
}
