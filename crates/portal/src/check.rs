//! An independent verifier of plans. It simulates the rules one cell at a time, and shares no logic with the search.
//!
//! ```
//! use portal::{Plan, Rules, Standing, check};
//!
//! let plan: Plan = "SESEN".parse()?;
//! let replay = check::replay(&portal::EXAMPLE.parse()?, Rules::default(), &plan);
//! assert_eq!(replay.standing(), Standing::Won);
//! assert_eq!(replay.boards().len(), 6);
//! # Ok::<(), portal::InputError>(())
//! ```

use crate::board::{CELLS, SIDE};
use crate::{Board, Direction, Plan, Rules, Standing, Switch};

/// A plan as it was played: every board on the way, and how it ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    boards: Vec<Board>,
    plan: Plan,
    standing: Standing,
}

impl Replay {
    /// The start, and the board after each tilt.
    pub fn boards(&self) -> &[Board] {
        &self.boards
    }

    /// The tilts that were played. Any that came after the end of the game are left out.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// How the game stands after them.
    pub fn standing(&self) -> Standing {
        self.standing
    }
}

/// Plays `plan` from `start`, until it ends or the game is over.
pub fn replay(start: &Board, rules: Rules, plan: &[Direction]) -> Replay {
    let mut simulation = Simulation::new(start, rules);
    let mut boards = vec![*start];
    let mut standing = simulation.win().unwrap_or(Standing::Playing);
    for &direction in plan {
        if standing != Standing::Playing {
            break;
        }
        standing = simulation.tilt(direction);
        boards.push(simulation.board());
    }
    Replay { plan: plan[..boards.len() - 1].iter().copied().collect(), boards, standing }
}

/// Column and row.
type Cell = (i32, i32);

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Wall,
    Ice,
    Gem,
    Monster,
    Portal,
    Rival,
    Hammer,
}

/// A board as a plain list of pieces.
struct Simulation {
    pieces: Vec<(Kind, Cell)>,
    armed: bool,
    rules: Rules,
}

impl Simulation {
    fn new(board: &Board, rules: Rules) -> Self {
        let sets = [
            (Kind::Wall, board.walls),
            (Kind::Ice, board.ice),
            (Kind::Gem, board.gems),
            (Kind::Monster, board.monster),
            (Kind::Portal, board.portal),
            (Kind::Rival, board.rival),
            (Kind::Hammer, board.hammer),
        ];
        let mut pieces = Vec::new();
        for (kind, set) in sets {
            let occupied = (0..CELLS).filter(|cell| set >> cell & 1 == 1);
            pieces.extend(occupied.map(|cell| (kind, ((cell % SIDE) as i32, (cell / SIDE) as i32))));
        }
        Self { pieces, armed: board.armed, rules }
    }

    fn board(&self) -> Board {
        let set = |kind| self.cells_of(kind).map(|(x, y)| 1 << (y * SIDE as i32 + x)).sum();
        Board {
            walls: set(Kind::Wall),
            ice: set(Kind::Ice),
            gems: set(Kind::Gem),
            monster: set(Kind::Monster),
            portal: set(Kind::Portal),
            rival: set(Kind::Rival),
            hammer: set(Kind::Hammer),
            armed: self.armed,
        }
    }

    fn cells_of(&self, wanted: Kind) -> impl Iterator<Item = Cell> {
        self.pieces.iter().filter(move |(kind, _)| *kind == wanted).map(|&(_, cell)| cell)
    }

    fn is_at(&self, kind: Kind, cell: Cell) -> bool {
        self.pieces.contains(&(kind, cell))
    }

    fn tilt(&mut self, direction: Direction) -> Standing {
        let (dx, dy) = [(0, -1), (1, 0), (0, 1), (-1, 0)][direction as usize];
        let mut movers: Vec<_> = self.pieces.iter().copied().filter(|&(kind, _)| self.slides(kind)).collect();
        // The piece that is farthest downhill moves first, so that the others can come to rest against it.
        movers.sort_by_key(|&(_, (x, y))| -(x * dx + y * dy));
        for (kind, from) in movers {
            self.pieces.retain(|&piece| piece != (kind, from));
            let to = self.slide(kind, from, (dx, dy));
            self.pieces.push((kind, to));
        }
        if let Some(win) = self.win() {
            return win;
        }
        let (x, y) = self.cells_of(Kind::Monster).next().unwrap_or_default();
        if self.is_at(Kind::Rival, (x + dx, y + dy)) || self.is_at(Kind::Rival, (x - dx, y - dy)) {
            return Standing::Caught;
        }
        if self.armed && !self.rules.has(Switch::SmashIce) {
            self.pieces
                .retain(|&(kind, (ice_x, ice_y))| kind != Kind::Ice || (ice_x - x).abs() + (ice_y - y).abs() > 1);
        }
        Standing::Playing
    }

    fn slides(&self, kind: Kind) -> bool {
        match kind {
            Kind::Monster | Kind::Gem | Kind::Rival => true,
            Kind::Ice | Kind::Portal => self.rules.has(Switch::AllObjects),
            Kind::Wall | Kind::Hammer => false,
        }
    }

    fn slide(&mut self, kind: Kind, mut cell: Cell, (dx, dy): Cell) -> Cell {
        loop {
            let next = (cell.0 + dx, cell.1 + dy);
            let on_board = [next.0, next.1].iter().all(|along| (0..SIDE as i32).contains(along));
            if !on_board || self.pieces.iter().any(|&(other, at)| at == next && self.blocks(other, kind)) {
                return cell;
            }
            cell = next;
            if kind == Kind::Monster {
                self.armed |= self.is_at(Kind::Hammer, cell);
                self.pieces.retain(|&piece| piece != (Kind::Hammer, cell) && piece != (Kind::Ice, cell));
            }
            let has_met = match kind {
                Kind::Monster => self.is_at(Kind::Portal, cell) && !self.rules.has(Switch::StopOnPortal),
                Kind::Portal => self.is_at(Kind::Monster, cell),
                _ => false,
            };
            if has_met {
                return cell;
            }
        }
    }

    fn blocks(&self, obstacle: Kind, mover: Kind) -> bool {
        match (obstacle, mover) {
            (Kind::Ice, Kind::Monster) => !(self.armed && self.rules.has(Switch::SmashIce)),
            (Kind::Portal | Kind::Hammer, Kind::Monster) | (Kind::Monster, Kind::Portal) => false,
            (Kind::Portal | Kind::Hammer, _) => self.slides(obstacle) || !self.rules.has(Switch::FloorFixtures),
            _ => true,
        }
    }

    fn win(&self) -> Option<Standing> {
        let gems: Vec<_> = self.cells_of(Kind::Gem).collect();
        let touch = |a: &Cell, b: &Cell| match ((a.0 - b.0).abs(), (a.1 - b.1).abs()) {
            (0, 1) | (1, 0) => true,
            (1, 1) => self.rules.has(Switch::DiagonalBonus),
            _ => false,
        };
        let has_bonus = gems.iter().any(|middle| gems.iter().filter(|other| touch(middle, other)).count() == 2);
        let is_won = self.cells_of(Kind::Monster).any(|cell| self.is_at(Kind::Portal, cell));
        is_won.then_some(if has_bonus { Standing::WonWithBonus } else { Standing::Won })
    }
}
