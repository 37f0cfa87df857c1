//! One tilt, on sets of cells.
//!
//! A piece slides to the first *stop* on its way: a cell at the low edge, or with something solid
//! just beyond it. Finding it takes a mask and one bit scan, whatever the distance.

use crate::board::MOST_GEMS;
use crate::{Board, Direction, Rules, Standing, Switch};

const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const LAST_COLUMN: u64 = FIRST_COLUMN << 7;
const FIRST_ROW: u64 = 0xff;
const LAST_ROW: u64 = FIRST_ROW << 56;

impl Board {
    /// The board after one tilt, and how the game then stands. A board that is won stays as it is.
    pub fn tilt(&self, rules: Rules, direction: Direction) -> (Self, Standing) {
        let (after, caught) = if self.is_won() { (*self, false) } else { self.rolled(rules, direction) };
        (after, if caught { Standing::Caught } else { after.standing(rules) })
    }

    /// How a game at this board stands. Being caught is an event, which a board does not show.
    pub(crate) fn standing(&self, rules: Rules) -> Standing {
        match self.is_won() {
            false => Standing::Playing,
            true if is_chain(self.gems, rules) => Standing::WonWithBonus,
            true => Standing::Won,
        }
    }

    /// The board after one tilt, and whether the monster is caught. Inlined, so that a constant
    /// direction leaves no choices to make.
    #[inline(always)]
    pub(crate) fn rolled(&self, rules: Rules, way: Direction) -> (Self, bool) {
        let mut after = if rules.has(Switch::AllObjects) { self.slide_all(rules, way) } else { self.slide(rules, way) };
        let in_line = way.ahead(after.monster) | way.behind(after.monster);
        let (playing, met) = (!after.is_won(), in_line & after.rival != 0);
        let breaks = after.armed & playing & !met & !rules.has(Switch::SmashIce);
        after.ice &= if breaks { !beside(after.monster) } else { u64::MAX };
        (after, playing & met)
    }

    #[inline(always)]
    fn slide(&self, rules: Rules, way: Direction) -> Self {
        let mut after = Self { monster: 0, rival: 0, ..*self };
        let fixtures = if rules.has(Switch::FloorFixtures) { 0 } else { u64::MAX };
        let entry = if rules.has(Switch::StopOnPortal) { 0 } else { self.portal };

        let (mut waiting, mut rested) = (self.monster | self.gems | self.rival, 0);
        while waiting != 0 {
            let from = way.foremost(waiting);
            waiting ^= from;
            let stops = way.stops(self.walls | rested);
            if from == self.monster {
                let to = way.first(from, stops | entry | way.stops(after.ice));
                after.monster = after.sweep(way, (from, to), rules.has(Switch::SmashIce).then_some(stops | entry));
                rested |= after.monster;
            } else {
                let to = way.first(from, stops | way.stops(after.ice | (self.portal | after.hammer) & fixtures));
                after.rival |= if from == self.rival { to } else { 0 };
                rested |= to;
            }
        }
        Self { gems: rested ^ after.monster ^ after.rival, ..after }
    }

    /// The slide under `objects=all`. Monster and portal do not stop each other, and so end in one cell.
    fn slide_all(&self, rules: Rules, way: Direction) -> Self {
        let mut after = Self { ice: 0, gems: 0, monster: 0, portal: 0, rival: 0, ..*self };
        let mut waiting = self.ice | self.gems | self.monster | self.portal | self.rival;
        while waiting != 0 {
            let from = way.foremost(waiting);
            waiting ^= from;
            let solid = self.walls | after.gems | after.rival;
            if from == self.monster {
                let stops = way.stops(solid) | after.portal;
                let to = way.first(from, stops | way.stops(after.ice));
                after.monster = after.sweep(way, (from, to), rules.has(Switch::SmashIce).then_some(stops));
                continue;
            }
            let hammer = if rules.has(Switch::FloorFixtures) { 0 } else { after.hammer };
            let stops = way.stops(solid | after.ice | hammer);
            if from == self.portal {
                after.portal = way.first(from, stops | after.monster);
                continue;
            }
            let to = way.first(from, stops | way.stops(after.monster | after.portal));
            for (before, after) in
                [(self.ice, &mut after.ice), (self.gems, &mut after.gems), (self.rival, &mut after.rival)]
            {
                *after |= if before & from != 0 { to } else { 0 };
            }
        }
        after
    }

    /// Takes the hammer if the monster passes it, and then smashes on to `smash_stops`, if there
    /// are any. Gives the monster's resting cell.
    #[inline(always)]
    fn sweep(&mut self, way: Direction, (from, to): (u64, u64), smash_stops: Option<u64>) -> u64 {
        let passed = |to: u64| way.ray(from) & !way.ray(to) | to;
        let taken = passed(to) & self.hammer;
        (self.hammer, self.armed) = (self.hammer ^ taken, self.armed | (taken != 0));
        let Some(stops) = smash_stops.filter(|_| self.armed) else { return to };
        let to = way.first(to, stops);
        self.ice &= !passed(to);
        to
    }
}

impl Direction {
    /// The cells one step downhill of `set`.
    #[inline(always)]
    pub(crate) fn ahead(self, set: u64) -> u64 {
        match self {
            Self::North => set >> 8,
            Self::East => set << 1 & !FIRST_COLUMN,
            Self::South => set << 8,
            Self::West => set >> 1 & !LAST_COLUMN,
        }
    }

    #[inline(always)]
    fn behind(self, set: u64) -> u64 {
        Self::ALL[(self as usize + 2) % 4].ahead(set)
    }

    /// The cells from which there is no step downhill, given what is `solid`.
    #[inline(always)]
    fn stops(self, solid: u64) -> u64 {
        [FIRST_ROW, LAST_COLUMN, LAST_ROW, FIRST_COLUMN][self as usize] | self.behind(solid)
    }

    /// `cell` and everything downhill of it. East and west, it runs on into other rows, where no
    /// slide reaches, because every row ends in a stop.
    #[inline(always)]
    fn ray(self, cell: u64) -> u64 {
        match self {
            Self::North => LAST_COLUMN >> cell.leading_zeros(),
            Self::East => cell.wrapping_neg(),
            Self::South => FIRST_COLUMN.wrapping_mul(cell),
            Self::West => cell | (cell - 1),
        }
    }

    /// The number of the cell where a lone piece stops, from cell number `cell`.
    #[inline(always)]
    pub(crate) fn first_cell(self, cell: u32, solid: u64) -> u32 {
        let stops = self.stops(solid);
        match self {
            Self::North => (stops & LAST_COLUMN >> (63 - cell) | 1).ilog2(),
            Self::East => cell + (stops >> cell).trailing_zeros(),
            Self::South => (stops & FIRST_COLUMN << cell).trailing_zeros(),
            Self::West => (stops & u64::MAX >> (63 - cell) | 1).ilog2(),
        }
    }

    /// A cell of `set` with no other downhill of it.
    #[inline(always)]
    fn foremost(self, set: u64) -> u64 {
        if matches!(self, Self::East | Self::South) { highest(set) } else { lowest(set) }
    }

    /// The first of `stops` on the way down from `cell`.
    #[inline(always)]
    fn first(self, cell: u64, stops: u64) -> u64 {
        let on_the_way = stops & self.ray(cell);
        if matches!(self, Self::East | Self::South) { lowest(on_the_way) } else { highest(on_the_way) }
    }
}

#[inline(always)]
fn lowest(set: u64) -> u64 {
    set & set.wrapping_neg()
}

#[inline(always)]
fn highest(set: u64) -> u64 {
    1 << (set | 1).ilog2()
}

#[inline(always)]
pub(crate) fn beside(set: u64) -> u64 {
    Direction::ALL.into_iter().fold(0, |cells, way| cells | way.ahead(set))
}

/// Whether there are three gems, and one is a neighbour of both others.
fn is_chain(gems: u64, rules: Rules) -> bool {
    let mut near = beside(gems);
    if rules.has(Switch::DiagonalBonus) {
        let sideways = Direction::East.ahead(gems) | Direction::West.ahead(gems);
        near |= Direction::North.ahead(sideways) | Direction::South.ahead(sideways);
    }
    // Among three, nobody is alone only if all hang together.
    gems.count_ones() == MOST_GEMS && gems & !near == 0
}
