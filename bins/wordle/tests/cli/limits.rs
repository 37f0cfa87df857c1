//! Time limits and Ctrl-C.

use harness::Desk;

use crate::PROGRAM;

/// A desk that has `long.txt`, a list of 100,000 words.
fn desk_with_long_list() -> Desk {
    let desk = Desk::new(PROGRAM);
    let word = |number: u64| {
        let scattered = number * 2_654_435_761;
        (0..5)
            .map(|place| char::from(b'a' + (scattered / 26_u64.pow(place) % 26) as u8))
            .chain(['\n'])
            .collect::<String>()
    };
    desk.write("long.txt", (0..100_000).map(word).collect::<String>());
    desk
}

#[test]
fn a_list_too_long_for_the_table_gets_advice_that_fits_the_flags() {
    let desk = desk_with_long_list();
    let stopped = |flags: &str| desk.run(&format!("optimal --answers long.txt --time-limit 3 {flags}")).out;
    assert!(stopped("").contains("Give --opener"));
    assert!(stopped("--opener aaaaa").contains("an opener that splits them better"));
}

#[test]
fn every_command_keeps_its_time_limit() {
    let desk = desk_with_long_list();
    harness::limits::walk(
        &desk,
        &[
            "review fuzzy pouty --list original",
            "suggest --top 10000",
            "suggest --answers long.txt",
            "suggest --rule optimal",
            "assist --answers long.txt",
            "compare --answers long.txt",
            "optimal",
            "optimal --answers long.txt --opener aaaaa",
            "optimal --journal openers.jsonl",
        ],
    );
}
