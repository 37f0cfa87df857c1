//! States a problem's terms by rounds and venues alone, or refuses.

use super::constraint::{Constraint, Rule};
use super::round_robin::RoundRobin;
use super::set::Set;
use crate::lower::{Count, Counted, Kind, Meetings, Penalty, Problem, Related, Scope, Sequence, Slots, Tier, TimeSlot};
use crate::model::{self, Bounds, CalendarId, Selection, Side, SlotKind, Span};
use crate::solve::shape::Shape;

impl RoundRobin {
    /// `None` unless every term can be stated exactly. Fairness is left to the polish that follows any engine.
    pub fn of(problem: &Problem<'_>) -> Option<Self> {
        let league = problem.league;
        let [division] = &league.divisions[..] else { return None };
        let is_one_day = |host: usize, round: usize| {
            let mut dates = problem.slots.offered_in(host, round).iter().map(|&slot| problem.slots[slot].slot.date);
            dates.next().is_some_and(|first| dates.all(|date| date == first))
        };
        let fits = division.is_compact
            && division.legs() <= 2
            && league.teams.len() <= Self::MAX_TEAMS
            && problem.slots.are_rounds_in_order(CalendarId(0))
            && (0..league.teams.len()).all(|host| (0..league.rounds()).all(|round| is_one_day(host, round)));
        let mut round_robin = fits.then(|| Self {
            name: league.name.clone(),
            teams: league.teams().map(str::to_owned).collect(),
            shape: Shape::all(problem)[0],
            legs: division.legs(),
            phased: division.phased,
            rules: Vec::new(),
            break_weight: division.break_weight,
            own_rules: league.own_rules.clone(),
            published: problem.places.iter().map(|place| place.0).collect(),
        })?;
        let translator = Translator { problem, everyone: round_robin.everyone(), rounds: round_robin.all_rounds() };
        for term in &problem.terms {
            let weight = match term.tier {
                Tier::Hard => None,
                Tier::Wish => Some(term.weight),
                // These are the published games, whose times are kept when they are booked.
                Tier::Move | Tier::Spare if matches!(term.kind, Kind::Count(Count { slots: Slots::At { .. }, .. })) => {
                    continue;
                }
                Tier::Move | Tier::Spare => return None,
                Tier::Fairness => continue,
            };
            let constraints = translator.constraints(&term.kind)?;
            match (term.rule, round_robin.rules.last_mut()) {
                (None, _) if constraints.is_empty() => {}
                (None, _) => return None,
                (Some(id), Some(last)) if last.id == id => last.constraints.extend(constraints),
                (Some(id), _) => round_robin.rules.push(Rule { id, weight, constraints }),
            }
        }
        Some(round_robin)
    }
}

fn small(set: &model::Set) -> Set {
    set.iter().collect()
}

struct Translator<'a> {
    problem: &'a Problem<'a>,
    everyone: Set,
    rounds: Set,
}

/// Some hosts, and the rounds in which exactly their games count.
type Cover = (Set, Set);

impl Translator<'_> {
    fn constraints(&self, kind: &Kind) -> Option<Vec<Constraint>> {
        Some(vec![match kind {
            Kind::Count(count) => return self.count(count),
            // This is the round robin's own `break_weight`.
            Kind::Sequence(_, Sequence::EachBreak) => return Some(Vec::new()),
            Kind::Sequence(teams, Sequence::Run(longest)) => Constraint::Run { teams: small(teams), longest: *longest },
            Kind::Sequence(teams, Sequence::Breaks { periods, side, most }) => {
                Constraint::Breaks { teams: small(teams), rounds: small(periods), side: *side, most: *most }
            }
            Kind::Meetings(teams, Meetings::Separation(least)) => {
                Constraint::Separation { teams: small(teams), least: *least }
            }
            Kind::Meetings(_, Meetings::Mirrored(_)) => Constraint::Mirrored,
            Kind::Related(_, Related::Unmirrored(_)) => Constraint::Unmirrored,
            Kind::Related(teams, Related::TotalBreaks { periods, most }) => {
                Constraint::TotalBreaks { teams: small(teams), rounds: small(periods), most: *most }
            }
            Kind::Related(teams, Related::Balance { periods, most }) => {
                Constraint::Balance { teams: small(teams), rounds: small(periods), most: *most }
            }
            Kind::Sequence(
                _,
                Sequence::RestDays(_) | Sequence::GamesADay(_) | Sequence::Pause(_) | Sequence::Spread,
            )
            | Kind::Meetings(_, Meetings::Phased(_))
            | Kind::Related(_, Related::Apart | Related::Duty) => return None,
        }])
    }

    fn slots(&self, host: usize, round: usize) -> impl Iterator<Item = &TimeSlot> + Clone {
        self.problem.slots.offered_in(host, round).iter().map(|&slot| &self.problem.slots[slot])
    }

    /// Which of `hosts` have their games among `slots`; `None` if that depends on more than the round.
    fn covers(&self, slots: &Slots, hosts: Set) -> Option<Vec<Cover>> {
        let rounds = match slots {
            Slots::During(when) if when.dates.is_empty() => return Some(vec![(hosts, small(&when.periods))]),
            Slots::At { round, .. } => Set::only(*round),
            _ => self.rounds,
        };
        let mut covers: Vec<Cover> = Vec::new();
        for round in rounds.iter() {
            let all: Set =
                hosts.iter().filter(|&host| self.slots(host, round).all(|slot| slots.contains(slot))).collect();
            let any: Set =
                hosts.iter().filter(|&host| self.slots(host, round).any(|slot| slots.contains(slot))).collect();
            (all == any).then_some(())?;
            add_cover(&mut covers, all, round);
        }
        covers.retain(|(hosts, _)| !hosts.is_empty());
        Some(if covers.is_empty() { vec![(hosts, Set::default())] } else { covers })
    }

    fn count(&self, Count { games, slots, scope, penalty }: &Count) -> Option<Vec<Constraint>> {
        let &Penalty::Beyond(range) = penalty else { return None };
        match (games, *scope) {
            (Counted::EachTeam { teams, opponents, side }, scope) => {
                let teams = small(teams);
                let opponents = opponents.as_ref().map(small);
                match (scope, slots) {
                    (Scope::Season, _) => self.each_team(teams, opponents, *side, slots, range),
                    (Scope::Windows(length), Slots::Any) => Some(vec![Constraint::Window {
                        teams,
                        opponents: opponents.unwrap_or(self.everyone),
                        length,
                        side: *side,
                        range,
                    }]),
                    (Scope::Windows(_) | Scope::EachPeriod | Scope::EachInstant, _) => None,
                }
            }
            (Counted::Together(games), Scope::EachInstant) => {
                self.room(&games.teams(), false).filter(|_| matches!(slots, Slots::OnPitch))
            }
            (Counted::Together(games), Scope::Season) if matches!(slots, Slots::Of(SlotKind::Overflow)) => {
                self.room(&games.teams(), true)
            }
            (Counted::Together(games), Scope::Season) => self.together(games, slots, range, false),
            (Counted::Together(games), Scope::EachPeriod) => self.together(games, slots, range, true),
            (Counted::Together(_), Scope::Windows(_)) => None,
        }
    }

    fn each_team(
        &self,
        teams: Set,
        opponents: Option<Set>,
        side: Side,
        slots: &Slots,
        range: Bounds,
    ) -> Option<Vec<Constraint>> {
        let counting = |teams, opponents: Option<Set>, rounds, side| match opponents {
            None => Constraint::Venues { teams, rounds, side, range },
            Some(opponents) => Constraint::Opponents { teams, opponents, rounds, side, range },
        };
        let covers = self.covers(slots, self.everyone)?;
        if let [(hosts, rounds)] = covers[..]
            && hosts == self.everyone
        {
            return Some(vec![counting(teams, opponents, rounds, side)]);
        }
        let mut all = Vec::new();
        for team in teams.iter() {
            let own = covers.iter().filter(|(hosts, _)| hosts.contains(team)).flat_map(|(_, rounds)| rounds.iter());
            let home = side.includes(true).then(|| counting(Set::only(team), opponents, own.collect(), Side::Home));
            let away = covers.iter().filter(|_| side.includes(false)).map(|&(hosts, rounds)| {
                let hosts = hosts.iter().filter(|&host| opponents.is_none_or(|opponents| opponents.contains(host)));
                counting(Set::only(team), Some(hosts.collect()), rounds, Side::Away)
            });
            let parts: Vec<_> = home.into_iter().chain(away).collect();
            // Only a count that must be 0 is the sum of its parts.
            (parts.len() == 1 || range.most == 0).then_some(())?;
            all.extend(parts);
        }
        Some(all)
    }

    fn together(&self, games: &Selection, slots: &Slots, range: Bounds, is_by_round: bool) -> Option<Vec<Constraint>> {
        let all_hosts = small(&self.problem.league.hosts_of(games));
        let covers = self.covers(slots, all_hosts)?;
        (covers.len() == 1 || is_by_round || range.most == 0).then_some(())?;
        let listed = |hosts: Set| -> Vec<_> {
            let all = hosts.iter().flat_map(|home| self.everyone.iter().map(move |away| (home, away)));
            all.filter(|&(home, away)| home != away && games.contains(home, away)).collect()
        };
        let constraints = |(hosts, rounds): Cover| match games {
            Selection::Between { teams, opponents, side }
                if (is_by_round || (range.most == 0 && opponents.is_none()))
                    && (*side == Side::Home || hosts == all_hosts) =>
            {
                let teams = if *side == Side::Home { hosts } else { small(teams) };
                vec![Constraint::EachRound {
                    teams,
                    opponents: opponents.as_ref().map_or(self.everyone, small),
                    rounds,
                    side: *side,
                    range,
                }]
            }
            _ if is_by_round => rounds
                .iter()
                .map(|round| Constraint::Games { games: listed(hosts), rounds: Set::only(round), range })
                .collect(),
            _ => vec![Constraint::Games { games: listed(hosts), rounds, range }],
        };
        Some(covers.into_iter().flat_map(constraints).collect())
    }

    /// The pitches of a ground, as a bound on the hosts of each round. That is exact if any two tenants have the same
    /// slots or none that overlap. Where games may overflow, the bound is that of the wish against it.
    fn room(&self, tenants: &model::Set, is_overflow_wish: bool) -> Option<Vec<Constraint>> {
        let ground = self.problem.league.ground_of(tenants.iter().next()?)?;
        let played = self.problem.slots.played;
        (played == 0 || !ground.allows_overflow).then_some(())?;
        let mut by_room: Vec<(usize, Vec<Cover>)> = Vec::new();
        for round in self.rounds.iter() {
            let is_host = |&host: &usize| {
                round >= played
                    || self.problem.places.iter().any(|place| (place.0.round, place.0.home) == (round, host))
            };
            let is_whole =
                || self.problem.places.iter().filter(|place| place.0.round == round).count() == self.everyone.len() / 2;
            (round >= played || is_whole()).then_some(())?;
            let mut classes: Vec<(Vec<Span>, Set)> = Vec::new();
            for host in tenants.iter().filter(is_host) {
                let on_pitch =
                    self.slots(host, round).filter(|slot| slot.slot.kind != SlotKind::Overflow && !slot.is_elsewhere);
                let spans: Vec<Span> = on_pitch.map(|slot| slot.span).collect();
                match classes.iter_mut().find(|(others, _)| *others == spans) {
                    Some((_, hosts)) => *hosts = hosts.with(host),
                    None => classes.extend((!spans.is_empty()).then_some((spans, Set::only(host)))),
                }
            }
            let all: Vec<Span> = classes.iter().flat_map(|(spans, _)| spans).copied().collect();
            (all.len() == model::most_disjoint(all.clone())).then_some(())?;
            for (spans, hosts) in classes {
                let room = spans.len() * ground.pitch_count;
                if hosts.len().min(self.everyone.len() / 2) > room && ground.allows_overflow == is_overflow_wish {
                    let at = by_room.iter().position(|&(other, _)| other == room).unwrap_or(by_room.len());
                    by_room.resize_with(by_room.len().max(at + 1), || (room, Vec::new()));
                    add_cover(&mut by_room[at].1, hosts, round);
                }
            }
        }
        let bound = |room, (teams, rounds)| Constraint::EachRound {
            teams,
            opponents: self.everyone,
            rounds,
            side: Side::Home,
            range: Bounds::at_most(room),
        };
        Some(
            by_room
                .into_iter()
                .flat_map(|(room, covers)| covers.into_iter().map(move |cover| bound(room, cover)))
                .collect(),
        )
    }
}

fn add_cover(covers: &mut Vec<Cover>, hosts: Set, round: usize) {
    match covers.iter_mut().find(|(others, _)| *others == hosts) {
        Some((_, rounds)) => *rounds = rounds.with(round),
        None => covers.push((hosts, Set::only(round))),
    }
}
