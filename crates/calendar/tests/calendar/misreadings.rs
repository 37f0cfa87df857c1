//! Inputs that could be taken to mean something else without a word.

use calendar::{Draft, InputError, League};
use rust_xlsxwriter::{Format, Formula, Workbook};

use crate::support::{first_season, text};

/// Six teams who play on Saturdays from 4 September, but for T6, who hosts on Sundays.
fn with_sunday_host(rules: &str) -> Result<League, InputError> {
    (text(6, 0, &format!("dates = {{ first_day = 2027-09-04 }}\nrule = [{rules}]")) + "weekday = 'Sunday'").parse()
}

#[test]
fn a_date_covers_only_the_games_played_on_it() {
    let compatible = "{ kind = 'home_games', team = 'T1', most = 0, date = 2027-09-12 }, { kind = 'home_game', team = 'T1', round = 2 }";
    assert_eq!(first_season(&with_sunday_host(compatible).unwrap()).audit.infeasibility, 0);

    let league = with_sunday_host("{ kind = 'away_game', team = 'T1', date = 2027-09-12 }").unwrap();
    let games = first_season(&league).schedule.fixtures();
    assert!(games.iter().any(|game| (game.round, &game.home[..], &game.away[..]) == (2, "T6", "T1")));
}

#[test]
fn rules_that_can_match_nothing_are_refused() {
    for (rule, cause) in [
        ("kind = 'home_game', team = 'T6', date = 2027-09-11", "hosts on another weekday"),
        ("kind = 'home_game', team = 'T1', date = 2027-09-14", "a date on which games are played"),
        ("kind = 'home_games', team = 'T1', least = 1, date = 2027-09-12", "hosts on none of these dates"),
        ("kind = 'no_home_game', team = 'T1', rounds = []", "is empty"),
        ("kind = 'no_home_game', team = 'T1', round = 'midweek'", "if the league has such rounds"),
    ] {
        let message = with_sunday_host(&format!("{{ {rule} }}")).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    let league: League = text(4, 0, "dates = { first_day = 2027-09-04, skip = [2026-12-25] }").parse().unwrap();
    assert!(league.notices()[0].contains("outside the season"));
}

#[test]
fn own_rules_must_number_their_teams_and_rounds() {
    let build = |program| {
        let mut draft = Draft::from_toml(&text(4, 0, "")).unwrap();
        draft.set_asp("extra.lp", program);
        draft.build().map(drop).map_err(|error| error.to_string())
    };
    for program in [":- home(\"T1\",R).", ":- home(t1,1).", ":- game(5,1,1).", ":- away(1,7)."] {
        assert!(build(program).unwrap_err().contains("is a number from 1 to"), "{program}");
    }
    assert_eq!(build("#const top=1.\n:- home(top,6), name(T,\"T2\"), game(T,4,R+1), round(R)."), Ok(()));
}

#[test]
fn the_sheet_of_teams_is_found_and_read_as_it_looks() {
    let mut workbook = Workbook::new();
    let sheets = [("Contacts", ["Name", "Phone"]), ("Old", ["Team", "Ground"]), ("Teams", ["Team", "Ground"])];
    for (name, header) in sheets {
        let sheet = workbook.add_worksheet().set_name(name).unwrap().set_hidden(name == "Old");
        sheet
            .write_row(0, 0, header)
            .unwrap()
            .write_column(1, 0, [1, 2, 3, 4].map(|team| format!("{name} {team}")))
            .unwrap();
        sheet.merge_range(1, 1, 2, 1, "Mill Lane", &Format::new()).unwrap().write(0, 2, "Average").unwrap();
        sheet.write_formula(1, 2, Formula::new("1/0").set_result("#DIV/0!")).unwrap();
    }
    let league = Draft::from_xlsx(&workbook.save_to_buffer().unwrap()).unwrap().build().unwrap();
    assert!(
        league.notices()[0].contains("`Teams`") && league.notices()[1].contains("`Average`"),
        "{:?}",
        league.notices()
    );
    let games = first_season(&league).schedule.fixtures();
    assert_eq!(games.iter().filter(|game| game.ground.as_deref() == Some("Mill Lane")).count(), 6);
}

#[test]
fn a_flood_of_entries_is_refused_before_it_is_parsed() {
    let faults = [
        Draft::from_toml(&"[[team]]\n".repeat(100_001)).err(),
        calendar::Listing::from_json(&"{".repeat(100_001)).err(),
    ];
    assert!(faults.map(Option::unwrap).iter().all(|fault| fault.to_string().contains("more than 100,000 entries")));
}

#[test]
fn rules_past_the_limit_are_refused_by_their_line() {
    let teams: String = (0..40).map(|team| format!("[[team]]\nname = \"T{team}\"\n")).collect();
    let build =
        |rules| (teams.clone() + &"[[rule]]\nkind = \"balance\"\nmost = 3\n".repeat(rules)).parse::<calendar::League>();
    assert!(build(100).is_ok());
    let fault = build(130).unwrap_err();
    assert!(fault.line() > Some(380) && fault.to_string().contains("more than 100000 counts"), "{fault}");
}
