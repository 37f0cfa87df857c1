//! The rules that follow from the grounds: their room, and their days.

use std::collections::{BTreeSet, HashSet};

use jiff::ToSpan;

use crate::League;
use crate::model::{Bounds, Constraint, Ground, GroundId, Rule, Selection, SlotKind, When, most_disjoint};
use crate::words::{self, counted};

/// How far before and after its season a ground's days are known.
const MARGIN_DAYS: i64 = 366;

pub fn add(league: &mut League) {
    let grounds = league.grounds.iter().enumerate().filter(|(_, ground)| !ground.tenants.is_empty());
    let rules: Vec<Rule> = grounds
        .flat_map(|(at, ground)| room(GroundId(at), league).into_iter().chain(closure(ground, league)))
        .collect();
    league.rules.extend(rules);
}

fn room(id: GroundId, league: &League) -> Vec<Rule> {
    let ground = &league.grounds[id];
    let tenants = &ground.tenants;
    let who = match tenants.count() {
        1 => format!("{} plays at", league.team_names(tenants)),
        count if count == league.teams.len() => "All the teams share".to_owned(),
        _ => format!("{} share", league.team_names(tenants)),
    };
    let holds = |games: usize, during: &str| {
        format!("{who} {}, which holds {} {during}", ground.title(), counted(games, "game"))
    };
    let has_free_dates =
        tenants.iter().map(|team| league.calendar_of(team)).any(|it| it.is_by_date || !it.spare.is_empty());
    let mut rules = Vec::new();
    if let Some(capacity) =
        ground.capacity.filter(|&capacity| has_free_dates || capacity < tenants.count().min(league.teams.len() / 2))
    {
        let games = Selection::hosted_by(tenants.clone());
        let when = When::periods(&league.all_periods());
        rules.push(Rule::new(
            holds(capacity, "a round"),
            ground.weight,
            Constraint::EachRound { games, when, bounds: Bounds::at_most(capacity) },
        ));
    }
    let first_slots = |team: usize| {
        league.slots(team, 0).into_iter().map(move |slot| (slot.date, slot.kick_off, league.teams[team].weekday))
    };
    let slots: HashSet<_> = tenants.iter().flat_map(first_slots).collect();
    let sentence = match slots.len() == 1 && !has_free_dates {
        true => holds(ground.pitch_count, "a round"),
        false if ground.kick_offs.len() > 1 => {
            format!(
                "{} at each of its {} kick-off times",
                holds(ground.pitch_count, "").trim_end(),
                ground.kick_offs.len()
            )
        }
        false => holds(ground.pitch_count, "at a time"),
    };
    let is_unnamed = ground.pitch_names.is_empty();
    let is_capacity_enough = is_unnamed
        && !has_free_dates
        && slots.len() == 1
        && ground.capacity.is_some_and(|capacity| capacity <= ground.pitch_count);
    if tenants.count() > if is_unnamed { ground.pitch_count } else { 1 } && !is_capacity_enough {
        rules.push(Rule::new(sentence.clone(), None, Constraint::Pitches(id)));
    }
    // Where all the tenants have the same slots and the capacity is no more than those, it charges for any overflow.
    let on_pitches = |team: usize| {
        let slots = league.slots(team, 0).into_iter().filter(|slot| slot.kind == SlotKind::Usual);
        slots.map(|slot| league.slot_span(team, 0, slot)).collect::<BTreeSet<_>>()
    };
    let spans: BTreeSet<_> = tenants.iter().map(on_pitches).collect();
    let room = spans
        .first()
        .filter(|_| spans.len() == 1 && !has_free_dates)
        .map(|spans| most_disjoint(spans.iter().copied().collect()) * ground.pitch_count);
    if ground.weight.is_some() && ground.capacity.is_none_or(|capacity| room.is_none_or(|room| capacity > room)) {
        rules.push(Rule::new(sentence, ground.weight, Constraint::Overflow(id)));
    }
    rules
}

fn closure(ground: &Ground, league: &League) -> Option<Rule> {
    if ground.is_always_open() {
        return None;
    }
    let calendars: BTreeSet<_> = ground.tenants.iter().map(|team| league.division_of(team).calendar).collect();
    let days = calendars.into_iter().flat_map(|id| {
        let calendar = &league.calendars[id];
        let rounds = calendar.rounds.iter().flat_map(|round| &round.days).copied();
        rounds.chain(calendar.spare.iter().map(|&(date, _)| date))
    });
    let days: BTreeSet<_> = days.collect();
    // A game may be put off to any day, in the season or around it.
    let last = days.last()?.saturating_add(MARGIN_DAYS.days());
    let all = days.first()?.saturating_sub(MARGIN_DAYS.days()).series(1.day()).take_while(|&day| day <= last);
    let closed = all.filter(|&day| !ground.is_open(day));
    let weekdays = ground.weekdays.iter().map(|day| format!("{day:?}s"));
    let open = match (ground.weekdays.is_empty(), ground.dates.is_empty()) {
        (true, _) => "its `dates`".to_owned(),
        (false, true) => words::list(weekdays, "and"),
        (false, false) => format!("{} among its `dates`", words::list(weekdays, "and")),
    };
    let games = Selection::hosted_by(ground.tenants.clone());
    let when = When::dates(closed.map(|day| day..=day));
    let sentence = format!("{} can be had only on {open}", words::capitalised(&ground.title()));
    Some(Rule::new(sentence, None, Constraint::Total { games, when, bounds: Bounds::at_most(0) }))
}
