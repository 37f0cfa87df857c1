//! How the teams of a league travel, and what each journey costs.

use super::league::League;
use super::travel::{Site, Trips};

impl League {
    pub(crate) fn trips_of(&self, team: usize) -> Trips {
        let calendar = self.calendar_of(team);
        match self.division_of(team).is_touring {
            true => Trips::Touring,
            false if calendar.is_dated() && !calendar.is_weekly() => Trips::OneDay,
            false => Trips::OneGame,
        }
    }

    /// What one journey of `team` adds to the cost of a season, to the nearest whole number.
    pub(crate) fn fare(&self, team: usize, from: Site, to: Site) -> u32 {
        let distance = self.map.as_ref().map_or(0.0, |map| map.distance(from, to));
        (distance * self.division_of(team).travel_weight.get()).round() as u32
    }
}
