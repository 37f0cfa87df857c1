//! States a count by columns and venues alone, or refuses. A column is a round, or a slot of RobinX: all that the
//! compact engines, and other programs, know of when a game is.

use super::TimeSlot;
use super::problem::Problem;
use super::term::{Count, Counted, Penalty, Scope, Slots};
use crate::model::{self, Bounds, Constraint, Numbering, Selection, Set, Side, SlotKind, Span, When};

pub struct Columns<'a> {
    problem: &'a Problem<'a>,
    numbering: Numbering<'a>,
    /// By host and column. Spare dates are in none.
    slots: Vec<Vec<Vec<&'a TimeSlot>>>,
}

/// Some hosts, and the columns in which exactly their games count.
type Cover = (Set, Set);

impl<'a> Columns<'a> {
    pub fn new(problem: &'a Problem<'a>) -> Self {
        let numbering = Numbering::of(problem.league);
        let mut slots = vec![vec![Vec::new(); numbering.count()]; problem.league.teams.len()];
        for (host, columns) in slots.iter_mut().enumerate() {
            for time in problem.slots.offered(host).iter().map(|&slot| &problem.slots[slot]) {
                columns[numbering.slot(host, time.round, time.slot.date)]
                    .extend((time.slot.kind != SlotKind::Spare).then_some(time));
            }
        }
        Self { problem, numbering, slots }
    }

    /// The columns in which `host` cannot be at home.
    pub fn closed_to(&self, host: usize) -> Set {
        (0..self.numbering.count()).filter(|&column| self.slots[host][column].is_empty()).collect()
    }

    /// Constraints whose periods are columns, and whose deviations add up to that of `count`.
    pub fn restate(&self, Count { games, slots, scope, penalty }: &Count) -> Option<Vec<Constraint>> {
        let &Penalty::Beyond(bounds) = penalty else { return None };
        let has_rounds = !self.numbering.is_by_day();
        match (games, *scope, slots) {
            (Counted::EachTeam { teams, opponents, side }, Scope::Season, _) => {
                self.each_team(teams, opponents, *side, slots, bounds)
            }
            (Counted::EachTeam { teams, opponents, side }, Scope::Windows(length), Slots::Any) => {
                let window = Constraint::Window {
                    teams: teams.clone(),
                    opponents: opponents.clone(),
                    side: *side,
                    length,
                    bounds,
                };
                teams.iter().all(|team| self.numbering.has_rounds_of(team)).then(|| vec![window])
            }
            (Counted::Together(games), Scope::EachInstant, Slots::OnPitch) => self.room(&games.teams(), false),
            (Counted::Together(games), Scope::Season, Slots::Of(SlotKind::Overflow)) => self.room(&games.teams(), true),
            (Counted::Together(games), Scope::Season, _) => self.together(games, slots, bounds, false),
            (Counted::Together(games), Scope::EachPeriod, _) if has_rounds || bounds.most == 0 => {
                self.together(games, slots, bounds, true)
            }
            _ => None,
        }
    }

    /// Which of `hosts` have their games among `slots`; `None` if that depends on more than the column.
    fn covers(&self, slots: &Slots, hosts: &Set) -> Option<Vec<Cover>> {
        let count = self.numbering.count();
        let columns = match slots {
            Slots::During(when) if when.dates.is_empty() && !self.numbering.is_by_day() => {
                return Some(vec![(hosts.clone(), when.periods.iter().filter(|&period| period < count).collect())]);
            }
            Slots::At { round, .. } if hosts.iter().all(|host| self.numbering.has_rounds_of(host)) => *round..round + 1,
            _ => 0..count,
        };
        let mut covers: Vec<Cover> = Vec::new();
        for column in columns {
            let counted = |host: usize| self.slots[host][column].iter().map(|slot| slots.contains(slot));
            // A host that has no slot then may as well be counted with the others.
            let all: Set = hosts.iter().filter(|&host| counted(host).all(|is_in| is_in)).collect();
            let any: Set = hosts.iter().filter(|&host| counted(host).any(|is_in| is_in)).collect();
            any.is_subset(&all).then_some(())?;
            if !any.is_empty() {
                add_cover(&mut covers, all, column);
            }
        }
        Some(if covers.is_empty() { vec![(hosts.clone(), Set::new())] } else { covers })
    }

    fn each_team(
        &self,
        teams: &Set,
        opponents: &Option<Set>,
        side: Side,
        slots: &Slots,
        bounds: Bounds,
    ) -> Option<Vec<Constraint>> {
        let counting = |teams, opponents, columns: &Set, side| Constraint::TeamGames {
            teams,
            opponents,
            side,
            when: When::periods(columns),
            bounds,
        };
        let all_hosts = self.problem.league.hosts_of(&Selection::Between {
            teams: teams.clone(),
            opponents: None,
            side: Side::Either,
        });
        let covers = self.covers(slots, &all_hosts)?;
        if let [(hosts, columns)] = &covers[..]
            && *hosts == all_hosts
        {
            return Some(vec![counting(teams.clone(), opponents.clone(), columns, side)]);
        }
        let mut all = Vec::new();
        for team in teams {
            let only = || Set::from_iter([team]);
            let own =
                covers.iter().filter(|(hosts, _)| hosts.contains(team)).flat_map(|(_, columns)| columns).collect();
            let home = side.includes(true).then(|| counting(only(), opponents.clone(), &own, Side::Home));
            let away = covers.iter().filter(|_| side.includes(false)).map(|(hosts, columns)| {
                let hosts =
                    hosts.iter().filter(|&host| opponents.as_ref().is_none_or(|opponents| opponents.contains(host)));
                counting(only(), Some(hosts.collect()), columns, Side::Away)
            });
            let parts: Vec<_> = home.into_iter().chain(away).collect();
            // Only a count that must be 0 is the sum of its parts.
            (parts.len() == 1 || bounds.most == 0).then_some(())?;
            all.extend(parts);
        }
        Some(all)
    }

    fn together(
        &self,
        games: &Selection,
        slots: &Slots,
        bounds: Bounds,
        is_by_column: bool,
    ) -> Option<Vec<Constraint>> {
        let league = self.problem.league;
        let all_hosts = league.hosts_of(games);
        let covers = self.covers(slots, &all_hosts)?;
        (covers.len() == 1 || is_by_column || bounds.most == 0).then_some(())?;
        let constraint = |(hosts, columns): Cover| {
            let games = match games {
                _ if hosts == all_hosts => games.clone(),
                Selection::Between { opponents, side: Side::Home, .. } => {
                    Selection::Between { teams: hosts, opponents: opponents.clone(), side: Side::Home }
                }
                _ => Selection::listed(league.games_of(games).filter(|&(home, _)| hosts.contains(home))),
            };
            let when = When::periods(&columns);
            if is_by_column {
                Constraint::EachRound { games, when, bounds }
            } else {
                Constraint::Total { games, when, bounds }
            }
        };
        Some(covers.into_iter().map(constraint).collect())
    }

    /// The pitches of a ground, as a bound on the hosts of each column. That is exact if any two tenants have the same
    /// slots or none that overlap. Where games may overflow, the bound is that of the wish against it.
    fn room(&self, tenants: &Set, is_overflow_wish: bool) -> Option<Vec<Constraint>> {
        let Problem { league, places, .. } = self.problem;
        let ground = league.ground_of(tenants.iter().next()?)?;
        let most_games = league.teams.len() / 2;
        let played = self.problem.slots.played;
        (played == 0 || !ground.allows_overflow).then_some(())?;
        let mut by_room: Vec<(usize, Vec<Cover>)> = Vec::new();
        let mut all_spans = Vec::new();
        for column in 0..self.numbering.count() {
            let published = || places.iter().filter(|place| place.0.round == column);
            let is_host = |&host: &usize| column >= played || published().any(|place| place.0.home == host);
            (column >= played || published().count() == most_games).then_some(())?;
            let mut classes: Vec<(Vec<Span>, Set)> = Vec::new();
            for host in tenants.iter().filter(is_host) {
                let on_pitch = self.slots[host][column].iter().filter(|slot| Slots::OnPitch.contains(slot));
                let spans: Vec<Span> = on_pitch.map(|slot| slot.span).collect();
                match classes.iter_mut().find(|(others, _)| *others == spans) {
                    Some((_, hosts)) => _ = hosts.insert(host),
                    None => classes.extend((!spans.is_empty()).then(|| (spans, Set::from_iter([host])))),
                }
            }
            for (spans, hosts) in classes {
                let room = spans.len() * ground.pitch_count;
                all_spans.extend(spans);
                if hosts.count().min(most_games) > room && ground.allows_overflow == is_overflow_wish {
                    let at = by_room.iter().position(|&(other, _)| other == room).unwrap_or(by_room.len());
                    by_room.resize_with(by_room.len().max(at + 1), || (room, Vec::new()));
                    add_cover(&mut by_room[at].1, hosts, column);
                }
            }
        }
        (all_spans.len() == model::most_disjoint(all_spans.clone())).then_some(())?;
        let bound = |room, (teams, columns): Cover| Constraint::EachRound {
            games: Selection::hosted_by(teams),
            when: When::periods(&columns),
            bounds: Bounds::at_most(room),
        };
        Some(
            by_room
                .into_iter()
                .flat_map(|(room, covers)| covers.into_iter().map(move |cover| bound(room, cover)))
                .collect(),
        )
    }
}

fn add_cover(covers: &mut Vec<Cover>, hosts: Set, column: usize) {
    match covers.iter_mut().find(|(others, _)| *others == hosts) {
        Some((_, columns)) => _ = columns.insert(column),
        None => covers.push((hosts, Set::from_iter([column]))),
    }
}
