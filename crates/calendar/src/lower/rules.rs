//! Each constraint as terms, and how large those will be.

use super::term::{Count, Counted, Kind, Meetings, Penalty, Related, Scope, Sequence, Slots};
use crate::League;
use crate::model::{Bounds, Constraint, DivisionId, GroundId, Rule, Selection, Set, Side, SlotKind, When};

pub fn lower(rule: &Rule, league: &League) -> Vec<Kind> {
    let count =
        |games, slots, scope, bounds| Kind::Count(Count { games, slots, scope, penalty: Penalty::Beyond(bounds) });
    let is_played = |game, date, kick_off| Kind::game_at(game, date, kick_off, Bounds::at_least(1));
    let at_ground = |ground: GroundId| Counted::Together(Selection::hosted_by(league.grounds[ground].tenants.clone()));
    let never_rest = |teams: &Set| teams.iter().all(|team| league.never_rests(team));
    let teams_of = |division: DivisionId| league.divisions[division].teams.clone();
    let kind = match rule.constraint.clone() {
        Constraint::TeamGames { teams, opponents, side, when, bounds } => {
            Kind::bounded(Counted::EachTeam { teams, opponents, side }, Slots::During(when), bounds)
        }
        // A count that must be 0 is the sum of its parts.
        Constraint::PairGames { teams, opponents, side, when, bounds } if bounds.most == 0 => {
            Kind::bounded(Counted::EachTeam { teams, opponents: Some(opponents), side }, Slots::During(when), bounds)
        }
        Constraint::PairGames { teams, opponents, side, when, bounds } => {
            let is_said_twice = |a: usize, b: usize| {
                rule.is_hard() && side == Side::Either && b < a && teams.contains(b) && opponents.contains(a)
            };
            let pairs = teams.iter().flat_map(|team| opponents.iter().map(move |opponent| (team, opponent)));
            let count = |(a, b)| {
                let games = [side.includes(true).then_some((a, b)), side.includes(false).then_some((b, a))];
                let games = Counted::Together(Selection::listed(games.into_iter().flatten()));
                Kind::bounded(games, Slots::During(when.clone()), bounds)
            };
            return pairs.filter(|&(a, b)| a != b && !is_said_twice(a, b)).map(count).collect();
        }
        Constraint::GameWindow { teams, opponents, side, length, bounds } if !never_rest(&teams) => {
            Kind::Sequence(teams, Sequence::Window { opponents, side, length, bounds })
        }
        Constraint::GameWindow { teams, opponents, side, length, bounds }
        | Constraint::Window { teams, opponents, side, length, bounds } => {
            count(Counted::EachTeam { teams, opponents, side }, Slots::Any, Scope::Windows(length), bounds)
        }
        Constraint::EachRound { games, when, bounds } => {
            count(Counted::Together(games), Slots::During(when), Scope::EachPeriod, bounds)
        }
        Constraint::Total { games, when, bounds } => {
            Kind::bounded(Counted::Together(games), Slots::During(when), bounds)
        }
        Constraint::Run { teams, longest } => Kind::Sequence(teams, Sequence::Run(longest)),
        Constraint::Conditional { premise, consequence, is_wanted } => {
            let teams = premise.games.teams().union(&consequence.games.teams()).collect();
            Kind::Related(teams, Related::Conditional { premise, consequence, is_wanted })
        }
        Constraint::Spending { prices, periods, most } => {
            Kind::Related(league.everyone(), Related::Spending { prices, rounds: periods, most: most as i64 })
        }
        // Without byes, too long a streak is some rounds in a row that all have a break.
        Constraint::Streak { teams, periods, most } if rule.is_hard() && never_rest(&teams) => {
            let ban = |last: usize| {
                let first = (last - most.min(last)).max(1);
                let bounds = Bounds::at_most(last - first);
                let breaks = Sequence::Breaks { periods: (first..=last).collect(), side: Side::Either, bounds };
                Kind::Sequence(teams.clone(), breaks)
            };
            return periods.iter().filter(|&last| last >= most.max(1)).map(ban).collect();
        }
        Constraint::Streak { teams, periods, most } => Kind::Sequence(teams, Sequence::Streak { periods, most }),
        Constraint::Repeats { teams, rounds, swaps_hosts } => {
            let mirrored = mirrored_division(&teams, &rounds, league).filter(|_| swaps_hosts && rule.is_hard());
            let mut partners = vec![Vec::new(); league.rounds()];
            for (first, second) in rounds.into_iter().filter(|(first, second)| first != second) {
                partners[first].push(second);
                partners[second].push(first);
            }
            Kind::Meetings(teams, mirrored.map_or(Meetings::Repeated { partners, swaps_hosts }, Meetings::Mirrored))
        }
        Constraint::Breaks { teams, periods, side, bounds } => {
            Kind::Sequence(teams, Sequence::Breaks { periods, side, bounds })
        }
        Constraint::TotalBreaks { teams, periods, bounds } => {
            Kind::Related(teams, Related::TotalBreaks { periods, bounds })
        }
        Constraint::Balance { teams, periods, side, most, spans_divisions } => {
            Kind::Related(teams, Related::Balance { periods, side, most, spans_divisions })
        }
        Constraint::Separation { teams, least } => Kind::Meetings(teams, Meetings::Separation(least)),
        Constraint::Mirrored(division) => Kind::Meetings(teams_of(division), Meetings::Mirrored(division)),
        Constraint::Unmirrored(division) => Kind::Related(teams_of(division), Related::Unmirrored(division)),
        Constraint::Phased(division) => Kind::Meetings(teams_of(division), Meetings::Phased(division)),
        Constraint::Timetable(_, games) => return games.into_iter().map(|game| is_played(game, None, None)).collect(),
        Constraint::Played { entries, .. } => {
            return entries
                .into_iter()
                .map(|(game, booking)| is_played(game, booking.date, booking.kick_off))
                .collect();
        }
        Constraint::Kept(entry) => is_played(entry.0, entry.1.date, entry.1.kick_off),
        Constraint::PutOff { game, .. } => is_played(game, None, None),
        Constraint::Vacated { game, date, kick_off } => Kind::game_at(game, date, kick_off, Bounds::at_most(0)),
        Constraint::Busy { teams, span } => {
            let games = Counted::EachTeam { teams, opponents: None, side: Side::Either };
            Kind::bounded(games, Slots::Overlapping(span), Bounds::at_most(0))
        }
        // Slots that overlap one another, and each overlap the span, all do so at some instant of it.
        Constraint::Held { ground, span, pitches } => {
            let left = league.grounds[ground].pitch_count.saturating_sub(pitches.len());
            let scope = if left == 0 { Scope::Season } else { Scope::EachInstant };
            count(at_ground(ground), Slots::OnPitchDuring(span), scope, Bounds::at_most(left))
        }
        Constraint::Pitches(ground) => {
            let pitches = Bounds::at_most(league.grounds[ground].pitch_count);
            count(at_ground(ground), Slots::OnPitch, Scope::EachInstant, pitches)
        }
        Constraint::Overflow(ground) => {
            Kind::bounded(at_ground(ground), Slots::Of(SlotKind::Overflow), Bounds::at_most(0))
        }
        Constraint::NeverTogether { teams } => Kind::Related(teams, Related::Apart),
        Constraint::KickOff { teams, times, when } => {
            let games = Counted::EachTeam { teams, opponents: None, side: Side::Either };
            Kind::bounded(games, Slots::Outside(times, when), Bounds::at_most(0))
        }
        Constraint::RestDays { teams, least } => Kind::Sequence(teams, Sequence::RestDays(least)),
        Constraint::GamesADay { teams, bounds } => Kind::Sequence(teams, Sequence::GamesADay(bounds)),
        Constraint::MinutesBetween { teams, bounds } => Kind::Sequence(teams, Sequence::Pause(bounds)),
        Constraint::Duty { hosts } => Kind::Related(hosts, Related::Duty),
    };
    vec![kind]
}

/// The division of `teams`, if `rounds` pair each of its rounds with that of the next leg.
fn mirrored_division(teams: &Set, rounds: &[(usize, usize)], league: &League) -> Option<DivisionId> {
    let at = league.divisions.iter().position(|division| division.is_compact && division.teams == *teams)?;
    let length = league.divisions[at].leg_length();
    let mirror = (0..length * (league.divisions[at].legs() - 1)).map(|round| (round, round + length));
    mirror.eq(rounds.iter().copied()).then_some(DivisionId(at))
}

/// The counts that `constraint` bounds, and the rounds of teams that they cover.
pub fn measure(league: &League, constraint: &Constraint) -> (usize, usize) {
    let season = league.rounds();
    let rounds = |when: &When| {
        let weeks = when.dates.iter().map(|dates| (*dates.end() - *dates.start()).get_days() as usize / 7 + 1);
        (when.periods.count() + weeks.sum::<usize>()).min(season)
    };
    let hosts = |games: &Selection| league.hosts_of(games).count();
    match constraint {
        Constraint::TeamGames { teams, when, .. } => (teams.count(), teams.count() * rounds(when)),
        Constraint::PairGames { teams, opponents, when, .. } => {
            let pairs = teams.count() * opponents.count();
            (pairs, pairs * rounds(when))
        }
        Constraint::Conditional { premise, consequence, .. } => {
            (2, [premise, consequence].into_iter().map(|it| hosts(&it.games) * it.periods.count()).sum())
        }
        // Each has a table of every game in every round, whose entries are small.
        Constraint::Spending { .. } => (1, league.teams.len().pow(2) * season / 8),
        Constraint::Window { teams, length, .. } | Constraint::GameWindow { teams, length, .. } => {
            let windows = teams.count() * (season + 1).saturating_sub(*length);
            (windows, windows * length)
        }
        Constraint::EachRound { games, when, .. } => (rounds(when), hosts(games) * rounds(when)),
        Constraint::Total { games, when, .. } => (1, hosts(games) * rounds(when)),
        Constraint::Balance { teams, spans_divisions: false, .. }
        | Constraint::Separation { teams, .. }
        | Constraint::Repeats { teams, .. } => (league.pairs(teams).count(), 0),
        Constraint::Balance { teams, .. } | Constraint::NeverTogether { teams } => {
            (teams.count() * teams.count() / 2, 0)
        }
        Constraint::KickOff { teams, .. } => (teams.count(), teams.count() * season),
        Constraint::Run { teams, .. }
        | Constraint::Streak { teams, .. }
        | Constraint::Breaks { teams, .. }
        | Constraint::TotalBreaks { teams, .. }
        | Constraint::RestDays { teams, .. }
        | Constraint::GamesADay { teams, .. }
        | Constraint::MinutesBetween { teams, .. } => (teams.count(), 0),
        // No rule of the organiser's gives these.
        Constraint::Mirrored(_)
        | Constraint::Unmirrored(_)
        | Constraint::Phased(_)
        | Constraint::Timetable(..)
        | Constraint::Played { .. }
        | Constraint::Kept(_)
        | Constraint::PutOff { .. }
        | Constraint::Vacated { .. }
        | Constraint::Busy { .. }
        | Constraint::Held { .. }
        | Constraint::Pitches(_)
        | Constraint::Overflow(_)
        | Constraint::Duty { .. } => (0, 0),
    }
}
