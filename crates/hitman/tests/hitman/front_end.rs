//! What a front end uses: the game for a person, and the comparison.

use hitman::compare::{NamedMap, Options, compare};
use hitman::play::Game;
use hitman::render::Style;
use hitman::{CancelToken, Limits};

use crate::map;

#[test]
fn a_game_ignores_keys_of_the_other_phase() {
    let mut game = Game::new(map(". . ./. P T")).unwrap();
    let mut press = |keys: &str| {
        keys.chars().for_each(|key| game.press(key).unwrap());
        game.screen(Style::Plain)
    };
    let exploring = press("mpx");
    assert!(exploring.text.contains("Phase 1. Penalty 1 (+1)."), "{}", exploring.text);
    assert_eq!(exploring.focus, (3, 1));
    assert_eq!(exploring.text.lines().count() - exploring.legend_lines, 2);
    assert!(press("F").text.contains("The cheapest mission costs 8. Phase 1: 6 of 6 cells right"));
    assert!(press("fk").text.contains("Phase 2. Penalty 1 (+1). That failed."));
    press("mpmkllmm");
    assert!(game.is_complete());
}

#[test]
fn a_stopped_comparison_keeps_the_maps_that_are_done() {
    let token = CancelToken::new();
    let options = Options::default().generated(2).limits(Limits::none().cancel_on(token.clone()));
    let comparison = compare(&[NamedMap::new("first", map(". P T"))], &options, |_| token.cancel()).unwrap();
    assert_eq!((comparison.maps.done, comparison.maps.total), (1, 3));
    assert!(comparison.runs.len() == 7 && comparison.runs.iter().all(|run| run.map == "first"));
}
