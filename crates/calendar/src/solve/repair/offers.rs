//! The dates that fit a game which has been put off, of which it gets the best.

use std::collections::{HashMap, HashSet};

use super::plan::Plan;
use crate::Schedule;
use crate::lower::Problem;
use crate::model::{Booking, Diaries, Entry, Game};
use crate::solve::Options;
use crate::solve::allot::Effort;
use crate::solve::clock::Clock;
use crate::solve::placement::Openings;
use crate::solve::search::Search;
use crate::solve::solution::Change;

/// Each offer takes a check of the whole season, so they are made only for so many games, and so many each.
const MAX_GAMES: usize = 12;
const MAX_OFFERS: usize = 6;
const MAX_TRIES: usize = 40;

/// Games as they now are, each with the other bookings that it could have alone.
pub struct Offers(Vec<(Entry, Vec<Entry>)>);

/// Moves each game that was put off to the date that meets most wishes, and among those the nearest.
pub fn settle(plan: &Plan<'_>, options: &Options, clock: Clock, entries: &mut Vec<Entry>) -> Offers {
    let problem = Problem::new(&plan.league, &plan.entries);
    let origins = put_off(&problem, entries);
    if origins.is_empty() || origins.len() > MAX_GAMES {
        return Offers(Vec::new());
    }
    let search = Search::new(&problem, options, clock);
    let openings = Openings::new(&problem);
    let fitting = |entries: &[Entry], at: usize, origin: &Entry| -> Vec<(u64, Entry)> {
        let mut diaries = Diaries::new(&plan.league);
        entries
            .iter()
            .enumerate()
            .filter(|&(other, _)| other != at)
            .for_each(|(_, (game, booking))| diaries.add(*game, booking));
        let by_date = plan.league.calendar_of(origin.0.home).is_by_date;
        let free = openings.for_game(origin).into_iter().map(|id| problem.slots[id]).filter_map(|time| {
            let game = Game { round: time.round, ..origin.0 };
            Some((game, diaries.free(game, time.slot).filter(|_| by_date || game == origin.0)?))
        });
        let mut days = HashSet::new();
        let judge = |entry: Entry| {
            (!days.contains(&entry.1.date)).then_some(())?;
            let mut trial = entries.to_vec();
            trial[at] = entry.clone();
            let (trial, audit) = search.audited(trial, Effort::Greedy);
            (audit.infeasibility == 0 && days.insert(entry.1.date)).then_some(())?;
            Some((audit.objective, trial.into_iter().find(|other| is_same_place(other, &entry))?))
        };
        free.take(MAX_TRIES).take_while(|_| search.stop().is_none()).filter_map(judge).take(MAX_OFFERS + 1).collect()
    };
    let mut offers = Vec::new();
    let mut has_moved = false;
    for &(at, origin) in &origins {
        let found = fitting(entries, at, origin);
        if let Some((_, best)) =
            found.iter().min_by_key(|(objective, _)| *objective).filter(|_| search.stop().is_none())
        {
            has_moved |= !is_same_place(best, &entries[at]);
            entries[at] = best.clone();
        }
        offers.push(found);
    }
    if has_moved {
        offers = origins.iter().map(|&(at, origin)| fitting(entries, at, origin)).collect();
    }
    let places: Vec<Entry> = origins.iter().map(|&(at, _)| entries[at].clone()).collect();
    if has_moved {
        *entries = search.audited(entries.clone(), Effort::Greedy).0;
    }
    let others = |(own, found): (Entry, Vec<(u64, Entry)>)| {
        let others = found.into_iter().map(|(_, entry)| entry).filter(|other| other.1.date != own.1.date).collect();
        (own, others)
    };
    Offers(places.into_iter().zip(offers).map(others).collect())
}

fn is_same_place(one: &Entry, other: &Entry) -> bool {
    (one.0, one.1.date, one.1.kick_off) == (other.0, other.1.date, other.1.kick_off)
}

/// The places among `entries` of the games that have only changed their date, each with the game as it was published.
fn put_off<'a>(problem: &Problem<'a>, entries: &[Entry]) -> Vec<(usize, &'a Entry)> {
    let is_dated = problem.league.is_dated();
    let now: HashSet<_> = entries.iter().map(|(game, booking)| (*game, booking.date)).collect();
    let before: HashSet<_> = problem.published.iter().map(|(game, booking)| (*game, booking.date)).collect();
    let key =
        |game: Game| (game.home, game.away, (!problem.league.calendar_of(game.home).is_by_date).then_some(game.round));
    let mut left: HashMap<_, Vec<&Entry>> = HashMap::new();
    for entry in
        problem.published.iter().rev().filter(|(game, booking)| is_dated && !now.contains(&(*game, booking.date)))
    {
        // One that only follows its round to a new date has no choice to make.
        if entry.1.date.is_none() || problem.place_of(entry).1.is_some() {
            left.entry(key(entry.0)).or_default().push(entry);
        }
    }
    let arrivals = entries.iter().enumerate().filter(|(_, (game, booking))| !before.contains(&(*game, booking.date)));
    arrivals.filter_map(|(at, (game, _))| Some((at, left.get_mut(&key(*game))?.pop()?))).collect()
}

impl Offers {
    pub fn attach(&self, schedule: &Schedule<'_>, changes: &mut [Change]) {
        for (own, others) in &self.0 {
            let fixture = schedule.fixture_of(own.0, &own.1);
            let is_own =
                |change: &&mut Change| (change.after.title(), &change.after.date) == (fixture.title(), &fixture.date);
            if let Some(change) = changes.iter_mut().find(is_own) {
                let offer = |(game, booking): &(Game, Booking)| schedule.fixture_of(*game, booking);
                change.alternatives = others.iter().map(offer).collect();
            }
        }
    }
}
