//! Inputs that invite a wrong result or the loss of a file.

use harness::Desk;

use crate::PROGRAM;

#[test]
fn a_shared_result_is_not_given_invented_words() {
    let desk = Desk::with_cases(PROGRAM);
    let share = desk.read("share.txt");
    let (status, printed) = desk.feed("assist", share.as_str()).all();
    assert!(status == 2 && printed.contains("Which word got") && !printed.contains("Solved"), "{printed}");
    let (status, printed) = desk.feed("assist", format!("{share}\ncrane\nmoist\npouty\n")).all();
    assert!(status == 0 && printed.contains("Solved in 3"), "{printed}");
}

#[test]
fn the_name_of_a_chain_stays_text() {
    let run = Desk::with_cases(PROGRAM).run("compare --chains escape-chain.toml");
    assert!(run.status == 0 && !run.out.contains('\u{1b}'), "{run:?}");
}

#[test]
fn a_dictionary_in_capitals_keeps_its_words() {
    let desk = Desk::new(PROGRAM);
    let words = |length| ('A'..='Z').map(move |letter| format!("{}\n", letter.to_string().repeat(length)));
    desk.write("capitals.txt", (4..=9).flat_map(words).collect::<String>() + "crane\n");
    assert_eq!(desk.json("suggest --answers capitals.txt").1["candidates"], 27);
}

#[test]
fn a_tree_does_not_replace_a_journal() {
    let desk = Desk::new(PROGRAM);
    desk.write("words.txt", "crane\nmoist\npouty\n");
    let optimal = "optimal --answers words.txt";
    desk.expect(&format!("{optimal} --journal j.jsonl"), 0, "");
    let journal = desk.read("j.jsonl");
    desk.expect(&format!("{optimal} --tree j.jsonl"), 2, "j.jsonl holds a journal");
    assert_eq!(desk.read("j.jsonl"), journal);
    desk.expect(&format!("{optimal} --tree j.jsonl --force"), 0, "");
    desk.expect("verify j.jsonl --answers words.txt", 0, "");
}

#[test]
fn lists_load_as_they_are_published() {
    let desk = Desk::with_cases(PROGRAM);
    for (arguments, candidates, likeliest) in [
        ("words.dic batch=BGGGG", 6, "catch"),
        ("words.json light=BGGGG", 3, "might"),
        ("words-count.csv shake=GGGBG", 3, "share"),
        ("turkish.txt SINIR=GGGGB", 1, "sınıf"),
        ("hebrew.txt מלכות=YGBBB", 1, "ילדים"),
        ("hindi.txt सरकारी=BGGG", 1, "तरकारी"),
    ] {
        let (_, advice) = desk.json(&format!("suggest --answers {arguments}"));
        assert!(advice["candidates"] == candidates && advice["likely"][0]["word"] == likeliest, "{advice}");
    }
}

#[test]
fn todays_game_is_the_default_and_knows_the_past() {
    let desk = Desk::with_cases(PROGRAM);
    desk.expect("suggest catch=BGGGG", 0, "batch 1");
    desk.write("past.csv", "date,word\n2024-05-01,BATCH\n2024-05-02,batch\n");
    assert_eq!(desk.json("suggest catch=BGGGG --past past.csv").1["likely"][0]["word"], "hatch");
    assert!(desk.feed("play --answer janky", "janky\n").all().1.contains("Won in 1"));
    desk.expect("play --answer janky --list original", 2, "not on the guess list");
}

#[test]
fn a_share_gives_its_colours_and_its_mode() {
    let desk = Desk::with_cases(PROGRAM);
    let (_, shared) = desk.json("suggest --share share.txt crane moist");
    assert_eq!(shared, desk.json("suggest crane=BBBBB moist=BGBBY --mode hard").1);
    desk.expect("review --share share.txt crane moist pouty", 0, "3 in all");
    desk.expect("review --share share.txt slate moist pouty", 2, "row 1 of the shared result is BBBBB");
}

#[test]
fn a_rule_for_several_boards_is_not_ignored_in_silence() {
    let run = Desk::new(PROGRAM).feed("assist --answers spanish.txt --boards 2 --rule optimal", "quit\n");
    assert!(run.err.contains("--rule is not used"), "{run:?}");
}
