//! Rounds for games that a file gives only dates, or only an order.

use std::collections::{HashMap, HashSet};

use jiff::civil::{Date, Time};

use crate::League;
use crate::order::OrderByKey;

/// With no league to go by, the games of one round are at most this many days after its first.
const MAX_ROUND_DAYS: i32 = 5;

/// What is known of a game.
pub struct Sighting {
    pub teams: [usize; 2],
    pub round: Option<usize>,
    pub date: Option<Date>,
    pub kick_off: Option<Time>,
}

/// The round of each game, from 0. Where the league is inferred, there may be more than it has so far.
pub fn assign(league: &League, games: &[Sighting]) -> Vec<usize> {
    let mut rounds: Vec<Option<usize>> = games.iter().map(|game| game.round).collect();
    let mut order: Vec<usize> = (0..games.len()).collect();
    order.order_by_key(|&at| (games[at].date.is_none(), games[at].date, games[at].kick_off));
    if league.is_inferred && rounds.iter().all(Option::is_none) {
        in_sequence(league, games, &order, &mut rounds);
    }
    let sides = |at: usize, round: usize| games[at].teams.map(|team| (team, round));
    let mut busy: HashSet<(usize, usize)> =
        (0..games.len()).filter_map(|at| Some(sides(at, rounds[at]?))).flatten().collect();
    let calendar = |at: usize| league.calendar_of(games[at].teams[0]);
    let by_date = |at: usize| calendar(at).round_at(games[at].date?, games[at].kick_off);
    let is_on_its_day = |at: usize, round: usize| {
        games[at]
            .date
            .is_some_and(|date| league.host_days(games[at].teams[0], &calendar(at).rounds[round]).contains(&date))
    };
    // By date, and within one day, a game that has moved has changed its round.
    for at in (0..games.len()).filter(|&at| !calendar(at).is_weekly()) {
        rounds[at] = by_date(at).or(rounds[at]);
    }
    // Games on their host's own day come first. One that was put off then finds the gap that it left.
    for step in 0..3 {
        for &at in &order {
            let is_free = |&round: &usize| sides(at, round).iter().all(|side| !busy.contains(side));
            let count = games[at].teams.iter().map(|&team| league.calendar_of(team).rounds.len()).min().unwrap_or(1);
            let count = if league.is_inferred { League::MAX_ROUNDS } else { count };
            let is_spare = calendar(at).spare_period(games[at].date).is_some();
            rounds[at] = rounds[at].or_else(|| match step {
                0 => by_date(at).filter(|&round| is_on_its_day(at, round)).filter(is_free),
                1 => by_date(at).filter(|_| !is_spare).filter(is_free),
                _ => (0..count).find(is_free).or(by_date(at)).or(Some(count - 1)),
            });
            busy.extend(rounds[at].into_iter().flat_map(|round| sides(at, round)));
        }
    }
    rounds.into_iter().flatten().collect()
}

/// Begins a new round whenever a team comes again, or some days have passed.
fn in_sequence(league: &League, games: &[Sighting], order: &[usize], rounds: &mut [Option<usize>]) {
    let has_dates = games.iter().any(|game| game.date.is_some());
    let mut current: HashMap<_, (usize, Option<Date>, HashSet<usize>)> = HashMap::new();
    for &at in order.iter().filter(|&&at| games[at].date.is_some() || !has_dates) {
        let Sighting { teams, date, .. } = games[at];
        let (round, began, playing) =
            current.entry(league.division_of(teams[0]).calendar).or_insert((0, date, HashSet::new()));
        let is_late = date.zip(*began).is_some_and(|(date, began)| (date - began).get_days() > MAX_ROUND_DAYS);
        if is_late || teams.iter().any(|team| playing.contains(team)) {
            *round += 1;
            *began = date;
            playing.clear();
        }
        playing.extend(teams);
        rounds[at] = Some(*round);
    }
}
