use calendar::{Draft, Game, Journal, League, Listing, Options, Progress, Schedule, render};

use crate::{Checked, stored};

#[test]
fn stored_files_open_whole() -> Checked {
    let league: League = stored!("calendar/league-1.toml").parse()?;
    let schedule = Listing::from_json(stored!("calendar/schedule-1.json"))?.schedule(&league)?;
    for listing in [
        Listing::from_csv(stored!("calendar/schedule.csv"))?,
        Listing::from_xlsx(stored!(bytes "calendar/schedule.xlsx"))?,
    ] {
        assert_eq!(listing.schedule(&league)?.fixtures(), schedule.fixtures());
    }
    let mut stored: serde_json::Value = serde_json::from_str(stored!("calendar/schedule-1.json"))?;
    // One game is at its ground's time although the league gives a `midweek_kick_off`. That looks like a move by hand,
    // so its revision rises.
    let games = stored["games"].as_array_mut().expect("a list");
    games.iter_mut().find(|game| game["round"] == 3 && game["home"] == "Brook").expect("a midweek game")["revision"] =
        1.into();
    assert!(harness::compatibility::fits(&stored["games"], &serde_json::to_value(schedule.fixtures())?));
    // The league's own dates, times and grounds, and not those that the file keeps. They differ in that game.
    let mut expected = schedule.fixtures();
    let midweek = expected.iter_mut().find(|game| game.round == 3 && game.home == "Brook").expect("a midweek game");
    assert_eq!(midweek.kick_off.replace("19:30".to_owned()).as_deref(), Some("10:00"));
    midweek.revision = 0;
    assert_eq!(Schedule::new(&league, schedule.games().to_vec())?.fixtures(), expected);
    let audit = serde_json::to_value(calendar::check(&schedule))?;
    assert_eq!([&audit["infeasibility"], &audit["objective"], &audit["breaks"]], [0, 2, 10]);

    let instance = League::from_robinx(stored!("calendar/instance.xml"))?;
    let solution = Listing::from_robinx(stored!("calendar/solution.xml"))?.schedule(&instance)?;
    assert_eq!(calendar::check(&solution).objective, 12);
    assert!(solution.games().len() == 30 && solution.games().iter().all(|game| schedule.games().contains(game)));
    Ok(())
}

#[test]
fn a_season_under_way_opens_whole() -> Checked {
    let league: League = stored!("calendar/divisions-1.toml").parse()?;
    let written: serde_json::Value = serde_json::from_str(stored!("calendar/season-1.json"))?;
    for listing in [
        Listing::from_json(stored!("calendar/season-1.json"))?,
        Listing::from_csv(stored!("calendar/season-1.csv").trim_start_matches('\u{feff}'))?,
        Listing::from_xlsx(stored!(bytes "calendar/season-1.xlsx"))?,
    ] {
        let schedule = listing.schedule(&league)?;
        assert!(harness::compatibility::fits(&written, &serde_json::from_str(&render::json(&schedule)?)?));
        assert_eq!(calendar::check(&schedule).infeasibility, 0);
    }
    Ok(())
}

#[test]
fn the_planner_s_backup_opens() -> Checked {
    let backup = stored!("calendar/backup-1.json");
    let league = Draft::from_backup(backup).expect("a backup")?.build()?;
    let schedule = Listing::from_json(backup)?.schedule(&league)?;
    assert_eq!((league.name(), schedule.games().len(), schedule.has_results()), ("Riverside", 12, true));
    assert_eq!(calendar::check(&schedule).infeasibility, 0);
    Ok(())
}

#[test]
fn a_journal_keeps_its_best_season() -> Checked {
    let league: League = stored!("calendar/divisions-1.toml").parse()?;
    let mut journal = Journal::new(&league);
    journal.merge(stored!("calendar/journal-1.jsonl"))?;
    assert_eq!(journal.searched() + journal.outdated(), 2);
    assert_eq!(journal.solution().outcome.solved().map(|season| season.cost), Some(4));
    Ok(())
}

/// A calendar replaces an event only if it keeps its identity.
#[test]
fn events_keep_their_identities() -> Checked {
    let league: League = stored!("calendar/league-1.toml").parse()?;
    let schedule = Listing::from_json(stored!("calendar/schedule-1.json"))?.schedule(&league)?;
    let identities =
        |text: &str| text.lines().filter(|line| line.starts_with("UID:")).map(str::to_owned).collect::<Vec<_>>();
    let (now, stored) =
        (identities(&render::icalendar(&schedule, std::time::UNIX_EPOCH)?), identities(stored!("calendar/season.ics")));
    assert_eq!((now.len(), now), (30, stored));
    Ok(())
}

#[test]
fn a_team_list_becomes_a_season() -> Checked {
    let league = Draft::from_csv(stored!("calendar/teams.csv"))?.build()?;
    let report = |best: Progress<'_>| assert_eq!(best.moved, 0);
    let season = calendar::solve(&league, &Options::default().first_only(), report)?.outcome.solved().unwrap();
    let Game { round, home, away } = season.schedule.games()[0];
    assert!(round == 0 && home != away && league.teams().len() == 6);
    match calendar::reschedule(&season.schedule, 2, &Options::default(), report) {
        Err(calendar::SolveError::NoClingo) => {}
        mended => assert!(mended?.outcome.solved().unwrap().changes.is_empty()),
    }
    Ok(())
}
