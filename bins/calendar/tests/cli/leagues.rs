//! Divisions, dates and pitches, from the example files to every output.

use harness::Desk;

use crate::PROGRAM;

#[test]
fn each_example_gives_a_season_that_its_files_bear_out() {
    let examples = [
        ("volleyball", include_str!("../../../../fixtures/calendar/volleyball.toml"), "Court B"),
        ("juniors", include_str!("../../../../fixtures/calendar/juniors.toml"), "Under 11"),
        ("table-tennis", include_str!("../../../../fixtures/calendar/table-tennis.toml"), "Kirkby Hall"),
        ("gala", include_str!("../../../../fixtures/calendar/gala.toml"), "duty"),
    ];
    let desk = Desk::with_cases(PROGRAM);
    for (name, league, detail) in examples {
        desk.write(&format!("{name}.toml"), league);
        desk.expect(
            &format!("solve {name}.toml --first -o s.html -o s.csv -o s.json -o s.xlsx -o s.ics"),
            0,
            "Checked",
        );
        for file in ["s.html", "s.csv", "s.json", "s.ics"] {
            assert!(desk.read(file).replace("\r\n ", "").contains(detail), "{name}: {file}");
        }
        for file in ["s.csv", "s.json", "s.xlsx"] {
            desk.expect(&format!("check {name}.toml {file}"), 0, "Valid");
            desk.expect(&format!("reschedule {name}.toml {file} --played 2"), 0, "nothing changes");
        }
    }
}

#[test]
fn init_takes_a_list_with_a_team_that_joins_late() {
    let desk = Desk::new(PROGRAM);
    desk.write("late.csv", "team,from\nA,\nB,\nC,\nD,2027-02-01");
    desk.expect("init late.csv --first-day 2027-01-09 --time-zone UTC -o late.toml", 0, "");
    desk.expect("solve late.toml --first", 0, "2027");
}

#[test]
fn a_list_keeps_its_divisions_through_init() {
    let desk = Desk::with_cases(PROGRAM);
    desk.write("county.csv", include_str!("../../../../fixtures/calendar/county.csv"));
    desk.expect("init county.csv --time-zone UTC -o county.toml", 0, "");
    desk.expect("solve county.toml -o season.csv", 0, "48 breaks: proved minimal");
    desk.expect("check season.csv", 0, "Division 3");
}

#[test]
fn last_season_is_read_from_beside_the_league_and_never_replaced() {
    let desk = Desk::with_cases(PROGRAM);
    desk.write("old.csv", "round,home,away\n1,A,B\n2,B,C\n3,C,A\n3,Gone,B\n");
    desk.write(
        "next.toml",
        "format = { legs = 1, previous = 'old.csv' }\nteam = [{ name = 'A' }, { name = 'B' }, { name = 'C' }]",
    );
    desk.expect("solve next.toml -o new.csv", 0, "proved minimal");
    assert!([",B,A", ",C,B", ",A,C"].iter().all(|game| desk.read("new.csv").contains(game)));
    desk.expect("solve next.toml -o old.csv", 2, "old.csv");
}
