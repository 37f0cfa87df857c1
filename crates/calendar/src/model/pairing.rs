//! The games of one pair, where those are not what its division's format gives.

use super::bounds::Bounds;

/// The two teams are in the order of their numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pairing {
    /// The games that each of them hosts.
    pub hosted: [usize; 2],
    /// Further games, which either may host.
    pub free: usize,
    /// Whether the games may be left unplayed.
    pub is_optional: bool,
}

impl Pairing {
    pub fn total(self) -> usize {
        self.hosted[0] + self.hosted[1] + self.free
    }

    pub fn meetings(self) -> Bounds {
        if self.is_optional { Bounds::at_most(self.total()) } else { Bounds::exactly(self.total()) }
    }

    /// The games that the first team, or the second, may host.
    pub fn hosting(self, team: usize) -> Bounds {
        Bounds { least: if self.is_optional { 0 } else { self.hosted[team] }, most: self.hosted[team] + self.free }
    }
}
