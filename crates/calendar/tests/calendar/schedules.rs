//! Schedules and lists as people keep them, and as platforms do.

use calendar::render::{self, Layout};
use calendar::{Draft, Fixture, League, Listing, check};

use crate::support::{first_season, league, text};

const DATES: &str = "format = { legs = 1 }\ndates = { first_day = 2027-09-04, kick_off = '15:00' }";

fn read(league: &League, csv: &str) -> Result<Vec<Fixture>, String> {
    Ok(Listing::from_csv(csv)
        .and_then(|listing| listing.schedule(league))
        .map_err(|error| error.to_string())?
        .fixtures())
}

#[test]
fn dates_and_times_are_read_as_people_write_them() {
    let league = league(4, 0, DATES);
    for (date, time) in [
        ("Sat 4th Sept 2027", "7.30pm"),
        ("\"Saturday, September 4, 2027\"", "7:30 p.m."),
        ("4-Sep-27", "19.30"),
        ("Sat 4 Sep", "19h30"),
        ("04/09/27", "19:30:00"),
        ("09/04/2027 7:30 PM", ""),
        ("4.9.2027", "07:30 PM"),
    ] {
        let game = read(&league, &format!("round,home,away,date,time\n1,T1,T2,{date},{time}")).unwrap().remove(0);
        assert_eq!(
            (game.date.as_deref(), game.kick_off.as_deref()),
            (Some("2027-09-04"), Some("19:30")),
            "{date} {time}"
        );
    }
}

#[test]
fn a_doubtful_cell_is_named() {
    let league = league(4, 0, DATES);
    for (rows, cause) in [
        ("1,T1,T2,02/11/2027,,,", "line 2: cell D2: the date `02/11/2027` is ambiguous"),
        ("1,T1,T2,13/09/2027,,,\n1,T3,T4,09/14/2027,,,", "cell D3: `09/14/2027` has day and month the other way round"),
        ("1,T1,T2,Sun 4 Sep 2027,,,", "cell D2: `Sun 4 Sep 2027` is not a date"),
        ("1,T1,TT2,,,,", "cell C2: `TT2` is not a team"),
        ("1,T1,Bye,,3,0,", "cell E2: a bye has no score"),
        ("1,T1,T2,,3,,", "cell F2: this game has a score for only one"),
        ("1,T1,T2,,3,O,", "cell F2: `O` is not a score"),
        ("1,T1,T2,,,,postponned", "cell G2: `postponned` is not a status; did you mean `postponed`?"),
        ("l,T1,T2,,,,", "cell A2: `l` is not a round"),
    ] {
        let error = read(&league, &format!("round,home,away,date,home_score,away_score,status\n{rows}")).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_note_beside_a_round_or_a_status_hides_no_result() {
    let games = "round,home,away,home_score,away_score,score,status\n1 rearr,T1,T2,2,1,,\n1,T3,T4,,,5-0,\n2,T1,T3,1,0,,void game";
    let scores: Vec<_> = read(&league(4, 0, DATES), games).unwrap().into_iter().map(|game| game.home_score).collect();
    assert_eq!(scores, [Some(2.into()), Some(5.into())]);
}

#[test]
fn a_column_of_dates_is_never_passed_over() {
    let league = league(4, 0, DATES);
    assert_eq!(
        read(&league, "round,home,away,When\n1,T1,T2,2027-09-07").unwrap()[0].date.as_deref(),
        Some("2027-09-07")
    );
    let error = read(&league, "round,home,away,Was,Now\n1,T1,T2,2027-09-04,2027-09-07").unwrap_err();
    assert!(error.contains("`Was` and `Now` hold dates"), "{error}");
    let listing = Listing::from_csv("round,home,away,date,New date\n1,T1,T2,2027-09-04,2027-09-07").unwrap();
    assert!(listing.notices(&listing.schedule(&league).unwrap())[0].contains("`New date`"));
}

#[test]
fn of_two_sheets_of_games_neither_is_chosen_in_silence() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    for (name, host) in [("Old", "T1"), ("New", "T3")] {
        let sheet = workbook.add_worksheet().set_name(name).unwrap();
        sheet.write_row_matrix(0, 0, [["round", "home", "away"], ["1", host, "T2"]]).unwrap();
    }
    let bytes = workbook.save_to_buffer().unwrap();
    assert!(Listing::from_xlsx(&bytes).unwrap_err().to_string().contains("the sheets `Old` and `New` hold games"));
    let league = league(4, 0, "");
    assert_eq!(Listing::from_sheet(&bytes, "new").unwrap().schedule(&league).unwrap().fixtures()[0].home, "T3");
}

#[test]
fn every_platform_s_file_reads_back_with_or_without_the_league() {
    let settings = "dates = { first_day = 2027-01-02, minutes = 90, date_style = 'd/m/yy' }\n\
                    ground = [{ name = 'G1', pitches = 2, kick_offs = ['11:00', '13:30'] }]";
    let league = league(6, 2, settings);
    let schedule = first_season(&league).schedule;
    let when = |games: Vec<Fixture>| -> std::collections::BTreeSet<_> {
        games.into_iter().map(|game| (game.round, game.home, game.away, game.date, game.kick_off)).collect()
    };
    for &layout in Layout::ALL {
        let listing = Listing::from_csv(&render::platform_csv(&schedule, layout).unwrap()).unwrap();
        let again = listing.schedule(&league).unwrap();
        let places =
            |games: Vec<Fixture>| -> Vec<_> { games.into_iter().map(|game| (game.ground, game.pitch)).collect() };
        assert_eq!(
            (when(again.fixtures()), places(again.fixtures())),
            (when(schedule.fixtures()), places(schedule.fixtures()))
        );
        let inferred = listing.league().unwrap();
        let alone = listing.schedule(&inferred).unwrap();
        assert_eq!((when(alone.fixtures()), check(&alone).infeasibility), (when(schedule.fixtures()), 0), "{layout:?}");
    }
}

#[test]
fn each_platform_gets_its_own_formats() {
    let league: League = text(4, 1, DATES).replace("[[team]]", "[[team]]\ndivision = 'One'").parse().unwrap();
    let schedule = Listing::from_csv("round,home,away,score\n1,T1,T2,2-1").unwrap().schedule(&league).unwrap();
    let rows = [
        "04/09/2027,15:00,One,T1,T2,G1,,2,1",
        "09/04/2027,03:00 PM,05:00 PM,,,Game,One,T1,T2,G1",
        "09/04/2027,03:00 PM,120,T1,2,T2,1,One,G1,Scheduled",
        "T1,T2,2027-09-04,15:00,2027-09-04,17:00,G1,",
    ];
    for (&layout, row) in Layout::ALL.iter().zip(rows) {
        let csv = render::platform_csv(&schedule, layout).unwrap();
        assert_eq!(
            (csv.lines().last(), csv.lines().count()),
            (Some(row), if layout == Layout::TopScore { 1 } else { 2 })
        );
    }
}

#[test]
fn without_rounds_a_game_that_was_put_off_finds_its_gap() {
    let games = "date,home,away\n2027-09-04,T3,T4\n2027-09-11,T4,T1\n2027-09-11,T2,T3\n2027-09-14,T1,T2\n2027-09-18,T1,T3\n2027-09-18,T2,T4";
    let fixtures = read(&league(4, 0, DATES), games).unwrap();
    assert_eq!((fixtures[1].round, fixtures[1].date.as_deref()), (1, Some("2027-09-14")));
}

#[test]
fn two_games_on_one_pitch_are_found_at_any_ground() {
    let clashes = |league: &League, rows: &str| {
        let schedule = Listing::from_csv(&format!("round,home,away,date,time,ground,pitch\n{rows}"))
            .unwrap()
            .schedule(league)
            .unwrap();
        check(&schedule)
            .violations
            .iter()
            .filter(|it| it.rule.contains("game at a time") && it.rule.contains("holds"))
            .count()
    };
    let both =
        |first: &str, second: &str| format!("1,T1,T2,2027-09-04,15:00,{first}\n1,T3,T4,2027-09-04,16:00,{second}");
    let groundless = league(4, 0, DATES);
    assert_eq!(
        [both("Park,1", "park,1"), both("Park,1", "Park,2"), both("TBC,", "TBC,")]
            .map(|rows| clashes(&groundless, &rows)),
        [1, 0, 0]
    );
    assert!(clashes(&league(4, 1, DATES), &both("G1,", "G1,")) > 0);
    let by_capacity = league(4, 1, &format!("{DATES}\nground = [{{ name = 'G1', capacity = 1 }}]"));
    assert_eq!(clashes(&by_capacity, "1,T1,T3,2027-09-29,19:00,,\n2,T2,T4,2027-09-29,19:00,,"), 1);
}

#[test]
fn lists_are_read_as_secretaries_type_them() {
    let names = |list: &str| -> (Vec<String>, Vec<String>) {
        let league = Draft::from_csv(list).unwrap().build().unwrap();
        (league.teams().map(str::to_owned).collect(), league.divisions().map(str::to_owned).collect())
    };
    let (teams, divisions) =
        names("Premier Division\nJoy Division\nPool Sharks\nBYE\n\nVeterans:\nLeague of Gentlemen\nU2 Fans");
    assert_eq!((teams.len(), divisions), (4, vec!["Premier Division".to_owned(), "Veterans".to_owned()]));
    assert_eq!(names("1. Ash\n2) Birch\n3. 1. FC Cedar\n4. BYE").0, ["Ash", "Birch", "1. FC Cedar"]);
    assert!(
        Draft::from_csv("team,time\nA,8pm\nB,7:30\nC,")
            .unwrap_err()
            .to_string()
            .contains("line 3: `7:30` is not plainly")
    );
    assert_eq!(names("team\nU9\nU10\nU11").0, ["U9", "U10", "U11"]);
    assert_eq!(names("club,team\nAsh,A\n,B\nBirch,\nCedar,Cedar Colts").0, ["Ash A", "Ash B", "Birch", "Cedar Colts"]);
    assert_eq!(
        names("club,team,from\nAsh,Lions,Leeds\nAsh,Tigers,York\nBirch,Bears,Hull").0,
        ["Lions", "Tigers", "Bears"]
    );
    let mut draft = Draft::from_csv("Team,Night,Time\nA,Thurs,7.30pm\nB,Thursdays,7.30 PM\nC,Thu.,19.30").unwrap();
    draft.set("dates.first_day", "2027-09-02").unwrap();
    let league = draft.build().unwrap();
    let opener = first_season(&league).schedule.fixtures().remove(0);
    assert_eq!((opener.date.as_deref(), opener.kick_off.as_deref()), (Some("2027-09-02"), Some("19:30")));
}

#[test]
fn a_formula_is_work_that_a_new_workbook_would_lose() {
    let league = league(4, 0, "");
    let lost = |round: &str| {
        let mut workbook = rust_xlsxwriter::Workbook::new();
        let sheet = workbook.add_worksheet();
        sheet.write_row_matrix(0, 0, [["round", "home", "away"], ["1", "T1", "T2"], [round, "T3", "T4"]]).unwrap();
        if round.starts_with('=') {
            sheet.write_formula(2, 0, rust_xlsxwriter::Formula::new(round).set_result("1")).unwrap();
        }
        let listing = Listing::from_xlsx(&workbook.save_to_buffer().unwrap()).unwrap();
        listing.work_lost(&league, calendar::Successor::Unrelated, None)
    };
    assert_eq!((lost("1"), lost("=A2")), (None, Some("formulas".to_owned())));
}
