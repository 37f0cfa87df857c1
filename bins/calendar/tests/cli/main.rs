//! The `calendar` executable.

mod cases;
#[cfg(unix)]
mod leagues;
mod limits;
#[cfg(feature = "asp")]
mod manual;
mod season;
#[cfg(unix)]
mod terminal;

use harness::Desk;
use serde_json::json;

const PROGRAM: &str = env!("CARGO_BIN_EXE_calendar");

#[test]
#[cfg(feature = "asp")]
fn the_built_in_league_has_28_breaks_proved() {
    let (status, answer) = Desk::new(PROGRAM).json("solve");
    let fields = ["outcome", "optimal", "breaks", "lower_bound"].map(|name| answer[name].clone());
    assert_eq!((status, json!(fields)), (0, json!(["solved", true, 28, 28])));
    assert_eq!((answer["games"].as_array().unwrap().len(), &answer["games"][0]["round"]), (240, &json!(1)));
    let run = Desk::new(PROGRAM).run("solve");
    assert!(
        run.err.contains("built-in example")
            && run.out.contains("Round 30\n")
            && run.out.contains("28 breaks: proved minimal")
    );
}

#[test]
fn a_team_list_becomes_a_dated_season_that_checks() {
    let desk = Desk::new(PROGRAM);
    let run = desk.run(
        "solve teams.csv --first-day 2027-09-04 -o s.html -o s.XLSX -o s.csv -o s.json -o s.ics --team-calendars teams",
    );
    assert_eq!(run.status, 0, "{}", run.err);
    assert!(desk.read("s.html").contains("Ivybridge Road") && desk.read("teams/elm-park.ics").contains("Elm Park"));
    for arguments in ["teams.csv s.XLSX", "teams.csv s.csv", "teams.csv s.json", "s.csv -o again.ics"] {
        let (status, audit) = desk.json(&format!("check {arguments}"));
        assert_eq!(
            (status, json!([audit["infeasibility"], audit["objective"], audit["violations"]])),
            (0, json!([0, 0, []]))
        );
    }
    desk.write("s.csv", desk.read("s.csv").trim_end().rsplit_once('\n').unwrap().0);
    let run = desk.run("check teams.csv s.csv");
    assert!(run.status == 1 && run.out.contains("Broken: Each team hosts each other once"));
}

#[test]
fn impossible_and_stopped_are_kept_apart_and_write_nothing() {
    let desk = Desk::new(PROGRAM);
    desk.write("crowded.csv", desk.read("teams.csv").replace("Farley,Farley", "Farley,Ashby"));
    desk.write("old.csv", "old");
    let (status, answer) = desk.json("solve crowded.csv -o old.csv");
    assert_eq!((status, &answer["outcome"]), (1, &json!("unsolvable")));
    assert!(answer["conflict"][0].as_str().unwrap().contains("share the ground in Ashby"));
    assert!(answer["conflict"][1].as_str().unwrap().contains("capacity of 2"));
    let (status, answer) = desk.json("solve serie-a.toml --time-limit 0 -o old.csv");
    assert_eq!((status, &answer["outcome"], desk.read("old.csv").as_str()), (3, &json!("stopped"), "old"));
}

#[test]
#[cfg(feature = "asp")]
fn reschedule_lists_what_moves() {
    let desk = Desk::new(PROGRAM);
    desk.run("solve sunday-league.toml -o s.json");
    assert!(desk.run("reschedule sunday-league.toml s.json --played 4").out.contains("nothing changes"));
    let season: serde_json::Value = serde_json::from_str(&desk.read("s.json")).unwrap();
    let rule = format!("[[rule]]\nkind = 'unavailable'\nteam = {}\nround = 12\n", season["games"][44]["home"]);
    desk.write("new.toml", &(desk.read("sunday-league.toml") + &rule));
    let (status, answer) = desk.json("reschedule new.toml s.json --played 4 -o new.csv");
    assert!(status == 0 && answer["optimal"] == true && answer["moved"].as_u64() > Some(1));
    assert_eq!((desk.run("check new.toml s.json").status, desk.run("check new.toml new.csv").status), (1, 0));
}

#[test]
#[cfg(feature = "asp")]
fn own_asp_is_found_beside_the_league_file() {
    let desk = Desk::new(PROGRAM);
    desk.run("init teams.csv -o league.toml");
    desk.write("league.toml", format!("asp = 'extra.lp'\n{}", desk.read("league.toml")));
    let (_, answer) = desk.json("solve league.toml --first");
    assert!(answer["games"].as_array().unwrap().iter().any(|game| game["round"] == 1 && game["home"] == "Farley"));
    assert!(desk.run("program league.toml").out.contains(&desk.read("extra.lp")));
}

#[test]
#[cfg(feature = "asp")]
fn threads_that_ground_at_once_do_not_crash() {
    let desk = Desk::new(PROGRAM);
    for seed in 0..20 {
        assert_eq!(desk.run(&format!("solve teams.csv --asp extra.lp --first --threads 4 --seed {seed}")).status, 0);
    }
}

#[test]
fn bad_usage_is_refused_before_the_search() {
    let desk = Desk::new(PROGRAM);
    let cases = [
        ("solve teams.csv -o s.ics", "need dates"),
        ("solve teams.csv -o s.pdf", "end its name in"),
        ("solve teams.csv -o teams.csv", "is an input"),
        ("solve teams.csv --first-day 04/09/2027", "ambiguous"),
        ("solve team.csv", "did you mean `teams.csv`?"),
        ("check teams.csv teams.csv", "teams.csv: the table needs a header row with `home` and `away`"),
        ("init -o serie-a.toml", "exists already"),
    ];
    for (arguments, expected) in cases {
        let run = desk.run(arguments);
        assert!(run.status == 2 && run.out.is_empty() && run.err.contains(expected), "{arguments}: {}", run.err);
    }
    for command in ["", "solve", "check", "reschedule", "table", "init", "program", "completions"] {
        assert!(desk.run(&format!("{command} --help")).out.contains("Example"), "{command}");
    }
}

/// Twelve teams that all wish to begin at home, so that the search never reaches its bound.
fn wishful(desk: &Desk, rules: &str) {
    let teams: String = (1..=12).map(|team| format!("{{ name = 'T{team}' }}, ")).collect();
    let wishes: String =
        (1..=12).map(|team| format!("{{ kind = 'home_game', team = 'T{team}', round = 1, weight = 2 }}, ")).collect();
    desk.write(
        "l.toml",
        format!("format = {{ mirrored = 'either', break_weight = 0 }}\nteam = [{teams}]\nrule = [{wishes}{rules}]"),
    );
    assert_eq!(desk.run("export l.toml -o l.xml").status, 0);
}

#[test]
fn a_robinx_instance_is_solved_and_its_solution_checks() {
    let desk = Desk::new(PROGRAM);
    wishful(&desk, "");
    let (status, solved) = desk.json("solve l.xml --first -o s.xml -o s.html");
    assert_eq!((status, &solved["infeasibility"], &solved["objective"]), (0, &json!(0), &json!(12)));
    assert!(desk.read("s.html").contains("The wishes that are not met cost 12 in all."));
    for league in ["l.xml", "l.toml"] {
        let (status, audit) = desk.json(&format!("check {league} s.xml"));
        assert_eq!((status, &audit["objective"], audit["violations"].as_array().unwrap().len()), (0, &json!(12), 6));
    }
    assert_eq!(desk.json("solve l.xml --start s.xml --first -o s.xml").1["games"], solved["games"]);
    for (arguments, message) in [
        ("check s.xml l.xml", "a RobinX instance has `Instance`"),
        ("check serie-a.toml s.xml", "for another instance"),
        ("solve l.xml --legs 1", "do not apply to a RobinX instance"),
        ("export serie-a.toml", "mirroring"),
    ] {
        let run = desk.run(arguments);
        assert!(run.status == 2 && run.err.contains(message), "{}", run.err);
    }
}

#[test]
fn a_killed_run_of_many_seeds_goes_on_and_its_journal_is_never_an_output() {
    let desk = Desk::new(PROGRAM);
    let command = "solve touring.toml --budget 0.2 --seeds 3 --journal seeds.jsonl";
    desk.kill_once_there(command, "seeds.jsonl");
    desk.expect(&format!("{command} -o resumed.csv"), 0, "seeds searched: 3");
    desk.expect("solve touring.toml --budget 0.2 --seeds 3 --threads 1 -o whole.csv", 0, "travel of");
    desk.expect("merge touring.toml seeds.jsonl -o merged.csv", 0, "not proved minimal");
    assert_eq!([desk.read("resumed.csv"), desk.read("merged.csv")], [(); 2].map(|()| desk.read("whole.csv")));
    let teams = desk.read("teams.csv");
    desk.expect("solve touring.toml --budget 1 --seeds 3 --journal teams.csv", 2, "not a journal");
    desk.expect("solve touring.toml --budget 1 --seeds 3 --journal s.json -o s.json", 2, "s.json");
    desk.expect("solve touring.toml --seeds 3", 2, "--budget");
    desk.expect("merge teams.csv seeds.jsonl", 2, "is of Northern Tour");
    assert_eq!(desk.read("teams.csv"), teams);
}

#[test]
fn a_killed_search_leaves_a_valid_season_beside_the_output() {
    let desk = Desk::new(PROGRAM);
    wishful(&desk, "");
    desk.write("s.xml", "earlier");
    desk.kill_once_there("solve l.xml --time-limit 200 -o s.xml", "s.partial.xml");
    assert_eq!(desk.read("s.xml"), "earlier");
    assert_eq!(desk.run("check l.xml s.partial.xml").status, 0);
}

#[test]
#[cfg(not(feature = "asp"))]
fn what_needs_clingo_says_so() {
    let run = Desk::new(PROGRAM).run("solve --encoding textbook");
    assert!(run.status == 2 && run.err.contains("without the feature `asp`"), "{run:?}");
}
