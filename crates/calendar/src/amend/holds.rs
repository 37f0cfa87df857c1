//! The teams and pitches that are held by events, and by games that have moved to another of the league's grounds.

use std::borrow::Cow;
use std::collections::BTreeMap;

use crate::model::{Constraint, Fixture, GroundId, Rule, Set, Span};
use crate::words::{self, counted};
use crate::{League, Schedule};

pub fn apply(schedule: &Schedule<'_>, league: &mut Cow<'_, League>) {
    let rules: Vec<Rule> = of_teams(schedule).into_iter().chain(of_pitches(schedule)).collect();
    if !rules.is_empty() {
        league.to_mut().rules.extend(rules);
    }
}

/// An event takes a team's whole day, unless the team may play several games in one.
fn of_teams(schedule: &Schedule<'_>) -> Vec<Rule> {
    let league = schedule.league;
    let may_play_twice = |team: usize| {
        let allows = |rule: &Rule| matches!(&rule.constraint, Constraint::GamesADay { teams, bounds } if teams.contains(team) && bounds.most > 1);
        league.is_inferred || league.calendar_of(team).rounds[0].kick_off.is_some() || league.rules.iter().any(allows)
    };
    let mut rules = Vec::new();
    for (event, span) in schedule.events.iter().filter_map(|event| Some((event, event.span()?))) {
        for team in event.teams() {
            let (span, extent) = if may_play_twice(team) { (span, "then") } else { (span.whole_day(), "that day") };
            let title = schedule.event_fixture(event).full_title();
            let sentence = format!("{} plays in {title}, and so has no other game {extent}", league.teams[team].name);
            rules.push(Rule::new(sentence, None, Constraint::Busy { teams: Set::from_iter([team]), span }));
        }
    }
    rules
}

/// One rule for each stretch of time in which the same visitors are at a ground.
fn of_pitches(schedule: &Schedule<'_>) -> Vec<Rule> {
    let league = schedule.league;
    let events = schedule.events.iter().filter_map(|event| Some((schedule.event_fixture(event), event.span()?)));
    let moved = (0..schedule.games.len()).filter(|&at| schedule.bookings[at].elsewhere.is_some());
    let mut visitors: BTreeMap<(GroundId, i32), Vec<(Fixture, Span)>> = BTreeMap::new();
    for (fixture, span) in events.chain(moved.map(|at| (schedule.fixture(at), schedule.span(at)))) {
        if let Some(ground) = fixture.ground.as_ref().and_then(|name| league.ground_named(name)) {
            visitors.entry((ground, span.day())).or_default().push((fixture, span));
        }
    }
    let mut rules = Vec::new();
    for ((id, _), visitors) in visitors {
        let ground = &league.grounds[id];
        let mut instants: Vec<i32> = visitors.iter().flat_map(|(_, span)| [span.start, span.end]).collect();
        instants.sort_unstable();
        instants.dedup();
        for span in instants.windows(2).map(|ends| Span { start: ends[0], end: ends[1] }) {
            let present = || visitors.iter().filter(|(_, own)| own.overlaps(span)).map(|(fixture, _)| fixture);
            let pitches: Vec<_> = present().map(|fixture| ground.pitch_named(fixture.pitch_name.as_ref()?)).collect();
            if !pitches.is_empty() {
                let titles: Vec<String> = present().map(Fixture::full_title).collect();
                let sentence = format!(
                    "{} holds {} at a time, and is booked for {}",
                    words::capitalised(&ground.title()),
                    counted(ground.pitch_count, "game"),
                    words::names(titles.iter().map(String::as_str))
                );
                rules.push(Rule::new(sentence, None, Constraint::Held { ground: id, span, pitches }));
            }
        }
    }
    rules
}
