//! The games that a season has lost, to a withdrawal or a cancellation.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};

use super::giving_way::Upheaval;
use crate::model::{Entry, Game, Pairing, Set, Source};
use crate::{League, Schedule};

fn pair_of(game: Game) -> (usize, usize) {
    (game.home.min(game.away), game.home.max(game.away))
}

/// Whether a repair cancelled this game for a withdrawal that no longer holds.
fn is_void(league: &League, (game, booking): &Entry) -> bool {
    booking.record.source == Source::Repair
        && [game.home, game.away].iter().all(|&team| league.teams[team].until.is_none())
}

/// The places among the cancelled games of those that are to be played after all, as when a team that had withdrawn is
/// replaced.
pub fn restorable(schedule: &Schedule<'_>) -> Vec<usize> {
    let mut due = count(schedule, true);
    for (pair, (lost, _)) in find(schedule) {
        due.entry(pair).and_modify(|(due, _)| *due = due.saturating_sub(lost));
    }
    let is_due = |&at: &usize| {
        let entry = &schedule.cancelled[at];
        let left = due.get_mut(&pair_of(entry.0)).filter(|(left, _)| *left > 0 && is_void(schedule.league, entry));
        left.map(|(left, _)| *left -= 1).is_some()
    };
    (0..schedule.cancelled.len()).filter(is_due).collect()
}

/// For each pair that has lost games: how many, and how many it has left.
pub fn find(schedule: &Schedule<'_>) -> BTreeMap<(usize, usize), (usize, usize)> {
    count(schedule, false)
}

fn count(schedule: &Schedule<'_>, with_void: bool) -> BTreeMap<(usize, usize), (usize, usize)> {
    let league = schedule.league;
    let leavers = || (0..league.teams.len()).filter(|&team| league.teams[team].until.is_some());
    let mut gaps = BTreeMap::new();
    if schedule.cancelled.is_empty() && leavers().next().is_none() {
        return gaps;
    }
    let kind = |(a, b): (usize, usize)| usize::from(league.teams[a].division != league.teams[b].division);
    // For each team, the games that it is short of in its division, and against others.
    let mut lacking: Vec<[usize; 2]> = league.teams.iter().map(|team| [team.games, team.cross_games]).collect();
    let mut met: HashMap<(usize, usize), usize> = HashMap::new();
    for pair in schedule.games.iter().copied().map(pair_of) {
        *met.entry(pair).or_default() += 1;
        for team in [pair.0, pair.1] {
            lacking[team][kind(pair)] = lacking[team][kind(pair)].saturating_sub(1);
        }
    }
    // A team that withdraws may have lost any game, whether or not its row is still there.
    let rivals = |leaver: usize| league.calendar_of(leaver).teams.iter().filter(move |&rival| rival != leaver);
    let unlisted = leavers()
        .flat_map(|leaver| rivals(leaver).map(move |rival| ((leaver.min(rival), leaver.max(rival)), usize::MAX)));
    let cancelled = schedule.cancelled.iter().filter(|entry| with_void || !is_void(league, entry));
    for (pair, excused) in cancelled.map(|&(game, _)| (pair_of(game), 1)).chain(unlisted) {
        let due = league.meetings(pair.0, pair.1);
        let met = met.get(&pair).copied().unwrap_or(0);
        let earlier = gaps.get(&pair).map_or(0, |&(lost, _)| lost);
        let short = [pair.0, pair.1].map(|team| lacking[team][kind(pair)]);
        let lost = due.most.saturating_sub(met + earlier).min(excused).min(short[0]).min(short[1]);
        if lost > 0 {
            gaps.insert(pair, (earlier + lost, met.max(due.least.saturating_sub(earlier + lost))));
            [pair.0, pair.1].into_iter().for_each(|team| lacking[team][kind(pair)] -= lost);
        }
    }
    gaps
}

pub fn apply(schedule: &Schedule<'_>, league: &mut Cow<'_, League>) {
    let original = schedule.league;
    let gaps = find(schedule);
    let short: Set = gaps.keys().flat_map(|&(a, b)| [a, b]).collect();
    let mut upheaval = Upheaval { league: original, reordered: short.clone(), short, lapsed: Vec::new() };
    upheaval
        .lapsed
        .extend(schedule.cancelled.iter().map(|&(game, _)| game).filter(|&game| gaps.contains_key(&pair_of(game))));
    for (game, booking) in schedule.entries() {
        let record = &booking.record;
        let is_put_off = record.is_waiting() || record.source == Source::Repair;
        upheaval.lapsed.extend(is_put_off.then_some(game));
        if (is_put_off || record.source == Source::Hand)
            && original.is_dated()
            && !original.calendar_of(game.home).is_weekly()
        {
            upheaval.reordered.extend([game.home, game.away]);
        }
    }
    if upheaval.reordered.is_empty() && upheaval.lapsed.is_empty() {
        return;
    }
    let league = league.to_mut();
    for (&(a, b), &(lost, left)) in &gaps {
        league.pairings.insert((a, b), Pairing { free: left, ..Pairing::default() });
        for team in [a, b] {
            let is_within = original.teams[a].division == original.teams[b].division;
            let team = &mut league.teams[team];
            *(if is_within { &mut team.games } else { &mut team.cross_games }) -= lost;
            league.divisions[team.division].is_compact = false;
        }
    }
    league.rules = original.rules.iter().flat_map(|rule| upheaval.ease(rule)).collect();
}
