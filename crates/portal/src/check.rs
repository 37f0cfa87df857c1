//! The rules played out one cell at a time, sharing no logic with the search.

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

/// Plays `plan` from `start`, until it is spent or the game is over.
pub fn replay(start: &Board, rules: Rules, plan: &[Direction]) -> Replay {
    let mut table = Table::new(start, rules);
    let (mut boards, mut standing) = (vec![*start], table.win().unwrap_or(Standing::Playing));
    for &direction in plan {
        if standing != Standing::Playing {
            break;
        }
        standing = table.tilt(direction);
        boards.push(table.board());
    }
    Replay { plan: plan[..boards.len() - 1].iter().copied().collect(), boards, standing }
}

/// Column and row.
type Place = (i32, i32);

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

struct Table {
    things: Vec<(Kind, Place)>,
    armed: bool,
    rules: Rules,
}

impl Table {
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
        let mut things = Vec::new();
        for (kind, set) in sets {
            let held = (0..CELLS).filter(|cell| set >> cell & 1 == 1);
            things.extend(held.map(|cell| (kind, ((cell % SIDE) as i32, (cell / SIDE) as i32))));
        }
        Self { things, armed: board.armed, rules }
    }

    fn board(&self) -> Board {
        let set = |kind| self.places(kind).map(|(x, y)| 1 << (y * SIDE as i32 + x)).sum();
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

    fn places(&self, wanted: Kind) -> impl Iterator<Item = Place> {
        self.things.iter().filter(move |(kind, _)| *kind == wanted).map(|&(_, place)| place)
    }

    fn holds(&self, kind: Kind, place: Place) -> bool {
        self.things.contains(&(kind, place))
    }

    fn tilt(&mut self, direction: Direction) -> Standing {
        let (dx, dy) = [(0, -1), (1, 0), (0, 1), (-1, 0)][direction as usize];
        let mut loose: Vec<_> = self.things.iter().copied().filter(|&(kind, _)| self.slides(kind)).collect();
        loose.sort_by_key(|&(_, (x, y))| -(x * dx + y * dy));
        for (kind, from) in loose {
            self.things.retain(|&thing| thing != (kind, from));
            let to = self.slide(kind, from, (dx, dy));
            self.things.push((kind, to));
        }
        if let Some(win) = self.win() {
            return win;
        }
        let (x, y) = self.places(Kind::Monster).next().unwrap_or_default();
        if self.holds(Kind::Rival, (x + dx, y + dy)) || self.holds(Kind::Rival, (x - dx, y - dy)) {
            return Standing::Caught;
        }
        if self.armed && !self.rules.has(Switch::SmashIce) {
            self.things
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

    fn slide(&mut self, kind: Kind, mut place: Place, (dx, dy): Place) -> Place {
        loop {
            let next = (place.0 + dx, place.1 + dy);
            let on_board = [next.0, next.1].iter().all(|along| (0..SIDE as i32).contains(along));
            if !on_board || self.things.iter().any(|&(other, at)| at == next && self.blocks(other, kind)) {
                return place;
            }
            place = next;
            if kind == Kind::Monster {
                self.armed |= self.holds(Kind::Hammer, place);
                self.things.retain(|&thing| thing != (Kind::Hammer, place) && thing != (Kind::Ice, place));
            }
            let has_met = match kind {
                Kind::Monster => self.holds(Kind::Portal, place) && !self.rules.has(Switch::StopOnPortal),
                Kind::Portal => self.holds(Kind::Monster, place),
                _ => false,
            };
            if has_met {
                return place;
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
        let gems: Vec<_> = self.places(Kind::Gem).collect();
        let touch = |a: &Place, b: &Place| match ((a.0 - b.0).abs(), (a.1 - b.1).abs()) {
            (0, 1) | (1, 0) => true,
            (1, 1) => self.rules.has(Switch::DiagonalBonus),
            _ => false,
        };
        let has_bonus = gems.iter().any(|middle| gems.iter().filter(|other| touch(middle, other)).count() == 2);
        let is_won = self.places(Kind::Monster).any(|place| self.holds(Kind::Portal, place));
        is_won.then_some(if has_bonus { Standing::WonWithBonus } else { Standing::Won })
    }
}
