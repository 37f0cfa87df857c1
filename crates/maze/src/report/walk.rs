//! Follows somebody's answer through a maze, as far as it is legal.

use std::cmp::Reverse;

use crate::check::{Checker, Violation};
use crate::{Cell, Direction, Maze, Moves, Route};

const IF_REVERSED: &str = "; read backwards, it would be valid";

/// A way in which a pair of numbers names a cell.
struct Notation {
    name: &'static str,
    is_row_first: bool,
    origin: u32,
}

/// Of those that suit an answer equally well, the first is taken.
const NOTATIONS: [Notation; 4] = [
    Notation { name: "(x, y) from 0", is_row_first: false, origin: 0 },
    Notation { name: "(row, column) from 0", is_row_first: true, origin: 0 },
    Notation { name: "(row, column) from 1", is_row_first: true, origin: 1 },
    Notation { name: "(x, y) from 1", is_row_first: false, origin: 1 },
];

impl Notation {
    fn cell(&self, (first, second): (u32, u32)) -> Option<Cell> {
        let (x, y) = if self.is_row_first { (second, first) } else { (first, second) };
        Some(Cell::new(x.checked_sub(self.origin)?, y.checked_sub(self.origin)?))
    }
}

/// How far some steps get, and what stops them.
pub struct Walk {
    pub route: Route,
    /// The number of steps that the answer has.
    pub planned: usize,
    pub fault: Option<String>,
}

impl Walk {
    fn new(maze: &Maze, moves: Moves, from: Cell, steps: impl ExactSizeIterator<Item = Direction>) -> Self {
        let planned = steps.len();
        let checker = Checker::new(maze.grid(), moves).unit_size(maze.unit_size());
        let mut route = Route { waypoints: vec![from], moves: Moves::Eight, cost: 0.0, is_optimal: false };
        for (number, step) in (1..).zip(steps) {
            let from = route.end();
            let to = step.advance(from, 1);
            let cause = match checker.step(from, to) {
                Ok(cost) => {
                    route.cost += cost;
                    route.waypoints.push(to);
                    continue;
                }
                Err(Violation::NotAMove(..)) => "is diagonal, and the moves are four-way",
                Err(Violation::CutsCorner(..)) => "cuts a corner",
                Err(_) if maze.grid().get(to).is_none() => "leaves the maze",
                Err(_) => "runs into a wall",
            };
            return Self { route, planned, fault: Some(format!("step {number}, {step} from {from}, {cause}")) };
        }
        let end = route.end();
        let fault = (!maze.exits().contains(&end)).then(|| format!("it ends at {end}, which is not an exit"));
        Self { route, planned, fault }
    }

    /// Walks `steps` from the start.
    pub fn of_steps(maze: &Maze, moves: Moves, steps: &[Direction]) -> Self {
        let walk = Self::new(maze, moves, maze.start(), steps.iter().copied());
        // A search that collects its moves at the head of a list prints them last to first.
        let is_reversed = || Self::new(maze, moves, maze.start(), steps.iter().rev().copied()).fault.is_none();
        // Of two gaps in a border, either may be meant as the way in.
        let leads_back = |&exit: &Cell| {
            let back = Self::new(maze, moves, exit, steps.iter().copied()).route;
            back.steps() == steps.len() && back.end() == maze.start()
        };
        let fault = walk.fault.map(|fault| match maze.exits() {
            _ if is_reversed() => fault + IF_REVERSED,
            [exit] if leads_back(exit) => fault + "; it would be valid with the start and the exit exchanged",
            _ => fault,
        });
        Self { fault, ..walk }
    }

    /// Walks `positions` in the notation that suits them best, and names it. One in which they begin at the start is
    /// preferred, then one in which they are valid in either order, and then the one that gets farthest.
    pub fn of_positions(maze: &Maze, moves: Moves, positions: &[(u32, u32)]) -> (Self, &'static str) {
        let read = |notation: &Notation| {
            let cells: Vec<_> = positions.iter().map(|&pair| notation.cell(pair)).collect::<Option<_>>()?;
            let mut walk = Self::through(maze, moves, cells.iter().copied());
            let is_reversed =
                walk.fault.is_some() && Self::through(maze, moves, cells.iter().rev().copied()).fault.is_none();
            let merit = (cells.first() == Some(&maze.start()), walk.fault.is_none(), is_reversed, walk.route.steps());
            walk.fault = walk.fault.map(|fault| if is_reversed { fault + IF_REVERSED } else { fault });
            Some((merit, walk, notation.name))
        };
        let (_, walk, name) = NOTATIONS
            .iter()
            .filter_map(read)
            .min_by_key(|&(merit, ..)| Reverse(merit))
            .expect("a notation that counts from 0 reads every pair");
        (walk, name)
    }

    /// Walks from the start through `cells`, which may leave the start out.
    fn through(maze: &Maze, moves: Moves, cells: impl Iterator<Item = Cell>) -> Self {
        let mut cells: Vec<_> = cells.collect();
        if cells.first() != Some(&maze.start()) {
            cells.insert(0, maze.start());
        }
        let steps: Vec<_> = cells.windows(2).map_while(|pair| Direction::between(pair[0], pair[1])).collect();
        let mut walk = Self::new(maze, moves, maze.start(), steps.iter().copied());
        walk.planned = cells.len() - 1;
        if let [from, to, ..] = cells[steps.len()..]
            && walk.route.steps() == steps.len()
        {
            walk.fault = Some(format!("step {}, from {from} to {to}, is not to a neighbour", steps.len() + 1));
        }
        walk
    }
}
