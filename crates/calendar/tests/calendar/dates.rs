//! Days, times and pitches.

use std::collections::HashSet;
use std::time::SystemTime;

use calendar::{Fixture, League, render};

use crate::support::{first_season, league, text};

fn days(fixtures: &[Fixture]) -> Vec<&str> {
    fixtures.chunk_by(|a, b| a.round == b.round).map(|round| &round[0].date.as_ref().unwrap()[5..]).collect()
}

#[test]
fn rounds_follow_weekly_around_skips_and_midweek_rounds() {
    let dates = "dates = { first_day = '1 Sep 2027', weekday = 'sat', skip = [2027-09-14, '2027-10-01 to 2027-10-10'], midweek = ['22/09/2027'] }";
    assert_eq!(
        days(&first_season(&league(4, 0, dates)).schedule.fixtures()),
        ["09-04", "09-11", "09-22", "09-25", "10-16", "10-23"]
    );
    let fortnightly = league(3, 0, "format = { legs = 1 }\ndates = { first_day = 2027-09-04, every_weeks = 2 }");
    assert_eq!(days(&first_season(&fortnightly).schedule.fixtures()), ["09-04", "09-18", "10-02"]);
}

#[test]
fn a_host_keeps_its_own_day_and_time_and_a_date_bars_only_that_day() {
    let settings = "dates = { first_day = 2027-09-01, weekday = 'Saturday', kick_off = 15:00:00 }\nrule = [{ kind = 'unavailable', team = 'T2', date = 2027-09-04 }]";
    let league: League =
        text(6, 0, settings).replace("'T1'\n", "'T1'\nweekday = 'Friday'\nkick_off = '7:45 pm'\n").parse().unwrap();
    let fixtures = first_season(&league).schedule.fixtures();
    let opener = &fixtures[0];
    assert_eq!(
        [&opener.home, &opener.away, opener.date.as_ref().unwrap(), opener.kick_off.as_ref().unwrap()],
        ["T1", "T2", "2027-09-03", "19:45"]
    );
    assert!(fixtures.iter().all(|game| (game.home == "T1") == (game.kick_off.as_deref() == Some("19:45"))));
}

#[test]
fn events_follow_daylight_saving() {
    let starts = |dates: &str| {
        let league = league(3, 0, &format!("format = {{ legs = 1 }}\ndates = {{ first_day = 2027-10-24{dates} }}"));
        let text = render::icalendar(&first_season(&league).schedule, SystemTime::UNIX_EPOCH).unwrap();
        text.lines().filter(|line| line.starts_with("DTSTART")).take(2).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(
        starts(", kick_off = '15:00', time_zone = 'europe/rome'"),
        "DTSTART:20271024T130000Z DTSTART:20271031T140000Z"
    );
    assert_eq!(starts(", kick_off = '15:00'"), "DTSTART:20271024T150000 DTSTART:20271031T150000");
    assert_eq!(starts(""), "DTSTART;VALUE=DATE:20271024 DTSTART;VALUE=DATE:20271031");
}

#[test]
fn a_sports_centre_gives_each_game_its_own_slot_and_shares_out_the_early_ones() {
    let centre =
        "dates = { first_day = 2027-09-05 }\nground = [{ name = 'C', pitches = 2, kick_offs = ['12:00', '10:00'] }]";
    let league: League = text(9, 0, centre).replace("[[team]]", "[[team]]\nground = 'C'").parse().unwrap();
    let fixtures = first_season(&league).schedule.fixtures();
    assert_eq!(
        fixtures.iter().map(|game| (&game.date, &game.kick_off, game.pitch.unwrap())).collect::<HashSet<_>>().len(),
        72
    );
    for team in league.teams() {
        let early = fixtures
            .iter()
            .filter(|game| (game.home == team || game.away == team) && game.kick_off.as_deref() == Some("10:00"));
        assert!((7..=9).contains(&early.count()), "{team}");
    }
}
