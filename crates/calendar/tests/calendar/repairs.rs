//! Rescheduling, as an organiser sees it.

use std::collections::HashMap;
use std::time::SystemTime;

use calendar::{Listing, Schedule, render};

use crate::support::{first_season, league, patient};

const DATES: &str = "dates = { first_day = 2027-09-04, kick_off = '15:00' }";

/// Each event's start and sequence, by its identity.
fn events(schedule: &Schedule<'_>) -> HashMap<String, (String, String)> {
    let text = render::icalendar(schedule, SystemTime::UNIX_EPOCH).unwrap();
    let field = |event: &str, name| event.lines().find_map(|line| line.strip_prefix(name)).unwrap().to_owned();
    text.split("BEGIN:VEVENT")
        .skip(1)
        .map(|event| (field(event, "UID:"), (field(event, "DTSTART:"), field(event, "SEQUENCE:"))))
        .collect()
}

#[test]
fn played_rounds_stay_and_moved_events_keep_their_identity() {
    let before = league(8, 1, DATES);
    let old = first_season(&before).schedule;
    let victim = old.fixtures().into_iter().find(|game| game.round == 9).unwrap();
    let after = league(
        8,
        1,
        &format!(
            "{DATES}\nrule = [{{ kind = 'forbidden_game', teams = ['{}', '{}'], round = 9 }}]",
            victim.home, victim.away
        ),
    );
    let published = Listing::from_csv(&render::csv(&old).unwrap()).unwrap().schedule(&after).unwrap();
    let new = calendar::reschedule(&published, 5, &patient(), |_| ()).unwrap().outcome.solved().unwrap();

    assert!(new.is_optimal && new.changes.iter().any(|change| change.before.as_ref() == Some(&victim)));
    assert_eq!(new.schedule.fixtures()[..20], old.fixtures()[..20]);
    let (old_events, new_events) = (events(&old), events(&new.schedule));
    assert!(new_events.iter().all(|(id, (start, sequence))| (*start != old_events[id].0) == (sequence == "1")));
    assert_eq!(
        (new_events.len(), new_events.values().filter(|(_, sequence)| sequence == "1").count()),
        (56, new.changes.len())
    );

    let reread = Listing::from_xlsx(&render::xlsx(&new.schedule).unwrap()).unwrap().schedule(&after).unwrap();
    assert_eq!(reread.fixtures(), new.schedule.fixtures());
    let too_late = calendar::reschedule(&published, 9, &patient(), |_| ()).unwrap().conflict.unwrap();
    assert_eq!(too_late.rules[1], "Rounds 1 to 9 have been played.");
}

#[test]
fn a_newly_skipped_week_changes_dates_and_moves_nothing() {
    let (before, after) = (league(5, 0, DATES), league(5, 0, &DATES.replace(" }", ", skip = [2027-10-30] }")));
    let published =
        Listing::from_json(&render::json(&first_season(&before).schedule).unwrap()).unwrap().schedule(&after).unwrap();
    let changes = calendar::reschedule(&published, 3, &patient(), |_| ()).unwrap().outcome.solved().unwrap().changes;
    assert_eq!(
        changes.iter().map(|change| (change.after.round, change.is_move(), change.after.revision)).collect::<Vec<_>>(),
        [(9, false, 1), (9, false, 1), (10, false, 1), (10, false, 1)]
    );
}

/// The changes that a schedule made under `before` needs under `after`, with two rounds played.
fn changes(before: &str, after: &str) -> Vec<calendar::Change> {
    let (before, after): (calendar::League, calendar::League) = (before.parse().unwrap(), after.parse().unwrap());
    let listing = Listing::from_csv(&render::csv(&first_season(&before).schedule).unwrap()).unwrap();
    let published = listing.schedule(&after).unwrap();
    assert!(published.notices()[0].contains("is not at the league's date, time, pitch or ground"));
    calendar::reschedule(&published, 2, &patient(), |_| ()).unwrap().outcome.solved().unwrap().changes
}

#[test]
fn games_to_come_follow_a_new_time_or_ground() {
    let league = crate::support::text(6, 1, DATES);
    let retimed = changes(&league, &league.replace("15:00", "11:00"));
    assert_eq!(retimed.len(), 8 * 3);
    assert!(
        retimed.iter().all(|change| change.after.kick_off.as_deref() == Some("11:00") && change.after.revision == 1)
    );
    let rehoused = changes(&league, &league.replace("G1", "New Park"));
    assert_eq!(rehoused.len(), 8);
    assert!(rehoused.iter().all(|change| change.after.round > 2 && change.after.revision == 1 && !change.is_move()));
}

#[test]
fn edits_by_hand_are_kept_and_noticed() {
    let league = league(4, 1, &format!("{DATES}\nground = [{{ name = 'G1', pitches = 2 }}]"));
    let text = "round,home,away,date,pitch,ground\n1.0,T1,T3,2027-09-04 15:00,1,\n1,T2,T4,2027-09-04 15:00,1,\n2,T1,T4,2027-09-11 18:30,1,Elm Park";
    let schedule = Listing::from_csv(text).unwrap().schedule(&league).unwrap();
    let last = schedule.fixtures().pop().unwrap();
    assert_eq!((last.kick_off.as_deref(), last.ground.as_deref()), (Some("18:30"), Some("Elm Park")));
    assert!(render::icalendar(&schedule, SystemTime::UNIX_EPOCH).unwrap().contains("LOCATION:Elm Park"));
    assert!(schedule.notices()[0].starts_with("T1 v T4 in round 2 is not at the league's"));
    let clash = "T1 v T3 (2027-09-04 15:00) and T2 v T4 (2027-09-04 15:00) need one pitch at once";
    assert!(calendar::check(&schedule).violations.iter().any(|violation| violation.hard && violation.detail == clash));
}
