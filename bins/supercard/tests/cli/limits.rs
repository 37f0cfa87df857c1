//! Time limits and Ctrl-C.

use harness::Desk;

use crate::PROGRAM;

#[test]
fn every_command_keeps_its_time_limit() {
    let desk = Desk::new(PROGRAM);
    // Equal sums leave no card that is simply better than another.
    let card = |number: u64| {
        let [pow, tgh, spd] = [7919, 104_729, 1_299_709].map(|prime| 1000 + number * number * prime % 997);
        format!("Card {number},{pow},{tgh},{spd},{}\n", 7000 - pow - tgh - spd)
    };
    desk.write("many.csv", format!("name,pow,tgh,spd,cha\n{}", (1..=2000).map(card).collect::<String>()));
    desk.write(
        "field.csv",
        format!("name\n{}", (1..=200).map(|number| format!("Card {number}\n")).collect::<String>()),
    );
    harness::limits::walk(
        &desk,
        &[
            "mix --catalogue many.csv",
            "best-duo --catalogue many.csv --field field.csv",
            "upgrade --catalogue many.csv --field field.csv",
        ],
    );
}
