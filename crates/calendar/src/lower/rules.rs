//! Each constraint as terms.

use super::term::{Count, Counted, Kind, Meetings, Penalty, Related, Scope, Sequence, Slots};
use crate::League;
use crate::model::{Bounds, Constraint, DivisionId, GroundId, Selection, Side, SlotKind};

pub fn lower(constraint: &Constraint, league: &League) -> Vec<Kind> {
    let count =
        |games, slots, scope, bounds| Kind::Count(Count { games, slots, scope, penalty: Penalty::Beyond(bounds) });
    let is_played = |game, date, kick_off| Kind::game_at(game, date, kick_off, Bounds::at_least(1));
    let at_ground = |ground: GroundId| Counted::Together(Selection::hosted_by(league.grounds[ground].tenants.clone()));
    let teams_of = |division: DivisionId| league.divisions[division].teams.clone();
    let kind = match constraint.clone() {
        Constraint::TeamGames { teams, opponents, side, when, bounds } => {
            Kind::bounded(Counted::EachTeam { teams, opponents, side }, Slots::During(when), bounds)
        }
        Constraint::Window { teams, opponents, side, length, bounds } => {
            count(Counted::EachTeam { teams, opponents, side }, Slots::Any, Scope::Windows(length), bounds)
        }
        Constraint::EachRound { games, when, bounds } => {
            count(Counted::Together(games), Slots::During(when), Scope::EachPeriod, bounds)
        }
        Constraint::Total { games, when, bounds } => {
            Kind::bounded(Counted::Together(games), Slots::During(when), bounds)
        }
        Constraint::Run { teams, longest } => Kind::Sequence(teams, Sequence::Run(longest)),
        Constraint::Breaks { teams, periods, side, most } => {
            Kind::Sequence(teams, Sequence::Breaks { periods, side, most })
        }
        Constraint::TotalBreaks { teams, periods, most } => {
            Kind::Related(teams, Related::TotalBreaks { periods, most })
        }
        Constraint::Balance { teams, periods, most } => Kind::Related(teams, Related::Balance { periods, most }),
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
