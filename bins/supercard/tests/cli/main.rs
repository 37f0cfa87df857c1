//! The `supercard` executable.

#[cfg(unix)]
mod limits;
mod manual;

use harness::Desk;
use serde_json::{Value, json};

const PROGRAM: &str = env!("CARGO_BIN_EXE_supercard");

const MINE: &str = "--collection|collection.csv";

/// Runs among the fixtures with `--json`. Arguments are split at `|`, since names have spaces.
fn run(arguments: &str, input: &str) -> (i32, Value, String) {
    let run = Desk::finish(Desk::new(PROGRAM).command(arguments.split('|').chain(["--json"])), input);
    (run.status, serde_json::from_str(&run.out).unwrap_or_default(), run.err)
}

fn answer(arguments: &str) -> Value {
    let (status, object, notices) = run(arguments, "");
    assert_eq!(status, 0, "{arguments}: {notices}");
    object
}

#[test]
fn stats_give_the_level_that_counts() {
    assert_eq!(answer("stats|John Cena@Goliath:30")["pow"], 50_858);
    let (_, card, notices) = run("stats|john cena@Bestia:150", "");
    assert_eq!((&card["level"], &card["pow"]), (&json!(60), &json!(46_554)));
    assert!(notices.contains("counts as 60"));
    assert_eq!(answer(&format!("stats|Home Hero|{MINE}"))["pow"], 44_120);
}

#[test]
fn duels_and_duos_from_a_catalogue() {
    let catalogue =
        "name;pow;tgh;spd;cha\nA;99;97;104;102\nB;100;100;100;100\nC;1.000;1.000;1.000;1.000\nD;1000;1000;1000;1000";
    let result = |arguments: &str| {
        let (_, duel, _) = run(&format!("{arguments}|--catalogue|-"), catalogue);
        json!([duel["wins"], duel["winner"]])
    };
    assert_eq!(result("duel|A|B"), json!([[6, 4], "first"]));
    assert_eq!(result("duel|C|D"), json!([[0, 0], null]));
    assert_eq!(result("duo|B|C|A|D"), json!([[4, 6], "second"]));
    assert_eq!(run("duel|_|B|--catalogue|-", catalogue).1["count"], 3);
    assert_eq!(run("duo|A|_|B|C|--catalogue|-", catalogue).1["count"], 2);
}

#[test]
fn advice_holds_up_in_a_duel() {
    let spec = |card: &Value| format!("{}/{}/{}/{}", card["pow"], card["tgh"], card["spd"], card["cha"]);
    let counter = answer(&format!("counter|Big Tundra@Gothic:14|{MINE}"));
    assert_eq!(
        answer(&format!("duel|{}|Big Tundra@Gothic:14", spec(&counter["best"][0]["cards"][0])))["winner"],
        "first"
    );
    let plan = answer("upgrade|John Cena@Neon:40|--card|Rookie Rex|--promotion-price|9");
    assert_eq!(answer(&format!("duel|{}|John Cena@Neon:40", spec(&plan["upgrades"][0]["after"])))["winner"], "first");
    for command in ["best-duo", "lineup", "upgrade", "mix"] {
        assert_eq!(answer(&format!("{command}|--field|field.toml|{MINE}"))["outcome"], "solved");
    }
    assert_eq!(answer(&format!("upgrade|John Cena@Neon:40|--card|Home Hero|{MINE}"))["estimate"], true);
    assert_eq!(answer("rank")["ranking"].as_array().unwrap().len(), answer("cards")["cards"].as_array().unwrap().len());
    let (status, refusal, _) = run("upgrade|John Cena@Elemental:100|--card|Rookie Rex", "");
    assert_eq!((status, &refusal["outcome"]), (1, &json!("unsolvable")));
}

#[test]
fn bad_input_names_its_cause() {
    for (arguments, cause) in [
        ("stats|Jon Cena", "did you mean `John Cena`?"),
        ("stats|John Cena@Vangard", "did you mean `Vanguard`?"),
        ("stats|John Cena@Beast:-1", "negative"),
        ("stats|John Cena@Beast:1.5", "fraction"),
        ("duo|John Cena|john cena@Titan|La Marea|Comet Kid", "both places"),
        ("duo|_|La Marea|Comet Kid|Comet Kid", "both places"),
        ("best-duo|John Cena", "left over"),
        ("cards|--catalogue|collection.csv", "looks like a collection"),
        ("upgrade|--duo|John Cena|La Marea", "--card twice"),
    ] {
        let (status, _, message) = run(arguments, "");
        assert!(status == 2 && message.contains(cause), "{arguments}: {message}");
    }
}
