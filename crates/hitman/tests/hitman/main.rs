//! The `hitman` library.

mod exploring;
mod formats;
mod front_end;
mod planning;
mod referee;
mod reference;
mod strips;

use hitman::{Cell, Content, Facing, Map, Pose};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

/// Rows from north to south, joined by `/`. Hitman starts in the south-west corner, facing east.
fn map(rows: &str) -> Map {
    let rows: Vec<_> = rows.split('/').collect();
    format!("size {} {}\nstart 0 0 E\n{}", rows[0].split_whitespace().count(), rows.len(), rows.join("\n"))
        .parse()
        .unwrap()
}

fn fixture(name: &str) -> Map {
    std::fs::read_to_string(format!("{}/../../fixtures/hitman/{name}.map", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
        .parse()
        .unwrap()
}

/// Any start, and any number of each thing; a wire and a target wherever there is room.
fn any_map(side: usize, empty: u32) -> impl Strategy<Value = Map> {
    let facing = || proptest::sample::select(&Facing::ALL[..]);
    let content = prop_oneof![
        empty => Just(Content::Empty),
        3 => Just(Content::Wall),
        4 => facing().prop_map(Content::Guard),
        3 => facing().prop_map(Content::Civilian),
        1 => proptest::sample::select(&[Content::Suit, Content::Suit, Content::Wire, Content::Target][..]),
    ];
    let places = proptest::array::uniform3(0..10_000_usize);
    (1..=side, 1..=side, proptest::collection::vec(content, side * side), places, facing()).prop_map(
        |(width, height, mut contents, places, facing)| {
            let [wire, target, start] = places.map(|place| place % (width * height));
            contents[wire] = Content::Wire;
            contents[target] = Content::Target;
            if !contents[start].is_open() {
                contents[start] = Content::Empty;
            }
            let start = Pose { cell: Cell { x: start % width, y: start / width }, facing };
            Map::new(width, height, start, |cell| contents[cell.y * width + cell.x]).unwrap()
        },
    )
}
