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
