//! The `reversi` executable.

mod cases;
#[cfg(unix)]
mod limits;
mod manual;
#[cfg(unix)]
mod terminal;

use std::fs;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use harness::Desk;
use reversi::{Colour, Move, Square, format};
use serde_json::{Value, json};

const PROGRAM: &str = env!("CARGO_BIN_EXE_reversi");

const STATE: &str = "........\n........\n..B.W...\n..BBWB..\n..WBWW..\n...W.B..\n........\n........\n";

/// The status, and what was printed on both streams.
fn run_in(folder: &Path, arguments: &[&str], input: &str) -> (i32, String) {
    let mut command = std::process::Command::new(PROGRAM);
    command.current_dir(folder).env("NO_COLOR", "1").args(arguments);
    Desk::finish(command, input).all()
}

fn run(arguments: &str, input: &str) -> (i32, String) {
    run_in(Path::new("."), &arguments.split(' ').collect::<Vec<_>>(), input)
}

fn object((_, printed): (i32, String)) -> Value {
    serde_json::from_str(printed.lines().next().unwrap()).expect(&printed)
}

fn has_legal_answer(folder: &Path) -> bool {
    let answer = fs::read_to_string(folder.join("move.txt")).unwrap();
    let square = answer.split_once(',').and_then(|(x, y)| Square::new(x.parse().ok()?, y.parse().ok()?));
    square.is_some_and(|square| format::read_state(STATE, Colour::White).unwrap().play(Move::Place(square)).is_ok())
}

#[test]
fn perft_and_solve_give_their_fields() {
    assert_eq!(
        object(run(&format!("perft 2 {} --json", reversi::Board::default().to_string().replace(' ', "")), ""))["leaves"],
        12
    );
    assert_eq!(object(run("perft 6 --json", ""))["leaves"], 8200);
    let problems = "OOOXXXXOOOOOOOOOOOOOOXOXOOOOXOXXOOOOXX-XOOOOOXX-OOXXXOXXOOOOOOOO X; PS:-48;\n\n";
    let solved = &object(run("solve - --json", problems))["positions"][0];
    assert_eq!((&solved["score"], &solved["move"]), (&json!(-48), &json!("pass")));
    let (status, printed) = run("solve f5 --time-limit 0.05 --table 1 --json", "");
    assert_eq!((status, &object((status, printed))["positions"][0]["score"]), (3, &Value::Null));
    assert_eq!(object(run("analyse f5d6 --depth 3 --lines 2 --json", ""))["lines"].as_array().unwrap().len(), 2);
    assert_eq!(object(run("review f5d6c3 --depth 2 --json", ""))["moves"][2]["move"], "c3");
}

#[test]
#[cfg(unix)]
fn a_submission_answers_and_a_kill_leaves_a_legal_move() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(run_in(folder.path(), &["submission", "."], "").0, 0);
    fs::write(folder.path().join("state.txt"), STATE).unwrap();
    for wait in [0, 3, 20, 100] {
        fs::write(folder.path().join("move.txt"), "stale").unwrap();
        let mut launch = std::process::Command::new("sh");
        let mut player = launch
            .args(["./launch.sh", "state.txt", "white"])
            .current_dir(&folder)
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        while fs::read_to_string(folder.path().join("move.txt")).unwrap() == "stale" {
            assert!(player.try_wait().unwrap().is_none());
        }
        std::thread::sleep(Duration::from_millis(wait));
        player.kill().and_then(|()| player.wait()).unwrap();
        assert!(has_legal_answer(folder.path()));
    }
    assert_eq!(run_in(folder.path(), &["tournament", "-", "black"], &"BBBBBBBB\n".repeat(8)).0, 0);
    assert_eq!(fs::read_to_string(folder.path().join("move.txt")).unwrap(), "-1,-1");
}

#[test]
fn a_match_reaches_outside_engines_by_both_protocols() {
    let folder = tempfile::tempdir().unwrap();
    let gtp = format!("gtp:'{PROGRAM}' gtp --time-limit 0.003");
    let nboard = format!("nboard@2:'{PROGRAM}' nboard");
    let played =
        object(run_in(folder.path(), &["match", &gtp, &nboard, "--games", "4", "-o", "games.pgn", "--json"], ""));
    assert_eq!((&played["games"], &played["failure"]), (&json!(4), &Value::Null));
    let saved = format::read(&fs::read_to_string(folder.path().join("games.pgn")).unwrap()).unwrap();
    assert!(saved.len() == 4 && saved.iter().all(|game| game.margin().is_some()));
}

#[test]
fn monte_carlo_gains_from_playouts_and_refuses_the_settings_of_alpha_beta() {
    let played = object(run("match mcts,playouts=500 mcts,playouts=1 --games 6 --json", ""));
    assert!(played["wins"].as_u64().unwrap() >= 5, "{played}");
    for (spec, cause) in [
        ("mcts,level=3", "mcts has no setting `level`"),
        ("mcts,playouts=0", "a whole number from 1"),
        ("mcts,playouts=9,time=1", "one of playouts and time"),
    ] {
        let (status, text) = run(&format!("match {spec} level=1"), "");
        assert!(status == 2 && text.contains(cause), "{spec}: {text}");
    }
}

#[test]
fn solve_says_who_wins_after_every_move() {
    let problem = "--OX-OO---OOOO-X-OOOO-OX-OOOOOXXXOOXXOXX-OOOOOOXXOXX-O-XO--XXXXX X";
    let [scored, decided] = ["--threads 2 --instructions portable", "--winner"]
        .map(|mode| object(run(&format!("solve - --all-moves --json {mode}"), problem))["positions"][0].take());
    assert_eq!([&scored["score"], &decided["score"], &decided["result"]], [&json!(32), &Value::Null, &json!("win")]);
    let results = |solved: &Value| {
        let moves = solved["moves"].as_array().unwrap().iter();
        moves.map(|one| format!("{} {}", one["move"], one["result"])).collect::<std::collections::BTreeSet<_>>()
    };
    assert_eq!(results(&scored), results(&decided));
}

#[test]
fn long_jobs_split_go_on_and_join() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str| run_in(folder.path(), &arguments.split(' ').collect::<Vec<_>>(), "");
    for (shard, games) in [(1, 100), (2, 50), (1, 0)] {
        assert_eq!(
            object(run(&format!("selfplay --games 150 --depth 1 --shard {shard}/2 -o {shard}.games --json")))["games"],
            games
        );
        assert_eq!(run(&format!("match level=1 level=4 --games 6 --shard {shard}/2 --resume -o {shard}.ggf")).0, 0);
    }
    assert_eq!(object(run("train 1.games 2.games -o my.weights --json"))["games"], 150);
    assert_eq!(run("analyse f5 --depth 2 --weights my.weights").0, 0);
    assert_eq!(object(run("standings 1.ggf 2.ggf --json"))["games"], 6);
    for (arguments, cause) in [
        ("match level=1 level=5 --games 6 --resume -o 1.ggf", "cannot resume"),
        ("selfplay -o 1.ggf", "not a Searchlight"),
        ("train 1.ggf -o my.weights", "not a Searchlight"),
    ] {
        let (status, message) = run(arguments);
        assert!(status == 2 && message.contains(cause), "{arguments}: {message}");
    }
    assert_eq!(object(run("standings 1.ggf --json"))["games"], 4);
}

#[test]
fn ping_stops_a_search_that_would_never_end() {
    let (status, printed) =
        run("nboard --no-book --time-limit 9999", "nboard 2\nset depth 60\nnonsense\nmove Z9\ngo\nping 4\n");
    assert!(status == 0 && printed.contains("=== ") && printed.ends_with("pong 4\n"), "{printed}");
}

#[test]
fn a_person_can_play_undo_save_and_load() {
    let folder = tempfile::tempdir().unwrap();
    let (_, printed) = run_in(
        folder.path(),
        &["play", "--level", "1"],
        "a1\nf5\nsave game.ggf\nundo\nundo\nload game.ggf\nsave again.txt\n",
    );
    assert!(
        printed.contains("a1 is illegal") && printed.contains("White plays") && printed.contains("nothing to undo"),
        "{printed}"
    );
    assert!(run_in(folder.path(), &["play"], "save again.txt").1.contains("would be lost"));
    assert_eq!(fs::read_to_string(folder.path().join("again.txt")).unwrap().trim().len(), 4);
}

#[test]
fn bad_input_names_its_cause() {
    for (arguments, input, cause) in [
        ("analyse f5f5", "", "move 2: f5 is illegal"),
        ("solve nowhere.obf", "", "no such file"),
        ("analyse --jsno", "", "--json"),
        ("solve f5", "", "may take for ever"),
        ("analyse f5 --weights -", "junk", "not a Searchlight weights file"),
        ("analyse f5 --book -", "SLOTHBOK", "damaged"),
        ("convert -", "\u{14}\u{19}cut", "cut off"),
        ("match dept=3", "", "no setting `dept`"),
        ("match gtp:no-such-program", "", "cannot start"),
    ] {
        let (status, message) = run(arguments, input);
        assert!(status == 2 && message.contains(cause), "{arguments}: {message}");
    }
}

#[test]
fn calibration_gives_intervals_around_its_means() {
    let found = object(run("calibrate --runs 3 --json", ""));
    for figure in ["backing_up", "ratio", "without_clock", "with_clock", "reading"].map(|name| &found[name]) {
        let [low, mean, high] = ["low", "mean", "high"].map(|end| figure[end].as_f64().unwrap());
        assert!(low <= mean && mean <= high, "{found}");
    }
    assert!(found["ratio"]["mean"].as_f64() > Some(0.0) && found["poll_interval"].as_u64() > Some(0), "{found}");
}

#[test]
fn the_engine_plays_itself_on_the_clock() {
    let played = object(run("match time=0.002 time=0.006 --games 2 --json", ""));
    assert_eq!((&played["games"], &played["failure"]), (&json!(2), &Value::Null));
}

#[test]
fn the_makefile_of_a_submission_packs_every_file() {
    let desk = Desk::new(PROGRAM);
    assert_eq!(desk.run("submission player").status, 0);
    let makefile = desk.read("player/Makefile");
    let mut packed: Vec<_> = makefile.lines().next().unwrap().split(' ').skip(2).collect();
    let mut written: Vec<_> = desk.path("player").read_dir().unwrap().map(|file| file.unwrap().file_name()).collect();
    packed.sort_unstable();
    written.sort_unstable();
    assert_eq!(written, packed);
}

#[test]
#[cfg(target_os = "linux")]
fn a_table_beyond_the_memory_is_refused() {
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", "ulimit -v 1000000; exec \"$0\" analyse f5 --table 2000", PROGRAM]);
    let run = harness::Desk::finish(shell, "");
    assert!(run.status == 3 && run.err.contains("not enough memory"), "{run:?}");
}

#[test]
fn a_wthor_file_gets_its_names_from_the_files_beside_it() {
    let header = |games: u8, names: u8| vec![20, 26, 1, 1, games, 0, 0, 0, names, 0, 0xea, 7, 8, 0, 24, 0];
    let padded = |bytes: &[u8], length: usize| [bytes, &vec![0; length - bytes.len()]].concat();
    let game = padded(&[0, 0, 1, 0, 0, 0, 32, 32, 56, 64, 33], 68);
    for file in ["WTHOR.JOU", "wth.jou"] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("games.wtb"), [header(1, 0), game.clone()].concat()).unwrap();
        fs::write(folder.path().join(file), [header(0, 2), padded(b"Kim", 20), padded(b"Zo\xe9", 20)].concat())
            .unwrap();
        assert_eq!(run_in(folder.path(), &["convert", "games.wtb", "-o", "games.pgn"], "").0, 0);
        let read = format::read(&fs::read_to_string(folder.path().join("games.pgn")).unwrap()).unwrap();
        assert_eq!((read[0].transcript().as_str(), &read[0].players), ("f5d6c3", &["Zoé", "Kim"].map(String::from)));
    }
}

#[test]
fn a_page_replaces_a_page_but_not_a_file_of_games() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("club.csv"), "black,moves\nAnn,f5d6c3\n").unwrap();
    let review = |page| run_in(folder.path(), &["review", "f5d6", "--depth", "1", "--html", page], "").0;
    assert_eq!(["page.html", "page.html", "club.csv"].map(review), [0, 0, 2]);
    assert_eq!(fs::read_to_string(folder.path().join("club.csv")).unwrap(), "black,moves\nAnn,f5d6c3\n");
}

#[test]
fn a_study_without_puzzles_leaves_the_earlier_ones() {
    let folder = tempfile::tempdir().unwrap();
    let earlier = format!("{}\n", reversi::Board::default());
    fs::write(folder.path().join("puzzles.obf"), &earlier).unwrap();
    let arguments = ["coach", "f5d6c3", "--colour", "black", "--depth", "1", "--puzzles", "0", "--obf", "puzzles.obf"];
    assert_eq!(run_in(folder.path(), &arguments, "").0, 0);
    assert_eq!(fs::read_to_string(folder.path().join("puzzles.obf")).unwrap(), earlier);
}

#[test]
fn moves_need_no_quotes_but_a_file_comes_alone() {
    assert_eq!(run("convert f5 d6 c3", ""), run("convert f5d6c3", ""));
    let (status, printed) = run("convert one.pgn two.pgn", "");
    assert!(status == 2 && printed.contains("give one file or one game"), "{printed}");
}
