//! The `wordle` executable.

mod cases;
#[cfg(unix)]
mod limits;
mod manual;
#[cfg(unix)]
mod terminal;

use std::fs;

use harness::Desk;
use serde_json::json;

const PROGRAM: &str = env!("CARGO_BIN_EXE_wordle");

#[test]
fn json_has_the_fixed_fields() {
    let desk = Desk::new(PROGRAM);
    assert_eq!(desk.json("score GEESE those").1["feedback"], "BBBGG");
    assert_eq!(desk.json("score cañón canon --accents fold").1["feedback"], "GGGGG");
    let (_, answer) = desk.json("suggest crane=BBBBB moist=⬛🟩⬛⬛🟨 --list original");
    assert!(answer["candidates"] == 9 && answer["suggestions"][0]["word"].is_string());
    let (status, answer) = desk.json("optimal --opener salet --mode strict");
    assert_eq!(
        (status, json!([answer["outcome"], answer["optimal"], answer["opener"], answer["total"], answer["worst"]])),
        (0, json!(["solved", true, "salet", 8125, 6]))
    );
}

#[test]
fn impossible_stopped_and_bad_are_kept_apart() {
    let desk = Desk::new(PROGRAM);
    let cases = [
        ("optimal --answers spanish.txt --max-guesses 1", 1, "proved"),
        ("optimal --opener salet --top 2 --max-guesses 3", 3, "may still exist"),
        ("suggest crane=BBBBB crane=GBBBB", 1, "row 2 contradicts row 1"),
        ("suggest crane=BBBBB title=BYYYG", 2, "row 2: no word can give"),
        ("suggest crane", 2, "has no colours"),
        ("optimal --opener saletx", 2, "has 6 letters"),
        ("optimal --opener craen", 2, "not on the guess list; did you mean"),
        ("optimal --journal spanish.txt", 2, "not a journal"),
        ("optimal --shard 3/2 --journal j", 2, "K from 1 to N"),
        ("suggest --answers -", 2, "it is empty"),
    ];
    for (arguments, expected, message) in cases {
        let (status, text) = desk.feed(arguments, "").all();
        assert!(status == expected && text.contains(message), "{arguments}: {status} {text}");
    }
}

#[test]
fn shards_resume_merge_and_give_a_tree_that_verifies() {
    let desk = Desk::new(PROGRAM);
    let total = desk.json("optimal --answers spanish.txt").1["total"].clone();
    assert_eq!(desk.json("optimal --answers spanish.txt --shard 1/2 --journal a").1["optimal"], false);
    assert_eq!(desk.feed("optimal --answers spanish.txt --shard 2/2 --journal b", "").all().0, 0);
    let journal = desk.path("b");
    let whole = fs::read_to_string(&journal).unwrap();
    fs::write(&journal, &whole[..whole.len() - 5]).unwrap();
    assert_eq!(desk.json("merge a b --answers spanish.txt").1["optimal"], false);
    desk.feed("optimal --answers spanish.txt --shard 2/2 --journal b", "").all();
    let (_, merged) = desk.json("merge a b --answers spanish.txt --tree best.tree --tree best.txt");
    assert_eq!((&merged["optimal"], &merged["total"]), (&json!(true), &total));
    for tree in ["best.tree", "best.txt"] {
        assert_eq!(desk.json(&format!("verify {tree} --answers spanish.txt")).1["total"], total);
        assert_eq!(desk.json(&format!("verify {tree} --answers spanish.txt --max-guesses 1")).0, 1);
    }
}

#[test]
fn a_slip_in_a_game_costs_no_turn() {
    let (status, text) =
        Desk::new(PROGRAM).feed("play --answer pouty --mode hard", "xxxxx\nmoist\ncrane\nPOUTY\n").all();
    assert_eq!(status, 0);
    for expected in ["not on the guess list", " m [O] i  s (T)", "letter 2 must be o", "Won in 2.\n⬛🟩⬛⬛🟨\n"]
    {
        assert!(text.contains(expected), "{expected}: {text}");
    }
    assert!(
        Desk::new(PROGRAM)
            .feed("play --absurdle --list original", "terns\n")
            .all()
            .1
            .contains("keeps 256 answers open")
    );
}

#[test]
fn the_assistant_takes_rows_undoes_them_and_follows_two_boards() {
    let (_, text) =
        Desk::new(PROGRAM).feed("assist --answers spanish.txt", "señor GGGBB\nundo\nseñor GGGGY\nniños BBGGG\n").all();
    assert!(
        text.contains("1 answer left: señal")
            && text.contains("Not taken: no word can give")
            && text.contains("3 answers left: baños daños paños"),
        "{text}"
    );
    let (_, text) =
        Desk::new(PROGRAM).feed("assist --answers spanish.txt --boards 2", "señor GGGGG GGGBB\nGGGGG\n").all();
    assert!(text.contains("Board 1. Solved in 1.\nBoard 2. Solved in 2."), "{text}");
}

#[test]
fn strategies_are_compared_and_explained() {
    let desk = Desk::new(PROGRAM);
    let (_, answer) = desk.json("compare --answers spanish.txt");
    assert!(answer["strategies"].as_array().unwrap().iter().all(|strategy| strategy["wins"] == 16));
    let (_, game) = desk.json("simulate pouty --chain first:crane,tried,right,wrong-place,not-found");
    assert_eq!(json!([game["won"], game["turns"][0]["link"], game["turns"][1]["link"]]), json!([true, "first", "any"]));
    for command in ["suggest", "assist", "play", "review", "score", "compare", "simulate", "optimal", "merge", "verify"]
    {
        assert!(desk.feed(&format!("{command} --help"), "").all().1.contains("Example"), "{command}");
    }
}

#[test]
fn a_review_takes_rows_and_checks_their_colours() {
    let desk = Desk::new(PROGRAM);
    let (_, rows) = desk.json("review crane=BBBBB moist=BGBBY pouty --list original");
    assert_eq!(rows["turns"], desk.json("review crane moist pouty --list original").1["turns"]);
    assert_eq!(rows["turns"].as_array().map(Vec::len), Some(3));
    desk.expect("review crane=BBBBB moist=BGBBY", 2, "for a game that was lost, give --answer");
}

#[test]
fn a_share_may_be_pasted_in_place_of_its_file() {
    let share = "Wordle 1,000 2/6\n\n⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩";
    let desk = Desk::new(PROGRAM);
    let pasted = Desk::finish(desk.command(["suggest", "crane", "--share", share]), "").all();
    assert_eq!(pasted, desk.feed("suggest crane=BBBBB", "").all());
}
