//! A season under way. `four.toml` is the league, and `played.csv` its published schedule.

use std::collections::BTreeMap;

use harness::Desk;
use serde_json::{Value, json};

use crate::PROGRAM;

fn desk() -> Desk {
    let desk = Desk::new(PROGRAM);
    desk.copy("fixtures/cases/season", "");
    desk
}

fn each(list: &Value, describe: impl Fn(&Value) -> String) -> Vec<String> {
    list.as_array().unwrap().iter().map(describe).collect()
}

fn games(answer: &Value) -> Vec<String> {
    each(&answer["games"], |game| format!("{} {} v {}", game["round"], game["home"], game["away"]).replace('"', ""))
}

fn table(desk: &Desk, arguments: &str) -> Vec<String> {
    let (_, answer) = desk.json(&format!("table {arguments}"));
    each(&answer["tables"][0]["rows"], |row| format!("{} {}", row["team"], row["points"]).replace('"', ""))
}

/// By UID, each event's sequence and summary.
fn events(desk: &Desk, file: &str) -> BTreeMap<String, (u32, String)> {
    let field = |event: &str, name| event.lines().find_map(|line| line.strip_prefix(name)).unwrap().to_owned();
    let event = |event: &str| {
        let summary = field(event, "SUMMARY:");
        assert_eq!(
            event.contains("STATUS:CANCELLED"),
            summary.starts_with("Cancelled") || summary.starts_with("Postponed")
        );
        (field(event, "UID:"), (field(event, "SEQUENCE:").parse().unwrap(), summary))
    };
    desk.read(file).split("BEGIN:VEVENT").skip(1).map(event).collect()
}

fn revised(desk: &Desk, file: &str) -> Vec<(u32, String)> {
    events(desk, file).into_values().filter(|&(sequence, _)| sequence > 0).collect()
}

#[test]
fn check_judges_the_dates_that_the_file_has() {
    let desk = desk();
    desk.expect("check four.toml double-booked.csv", 1, "Ash has Ash v Birch (2027-09-11 15:00) and Damson v Ash");
    desk.expect("check four.toml double-booked.csv", 1, "Birch has Ash v Birch (2027-09-11 15:00) and Birch v Cedar");
    desk.expect("check away-22nd.toml agreed.csv", 1, "Cedar cannot play at all, at home or away, on 2027-09-22");
    desk.expect("check four.toml postponed.csv -o p.html", 0, "Valid");
    assert!(desk.read("p.html").contains("Sat 2 Oct 15:00"));
    desk.expect(
        "check four.toml tbc.csv -o t.csv -o t.ics --time-zone UTC",
        0,
        "Ash v Birch in round 1 has no date yet",
    );
    assert!(desk.read("t.csv").contains("1,Ash,Birch,TBC") && events(&desk, "t.ics").len() == 5);
}

#[test]
fn the_organiser_s_columns_dates_scores_and_cup_ties_are_kept() {
    let desk = desk();
    for (schedule, kept) in [
        ("referee", "3,Birch,Damson,2027-09-18,15:00,Ref One"),
        ("match-date", "1,Cedar,Damson,2027-09-07,19:45"),
        ("results", "2,Damson,Ash,2027-09-11,15:00,3,1"),
        ("cup", "Cup R1,Ash,Damson,2027-09-29,19:30"),
    ] {
        desk.expect(&format!("check four.toml {schedule}.csv -o {schedule}.xlsx"), 0, "Valid");
        desk.expect(
            &format!("reschedule four.toml {schedule}.xlsx --played 1 -o {schedule}.json"),
            0,
            "nothing changes",
        );
        desk.expect(&format!("check four.toml {schedule}.json -o {schedule}-again.csv"), 0, "Valid");
        assert!(desk.read(&format!("{schedule}-again.csv")).contains(kept), "{schedule}");
    }
}

#[test]
fn a_schedule_that_fails_is_not_published() {
    let desk = desk();
    desk.expect("check four.toml played.csv --time-zone UTC -o published.ics", 0, "Valid");
    let outputs = "-o published.ics -o up.csv --layout full-time --team-calendars teams --cards c.html -o p.html";
    desk.expect(&format!("check four.toml half.csv --time-zone UTC {outputs}"), 1, "published.ics is not written");
    assert!(events(&desk, "published.ics").len() == 6 && desk.read("p.html").contains("Ash and Cedar meet 0 times"));
    assert!(["up.csv", "teams", "c.html"].iter().all(|name| !desk.path(name).exists()));
}

#[test]
fn no_file_that_holds_work_is_replaced_by_one_that_lacks_it() {
    let desk = desk();
    for (command, held) in [
        ("solve four.toml -o results.csv", "the score of Ash v Birch"),
        ("check four.toml played.csv -o referee.csv", "the `referee` of Ash v Birch"),
        ("reschedule four.toml played.csv --played 0 -o agreed.csv", "the agreed date or place of Ash v Cedar"),
        ("check four.toml played.csv -o cup.csv", "of Ash v Damson"),
        ("table four.toml played.csv -o results.csv", "the score"),
        ("solve bare.csv -o results.csv", "what was entered for Ash v Birch"),
    ] {
        let name = command.rsplit(' ').next().unwrap();
        let before = desk.read(name);
        desk.expect(command, 2, held);
        assert_eq!(desk.read(name), before);
    }
    desk.expect("check four.toml results.csv -o copy.csv", 0, "wrote");
    desk.expect("check four.toml results.csv --layout teamsnap -o copy.csv", 2, "the score");
    desk.expect("check four.toml results.csv -o copy.csv", 0, "wrote");
    desk.write("other.csv", desk.read("results.csv").replace("2,0", "2,1"));
    desk.expect("check four.toml other.csv -o copy.csv", 2, "the score of Ash v Birch");
    desk.expect("reschedule four.toml tbc.csv --played 1 -o mended.csv", 0, "wrote");
    desk.expect("check four.toml tbc.csv -o mended.csv", 2, "the agreed date or place of Ash v Birch");
    desk.expect("check four.toml mended.csv -o tbc.csv", 0, "wrote");
    desk.expect("check four.toml played.csv -o day.csv", 2, "cannot be read as a schedule");
    desk.write("notes.csv", desk.read("played.csv") + ",,,2027-10-09,Presentation night\n");
    desk.expect("check four.toml played.csv -o notes.csv", 2, "Presentation night");
    desk.expect("check four.toml notes.csv -o notes.xlsx", 0, "wrote");
    desk.expect("check four.toml notes.xlsx -o notes.csv", 0, "wrote");
    desk.write("plain.csv", "team\nAsh\nBirch\nCedar\nDamson");
    for command in ["export --partial", "program"] {
        desk.expect(&format!("{command} plain.csv -o results.csv"), 2, "would be lost");
    }
    desk.expect("solve four.toml -o copy.csv --force", 0, "wrote");
    desk.expect("solve four.toml -o copy.csv --seed 1", 0, "wrote");
}

#[test]
fn an_agreed_date_stays_or_is_named_in_a_conflict() {
    let desk = desk();
    let (status, answer) = desk.json("reschedule four.toml agreed.csv --played 1");
    assert_eq!((status, &answer["moved"], &answer["games"][5]["date"]), (0, &json!(0), &json!("2027-09-22")));
    desk.expect(
        "reschedule away-22nd.toml agreed.csv --played 1",
        1,
        "Ash v Cedar was moved by hand to 2027-09-22 19:30",
    );
}

#[test]
fn a_postponed_game_gets_a_date_and_its_teams_are_told() {
    let desk = desk();
    let command = "reschedule four.toml played.csv --played 2 --postpone 'ash v birch' -o new.csv -o changes.txt";
    desk.expect(command, 0, "Ash v Birch could also be played on 2027-10-02 15:00");
    let line = "- Ash v Birch is now Sat 25 Sep 2027 15:00. It was Sat 4 Sep 2027 15:00.\n\n";
    assert_eq!(
        desk.read("changes.txt"),
        format!("Test League: 1 change for Ash\n{line}Test League: 1 change for Birch\n{line}")
    );
    desk.expect(command, 0, "1 game moved: proved the fewest");
    desk.expect("reschedule four.toml new.csv --played 3", 0, "nothing changes");
    desk.expect("reschedule four.toml tbc.csv --today 2027-09-27", 0, "now has a date: Sat 2 Oct 2027");
    // Only clingo can prove that there is no room.
    #[cfg(feature = "asp")]
    desk.expect("reschedule four.toml tbc.csv --played 1 --last-day 2027-09-18", 1, "Add `spare` dates");
    #[cfg(not(feature = "asp"))]
    assert!(
        desk.json("reschedule four.toml tbc.csv --played 1 --last-day 2027-09-18 --time-limit 1").1["infeasibility"]
            .is_null()
    );
    desk.write("old.csv", desk.read("played.csv").replace("2027", "2020"));
    desk.expect("reschedule four.toml old.csv", 2, "with --played");
}

#[test]
fn teams_withdraw_are_replaced_and_join_late() {
    let desk = desk();
    let played = ["1 Ash v Birch", "1 Cedar v Damson", "2 Birch v Cedar", "2 Damson v Ash", "3 Ash v Cedar"];
    let rest = |league: &str| {
        let (status, answer) = desk.json(&format!("reschedule {league}.toml played.csv --played 2 -o {league}.csv"));
        assert_eq!((status, &answer["moved"], &answer["optimal"]), (0, &json!(0), &json!(true)));
        desk.expect(&format!("check {league}.toml {league}.csv"), 0, "Valid");
        desk.expect(&format!("check {league}.toml played.csv"), 1, "Not valid");
        let mut games = games(&answer);
        assert_eq!(games[..5], played);
        games.split_off(5)
    };
    assert!(rest("withdrawn").is_empty());
    assert_eq!(rest("replaced"), ["3 Birch v Elm"]);
    let added = rest("late");
    assert!(added.len() == 5 && added[0] == "3 Birch v Damson");
    assert!(
        ["Ash", "Birch", "Cedar", "Damson"]
            .iter()
            .all(|team| added[1..].iter().any(|game| game.contains(team) && game.contains("Elm")))
    );
    desk.expect("reschedule dropped.toml played.csv --played 2", 2, "its last day as `until`");
    #[cfg(feature = "asp")]
    desk.expect("reschedule joined.toml played.csv --played 2", 1, "its first day as `from`");
}

#[test]
fn a_sequence_rises_by_itself_and_a_dropped_game_is_cancelled() {
    let desk = desk();
    let publish =
        |arguments: &str, file: &str| desk.expect(&format!("{arguments} --time-zone UTC -o {file}"), 0, "wrote");
    publish("check four.toml played.csv -o kept.csv", "s.ics");
    let uids: Vec<String> = events(&desk, "s.ics").into_keys().collect();
    for (day, sequence) in [("21", 1), ("21", 1), ("23", 2)] {
        desk.write(
            "edited.csv",
            desk.read("kept.csv").replace("Ash,Cedar,2027-09-18", &format!("Ash,Cedar,2027-09-{day}")),
        );
        publish("check four.toml edited.csv", "s.ics");
        assert_eq!(revised(&desk, "s.ics"), [(sequence, "Ash v Cedar".to_owned())]);
    }
    for (league, summary) in [("withdrawn", "Cancelled: Birch v Damson"), ("replaced", "Birch v Elm")] {
        let file = format!("{league}.ics");
        publish(&format!("reschedule {league}.toml played.csv --played 2"), &file);
        assert_eq!(
            (revised(&desk, &file), events(&desk, &file).into_keys().collect()),
            (vec![(1, summary.to_owned())], uids.clone())
        );
    }
    // The row is gone, and only the published calendar knows of the game.
    publish("check four.toml played.csv", "t.ics");
    desk.write("cut.csv", desk.read("played.csv").replace("3,Birch,Damson,2027-09-18,15:00\n", ""));
    publish("check withdrawn.toml cut.csv", "t.ics");
    assert_eq!(revised(&desk, "t.ics"), [(1, "Cancelled: Birch v Damson".to_owned())]);
}

#[test]
fn a_team_s_file_is_never_stale_or_another_team_s() {
    let desk = desk();
    let publish = |teams: &str, folder: &str| {
        desk.write("list.csv", format!("team\n{teams}\nAsh\nBirch"));
        desk.expect(&format!("solve list.csv --first --first-day 2027-09-04 --team-calendars {folder}"), 0, "wrote");
        let title = |name: String| (desk.read(&format!("{folder}/{name}")).lines().nth(3).unwrap().to_owned(), name);
        let names = desk.path(folder).read_dir().unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
        names.map(title).collect::<BTreeMap<_, _>>()
    };
    assert_eq!(publish("Lions U9+\nLions U9", "one"), publish("Lions U9\nLions U9+", "other"));
    let title = "X-WR-CALNAME:Lions U9+ (League)";
    assert_eq!(publish("Lions U9+", "grown")[title], publish("Lions U9\nLions U9+", "grown")[title]);
    let file = &publish("Lions U9", "grown")[title];
    assert!(events(&desk, &format!("grown/{file}")).values().all(|(_, summary)| summary.starts_with("Cancelled")));

    desk.expect("check four.toml played.csv --time-zone UTC --team-calendars teams", 0, "wrote");
    desk.expect("reschedule replaced.toml played.csv --played 2 --time-zone UTC --team-calendars teams", 0, "wrote");
    assert_eq!(revised(&desk, "teams/damson.ics"), [(1, "Cancelled: Birch v Damson".to_owned())]);
    assert_eq!((events(&desk, "teams/damson.ics").len(), events(&desk, "teams/elm.ics").len()), (3, 1));
}

#[test]
fn results_give_the_table_and_the_final() {
    let desk = desk();
    let usual = ["Ash 6", "Damson 4", "Birch 4", "Cedar 2"];
    for arguments in ["four.toml results.csv", "month-names.csv", "no-rounds.csv"] {
        assert_eq!(table(&desk, arguments), usual);
        let (status, audit) = desk.json(&format!("check {arguments} -o read.json --force"));
        let read: Value = serde_json::from_str(&desk.read("read.json")).unwrap();
        assert_eq!(
            (status, &audit["breaks"], games(&read).len(), &read["games"][5]["date"]),
            (0, &json!(2), 6, &json!("2027-09-18"))
        );
    }
    desk.write("rivals.toml", desk.read("four.toml") + "[points]\ntie_breaks = ['head_to_head']");
    assert_eq!(table(&desk, "rivals.toml results.csv")[1], "Birch 4");
    desk.expect("check final.toml results.csv -o p.html", 0, "Valid");
    let page = desk.read("p.html");
    let last = page.lines().find(|line| line.contains("<td>Final</td>")).unwrap();
    assert!(page.contains("Final table") && last.contains(">Ash</td>") && last.contains("<td>Damson</td>"));
}

#[test]
fn byes_play_offs_and_platform_files_are_no_part_of_the_rounds() {
    let desk = desk();
    assert_eq!(games(&desk.json("solve bye-teams.csv").1).len(), 20);
    for (file, count) in [("bye-fixtures.csv", 3), ("platform.csv", 3), ("playoff.json", 6)] {
        let (status, audit) = desk.json(&format!("check {file} -o read.json --force"));
        let read: Value = serde_json::from_str(&desk.read("read.json")).unwrap();
        assert_eq!((status, games(&read).len(), &read["games"][count - 1]["round"]), (0, count, &json!(3)), "{file}");
        assert!(count == 6 || audit["breaks"] == 0);
    }
    assert!(desk.read("read.json").contains("\"event\": \"Playoffs, Final\""));
}

#[test]
fn lists_are_read_as_secretaries_type_them() {
    let desk = desk();
    let four = &["Ash", "Birch", "Cedar", "Damson"][..];
    let names = |list: &str| {
        each(&desk.json(&format!("solve {list}")).1["teams"], |team| team["name"].as_str().unwrap().to_owned())
    };
    for (list, teams) in [
        ("teams.ods", four),
        ("sep.csv", four),
        ("bare.csv", &four[..3]),
        ("club.csv", &["Ash Firsts", "Ash Seconds", "Birch Firsts"]),
        ("headings.csv", &["Ash", "Birch", "Cedar", "Damson", "Elm", "Fir"]),
    ] {
        assert_eq!(names(list), teams);
    }
    assert_eq!(desk.json("solve headings.csv").1["teams"][3]["division"], "Division 2");
    let hosted = |list: &str, host: &str| {
        let (_, answer) = desk.json(&format!("solve {list} --first-day 2027-09-07"));
        answer["games"].as_array().unwrap().iter().find(|game| game["home"] == host).unwrap().clone()
    };
    let game = hosted("day.csv", "Cedar");
    let weekday = game["date"].as_str().unwrap().parse::<calendar::civil::Date>().unwrap().weekday();
    assert_eq!((weekday, &game["kick_off"]), (calendar::civil::Weekday::Wednesday, &json!("20:00")));
    assert_eq!(hosted("time.csv", "Ash")["kick_off"], "19:30");
}

#[test]
fn a_doubtful_cell_is_named_and_nothing_is_written() {
    let desk = desk();
    for (good, bad, cause) in [
        ("Birch,2027-09-04", "Birch,02/11/2027", "cell D2: the date `02/11/2027` is ambiguous"),
        ("1,Cedar", "1,Cedra", "cell B3: `Cedra` is not a team of this league; did you mean `Cedar`?"),
        ("2,Damson,Ash", "2,Damson,BYE", "cell F4: a bye has no score"),
    ] {
        desk.write("bad.csv", desk.read("results.csv").replace(good, bad));
        for command in ["check", "reschedule --played 0", "table"] {
            desk.expect(&format!("{command} four.toml bad.csv -o out.html"), 2, cause);
        }
    }
    assert!(!desk.path("out.html").exists());
}

#[test]
fn each_team_and_ground_gets_a_card_in_the_league_s_style() {
    let desk = desk();
    desk.write("autumn.toml", desk.read("autumn.toml").replace("\"ddd d mmm\"", "\"mm/dd/yy\"\nclock = 12"));
    desk.expect("check autumn.toml autumn.csv --cards cards.html", 0, "wrote");
    let page = desk.read("cards.html").replace("&#x2f;", "/");
    let cards: Vec<&str> = page.split("<section>").skip(1).collect();
    assert_eq!(cards.len(), 6 + 5);
    assert!(
        cards[0].contains("<h1>Ash</h1>")
            && cards[0].contains("<td>09/04/27</td><td>2:00 pm</td><td>A</td><td>Birch</td>")
    );
    assert!(cards.iter().any(|card| card.contains("<h1>Mill Lane</h1>") && card.contains("1st v 2nd (Final)")));
}

/// `file` with the first game of `teams` given these `cells`.
fn edit(desk: &Desk, file: &str, teams: &str, cells: &[(&str, &str)]) {
    let text = desk.read(file);
    let titles: Vec<&str> = text.lines().next().unwrap().split(',').collect();
    let old = text.lines().find(|line| line.contains(teams)).unwrap();
    let new = old
        .split(',')
        .zip(&titles)
        .map(|(cell, title)| cells.iter().find(|(own, _)| own == title).map_or(cell, |&(_, new)| new));
    desk.write(file, text.replace(old, &new.collect::<Vec<_>>().join(",")));
}

#[test]
fn a_skipped_day_puts_its_round_back_and_a_make_up_game_gives_way() {
    let desk = desk();
    desk.expect("reschedule four.toml played.csv --played 1 --postpone 'Ash v Birch' -o one.csv", 0, "Sat 25 Sep");
    desk.write("skip.toml", desk.read("four.toml").replace("[dates]", "[dates]\nskip = [2027-09-11]"));
    let (status, answer) = desk.json("reschedule skip.toml one.csv --today 2027-09-12");
    let dates = each(&answer["games"], |game| game["date"].as_str().unwrap()[5..].to_owned());
    assert_eq!((status, dates.join(" ")), (0, "09-04 10-02 09-18 09-18 09-25 09-25".to_owned()));
    desk.expect("reschedule four.toml tbc.csv --today 2028-03-01", 0, "Sat 4 Mar 2028");
}

#[test]
fn a_replacement_gets_the_games_that_a_withdrawal_had_cancelled() {
    let desk = desk();
    desk.expect("reschedule withdrawn.toml played.csv --played 2 -o gone.csv", 0, "1 game cancelled");
    desk.expect("check replaced.toml gone.csv", 1, "Birch and Elm meet 0 times");
    desk.expect("reschedule replaced.toml gone.csv --played 2", 0, "New: Birch v Elm, Sat 18 Sep");
    desk.expect("reschedule replaced.toml gone.csv --today 2027-09-20", 0, "New: Birch v Elm, Sat 25 Sep");
    desk.expect("reschedule four.toml played.csv --played 2 --postpone 'Damson v Ash' -o off.csv", 0, "Sat 25 Sep");
    desk.expect("reschedule replaced.toml off.csv --played 2", 0, "New: Elm v Ash, Sat 25 Sep");
    edit(&desk, "gone.csv", "Birch,Damson", &[("status", "awarded")]);
    desk.expect("reschedule withdrawn.toml gone.csv --played 2", 0, "nothing changes");
}

#[test]
fn statuses_and_their_notes_survive_a_repair() {
    let desk = desk();
    desk.expect("check four.toml results.csv -o s.csv", 0, "Valid");
    edit(&desk, "s.csv", "Ash,Birch", &[("status", "Abandoned after 60 min")]);
    edit(&desk, "s.csv", "Ash,Cedar", &[("status", "ref booked"), ("home_score", ""), ("away_score", "")]);
    edit(
        &desk,
        "s.csv",
        "Birch,Damson",
        &[("status", "postponed"), ("date", "2027-09-22"), ("home_score", ""), ("away_score", "")],
    );
    desk.expect("reschedule four.toml s.csv --played 2 --postpone 'Ash v Cedar' -o new.csv", 0, "2 games moved");
    for row in
        [",,rearranged; was Abandoned after 60 min at 2-0,", ",,ref booked,", "3,Birch,Damson,2027-09-22,15:00,,,,"]
    {
        assert!(desk.read("new.csv").contains(row), "{}", desk.read("new.csv"));
    }
    edit(&desk, "new.csv", "Birch,Damson", &[("date", "2026-09-22")]);
    desk.expect("check four.toml new.csv", 1, "No game is before `first_day`");
}

#[test]
fn cup_ties_of_one_name_keep_their_own_events() {
    let desk = desk();
    let ties = ["Cup R1,Ash,Visitors,2027-09-29,19:30\n", "Cup R1,Birch,Cedar,2027-09-29,19:30\n"];
    let publish = |rows: &[&str], file: &str| {
        desk.write("ties.csv", desk.read("played.csv") + &rows.concat());
        desk.expect(&format!("check four.toml ties.csv --time-zone UTC -o {file}"), 0, "Valid");
    };
    publish(&ties, "c.ics");
    publish(&ties[1..], "c.ics");
    assert_eq!(revised(&desk, "c.ics"), [(1, "Cancelled: Cup R1: Ash v Visitors".to_owned())]);
}

#[test]
fn games_at_a_ground_that_is_lost_for_a_month_are_made_up() {
    let desk = desk();
    let teams: Vec<String> = (1..=6).map(|team| format!("{{ name = 'T{team}', ground = 'G{team}' }}")).collect();
    desk.write("six.toml", format!("dates = {{ first_day = 2027-09-04 }}\nteam = [{}]\n", teams.join(", ")));
    desk.expect("solve six.toml -o six.csv", 0, "wrote");
    desk.write(
        "six.toml",
        desk.read("six.toml") + "rule = [{ kind = 'unavailable', ground = 'G1', dates = '2027-10-01 to 2027-10-31' }]",
    );
    let at_home = desk.read("six.csv").lines().filter(|row| row.contains("2027-10-") && row.contains("G1")).count();
    let (status, answer) = desk.json("reschedule six.toml six.csv --played 2");
    assert_eq!((status, &answer["moved"], &answer["optimal"]), (0, &json!(at_home), &json!(true)));
}
