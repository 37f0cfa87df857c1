//! The expert system.

use mastermind::expert::System;
use mastermind::{Game, Limits, Player, Row, Rules};
use proptest::prelude::*;

use crate::{TWO, any_game, seeded};

#[test]
fn the_expert_wins_every_game_and_the_novice_loses_some() {
    let game = Game::new(Rules::COURSE).unwrap();
    let [expert, novice] = [System::expert(), System::novice()].map(|system| {
        Player::Reasoning(system).record(&game, 10, TWO, &Limits::none()).solved().expect("nothing stops it")
    });
    assert!(expert.tally().wins() == 1680 && expert.tally().total() <= 6 * 1680);
    assert!((200..1500).contains(&novice.tally().wins()) && !novice.hardest(1)[0].is_won());
    assert!(expert.beats(&novice) > novice.beats(&expert) && novice.beats(&expert) > 0);
}

#[test]
fn an_exchange_is_explained_in_plain_words_unless_it_is_switched_off() {
    let rules = Rules::COURSE;
    let secret = rules.pegs_from("5672").unwrap();
    let pegs = |text| rules.pegs_from(text).unwrap();
    let rows = ["1234", "2345"].map(|guess| Row { guess: pegs(guess), score: pegs(guess).score(secret) });
    let first = System::expert().reason(rules, &rows).firings.remove(0);
    assert_eq!(first.text, "hits rose when orange replaced blue (rows 1 and 2), so orange is in and blue is out");
    assert!(
        System::expert()
            .without(&first.rule)
            .unwrap()
            .reason(rules, &rows)
            .firings
            .iter()
            .all(|firing| firing.rule != "exchange")
    );
    assert!(System::novice().without("exchang").unwrap_err().to_string().ends_with("did you mean `exchange`?"));
}

#[test]
fn scores_that_contradict_each_other_give_no_guess() {
    let rules = Rules::COURSE;
    let rows = ["1234", "5678"]
        .map(|guess| Row { guess: rules.pegs_from(guess).unwrap(), score: rules.score_of(0, 0).unwrap() });
    assert_eq!(System::expert().reason(rules, &rows).guess, None);
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn every_fact_is_true_of_the_secret_whatever_was_guessed_and_whichever_rules_are_off(
        game in any_game(),
        seeds in proptest::collection::vec(any::<u64>(), 1..7),
        off in proptest::collection::vec(proptest::bool::weighted(0.15), 16),
    ) {
        let rules = game.rules();
        let secret = game.drawn(seeds[0]);
        let rows: Vec<_> = seeds[1..].iter().map(|&seed| Row { guess: game.drawn(seed), score: game.drawn(seed).score(secret) }).collect();
        let names: Vec<String> = System::expert().rules().map(|rule| rule.name().to_owned()).filter(|name| name != "hunch").collect();
        let weakened = names.iter().zip(off).filter(|&(_, off)| off).fold(System::expert(), |system, (name, _)| system.without(name).unwrap());
        for system in [System::expert(), System::novice(), weakened] {
            let reasoning = system.reason(rules, &rows);
            for firing in &reasoning.firings {
                prop_assert!(firing.facts.iter().all(|fact| fact.holds(secret)), "{firing:?}");
            }
            prop_assert!(reasoning.guess.is_some_and(|guess| rules.allows(guess)));
        }
    }
}
