//! Time limits and Ctrl-C.

use harness::Desk;

use crate::PROGRAM;

#[test]
fn every_command_keeps_its_time_limit() {
    let desk = Desk::new(PROGRAM);
    let word = |number: u64| {
        let scattered = number * 2_654_435_761;
        (0..5)
            .map(|place| char::from(b'a' + (scattered / 26_u64.pow(place) % 26) as u8))
            .chain(['\n'])
            .collect::<String>()
    };
    desk.write("long.txt", (0..100_000).map(word).collect::<String>());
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
