//! The independent lower bound on travel: each team makes its best trips, whatever the others do.

use super::shape;
use super::trips::{self, MAX_TRIP, Routes};
use crate::lower::{Fares, Problem};
use crate::model::{Set, Side, Site, Trips};

/// Trips are listed for a team that visits up to this many venues. Their best set is found for up to so many.
const MAX_VENUES: usize = 40;
const MAX_VENUES_FOR_ROUTES: usize = 15;

/// No season has `team` pay less. What a pair's open choice of host must cost is counted for its first team.
pub fn least_travel(problem: &Problem<'_>, fares: &Fares, team: usize) -> u64 {
    let league = problem.league;
    let rivals = || league.calendar_of(team).teams.iter().filter(|&rival| rival != team);
    let fare = |from, to| u64::from(fares.between(from, to));
    if fares.trips == Trips::OneGame {
        let trip = |team, host| fare(Site::Home(team), Site::Venue(host)) + fare(Site::Venue(host), Site::Home(team));
        let of_pair = |rival: usize| {
            let [hosted, visited] = [league.min_hosted(team, rival), league.min_hosted(rival, team)];
            let is_counted = team < rival && league.division_of(team).teams.contains(rival);
            let open = if is_counted { league.meetings(team, rival).least - hosted - visited } else { 0 };
            let cheaper = (trip(team, team) + trip(rival, team)).min(trip(team, rival) + trip(rival, rival));
            hosted as u64 * trip(team, team) + visited as u64 * trip(team, rival) + open as u64 * cheaper
        };
        return rivals().map(of_pair).sum();
    }
    let visits_each_once = rivals().all(|rival| {
        league.min_hosted(rival, team) == 1 && league.meetings(team, rival).most == 1 + league.min_hosted(team, rival)
    });
    let venues: Vec<Site> = rivals().filter(|&host| league.min_hosted(host, team) > 0).map(Site::Venue).collect();
    let base = Site::Home(team);
    let lives_at_its_venue = venues.iter().all(|&venue| {
        fare(base, venue) == fare(Site::Venue(team), venue) && fare(venue, base) == fare(venue, Site::Venue(team))
    });
    let longest = shape::longest_run(problem, &Set::from_iter([team]), Side::Away);
    // Runs go by rounds, and trips by dates.
    let is_in_order =
        league.calendar_of(team).is_by_date || problem.slots.are_rounds_in_order(league.division_of(team).calendar);
    if is_in_order
        && visits_each_once
        && lives_at_its_venue
        && (1..=MAX_TRIP).contains(&longest)
        && venues.len() <= MAX_VENUES
    {
        let site = |at: usize| venues.get(at).copied().unwrap_or(base);
        let trips = trips::Trips::new(venues.len(), longest, |from, to| fares.between(site(from), site(to)));
        return match venues.len() {
            ..=MAX_VENUES_FOR_ROUTES => {
                Routes::new(&trips, Routes::unit_for(&trips)).least((1 << venues.len()) - 1, 0).into()
            }
            _ => trips.dual_bound(),
        };
    }
    // It must at least reach each of those venues from somewhere.
    let origins = || rivals().map(Site::Venue).chain([base, Site::Venue(team)]);
    let arrival = |&venue: &Site| origins().filter(|&origin| origin != venue).map(|origin| fare(origin, venue)).min();
    venues.iter().filter_map(arrival).sum()
}
