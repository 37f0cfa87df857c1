//! League files as forms, backups, and the outlook of a season.

use calendar::{Draft, ErrorKind, League, Listing, Options, outlook, render, solve};

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{}/../../fixtures/calendar/{name}.toml", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn a_form_writes_the_league_that_it_was_read_from() {
    for name in ["autumn", "gala", "juniors", "serie-a", "sunday-league", "table-tennis", "touring", "volleyball"] {
        let draft = Draft::from_toml(&fixture(name)).unwrap();
        let again = Draft::from_toml(&draft.form().unwrap().to_toml()).unwrap();
        assert_eq!(again.form(), draft.form(), "{name}");
        let program = |draft: &Draft| calendar::asp_program(&draft.build().unwrap(), Default::default());
        assert!(program(&again) == program(&draft), "{name}");
    }
}

#[test]
fn a_misspelt_table_is_refused_and_not_left_out() {
    let error = Draft::from_toml("[[rules]]\nkind = 'derbies'").unwrap().form().unwrap_err();
    assert_eq!((error.kind(), error.line()), (ErrorKind::UnknownName, Some(1)));
}

#[test]
fn any_name_stays_as_it_is() {
    let names = ["007", "true", "2027-09-04", "-0", "St. \"Mary's\" \\ [[rule]]", "<3 United", "Śląsk # 2"];
    let mut form = calendar::Form::default();
    form.0.insert("team".into(), names.map(|name| [("name".into(), vec![name.into()])].into()).into());
    let league: League = form.to_toml().parse().unwrap();
    assert!(league.teams().eq(names));
    assert!(Draft::from_text("<3 United\nAsh\nBirch", "").is_ok());
}

#[test]
fn a_backup_has_the_league_and_its_schedule() {
    let draft = Draft::from_toml(&fixture("autumn")).unwrap();
    let league = draft.build().unwrap();
    let season = solve(&league, &Options::default().first_only(), |_| ()).unwrap().outcome.solved().unwrap();
    let backup = draft.form().unwrap().backup(Some(&render::json(&season.schedule).unwrap())).unwrap();

    assert_eq!(Draft::from_text(&backup, "json").unwrap().form(), draft.form());
    assert_eq!(Listing::from_json(&backup).unwrap().schedule(&league).unwrap().fixtures(), season.schedule.fixtures());
    assert!(Draft::from_backup(&render::json(&season.schedule).unwrap()).is_none());
    let later = backup.replace("\"version\": 1", "\"version\": 2");
    assert_eq!(Draft::from_backup(&later).unwrap().unwrap_err().kind(), ErrorKind::UnsupportedVersion);
}

#[test]
fn the_outlook_has_the_games_and_the_last_day_of_the_season() {
    for name in ["autumn", "sunday-league", "volleyball", "gala"] {
        let league: League = fixture(name).parse().unwrap();
        let season = solve(&league, &Options::default().first_only(), |_| ()).unwrap().outcome.solved().unwrap();
        let games = season.schedule.fixtures();
        let outlook = outlook(&league);
        assert_eq!((outlook.games, outlook.shortage), (games.len(), None), "{name}");
        assert_eq!(outlook.last_day.map(|day| day.to_string()), games.into_iter().filter_map(|game| game.date).max());
    }
}
