//! Answers any-angle queries on a map.

use search_core::graph::{Dense, Query, Searcher};
use search_core::{Limits, Outcome, Stats};

use crate::visibility::{Links, Place, StoredSpace, Sweep, SweptSpace, Visibility, lower_cost, sees};
use crate::{Cell, Map, Point, Polyline, RulesError, SolveError};

/// The first search is for this many exits, and each further one for up to this many times more.
const EXITS_GROWTH: usize = 8;

/// Whether the straight line between two points is clear of walls.
///
/// It may graze a wall, but not pass between two that share an edge or a corner. It is false if either point is in a
/// wall or outside the map. Terrain costs and the size of the unit do not matter.
pub fn line_of_sight(map: &Map, from: Point, to: Point) -> bool {
    map.grid().is_free(from.cell())
        && map.grid().is_free(to.cell())
        && sees(map.free_cells(), from, to)
        && !map.grid().thin_walls().any(|wall| touches(from, to, wall))
}

/// Whether the line from `from` to `to` has a point on the thin wall between two cells.
fn touches(from: Point, to: Point, (before, after): (Cell, Cell)) -> bool {
    let start = Point::corner(after);
    let end = Point::corner(Cell::new(before.x + 1, before.y + 1));
    let side = |a: Point, b: Point, of: Point| {
        (i128::from(b.x - a.x) * i128::from(of.y - a.y) - i128::from(b.y - a.y) * i128::from(of.x - a.x)).signum()
    };
    let boxes_meet = from.x.min(to.x) <= end.x
        && start.x <= from.x.max(to.x)
        && from.y.min(to.y) <= end.y
        && start.y <= from.y.max(to.y);
    boxes_meet && side(from, to, start) * side(from, to, end) <= 0
}

/// The result of one any-angle query.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solution {
    /// A shortest path to an exit, a proof that there is none, or the limit that came first.
    pub outcome: Outcome<Polyline>,
    /// The work done. The start and the corners are what is expanded.
    pub stats: Stats,
}

/// Finds Euclidean shortest paths on any [`Map`], and reuses its memory between them. Each thread needs its own.
#[derive(Debug, Default)]
pub struct Solver {
    stored: Searcher<u32, u64, Dense>,
    swept: Searcher<Place, u64>,
    sweep: Sweep,
    links: Links,
    exits: Vec<Point>,
}

impl Solver {
    /// A new solver. Its memory grows with the first searches.
    pub fn new() -> Self {
        Self::default()
    }

    /// Finds the shortest path from `start` to any of `exits`, and has the map's [checker](Map::checker) confirm it.
    ///
    /// With more than eight exits it may search several times. Each search then has the whole of `limits`, but for the
    /// time, and the last gives the [`Solution::stats`].
    ///
    /// # Errors
    /// As [`solve_unchecked`](Self::solve_unchecked), or if the check fails.
    pub fn solve(&mut self, map: &Map, start: Point, exits: &[Point], limits: &Limits) -> Result<Solution, SolveError> {
        let solution = self.solve_unchecked(map, start, exits, limits)?;
        map.checker().any_angle(start, exits, &solution.outcome)?;
        Ok(solution)
    }

    /// As [`solve`](Self::solve) without the check, which can take longer than the search.
    ///
    /// # Errors
    /// If there is no exit, an end point is in a wall or outside the map, or the map has terrain costs or a larger unit.
    pub fn solve_unchecked(
        &mut self,
        map: &Map,
        start: Point,
        exits: &[Point],
        limits: &Limits,
    ) -> Result<Solution, RulesError> {
        if map.unit_size() > 1 || !map.graph().is_uniform() {
            return Err(RulesError::NotAnyAngle);
        }
        if map.grid().has_thin_walls() {
            return Err(RulesError::ThinWalls { purpose: "a path at any angle" });
        }
        exits.first().ok_or(RulesError::NoExit)?;
        exits.iter().try_for_each(|exit| map.check_ends(start.cell(), &[exit.cell()]))?;
        self.exits.clear();
        self.exits.extend(exits.iter().filter(|exit| map.regions().are_joined(start.cell(), exit.cell())));
        self.exits.sort_unstable_by(|a, b| start.distance(*a).total_cmp(&start.distance(*b)));
        if self.exits.is_empty() {
            return Ok(unsearched(Outcome::Unsolvable));
        }
        // Each exit takes a sweep, so the nearest are tried first. One that is farther off than their path is long cannot win.
        let deadline = limits.deadline();
        let mut count = self.exits.len().min(EXITS_GROWTH);
        loop {
            let solution = self.search(map, start, count, &limits.clone().until(&deadline));
            let length = solution.outcome.as_ref().solved().map_or(0.0, Polyline::cost);
            let rivals = self.exits.partition_point(|&exit| start.distance(exit) < length);
            if rivals <= count {
                return Ok(solution);
            }
            count = rivals.min(count * EXITS_GROWTH);
        }
    }

    /// Searches for the first `count` exits.
    fn search(&mut self, map: &Map, start: Point, count: usize, limits: &Limits) -> Solution {
        let deadline = limits.deadline();
        self.links.refill(map.graph(), &mut self.sweep, start, &self.exits[..count], || deadline.reached().is_none());
        if let Some(stop) = deadline.reached() {
            return unsearched(Outcome::Stopped(stop));
        }
        if self.links.in_sight.is_some() && self.links.last_corners.is_empty() {
            return unsearched(Outcome::Solved(self.polyline([Place::Start, Place::Exit].into_iter())));
        }
        let limits = limits.clone().until(&deadline);
        match map.visibility() {
            Some(visibility) => self.search_stored(visibility, limits),
            None => self.search_swept(map, limits),
        }
    }

    fn search_stored(&mut self, visibility: &Visibility, limits: Limits) -> Solution {
        let links = &self.links;
        let space = StoredSpace { graph: &visibility.graph, links };
        let by_landmarks = visibility.heuristic(links);
        let query = Query::new(&space, space.start(), |&state| state == space.exit()).limits(limits).heuristic(
            #[inline(always)]
            |&state| match space.place(state) {
                Place::Corner(corner) => lower_cost(links.heuristic(corner.point()).max(by_landmarks(state))),
                place => estimate(place, links),
            },
        );
        let report = self.stored.a_star(false, query);
        let outcome = report.outcome.map(|path| self.polyline(path.states().iter().map(|&state| space.place(state))));
        Solution { outcome, stats: report.stats }
    }

    fn search_swept(&mut self, map: &Map, limits: Limits) -> Solution {
        let links = &self.links;
        let space = SweptSpace { graph: map.graph(), links, sweep: (&mut self.sweep).into() };
        let query = Query::new(&space, Place::Start, |&place| place == Place::Exit).limits(limits);
        let report = self.swept.a_star(false, query.heuristic(|&place| estimate(place, links)));
        Solution {
            outcome: report.outcome.map(|path| self.polyline(path.states().iter().copied())),
            stats: report.stats,
        }
    }

    /// The path through `places`, without the corners that it passes in a straight line.
    fn polyline(&self, places: impl Iterator<Item = Place> + Clone) -> Polyline {
        let mut points = Vec::with_capacity(places.size_hint().0);
        points.push(self.links.start);
        for point in places.clone().zip(places.skip(1)).filter_map(|(from, to)| from.line_end(to, &self.links)) {
            if matches!(points[..], [.., a, b] if (b.x - a.x) * (point.y - b.y) == (b.y - a.y) * (point.x - b.x)) {
                points.pop();
            }
            points.extend(Some(point).filter(|&point| point != self.links.start));
        }
        let cost = points.windows(2).fold(0.0, |length, line| length + line[0].distance(line[1]));
        Polyline { points, cost, has_body: false }
    }
}

fn unsearched(outcome: Outcome<Polyline>) -> Solution {
    Solution { outcome, stats: Stats::default() }
}

fn estimate(place: Place, links: &Links) -> u64 {
    if place == Place::Exit { 0 } else { lower_cost(links.heuristic(place.point(links))) }
}
