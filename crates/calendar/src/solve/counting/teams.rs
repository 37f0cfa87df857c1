//! Teams with more games than rounds or days to play them in.

use std::collections::BTreeMap;

use crate::lower::{Count, Counted, Kind, Penalty, Problem, Scope, Sequence, SlotId, Slots, Tier};
use crate::model::{Side, most_disjoint};
use crate::solve::domains::Domains;
use crate::words::counted;

pub fn shortage(problem: &Problem<'_>, domains: &Domains) -> Option<String> {
    let league = problem.league;
    let home_games = min_home_games(problem);
    let mut paces = vec![Pace { games_a_day: usize::MAX, rest_days: 0 }; league.teams.len()];
    for term in problem.terms_of(Tier::Hard) {
        match &term.kind {
            Kind::Sequence(teams, Sequence::GamesADay(bounds)) => {
                teams.iter().for_each(|team| paces[team].games_a_day = paces[team].games_a_day.min(bounds.most));
            }
            Kind::Sequence(teams, Sequence::RestDays(least)) => {
                teams.iter().for_each(|team| paces[team].rest_days = paces[team].rest_days.max(*least));
            }
            _ => {}
        }
    }
    (0..league.teams.len()).find_map(|team| {
        let all = (league.teams[team].all_games(), "game", domains.of_team(problem, team).collect());
        let (games, noun, room) = [all, (home_games[team], "home game", domains.home[team].clone())]
            .into_iter()
            .map(|(games, noun, slots)| (games, noun, paces[team].room(problem, team, &slots)))
            .find(|&(games, _, room)| games > room)?;
        let calendar = league.calendar_of(team);
        let advice = match (calendar.is_by_date, calendar.is_dated()) {
            _ if league.is_instance => "Give it more slots.",
            (true, _) => "Make `last_day` later, or add `weekdays`.",
            (false, true) => "Add `spare` dates under [dates], or more `rounds` under [format].",
            (false, false) => "Add more `rounds` under [format].",
        };
        Some(format!(
            "{} must play {}, and has room for {room}. {advice}",
            league.teams[team].name,
            counted(games, noun)
        ))
    })
}

/// The home games that each team is sure to have.
pub fn min_home_games(problem: &Problem<'_>) -> Vec<usize> {
    let league = problem.league;
    let mut least: Vec<usize> = (0..league.teams.len()).map(|team| league.min_games_each_way(team)).collect();
    for term in problem.terms_of(Tier::Hard) {
        if let Kind::Count(Count {
            games,
            slots: Slots::During(_),
            scope: Scope::Season,
            penalty: Penalty::Beyond(bounds),
        }) = &term.kind
            && let Counted::EachTeam { teams, side: Side::Home, .. } = games
        {
            teams.iter().for_each(|team| least[team] = least[team].max(bounds.least));
        }
    }
    least
}

#[derive(Clone, Copy)]
struct Pace {
    games_a_day: usize,
    rest_days: usize,
}

impl Pace {
    /// No more games of `team` fit in `slots`.
    fn room(self, problem: &Problem<'_>, team: usize, slots: &[SlotId]) -> usize {
        let mut days: BTreeMap<i32, Vec<_>> = BTreeMap::new();
        for span in slots.iter().map(|&slot| problem.slots[slot].span) {
            days.entry(span.day()).or_default().push(span);
        }
        // For each day, the most games up to it: weighted interval scheduling.
        let mut best: Vec<(i32, usize)> = Vec::new();
        for (day, spans) in days {
            let rested = best.partition_point(|&(earlier, _)| day - earlier > self.rest_days as i32);
            let with_it = most_disjoint(spans).min(self.games_a_day) + rested.checked_sub(1).map_or(0, |at| best[at].1);
            best.push((day, best.last().map_or(0, |&(_, games)| games).max(with_it)));
        }
        let rounds = slots.chunk_by(|&a, &b| problem.slots[a].round == problem.slots[b].round).count();
        let by_days = best.last().map_or(0, |&(_, games)| games);
        if problem.league.calendar_of(team).is_by_date { by_days } else { by_days.min(rounds) }
    }
}
