//! Inputs that invite a wrong result or the loss of a file.

use harness::Desk;

use crate::PROGRAM;

fn events(desk: &Desk, file: &str, key: &str) -> std::collections::BTreeSet<String> {
    desk.read(file).lines().filter(|line| line.starts_with(key)).map(str::to_owned).collect()
}

#[test]
#[cfg(feature = "asp")]
fn own_rules_are_obeyed_alike_by_every_command() {
    let desk = Desk::with_cases(PROGRAM);
    desk.expect("solve four.csv --asp cr.lp", 1, "No season is possible");
    desk.expect("solve four.csv --asp nested.lp -o nested.csv", 0, "Checked against every rule");
    desk.expect("check four.csv nested.csv --asp rules.lp", 0, "Valid");
    desk.expect("check six.csv six-season.csv --asp fact-away.lp", 1, "Not valid");
    desk.expect("reschedule six.csv six-season.csv --asp fact-away.lp --played 0 -o mended.csv", 0, "games moved");
    desk.expect("solve six.csv --asp fact-away.lp --first -o solved.csv", 0, "Checked");
    for season in ["mended.csv", "solved.csv"] {
        assert!(!desk.read(season).contains("\n1,A,"));
        desk.expect(&format!("check six.csv {season} --asp fact-away.lp"), 0, "Valid");
    }
}

#[test]
#[cfg(feature = "asp")]
fn own_rules_that_cannot_work_are_refused_by_line() {
    let desk = Desk::with_cases(PROGRAM);
    for (rules, cause) in [
        ("misspelt-atom.lp", "line 2: no rule defines `a_opens_hom/0`"),
        ("space.lp", "line 1: no rule defines `hom/2`"),
        ("namecmp.lp", "line 1: `\"A\"` is no number"),
        ("meet-reversed.lp", "line 1: `meet` takes"),
        ("meet-required.lp", "line 1: `meet` takes"),
        ("at.lp", "line 1: `@pick`"),
        ("intmin.lp", "line 1: numbers here run"),
        ("curly.lp", "line 1: write names between straight quotes"),
    ] {
        for command in ["solve six.csv", "check six.csv six-season.csv", "reschedule six.csv six-season.csv --played 0"]
        {
            desk.expect(&format!("{command} --asp {rules}"), 2, &format!("{rules}, {cause}"));
        }
    }
}

#[test]
#[cfg(feature = "asp")]
fn grounding_without_end_is_refused() {
    Desk::with_cases(PROGRAM).expect("solve four.csv --asp big.lp --time-limit 250", 2, "big.lp, line 1");
}

#[test]
#[cfg(feature = "asp")]
fn rules_named_by_the_league_are_inputs() {
    let desk = Desk::with_cases(PROGRAM);
    desk.expect("program with-asp.toml -o rules.lp", 2, "it is an input");
    desk.expect("program with-asp.toml --asp nested.lp -o rules.lp", 2, "has its own rules");
    assert_eq!(desk.read("rules.lp"), ":- home(1,1).\n");
}

#[test]
#[cfg(target_os = "linux")]
fn outputs_are_written_all_or_none_and_the_result_is_kept() {
    let desk = Desk::with_cases(PROGRAM);
    desk.write("old.csv", "old");
    std::os::unix::fs::symlink("/dev/full", desk.path("full.html")).unwrap();
    desk.expect("solve four.csv -o old.csv -o full.html", 2, "old.rescued.csv");
    assert_eq!(desk.read("old.csv"), "old");
    desk.expect("check four.csv old.rescued.csv", 0, "Valid");
}

#[test]
#[cfg(target_os = "linux")]
fn streams_links_and_redirected_inputs_are_respected() {
    let desk = Desk::with_cases(PROGRAM);
    desk.write("log", "earlier\n");
    assert_eq!(desk.shell("calendar export wishes.toml -o /dev/stdout >> log").status, 0);
    assert!(desk.read("log").starts_with("earlier\n<?xml"));

    std::os::unix::fs::symlink("target.csv", desk.path("link.csv")).unwrap();
    desk.expect("solve four.csv -o link.csv", 0, "wrote");
    assert!(desk.path("link.csv").is_symlink() && desk.read("target.csv").contains("round,"));

    let list = desk.read("four.csv");
    assert_eq!((desk.shell("calendar solve - -o four.csv < four.csv").status, desk.read("four.csv")), (2, list));
    desk.expect("solve four.csv -o /proc/season.csv", 2, "no file can be made in its folder");
}

#[test]
fn locked_and_doubled_outputs_are_refused_before_the_search() {
    let desk = Desk::with_cases(PROGRAM);
    let open = std::fs::File::create(desk.path("open.xlsx")).unwrap();
    open.lock().unwrap();
    desk.expect("solve forty-teams.toml --time-limit 999 -o open.xlsx", 2, "locked");
    desk.expect("solve four.csv --first-day 2027-09-04 --team-calendars . -o aa.ics", 2, "two outputs");
}

#[test]
fn a_list_is_read_whole_or_refused_by_row() {
    let desk = Desk::with_cases(PROGRAM);
    desk.expect("solve seats.csv", 2, "line 5: `500`");
    desk.expect("solve two-headers.csv", 2, "line 6");
    desk.expect("solve total.csv", 2, "line 6: `Total`");
    desk.expect("solve formula.xlsx", 2, "A5");
    desk.expect("init four.toml -o new.toml", 2, "league file already");
    desk.expect("solve ground-tbc.csv --first", 0, "Checked");
    let (_, season) = desk.json("solve ground-spelling.csv --first");
    let hosts_at_the_park =
        season["games"].as_array().unwrap().iter().filter(|game| game["home"] == "Ash" || game["home"] == "Birch");
    let rounds: std::collections::BTreeSet<_> = hosts_at_the_park.map(|game| game["round"].as_u64()).collect();
    assert_eq!(rounds.len(), 6);
}

#[test]
#[cfg(target_os = "linux")]
fn the_locale_settles_the_code_page() {
    let desk = Desk::with_cases(PROGRAM);
    let teams =
        |locale: &str, list: &str| desk.shell(&format!("LANGUAGE= LC_ALL={locale} calendar solve {list} --first")).out;
    assert!(teams("pl_PL.UTF-8", "polish.csv").contains("Śląsk Wrocław"));
    for season in ["C", "en_GB.UTF-8", "de_DE.UTF-8"].map(|locale| teams(locale, "western.csv")) {
        assert!(season.contains("Forlì") && season.contains("Tromsø"), "{season}");
    }
}

#[test]
fn workbooks_are_read_as_they_are_shown() {
    let desk = Desk::with_cases(PROGRAM);
    desk.expect("solve apostrophe.toml --first -o a.xlsx", 0, "wrote");
    desk.expect("check apostrophe.toml a.xlsx", 0, "Valid");
    for workbook in ["near-minute.xlsx", "kickoff-datetime.xlsx"] {
        desk.expect(&format!("check {workbook} -o read.csv"), 0, "Valid");
        assert!(desk.read("read.csv").contains("1,A,B,2027-09-04,19:45"));
    }
}

#[test]
fn events_keep_their_identity_and_their_time() {
    let desk = Desk::with_cases(PROGRAM);
    desk.expect("solve newyear.toml --first -o a.csv -o a.json -o a.ics", 0, "wrote");
    let published = events(&desk, "a.ics", "UID");
    desk.expect("reschedule newyear-skip.toml a.csv --played 0 -o b.ics", 0, "wrote");
    assert!(published.len() == 12 && events(&desk, "b.ics", "UID") == published);
    desk.expect("reschedule newyear-rome.toml a.csv --played 0 -o c.ics", 0, "Europe/Rome");
    assert_eq!(events(&desk, "c.ics", "SEQUENCE"), ["SEQUENCE:1".to_owned()].into());

    for (file, key) in [("a.json", "UID"), ("a.json", "DTSTART"), ("a.csv", "UID"), ("a.csv", "DTSTART")] {
        desk.expect(&format!("check {file} -o again.ics"), 0, "wrote");
        assert_eq!(events(&desk, "again.ics", key), events(&desk, "a.ics", key));
    }
    desk.expect("check season-2027.csv -o 2027.ics", 0, "wrote");
    desk.expect("check season-2028.csv -o 2028.ics", 0, "wrote");
    assert!(events(&desk, "2027.ics", "UID").is_disjoint(&events(&desk, "2028.ics", "UID")));
}

#[test]
fn times_are_never_published_without_a_zone() {
    let desk = Desk::with_cases(PROGRAM);
    let july = "solve four.csv --first --first-day 2027-07-03 --kick-off 15:00 -o s.ics";
    desk.expect(july, 2, "time_zone");
    desk.expect(&format!("{july} --time-zone GMT"), 2, "Europe/London");
    desk.expect(&format!("{july} --time-zone EST"), 2, "America/New_York");
    desk.expect(&format!("{july} --time-zone UTC"), 0, "wrote");
    let mut in_rome = desk.command(july.split(' '));
    in_rome.env("TZ", "Europe/Rome");
    assert!(Desk::finish(in_rome, "").err.contains("Europe/Rome"));
    assert!(desk.read("s.ics").contains("DTSTART:20270703T130000Z"));
    assert!(desk.run("init -o -").out.lines().any(|line| line.starts_with("time_zone")));
}

#[test]
fn what_robinx_cannot_score_is_refused() {
    let desk = Desk::with_cases(PROGRAM);
    desk.expect("export balance-subset.toml -o part.xml", 2, "FA2");
    assert!(!desk.path("part.xml").exists());
    desk.expect("export balance-subset.toml --partial -o part.xml", 0, "left out: ");
    assert!(desk.read("part.xml").contains("<Remarks>Left out: ") && !desk.read("part.xml").contains("<FA2"));
}

#[test]
fn a_team_named_as_a_windows_device_gets_a_file() {
    let desk = Desk::new(PROGRAM);
    desk.write("teams.csv", "team\nCon\nAux\nAsh\nElm\n");
    desk.expect("solve teams.csv --first --first-day 2027-09-04 --team-calendars out", 0, "wrote");
    assert!(desk.read("out/con-team.ics").contains("Con") && desk.read("out/aux-team.ics").contains("Aux"));
}

#[test]
#[cfg(feature = "asp")]
fn a_rule_that_is_partly_void_is_refused_and_one_that_is_switched_off_is_not() {
    let desk = Desk::with_cases(PROGRAM);
    for (rules, status, text) in [
        ("out(2,1). out(\"C\",1). :- out(T,R), home(T,R).", 2, "argument 1 of `out` is a team"),
        ("a(2). a(7). b(T) :- a(T). :- b(T), home(T,1).", 2, "argument 1 of `a` is a team"),
        (":- home(1,(1;12)).", 2, "argument 2 of `home` is a round"),
        ("derby(4,2). derby(1,2). :- derby(A,B), meet(A,B,1).", 2, "the other way round"),
        (":- name(A,\"D\"), name(B,\"B\"), not meet(A,B,1), home(1,1).", 2, "the other way round"),
        (":- home(1,R), R < first.", 2, "`first` is no number"),
        (":- #count{R: home(1,R)} > maxhome.", 2, "`maxhome` is no number"),
        (":- home(1,4294967297).", 2, "numbers here run"),
        (":- home(1,R), R = 2**31.", 2, "numbers here run"),
        (":- home(1,R), R / (R-R) = 1.", 2, "divides by 0"),
        ("#const strict=0. :- strict=1, home(1,R). % 07700900123456", 0, "Valid"),
        ("#defined ban/2. :- ban(T,R), home(T,R).", 0, "Valid"),
        (":- team(A), team(B), meet(A,B,R), meet(A,B,R+1), home(A,R), home(B,R).", 0, "Valid"),
    ] {
        desk.write("own.lp", rules);
        desk.expect("check six.csv six-season.csv --asp own.lp", status, text);
    }
}

#[test]
fn clingos_atoms_are_a_schedule() {
    let desk = Desk::new(PROGRAM);
    desk.write("teams.csv", "team\nAsh Town\nBirch\nCedar\nDamson\n");
    let games = [(1, 2, 1), (3, 4, 1), (1, 3, 2), (4, 2, 2), (4, 1, 3), (2, 3, 3)];
    let name = |team: usize| ["ash_town", "birch", "\"Cedar\"", "damson"][team - 1];
    let ours = games.map(|(host, guest, round)| format!("game({host},{guest},{round})")).join(" ");
    let theirs = games.map(|(host, guest, round)| format!("partita({round}, {}, {}).\n", name(host), name(guest)));
    desk.write(
        "ours.txt",
        format!("clingo version 5.6.2\nSolving...\nAnswer: 1\ngame(1,2,1)\nAnswer: 2\n{ours}\nSATISFIABLE\n"),
    );
    desk.write("theirs.lp", theirs.concat());
    desk.write("short.txt", ours.replace("game(2,3,3)", ""));
    let check = |file| desk.json(&format!("check teams.csv {file} --legs 1"));
    assert_eq!(check("ours.txt").1["valid"], true);
    assert_eq!(check("theirs.lp"), check("ours.txt"));
    desk.expect("check teams.csv short.txt --legs 1", 1, "Birch");
}
