//! Rescheduling, as an organiser sees it.

use std::collections::HashMap;
use std::time::SystemTime;

use calendar::{League, Listing, Schedule, render};

use crate::support::{first_season, league, patient, text};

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

#[test]
fn a_ground_that_is_renamed_in_both_files_fixes_no_game_but_another_pitch_does() {
    let text = text(4, 1, &format!("{DATES}\nground = [{{ name = 'G1', pitches = ['Top', 'Low'] }}]"));
    let before: League = text.parse().unwrap();
    let csv = render::csv(&first_season(&before).schedule).unwrap();
    // The third letter of a stamp is `H` if the game was moved by hand.
    let by_hand_and_revised = |league: &League, csv: &str| {
        let schedule = Listing::from_csv(csv).unwrap().schedule(league).unwrap();
        let revised = schedule.fixtures().iter().filter(|game| game.revision > 0).count();
        (render::csv(&schedule).unwrap().matches("v1H").count(), revised)
    };
    let renamed: League = text.replace("G1", "Mill Lane").parse().unwrap();
    assert_eq!(by_hand_and_revised(&renamed, &csv.replace("G1", "Mill Lane")), (0, 6));
    assert_eq!(by_hand_and_revised(&before, &csv.replace("G1", "Mill Lane")), (6, 6));
    assert_eq!(by_hand_and_revised(&before, &csv.replacen("Top", "Low", 1)), (1, 1));
}

#[test]
fn no_game_is_made_up_on_a_day_that_is_called_off() {
    let league = league(4, 0, DATES);
    let mut published = first_season(&league).schedule;
    let first = published.fixtures().remove(0);
    published.postpone(&format!("{} v {}", first.home, first.away)).unwrap();
    published.postpone("2027-09-18").unwrap();
    let mended = calendar::reschedule(&published, 1, &patient(), |_| ()).unwrap().outcome.solved().unwrap();
    assert_eq!(mended.changes.len(), 3);
    assert!(mended.schedule.fixtures().iter().all(|game| game.date.as_deref() != Some("2027-09-18")));
    assert_eq!(mended.schedule.notices(), [""; 0]);
}

const WITH_LAST_DAY: &str = "dates = { first_day = 2027-09-04, last_day = 2028-02-26, kick_off = '15:00' }";
const CLOSURE: &str = "rule = [{ kind = 'unavailable', ground = 'G1', dates = ['2027-10-01 to 2027-10-20'] }]";

#[test]
fn a_lost_ground_moves_only_its_own_games_although_there_are_weeks_to_spare() {
    let before = league(6, 1, WITH_LAST_DAY);
    let after = league(6, 1, &format!("{WITH_LAST_DAY}\n{CLOSURE}"));
    let csv = render::csv(&first_season(&before).schedule).unwrap();
    let published = Listing::from_csv(&csv).unwrap().schedule(&after).unwrap();
    let mended = calendar::reschedule(&published, 3, &patient(), |_| ()).unwrap().outcome.solved().unwrap();
    let grounds: Vec<_> = mended.changes.iter().map(|change| change.after.ground.as_deref()).collect();
    assert_eq!((grounds, mended.is_optimal), (vec![Some("G1"); 3], true));
}

#[test]
fn games_keep_their_dates_when_the_rule_that_needed_their_rounds_has_gone() {
    let stretched = league(6, 1, &format!("{WITH_LAST_DAY}\n{CLOSURE}"));
    let plain = league(6, 1, WITH_LAST_DAY);
    let season = first_season(&stretched).schedule;
    assert!(season.fixtures().iter().any(|game| game.round > plain.rounds()));
    let again = Listing::from_csv(&render::csv(&season).unwrap()).unwrap().schedule(&plain).unwrap();
    let dates = |schedule: &Schedule<'_>| -> HashMap<_, _> {
        schedule.fixtures().into_iter().map(|game| ((game.home, game.away), game.date)).collect()
    };
    assert_eq!(dates(&again), dates(&season));
}

#[test]
fn a_repair_in_progress_lists_its_changes() {
    let league = league(5, 0, DATES);
    let old = first_season(&league).schedule;
    let csv = render::csv(&old).unwrap();
    let game = old.fixtures().remove(0);
    let rule = format!(
        "{DATES}\nrule = [{{ kind = 'forbidden_game', teams = ['{}', '{}'], round = 1 }}]",
        game.home, game.away
    );
    let after = crate::support::league(5, 0, &rule);
    let published = Listing::from_csv(&csv).unwrap().schedule(&after).unwrap();
    let last = std::sync::Mutex::new(Vec::new());
    let watch = |best: calendar::Progress<'_>| *last.lock().unwrap() = best.changes;
    calendar::reschedule(&published, 0, &patient(), watch).unwrap();
    assert!(last.into_inner().unwrap().iter().any(|change| change.before.as_ref() == Some(&game)));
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

/// 15 divisions of 10, of which 130 teams share grounds in pairs. Everyone plays in every round.
fn county(more: &str) -> League {
    let team = |team: usize| {
        let ground = if team < 130 { format!(", ground = 'G{}'", team % 65) } else { String::new() };
        format!("{{ name = 'T{team}', division = 'D{}'{ground}{} }}", team / 10, if team == 7 { more } else { "" })
    };
    format!("{DATES}\nteam = [{}]", (0..150).map(team).collect::<Vec<_>>().join(", ")).parse().unwrap()
}

fn mended<'a>(csv: &str, league: &'a League, postponed: Option<&str>, played: usize) -> calendar::Season<'a> {
    let mut published = Listing::from_csv(csv).unwrap().schedule(league).unwrap();
    postponed.into_iter().for_each(|games| published.postpone(games).unwrap());
    calendar::reschedule(&published, played, &patient(), |_| ()).unwrap().outcome.solved().unwrap()
}

fn moved(season: &calendar::Season<'_>) -> (usize, bool) {
    (season.changes.iter().filter(|change| change.is_move()).count(), season.is_optimal)
}

#[test]
fn in_a_county_a_postponement_moves_one_game_and_a_withdrawal_none() {
    let league = county("");
    let schedule = first_season(&league).schedule;
    let csv = render::csv(&schedule).unwrap();
    let game = &schedule.fixtures()[200];
    let season = mended(&csv, &league, Some(&format!("{} v {}", game.home, game.away)), 5);
    assert_eq!((moved(&season), season.changes.len()), ((1, true), 1));
    assert_eq!((season.changes[0].after.round, season.changes[0].after.date.as_deref()), (3, Some("2028-01-08")));
    assert_eq!(season.changes[0].alternatives[0].date.as_deref(), Some("2028-01-15"));
    assert_eq!(moved(&mended(&csv, &league, game.date.as_deref(), 5)), (75, true));

    let smaller = county(", until = 2027-10-03");
    let season = mended(&csv, &smaller, None, 5);
    assert_eq!((moved(&season), season.schedule.cancelled().len()), ((0, true), 13));
}

#[test]
fn a_late_team_fills_the_byes_first() {
    let csv = render::csv(&first_season(&league(7, 0, DATES)).schedule).unwrap();
    let league: League =
        (crate::support::text(7, 0, DATES) + "[[team]]\nname = 'Late'\nfrom = 2027-09-12").parse().unwrap();
    let season = mended(&csv, &league, None, 2);
    assert_eq!((moved(&season), season.changes.len()), ((0, true), 14));
    assert!(season.schedule.games().iter().all(|game| game.round < 18), "{:?}", season.changes);
}

#[test]
fn a_fresh_season_heeds_the_days_of_its_teams() {
    let text = crate::support::text(6, 1, DATES)
        .replace("'T5'", "'T5'\nfrom = 2027-09-15")
        .replace("'T6'", "'T6'\nuntil = 2027-10-20");
    let league: League = text.parse().unwrap();
    let fixtures = first_season(&league).schedule.fixtures();
    let days = |team: &str| -> Vec<&str> {
        fixtures
            .iter()
            .filter(|game| game.home == team || game.away == team)
            .filter_map(|game| game.date.as_deref())
            .collect()
    };
    assert!(days("T5")[0] >= "2027-09-15" && days("T6").iter().all(|&day| day <= "2027-10-20") && days("T6").len() > 3);
    assert!(fixtures.iter().all(|game| game.round <= 12));
}

#[test]
fn a_change_by_hand_stays_even_within_the_league_s_own_slots() {
    let settings = "format = { legs = 1 }\ndates = { first_day = 2027-09-04 }\nground = [{ name = 'G1', kick_offs = ['10:00', '12:00'] }]";
    let csv = "round,home,away,date,time\n1,T1,T2,2027-09-04,10:00\n2,T2,T3,2027-09-11,10:00\n3,T3,T1,2027-09-18,";
    let before = league(3, 1, settings);
    let written = render::csv(&Listing::from_csv(csv).unwrap().schedule(&before).unwrap()).unwrap();
    let after = league(3, 1, &settings.replace("'12:00'", "'14:00'").replace("'10:00'", "'09:00'"));
    let season = mended(&written.replace("2027-09-11,10:00", "2027-09-11,12:00"), &after, None, 0);
    let times: Vec<_> =
        season.schedule.fixtures().into_iter().filter_map(|game| Some((game.kick_off?, game.revision))).collect();
    assert_eq!(times, [("09:00".to_owned(), 1), ("12:00".to_owned(), 1)]);
}

#[test]
fn a_repair_keeps_the_pairings_of_a_short_season() {
    let settings = "format = { games = 3 }\ndates = { first_day = 2027-09-04 }";
    let schedule_csv = render::csv(&first_season(&league(8, 0, settings)).schedule).unwrap();
    let before = league(8, 0, settings);
    let game = Listing::from_csv(&schedule_csv).unwrap().schedule(&before).unwrap().fixtures().remove(0);
    let after = league(
        8,
        0,
        &format!(
            "{settings}\nrule = [{{ kind = 'forbidden_game', teams = ['{}', '{}'], round = 1 }}]",
            game.home, game.away
        ),
    );
    let season = mended(&schedule_csv, &after, None, 0);
    assert!(season.changes.len() > 1 && season.changes.iter().all(calendar::Change::is_move), "{:?}", season.changes);
}

#[test]
fn no_game_is_played_between_a_withdrawal_and_its_replacement() {
    let with = |last_teams: &str| -> League {
        let others = (1..6).map(|number| format!("{{ name = 'T{number}' }}, ")).collect::<String>();
        format!("{DATES}\nteam = [{others}{last_teams}]").parse().unwrap()
    };
    const WITHDRAWN: &str = "{ name = 'Old', until = 2027-09-12 }";
    let whole = with("{ name = 'Old' }");
    let withdrawn = with(WITHDRAWN);
    let replaced = with(&format!("{WITHDRAWN}, {{ name = 'New', replaces = 'Old', from = 2027-12-01 }}"));
    let mend = |csv: &str, league| {
        let published = Listing::from_csv(csv).unwrap().schedule(league).unwrap();
        calendar::reschedule(&published, 2, &patient(), |_| ()).unwrap().outcome.solved().unwrap().schedule
    };
    let first = render::csv(&first_season(&whole).schedule).unwrap();
    assert!(calendar::check(&Listing::from_csv(&first).unwrap().schedule(&replaced).unwrap()).infeasibility > 0);
    let cancelled = render::csv(&mend(&first, &withdrawn)).unwrap();
    for csv in [first, cancelled] {
        let games = mend(&csv, &replaced).fixtures();
        let dates = |team: &str| -> Vec<String> {
            games
                .iter()
                .filter(|game| game.home == team || game.away == team)
                .filter_map(|game| game.date.clone())
                .collect()
        };
        assert_eq!(dates("Old"), ["2027-09-04", "2027-09-11"]);
        assert_eq!(dates("New").iter().filter(|date| date.as_str() >= "2027-12-01").count(), 8);
    }
}

#[test]
fn a_fresh_season_puts_no_team_at_the_ground_of_its_replacement() {
    let solve = |ground: &str, from: &str| {
        let teams = format!(
            "{{ name = 'Old', ground = 'Mill' }}, {{ name = 'New', ground = '{ground}', replaces = 'Old', from = {from} }}"
        );
        let league: League = format!("{DATES}\nteam = [{{ name = 'A' }}, {{ name = 'B' }}, {teams}]").parse().unwrap();
        calendar::solve(&league, &patient(), |_| ()).map(drop).map_err(|error| error.to_string())
    };
    assert!(solve("Quay", "2027-09-20").unwrap_err().starts_with("New replaces Old during the season"));
    assert_eq!([solve("Mill", "2027-09-20"), solve("Quay", "2027-09-04")], [Ok(()), Ok(())]);
}
