//! The `mastermind` executable.

#[cfg(unix)]
mod limits;
mod manual;
#[cfg(unix)]
mod terminal;

use harness::Desk;
use serde_json::{Value, json};

const PROGRAM: &str = env!("CARGO_BIN_EXE_mastermind");

/// The status, and standard output followed by standard error.
fn run(arguments: &str, input: &str) -> (i32, String) {
    Desk::new(PROGRAM).feed(arguments, input).all()
}

fn json(arguments: &str) -> (i32, Value) {
    Desk::new(PROGRAM).json(arguments)
}

#[test]
fn compare_runs_everyone_and_nobody_beats_the_optimum() {
    let (_, answer) = json("compare --pegs 3 --colours 4 --repeats");
    let players = answer["players"].as_array().unwrap();
    let best = &players[7];
    assert_eq!(json!([best["name"], best["games"], best["wins"], best["total"]]), json!(["optimal", 64, 64, 206]));
    assert!(
        players[1..]
            .iter()
            .all(|player| player["wins"] == 64 && player["total"].as_u64() >= Some(206) && player["worst"].is_u64())
    );
}

#[test]
fn optimal_keeps_proved_impossible_and_unproved_apart() {
    let verdict = |limit: &str| {
        let (status, answer) = json(&format!("optimal --colours 4 --repeats {limit}"));
        json!([status, answer["outcome"], answer["optimal"]])
    };
    assert_eq!(verdict("--max-guesses 9"), json!([0, "solved", true]));
    assert_eq!(verdict("--max-guesses 3"), json!([1, "unsolvable", false]));
    assert_eq!(verdict("--time-limit 0"), json!([0, "solved", false]));
    assert_eq!(run("optimal --pegs 1 --colours 2 --tree -", "").1, "1\n1,2\n");
}

#[test]
fn a_repeated_colour_costs_a_try_and_a_slip_does_not() {
    let (_, text) = run("play --secret 3618", "1123\npink 2 3 4\n123\n1234\nhint\nred white blue purple\n");
    for expected in [
        "gets no answer",
        "`pink` is not a colour",
        "this has 3",
        "0 right-placed, 2 miss-placed",
        "504 codes left",
        "Won in 3.",
    ] {
        assert!(text.contains(expected), "{expected}: {text}");
    }
}

#[test]
fn assist_names_the_row_that_went_wrong_and_undoes() {
    let (status, text) = run("assist --player consistent", "3 1\n0 0\n1 1\nundo\nwhy\n4 0\n");
    assert_eq!(status, 0);
    for expected in
        ["no other place", "the score of row 2 is wrong, or that of row 1", "1,680 codes left", "Found in 1."]
    {
        assert!(text.contains(expected), "{expected}: {text}");
    }
}

#[test]
fn solve_gives_reasons_and_bad_input_a_cause() {
    let (status, text) = run("solve red white blue purple", "");
    assert!(status == 0 && text.contains("none-right: nothing in row 1 is right-placed"), "{text}");
    let cases = [
        ("solve 1123", "needs --repeats"),
        ("compare --pegs 9", "at least 9 colours"),
        ("compare --pegs 9 --repeats", "can be listed"),
        ("solve --without whatif", "`what-if`"),
    ];
    for (arguments, expected) in cases {
        let (status, text) = run(arguments, "");
        assert!(status == 2 && text.contains(expected), "{arguments}: {text}");
    }
    assert!(
        ["play", "assist", "solve", "compare", "optimal"]
            .iter()
            .all(|command| run(&format!("{command} --help"), "").1.contains("Example"))
    );
}

#[test]
fn a_seed_decides_the_novices_games() {
    let record = |seed: u32| json(&format!("compare --player novice --colours 6 --seed {seed}")).1;
    assert_eq!(record(1), record(1));
    assert_ne!(record(1), record(2));
}

#[test]
fn the_time_limit_holds_for_one_game_too() {
    let (status, answer) = harness::Desk::new(PROGRAM).json("solve 1234 --player knuth --time-limit 0");
    assert!(status == 3 && answer["outcome"] == "stopped", "{answer}");
}

#[test]
fn the_assistant_takes_the_players_own_rows_and_colours() {
    let classic = "--colours 6 --repeats";
    let (_, text) = run(&format!("assist {classic}"), "red red blue blue 1 1\nred pink blue blue 1A0B\n");
    assert!(text.contains("Recorded red red blue blue: 1 right-placed, 1 miss-placed. 208 codes left."), "{text}");
    assert!(text.contains("Recorded red pink blue blue") && text.contains("5 orange, 6 pink"), "{text}");
    let (_, text) = run("assist --pegs 3 --colours 4 --player optimal", "432 0 3\n");
    assert!(text.contains("\n2. "), "{text}");
    assert!(run("assist", "1 0\n0 0\n").1.contains("With --repeats, these scores fit"));
    assert!(run(&format!("solve red white black yellow {classic}"), "").1.contains("red white black yellow: 4 right"));
    assert!(run("solve blu rosso --pegs 2 --colours rosso,verde,blu", "").1.contains("blu rosso: 2 right"));
}
