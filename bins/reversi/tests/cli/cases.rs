//! Inputs that invite a wrong result or the loss of a file.

use harness::Desk;

use crate::PROGRAM;

const MATCH: &str = "match level=1 level=2 --games 8";

#[test]
fn earlier_work_is_replaced_only_by_a_run_that_keeps_it() {
    let desk = Desk::new(PROGRAM);
    desk.expect(&format!("{MATCH} -o m.ggf"), 0, "");
    desk.expect("book --positions 6 --depth 2 -o b.bin", 0, "6 positions");
    desk.expect("selfplay --games 100 --depth 1 -o s.bin", 0, "100 games");
    let contents = || ["m.ggf", "b.bin", "s.bin"].map(|name| std::fs::read(desk.path(name)).unwrap());
    let before = contents();
    for arguments in
        ["match level=1 level=2 --games 2 -o m.ggf", "book --positions 2 -o b.bin", "train --games 10 -o s.bin"]
    {
        desk.expect(arguments, 2, "--resume to go on from it, or --force");
    }
    desk.expect("train --games 10 -o s.bin --resume", 2, "cannot resume");
    desk.expect("convert f5d6 -o m.ggf", 2, "--force");
    assert_eq!(contents(), before);
    desk.expect("book --positions 2 --depth 2 -o b.bin --resume", 0, "6 positions");
    desk.expect("book --positions 2 --depth 2 -o b.bin --force", 0, "2 positions");
}

#[test]
fn no_game_or_picture_replaces_the_work_of_a_long_job() {
    let desk = Desk::new(PROGRAM);
    for (job, name) in [
        (MATCH, "m.ggf"),
        (MATCH, "m.txt"),
        ("book --positions 2 --depth 2", "b.bin"),
        ("selfplay --games 10 --depth 1", "s.bin"),
        ("train --games 10 --depth 1", "w.bin"),
    ] {
        desk.expect(&format!("{job} -o {name}"), 0, "");
        let work = std::fs::read(desk.path(name)).unwrap();
        for command in ["convert f5d6 --to txt -o", "review f5d6 --depth 1 --svg"] {
            desk.expect(&format!("{command} {name}"), 2, "which would be lost; give --force");
            assert_eq!(std::fs::read(desk.path(name)).unwrap(), work);
            desk.expect(&format!("{command} {name} --force"), 0, "");
            // It now holds something that is quick to make again.
            desk.expect(&format!("{command} {name}"), 0, "");
            desk.write(name, &work);
        }
    }
    desk.write("copy.ggf", desk.read("m.ggf"));
    desk.expect("convert copy.ggf -o m.txt", 0, "");
    desk.expect("convert copy.ggf --to pgn -o m.ggf", 0, "");
    for loses_names in ["copy.ggf --to txt", "copy.ggf --to obf", "m.txt"] {
        desk.expect(&format!("convert {loses_names} -o m.ggf"), 2, "m.ggf holds a match");
    }
}

#[test]
fn a_match_is_resumed_in_every_format_or_told_what_differs() {
    let desk = Desk::new(PROGRAM);
    let players = "match depth=1 depth=2";
    for name in ["m.txt", "m.pgn", "m.ggf"] {
        desk.expect(&format!("{players} --games 2 -o {name}"), 0, "");
        let begun = desk.read(name);
        assert_eq!(desk.json(&format!("{players} --games 4 -o {name} --resume")).1["games"], 4);
        let whole = desk.read(name);
        assert!(whole.starts_with(&begun) && reversi::format::read(&whole).unwrap().len() == 4);
        for (flags, cause) in [
            ("--games 2", "it has 4 games, and this match has only 2"),
            ("--games 4 --seed 1", "game 1 has another opening"),
        ] {
            desk.expect(&format!("{players} {flags} -o {name} --resume"), 2, &format!("{name}: {cause}"));
        }
        assert_eq!(desk.read(name), whole);
    }
    desk.expect("match depth=2 depth=1 -o m.ggf --resume", 2, "m.ggf: its players are `depth=1` and `depth=2`");
    desk.expect(&format!("{players} -o m.obf"), 2, "keeps no moves");
}

#[test]
fn resuming_never_ignores_the_named_book() {
    let desk = Desk::new(PROGRAM);
    desk.expect("book --positions 6 --depth 1 -o other.bin", 0, "");
    desk.expect("book --positions 2 --depth 1 -o b.bin", 0, "");
    let resume = "book --positions 3 --depth 1 --resume";
    desk.expect(&format!("{resume} --from other.bin -o b.bin"), 2, "b.bin holds earlier work, so --from would be");
    desk.expect(&format!("{resume} --from b.bin -o b.bin"), 0, "3 positions");
    desk.expect(&format!("{resume} --from other.bin -o new.bin"), 0, "6 positions");
}

#[test]
fn a_file_that_a_player_reads_is_an_input() {
    let desk = Desk::new(PROGRAM);
    desk.expect("book --positions 2 --depth 2 -o z.txt", 0, "");
    desk.expect("match book=z.txt level=1 -o z.txt --force", 2, "it is an input");
}

#[test]
fn a_killed_job_has_saved_its_work_beside_the_output() {
    let desk = Desk::new(PROGRAM);
    let book = "book --positions 9999999 --depth 6 -o b.bin";
    desk.kill_once_there(book, "b.partial.bin");
    desk.expect(book, 2, "b.partial.bin holds earlier work");
    let (_, resumed) = desk.json("book --positions 1 --depth 6 -o b.bin --resume");
    assert!(resumed["positions"].as_u64() > Some(1) && !desk.path("b.partial.bin").exists());

    desk.kill_once_there("match level=1 level=2 --games 999998 -o m.pgn", "m.partial.pgn");
    assert!(!desk.path("m.pgn").exists());
    let saved = desk.read("m.partial.pgn");
    desk.expect("match level=1 level=2 --games 999998 -o m.pgn --resume --time-limit 15", 0, "");
    assert!(desk.read("m.pgn").starts_with(&saved));
}

#[test]
fn standings_count_each_game_once() {
    let desk = Desk::new(PROGRAM);
    let players = "match depth=1 depth=2 --games 8";
    desk.expect(&format!("{players} -o all.ggf"), 0, "");
    desk.expect(&format!("{players} --shard 1/2 -o part.ggf"), 0, "");
    for files in ["all.ggf part.ggf", "part.ggf all.ggf", "all.ggf all.ggf"] {
        assert_eq!(desk.json(&format!("standings {files}")).1["games"], 8);
    }
}

#[test]
fn a_book_never_mixes_two_evaluations() {
    let desk = Desk::new(PROGRAM);
    desk.expect("train --games 100 --depth 1 -o other.bin", 0, "");
    desk.expect("book --positions 6 --depth 1 -o first.bin", 0, "");
    desk.expect(
        "book --positions 1 --depth 1 --from first.bin --weights other.bin -o second.bin",
        0,
        "6 positions again",
    );
    let [first, second] = ["first.bin", "second.bin"]
        .map(|name| reversi::Book::from_bytes(&std::fs::read(desk.path(name)).unwrap()).unwrap());
    let after_f5 = "f5".parse().unwrap();
    assert!(!second.is_mixed() && first.thought(&after_f5).unwrap().discs != second.thought(&after_f5).unwrap().discs);
}

#[test]
fn a_cut_file_of_self_play_is_named_and_then_completed() {
    let desk = Desk::new(PROGRAM);
    let selfplay = "selfplay --games 300 --depth 1 -o s.games";
    desk.expect(selfplay, 0, "");
    let whole = std::fs::read(desk.path("s.games")).unwrap();
    desk.write("s.games", &whole[..whole.len() / 2]);
    desk.expect("train s.games -o w.bin", 0, "s.games is cut short, and gives only its first 100 games");
    desk.expect(selfplay, 0, "200 games");
    assert_eq!(std::fs::read(desk.path("s.games")).unwrap(), whole);
}

#[test]
fn a_game_keeps_its_own_result_tags_and_comments() {
    let desk = Desk::with_cases(PROGRAM);
    let converted = desk.run("convert tags.pgn --to pgn").out;
    assert_eq!(desk.feed("play tags.pgn", "save tags.pgn\n").status, 0);
    assert_eq!(desk.read("tags.pgn"), converted);
    for kept in ["[Site \"Hall\"]", "[White \"B\"]", "[Result \"0-1\"]", "D6 {a note}"] {
        assert!(converted.contains(kept), "{converted}");
    }
    for (file, result) in [("timeout.ggf", "RE[-64.000:t]"), ("resigned.ggf", "RE[+64.000:r]")] {
        desk.expect(&format!("convert {file} --to ggf"), 0, result);
        assert!(
            desk.feed("convert - --to ggf", desk.run(&format!("convert {file} --to pgn")).out).out.contains(result)
        );
    }
    assert!(desk.run("convert tags.pgn").err.contains("left out what .txt cannot hold: players' names"));
    assert_eq!(desk.run("convert set-up.txt").out, "f5d6c3d3\n");
}

#[test]
fn mirror_images_of_a_move_lose_nothing() {
    for game in ["f5d6", "d3c5", "c4e3", "e6f4"] {
        assert_eq!(Desk::new(PROGRAM).json(&format!("review {game}")).1["moves"][0]["loss"], 0.0);
    }
}

#[test]
fn calibration_gives_no_advice_from_noise() {
    let printed = Desk::new(PROGRAM).run("calibrate --runs 3").out;
    let is_noisy = |row: &str| printed.lines().any(|line| line.starts_with(row) && line.contains("too noisy"));
    assert_eq!(
        ["Backing", "One reading", "Depth 8, never"].into_iter().any(is_noisy),
        !printed.contains("--poll-interval")
    );
}

#[test]
fn the_coach_needs_a_player_and_writes_nothing_for_a_bad_game() {
    let desk = Desk::new(PROGRAM);
    desk.expect("coach game.ggf club.csv --depth 2", 2, "--player or --colour");
    let (status, study) = desk.json("coach club.csv --depth 2 --exact 8");
    assert_eq!((status, study["player"].as_str(), study["games"].as_u64()), (0, Some("Ann"), Some(4)));
    desk.write("bad.txt", "Moves: f5d6a1");
    desk.write("page.html", "kept");
    desk.expect("review bad.txt --html page.html", 2, "line 1: move 3: a1 is illegal");
    assert_eq!(desk.read("page.html"), "kept");
}

#[test]
fn loading_one_of_many_games_says_so() {
    let desk = Desk::new(PROGRAM);
    desk.write("two.txt", "f5d6\nf5f6\n");
    assert!(desk.feed("play --level 1", "load two.txt\n").out.contains("the first of 2"));
}
