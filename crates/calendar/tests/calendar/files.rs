//! What is written reads back, and names stay text.

use std::collections::HashSet;
use std::time::SystemTime;

use calendar::{Draft, League, Listing, render};
use proptest::prelude::*;

use crate::support::{first_season, seeded};

fn league_of(names: &[impl AsRef<str>]) -> Option<League> {
    let team = |name: &str| {
        format!("[[team]]\nname = \"{0}\"\nground = \"{0}\"\n", name.replace('\\', "\\\\").replace('"', "\\\""))
    };
    let mut draft = Draft::from_toml(&names.iter().map(|name| team(name.as_ref())).collect::<String>()).ok()?;
    draft.set("dates.first_day", "2027-09-04").ok()?;
    draft.set("dates.kick_off", "15:00").ok()?;
    draft.set("name", names[0].as_ref()).ok()?;
    draft.build().ok()
}

#[test]
fn awkward_names_stay_text() {
    let league = league_of(&["<script>&", "=SUM(A1)", "\"Q\", a; b\\c", "../sum a1", "???"]).unwrap();
    let schedule = first_season(&league).schedule;
    let (page, csv) = (render::html(&schedule).unwrap(), render::csv(&schedule).unwrap());
    assert!(!page.contains("<script") && page.contains("<title>&lt;script&gt;&amp;</title>"));
    assert!(csv.contains(",'=SUM(A1),") && !csv.contains(",="));
    assert!(
        render::icalendar(&schedule, SystemTime::UNIX_EPOCH).unwrap().contains("LOCATION:\"Q\"\\, a\\; b\\\\c\r\n")
    );

    let files = render::team_icalendars(&schedule, SystemTime::UNIX_EPOCH).unwrap();
    assert_eq!(
        files.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>(),
        ["script.ics", "sum-a1_2742cc0e.ics", "q-a-b-c.ics", "sum-a1_e06dc10d.ics", "team.ics"]
    );
    assert!(files.iter().all(|(_, text)| text.matches("BEGIN:VEVENT").count() == 8));
}

/// People's calendars know an event by this, so it must never change.
#[test]
fn an_events_identity_is_the_same_in_every_release() {
    let league = league_of(&["A", "B", "C"]).unwrap();
    let schedule = Listing::from_csv("round,home,away\n1,A,B").unwrap().schedule(&league).unwrap();
    assert!(render::icalendar(&schedule, SystemTime::UNIX_EPOCH).unwrap().contains("UID:29a8d81beb9920ba@searchlight"));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_format_reads_back(league in proptest::collection::vec("[ -~éß東]{1,70}", 3..6).prop_filter_map("distinct names", |names| league_of(&names))) {
        let schedule = first_season(&league).schedule;
        let listings = [
            Listing::from_csv(&render::csv(&schedule).unwrap()),
            Listing::from_xlsx(&render::xlsx(&schedule).unwrap()),
            Listing::from_json(&render::json(&schedule).unwrap()),
        ];
        for listing in listings {
            prop_assert_eq!(listing.unwrap().schedule(&league).unwrap().fixtures(), schedule.fixtures());
        }
        let events = render::icalendar(&schedule, SystemTime::UNIX_EPOCH).unwrap();
        prop_assert!(events.split("\r\n").all(|line| line.len() <= 75 && !line.contains('\n')));
        prop_assert_eq!(events.lines().filter(|line| line.starts_with("UID:")).collect::<HashSet<_>>().len(), schedule.games().len());
    }
}
