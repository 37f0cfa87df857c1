//! The cost of each journey that the teams of one calendar can make, as a table.

use crate::League;
use crate::model::{Site, Trips};

#[derive(Debug)]
pub struct Fares {
    pub trips: Trips,
    /// For each team of the league, its place among those of the calendar.
    places: Vec<usize>,
    /// Each team has two sites.
    sites: usize,
    table: Vec<u32>,
}

impl Fares {
    /// The fares that `team` and the rest of its division pay.
    pub fn of(league: &League, team: usize) -> Self {
        let teams = &league.calendar_of(team).teams;
        let mut places = vec![0; league.teams.len()];
        teams.iter().enumerate().for_each(|(place, team)| places[team] = place);
        let sites: Vec<Site> = teams.iter().flat_map(|team| [Site::Home(team), Site::Venue(team)]).collect();
        let table = sites.iter().flat_map(|&from| sites.iter().map(move |&to| league.fare(team, from, to))).collect();
        Self { trips: league.trips_of(team), places, sites: sites.len(), table }
    }

    #[inline]
    pub fn between(&self, from: Site, to: Site) -> u32 {
        let number = |site| match site {
            Site::Home(team) => 2 * self.places[team],
            Site::Venue(team) => 2 * self.places[team] + 1,
        };
        self.table[number(from) * self.sites + number(to)]
    }

    /// The mean of those that are not 0.
    pub fn mean(&self) -> f64 {
        let paid = self.table.iter().filter(|&&fare| fare > 0);
        paid.clone().map(|&fare| f64::from(fare)).sum::<f64>() / paid.count().max(1) as f64
    }
}
