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

    assert!(new.optimal && new.changes.iter().any(|change| change.before.as_ref() == Some(&victim)));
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
