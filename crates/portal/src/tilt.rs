//! The rules of one tilt, on bitboards.

use crate::bitboard::neighbours;
use crate::board::MAX_GEMS;
use crate::{Board, Direction, Rules, Standing, Switch};

impl Board {
    /// The board after one tilt, and how the game then stands. A board that is won stays as it is.
    pub fn tilt(&self, rules: Rules, direction: Direction) -> (Self, Standing) {
        let (after, caught) = if self.is_won() { (*self, false) } else { self.apply_tilt(rules, direction) };
        (after, if caught { Standing::Caught } else { after.standing(rules) })
    }

    /// The standing of a game at this board. It is never `Caught`, because that depends on the last tilt.
    pub(crate) fn standing(&self, rules: Rules) -> Standing {
        match self.is_won() {
            false => Standing::Playing,
            true if is_chain(self.gems, rules) => Standing::WonWithBonus,
            true => Standing::Won,
        }
    }

    /// The board after one tilt, and whether the monster is caught. It is inlined, so that a constant
    /// direction removes the branches on it.
    #[inline(always)]
    pub(crate) fn apply_tilt(&self, rules: Rules, direction: Direction) -> (Self, bool) {
        let mut after =
            if rules.has(Switch::AllObjects) { self.slide_all(rules, direction) } else { self.slide(rules, direction) };
        let in_line = direction.ahead(after.monster) | direction.behind(after.monster);
        let playing = !after.is_won();
        let meets_rival = in_line & after.rival != 0;
        let breaks_ice = after.armed & playing & !meets_rival & !rules.has(Switch::SmashIce);
        after.ice &= if breaks_ice { !neighbours(after.monster) } else { u64::MAX };
        (after, playing & meets_rival)
    }

    /// Slides the monster, the gems and the rival, starting with the piece that is farthest downhill.
    #[inline(always)]
    fn slide(&self, rules: Rules, direction: Direction) -> Self {
        let mut after = Self { monster: 0, rival: 0, ..*self };
        let fixture_mask = if rules.has(Switch::FloorFixtures) { 0 } else { u64::MAX };
        let portal_stop = if rules.has(Switch::StopOnPortal) { 0 } else { self.portal };

        let mut waiting = self.monster | self.gems | self.rival;
        let mut rested = 0;
        while waiting != 0 {
            let from = direction.foremost(waiting);
            waiting ^= from;
            let stops = direction.stops(self.walls | rested);
            if from == self.monster {
                let to = direction.first_stop(from, stops | portal_stop | direction.stops(after.ice));
                after.monster =
                    after.move_monster(direction, from, to, rules.has(Switch::SmashIce).then_some(stops | portal_stop));
                rested |= after.monster;
            } else {
                let to = direction
                    .first_stop(from, stops | direction.stops(after.ice | (self.portal | after.hammer) & fixture_mask));
                after.rival |= if from == self.rival { to } else { 0 };
                rested |= to;
            }
        }
        Self { gems: rested ^ after.monster ^ after.rival, ..after }
    }

    /// The slide under `objects=all`. Monster and portal do not stop each other, and so end in one cell.
    fn slide_all(&self, rules: Rules, direction: Direction) -> Self {
        let mut after = Self { ice: 0, gems: 0, monster: 0, portal: 0, rival: 0, ..*self };
        let mut waiting = self.ice | self.gems | self.monster | self.portal | self.rival;
        while waiting != 0 {
            let from = direction.foremost(waiting);
            waiting ^= from;
            let solid = self.walls | after.gems | after.rival;
            if from == self.monster {
                let stops = direction.stops(solid) | after.portal;
                let to = direction.first_stop(from, stops | direction.stops(after.ice));
                after.monster = after.move_monster(direction, from, to, rules.has(Switch::SmashIce).then_some(stops));
                continue;
            }
            let hammer = if rules.has(Switch::FloorFixtures) { 0 } else { after.hammer };
            let stops = direction.stops(solid | after.ice | hammer);
            if from == self.portal {
                after.portal = direction.first_stop(from, stops | after.monster);
                continue;
            }
            let to = direction.first_stop(from, stops | direction.stops(after.monster | after.portal));
            for (before, after) in
                [(self.ice, &mut after.ice), (self.gems, &mut after.gems), (self.rival, &mut after.rival)]
            {
                *after |= if before & from != 0 { to } else { 0 };
            }
        }
        after
    }

    /// Moves the monster from `from` to `to`, taking the hammer if it lies on the way. Under `ice=smash` the armed
    /// monster then goes on through the ice to the first of `smash_stops`. Returns the cell where it rests.
    #[inline(always)]
    fn move_monster(&mut self, direction: Direction, from: u64, to: u64, smash_stops: Option<u64>) -> u64 {
        let passed = |to: u64| direction.ray(from) & !direction.ray(to) | to;
        let taken = passed(to) & self.hammer;
        self.hammer ^= taken;
        self.armed |= taken != 0;
        let Some(stops) = smash_stops.filter(|_| self.armed) else { return to };
        let to = direction.first_stop(to, stops);
        self.ice &= !passed(to);
        to
    }
}

/// Whether there are three gems, and one is a neighbour of both others.
fn is_chain(gems: u64, rules: Rules) -> bool {
    let mut near = neighbours(gems);
    if rules.has(Switch::DiagonalBonus) {
        let sideways = Direction::East.ahead(gems) | Direction::West.ahead(gems);
        near |= Direction::North.ahead(sideways) | Direction::South.ahead(sideways);
    }
    // Three gems are connected exactly when each of them has a neighbour.
    gems.count_ones() == MAX_GEMS && gems & !near == 0
}
